/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The actions that save the selection as a prefab, and that change the chosen one. */
#include "core/edit/prefabs/piece.h"
#include "core/edit/prefabs/prefab-edits.h"
#include "ui/prefabs/current-prefab.h"
#include "ui/prefabs/prefab-thumbnail.h"
#include "ui/selection/selected-area.h"
#include "ui/shell/actions/action.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/form.h"

#include <glib/gi18n.h>

#define PICTURE_SIDE 128

typedef struct
{
  GtkEditable *name;
  BlLevel *piece; /* for a new prefab; NULL to rename the chosen one */
} Dialog;

static const BlProject *
get_project (BlWindow *window)
{
  return bl_editor_state_get_project (bl_window_get_state (window));
}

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
show_prefab (BlWindow *window, guint id)
{
  bl_editor_choose_prefab (bl_window_get_state (window), id);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.panel", "s", "Prefabs");
}

static void
free_dialog (gpointer dialog)
{
  bl_shared_unref (((Dialog *) dialog)->piece);
  g_free (dialog);
}

static gboolean
take_name (gpointer window, BlForm *form, gpointer data)
{
  const Dialog *dialog = data;
  g_autoptr (BlProject) project = bl_shared_copy (get_project (window));
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (dialog->name)));
  g_autoptr (GError) error = NULL;
  guint id = 0;

  if (dialog->piece != NULL)
    id = bl_project_add_prefab (project, name, dialog->piece, &error);
  else if (!has_prefab (window) || g_str_equal (get_prefab (window)->name, name))
    return TRUE;
  else
    bl_project_rename_prefab (project, get_prefab (window)->id, name, &error);
  if (error != NULL)
    {
      bl_form_set_problem (form, error->message);
      return FALSE;
    }
  bl_document_replace (bl_window_get_document (window), id != 0 ? _ ("Save as Prefab") : _ ("Rename Prefab"),
                       project);
  if (id != 0)
    show_prefab (window, id);
  return TRUE;
}

static void
forget_problem (BlForm *form)
{
  bl_form_set_problem (form, NULL);
}

static void
ask_for_name (BlForm *form, const char *name, const BlLevel *piece)
{
  Dialog *dialog = g_new (Dialog, 1);

  *dialog =
      (Dialog){ bl_fields_add_entry (bl_form_get_fields (form), _ ("_Name"), name), bl_shared_ref (piece) };
  g_signal_connect_swapped (dialog->name, "changed", G_CALLBACK (forget_problem), form);
  bl_form_on_accept (form, take_name, dialog, free_dialog);
}

static char *
list_contents (const BlLevel *piece)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < piece->layers->len; i++)
    if (i == 0 || !g_str_equal (bl_level_get_layer (piece, i)->name, bl_level_get_layer (piece, i - 1)->name))
      g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", bl_level_get_layer (piece, i)->name);
  return g_strdup_printf (_ ("%d×%d cells of %s. Hide or lock a layer to leave it out."), piece->width,
                          piece->height, names->str);
}

static void
save_prefab (BlWindow *window)
{
  g_autoptr (BlLevel) piece = bl_window_copy_piece (window);

  if (piece == NULL)
    return;

  BlForm *form = bl_form_new (window, _ ("Save as Prefab"), _ ("_Save"));
  g_autofree char *name = bl_project_suggest_prefab_name (get_project (window));
  g_autofree char *contents = list_contents (piece);

  ask_for_name (form, name, piece);
  bl_fields_add (bl_form_get_fields (form), NULL,
                 bl_prefab_thumbnail_new (get_project (window), piece, PICTURE_SIDE));
  bl_fields_add_note (bl_form_get_fields (form), contents);
  gtk_window_present (GTK_WINDOW (form));
}

static void
rename_prefab (BlWindow *window)
{
  BlForm *form = bl_form_new (window, _ ("Rename Prefab"), _ ("_Rename"));

  ask_for_name (form, get_prefab (window)->name, NULL);
  gtk_window_present (GTK_WINDOW (form));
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
add_variation (BlWindow *window)
{
  g_autoptr (BlLevel) piece = bl_window_copy_piece (window);
  g_autoptr (BlProject) project = bl_shared_copy (get_project (window));
  g_autoptr (GError) error = NULL;
  guint id = get_prefab (window)->id;

  if (piece == NULL)
    return;
  if (!bl_project_add_variation (project, id, piece, &error))
    {
      bl_dialog_tell (window, _ ("The variation could not be added"), error->message);
      return;
    }
  bl_document_replace (bl_window_get_document (window), _ ("Add Variation"), project);
  show_prefab (window, id);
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
  { "save-prefab", { "<Control>b" }, save_prefab, .is_enabled = has_selection },
  { "rename-prefab", { NULL }, rename_prefab, .is_enabled = has_prefab },
  { "remove-prefab", { NULL }, remove_prefab, .is_enabled = has_prefab },
  { "add-variation", { "<Control><Shift>b" }, add_variation, .is_enabled = can_add_variation },
  { "remove-variation", { NULL }, remove_variation, .is_enabled = can_remove_variation },
  { NULL },
};
