/* SPDX-License-Identifier: MIT-0 */
/* The bitmap of a playfield with scroll bands. The bake has drawn it, so only its animated tiles take blits.
 * A strip that has some is there twice, and the two take turns. */
#pragma once

#include "core/engine/amiga/bitmaps/tile-blits.h"
#include "core/engine/base/arena.h"
#include "core/engine/pack/pack-line-scroll.h"

typedef struct
{
  const BlPackLineScroll *layout; /* NULL if the playfield is a ring */
  uint32_t camera_x;              /* these two are of the last step, which a fade goes on showing */
  uint32_t y;
  uint16_t twin_mask;   /* all ones while the strips' twins have their turn */
  uint16_t stale_turns; /* the most of the following */
  uint8_t *stale_twins; /* for each clock, how many of the two copies lack its tiles */
} BlStripBitmap;

void bl_strip_bitmap_start (BlStripBitmap *strips, const BlPack *pack, uint16_t index, BlArena *arena);

/* These three are the parts of those of playfield.h. The last is only for a step with `stale_turns`. */
void bl_strip_bitmap_jump (BlStripBitmap *strips, const BlTileSource *source, uint8_t *bitmap,
                           const BlWorld *world, const BlScroll *scroll);
void bl_strip_bitmap_plan (BlStripBitmap *strips, const BlWorld *world, const BlScroll *scroll);
void bl_strip_bitmap_draw (BlStripBitmap *strips, const BlTileSource *source, uint8_t *bitmap);

/* Returns where a BlPackStripTile is in each bitplane, in the copy that has its turn. */
static inline uint32_t
bl_strip_bitmap_find_tile (const BlStripBitmap *strips, BlFar tile)
{
  return BL_FAR_GET32 (tile, BlPackStripTile, offset)
         + (BL_FAR_GET (tile, BlPackStripTile, twin) & strips->twin_mask);
}
