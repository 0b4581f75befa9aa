/* SPDX-License-Identifier: MIT-0 */
/* What a level's pack holds for a game that is built with the kit. */
#pragma once

#include <stdint.h>

/* The actors that a game can have spawned or taken over at once. */
#define BL_KIT_MAX_ACTORS 64

/* A variant is what a cell shows with one named tile in it. A cell's word in `cells` is the number of its
 * variant, and these bits. */
#define BL_KIT_VARIANT_MASK 0x3fff
#define BL_KIT_IS_PICKUP 0x4000  /* its named tile vanishes when the cell's pickup is taken */
#define BL_KIT_IS_CHANGED 0x8000 /* by the game */

/* This stands in `variants` for a tile that the level does not have. No map word has this value. */
#define BL_KIT_NO_WORD 0x7fff

/* Variants come in runs of `tile_count`: one for each named tile among the same other layers. The first run
 * has no other layers. */
typedef struct
{
  uint32_t cells;    /* in grids: a word for each authored cell, row by row, unless `tile_count` is 0 */
  uint32_t variants; /* in grids: for each variant, the map word of each block of a cell, row by row */

  uint16_t level;
  uint16_t level_count;
  uint16_t ending;     /* the ending's pack number */
  uint16_t tile_count; /* the named tiles, and number 0 for none; 0 if the level cannot show any */
  uint16_t animations; /* in tables: BlPackKitAnimation records, for the numbers from 1 */
  uint16_t animation_count;
} BlPackKit;

typedef struct
{
  uint16_t steps[2]; /* in tables: as drawn, and mirrored. 0 if the level does not have it */
  uint16_t width;    /* of its first frame */
  uint16_t height;
} BlPackKitAnimation;
