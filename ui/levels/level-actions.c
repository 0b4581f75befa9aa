/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/levels/level-actions.h"

#include "core/edit/layers/level-edits.h"
#include "ui/levels/level-dialogs.h"
#include "ui/shell/actions/action.h"

#include <glib/gi18n.h>

void
bl_move_level (BlEditorState *state, guint from, guint to)
{
  BlDocument *document = bl_editor_state_get_document (state);

  bl_project_move_level (bl_document_begin (document, _ ("Move Level")), from, to);
  bl_document_commit (document);
  bl_editor_state_set_level_index (state, to);
}

static guint
get_index (BlWindow *window)
{
  return bl_editor_state_get_level_index (bl_window_get_state (window));
}

static guint
count_levels (BlWindow *window)
{
  return bl_editor_state_get_project (bl_window_get_state (window))->levels->len;
}

static void
select_next (BlWindow *window)
{
  bl_editor_state_set_level_index (bl_window_get_state (window), get_index (window) + 1);
}

static void
select_previous (BlWindow *window)
{
  bl_editor_state_set_level_index (bl_window_get_state (window), get_index (window) - 1);
}

static void
duplicate (BlWindow *window)
{
  g_autoptr (GError) error = NULL;

  bl_project_duplicate_level (bl_document_begin (bl_window_get_document (window), _ ("Duplicate Level")),
                              get_index (window), &error);
  if (bl_window_end_command (window, error))
    select_next (window);
}

static void
remove_level (BlWindow *window)
{
  BlDocument *document = bl_window_get_document (window);
  guint exits =
      bl_project_remove_level (bl_document_begin (document, _ ("Remove Level")), get_index (window));

  bl_document_commit (document);
  if (exits > 0)
    bl_status_line_say (bl_window_get_status_line (window),
                        ngettext ("%u exit led there, and now leads to its next level",
                                  "%u exits led there, and now lead to their next levels", exits),
                        exits);
}

static void
move_earlier (BlWindow *window)
{
  bl_move_level (bl_window_get_state (window), get_index (window), get_index (window) - 1);
}

static void
move_later (BlWindow *window)
{
  bl_move_level (bl_window_get_state (window), get_index (window), get_index (window) + 1);
}

static gboolean
has_previous (BlWindow *window)
{
  return get_index (window) > 0;
}

static gboolean
has_next (BlWindow *window)
{
  return get_index (window) + 1 < count_levels (window);
}

static gboolean
has_several (BlWindow *window)
{
  return count_levels (window) > 1;
}

const BlAction bl_level_actions[] = {
  { "add-level", .activate = bl_new_level_dialog },
  { "duplicate-level", .activate = duplicate },
  { "remove-level", .activate = remove_level, .is_enabled = has_several },
  { "edit-level", .activate = bl_level_dialog },
  { "resize-level", .activate = bl_resize_dialog },
  { "move-level-earlier", .activate = move_earlier, .is_enabled = has_previous },
  { "move-level-later", .activate = move_later, .is_enabled = has_next },
  { "select-previous-level", { "<Alt>Page_Up" }, select_previous, .is_enabled = has_previous },
  { "select-next-level", { "<Alt>Page_Down" }, select_next, .is_enabled = has_next },
  { NULL },
};
