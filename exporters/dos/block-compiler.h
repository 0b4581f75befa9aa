/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Compiles a pack's BlVgaBlock records into the form that the player draws fastest, which player/level-file.h
 * describes. */
#pragma once

#include "core/bake/packed/level-parts.h"

typedef enum
{
  BL_BLOCKS_PLANAR, /* for Mode X */
  BL_BLOCKS_CHUNKY, /* for the composite display */
} BlVgaBlockLayout;

/* Returns the directory and then the different blocks, for each of which it adds a BlArtUnit. The directory
 * names them by those units' numbers until bl_dos_place_blocks(), which is a BlRelocateUnits. */
GBytes *bl_dos_compile_blocks (const BlPack *pack, BlVgaBlockLayout layout, GArray *units);
void bl_dos_place_blocks (const BlLevelParts *parts, const guint32 *offsets, guint8 *graphics);

/* The work of drawing one block, for the budget. */
typedef struct
{
  gboolean is_pixels;
  guint instructions; /* of its code; for pixels, those that step from line to line */
  guint port_writes;
} BlVgaBlockEffort;

BlVgaBlockEffort bl_dos_block_effort (const BlPack *pack, guint number, BlVgaBlockLayout layout);
