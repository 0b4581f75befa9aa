/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How much of a level's memory its rules, its actors, its text and its display's techniques take. */
#pragma once

#include "core/bake/bake.h"

#define BL_MEMORY_PARTS 6
#define BL_DISPLAY_PARTS 4

typedef struct
{
  const char *id;   /* for programs */
  const char *name; /* marked with N_() */
  gint64 bytes;
} BlMemoryPart;

void bl_measure_memory_parts (const BlBake *bake, BlMemoryPart parts[BL_MEMORY_PARTS]);

/* These are the Amiga's techniques. One that the level does not use has 0 bytes. */
void bl_measure_display_parts (const BlBake *bake, BlMemoryPart parts[BL_DISPLAY_PARTS]);

typedef struct
{
  int playfield;
  gint64 bytes; /* 0 if there is none */
  gboolean has_bands;
} BlBitmapCost;

/* An Amiga keeps a sprite backdrop, or a playfield with scroll bands, as a picture and not as tiles. Returns
 * the bytes of that and of its copper instructions, or 0 for any other playfield. */
gint64 bl_measure_bitmap (const BlPack *pack, int index);

BlBitmapCost bl_find_largest_bitmap (const BlPack *pack);
