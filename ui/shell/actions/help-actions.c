/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The actions of the Help menu. */
#include "core/base/system.h"
#include "ui/build-info.h"
#include "ui/shell/actions/action.h"
#include "ui/shell/actions/command-search.h"
#include "ui/shell/actions/shortcuts-dialog.h"
#include "ui/widgets/dialogs.h"

#include <glib/gi18n.h>

#define FIRST_PAGE "editor.html"

/* The program may be in the build folder, or in an installation that has been moved. */
static char *
find_manual (void)
{
  static const char *const places[] = { "../manual", "../share/doc/blitloom/manual" };
  g_autofree char *program = bl_program_path ();
  g_autofree char *folder = program == NULL ? NULL : g_path_get_dirname (program);

  for (guint i = 0; folder != NULL && i < G_N_ELEMENTS (places); i++)
    {
      g_autofree char *page = g_build_filename (folder, places[i], FIRST_PAGE, NULL);

      if (g_file_test (page, G_FILE_TEST_EXISTS))
        return g_steal_pointer (&page);
    }
  return g_build_filename (BL_MANUAL_FOLDER, FIRST_PAGE, NULL);
}

static void
open_manual (BlWindow *window)
{
  g_autofree char *path = find_manual ();
  g_autoptr (GFile) page = g_file_new_for_path (path);
  g_autofree char *uri = g_file_get_uri (page);
  g_autoptr (GError) error = NULL;

  if (g_app_info_launch_default_for_uri (uri, NULL, &error))
    return;
  g_prefix_error (&error, "%s: ", g_file_peek_path (page));
  bl_dialog_tell (window, _ ("The manual could not be opened"), error->message);
}

static void
show_about (BlWindow *window)
{
  gtk_window_present (g_object_new (GTK_TYPE_ABOUT_DIALOG, "transient-for", window, "modal", TRUE,
                                    "destroy-with-parent", TRUE, "version", BL_VERSION, "logo-icon-name",
                                    gtk_window_get_default_icon_name (), "license-type", GTK_LICENSE_GPL_3_0,
                                    "comments",
                                    _ ("Scrolling levels for the Amiga and DOS.\nThe code in an export is "
                                       "MIT-0, and your game is yours to sell."),
                                    /* Translators: Say who or what made the translation. */
                                    "translator-credits", _ ("translator-credits"), NULL));
}

const BlAction bl_help_actions[] = {
  { "manual", { "F1" }, open_manual, .works_when_blank = TRUE },
  { "find-command", { "<Control>k" }, bl_command_search_open, .works_when_blank = TRUE },
  { "shortcuts", { "<Control>question" }, bl_shortcuts_dialog, .works_when_blank = TRUE },
  { "about", .activate = show_about, .works_when_blank = TRUE },
  { NULL },
};
