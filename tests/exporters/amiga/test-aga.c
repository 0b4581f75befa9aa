/* SPDX-License-Identifier: GPL-3.0-or-later */
/* AGA and Extra Half-Brite in FS-UAE, compared with the plain redraw. */
#include "core/bake/bake.h"
#include "core/preview/simulator.h"
#include "exporters/targets.h"
#include "tests/exporters/amiga/fs-uae-driver.h"
#include "tests/exporters/amiga/shell-disk.h"
#include "tests/support/process.h"
#include "tests/support/random-project.h"
#include "tests/support/random-scene.h"
#include "tests/support/reference.h"
#include "tests/support/text-scene.h"

#include <stdio.h>
#include <stdlib.h>

static const BlHardware *const a500 = &bl_hardware[BL_HARDWARE_A500_PAL];
static const BlHardware *const a1200 = &bl_hardware[BL_HARDWARE_A1200_PAL];

static BlScript *
hold (BlKeys keys, guint frames)
{
  BlScript *script = bl_script_new ();

  bl_script_append (script, frames, keys);
  return script;
}

static void
export_to (const BlTarget *target, const BlExport *export, const char *path)
{
  g_autoptr (GError) error = NULL;

  bl_target_export (target, export, path, NULL, &error);
  bl_assert_no_error (error);
}

/* Waits for the script's end in that level. Returns the pack's header. */
static BlPackHeader
assert_ending (BlTestAmiga *amiga, const BlExport *export, guint level)
{
  g_autoptr (BlBake) bake =
      bl_bake_new (export->project, level, BL_MACHINE_AMIGA, &export->settings, NULL, NULL);
  g_autoptr (BlSimulator) simulator = bl_simulator_new_without_display (bl_bake_get_pack (bake));
  BlPackHeader header = *bl_bake_get_pack (bake)->header;

  bl_simulator_play (simulator, export->script);

  g_autoptr (BlTestPicture) expected =
      bl_reference_screen (export->project, level, BL_MACHINE_AMIGA, bl_simulator_get_world (simulator));
  g_autofree char *report = bl_test_amiga_read_report (amiga);
  g_autoptr (BlTestPicture) actual = bl_test_amiga_screenshot (amiga, expected->width, expected->height);

  printf ("%d×%d×%d, fetching %d: %s\n", header.screen_width, header.screen_height, header.depth,
          16 * header.fetch_words, report);
  bl_assert_contains (report, "blitloom frames=");
  bl_assert_same_picture (actual, expected, "level %u", level + 1);
  return header;
}

static BlPackHeader
check_disk (const BlHardware *hardware, const BlProject *project, BlSettings settings, BlScript *script)
{
  g_autoptr (BlScript) owned = script;
  BlExport export = { project, BL_ALL_LEVELS, settings, owned };

  export_to (&bl_adf_target, &export, "disk.adf");

  g_autoptr (BlTestAmiga) amiga = bl_test_amiga_boot_on (hardware, "disk.adf", NULL);

  return assert_ending (amiga, &export, 0);
}

/* Adds a copy of the first level, whose only actor is a hero of few colours. His sprites narrow the fetch. */
static void
add_level_with_hero (BlProject *project)
{
  BlLevel *level = bl_shared_copy (bl_project_get_level (project, 0));
  BlImage *sheet = bl_shared_edit (&bl_project_edit_tileset (project, 2 * level->playfields->len)->sheet);

  g_ptr_array_add (project->levels, level);
  bl_set_string (&level->name, "Hero");
  g_ptr_array_set_size (bl_level_edit_layer (level, level->layers->len - 1)->objects, 0);
  for (int i = 0; i < sheet->width * sheet->height; i++)
    if (!(sheet->pixels[i] & BL_PIXEL_TRANSPARENT))
      sheet->pixels[i] = 6 + sheet->pixels[i] % 10;
  bl_test_tune (bl_test_add_object (level, "hero", 1, (BlRect){ 150, 100, 16, 24 }), "speed", 100);
}

/* The first level's wraps end on line 256. */
START_TEST (eight_bitplanes_wrap_beside_two_gradients)
{
  g_autoptr (BlProject) project = bl_scene_of_aga_wraps (_i);
  g_autoptr (BlScript) script = hold (BL_KEY_RIGHT | BL_KEY_DOWN, BL_SCENE_Y_OF_LINE_256);
  BlExport export = { project, BL_ALL_LEVELS, { .speed = 1 }, script };

  add_level_with_hero (project);
  project->has_status_bar = TRUE;
  export_to (&bl_adf_target, &export, "disk.adf");

  g_autoptr (BlTestAmiga) amiga = bl_test_amiga_boot_on (a1200, "disk.adf", NULL);

  ck_assert_int_eq (assert_ending (amiga, &export, 0).fetch_words, 4);
  bl_test_amiga_key (amiga, "key", "m");
  ck_assert_int_eq (assert_ending (amiga, &export, 1).fetch_words, 2);
}
END_TEST

/* An A1200 would halve the colours in another way than an A500. */
START_TEST (half_brite_is_the_same_on_both_machines)
{
  g_autoptr (BlProject) project =
      bl_random_scene (1, (BlRandomScene){ 28, 28, 6, .actors = 8, .gradients = 2, .has_half_brite = TRUE });

  ck_assert_int_eq (check_disk (_i == 0 ? a1200 : a500, project, (BlSettings){ .depth = 6, .speed = 4 },
                                hold (BL_KEY_RIGHT | BL_KEY_DOWN, 23))
                        .depth,
                    6);
}
END_TEST

START_TEST (a_level_too_large_for_an_a500_is_told_of_aga)
{
  g_autoptr (BlProject) project = bl_random_project (5, (BlRandomProject){ 80, 50, 32, .tiles = 2400 });
  g_autoptr (GError) error = NULL;
  const BlTarget *target = _i == 0 ? &bl_adf_target : &bl_hunk_target;

  ck_assert (!bl_target_export (target, &(BlExport){ project }, "game", NULL, &error));
  bl_assert_contains (error->message, "--chipset aga");
  export_to (target, &(BlExport){ project, .settings.chipset = BL_CHIPSET_AGA }, "game");
}
END_TEST

START_TEST (a_screen_of_any_width_scrolls)
{
  g_autoptr (BlProject) project = bl_scene_of_aga_wraps (1 + _i % 2);
  g_autoptr (BlScript) script = hold (BL_KEY_RIGHT | BL_KEY_DOWN, 37 + _i);
  BlExport export = { project, BL_ALL_LEVELS, { 16 * _i, 160, .speed = 1 }, script };

  add_level_with_hero (project);
  project->has_status_bar = TRUE;
  export_to (&bl_adf_target, &export, "disk.adf");

  g_autoptr (BlTestAmiga) amiga = bl_test_amiga_boot_on (a1200, "disk.adf", NULL);

  assert_ending (amiga, &export, 0);
  bl_test_amiga_key (amiga, "key", "m");
  assert_ending (amiga, &export, 1);
}
END_TEST

static const struct
{
  BlSettings settings;
  BlRandomScene shape;
} scenes[] = {
  { { 320, 256, .speed = 8 }, { 36, 40, 8, .actors = 40, .is_aga = TRUE } },
  { { 304, 121 },
    { 30, 16, 6, .hero = BL_SCENE_TOP_DOWN, .actors = 20, .gradients = 2, .has_status_bar = TRUE,
      .is_aga = TRUE } },
  { { 208, 112 }, { 24, 16, 4, 2, FALSE, BL_SCENE_PLATFORMER, 20, 2, TRUE, .is_aga = TRUE } },
  { { 176, 96, 6 },
    { 24, 20, 6, .hero = BL_SCENE_TOP_DOWN, .actors = 20, .gradients = 2, .has_status_bar = TRUE,
      .has_half_brite = TRUE } },
};

/* A scene with a hero has pauses, and ends under the box. */
START_TEST (every_frame_is_the_hosts)
{
  g_autoptr (BlProject) project = bl_random_scene (_i, scenes[_i].shape);
  gboolean has_hero = scenes[_i].shape.hero != BL_SCENE_NO_HERO;
  g_autoptr (BlScript) script = has_hero ? bl_test_pausing_script (_i, 3) : bl_random_sweep (_i, 120);

  if (has_hero)
    bl_test_add_text (project);
  bl_test_amiga_check_every_frame_on (
      a1200, (BlExport){ project, BL_ALL_LEVELS, scenes[_i].settings, script }, NULL);
  bl_script_append (script, 1, BL_KEY_PAUSE);
  bl_script_append (script, 30, 0);
  check_disk (a1200, project, scenes[_i].settings, g_steal_pointer (&script));
}
END_TEST

/* Its tiles fill the disk, and its actor takes two more bitmaps. */
START_TEST (a_level_as_large_as_a_disk_loads)
{
  g_autoptr (BlProject) project = bl_random_project (5, (BlRandomProject){ 150, 100, 256, .tiles = 2700 });

  bl_level_insert_layer (project->levels->pdata[0], -1, bl_layer_new_objects ("Actors"));
  bl_test_add_object (project->levels->pdata[0], "patrol", 0, (BlRect){ 99, 99, 16, 16 })->tile =
      (BlCell){ .tileset = 1 };
  ck_assert_uint_gt (
      check_disk (a1200, project, (BlSettings){ .chipset = BL_CHIPSET_AGA }, hold (BL_KEY_RIGHT, 9))
          .graphics_size,
      650 * 1024);
}
END_TEST

START_TEST (the_program_leaves_the_shell_as_it_was)
{
  g_autoptr (BlProject) project = bl_scene_of_aga_wraps (1);
  g_autoptr (BlScript) script = hold (BL_KEY_RIGHT | BL_KEY_DOWN, 20);
  BlExport export = { project, BL_ALL_LEVELS, .script = script };

  export_to (&bl_hunk_target, &export, "game");
  bl_test_write_shell_disk ("free-memory\nfree-memory\ngame\nfree-memory\n");

  g_autoptr (BlTestAmiga) amiga = bl_test_amiga_boot_on (a1200, "disk.adf", NULL);

  g_free (bl_test_amiga_read_report (amiga));

  g_autofree char *before = bl_test_amiga_read_report (amiga);

  assert_ending (amiga, &export, 0);
  bl_test_amiga_key (amiga, "key", "Escape");

  g_autofree char *after = bl_test_amiga_read_report (amiga);

  ck_assert_str_eq (after, before);
}
END_TEST

/* Builds a game that has so many bytes of variables. Returns the bytes that the budget still has. */
static long
build_kit (long bytes)
{
  g_autofree char *game =
      g_strdup_printf ("#include \"blitloom.h\"\n"
                       "volatile char filling[%ld];\n"
                       "void game_start (int level, bool is_new) { filling[level] = 1; }\n"
                       "void game_frame (void) {}\n"
                       "bool game_touch (KitActor actor, KitActor other) { return true; }\n",
                       bytes);

  bl_test_write_text ("kit/game.c", game);

  g_autoptr (BlRunResult) result = bl_test_run ("make", "-C", "kit", "amiga");
  const char *figures = strstr (result->text, "program takes ");
  char *end;

  ck_assert_msg (figures != NULL, "%s", result->errors);

  long used = strtol (figures + strlen ("program takes "), &end, 10);

  return strtol (end + strlen (" of the "), NULL, 10) - used;
}

START_TEST (a_game_of_the_kit_that_fills_an_a1200_plays)
{
  g_autoptr (BlProject) project = bl_scene_of_aga_wraps (1);
  g_autoptr (BlScript) script = hold (BL_KEY_RIGHT | BL_KEY_DOWN, 40);
  BlExport export = { project, BL_ALL_LEVELS, .script = script };

  export_to (&bl_kit_target, &export, "kit");
  ck_assert_int_eq (build_kit (8 + build_kit (8) / 4 * 4) / 4, 0);

  g_autoptr (BlTestAmiga) amiga = bl_test_amiga_boot_on (a1200, "kit/build/game.adf", NULL);

  ck_assert_int_eq (assert_ending (amiga, &export, 0).depth, 8);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  gboolean is_long = bl_test_is_long ();

  tcase_add_loop_test (tests, eight_bitplanes_wrap_beside_two_gradients, 1, 3);
  tcase_add_loop_test (tests, half_brite_is_the_same_on_both_machines, 0, 1 + is_long);
  tcase_add_loop_test (tests, a_level_too_large_for_an_a500_is_told_of_aga, 0, 2);
  if (!is_long)
    return;
  tcase_set_timeout (tests, BL_TEST_AMIGA_MOST_SECONDS);
  tcase_add_loop_test (tests, a_screen_of_any_width_scrolls, 128 / 16, 320 / 16);
  tcase_add_loop_test (tests, every_frame_is_the_hosts, 0, G_N_ELEMENTS (scenes));
  tcase_add_test (tests, a_level_as_large_as_a_disk_loads);
  tcase_add_test (tests, the_program_leaves_the_shell_as_it_was);
  tcase_add_test (tests, a_game_of_the_kit_that_fills_an_a1200_plays);
}
