/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/export/machine-dialog.h"

#include "ui/widgets/form.h"

#include <glib/gi18n.h>

#define COLUMN_SPACING 30

typedef struct
{
  GtkSpinButton *width;
  GtkSpinButton *height;
  GtkDropDown *depth;
  GtkSpinButton *speed;
} Column;

typedef struct
{
  Column columns[BL_MACHINE_COUNT];
  GtkDropDown *first;
} Fields;

/* A value that equals the machine's default is stored as 0, and so stays out of the file. */
static BlSettings
read_column (const Column *column, BlSettings defaults)
{
  BlSettings settings = { bl_field_get_number (column->width), bl_field_get_number (column->height),
                          (int) gtk_drop_down_get_selected (column->depth),
                          bl_field_get_number (column->speed) };

  if (settings.screen_width == defaults.screen_width && settings.screen_height == defaults.screen_height)
    settings.screen_width = settings.screen_height = 0;
  if (settings.speed == defaults.speed)
    settings.speed = 0;
  return settings;
}

static gboolean
change_settings (gpointer window, BlForm *form, gpointer data)
{
  const Fields *fields = data;
  BlDocument *document = bl_window_get_document (window);
  const BlProject *old = bl_document_get_project (document);
  BlMachine first = gtk_drop_down_get_selected (fields->first);
  BlSettings settings[BL_MACHINE_COUNT];

  for (BlMachine machine = 0; machine < BL_MACHINE_COUNT; machine++)
    settings[machine] = read_column (&fields->columns[machine], bl_default_settings (machine));
  if (first == old->machine && memcmp (settings, old->settings, sizeof settings) == 0)
    return TRUE;

  BlProject *project = bl_document_begin (document, _ ("Change Machine Settings"));

  memcpy (project->settings, settings, sizeof settings);
  project->machine = first;
  bl_document_commit (document);
  return TRUE;
}

static GtkDropDown *
add_depth (GtkGrid *grid, const BlHardware *hardware, int depth)
{
  g_auto (GStrv) choices = g_new0 (char *, hardware->max_depth + 2);

  choices[0] = g_strdup (_ ("As the art needs"));
  for (int i = 1; i <= hardware->max_depth; i++)
    choices[i] = g_strdup_printf (ngettext ("%d bit, %d colours", "%d bits, %d colours", i), i, 1 << i);
  return bl_fields_add_choice (grid, _ ("Depth"), (const char *const *) choices,
                               MIN (depth, hardware->max_depth));
}

static GtkWidget *
make_column (Column *column, BlMachine machine, const BlSettings *saved)
{
  const BlMachineInfo *info = bl_machine_info (machine);
  const BlHardware *hardware = bl_machine_hardware (machine);
  GtkGrid *grid = bl_fields_new ();
  BlSettings now = { 0 };

  /* The fields bring what is out of range back into it. */
  bl_settings_resolve (&now, saved, machine, NULL);
  gtk_widget_set_name (GTK_WIDGET (grid), info->id);
  bl_fields_add_heading (grid, info->name);
  column->width = bl_fields_add_number (grid, _ ("Screen width"), hardware->min_screen_width,
                                        hardware->screen_width, now.screen_width);
  gtk_spin_button_set_increments (column->width, hardware->screen_width_step, hardware->screen_width_step);
  gtk_spin_button_set_snap_to_ticks (column->width, TRUE);
  column->height = bl_fields_add_number (grid, _ ("Screen height"), hardware->min_screen_height,
                                         hardware->screen_height, now.screen_height);
  column->depth = add_depth (grid, hardware, now.depth);
  column->speed = bl_fields_add_number (grid, _ ("Pixels a frame"), 1, hardware->max_speed, now.speed);

  GtkLabel *display = bl_fields_add_note (
      grid, machine == BL_MACHINE_AMIGA
                ? _ ("Display: dual playfield, of 7 colours each, in a level with two playfields; otherwise "
                     "a single playfield.")
                : _ ("Display: Mode X in a level with one playfield at 320×200; otherwise composite, in mode "
                     "13h."));

  gtk_label_set_max_width_chars (display, 1);
  return GTK_WIDGET (grid);
}

void
bl_machine_dialog (BlWindow *window)
{
  const BlProject *project = bl_editor_state_get_project (bl_window_get_state (window));
  BlForm *form = bl_form_new (window, _ ("Machine Settings"), _ ("_Apply"));
  GtkGrid *grid = bl_form_get_fields (form);
  GtkBox *columns = bl_fields_add (
      grid, NULL, g_object_new (GTK_TYPE_BOX, "spacing", COLUMN_SPACING, "homogeneous", TRUE, NULL));
  Fields *fields = g_new0 (Fields, 1);
  const char *names[BL_MACHINE_COUNT + 1] = { NULL };

  for (BlMachine machine = 0; machine < BL_MACHINE_COUNT; machine++)
    {
      names[machine] = bl_machine_info (machine)->name;
      gtk_box_append (columns, make_column (&fields->columns[machine], machine, &project->settings[machine]));
    }
  bl_fields_add_heading (grid, _ ("Both"));
  bl_fields_add_note (grid, _ ("Pixels a frame is the speed of a level without a hero."));
  fields->first = bl_fields_add_choice (grid, _ ("The project _opens for"), names, project->machine);
  gtk_widget_set_halign (GTK_WIDGET (fields->first), GTK_ALIGN_START);
  bl_form_on_accept (form, change_settings, fields, g_free);
  gtk_window_present (GTK_WINDOW (form));
}
