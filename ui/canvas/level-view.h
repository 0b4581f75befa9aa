/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A scrollable, zoomable view of a level, only as large as its viewport. The canvas and the tileset panel's
 * view derive from it. It emits "moved" after any scroll or zoom, and "zoom-changed". */
#pragma once

#include "ui/canvas/level-picture.h"

#define BL_TYPE_LEVEL_VIEW (bl_level_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (BlLevelView, bl_level_view, BL, LEVEL_VIEW, GtkWidget)

struct _BlLevelViewClass
{
  GtkWidgetClass parent_class;

  int margin;          /* how far it scrolls past the level's edges */
  gboolean is_centred; /* where a level smaller than the view sits: in the middle, or at the top left */

  void (*draw_under) (BlLevelView *view, GtkSnapshot *snapshot, const BlViewport *viewport);
  void (*draw_over) (BlLevelView *view, GtkSnapshot *snapshot, const BlViewport *viewport);

  /* view-input.c reports the pointer to these, in level pixels, except while it pans. `move` comes with or
   * without a button down, and also when the level scrolls under the pointer; each `press` has its `release`.
   * `leave` may be NULL. */
  void (*press) (BlLevelView *view, BlPoint pixel, guint button);
  void (*move) (BlLevelView *view, BlPoint pixel);
  void (*release) (BlLevelView *view);
  void (*leave) (BlLevelView *view);
};

/* Keeps a snapshot of the project. Unless `bright_layer` is 0, the other layers are dimmed. */
void bl_level_view_set_level (BlLevelView *view, const BlProject *project, guint level_index,
                              guint bright_layer);
const BlLevel *bl_level_view_get_level (BlLevelView *view);

/* Shows the playfields as bl_cache_map_set_camera() says. The view then draws and scrolls over `extent`,
 * which holds the level. */
void bl_level_view_set_camera (BlLevelView *view, const BlPoint *camera, BlRect extent);
const BlPoint *bl_level_view_get_camera (BlLevelView *view); /* NULL while the playfields lie flat */
BlRect bl_level_view_get_extent (BlLevelView *view);

/* Shows these colours in place of the palette and the level's backdrop, until it is given others, or NULL. */
void bl_level_view_set_colours (BlLevelView *view, const BlShownColours *colours);
BlColour bl_level_view_get_backdrop (BlLevelView *view);

BlViewport bl_level_view_get_viewport (BlLevelView *view);

/* These keep the middle of the view where it is. `steps` is positive to zoom in. */
void bl_level_view_set_zoom (BlLevelView *view, double zoom);
void bl_level_view_step_zoom (BlLevelView *view, int steps);
void bl_level_view_zoom_to_fit (BlLevelView *view);

/* Keeps the point `x`, `y` of the widget where it is. */
void bl_level_view_step_zoom_at (BlLevelView *view, int steps, double x, double y);

/* `x` and `y` are the view's new top left corner in the zoomed level. */
void bl_level_view_scroll_to (BlLevelView *view, double x, double y);
void bl_level_view_scroll_home (BlLevelView *view);
void bl_level_view_centre_on (BlLevelView *view, BlPoint pixel);

/* Scrolls as little as it takes to show these pixels. */
void bl_level_view_reveal (BlLevelView *view, BlRect pixels);
