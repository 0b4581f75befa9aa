/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The rules of play, on small levels drawn as text, at both machines' rates. */
#include "core/bake/bake.h"
#include "core/base/error.h"
#include "tests/support/random-project.h"
#include "tests/support/random-scene.h"
#include "tests/support/suite.h"
#include "tests/support/world.h"

typedef struct
{
  BlProject *project;
  BlLevel *level;
  BlObject *hero;
  BlTask *task;
  BlBake *bake;
  BlWorld *world;
  int rate;
} Game;

static void
game_clear (Game *game)
{
  g_free (game->world);
  bl_bake_free (game->bake);
  bl_task_free (game->task);
  bl_shared_unref (game->project);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Game, game_clear)

/* The hero, of 16×16, starts at the @. */
static Game
draw_level (gboolean is_platformer, const char *text)
{
  static const char signs[] = "#-H/\\o^";
  g_auto (GStrv) rows = g_strsplit (text, "\n", -1);
  BlRandomProject shape = { (int) strlen (rows[0]), (int) g_strv_length (rows), .colours = 4 };
  Game game = { bl_random_project (1, shape), .task = bl_task_new (NULL) };

  game.level = bl_project_edit_level (game.project, 0);
  bl_level_insert_layer (game.level, -1, bl_layer_new_objects ("Actors"));
  for (int i = 0; i < shape.width * shape.height; i++)
    {
      int column = i % shape.width;
      int row = i / shape.width;
      const char *sign = strchr (signs, rows[row][column]);

      bl_grid_set (bl_level_edit_layer (game.level, 0)->grid, column, row,
                   sign == NULL ? (BlCell){ 0 }
                                : (BlCell){ .tileset = 1, .flags = BL_FLAG_SOLID << (sign - signs) });
      if (rows[row][column] == '@')
        game.hero = bl_test_add_object (game.level, "hero", 0, (BlRect){ column * 16, row * 16, 16, 16 });
    }
  ck_assert_ptr_nonnull (game.hero);
  game.hero->tile.tileset = 1;
  bl_test_tune (game.hero, "platformer", is_platformer);
  return game;
}

static void
start (Game *game, BlMachine machine)
{
  g_autoptr (GError) error = NULL;

  game->bake = bl_bake_new (game->project, 0, machine, NULL, game->task, &error);
  bl_assert_no_error (error);
  game->rate = BL_STEPS_A_SECOND;
  game->world = bl_test_start_world (bl_bake_get_pack (game->bake));
}

/* Stops early at a step that does more than move. */
static BlStepResult
hold (Game *game, BlKeys keys, double seconds)
{
  BlStepResult result = BL_STEP_MOVED;

  for (int frame = 0; frame < seconds * game->rate && result == BL_STEP_MOVED; frame++)
    result = bl_world_step (game->world, keys);
  return result;
}

#define assert_foot(game, foot_x, foot_y)                                                                    \
  ck_assert_msg (                                                                                            \
      (game).world->hero.actor->body.x == (foot_x) && (game).world->hero.actor->body.y == (foot_y),          \
      "the foot is at %d, %d", (game).world->hero.actor->body.x, (game).world->hero.actor->body.y)

START_TEST (a_top_down_hero_walks_at_its_speed_and_slides_along_walls)
{
  g_auto (Game) game = draw_level (FALSE, "@.........#.\n"
                                          "..........#.\n"
                                          "############");

  start (&game, _i);
  hold (&game, BL_KEY_RIGHT, 1);
  assert_foot (game, 108, 16);
  hold (&game, BL_KEY_RIGHT | BL_KEY_DOWN, 2);
  assert_foot (game, 160 - 6, 32);
  hold (&game, BL_KEY_LEFT | BL_KEY_UP, 3);
  assert_foot (game, 6, 8);
}
END_TEST

START_TEST (a_top_down_hero_slips_into_a_doorway_but_not_along_a_wall)
{
  static const BlKeys ways[] = { BL_KEY_LEFT, BL_KEY_RIGHT, BL_KEY_UP, BL_KEY_DOWN };
  /* Where it starts, with 3 pixels of its box beside the doorway, and where it gets to. */
  static const BlPoint starts[] = { { 56, 53 }, { 56, 67 }, { 51, 60 }, { 61, 60 } };
  static const BlPoint ends[] = { { 6, 56 }, { 106, 64 }, { 54, 8 }, { 58, 112 } };
  static const BlPoint stops[] = { { 38, 46 }, { 74, 46 }, { 46, 40 }, { 46, 80 } };
  g_auto (Game) game = draw_level (FALSE, ".......\n"
                                          ".##.##.\n"
                                          ".#...#.\n"
                                          "...@...\n"
                                          ".#...#.\n"
                                          ".##.##.\n"
                                          ".......");
  int way = _i / 2;

  start (&game, _i % 2);
  bl_hero_place (&game.world->hero, &game.world->collision, starts[way].x, starts[way].y);
  hold (&game, ways[way], 2);
  assert_foot (game, ends[way].x, ends[way].y);
  bl_hero_place (&game.world->hero, &game.world->collision, 46, 46);
  hold (&game, ways[way], 2);
  assert_foot (game, stops[way].x, stops[way].y);
}
END_TEST

START_TEST (a_diagonal_moves_on_both_axes_at_once)
{
  g_auto (Game) game = draw_level (FALSE, "@.....\n......\n......\n......\n......");
  const BlBody *hero;

  bl_test_tune (game.hero, "speed", 63);
  start (&game, _i);
  hero = &game.world->hero.actor->body;
  hold (&game, BL_KEY_RIGHT, 0.1);

  int lead = hero->x - hero->y;

  for (int frame = 0; frame < game.rate; frame++)
    {
      bl_world_step (game.world, BL_KEY_RIGHT | BL_KEY_DOWN);
      ck_assert_int_eq (hero->x - hero->y, lead);
    }
  ck_assert_int_eq (hero->y, 16 + 45);
}
END_TEST

START_TEST (a_jump_may_be_a_tenth_of_a_second_late)
{
  g_auto (Game) game = draw_level (TRUE, "@...\n#...\n....\n....");
  int too_late = _i / 2;

  start (&game, _i % 2);
  while (game.world->hero.actor->body.x < 16 + 6)
    bl_world_step (game.world, BL_KEY_RIGHT);
  for (int frame = 1; frame < game.rate / 10 + too_late; frame++)
    bl_world_step (game.world, 0);
  bl_world_step (game.world, BL_KEY_FIRE);
  ck_assert_int_eq (game.world->hero.actor->body.speed_y < 0, !too_late);
}
END_TEST

/* Pressing again in the air, however soon, is no second jump. */
START_TEST (a_jump_may_be_a_tenth_of_a_second_early)
{
  g_auto (Game) game = draw_level (TRUE, "@\n#");
  int too_early = _i / 2;
  int flight = 0;

  start (&game, _i % 2);
  for (; flight == 0 || game.world->hero.motion == BL_HERO_JUMPING; flight++)
    bl_world_step (game.world, flight == 0 || flight == 2 ? BL_KEY_FIRE : 0);
  ck_assert_double_eq_tol ((double) (flight - 1) / game.rate, 0.68, 0.021);
  for (int frame = 1; frame <= flight; frame++)
    bl_world_step (game.world, frame == 1 || frame == flight - game.rate / 10 - too_early ? BL_KEY_FIRE : 0);
  ck_assert_int_eq (game.world->hero.actor->body.speed_y < 0, !too_early);
}
END_TEST

START_TEST (a_jump_is_as_high_as_it_was_authored)
{
  g_auto (Game) game = draw_level (TRUE, "@\n#");
  int highest = 16;

  bl_test_tune (game.hero, "jump-height", 20 + 13 * (_i / 2));
  start (&game, _i % 2);
  for (int frame = 0; frame < 3 * game.rate; frame++)
    {
      bl_world_step (game.world, BL_KEY_FIRE);
      highest = MIN (highest, game.world->hero.actor->body.y);
    }
  ck_assert_int_eq (16 - highest, 20 + 13 * (_i / 2));
  assert_foot (game, 8, 16);
}
END_TEST

/* 100 pixels a second for the 0.68 s that a jump of 40 pixels takes, and the box's 12: 80 pixels at best. */
START_TEST (the_same_jump_clears_the_same_gap)
{
  int gap = 3 + _i / 2;
  g_autofree char *text =
      g_strdup_printf ("@...........\n##%.*s%.*s", gap, "..........", 10 - gap, "##########");
  g_auto (Game) game = draw_level (TRUE, text);

  start (&game, _i % 2);
  while (game.world->hero.actor->body.x < 32)
    bl_world_step (game.world, BL_KEY_RIGHT);
  hold (&game, BL_KEY_RIGHT | BL_KEY_FIRE, 1.3);
  ck_assert_int_eq (game.world->hero.actor->body.y == 16, gap <= 4);
}
END_TEST

START_TEST (a_one_way_platform_carries_only_from_above)
{
  g_auto (Game) game = draw_level (TRUE, "..\n"
                                         "-#\n"
                                         "@.\n"
                                         "##");

  start (&game, _i);
  hold (&game, BL_KEY_RIGHT, 1);
  hold (&game, BL_KEY_FIRE, 1);
  assert_foot (game, 26, 48);
  hold (&game, BL_KEY_LEFT, 1);
  hold (&game, BL_KEY_UP, 1);
  assert_foot (game, 6, 16);
}
END_TEST

START_TEST (a_ladder_leads_through_a_floor_and_back)
{
  g_auto (Game) game = draw_level (TRUE, "...\n"
                                         "#H#\n"
                                         ".H.\n"
                                         "@H.\n"
                                         "###");

  start (&game, _i);
  hold (&game, BL_KEY_RIGHT, 0.1);
  hold (&game, BL_KEY_UP, 0.1);
  hold (&game, 0, 1);
  assert_foot (game, 23, 54);
  hold (&game, BL_KEY_UP, 1);
  hold (&game, 0, 1);
  assert_foot (game, 24, 16);
  hold (&game, BL_KEY_DOWN, 1);
  assert_foot (game, 24, 64);
}
END_TEST

START_TEST (the_foot_stays_on_slopes)
{
  g_auto (Game) game = draw_level (TRUE, "...........\n"
                                         "..../#\\....\n"
                                         "@../###\\...\n"
                                         "###########");

  /* The last two are wider than two cells, and lower than the hill under their corners. */
  int half_width = _i < 4 ? 6 : 20;

  bl_test_tune (game.hero, "speed", _i < 2 ? 60 : 190);
  bl_test_tune (game.hero, "box-width", 2 * half_width);
  start (&game, _i % 2);
  for (int frame = 0; frame < 8 * game.rate; frame++)
    {
      const BlBody *hero = &game.world->hero.actor->body;

      bl_world_step (game.world, frame < 4 * game.rate ? BL_KEY_RIGHT : BL_KEY_LEFT);
      ck_assert_int_eq (hero->y, CLAMP (MAX (95 - hero->x, hero->x - 80), 16, 48));
      ck_assert_int_eq (game.world->hero.motion, BL_HERO_WALKING);
      if (frame == 4 * game.rate - 1)
        assert_foot (game, 176 - half_width, 48);
    }
  assert_foot (game, half_width, 48);
}
END_TEST

START_TEST (random_input_never_gets_into_a_wall)
{
  g_auto (Game) game = draw_level (_i % 4 < 2, "##############\n"
                                               "#............#\n"
                                               "#.--.H##..#..#\n"
                                               "#....H.......#\n"
                                               "#.#..H../#\\..#\n"
                                               "#@...H./###\\.#\n"
                                               "##############");
  g_autoptr (BlScript) script = bl_random_script (_i, 20000);
  const BlGrid *grid = bl_level_get_layer (game.level, 0)->grid;

  bl_test_tune (game.hero, "speed", 80 + 30 * _i);
  start (&game, _i % 2);
  for (guint i = 0; i < script->lines->len; i++)
    for (guint left = g_array_index (script->lines, BlScriptLine, i).frames; left > 0; left--)
      {
        const BlBody *hero = &game.world->hero.actor->body;

        bl_world_step (game.world, g_array_index (script->lines, BlScriptLine, i).keys);
        if ((bl_grid_get (grid, hero->x / 16, (hero->y - 1) / 16).flags
             | bl_grid_get (grid, (hero->x - 6) / 16, (hero->y - 8) / 16).flags
             | bl_grid_get (grid, (hero->x + 5) / 16, (hero->y - 8) / 16).flags)
            & BL_FLAG_SOLID)
          ck_abort_msg ("frame %u: the foot is at %d, %d", game.world->frame, hero->x, hero->y);
      }
}
END_TEST

/* Walls, ledges and ladders anywhere, and slopes wherever there is ground under them. */
static char *
draw_rough_ground (guint seed)
{
  enum
  {
    WIDTH = 14,
    HEIGHT = 8,
    STRIDE = WIDTH + 1
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  char *text = g_strnfill (STRIDE * HEIGHT - 1, '\n');

  for (int row = HEIGHT - 1; row >= 0; row--)
    for (char *cell = text + row * STRIDE, *end = cell + WIDTH; cell != end; cell++)
      {
        const char *choices = row == HEIGHT - 1     ? "#"
                              : cell[STRIDE] == '#' ? "##//\\\\..H"
                                                    : "...........#-H";

        *cell = choices[g_rand_int_range (random, 0, (int) strlen (choices))];
      }
  text[WIDTH / 2] = '@';
  return text;
}

START_TEST (no_size_of_hero_gets_into_rough_ground)
{
  static const BlPoint boxes[] = { { 12, 14 }, { 10, 19 }, { 14, 6 }, { 4, 4 }, { 24, 28 } };
  g_autofree char *text = draw_rough_ground (_i);
  g_auto (Game) game = draw_level (TRUE, text);
  g_autoptr (BlScript) script = bl_random_script (_i, 20000);
  BlPoint box = boxes[_i % G_N_ELEMENTS (boxes)];

  bl_test_tune (game.hero, "box-width", box.x);
  bl_test_tune (game.hero, "box-height", box.y);
  start (&game, _i % 2);
  for (guint i = 0; i < script->lines->len; i++)
    for (guint left = g_array_index (script->lines, BlScriptLine, i).frames; left > 0; left--)
      {
        const BlBody *hero = &game.world->hero.actor->body;

        bl_world_step (game.world, g_array_index (script->lines, BlScriptLine, i).keys);

        uint16_t foot = bl_collision_at (&game.world->collision, hero->x, hero->y - 1);

        if (((foot | bl_collision_at (&game.world->collision, hero->x, hero->y - box.y)) & BL_COLLISION_SOLID)
            || bl_collision_slope_top (&game.world->collision, hero->x, hero->y - 1) < hero->y)
          ck_abort_msg ("frame %u: the foot is at %d, %d in\n%s", game.world->frame, hero->x, hero->y, text);
      }
}
END_TEST

START_TEST (pickups_count_once_and_hazards_end_the_game)
{
  g_auto (Game) game = draw_level (TRUE, "@oo....^\n########");

  bl_test_tune (bl_test_add_object (game.level, "pickup", 0, (BlRect){ 70, 0, 8, 8 }), "value", 10);
  start (&game, _i);
  for (int lives = 2; lives > 0; lives--)
    {
      ck_assert_int_eq (hold (&game, BL_KEY_RIGHT, 5), BL_STEP_JUMPED);
      assert_foot (game, 8, 16);
      ck_assert_int_eq (game.world->counters[BL_COUNTER_PICKUPS], 12);
      ck_assert_int_eq (game.world->counters[BL_COUNTER_LIVES], lives);
    }
  ck_assert_int_eq (hold (&game, BL_KEY_RIGHT, 5), BL_STEP_LEFT);
  ck_assert_int_eq (game.world->next_pack, 2);

  bl_world_enter (game.world, game.world->pack, game.world + 1);
  hold (&game, BL_KEY_RIGHT, 0.9);
  ck_assert_int_eq (game.world->counters[BL_COUNTER_PICKUPS], 12);
  ck_assert_int_eq (game.world->counters[BL_COUNTER_LIVES], 3);
}
END_TEST

START_TEST (an_exit_leads_to_its_level_or_to_the_ending)
{
  static const char *const names[] = { NULL, "Third", "Random", "Nowhere" };
  static const int packs[] = { 1, 2, 0, 1 };
  g_auto (Game) game = draw_level (FALSE, "@...");
  BlObject *exit = bl_test_add_object (game.level, "exit", 0, (BlRect){ 40, 0, 4, 16 });
  BlGame alone;

  if (names[_i] != NULL)
    bl_properties_set (&exit->properties, "level", BL_PROPERTY_STRING, names[_i]);
  g_ptr_array_add (game.project->levels, bl_level_new ("Second", 1, 1, 16, 16));
  g_ptr_array_add (game.project->levels, bl_level_new ("Third", 1, 1, 16, 16));
  start (&game, BL_MACHINE_AMIGA);
  ck_assert_int_eq (hold (&game, BL_KEY_RIGHT, 1), BL_STEP_LEFT);
  assert_foot (game, 36, 16);
  ck_assert_int_eq (game.world->next_pack, packs[_i]);
  ck_assert_int_eq (bl_task_get_warnings (game.task)[0] != NULL, _i == 3);

  bl_game_init (&alone, game.project, 0, BL_MACHINE_AMIGA, NULL);
  ck_assert_int_eq (bl_game_exit_pack (&alone, 0, "Third"), alone.ending);
}
END_TEST

START_TEST (the_camera_lags_behind_a_fast_fall_and_the_bake_says_so)
{
  g_autoptr (GString) text = g_string_new ("@");

  for (int i = 0; i < 100; i++)
    g_string_append (text, i < 99 ? "\n." : "\n#");

  g_auto (Game) game = draw_level (TRUE, text->str);

  bl_test_tune (game.hero, "fall-speed", 600);
  start (&game, BL_MACHINE_AMIGA);
  bl_assert_contains (bl_task_get_warnings (game.task)[0], "falls at 600");
  for (int frame = 0; frame < 500; frame++)
    {
      int before = game.world->camera.y.position;

      bl_world_step (game.world, 0);
      ck_assert_int_le (game.world->camera.y.position - before, 8);
    }
  ck_assert_int_eq (game.world->camera.y.position, 101 * 16 - 256);
}
END_TEST

START_TEST (of_1000_actors_only_the_near_ones_are_awake)
{
  g_autoptr (BlProject) project = bl_random_scene (1, (BlRandomScene){ 600, 40, .depth = 3, .actors = 1000 });
  g_auto (Game) game = { bl_shared_ref (project) };
  int most = 0;

  start (&game, _i);
  ck_assert_int_eq (game.world->actors.placed->actor_count, 1000);
  while (game.world->camera.x.position < game.world->camera.x.max)
    {
      bl_world_step (game.world, BL_KEY_RIGHT);
      most = MAX (most, game.world->actors.count);
    }
  ck_assert_msg (most > 10 && most < 60, "%d were awake", most);
}
END_TEST

/* One screen, with rows of 16 objects to the right of the hero. */
static Game
draw_crowd (const char *type, int count)
{
  Game game = draw_level (FALSE, "@...................\n....................\n....................\n"
                                 "....................\n....................\n....................\n"
                                 "....................\n....................\n....................\n"
                                 "....................\n....................\n....................");

  for (int i = 0; i < count; i++)
    bl_test_add_object (game.level, type, 0, (BlRect){ 64 + i % 16 * 16, i / 16 * 16, 16, 16 })
        ->tile.tileset = 1;
  return game;
}

START_TEST (every_pickup_of_a_crowd_counts_once)
{
  g_auto (Game) game = draw_crowd ("pickup", 16 * 12);

  start (&game, _i);
  for (int row = 0; row < 12; row++)
    {
      bl_hero_place (&game.world->hero, &game.world->collision, 8, row * 16 + 16);
      hold (&game, BL_KEY_RIGHT, 4);
      hold (&game, BL_KEY_LEFT, 4);
      ck_assert_int_eq (game.world->counters[BL_COUNTER_PICKUPS], 16 * (row + 1));
    }
}
END_TEST

START_TEST (the_last_hazard_of_a_crowd_hurts)
{
  g_auto (Game) game = draw_crowd ("hazard", 16 * 11 + 1);

  start (&game, _i);
  bl_hero_place (&game.world->hero, &game.world->collision, 200, 12 * 16);
  ck_assert_int_eq (hold (&game, BL_KEY_RIGHT, 2), BL_STEP_MOVED);
  ck_assert_int_eq (hold (&game, BL_KEY_LEFT, 5), BL_STEP_JUMPED);
  ck_assert_int_eq (game.world->counters[BL_COUNTER_LIVES], 2);
}
END_TEST

START_TEST (a_level_fits_with_160_that_move_and_no_more)
{
  g_auto (Game) game = draw_crowd ("patrol", BL_MAX_AWAKE);
  g_autoptr (GError) error = NULL;

  bl_test_add_object (game.level, "scenery", 0, (BlRect){ 0, 64, 16, 16 })->tile.tileset = 1;
  start (&game, _i);
  ck_assert_int_eq (game.world->actors.count, 1 + BL_MAX_AWAKE);

  BlLevel *level = bl_project_edit_level (bl_shared_edit (&game.project), 0);

  bl_test_add_object (level, "patrol", 0, (BlRect){ 0, 96, 16, 16 })->tile.tileset = 1;
  ck_assert_ptr_null (bl_bake_new (game.project, 0, _i, NULL, NULL, &error));
  ck_assert (g_error_matches (error, BL_ERROR, BL_ERROR_DOES_NOT_FIT));
  bl_assert_contains (error->message, "161 actors");
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, a_top_down_hero_walks_at_its_speed_and_slides_along_walls, 0, 2);
  tcase_add_loop_test (tests, a_top_down_hero_slips_into_a_doorway_but_not_along_a_wall, 0, 8);
  tcase_add_loop_test (tests, a_diagonal_moves_on_both_axes_at_once, 0, 2);
  tcase_add_loop_test (tests, a_jump_may_be_a_tenth_of_a_second_late, 0, 4);
  tcase_add_loop_test (tests, a_jump_may_be_a_tenth_of_a_second_early, 0, 4);
  tcase_add_loop_test (tests, a_jump_is_as_high_as_it_was_authored, 0, 10);
  tcase_add_loop_test (tests, the_same_jump_clears_the_same_gap, 0, 8);
  tcase_add_loop_test (tests, a_one_way_platform_carries_only_from_above, 0, 2);
  tcase_add_loop_test (tests, a_ladder_leads_through_a_floor_and_back, 0, 2);
  tcase_add_loop_test (tests, the_foot_stays_on_slopes, 0, 6);
  tcase_add_loop_test (tests, random_input_never_gets_into_a_wall, 0, 8);
  tcase_add_loop_test (tests, no_size_of_hero_gets_into_rough_ground, 0, 60);
  tcase_add_loop_test (tests, pickups_count_once_and_hazards_end_the_game, 0, 2);
  tcase_add_loop_test (tests, an_exit_leads_to_its_level_or_to_the_ending, 0, 4);
  tcase_add_test (tests, the_camera_lags_behind_a_fast_fall_and_the_bake_says_so);
  tcase_add_loop_test (tests, every_pickup_of_a_crowd_counts_once, 0, 2);
  tcase_add_loop_test (tests, the_last_hazard_of_a_crowd_hurts, 0, 2);
  tcase_add_loop_test (tests, a_level_fits_with_160_that_move_and_no_more, 0, 2);
  tcase_add_loop_test (tests, of_1000_actors_only_the_near_ones_are_awake, 0, 2);
}
