/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/pixels/pixel-dialog.h"

#include "ui/pixels/pixel-options.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/form.h"

#include <glib/gi18n.h>

#define VIEW_SIDE 484
#define GAP 12

static void
zoom_in (BlLevelView *view)
{
  bl_level_view_step_zoom (view, 1);
}

static void
zoom_out (BlLevelView *view)
{
  bl_level_view_step_zoom (view, -1);
}

static GtkBox *
make_tool_row (BlEditorState *state, BlPixelView *view)
{
  GtkBox *row = bl_row_new ();

  bl_options_add_pixel_modes (row, state, TRUE);
  gtk_box_append (row, g_object_new (GTK_TYPE_BOX, "hexpand", TRUE, NULL));
  bl_button_add_keys (bl_row_add_icon (row, "zoom-out-symbolic", _ ("Zoom Out"), G_CALLBACK (zoom_out), view),
                      "<Control>minus");
  bl_button_add_keys (bl_row_add_icon (row, "zoom-in-symbolic", _ ("Zoom In"), G_CALLBACK (zoom_in), view),
                      "<Control>plus|<Control>equal");
  bl_row_add_history (row, G_CALLBACK (bl_pixel_view_undo), G_CALLBACK (bl_pixel_view_redo), view);
  return row;
}

void
bl_pixel_dialog_open (gpointer parent, const char *title, BlEditorState *state, BlPixelView *view)
{
  BlForm *form = bl_form_new (parent, title, NULL);
  GtkGrid *fields = bl_form_get_fields (form);
  GtkBox *middle = g_object_new (GTK_TYPE_BOX, "spacing", GAP, "vexpand", TRUE, NULL);
  BlRect copies = bl_level_bounds (bl_level_view_get_level (BL_LEVEL_VIEW (view)));

  bl_fields_add (fields, NULL, make_tool_row (state, view));
  gtk_box_append (middle, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, "has-frame", TRUE, "hexpand",
                                        TRUE, "width-request", VIEW_SIDE, "height-request", VIEW_SIDE, NULL));
  gtk_box_append (middle, bl_ink_palette_new (state));
  bl_fields_add (fields, NULL, middle);
  bl_fields_add_note (fields,
                      _ ("Paint on any copy. The right button erases, and Ctrl+click picks a colour."));
  bl_level_view_set_zoom (BL_LEVEL_VIEW (view), MAX (VIEW_SIDE / MAX (copies.width, copies.height), 1));
  gtk_window_set_resizable (GTK_WINDOW (form), TRUE);
  gtk_window_present (GTK_WINDOW (form));
}
