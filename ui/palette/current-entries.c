/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/palette/current-entries.h"

#include "core/edit/palette/palette-edits.h"
#include "ui/widgets/dialogs.h"

#include <glib/gi18n.h>

#define NUMBER_ENTRIES "palette-entries"

BlEntries
bl_current_entries (BlEditorState *state)
{
  int last = MAX (bl_editor_state_get_project (state)->palette.count - 1, 0);
  int both = bl_editor_state_get_number (state, NUMBER_ENTRIES);
  int entry = MIN (both % BL_MAX_COLOURS, last);
  int other_end = MIN (both / BL_MAX_COLOURS, last);

  return (BlEntries){ entry, other_end, MIN (entry, other_end), MAX (entry, other_end) };
}

void
bl_choose_entries (BlEditorState *state, int entry, int other_end)
{
  bl_editor_state_set_number (state, NUMBER_ENTRIES, entry + other_end * BL_MAX_COLOURS);
}

void
bl_window_move_entry (BlWindow *window, int from, int to)
{
  BlEditorState *state = bl_window_get_state (window);
  g_autoptr (BlProject) project = bl_shared_copy (bl_editor_state_get_project (state));
  g_autoptr (GError) error = NULL;
  int place = bl_project_move_colour (project, from, to, &error);

  if (place < 0)
    bl_dialog_tell (window, _ ("The colour cannot go there"), error->message);
  if (place < 0 || place == from)
    return;
  bl_document_replace (bl_window_get_document (window), _ ("Move Colour"), project);
  bl_choose_entries (state, place, place);
}
