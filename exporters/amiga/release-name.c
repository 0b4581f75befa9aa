/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/amiga/release-name.h"

#include "exporters/amiga/player/loading/ofs.h"

#define LAST_LATIN_1 0xff

/* A letter that Latin-1 lacks becomes its nearest ASCII, or else is left out. */
static char *
to_latin_1 (const BlExport *export, gsize most)
{
  g_autofree char *name = bl_export_game_name (export);
  g_autofree char *composed = g_utf8_normalize (name, -1, G_NORMALIZE_ALL_COMPOSE);
  g_autoptr (GString) latin = g_string_new (NULL);

  for (const char *at = composed; *at != '\0'; at = g_utf8_next_char (at))
    {
      g_autofree char *letter = g_strndup (at, g_utf8_next_char (at) - at);
      g_autofree char *ascii = g_str_to_ascii (letter, "C");

      if (g_utf8_get_char (at) <= LAST_LATIN_1 && g_unichar_isprint (g_utf8_get_char (at)))
        g_string_append_c (latin, (char) g_utf8_get_char (at));
      else if (!g_str_equal (ascii, "?"))
        g_string_append (latin, ascii);
    }
  g_string_truncate (latin, most);
  return g_strdup (*g_strstrip (latin->str) == '\0' ? "Game" : latin->str);
}

char *
bl_amiga_release_name (const BlExport *export)
{
  return g_strdelimit (to_latin_1 (export, BL_OFS_MAX_NAME), ":/", '-');
}

GBytes *
bl_amiga_version_text (const BlExport *export)
{
  g_autofree char *name = to_latin_1 (export, G_MAXUINT8);
  char *text = g_strdup_printf ("$VER: %s 1.0", name);

  return g_bytes_new_take (text, strlen (text) + 1);
}
