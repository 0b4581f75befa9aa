/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The palette, and a slider for each gun of the current entry, in the steps that the machine has. */
#include "ui/palette/current-entries.h"
#include "ui/palette/swatches.h"
#include "ui/shell/panel.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define GUNS 3
#define GUN_BITS 8
#define GUN_MAX 255
#define HEX_DIGIT_BITS 4

#define BL_TYPE_PALETTE_PANEL (bl_palette_panel_get_type ())
G_DECLARE_FINAL_TYPE (BlPalettePanel, bl_palette_panel, BL, PALETTE_PANEL, GtkBox)

struct _BlPalettePanel
{
  GtkBox parent;
  BlEditorState *state;
  BlPalette shown;
  BlProject *after_sliding; /* the project as the sliders last left it, while their step can be continued */
  gboolean is_updating;
  BlSwatches *swatches;
  GtkRange *guns[GUNS];
  GtkLabel *levels[GUNS];

  GtkScrolledWindow *scroller;
  GtkGrid *sliders;
  GtkLabel *summary;
  GtkMenuButton *more;
};

G_DEFINE_FINAL_TYPE (BlPalettePanel, bl_palette_panel, GTK_TYPE_BOX)

static int
get_shift (int gun)
{
  return (GUNS - 1 - gun) * GUN_BITS;
}

static char *
describe_entries (BlEntries entries, const int *levels, const BlHardware *hardware)
{
  if (entries.first != entries.last)
    return g_strdup_printf (_ ("%d to %d"), entries.first, entries.last);
  if (hardware->bits_per_gun == HEX_DIGIT_BITS)
    return g_strdup_printf (_ ("%d: $%X%X%X"), entries.entry, levels[0], levels[1], levels[2]);
  return g_strdup_printf (_ ("Entry %d"), entries.entry);
}

static void
show_entry (BlPalettePanel *panel)
{
  const BlPalette *palette = &panel->shown;
  const BlHardware *hardware = bl_editor_state_get_hardware (panel->state);
  BlEntries entries = bl_current_entries (panel->state);
  int levels[GUNS];

  panel->is_updating = TRUE;
  for (int gun = 0; gun < GUNS; gun++)
    {
      levels[gun] = bl_hardware_round_gun (
          hardware, (int) (palette->colours[entries.entry] >> get_shift (gun) & GUN_MAX));

      g_autofree char *text = g_strdup_printf ("%d", levels[gun]);

      gtk_range_set_range (panel->guns[gun], 0, bl_hardware_round_gun (hardware, GUN_MAX));
      gtk_range_set_value (panel->guns[gun], levels[gun]);
      gtk_label_set_text (panel->levels[gun], text);
    }
  panel->is_updating = FALSE;

  g_autofree char *summary = describe_entries (entries, levels, hardware);

  gtk_label_set_text (panel->summary, palette->count > 0 ? summary : _ ("No colours"));
  gtk_widget_set_sensitive (GTK_WIDGET (panel->sliders),
                            palette->count > 0 && !(palette->flags[entries.entry] & BL_ENTRY_LOCKED));
  bl_swatches_select (panel->swatches, entries.entry, entries.other_end);
}

static void
state_changed (BlPalettePanel *panel, BlChange what)
{
  if (panel->state == NULL)
    return;

  const BlPalette *palette = &bl_editor_state_get_project (panel->state)->palette;
  gboolean is_another =
      what & BL_CHANGED_MACHINE
      || (what & BL_CHANGED_PROJECT && memcmp (palette, &panel->shown, sizeof *palette) != 0);

  if (what & BL_CHANGED_OPTIONS)
    bl_shared_set (&panel->after_sliding, NULL);
  if (is_another)
    {
      panel->shown = *palette;
      bl_swatches_show (panel->swatches, palette, NULL, bl_editor_state_get_hardware (panel->state));
    }
  if (is_another || what & BL_CHANGED_OPTIONS)
    show_entry (panel);
}

static void
gun_slid (BlPalettePanel *panel, GtkRange *slider)
{
  if (panel->is_updating)
    return;

  BlDocument *document = bl_editor_state_get_document (panel->state);
  int entry = bl_current_entries (panel->state).entry;
  int shift = get_shift (slider == panel->guns[2] ? 2 : slider == panel->guns[1]);
  BlColour gun = bl_hardware_show_gun (bl_editor_state_get_hardware (panel->state),
                                       (int) lround (gtk_range_get_value (slider)));
  BlProject *project = bl_document_get_project (document) == panel->after_sliding
                           ? bl_document_amend (document)
                           : bl_document_begin (document, _ ("Change Colour"));

  project->palette.colours[entry] =
      (project->palette.colours[entry] & ~((BlColour) GUN_MAX << shift)) | gun << shift;
  bl_document_commit (document);
  bl_shared_set (&panel->after_sliding, bl_document_get_project (document));
}

static void
entries_chosen (BlPalettePanel *panel, int entry, int other_end)
{
  int row = entry / BL_SWATCH_COLUMNS;

  bl_choose_entries (panel->state, entry, other_end);
  gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (panel->scroller), row * BL_SWATCH_HEIGHT,
                             (row + 1) * BL_SWATCH_HEIGHT);
}

static void
entry_activated (GtkWidget *swatches)
{
  gtk_widget_activate_action (swatches, "win.choose-colour", NULL);
}

static void
bl_palette_panel_dispose (GObject *object)
{
  BlPalettePanel *panel = BL_PALETTE_PANEL (object);

  panel->is_updating = TRUE;
  g_clear_object (&panel->state);
  bl_shared_set (&panel->after_sliding, NULL);
  G_OBJECT_CLASS (bl_palette_panel_parent_class)->dispose (object);
}

static void
bl_palette_panel_class_init (BlPalettePanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = bl_palette_panel_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, BL_TEMPLATE ("palette-panel"));
  gtk_widget_class_bind_template_child (widget_class, BlPalettePanel, scroller);
  gtk_widget_class_bind_template_child (widget_class, BlPalettePanel, sliders);
  gtk_widget_class_bind_template_child (widget_class, BlPalettePanel, summary);
  gtk_widget_class_bind_template_child (widget_class, BlPalettePanel, more);
}

static void
add_slider (BlPalettePanel *panel, int gun, const char *name)
{
  GtkWidget *slider = gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, 0, 1, 1);

  panel->guns[gun] = GTK_RANGE (slider);
  panel->levels[gun] = g_object_new (GTK_TYPE_LABEL, "width-chars", 3, "xalign", 1.0, NULL);
  gtk_range_set_round_digits (panel->guns[gun], 0);
  gtk_range_set_increments (panel->guns[gun], 1, 1);
  gtk_widget_set_hexpand (slider, TRUE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (slider), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  g_signal_connect_swapped (slider, "value-changed", G_CALLBACK (gun_slid), panel);
  gtk_grid_attach (panel->sliders, g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0, NULL), 0, gun,
                   1, 1);
  gtk_grid_attach (panel->sliders, slider, 1, gun, 1, 1);
  gtk_grid_attach (panel->sliders, GTK_WIDGET (panel->levels[gun]), 2, gun, 1, 1);
}

static void
bl_palette_panel_init (BlPalettePanel *panel)
{
  gtk_widget_init_template (GTK_WIDGET (panel));
  panel->swatches = bl_swatches_new (TRUE);
  gtk_scrolled_window_set_child (panel->scroller, GTK_WIDGET (panel->swatches));
  g_signal_connect_swapped (panel->swatches, "chosen", G_CALLBACK (entries_chosen), panel);
  g_signal_connect (panel->swatches, "activated", G_CALLBACK (entry_activated), NULL);
  add_slider (panel, 0, _ ("Red"));
  add_slider (panel, 1, _ ("Green"));
  add_slider (panel, 2, _ ("Blue"));
  bl_widget_describe (panel->more, _ ("Palette Menu"));
}

static GtkWidget *
create (BlWindow *window)
{
  BlPalettePanel *panel = g_object_new (BL_TYPE_PALETTE_PANEL, NULL);

  panel->state = g_object_ref (bl_window_get_state (window));
  g_signal_connect_swapped (panel->swatches, "moved", G_CALLBACK (bl_window_move_entry), window);
  bl_editor_state_observe (panel->state, G_CALLBACK (state_changed), panel);
  return GTK_WIDGET (panel);
}

const BlPanel bl_palette_panel = { N_ ("Palette"), BL_DOCK_BOTTOM_LEFT, create };
