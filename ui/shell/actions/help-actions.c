/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The actions of the Help menu. */
#include "core/base/system.h"
#include "ui/build-info.h"
#include "ui/shell/actions/action.h"
#include "ui/shell/actions/shortcuts-dialog.h"
#include "ui/widgets/dialogs.h"

#include <glib/gi18n.h>

#define FIRST_PAGE "editor.md"

/* A program that runs where it was built has the manual in a folder above it. */
static GFile *
find_manual (void)
{
  g_autofree char *program = bl_program_path ();
  GFile *folder = program == NULL ? NULL : g_file_new_for_path (program);

  while (folder != NULL)
    {
      g_autoptr (GFile) searched = folder;
      g_autoptr (GFile) page = g_file_resolve_relative_path (searched, "docs/" FIRST_PAGE);

      if (g_file_query_exists (page, NULL))
        return g_steal_pointer (&page);
      folder = g_file_get_parent (searched);
    }
  return g_file_new_build_filename (BL_MANUAL_FOLDER, FIRST_PAGE, NULL);
}

static void
open_manual (BlWindow *window)
{
  g_autoptr (GFile) page = find_manual ();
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
  { "shortcuts", { "<Control>question" }, bl_shortcuts_dialog, .works_when_blank = TRUE },
  { "about", .activate = show_about, .works_when_blank = TRUE },
  { NULL },
};
