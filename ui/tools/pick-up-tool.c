/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The right button's tool, which makes a stamp of the cells that it is dragged over. */
#include "core/edit/tools/stamp.h"
#include "ui/tools/tool.h"

/* Picking up empty cells chooses the eraser, which is the tool that paints empty cells. */
static gboolean
release (const BlToolContext *context)
{
  const BlLayer *layer = bl_editor_state_get_layer (context->state);

  if (layer == NULL || layer->kind != BL_LAYER_TILES)
    return FALSE;

  g_autoptr (BlGrid) stamp =
      bl_stamp_pick (layer->grid, bl_cells_between (context->start.cell, context->now.cell));

  if (stamp == NULL)
    bl_editor_state_set_tool (context->state, &bl_eraser_tool);
  else
    bl_choose_stamp (context->state, stamp);
  return FALSE;
}

static void
draw (const BlToolContext *context, GtkSnapshot *snapshot, const BlViewport *viewport)
{
  BlRect cells = bl_cells_between (context->start.cell, context->now.cell);

  bl_draw_highlight (snapshot, viewport, bl_tool_cells_to_pixels (context, cells), &bl_accent_colour);
}

const BlTool bl_pick_up_tool = {
  .id = "pick-up",
  .release = release,
  .draw = draw,
};
