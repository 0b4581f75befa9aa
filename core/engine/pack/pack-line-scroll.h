/* SPDX-License-Identifier: MIT-0 */
/* A playfield with scroll bands. It has no map. The bake cuts it into strips, which are lines that repeat
 * after the same number of pixels and whose factors follow one rule. */
#pragma once

#include "core/engine/pack/pack.h"

/* The Amiga works out a floor's modulos in pixels, as signed words, and one can span two periods. */
#define BL_MAX_STRIP_PERIOD 0x2000
#define BL_MAX_STRIP_HEIGHT 0x4000

typedef struct
{
  int32_t factor;      /* of its first line, in 65536ths */
  int32_t factor_step; /* from a line to the next; not 0 in a floor */

  /* On the Amiga, a row is a line of a bitplane, and this counts from the bitplane's start. On the VGA it is
   * in grids, and a row is a row of a map, whose blocks are a line high in a floor. */
  uint32_t rows;

  uint16_t pitch; /* bytes from a row to the next; 0 if all are the same */
  uint16_t height;
  uint16_t period;
  uint16_t twin; /* Amiga: if its tiles animate, a copy of its rows lies so many bytes on */
} BlPackStrip;

typedef struct
{
  uint32_t height;         /* of all strips. Below the last one comes the first again */
  uint32_t bitmap;         /* Amiga, in graphics: whole bitplanes, one after another */
  uint32_t plane_bytes;    /* Amiga */
  uint32_t animated_tiles; /* Amiga, in grids: BlPackStripTile records */

  uint16_t strips; /* in tables, from the top down */
  uint16_t strip_count;
  uint16_t animated_tile_count;
  uint16_t most_instructions; /* Amiga: that it adds to a copper list */
} BlPackLineScroll;

/* The lines of an animated tile that lie in one strip. */
typedef struct
{
  uint16_t offset[2]; /* in a bitplane */
  uint16_t word;      /* as in a map */
  uint16_t pitch;     /* these three are the strip's */
  uint16_t height;
  uint16_t twin;
} BlPackStripTile;

static inline bool
bl_pack_playfield_has_bands (const BlPackPlayfield *playfield)
{
  return BL_HAS (LINE_SCROLL) && playfield->line_scroll != 0;
}

static inline uint16_t
bl_pack_count_banded_playfields (const BlPack *pack)
{
  uint16_t count = 0;

  for (uint16_t i = 0; i < pack->header->playfield_count; i++)
    count += bl_pack_playfield_has_bands (&pack->playfields[i]);
  return count;
}
