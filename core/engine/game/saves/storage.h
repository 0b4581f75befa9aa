/* SPDX-License-Identifier: MIT-0 */
/* Where a player keeps small files between runs. Their names suit DOS, and differ from game to game. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define BL_SAVE_NAME_BYTES 13

/* Neither function may ask the user anything, or stop the game. */
typedef struct
{
  /* Reads the start of a file. Returns how many bytes that was, which is 0 if it cannot be read. */
  uint16_t (*read) (const char *name, void *bytes, uint16_t capacity);

  /* Replaces a file, and returns whether all of it was stored. A failure may leave that file in any state. */
  bool (*write) (const char *name, const void *bytes, uint16_t count);
} BlStorage;
