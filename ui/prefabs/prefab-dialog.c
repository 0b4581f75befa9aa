/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/prefabs/prefab-dialog.h"

#include "core/edit/prefabs/piece.h"
#include "core/edit/prefabs/prefab-edits.h"
#include "ui/prefabs/current-prefab.h"
#include "ui/prefabs/prefab-thumbnail.h"
#include "ui/selection/selected-area.h"
#include "ui/widgets/form.h"

#include <glib/gi18n.h>

#define PICTURE_SIDE 160
#define LIST_WIDTH 200
#define SPACING 12

/* Each of the three dialogs uses only some of these fields. */
typedef struct
{
  BlForm *form;
  BlWindow *window;
  guint prefab; /* the id of the one to change, or 0 */
  GtkEditable *name;

  BlProject *project; /* as it was when the dialog opened */
  const BlLevel *level;
  BlSelection *cells;
  GtkCheckButton *checks[BL_MAX_LAYERS]; /* NULL for a layer that has nothing to give */
  GtkFrame *picture;
  BlLevel *piece;
} Dialog;

static void
free_dialog (gpointer data)
{
  Dialog *dialog = data;

  bl_shared_unref (dialog->project);
  bl_shared_unref (dialog->cells);
  bl_shared_unref (dialog->piece);
  g_free (dialog);
}

static gboolean
accept (gpointer window, BlForm *form, gpointer data)
{
  const Dialog *dialog = data;
  BlEditorState *state = bl_window_get_state (window);
  g_autoptr (BlProject) project = bl_shared_copy (bl_editor_state_get_project (state));
  g_autofree char *name =
      dialog->name == NULL ? NULL : g_strstrip (g_strdup (gtk_editable_get_text (dialog->name)));
  const BlPrefab *prefab = bl_project_find_prefab (project, dialog->prefab);
  g_autoptr (GError) error = NULL;
  guint id = dialog->prefab;

  /* A reload can take the prefab away meanwhile. */
  if (id != 0 && (prefab == NULL || g_strcmp0 (name, prefab->name) == 0))
    return TRUE;
  if (id == 0)
    id = bl_project_add_prefab (project, name, dialog->piece, &error);
  else if (name == NULL)
    bl_project_add_variation (project, id, dialog->piece, &error);
  else
    bl_project_rename_prefab (project, id, name, &error);
  if (error != NULL)
    {
      bl_form_set_problem (form, error->message);
      return FALSE;
    }
  bl_document_replace (bl_window_get_document (window), gtk_window_get_title (GTK_WINDOW (form)), project);
  bl_editor_choose_prefab (state, id);
  gtk_widget_activate_action (window, "win.panel", "s", "Prefabs");
  return TRUE;
}

static Dialog *
open_dialog (BlWindow *window, const char *title, const char *button, const BlPrefab *prefab)
{
  Dialog *dialog = g_new (Dialog, 1);

  *dialog = (Dialog){ bl_form_new (window, title, button), window, prefab == NULL ? 0 : prefab->id };
  bl_form_on_accept (dialog->form, accept, dialog, free_dialog);
  return dialog;
}

static void
check (Dialog *dialog)
{
  bl_form_set_problem (dialog->form,
                       dialog->cells != NULL && dialog->piece == NULL ? _ ("Tick a layer") : NULL);
}

static void
add_name (Dialog *dialog, const char *name)
{
  dialog->name = bl_fields_add_entry (bl_form_get_fields (dialog->form), _ ("_Name"), name);
  g_signal_connect_swapped (dialog->name, "changed", G_CALLBACK (check), dialog);
}

static void
copy_ticked_layers (Dialog *dialog)
{
  BlLevelArea area = { dialog->cells };

  for (int i = 0; i < BL_MAX_LAYERS; i++)
    if (dialog->checks[i] != NULL && gtk_check_button_get_active (dialog->checks[i]))
      area.layers |= G_GUINT64_CONSTANT (1) << i;
  bl_shared_unref (dialog->piece);
  dialog->piece = bl_piece_copy (dialog->project, dialog->level, area);
  gtk_frame_set_child (
      dialog->picture,
      dialog->piece == NULL ? NULL : bl_prefab_thumbnail_new (dialog->project, dialog->piece, PICTURE_SIDE));
  check (dialog);
}

static gboolean
has_layer (const BlLevel *piece, const BlLayer *layer)
{
  return bl_level_find_layer_named (piece, layer->kind, layer->name, 0) >= 0;
}

/* A new variation starts with the tile layers that the first has. */
static gboolean
is_ticked_at_first (const Dialog *dialog, BlLevelArea shown, guint index)
{
  const BlLayer *layer = bl_level_get_layer (dialog->level, index);
  const BlPrefab *prefab = bl_project_find_prefab (dialog->project, dialog->prefab);

  if (prefab != NULL && layer->kind == BL_LAYER_TILES)
    return has_layer (bl_prefab_get_variation (prefab, 0), layer);
  return bl_level_area_has_layer (shown, index);
}

static GtkWidget *
list_layers (Dialog *dialog, const BlLevel *everything)
{
  guint current = bl_editor_state_get_layer_id (bl_window_get_state (dialog->window));
  BlLevelArea any = bl_level_area_on_any_layer (dialog->level, dialog->cells, current);
  BlLevelArea shown = bl_level_area_on_all_layers (dialog->level, dialog->cells, current);
  GtkWidget *list = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  for (guint i = dialog->level->layers->len; i-- > 0;)
    {
      const BlLayer *layer = bl_level_get_layer (dialog->level, i);

      if (!bl_level_area_has_layer (any, i) || !has_layer (everything, layer))
        continue;
      dialog->checks[i] = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", layer->name, "active",
                                        is_ticked_at_first (dialog, shown, i), NULL);
      g_signal_connect_swapped (dialog->checks[i], "toggled", G_CALLBACK (copy_ticked_layers), dialog);
      gtk_box_append (GTK_BOX (list), GTK_WIDGET (dialog->checks[i]));
    }
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, "hexpand", TRUE, "min-content-width",
                       LIST_WIDTH, "overlay-scrolling", FALSE, "propagate-natural-height", TRUE,
                       "max-content-height", 2 * PICTURE_SIDE, NULL);
}

/* Returns what the selection has on any layer. If that is nothing, it says so and returns NULL. */
static BlLevel *
copy_everything (BlWindow *window)
{
  BlEditorState *state = bl_window_get_state (window);

  return bl_window_copy_piece (window, bl_level_area_on_any_layer (bl_editor_state_get_level (state),
                                                                   bl_editor_state_get_selection (state),
                                                                   bl_editor_state_get_layer_id (state)));
}

static void
add_layers (Dialog *dialog, const BlLevel *everything)
{
  BlEditorState *state = bl_window_get_state (dialog->window);
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, SPACING));

  dialog->project = bl_shared_ref (bl_editor_state_get_project (state));
  dialog->level = bl_editor_state_get_level (state);
  dialog->cells = bl_shared_ref (bl_editor_state_get_selection (state));
  dialog->picture = g_object_new (GTK_TYPE_FRAME, "width-request", PICTURE_SIDE + 2, "height-request",
                                  PICTURE_SIDE + 2, "valign", GTK_ALIGN_START, NULL);
  gtk_box_append (row, GTK_WIDGET (dialog->picture));
  gtk_box_append (row, list_layers (dialog, everything));
  bl_fields_add (bl_form_get_fields (dialog->form), NULL, row);
  copy_ticked_layers (dialog);
}

void
bl_save_prefab_dialog (BlWindow *window)
{
  g_autoptr (BlLevel) everything = copy_everything (window);

  if (everything == NULL)
    return;

  Dialog *dialog = open_dialog (window, _ ("Save as Prefab"), _ ("_Save"), NULL);
  g_autofree char *name =
      bl_project_suggest_prefab_name (bl_editor_state_get_project (bl_window_get_state (window)));

  add_name (dialog, name);
  add_layers (dialog, everything);
  gtk_window_present (GTK_WINDOW (dialog->form));
}

void
bl_add_variation_dialog (BlWindow *window)
{
  g_autoptr (BlLevel) everything = copy_everything (window);

  if (everything == NULL)
    return;

  const BlPrefab *prefab = bl_editor_get_prefab (bl_window_get_state (window));
  Dialog *dialog = open_dialog (window, _ ("Add Variation"), _ ("_Add"), prefab);
  g_autofree char *note =
      g_strdup_printf (_ ("Each copy of “%s” will be one of its variations, at random."), prefab->name);

  bl_fields_add_note (bl_form_get_fields (dialog->form), note);
  add_layers (dialog, everything);
  gtk_window_present (GTK_WINDOW (dialog->form));
  gtk_widget_grab_focus (gtk_window_get_default_widget (GTK_WINDOW (dialog->form)));
}

void
bl_rename_prefab_dialog (BlWindow *window)
{
  const BlPrefab *prefab = bl_editor_get_prefab (bl_window_get_state (window));
  Dialog *dialog = open_dialog (window, _ ("Rename Prefab"), _ ("_Rename"), prefab);

  add_name (dialog, prefab->name);
  gtk_window_present (GTK_WINDOW (dialog->form));
}
