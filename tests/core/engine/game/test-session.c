/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the session asks of a player, in which order. */
#include "core/bake/bake-script.h"
#include "core/bake/bake.h"
#include "core/engine/game/session.h"
#include "tests/support/random-project.h"
#include "tests/support/random-scene.h"
#include "tests/support/suite.h"

/* The packs of a game of one level. */
enum
{
  LEVEL,
  ENDING,
  GAME_OVER,
};

typedef struct
{
  BlProject *project;
  BlGame game;
  BlBake *bake;
  gpointer memory;
  BlSession session;
} Player;

static void
player_free (Player *player)
{
  g_free (player->memory);
  bl_bake_free (player->bake);
  bl_shared_unref (player->project);
  g_free (player);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Player, player_free)

/* The level has a hero with two lives, a hazard to its left, and an exit to its right. */
static Player *
start_player (gboolean has_test_keys, gconstpointer script)
{
  Player *player = g_new0 (Player, 1);

  player->project = bl_random_project (1, (BlRandomProject){ 30, 20, .colours = 4 });
  player->project->lives = 2;

  BlLevel *level = bl_project_edit_level (player->project, 0);

  bl_level_insert_layer (level, -1, bl_layer_new_objects ("Actors"));
  bl_test_add_object (level, "hero", 0, (BlRect){ 64, 64, 16, 16 })->tile.tileset = 1;
  bl_test_add_object (level, "hazard", 0, (BlRect){ 32, 64, 16, 16 });
  bl_test_add_object (level, "exit", 0, (BlRect){ 96, 64, 16, 16 });
  bl_game_init (&player->game, player->project, BL_ALL_LEVELS, BL_MACHINE_DOS, NULL);
  player->game.has_test_keys = has_test_keys;
  bl_session_start (&player->session, ENDING, (BlFar) script);
  return player;
}

static void
load (Player *player)
{
  bl_bake_free (player->bake);
  player->bake = bl_bake_new_for_game (&player->game, player->session.pack_number, NULL, NULL);
  player->memory = g_realloc (player->memory, bl_world_measure (bl_bake_get_pack (player->bake)));
  bl_session_enter (&player->session, bl_bake_get_pack (player->bake), player->memory);
}

/* Serves requests up to one for a step, a report or the end, and returns a word for each: a fade is its
 * brightness, and only the first and the last of a fade are given. */
static const char *
serve (Player *player, guint16 commands)
{
  static const char *const names[] = {
    [BL_REQUEST_STEP] = "step",     [BL_REQUEST_REDRAW] = "redraw ", [BL_REQUEST_WAIT] = "wait ",
    [BL_REQUEST_REPORT] = "report", [BL_REQUEST_QUIT] = "quit",
  };
  g_autoptr (GString) log = g_string_new (NULL);
  BlRequest request;

  do
    {
      int before = player->session.brightness;

      request = bl_session_next (&player->session, commands);
      commands = 0;
      ck_assert_int_eq (ABS (player->session.brightness - before), request == BL_REQUEST_FADE);
      if (request == BL_REQUEST_LOAD)
        {
          load (player);
          g_string_append_printf (log, "load%d ", player->session.pack_number);
        }
      else if (request != BL_REQUEST_FADE)
        g_string_append (log, names[request]);
      else if (player->session.brightness % BL_FULL_BRIGHTNESS == 0)
        g_string_append (log, player->session.brightness == 0 ? "black " : "bright ");
    }
  while (request != BL_REQUEST_STEP && request != BL_REQUEST_REPORT && request != BL_REQUEST_QUIT);
  return g_intern_string (log->str);
}

/* Holds the keys until the session asks for more than the next step. */
static const char *
hold (Player *player, BlKeys keys)
{
  const char *log = "step";

  for (int frame = 0; frame < 1000 && g_str_equal (log, "step"); frame++)
    {
      gboolean is_drawn = bl_session_step (&player->session, keys);

      log = serve (player, 0);
      ck_assert (is_drawn != g_str_has_prefix (log, "black"));
    }
  return log;
}

static const char *
press_fire (Player *player)
{
  ck_assert (bl_session_step (&player->session, 0));
  return hold (player, BL_KEY_FIRE);
}

START_TEST (a_game_goes_through_its_cards_and_levels_by_fades)
{
  g_autoptr (Player) player = start_player (FALSE, NULL);

  ck_assert_str_eq (serve (player, 0), "load1 redraw bright step");
  ck_assert_str_eq (press_fire (player), "black load0 redraw bright step");
  ck_assert_str_eq (hold (player, BL_KEY_LEFT), "black redraw bright step");
  ck_assert_int_eq (player->session.world.counters[BL_COUNTER_LIVES], 1);
  ck_assert_str_eq (hold (player, BL_KEY_LEFT), "black load2 redraw bright step");
  ck_assert_str_eq (press_fire (player), "black load0 redraw bright step");
  ck_assert_int_eq (player->session.world.counters[BL_COUNTER_LIVES], 2);
  ck_assert_str_eq (hold (player, BL_KEY_RIGHT), "black load1 redraw bright step");
  ck_assert_str_eq (serve (player, BL_COMMAND_QUIT), "black quit");
}
END_TEST

START_TEST (only_a_game_with_test_keys_obeys_them)
{
  g_autoptr (Player) player = start_player (_i, NULL);

  /* Commands that are given while a level loads wait for it. */
  ck_assert_str_eq (serve (player, BL_COMMAND_SWITCH_RASTER_BAR | BL_COMMAND_SWITCH_INERTIA),
                    "load1 redraw bright step");
  ck_assert_int_eq (player->session.has_raster_bar, _i);
  ck_assert_str_eq (serve (player, BL_COMMAND_NEXT_LEVEL), _i ? "black load0 redraw bright step" : "step");
  ck_assert_int_eq (player->session.world.camera.controls, BL_CONTROLS_INERTIA);
}
END_TEST

START_TEST (a_script_skips_the_first_card_and_is_reported_and_can_be_replayed)
{
  g_autoptr (BlScript) script = bl_script_new ();

  bl_script_append (script, 5, BL_KEY_DOWN);

  g_autoptr (GBytes) baked = bl_bake_script (script, BL_MACHINE_DOS, FALSE);
  g_autoptr (Player) player = start_player (TRUE, g_bytes_get_data (baked, NULL));

  ck_assert_str_eq (serve (player, BL_COMMAND_SWITCH_INERTIA), "load0 redraw bright step");
  for (int play = 0; play < 2; play++)
    {
      BlText line = { 0 };

      ck_assert_str_eq (hold (player, BL_KEY_LEFT), "wait wait report");
      ck_assert_int_eq (player->session.world.hero.actor->body.x, 72);
      ck_assert_int_gt (player->session.world.hero.actor->body.y, 80);
      ck_assert_int_eq (player->session.world.camera.controls, BL_CONTROLS_DIRECT);
      bl_session_report (&player->session, "ticks", 1234, &line);
      ck_assert (g_str_has_prefix (line.letters, "blitloom frames=5 dropped=0 worst_ticks=1234 state="));
      ck_assert_int_eq (bl_session_next (&player->session, 0), BL_REQUEST_WAIT);
      ck_assert_str_eq (serve (player, BL_COMMAND_NEXT_LEVEL), "black load0 redraw bright step");
    }
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, a_game_goes_through_its_cards_and_levels_by_fades);
  tcase_add_loop_test (tests, only_a_game_with_test_keys_obeys_them, 0, 2);
  tcase_add_test (tests, a_script_skips_the_first_card_and_is_reported_and_can_be_replayed);
}
