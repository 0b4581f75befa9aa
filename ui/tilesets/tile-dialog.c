/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The dialog for the default flags and the probability of the stamp's tiles. A field that the user leaves
 * alone keeps each tile's own value. */
#include "ui/canvas/overlays/flag-symbols.h"
#include "ui/tilesets/current-tiles.h"
#include "ui/tilesets/tileset-dialogs.h"
#include "ui/widgets/form.h"

#include <glib/gi18n.h>

#define FLAG_ROWS 8
#define PROBABILITY_DIGITS 3
#define PROBABILITY_STEP 0.1

typedef struct
{
  GtkCheckButton *flags[BL_FLAG_COUNT];
  GtkSpinButton *probability;
  double first_probability; /* as the field shows it */
} Dialog;

static double
read_probability (const Dialog *dialog)
{
  gtk_spin_button_update (dialog->probability);
  return gtk_spin_button_get_value (dialog->probability);
}

static gboolean
apply (gpointer window, BlForm *form, gpointer data)
{
  const Dialog *dialog = data;
  BlEditorState *state = bl_window_get_state (window);
  g_autoptr (GArray) ids = bl_list_current_tiles (state);
  double probability = read_probability (dialog);
  BlProject *project = bl_document_begin (bl_window_get_document (window), _ ("Change Tile Properties"));
  BlTileset *tileset = bl_project_edit_tileset (project, bl_current_tileset_index (state));

  for (guint i = 0; i < ids->len; i++)
    {
      BlTile *tile = bl_tileset_edit_tile (tileset, g_array_index (ids, guint, i));

      for (int bit = 0; bit < BL_FLAG_COUNT; bit++)
        if (!gtk_check_button_get_inconsistent (dialog->flags[bit]))
          tile->flags = (tile->flags & ~(1 << bit)) | gtk_check_button_get_active (dialog->flags[bit]) << bit;
      if (probability != dialog->first_probability)
        tile->probability = probability;
    }
  bl_document_commit (bl_window_get_document (window));
  return TRUE;
}

static void
decide (GtkCheckButton *check)
{
  gtk_check_button_set_inconsistent (check, FALSE);
}

static GtkGrid *
make_flag_checks (Dialog *dialog, const BlTileset *tileset, const GArray *ids)
{
  GtkGrid *checks = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);
  guint in_any = 0;
  guint in_all = G_MAXUINT;

  for (guint i = 0; i < ids->len; i++)
    {
      in_any |= bl_tileset_get_tile (tileset, g_array_index (ids, guint, i))->flags;
      in_all &= bl_tileset_get_tile (tileset, g_array_index (ids, guint, i))->flags;
    }
  for (int bit = 0; bit < BL_FLAG_COUNT; bit++)
    {
      dialog->flags[bit] =
          g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ (bl_flag_labels[bit]), "active", in_all >> bit & 1,
                        "inconsistent", (in_any ^ in_all) >> bit & 1, NULL);
      g_signal_connect (dialog->flags[bit], "toggled", G_CALLBACK (decide), NULL);
      gtk_grid_attach (checks, GTK_WIDGET (dialog->flags[bit]), bit / FLAG_ROWS, bit % FLAG_ROWS, 1, 1);
    }
  return checks;
}

void
bl_window_edit_tiles (BlWindow *window)
{
  const BlTileset *tileset = bl_current_tileset (bl_window_get_state (window));
  g_autoptr (GArray) ids = bl_list_current_tiles (bl_window_get_state (window));
  guint first = g_array_index (ids, guint, 0);
  g_autofree char *title = ids->len == 1
                               ? g_strdup_printf (_ ("Tile %u"), first)
                               : g_strdup_printf (ngettext ("%u Tile", "%u Tiles", ids->len), ids->len);
  BlForm *form = bl_form_new (window, title, _ ("_OK"));
  GtkGrid *fields = bl_form_get_fields (form);
  Dialog *dialog = g_new0 (Dialog, 1);

  bl_fields_add_heading (fields, _ ("Flags of every cell that shows it"));
  bl_fields_add (fields, NULL, make_flag_checks (dialog, tileset, ids));
  bl_fields_add_heading (fields, _ ("Random and terrain brushes"));
  dialog->probability = bl_fields_add_number (fields, _ ("_Probability"), 0, (int) BL_MAX_PROBABILITY, 1);
  gtk_spin_button_set_digits (dialog->probability, PROBABILITY_DIGITS);
  gtk_spin_button_set_increments (dialog->probability, PROBABILITY_STEP, 1);
  gtk_spin_button_set_value (dialog->probability, bl_tileset_get_tile (tileset, first)->probability);
  dialog->first_probability = read_probability (dialog);
  bl_fields_add_note (fields, _ ("A tile of 2 is chosen twice as often as one of 1."));
  bl_form_on_accept (form, apply, dialog, g_free);
  gtk_window_present (GTK_WINDOW (form));
}
