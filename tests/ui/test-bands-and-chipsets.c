/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Scroll bands on the canvas, the choice of an Amiga, and the bake's notes, with a real mouse and keyboard.
 */
#include "core/edit/layers/level-edits.h"
#include "core/formats/project/project-file.h"
#include "core/formats/tiled/tiled-bands.h"
#include "exporters/targets.h"
#include "tests/support/process.h"
#include "tests/support/random-project.h"
#include "tests/support/random-scene.h"
#include "tests/ui/driver/driver.h"

static void
start (const BlPlayfield *back)
{
  g_autoptr (BlProject) project = bl_random_project (2, (BlRandomProject){ 60, 24, 12, .scenery_layers = 1 });
  BlLevel *level = bl_project_edit_level (project, 0);

  if (back != NULL)
    {
      g_array_prepend_vals (level->playfields, back, 1);
      bl_level_edit_layer (level, 1)->playfield = 1;
    }
  bl_ui_start_with (project);
  bl_editor_state_set_layer_id (bl_ui_state (), bl_level_get_layer (level, 0)->id);
  bl_level_view_set_zoom (bl_window_get_canvas (bl_ui_window ()), 1);
  bl_level_view_scroll_home (bl_window_get_canvas (bl_ui_window ()));
  bl_ui_settle ();
}

static void
assert_bands (const char *expected)
{
  g_autofree char *text =
      bl_tiled_bands_to_text (&bl_level_get_playfield (bl_editor_state_get_level (bl_ui_state ()), 0)->bands);

  ck_assert_str_eq (text, expected);
}

static void
drag_lines (int from, int to)
{
  bl_ui_point_at_pixel (200, from);
  bl_ui_button_down (GDK_BUTTON_PRIMARY);
  bl_ui_point_at_pixel (200, to);
  bl_ui_button_up (GDK_BUTTON_PRIMARY);
}

START_TEST (bands_are_dragged_out_and_edited_in_single_steps)
{
  start (NULL);
  bl_ui_key ("shift+s");
  drag_lines (40, 90);
  ck_assert_ptr_null (bl_document_get_undo_label (bl_window_get_document (bl_ui_window ())));
  bl_ui_click ("Make It Repeat…");
  bl_ui_click ("Apply");
  drag_lines (40, 90);
  assert_bands ("32 64 0.5");
  drag_lines (95, 158);
  drag_lines (100, 118);
  assert_bands ("48 128 0.5");
  bl_ui_key_down ("shift");
  drag_lines (110, 110);
  bl_ui_key_up ("shift");
  bl_ui_key_down ("ctrl");
  drag_lines (112, 105);
  bl_ui_key_up ("ctrl");
  assert_bands ("48 57 0.5, 105 71 0.5");

  bl_ui_fill ("Factor", "0.75");
  bl_ui_key ("Tab");
  bl_ui_fill ("Last line", "1.5");
  bl_ui_key ("Tab");
  drag_lines (70, 70);
  bl_ui_key ("ctrl+Left");
  bl_ui_key ("ctrl+Up");
  assert_bands ("32 57 0.45, 105 71 0.75 1.5");
  bl_ui_key ("Down");
  bl_ui_menu ("Layer", "Playfield", "Edit the Band…");
  bl_ui_fill ("Top line", "200");
  bl_ui_click ("Apply");
  assert_bands ("32 57 0.45, 200 71 0.75 1.5");
  bl_ui_key ("Delete");
  assert_bands ("32 57 0.45");

  bl_ui_menu ("Layer", "Playfield", "Parallax and Repeat…");
  bl_ui_fill ("Height in pixels", "80");
  bl_ui_click ("Apply");
  assert_bands ("32 48 0.45");
  bl_ui_find ("That took 9 lines from the scroll bands*");
  for (int i = 0; i < 6; i++)
    bl_ui_key ("ctrl+z");
  assert_bands ("48 57 0.5, 105 71 0.5");
  bl_ui_stop ();
}
END_TEST

static int
count_slider_steps (void)
{
  return 1
         + (int) gtk_adjustment_get_upper (
             gtk_range_get_adjustment (GTK_RANGE (bl_ui_find ("BlPalettePanel > GtkScale"))));
}

START_TEST (the_editor_follows_the_chipset)
{
  start (&(BlPlayfield){ 0.5, 1 });
  bl_ui_click ("GtkStackSwitcher > Palette");
  ck_assert_int_eq (count_slider_steps (), 16);
  bl_ui_click ("Budget");
  bl_ui_menu ("Machine", "Settings…");
  bl_ui_select ("Chipset", "AGA (A1200)");
  bl_ui_select ("Video", "NTSC");
  bl_ui_select ("amiga > Depth", "8 bits, 256 colours");
  bl_ui_click ("Apply");
  bl_ui_find ("Run on Amiga AGA NTSC");
  bl_ui_find ("Amiga AGA NTSC: fits");
  ck_assert_int_eq (count_slider_steps (), 256);

  const BlSettings *settings = &bl_ui_project ()->settings[BL_MACHINE_AMIGA];

  ck_assert (settings->depth == 8 && settings->screen_height == BL_NTSC_HEIGHT);
  bl_ui_menu ("Machine", "OCS Chipset (A500)");
  ck_assert (count_slider_steps () == 16 && bl_ui_project ()->settings[BL_MACHINE_AMIGA].depth == 0);
  bl_ui_key ("ctrl+z");
  ck_assert_int_eq (count_slider_steps (), 256);

  bl_ui_menu ("File", "Export Profiles…");
  bl_ui_select ("Chipset", "OCS (A500)");
  bl_ui_click ("Apply");
  ck_assert_int_eq (((const BlExportProfile *) bl_ui_project ()->profiles->pdata[0])->settings.chipset,
                    BL_CHIPSET_OCS);
  bl_ui_key ("ctrl+n");
  bl_ui_select ("New Project > Machine", "Amiga AGA");
  bl_ui_click ("Create");
  bl_ui_find ("Run on Amiga AGA");
  bl_ui_stop ();
}
END_TEST

/* The village's hero has more colours than a hardware sprite, and four bitplanes merge some of the level's.
 */
START_TEST (choices_and_advice_are_told_apart)
{
  const char *village = bl_test_source_path ("tests/core/formats/version-1-samples/village.blitloom");
  g_autoptr (BlProject) project = bl_project_load (village, NULL, NULL);

  project->machine = BL_MACHINE_AMIGA;
  project->settings[BL_MACHINE_AMIGA].depth = 4;
  bl_ui_start_with (project);
  bl_ui_click ("Colours");
  bl_ui_click ("How to Keep More");
  bl_ui_find ("*The hero is a Bob*");
  bl_ui_key ("Escape");
  bl_ui_click ("Budget");
  bl_ui_find ("amiga > Chosen for this level");
  bl_ui_find ("amiga > Advice");
  bl_ui_find ("amiga > The hero is a Bob*");
  bl_ui_stop ();

  g_autoptr (BlRunResult) text = bl_test_run_blitloom ("check", "project.blitloom", "--target", "adf");
  g_autoptr (BlRunResult) json =
      bl_test_run_blitloom ("check", "project.blitloom", "--target", "adf", "--json");

  bl_assert_contains (text->text, "Village: chosen: One playfield of 4 bitplanes");
  bl_assert_contains (text->text, "Village: advice: The hero is a Bob");
  ck_assert (g_regex_match_simple ("\"id\" : \"display\",\\s+\"used\" : true", json->text, 0, 0));
  ck_assert (g_regex_match_simple ("\"id\" : \"sprites\",\\s+\"used\" : false", json->text, 0, 0));
}
END_TEST

/* Returns the bytes of an A500's memory that the largest level leaves free. */
static gint64
measure_room (const BlProject *project)
{
  g_autoptr (BlOutput) output = bl_output_new ();
  g_autoptr (BlBudget) budget = bl_budget_new ();
  gint64 room = G_MAXINT64;

  ck_assert (bl_adf_target.build (&(BlExport){ project, BL_ALL_LEVELS }, output, budget, NULL, NULL));
  for (const BlCost *cost = (const BlCost *) budget->data; cost < (const BlCost *) budget->data + budget->len;
       cost++)
    if (g_str_equal (cost->id, "other-memory"))
      room = MIN (room, cost->limit - cost->used);
  return room;
}

static gboolean
preview_has_sprites (void)
{
  bl_ui_settle ();
  return bl_bake_get_pack (bl_preview_get_bake (bl_window_get_preview (bl_ui_window ())))->header->sprites
         != 0;
}

/* The map of a second level fills the memory to a little over the brim. */
START_TEST (the_preview_follows_a_disk_that_has_no_memory_for_sprites)
{
  const int width = 512;
  const int height = 200;
  g_autoptr (BlProject) project = bl_random_scene (
      1, (BlRandomScene){ 12, 9, 4, 2, .hero = BL_SCENE_TOP_DOWN, .actors = 6, .has_sprites = TRUE });

  project->settings[BL_MACHINE_AMIGA] = (BlSettings){ 128, 64 };
  ck_assert (bl_project_add_level (project, 0, "Vast", width, height, NULL));

  int spare_rows = (int) (measure_room (project) / (width * (int) sizeof (guint16)));

  bl_ui_start_with (project);
  ck_assert (preview_has_sprites ());

  BlDocument *document = bl_window_get_document (bl_ui_window ());

  ck_assert (bl_project_resize_level (bl_document_begin (document, "Resize"), 1, width,
                                      height + spare_rows + 3, 0, 0, NULL));
  bl_document_commit (document);
  ck_assert (!preview_has_sprites ());
  bl_ui_find ("Fits: *");
  bl_ui_key ("ctrl+z");
  ck_assert (preview_has_sprites ());
  bl_ui_stop ();
}
END_TEST

START_TEST (the_preview_takes_50_steps_in_60_pictures_of_ntsc)
{
  g_autoptr (BlProject) project = bl_random_scene (1, (BlRandomScene){ 12, 9, 4, .hero = BL_SCENE_TOP_DOWN });

  project->settings[BL_MACHINE_AMIGA] = (BlSettings){ 128, 64, .video = BL_VIDEO_NTSC };
  bl_ui_start_with (project);
  bl_ui_settle ();

  BlPreview *preview = bl_window_get_preview (bl_ui_window ());
  gint64 now = g_get_monotonic_time ();

  ck_assert_int_eq (bl_preview_get_hardware (preview)->frames_per_second, 60);
  bl_preview_play (preview);

  guint32 before = bl_preview_get_world (preview)->frame;

  for (gint64 i = 0; i < 60; i++)
    bl_preview_advance (preview, now + i * G_USEC_PER_SEC / 60);
  ck_assert_uint_eq (bl_preview_get_world (preview)->frame - before, 50);
  bl_ui_stop ();
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, bands_are_dragged_out_and_edited_in_single_steps);
  tcase_add_test (tests, the_editor_follows_the_chipset);
  tcase_add_test (tests, the_preview_follows_a_disk_that_has_no_memory_for_sprites);
  tcase_add_test (tests, the_preview_takes_50_steps_in_60_pictures_of_ntsc);
  tcase_add_test (tests, choices_and_advice_are_told_apart);
}
