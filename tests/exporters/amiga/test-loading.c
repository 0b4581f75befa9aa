/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tests what a disk shows while it loads, and what it does not load again, in FS-UAE. */
#include "core/edit/sound/sound-edits.h"
#include "core/formats/project/project-file.h"
#include "exporters/amiga/adf-writer.h"
#include "exporters/targets.h"
#include "tests/exporters/amiga/fs-uae-driver.h"
#include "tests/support/process.h"
#include "tests/support/random-project.h"
#include "tests/support/scene-tour.h"
#include "tests/support/sound/module-generator.h"

#define BLACK 0xff000000
#define FULL 0xffcccccc
#define EMPTY 0xff333333

/* The hero has one life, and a hazard to the right. The level takes several tracks, so the one that the drive
 * read last is not the card's. */
static void
save_deadly_game (void)
{
  g_autoptr (BlProject) project = bl_random_project (1, (BlRandomProject){ 20, 16, 16, .tiles = 200 });
  g_autoptr (GBytes) module = bl_test_tune_new (125);
  g_autoptr (BlSound) tune = bl_sound_new_tune ("dirge", module);
  BlLevel *level = project->levels->pdata[0];

  project->lives = 1;
  project->music[BL_MUSIC_OF_GAME_OVER] = g_strdup (bl_project_add_sound (project, tune, NULL)->name);
  g_free (project->music[BL_MUSIC_OF_GAME]);
  project->music[BL_MUSIC_OF_GAME] = g_strdup ("");
  bl_level_insert_layer (level, -1, bl_layer_new_objects ("Actors"));
  bl_test_add_object (level, "hero", 0, (BlRect){ 32, 64, 16, 16 })->tile = (BlCell){ .tileset = 1 };
  bl_test_add_object (level, "hazard", 0, (BlRect){ 64, 64, 16, 16 })->tile = (BlCell){ .tileset = 1 };
  ck_assert (bl_project_save (project, "game.blitloom", NULL));
}

static BlTestPicture *
render_after (const char *script)
{
  bl_test_write_text ("game.script", script);
  return bl_scene_tour_render (&(BlSceneTour){ "game.blitloom", "game.script" }, "adf");
}

START_TEST (losing_the_last_life_needs_no_disk)
{
  save_deadly_game ();
  bl_test_expect_success (
      bl_test_run_blitloom ("export", "game.blitloom", "--target", "adf", "-o", "disk.adf"));

  g_autoptr (BlTestPicture) level = render_after ("1\n");
  g_autoptr (BlTestPicture) card = render_after ("300 right\n");
  g_autofree char *zeros = g_malloc0 (BL_ADF_BYTES);
  g_autofree char *blank = g_canonicalize_filename ("blank.adf", NULL);
  g_autofree char *other_disk = g_strconcat ("--floppy_image_0=", blank, NULL);

  ck_assert_uint_eq (card->pixels[0], card->pixels[card->width - 1]); /* the level is noise */
  ck_assert (g_file_set_contents (blank, zeros, BL_ADF_BYTES, NULL));

  g_autoptr (BlTestAmiga) amiga = bl_test_amiga_boot (
      "disk.adf", (const char *const[]){ "--accuracy=0", other_disk,
                                         "--keyboard_key_f7=action_drive_0_insert_floppy_0", NULL });

  bl_test_amiga_wait_for_rom (amiga);
  bl_test_wait_until (bl_test_amiga_shows (amiga, level));
  bl_test_amiga_key (amiga, "key", "F7");
  bl_test_amiga_key (amiga, "keydown", "Right");
  bl_test_wait_until (bl_test_amiga_shows (amiga, card));
  bl_test_amiga_key (amiga, "keyup", "Right");

  /* A new game shows that the disk was really changed. */
  bl_test_amiga_key (amiga, "keydown", "q");

  g_autofree char *report = bl_test_amiga_read_report (amiga);

  bl_assert_contains (report, "blitloom error: the disk ");
}
END_TEST

/* Turns the boot block's jump into the player into a loop. */
static void
stop_after_boot_block (void)
{
  gsize size;
  g_autofree guint8 *disk = g_bytes_unref_to_data (bl_test_read ("disk.adf"), &size);
  guint8 *jump = memmem (disk, 1024, "\x2f\x0d\x4e\xd3", 4);

  ck_assert_ptr_nonnull (jump);
  memcpy (jump + 2, "\x60\xfe", 2);
  bl_adf_write_boot_checksum (&(BlAdf){ disk });
  ck_assert (g_file_set_contents ("disk.adf", (char *) disk, (gssize) size, NULL));
}

static int
count_pixels (const BlTestPicture *picture, guint32 colour)
{
  int count = 0;

  for (int i = 0; i < picture->width * picture->height; i++)
    count += picture->pixels[i] == colour;
  return count;
}

static gboolean
shows_a_third_of_the_bar (BlTestAmiga *amiga)
{
  g_autoptr (BlTestPicture) screen = bl_test_amiga_screenshot (amiga, 320, 200);
  int full = count_pixels (screen, FULL);
  int empty = count_pixels (screen, EMPTY);

  return full + empty == 224 * 4 && full > empty / 3 && full < empty
         && count_pixels (screen, BLACK) == 320 * 200 - full - empty;
}

START_TEST (the_boot_block_shows_a_bar_on_black)
{
  g_autoptr (BlProject) project = bl_random_project (1, (BlRandomProject){ 24, 19, 4 });

  ck_assert (bl_target_export (&bl_adf_target, &(BlExport){ project }, "disk.adf", NULL, NULL));
  stop_after_boot_block ();

  g_autoptr (BlTestAmiga) amiga = bl_test_amiga_boot_on (&bl_hardware[_i], "disk.adf", NULL);

  bl_test_amiga_wait_for_rom (amiga);
  bl_test_wait_until (shows_a_third_of_the_bar (amiga));
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, losing_the_last_life_needs_no_disk);
  tcase_add_loop_test (
      tests, the_boot_block_shows_a_bar_on_black, BL_HARDWARE_A500_PAL,
      1 + (g_getenv ("BL_TEST_LONG") != NULL ? BL_HARDWARE_A1200_NTSC : BL_HARDWARE_A500_PAL));
}
