/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The Colours panel, the machine's colours on the canvas, and the palette's files, with real input. */
#include "core/formats/palettes/palette-reader.h"
#include "core/formats/pictures/png-writer.h"
#include "tests/support/process.h"
#include "tests/support/random-project.h"
#include "tests/support/random-scene.h"
#include "tests/ui/driver/driver.h"
#include "ui/colours/colour-watch.h"

#define COLOURS 24

/* Each of the two playfields has more colours than the Amiga gives it. */
static BlProject *
make_project (void)
{
  BlProject *project = bl_random_project (5, (BlRandomProject){ 20, 16, COLOURS, .scenery_layers = 1 });
  BlLevel *level = bl_project_edit_level (project, 0);
  BlPlayfield front = bl_level_get_playfield (level, 0)[0];

  g_array_append_val (level->playfields, front);
  g_array_index (level->playfields, BlPlayfield, 0).parallax_x = 0.5;
  bl_level_edit_layer (level, 1)->playfield = 1;
  return project;
}

/* Returns the middle of the level as the canvas shows it, clear of the screen's frame and its tab. */
static const BlRect middle = { 32, 32, 256, 192 };

static BlTestPicture *
capture_middle (void)
{
  BlLevelView *canvas = bl_window_get_canvas (bl_ui_window ());

  bl_ui_hover ("BlStatusLine");
  bl_ui_settle ();
  bl_level_view_set_zoom (canvas, 1);
  bl_level_view_reveal (canvas, middle);
  bl_ui_sync ();

  BlViewport viewport = bl_level_view_get_viewport (canvas);
  BlRect place = bl_viewport_place (&viewport, middle);
  g_autoptr (BlTestPicture) whole = bl_ui_capture (canvas);

  return bl_test_picture_cut (whole, place.x, place.y, place.width, place.height, 1);
}

static BlTestPicture *
render_middle (const char *target)
{
  bl_test_expect_success (
      bl_test_run_blitloom ("render", "project.blitloom", "-t", target, "-o", "screen.png"));

  g_autoptr (BlTestPicture) screen = bl_test_picture_load_png ("screen.png");

  return bl_test_picture_cut (screen, middle.x, middle.y, middle.width,
                              MIN (middle.height, screen->height - middle.y), 1);
}

static void
assert_canvas_equals_render (const char *target)
{
  g_autoptr (BlTestPicture) expected = render_middle (target);
  g_autoptr (BlTestPicture) canvas = capture_middle ();
  g_autoptr (BlTestPicture) actual = bl_test_picture_cut (canvas, 0, 0, expected->width, expected->height, 1);

  bl_assert_same_picture (actual, expected, "the canvas for %s", target);
}

static int
count_on_canvas (BlColour colour)
{
  g_autoptr (BlTestPicture) canvas = capture_middle ();
  int count = 0;

  for (int i = 0; i < canvas->width * canvas->height; i++)
    count += canvas->pixels[i] == (BL_TEST_OPAQUE | colour);
  return count;
}

START_TEST (a_merged_colour_is_found_and_protected_and_the_canvas_follows)
{
  g_autoptr (BlProject) project = make_project ();

  bl_ui_start_with (project);
  bl_editor_state_set_option (bl_ui_state (), "grid", FALSE);
  bl_ui_key ("shift+c");
  assert_canvas_equals_render ("adf");

  bl_ui_click ("BlPreviewPanel > warnings");
  bl_ui_click ("Show the Merged Colours");

  BlColourMerge worst = *bl_colour_watch_get_marked (bl_colour_watch_get (bl_ui_window ()));
  g_autofree char *row = g_strdup_printf ("Entry %d (*", worst.colour);
  g_autofree char *padlock = g_strdup_printf ("Protect entry %d", worst.colour);

  ck_assert_int_gt (count_on_canvas (BL_MARK_COLOUR), 0);
  bl_ui_key ("shift+m");
  ck_assert_int_eq (count_on_canvas (BL_MARK_COLOUR), 0);
  bl_ui_click (row);
  ck_assert_int_gt (count_on_canvas (BL_MARK_COLOUR), 0);
  bl_ui_click (padlock);
  bl_shared_unref (bl_ui_save ());
  ck_assert (bl_ui_project ()->palette.flags[worst.colour] & BL_ENTRY_LOCKED);
  ck_assert_int_gt (
      count_on_canvas (bl_hardware_round_colour (bl_machine_hardware (BL_MACHINE_AMIGA), worst.painted)), 0);
  assert_canvas_equals_render ("adf");

  bl_editor_state_set_machine (bl_ui_state (), BL_MACHINE_DOS);
  assert_canvas_equals_render ("dos");
  bl_ui_key ("ctrl+z");
  ck_assert_mem_eq (&bl_ui_project ()->palette, &project->palette, sizeof project->palette);
  bl_ui_stop ();
}
END_TEST

static void
add_actor (BlProject *project, const char *type, int colours, int x)
{
  g_autoptr (BlImage) sheet = bl_image_new (16, 16);
  BlSprite *sprite = bl_sprite_new (type);

  for (int i = 0; i < 16 * 16; i++)
    sheet->pixels[i] = i % colours;
  g_array_append_vals (bl_sprite_add_animation (sprite, "idle")->frames,
                       &(BlFrame){ bl_project_next_tileset_id (project), { 0, 0, 16, 16 }, 100 }, 1);
  bl_project_append_tileset (project, bl_tileset_new (type, sheet, 16, 16));
  bl_project_append_sprite (project, sprite);
  bl_test_add_object (bl_project_edit_level (project, 0), type, project->sprites->len,
                      (BlRect){ x, 96, 16, 16 });
}

/* The other actor has too many colours for a sprite, and the hero's are among them. */
START_TEST (a_hardware_sprite_keeps_the_colours_that_a_bob_loses)
{
  g_autoptr (BlProject) project = make_project ();
  BlLevel *level = bl_project_edit_level (project, 0);
  BlLayer *layer = bl_layer_new_objects ("Actors");

  layer->id = level->layers->len + 1;
  layer->playfield = 1;
  g_ptr_array_add (level->layers, layer);
  /* Close terrain would make the actors faint. */
  for (int i = 0; i < 20 * 4; i++)
    bl_grid_set (bl_level_edit_layer (level, 1)->grid, i % 20, 5 + i / 20, (BlCell){ 0 });
  add_actor (project, "hero", 15, 96);
  add_actor (project, "scenery", COLOURS, 160);
  bl_ui_start_with (project);
  bl_editor_state_set_option (bl_ui_state (), "grid", FALSE);
  bl_ui_key ("shift+c");
  assert_canvas_equals_render ("adf");
  ck_assert_uint_eq (
      g_hash_table_size (bl_colour_watch_get_report (bl_colour_watch_get (bl_ui_window ()))->sprite_ids), 1);
  bl_ui_stop ();
}
END_TEST

START_TEST (art_is_matched_and_the_palette_saved)
{
  g_autoptr (BlProject) project = make_project ();
  g_autoptr (GBytes) png = bl_png_from_image (bl_project_get_tileset (project, 0)->sheet,
                                              &(BlPalette){ COLOURS, { 0x123456, 0x654321, 0xabcdef } });
  BlPalette saved;

  ck_assert (
      g_file_set_contents ("art.png", g_bytes_get_data (png, NULL), (gssize) g_bytes_get_size (png), NULL));
  bl_ui_start_with (project);
  bl_ui_menu ("File", "Add a Picture as a Tileset…");
  bl_ui_choose_file ("art.png");
  bl_ui_click ("Match the palette");
  bl_ui_find ("*of which new (dotted): 0.*");
  bl_ui_click ("Add");
  bl_ui_wait_until (bl_ui_project ()->tilesets->len > project->tilesets->len);

  bl_ui_menu ("Palette", "Save the Palette…");
  bl_ui_click ("Save…");
  bl_ui_choose_file ("colours.act");
  bl_ui_find ("Saved the palette*");
  ck_assert (bl_palette_load ("colours.act", &saved, NULL, NULL));
  ck_assert_mem_eq (&saved, &project->palette, sizeof saved);
  bl_ui_stop ();
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, a_merged_colour_is_found_and_protected_and_the_canvas_follows);
  tcase_add_test (tests, a_hardware_sprite_keeps_the_colours_that_a_bob_loses);
  tcase_add_test (tests, art_is_matched_and_the_palette_saved);
}
