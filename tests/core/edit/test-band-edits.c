/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Scroll bands through the edits of their playfield and level, through Tiled, and through a new import. */
#include "core/bake/bake.h"
#include "core/edit/layers/band-edits.h"
#include "core/edit/layers/layer-edits.h"
#include "core/edit/layers/level-edits.h"
#include "core/formats/project/project-file.h"
#include "core/formats/tiled/tiled-bands.h"
#include "tests/support/process.h"
#include "tests/support/random-project.h"

#define BANDS "0 32 0.25, 32 65 0.5 1.5"

/* It has ten rows of 16 lines. */
static BlProject *
make_project (void)
{
  BlProject *project = bl_random_project (1, (BlRandomProject){ 24, 10, 4, .scenery_layers = 1 });
  BlLevel *level = bl_project_edit_level (project, 0);

  g_array_prepend_vals (
      level->playfields,
      &(BlPlayfield){ 0.5, 1, 320, 0, { 2, { { 0, 32, 0.25, 0.25 }, { 32, 65, 0.5, 1.5 } } } }, 1);
  bl_level_edit_layer (level, 1)->playfield = 1;
  return project;
}

static void
assert_bands (const BlProject *project, guint playfield, const char *expected)
{
  g_autofree char *text =
      bl_tiled_bands_to_text (&bl_level_get_playfield (bl_project_get_level (project, 0), playfield)->bands);

  ck_assert_str_eq (text, expected);
}

START_TEST (edits_stop_at_neighbours_and_keep_a_floors_slope)
{
  g_autoptr (BlProject) project = make_project ();
  BlLevel *level = bl_project_edit_level (project, 0);

  ck_assert (!bl_level_split_band (level, 0, 1, 32) && bl_level_split_band (level, 0, 1, 64));
  assert_bands (project, 0, "0 32 0.25, 32 32 0.5 0.984, 64 33 1 1.5");
  bl_level_remove_band (level, 0, 1);
  ck_assert_int_eq (bl_level_add_band (level, 0, 10, (BlLines){ 0, 999 }), -1);
  ck_assert_int_eq (bl_level_add_band (level, 0, 40, (BlLines){ 0, 999 }), 1);
  bl_level_move_band_edge (level, 0, 1, FALSE, 16, TRUE);
  bl_level_move_band_edge (level, 0, 1, TRUE, 80, FALSE);
  bl_level_move_band (level, 0, 2, 999);
  assert_bands (project, 0, "0 16 0.25, 16 48 0.5, 127 33 1 1.5");
}
END_TEST

START_TEST (bands_follow_their_playfield_and_its_cells)
{
  g_autoptr (BlProject) project = make_project ();

  ck_assert (bl_project_resize_level (project, 0, 24, 12, BL_ANCHOR_END, BL_ANCHOR_END, NULL));
  assert_bands (project, 0, "32 32 0.25, 64 65 0.5 1.5");
  ck_assert (bl_project_resize_level (project, 0, 24, 7, BL_ANCHOR_END, BL_ANCHOR_END, NULL));
  assert_bands (project, 0, "0 49 0.75 1.5");

  BlLevel *level = bl_project_edit_level (project, 0);
  guint copy = bl_project_duplicate_layer (project, 0, bl_level_get_layer (level, 0)->id, NULL);

  ck_assert (bl_level_isolate_layer (level, copy, NULL));
  bl_level_set_repeat (level, 1, 320, 17);
  bl_level_move_playfield (level, 1, 0);
  assert_bands (project, 0, "0 17 0.75 1");
  assert_bands (project, 1, "0 49 0.75 1.5");
  bl_level_set_repeat (level, 1, 0, 0);
  ck_assert_int_eq (bl_level_count_band_lines (level), 17);
}
END_TEST

START_TEST (a_change_of_bands_is_not_patched_into_a_bake)
{
  g_autoptr (BlProject) project = make_project ();
  g_autoptr (BlBake) bake = bl_bake_new (project, 0, BL_MACHINE_DOS, NULL, NULL, NULL);
  BlRect screen = { 0, 0, 320, 200 };

  bl_level_set_band_factors (bl_project_edit_level (bl_shared_edit (&project), 0), 0, 1, 0.5, 1.5);
  ck_assert (bl_bake_update (bake, project, screen));
  bl_level_set_band_factors (bl_project_edit_level (bl_shared_edit (&project), 0), 0, 1, 0.5, 1.25);
  ck_assert (!bl_bake_update (bake, project, screen));
}
END_TEST

static void
change_map (const char *old, const char *new)
{
  g_autofree char *contents = NULL;

  ck_assert (g_file_get_contents ("map.tmx", &contents, NULL, NULL));

  g_autoptr (GString) text = g_string_new (contents);

  ck_assert_uint_gt (g_string_replace (text, old, new, 0), 0);
  bl_test_write_text ("map.tmx", text->str);
}

static BlProject *
import (void)
{
  bl_test_expect_success (bl_test_run_blitloom ("import", "map.tmx", "-o", "back.blitloom"));
  return bl_project_load ("back.blitloom", NULL, NULL);
}

START_TEST (bands_survive_tiled_and_a_new_import)
{
  g_autoptr (BlProject) project = make_project ();

  ck_assert (bl_project_save (project, "first.blitloom", NULL));
  bl_test_expect_success (
      bl_test_run_blitloom ("export", "first.blitloom", "--target", "tmx", "-o", "map.tmx"));

  g_autoptr (BlProject) back = import ();

  assert_bands (back, 0, BANDS);

  /* The project is no longer as the import wrote it, so the next one merges. */
  back->lives = 9;
  ck_assert (bl_project_save (back, "back.blitloom", NULL));
  change_map (BANDS, "16 8 -1&#10; 0  16 0.125 ");

  g_autoptr (BlProject) merged = import ();

  assert_bands (merged, 0, "0 16 0.125, 16 8 -1");
  ck_assert_int_eq (merged->lives, 9);
  bl_level_remove_band (bl_project_edit_level (merged, 0), 0, 0);
  ck_assert (bl_project_save (merged, "back.blitloom", NULL));
  change_map ("parallaxx=\"0.5\"", "parallaxx=\"0.75\"");

  g_autoptr (BlProject) kept = import ();

  assert_bands (kept, 0, "16 8 -1");
  change_map ("16 8 -1", "8 16 -1");

  g_autoptr (BlRunResult) result = bl_test_run_blitloom ("import", "map.tmx", "-o", "other.blitloom");

  ck_assert_int_eq (result->status, 0);
  bl_assert_contains (result->errors,
                      "its scroll bands are left out: the scroll bands at lines 8 and 0 overlap");
}
END_TEST

static const char *const bad_texts[] = { "0 16",     "0 16 1 1 1", "0.5 16 1", "0 0 1",   "-1 4 1",
                                         "0 16 nan", "0 16 101",   "0 16 1x",  "0 1e99 1" };

START_TEST (a_malformed_band_is_refused)
{
  BlPlayfield playfield = { 1, 1, 320 };
  g_autofree char *text = g_strconcat ("100 1 1, ", bad_texts[_i], NULL);
  g_autoptr (GError) error = NULL;

  ck_assert (!bl_tiled_read_bands (&playfield, text, &error) && playfield.bands.count == 0);
  bl_assert_contains (error->message, bad_texts[_i]);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, edits_stop_at_neighbours_and_keep_a_floors_slope);
  tcase_add_test (tests, bands_follow_their_playfield_and_its_cells);
  tcase_add_test (tests, a_change_of_bands_is_not_patched_into_a_bake);
  tcase_add_test (tests, bands_survive_tiled_and_a_new_import);
  tcase_add_loop_test (tests, a_malformed_band_is_refused, 0, G_N_ELEMENTS (bad_texts));
}
