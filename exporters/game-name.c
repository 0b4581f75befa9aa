/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/target.h"

char *
bl_export_game_name (const BlExport *export)
{
  g_autofree char *file =
      export->project_path == NULL ? g_strdup ("") : g_filename_display_basename (export->project_path);

  if (strrchr (file, '.') != NULL)
    *strrchr (file, '.') = '\0';

  g_autofree char *name = g_strdup (export->project->name != NULL ? export->project->name : file);

  for (char *letter = name; *letter != '\0'; letter++)
    if (g_ascii_iscntrl (*letter))
      *letter = ' ';
  return g_strdup (*g_strstrip (name) == '\0' ? "Blitloom" : name);
}
