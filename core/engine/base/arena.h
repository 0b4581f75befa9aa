/* SPDX-License-Identifier: MIT-0 */
/* Shares out one block of memory. Without a block it only counts, which tells how large one must be. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct
{
  uint8_t *start; /* or NULL */
  uint32_t used;
} BlArena;

static inline void *
bl_arena_take (BlArena *arena, uint32_t bytes)
{
  uint32_t offset = arena->used;

  arena->used += (bytes + 3) & ~3u;
  return arena->start == NULL ? NULL : arena->start + offset;
}

/* Each gets the room of a 64-bit pointer, so that the host counts as many bytes as a player takes. */
static inline void *
bl_arena_take_pointers (BlArena *arena, uint16_t count)
{
  arena->used = (arena->used + 7) & ~7u;
  return bl_arena_take (arena, 8 * (uint32_t) count);
}
