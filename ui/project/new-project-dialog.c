/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/project/new-project-dialog.h"

#include "core/edit/hardware-edits.h"
#include "core/edit/layers/level-edits.h"
#include "core/model/project/hardware-names.h"
#include "ui/art/art-dialog.h"
#include "ui/art/art-importer.h"
#include "ui/sounds/sound-loading.h"

#include <glib/gi18n.h>

#define DATA_KEY "bl-new-project"
#define SOUNDS_KEY "bl-sounds-for-new-project"
#define FIRST_WIDTH 64
#define FIRST_HEIGHT 32

typedef struct
{
  BlProject *empty;
  BlArtImporter *importer;
  GtkDropDown *machine; /* it lists all hardware */
  GtkSpinButton *width;
  GtkSpinButton *height;
  GtkLabel *size_note;
  GtkLabel *picture_name;
  char *source;
  GStrv sounds;
} Dialog;

static void
free_dialog (gpointer data)
{
  Dialog *dialog = data;

  bl_shared_unref (dialog->empty);
  g_free (dialog->source);
  g_strfreev (dialog->sounds);
  g_free (dialog);
}

static BlPoint
get_cell_size (const Dialog *dialog)
{
  BlArtOptions options = bl_art_importer_get_options (dialog->importer);

  return options.use == BL_ART_AS_SPRITES ? (BlPoint){ BL_DEFAULT_TILE_SIDE, BL_DEFAULT_TILE_SIDE }
                                          : (BlPoint){ options.tile_width, options.tile_height };
}

static const BlHardware *
get_hardware (const Dialog *dialog)
{
  return &bl_hardware[gtk_drop_down_get_selected (dialog->machine)];
}

static int
get_screen_height (const BlHardware *hardware)
{
  return hardware->video == BL_VIDEO_NTSC ? BL_NTSC_HEIGHT : hardware->screen_height;
}

static void
update (BlForm *form)
{
  const Dialog *dialog = g_object_get_data (G_OBJECT (form), DATA_KEY);
  const BlHardware *hardware = get_hardware (dialog);
  gboolean has_size = bl_art_importer_get_options (dialog->importer).use != BL_ART_AS_LEVEL;
  BlPoint cell = get_cell_size (dialog);
  g_autofree char *note =
      g_strdup_printf (_ ("%.1f × %.1f screens of %d×%d"),
                       gtk_spin_button_get_value (dialog->width) * cell.x / hardware->screen_width,
                       gtk_spin_button_get_value (dialog->height) * cell.y / get_screen_height (hardware),
                       hardware->screen_width, get_screen_height (hardware));

  gtk_label_set_text (dialog->size_note, has_size ? note : _ ("As large as the picture"));
  gtk_widget_set_sensitive (GTK_WIDGET (dialog->width), has_size);
  gtk_widget_set_sensitive (GTK_WIDGET (dialog->height), has_size);
  bl_art_importer_set_hardware (dialog->importer, hardware);
}

static void
take_art (gpointer form, const BlArt *art, BlArtOptions options)
{
  Dialog *dialog = g_object_get_data (form, DATA_KEY);
  g_autofree char *name = g_path_get_basename (art->name);

  bl_set_string (&dialog->source, art->source);
  gtk_label_set_text (dialog->picture_name, name);
  bl_art_importer_set_art (dialog->importer, art, options);
}

static void
picture_chosen (gpointer form, const char *path, gpointer unused)
{
  bl_window_load_art (BL_WINDOW (gtk_window_get_transient_for (form)), path, take_art, form);
}

static void
choose_picture (GtkWindow *form)
{
  bl_window_choose_picture (BL_WINDOW (gtk_window_get_transient_for (form)), form, picture_chosen, NULL);
}

static gboolean
picture_dropped (gpointer form, const GValue *file)
{
  const char *path = g_file_peek_path (g_value_get_object (file));

  if (path != NULL)
    picture_chosen (form, path, NULL);
  return path != NULL;
}

static gboolean
create (gpointer window, BlForm *form, gpointer data)
{
  const Dialog *dialog = data;
  const BlProject *art = bl_art_importer_finish (dialog->importer, dialog->empty);

  if (art == NULL)
    return FALSE;

  g_autoptr (BlProject) project = bl_shared_copy (art);
  BlPoint cell = get_cell_size (dialog);
  const BlHardware *hardware = get_hardware (dialog);
  BlSettings *settings = &project->settings[hardware->machine];

  project->machine = hardware->machine;
  if (hardware->video == BL_VIDEO_NTSC)
    *settings = (BlSettings){ hardware->screen_width, get_screen_height (hardware) };
  if (hardware->machine == BL_MACHINE_AMIGA)
    bl_settings_set_hardware (settings, hardware->chipset, hardware->video);
  if (project->levels->len == 0)
    bl_project_add_first_level (project, bl_field_get_number (dialog->width),
                                bl_field_get_number (dialog->height), cell.x, cell.y);
  bl_window_add_sounds (bl_window_show_project (window, project, dialog->source, FALSE),
                        (const char *const *) dialog->sounds, NULL);
  return TRUE;
}

static void
add_level_fields (Dialog *dialog, GtkGrid *fields)
{
  const char *machines[BL_HARDWARE_COUNT + 1] = { NULL };

  for (int i = 0; i < BL_HARDWARE_COUNT; i++)
    machines[i] = bl_hardware_get_name (&bl_hardware[i]);
  dialog->machine = bl_fields_add_choice (fields, _ ("_Machine"), machines, BL_HARDWARE_A500_PAL);
  dialog->width = bl_fields_add_number (fields, _ ("Cells _across"), 1, BL_MAX_LEVEL_SIDE, FIRST_WIDTH);
  dialog->height = bl_fields_add_number (fields, _ ("Cells _down"), 1, BL_MAX_LEVEL_SIDE, FIRST_HEIGHT);
  dialog->size_note = bl_fields_add_note (fields, "");
  gtk_widget_set_margin_bottom (GTK_WIDGET (dialog->size_note), gtk_grid_get_column_spacing (fields));
}

void
bl_window_ask_for_new_project (gpointer window, const BlArt *art, BlArtOptions options)
{
  BlForm *form = bl_form_new (window, _ ("New Project"), _ ("C_reate"));
  Dialog *dialog = g_new0 (Dialog, 1);
  GtkDropTarget *drop = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  g_object_set_data (G_OBJECT (form), DATA_KEY, dialog);
  bl_form_on_accept (form, create, dialog, free_dialog);
  dialog->empty = bl_project_new ();
  dialog->empty->has_stock_effects = TRUE;
  dialog->importer = bl_art_importer_new (form, dialog->empty, &bl_hardware[BL_HARDWARE_A500_PAL]);
  dialog->picture_name = g_object_new (GTK_TYPE_LABEL, "label", _ ("Choose…"), "ellipsize",
                                       PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 1, NULL);

  GtkGrid *fields = bl_art_importer_get_fields (dialog->importer);

  add_level_fields (dialog, fields);
  g_signal_connect_swapped (
      bl_fields_add (fields, _ ("_Picture"),
                     g_object_new (GTK_TYPE_BUTTON, "child", dialog->picture_name, NULL)),
      "clicked", G_CALLBACK (choose_picture), form);
  bl_art_importer_add_settings (dialog->importer);
  g_signal_connect_object (dialog->importer, "changed", G_CALLBACK (update), form, G_CONNECT_SWAPPED);
  g_signal_connect_object (dialog->machine, "notify::selected", G_CALLBACK (update), form, G_CONNECT_SWAPPED);
  g_signal_connect_object (dialog->width, "value-changed", G_CALLBACK (update), form, G_CONNECT_SWAPPED);
  g_signal_connect_object (dialog->height, "value-changed", G_CALLBACK (update), form, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (picture_dropped), form);
  gtk_widget_add_controller (GTK_WIDGET (form), GTK_EVENT_CONTROLLER (drop));
  if (art != NULL)
    {
      take_art (form, art, options);
      dialog->sounds = g_strdupv (g_object_get_data (window, SOUNDS_KEY));
    }
  update (form);
  gtk_window_present (GTK_WINDOW (form));
}

void
bl_window_ask_for_project_from (BlWindow *window, const char *picture, const char *const *sounds)
{
  g_object_set_data_full (G_OBJECT (window), SOUNDS_KEY, g_strdupv ((GStrv) sounds),
                          (GDestroyNotify) g_strfreev);
  bl_window_load_art (window, picture, bl_window_ask_for_new_project, window);
}
