/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The actions that add, duplicate, rename and remove actor types. */
#include "core/edit/objects/object-types.h"
#include "core/edit/types/type-edits.h"
#include "core/model/game/stock-types.h"
#include "ui/objects/object-editing.h"
#include "ui/properties/subject.h"
#include "ui/shell/actions/action.h"
#include "ui/sprites/current-sprite.h"
#include "ui/widgets/form.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkEditable *name;
  GtkDropDown *sprite; /* for a new type */
  char *old_name;      /* for a type that is renamed */
} Dialog;

static void
free_dialog (gpointer dialog)
{
  g_free (((Dialog *) dialog)->old_name);
  g_free (dialog);
}

static const BlProject *
get_project (BlWindow *window)
{
  return bl_document_get_project (bl_window_get_document (window));
}

static const BlActorType *
get_type (BlWindow *window)
{
  return bl_editor_chosen_type (bl_window_get_state (window));
}

static gboolean
has_type (BlWindow *window)
{
  return get_type (window) != NULL;
}

static gboolean
has_own_type (BlWindow *window)
{
  return has_type (window) && bl_project_type_index (get_project (window), get_type (window)->name) >= 0;
}

static gboolean
can_rename (BlWindow *window)
{
  return has_own_type (window) && bl_built_in_type_find (get_type (window)->name) == NULL;
}

static gboolean
accepted (gpointer window, BlForm *form, gpointer data)
{
  Dialog *dialog = data;
  g_autoptr (BlProject) project = bl_shared_copy (get_project (window));
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (dialog->name)));
  g_autoptr (GError) error = NULL;
  guint sprite = dialog->sprite == NULL ? 0 : gtk_drop_down_get_selected (dialog->sprite);

  if (dialog->old_name != NULL ? !bl_project_rename_type (project, dialog->old_name, name, &error)
                               : bl_project_add_type (project, name, &error) == NULL)
    {
      bl_form_set_problem (form, error->message);
      return FALSE;
    }
  if (sprite > 0)
    bl_project_set_type_sprite (project, name, bl_project_get_sprite (project, sprite - 1)->id);
  bl_document_replace (bl_window_get_document (window),
                       dialog->old_name != NULL ? _ ("Rename Actor Type") : _ ("New Actor Type"), project);
  bl_editor_choose_type (bl_window_get_state (window), name);
  bl_editor_state_set_number (bl_window_get_state (window), BL_NUMBER_PLACES, BL_PLACES_TYPE);
  if (dialog->old_name == NULL)
    bl_editor_state_set_tool (bl_window_get_state (window), &bl_actor_tool);
  return TRUE;
}

static void
name_changed (BlForm *form)
{
  bl_form_set_problem (form, NULL);
}

static Dialog *
ask_for_name (BlForm *form, const char *name)
{
  Dialog *dialog = g_new0 (Dialog, 1);

  dialog->name = bl_fields_add_entry (bl_form_get_fields (form), _ ("_Name"), name);
  g_signal_connect_swapped (dialog->name, "changed", G_CALLBACK (name_changed), form);
  bl_form_on_accept (form, accepted, dialog, free_dialog);
  return dialog;
}

static void
new_type (BlWindow *window)
{
  const BlProject *project = get_project (window);
  BlForm *form = bl_form_new (window, _ ("New Actor Type"), _ ("_Add"));
  g_autofree char *name = bl_project_suggest_type_name (project, _ ("actor"));
  g_autofree const char **sprites = g_new0 (const char *, project->sprites->len + 2);
  Dialog *dialog = ask_for_name (form, name);

  sprites[0] = _ ("None: it is a region");
  for (guint i = 0; i < project->sprites->len; i++)
    sprites[i + 1] = bl_project_get_sprite (project, i)->name;
  dialog->sprite = bl_fields_add_choice (bl_form_get_fields (form), _ ("_Sprite"), sprites,
                                         bl_editor_chosen_sprite (bl_window_get_state (window)) + 1);
  gtk_window_present (GTK_WINDOW (form));
}

static void
rename_type (BlWindow *window)
{
  BlForm *form = bl_form_new (window, _ ("Rename Actor Type"), _ ("_Rename"));

  ask_for_name (form, get_type (window)->name)->old_name = g_strdup (get_type (window)->name);
  gtk_window_present (GTK_WINDOW (form));
}

static void
duplicate_type (BlWindow *window)
{
  g_autofree char *name = g_strdup (get_type (window)->name);
  BlProject *project = bl_document_begin (bl_window_get_document (window), _ ("Duplicate Actor Type"));
  g_autoptr (GError) error = NULL;
  const BlActorType *type = bl_project_provide_type (project, name, &error);
  const BlActorType *copy = type == NULL ? NULL : bl_project_duplicate_type (project, type->name, &error);

  if (bl_window_end_command (window, error) && copy != NULL)
    bl_editor_choose_type (bl_window_get_state (window), copy->name);
}

static void
remove_type (BlWindow *window)
{
  g_autofree char *name = g_strdup (get_type (window)->name);
  guint count = bl_project_remove_type (
      bl_document_begin (bl_window_get_document (window), _ ("Remove Actor Type")), name);

  bl_document_commit (bl_window_get_document (window));
  if (bl_built_in_type_find (name) != NULL)
    bl_status_line_say (bl_window_get_status_line (window),
                        _ ("“%s” is built in, and has its stock settings and rules again"), name);
  else if (count > 0)
    bl_status_line_say (
        bl_window_get_status_line (window),
        ngettext ("%u object was of that type, and keeps its own copy of the settings and rules",
                  "%u objects were of that type, and keep their own copies of the settings and rules", count),
        count);
}

const BlAction bl_type_actions[] = {
  { "new-type", .activate = new_type },
  { "duplicate-type", .activate = duplicate_type, .is_enabled = has_type },
  { "rename-type", .activate = rename_type, .is_enabled = can_rename },
  { "remove-type", .activate = remove_type, .is_enabled = has_own_type },
  { NULL },
};
