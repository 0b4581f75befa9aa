/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The actions that save the selection as a prefab, and that change the chosen one. */
#include "core/edit/prefabs/prefab-edits.h"
#include "ui/prefabs/current-prefab.h"
#include "ui/prefabs/prefab-dialog.h"
#include "ui/shell/actions/action.h"

#include <glib/gi18n.h>

static const BlPrefab *
get_prefab (BlWindow *window)
{
  return bl_editor_get_prefab (bl_window_get_state (window));
}

static gboolean
has_prefab (BlWindow *window)
{
  return get_prefab (window) != NULL;
}

static gboolean
has_selection (BlWindow *window)
{
  return bl_editor_state_get_selection (bl_window_get_state (window)) != NULL;
}

static gboolean
can_add_variation (BlWindow *window)
{
  return has_prefab (window) && has_selection (window);
}

static gboolean
can_remove_variation (BlWindow *window)
{
  return bl_editor_get_variation (bl_window_get_state (window)) >= 0
         && get_prefab (window)->variations->len > 1;
}

static void
remove_prefab (BlWindow *window)
{
  guint id = get_prefab (window)->id;

  bl_editor_choose_prefab (bl_window_get_state (window), 0);
  bl_project_remove_prefab (bl_document_begin (bl_window_get_document (window), _ ("Remove Prefab")), id);
  bl_document_commit (bl_window_get_document (window));
}

static void
remove_variation (BlWindow *window)
{
  guint id = get_prefab (window)->id;
  int index = bl_editor_get_variation (bl_window_get_state (window));

  bl_editor_choose_prefab (bl_window_get_state (window), id);
  bl_project_remove_variation (bl_document_begin (bl_window_get_document (window), _ ("Remove Variation")),
                               id, index);
  bl_document_commit (bl_window_get_document (window));
}

const BlAction bl_prefab_actions[] = {
  { "save-prefab", { "<Control>b" }, bl_save_prefab_dialog, .is_enabled = has_selection },
  { "rename-prefab", { NULL }, bl_rename_prefab_dialog, .is_enabled = has_prefab },
  { "remove-prefab", { NULL }, remove_prefab, .is_enabled = has_prefab },
  { "add-variation", { "<Control><Shift>b" }, bl_add_variation_dialog, .is_enabled = can_add_variation },
  { "remove-variation", { NULL }, remove_variation, .is_enabled = can_remove_variation },
  { NULL },
};
