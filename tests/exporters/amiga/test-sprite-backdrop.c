/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Sprite backdrops in FS-UAE. */
#include "core/bake/bake.h"
#include "core/formats/project/project-file.h"
#include "tests/exporters/amiga/fs-uae-driver.h"
#include "tests/exporters/amiga/shell-disk.h"
#include "tests/support/process.h"
#include "tests/support/scene-tour.h"
#include "tests/support/suite.h"
#include "tests/support/text-scene.h"

#include <stdio.h>

#define AGA BL_CHIPSET_AGA

static void
assert_is_taken (const BlProject *project, const BlSettings *settings)
{
  g_autoptr (BlBake) bake = bl_bake_new (project, 0, BL_MACHINE_AMIGA, settings, NULL, NULL);

  ck_assert_int_eq (bl_bake_get_pack (bake)->header->display, BL_DISPLAY_SPRITE_BACKDROP);
}

static void
assert_shows_last_picture (BlTestAmiga *amiga, const BlTestPicture *expected)
{
  g_autofree char *report = bl_test_amiga_read_report (amiga);
  g_autoptr (BlTestPicture) actual = bl_test_amiga_screenshot (amiga, expected->width, expected->height);

  printf ("%s\n", report);
  bl_assert_same_picture (actual, expected, "%s", report);
}

/* With `reloads`, the level is then left and loaded again. */
static void
check_last_picture (const BlProject *project, const char *script, BlSettings settings, BlHardwareId hardware,
                    gboolean reloads)
{
  BlSceneTour tour = { "scene.blitloom", "scene.script", settings };

  assert_is_taken (project, &settings);
  ck_assert (bl_project_save (project, tour.project, NULL));
  bl_test_write_text (tour.script, script);
  bl_scene_tour_export (&tour, "adf", "disk.adf");

  g_autoptr (BlTestAmiga) amiga = bl_test_amiga_boot_on (&bl_hardware[hardware], "disk.adf", NULL);
  g_autoptr (BlTestPicture) expected = bl_scene_tour_render (&tour, "adf");

  assert_shows_last_picture (amiga, expected);
  if (!reloads)
    return;
  bl_test_amiga_key (amiga, "key", "m");
  assert_shows_last_picture (amiga, expected);
}

/* In most of these a column's last pixel or its first is at the screen's edge, where the time is shortest. */
static const struct
{
  BlHardwareId hardware;
  BlSettings settings;
  int period;
  int colours;
  int x;
} busy[] = {
  { BL_HARDWARE_A500_PAL, { 320, 256 }, 48, 15, 1 },
  { BL_HARDWARE_A1200_PAL, { 256, 256, .chipset = AGA }, 256, 15, 2 },
  { BL_HARDWARE_A500_PAL, { 320, 256 }, 48, 15, 16 },
  { BL_HARDWARE_A1200_PAL, { 288, 256 }, 64, 15, 3 },
  { BL_HARDWARE_A500_PAL, { 304, 256 }, 96, 3, 2 },
  { BL_HARDWARE_A500_PAL, { 256, 256 }, 32, 15, 15 },
  { BL_HARDWARE_A500_PAL, { 272, 256 }, 114, 3, 9 },
  { BL_HARDWARE_A500_NTSC, { 288, 224 }, 64, 15, 1 },
  { BL_HARDWARE_A1200_NTSC, { 320, 224 }, 48, 15, 2 },
  { BL_HARDWARE_A1200_NTSC, { 224, 224, .chipset = AGA }, 70, 3, 33 },
};

START_TEST (a_wrap_and_two_gradients_meet_on_line_256)
{
  BlSettings settings = busy[_i].settings;
  g_autoptr (BlProject) project =
      bl_scene_of_busy_sprite_backdrop (busy[_i].period, busy[_i].colours, settings.chipset == AGA ? 7 : 4);
  g_autofree char *script =
      g_strdup_printf ("rate 50\n%d down\n%d right\n", BL_SCENE_Y_OF_LINE_256, busy[_i].x);

  settings.speed = 1;
  settings.video = bl_hardware[busy[_i].hardware].video;
  check_last_picture (project, script, settings, busy[_i].hardware, _i == 0);
}
END_TEST

START_TEST (a_box_and_a_status_bar_hide_it)
{
  static const BlHardwareId machines[] = { BL_HARDWARE_A500_NTSC, BL_HARDWARE_A500_PAL, BL_HARDWARE_A1200_PAL,
                                           BL_HARDWARE_A1200_NTSC };
  const BlHardware *hardware = &bl_hardware[machines[_i]];
  g_autoptr (BlProject) project =
      bl_random_scene (_i, (BlRandomScene){ 30, 20, hardware->chipset == AGA ? 6 : 4, 2, FALSE,
                                            BL_SCENE_TOP_DOWN, 6, 2, TRUE, .sprite_backdrop_period = 64 });

  bl_test_add_text (project);
  check_last_picture (
      project, _i % 2 == 0 ? "rate 50\n30 right up\n1 pause\n40\n" : "rate 50\n70 left down\n1 pause\n40\n",
      (BlSettings){ 256, 224, .chipset = hardware->chipset, .video = hardware->video }, machines[_i], FALSE);
}
END_TEST

START_TEST (every_frame_is_the_hosts)
{
  BlSceneTour tour = bl_scene_tour_random (
      0,
      (BlRandomScene){ 20, 16, 4, 2, FALSE, BL_SCENE_PLATFORMER, 6, 1, TRUE, .sprite_backdrop_period = 32 },
      (BlSettings){ 144, 99 }, 80);
  g_autoptr (BlProject) project = NULL;
  g_autoptr (BlScript) script = NULL;
  BlExport export = bl_scene_tour_load (&tour, &project, &script);

  assert_is_taken (project, &tour.settings);
  bl_test_amiga_check_every_frame (export, NULL);
}
END_TEST

/* Its lists use both of the copper's addresses, which the system must have back. */
START_TEST (the_program_shows_it_and_returns_to_the_shell)
{
  BlSceneTour tour = bl_scene_tour_random (
      1, (BlRandomScene){ 30, 20, 4, 2, FALSE, BL_SCENE_TOP_DOWN, 4, 1, TRUE, .sprite_backdrop_period = 64 },
      (BlSettings){ 256, 192 }, 80);
  g_autoptr (BlProject) project = NULL;
  g_autoptr (BlScript) script = NULL;

  bl_scene_tour_load (&tour, &project, &script);
  assert_is_taken (project, &tour.settings);
  bl_scene_tour_export (&tour, "hunk", "game");
  bl_test_write_shell_disk ("game\ngame\n");

  /* AROS's shell leaves an A500 too little memory. */
  g_autoptr (BlTestAmiga) amiga = bl_test_amiga_boot (
      "disk.adf", (const char *const[]){ "--chip_memory=1024", "--slow_memory=1536", NULL });
  g_autoptr (BlTestPicture) expected = bl_scene_tour_render (&tour, "hunk");

  assert_shows_last_picture (amiga, expected);
  bl_test_amiga_key (amiga, "key", "Escape");
  assert_shows_last_picture (amiga, expected);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  gboolean is_long = bl_test_is_long ();

  tcase_add_loop_test (tests, a_wrap_and_two_gradients_meet_on_line_256, 0,
                       is_long ? G_N_ELEMENTS (busy) : 2);
  tcase_add_loop_test (tests, a_box_and_a_status_bar_hide_it, 0, is_long ? 4 : 1);
  tcase_add_test (tests, every_frame_is_the_hosts);
  if (is_long)
    tcase_add_test (tests, the_program_shows_it_and_returns_to_the_shell);
}
