/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/project/recent-files.h"

#include <gtk/gtk.h>

/* File dialogs add pictures and exports to the list too, under the program's plain name. A group would not
 * do: GTK 4.8 drops it now and then. */
#define OPENER "Blitloom Editor"

void
bl_recent_add (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *type = g_content_type_guess (path, NULL, 0, NULL);
  char name[] = OPENER;
  char command[] = "blitloom %f";

  gtk_recent_manager_add_full (gtk_recent_manager_get_default (), uri,
                               &(GtkRecentData){ .mime_type = type, .app_name = name, .app_exec = command });
}

static int
compare_ages (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare (gtk_recent_info_get_modified ((gpointer) b),
                              gtk_recent_info_get_modified ((gpointer) a));
}

GStrv
bl_recent_list (guint most)
{
  g_autolist (GtkRecentInfo) items =
      g_list_sort (gtk_recent_manager_get_items (gtk_recent_manager_get_default ()), compare_ages);
  GPtrArray *paths = g_ptr_array_new ();

  for (GList *item = items; item != NULL && paths->len < most; item = item->next)
    if (gtk_recent_info_has_application (item->data, OPENER) && gtk_recent_info_exists (item->data))
      g_ptr_array_add (paths, g_filename_from_uri (gtk_recent_info_get_uri (item->data), NULL, NULL));
  g_ptr_array_add (paths, NULL);
  return (GStrv) g_ptr_array_free (paths, FALSE);
}
