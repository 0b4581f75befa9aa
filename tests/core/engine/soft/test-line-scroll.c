/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Playfields with scroll bands on both machines' models, compared with the plain redraw. */
#include "core/bake/bake.h"
#include "core/engine/game/camera/strips.h"
#include "core/preview/simulator.h"
#include "tests/core/engine/soft/scene-check.h"
#include "tests/support/random-project.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

static BlPlayfield *
get_playfield (BlProject *project, int index)
{
  return &g_array_index (((BlLevel *) project->levels->pdata[0])->playfields, BlPlayfield, index);
}

static BlBake *
bake_project (const BlProject *project, BlMachine machine, BlSettings settings)
{
  g_autoptr (GError) error = NULL;
  BlBake *bake = bl_bake_new (project, 0, machine, &settings, NULL, &error);

  bl_assert_no_error (error);
  ck_assert (bl_pack_features (bl_bake_get_pack (bake)) & BL_FEATURE_LINE_SCROLL);
  return bake;
}

static const BlPackLineScroll *
get_layout (const BlBake *bake)
{
  return bl_pack_table (bl_bake_get_pack (bake), bl_bake_get_pack (bake)->playfields[0].line_scroll);
}

static void
check_screen (BlSimulator *simulator, const BlProject *project)
{
  g_autoptr (BlTestPicture) expected =
      bl_reference_screen (project, 0, BL_MACHINE_AMIGA, bl_simulator_get_world (simulator));
  g_autoptr (BlTestPicture) actual =
      bl_test_picture_from_colours (bl_simulator_scan_out (simulator), expected->width, expected->height);

  bl_assert_same_picture (actual, expected, "step %u", bl_simulator_count_steps (simulator));
}

static void
check_project (const BlProject *project, BlMachine machine, BlSettings settings, guint32 seed)
{
  bl_bake_free (bake_project (project, machine, settings));
  bl_check_display (project, machine, settings, seed, bl_test_is_long () ? 1000 : 32);
}

static const struct
{
  BlMachine machine;
  BlSettings settings;
  BlRandomScene shape;
} scenes[] = {
  { BL_MACHINE_AMIGA, { 304, 100 }, { 24, 12, 4, 2, FALSE, BL_SCENE_PLATFORMER, 4, 1, TRUE, .bands = 7 } },
  { BL_MACHINE_AMIGA, { 208, 100, .speed = 3 }, { 20, 12, 4, 2, TRUE, .actors = 5, .bands = 3 } },
  { BL_MACHINE_AMIGA, { 144, 99, .speed = 8 }, { 20, 16, 5, .gradients = 1, .bands = 16 } },
  { BL_MACHINE_AMIGA,
    { 320, 90, .video = BL_VIDEO_NTSC },
    { 24, 12, 4, 2, FALSE, BL_SCENE_TOP_DOWN, 3, 2, .bands = 4 } },
  { BL_MACHINE_AMIGA,
    { 320, 80, .chipset = BL_CHIPSET_AGA },
    { 24, 12, 4, 2, FALSE, BL_SCENE_TOP_DOWN, 4, 2, .bands = 4 } },
  { BL_MACHINE_AMIGA, { 208, 100, .speed = 4, .chipset = BL_CHIPSET_AGA }, { 20, 12, 8, .bands = 5 } },
  { BL_MACHINE_AMIGA, { 160, 128, 4, 4 }, { 16, 20, 4, .bands = 4, .colour_zones = BL_ZONES_APART } },
  { BL_MACHINE_DOS, { .speed = 9 }, { 24, 14, 4, .bands = 5 } },
  { BL_MACHINE_DOS, { 170, 90 }, { 16, 12, 4, 4, TRUE, BL_SCENE_TOP_DOWN, 4, 0, TRUE, .bands = 4 } },
};

START_TEST (every_frame_of_a_scene_is_the_plain_redraw)
{
  g_autoptr (BlProject) project = bl_random_scene (_i, scenes[_i].shape);

  check_project (project, scenes[_i].machine, scenes[_i].settings, _i);
}
END_TEST

/* Returns a scene whose two playfields both have bands. */
static BlProject *
make_two_banded_playfields (int actors)
{
  BlProject *project =
      bl_random_scene (3, (BlRandomScene){ 16, 12, 4, 2, .actors = actors, .gradients = 1, .bands = 4 });

  *get_playfield (project, 1) =
      (BlPlayfield){ 1, 12, 128, 50, { 2, { { 3, 30, 2, 0.5 }, { 33, 9, 0, 0 } } } };
  return project;
}

START_TEST (both_playfields_can_have_bands_and_need_not_slow_the_camera)
{
  g_autoptr (BlProject) project = make_two_banded_playfields (0);
  BlSettings settings = { 160, 96, .speed = 8 };
  g_autoptr (BlBake) bake = bake_project (project, _i, settings);

  ck_assert_int_eq (bl_bake_get_pack (bake)->header->camera_speed_y, 8);
  check_project (project, _i, settings, 1);
}
END_TEST

START_TEST (floors_a_wrap_and_two_gradients_meet_around_line_256)
{
  g_autoptr (BlProject) project = bl_scene_of_meeting_floors ();
  g_autoptr (BlBake) bake =
      bake_project (project, BL_MACHINE_AMIGA, (BlSettings){ .speed = 1, .chipset = _i });
  g_autoptr (BlSimulator) simulator = bl_simulator_new (bl_bake_get_pack (bake), BL_MACHINE_AMIGA);

  ck_assert_uint_gt (get_layout (bake)->plane_bytes, 0x8800);
  for (int y = 1; y <= BL_SCENE_Y_OF_LINE_256 + 2; y++)
    {
      bl_simulator_step (simulator, BL_KEY_RIGHT | BL_KEY_DOWN);
      if (y >= BL_SCENE_Y_OF_LINE_256 - 2)
        check_screen (simulator, project);
    }
}
END_TEST

/* Returns a level of 60×12 cells that repeats after 256 pixels. Its row 2 is one tile all along, its row 5
 * has 16 tiles, and the rest is blank. */
static BlProject *
make_sparse_project (double factor)
{
  BlProject *project = bl_random_scene (1, (BlRandomScene){ 60, 12, 3 });
  BlLevel *level = project->levels->pdata[0];

  for (guint i = 0; i < level->layers->len; i++)
    for (int j = 0; bl_level_get_layer (level, i)->kind == BL_LAYER_TILES && j < 60 * 12; j++)
      bl_grid_set (bl_level_get_layer (level, i)->grid, j % 60, j / 60,
                   i == 0 && (j / 60 == 2 || j / 60 == 5)
                       ? (BlCell){ .tileset = 1, .tile = j / 60 == 2 ? 0 : j % 7 }
                       : (BlCell){ 0 });
  *get_playfield (project, 0) = (BlPlayfield){ 0.5, 1, 256, 0, { 1, { { 70, 40, factor, factor } } } };
  return project;
}

/* A row of a bitplane is a fetch, the places that the band can reach in its true period, and the screen. */
START_TEST (the_bitmap_holds_only_what_can_show)
{
  BlSettings settings = { 320, 128, 3, 8 };
  g_autoptr (BlProject) project = make_sparse_project (_i == 0 ? 1 : 0.098);
  g_autoptr (BlBake) bake = bake_project (project, BL_MACHINE_AMIGA, settings);
  int reach = _i == 0 ? 256 : 64;

  ck_assert_uint_eq (get_layout (bake)->plane_bytes,
                     (16 + 320 + 16 * (16 + 16 + 320) + 16 * (16 + reach + 320)) / 8);
  ck_assert_uint_eq (bl_bake_get_pack (bake)->playfields[0].tile_count, 0);
  check_project (project, BL_MACHINE_AMIGA, settings, 1);
}
END_TEST

START_TEST (actors_get_a_playfield_of_their_own)
{
  g_autoptr (BlProject) project = make_sparse_project (2);

  bl_test_add_object (project->levels->pdata[0], "patrol", 2, (BlRect){ 40, 40, 16, 16 });

  g_autoptr (BlBake) bake = bake_project (project, BL_MACHINE_AMIGA, (BlSettings){ 160, 96 });

  const GArray *notes = bl_bake_get_display_plan (bake)->notes;
  guint i = 0;

  while (i + 1 < notes->len
         && g_array_index (notes, BlTechniqueNote, i).technique != BL_TECHNIQUE_LINE_SCROLL)
    i++;
  bl_assert_contains (g_array_index (notes, BlTechniqueNote, i).text, "1 band of “Base”");
  ck_assert_int_eq (bl_bake_get_pack (bake)->header->actor_playfield, 1);
  check_project (project, BL_MACHINE_AMIGA, (BlSettings){ 160, 96 }, 1);
}
END_TEST

START_TEST (play_rewinds_and_the_other_playfield_is_patched)
{
  g_autoptr (BlProject) project = bl_random_scene (2, (BlRandomScene){ 24, 10, 4, 2, .bands = 4 });

  /* These tiles are animated. */
  for (int i = 0; i < 3; i++)
    bl_grid_set (bl_level_get_layer (project->levels->pdata[0], 0)->grid, i, i,
                 (BlCell){ .tileset = 1, .tile = 8 + i });

  g_autoptr (BlBake) bake = bake_project (project, BL_MACHINE_AMIGA, (BlSettings){ 160, 96 });
  g_autoptr (BlSimulator) simulator = bl_simulator_new (bl_bake_get_pack (bake), BL_MACHINE_AMIGA);

  ck_assert_int_gt (get_layout (bake)->animated_tile_count, 0);
  bl_simulator_keep_history (simulator);
  for (int i = 0; i < 83; i++)
    bl_simulator_step (simulator, BL_KEY_RIGHT);
  ck_assert_uint_gt (bl_simulator_rewind (simulator, 20), 0);
  check_screen (simulator, project);
  bl_simulator_step (simulator, BL_KEY_DOWN);
  check_screen (simulator, project);

  /* Layer 2 is the front playfield's, and layer 0 has the bands. */
  for (int layer = 2; layer >= 0; layer -= 2)
    {
      BlGrid *grid = bl_layer_edit_grid (
          bl_level_edit_layer (bl_project_edit_level (bl_shared_edit (&project), 0), layer));

      for (int column = 0; column < grid->width; column++)
        bl_grid_set (grid, column, 1, (BlCell){ 0 });
      ck_assert_int_eq (bl_bake_update (bake, project, (BlRect){ 0, 0, 384, 160 }), layer == 2);
      if (layer == 0)
        break;
      bl_simulator_redraw (simulator);
      check_screen (simulator, project);
    }
}
END_TEST

static void
expect_refusal (const BlProject *project, const char *message)
{
  g_autoptr (GError) error = NULL;

  ck_assert_ptr_null (bl_bake_new (project, 0, BL_MACHINE_AMIGA, &(BlSettings){ 0 }, NULL, &error));
  bl_assert_contains (error->message, message);
  bl_assert_contains (error->message, "“Base”");
}

START_TEST (a_refusal_names_the_layers)
{
  g_autoptr (BlProject) crowded = make_two_banded_playfields (3);
  g_autoptr (BlProject) wide = bl_random_scene (1, (BlRandomScene){ 20, 40, 5, .bands = 1 });

  expect_refusal (crowded, "cannot draw actors");
  *get_playfield (wide, 0) = (BlPlayfield){ -1, 1, 1024, 0, { 1, { { 0, 8, 1, 1 } } } };
  ((BlLevel *) wide->levels->pdata[0])->cell_width = 32;
  expect_refusal (wide, "larger than the 350K");
  get_playfield (wide, 0)->repeat_width = BL_MAX_STRIP_PERIOD + 1;
  expect_refusal (wide, "must repeat every 8192 pixels");
}
END_TEST

START_TEST (a_position_is_exact_for_any_camera)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  int wrong = 0;

  for (int i = 0; i < 100000; i++)
    {
      gint64 camera = g_rand_int_range (random, 0, 1 << (1 + i % 19));
      gint64 factor = g_rand_int_range (random, -(200 << 16), 200 << 16) / (1 << i % 23);
      gint64 period = g_rand_int_range (random, 1, (BL_MAX_STRIP_PERIOD >> i % 13) + 1);

      wrong += bl_strip_position (camera, (gint32) factor, period)
               != (camera * factor % (period << 16) + (period << 16)) % (period << 16);
    }
  ck_assert_int_eq (wrong, 0);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, every_frame_of_a_scene_is_the_plain_redraw, 0, G_N_ELEMENTS (scenes));
  tcase_add_loop_test (tests, both_playfields_can_have_bands_and_need_not_slow_the_camera, 0,
                       BL_MACHINE_COUNT);
  tcase_add_loop_test (tests, floors_a_wrap_and_two_gradients_meet_around_line_256, BL_CHIPSET_OCS,
                       BL_CHIPSET_AGA + 1);
  tcase_add_loop_test (tests, the_bitmap_holds_only_what_can_show, 0, 2);
  tcase_add_test (tests, actors_get_a_playfield_of_their_own);
  tcase_add_test (tests, play_rewinds_and_the_other_playfield_is_patched);
  tcase_add_test (tests, a_refusal_names_the_layers);
  tcase_add_test (tests, a_position_is_exact_for_any_camera);
}
