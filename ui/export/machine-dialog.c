/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/export/machine-dialog.h"

#include "core/edit/hardware-edits.h"
#include "core/engine/base/half-brite.h"
#include "core/model/project/hardware-names.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/form.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define COLUMN_SPACING 30

typedef struct
{
  BlMachine machine;
  GtkDropDown *chipset; /* these two are the Amiga's only */
  GtkDropDown *video;
  GtkSpinButton *width;
  GtkSpinButton *height;
  GtkDropDown *depth;
  GtkSpinButton *speed;
  GtkLabel *display;
} Column;

typedef struct
{
  Column columns[BL_MACHINE_COUNT];
  GtkDropDown *first;
} Fields;

static const BlHardware *
read_hardware (const Column *column)
{
  if (column->chipset == NULL)
    return bl_machine_hardware (column->machine);
  return bl_amiga_hardware (gtk_drop_down_get_selected (column->chipset) + 1,
                            gtk_drop_down_get_selected (column->video) + 1);
}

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
  if (column->chipset != NULL)
    bl_settings_set_hardware (&settings, read_hardware (column)->chipset, read_hardware (column)->video);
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

static void
show_depths (Column *column, int depth)
{
  const BlHardware *hardware = read_hardware (column);
  g_autoptr (GPtrArray) choices = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (choices, g_strdup (_ ("As the art needs")));
  for (int i = 1; i <= bl_hardware_most_depth (hardware); i++)
    g_ptr_array_add (choices, bl_is_half_brite (hardware->chipset, i)
                                  ? g_strdup (_ ("6 bits, Half-Brite"))
                                  : g_strdup_printf (
                                      ngettext ("%d bit, %d colours", "%d bits, %d colours", i), i, 1 << i));
  bl_drop_down_set_names (column->depth, choices, depth < (int) choices->len ? depth : 0);
}

static void
show_display (Column *column)
{
  const BlHardware *hardware = read_hardware (column);
  g_autoptr (GString) text = g_string_new (NULL);

  if (column->machine == BL_MACHINE_DOS)
    g_string_append (
        text, _ ("Display: Mode X in a level with one playfield at 320×200; otherwise composite, in mode "
                 "13h."));
  else
    g_string_printf (text, _ ("Up to %d colours, or %d in each of two playfields."), 1 << hardware->max_depth,
                     (1 << hardware->dual_depth) - 1);
  if (hardware->video == BL_VIDEO_NTSC && gtk_spin_button_get_value (column->height) > BL_NTSC_HEIGHT)
    g_string_append_printf (g_string_append_c (text, ' '), _ ("NTSC shows no more than %d lines."),
                            BL_NTSC_HEIGHT);
  gtk_label_set_text (column->display, text->str);
}

/* Whoever chooses NTSC wants a screen that it can show. */
static void
hardware_changed (gpointer control, gpointer data)
{
  Column *column = data;

  if (control == column->video && read_hardware (column)->video == BL_VIDEO_NTSC
      && bl_field_get_number (column->height) > BL_NTSC_HEIGHT)
    gtk_spin_button_set_value (column->height, BL_NTSC_HEIGHT);
  show_depths (column, (int) gtk_drop_down_get_selected (column->depth));
  show_display (column);
}

static void
add_hardware (Column *column, GtkGrid *grid, const BlHardware *hardware)
{
  column->chipset =
      bl_control_watch (bl_fields_add_choice (grid, _ ("Chipset"), bl_chipset_names, hardware->chipset - 1),
                        hardware_changed, column);
  column->video =
      bl_control_watch (bl_fields_add_choice (grid, _ ("Video"), bl_video_names, hardware->video - 1),
                        hardware_changed, column);
  bl_control_watch (column->height, hardware_changed, column);
}

static GtkWidget *
make_column (Column *column, BlMachine machine, const BlSettings *saved)
{
  const BlMachineInfo *info = bl_machine_info (machine);
  const BlHardware *hardware = bl_settings_hardware (saved, machine);
  GtkGrid *grid = bl_fields_new ();
  BlSettings now = { 0 };

  /* The fields bring what is out of range back into it. */
  bl_settings_resolve (&now, saved, machine, NULL);
  column->machine = machine;
  gtk_widget_set_name (GTK_WIDGET (grid), info->id);
  bl_fields_add_heading (grid, info->name);
  column->width = bl_fields_add_number (grid, _ ("Screen width"), hardware->min_screen_width,
                                        hardware->screen_width, now.screen_width);
  gtk_spin_button_set_increments (column->width, hardware->screen_width_step, hardware->screen_width_step);
  gtk_spin_button_set_snap_to_ticks (column->width, TRUE);
  column->height = bl_fields_add_number (grid, _ ("Screen height"), hardware->min_screen_height,
                                         hardware->screen_height, now.screen_height);
  column->depth = bl_fields_add_choice (grid, _ ("Depth"), (const char *const[]){ NULL }, 0);
  column->speed = bl_fields_add_number (grid, _ ("Pixels a frame"), 1, hardware->max_speed, now.speed);
  if (machine == BL_MACHINE_AMIGA)
    add_hardware (column, grid, hardware);
  column->display = bl_fields_add_note (grid, "");
  gtk_label_set_max_width_chars (column->display, 1);
  show_depths (column, now.depth);
  show_display (column);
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
