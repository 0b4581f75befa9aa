/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Actors that block and carry others. Places and times are worked out by hand. */
#include "tests/core/engine/game/drawn-game.h"

START_TEST (a_door_is_solid_at_any_speed_until_it_is_touched_with_a_key)
{
  g_auto (Game) game = draw_level (_i % 2, "k...@...d...d..\n###############");

  bl_test_tune (game.hero, "speed", _i < 2 ? 100 : 800);
  for (guint i = 0; i < bl_level_get_layer (game.level, 1)->objects->len; i++)
    if (bl_layer_get_object (bl_level_get_layer (game.level, 1), i) != game.hero)
      set (&bl_layer_edit_object (bl_level_edit_layer (game.level, 1), i)->properties, "box-width", "2");
  hold (&game, R, 60);
  assert_foot (game, "hero", 135 - 6, 16);
  hold (&game, L, 80);
  ck_assert (counter (&game, "keys") == 1 && count (&game, "key") == 0);
  hold (&game, R, 150);
  assert_foot (game, "hero", 199 - 6, 16);
  ck_assert (counter (&game, "keys") == 0 && count (&game, "door") == 1);
}
END_TEST

START_TEST (a_platform_carries_the_hero_and_a_walker)
{
  static const BlPoint ways[] = { { 64, 0 }, { 0, 48 }, { -40, -30 } };
  g_auto (Game) game =
      draw_level (TRUE, "............\n............\n............\n....@w......\n....m.......\n"
                        "............\n............\n............\n............\n............");
  BlObject *platform = object_at (&game, 'm');
  BlObject *path = bl_test_add_object (game.level, "", 0, (BlRect){ 72, 80 });

  path->shape = BL_SHAPE_POLYLINE;
  g_array_append_vals (path->points, (BlPoint[]){ { 0, 0 }, ways[_i % 3] }, 2);
  bl_test_tune (platform, "path", (int) path->id);
  bl_test_tune (platform, "speed", _i < 3 ? 40 : 500);
  size_box (&game, 'm', "96", "16");
  give (&game, 'm', "solid", _i % 2 ? "true" : "false");
  give (&game, 'w', "speed", "1");
  object_at (&game, 'w')->x += 12;
  hold (&game, 0, 60);

  int offset = body (&game, "hero")->x - body (&game, "moving-platform")->x;

  for (int step = 0; step < 300; step++)
    {
      hold (&game, 0, 1);
      assert_foot (game, "hero", body (&game, "moving-platform")->x + offset,
                   body (&game, "moving-platform")->y - 16);
      ck_assert_int_eq (body (&game, "walker")->y, body (&game, "hero")->y);
    }
  ck_assert (counter (&game, "lives") == 3 && game.world->hero.motion == BL_HERO_IDLE);
}
END_TEST

START_TEST (the_hero_jumps_up_through_a_platform_and_drops_through_it)
{
  g_auto (Game) game = draw_level (TRUE, "...\n...\n.m.\n.@.\n###");

  give (&game, 'm', "moving", "false");
  size_box (&game, 'm', "16", "16");
  give (&game, '@', "drops-through", "true");
  hold (&game, JUMP, 50);
  assert_foot (game, "hero", 24, 32);
  hold (&game, BL_KEY_DOWN, 1);
  hold (&game, BL_KEY_DOWN | JUMP, 40);
  assert_foot (game, "hero", 24, 64);
}
END_TEST

START_TEST (a_solid_actor_pushes_the_hero_and_crushes_it_against_a_wall)
{
  g_auto (Game) game = draw_level (_i, "m.@..#\n######");

  give (&game, 'm', "solid", "true");
  give (&game, 'm', "speed", "50");
  size_box (&game, 'm', "16", "16");
  hold (&game, 0, 40);
  assert_foot (game, "hero", 48 + 8 + 6, 16);
  hold (&game, 0, 12);
  ck_assert_int_eq (counter (&game, "lives"), 3);
  hold (&game, 0, 1);
  ck_assert_int_eq (counter (&game, "lives"), 2);
}
END_TEST

/* Returns a level of 12×8 cells with a floor, and the hero in its empty top row, above which only cells go
 * on. */
static char *
scatter (GRand *random, const char *letters)
{
  GString *text = g_string_new ("@...........");

  for (int i = 12; i < 12 * 7; i++)
    g_string_append_printf (text, "%s%c", i % 12 == 0 ? "\n" : "",
                            letters[g_rand_int_range (random, 0, (int) strlen (letters))]);
  return g_string_free (g_string_append (text, "\n############"), FALSE);
}

/* A top-down hero that goes straight slips round the corners of cells only, so this keeps to diagonals. */
static BlKeys
choose_keys (GRand *random)
{
  return (g_rand_int_range (random, 0, 5) < 3 ? R : L) | (g_rand_boolean (random) ? BL_KEY_UP : BL_KEY_DOWN);
}

START_TEST (solid_actors_stop_the_hero_just_as_solid_cells_do)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);
  g_autofree char *text = scatter (random, "....d");
  g_auto (Game) doors = draw_level (_i % 2, text);
  g_auto (Game) cells = draw_level (_i % 2, g_strdelimit (text, "d", '#'));

  bl_test_tune (doors.hero, "speed", _i < 4 ? 100 : 700);
  bl_test_tune (cells.hero, "speed", _i < 4 ? 100 : 700);
  for (int i = 0; i < 100; i++)
    {
      BlKeys keys = choose_keys (random);

      hold (&doors, keys, 12);
      hold (&cells, keys, 12);
      assert_foot (doors, "hero", body (&cells, "hero")->x, body (&cells, "hero")->y);
    }
}
END_TEST

START_TEST (solid_actors_that_stand_still_neither_crush_nor_let_through)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);
  g_autofree char *text = scatter (random, "...........dd#/\\");
  g_auto (Game) game = draw_level (_i % 4 != 0, text);
  BlLayer *layer = bl_level_edit_layer (game.level, 1);

  bl_test_tune (game.hero, "speed", _i % 3 == 0 ? 100 : 700);
  bl_test_tune (game.hero, "jump-height", 70);
  for (guint i = 1; i < layer->objects->len; i++)
    bl_layer_edit_object (layer, i)->x += g_rand_int_range (random, 0, 6);
  for (int i = 0; i < 150; i++)
    {
      hold (&game, choose_keys (random), 8);

      BlBox box = bl_body_box (body (&game, "hero"));

      for (int j = 0; j < game.world->actors.solid_count; j++)
        if (bl_body_overlaps (&game.world->actors.solids[j]->body, &box))
          ck_abort_msg ("the hero is in a door, at %d, %d", box.left, box.top);
    }
  ck_assert_int_eq (counter (&game, "lives"), 3);
}
END_TEST

START_TEST (a_solid_actor_crushes_the_hero_against_another)
{
  g_auto (Game) game = draw_level (_i % 2, _i < 2 ? "m.@..d..\n########" : "..d..@.m\n########");

  give (&game, 'm', "solid", "true");
  give (&game, 'm', "speed", "50");
  give (&game, 'm', "distance", _i < 2 ? "100" : "-100");
  hold (&game, 0, 52);
  ck_assert_int_eq (counter (&game, "lives"), 3);
  hold (&game, 0, 1);
  ck_assert_int_eq (counter (&game, "lives"), 2);
}
END_TEST

START_TEST (a_level_that_scrolls_presses_the_hero_against_a_door)
{
  g_auto (Game) game = draw_level (_i, "@....d........................\n##############################");

  set (&game.level->properties, "scroll-x", "50");
  hold (&game, 0, 80 - 12);
  assert_foot (game, "hero", 80 - 6, 16);
  ck_assert_int_eq (counter (&game, "lives"), 3);
  hold (&game, 0, 1);
  ck_assert_int_eq (counter (&game, "lives"), 2);
}
END_TEST

START_TEST (a_walker_walks_over_solid_actors_to_the_end_of_the_last)
{
  static const char *const levels[] = { "@...w....\n#.bbbbb..", "@.w......\n#.##bbb..",
                                        "@..w.....\n#.bb#bb.." };
  g_auto (Game) game = draw_level (TRUE, levels[_i]);
  int least = G_MAXINT;
  int most = 0;

  for (int step = 0; step < 300; step++)
    {
      hold (&game, 0, 1);
      ck_assert_int_eq (body (&game, "walker")->y, 16);
      least = MIN (least, body (&game, "walker")->x);
      most = MAX (most, body (&game, "walker")->x);
    }
  ck_assert (least == 32 + 8 && most == 112 - 8);
}
END_TEST

START_TEST (what_is_placed_a_little_way_into_a_platform_stands_on_it)
{
  static const char *const levels[] = { "@.w\n-.-\n...\n###", "@.w\nd.d\n...\n###", "@.w\n|.|\n|.|\n###" };
  g_auto (Game) game = draw_level (TRUE, levels[_i / 2]);

  game.hero->y = object_at (&game, 'w')->y = _i % 2 ? 8 : 2;
  hold (&game, 0, 40);
  ck_assert (body (&game, "hero")->y == 16 && body (&game, "walker")->y == 16);
}
END_TEST

START_TEST (a_hero_that_starts_on_a_lift_does_so_with_each_life)
{
  g_auto (Game) game = draw_level (TRUE, "..........\n.@........\n.m........\n..........");

  game.hero->y += _i ? -5 : 0;
  give (&game, 'm', "distance", "120");
  give (&game, '@', "rules", "when fire2 is pressed do remove self");
  hold (&game, 0, 20);
  hold (&game, BL_KEY_FIRE2, 120);
  ck_assert (counter (&game, "lives") == 2 && body (&game, "hero")->y == 32);
}
END_TEST

START_TEST (a_walker_is_on_its_lift_whenever_the_hero_comes)
{
  g_autofree char *gap = g_strnfill (40, '.');
  g_autofree char *floor = g_strnfill (81, '#');
  g_autofree char *text =
      g_strdup_printf ("%sw%s\n%sm%s\n%s.%s\n@%s%s\n%s", gap, gap, gap, gap, gap, gap, gap, gap, floor);
  g_auto (Game) game = draw_level (TRUE, text);

  give (&game, 'm', "distance", "400");
  give (&game, 'm', "speed", "100");
  size_box (&game, 'm', "48", "16");
  hold (&game, 0, 70 * _i);
  hold (&game, R, 300);
  for (int i = 0; i < 10; i++)
    {
      hold (&game, 0, 50);
      ck_assert_int_eq (body (&game, "walker")->y, 16);
      ck_assert_int_le (ABS (body (&game, "walker")->x - body (&game, "moving-platform")->x), 16);
    }
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, a_door_is_solid_at_any_speed_until_it_is_touched_with_a_key, 0, 4);
  tcase_add_loop_test (tests, a_platform_carries_the_hero_and_a_walker, 0, 6);
  tcase_add_test (tests, the_hero_jumps_up_through_a_platform_and_drops_through_it);
  tcase_add_loop_test (tests, a_solid_actor_pushes_the_hero_and_crushes_it_against_a_wall, 0, 2);
  tcase_add_loop_test (tests, solid_actors_stop_the_hero_just_as_solid_cells_do, 0, 8);
  tcase_add_loop_test (tests, solid_actors_that_stand_still_neither_crush_nor_let_through, 0, 12);
  tcase_add_loop_test (tests, a_solid_actor_crushes_the_hero_against_another, 0, 4);
  tcase_add_loop_test (tests, a_level_that_scrolls_presses_the_hero_against_a_door, 0, 2);
  tcase_add_loop_test (tests, a_walker_walks_over_solid_actors_to_the_end_of_the_last, 0, 3);
  tcase_add_loop_test (tests, what_is_placed_a_little_way_into_a_platform_stands_on_it, 0, 6);
  tcase_add_loop_test (tests, a_hero_that_starts_on_a_lift_does_so_with_each_life, 0, 2);
  tcase_add_loop_test (tests, a_walker_is_on_its_lift_whenever_the_hero_comes, 0, 3);
}
