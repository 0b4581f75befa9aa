/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The overlay that rules the current layer's cells. */
#include "ui/canvas/overlays/overlay.h"

#include <glib/gi18n.h>

static void
draw (BlEditorState *state, GtkSnapshot *snapshot, const BlViewport *viewport)
{
  BlRect first = bl_editor_state_get_first_cell (state);

  bl_draw_grid (snapshot, viewport, bl_editor_state_get_level (state), (BlPoint){ first.x, first.y });
}

const BlOverlay bl_grid_overlay = {
  .id = "grid",
  .label = N_ ("_Grid"),
  .key = "<Control>g",
  .is_shown_at_first = TRUE,
  .draw = draw,
};
