/* SPDX-License-Identifier: MIT-0 */
/* Amiga only: colour registers that the copper loads again down a playfield, so that colours which are never
 * on the same line can share one. The pack's palette has the colours of the playfield's first line. */
#pragma once

#include "core/engine/pack/pack.h"

typedef struct
{
  /* Twice the playfield's line, and one more if nothing on that line shows the register. Such a reload may
   * fall in the middle of the line, and so comes after those that may not. */
  int32_t time;

  uint16_t target; /* the register's number */
  uint16_t colour; /* $0RGB */
  uint16_t colour_above;
  uint16_t low; /* AGA: the lower four bits of each gun, of those two */
  uint16_t low_above;
  uint16_t unused;
} BlPackColourReload;

typedef struct
{
  /* In tables: BlPackColourReload records, sorted by time and then by register. The first has the time 0 and
   * the last INT32_MAX, and these two only end the list. */
  uint16_t reloads;
  uint16_t most_in_view;

  /* This row of the map is always in the ring's first slot. So the bake knows the lines on which the ring
   * wraps, and keeps them from those that need the copper's time for colours. */
  uint16_t wrap_row;
  uint16_t unused;
} BlPackColourReloads;

static inline bool
bl_playfield_reloads_colours (const BlPackPlayfield *playfield)
{
  return BL_HAS (COLOUR_RELOADS) && playfield->colour_reloads != 0;
}
