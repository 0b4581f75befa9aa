/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writes the copper routine that moves a sprite backdrop's sprites along one line, and works out whether the
 * copper has time for it. */
#pragma once

#include <glib.h>

/* All that the routine and its timing depend on. */
typedef struct
{
  int screen_width;
  int fetch_words;
  int depth;        /* of the front playfield */
  gboolean wraps;   /* the front playfield's ring can wrap on the screen */
  int colour_moves; /* the most between two lines */

  int width; /* these three are as in a BlPackBackdrop */
  int column_width;
  int column_channels;
} BlSpriteLayout;

static inline int
bl_sprite_layout_columns (const BlSpriteLayout *layout)
{
  return (layout->width + layout->column_width - 1) / layout->column_width;
}

/* Returns the routine's words for an even phase and the one after it. Its waits are for the lines above 128.
 */
GArray *bl_line_routine_new (const BlSpriteLayout *layout, int phase);

/* Returns the most bus cycles that the routine and the sprites take on a line. It returns 0 if the fetch
 * leaves too few channels, or if any move could come too early or too late. */
int bl_sprite_layout_cost (const BlSpriteLayout *layout);
