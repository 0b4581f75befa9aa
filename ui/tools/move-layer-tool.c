/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The tool that drags the current layer's offset. */
#include "core/edit/tools/offset-edits.h"
#include "ui/tools/tool.h"

#include <glib/gi18n.h>
#include <math.h>

/* The caption keeps clear of the pointer's arrow, by this many of the widget's units. */
#define POINTER_SIZE 16

static gboolean
can_move (BlEditorState *state)
{
  return bl_editor_state_get_layer (state) != NULL && !bl_editor_state_get_layer (state)->locked;
}

static int
round_to_cells (int distance, int offset, int side)
{
  return bl_floor_div (offset + distance + side / 2, side) * side - offset;
}

/* Moves the layer from where it was at the press. Returns whether it is now somewhere else. */
static gboolean
move (const BlToolContext *context)
{
  BlEditorState *state = context->state;
  BlPoint by = { context->now.pixel.x - context->start.pixel.x,
                 context->now.pixel.y - context->start.pixel.y };
  gboolean is_across = ABS (by.x) >= ABS (by.y);

  bl_document_restart (bl_editor_state_get_document (state));

  BlRect first = bl_editor_state_get_first_cell (state);

  if (context->modifiers & GDK_CONTROL_MASK)
    by = (BlPoint){ round_to_cells (by.x, first.x, first.width),
                    round_to_cells (by.y, first.y, first.height) };
  if (context->modifiers & GDK_SHIFT_MASK)
    by = is_across ? (BlPoint){ by.x, 0 } : (BlPoint){ 0, by.y };
  return (by.x != 0 || by.y != 0) && bl_layer_nudge (bl_editor_state_edit_layer (state), by);
}

static gboolean
drag (const BlToolContext *context)
{
  if (!can_move (context->state))
    return FALSE;
  move (context);
  return TRUE;
}

/* A drag that ends where it began leaves no undo step. */
static gboolean
release (const BlToolContext *context)
{
  if (can_move (context->state) && !move (context))
    bl_document_cancel (bl_editor_state_get_document (context->state));
  return FALSE;
}

static gboolean
key_pressed (const BlToolContext *context, guint key, GdkModifierType modifiers)
{
  BlDocument *document = bl_editor_state_get_document (context->state);
  BlPoint way = bl_arrow_key_direction (key);
  BlRect first = bl_editor_state_get_first_cell (context->state);

  if ((way.x == 0 && way.y == 0) || !can_move (context->state))
    return FALSE;
  if (modifiers & GDK_SHIFT_MASK)
    way = (BlPoint){ way.x * first.width, way.y * first.height };
  bl_document_begin (document, _ ("Move Layer"));
  bl_document_end (document, bl_layer_nudge (bl_editor_state_edit_layer (context->state), way));
  return TRUE;
}

static void
draw (const BlToolContext *context, GtkSnapshot *snapshot, const BlViewport *viewport)
{
  const BlLayer *layer = bl_editor_state_get_layer (context->state);
  int gap = (int) ceil (POINTER_SIZE / viewport->zoom);

  if (layer == NULL)
    return;

  g_autofree char *text =
      layer->locked ? g_strdup_printf (_ ("“%s” is locked"), layer->name)
                    : g_strdup_printf ("%s  %+d, %+d", layer->name, layer->offset_x, layer->offset_y);

  bl_draw_caption (snapshot, viewport, (BlRect){ context->now.pixel.x + gap, context->now.pixel.y, 0, gap },
                   text);
}

const BlTool bl_move_layer_tool = {
  .id = "move-layer",
  .label = N_ ("Move Layer"),
  .hint =
      N_ ("Drag the current layer, or use the arrow keys. Shift keeps to one axis, and Ctrl to the grid."),
  .icon = "blitloom-move-layer-symbolic",
  .key = "m",
  .command = N_ ("Move Layer"),
  .drag = drag,
  .release = release,
  .draw = draw,
  .key_pressed = key_pressed,
};
