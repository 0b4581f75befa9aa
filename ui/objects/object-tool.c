/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Selects, moves and reshapes objects. */
#include "core/edit/tools/stamp.h"
#include "ui/objects/object-commands.h"
#include "ui/objects/object-drawing.h"
#include "ui/objects/object-editing.h"
#include "ui/tools/tool-options.h"

#include <glib/gi18n.h>

typedef enum
{
  GRIP_NOTHING,
  GRIP_BAND,
  GRIP_OBJECTS,
  GRIP_HANDLE,
} Grip;

/* All windows can share this, because there is one pointer and so only one stroke at a time. */
static struct
{
  Grip grip;
  guint id;
  int handle;
  gboolean has_moved;
} stroke;

static int
find_handle (const BlToolContext *context, const BlObjectGeometry *geometry)
{
  g_autoptr (GArray) handles = bl_object_geometry_handles (geometry);

  /* Even handles are corners or points, and win over the middles between them where they crowd. */
  for (guint first = 0; first < 2; first++)
    for (guint i = first; i < handles->len; i += 2)
      if (bl_tool_is_at (context, g_array_index (handles, BlPoint, i)))
        return (int) i;
  return -1;
}

static gboolean
press (const BlToolContext *context)
{
  BlEditorState *state = context->state;
  const BlObjectGeometry *sole = bl_editor_sole_geometry (state);
  const BlObjectGeometry *geometry = bl_tool_find_object (context);
  gboolean is_adding = (context->modifiers & GDK_SHIFT_MASK) != 0;

  stroke.has_moved = FALSE;
  stroke.handle = sole == NULL ? -1 : find_handle (context, sole);
  if (sole != NULL && stroke.handle >= 0)
    {
      gboolean is_removing = is_adding && sole->object->points->len > 0 && stroke.handle % 2 == 0;

      stroke.id = sole->object->id;
      stroke.grip = is_removing ? GRIP_NOTHING : GRIP_HANDLE;
      return is_removing
             && bl_level_remove_point (sole->project, bl_editor_state_edit_level (state), stroke.id,
                                       stroke.handle / 2);
    }

  g_autoptr (BlIds) ids = bl_editor_selected_ids (state);

  stroke.id = geometry == NULL ? 0 : geometry->object->id;
  stroke.grip = geometry == NULL ? GRIP_BAND : GRIP_OBJECTS;
  if (!is_adding && !bl_ids_has (ids, stroke.id))
    g_hash_table_remove_all (ids);
  if (is_adding && g_hash_table_remove (ids, GUINT_TO_POINTER (stroke.id)))
    stroke.grip = GRIP_NOTHING;
  else
    bl_ids_add (ids, stroke.id);
  bl_editor_select_ids (state, ids);
  return FALSE;
}

static gboolean
drag (const BlToolContext *context)
{
  BlEditorState *state = context->state;

  stroke.has_moved |= !bl_tool_is_at (context, context->start.pixel);
  if (!stroke.has_moved || stroke.grip == GRIP_NOTHING || stroke.grip == GRIP_BAND)
    return FALSE;

  /* The command keeps the project as it was, so the geometry stays valid while its copy is changed. */
  const BlProject *project = bl_document_restart (bl_editor_state_get_document (state));
  const BlLayer *layer;
  const BlObject *object = bl_level_find_object (bl_editor_state_get_level (state), stroke.id, &layer);
  BlObjectGeometry geometry = bl_object_geometry_of (project, layer, object);
  BlLevel *level = bl_editor_state_edit_level (state);
  BlPoint by = { context->now.pixel.x - context->start.pixel.x,
                 context->now.pixel.y - context->start.pixel.y };
  g_autoptr (BlIds) ids = bl_editor_selected_ids (state);

  if (stroke.grip == GRIP_HANDLE)
    bl_object_geometry_drag_handle (
        &geometry, level, stroke.handle,
        bl_tool_snap (context, context->now.pixel, !bl_object_geometry_is_resizable (&geometry)));
  else
    bl_objects_move (project, level, ids,
                     bl_tool_snaps_objects (context) ? bl_object_geometry_snap_move (&geometry, level, by)
                                                     : by);
  return TRUE;
}

static gboolean
release (const BlToolContext *context)
{
  BlEditorState *state = context->state;

  if (stroke.grip == GRIP_BAND && stroke.has_moved)
    {
      g_autoptr (BlIds) ids = bl_editor_selected_ids (state);

      bl_object_geometries_gather (bl_editor_geometries (state),
                                   bl_cells_between (context->start.pixel, context->now.pixel), ids);
      bl_editor_select_ids (state, ids);
    }
  else if (stroke.grip == GRIP_OBJECTS && !stroke.has_moved && !(context->modifiers & GDK_SHIFT_MASK))
    bl_editor_state_select_objects (state, &stroke.id, 1);
  return FALSE;
}

static void
draw (const BlToolContext *context, GtkSnapshot *snapshot, const BlViewport *viewport)
{
  bl_tool_note_zoom (context, viewport);

  const BlObjectGeometry *sole = bl_editor_sole_geometry (context->state);
  const BlObjectGeometry *hovered = context->is_dragging ? NULL : bl_tool_find_object (context);
  g_autoptr (GArray) handles = sole == NULL ? NULL : bl_object_geometry_handles (sole);

  if (context->is_dragging && stroke.grip == GRIP_BAND && stroke.has_moved)
    bl_draw_highlight (snapshot, viewport, bl_cells_between (context->start.pixel, context->now.pixel),
                       &bl_accent_colour);
  if (hovered != NULL && hovered->is_actor)
    bl_draw_outline (snapshot, viewport, hovered->bounds);
  else if (hovered != NULL && hovered != sole)
    bl_draw_object (snapshot, viewport, hovered, TRUE);
  for (guint i = 0; handles != NULL && i < handles->len; i++)
    bl_draw_handle (snapshot, viewport, g_array_index (handles, BlPoint, i), i % 2 == 1);
}

static GtkWidget *
create_options (BlEditorState *state)
{
  GtkBox *options = bl_object_options_new (state);

  bl_options_add_button (options, "win.duplicate-objects", _ ("Duplicate"),
                         _ ("Duplicate the selected objects (Ctrl+D)"));
  bl_options_add_button (options, "win.flip-objects", _ ("Flip"), _ ("Mirror the selected objects (X)"));
  bl_options_add_button (options, "win.delete-objects", _ ("Delete"),
                         _ ("Delete the selected objects (Delete)"));
  return GTK_WIDGET (options);
}

const BlTool bl_object_tool = {
  .id = "objects",
  .label = N_ ("Select Objects"),
  .hint = N_ ("Drag objects or their handles. Shift-click to add an object, or to remove a point. Arrows "
              "nudge; Esc deselects."),
  .icon = "blitloom-objects-symbolic",
  .key = "v",
  .command = N_ ("Arrange Objects"),
  .press = press,
  .drag = drag,
  .release = release,
  .draw = draw,
  .key_pressed = bl_object_key_pressed,
  .create_options = create_options,
  .starts_group = TRUE,
  .overlay = "objects",
  .edits_objects = TRUE,
};
