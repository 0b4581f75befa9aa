/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Saves in DOSBox and FS-UAE, against the host's pictures and files. */
#include "exporters/targets.h"
#include "tests/exporters/amiga/fs-uae-driver.h"
#include "tests/exporters/amiga/shell-disk.h"
#include "tests/exporters/dos/dosbox-driver.h"
#include "tests/exporters/saves/saving-game.h"
#include "tests/support/process.h"

#include <glib/gstdio.h>

static GBytes *
export_game (const BlTarget *target, const char *path)
{
  g_autoptr (BlProject) project = saving_game_new ();
  g_autoptr (GError) error = NULL;
  BlExport export = { project, BL_ALL_LEVELS };

  bl_target_export (target, &export, path, NULL, &error);
  bl_assert_no_error (error);
  return host_bake (&export, target->machine);
}

static void
press_dos_key (gpointer dos, BlKeys key, gboolean is_down)
{
  bl_test_dos_key (dos, is_down ? "keydown" : "keyup", name_key (key));
}

static gboolean
dos_shows (gpointer dos, const BlTestPicture *picture)
{
  g_autoptr (BlTestPicture) screen = bl_test_dos_screenshot (dos);

  return bl_test_pictures_equal (screen, picture);
}

static void
run_on_dos (GBytes *file, void (*play) (const HostRun *, const OtherPlayer *), BlKeys last_key)
{
  g_auto (HostRun) host = host_start (file);
  g_autoptr (BlTestDos) dos = bl_test_dos_boot ("game", NULL, "md other\ncd other\n..\\play");
  OtherPlayer other = { dos, press_dos_key, dos_shows };

  play (&host, &other);
  press_on_both (&host, &other, last_key);
  host_quit (&host);
  bl_test_dos_key (dos, "key", "Escape");
  bl_test_dos_await_end (dos);
}

static void
assert_in_folder (gpointer name, gpointer expected, gpointer unused)
{
  g_autofree char *path = g_build_filename ("game", name, NULL);
  g_autoptr (GBytes) saved = bl_test_read (path);

  ck_assert_msg (g_bytes_equal (saved, expected), "%s is not the host's", path);
}

/* Puts a folder in the place of the older save, since not even root can write to that. */
static gboolean
block_older_file (gpointer name, gpointer contents, gpointer unused)
{
  g_autofree char *path = g_build_filename ("game", name, NULL);

  return g_str_has_suffix (name, "1") && g_remove (path) == 0 && g_mkdir (path, 0755) == 0;
}

START_TEST (dos_goes_on_after_another_export_and_after_a_failure)
{
  g_autoptr (GBytes) file = export_game (&bl_dos_target, "game");

  run_on_dos (file, play_first_run, 0);
  g_bytes_unref (export_game (&bl_dos_target, "game"));
  ck_assert_uint_eq (g_hash_table_size (host_files ()), 2);
  g_hash_table_foreach (host_files (), assert_in_folder, NULL);

  /* The save on entering the third level fails. */
  ck_assert_uint_eq (g_hash_table_foreach_remove (host_files (), block_older_file, NULL), 1);
  host_limit_writes (-1);
  run_on_dos (file, play_second_run, BL_KEY_DOWN);
  g_hash_table_foreach (host_files (), assert_in_folder, NULL);
}
END_TEST

static void
press_amiga_key (gpointer amiga, BlKeys key, gboolean is_down)
{
  bl_test_amiga_key (amiga, is_down ? "keydown" : "keyup", name_key (key));
}

static gboolean
amiga_shows (gpointer amiga, const BlTestPicture *picture)
{
  return bl_test_amiga_shows (amiga, picture);
}

static BlTestAmiga *
boot (gboolean is_writable)
{
  BlTestAmiga *amiga = bl_test_amiga_boot (
      "disk.adf", (const char *const[]){
                      "--chip_memory=1024", "--slow_memory=1536", "--accuracy=0",
                      is_writable ? "--writable_floppy_images=1" : "--uae_floppy_write_protect=true", NULL });

  bl_test_amiga_wait_for_rom (amiga);
  return amiga;
}

static void
assert_on_disk (gpointer name, gpointer expected, gpointer unused)
{
  g_autoptr (BlRunResult) saved = bl_test_run ("unadf", "-p", "disk.adf", name);

  ck_assert_msg (g_bytes_equal (saved->output, expected), "%s is not the host's", (char *) name);
}

/* The program is started from another drawer than its own, by the shell and then as by Workbench. The power
 * is cut in the second run. */
START_TEST (the_amiga_goes_on_in_a_second_run_and_on_a_protected_disk)
{
  g_autoptr (GBytes) file = export_game (&bl_hunk_target, "game");

  bl_test_write_shell_disk ("CD RAM:\nShell:game\nShell:as-workbench\n");
  {
    g_autoptr (BlTestAmiga) amiga = boot (TRUE);
    OtherPlayer other = { amiga, press_amiga_key, amiga_shows };
    g_auto (HostRun) first = host_start (file);

    play_first_run (&first, &other);
    host_quit (&first);
    bl_test_amiga_key (amiga, "key", "Escape");

    g_auto (HostRun) second = host_start (file);

    play_second_run (&second, &other);
    press_on_both (&second, &other, BL_KEY_DOWN);
  }
  ck_assert_uint_eq (g_hash_table_size (host_files ()), 2);
  g_hash_table_foreach (host_files (), assert_on_disk, NULL);

  g_autoptr (BlTestAmiga) amiga = boot (FALSE);
  OtherPlayer other = { amiga, press_amiga_key, amiga_shows };
  g_auto (HostRun) third = host_start (file);

  host_limit_writes (-1);
  press_on_both (&third, &other, 0);
  press_on_both (&third, &other, BL_KEY_FIRE);
  press_on_both (&third, &other, BL_KEY_FIRE2);
  ck_assert_int_eq (third.player->session.pack_number, SECOND_LEVEL);
  g_hash_table_foreach (host_files (), assert_on_disk, NULL);
}
END_TEST

START_TEST (the_amiga_plays_on_a_full_disk)
{
  g_autoptr (GBytes) file = export_game (&bl_hunk_target, "game");

  bl_test_write_full_shell_disk ("game\n", _i);

  g_autoptr (BlTestAmiga) amiga = boot (TRUE);
  g_auto (HostRun) host = host_start (file);

  play_first_run (&host, &(OtherPlayer){ amiga, press_amiga_key, amiga_shows });
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, dos_goes_on_after_another_export_and_after_a_failure);
  tcase_add_test (tests, the_amiga_goes_on_in_a_second_run_and_on_a_protected_disk);
  /* With one block left, the file can be made and stays empty. */
  if (bl_test_is_long ())
    tcase_add_loop_test (tests, the_amiga_plays_on_a_full_disk, 0, 2);
}
