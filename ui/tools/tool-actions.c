/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The actions that choose a tool, and that flip, turn and change the stamp. */
#include "core/edit/tools/stamp.h"
#include "ui/prefabs/current-prefab.h"
#include "ui/selection/selected-area.h"
#include "ui/shell/actions/action.h"
#include "ui/tools/tool.h"

static void
choose_tool (BlWindow *window, GVariant *id)
{
  for (const BlTool *const *tool = bl_tools; *tool != NULL; tool++)
    if (g_str_equal ((*tool)->id, g_variant_get_string (id, NULL)))
      bl_editor_state_set_tool (bl_window_get_state (window), *tool);
}

static GVariant *
get_tool (BlWindow *window)
{
  return g_variant_new_string (bl_editor_state_get_tool (bl_window_get_state (window))->id);
}

static const BlGrid *
get_stamp (BlWindow *window)
{
  return bl_editor_state_get_stamp (bl_window_get_state (window));
}

static gboolean
is_stamping (BlWindow *window)
{
  return get_stamp (window) != NULL && bl_editor_state_get_tool (bl_window_get_state (window))->uses_stamp;
}

static void
take_stamp (BlWindow *window, BlGrid *stamp)
{
  bl_editor_state_set_stamp (bl_window_get_state (window), stamp);
  bl_shared_unref (stamp);
}

static gboolean
can_flip (BlWindow *window)
{
  BlEditorState *state = bl_window_get_state (window);

  return is_stamping (window) || bl_editor_state_get_tool (state) == &bl_prefab_tool
         || bl_editor_can_change_area (state);
}

static void
flip (BlWindow *window, BlFlip way)
{
  BlEditorState *state = bl_window_get_state (window);

  if (bl_editor_state_get_tool (state) == &bl_prefab_tool)
    bl_editor_state_set_number (state, BL_NUMBER_PREFAB_FLIPS,
                                bl_editor_state_get_number (state, BL_NUMBER_PREFAB_FLIPS) ^ (int) way);
  else if (bl_editor_can_change_area (state))
    bl_editor_flip_area (state, way);
  else
    take_stamp (window, bl_stamp_flip (bl_editor_state_get_project (state), bl_editor_state_get_level (state),
                                       get_stamp (window), way));
}

static void
flip_horizontally (BlWindow *window)
{
  flip (window, BL_FLIP_HORIZONTAL);
}

static void
flip_vertically (BlWindow *window)
{
  flip (window, BL_FLIP_VERTICAL);
}

static void
rotate (BlWindow *window, gboolean clockwise)
{
  BlEditorState *state = bl_window_get_state (window);

  take_stamp (window, bl_stamp_rotate (bl_editor_state_get_project (state), bl_editor_state_get_level (state),
                                       get_stamp (window), clockwise));
}

static void
rotate_right (BlWindow *window)
{
  rotate (window, TRUE);
}

static void
rotate_left (BlWindow *window)
{
  rotate (window, FALSE);
}

static void
step_tile (BlWindow *window, int direction)
{
  g_autoptr (BlGrid) stamp =
      bl_stamp_of_next_tile (bl_editor_state_get_project (bl_window_get_state (window)),
                             bl_stamp_find_first_tile (get_stamp (window)), direction);

  if (stamp != NULL)
    bl_choose_stamp (bl_window_get_state (window), stamp);
}

static void
next_tile (BlWindow *window)
{
  step_tile (window, 1);
}

static void
previous_tile (BlWindow *window)
{
  step_tile (window, -1);
}

const BlAction bl_tool_actions[] = {
  { "tool", .activate_with = choose_tool, .parameter_type = "s", .get_state = get_tool },
  { "flip-horizontally", { "x" }, flip_horizontally, .is_enabled = can_flip },
  { "flip-vertically", { "y" }, flip_vertically, .is_enabled = can_flip },
  { "rotate-right", { "z" }, rotate_right, .is_enabled = is_stamping },
  { "rotate-left", { "<Shift>z" }, rotate_left, .is_enabled = is_stamping },
  { "next-tile", { "bracketright", "period" }, next_tile },
  { "previous-tile", { "bracketleft", "comma" }, previous_tile },
  { "random", { "d" }, .option = BL_OPTION_RANDOM },
  { "keyboard-cursor", { "k" }, .option = BL_OPTION_KEYBOARD },
  { NULL },
};
