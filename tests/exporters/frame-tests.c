/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/exporters/frame-tests.h"

#include "core/edit/layers/level-edits.h"
#include "tests/support/random-project.h"
#include "tests/support/random-rules.h"
#include "tests/support/scene-tour.h"
#include "tests/support/text-scene.h"
#include "tests/support/tour.h"

/* The engine keeps only the low 16 bits of an actor's position. */
#define WRAP_X 65536

/* These reach each sample's first enemies. Checksums make a whole game take minutes. */
#define OPENING_STEPS 650

static BlMachine tested_machine;
static BlPlaySummary (*check_export) (BlExport export);

static BlPlaySummary
check_tour (BlSceneTour tour)
{
  g_autoptr (BlProject) project = NULL;
  g_autoptr (BlScript) script = NULL;

  return check_export (bl_scene_tour_load (&tour, &project, &script));
}

/* Copies one of the scene's pickups to where the hero starts. */
static void
add_sure_pickup (BlLevel *level)
{
  guint index = 0;

  while (!g_str_equal (bl_level_get_layer (level, index)->name, "Pickups"))
    index++;

  BlGrid *grid = bl_layer_edit_grid (bl_level_edit_layer (level, index));
  BlCell pickup = { 0 };

  for (int i = 0; pickup.tileset == 0; i++)
    pickup = bl_grid_get (grid, i % grid->width, i / grid->width);
  bl_grid_set (grid, grid->width / 2, grid->height / 2 + 1, pickup);
}

BlPlaySummary
bl_check_dangerous_scene (guint32 seed, BlRandomScene shape, BlSettings settings)
{
  g_autoptr (BlProject) project = bl_random_scene (seed, shape);
  g_autoptr (BlScript) script = bl_random_sweep (seed, 260);
  BlLevel *level = bl_project_edit_level (project, 0);

  add_sure_pickup (level);
  for (int side = -1; side <= 1; side += 2)
    bl_test_add_object (level, "hazard", 0,
                        (BlRect){ shape.width * 8 + 8 + side * 48, 0, 1, shape.height * 16 });

  BlPlaySummary summary = check_export ((BlExport){ project, BL_ALL_LEVELS, settings, script });

  ck_assert (summary.pickups_taken > 0 && summary.lives_lost > 1);
  return summary;
}

/* The games come first. The scroller has no ending. */
static const char *const samples[] = { "village", "platformer", "shooter", "scroller" };
#define SAMPLE_GAMES 3

START_TEST (a_sample_opens_as_on_the_host)
{
  BlSceneTour tour = bl_scene_tour_sample (samples[_i]);

  check_tour (bl_scene_tour_frames (&tour) > OPENING_STEPS ? bl_scene_tour_cut (tour, OPENING_STEPS) : tour);
}
END_TEST

START_TEST (a_sample_plays_to_its_ending_as_on_the_host)
{
  ck_assert_int_eq (check_tour (bl_scene_tour_sample (samples[_i])).cards_entered, 1);
}
END_TEST

START_TEST (a_level_wider_than_16_bits_plays_as_on_the_host)
{
  g_autoptr (BlProject) project =
      bl_random_scene (3, (BlRandomScene){ 36, 6, 3, .hero = BL_SCENE_TOP_DOWN, .actors = 20 });
  g_autoptr (BlScript) script = bl_random_sweep (3, 240);

  /* An Amiga has room for so wide a map only under a small screen. */
  BlSettings settings =
      tested_machine == BL_MACHINE_AMIGA ? (BlSettings){ 128, 64 } : (BlSettings){ 320, 200 };

  /* No level of 16-pixel cells is wide enough. The scene moves to where the camera starts just short of
   * WRAP_X. */
  bl_project_edit_level (project, 0)->cell_width = 17;
  ck_assert (bl_project_resize_level (project, 0, (WRAP_X + settings.screen_width / 2) / 17 + 17, 6,
                                      BL_ANCHOR_END, BL_ANCHOR_END, NULL));

  BlRect travel = check_export ((BlExport){ project, BL_ALL_LEVELS, settings, script }).travel;

  ck_assert (travel.x < WRAP_X && travel.x + travel.width > WRAP_X);
}
END_TEST

/* The first level's exit is just left of the hero, and all of the second level is a hazard. */
static BlProject *
make_short_game (void)
{
  BlProject *project = bl_random_scene (
      2, (BlRandomScene){ 24, 18, 3, .hero = BL_SCENE_TOP_DOWN, .actors = 16, .has_status_bar = TRUE });

  ck_assert (bl_project_duplicate_level (project, 0, NULL));
  bl_test_add_object (bl_project_edit_level (project, 0), "exit", 0, (BlRect){ 0, 0, 24 * 8 - 8, 18 * 16 });
  bl_test_add_object (bl_project_edit_level (project, 1), "hazard", 0, (BlRect){ 0, 0, 24 * 16, 18 * 16 });
  project->lives = 2;
  project->title = bl_title_new (bl_project_get_tileset (project, 0)->sheet, &project->palette);
  return project;
}

/* Through the second level and a respawn to the game over, the title and a new game. */
START_TEST (a_lost_game_plays_as_on_the_host)
{
  static const BlTour tour = {
    .script = { { 12, L }, { 150 }, { 2, BL_KEY_FIRE }, { 2 }, { 2, BL_KEY_FIRE }, { 20, R } }
  };
  g_autoptr (BlProject) project = make_short_game ();
  guint frames;
  g_autoptr (BlScript) script = bl_tour_script (&tour, &frames);
  BlPlaySummary summary = check_export ((BlExport){ project, BL_ALL_LEVELS, .script = script });

  ck_assert_int_eq (summary.lives_lost, 2);
  ck_assert_int_eq (summary.cards_entered, 2);
  ck_assert_int_eq (summary.levels_entered, 2);
}
END_TEST

/* The first has the Amiga's lists that are changed in place, and Mode X. */
START_TEST (text_plays_as_on_the_host)
{
  g_autoptr (BlProject) project = bl_random_scene (
      _i, (BlRandomScene){ 21, 9, 4, 1 + _i, FALSE, BL_SCENE_TOP_DOWN, 6, 2 * _i, .has_status_bar = _i });
  g_autoptr (BlScript) script = bl_test_pausing_script (1, 3);
  BlSettings settings = { 0 };

  if (tested_machine == BL_MACHINE_AMIGA || _i == 1)
    settings = (BlSettings){ 144, 100 };
  bl_test_add_text (project);
  check_export ((BlExport){ project, BL_ALL_LEVELS, settings, script });
}
END_TEST

START_TEST (a_game_of_random_rules_plays_as_on_the_host)
{
  g_autoptr (BlProject) project = bl_random_game (
      _i,
      (BlRandomScene){ 36, 22, 3, .hero = BL_SCENE_TOP_DOWN + _i % 2, .actors = 4, .has_status_bar = TRUE },
      20);
  g_autoptr (BlScript) script = bl_random_play (_i, 220);

  /* The sound's interrupts must change nothing. */
  project->has_stock_effects = TRUE;
  /* Under a taller screen, an A500 has no room for the effects. */
  check_export ((BlExport){ project, BL_ALL_LEVELS, { 320, 200 }, script });
}
END_TEST

void
bl_add_frame_tests (TCase *tests, BlMachine machine, BlPlaySummary (*check) (BlExport export))
{
  tested_machine = machine;
  check_export = check;
  if (bl_test_is_long ())
    {
      tcase_add_loop_test (tests, a_sample_plays_to_its_ending_as_on_the_host, 0, SAMPLE_GAMES);
      return;
    }
  tcase_add_test (tests, a_level_wider_than_16_bits_plays_as_on_the_host);
  tcase_add_loop_test (tests, text_plays_as_on_the_host, 0, 2);
  tcase_add_loop_test (tests, a_game_of_random_rules_plays_as_on_the_host, 1, 3);
  tcase_add_test (tests, a_lost_game_plays_as_on_the_host);
  tcase_add_loop_test (tests, a_sample_opens_as_on_the_host, 0, G_N_ELEMENTS (samples));
}
