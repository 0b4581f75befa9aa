/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The eraser, which empties a square of cells. */
#include "core/edit/tools/brush.h"
#include "ui/tools/tool-options.h"
#include "ui/tools/tool.h"

#include <glib/gi18n.h>

#define SIDE "eraser-size"
#define LARGEST_SIDE 32

static BlBrush *
make_eraser (BlEditorState *state)
{
  return bl_brush_new_eraser (bl_editor_state_get_number (state, SIDE),
                              bl_editor_state_get_selection (state));
}

static gboolean
drag (const BlToolContext *context)
{
  g_autoptr (BlBrush) eraser = make_eraser (context->state);

  return bl_brush_drag (eraser, bl_tool_edit_grid (context), context->previous.cell, context->now.cell);
}

static void
draw (const BlToolContext *context, GtkSnapshot *snapshot, const BlViewport *viewport)
{
  g_autoptr (BlBrush) eraser = make_eraser (context->state);

  if (bl_editor_state_get_pointer (context->state) != NULL)
    bl_draw_highlight (snapshot, viewport,
                       bl_tool_cells_to_pixels (context, bl_brush_cells_at (eraser, context->now.cell)),
                       &bl_danger_colour);
}

static GtkWidget *
create_options (BlEditorState *state)
{
  GtkBox *options = bl_options_new ();

  bl_editor_state_set_number (state, SIDE, 1);
  bl_options_add_number (options, state, SIDE, _ ("Size"), _ ("The eraser’s side, in cells"), 1,
                         LARGEST_SIDE);
  return GTK_WIDGET (options);
}

const BlTool bl_eraser_tool = {
  .id = "eraser",
  .label = N_ ("Eraser"),
  .hint = N_ ("Drag to erase cells of the current layer. Right-drag to pick up tiles."),
  .icon = "blitloom-eraser-symbolic",
  .key = "e",
  .command = N_ ("Erase"),
  .paints_cells = TRUE,
  .drag = drag,
  .draw = draw,
  .create_options = create_options,
};
