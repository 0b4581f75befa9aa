/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The actions on the selected objects that cells do not share. */
#include "ui/objects/object-commands.h"
#include "ui/objects/object-editing.h"
#include "ui/shell/actions/action.h"

static gboolean
has_objects (BlWindow *window)
{
  return bl_editor_has_selected_objects (bl_window_get_state (window));
}

static void
duplicate_objects (BlWindow *window)
{
  bl_editor_duplicate_objects (bl_window_get_state (window));
  bl_editor_state_set_tool (bl_window_get_state (window), &bl_object_tool);
}

static void
flip_objects (BlWindow *window)
{
  bl_editor_flip_objects (bl_window_get_state (window), BL_FLIP_HORIZONTAL);
}

static void
delete_objects (BlWindow *window)
{
  bl_editor_delete_objects (bl_window_get_state (window));
}

const BlAction bl_object_actions[] = {
  { "duplicate-objects", { "<Control>d" }, duplicate_objects, .is_enabled = has_objects },
  { "flip-objects", .activate = flip_objects, .is_enabled = has_objects },
  { "delete-objects", .activate = delete_objects, .is_enabled = has_objects },
  { NULL },
};
