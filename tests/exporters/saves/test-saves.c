/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What is kept between runs, and what is left of it after a failure. */
#include "core/model/game/rules/rule-owner.h"
#include "core/model/text/game-text.h"
#include "exporters/targets.h"
#include "tests/exporters/saves/saving-game.h"
#include "tests/support/random-scene.h"

/* `score` is the first counter that a rule changes. */
#define SCORE (BL_COUNTER_BEST + 1)

static GBytes *
bake (const BlProject *project)
{
  return host_bake (&(BlExport){ project, BL_ALL_LEVELS, { .screen_width = 128, .screen_height = 128 } },
                    BL_MACHINE_AMIGA);
}

static GBytes *
bake_plain (void)
{
  g_autoptr (BlProject) project = saving_game_new ();

  return bake (project);
}

static int
counter (const HostRun *run, int number)
{
  return run->player->session.world.counters[number];
}

/* Leaves progress in the second level, with a score of 100, and a best score of 107. */
static void
play_and_quit (GBytes *file)
{
  g_auto (HostRun) run = host_start (file);

  ck_assert_int_eq (host_press (&run, BL_KEY_FIRE), FIRST_LEVEL);
  ck_assert_int_eq (host_count_writes (), 0);
  ck_assert_int_eq (host_press (&run, BL_KEY_FIRE2), SECOND_LEVEL);
  host_press (&run, BL_KEY_LEFT);
  ck_assert_int_eq (host_count_writes (), 1);
  host_quit (&run);
  ck_assert_int_eq (host_count_writes (), 2);
}

/* Starts a run and presses fire on its title. */
static void
expect_next_run (GBytes *file, int pack, int best_score)
{
  g_auto (HostRun) run = host_start (file);

  ck_assert_int_eq (counter (&run, BL_COUNTER_BEST), best_score);
  ck_assert_int_eq (host_press (&run, BL_KEY_FIRE), pack);
  ck_assert_int_eq (counter (&run, BL_COUNTER_BEST), best_score);
}

START_TEST (a_game_goes_on_as_its_level_was_entered)
{
  g_autoptr (GBytes) file = bake_plain ();
  g_auto (HostRun) first = host_start (file);

  host_press (&first, BL_KEY_FIRE);
  host_press (&first, BL_KEY_FIRE2);
  host_press (&first, BL_KEY_LEFT);
  ck_assert_int_eq (host_press (&first, BL_KEY_DOWN), THIRD_LEVEL);

  g_auto (HostRun) second = host_start (file);

  ck_assert_int_eq (host_press (&second, BL_KEY_FIRE), THIRD_LEVEL);
  ck_assert (counter (&second, SCORE) == 107 && counter (&second, BL_COUNTER_LIVES) == BL_DEFAULT_LIVES);
  ck_assert_int_eq (host_count_writes (), 2);
  host_press (&first, BL_KEY_FIRE2);
  host_press (&second, BL_KEY_FIRE2);
  ck_assert_int_eq (counter (&second, BL_COUNTER_PICKUPS), 1);
  ck_assert_uint_eq (bl_session_state (&second.player->session), bl_session_state (&first.player->session));

  g_auto (HostRun) third = host_start (file);

  ck_assert_int_eq (host_press (&third, BL_KEY_FIRE), SECOND_LEVEL);

  const BlBody *hero = &third.player->session.world.hero.actor->body;

  ck_assert (hero->x == 8 && hero->y == 112 && counter (&third, BL_COUNTER_PICKUPS) == 1);
}
END_TEST

START_TEST (only_the_ending_forgets_the_progress)
{
  g_autoptr (GBytes) file = bake_plain ();

  play_and_quit (file);

  g_auto (HostRun) run = host_start (file);

  host_press (&run, BL_KEY_DOWN);
  ck_assert_int_eq (host_press (&run, BL_KEY_FIRE), FIRST_LEVEL);
  ck_assert (counter (&run, SCORE) == 0 && counter (&run, BL_COUNTER_BEST) == 107);
  expect_next_run (file, SECOND_LEVEL, 107);
  host_press (&run, BL_KEY_FIRE2);
  ck_assert_int_eq (host_press (&run, BL_KEY_UP), GAME_OVER);
  /* Down is held through the fade, and chooses nothing. */
  ck_assert_int_eq (host_press (&run, BL_KEY_FIRE | BL_KEY_DOWN), TITLE);
  ck_assert_int_eq (host_press (&run, BL_KEY_FIRE), SECOND_LEVEL);
  host_press (&run, BL_KEY_DOWN);
  ck_assert_int_eq (host_press (&run, BL_KEY_RIGHT), ENDING);
  expect_next_run (file, FIRST_LEVEL, 107);
}
END_TEST

/* The head has 24 bytes. A save that gets past it has its best score, and the progress of the one before. */
START_TEST (saves_that_are_cut_short_lose_nothing)
{
  static const int limits[] = { -1, 0, 23, 24, 100 };
  g_autoptr (GBytes) file = bake_plain ();

  play_and_quit (file);
  for (gsize i = 0; i < G_N_ELEMENTS (limits); i++)
    {
      g_auto (HostRun) run = host_start (file);

      host_limit_writes (limits[i]);
      ck_assert_int_eq (host_press (&run, BL_KEY_FIRE), SECOND_LEVEL);
      ck_assert_int_eq (counter (&run, BL_COUNTER_BEST), 107);
      ck_assert_int_eq (host_press (&run, BL_KEY_DOWN), THIRD_LEVEL);
      host_quit (&run);
    }
  expect_next_run (file, SECOND_LEVEL, 107);
}
END_TEST

START_TEST (no_damaged_byte_is_believed)
{
  g_autoptr (GBytes) file = bake_plain ();
  g_auto (HostRun) run = host_start (file);

  host_press (&run, BL_KEY_FIRE);
  host_press (&run, BL_KEY_FIRE2);

  gpointer save;
  GHashTableIter only;
  BlSaveSummary found;

  g_hash_table_iter_init (&only, host_files ());
  ck_assert (g_hash_table_iter_next (&only, NULL, &save));
  for (gsize size = g_bytes_get_size (save), bit = 0; bit <= 8 * size; bit++)
    {
      BlSaveRecord record;

      memcpy (&record, g_bytes_get_data (save, NULL), size);
      ((guint8 *) &record)[bit / 8] ^= 1 << bit % 8;
      ck_assert_int_eq (bl_save_head_read (&record.head, size, run.player->pack.header->game_id, &found)
                            && bl_save_record_is_whole (&record, size),
                        bit == 8 * size);
    }
}
END_TEST

enum
{
  NEW_TEXT,
  NEW_ORDER,
  NEW_COUNTER,
  MOVED_ENTRANCE,
  NEW_ACTOR,
  RENAMED_LEVEL,
  RENAMED_GAME,
  CHANGES,
};

static void
add_rule (BlProject *project, int number, const char *rule)
{
  BlLevel *level = bl_project_edit_level (project, number);
  g_autofree char *rules =
      g_strconcat (rule, "\n", bl_rule_owner_text (&(BlRuleOwner){ project, level }), NULL);

  bl_properties_set (&level->properties, "rules", BL_PROPERTY_STRING, rules);
}

static void
change_game (BlProject *project, int change)
{
  BlLevel *second = bl_project_edit_level (project, SECOND_LEVEL);

  if (change == NEW_TEXT)
    add_rule (project, SECOND_LEVEL, "when right is held do say \"HELLO\"");
  else if (change == NEW_ORDER)
    g_ptr_array_insert (project->levels, 1, g_ptr_array_steal_index (project->levels, THIRD_LEVEL));
  else if (change == NEW_COUNTER)
    add_rule (project, FIRST_LEVEL, "when right is held do add 1 to gems");
  else if (change == MOVED_ENTRANCE)
    bl_layer_edit_object (bl_level_edit_layer (second, second->layers->len - 1), 1)->y += 64;
  else if (change == NEW_ACTOR)
    bl_test_add_object (second, "pickup", 0, (BlRect){ 160, 32, 16, 16 });
  else if (change == RENAMED_GAME)
    bl_set_string (&project->name, "Another");
  else
    {
      bl_set_string (&second->name, "Cellar");
      bl_set_string (&bl_project_edit_level (project, THIRD_LEVEL)->name, "Attic");
      for (int i = FIRST_LEVEL; i <= THIRD_LEVEL; i++)
        bl_properties_set (&bl_project_edit_level (project, i)->properties, "rules", BL_PROPERTY_STRING,
                           "when left is held do add 1 to score");
    }
}

/* The hero comes back to the second level's door, where it has taken the pickup. */
START_TEST (another_export_keeps_what_still_holds)
{
  g_autoptr (BlProject) project = saving_game_new ();
  g_autoptr (GBytes) before = bake (project);
  g_auto (HostRun) first = host_start (before);

  host_press (&first, BL_KEY_FIRE);
  host_press (&first, BL_KEY_FIRE2);
  host_press (&first, BL_KEY_DOWN);
  ck_assert_int_eq (host_press (&first, BL_KEY_FIRE2), SECOND_LEVEL);
  change_game (project, _i);

  g_autoptr (GBytes) after = bake (project);

  if (_i >= RENAMED_LEVEL)
    {
      expect_next_run (after, FIRST_LEVEL, _i == RENAMED_GAME ? 0 : 100);
      return;
    }

  g_auto (HostRun) run = host_start (after);

  ck_assert_int_eq (host_press (&run, BL_KEY_FIRE), _i == NEW_ORDER ? THIRD_LEVEL : SECOND_LEVEL);
  ck_assert_int_eq (counter (&run, SCORE), _i == NEW_COUNTER ? 0 : 100);
  ck_assert_int_eq (counter (&run, SCORE + 1), _i == NEW_COUNTER ? 100 : 0);
  ck_assert_int_eq (run.player->session.world.hero.actor->body.x, _i == MOVED_ENTRANCE ? 104 : 8);
  ck_assert_int_eq (counter (&run, BL_COUNTER_PICKUPS), _i == NEW_ACTOR ? 2 : 1);
}
END_TEST

START_TEST (a_second_copy_does_not_lower_the_best_score)
{
  g_autoptr (GBytes) file = bake_plain ();
  g_auto (HostRun) early = host_start (file);

  play_and_quit (file);
  host_press (&early, BL_KEY_FIRE);
  host_press (&early, BL_KEY_FIRE2);
  host_press (&early, BL_KEY_DOWN);
  expect_next_run (file, THIRD_LEVEL, 107);
}
END_TEST

START_TEST (a_best_score_in_an_old_copy_keeps_the_later_progress)
{
  g_autoptr (GBytes) file = bake_plain ();
  g_auto (HostRun) old = host_start (file);

  host_press (&old, BL_KEY_FIRE);
  host_press (&old, BL_KEY_FIRE2);

  g_auto (HostRun) later = host_start (file);

  host_press (&later, BL_KEY_FIRE);
  ck_assert_int_eq (host_press (&later, BL_KEY_DOWN), THIRD_LEVEL);
  host_press (&old, BL_KEY_LEFT);
  host_quit (&old);
  expect_next_run (file, THIRD_LEVEL, 107);
}
END_TEST

START_TEST (a_script_neither_reads_nor_writes)
{
  g_autoptr (BlProject) project = saving_game_new ();
  g_autoptr (GBytes) file = bake (project);
  g_autoptr (BlScript) script = bl_script_new ();

  play_and_quit (file);
  bl_script_append (script, 3, BL_KEY_FIRE2);

  g_autoptr (GBytes) scripted =
      host_bake (&(BlExport){ project, BL_ALL_LEVELS, .script = script }, BL_MACHINE_AMIGA);
  g_auto (HostRun) run = host_start (scripted);

  host_quit (&run);
  ck_assert_int_eq (counter (&run, BL_COUNTER_BEST), 100);
  ck_assert_int_eq (host_count_writes (), 2);
}
END_TEST

/* The box's cells hold glyphs, among which the digits are in order. */
START_TEST (a_card_shows_counters_and_the_best_score_outlasts_a_game)
{
  g_autoptr (BlProject) project = saving_game_new ();

  project->keeps_progress = FALSE;
  bl_set_string (&bl_project_edit_text (project)->words[BL_WORDS_GAME_OVER], "LOST{line}{score:3}");
  host_limit_writes (-1);

  g_autoptr (GBytes) file = bake (project);
  g_auto (HostRun) run = host_start (file);
  const BlDialogue *box = &run.player->session.world.dialogue;

  host_press (&run, BL_KEY_FIRE2);
  host_press (&run, BL_KEY_LEFT);
  ck_assert_int_eq (host_press (&run, BL_KEY_UP), GAME_OVER);
  ck_assert (box->is_shown && box->rows == 1 && box->cells[4] == box->cells[5] + 1
             && box->cells[6] == box->cells[5] + 7);
  ck_assert_int_eq (host_press (&run, BL_KEY_FIRE), FIRST_LEVEL);
  ck_assert (counter (&run, SCORE) == 0 && counter (&run, BL_COUNTER_BEST) == 107);
}
END_TEST

START_TEST (a_counter_that_the_game_lacks_is_refused)
{
  g_autoptr (BlProject) project = saving_game_new ();
  g_autoptr (GError) error = NULL;

  bl_project_set_best_score_counter (project, "points");
  ck_assert_ptr_null (bl_target_build (&bl_dos_target, &(BlExport){ project, BL_ALL_LEVELS }, NULL, &error));
  bl_assert_contains (error->message, "“points”, which the game does not have");
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, a_game_goes_on_as_its_level_was_entered);
  tcase_add_test (tests, only_the_ending_forgets_the_progress);
  tcase_add_test (tests, saves_that_are_cut_short_lose_nothing);
  tcase_add_test (tests, no_damaged_byte_is_believed);
  tcase_add_loop_test (tests, another_export_keeps_what_still_holds, 0, CHANGES);
  tcase_add_test (tests, a_second_copy_does_not_lower_the_best_score);
  tcase_add_test (tests, a_best_score_in_an_old_copy_keeps_the_later_progress);
  tcase_add_test (tests, a_script_neither_reads_nor_writes);
  tcase_add_test (tests, a_card_shows_counters_and_the_best_score_outlasts_a_game);
  tcase_add_test (tests, a_counter_that_the_game_lacks_is_refused);
}
