/* SPDX-License-Identifier: MIT-0 */
/* One playfield's bitmaps on the Amiga, and the blits that keep its tiles in them. All follow one ring.
 *
 *   one bitmap     if it only scrolls, for the ring draws nothing where it can be seen
 *   two            if tiles animate: they take turns, and each first copies what was drawn in the other
 *   three          under Bobs: tiles go to a clean one, from which the two that take turns are patched
 *   two            under Bobs, if memory is short: they are patched from the tiles, which takes more blits
 *
 * A patch names places in memory and in the map, so it is right however far the ring has moved since. */
#pragma once

#include "core/engine/amiga/blitter.h"
#include "core/engine/amiga/ring.h"
#include "core/engine/base/arena.h"

/* Lines of some neighbouring columns, which a bitmap has wrong. */
typedef struct
{
  uint32_t map;     /* the top left tile, in the pack's grids; on the 68000, its address */
  uint16_t skipped; /* of the top tiles' rows, each of one bitplane */
  uint16_t size;    /* BLTSIZE */
  uint32_t offset;  /* in a bitmap */
} BlPatch;

typedef struct
{
  BlPatch *first;
  BlPatch *end;
} BlPatches;

typedef struct
{
  BlFar tiles;
  uint16_t tile_bytes;
  uint16_t size; /* BLTSIZE: tiles and bitmap are both interleaved, so a tile is one blit, a word wide */
  uint8_t *bitmap;
  BlFar sequences;
  const uint16_t *step_offsets;
  int32_t to_masks; /* from the tiles */
  uint16_t masked_count;
  uint16_t close_count;
  const uint8_t *copy_source;
} BlTileBlit;

/* What amiga-plain-bobs.S knows of the view. A zone is those of its lines that follow each other in the
 * bitmap: the ones above the wrap, or the ones below. */
typedef struct
{
  uint16_t left;     /* the view's left tile border, in the level */
  uint16_t zone_top; /* in the level, of the zone that the last Bob was in */
  int16_t zone_lines;
  uint16_t line_bytes;
  uint32_t zone_offset; /* in the bitmap, of its first line at `left` */
  uint32_t wrap_offset; /* the same for the lower zone */
  uint16_t top;         /* the view's */
  int16_t above_wrap;
  int16_t right; /* from `left` */
  int16_t height;
  uint16_t line_size;      /* what a line adds to BLTSIZE */
  uintptr_t to_plain_bobs; /* from a picture's offset in the tables */
  BlActor *const *end;
} BlBobScene;

typedef struct
{
  BlRing ring;
  BlTileBlit tile;
  uint8_t *drawn;      /* by the last step, to be shown next */
  uint8_t *other;      /* or NULL */
  uint8_t *clean;      /* or NULL */
  BlPatches new_tiles; /* of the last step: the changes, and then the runs */
  BlPatches old_tiles; /* of the step before */
  BlPatches bobs;      /* in `drawn` */
  BlPatches other_bobs;
  const BlPackPlayfield *layout;
  bool has_bobs;
#ifdef __m68k__
  BlBobScene scene;
#else
  BlPatch *first_run; /* in `new_tiles` */
#endif
} BlAmigaPlayfield;

/* The arena is chip memory. A jump must follow. */
void bl_amiga_playfield_start (BlAmigaPlayfield *playfield, const BlPack *pack, uint16_t index,
                               BlArena *arena);

/* Both leave `drawn` with the tiles for the last `scroll`, and no Bobs. The last blit may still be going on.
 */
void bl_amiga_playfield_jump (BlAmigaPlayfield *playfield, BlBlitter *blitter,
                              const BlTileAnimation *tile_animation, const BlScroll *scroll);
void bl_amiga_playfield_draw (BlAmigaPlayfield *playfield, BlBlitter *blitter,
                              const BlTileAnimation *tile_animation, const BlScroll *scroll);

/* Comes before each drawing, and touches no bitmap but the clean one. */
void bl_amiga_playfield_plan (BlAmigaPlayfield *playfield, BlBlitter *blitter,
                              const BlTileAnimation *tile_animation, const BlScroll *scroll,
                              const BlChanges *changes);

/* Finds the tiles under the patches of the Bobs that have just been drawn, and draws their close terrain
 * again. */
void bl_amiga_playfield_cover_bobs (BlAmigaPlayfield *playfield, BlBlitter *blitter,
                                    const BlTileAnimation *tile_animation);
