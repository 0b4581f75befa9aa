/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Edits of the scroll bands of a playfield, which is given by its index. Each stops at the band's neighbours
 * and at the playfield's ends. */
#pragma once

#include "core/model/level/level.h"

/* The lines from `top` to just before `bottom`. */
typedef struct
{
  int top;
  int bottom;
} BlLines;

/* Returns a message on why the playfield can have no further band, or NULL if it can. */
const char *bl_playfield_why_no_new_band (const BlPlayfield *playfield);

/* Returns the index of the band that has line `y`, or -1. */
int bl_playfield_find_band (const BlPlayfield *playfield, int y);

/* Returns the lines that are in no band, around `y`. They are none if `y` is in one, or off the playfield. */
BlLines bl_level_find_band_gap (const BlLevel *level, guint playfield, int y);

/* Returns the first such lines from `y` down, or else from the top. */
BlLines bl_level_find_next_band_gap (const BlLevel *level, guint playfield, int y);

/* Returns the lines that a band can move or grow over, its own included. */
BlLines bl_level_find_band_room (const BlLevel *level, guint playfield, int band);

/* Adds a band at the playfield's own factor, on as many of `lines` as are in the gap around `y`. Returns its
 * index, or -1 if there is no room. */
int bl_level_add_band (BlLevel *level, guint index, int y, BlLines lines);

void bl_level_move_band (BlLevel *level, guint playfield, int band, int top);

/* Moves a band's top or bottom edge to `y`. If `is_shared`, a band that touches it there follows. */
void bl_level_move_band_edge (BlLevel *level, guint playfield, int band, gboolean is_bottom, int y,
                              gboolean is_shared);

/* Makes two of a band, of which the second starts at `y`. A floor keeps its slope. Returns whether it could.
 */
gboolean bl_level_split_band (BlLevel *level, guint index, int band, int y);

void bl_level_remove_band (BlLevel *level, guint playfield, int band);
void bl_level_set_band_factors (BlLevel *level, guint playfield, int band, double factor, double last_factor);

/* Gives a playfield another repeat, and cuts off what of its bands then has no place. */
void bl_level_set_repeat (BlLevel *level, guint index, int width, int height);

/* Moves the bands down with the cells of a level that has been resized, and cuts off what leaves it. */
void bl_level_shift_bands (BlLevel *level, guint index, int distance);

/* Returns how many lines are in bands, by which to tell that an edit has cut some off. */
int bl_level_count_band_lines (const BlLevel *level);
