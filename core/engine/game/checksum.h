/* SPDX-License-Identifier: MIT-0 */
/* The checksum of a game's state, and the running checksums by which the tests compare a player with the host
 * on every picture of a script. They are made of values only, so they come out the same with any byte order,
 * compiler or memory layout. */
#pragma once

#include "core/engine/game/world.h"

/* Both start at 0. They take in the picture on which a script starts, and then each picture after it. */
typedef struct
{
  uint32_t world;
  uint32_t picture;
} BlChecksums;

/* Different sums stay different when they take the same value, so one wrong frame shows at the end. */
static inline uint32_t
bl_checksum_add (uint32_t sum, uint32_t value)
{
  sum ^= value;
  sum += sum << 5;
  return sum << 16 | sum >> 16;
}

/* Reads two bytes at an even address, the first as the high one. */
static inline uint16_t
bl_checksum_read_word (const void *bytes)
{
  typedef uint16_t Word __attribute__ ((may_alias));
  uint16_t word = *(const Word *) bytes;

  return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? word : __builtin_bswap16 (word);
}

/* Adds a row of pixels, or other bytes. It starts at an even address and is at most 64 words long. */
uint32_t bl_checksum_add_row (uint32_t sum, const void *bytes, uint16_t words);

/* Adds the part of the state that a level can remember. */
uint32_t bl_checksum_add_level (uint32_t sum, const BlWorld *world);

/* Adds the state of the game, and nothing that depends on the machine's screen or on its rate of pictures. */
uint32_t bl_checksum_add_state (uint32_t sum, const BlWorld *world);

/* Adds all that a display reads, and the part of the game's state that is quick to read on every picture. */
uint32_t bl_checksum_add_world (uint32_t sum, const BlWorld *world);
