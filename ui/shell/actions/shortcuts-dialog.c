/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/shell/actions/shortcuts-dialog.h"

#include "ui/shell/actions/menu-bar.h"
#include "ui/shell/actions/menu-items.h"
#include "ui/shell/actions/shortcuts.h"
#include "ui/widgets/form.h"

#include <glib/gi18n.h>

#define COLUMN_ROWS 24
#define COLUMN_SPACING 30
#define ROW_SPACING 2
#define LARGEST_HEIGHT 600

/* Returns how many rows it added. */
static int
add_menu (GtkGrid *column, BlWindow *window, GMenuModel *menu, const char *title)
{
  g_autoptr (GPtrArray) items = bl_menu_list_items (menu, TRUE);
  g_autofree char *heading = bl_menu_label_dup_plain (title);
  int rows = 0;

  for (guint i = 0; i < items->len; i++)
    {
      const BlMenuItem *item = items->pdata[i];
      g_autofree char *text = bl_window_describe_keys (window, item->action);
      g_autofree char *label = bl_menu_label_dup_plain (item->label);

      if (text == NULL)
        continue;
      if (rows++ == 0)
        bl_fields_add_heading (column, heading);

      GtkWidget *key = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 1.0, NULL);

      gtk_widget_add_css_class (key, "dim-label");
      bl_fields_add (column, label, key);
    }
  return rows;
}

void
bl_shortcuts_dialog (BlWindow *window)
{
  BlForm *form = bl_form_new (window, _ ("Keyboard Shortcuts"), NULL);
  BlMenuBar *bar = bl_menu_bar_find (GTK_WINDOW (window));
  g_autoptr (GPtrArray) menus = bl_menu_list_items (bl_menu_bar_get_model (bar), FALSE);
  GtkWidget *columns = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, COLUMN_SPACING);
  GtkGrid *column = NULL;
  int rows = 0;

  gtk_widget_set_margin_end (columns, COLUMN_SPACING / 2);
  for (guint i = 0; i < menus->len; i++)
    {
      const BlMenuItem *menu = menus->pdata[i];

      if (column == NULL || rows >= COLUMN_ROWS)
        {
          column = bl_fields_new ();
          rows = 0;
          gtk_grid_set_row_spacing (column, ROW_SPACING);
          gtk_box_append (GTK_BOX (columns), GTK_WIDGET (column));
        }
      rows += add_menu (column, window, menu->submenu, menu->label);
    }
  bl_fields_add (bl_form_get_fields (form), NULL,
                 g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", columns, "vexpand", TRUE,
                               "hscrollbar-policy", GTK_POLICY_NEVER, "vscrollbar-policy", GTK_POLICY_ALWAYS,
                               "propagate-natural-height", TRUE, "max-content-height", LARGEST_HEIGHT,
                               "overlay-scrolling", FALSE, NULL));
  gtk_window_present (GTK_WINDOW (form));
}
