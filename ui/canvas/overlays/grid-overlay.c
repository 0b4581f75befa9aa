/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The overlay that rules the current layer's cells, and outlines those that repeat. */
#include "core/model/level/parallax.h"
#include "ui/canvas/overlays/overlay.h"

#include <glib/gi18n.h>

static void
draw (BlEditorState *state, GtkSnapshot *snapshot, const BlViewport *viewport)
{
  BlRect first = bl_editor_state_get_first_cell (state);
  const BlLevel *level = bl_editor_state_get_level (state);
  const BlPlayfield *playfield = bl_layer_find_playfield (level, bl_editor_state_get_layer (state));
  BlRect period = bl_rect_intersect (bl_playfield_get_period (playfield), bl_level_bounds (level));

  bl_draw_grid (snapshot, viewport, level, (BlPoint){ first.x, first.y });
  if (bl_playfield_repeats (playfield))
    bl_draw_outline (snapshot, viewport, (BlRect){ first.x, first.y, period.width, period.height });
}

const BlOverlay bl_grid_overlay = {
  .id = "grid",
  .label = N_ ("_Grid"),
  .key = "<Control>g",
  .is_shown_at_first = TRUE,
  .draw = draw,
};
