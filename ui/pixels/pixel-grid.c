/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/pixels/pixel-grid.h"

#include "ui/canvas/overlays/overlay.h"

#include <glib/gi18n.h>

#define LEAST_GRID_ZOOM 8

void
bl_draw_pixel_grid (GtkSnapshot *snapshot, const BlViewport *viewport, BlRect bounds)
{
  static const GdkRGBA grey = { 0.5f, 0.5f, 0.5f, 0.22f };
  BlRect place = bl_viewport_place (viewport, bl_rect_intersect (bl_viewport_get_pixels (viewport), bounds));
  int step = (int) viewport->zoom;

  if (step < LEAST_GRID_ZOOM)
    return;
  for (int x = place.x; x < place.x + place.width; x += step)
    gtk_snapshot_append_color (snapshot, &grey, &GRAPHENE_RECT_INIT (x, place.y, 1, place.height));
  for (int y = place.y; y < place.y + place.height; y += step)
    gtk_snapshot_append_color (snapshot, &grey, &GRAPHENE_RECT_INIT (place.x, y, place.width, 1));
}

static void
draw_grid (BlEditorState *state, GtkSnapshot *snapshot, const BlViewport *viewport)
{
  bl_draw_pixel_grid (snapshot, viewport, bl_level_bounds (bl_editor_state_get_level (state)));
}

const BlOverlay bl_pixel_grid_overlay = {
  .id = BL_PIXEL_GRID_ID,
  .label = N_ ("Pi_xel Grid"),
  .draw = draw_grid,
};
