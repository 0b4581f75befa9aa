/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The stock types and the movements in play. Places and times are worked out by hand. */
#include "core/edit/types/stock-types.h"
#include "tests/core/engine/game/drawn-game.h"

static const char *const speeds[] = { "30", "100", "800" };

START_TEST (a_walker_falls_and_turns_at_a_wall_and_at_an_edge)
{
  g_auto (Game) game = draw_level (TRUE, "....w.....\n"
                                         "..#.......\n"
                                         "..######..\n"
                                         "@.........\n"
                                         "##########");
  int least = G_MAXINT;
  int most = 0;

  size_box (&game, 'w', "16", "16");
  give (&game, 'w', "speed", speeds[_i]);
  if (_i == 2)
    object_at (&game, 'w')->y = 16;
  hold (&game, 0, 20);
  for (int step = 0; step < 400; step++)
    {
      hold (&game, 0, 1);
      ck_assert_int_eq (body (&game, "walker")->y, 32);
      least = MIN (least, body (&game, "walker")->x);
      most = MAX (most, body (&game, "walker")->x);
    }
  ck_assert (least == 48 + 8 && most == 128 - 8);
}
END_TEST

START_TEST (a_walker_that_is_placed_in_the_ground_walks_on_it)
{
  g_auto (Game) game = draw_level (TRUE, "@#.w....\n########");

  object_at (&game, 'w')->y = 3;
  hold (&game, 0, 50);
  assert_foot (game, "walker", 56 + 30, 16);
}
END_TEST

START_TEST (walkers_turn_at_each_other_and_never_pass)
{
  g_auto (Game) game = draw_level (TRUE, "@#w..w...w#\n###########");
  guint32 first;

  give (&game, 'w', "speed", speeds[_i]);
  hold (&game, 0, 1);
  first = find (&game, "walker", &(int){ 0 })->id;
  for (int step = 0; step < 600; step++)
    {
      hold (&game, 0, 1);
      ck_assert_uint_eq (find (&game, "walker", &(int){ 0 })->id, first);
    }
  ck_assert_int_eq (count (&game, "walker"), 3);
}
END_TEST

START_TEST (walkers_part_although_one_fell_on_the_other)
{
  g_auto (Game) game = draw_level (TRUE, "........w.......\n@#......w.......\n################");

  hold (&game, 0, 100);
  ck_assert (count (&game, "walker") == 2 && body (&game, "walker")->x < 136);
}
END_TEST

START_TEST (a_walker_that_survives_a_fast_landing_does_not_hurt)
{
  g_auto (Game) game = draw_level (TRUE, ".@.\n...\n...\n...\n...\n...\n...\n...\n#w#\n###");

  game.hero->y += 4 * _i;
  give (&game, '@', "rules", "when it starts do push self down 900");
  give (&game, '@', "fall-speed", "1000");
  give (&game, 'w', "health", "2");
  give (&game, 'w', "rules", "when hit do add 1 to hits");
  size_box (&game, 'w', "16", "16");
  hold (&game, 0, 80);
  ck_assert (counter (&game, "hits") == 2 && counter (&game, "lives") == 3);
}
END_TEST

START_TEST (a_walker_hurts_from_the_side_and_is_beaten_from_above)
{
  g_auto (Game) game =
      draw_level (TRUE, _i == 0 ? ".....\n.....\n@..w#\n#####" : "...@.\n.....\n..#w#\n#####");
  int highest = G_MAXINT;

  for (int step = 0; step < 50; step++)
    {
      hold (&game, _i == 0 ? R : 0, 1);
      highest = step > 15 ? MIN (highest, body (&game, "hero")->y) : highest;
    }
  ck_assert_int_eq (counter (&game, "lives"), _i == 0 ? 2 : 3);
  ck_assert_int_eq (count (&game, "walker"), _i == 0);
  /* 180 pixels a second rise by 23 against a gravity of 700. */
  ck_assert (_i == 0 || highest < 20);
}
END_TEST

START_TEST (a_switch_opens_its_target_however_far_or_else_every_door)
{
  g_autofree char *gap = g_strnfill (60, '.');
  g_autofree char *text = g_strdup_printf ("d.x.@%sd..", gap);
  g_auto (Game) game = draw_level (FALSE, text);

  if (_i == 0)
    bl_test_tune (object_at (&game, 'x'), "target", (int) object_at (&game, 'd')->id);
  hold (&game, L, 20);
  ck_assert_int_eq (count (&game, "door"), _i == 0);
  hold (&game, R, 600);
  assert_foot (game, "hero", 68 * 16 - 6, 16);
}
END_TEST

START_TEST (a_stopped_platform_goes_on_from_where_it_stood)
{
  g_auto (Game) game = draw_level (FALSE, "m.......\n@.......");

  give (&game, 'm', "speed", "50");
  give (&game, 'm', "moving", "false");
  give (&game, 'm', "rules",
        "when fire is pressed do set moving to 1\nwhen fire2 is pressed do set moving to 0");
  hold (&game, 0, 33);
  assert_foot (game, "moving-platform", 8, 16);
  hold (&game, BL_KEY_FIRE, 20);
  hold (&game, BL_KEY_FIRE2, 77);
  assert_foot (game, "moving-platform", 28, 16);
  hold (&game, BL_KEY_FIRE, 51);
  assert_foot (game, "moving-platform", 8 + 64 - 6, 16);
}
END_TEST

START_TEST (a_spring_throws_the_hero_as_high_as_its_strength_says)
{
  g_auto (Game) game = draw_level (TRUE, ".\n.\n.\n.\n.\n.\n.\n@\n.\ns\n#");
  int highest = G_MAXINT;

  size_box (&game, 's', "16", "16");
  for (int step = 0; step < 60; step++)
    {
      hold (&game, 0, 1);
      highest = MIN (highest, body (&game, "hero")->y);
    }
  /* 350² / (2 × 700) is 87, from about the spring's top. */
  ck_assert_int_le (ABS (highest - (144 - 87)), 5);
}
END_TEST

START_TEST (a_checkpoint_is_where_the_next_life_starts)
{
  g_auto (Game) game = draw_level (TRUE, "@..f..h.\n########");

  hold (&game, R, 45);
  hold (&game, 0, 60);
  assert_foot (game, "hero", 56, 16);
  ck_assert (counter (&game, "lives") == 2 && game.jumps == 1);
}
END_TEST

START_TEST (a_new_life_can_flee_from_the_chaser_that_took_the_last)
{
  g_auto (Game) game = draw_level (FALSE, "c.@.............");

  while (game.jumps == 0)
    hold (&game, 0, 1);
  hold (&game, 0, 20);
  hold (&game, R, 100);
  assert_foot (game, "hero", 240, 16);
  ck_assert_int_eq (counter (&game, "lives"), 2);
}
END_TEST

START_TEST (a_shot_that_is_taller_than_the_hero_stays_out_of_the_ground)
{
  g_auto (Game) game = draw_level (TRUE, "........\n........\n@......t\n########");

  bl_project_add_stock_type (game.project, "shot", NULL);
  set (&bl_project_edit_type (game.project, bl_project_type_index (game.project, _i ? "shot" : "bullet"))
            ->properties,
       "box-height", "20");
  give (&game, 't', "health", "1");
  give (&game, '@', "rules", "when fire2 is pressed do shoot shot");
  hold (&game, _i ? BL_KEY_FIRE2 : 0, 190);
  ck_assert (count (&game, "turret") == !_i && counter (&game, "lives") == 2 + _i);
}
END_TEST

START_TEST (a_chaser_waits_for_the_hero_and_slides_along_walls)
{
  g_auto (Game) game = draw_level (FALSE, "@.........#....c\n................\n................");

  give (&game, 'c', "speed", "50");
  size_box (&game, 'c', "16", "16");
  hold (&game, 0, 30);
  assert_foot (game, "chaser", 248, 16);
  hold (&game, R, 200);
  ck_assert (body (&game, "chaser")->x == 176 + 8 && ABS (body (&game, "chaser")->y - 20) <= 1);
  hold (&game, BL_KEY_DOWN, 100);
  ck_assert_int_eq (counter (&game, "lives"), 2);
}
END_TEST

START_TEST (a_turret_hits_a_hero_in_range_unless_a_wall_or_a_door_is_between)
{
  static const char *const levels[] = { "@.......\n........\n........\n.......t", "@..#...t", "@..d...t",
                                        "@............t" };
  g_auto (Game) game = draw_level (FALSE, levels[_i]);

  hold (&game, 0, 99);
  ck_assert_int_eq (count (&game, "bullet"), 0);
  hold (&game, 0, 1);
  ck_assert_int_eq (count (&game, "bullet"), _i != 3);
  hold (&game, 0, 90);
  ck_assert (count (&game, "bullet") == 0 && counter (&game, "lives") == 3 - (_i == 0));
}
END_TEST

START_TEST (shots_come_at_the_rules_pace_and_break_a_crate_at_any_speed)
{
  g_auto (Game) game = draw_level (TRUE, "@.......b......\n###############");

  bl_project_add_stock_type (game.project, "shot", NULL);
  set (&bl_project_edit_type (game.project, bl_project_type_index (game.project, "shot"))->properties,
       "speed", speeds[_i + 1]);
  size_box (&game, 'b', "1", "16");
  give (&game, 'b', "health", "2");
  give (&game, 'b', "solid", _i == 0 ? "true" : "false");
  give (&game, '@', "rules", "when fire2 is held do shoot shot, add 1 to shots, wait 0.2");
  hold (&game, BL_KEY_FIRE2, 10);
  hold (&game, 0, 100);
  ck_assert (counter (&game, "shots") == 1 && count (&game, "crate") == 1);
  hold (&game, BL_KEY_FIRE2, 31);
  hold (&game, 0, 150);
  ck_assert (counter (&game, "shots") == 5 && count (&game, "crate") == 0 && count (&game, "shot") == 0);
}
END_TEST

START_TEST (a_flier_keeps_to_its_wave_through_walls)
{
  g_auto (Game) game = draw_level (
      FALSE, "@...........\n............\n............\n.A..##......\n............\n............");

  give (&game, 'A', "movement", "fly");
  give (&game, 'A', "speed", "50");
  give (&game, 'A', "wave-height", "20");
  give (&game, 'A', "wave-time", "2000");
  for (int quarter = 1; quarter <= 4; quarter++)
    {
      hold (&game, 0, 25);
      assert_foot (game, "", 24 + 25 * quarter, 64 + (quarter == 1 ? -20 : quarter == 3 ? 20 : 0));
    }
}
END_TEST

START_TEST (a_sign_stops_the_game_until_fire_and_its_rule_then_goes_on)
{
  g_auto (Game) game = draw_level (TRUE, "......\n......\n......\n@.i...\n######");

  give (&game, 'i', "rules", "when touched by hero do say \"More\", add 1 to read");
  size_box (&game, 'i', "16", "16");
  hold (&game, R, 100);
  for (int box = 0; box < 2; box++)
    {
      ck_assert (bl_dialogue_is_open (&game.world->dialogue) && counter (&game, "read") == box);
      ck_assert_int_lt (body (&game, "hero")->x, 32);
      hold (&game, 0, 40);
      hold (&game, JUMP, 5);
    }
  ck_assert (!bl_dialogue_is_open (&game.world->dialogue) && counter (&game, "read") == 1);
  ck_assert_int_eq (body (&game, "hero")->y, 64);
}
END_TEST

START_TEST (a_change_to_a_type_reaches_all_but_what_an_object_overrides)
{
  g_auto (Game) game = draw_level (FALSE, "@.p.p.p.");
  BlActorType *type = add_type (&game, "pickup", "when touching hero do add value to pickups, remove self");

  set (&type->properties, "value", "10");
  give (&game, 'p', "value", "3");
  hold (&game, R, 60);
  ck_assert_int_eq (counter (&game, "pickups"), 23);
}
END_TEST

START_TEST (a_switch_starts_a_platform_that_waits)
{
  g_auto (Game) game = draw_level (FALSE, "m.......\n@.x.....");

  give (&game, 'm', "speed", "50");
  give (&game, 'm', "moving", "false");
  size_box (&game, 'x', "16", "16");
  hold (&game, 0, 30);
  hold (&game, R, 10);
  assert_foot (game, "moving-platform", 8, 16);
  hold (&game, 0, 20);
  assert_foot (game, "moving-platform", 28, 16);
}
END_TEST

START_TEST (only_a_platformer_breaks_a_crate_from_above)
{
  g_auto (Game) game = draw_level (_i, "@\n.\nb\n#");

  hold (&game, BL_KEY_DOWN, 60);
  ck_assert_int_eq (count (&game, "crate"), !_i);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, a_walker_falls_and_turns_at_a_wall_and_at_an_edge, 0, 3);
  tcase_add_test (tests, a_walker_that_is_placed_in_the_ground_walks_on_it);
  tcase_add_loop_test (tests, walkers_turn_at_each_other_and_never_pass, 0, 2);
  tcase_add_test (tests, walkers_part_although_one_fell_on_the_other);
  tcase_add_loop_test (tests, a_walker_that_survives_a_fast_landing_does_not_hurt, 0, 5);
  tcase_add_loop_test (tests, a_walker_hurts_from_the_side_and_is_beaten_from_above, 0, 2);
  tcase_add_loop_test (tests, a_switch_opens_its_target_however_far_or_else_every_door, 0, 2);
  tcase_add_test (tests, a_stopped_platform_goes_on_from_where_it_stood);
  tcase_add_test (tests, a_spring_throws_the_hero_as_high_as_its_strength_says);
  tcase_add_test (tests, a_checkpoint_is_where_the_next_life_starts);
  tcase_add_test (tests, a_new_life_can_flee_from_the_chaser_that_took_the_last);
  tcase_add_loop_test (tests, a_shot_that_is_taller_than_the_hero_stays_out_of_the_ground, 0, 2);
  tcase_add_test (tests, a_chaser_waits_for_the_hero_and_slides_along_walls);
  tcase_add_loop_test (tests, a_turret_hits_a_hero_in_range_unless_a_wall_or_a_door_is_between, 0, 4);
  tcase_add_loop_test (tests, shots_come_at_the_rules_pace_and_break_a_crate_at_any_speed, 0, 2);
  tcase_add_test (tests, a_flier_keeps_to_its_wave_through_walls);
  tcase_add_test (tests, a_sign_stops_the_game_until_fire_and_its_rule_then_goes_on);
  tcase_add_test (tests, a_change_to_a_type_reaches_all_but_what_an_object_overrides);
  tcase_add_test (tests, a_switch_starts_a_platform_that_waits);
  tcase_add_loop_test (tests, only_a_platformer_breaks_a_crate_from_above, 0, 2);
}
