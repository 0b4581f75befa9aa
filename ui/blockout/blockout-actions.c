/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The actions for a blockout, its materials and its auto layers. */
#include "ui/blockout/blockout-dialogs.h"
#include "ui/blockout/current-blockout.h"
#include "ui/shell/actions/action.h"
#include "ui/widgets/form.h"

#include <glib/gi18n.h>

static gboolean
has_blockout (BlWindow *window)
{
  return bl_current_blockout (bl_window_get_state (window)) != NULL;
}

static gboolean
has_material (BlWindow *window)
{
  return bl_current_material (bl_window_get_state (window)) >= 0;
}

static gboolean
has_auto_layer (BlWindow *window)
{
  return bl_current_auto_layer (bl_window_get_state (window)) != NULL;
}

static gboolean
has_unused_tilers (BlWindow *window)
{
  const BlProject *project = bl_editor_state_get_project (bl_window_get_state (window));

  for (guint i = 0; i < project->auto_tilers->len; i++)
    if (bl_project_count_auto_layers (project, bl_project_get_auto_tiler (project, i)->id) == 0)
      return TRUE;
  return FALSE;
}

static BlProject *
begin (BlWindow *window, const char *label)
{
  return bl_document_begin (bl_window_get_document (window), label);
}

static void
start_blockout (BlWindow *window)
{
  BlEditorState *state = bl_window_get_state (window);
  g_autoptr (GError) error = NULL;
  guint id = bl_project_start_blockout (begin (window, _ ("Start a Blockout")),
                                        bl_editor_state_get_level_index (state), &error);

  if (!bl_window_end_command (window, error))
    return;
  bl_editor_state_set_layer_id (state, id);
  if (has_material (window))
    bl_choose_material (state, bl_current_material (state));
  gtk_widget_activate_action (GTK_WIDGET (window), "win.panel", "s", "Blockout");
}

static void
remove_material (BlWindow *window)
{
  BlEditorState *state = bl_window_get_state (window);
  guint index = bl_current_materials (state);
  guint id = bl_current_material (state);

  bl_project_remove_material (begin (window, _ ("Remove Material")), index, id);
  if (bl_window_end_command (window, NULL) && has_material (window))
    bl_choose_material (state, bl_current_material (state));
}

/* Lists the auto-tilers (BlAutoTiler) that know the current blockout's materials. */
static GPtrArray *
list_tilers (BlEditorState *state)
{
  const BlProject *project = bl_editor_state_get_project (state);
  guint tileset = bl_project_get_tileset (project, bl_current_materials (state))->id;
  GPtrArray *tilers = g_ptr_array_new ();

  for (guint i = 0; i < project->auto_tilers->len; i++)
    if (bl_project_get_auto_tiler (project, i)->tileset == tileset)
      g_ptr_array_add (tilers, project->auto_tilers->pdata[i]);
  return tilers;
}

/* `tiler` is 0 for new rules, which the user then has to write. */
static void
add_auto_layer_with (BlWindow *window, guint tiler)
{
  BlEditorState *state = bl_window_get_state (window);
  guint blockout = bl_current_blockout (state)->id;
  g_autoptr (GError) error = NULL;
  guint id = bl_project_add_auto_layer (begin (window, _ ("Add Auto Layer")),
                                        bl_editor_state_get_level_index (state), blockout, tiler, &error);

  if (bl_window_end_command (window, error) && tiler == 0)
    {
      bl_editor_state_set_layer_id (state, id);
      bl_rule_window_open (window);
    }
}

static gboolean
accept_auto_layer (gpointer window, BlForm *form, gpointer choice)
{
  g_autoptr (GPtrArray) tilers = list_tilers (bl_window_get_state (window));
  guint chosen = gtk_drop_down_get_selected (choice);

  add_auto_layer_with (window, chosen < tilers->len ? ((const BlAutoTiler *) tilers->pdata[chosen])->id : 0);
  return TRUE;
}

static void
add_auto_layer (BlWindow *window)
{
  g_autoptr (GPtrArray) tilers = list_tilers (bl_window_get_state (window));

  if (tilers->len == 0)
    {
      add_auto_layer_with (window, 0);
      return;
    }

  g_autofree const char **names = g_new0 (const char *, tilers->len + 2);
  BlForm *form = bl_form_new (window, _ ("New Auto Layer"), _ ("_Add"));
  GtkGrid *fields = bl_form_get_fields (form);

  for (guint i = 0; i < tilers->len; i++)
    names[i] = ((const BlAutoTiler *) tilers->pdata[i])->name;
  names[tilers->len] = _ ("New rules");
  bl_form_on_accept (
      form, accept_auto_layer,
      bl_fields_add_choice (fields, _ ("_Rules"), names, has_auto_layer (window) ? tilers->len : 0), NULL);
  bl_fields_add_note (fields, _ ("Levels that share their rules change together."));
  gtk_window_present (GTK_WINDOW (form));
}

static void
edit_rules (BlWindow *window)
{
  if (has_auto_layer (window))
    bl_rule_window_open (window);
  else
    add_auto_layer (window);
}

static gboolean
accept_name (gpointer window, BlForm *form, gpointer entry)
{
  begin (window, _ ("Rename Auto-tile Rules"));
  bl_set_string (&bl_edit_current_auto_tiler (bl_window_get_state (window))->name,
                 gtk_editable_get_text (entry));
  return bl_window_end_command (window, NULL);
}

static void
rename_rules (BlWindow *window)
{
  BlForm *form = bl_form_new (window, _ ("Rename Auto-tile Rules"), _ ("_Rename"));

  bl_form_on_accept (form, accept_name,
                     bl_fields_add_entry (bl_form_get_fields (form), _ ("_Name"),
                                          bl_current_auto_tiler (bl_window_get_state (window))->name),
                     NULL);
  gtk_window_present (GTK_WINDOW (form));
}

static void
remove_unused_rules (BlWindow *window)
{
  bl_project_remove_unused_auto_tilers (begin (window, _ ("Remove Unused Auto-tile Rules")));
  bl_window_end_command (window, NULL);
}

static void
give_back (BlWindow *window)
{
  BlEditorState *state = bl_window_get_state (window);

  begin (window, _ ("Give Cells Back to the Rules"));
  if (bl_layer_give_back_cells (bl_edit_current_auto_layer (state), bl_editor_state_get_selection (state)))
    bl_window_end_command (window, NULL);
  else
    {
      bl_document_cancel (bl_window_get_document (window));
      bl_status_line_say (bl_window_get_status_line (window), _ ("No cell of “%s” is painted by hand here"),
                          bl_current_auto_layer (state)->name);
    }
}

static void
detach (BlWindow *window)
{
  begin (window, _ ("Stop Auto-tiling"));
  bl_shared_set (&bl_edit_current_auto_layer (bl_window_get_state (window))->auto_layer, NULL);
  bl_window_end_command (window, NULL);
}

const BlAction bl_blockout_actions[] = {
  { "start-blockout", { NULL }, start_blockout },
  { "add-material", { NULL }, bl_material_dialog_add, .is_enabled = has_blockout },
  { "edit-material", { NULL }, bl_material_dialog_edit, .is_enabled = has_material },
  { "remove-material", { NULL }, remove_material, .is_enabled = has_material },
  { "auto-tile", { NULL }, bl_assistant_dialog_open, .is_enabled = has_material },
  { "edit-auto-rules", { NULL }, edit_rules, .is_enabled = has_blockout },
  { "rename-auto-rules", { NULL }, rename_rules, .is_enabled = has_auto_layer },
  { "remove-unused-auto-rules", { NULL }, remove_unused_rules, .is_enabled = has_unused_tilers },
  { "add-auto-layer", { NULL }, add_auto_layer, .is_enabled = has_blockout },
  { "give-back-cells", { NULL }, give_back, .is_enabled = has_auto_layer },
  { "stop-auto-tiling", { NULL }, detach, .is_enabled = has_auto_layer },
  { NULL },
};
