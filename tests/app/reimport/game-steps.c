/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/app/reimport/game-steps.h"

void
bl_test_write_game_map (const char *path, const char *inside)
{
  g_autofree char *map =
      g_strconcat ("<map orientation='orthogonal' width='4' height='1' tilewidth='16' tileheight='16'>",
                   inside, "</map>", NULL);

  if (!g_file_test ("tiles.png", G_FILE_TEST_EXISTS))
    bl_fixture_write_sheet ("tiles.png", (const BlColour[]){ RED, GREEN, BLUE, YELLOW }, 4);
  bl_test_write_text (path, map);
}

BlProject *
bl_test_game_from (const char *command)
{
  bl_fixture_run (command);
  return bl_fixture_open (GAME);
}

BlProject *
bl_test_game_after (BlProject *edited, const char *command)
{
  bl_fixture_save (edited, GAME);
  return bl_test_game_from (command);
}

void
bl_assert_levels (const BlProject *project, const char *expected)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < project->levels->len; i++)
    g_string_append_printf (names, "%s%s", i > 0 ? "," : "", bl_project_get_level (project, i)->name);
  ck_assert_str_eq (names->str, expected);
}

const BlObject *
bl_test_get_object (const BlProject *project, guint level, guint index)
{
  return bl_layer_get_object (bl_level_get_layer (bl_project_get_level (project, level), 1), index);
}

guint
bl_test_get_first_flags (const BlProject *project, guint level)
{
  const BlLayer *layer = bl_level_get_layer (bl_project_get_level (project, level), 0);

  return bl_project_cell_flags (project, layer, bl_grid_get (layer->grid, 0, 0));
}
