/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/widgets.h"

#include "core/bake/colours/merge-messages.h"

#include <glib/gi18n.h>

#define WARNINGS_LISTED 100
#define WARNINGS_WIDTH 420
#define WARNINGS_HEIGHT 320
#define ICON_SPACING 6

void
bl_widget_describe (gpointer widget, const char *text)
{
  if (g_strcmp0 (gtk_widget_get_tooltip_text (widget), text) == 0)
    return;
  gtk_widget_set_tooltip_text (widget, text);
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
}

void
bl_widget_name_buttons (gpointer root)
{
  const char *tooltip = gtk_widget_get_tooltip_text (root);

  if (GTK_IS_BUTTON (root) && gtk_button_get_label (root) == NULL && tooltip != NULL)
    gtk_accessible_update_property (root, GTK_ACCESSIBLE_PROPERTY_LABEL, tooltip, -1);
  for (GtkWidget *child = gtk_widget_get_first_child (root); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    bl_widget_name_buttons (child);
}

void
bl_widget_set_css_class (gpointer widget, const char *name, gboolean is_set)
{
  if (is_set)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

void
bl_widget_present_page (gpointer page)
{
  gtk_stack_set_visible_child (GTK_STACK (gtk_widget_get_parent (page)), page);
}

void
bl_widget_finish_typing (gpointer window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  if (GTK_IS_TEXT (focus))
    g_signal_emit_by_name (focus, "activate");
  else if (GTK_IS_TEXT_VIEW (focus) && GTK_IS_POPOVER (gtk_widget_get_native (focus)))
    gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_native (focus)));
}

void
bl_label_show (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text == NULL ? "" : text);
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

void
bl_drop_down_prepare (GtkDropDown *drop_down, const char *name)
{
  g_autoptr (GtkListItemFactory) factory =
      gtk_builder_list_item_factory_new_from_resource (NULL, BL_TEMPLATE ("name-item"));

  gtk_drop_down_set_factory (drop_down, factory);
  bl_widget_describe (drop_down, name);
}

static gboolean
has_names (GtkStringList *list, const GPtrArray *names)
{
  if (g_list_model_get_n_items (G_LIST_MODEL (list)) != names->len)
    return FALSE;
  for (guint i = 0; i < names->len; i++)
    if (!g_str_equal (gtk_string_list_get_string (list, i), names->pdata[i]))
      return FALSE;
  return TRUE;
}

void
bl_drop_down_set_names (GtkDropDown *drop_down, const GPtrArray *names, guint selected)
{
  GListModel *model = gtk_drop_down_get_model (drop_down);

  if (model == NULL || !has_names (GTK_STRING_LIST (model), names))
    {
      g_autoptr (GtkStringList) list = gtk_string_list_new (NULL);

      for (guint i = 0; i < names->len; i++)
        gtk_string_list_append (list, names->pdata[i]);
      gtk_drop_down_set_model (drop_down, G_LIST_MODEL (list));
    }
  gtk_drop_down_set_selected (drop_down, selected);
}

static void
close_popover (GtkWidget *button)
{
  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_native (button)));
}

/* Puts a button that leads to the Colours panel under the list. */
static GtkWidget *
offer_merged_colours (GtkWidget *list)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, ICON_SPACING);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Show the Merged Colours"), "action-name",
                                    "win.merged-colours", NULL);

  g_signal_connect_after (button, "clicked", G_CALLBACK (close_popover), NULL);
  gtk_box_append (GTK_BOX (box), list);
  gtk_box_append (GTK_BOX (box), button);
  return box;
}

static GtkWidget *
make_warnings_popover (const char *const *warnings, guint count)
{
  g_autoptr (GString) text = g_string_new (warnings[0]);

  for (guint i = 1; i < MIN (count, WARNINGS_LISTED); i++)
    g_string_append_printf (text, "\n\n%s", warnings[i]);
  if (count > WARNINGS_LISTED)
    g_string_append (text, "\n\n…");

  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text->str, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                    "xalign", 0.0, "width-request", WARNINGS_WIDTH, "max-width-chars", 1, NULL);
  GtkWidget *scroller =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", label, "hscrollbar-policy", GTK_POLICY_NEVER,
                    "propagate-natural-height", TRUE, "max-content-height", WARNINGS_HEIGHT, NULL);

  if (bl_has_merge_warning (warnings))
    scroller = offer_merged_colours (scroller);
  gtk_widget_add_css_class (label, "warning-list");
  return g_object_new (GTK_TYPE_POPOVER, "child", scroller, NULL);
}

static char *
count_warnings (const char *const *warnings)
{
  guint count = g_strv_length ((GStrv) warnings);

  return g_strdup_printf (ngettext ("%u warning", "%u warnings", count), count);
}

gboolean
bl_warnings_button_set_list (GtkMenuButton *button, const char *const *warnings)
{
  gboolean has_any = warnings != NULL && warnings[0] != NULL;
  g_autofree char *text = has_any ? count_warnings (warnings) : NULL;

  gtk_widget_set_visible (GTK_WIDGET (button), has_any);
  if (!has_any)
    return FALSE;
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
  gtk_menu_button_set_popover (button, make_warnings_popover (warnings, g_strv_length ((GStrv) warnings)));
  return TRUE;
}

void
bl_warnings_button_set (GtkMenuButton *button, const char *const *warnings)
{
  if (!bl_warnings_button_set_list (button, warnings))
    return;

  g_autofree char *text = count_warnings (warnings);
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, ICON_SPACING);
  GtkWidget *icon = gtk_image_new_from_icon_name ("dialog-warning-symbolic");

  gtk_widget_add_css_class (icon, "warning");
  gtk_box_append (GTK_BOX (content), icon);
  gtk_box_append (GTK_BOX (content), gtk_label_new (text));
  gtk_menu_button_set_child (button, content);
}
