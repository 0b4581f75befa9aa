/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The Edit menu's actions that select, cut, copy and delete cells or objects. */
#include "core/edit/prefabs/piece.h"
#include "core/edit/tools/flag-edits.h"
#include "core/edit/tools/offset-edits.h"
#include "core/edit/tools/stamp.h"
#include "ui/bands/current-band.h"
#include "ui/objects/object-commands.h"
#include "ui/objects/object-editing.h"
#include "ui/selection/clipboard.h"
#include "ui/selection/selected-area.h"
#include "ui/shell/actions/action.h"
#include "ui/tools/tool.h"

#include <glib/gi18n.h>

static gboolean
has_all_layers (BlWindow *window)
{
  return bl_editor_has_area_on_all_layers (bl_window_get_state (window));
}

static gboolean
is_paintable (BlWindow *window)
{
  return bl_editor_state_why_not_paintable (bl_window_get_state (window)) == NULL;
}

static gboolean
has_cells_selected (BlWindow *window)
{
  return bl_editor_state_get_selection (bl_window_get_state (window)) != NULL;
}

static gboolean
has_anything_selected (BlWindow *window)
{
  return has_cells_selected (window) || bl_editor_has_selected_objects (bl_window_get_state (window));
}

static gboolean
can_copy (BlWindow *window)
{
  BlEditorState *state = bl_window_get_state (window);
  const BlLayer *layer = bl_editor_state_get_layer (state);

  if (has_all_layers (window))
    return TRUE;
  if (bl_window_is_editing_objects (window))
    return bl_editor_has_selected_objects (state);
  return layer != NULL && layer->kind == BL_LAYER_TILES && has_cells_selected (window);
}

static gboolean
can_delete (BlWindow *window)
{
  return can_copy (window)
         && (has_all_layers (window) || bl_window_is_editing_objects (window) || is_paintable (window));
}

static BlSelection *
select_level (BlEditorState *state)
{
  const BlLevel *level = bl_editor_state_get_level (state);

  return bl_selection_new_rect ((BlRect){ 0, 0, level->width, level->height });
}

/* Applies `edit`, as one undo step, to the selected cells, or to all of the layer if none is selected. */
static void
edit_cells (BlWindow *window, const char *label, gboolean (*edit) (BlGrid *grid, const BlSelection *area))
{
  BlEditorState *state = bl_window_get_state (window);
  g_autoptr (BlSelection) area = has_cells_selected (window)
                                     ? bl_shared_ref (bl_editor_state_get_selection (state))
                                     : select_level (state);
  g_autoptr (BlLevel) before = bl_shared_ref (bl_editor_state_get_level (state));

  bl_document_begin (bl_window_get_document (window), label);
  bl_window_end_with_transitions (window, before,
                                  edit (bl_layer_edit_grid (bl_editor_state_edit_layer (state)), area));
}

static void
reset_offsets (BlWindow *window)
{
  edit_cells (window, _ ("Reset Offsets"), bl_area_reset_offsets);
}

static void
reset_flags (BlWindow *window)
{
  edit_cells (window, _ ("Reset Flags"), bl_area_reset_flags);
}

static void
erase_all_layers (BlWindow *window, const char *label)
{
  BlEditorState *state = bl_window_get_state (window);
  g_autoptr (BlLevel) before = bl_shared_ref (bl_editor_state_get_level (state));
  const BlProject *project = bl_document_begin (bl_window_get_document (window), label);
  BlLevel *level = bl_editor_state_edit_level (state);

  bl_window_end_with_transitions (
      window, before,
      bl_level_area_erase (project, level,
                           bl_editor_get_area (state, bl_editor_state_get_selection (state))));
}

static void
delete_as (BlWindow *window, const char *label)
{
  if (has_all_layers (window))
    erase_all_layers (window, label);
  else if (bl_window_is_editing_objects (window))
    bl_editor_delete_objects (bl_window_get_state (window));
  else
    edit_cells (window, label, bl_area_erase);
}

static gboolean
is_editing_band (BlWindow *window)
{
  BlEditorState *state = bl_window_get_state (window);

  return bl_editor_state_get_tool (state) == &bl_band_tool && bl_current_band (state).band != NULL;
}

static gboolean
can_delete_selected (BlWindow *window)
{
  return is_editing_band (window) || can_delete (window);
}

static void
delete_selected (BlWindow *window)
{
  if (is_editing_band (window))
    bl_remove_current_band (bl_window_get_state (window));
  else
    delete_as (window, _ ("Delete"));
}

static void
copy_all_layers (BlWindow *window)
{
  BlEditorState *state = bl_window_get_state (window);
  BlRect cells = bl_editor_state_get_selection (state)->bounds;
  g_autoptr (BlLevel) piece =
      bl_window_copy_piece (window, bl_editor_get_area (state, bl_editor_state_get_selection (state)));
  g_autoptr (BlProject) clip = piece == NULL ? NULL
                                             : bl_piece_to_clip (bl_editor_state_get_project (state), piece,
                                                                 (BlPoint){ cells.x, cells.y });

  if (clip != NULL)
    bl_clipboard_set_clip (gtk_widget_get_clipboard (GTK_WIDGET (window)), clip);
}

static void
copy (BlWindow *window)
{
  BlEditorState *state = bl_window_get_state (window);

  if (has_all_layers (window))
    {
      copy_all_layers (window);
      return;
    }
  if (bl_window_is_editing_objects (window))
    {
      bl_editor_copy_objects (state, gtk_widget_get_clipboard (GTK_WIDGET (window)));
      return;
    }

  const BlSelection *area = bl_editor_state_get_selection (state);
  BlRect cell = bl_editor_state_get_first_cell (state);
  g_autoptr (BlGrid) stamp = bl_area_copy (bl_editor_state_get_layer (state)->grid, area);

  if (stamp == NULL)
    {
      bl_status_line_say (bl_window_get_status_line (window), "%s",
                          _ ("The selected cells of this layer are empty"));
      return;
    }

  g_autoptr (BlProject) clip =
      bl_stamp_to_project (stamp, bl_editor_state_get_project (state), cell.width, cell.height,
                           (BlPoint){ area->bounds.x * cell.width, area->bounds.y * cell.height });

  bl_clipboard_set_clip (gtk_widget_get_clipboard (GTK_WIDGET (window)), clip);
}

static void
cut (BlWindow *window)
{
  copy (window);
  delete_as (window, _ ("Cut"));
}

static void
select_all (BlWindow *window)
{
  BlEditorState *state = bl_window_get_state (window);
  g_autoptr (BlSelection) all = select_level (state);

  if (bl_window_is_editing_objects (window)
      && !(bl_editor_state_get_tool (state)->selects_cells
           && bl_editor_state_get_option (state, BL_OPTION_ALL_LAYERS)))
    bl_editor_select_all_objects (state);
  else
    bl_editor_state_set_selection (state, all);
}

static void
select_none (BlWindow *window)
{
  bl_editor_state_set_selection (bl_window_get_state (window), NULL);
  bl_editor_state_select_objects (bl_window_get_state (window), NULL, 0);
}

static void
invert_selection (BlWindow *window)
{
  BlEditorState *state = bl_window_get_state (window);
  g_autoptr (BlSelection) all = select_level (state);
  g_autoptr (BlSelection) rest =
      bl_selection_combine (all, bl_editor_state_get_selection (state), BL_SELECT_SUBTRACT);

  bl_editor_state_set_selection (state, rest);
}

const BlAction bl_selection_actions[] = {
  { "cut", { "<Control>x" }, cut, .is_enabled = can_delete },
  { "copy", { "<Control>c" }, copy, .is_enabled = can_copy },
  { "delete", { "Delete", "BackSpace" }, delete_selected, .is_enabled = can_delete_selected },
  { "select-all", { "<Control>a" }, select_all },
  { "select-none", { "<Control><Shift>a", "Escape" }, select_none, .is_enabled = has_anything_selected },
  { "invert-selection", { "<Control><Shift>i" }, invert_selection, .is_enabled = has_cells_selected },
  { "all-layers", { "<Shift>r" }, .option = BL_OPTION_ALL_LAYERS },
  { "reset-offsets", { NULL }, reset_offsets, .is_enabled = is_paintable },
  { "reset-flags", { NULL }, reset_flags, .is_enabled = is_paintable },
  { NULL },
};
