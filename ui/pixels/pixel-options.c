/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/pixels/pixel-options.h"

#include "ui/palette/current-entries.h"
#include "ui/palette/swatches.h"
#include "ui/tools/tool-options.h"
#include "ui/widgets/colours.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define NUMBER_MODE "pixel-mode"
#define NUMBER_MODE_BEFORE_PICKER "pixel-mode-before-picker"
#define NUMBER_CLEAR_ENTRY "transparent-ink" /* the entry that was current when it was chosen, plus one */
#define STATE_KEY "bl-state"
#define MODE_KEY "bl-mode"
#define LARGEST_PENCIL 16
#define PALETTE_WIDTH 240
#define INK_WIDTH 28
#define SPACING 6

static const struct
{
  const char *label;
  const char *icon;
  const char *key;
} modes[] = {
  [BL_PIXEL_PENCIL] = { N_ ("Pencil"), "blitloom-pencil-symbolic", BL_KEY_PENCIL },
  [BL_PIXEL_LINE] = { N_ ("Line of Pixels"), "blitloom-line-symbolic", BL_KEY_PIXEL_LINE },
  [BL_PIXEL_FILL] = { N_ ("Fill Pixels"), "blitloom-fill-symbolic", BL_KEY_PIXEL_FILL },
  [BL_PIXEL_PICKER] = { N_ ("Pick a Colour"), "blitloom-picker-symbolic", BL_KEY_PICKER },
};

BlPixelMode
bl_current_pixel_mode (BlEditorState *state)
{
  return bl_editor_state_get_number (state, NUMBER_MODE);
}

void
bl_choose_pixel_mode (BlEditorState *state, BlPixelMode mode)
{
  if (mode != BL_PIXEL_PICKER)
    bl_editor_state_set_number (state, NUMBER_MODE_BEFORE_PICKER, mode);
  bl_editor_state_set_number (state, NUMBER_MODE, mode);
}

void
bl_leave_picker (BlEditorState *state)
{
  bl_choose_pixel_mode (state, bl_editor_state_get_number (state, NUMBER_MODE_BEFORE_PICKER));
}

BlPixel
bl_current_ink (BlEditorState *state)
{
  int entry = bl_current_entries (state).entry;

  return bl_editor_state_get_number (state, NUMBER_CLEAR_ENTRY) == entry + 1 ? BL_PIXEL_TRANSPARENT : entry;
}

void
bl_choose_ink (BlEditorState *state, BlPixel ink)
{
  bl_editor_state_set_number (state, NUMBER_CLEAR_ENTRY,
                              ink == BL_PIXEL_TRANSPARENT ? bl_current_entries (state).entry + 1 : 0);
  if (ink != BL_PIXEL_TRANSPARENT)
    bl_choose_entries (state, ink, ink);
}

static BlEditorState *
state_of (gpointer widget)
{
  return g_object_get_data (widget, STATE_KEY);
}

static gpointer
follow (gpointer widget, BlEditorState *state, GCallback changed)
{
  g_object_set_data_full (widget, STATE_KEY, g_object_ref (state), g_object_unref);
  bl_editor_state_observe (state, changed, widget);
  return widget;
}

static BlPixelMode
mode_of (gpointer button)
{
  return GPOINTER_TO_INT (g_object_get_data (button, MODE_KEY));
}

static void
show_mode (GtkToggleButton *button, BlChange what)
{
  gtk_toggle_button_set_active (button, mode_of (button) == bl_current_pixel_mode (state_of (button)));
}

static void
mode_clicked (GtkToggleButton *button)
{
  bl_choose_pixel_mode (state_of (button), mode_of (button));
  gtk_toggle_button_set_active (button, TRUE);
}

static GtkWidget *
make_mode_button (BlEditorState *state, BlPixelMode mode)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", modes[mode].icon, "focus-on-click", FALSE, NULL);
  g_autofree char *tooltip = bl_label_with_key (_ (modes[mode].label), modes[mode].key);

  bl_widget_describe (button, tooltip);
  g_object_set_data (G_OBJECT (button), MODE_KEY, GINT_TO_POINTER (mode));
  g_signal_connect (button, "clicked", G_CALLBACK (mode_clicked), NULL);
  return follow (button, state, G_CALLBACK (show_mode));
}

void
bl_options_add_pixel_modes (GtkBox *options, BlEditorState *state, gboolean needs_keys)
{
  GtkWidget *buttons = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  gtk_widget_add_css_class (buttons, "linked");
  for (BlPixelMode mode = 0; mode < G_N_ELEMENTS (modes); mode++)
    {
      GtkWidget *button = make_mode_button (state, mode);

      if (needs_keys)
        bl_button_add_keys (button, modes[mode].key);
      gtk_box_append (GTK_BOX (buttons), button);
    }
  gtk_box_append (options, buttons);
  bl_editor_state_set_number (state, BL_NUMBER_PENCIL_SIZE,
                              MAX (bl_editor_state_get_number (state, BL_NUMBER_PENCIL_SIZE), 1));
  bl_options_add_number (options, state, BL_NUMBER_PENCIL_SIZE, _ ("Size"),
                         _ ("The pencil’s side, in pixels"), 1, LARGEST_PENCIL);
}

static void
show_swatches (BlSwatches *swatches, BlChange what)
{
  BlEditorState *state = state_of (swatches);
  int entry = bl_current_entries (state).entry;

  if (what == BL_CHANGED_POINTER)
    return;
  bl_swatches_show (swatches, &bl_editor_state_get_project (state)->palette, NULL,
                    bl_editor_state_get_hardware (state));
  bl_swatches_select (swatches, entry, entry);
}

static void
close_popover (gpointer widget)
{
  GtkWidget *popover = gtk_widget_get_ancestor (widget, GTK_TYPE_POPOVER);

  if (popover != NULL)
    gtk_popover_popdown (GTK_POPOVER (popover));
}

static void
entry_chosen (BlSwatches *swatches, int entry)
{
  bl_choose_ink (state_of (swatches), entry);
}

static void
show_transparency (GtkToggleButton *button, BlChange what)
{
  BlEditorState *state = state_of (button);
  gboolean is_clear = bl_current_ink (state) == BL_PIXEL_TRANSPARENT;

  gtk_toggle_button_set_active (button, is_clear);

  /* Coming back to the same entry must not bring transparency back. */
  if (!is_clear && bl_editor_state_get_number (state, NUMBER_CLEAR_ENTRY) != 0)
    bl_editor_state_set_number (state, NUMBER_CLEAR_ENTRY, 0);
}

static void
transparency_clicked (GtkToggleButton *button)
{
  BlEditorState *state = state_of (button);

  bl_choose_ink (state, bl_current_ink (state) == BL_PIXEL_TRANSPARENT ? bl_current_entries (state).entry
                                                                       : BL_PIXEL_TRANSPARENT);
  close_popover (button);
}

GtkWidget *
bl_ink_palette_new (BlEditorState *state)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", SPACING,
                              "width-request", PALETTE_WIDTH, "hexpand", FALSE, NULL);
  GtkWidget *swatches = follow (bl_swatches_new (TRUE), state, G_CALLBACK (show_swatches));
  GtkWidget *clear =
      follow (gtk_toggle_button_new_with_label (_ ("Transparent")), state, G_CALLBACK (show_transparency));

  g_signal_connect (swatches, "chosen", G_CALLBACK (entry_chosen), NULL);
  g_signal_connect (swatches, "activated", G_CALLBACK (close_popover), NULL);
  g_signal_connect (clear, "clicked", G_CALLBACK (transparency_clicked), NULL);
  gtk_box_append (box, swatches);
  gtk_box_append (box, clear);
  return GTK_WIDGET (box);
}

static void
draw_ink (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  BlPixel ink = bl_current_ink (state_of (area));
  const BlPalette *palette = &bl_editor_state_get_project (state_of (area))->palette;

  cairo_rectangle (cr, 0.5, 0.5, width - 1, height - 1);
  bl_cairo_set_colour (cr, palette->colours[ink & BL_PIXEL_INDEX], 1);
  if (ink != BL_PIXEL_TRANSPARENT)
    cairo_fill_preserve (cr);
  else
    cairo_line_to (cr, width, height);
  cairo_set_source_rgb (cr, 0.5, 0.5, 0.5);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

static void
show_ink (GtkWidget *area, BlChange what)
{
  if (what != BL_CHANGED_POINTER)
    gtk_widget_queue_draw (area);
}

GtkWidget *
bl_ink_button_new (BlEditorState *state)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", INK_WIDTH, NULL);
  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "child", bl_ink_palette_new (state), NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "child", area, "popover", popover,
                                    "always-show-arrow", TRUE, "focus-on-click", FALSE, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_ink, NULL, NULL);
  follow (area, state, G_CALLBACK (show_ink));
  bl_widget_describe (button, _ ("The colour to paint with"));
  return button;
}
