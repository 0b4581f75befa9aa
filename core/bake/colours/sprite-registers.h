/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The bank of 16 colour registers that the Amiga's hardware sprites show. Attached channels reach all but the
 * first, and each pair of channels by itself three of them. No colours are ever merged here. */
#pragma once

#include "core/bake/colours/colour-map.h"

#define BL_SPRITE_BANK 16
#define BL_SPRITE_PAIR_REGISTERS 4 /* the first of which is transparent */
#define BL_NO_ENTRY (-1)

typedef struct
{
  int first;                   /* a multiple of 16, or 0 if the level has no sprites */
  int entries[BL_SPRITE_BANK]; /* of the palette, or BL_NO_ENTRY */
} BlSpriteRegisters;

/* Sets the register of each palette entry that the sprites have, and leaves the others. */
void bl_sprite_registers_list (const BlSpriteRegisters *registers, guint8 *of_entries);

/* Sets the colour of each register that they use. */
void bl_sprite_registers_show (const BlSpriteRegisters *registers, const BlColourUse *use, BlColour *colours);

/* Returns how many colours the sprites have. */
int bl_sprite_registers_count (const BlSpriteRegisters *registers);

/* Returns one more than the number of the last register in use, or 0. */
int bl_sprite_registers_end (const BlSpriteRegisters *registers);

gboolean bl_sprite_registers_are_reserved (const BlSpriteRegisters *registers, const BlPalette *palette);

/* Moves a playfield's colours among its `count` registers so that the sprites find theirs, each either shared
 * with the playfield or in a register that it had left free. Returns FALSE, and leaves the map disordered, if
 * they do not all fit. */
gboolean bl_sprite_registers_share (const BlSpriteRegisters *registers, BlColourMap *map,
                                    const BlColourUse *use, const gboolean *cycles, int count);
