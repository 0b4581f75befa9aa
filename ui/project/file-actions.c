/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The actions of the File menu, and Preferences. */
#include "ui/project/map-adding.h"
#include "ui/project/mapping-dialog.h"
#include "ui/project/new-project-dialog.h"
#include "ui/project/project-opening.h"
#include "ui/project/project-saving.h"
#include "ui/project/samples.h"
#include "ui/shell/actions/action.h"
#include "ui/shell/preferences-dialog.h"

static void
new_project (BlWindow *window)
{
  bl_window_ask_for_new_project (window, NULL, (BlArtOptions){ 0 });
}

static void
open_path (BlWindow *window, GVariant *path)
{
  bl_window_open (window, g_variant_get_bytestring (path));
}

static void
open_sample (BlWindow *window, GVariant *id)
{
  bl_window_open_sample (window, g_variant_get_string (id, NULL));
}

static void
close_window (BlWindow *window)
{
  gtk_window_close (GTK_WINDOW (window));
}

/* A window with unsaved work stays open, and asks what to do. */
static void
quit (BlWindow *window)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (window));
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (application));

  for (GList *item = windows; item != NULL; item = item->next)
    gtk_window_close (item->data);
}

const BlAction bl_file_actions[] = {
  { "new", { "<Control>n" }, new_project, .works_when_blank = TRUE },
  { "open-path", .activate_with = open_path, .parameter_type = "ay", .works_when_blank = TRUE },
  { "open-sample", .activate_with = open_sample, .parameter_type = "s", .works_when_blank = TRUE },
  { "open", { "<Control>o" }, bl_window_choose_and_open, .works_when_blank = TRUE },
  { "save", { "<Control>s" }, bl_window_save },
  { "save-as", { "<Control><Shift>s" }, bl_window_save_as },
  { "add-maps", .activate = bl_window_choose_and_add_maps },
  { "map-names", .activate = bl_window_map_names },
  { "preferences", { "<Control>comma" }, bl_preferences_dialog, .works_when_blank = TRUE },
  { "close", { "<Control>w" }, close_window, .works_when_blank = TRUE },
  { "quit", { "<Control>q" }, quit, .works_when_blank = TRUE },
  { NULL },
};
