/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/app/reimport/steps.h"

#include "tests/support/reference.h"

BlProject *
bl_test_import_cave (void)
{
  bl_fixture_write_cave (CAVE);
  bl_fixture_run (IMPORT);
  return bl_fixture_open (GAME);
}

BlProject *
bl_test_import_again (BlProject *project, const char *layers)
{
  bl_fixture_save (project, GAME);
  bl_fixture_write_cave (layers);
  bl_fixture_run (IMPORT);
  return bl_fixture_open (GAME);
}

BlProject *
bl_test_import_with (const char *layers, const char *flags)
{
  g_autofree char *command = g_strconcat (IMPORT " ", flags, NULL);

  bl_fixture_write_cave (layers);
  bl_fixture_run (command);
  return bl_fixture_open (GAME);
}

BlLayer *
bl_test_edit_layer (BlProject *project, guint level, guint layer)
{
  return bl_level_edit_layer (bl_project_edit_level (project, level), layer);
}

void
bl_test_paint (BlLayer *layer, int column, guint tile)
{
  bl_grid_set (bl_layer_edit_grid (layer), column, 0, (BlCell){ .tileset = 1, .tile = tile });
}

void
bl_assert_row (const BlProject *project, guint level, const BlColour *colours)
{
  g_autoptr (BlTestPicture) picture = bl_reference_level (project, level);

  for (gsize i = 0; i < 4; i++)
    ck_assert_msg ((picture->pixels[i * BL_FIXTURE_SIDE] & ~BL_TEST_OPAQUE) == colours[i], "cell %zu is %x",
                   i, picture->pixels[i * BL_FIXTURE_SIDE]);
}

void
bl_assert_layers (const BlProject *project, const char *expected)
{
  const BlLevel *level = bl_project_get_level (project, 0);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < level->layers->len; i++)
    g_string_append_printf (names, "%s%s", i > 0 ? " " : "", bl_level_get_layer (level, i)->name);
  ck_assert_str_eq (names->str, expected);
}

int
bl_test_find_entry (const BlProject *project, BlColour colour)
{
  int entry = 0;

  while (entry < project->palette.count && project->palette.colours[entry] != colour)
    entry++;
  ck_assert_int_lt (entry, project->palette.count);
  return entry;
}

void
bl_assert_objects (BlProject *project, guint layer, const char *expected)
{
  const GPtrArray *objects = bl_test_edit_layer (project, 0, layer)->objects;
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < objects->len; i++)
    {
      const BlObject *object = objects->pdata[i];

      g_string_append_printf (text, "%s%s%s@%d", i > 0 ? " " : "", object->type, object->name, object->x);
    }
  ck_assert_str_eq (text->str, expected);
}
