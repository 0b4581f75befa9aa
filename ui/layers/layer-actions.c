/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The actions that add, remove, merge, reorder, hide, lock and choose layers. */
#include "core/edit/layers/layer-edits.h"
#include "ui/layers/layer-dialog.h"
#include "ui/shell/actions/action.h"

#include <glib/gi18n.h>

static const BlLevel *
get_level (BlWindow *window)
{
  return bl_editor_state_get_level (bl_window_get_state (window));
}

static guint
get_level_index (BlWindow *window)
{
  return bl_editor_state_get_level_index (bl_window_get_state (window));
}

static guint
get_id (BlWindow *window)
{
  return bl_editor_state_get_layer_id (bl_window_get_state (window));
}

static int
get_current_index (BlWindow *window)
{
  return bl_level_find_layer (get_level (window), get_id (window));
}

static BlProject *
begin_command (BlWindow *window, const char *label)
{
  return bl_document_begin (bl_window_get_document (window), label);
}

static BlLevel *
begin_level_command (BlWindow *window, const char *label)
{
  return bl_project_edit_level (begin_command (window, label), get_level_index (window));
}

static BlLayer *
begin_layer_command (BlWindow *window, int index, const char *label)
{
  return bl_level_edit_layer (begin_level_command (window, label), index);
}

static void
toggle_visible (BlWindow *window, int index)
{
  gboolean visible = bl_level_get_layer (get_level (window), index)->visible;

  begin_layer_command (window, index, visible ? _ ("Hide Layer") : _ ("Show Layer"))->visible = !visible;
  bl_document_commit (bl_window_get_document (window));
}

static void
toggle_locked (BlWindow *window, int index)
{
  gboolean locked = bl_level_get_layer (get_level (window), index)->locked;

  begin_layer_command (window, index, locked ? _ ("Unlock Layer") : _ ("Lock Layer"))->locked = !locked;
  bl_document_commit (bl_window_get_document (window));
}

static void
toggle_current_visible (BlWindow *window)
{
  toggle_visible (window, get_current_index (window));
}

static void
toggle_current_locked (BlWindow *window)
{
  toggle_locked (window, get_current_index (window));
}

static void
toggle_visible_by_id (BlWindow *window, GVariant *id)
{
  int index = bl_level_find_layer (get_level (window), g_variant_get_uint32 (id));

  if (index >= 0)
    toggle_visible (window, index);
}

static void
toggle_locked_by_id (BlWindow *window, GVariant *id)
{
  int index = bl_level_find_layer (get_level (window), g_variant_get_uint32 (id));

  if (index >= 0)
    toggle_locked (window, index);
}

static void
select_neighbour (BlWindow *window, int direction)
{
  const BlLevel *level = get_level (window);
  int index = bl_floor_mod (get_current_index (window) + direction, (int) level->layers->len);

  bl_editor_state_set_layer_id (bl_window_get_state (window), bl_level_get_layer (level, index)->id);
}

static void
select_above (BlWindow *window)
{
  select_neighbour (window, 1);
}

static void
select_below (BlWindow *window)
{
  select_neighbour (window, -1);
}

static gboolean
has_layer (BlWindow *window)
{
  return get_current_index (window) >= 0;
}

static void
end_and_select (BlWindow *window, guint id, const GError *error)
{
  if (bl_window_end_command (window, error))
    bl_editor_state_set_layer_id (bl_window_get_state (window), id);
}

static void
add_layer (BlWindow *window, BlLayerKind kind)
{
  g_autoptr (GError) error = NULL;
  guint id = bl_project_add_layer (begin_command (window, _ ("Add Layer")), get_level_index (window),
                                   get_id (window), kind, &error);

  end_and_select (window, id, error);
}

static void
add_tile_layer (BlWindow *window)
{
  add_layer (window, BL_LAYER_TILES);
}

static void
add_object_layer (BlWindow *window)
{
  add_layer (window, BL_LAYER_OBJECTS);
}

static void
duplicate (BlWindow *window)
{
  g_autoptr (GError) error = NULL;
  guint id = bl_project_duplicate_layer (begin_command (window, _ ("Duplicate Layer")),
                                         get_level_index (window), get_id (window), &error);

  end_and_select (window, id, error);
}

/* Returns 0 if the current layer is the lowest. */
static guint
get_id_below (BlWindow *window)
{
  int index = get_current_index (window);

  return index > 0 ? bl_level_get_layer (get_level (window), index - 1)->id : 0;
}

static void
remove_layer (BlWindow *window)
{
  guint below = get_id_below (window);

  bl_level_remove_layer (begin_level_command (window, _ ("Remove Layer")), get_id (window));
  end_and_select (window, below, NULL);
}

static void
merge_down (BlWindow *window)
{
  g_autoptr (GError) error = NULL;
  guint below = get_id_below (window);
  const BlLevel *level = get_level (window);
  int index = bl_level_find_layer (level, get_id (window));
  gboolean has_one_marker =
      bl_level_get_layer (level, index)->is_marker != bl_level_get_layer (level, index - 1)->is_marker
      && bl_level_get_layer (level, index)->kind == BL_LAYER_TILES;
  guint new_tiles = 0;

  bl_project_merge_down (begin_command (window, _ ("Merge Layers")), get_level_index (window),
                         get_id (window), &new_tiles, &error);
  end_and_select (window, below, error);
  if (error == NULL && has_one_marker)
    bl_status_line_say (bl_window_get_status_line (window), "%s",
                        _ ("A marker is not drawn, so its flags were merged and its tiles were not"));
  else if (error == NULL && new_tiles > 0)
    bl_status_line_say (bl_window_get_status_line (window),
                        ngettext ("Tiles that overlapped were drawn into %u new tile",
                                  "Tiles that overlapped were drawn into %u new tiles", new_tiles),
                        new_tiles);
}

static gboolean
can_merge_down (BlWindow *window)
{
  return has_layer (window) && bl_level_can_merge_down (get_level (window), get_id (window));
}

static void
raise_layer (BlWindow *window)
{
  bl_level_step_layer (begin_level_command (window, _ ("Raise Layer")), get_id (window), 1);
  bl_window_end_command (window, NULL);
}

static void
lower_layer (BlWindow *window)
{
  bl_level_step_layer (begin_level_command (window, _ ("Lower Layer")), get_id (window), -1);
  bl_window_end_command (window, NULL);
}

static gboolean
can_raise (BlWindow *window)
{
  return has_layer (window) && bl_level_can_step_layer (get_level (window), get_id (window), 1);
}

static gboolean
can_lower (BlWindow *window)
{
  return has_layer (window) && bl_level_can_step_layer (get_level (window), get_id (window), -1);
}

const BlAction bl_layer_actions[] = {
  { "add-tile-layer", { "<Control><Shift>n" }, add_tile_layer },
  { "add-object-layer", .activate = add_object_layer },
  { "duplicate-layer", { "<Control><Shift>d" }, duplicate, .is_enabled = has_layer },
  { "merge-layer-down", .activate = merge_down, .is_enabled = can_merge_down },
  { "remove-layer", .activate = remove_layer, .is_enabled = has_layer },
  { "raise-layer", { "<Control><Shift>Up" }, raise_layer, .is_enabled = can_raise },
  { "lower-layer", { "<Control><Shift>Down" }, lower_layer, .is_enabled = can_lower },
  { "edit-layer", { "F2" }, bl_layer_dialog, .is_enabled = has_layer },
  { "select-layer-above", { "<Control>Page_Up" }, select_above, .is_enabled = has_layer },
  { "select-layer-below", { "<Control>Page_Down" }, select_below, .is_enabled = has_layer },
  { "toggle-layer-visible", { "<Control>h" }, toggle_current_visible, .is_enabled = has_layer },
  { "toggle-layer-locked", { "<Control>l" }, toggle_current_locked, .is_enabled = has_layer },
  { "toggle-visible-by-id", .activate_with = toggle_visible_by_id, .parameter_type = "u" },
  { "toggle-locked-by-id", .activate_with = toggle_locked_by_id, .parameter_type = "u" },
  { NULL },
};
