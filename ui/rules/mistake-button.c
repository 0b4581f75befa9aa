/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/rules/mistake-button.h"

#include "ui/rules/mistake-watch.h"
#include "ui/rules/rule-place.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define MOST_LISTED 100
#define LIST_WIDTH 420
#define LIST_HEIGHT 320
#define SPACING 6

static void
mistake_activated (GtkWidget *list, GtkListBoxRow *row, BlWindow *window)
{
  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (list, GTK_TYPE_POPOVER)));
  bl_window_go_to_row (window, row);
}

static GtkWidget *
make_row (const BlRuleMistake *mistake)
{
  const BlRuleOwner *owner = &mistake->owner;
  g_autofree char *whose = bl_rule_owner_label (owner);
  g_autofree char *place =
      owner->object != NULL
          /* Translators: a level, an object in it, and the line of its rules. */
          ? g_strdup_printf (_ ("%s, %s, line %d"), owner->level->name, whose, mistake->line)
          : g_strdup_printf (_ ("%s, line %d"), whose, mistake->line);
  g_autofree char *markup = g_markup_printf_escaped ("<b>%s</b>\n%s", place, mistake->message);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", markup, "use-markup", TRUE, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "max-width-chars", 1,
                                   "width-request", LIST_WIDTH, NULL);
  GtkListBoxRow *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", label, NULL);

  gtk_widget_add_css_class (label, "warning-list");
  bl_row_set_rule (row, owner, mistake->line);
  return GTK_WIDGET (row);
}

static void
make_list (GtkMenuButton *button, gpointer window)
{
  const GArray *mistakes =
      bl_mistake_watch_get_mistakes (bl_editor_get_mistake_watch (bl_window_get_state (window)));
  GtkListBox *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  GtkWidget *scroller =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy", GTK_POLICY_NEVER,
                    "propagate-natural-height", TRUE, "max-content-height", LIST_HEIGHT, NULL);

  for (guint i = 0; i < MIN (mistakes->len, MOST_LISTED); i++)
    gtk_list_box_append (list, make_row (&g_array_index (mistakes, BlRuleMistake, i)));
  gtk_accessible_update_property (GTK_ACCESSIBLE (list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Mistakes in rules"), -1);
  g_signal_connect (list, "row-activated", G_CALLBACK (mistake_activated), window);
  gtk_menu_button_set_popover (button, g_object_new (GTK_TYPE_POPOVER, "child", scroller, NULL));
}

static void
show_count (GtkMenuButton *button, BlMistakeWatch *watch)
{
  guint count = bl_mistake_watch_get_mistakes (watch)->len;
  g_autofree char *text =
      g_strdup_printf (ngettext ("%u mistake in rules", "%u mistakes in rules", count), count);

  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (gtk_menu_button_get_child (button))), text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
  gtk_widget_set_visible (GTK_WIDGET (button), count > 0);
}

GtkWidget *
bl_mistake_button_new (BlWindow *window)
{
  GtkBox *content = g_object_new (GTK_TYPE_BOX, "spacing", SPACING, NULL);
  GtkWidget *icon = gtk_image_new_from_icon_name ("dialog-warning-symbolic");
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "child", content, "has-frame", FALSE, "direction",
                                    GTK_ARROW_UP, "visible", FALSE, NULL);

  gtk_widget_add_css_class (icon, "error");
  gtk_widget_add_css_class (button, "compact");
  gtk_box_append (content, icon);
  gtk_box_append (content, gtk_label_new (NULL));
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), make_list, window, NULL);
  g_signal_connect_object (bl_editor_get_mistake_watch (bl_window_get_state (window)), "checked",
                           G_CALLBACK (show_count), button, G_CONNECT_SWAPPED);
  return button;
}
