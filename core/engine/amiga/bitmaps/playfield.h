/* SPDX-License-Identifier: MIT-0 */
/* One playfield's bitmaps on the Amiga, and what keeps its tiles in them. All follow one ring. It has:
 *
 *   one bitmap     if it only scrolls, since the ring draws nothing where it can be seen
 *   two            if tiles animate: they take turns, and each first copies what was drawn in the other
 *   three          under Bobs: tiles go to a clean one, from which the two that take turns are patched
 *   two            under Bobs, if memory is short: they are patched from the tiles, which takes more blits */
#pragma once

#include "core/engine/amiga/bitmaps/strip-bitmap.h"
#include "core/engine/game/world.h"

typedef struct
{
  BlTileSource source;
  uint8_t *drawn;      /* the bitmap that the last step drew, to be shown next */
  uint8_t *other;      /* the bitmap that takes turns with `drawn`, or NULL */
  uint8_t *clean;      /* the bitmap without Bobs, or NULL */
  BlPatches new_tiles; /* of the last step: the changes, and then the ring's strips */
  BlPatches old_tiles; /* of the step before */
  BlPatches bobs;      /* in `drawn` */
  BlPatches other_bobs;
  BlPatch *first_strip;   /* in `new_tiles`, for the budget and the memory view to tell the two kinds apart */
  const void *whole_bobs; /* a WholeBob for each picture: see bobs.c */
  bool has_bobs;
  BlRing ring;
  BlStripBitmap strips;
} BlAmigaPlayfield;

/* If so, `drawn` is its only bitmap, and lies in the pack's graphics. The ring gives only sizes. */
static inline bool
bl_amiga_playfield_has_bands (const BlAmigaPlayfield *playfield)
{
  return BL_HAS (LINE_SCROLL) && playfield->strips.layout != NULL;
}

/* Takes its bitmaps and lists from the arena, which is chip memory. */
void bl_amiga_playfield_start (BlAmigaPlayfield *playfield, const BlPack *pack, uint16_t index,
                               BlArena *arena);

/* Draws all bitmaps afresh. It must come before the first step. */
void bl_amiga_playfield_jump (BlAmigaPlayfield *playfield, BlBlitter *blitter, const BlWorld *world,
                              const BlScroll *scroll);

/* The first half of a step touches no bitmap but the clean one, so the monitor may be showing any other. */
void bl_amiga_playfield_plan (BlAmigaPlayfield *playfield, const BlWorld *world, uint16_t index);

/* The second half leaves `drawn` with the tiles for that step, and no Bobs. The last blit may still be
 * going on. */
void bl_amiga_playfield_draw (BlAmigaPlayfield *playfield);
