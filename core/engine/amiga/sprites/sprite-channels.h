/* SPDX-License-Identifier: MIT-0 */
/* What a level with any kind of hardware sprites needs. The player turns sprite DMA on for it, so each of its
 * copper lists must point all eight channels somewhere before the vertical blank ends. */
#pragma once

#include "core/engine/amiga/bitplane-fetch.h"
#include "core/engine/amiga/copper.h"
#include "core/engine/pack/pack.h"

#define BL_SPRITE_POINTER_INSTRUCTIONS (2 * BL_SPRITE_CHANNELS)

/* The bit of SPRxCTL that makes a pair of channels one sprite of 15 colours. */
#define BL_SPRITE_ATTACHED 0x80

/* So many zeros keep a channel idle for a frame: two of the widest fetches, and room to align them. */
#define BL_IDLE_SPRITE_BYTES 24
#define BL_SPRITE_ALIGNMENT 8

static inline bool
bl_pack_has_sprite_dma (const BlPackHeader *header)
{
  return (BL_HAS (SPRITES) && header->sprites != 0)
         || (BL_HAS (SPRITE_BACKDROP) && header->sprite_backdrop != 0);
}

/* BPLCON2's bits that put all sprites in front of the odd bitplanes, and of the even ones. A single playfield
 * counts as the even ones. */
#define BL_SPRITES_OVER_FRONT_PLAYFIELD 0x04
#define BL_SPRITES_OVER_BACK_PLAYFIELD 0x20

/* Returns those that put actors' sprites just in front of their playfield, or 0 if no actor is one. */
static inline uint16_t
bl_actor_sprite_priority (const BlPackHeader *header)
{
  if (!BL_HAS (SPRITES) || header->sprites == 0)
    return 0;
  return BL_SPRITES_OVER_BACK_PLAYFIELD
         | (header->actor_playfield + 1 == header->playfield_count ? BL_SPRITES_OVER_FRONT_PLAYFIELD : 0);
}

static inline uint32_t
bl_sprite_align (uint32_t address)
{
  return (address + BL_SPRITE_ALIGNMENT - 1) & -(uint32_t) BL_SPRITE_ALIGNMENT;
}

/* Makes all of AGA's sprites so many words wide, and gives them a bank of 16 colours. */
#define BL_AGA_SPRITE_HEAD_INSTRUCTIONS 2
static inline void
bl_copper_set_aga_sprites (BlCopper *list, const BlPackHeader *header, uint16_t words, uint16_t bank)
{
  bl_copper_move (list, BL_FMODE, bl_fetch_mode (words) << 2 | bl_fetch_mode (header->fetch_words));
  bl_copper_move (list, BL_BPLCON4, bank << 4 | bank);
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

/* Chip memory is big-endian on the host too. This converts a word to or from that. */
typedef uint16_t BlChipWord __attribute__ ((may_alias));

static inline uint16_t
bl_chip_word (uint16_t word)
{
  return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? word : __builtin_bswap16 (word);
}
