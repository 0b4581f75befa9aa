/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The `tmx` target, against Tiled's own programs. */
#include "exporters/targets.h"
#include "tests/app/tiled-check.h"
#include "tests/support/process.h"
#include "tests/support/random-project.h"
#include "tests/support/reference.h"

static void
export_map (const BlProject *project)
{
  g_autoptr (GError) error = NULL;

  bl_target_export (&bl_tmx_target, &(BlExport){ project, BL_ALL_LEVELS }, "out/a&b.tmx", NULL, &error);
  bl_assert_no_error (error);
}

/* Asks xmllint whether the map's attribute is one more than the highest id of those elements. */
static void
assert_next_id (const char *attribute, const char *elements)
{
  g_autofree char *path = g_strdup_printf ("/map[(%s)/@id = @%s - 1 and not((%s)/@id >= @%s)]/@width",
                                           elements, attribute, elements, attribute);

  bl_test_expect_success (bl_test_run ("xmllint", "--xpath", path, "out/a&b.tmx"));
}

START_TEST (an_export_looks_the_same_and_comes_back_whole)
{
  g_autoptr (BlProject) project =
      bl_random_project (_i, (BlRandomProject){ 14, 9, 32, 16 - 4 * _i, 16, .scenery_layers = 2 });
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);
  BlLevel *level = bl_project_edit_level (project, 0);

  for (guint i = 0; i < level->layers->len; i++)
    {
      BlLayer *layer = bl_level_edit_layer (level, i);

      layer->offset_x = layer->offset_y = 0;
      layer->flags = g_rand_int (random);
      layer->left_out = i;
      for (int column = 0; column < level->width; column++)
        bl_grid_set (bl_layer_edit_grid (layer), column, (int) i,
                     column % 3 == 0 ? (BlCell){ .flags = BL_FLAG_LADDER }
                                     : bl_random_cell (random, project));
    }
  export_map (project);
  bl_assert_looks_as_in_tiled (project, "out/a&b.tmx", NULL);
  assert_next_id ("nextlayerid", "layer | objectgroup");
  assert_next_id ("nextobjectid", "objectgroup/object");
  /* Tiled does not wrap tiles round a period, so it is set only now. */
  g_array_index (level->playfields, BlPlayfield, 0).repeat_height = 144;
  export_map (project);

  g_autoptr (BlProject) back = bl_test_import ("out/a&b.tmx", NULL);
  g_autoptr (BlTestPicture) before = bl_reference_level (project, 0);
  g_autoptr (BlTestPicture) after = bl_reference_level (back, 0);

  bl_assert_same_picture (after, before, "the level that came back");
  ck_assert_int_eq (bl_level_get_playfield (bl_project_get_level (back, 0), 0)->repeat_height, 144);
  ck_assert_uint_eq (bl_project_get_level (back, 0)->layers->len, level->layers->len);
  for (guint i = 0; i < level->layers->len; i++)
    {
      ck_assert (bl_test_get_layer (back, i)->flags == bl_test_get_layer (project, i)->flags
                 && bl_test_get_layer (back, i)->left_out == i);
      for (int cell = 0; cell < level->width * level->height; cell++)
        ck_assert_uint_eq (bl_cell_bits (bl_grid_get (bl_test_get_layer (back, i)->grid, cell % level->width,
                                                      cell / level->width)),
                           bl_cell_bits (bl_grid_get (bl_test_get_layer (project, i)->grid,
                                                      cell % level->width, cell / level->width)));
    }
}
END_TEST

/* Tiled itself reads the export and writes it again. */
START_TEST (every_feature_is_written)
{
  bl_test_copy_features ();

  g_autoptr (BlProject) project = bl_test_import ("features.tmx", NULL);

  export_map (project);
  bl_assert_looks_as_in_tiled (project, "out/a&b.tmx", bl_test_feature_objects);
  bl_test_run_tiled ("--export-map", "out/a&b.tmx", "out/again.json");

  g_autoptr (BlProject) back = bl_test_import ("out/again.json", NULL);

  bl_assert_features (back);
}
END_TEST

START_TEST (an_export_tells_what_it_leaves_out)
{
  g_autoptr (BlProject) project = bl_random_project (1, (BlRandomProject){ 2, 2, 4 });
  g_autoptr (BlTask) task = bl_task_new (NULL);
  const BlExport request = { project, BL_ALL_LEVELS };

  ck_assert (bl_target_export (&bl_tmx_target, &request, "plain.tmx", task, NULL));
  ck_assert_ptr_null (bl_task_get_warnings (task)[0]);
  bl_project_append_sprite (project, bl_sprite_new ("Unplaced"));
  project->settings[BL_MACHINE_DOS].speed = 3;
  project->lives = 9;
  g_ptr_array_add (project->profiles, bl_export_profile_new ("Game", "raw-dos"));
  bl_properties_set (&project->mappings, "layer:Walls", BL_PROPERTY_STRING, "solid");
  ck_assert (bl_target_export (&bl_tmx_target, &request, "full.tmx", task, NULL));

  g_autofree char *told = g_strjoinv ("\n", (char **) bl_task_get_warnings (task));

  ck_assert_msg (g_pattern_match_simple ("*sprites*settings*lives*profiles*mappings*", told), "%s", told);
}
END_TEST

/* The map has a tileset, a template, a collection of pictures and an image layer. */
START_TEST (make_knows_every_file_that_is_read_and_written)
{
  const char *path = _i == 1 ? "features.tmj" : "features.tmx";
  g_autofree char *makefile =
      g_strdup_printf ("out.d:\n\t'%s' export %s --target tmx -o out/map.tmx --depfile $@\n-include out.d\n",
                       bl_test_build_path ("app/blitloom"), path);

  bl_test_copy_features ();
  bl_test_draw_noise ("sky.png", 8, 8);
  bl_test_replace_in ("features.tmx", "</map>", "<imagelayer><image source='sky.png'/></imagelayer></map>");
  if (_i == 1)
    bl_test_run_tiled ("--export-map", "features.tmx", path);
  bl_test_write_text ("Makefile", makefile);
  bl_test_expect_success (
      bl_test_run ("sh", "-exc", "make; make -q; for file in out/*; do grep -q \"$file \" out.d; done"));
  bl_test_expect_success (
      bl_test_run ("sh", "-exc", "for file in $0 *.tsx *.tx *.png; do grep -q \"$file:\" out.d; done", path));
}
END_TEST

/* The layer has more different cells than a dictionary holds. */
START_TEST (any_number_of_different_cells_comes_back)
{
  const int side = 270, tiles = 9000;
  g_autoptr (BlProject) project = bl_random_project (1, (BlRandomProject){ side, side, 4, 2, 2, tiles });
  BlGrid *grid = bl_layer_edit_grid (bl_level_edit_layer (bl_project_edit_level (project, 0), 0));

  for (int i = 0; i < side * side; i++)
    bl_grid_set (grid, i % side, i / side, (BlCell){ i % tiles, 1, i / tiles });
  export_map (project);

  g_autoptr (BlProject) back = bl_test_import ("out/a&b.tmx", NULL);

  for (int i = 0; i < side * side; i++)
    if (!bl_cell_equal (bl_grid_get (bl_test_get_layer (back, 0)->grid, i % side, i / side),
                        bl_grid_get (grid, i % side, i / side)))
      ck_abort_msg ("cell %d,%d differs", i % side, i / side);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, an_export_looks_the_same_and_comes_back_whole, 0, 3);
  tcase_add_test (tests, every_feature_is_written);
  tcase_add_test (tests, an_export_tells_what_it_leaves_out);
  tcase_add_loop_test (tests, make_knows_every_file_that_is_read_and_written, 0, 2);
  tcase_add_test (tests, any_number_of_different_cells_comes_back);
}
