/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/unique-name.h"

#include <string.h>

char *
bl_make_unique_name (const char *stem, gboolean (*is_taken) (gconstpointer owner, const char *name),
                     gconstpointer owner)
{
  const char *space = strrchr (stem, ' ');
  guint64 number = 1;
  gboolean is_numbered =
      space != NULL && g_ascii_string_to_unsigned (space + 1, 10, 0, G_MAXINT16, &number, NULL);
  int length = (int) (is_numbered ? (gsize) (space - stem) : strlen (stem));
  char *name = g_strdup (stem);

  while (is_taken (owner, name))
    {
      g_free (name);
      name = g_strdup_printf ("%.*s %u", length, stem, (guint) ++number);
    }
  return name;
}

static gboolean
is_tileset_name (gconstpointer project, const char *name)
{
  return bl_project_has_tileset_named (project, name);
}

char *
bl_make_unique_tileset_name (const BlProject *project, const char *stem)
{
  return bl_make_unique_name (stem, is_tileset_name, project);
}

static gboolean
is_level_name (gconstpointer project, const char *name)
{
  return bl_project_find_level (project, name, NULL) >= 0;
}

char *
bl_make_unique_level_name (const BlProject *project, const char *stem)
{
  return bl_make_unique_name (stem, is_level_name, project);
}
