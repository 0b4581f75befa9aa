/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/shell/actions/menu-items.h"

#include <pango/pango.h>

static void
free_item (gpointer data)
{
  BlMenuItem *item = data;

  g_clear_object (&item->submenu);
  g_free (item->action);
  g_free (item->label);
  g_free (item);
}

static BlMenuItem *
read_item (GMenuModel *menu, int index)
{
  BlMenuItem *item = g_new0 (BlMenuItem, 1);
  g_autofree char *action = NULL;
  g_autoptr (GVariant) target =
      g_menu_model_get_item_attribute_value (menu, index, G_MENU_ATTRIBUTE_TARGET, NULL);

  g_menu_model_get_item_attribute (menu, index, G_MENU_ATTRIBUTE_LABEL, "s", &item->label);
  if (g_menu_model_get_item_attribute (menu, index, G_MENU_ATTRIBUTE_ACTION, "s", &action))
    item->action = g_action_print_detailed_name (action, target);
  item->submenu = g_menu_model_get_item_link (menu, index, G_MENU_LINK_SUBMENU);
  return item;
}

GPtrArray *
bl_menu_list_items (GMenuModel *menu, gboolean is_deep)
{
  GPtrArray *items = g_ptr_array_new_with_free_func (free_item);

  for (int i = 0; i < g_menu_model_get_n_items (menu); i++)
    {
      g_autoptr (GMenuModel) inner = g_menu_model_get_item_link (menu, i, G_MENU_LINK_SECTION);

      if (inner == NULL)
        {
          g_ptr_array_add (items, read_item (menu, i));
          inner = is_deep ? g_menu_model_get_item_link (menu, i, G_MENU_LINK_SUBMENU) : NULL;
        }
      if (inner != NULL)
        g_ptr_array_extend_and_steal (items, bl_menu_list_items (inner, is_deep));
    }
  return items;
}

char *
bl_menu_label_dup_plain (const char *label)
{
  char *text = NULL;
  g_autofree char *markup = g_markup_escape_text (label, -1);

  pango_parse_markup (markup, -1, '_', NULL, &text, NULL, NULL);
  return text;
}
