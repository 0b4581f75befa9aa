/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The brush, which paints the stamp wherever it is dragged. */
#include "ui/terrains/terrain-fill.h"
#include "ui/tools/brush-options.h"

#include <glib/gi18n.h>

/* Tiles that are placed by hand are left as they are, but a pasted piece of terrain gets its transitions. */
static gboolean
paint (const BlToolContext *context, gboolean (*way) (const BlBrush *, BlGrid *, BlPoint, BlPoint),
       BlPoint from)
{
  g_autoptr (BlBrush) brush = bl_tool_make_brush (context);
  g_autoptr (BlLevel) before = bl_editor_state_get_option (context->state, BL_OPTION_PASTED_STAMP)
                                   ? bl_shared_ref (bl_editor_state_get_level (context->state))
                                   : NULL;

  if (brush == NULL || !way (brush, bl_tool_edit_grid (context), from, context->now.cell))
    return FALSE;
  if (before != NULL)
    bl_editor_mend_terrain (context->state, before);
  return TRUE;
}

static gboolean
drag (const BlToolContext *context)
{
  return paint (context, bl_brush_drag, context->previous.cell);
}

static gboolean
press (const BlToolContext *context)
{
  if (!(context->modifiers & GDK_SHIFT_MASK) || !context->memory->has_last_cell)
    return drag (context);
  return paint (context, bl_brush_line, context->memory->last_cell);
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
  bl_editor_state_set_option (state, BL_OPTION_PASTED_STAMP, FALSE);
  bl_editor_state_set_option (state, BL_OPTION_FILLS_TERRAIN, FALSE);
  if (!bl_editor_state_get_tool (state)->uses_stamp)
    bl_editor_state_set_tool (state, &bl_brush_tool);
}
