/* SPDX-License-Identifier: MIT-0 */
/* The blits that draw a playfield's tiles in patches of a bitmap. Tiles and bitmap are both interleaved, so a
 * tile is one blit, a word wide. */
#pragma once

#include "core/engine/amiga/bitmaps/blitter.h"
#include "core/engine/amiga/bitmaps/ring.h"
#include "core/engine/game/tile-animation.h"

/* All that those blits need of a playfield. */
typedef struct
{
  BlBlitter *blitter;
  const BlRing *ring;
  const BlTileAnimation *animation;
  const BlPackPlayfield *layout;
  BlFar grids;
  BlFar sequences;
  BlFar tiles;
  int32_t slot_bytes; /* from a row of tiles in the bitmap to the next */
} BlTileSource;

/* Each takes at least one patch, and may return while the last blit goes on. */

/* The patches must be whole tiles, in one row or in one column. */
void bl_blit_tile_runs (const BlTileSource *source, uint8_t *bitmap, const BlPatches *patches);

/* The patches may be any lines of any columns, as those under Bobs are. */
void bl_blit_tile_areas (const BlTileSource *source, uint8_t *bitmap, const BlPatches *patches);

/* Like bl_blit_tile_areas(), but draws only the pixels of close terrain. */
void bl_blit_close_terrain (const BlTileSource *source, uint8_t *bitmap, const BlPatches *patches);
