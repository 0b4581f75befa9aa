/* SPDX-License-Identifier: MIT-0 */
/* Amiga only: a back playfield that sprites show. Its picture is cut into columns of a sprite's width, and
 * the copper moves each column's sprite on along the line as soon as the beam has passed it.
 *
 * That playfield's own record has only its parallax and its speeds. */
#pragma once

#include "core/engine/pack/pack.h"

/* Rows of the picture that have pixels. One that starts at INT16_MAX ends the list. */
typedef struct
{
  int16_t top;
  int16_t end; /* this row is blank, so that a sprite that stops there reads no new position */
} BlPackBackdropStrip;

typedef struct
{
  uint32_t image;         /* in graphics: each column's channels, as rows of sprite data */
  uint32_t channel_bytes; /* from one of those to the next */
  uint32_t routines;      /* in grids: copper instructions that move the sprites along one line */
  int32_t first_row;      /* the playfield's row that the image starts with */

  uint16_t width; /* after which the picture repeats. It is even, and the last column may be narrower */
  uint16_t repeat_height; /* or 0. The image goes on for a view's height below it */
  uint16_t columns;
  uint16_t column_channels; /* 2 for attached sprites, or 1 */
  uint16_t column_width;
  uint16_t strips; /* in tables */
  uint16_t strip_count;
  uint16_t phases; /* in tables: a routine's number for each two pixels of `width` */
  uint16_t routine_count;
  uint16_t routine_words; /* each is padded to that */
  uint16_t first_colour;  /* the register that a sprite's pixel of 0 would have */
  uint16_t unused;
} BlPackBackdrop;

/* A routine's phase is the picture's pixel that lies so far left of the screen. With the one pixel by which a
 * sprite is shown late, that makes two phases differ only in SPRxCTL. The first channels show the column that
 * has this pixel, and the others follow in order. */
#define BL_BACKDROP_LEAD 1

static inline int16_t
bl_backdrop_sprite_x (int16_t screen_left, int16_t phase)
{
  return screen_left - BL_BACKDROP_LEAD - 1 - phase;
}
