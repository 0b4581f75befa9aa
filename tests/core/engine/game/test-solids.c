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

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, a_door_is_solid_at_any_speed_until_it_is_touched_with_a_key, 0, 4);
  tcase_add_loop_test (tests, a_platform_carries_the_hero_and_a_walker, 0, 6);
  tcase_add_test (tests, the_hero_jumps_up_through_a_platform_and_drops_through_it);
  tcase_add_loop_test (tests, a_solid_actor_pushes_the_hero_and_crushes_it_against_a_wall, 0, 2);
}
