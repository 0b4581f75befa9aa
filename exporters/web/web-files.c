/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/web/web-files.h"

#include "exporters/web/web-resources.h"

#define NAME_MARK "@NAME@"

static GBytes *
get_built_file (const char *name)
{
  g_autofree char *path = g_strconcat ("/org/blitloom/web/", name, NULL);

  return g_resource_lookup_data (bl_web_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

/* Takes the text. */
static void
add_text (BlOutput *output, const char *folder, const char *name, char *text)
{
  g_autoptr (GBytes) contents = g_bytes_new_take (text, strlen (text));
  g_autofree char *path = g_strconcat (folder, name, NULL);

  bl_output_add (output, path, contents);
}

void
bl_web_add_page (BlOutput *output, const char *folder, const BlExport *export)
{
  g_autoptr (GBytes) page = get_built_file (BL_WEB_PAGE);
  g_autoptr (GBytes) script = get_built_file ("player.js");
  g_autofree char *name = bl_export_game_name (export);
  g_autofree char *escaped = g_markup_escape_text (name, -1);
  g_auto (GStrv) pieces = g_strsplit (g_bytes_get_data (page, NULL), NAME_MARK, -1);

  add_text (output, folder, BL_WEB_PAGE, g_strjoinv (escaped, pieces));
  add_text (output, folder, "player.js", g_strdup (g_bytes_get_data (script, NULL)));
}

static void
add_as_script (BlOutput *output, const char *name, const char *variable, GBytes *contents)
{
  g_autofree char *base64 = g_base64_encode (g_bytes_get_data (contents, NULL), g_bytes_get_size (contents));

  add_text (output, "", name,
            g_strconcat ("// Written by Blitloom.\nwindow.", variable, " = `", base64, "`;\n", NULL));
}

void
bl_web_add_game (BlOutput *output, GBytes *game_file)
{
  g_autoptr (GBytes) module = get_built_file ("module.wasm");

  add_as_script (output, "module.js", "blitloomModule", module);
  add_as_script (output, "game.js", "blitloomGame", game_file);
}
