/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/dos/program-name.h"

#include "exporters/dos/player/footprint.h"

#define AFTER_NAME ". " BL_DOS_USAGE

/* A PC's code page is not known, so the name is ASCII. */
char *
bl_dos_usage_line (const BlExport *export)
{
  g_autofree char *name = bl_export_game_name (export);
  g_autofree char *ascii = g_str_to_ascii (name, "C");

  return g_strdup_printf ("%.*s" AFTER_NAME, (int) (BL_DOS_USAGE_BYTES - sizeof AFTER_NAME), ascii);
}

GBytes *
bl_dos_name_player (GBytes *player, const BlExport *export)
{
  static const char nameless[BL_DOS_USAGE_BYTES] = BL_DOS_USAGE;
  g_autofree char *line = bl_dos_usage_line (export);
  gsize bytes;
  char *copy = g_bytes_unref_to_data (g_bytes_ref (player), &bytes);
  gsize at = 0;

  for (; memcmp (copy + at, nameless, sizeof nameless) != 0; at++)
    g_assert (at + sizeof nameless < bytes);
  g_strlcpy (copy + at, line, sizeof nameless);
  return g_bytes_new_take (copy, bytes);
}
