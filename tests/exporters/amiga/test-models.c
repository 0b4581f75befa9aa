/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One disk on PAL and NTSC Amigas, and what a machine says of a disk that it cannot show. */
#include "core/engine/game/keys.h"
#include "core/formats/project/project-file.h"
#include "core/formats/script-file.h"
#include "exporters/targets.h"
#include "tests/exporters/amiga/fs-uae-driver.h"
#include "tests/exporters/amiga/shell-disk.h"
#include "tests/support/process.h"
#include "tests/support/scene-tour.h"
#include "tests/support/text-scene.h"

#include <stdio.h>

#define WHITE 0xffffffff
#define DARK_RED 0xff880000

/* The tour has a hero, Bobs, gradients and the status bar, and ends as a box opens. */
static BlSceneTour
make_tour (BlSettings settings, int playfields, int pauses)
{
  g_autoptr (BlProject) project =
      bl_random_scene (3, (BlRandomScene){ settings.screen_width / 16 + 6, settings.screen_height / 16 + 8, 4,
                                           playfields, FALSE, BL_SCENE_TOP_DOWN, 12, 2, TRUE });
  g_autoptr (BlScript) script = bl_test_pausing_script (3, pauses);

  bl_script_append (script, 41, BL_KEY_DOWN | BL_KEY_RIGHT);
  bl_script_append (script, 1, BL_KEY_PAUSE);
  bl_test_add_text (project);

  g_autoptr (GBytes) text = bl_script_to_text (script);

  ck_assert (bl_project_save (project, "tour.blitloom", NULL));
  ck_assert (
      g_file_set_contents ("tour.script", g_bytes_get_data (text, NULL), g_bytes_get_size (text), NULL));
  return (BlSceneTour){ "tour.blitloom", "tour.script", settings };
}

typedef struct
{
  BlHardwareId hardware;
  BlSettings settings;
  int playfields;
  const char *option;
} Case;

static BlTestPicture *last_screen;

static char *
run_and_shoot (const char *disk, gconstpointer data)
{
  const Case *each = data;
  g_autoptr (BlTestAmiga) amiga = bl_test_amiga_boot_on (
      &bl_hardware[each->hardware], disk, (const char *const[]){ "--accuracy=0", each->option, NULL });
  char *report = bl_test_amiga_read_report (amiga);

  g_clear_pointer (&last_screen, bl_test_picture_free);
  last_screen = bl_test_amiga_screenshot (amiga, each->settings.screen_width, each->settings.screen_height);
  return report;
}

static const Case cases[] = {
  { BL_HARDWARE_A500_NTSC, { 320, BL_NTSC_HEIGHT }, 1 },
  { BL_HARDWARE_A1200_NTSC, { 320, 256, .chipset = BL_CHIPSET_AGA }, 1 },
  /* These are for BL_TEST_LONG. */
  { BL_HARDWARE_A500_NTSC, { 320, 200 }, 1 },
  { BL_HARDWARE_A500_NTSC, { 208, BL_NTSC_HEIGHT }, 2 },
  { BL_HARDWARE_A500_NTSC, { 128, 64 }, 1 },
  { BL_HARDWARE_A500_NTSC, { 144, 99 }, 2 },
  { BL_HARDWARE_A500_NTSC, { 288, BL_NTSC_HEIGHT + 1 }, 1, "--uae_chipset=ecs_agnus" },
  { BL_HARDWARE_A1200_NTSC, { 320, 200 }, 2 },
  { BL_HARDWARE_A1200_NTSC, { 320, 256 }, 1 },
  { BL_HARDWARE_A1200_NTSC, { 320, BL_NTSC_HEIGHT, .chipset = BL_CHIPSET_AGA }, 2 },
  { BL_HARDWARE_A1200_NTSC, { 128, 64, .chipset = BL_CHIPSET_AGA }, 1 },
  { BL_HARDWARE_A1200_NTSC, { 144, 99, .chipset = BL_CHIPSET_AGA }, 2 },
};

#define USUAL_CASES 2

START_TEST (every_frame_and_the_last_screenshot_are_the_hosts)
{
  const Case *each = &cases[_i];
  BlSceneTour tour = make_tour (each->settings, each->playfields, each->settings.screen_height < 256 ? 2 : 0);
  g_autoptr (BlProject) project = NULL;
  g_autoptr (BlScript) script = NULL;

  /* The host refuses a tall OCS screen on NTSC, since an A500 would. */
  if (each->settings.screen_height <= BL_NTSC_HEIGHT || each->settings.chipset == BL_CHIPSET_AGA)
    tour.settings.video = BL_VIDEO_NTSC;

  BlPlaySummary summary = bl_assert_every_frame (
      &bl_adf_target, bl_scene_tour_load (&tour, &project, &script), run_and_shoot, each);
  g_autoptr (BlTestPicture) expected = bl_scene_tour_render (&tour, "adf");
  g_autoptr (BlTestPicture) actual = g_steal_pointer (&last_screen);

  ck_assert_int_gt (summary.travel.width + summary.travel.height, 10);
  bl_assert_same_picture (actual, expected, "the last picture");
}
END_TEST

/* Returns the seconds that the machine's pictures took. */
static double
time_play (const BlSceneTour *tour, const BlHardware *hardware)
{
  g_autoptr (BlTestAmiga) amiga = bl_test_amiga_boot_on (hardware, "disk.adf", NULL);
  g_autofree char *report = bl_test_amiga_read_report (amiga);
  g_autoptr (BlTestPicture) expected = bl_scene_tour_render (tour, "adf");

  printf ("%s\n", report);
  bl_assert_contains (report, " dropped=0 ");
  bl_scene_tour_assert_state (tour, "adf", report);
  ck_assert (bl_test_amiga_shows (amiga, expected));
  return g_ascii_strtod (strchr (report, '=') + 1, NULL) / hardware->frames_per_second;
}

START_TEST (a_recording_takes_as_long_on_every_model)
{
  BlSceneTour tour = bl_scene_tour_cut (bl_scene_tour_sample ("platformer"), 250);

  tour.settings = (BlSettings){ 320, 200 };
  bl_scene_tour_export (&tour, "adf", "disk.adf");
  ck_assert_double_eq_tol (time_play (&tour, &bl_hardware[_i]), 5, 0.02);
}
END_TEST

static const struct
{
  BlHardwareId hardware;
  BlSettings settings;
  const char *message;
  const char *option;
} refusals[] = {
  { BL_HARDWARE_A500_NTSC,
    { 320, BL_NTSC_HEIGHT + 1 },
    "error: this game needs a PAL Amiga",
    "--accuracy=0" },
  { BL_HARDWARE_A500_PAL,
    { 320, 256, 8, .chipset = BL_CHIPSET_AGA },
    "error: this game needs AGA",
    "--accuracy=0" },
  /* These are for BL_TEST_LONG. */
  { BL_HARDWARE_A500_NTSC, { 320, 256, 8, .chipset = BL_CHIPSET_AGA }, "error: this game needs AGA" },
  { BL_HARDWARE_A500_PAL,
    { 320, 256, 8, .chipset = BL_CHIPSET_AGA },
    "error: this game needs AGA",
    "--uae_chipset=ecs" },
};

#define USUAL_REFUSALS 2

START_TEST (a_machine_that_cannot_show_a_disk_says_what_it_needs)
{
  BlSceneTour tour = make_tour (refusals[_i].settings, 1, 0);

  bl_scene_tour_export (&tour, "adf", "disk.adf");

  g_autoptr (BlTestAmiga) amiga = bl_test_amiga_boot_on (&bl_hardware[refusals[_i].hardware], "disk.adf",
                                                         (const char *const[]){ refusals[_i].option, NULL });
  g_autofree char *report = bl_test_amiga_read_report (amiga);
  g_autoptr (BlTestPicture) screen = bl_test_amiga_screenshot (amiga, 320, 200);
  int letters = 0;

  bl_assert_contains (report, refusals[_i].message);
  for (int i = 0; i < screen->width * screen->height; i++)
    letters += screen->pixels[i] == WHITE;
  ck_assert_uint_eq (screen->pixels[0], DARK_RED);
  ck_assert_int_gt (letters, 200);
}
END_TEST

/* Looks at a line that NTSC lacks. Neither the game nor the shell's border is black there. */
static gboolean
has_pal_lines (BlTestAmiga *amiga)
{
  g_autoptr (BlTestPicture) screen = bl_test_amiga_screenshot (amiga, 320, 256);

  for (int x = 0; x < screen->width; x++)
    if (screen->pixels[250 * screen->width + x] != BL_TEST_OPAQUE)
      return TRUE;
  return FALSE;
}

START_TEST (the_program_switches_back_to_ntsc_as_it_ends)
{
  BlSceneTour tour = make_tour ((BlSettings){ 320, 256 }, 1, 0);
  g_autoptr (BlTestPicture) expected = bl_scene_tour_render (&tour, "adf");

  bl_scene_tour_export (&tour, "hunk", "game");
  bl_test_write_shell_disk ("game\nfree-memory\n");

  g_autoptr (BlTestAmiga) amiga =
      bl_test_amiga_boot_on (&bl_hardware[BL_HARDWARE_A1200_NTSC], "disk.adf", NULL);

  g_free (bl_test_amiga_read_report (amiga));
  ck_assert (bl_test_amiga_shows (amiga, expected) && has_pal_lines (amiga));
  bl_test_amiga_key (amiga, "key", "Escape");
  g_free (bl_test_amiga_read_report (amiga));
  ck_assert (!has_pal_lines (amiga));
}
END_TEST

START_TEST (an_export_does_not_depend_on_the_video_standard)
{
  static const char *const targets[] = { "adf", "hunk" };
  BlSceneTour tour = make_tour ((BlSettings){ 320, _i < 2 ? 200 : 256 }, 1, 0);

  bl_scene_tour_export (&tour, targets[_i % 2], "pal");
  tour.settings.video = BL_VIDEO_NTSC;
  bl_scene_tour_export (&tour, targets[_i % 2], "ntsc");

  g_autoptr (GBytes) pal = bl_test_read ("pal");
  g_autoptr (GBytes) ntsc = bl_test_read ("ntsc");

  ck_assert (g_bytes_equal (pal, ntsc));
}
END_TEST

START_TEST (the_host_refuses_a_tall_screen_as_an_ntsc_a500_does)
{
  const char *program = bl_test_build_path ("app/blitloom");
  BlSceneTour tour = make_tour ((BlSettings){ 320, 256 }, 1, 0);
  g_autoptr (BlRunResult) result =
      bl_test_run (program, _i == 0 ? "check" : "render", tour.project, "--target=adf", "--video=ntsc",
                   _i == 0 ? NULL : "--output=screen.png");

  ck_assert_int_ne (result->status, 0);
  bl_assert_contains (result->errors, "make the screen 224 lines high or less");
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  if (bl_test_is_long ())
    {
      tcase_add_loop_test (tests, every_frame_and_the_last_screenshot_are_the_hosts, USUAL_CASES,
                           G_N_ELEMENTS (cases));
      tcase_add_loop_test (tests, a_recording_takes_as_long_on_every_model, BL_HARDWARE_A500_PAL,
                           BL_HARDWARE_VGA);
      tcase_add_loop_test (tests, a_machine_that_cannot_show_a_disk_says_what_it_needs, USUAL_REFUSALS,
                           G_N_ELEMENTS (refusals));
      tcase_add_test (tests, the_program_switches_back_to_ntsc_as_it_ends);
      return;
    }
  tcase_add_loop_test (tests, every_frame_and_the_last_screenshot_are_the_hosts, 0, USUAL_CASES);
  tcase_add_loop_test (tests, a_machine_that_cannot_show_a_disk_says_what_it_needs, 0, USUAL_REFUSALS);
  tcase_add_loop_test (tests, an_export_does_not_depend_on_the_video_standard, 0, 3);
  tcase_add_loop_test (tests, the_host_refuses_a_tall_screen_as_an_ntsc_a500_does, 0, 2);
}
