/* SPDX-License-Identifier: MIT-0 */
/* What follows from the bitplanes' depth, and from the width of their fetch. AGA can fetch two or four words
 * of a bitplane in the time of one, but only from an address that is a multiple of as many. */
#pragma once

#include "core/engine/amiga/registers.h"
#include "core/engine/base/arena.h"
#include "core/engine/pack/pack.h"

#define BL_AGA_MAX_DEPTH 8
#define BL_WIDEST_FETCH_WORDS 4

static inline uint16_t
bl_fetch_words (const BlPackHeader *header)
{
  return BL_HAS (AGA) ? header->fetch_words : 1;
}

/* Rounds a row of a bitplane up to whole fetches, so that every row of a bitmap is aligned. */
static inline uint16_t
bl_fetch_row_bytes (const BlPackHeader *header, uint16_t bytes)
{
  uint16_t fetch_bytes = 2 * bl_fetch_words (header);

  return (bytes + fetch_bytes - 1) & -fetch_bytes;
}

/* Returns FMODE's bits for the bitplanes. Those for the sprites are two higher. */
static inline uint16_t
bl_fetch_mode (uint16_t words)
{
  return words - 1;
}

/* Takes memory that any fetch can read. Exec aligns the arena itself well enough. */
static inline void *
bl_arena_take_bitmap (BlArena *arena, uint32_t bytes)
{
  arena->used = (arena->used + 2 * BL_WIDEST_FETCH_WORDS - 1) & -(2u * BL_WIDEST_FETCH_WORDS);
  return bl_arena_take (arena, bytes);
}

/* Returns BPLCON0's bits for so many bitplanes. The fourth bit of their number is apart from the others. */
static inline uint16_t
bl_bplcon0_depth (uint16_t depth)
{
  return BL_HAS (AGA) && depth == BL_AGA_MAX_DEPTH ? BL_BPLCON0_EIGHT_PLANES
                                                   : depth << BL_BPLCON0_DEPTH_SHIFT;
}
