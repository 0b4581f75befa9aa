/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/terrains/marking-dialog.h"

#include "ui/terrains/marking-view.h"
#include "ui/terrains/terrain-list.h"
#include "ui/widgets/form.h"

#include <glib/gi18n.h>

#define SHEET_WIDTH 660
#define SHEET_HEIGHT 420
#define MARKED_TILE_SIDE 64
#define SPACING 12

static gboolean
forward_action (GtkWidget *form, GVariant *unused, gpointer name)
{
  gtk_widget_activate_action (GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (form))), name, NULL);
  return TRUE;
}

static void
forward_key (BlForm *form, const char *keys, const char *action)
{
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (shortcuts),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys),
                        gtk_callback_action_new (forward_action, (gpointer) action, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (form), shortcuts);
}

void
bl_marking_dialog (BlWindow *window)
{
  BlEditorState *state = bl_window_get_state (window);
  BlForm *form = bl_form_new (window, _ ("Mark Tiles"), NULL);
  BlLevelView *view = bl_marking_view_new (state);
  GtkBox *row = g_object_new (GTK_TYPE_BOX, "spacing", SPACING, "vexpand", TRUE, NULL);
  GtkWidget *list = bl_terrain_list_new (state, NULL);

  g_object_set (list, "has-frame", TRUE, "hexpand", FALSE, NULL);
  gtk_box_append (row, list);
  gtk_box_append (row, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, "hexpand", TRUE, "has-frame",
                                     TRUE, "overlay-scrolling", FALSE, "min-content-width", SHEET_WIDTH,
                                     "min-content-height", SHEET_HEIGHT, NULL));
  bl_level_view_set_zoom (view, MAX (MARKED_TILE_SIDE / bl_level_view_get_level (view)->cell_width, 1));
  bl_level_view_scroll_home (view);
  bl_fields_add (bl_form_get_fields (form), NULL, row);
  bl_fields_add_note (
      bl_form_get_fields (form),
      _ ("Choose a terrain, and drag over the places where the tiles show it. Ctrl marks whole tiles, "
         "the right button clears, and Ctrl+wheel zooms."));
  forward_key (form, "<Control>z", "win.undo");
  forward_key (form, "<Control><Shift>z|<Control>y", "win.redo");
  gtk_window_set_resizable (GTK_WINDOW (form), TRUE);
  gtk_window_present (GTK_WINDOW (form));
}
