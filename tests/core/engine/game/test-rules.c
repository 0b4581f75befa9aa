/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Rules in play: their events, conditions and actions, and their mistakes. Places and times are worked out by
 * hand. */
#include "core/edit/layers/level-edits.h"
#include "tests/core/engine/game/drawn-game.h"

static const char *const speeds[] = { "30", "100", "800" };

START_TEST (a_hero_with_health_is_safe_for_a_second_after_each_hurt)
{
  g_auto (Game) game = draw_level (FALSE, "@h");

  give (&game, '@', "health", "3");
  give (&game, '@', "rules",
        "when hit do add 1 to hits\nwhen beaten do add 1 to falls\nwhen it starts do add 1 to starts");
  size_box (&game, 'h', "64", "16");
  for (int health = 2; health >= 0; health--)
    {
      hold (&game, 0, 50);
      ck_assert (counter (&game, "health") == health && counter (&game, "hits") == 3 - health);
    }
  ck_assert (counter (&game, "lives") == 2 && counter (&game, "falls") == 1);
  hold (&game, 0, 50);
  ck_assert (counter (&game, "health") == 3 && counter (&game, "starts") == 2);
  hold (&game, 0, 1);
  ck_assert_int_eq (counter (&game, "health"), 2);
}
END_TEST

START_TEST (an_objects_own_rule_runs_although_its_types_ends_it_or_the_hero)
{
  g_auto (Game) game = draw_level (FALSE, "@.k.d.p.h");

  give (&game, 'k', "rules", "when touching hero do add 1 to n");
  give (&game, 'd', "rules", "when touched by hero if keys = 0 do add 5 to n");
  give (&game, 'p', "rules", "when touched by hero do add 10 to n");
  give (&game, 'h', "rules", "when touching hero do add 100 to n");
  give (&game, '@', "rules",
        "when touched by key do add 1000 to n\nwhen touched by hazard do add 10000 to n");
  hold (&game, R, 80);
  ck_assert_int_eq (counter (&game, "n"), 11111);
}
END_TEST

START_TEST (both_sides_get_a_touch_whichever_comes_first)
{
  g_auto (Game) game = draw_level (FALSE, _i % 2 ? "A...B\n@...." : "B...A\n@....");

  give (&game, 'A', "movement", "fly");
  give (&game, 'A', "direction", _i % 2 ? "right" : "left");
  give (&game, 'A', "rules", "when touched by enemy do add 1 to n, hurt other, remove self");
  give (&game, 'B', "health", "1");
  give (&game, 'B', "rules",
        _i < 2 ? "when touched by any do add 10 to n" : "when touching any do add 10 to n, hurt self");
  hold (&game, 0, 150);
  ck_assert (counter (&game, "n") == 11 && count (&game, "") == 0);
}
END_TEST

START_TEST (a_pickup_counts_in_the_step_that_costs_a_life)
{
  g_auto (Game) game = draw_level (FALSE, _i ? "@.ph" : "@.hp");

  object_at (&game, 'p')->x = object_at (&game, 'h')->x;
  hold (&game, R, 40);
  ck_assert (counter (&game, "pickups") == 1 && counter (&game, "lives") == 2);
}
END_TEST

START_TEST (every_pickup_on_the_way_counts_at_any_speed)
{
  g_auto (Game) game = draw_level (FALSE, "@.pop.ooo.ppp...");
  BlLayer *layer = bl_level_edit_layer (game.level, 1);

  for (guint i = 0; i < layer->objects->len; i++)
    set (&bl_layer_edit_object (layer, i)->properties, "box-width", "2");
  for (int i = 0; i < 5; i++)
    bl_test_add_object (game.level, "pickup", 0, (BlRect){ 100, 12, 1, 1 });
  give (&game, '@', "speed", speeds[_i]);
  hold (&game, R, 420);
  ck_assert_int_eq (counter (&game, "pickups"), 5 + 4 + 5);
}
END_TEST

START_TEST (a_touch_begins_once_and_knows_its_side)
{
  static const BlKeys ways[] = { BL_KEY_DOWN, BL_KEY_UP, R, L };
  static const BlPoint starts[] = { { 32, 0 }, { 32, 64 }, { 0, 32 }, { 64, 32 } };
  g_auto (Game) game = draw_level (FALSE, "@....\n.....\n..A..\n.....\n.....");

  game.hero->x = starts[_i % 4].x;
  game.hero->y = starts[_i % 4].y;
  give (&game, 'A', "solid", _i < 4 ? "false" : "true");
  give (&game, 'A', "rules",
        "when touched by hero from above do add 1 to sides\nwhen touched by hero from below do add 10 to "
        "sides\n"
        "when touched by any from left do add 100 to sides\nwhen touched by hero from right do add 1000 to "
        "sides\n"
        "when touching hero do add 1 to steps");
  hold (&game, ways[_i % 4], 40);
  ck_assert_int_eq (counter (&game, "sides"), ((int[]){ 1, 10, 100, 1000 })[_i % 4]);
  ck_assert_int_gt (counter (&game, "steps"), 10);
}
END_TEST

static const struct
{
  const char *rules;
  int result; /* after 100 steps */
} sums[] = {
  { "when it starts do set n to 7, subtract 9 from n, add n to n", -4 },
  { "when every 0.5 do add 1 to n", 4 },
  { "when it starts do start timer 0.6\nwhen timer ends do add 1 to n, start timer 0.6", 3 },
  { "when every 0.02 do add 1 to n, wait 1, add 100 to n", 102 },
  { "when every 0.02 do add 30000 to n", 32767 },
  { "when every 0.1 if n < 3 and not n = 9 do add 1 to n", 3 },
  { "when every 0.02 if own <= 6 do add 1 to own, add 1 to n", 2 },
  { "when it starts do set n to fixed", 12 },
  { "when it starts do set n to hero.speed, add hero.platformer to n", 100 },
  { "when it starts do set solid to true\nwhen every 0.5 if solid != FALSE do add true to n", 4 },
  { "when it starts do say \"\", push self up 0, add 1 to n", 1 },
  { "when every 0.02 if chance 0 do add 1 to n\nwhen every 0.02 if chance 100 do add 2 to n", 200 },
  { "when it starts if hero is within 32 do add 1 to n\nwhen it starts if hero is within 33 do add 2 to n",
    2 },
  { "when it starts do remove self, wait 1, add 1 to n\nwhen every 0.1 do add 10 to n", 1 },
  { "when it starts do set hero.own to 3, set n to hero.own, add own to n", 8 },
  { "when it starts do send a\nwhen signal a do add 1 to n, send a, send a", 100 },
  { "when it starts do hurt self\nwhen hit do add 1 to n, hurt self", 3 },
  { "when it starts do hurt self by 5\nwhen beaten do add 1 to n, set health to 1, wait 0.5, hurt self", 4 },
  { "when it starts do spawn spore\nwhen every 0.02 if spore is within 1 do set n to 1", 1 },
};

START_TEST (rules_count_as_written_and_none_can_hang_a_step)
{
  g_auto (Game) game = draw_level (FALSE, "@.A");

  add_type (&game, "spore", "when it starts do spawn spore, spawn spore");
  set (&bl_project_edit_type (game.project, 0)->properties, "box-height", "16");
  give (&game, 'A', "own", "5");
  give (&game, 'A', "fixed", "12");
  give (&game, 'A', "health", "3");
  give (&game, 'A', "rules", sums[_i].rules);
  hold (&game, 0, 100);
  ck_assert_int_eq (counter (&game, "n"), sums[_i].result);
  ck_assert_int_eq (count (&game, "spore"), _i + 1 == G_N_ELEMENTS (sums) ? BL_MAX_SPAWNED : 0);
}
END_TEST

START_TEST (a_touch_of_what_is_spawned_on_the_hero_begins_once)
{
  g_auto (Game) game = draw_level (FALSE, "@");

  add_type (&game, "gift", "when touched by hero do add 1 to n");
  give (&game, '@', "rules", _i ? "when it starts do wait 0.1, spawn gift" : "when it starts do spawn gift");
  hold (&game, 0, 20);
  ck_assert_int_eq (counter (&game, "n"), 1);
}
END_TEST

START_TEST (chance_comes_as_often_as_it_says)
{
  g_auto (Game) game = draw_level (FALSE, "@");

  set (&game.level->properties, "rules", "when every 0.02 if chance 25 do add 1 to n");
  hold (&game, 0, 4000);
  ck_assert_int_le (ABS (counter (&game, "n") - 1000), 80);
}
END_TEST

START_TEST (a_signal_reaches_more_sleepers_than_can_be_awake)
{
  g_autofree char *gap = g_strnfill (1000, '.');
  g_autofree char *text = g_strdup_printf ("@%s", gap);
  g_auto (Game) game = draw_level (FALSE, text);

  add_type (&game, "ear", "when signal ring do add 1 to heard, remove self");
  for (int i = 0; i < 400; i++)
    bl_test_add_object (game.level, "ear", 0, (BlRect){ i * 40, 0, 4, 4 });
  give (&game, '@', "rules", "when fire is pressed do send ring");
  hold (&game, BL_KEY_FIRE, 2);
  hold (&game, 0, 1);
  hold (&game, BL_KEY_FIRE, 2);
  ck_assert (counter (&game, "heard") == 400 && game.world->actors.count == 1);
}
END_TEST

START_TEST (a_sleeper_keeps_its_health_and_starts_from_its_place)
{
  g_autofree char *gap = g_strnfill (60, '.');
  g_autofree char *text = g_strdup_printf ("@.A%s", gap);
  g_auto (Game) game = draw_level (FALSE, text);

  give (&game, 'A', "health", "5");
  give (&game, 'A', "rules",
        "when it starts do hurt self by 2, push self right 50\nwhen every 0.02 do set seen to health");
  give (&game, '@', "speed", "200");
  hold (&game, 0, 20);
  assert_foot (game, "", 50, 16);
  hold (&game, R, 220);
  ck_assert_int_eq (count (&game, ""), 0);
  hold (&game, L, 240);
  assert_foot (game, "", 40, 16);
  ck_assert_int_eq (counter (&game, "seen"), 3);
}
END_TEST

START_TEST (a_tile_runs_its_rules_and_changes_its_own_cell)
{
  g_auto (Game) game = draw_level (TRUE, ".....\n.....\n.....\n..@..\n#####");
  BlTileset *tileset = bl_project_edit_tileset (game.project, 0);

  set (&bl_tileset_edit_tile (tileset, 1)->properties, "rules",
       "when touched by hero from below do add 1 to pickups, set tile empty");
  set (&bl_tileset_edit_tile (tileset, 2)->properties, "rules",
       "when touched by hero from below do wait 0.1, clear tile, add 1 to broken");
  set (&bl_tileset_edit_tile (tileset, 2)->properties, "name", "empty");
  bl_tileset_edit_tile (tileset, 1)->flags = bl_tileset_edit_tile (tileset, 2)->flags = BL_FLAG_SOLID;
  for (int column = 1; column < 4; column++)
    bl_grid_set (bl_level_edit_layer (game.level, 0)->grid, column, 1, (BlCell){ 1, 1 });
  for (int jump = 0; jump < 3; jump++)
    {
      hold (&game, JUMP, 50);
      hold (&game, 0, 1);
      ck_assert (counter (&game, "pickups") == 1 && counter (&game, "broken") == (jump > 0));
    }
  ck_assert_int_eq (bl_collision_at (&game.world->collision, 40, 20), 0);
}
END_TEST

START_TEST (a_rule_switches_a_layer_in_a_named_area)
{
  g_auto (Game) game = draw_level (FALSE, "@A.G....");
  BlLayer *layer = bl_level_insert_layer (game.level, 1, bl_layer_new_tiles ("Gates", 8, 1));

  bl_grid_set (layer->grid, 3, 0, (BlCell){ 1, 1, .flags = BL_FLAG_SOLID });
  bl_grid_set (layer->grid, 6, 0, (BlCell){ 1, 1, .flags = BL_FLAG_SOLID });
  give (&game, 'A', "rules", "when touched by hero do fade, hide layer Gates in G");
  hold (&game, R, 100);
  assert_foot (game, "hero", 96 - 6, 16);
  ck_assert_int_eq (game.jumps, 1);
}
END_TEST

START_TEST (a_signal_that_nobody_hears_gets_a_warning)
{
  static const char *const problems[] = { "“opne”, but no rule", "“open”, but its receiver has no rule",
                                          "“open”, but its receiver is not in", NULL };
  g_auto (Game) game = draw_level (FALSE, "@.x.d.k");
  g_autoptr (BlTask) task = bl_task_new (NULL);

  give (&game, 'x', "rules", _i == 0 ? "when hit do send opne" : "when hit do send open");
  bl_test_tune (object_at (&game, 'x'), "target",
                _i == 2 ? 99 : (int) object_at (&game, _i == 1 ? 'k' : 'd')->id);
  game.bakes[0] = bl_bake_new (game.project, 0, BL_MACHINE_DOS, NULL, task, NULL);

  const char *const *warnings = bl_task_get_warnings (task);

  ck_assert_uint_eq (g_strv_length ((GStrv) warnings), problems[_i] != NULL);
  if (problems[_i] != NULL)
    bl_assert_contains (warnings[0], problems[_i]);
}
END_TEST

START_TEST (a_speed_that_a_rule_changes_is_refused)
{
  g_auto (Game) game = draw_level (TRUE, "@.s");
  g_autoptr (GError) error = NULL;

  give (&game, 's', "rules", "when every 1 do add 10 to strength");
  ck_assert_ptr_null (bl_bake_new (game.project, 0, BL_MACHINE_DOS, NULL, NULL, &error));
  bl_assert_contains (error->message, "line 1, column 23: a rule changes “strength”");
}
END_TEST

START_TEST (a_mistake_stops_the_bake_and_names_its_place)
{
  g_auto (Game) game = draw_level (FALSE, "@.A");
  g_autoptr (BlTask) task = bl_task_new (NULL);
  g_autoptr (GError) error = NULL;

  give (&game, 'A', "rules", "# fine\nwhen touched by hero if kyes > 0 do remove self");
  ck_assert_ptr_null (bl_bake_new (game.project, 0, BL_MACHINE_DOS, NULL, task, &error));
  bl_assert_contains (error->message, "object 2 “A”, rules, line 2, column 25: “kyes”");
  ck_assert_int_eq (bl_task_get_place (task, 0).pixels.x, 40);
}
END_TEST

START_TEST (every_keeps_its_pace_beyond_65536_steps)
{
  g_auto (Game) game = draw_level (FALSE, "@");

  set (&game.level->properties, "rules", "when every 60 do add 1 to minutes");
  hold (&game, 0, 1);
  for (int step = 1; step < 22 * 60 * 50 - 1; step++)
    bl_world_step (game.world, 0);
  ck_assert_int_eq (counter (&game, "minutes"), 21);
  bl_world_step (game.world, 0);
  ck_assert_int_eq (counter (&game, "minutes"), 22);
}
END_TEST

START_TEST (a_full_queue_of_waiting_rules_loses_none)
{
  g_auto (Game) game = draw_level (FALSE, "@AAAAAAAAAAAAAAAA\n.AAAAAAAAAAAAAAAA");
  BlLayer *layer = bl_level_edit_layer (game.level, 1);

  for (guint i = 1; i < layer->objects->len; i++)
    {
      bl_test_tune (bl_layer_edit_object (layer, i), "time", 1 + i % 2);
      set (&bl_layer_edit_object (layer, i)->properties, "rules",
           "when it starts do wait time, add 1 to n, wait time, add 100 to n");
    }
  hold (&game, 0, 1);
  for (int second = 0; second < 4; second++)
    {
      hold (&game, 0, 50);
      ck_assert_int_eq (counter (&game, "n"), ((int[]){ 16, 1632, 1632, 3232 })[second]);
    }
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, a_hero_with_health_is_safe_for_a_second_after_each_hurt);
  tcase_add_test (tests, an_objects_own_rule_runs_although_its_types_ends_it_or_the_hero);
  tcase_add_loop_test (tests, both_sides_get_a_touch_whichever_comes_first, 0, 4);
  tcase_add_loop_test (tests, a_pickup_counts_in_the_step_that_costs_a_life, 0, 2);
  tcase_add_loop_test (tests, every_pickup_on_the_way_counts_at_any_speed, 0, 3);
  tcase_add_loop_test (tests, a_touch_begins_once_and_knows_its_side, 0, 8);
  tcase_add_loop_test (tests, rules_count_as_written_and_none_can_hang_a_step, 0, G_N_ELEMENTS (sums));
  tcase_add_loop_test (tests, a_touch_of_what_is_spawned_on_the_hero_begins_once, 0, 2);
  tcase_add_test (tests, chance_comes_as_often_as_it_says);
  tcase_add_test (tests, a_signal_reaches_more_sleepers_than_can_be_awake);
  tcase_add_test (tests, a_sleeper_keeps_its_health_and_starts_from_its_place);
  tcase_add_test (tests, a_tile_runs_its_rules_and_changes_its_own_cell);
  tcase_add_test (tests, a_rule_switches_a_layer_in_a_named_area);
  tcase_add_loop_test (tests, a_signal_that_nobody_hears_gets_a_warning, 0, 4);
  tcase_add_test (tests, a_speed_that_a_rule_changes_is_refused);
  tcase_add_test (tests, a_mistake_stops_the_bake_and_names_its_place);
  tcase_add_test (tests, every_keeps_its_pace_beyond_65536_steps);
  tcase_add_test (tests, a_full_queue_of_waiting_rules_loses_none);
}
