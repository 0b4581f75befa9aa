/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/shell/dock-box.h"

#include "ui/widgets/wrap-box.h"

struct _BlDockBox
{
  GtkBox parent;
  GtkStack *pages;
};

G_DEFINE_FINAL_TYPE (BlDockBox, bl_dock_box, GTK_TYPE_BOX)

static void
bl_dock_box_class_init (BlDockBoxClass *class)
{
}

/* A tab that is chosen by key passes the keyboard on to its panel. A click leaves the keyboard where it is.
 */
static void
page_changed (GtkStack *pages, GParamSpec *property, GtkWidget *tabs)
{
  if (gtk_widget_get_focus_child (tabs) != NULL && gtk_stack_get_visible_child (pages) != NULL)
    gtk_widget_child_focus (gtk_stack_get_visible_child (pages), GTK_DIR_TAB_FORWARD);
}

static void
bl_dock_box_init (BlDockBox *dock)
{
  dock->pages = g_object_new (GTK_TYPE_STACK, "vexpand", TRUE, NULL);

  GtkWidget *tabs = g_object_new (GTK_TYPE_STACK_SWITCHER, "stack", dock->pages, NULL);

  gtk_widget_set_layout_manager (tabs, bl_wrap_layout_new ());
  g_signal_connect_object (dock->pages, "notify::visible-child", G_CALLBACK (page_changed), tabs, 0);
  gtk_widget_remove_css_class (tabs, "linked");
  gtk_orientable_set_orientation (GTK_ORIENTABLE (dock), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (GTK_WIDGET (dock), "dock");
  gtk_box_append (GTK_BOX (dock), tabs);
  gtk_box_append (GTK_BOX (dock), GTK_WIDGET (dock->pages));
}

GtkStack *
bl_dock_box_get_pages (BlDockBox *dock)
{
  return dock->pages;
}
