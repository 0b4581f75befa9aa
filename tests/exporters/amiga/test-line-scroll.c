/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Playfields with scroll bands in FS-UAE. */
#include "core/formats/project/project-file.h"
#include "tests/exporters/amiga/fs-uae-driver.h"
#include "tests/support/process.h"
#include "tests/support/scene-tour.h"
#include "tests/support/suite.h"

#include <stdio.h>

static void
check_last_picture (BlSceneTour tour, const BlHardware *hardware)
{
  bl_scene_tour_export (&tour, "adf", "disk.adf");

  g_autoptr (BlTestAmiga) amiga = bl_test_amiga_boot_on (hardware, "disk.adf", NULL);
  g_autoptr (BlTestPicture) expected = bl_scene_tour_render (&tour, "adf");
  g_autofree char *report = bl_test_amiga_read_report (amiga);
  g_autoptr (BlTestPicture) actual = bl_test_amiga_screenshot (amiga, expected->width, expected->height);

  printf ("%s\n", report);
  bl_assert_same_picture (actual, expected, "%s", report);
}

START_TEST (floors_a_wrap_and_two_gradients_meet_on_line_256)
{
  g_autoptr (BlProject) project = bl_scene_of_meeting_floors ();

  ck_assert (bl_project_save (project, "floors.blitloom", NULL));
  bl_test_write_text ("floors.script", G_STRINGIFY (BL_SCENE_Y_OF_LINE_256) " right down\n");
  check_last_picture ((BlSceneTour){ "floors.blitloom",
                                     "floors.script",
                                     { .speed = 1, .chipset = _i == 0 ? BL_CHIPSET_OCS : BL_CHIPSET_AGA } },
                      &bl_hardware[_i == 0 ? BL_HARDWARE_A500_PAL : BL_HARDWARE_A1200_PAL]);
}
END_TEST

static const struct
{
  BlHardwareId hardware;
  BlSettings settings;
  BlRandomScene shape;
} scenes[] = {
  { BL_HARDWARE_A500_PAL,
    { 304, 201 },
    { 30, 26, 4, 2, FALSE, BL_SCENE_PLATFORMER, 6, 1, TRUE, .bands = 7 } },
  { BL_HARDWARE_A1200_PAL, { 320, 256, .speed = 4 }, { 30, 26, 4, 2, .actors = 6, .bands = 4 } },
  { BL_HARDWARE_A500_PAL, { 208, 160, .speed = 3 }, { 24, 24, 4, 2, TRUE, .actors = 5, .bands = 3 } },
  { BL_HARDWARE_A500_PAL, { .speed = 4 }, { 30, 24, 5, .gradients = 2, .bands = 16 } },
  { BL_HARDWARE_A1200_PAL,
    { .speed = 4, .chipset = BL_CHIPSET_AGA },
    { 30, 24, 8, .gradients = 2, .bands = 5 } },
  { BL_HARDWARE_A1200_PAL,
    { 304, 201, .chipset = BL_CHIPSET_AGA },
    { 30, 26, 4, 2, FALSE, BL_SCENE_PLATFORMER, 6, 1, TRUE, .bands = 7 } },
  { BL_HARDWARE_A1200_PAL,
    { 208, 160, .speed = 3, .chipset = BL_CHIPSET_AGA },
    { 24, 24, 4, 2, TRUE, .actors = 5, .bands = 4 } },
  { BL_HARDWARE_A500_NTSC,
    { 320, 200, .video = BL_VIDEO_NTSC },
    { 30, 26, 4, 2, FALSE, BL_SCENE_TOP_DOWN, 4, 1, TRUE, .bands = 4 } },
};

START_TEST (a_random_scene_ends_on_what_the_preview_shows)
{
  check_last_picture (bl_scene_tour_random (_i, scenes[_i].shape, scenes[_i].settings, 90),
                      &bl_hardware[scenes[_i].hardware]);
}
END_TEST

START_TEST (every_frame_is_the_hosts)
{
  BlSceneTour tour = bl_scene_tour_random (0, scenes[0].shape, (BlSettings){ 144, 99 }, 120);
  g_autoptr (BlProject) project = NULL;
  g_autoptr (BlScript) script = NULL;

  bl_test_amiga_check_every_frame (bl_scene_tour_load (&tour, &project, &script), NULL);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, floors_a_wrap_and_two_gradients_meet_on_line_256, 0, 2);
  tcase_add_test (tests, every_frame_is_the_hosts);
  if (bl_test_is_long ())
    tcase_add_loop_test (tests, a_random_scene_ends_on_what_the_preview_shows, 0, G_N_ELEMENTS (scenes));
}
