/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The brush, which paints the stamp wherever it is dragged. */
#include "ui/tools/brush-options.h"

#include <glib/gi18n.h>

static gboolean
drag (const BlToolContext *context)
{
  g_autoptr (BlBrush) brush = bl_tool_make_brush (context);

  return brush != NULL
         && bl_brush_drag (brush, bl_tool_edit_grid (context), context->previous.cell, context->now.cell);
}

static gboolean
press (const BlToolContext *context)
{
  if (!(context->modifiers & GDK_SHIFT_MASK) || !context->memory->has_last_cell)
    return drag (context);

  g_autoptr (BlBrush) brush = bl_tool_make_brush (context);

  return brush != NULL
         && bl_brush_line (brush, bl_tool_edit_grid (context), context->memory->last_cell, context->now.cell);
}

const BlTool bl_brush_tool = {
  .id = "brush",
  .label = N_ ("Brush"),
  .hint = N_ ("Drag to paint. Shift+click draws a line. Right-drag to pick up tiles. Hold Space to pan."),
  .icon = "blitloom-brush-symbolic",
  .key = "b",
  .command = N_ ("Paint"),
  .paints_cells = TRUE,
  .uses_stamp = TRUE,
  .press = press,
  .drag = drag,
  .draw = bl_tool_draw_dab,
  .create_options = bl_brush_options_new,
};

void
bl_choose_stamp (BlEditorState *state, const BlGrid *stamp)
{
  bl_editor_state_set_stamp (state, stamp);
  if (!bl_editor_state_get_tool (state)->uses_stamp)
    bl_editor_state_set_tool (state, &bl_brush_tool);
}
