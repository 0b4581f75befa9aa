/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/web/browser.h"

#include "core/base/error.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

char *
bl_browser_get_folder (void)
{
  return g_build_filename (g_get_user_cache_dir (), "blitloom", "web", NULL);
}

/* By custom, $BROWSER lists commands between colons, in which %s may stand for the address. */
static gboolean
start_listed_browser (const char *list, const char *uri)
{
  g_auto (GStrv) commands = g_strsplit (list, ":", -1);
  g_autofree char *quoted = g_shell_quote (uri);

  for (GStrv command = commands; *command != NULL; command++)
    {
      g_autoptr (GString) line = g_string_new (*command);
      g_auto (GStrv) words = NULL;

      if (g_string_replace (line, "%s", quoted, 0) == 0)
        g_string_append_printf (line, " %s", quoted);
      if (g_shell_parse_argv (line->str, NULL, &words, NULL)
          && g_spawn_async (NULL, words, NULL,
                            G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL,
                            NULL, NULL, NULL, NULL))
        return TRUE;
    }
  return FALSE;
}

/* The program for HTML files may well be an editor, so this asks for the one that opens links. */
static gboolean
start_desktop_browser (char *uri)
{
  g_autoptr (GAppInfo) browser = g_app_info_get_default_for_uri_scheme ("http");

  return browser != NULL && g_app_info_launch_uris (browser, &(GList){ uri }, NULL, NULL);
}

gboolean
bl_browser_open (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *uri = g_file_get_uri (file);
  const char *list = g_getenv ("BROWSER");

  return (list != NULL && *list != '\0' ? start_listed_browser (list, uri) : start_desktop_browser (uri))
         || bl_fail (error, BL_ERROR_NO_EMULATOR,
                     _ ("No browser could be started. Set BROWSER to its command, or open %s yourself"), uri);
}
