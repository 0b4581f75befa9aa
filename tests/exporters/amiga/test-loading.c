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
#define BAR_PIXELS (224 * 4)

/* The hero has one life, and a hazard to the right. The level takes several tracks, so the one that the drive
 * read last is not the card's. */
static BlProject *
make_deadly_game (BlRandomProject shape, GBytes *module)
{
  BlProject *project = bl_random_project (1, shape);
  g_autoptr (BlSound) tune = bl_sound_new_tune ("dirge", module);
  BlLevel *level = project->levels->pdata[0];

  project->lives = 1;
  project->music[BL_MUSIC_OF_GAME_OVER] = g_strdup (bl_project_add_sound (project, tune, NULL)->name);
  g_free (project->music[BL_MUSIC_OF_GAME]);
  project->music[BL_MUSIC_OF_GAME] = g_strdup ("");
  bl_level_insert_layer (level, -1, bl_layer_new_objects ("Actors"));
  bl_test_add_object (level, "hero", 0, (BlRect){ 32, 64, 16, 16 })->tile = (BlCell){ .tileset = 1 };
  bl_test_add_object (level, "hazard", 0, (BlRect){ 64, 64, 16, 16 })->tile = (BlCell){ .tileset = 1 };
  return project;
}

static void
save_and_export (const BlProject *project)
{
  ck_assert (bl_project_save (project, "game.blitloom", NULL));
  bl_test_expect_success (
      bl_test_run_blitloom ("export", "game.blitloom", "--target", "adf", "-o", "disk.adf"));
}

static BlTestPicture *
render_after (const char *script)
{
  bl_test_write_text ("game.script", script);
  return bl_scene_tour_render (&(BlSceneTour){ "game.blitloom", "game.script" }, "adf");
}

START_TEST (losing_the_last_life_needs_no_disk)
{
  g_autoptr (GBytes) module = bl_test_tune_new (125);
  g_autoptr (BlProject) project = make_deadly_game ((BlRandomProject){ 20, 16, 16, .tiles = 200 }, module);

  save_and_export (project);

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
  memcpy (jump + 2, (const guint8[]){ 0x60, 0xfe }, 2);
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
is_bar_on_black (const BlTestPicture *screen)
{
  return count_pixels (screen, FULL) + count_pixels (screen, EMPTY) == BAR_PIXELS
         && count_pixels (screen, BLACK) == screen->width * screen->height - BAR_PIXELS;
}

static gboolean
shows_a_third_of_the_bar (BlTestAmiga *amiga)
{
  g_autoptr (BlTestPicture) screen = bl_test_amiga_screenshot (amiga, 320, 200);
  int full = count_pixels (screen, FULL);

  return is_bar_on_black (screen) && full > BAR_PIXELS / 4 && full < BAR_PIXELS / 2;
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

static GBytes *
make_huge_tune (void)
{
  g_autoptr (BlTestModule) module = bl_test_module_new (4);

  for (guint i = 0; i < 4; i++)
    {
      guint length = 62000 + 2 * i;
      guint sample = bl_test_module_add_sample (module, (BlTestSample){ BL_WAVE_NOISE, length, length });
      g_autofree char *cell = g_strdup_printf ("C-2 %02X 000", sample);

      bl_test_module_set (module, 0, i, cell);
    }
  return bl_test_module_to_bytes (module);
}

static gboolean
shows_or_loads (BlTestAmiga *amiga, const BlTestPicture *expected, gboolean *has_shown_bar)
{
  g_autoptr (BlTestPicture) screen = bl_test_amiga_screenshot (amiga, expected->width, expected->height);

  *has_shown_bar |= is_bar_on_black (screen);
  return memcmp (screen->pixels, expected->pixels, sizeof (guint32) * screen->width * screen->height) == 0;
}

/* Loses a game and starts the next. Returns whether a screenshot caught the bar. */
static gboolean
play_a_round (BlTestAmiga *amiga, const BlTestPicture *level, const BlTestPicture *card)
{
  gboolean has_shown_bar = FALSE;

  bl_test_amiga_key (amiga, "keydown", "Right");
  bl_test_wait_until (shows_or_loads (amiga, card, &has_shown_bar));
  bl_test_amiga_key (amiga, "keyup", "Right");
  bl_test_amiga_key (amiga, "keydown", "q");
  bl_test_wait_until (shows_or_loads (amiga, level, &has_shown_bar));
  bl_test_amiga_key (amiga, "keyup", "q");
  return has_shown_bar;
}

/* The card's tune nearly fills the memory, and the two levels share all of their art. */
START_TEST (a_level_loads_after_a_full_card_and_shows_the_bar)
{
  g_autoptr (GBytes) module = make_huge_tune ();
  g_autoptr (BlProject) project = make_deadly_game ((BlRandomProject){ 60, 20, 32, .tiles = 900 }, module);
  BlLevel *second = bl_shared_ref (project->levels->pdata[0]);

  second = bl_shared_edit (&second);
  bl_set_string (&second->name, "Second");
  g_ptr_array_add (project->levels, second);
  save_and_export (project);

  g_autoptr (BlTestPicture) level = render_after ("1\n");
  g_autoptr (BlTestPicture) card = render_after ("300 right\n");
  g_autoptr (BlTestAmiga) amiga = bl_test_amiga_boot (
      "disk.adf", (const char *const[]){ "--accuracy=0", "--floppy_drive_speed=400", NULL });

  bl_test_amiga_wait_for_rom (amiga);
  bl_test_wait_until (bl_test_amiga_shows (amiga, level));
  bl_test_amiga_receive (amiga);
  bl_test_wait_until (play_a_round (amiga, level, card));

  /* A reset ends in the level too, but AROS writes to the serial port as it boots. */
  const char *output = bl_test_amiga_receive (amiga);

  ck_assert_msg (*output == '\0', "the Amiga wrote: %.1500s", output);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, a_level_loads_after_a_full_card_and_shows_the_bar);
  tcase_add_test (tests, losing_the_last_life_needs_no_disk);
  tcase_add_loop_test (tests, the_boot_block_shows_a_bar_on_black, BL_HARDWARE_A500_PAL,
                       1 + (bl_test_is_long () ? BL_HARDWARE_A1200_NTSC : BL_HARDWARE_A500_PAL));
}
