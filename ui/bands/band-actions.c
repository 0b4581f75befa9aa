/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The actions that add, split, edit and remove scroll bands. */
#include "ui/bands/band-dialog.h"
#include "ui/bands/current-band.h"
#include "ui/layers/playfield-dialog.h"
#include "ui/shell/actions/action.h"

#include <glib/gi18n.h>

#define NEW_BAND_CELLS 2

static BlCurrentBand
get_current (BlWindow *window)
{
  return bl_current_band (bl_window_get_state (window));
}

static gboolean
has_band (BlWindow *window)
{
  return get_current (window).band != NULL;
}

static gboolean
can_have_more (BlCurrentBand current)
{
  return current.playfield != NULL && bl_playfield_why_no_new_band (current.playfield) == NULL;
}

static BlLines
find_gap (BlCurrentBand current)
{
  return bl_level_find_next_band_gap (current.level, current.playfield_index,
                                      current.band == NULL ? 0 : current.band->top);
}

static gboolean
can_add (BlWindow *window)
{
  BlCurrentBand current = get_current (window);

  return can_have_more (current) && find_gap (current).top < find_gap (current).bottom;
}

static void
add_band (BlWindow *window)
{
  BlEditorState *state = bl_window_get_state (window);
  BlCurrentBand current = get_current (window);
  int top = find_gap (current).top;
  BlLines lines = { top, bl_snap_line_to_cells (state, top + NEW_BAND_CELLS * current.level->cell_height) };
  int index =
      bl_level_add_band (bl_begin_band_edit (state, _ ("Add Band")), current.playfield_index, top, lines);

  bl_window_end_command (window, NULL);
  bl_choose_band (state, index);
  bl_editor_state_set_tool (state, &bl_band_tool);
}

static gboolean
can_split (BlWindow *window)
{
  return has_band (window) && can_have_more (get_current (window)) && get_current (window).band->height > 1;
}

static void
split_band (BlWindow *window)
{
  BlEditorState *state = bl_window_get_state (window);
  BlCurrentBand current = get_current (window);
  int middle = current.band->top + current.band->height / 2;
  int between_cells = bl_snap_line_to_cells (state, middle);
  BlLevel *level = bl_begin_band_edit (state, _ ("Split Band"));

  if (!bl_level_split_band (level, current.playfield_index, current.index, between_cells))
    bl_level_split_band (level, current.playfield_index, current.index, middle);
  bl_window_end_command (window, NULL);
}

static void
remove_band (BlWindow *window)
{
  bl_remove_current_band (bl_window_get_state (window));
}

static gboolean
lacks_repeat (BlWindow *window)
{
  return get_current (window).playfield != NULL && get_current (window).playfield->repeat_width == 0;
}

const BlAction bl_band_actions[] = {
  { "repeat-playfield", .activate = bl_repeat_playfield_dialog, .is_enabled = lacks_repeat },
  { "add-band", .activate = add_band, .is_enabled = can_add },
  { "split-band", .activate = split_band, .is_enabled = can_split },
  { "edit-band", .activate = bl_band_dialog, .is_enabled = has_band },
  { "remove-band", .activate = remove_band, .is_enabled = has_band },
  { NULL },
};
