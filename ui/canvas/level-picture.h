/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Draws a cache map on a GTK snapshot. Each pixel of the texture is one of the monitor's, so that nothing
 * blurs. */
#pragma once

#include "core/canvas/shown-colours.h"

#include <gtk/gtk.h>

/* The part of a level that a widget shows, and at what zoom. */
typedef struct
{
  BlRect area; /* the part of the zoomed level that it shows, in the widget's units */
  double zoom;
  int scale;             /* the monitor's pixels to one of those units */
  guint only_playfield;  /* 0 if all playfields line up with it; or else one more than the index of the one */
  const BlPoint *camera; /* the level view's; NULL while the playfields lie flat */
} BlViewport;

static inline gboolean
bl_viewport_shows_playfield (const BlViewport *viewport, guint playfield)
{
  return viewport->only_playfield == 0 || viewport->only_playfield == playfield + 1;
}

typedef struct BlLevelPicture BlLevelPicture;

BlLevelPicture *bl_level_picture_new (void);
void bl_level_picture_free (BlLevelPicture *picture);

/* The arguments are those of bl_cache_map_set_level(). */
void bl_level_picture_set_level (BlLevelPicture *picture, const BlProject *project, guint level_index,
                                 guint bright_layer);

void bl_level_picture_set_camera (BlLevelPicture *picture, const BlPoint *camera);
void bl_level_picture_set_colours (BlLevelPicture *picture, const BlShownColours *colours);

/* Draws the level's `pixels`, as far as they are in view. */
void bl_level_picture_draw (BlLevelPicture *picture, GtkSnapshot *snapshot, const BlViewport *viewport,
                            BlRect pixels);

/* Converts a rectangle of level pixels to the widget's units. */
BlRect bl_viewport_place (const BlViewport *viewport, BlRect pixels);

/* Returns the level pixels that are in view. They may reach past the level's edges. */
BlRect bl_viewport_get_pixels (const BlViewport *viewport);

/* Takes ownership of `pixels`, which are 0xAARRGGBB and come from g_malloc(). */
GdkTexture *bl_texture_new_take (guint32 *pixels, int width, int height);
