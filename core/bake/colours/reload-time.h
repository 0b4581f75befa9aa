/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How many colours the copper can reload on each line of a playfield, whatever else falls on that line. */
#pragma once

#include "core/bake/colours/colour-lines.h"
#include "core/bake/sprite-backdrop/line-routine.h"

typedef struct
{
  const BlDisplayPlan *plan;
  int playfield;
  int depth;             /* of each playfield */
  int wrap_row;          /* as in a BlPackColourReloads */
  gboolean sets_border;  /* a gradient or a reload may change register 0 */
  guint8 *other_moves;   /* for each line, the most that the other playfield can need just above it */
  int backdrop_moves[2]; /* that a sprite backdrop leaves between two lines: far from a wrap, and near one */
} BlReloadTime;

/* Puts the ring's wraps where few colours start. It assumes that the other playfield reloads none. */
void bl_reload_time_init (BlReloadTime *time, const BlColourLines *lines, const BlColourUse *use,
                          int playfield, int depth);
void bl_reload_time_clear (BlReloadTime *time);

/* Leaves time for the other playfield's BlPackColourReload records. */
void bl_reload_time_allow_for (BlReloadTime *time, const BlReloadTime *other, const GArray *reloads);

/* Leaves time for the moves of a sprite backdrop. */
void bl_reload_time_allow_for_backdrop (BlReloadTime *time, BlSpriteLayout layout);

/* Returns how many reloads fit between the line and the one above. */
int bl_reload_time_between_lines (const BlReloadTime *time, int y);

/* Returns how many more fit while any line is shown. */
int bl_reload_time_within_line (const BlReloadTime *time);
