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

/* Returns NULL if the action has no key. */
static char *
describe_keys (const GArray *keys, const char *action)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (const BlShortcut *row = (BlShortcut *) keys->data; row < (BlShortcut *) keys->data + keys->len; row++)
    if (g_strcmp0 (row->action, action) == 0)
      {
        guint key;
        GdkModifierType modifiers;

        gtk_accelerator_parse (row->key, &key, &modifiers);

        g_autofree char *label = gtk_accelerator_get_label (key, modifiers);

        /* The keypad's keys would only say the same again, at length. */
        if (key < GDK_KEY_KP_Space || key > GDK_KEY_KP_Equal)
          g_string_append_printf (text, "%s%s", text->len > 0 ? _ (" or ") : "", label);
      }
  return text->len == 0 ? NULL : g_strdup (text->str);
}

static char *
without_mnemonic (const char *label)
{
  char *text = NULL;
  g_autofree char *markup = g_markup_escape_text (label, -1);

  pango_parse_markup (markup, -1, '_', NULL, &text, NULL, NULL);
  return text;
}

/* Returns how many rows it added. */
static int
add_menu (GtkGrid *column, const GArray *keys, GMenuModel *menu, const char *title)
{
  g_autoptr (GPtrArray) items = bl_menu_list_items (menu, TRUE);
  g_autofree char *heading = without_mnemonic (title);
  int rows = 0;

  for (guint i = 0; i < items->len; i++)
    {
      const BlMenuItem *item = items->pdata[i];
      g_autofree char *text = describe_keys (keys, item->action);
      g_autofree char *label = without_mnemonic (item->label);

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
  const GArray *keys = bl_window_get_shortcuts (window);
  g_autoptr (BlMenuBar) bar = g_object_ref_sink (g_object_new (BL_TYPE_MENU_BAR, NULL));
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
      rows += add_menu (column, keys, menu->submenu, menu->label);
    }
  bl_fields_add (bl_form_get_fields (form), NULL,
                 g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", columns, "vexpand", TRUE,
                               "hscrollbar-policy", GTK_POLICY_NEVER, "vscrollbar-policy", GTK_POLICY_ALWAYS,
                               "propagate-natural-height", TRUE, "max-content-height", LARGEST_HEIGHT,
                               "overlay-scrolling", FALSE, NULL));
  gtk_window_present (GTK_WINDOW (form));
}
