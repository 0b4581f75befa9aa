/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Plays a game with real keys on both machines, to test which of them it takes, and that the Amiga loses none
 * while it loads. */
#include "core/bake/bake.h"
#include "core/formats/project/project-file.h"
#include "core/preview/simulator.h"
#include "tests/exporters/amiga/fs-uae-driver.h"
#include "tests/exporters/amiga/shell-disk.h"
#include "tests/exporters/dos/dosbox-driver.h"
#include "tests/support/process.h"
#include "tests/support/random-project.h"
#include "tests/support/random-scene.h"

#include <glib/gstdio.h>

#define GAME "game.blitloom"
#define FRAMES_TO_A_WALL 300
#define FRAMES_TO_A_CARDS_FIRST_STEP 3

/* These are Xvfb's key codes. Given the key's name, xdotool presses the left one too. */
#define RIGHT_CONTROL "105"
#define RIGHT_ALT "108"

enum
{
  FIRST_LEVEL,
  SECOND_LEVEL,
  ENDING,
  GAME_OVER,
  TITLE,
};

static BlLevel *
add_level (BlProject *project, const char *name, BlColour backdrop, const char *goal)
{
  BlLevel *level = bl_level_new (name, 20, 12, 16, 16);

  level->backdrop = backdrop;
  bl_level_insert_layer (level, -1, bl_layer_new_objects ("Actors"));

  BlObject *hero = bl_test_add_object (level, "hero", 0, (BlRect){ 0, 80, 16, 16 });

  hero->tile = (BlCell){ .tileset = 1 };
  bl_test_tune (hero, "box-width", 16);
  bl_test_add_object (level, goal, 0, (BlRect){ 96, 0, 16, 192 });
  g_ptr_array_add (project->levels, level);
  return level;
}

/* Walking to the right leads through two levels to the game over. Nothing moves by itself. */
static BlProject *
save_game (void)
{
  BlProject *project = bl_random_project (1, (BlRandomProject){ 1, 1, 4 });

  g_ptr_array_set_size (project->levels, 0);
  add_level (project, "First", 0x004488, "exit");
  add_level (project, "Second", 0x448800, "hazard");
  project->lives = 1;
  project->title = bl_title_new (bl_project_get_tileset (project, 0)->sheet, &project->palette);
  ck_assert (bl_project_save (project, GAME, NULL));
  return project;
}

/* Returns the screen once holding the keys has taken the hero to a wall. */
static BlTestPicture *
draw (const BlProject *project, BlMachine machine, guint pack, BlKeys keys)
{
  BlGame game;

  bl_game_init (&game, project, BL_ALL_LEVELS, machine, NULL);

  g_autoptr (BlBake) bake = bl_bake_new_for_game (&game, pack, NULL, NULL);
  const BlPackHeader *header = bl_bake_get_pack (bake)->header;
  g_autoptr (BlSimulator) simulator = bl_simulator_new (bl_bake_get_pack (bake), machine);

  for (int i = 0; keys != 0 && i < FRAMES_TO_A_WALL; i++)
    bl_simulator_show_picture (simulator, keys);
  return bl_test_picture_from_colours (bl_simulator_scan_out (simulator), header->screen_width,
                                       header->screen_height);
}

typedef struct
{
  BlProject *project;
  BlTestAmiga *amiga; /* one of these two */
  BlTestDos *dos;
} Player;

static void
clear_player (Player *player)
{
  g_clear_pointer (&player->amiga, bl_test_amiga_free);
  g_clear_pointer (&player->dos, bl_test_dos_free);
  bl_shared_unref (player->project);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Player, clear_player)

static void
send_key (const Player *player, const char *action, const char *key)
{
  if (player->amiga != NULL)
    bl_test_amiga_key (player->amiga, action, key);
  else
    bl_test_dos_key (player->dos, action, key);
}

static gboolean
shows (const Player *player, const BlTestPicture *expected)
{
  if (player->amiga != NULL)
    return bl_test_amiga_shows (player->amiga, expected);

  g_autoptr (BlTestPicture) screen = bl_test_dos_screenshot (player->dos);

  return screen->width == expected->width && screen->height == expected->height
         && memcmp (screen->pixels, expected->pixels, sizeof (guint32) * screen->width * screen->height) == 0;
}

static void
await (const Player *player, guint pack, BlKeys keys)
{
  g_autoptr (BlTestPicture) expected =
      draw (player->project, player->amiga != NULL ? BL_MACHINE_AMIGA : BL_MACHINE_DOS, pack, keys);

  bl_test_wait_until (shows (player, expected));
}

static void
hold_until (const Player *player, const char *key, guint pack, BlKeys keys)
{
  send_key (player, "keydown", key);
  await (player, pack, keys);
  send_key (player, "keyup", key);
}

/* A card takes fire only after a step without it, and an emulator that is kept waiting gets all the keys that
 * moved meanwhile in one frame. Each screenshot is of a later frame. */
static void
await_card (const Player *player, guint pack)
{
  for (int i = 0; i <= FRAMES_TO_A_CARDS_FIRST_STEP; i++)
    await (player, pack, 0);
}

/* Takes the project, which is saved as GAME. `flag` and the emulator's `option` may be NULL. */
static Player
boot (BlProject *project, const char *target, const char *flag, const char *option)
{
  const char *const options[] = { "--chip_memory=2048", "--keyboard_key_f8=action_warp", option, NULL };
  Player player = { project };
  gboolean is_disk = g_str_equal (target, "adf");

  bl_test_expect_success (
      bl_test_run_blitloom ("export", GAME, "--target", target, "-o", is_disk ? "disk.adf" : "game", flag));
  if (g_str_equal (target, "hunk"))
    bl_test_write_shell_disk ("game\n");
  if (g_str_equal (target, "dos"))
    player.dos = bl_test_dos_boot ("game", option, NULL);
  else
    {
      player.amiga = bl_test_amiga_boot ("disk.adf", options);
      bl_test_amiga_wait_for_rom (player.amiga);
    }
  return player;
}

/* Returns on the title. */
static Player
start (const char *target, const char *flag, const char *option)
{
  Player player = boot (save_game (), target, flag, option);

  await_card (&player, TITLE);
  return player;
}

static const char *const targets[] = { "adf", "dos" };

/* The Amiga's raster-time bar would show in the border, which is black. */
START_TEST (m_and_r_do_nothing_in_a_finished_game)
{
  g_auto (Player) player = start (targets[_i], NULL, NULL);

  hold_until (&player, "space", FIRST_LEVEL, 0);
  send_key (&player, "key", "m");
  send_key (&player, "key", "r");
  hold_until (&player, "Down", FIRST_LEVEL, BL_KEY_DOWN);
  if (player.amiga == NULL)
    return;

  g_autoptr (BlTestPicture) monitor = bl_test_amiga_screenshot (player.amiga, 336, 288);

  for (gsize y = 0; y < 280; y++)
    ck_assert_uint_eq (monitor->pixels[y * 336], BL_TEST_OPAQUE);
}
END_TEST

START_TEST (m_skips_a_level_with_test_keys)
{
  g_auto (Player) player = start (targets[_i], "--test-keys", NULL);

  hold_until (&player, "m", FIRST_LEVEL, 0);
  hold_until (&player, "m", SECOND_LEVEL, 0);
}
END_TEST

static void
run_into_the_hazard (const Player *player)
{
  send_key (player, "keydown", "Right");
  hold_until (player, "space", GAME_OVER, 0);
}

START_TEST (a_held_key_lasts_through_the_programs_levels)
{
  g_auto (Player) player = start ("hunk", NULL, NULL);

  run_into_the_hazard (&player);
}
END_TEST

START_TEST (each_key_lasts_through_the_disks_levels_and_cards)
{
  g_auto (Player) player = start ("adf", NULL, NULL);
  g_autoptr (BlTestPicture) title = draw (player.project, BL_MACHINE_AMIGA, TITLE, 0);

  run_into_the_hazard (&player);
  await_card (&player, GAME_OVER);
  hold_until (&player, "Return", TITLE, 0);
  send_key (&player, "keydown", "KP_Right");
  send_key (&player, "keyup", "Right");
  await_card (&player, TITLE);
  hold_until (&player, "KP_Enter", GAME_OVER, 0);
  await_card (&player, GAME_OVER);

  /* FS-UAE takes no screenshot while a Ctrl is down. The right one is the joystick's button, which must be
   * down as a frame begins. */
  send_key (&player, "key", "Control_L");
  await (&player, TITLE, 0);
  bl_test_wait_until ((send_key (&player, "key", RIGHT_CONTROL), !shows (&player, title)));
}
END_TEST

/* At its real speed, the drive takes a second or more. A left that stuck would cancel the right. */
START_TEST (keys_that_move_while_a_level_loads_count)
{
  g_auto (Player) player = start ("adf", NULL, "--floppy_drive_speed=100");
  g_autoptr (BlTestPicture) level = draw (player.project, BL_MACHINE_AMIGA, FIRST_LEVEL, BL_KEY_LEFT);
  g_autoptr (BlTestPicture) black = bl_test_picture_new (level->width, level->height);

  bl_test_picture_round (black, 4);
  send_key (&player, "key", "F8");
  send_key (&player, "keydown", "Left");
  send_key (&player, "keydown", "space");
  bl_test_wait_until (shows (&player, black) || shows (&player, level));
  send_key (&player, "keyup", "Left");
  send_key (&player, "keydown", "Right");
  send_key (&player, "key", "F8");
  await (&player, GAME_OVER, 0);
}
END_TEST

/* The drivers give the joystick W, A, S and D, and Q and E for its buttons. */
static const char *const second_buttons[] = { "x", RIGHT_ALT, "e" };

#define JUMPS G_N_ELEMENTS (second_buttons)

/* A jump with the second button leaves each level but the last, which is an empty room. */
static BlProject *
save_jumping_game (void)
{
  BlProject *project = save_game ();

  g_ptr_array_set_size (project->levels, 0);
  for (guint i = 0; i <= JUMPS; i++)
    {
      g_autofree char *name = g_strdup_printf ("%u", i);
      BlLevel *level = add_level (project, name, 0x004488 + 0x220000 * i, i < JUMPS ? "exit" : "");
      BlLayer *actors = bl_level_edit_layer (level, 0);
      BlObject *hero = bl_layer_edit_object (actors, 0);

      hero->x = 96;
      if (i == JUMPS)
        break;
      bl_test_tune (hero, "platformer", TRUE);
      bl_properties_set (&hero->properties, "jump-button", BL_PROPERTY_STRING, "fire2");
      bl_layer_edit_object (actors, 1)->height = 72;
      bl_level_insert_layer (level, 0, bl_layer_new_tiles ("Floor", level->width, level->height));
      bl_grid_set (bl_layer_edit_grid (bl_level_edit_layer (level, 0)), 6, 6,
                   (BlCell){ .tileset = 1, .flags = BL_FLAG_SOLID });
    }
  ck_assert (bl_project_save (project, GAME, NULL));
  return project;
}

START_TEST (the_second_button_pause_and_a_joystick_work)
{
  g_auto (Player) player =
      boot (save_jumping_game (), targets[_i], NULL, _i == 0 ? NULL : "[joystick]\njoysticktype=2axis\n");

  await_card (&player, JUMPS + 3);
  hold_until (&player, "q", 0, 0);
  for (guint i = 0; i < JUMPS; i++)
    {
      await_card (&player, i);
      /* FS-UAE takes no screenshot while an Alt is down, and only a keyboard remembers a tap. */
      if (i + 1 < JUMPS)
        send_key (&player, "key", second_buttons[i]);
      else
        hold_until (&player, second_buttons[i], JUMPS, 0);
    }
  await_card (&player, JUMPS);
  hold_until (&player, "p", JUMPS, BL_KEY_PAUSE);
  for (int i = 0; i < FRAMES_TO_A_CARDS_FIRST_STEP; i++)
    await (&player, JUMPS, BL_KEY_PAUSE);
  hold_until (&player, "p", JUMPS, 0);
  send_key (&player, "keydown", "w");
  hold_until (&player, "a", JUMPS, BL_KEY_LEFT | BL_KEY_UP);
  send_key (&player, "keyup", "w");
  send_key (&player, "keydown", "s");
  hold_until (&player, "d", JUMPS, BL_KEY_RIGHT | BL_KEY_DOWN);
}
END_TEST

static gboolean
are_same (const char *a, const char *b)
{
  g_autoptr (GBytes) first = bl_test_read (a);
  g_autoptr (GBytes) second = bl_test_read (b);

  return g_bytes_equal (first, second);
}

START_TEST (run_a_profile_and_the_kit_have_them_too)
{
  g_autoptr (BlProject) project = save_game ();
  g_autofree char *folder = g_get_current_dir ();
  g_autofree char *path = g_strconcat ("PATH=", folder, ":", g_getenv ("PATH"), NULL);
  g_autofree char *here = g_strconcat ("HERE=", folder, NULL);
  BlExportProfile *profile = bl_export_profile_new ("Testers", "adf");

  bl_properties_set (&profile->options, "test-keys", BL_PROPERTY_STRING, "yes");
  g_ptr_array_add (project->profiles, profile);
  ck_assert (bl_project_save (project, GAME, NULL));
  bl_test_write_text ("fs-uae", "#!/bin/sh\ncp ../game.adf \"$HERE/run.adf\"\n");
  ck_assert_int_eq (g_chmod ("fs-uae", 0700), 0);
  bl_test_expect_success (bl_test_run ("env", "DISPLAY=unused", path, here,
                                       bl_test_build_path ("app/blitloom"), "run", GAME, "--target=adf"));
  bl_test_expect_success (
      bl_test_run_blitloom ("export", GAME, "--target=adf", "--test-keys", "-o", "flag.adf"));
  bl_test_expect_success (bl_test_run_blitloom ("export", GAME, "--profile=Testers", "-o", "profile.adf"));
  ck_assert (are_same ("run.adf", "flag.adf") && are_same ("profile.adf", "flag.adf"));

  bl_test_expect_success (bl_test_run_blitloom ("export", GAME, "--target=sdk", "-o", "plain"));
  bl_test_expect_success (bl_test_run_blitloom ("export", GAME, "--target=sdk", "--test-keys", "-o", "kit"));
  ck_assert (!are_same ("plain/blitloom/levels/amiga/game", "kit/blitloom/levels/amiga/game"));
  ck_assert (!are_same ("plain/blitloom/levels/dos/LEVEL1.DAT", "kit/blitloom/levels/dos/LEVEL1.DAT"));
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, run_a_profile_and_the_kit_have_them_too);
  tcase_add_loop_test (tests, m_and_r_do_nothing_in_a_finished_game, 0, 2);
  tcase_add_loop_test (tests, m_skips_a_level_with_test_keys, 0, 2);
  tcase_add_loop_test (tests, the_second_button_pause_and_a_joystick_work, 0, 2);
  tcase_add_test (tests, a_held_key_lasts_through_the_programs_levels);
  tcase_add_test (tests, each_key_lasts_through_the_disks_levels_and_cards);
  tcase_add_test (tests, keys_that_move_while_a_level_loads_count);
}
