/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Actors as hardware sprites in FS-UAE, whose screenshots must equal the plain redraw. */
#include "core/bake/bake.h"
#include "core/formats/project/project-file.h"
#include "core/formats/script-file.h"
#include "core/preview/simulator.h"
#include "exporters/targets.h"
#include "tests/exporters/amiga/fs-uae-driver.h"
#include "tests/support/process.h"
#include "tests/support/random-project.h"
#include "tests/support/random-scene.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

#define QUICK_SCENES 2

static const struct
{
  BlHardwareId hardware;
  BlSettings settings;
  BlRandomScene shape;
  gboolean ends_paused;
} scenes[] = {
  { BL_HARDWARE_A500_PAL, { 320, 256 }, { 22, 19, 4, 2, FALSE, BL_SCENE_TOP_DOWN, 16, 1, TRUE }, TRUE },
  { BL_HARDWARE_A1200_PAL,
    { 320, 200, .chipset = BL_CHIPSET_AGA },
    { 22, 16, 6, .hero = BL_SCENE_TOP_DOWN, .actors = 30 } },

  { BL_HARDWARE_A500_PAL, { 288, 200 }, { 20, 15, 5, .hero = BL_SCENE_PLATFORMER, .actors = 30 } },
  { BL_HARDWARE_A500_PAL, { 304, 256 }, { 22, 19, 4, 2, TRUE, BL_SCENE_TOP_DOWN, 16 } },
  { BL_HARDWARE_A1200_PAL, { 320, 256 }, { 22, 19, 3, .hero = BL_SCENE_TOP_DOWN, .actors = 5 } },
  { BL_HARDWARE_A1200_PAL,
    { 208, 128, .chipset = BL_CHIPSET_AGA },
    { 15, 10, 8, .hero = BL_SCENE_TOP_DOWN, .actors = 20, .has_status_bar = TRUE },
    TRUE },
  { BL_HARDWARE_A1200_PAL,
    { 320, 256, .chipset = BL_CHIPSET_AGA },
    { 22, 19, 4, 2, TRUE, BL_SCENE_TOP_DOWN, 16, 2 } },
  { BL_HARDWARE_A500_NTSC,
    { 320, 224, .video = BL_VIDEO_NTSC },
    { 22, 16, 4, 2, FALSE, BL_SCENE_TOP_DOWN, 6 } },
};

static BlProject *
make_scene (int index)
{
  BlRandomScene shape = scenes[index].shape;

  shape.has_sprites = TRUE;
  return bl_random_scene (index, shape);
}

static BlScript *
make_script (int index, guint frames)
{
  BlScript *script = bl_random_script (index, frames);

  if (scenes[index].ends_paused)
    bl_script_append (script, 8, BL_KEY_PAUSE);
  return script;
}

START_TEST (the_screen_is_the_plain_redraw)
{
  BlSettings settings = scenes[_i].settings;
  g_autoptr (BlProject) project = make_scene (_i);
  g_autoptr (BlScript) script = make_script (_i, 30);
  g_autoptr (BlBake) bake = bl_bake_new (project, 0, BL_MACHINE_AMIGA, &settings, NULL, NULL);
  g_autoptr (BlSimulator) simulator = bl_simulator_new (bl_bake_get_pack (bake), BL_MACHINE_AMIGA);
  g_autoptr (GError) error = NULL;

  ck_assert_uint_ne (bl_bake_get_pack (bake)->header->sprites, 0);
  bl_simulator_play (simulator, script);
  bl_target_export (&bl_adf_target, &(BlExport){ project, 0, settings, script }, "disk.adf", NULL, &error);
  bl_assert_no_error (error);

  g_autoptr (BlTestAmiga) amiga = bl_test_amiga_boot_on (&bl_hardware[scenes[_i].hardware], "disk.adf", NULL);
  g_autoptr (BlTestPicture) expected =
      bl_reference_screen (project, 0, BL_MACHINE_AMIGA, bl_simulator_get_world (simulator));

  g_free (bl_test_amiga_read_report (amiga));

  g_autoptr (BlTestPicture) actual = bl_test_amiga_screenshot (amiga, expected->width, expected->height);

  bl_assert_same_picture (actual, expected, "the screen");
}
END_TEST

START_TEST (the_chains_are_the_hosts_on_every_frame)
{
  g_autoptr (BlProject) project = make_scene (_i);
  g_autoptr (BlScript) script = make_script (_i, 100);
  BlSettings settings = scenes[_i].settings;

  settings.screen_height = 80;
  bl_test_amiga_check_every_frame_on (&bl_hardware[scenes[_i].hardware],
                                      (BlExport){ project, 0, settings, script }, NULL);
}
END_TEST

/* Returns the bytes that the first level leaves free on a disk. */
static gint64
measure_room (BlExport export, gboolean *has_sprites, BlTask *task)
{
  g_autoptr (BlOutput) output = bl_output_new ();
  g_autoptr (BlBudget) budget = bl_budget_new ();
  g_autoptr (GPtrArray) bakes = NULL;

  export.bakes = &bakes;
  ck_assert (bl_adf_target.build (&export, output, budget, task, NULL));
  *has_sprites = bl_bake_get_pack (bakes->pdata[0])->header->sprites != 0;

  const BlCost *cost = &g_array_index (budget, BlCost, 1);

  ck_assert_str_eq (cost->id, "other-memory");
  return cost->limit - cost->used;
}

static BlTestPicture *
play (const BlBake *bake, const BlScript *script)
{
  const BlPack *pack = bl_bake_get_pack (bake);
  g_autoptr (BlSimulator) simulator = bl_simulator_new (pack, BL_MACHINE_AMIGA);

  bl_simulator_play (simulator, script);
  return bl_test_picture_from_colours (bl_simulator_scan_out (simulator), pack->header->screen_width,
                                       pack->header->screen_height);
}

/* The level alone would bake to other colours than the export has. */
static void
assert_render_shows_export (BlExport export)
{
  g_autoptr (GPtrArray) bakes = NULL;
  g_autoptr (GBytes) text = bl_script_to_text (export.script);
  g_autoptr (BlBake) alone = bl_bake_new (export.project, 0, BL_MACHINE_AMIGA, &export.settings, NULL, NULL);

  export.bakes = &bakes;

  g_autoptr (BlOutput) output = bl_target_build (&bl_adf_target, &export, NULL, NULL);

  ck_assert (bl_project_save (export.project, "full.blitloom", NULL));
  ck_assert (
      g_file_set_contents ("full.script", g_bytes_get_data (text, NULL), g_bytes_get_size (text), NULL));
  bl_test_expect_success (bl_test_run_blitloom ("render", "full.blitloom", "--target=adf", "--screen=128x64",
                                                "--script=full.script", "-o", "full.png"));

  g_autoptr (BlTestPicture) rendered = bl_test_picture_load_png ("full.png");
  g_autoptr (BlTestPicture) exported = play (bakes->pdata[0], export.script);
  g_autoptr (BlTestPicture) richer = play (alone, export.script);

  bl_assert_same_picture (rendered, exported, "the full disk");
  ck_assert_mem_ne (richer->pixels, exported->pixels, sizeof (guint32) * richer->width * richer->height);
}

/* A script fills the memory to a little over the brim, again and again. The game-over card and the clean
 * bitmap go first. */
START_TEST (a_game_that_fits_only_without_sprites_gets_bobs_and_a_warning)
{
  g_autoptr (BlProject) project = bl_random_scene (
      1, (BlRandomScene){ 12, 9, 4, 2, .hero = BL_SCENE_TOP_DOWN, .actors = 6, .has_sprites = TRUE });
  g_autoptr (BlScript) script = bl_script_new ();
  g_autofree char *warnings = NULL;
  BlExport export = { project, 0, { 128, 64 }, script };
  gboolean has_sprites = TRUE;
  guint fitting_lines = 0;

  for (int round = 0; has_sprites; round++)
    {
      g_autoptr (BlTask) task = bl_task_new (NULL);
      gint64 room = measure_room (export, &has_sprites, task);

      ck_assert_int_ge (room, 0);
      ck_assert (has_sprites ? round < 4 : round >= 2);
      g_free (warnings);
      warnings = g_strjoinv ("\n", (GStrv) bl_task_get_warnings (task));
      fitting_lines = script->lines->len;
      for (gint64 bytes = 0; bytes < room + 64; bytes += 4)
        bl_script_append (script, 1, script->lines->len % 2 == 0 ? BL_KEY_LEFT : BL_KEY_RIGHT);
    }
  bl_assert_contains (warnings, "no memory for the code of hardware sprites");
  g_array_set_size (script->lines, fitting_lines);
  assert_render_shows_export (export);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  gboolean is_long = bl_test_is_long ();

  tcase_add_loop_test (tests, the_screen_is_the_plain_redraw, 0,
                       is_long ? G_N_ELEMENTS (scenes) : QUICK_SCENES);
  tcase_add_test (tests, a_game_that_fits_only_without_sprites_gets_bobs_and_a_warning);
  tcase_add_loop_test (tests, the_chains_are_the_hosts_on_every_frame, 0, is_long ? QUICK_SCENES : 1);
}
