/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/shell/editor.h"

#include "ui/shell/application.h"

#include <glib/gi18n.h>

int
bl_editor_run (const char *path)
{
  g_autoptr (BlApplication) application = bl_application_new ();
  g_autofree char *absolute = path == NULL ? NULL : g_canonicalize_filename (path, NULL);
  char program[] = "blitloom";
  char *arguments[] = { program, absolute, NULL };

  g_set_prgname (program);
  if (!gtk_init_check ())
    {
      g_printerr ("%s: %s\n", program, _ ("The editor needs a display, and none could be opened"));
      return EXIT_FAILURE;
    }
  return g_application_run (G_APPLICATION (application), (int) g_strv_length (arguments), arguments);
}
