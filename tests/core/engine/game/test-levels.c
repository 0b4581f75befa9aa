/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Levels in play: their entrances, what they remember, and how they move the camera. Places and times are
 * worked out by hand. */
#include "core/edit/layers/level-edits.h"
#include "core/engine/game/checksum.h"
#include "tests/core/engine/game/drawn-game.h"

START_TEST (a_new_life_at_an_entrance_does_not_take_the_way_back)
{
  g_auto (Game) game = draw_level (FALSE, "@.e..h");

  give (&game, 'e', "entrance", "e");
  give (&game, 'e', "level", game.level->name);
  give (&game, 'e', "rules", "when touched by hero do add 1 to trips");
  hold (&game, R, 40);
  hold (&game, 0, 100);
  assert_foot (game, "hero", 40, 16);
  ck_assert (counter (&game, "lives") == 2 && counter (&game, "trips") == 1);
}
END_TEST

START_TEST (a_level_remembers_only_if_asked_and_an_entrance_may_lie_in_the_way_back)
{
  g_auto (Game) game = draw_level (FALSE, "@pox..e.d");

  set (&game.level->properties, "remembers", _i ? "true" : "false");
  give (&game, 'x', "rules", "when touched by hero if count = 0 do add 1 to count, add 1 to pulls");
  give (&game, 'x', "count", "0");
  give (&game, 'e', "entrance", "e");
  give (&game, 'e', "level", game.level->name);
  hold (&game, R, 42);
  hold (&game, 0, 10);
  assert_foot (game, "hero", 104, 16);
  ck_assert (game.world->frame < 12 && count (&game, "door") == !_i);
  hold (&game, L, 60);
  ck_assert_int_eq (counter (&game, "pickups"), _i ? 2 : 4);
  ck_assert_int_eq (counter (&game, "pulls"), _i ? 1 : 2);
}
END_TEST

static Game
draw_wide_level (void)
{
  g_autofree char *row = g_strnfill (100, '.');
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < 30; i++)
    g_string_append_printf (text, "%s%s", i == 0 ? "" : "\n", row);
  text->str[101 * 15 + 2] = '@';
  return draw_level (FALSE, text->str);
}

START_TEST (a_level_that_scrolls_carries_the_hero_and_keeps_it_in_view)
{
  g_auto (Game) game = draw_wide_level ();

  set (&game.level->properties, "scroll-x", "50");
  bl_grid_set (bl_level_edit_layer (game.level, 0)->grid, 50, 15, (BlCell){ .flags = BL_FLAG_SOLID });
  hold (&game, 0, 100);
  assert_foot (game, "hero", 140, 256);
  hold (&game, R, 200);
  assert_foot (game, "hero", 300 + 320 - 6, 256);
  hold (&game, L, 200);
  assert_foot (game, "hero", 500 + 6, 256);
  ck_assert (game.worlds[0]->camera.x.position == 500 && game.worlds[1]->camera.x.position == 500);
  hold (&game, 0, 288);
  ck_assert_int_eq (counter (&game, "lives"), 3);
  hold (&game, 0, 1);
  ck_assert_int_eq (counter (&game, "lives"), 2);
}
END_TEST

START_TEST (a_level_that_was_stopped_scrolls_back_to_there_after_a_lost_life)
{
  g_auto (Game) game = draw_wide_level ();

  set (&game.level->properties, "scroll-x", "50");
  set (&game.level->properties, "rules",
       "when it starts do wait 2, scroll across 0 down 0, wait 1, remove hero");
  hold (&game, 0, 140);
  ck_assert_int_eq (game.world->camera.x.position, 101);
  hold (&game, 0, 61);
  ck_assert (game.jumps == 1 && game.world->camera.x.position == 0);
  hold (&game, 0, 200);
  ck_assert_int_eq (game.world->camera.x.position, 101);
}
END_TEST

START_TEST (an_exit_can_lead_to_the_ending_whose_state_tells_games_apart)
{
  guint32 states[2];

  for (int i = 0; i < 2; i++)
    {
      g_auto (Game) game = draw_level (FALSE, i == 0 ? "@.e" : "@oe");

      give (&game, 'e', "level", "ending");
      ck_assert (bl_project_duplicate_level (game.project, 0, NULL));
      hold (&game, R, 20);
      ck_assert (game.world->pack->header->is_card);
      states[i] = bl_checksum_add_state (0, game.world);
      hold (&game, BL_KEY_FIRE, 1);
      ck_assert (game.world->pack->header->number == 0 && counter (&game, "pickups") == 0);
    }
  ck_assert_uint_ne (states[0], states[1]);
}
END_TEST

START_TEST (a_region_locks_the_camera_from_the_start_and_lets_it_go)
{
  g_auto (Game) game = draw_wide_level ();
  BlObject *lock = bl_test_add_object (game.level, "", 0, (BlRect){ 0, 200, 400, 270 });

  set (&lock->properties, "locks-camera", "true");
  for (int leg = 0; leg < 3; leg++)
    {
      hold (&game, R, leg == 0 ? 0 : 170);
      for (int i = 0; i < BL_MACHINE_COUNT; i++)
        {
          ck_assert_int_eq (game.worlds[i]->camera.x.position, ((int[]){ 0, 80, 720 - 160 - 16 })[leg]);
          ck_assert_int_eq (game.worlds[i]->camera.y.position,
                            leg < 2 ? 200 : 252 + 24 - (i == 0 ? 128 : 100));
        }
    }
}
END_TEST

START_TEST (a_shake_moves_even_a_camera_without_room_and_puts_it_back)
{
  g_auto (Game) game = _i ? draw_wide_level () : draw_level (FALSE, "@");
  int moves = 0;

  give (&game, '@', "rules", "when fire is pressed do shake 0.4");
  hold (&game, 0, 1);

  int rest = game.world->camera.y.position;

  for (int step = 0; step < 40; step++)
    {
      hold (&game, BL_KEY_FIRE, 1);
      moves += game.world->camera.y.position != rest;
    }
  ck_assert (moves == 10 && game.world->camera.y.position == rest);
}
END_TEST

START_TEST (what_is_said_at_an_exit_is_shown_before_the_level_is_left)
{
  g_auto (Game) game = draw_level (FALSE, "@.e");

  give (&game, 'e', "rules",
        _i ? "when touching hero do say \"Bye\"" : "when touched by hero do say \"Bye\"");
  hold (&game, R, 40);
  ck_assert (bl_dialogue_is_shown (&game.world->dialogue) && !game.world->pack->header->is_card);
  hold (&game, BL_KEY_FIRE, 2);
  ck_assert (game.world->pack->header->is_card);
}
END_TEST

START_TEST (the_state_includes_what_other_levels_remember)
{
  guint32 states[2];

  for (int i = 0; i < 2; i++)
    {
      g_auto (Game) game = draw_level (FALSE, "@.A");

      set (&game.level->properties, "remembers", "true");
      set (&game.level->properties, "rules", "when fire is pressed do go to next");
      give (&game, 'A', "rules", "when fire2 is pressed do remove self");
      ck_assert (bl_project_duplicate_level (game.project, 0, NULL));
      hold (&game, i ? BL_KEY_FIRE2 : 0, 5);
      hold (&game, BL_KEY_FIRE, 5);
      ck_assert_int_eq (game.world->pack->header->number, 1);
      states[i] = bl_checksum_add_state (0, game.world);
    }
  ck_assert_uint_ne (states[0], states[1]);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, a_new_life_at_an_entrance_does_not_take_the_way_back);
  tcase_add_loop_test (tests, a_level_remembers_only_if_asked_and_an_entrance_may_lie_in_the_way_back, 0, 2);
  tcase_add_test (tests, a_level_that_scrolls_carries_the_hero_and_keeps_it_in_view);
  tcase_add_test (tests, a_level_that_was_stopped_scrolls_back_to_there_after_a_lost_life);
  tcase_add_test (tests, an_exit_can_lead_to_the_ending_whose_state_tells_games_apart);
  tcase_add_test (tests, a_region_locks_the_camera_from_the_start_and_lets_it_go);
  tcase_add_loop_test (tests, a_shake_moves_even_a_camera_without_room_and_puts_it_back, 0, 2);
  tcase_add_loop_test (tests, what_is_said_at_an_exit_is_shown_before_the_level_is_left, 0, 2);
  tcase_add_test (tests, the_state_includes_what_other_levels_remember);
}
