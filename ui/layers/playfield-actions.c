/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The actions that make, edit, join and reorder a level's playfields. */
#include "core/edit/layers/layer-edits.h"
#include "ui/bands/current-band.h"
#include "ui/layers/playfield-dialog.h"
#include "ui/shell/actions/action.h"

#include <glib/gi18n.h>

static gboolean
has_layer (BlWindow *window)
{
  return bl_editor_state_get_layer (bl_window_get_state (window)) != NULL;
}

static guint
count_playfields (BlWindow *window)
{
  return bl_editor_state_get_level (bl_window_get_state (window))->playfields->len;
}

static guint
get_playfield (BlWindow *window)
{
  return has_layer (window) ? bl_editor_state_get_layer (bl_window_get_state (window))->playfield : 0;
}

static void
edit_playfield (BlWindow *window)
{
  bl_playfield_dialog (window, get_playfield (window));
}

static void
edit_playfield_at (BlWindow *window, GVariant *index)
{
  bl_playfield_dialog (window, g_variant_get_uint32 (index));
}

static void
join_playfield_number (BlWindow *window, guint index)
{
  int band_lines = bl_level_count_band_lines (bl_editor_state_get_level (bl_window_get_state (window)));

  bl_document_begin (bl_window_get_document (window), _ ("Join Playfields"));
  bl_level_remove_playfield (bl_editor_state_edit_level (bl_window_get_state (window)), index);
  bl_window_end_command (window, NULL);
  bl_window_tell_of_cut_bands (window, band_lines);
}

static void
join_playfield (BlWindow *window)
{
  join_playfield_number (window, get_playfield (window));
}

static void
join_playfield_at (BlWindow *window, GVariant *index)
{
  join_playfield_number (window, g_variant_get_uint32 (index));
}

static gboolean
has_playfields (BlWindow *window)
{
  return count_playfields (window) > 1;
}

static void
step_playfield (BlWindow *window, int direction)
{
  guint from = get_playfield (window);

  bl_document_begin (bl_window_get_document (window), _ ("Move Playfield"));
  bl_level_move_playfield (bl_editor_state_edit_level (bl_window_get_state (window)), from, from + direction);
  bl_window_end_command (window, NULL);
}

static void
raise_playfield (BlWindow *window)
{
  step_playfield (window, 1);
}

static void
lower_playfield (BlWindow *window)
{
  step_playfield (window, -1);
}

static gboolean
can_raise_playfield (BlWindow *window)
{
  return get_playfield (window) + 1 < count_playfields (window);
}

static gboolean
can_lower_playfield (BlWindow *window)
{
  return get_playfield (window) > 0;
}

const BlAction bl_playfield_actions[] = {
  { "isolate-layer", .activate = bl_new_playfield_dialog, .is_enabled = has_layer },
  { "edit-playfield", .activate = edit_playfield },
  { "edit-playfield-at", .activate_with = edit_playfield_at, .parameter_type = "u" },
  { "join-playfield", .activate = join_playfield, .is_enabled = has_playfields },
  { "join-playfield-at", .activate_with = join_playfield_at, .parameter_type = "u",
    .is_enabled = has_playfields },
  { "raise-playfield", .activate = raise_playfield, .is_enabled = can_raise_playfield },
  { "lower-playfield", .activate = lower_playfield, .is_enabled = can_lower_playfield },
  { NULL },
};
