/* SPDX-License-Identifier: MIT-0 */
/* What a level with any kind of hardware sprites needs. The player turns sprite DMA on for it, so each of its
 * copper lists must point all eight channels somewhere before the vertical blank ends. */
#pragma once

#include "core/engine/amiga/copper.h"
#include "core/engine/pack/pack.h"

#define BL_SPRITE_POINTER_INSTRUCTIONS (2 * BL_SPRITE_CHANNELS)

/* So many zeros keep a channel idle for a frame: two of the widest fetches, and room to align them. */
#define BL_IDLE_SPRITE_BYTES 24
#define BL_SPRITE_ALIGNMENT 8

static inline bool
bl_pack_has_sprite_dma (const BlPackHeader *header)
{
  return (BL_HAS (SPRITES) && header->sprites != 0)
         || (BL_HAS (SPRITE_BACKDROP) && header->sprite_backdrop != 0);
}

static inline uint32_t
bl_sprite_align (uint32_t address)
{
  return (address + BL_SPRITE_ALIGNMENT - 1) & -(uint32_t) BL_SPRITE_ALIGNMENT;
}

/* Points every channel at the same address. */
static inline void
bl_copper_point_sprites (BlCopper *list, uint32_t address)
{
  bl_copper_reload (list,
                    &(BlCopperReload){ 0, BL_SPR0PT, BL_POINTER_BYTES, BL_SPRITE_CHANNELS, address, 0 });
}

/* Points one of them elsewhere, in what bl_copper_point_sprites() has written at `moves`. */
static inline void
bl_copper_change_sprite (uint16_t *moves, uint16_t channel, uint32_t address)
{
  bl_copper_change_reload (moves + 2 * BL_COPPER_INSTRUCTION_WORDS * channel, 1, address, 0);
}
