/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Draws a polyline or a polygon, a click for each point. It joins the level when it is finished. */
#include "ui/objects/object-drawing.h"
#include "ui/objects/object-editing.h"

#include <glib/gi18n.h>

#define POINTS_KEY "bl-path-points"
#define FOLLOWER_KEY "bl-path-follower"

static GArray *
get_points (BlEditorState *state)
{
  return g_object_get_data (G_OBJECT (state), POINTS_KEY);
}

static void
state_changed (BlEditorState *state, BlChange what)
{
  if (what & (BL_CHANGED_TOOL | BL_CHANGED_LEVEL))
    g_array_set_size (get_points (state), 0);
}

static guint
get_follower (BlEditorState *state)
{
  return GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (state), FOLLOWER_KEY));
}

static void
finish (BlEditorState *state, BlShape shape)
{
  BlDocument *document = bl_editor_state_get_document (state);
  guint follower = get_follower (state);

  bl_document_begin (document, _ ("Draw Path"));

  BlLayer *layer = bl_editor_edit_object_layer (state);
  BlLevel *level = bl_editor_state_edit_level (state);

  if (layer == NULL)
    {
      bl_document_cancel (document);
      return;
    }

  guint id = bl_level_add_line (level, layer, shape, get_points (state))->id;
  gboolean is_followed = follower != 0 && bl_level_edit_object (level, follower) != NULL;

  if (is_followed)
    bl_level_set_path (bl_editor_state_get_project (state), level, follower, id);
  g_array_set_size (get_points (state), 0);
  bl_document_commit (document);
  bl_editor_state_select_objects (state, is_followed ? &follower : &id, 1);
}

/* Returns the actor under the pointer if a new path could start at it, or the path in hand could end at it.
 * Otherwise it returns NULL. */
static const BlObjectGeometry *
find_follower (const BlToolContext *context)
{
  const BlObjectGeometry *geometry =
      bl_object_geometries_pick (bl_editor_geometries (context->state), context->now.pixel, 0);
  guint count = get_points (context->state)->len;

  if (geometry == NULL || !geometry->is_actor
      || !bl_object_uses_parameter (geometry->project, geometry->object, BL_PARAMETER_PATH))
    return NULL;
  return count == 0 || (count >= 3 && geometry->object->id == get_follower (context->state)) ? geometry
                                                                                             : NULL;
}

static BlPoint
find_next_point (const BlToolContext *context)
{
  const BlObjectGeometry *follower = find_follower (context);

  return follower != NULL ? bl_object_foot (follower->layer, follower->object)
                          : bl_tool_snap (context, context->now.pixel, TRUE);
}

static gboolean
is_on_point (const BlToolContext *context, guint index)
{
  BlPoint point = g_array_index (get_points (context->state), BlPoint, index);
  BlPoint next = find_next_point (context);

  return bl_tool_is_at (context, point) || (next.x == point.x && next.y == point.y);
}

static gboolean
press (const BlToolContext *context)
{
  GArray *points = get_points (context->state);
  const BlObjectGeometry *follower = find_follower (context);
  BlPoint next = find_next_point (context);

  if (points->len == 0)
    g_object_set_data (G_OBJECT (context->state), FOLLOWER_KEY,
                       GUINT_TO_POINTER (follower == NULL ? 0 : follower->object->id));
  if (points->len >= 3 && is_on_point (context, 0))
    finish (context->state, BL_SHAPE_POLYGON);
  else if (points->len == 0 || !is_on_point (context, points->len - 1))
    g_array_append_val (points, next);
  else if (points->len >= 2)
    finish (context->state, BL_SHAPE_POLYLINE);
  return FALSE;
}

static gboolean
key_pressed (const BlToolContext *context, guint key, GdkModifierType modifiers)
{
  GArray *points = get_points (context->state);

  if (points->len >= 2 && (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter))
    finish (context->state, BL_SHAPE_POLYLINE);
  else if (points->len > 0 && (key == GDK_KEY_Escape || key == GDK_KEY_BackSpace))
    {
      g_array_set_size (points, key == GDK_KEY_Escape ? 0 : points->len - 1);
      /* This also makes the canvas redraw. */
      bl_editor_state_select_objects (context->state, NULL, 0);
    }
  else
    return FALSE;
  return TRUE;
}

static void
draw (const BlToolContext *context, GtkSnapshot *snapshot, const BlViewport *viewport)
{
  g_autoptr (GArray) points = g_array_copy (get_points (context->state));
  const BlObjectGeometry *follower = find_follower (context);
  BlPoint next = find_next_point (context);

  bl_tool_note_zoom (context, viewport);
  if (follower != NULL)
    bl_draw_outline (snapshot, viewport, follower->bounds);
  g_array_append_val (points, next);
  bl_draw_line (snapshot, viewport, points, &bl_accent_colour);
  for (guint i = 0; i + 1 < points->len; i++)
    bl_draw_handle (snapshot, viewport, g_array_index (points, BlPoint, i), FALSE);
}

static GtkWidget *
create_options (BlEditorState *state)
{
  g_object_set_data_full (G_OBJECT (state), POINTS_KEY, g_array_new (FALSE, FALSE, sizeof (BlPoint)),
                          (GDestroyNotify) g_array_unref);
  bl_editor_state_observe (state, G_CALLBACK (state_changed), state);
  return GTK_WIDGET (bl_object_options_new (state));
}

const BlTool bl_path_tool = {
  .id = "paths",
  .label = N_ ("Draw Paths"),
  .hint = N_ ("Click an actor, then each point of its way. End on the last point or with Enter, or on the "
              "first for a loop."),
  .icon = "blitloom-path-symbolic",
  .key = "<Shift>a",
  .press = press,
  .draw = draw,
  .key_pressed = key_pressed,
  .create_options = create_options,
  .overlay = "objects",
  .edits_objects = TRUE,
};
