/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finding a control by its name. */
#include "tests/ui/driver/private.h"

#define INSIDE " > "

static gboolean
fits (const char *name, const char *text)
{
  return text != NULL && g_pattern_match_simple (name, text);
}

static gboolean
has_action (GtkActionable *widget, const char *name)
{
  const char *action = gtk_actionable_get_action_name (widget);

  if (action == NULL)
    return FALSE;

  g_autofree char *detailed =
      g_action_print_detailed_name (action, gtk_actionable_get_action_target_value (widget));

  return g_str_equal (name, action) || g_str_equal (name, detailed);
}

static gboolean
shows_text (GtkWidget *widget, const char *name)
{
  return (GTK_IS_LABEL (widget) && fits (name, gtk_label_get_text (GTK_LABEL (widget))))
         || (GTK_IS_TEXT (widget) && fits (name, gtk_text_get_placeholder_text (GTK_TEXT (widget))))
         || (GTK_IS_WINDOW (widget) && fits (name, gtk_window_get_title (GTK_WINDOW (widget))));
}

static gboolean
is_called (GtkWidget *widget, const char *name)
{
  return g_strcmp0 (name, gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget))) == 0
         || g_str_equal (name, gtk_widget_get_name (widget))
         || g_str_equal (name, G_OBJECT_TYPE_NAME (widget))
         || (GTK_IS_ACTIONABLE (widget) && has_action (GTK_ACTIONABLE (widget), name))
         || shows_text (widget, name) || fits (name, gtk_widget_get_tooltip_text (widget));
}

static gboolean
is_showing (GtkWidget *widget)
{
  return gtk_widget_get_mapped (widget) && !g_str_equal (G_OBJECT_TYPE_NAME (widget), "GtkTooltipWindow");
}

static GtkWidget *
search (GtkWidget *widget, char **names)
{
  if (!is_showing (widget))
    return NULL;
  if (is_called (widget, names[0]))
    names++;
  if (names[0] == NULL)
    return widget;

  GtkWidget *found = NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = search (child, names);
  return found;
}

/* Searches the open popovers, the innermost first. */
static GtkWidget *
search_popovers (GtkWidget *widget, char **names)
{
  if (!is_showing (widget))
    return NULL;

  GtkWidget *found = NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = search_popovers (child, names);
  return found == NULL && GTK_IS_POPOVER (widget) ? search (widget, names) : found;
}

GtkWidget *
bl_ui_lookup_in (GtkWidget *root, const char *name)
{
  g_auto (GStrv) names = g_strsplit (name, INSIDE, -1);
  GtkWidget *found = search_popovers (root, names);

  return found != NULL ? found : search (root, names);
}

GtkWidget *
bl_ui_lookup (const char *name)
{
  g_autoptr (GList) windows = bl_ui_list_windows ();

  for (GList *item = windows; item != NULL; item = item->next)
    {
      GtkWidget *found = bl_ui_lookup_in (item->data, name);

      if (found != NULL || gtk_window_get_modal (item->data))
        return found;
    }
  return NULL;
}

GtkWidget *
bl_ui_find (const char *name)
{
  GtkWidget *found;

  for (gint64 since = g_get_monotonic_time (); (found = bl_ui_lookup (name)) == NULL;)
    bl_ui_keep_waiting (since, name);
  return found;
}
