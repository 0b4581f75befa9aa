/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Draws objects without a picture: rectangles, ellipses and points. */
#include "ui/objects/object-drawing.h"
#include "ui/objects/object-editing.h"
#include "ui/tools/tool-options.h"

#include <glib/gi18n.h>

#define NUMBER_SHAPE "region-shape"

static const BlShape shapes[] = { BL_SHAPE_RECTANGLE, BL_SHAPE_ELLIPSE, BL_SHAPE_POINT };
static const char *const shape_names[] = { N_ ("Rectangle"), N_ ("Ellipse"), N_ ("Point"), NULL };

static BlShape
get_shape (const BlToolContext *context)
{
  return shapes[bl_editor_state_get_number (context->state, NUMBER_SHAPE)];
}

static BlRect
find_box (const BlToolContext *context)
{
  BlPoint point = bl_tool_snap (context, context->now.pixel, TRUE);

  return get_shape (context) == BL_SHAPE_POINT ? (BlRect){ point.x, point.y } : bl_tool_find_region (context);
}

static gboolean
drag (const BlToolContext *context)
{
  BlEditorState *state = context->state;

  bl_document_restart (bl_editor_state_get_document (state));

  BlLayer *layer = bl_editor_edit_object_layer (state);

  if (layer == NULL)
    return FALSE;

  guint id =
      bl_level_add_shape (bl_editor_state_edit_level (state), layer, get_shape (context), find_box (context))
          ->id;

  bl_editor_state_select_objects (state, &id, 1);
  return TRUE;
}

static void
draw (const BlToolContext *context, GtkSnapshot *snapshot, const BlViewport *viewport)
{
  BlRect box = find_box (context);

  if (bl_rect_is_empty (box))
    bl_draw_handle (snapshot, viewport, (BlPoint){ box.x, box.y }, FALSE);
  else if (!context->is_dragging)
    bl_draw_outline (snapshot, viewport, box);
}

static GtkWidget *
create_options (BlEditorState *state)
{
  GtkBox *options = bl_object_options_new (state);

  bl_options_add_choice (options, state, NUMBER_SHAPE, _ ("Shape"), _ ("The shape of new regions"),
                         shape_names);
  return GTK_WIDGET (options);
}

const BlTool bl_region_tool = {
  .id = "regions",
  .label = N_ ("Draw Regions"),
  .hint = N_ ("Drag to draw a region. Give it a type under Properties, or rules of its own."),
  .icon = "blitloom-region-symbolic",
  .key = "q",
  .command = N_ ("Draw Region"),
  .drag = drag,
  .draw = draw,
  .create_options = create_options,
  .overlay = "objects",
  .edits_objects = TRUE,
};
