/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Colour reloads and AGA's colours in FS-UAE, whose screenshots must equal `render`'s picture. */
#include "core/bake/bake.h"
#include "core/preview/simulator.h"
#include "exporters/targets.h"
#include "tests/exporters/amiga/fs-uae-driver.h"
#include "tests/support/colour-zones.h"
#include "tests/support/random-project.h"
#include "tests/support/random-scene.h"
#include "tests/support/suite.h"
#include "tests/support/text-scene.h"

#define AGA .chipset = BL_CHIPSET_AGA

static void
check_screenshot (const BlProject *project, BlSettings settings, const BlScript *script,
                  BlHardwareId hardware)
{
  g_autoptr (BlBake) bake = bl_bake_new (project, 0, BL_MACHINE_AMIGA, &settings, NULL, NULL);
  g_autoptr (BlSimulator) simulator = bl_simulator_new (bl_bake_get_pack (bake), BL_MACHINE_AMIGA);
  g_autoptr (GError) error = NULL;

  ck_assert (bl_pack_features (bl_bake_get_pack (bake)) & BL_FEATURE_COLOUR_RELOADS);
  bl_simulator_play (simulator, script);
  bl_target_export (&bl_adf_target, &(BlExport){ project, 0, settings, script }, "disk.adf", NULL, &error);
  bl_assert_no_error (error);

  g_autoptr (BlTestAmiga) amiga = bl_test_amiga_boot_on (&bl_hardware[hardware], "disk.adf", NULL);
  g_autoptr (BlTestPicture) expected = bl_test_picture_from_colours (
      bl_simulator_scan_out (simulator), settings.screen_width, settings.screen_height);

  g_free (bl_test_amiga_read_report (amiga));

  g_autoptr (BlTestPicture) actual = bl_test_amiga_screenshot (amiga, expected->width, expected->height);

  bl_assert_same_picture (actual, expected, "the screen");
}

/* Each has as many reloads between two lines as the bake thinks safe. */
static const struct
{
  BlHardwareId hardware;
  BlSettings settings;
  BlZonedLevel shape;
} levels[] = {
  { BL_HARDWARE_A500_PAL, { 320, 256, .speed = 4 }, { 24, 30, 2, 4, 7, .back_parallax_y = 1 } },

  { BL_HARDWARE_A500_PAL, { 320, 256, 4, 4 }, { 24, 30, 1, 7, 15 } },
  { BL_HARDWARE_A500_PAL, { 320, 256, 5, 4 }, { 24, 30, 1, 8, 31, .gradients = 2 } },
  { BL_HARDWARE_A500_PAL, { 304, 256, 3, 4 }, { 24, 30, 1, 3, 8 } },
  { BL_HARDWARE_A500_PAL, { 320, 256, .speed = 4 }, { 24, 30, 2, 4, 7, 1, 2, 0.5 } },
  { BL_HARDWARE_A1200_PAL, { 320, 256, 4, 4 }, { 24, 30, 1, 7, 15 } },
  { BL_HARDWARE_A500_NTSC, { 320, 200, 4, 4, .video = BL_VIDEO_NTSC }, { 24, 30, 1, 7, 15 } },
  { BL_HARDWARE_A1200_PAL, { 320, 256, .speed = 4, AGA }, { 24, 30, 2, 5, 15, 1, 0, 1 } },
  { BL_HARDWARE_A1200_PAL, { 320, 256, .speed = 4, AGA }, { 24, 30, 2, 5, 15, 6, 2, 1 } },
  { BL_HARDWARE_A1200_NTSC, { 320, 224, 6, 4, AGA, .video = BL_VIDEO_NTSC }, { 24, 30, 1, 10, 63, 12, 1 } },
};

START_TEST (zones_that_meet_show_as_on_the_model)
{
  g_autoptr (BlProject) project = bl_zoned_project (_i, levels[_i].shape);
  g_autoptr (BlScript) script = bl_script_new ();

  bl_script_append (script, 40, BL_KEY_RIGHT | BL_KEY_DOWN);
  bl_script_append (script, 9, BL_KEY_UP);
  check_screenshot (project, levels[_i].settings, script, levels[_i].hardware);
}
END_TEST

START_TEST (so_do_zones_before_a_sprite_backdrop)
{
  g_autoptr (BlProject) project = bl_zoned_project (1, (BlZonedLevel){ 24, 30, 2, 8, 15, 2, 0, 0.5 });
  g_autoptr (BlScript) script = bl_script_new ();

  bl_zoned_project_repeat_back (project, 64);
  bl_script_append (script, 41, BL_KEY_RIGHT | BL_KEY_DOWN);
  check_screenshot (project, (BlSettings){ 320, 256, .speed = 4 }, script, BL_HARDWARE_A500_PAL);
}
END_TEST

static BlProject *
make_game (int depth)
{
  BlProject *project = bl_random_scene (depth, (BlRandomScene){ 22, 20, depth, 0, FALSE, BL_SCENE_TOP_DOWN, 4,
                                                                2, TRUE, .colour_zones = BL_ZONES_APART });
  BlLevel *level = project->levels->pdata[0];
  const BlLayer *actors = bl_level_get_layer (level, level->layers->len - 1);

  /* A hero who is low on the screen sends the box to the top. */
  for (guint i = 0; i < actors->objects->len; i++)
    if (g_str_equal (bl_layer_get_object (actors, i)->type, "hero"))
      ((BlObject *) actors->objects->pdata[i])->y = 280;
  bl_test_add_text (project);
  return project;
}

START_TEST (the_colours_come_back_below_a_box)
{
  BlSettings settings = { 320, 256, _i == 0 ? 6 : 4, .chipset = _i == 0 ? BL_CHIPSET_AGA : BL_CHIPSET_OCS };
  g_autoptr (BlProject) project = make_game (settings.depth);
  g_autoptr (BlScript) script = bl_script_new ();

  bl_script_append (script, 4, BL_KEY_RIGHT);
  bl_script_append (script, 12, BL_KEY_PAUSE);
  check_screenshot (project, settings, script, _i == 0 ? BL_HARDWARE_A1200_PAL : BL_HARDWARE_A500_PAL);
}
END_TEST

START_TEST (the_lists_are_the_hosts_on_every_frame)
{
  g_autoptr (BlProject) project = make_game (4);
  g_autoptr (BlScript) script = bl_random_script (1, 150);

  bl_test_amiga_check_every_frame ((BlExport){ project, 0, { 160, 80, 4, .chipset = _i }, script }, NULL);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, zones_that_meet_show_as_on_the_model, 0,
                       bl_test_is_long () ? G_N_ELEMENTS (levels) : 1);
  if (bl_test_is_long ())
    tcase_add_test (tests, so_do_zones_before_a_sprite_backdrop);
  tcase_add_loop_test (tests, the_colours_come_back_below_a_box, 0, bl_test_is_long () ? 2 : 1);
  tcase_add_loop_test (tests, the_lists_are_the_hosts_on_every_frame, BL_CHIPSET_OCS,
                       BL_CHIPSET_AGA + bl_test_is_long ());
}
