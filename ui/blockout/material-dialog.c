/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The dialog for a material's name, colour and flags. */
#include "ui/blockout/blockout-dialogs.h"
#include "ui/blockout/current-blockout.h"
#include "ui/blockout/pattern-drawing.h"
#include "ui/canvas/overlays/flag-symbols.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/form.h"

#include <glib/gi18n.h>

#define FLAG_ROWS 8
#define NEW_MATERIAL (-1)

static const BlColour further_colours[] = { 0x44aa55, 0xaa66cc, 0x55cccc, 0xee88aa, 0x886644, 0xdddddd };

typedef struct
{
  int id;
  BlColour colour;
  GtkEditable *name;
  GtkWidget *swatch;
  GtkCheckButton *invisible;
  GtkCheckButton *flags[BL_FLAG_COUNT];
} Dialog;

static gboolean
apply (gpointer window, BlForm *form, gpointer data)
{
  const Dialog *dialog = data;
  BlEditorState *state = bl_window_get_state (window);
  BlMaterial material = { gtk_editable_get_text (dialog->name), dialog->colour,
                          .is_invisible = gtk_check_button_get_active (dialog->invisible) };
  guint index = bl_current_materials (state);
  g_autoptr (GError) error = NULL;
  int id = dialog->id;
  BlProject *project = bl_document_begin (bl_window_get_document (window),
                                          id == NEW_MATERIAL ? _ ("Add Material") : _ ("Change Material"));

  for (int bit = 0; bit < BL_FLAG_COUNT; bit++)
    material.flags |= gtk_check_button_get_active (dialog->flags[bit]) << bit;
  if (id == NEW_MATERIAL)
    id = bl_project_add_material (project, index, material, &error);
  else
    bl_project_set_material (project, index, id, material);
  if (bl_window_end_command (window, error))
    bl_choose_material (state, id);
  return TRUE;
}

static void
take_colour (gpointer form, BlColour colour, gpointer data)
{
  Dialog *dialog = data;

  dialog->colour = colour;
  bl_swatch_show (dialog->swatch, (BlMaterial){ .colour = colour });
}

static void
choose_colour (GtkWidget *button, Dialog *dialog)
{
  bl_dialog_choose_colour (gtk_widget_get_root (button), _ ("Colour of the Material"), dialog->colour,
                           take_colour, dialog);
}

static void
open_dialog (BlWindow *window, int id, BlMaterial material)
{
  BlForm *form = id == NEW_MATERIAL ? bl_form_new (window, _ ("New Material"), _ ("_Add"))
                                    : bl_form_new (window, _ ("Material"), _ ("_OK"));
  GtkGrid *fields = bl_form_get_fields (form);
  GtkGrid *checks = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);
  Dialog *dialog = g_memdup2 (&(Dialog){ id, .swatch = bl_swatch_new () }, sizeof *dialog);

  take_colour (form, material.colour, dialog);
  dialog->name = bl_fields_add_entry (fields, _ ("_Name"), material.name);
  g_signal_connect (
      bl_fields_add (fields, _ ("Co_lour"),
                     g_object_new (GTK_TYPE_BUTTON, "child", dialog->swatch, "halign", GTK_ALIGN_START,
                                   "tooltip-text", _ ("Colour of the Material"), NULL)),
      "clicked", G_CALLBACK (choose_colour), dialog);
  dialog->invisible = bl_fields_add_check (fields, _ ("_Invisible where auto-tiling gives it no tile"),
                                           material.is_invisible);
  bl_fields_add_heading (fields, _ ("Flags of every cell that shows it"));
  for (int bit = 0; bit < BL_FLAG_COUNT; bit++)
    {
      dialog->flags[bit] = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ (bl_flag_labels[bit]), "active",
                                         material.flags >> bit & 1, NULL);
      gtk_grid_attach (checks, GTK_WIDGET (dialog->flags[bit]), bit / FLAG_ROWS, bit % FLAG_ROWS, 1, 1);
    }
  bl_fields_add (fields, NULL, checks);
  bl_form_on_accept (form, apply, dialog, g_free);
  gtk_window_present (GTK_WINDOW (form));
}

void
bl_material_dialog_add (BlWindow *window)
{
  g_autoptr (GArray) ids = bl_list_materials (bl_window_get_state (window), NULL);
  g_autofree char *name = g_strdup_printf (_ ("Material %u"), ids->len + 1);

  open_dialog (window, NEW_MATERIAL,
               (BlMaterial){ name, further_colours[(ids->len + 1) % G_N_ELEMENTS (further_colours)] });
}

void
bl_material_dialog_edit (BlWindow *window)
{
  BlEditorState *state = bl_window_get_state (window);
  BlMaterial material;

  if (bl_project_get_material (bl_editor_state_get_project (state), bl_current_materials (state),
                               bl_current_material (state), &material))
    open_dialog (window, bl_current_material (state), material);
}
