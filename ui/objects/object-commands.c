/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/objects/object-commands.h"

#include "core/base/error.h"
#include "core/edit/tools/paste.h"
#include "ui/objects/object-editing.h"
#include "ui/selection/clipboard.h"

#include <glib/gi18n.h>

static GPtrArray *
copy_selected (BlEditorState *state)
{
  g_autoptr (BlIds) ids = bl_editor_selected_ids (state);

  return bl_objects_copy (bl_editor_state_get_project (state), bl_editor_state_get_level (state), ids);
}

static BlLevel *
begin (BlEditorState *state, const char *label)
{
  bl_document_begin (bl_editor_state_get_document (state), label);
  return bl_editor_state_edit_level (state);
}

static void
commit (BlEditorState *state)
{
  bl_document_commit (bl_editor_state_get_document (state));
}

typedef BlIds *(*AddFunc) (BlLevel *level, BlLayer *layer, const GPtrArray *copies, BlPoint by);

/* Adds the copies and selects them, and ends the open command. */
static gboolean
add_copies (BlEditorState *state, AddFunc add, const GPtrArray *copies, BlPoint by, GError **error)
{
  BlLayer *layer = bl_editor_edit_object_layer (state);

  if (layer == NULL)
    {
      bl_document_cancel (bl_editor_state_get_document (state));
      return bl_fail (error, BL_ERROR_LIMIT, _ ("The level has no room for another layer"));
    }

  g_autoptr (BlIds) ids = add (bl_editor_state_edit_level (state), layer, copies, by);

  commit (state);
  bl_editor_select_ids (state, ids);

  return TRUE;
}

gboolean
bl_editor_has_selected_objects (BlEditorState *state)
{
  return bl_editor_state_get_selected_objects (state)->len > 0;
}

void
bl_editor_select_all_objects (BlEditorState *state)
{
  g_autoptr (BlIds) ids = bl_ids_new (0);

  bl_object_geometries_gather (bl_editor_geometries (state),
                               (BlRect){ G_MININT / 4, G_MININT / 4, G_MAXINT / 2, G_MAXINT / 2 }, ids);
  bl_editor_select_ids (state, ids);
}

void
bl_editor_delete_objects (BlEditorState *state)
{
  g_autoptr (BlIds) ids = bl_editor_selected_ids (state);

  bl_objects_delete (begin (state, _ ("Delete Objects")), ids);
  commit (state);
}

void
bl_editor_copy_objects (BlEditorState *state, GdkClipboard *clipboard)
{
  g_autoptr (GPtrArray) copies = copy_selected (state);
  g_autoptr (BlProject) clip = bl_objects_to_project (bl_editor_state_get_project (state), copies);

  bl_clipboard_set_clip (clipboard, clip);
}

gboolean
bl_editor_paste_objects (BlEditorState *state, const BlProject *clip, BlTask *task, GError **error)
{
  const GPtrArray *objects = bl_level_get_layer (bl_project_get_level (clip, 0), 0)->objects;

  if (objects->len == 0)
    return TRUE;

  const BlLevel *level = bl_editor_state_get_level (state);
  BlPoint pointer = bl_editor_state_get_pointer_pixel (state);
  BlRect cell =
      bl_rect_to_cells ((BlRect){ pointer.x, pointer.y, 1, 1 }, level->cell_width, level->cell_height);
  const BlObject *first = objects->pdata[0];
  BlPoint by = { 0 };

  if (bl_editor_state_get_pointer (state) != NULL)
    by = (BlPoint){ (cell.x - bl_floor_div (first->x, level->cell_width)) * level->cell_width,
                    (cell.y - bl_floor_div (first->y, level->cell_height)) * level->cell_height };

  BlDocument *document = bl_editor_state_get_document (state);
  g_autoptr (GPtrArray) copies = bl_project_transfer_objects (
      bl_document_begin (document, _ ("Paste Objects")), clip, objects, task, error);

  if (copies != NULL)
    return add_copies (state, bl_objects_paste, copies, by, error);
  bl_document_cancel (document);
  return FALSE;
}

void
bl_editor_duplicate_objects (BlEditorState *state)
{
  g_autoptr (GPtrArray) copies = copy_selected (state);
  const BlLevel *level = begin (state, _ ("Duplicate Objects"));

  add_copies (state, bl_objects_duplicate, copies, (BlPoint){ level->cell_width, 0 }, NULL);
}

void
bl_editor_flip_objects (BlEditorState *state, BlFlip flip)
{
  g_autoptr (BlIds) ids = bl_editor_selected_ids (state);

  BlLevel *level = begin (state, _ ("Flip Objects"));

  bl_objects_flip (bl_editor_state_get_project (state), level, ids, flip);
  commit (state);
}

static void
nudge (BlEditorState *state, BlPoint way, gboolean is_by_cell)
{
  g_autoptr (BlIds) ids = bl_editor_selected_ids (state);
  BlLevel *level = begin (state, _ ("Move Objects"));

  bl_objects_move (bl_editor_state_get_project (state), level, ids,
                   is_by_cell ? (BlPoint){ way.x * level->cell_width, way.y * level->cell_height } : way);
  commit (state);
}

gboolean
bl_object_key_pressed (const BlToolContext *context, guint key, GdkModifierType modifiers)
{
  BlEditorState *state = context->state;
  BlPoint way = bl_arrow_key_direction (key);

  if (!bl_editor_has_selected_objects (state) || modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return FALSE;
  if (way.x != 0 || way.y != 0)
    nudge (state, way, (modifiers & GDK_SHIFT_MASK) != 0);
  else if (key == GDK_KEY_x || key == GDK_KEY_y)
    bl_editor_flip_objects (state, key == GDK_KEY_x ? BL_FLIP_HORIZONTAL : BL_FLIP_VERTICAL);
  else if (key == GDK_KEY_Delete || key == GDK_KEY_BackSpace)
    bl_editor_delete_objects (state);
  else if (key == GDK_KEY_Escape)
    bl_editor_state_select_objects (state, NULL, 0);
  else
    return FALSE;
  return TRUE;
}
