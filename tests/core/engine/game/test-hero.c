/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How the hero's properties make it move, in cells of any size, and the arc that the editor draws for it. */
#include "core/bake/actors/jump-arc.h"
#include "core/bake/bake.h"
#include "core/formats/project/project-file.h"
#include "core/model/game/behaviour.h"
#include "tests/support/random-project.h"
#include "tests/support/random-scene.h"
#include "tests/support/suite.h"
#include "tests/support/world.h"

#define PIXEL 0x10000

/* Each test runs in a process of its own, and plays one level. */
static BlProject *project;
static BlLevel *level;
static BlObject *object;
static BlBake *bake;
static BlWorld *world;
static BlBody *body;

/* The hero's box is 12×14. */
static void
make_level (BlPoint cell, const char *text, BlPoint foot)
{
  static const char signs[] = "#-H/\\";
  g_auto (GStrv) rows = g_strsplit (text, "\n", -1);

  project = bl_random_project (
      1, (BlRandomProject){ (int) strlen (rows[0]), (int) g_strv_length (rows), .colours = 4 });
  level = bl_project_edit_level (project, 0);
  level->cell_width = cell.x;
  level->cell_height = cell.y;
  for (int row = 0; row < level->height; row++)
    for (int column = 0; column < level->width; column++)
      {
        const char *sign = strchr (signs, rows[row][column]);

        bl_grid_set (bl_level_edit_layer (level, 0)->grid, column, row,
                     (BlCell){ .flags = sign == NULL ? 0 : BL_FLAG_SOLID << (sign - signs) });
      }
  bl_level_insert_layer (level, -1, bl_layer_new_objects ("Hero"));
  object = bl_test_add_object (level, "hero", 0, (BlRect){ foot.x - 8, foot.y - 16, 16, 16 });
  object->tile.tileset = 1;
  bl_test_tune (object, "platformer", TRUE);
}

static void
start (void)
{
  g_autoptr (GError) error = NULL;

  bake = bl_bake_new (project, 0, BL_MACHINE_DOS, NULL, NULL, &error);
  bl_assert_no_error (error);
  world = bl_test_start_world (bl_bake_get_pack (bake));
  body = &world->hero.actor->body;
}

/* Returns the highest place of the foot. */
static int
hold (BlKeys keys, int steps)
{
  int highest = body->y;

  for (int i = 0; i < steps; i++)
    {
      bl_world_step (world, keys);
      highest = MIN (highest, body->y);
    }
  return highest;
}

static void
make_plain (gboolean is_platformer)
{
  make_level ((BlPoint){ 256, 256 }, "....\n....\n####", (BlPoint){ 300, is_platformer ? 512 : 200 });
  bl_test_tune (object, "platformer", is_platformer);
}

#define assert_foot(foot_x, foot_y)                                                                          \
  ck_assert_msg (body->x == (foot_x) && body->y == (foot_y), "the foot is at %d, %d", body->x, body->y)

START_TEST (a_hero_that_overlaps_a_wall_stands_beside_it)
{
  make_level ((BlPoint){ 16, 16 }, "######\n#....#\n#....#\n#....#\n######", (BlPoint){ 24, 64 });
  bl_test_tune (object, "platformer", _i);
  bl_test_tune (object, "box-width", 20);
  start ();
  assert_foot (26, 64);
  hold (BL_KEY_RIGHT, 100);
  assert_foot (70, 64);
}
END_TEST

START_TEST (a_ladder_of_any_width_leads_through_its_hole)
{
  static const char *const ladders[][2] = {
    { "###HH###", "...HH..." },
    { "###H.###", "...H...." },
    { "###.H###", "....H..." },
    { "##HHH###", "..HHH..." },
  };
  const char *const *rows = ladders[_i / 2];
  g_autofree char *text = g_strjoin ("\n", "........", "........", "........", rows[0], rows[1], rows[1],
                                     rows[1], rows[1], "########", NULL);
  int x =
      _i % 2 ? 8 * (int) (strchr (rows[1], 'H') - rows[1]) : 8 * (int) (strrchr (rows[1], 'H') - rows[1]) + 7;

  make_level ((BlPoint){ 8, 8 }, text, (BlPoint){ x, 64 });
  start ();
  ck_assert_int_eq (hold (BL_KEY_UP, 50), 24);
  bl_hero_place (&world->hero, &world->collision, x, 24);
  hold (BL_KEY_DOWN, 50);
  ck_assert_int_eq (body->y, 64);
}
END_TEST

START_TEST (a_platform_at_a_ladders_end_stops_the_climb)
{
  make_level ((BlPoint){ 16, 16 }, ".\nH\nH\n-\n.\n#", (BlPoint){ 8, 16 });
  bl_test_tune (object, "speed", 70 + 73 * _i);
  start ();
  hold (BL_KEY_DOWN, 100);
  assert_foot (8, 48);
}
END_TEST

START_TEST (a_wall_that_reaches_the_top_cannot_be_jumped)
{
  make_level ((BlPoint){ 16, 16 }, _i ? "....#...\n....#...\n########" : "........\n....#...\n########",
              (BlPoint){ 40, 32 });
  bl_test_tune (object, "jump-height", 60);
  start ();
  ck_assert_int_eq (hold (BL_KEY_RIGHT | BL_KEY_FIRE, 100), -28);
  assert_foot (_i ? 58 : 122, 32);
}
END_TEST

/* From rest to 100 pixels a second at 200 takes 0.5 s and 25 pixels. Stopping at 100 takes 1 s and 50. Each
 * step goes at its final speed, which adds a pixel to the first and takes one from the second. */
START_TEST (acceleration_and_friction_take_their_time)
{
  make_plain (_i);
  bl_test_tune (object, "acceleration", 200);
  bl_test_tune (object, "friction", 100);
  start ();
  hold (BL_KEY_RIGHT, 25);
  ck_assert_int_eq (body->x, 326);
  hold (BL_KEY_RIGHT, 50);
  ck_assert_int_eq (body->x, 426);
  hold (0, 100);
  ck_assert_int_eq (body->x, 475);
  hold (BL_KEY_LEFT, 25);
  ck_assert_int_eq (body->x, 449);
  /* Turning round brakes with both, for a third of a second. */
  hold (BL_KEY_RIGHT, 16);
  ck_assert_int_lt (body->speed_x, 0);
  hold (BL_KEY_RIGHT, 1);
  ck_assert_int_gt (body->speed_x, 0);
}
END_TEST

START_TEST (a_diagonal_that_gathers_speed_ends_in_step)
{
  int down = _i % 2 ? 1 : -1;
  BlKeys keys = BL_KEY_RIGHT | (down > 0 ? BL_KEY_DOWN : BL_KEY_UP);

  make_plain (FALSE);
  bl_test_tune (object, "acceleration", 500 + 130 * _i);
  bl_test_tune (object, "friction", 1200);
  start ();
  hold (BL_KEY_RIGHT, 20);
  hold (keys, 20);

  int lead = body->x - down * body->y;

  for (int i = 0; i < 50; i++)
    {
      hold (keys, 1);
      ck_assert_int_eq (body->x - down * body->y, lead);
    }
}
END_TEST

START_TEST (a_jump_is_higher_the_longer_it_is_held)
{
  int shortest = 7 * _i;
  int last = 0;

  make_plain (TRUE);
  bl_test_tune (object, "short-jump", shortest);
  start ();
  for (int steps = 1; steps <= 20; steps++)
    {
      int held = hold (steps % 2 ? BL_KEY_FIRE : BL_KEY_UP, steps);
      int released = hold (0, 60);
      int height = 512 - MIN (held, released);

      ck_assert_int_ge (height, last);
      ck_assert (steps > 1 || height == (shortest == 0 ? 40 : MIN (shortest, 40)));
      last = height;
    }
  ck_assert_int_eq (last, 40);
}
END_TEST

START_TEST (only_the_chosen_keys_jump)
{
  static const char *const buttons[] = { "fire", "fire2", "none" };

  make_plain (TRUE);
  bl_properties_set (&object->properties, "jump-button", BL_PROPERTY_STRING, buttons[_i / 2]);
  bl_properties_set (&object->properties, "up-jumps", BL_PROPERTY_BOOL, _i % 2 ? "true" : "false");
  start ();
  ck_assert_int_eq (hold (BL_KEY_FIRE, 50), _i / 2 == 0 ? 472 : 512);
  ck_assert_int_eq (hold (BL_KEY_FIRE2, 50), _i / 2 == 1 ? 472 : 512);
  ck_assert_int_eq (hold (BL_KEY_UP, 50), _i % 2 ? 472 : 512);
}
END_TEST

START_TEST (down_and_jump_drop_through_one_platform)
{
  make_level ((BlPoint){ 16, 3 }, ".\n.\n.\n.\n.\n-\n-\n#", (BlPoint){ 8, 15 });
  bl_properties_set (&object->properties, "drops-through", BL_PROPERTY_BOOL, _i ? "true" : "false");
  start ();
  for (int floor = 15; floor <= 21; floor += 3)
    {
      hold (BL_KEY_DOWN, 5);
      assert_foot (8, _i ? floor : 15);

      int before = body->y;

      ck_assert_int_eq (hold (BL_KEY_DOWN | BL_KEY_FIRE, 50), _i && floor != 21 ? before : before - 40);
    }
}
END_TEST

START_TEST (a_carried_hero_stands_jumps_and_asks_to_drop)
{
  make_plain (TRUE);
  bl_properties_set (&object->properties, "drops-through", BL_PROPERTY_BOOL, "true");
  start ();
  bl_hero_place (&world->hero, &world->collision, 300, 100);
  body->is_carried = true;
  bl_hero_step (&world->hero, &world->collision, BL_KEY_RIGHT, BL_KEY_RIGHT);
  ck_assert_int_eq (world->hero.motion, BL_HERO_WALKING);
  bl_hero_step (&world->hero, &world->collision, BL_KEY_DOWN | BL_KEY_FIRE, BL_KEY_FIRE);
  ck_assert_int_gt (world->hero.drop_steps, 0);
  assert_foot (302, 100);
  bl_hero_step (&world->hero, &world->collision, BL_KEY_FIRE, BL_KEY_FIRE);
  ck_assert (body->y < 100 && !body->is_carried);
}
END_TEST

START_TEST (a_push_carries_for_a_fifth_of_a_second)
{
  make_plain (_i);
  start ();
  bl_hero_push (&world->hero, -3 * PIXEL, _i ? 0 : 2 * PIXEL);
  hold (BL_KEY_RIGHT, 10);
  hold (0, 10);
  assert_foot (270, _i ? 512 : 220);
}
END_TEST

/* 350 pixels a second against a gravity of 700 rise by 87.5. */
START_TEST (a_push_up_is_not_cut_short)
{
  make_plain (TRUE);
  bl_test_tune (object, "short-jump", 10);
  start ();
  hold (BL_KEY_FIRE, 50);
  bl_hero_push (&world->hero, 0, -7 * PIXEL);
  hold (0, 1);
  hold (BL_KEY_FIRE, 1);
  ck_assert_double_eq_tol (512 - hold (0, 100), 87.5, 0.6);
}
END_TEST

START_TEST (the_hardest_push_stops_at_the_thinnest_wall)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int y = 0; y < 100; y++)
    for (int x = 0; x <= 100; x++)
      g_string_append_c (text, x == 100 ? '\n' : x == 80 || y == 10 ? '#' : y == 70 ? "#-"[_i] : '.');
  g_string_truncate (text, text->len - 1);
  make_level ((BlPoint){ 1, 1 }, text->str, (BlPoint){ 20, 50 });
  bl_test_tune (object, "platformer", _i);
  bl_test_tune (object, "box-height", 4);
  bl_test_tune (object, "fall-speed", 1000);
  start ();
  bl_hero_push (&world->hero, 20 * PIXEL, -20 * PIXEL);
  ck_assert_int_eq (hold (0, 5), 15);
  bl_hero_push (&world->hero, 0, 20 * PIXEL);
  hold (0, 20);
  assert_foot (74, 70);
}
END_TEST

/* Saves the project as that version, and opens it. */
static void
reopen (const char *version)
{
  g_autoptr (GBytes) xml = bl_project_to_xml (project, ".");
  g_autoptr (GString) text = g_string_new_len (g_bytes_get_data (xml, NULL), (gssize) g_bytes_get_size (xml));
  g_autofree char *start_tag = g_strdup_printf ("<blitloom version=\"%s\"", version);

  ck_assert_uint_eq (g_string_replace (text, "<blitloom version=\"2\"", start_tag, 1), 1);
  ck_assert (g_file_set_contents ("old.blitloom", text->str, -1, NULL));
  bl_shared_unref (project);
  project = bl_project_load ("old.blitloom", NULL, NULL);
  ck_assert_ptr_nonnull (project);
}

START_TEST (version_1_keeps_its_saw_tooth)
{
  static const struct
  {
    const char *version;
    const char *cells;
    int y;
    guint properties;
  } cases[] = {
    { "2", "....\n.//#\n####", 27, 0 },
    { "1", "....\n.//#\n####", 23, 1 },
    { "1", "....\n./\\#\n####", 23, 0 },
  };

  make_level ((BlPoint){ 16, 16 }, cases[_i].cells, (BlPoint){ 8, 32 });
  reopen (cases[_i].version);
  reopen ("2");
  start ();
  hold (BL_KEY_RIGHT, 8);
  assert_foot (24, cases[_i].y);
  ck_assert_uint_eq (bl_properties_count (bl_project_get_level (project, 0)->properties),
                     cases[_i].properties);
}
END_TEST

static void
make_rough_level (GRand *random, BlPoint cell)
{
  g_autoptr (GString) text = g_string_new (NULL);
  int columns = 640 / cell.x;
  int density = MAX (1200 / (cell.x * cell.y), 8);

  for (int i = 0; i < columns * (480 / cell.y); i++)
    {
      if (i > 0 && i % columns == 0)
        g_string_append_c (text, '\n');
      if (i % columns > 0 && text->str[text->len - 1] != '.' && g_rand_boolean (random))
        g_string_append_c (text, text->str[text->len - 1]);
      else
        g_string_append_c (text, g_rand_int_range (random, 0, 2 * density) == 0
                                     ? "#-H//\\\\"[g_rand_int_range (random, 0, 7)]
                                     : '.');
    }
  make_level (cell, text->str, (BlPoint){ 100, 100 });
}

START_TEST (the_arc_is_the_way_that_the_baked_hero_jumps)
{
  static const BlPoint cells[] = { { 16, 16 }, { 8, 8 }, { 5, 12 }, { 2, 2 } };
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);
  int landings = 0;

  make_rough_level (random, cells[_i % 4]);
  bl_test_tune (object, "speed", _i < 4 ? 100 : 600);
  bl_test_tune (object, "jump-height", _i < 4 ? 40 : 150);
  bl_test_tune (object, "short-jump", 12);
  bl_test_tune (object, "acceleration", 500);
  start ();
  for (int i = 0; i < 60; i++)
    {
      BlPoint foot = { g_rand_int_range (random, 0, 640), g_rand_int_range (random, 0, 480) };
      int direction = i % 2 ? 1 : -1;
      g_autoptr (BlJumpArc) arc =
          bl_jump_arc_new (project, level, BL_MACHINE_DOS, foot, direction, i % 4 < 2);

      if (arc == NULL)
        continue;
      foot = g_array_index (arc->feet, BlPoint, 0);
      bl_hero_place (&world->hero, &world->collision, foot.x, foot.y);
      body->is_carried = true;
      body->speed_x = direction * world->hero.tuning->speed;
      for (guint step = 0; step < arc->feet->len; step++)
        {
          foot = g_array_index (arc->feet, BlPoint, step);
          assert_foot (foot.x, foot.y);
          ck_assert_int_ge (foot.y, arc->apex.y + arc->apex.height);
          bl_hero_step (&world->hero, &world->collision,
                        (i % 2 ? BL_KEY_RIGHT : BL_KEY_LEFT) | (step == 0 || i % 4 < 2 ? BL_KEY_FIRE : 0),
                        step == 0 ? BL_KEY_FIRE : 0);
        }
      ck_assert_int_eq (arc->lands, world->hero.motion != BL_HERO_JUMPING);
      landings += arc->lands;
    }
  ck_assert_int_gt (landings, 15);
}
END_TEST

/* A jump of 40 pixels takes 0.68 s, and so goes 68 across. */
START_TEST (the_arc_starts_on_near_ground_and_needs_a_hero_that_jumps)
{
  make_level ((BlPoint){ 16, 16 }, "........\n........\n........\n########", (BlPoint){ 8, 48 });

  g_autoptr (BlJumpArc) arc =
      bl_jump_arc_new (project, level, BL_MACHINE_DOS, (BlPoint){ 20, 38 + 15 * _i }, 1, TRUE);

  ck_assert (arc->start.x == 14 && arc->start.y == 34 && arc->start.width == 12 && arc->start.height == 14);
  ck_assert_int_eq (arc->apex.y, 34 - 40);
  ck_assert (arc->lands && arc->end.y == 34 && ABS (arc->end.x - 14 - 68) <= 2);
  bl_test_tune (object, _i ? "platformer" : "jump-height", 0);
  ck_assert_ptr_null (bl_jump_arc_new (project, level, BL_MACHINE_DOS, (BlPoint){ 20, 48 }, 1, TRUE));
}
END_TEST

static void
finish (void)
{
  g_clear_pointer (&world, g_free);
  g_clear_pointer (&bake, bl_bake_free);
  bl_shared_unref (project);
}

void
bl_add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, NULL, finish);
  tcase_add_loop_test (tests, a_hero_that_overlaps_a_wall_stands_beside_it, 0, 2);
  tcase_add_loop_test (tests, a_ladder_of_any_width_leads_through_its_hole, 0, 8);
  tcase_add_loop_test (tests, a_platform_at_a_ladders_end_stops_the_climb, 0, 6);
  tcase_add_loop_test (tests, a_wall_that_reaches_the_top_cannot_be_jumped, 0, 2);
  tcase_add_loop_test (tests, acceleration_and_friction_take_their_time, 0, 2);
  tcase_add_loop_test (tests, a_diagonal_that_gathers_speed_ends_in_step, 0, 4);
  tcase_add_loop_test (tests, a_jump_is_higher_the_longer_it_is_held, 0, 7);
  tcase_add_loop_test (tests, only_the_chosen_keys_jump, 0, 6);
  tcase_add_loop_test (tests, down_and_jump_drop_through_one_platform, 0, 2);
  tcase_add_test (tests, a_carried_hero_stands_jumps_and_asks_to_drop);
  tcase_add_loop_test (tests, a_push_carries_for_a_fifth_of_a_second, 0, 2);
  tcase_add_test (tests, a_push_up_is_not_cut_short);
  tcase_add_loop_test (tests, the_hardest_push_stops_at_the_thinnest_wall, 0, 2);
  tcase_add_loop_test (tests, version_1_keeps_its_saw_tooth, 0, 3);
  tcase_add_loop_test (tests, the_arc_is_the_way_that_the_baked_hero_jumps, 0, 8);
  tcase_add_loop_test (tests, the_arc_starts_on_near_ground_and_needs_a_hero_that_jumps, 0, 2);
}
