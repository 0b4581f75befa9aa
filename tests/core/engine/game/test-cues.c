/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which sounds a game asks for, and when. */
#include "core/edit/types/stock-types.h"
#include "core/engine/game/session.h"
#include "core/model/sound/sound-lookup.h"
#include "tests/core/engine/game/drawn-game.h"

/* No tune is baked here, so it needs no notes. */
static void
add_tune (BlProject *project, const char *name)
{
  g_autoptr (GBytes) nothing = g_bytes_new (NULL, 0);

  g_ptr_array_add (project->sounds, bl_sound_new_tune (name, nothing));
}

static void
describe_cues (GString *text, const BlProject *project, BlCues *cues)
{
  g_autoptr (GPtrArray) effects = bl_project_list_sounds (project, BL_SOUND_EFFECT);

  for (const guint16 *cue = cues->cues; cue != cues->cues + cues->count; cue++)
    if (*cue >= BL_CUE_FADE)
      g_string_append_printf (text, "fade:%d ", *cue - BL_CUE_FADE);
    else if (*cue >= BL_CUE_MUSIC)
      g_string_append_printf (text, "music:%d ", *cue - BL_CUE_MUSIC);
    else if (*cue >= BL_CUE_LEAVE)
      g_string_append_printf (text, "leave:%d ", *cue - BL_CUE_LEAVE);
    else
      g_string_append_printf (text, "%s ", ((const BlSound *) effects->pdata[*cue - 1])->name);
  cues->count = 0;
}

static void
expect (Game *game, BlKeys keys, int steps, const char *wanted)
{
  g_autoptr (GString) heard = g_string_new (NULL);

  for (; steps > 0; steps--)
    {
      hold (game, keys, 1);
      describe_cues (heard, game->project, &game->world->cues);
    }
  ck_assert_str_eq (g_strchomp (heard->str), wanted);
}

static Game
draw_loud_level (gboolean is_platformer, const char *text)
{
  Game game = draw_level (is_platformer, text);

  game.project->has_stock_effects = TRUE;
  return game;
}

START_TEST (a_jump_and_its_landing_sound_once)
{
  g_auto (Game) game = draw_loud_level (TRUE, _i == 0 ? "...\n...\n...\n...\n.@.\n...\n###"
                                                      : "...\n...\n...\n...\n.@.\n.d.\n###");

  expect (&game, 0, 30, _i == 0 ? "music:0 land" : "music:0");
  expect (&game, JUMP, 1, "jump");
  expect (&game, JUMP, 80, "land");
  expect (&game, JUMP, 2, "");
  expect (&game, 0, 2, "");
  expect (&game, JUMP, 4, "jump");
  expect (&game, 0, 60, "land");
}
END_TEST

START_TEST (slopes_ladders_and_walls_make_no_sound)
{
  g_auto (Game) game = draw_loud_level (TRUE, "@......\n#\\...|#\n##\\..|#\n#######");

  expect (&game, R, 90, "music:0");
  expect (&game, L, 3, "");
  expect (&game, BL_KEY_UP, 20, "");
  ck_assert_int_lt (body (&game, "hero")->y, 48);
  expect (&game, BL_KEY_DOWN, 40, "");
}
END_TEST

static const char *const walks[][2] = {
  { "@p.....#", "music:0 pickup" },       { "@k.d...#", "music:0 key door" },
  { "@x...#d#", "music:0 switch door" },  { "@f.....#", "music:0 checkpoint" },
  { "@i.....#", "music:0 sign" },         { "@.h....#", "music:0 lose-life" },
  { "@e.....#", "music:0 exit music:0" }, { "@o.o...#", "music:0 pickup pickup" },
};

START_TEST (the_stock_types_have_effects_unless_those_are_off)
{
  g_auto (Game) loud = draw_loud_level (FALSE, walks[_i][0]);
  g_auto (Game) silent = draw_level (FALSE, walks[_i][0]);

  expect (&loud, R, 50, walks[_i][1]);
  expect (&silent, R, 50, strchr (walks[_i][0], 'e') != NULL ? "music:0 music:0" : "music:0");
  ck_assert (!(bl_pack_features (bl_bake_get_pack (silent.bakes[0])) & BL_FEATURE_SOUND));
  ck_assert_int_eq (loud.world->counters[BL_COUNTER_LIVES], silent.world->counters[BL_COUNTER_LIVES]);
}
END_TEST

START_TEST (a_hero_is_hurt_before_it_loses_a_life)
{
  g_auto (Game) game = draw_loud_level (FALSE, "@h#");

  give (&game, '@', "health", "2");
  expect (&game, R, 40, "music:0 hurt");
  expect (&game, R, 40, "lose-life");
}
END_TEST

START_TEST (shots_springs_and_beaten_enemies_sound)
{
  g_auto (Game) fight = draw_loud_level (FALSE, "@...b.c#");
  g_auto (Game) spring = draw_loud_level (TRUE, "...\n...\n...\n@s.\n###");

  bl_project_add_stock_type (fight.project, "shot", NULL);
  give (&fight, '@', "rules", "when fire2 is pressed do shoot shot right");
  give (&fight, 'c', "speed", "0");
  expect (&fight, 0, 1, "music:0");
  expect (&fight, BL_KEY_FIRE2, 40, "shot crate");
  expect (&fight, 0, 1, "");
  expect (&fight, BL_KEY_FIRE2, 40, "shot beaten");
  expect (&spring, R, 8, "music:0 spring");
}
END_TEST

START_TEST (an_own_effect_takes_the_place_of_a_stock_one)
{
  g_auto (Game) game = draw_level (FALSE, "@pk..#");
  g_autoptr (GBytes) frames = g_bytes_new ((gint16[]){ 1, 2 }, 4);

  g_ptr_array_add (game.project->sounds, bl_sound_new_effect ("bell", frames, 8000));
  g_ptr_array_add (game.project->sounds, bl_sound_new_effect ("key", frames, 8000));
  give (&game, 'p', "chime", "bell");
  give (&game, 'p', "rules", "when touched by hero do play chime");
  ((BlSound *) game.project->sounds->pdata[1])->volume = _i * 100;
  expect (&game, R, 50, _i == 0 ? "music:0 bell" : "music:0 bell key");
}
END_TEST

START_TEST (rules_change_fade_and_stop_the_music)
{
  g_auto (Game) game = draw_level (FALSE, "@.A.B.C.#");

  add_tune (game.project, "calm");
  add_tune (game.project, "unused");
  add_tune (game.project, "boss");
  game.project->music[BL_MUSIC_OF_GAME] = g_strdup ("boss");
  give (&game, 'A', "rules", "when touched by hero do play music calm");
  give (&game, 'B', "rules", "when touched by hero do fade music over 2.5");
  give (&game, 'C', "rules", "when touched by hero do stop music, fade music");
  expect (&game, R, 150, "music:3 music:1 fade:125 music:0 fade:50");
  ck_assert_mem_eq (game.world->pack->header->tunes, ((guint16[]){ 3, 1, 0 }), 6);
}
END_TEST

START_TEST (a_crowd_does_not_push_out_the_music)
{
  g_auto (Game) game = draw_loud_level (FALSE, "@#");

  give (&game, '@', "rules",
        "when fire is pressed do play jump, play jump, play land, play hurt, play key, "
        "play door, play shot, play sign, play exit, stop music");
  expect (&game, 0, 1, "music:0");
  expect (&game, BL_KEY_FIRE, 1, "jump land hurt key door shot music:0");
}
END_TEST

START_TEST (a_level_holds_eight_tunes)
{
  g_auto (Game) game = draw_level (FALSE, "@#");
  g_autoptr (GString) rules = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  for (int i = 0; i < 8 + _i; i++)
    {
      add_tune (game.project, (char[]){ (char) ('a' + i), '\0' });
      g_string_append_printf (rules, "when every %d do play music %c\n", i + 1, 'a' + i);
    }
  give (&game, '@', "rules", rules->str);

  g_autoptr (BlBake) bake = bl_bake_new (game.project, 0, BL_MACHINE_AMIGA, NULL, NULL, &error);

  ck_assert ((bake == NULL) == _i);
  if (bake == NULL)
    bl_assert_contains (error->message, "more than 8 tunes");
}
END_TEST

/* The level, the ending and the game over are packs 0, 1 and 2. */
static const struct
{
  const char *level;
  const char *ending;
  const char *cues;
} choices[] = {
  { NULL, NULL, "music:1 leave:1 music:1" },   { "b", NULL, "music:2 leave:1 music:1" },
  { NULL, "", "music:1 leave:0 music:0" },     { "", "b", "music:0 music:2" },
  { "lost", NULL, "music:1 leave:1 music:1" },
};

START_TEST (levels_and_cards_choose_their_music)
{
  g_auto (Game) game = draw_level (FALSE, "@e#");
  g_autoptr (GString) heard = g_string_new (NULL);
  g_autoptr (BlTask) task = bl_task_new (NULL);
  g_autofree BlSession *session = g_new0 (BlSession, 1);
  BlGame packs;

  add_tune (game.project, "a");
  add_tune (game.project, "b");
  game.project->music[BL_MUSIC_OF_GAME] = g_strdup ("a");
  game.project->music[BL_MUSIC_OF_ENDING] = g_strdup (choices[_i].ending);
  if (choices[_i].level != NULL)
    set (&game.level->properties, "music", choices[_i].level);
  bl_game_init (&packs, game.project, BL_ALL_LEVELS, BL_MACHINE_AMIGA, NULL);
  bl_session_start (session, 0, NULL);
  for (int i = 0; i < 120; i++)
    {
      BlRequest request = bl_session_next (session, 0);
      guint number = session->pack_number;

      if (request == BL_REQUEST_STEP)
        bl_session_step (session, R);
      if (request == BL_REQUEST_LOAD)
        {
          game.bakes[number] = bl_bake_new_for_game (&packs, number, task, NULL);
          game.memories[number] = g_malloc0 (bl_world_measure (bl_bake_get_pack (game.bakes[number])));
          bl_session_enter (session, bl_bake_get_pack (game.bakes[number]), game.memories[number]);
        }
      describe_cues (heard, game.project, &session->world.cues);
    }
  ck_assert_str_eq (g_strchomp (heard->str), choices[_i].cues);

  g_autofree char *warnings = g_strjoinv ("\n", (GStrv) bl_task_get_warnings (task));

  ck_assert ((strstr (warnings, "no tune “lost”") != NULL) == (g_strcmp0 (choices[_i].level, "lost") == 0));
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, a_jump_and_its_landing_sound_once, 0, 2);
  tcase_add_test (tests, slopes_ladders_and_walls_make_no_sound);
  tcase_add_loop_test (tests, the_stock_types_have_effects_unless_those_are_off, 0, G_N_ELEMENTS (walks));
  tcase_add_test (tests, a_hero_is_hurt_before_it_loses_a_life);
  tcase_add_test (tests, shots_springs_and_beaten_enemies_sound);
  tcase_add_loop_test (tests, an_own_effect_takes_the_place_of_a_stock_one, 0, 2);
  tcase_add_test (tests, rules_change_fade_and_stop_the_music);
  tcase_add_test (tests, a_crowd_does_not_push_out_the_music);
  tcase_add_loop_test (tests, a_level_holds_eight_tunes, 0, 2);
  tcase_add_loop_test (tests, levels_and_cards_choose_their_music, 0, G_N_ELEMENTS (choices));
}
