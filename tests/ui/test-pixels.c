/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Painting pixels with the mouse and the keys: on the canvas, in a tile's dialog, and in a sprite's. */
#include "core/edit/art/sprite-edits.h"
#include "core/formats/file-io.h"
#include "core/formats/pictures/png-writer.h"
#include "core/formats/reload.h"
#include "core/model/art/sheet-edits.h"
#include "tests/support/random-project.h"
#include "tests/ui/driver/driver.h"
#include "ui/canvas/canvas.h"
#include "ui/palette/current-entries.h"

#include <glib/gstdio.h>

#define CELL 16
#define PERIOD (6 * CELL)
#define TILES 8
#define WHITE 0xffffff
#define INK 7
#define UNUSED_INK 40

/* Every cell has tile 0, flipped in the second column. Only tile 1, in cell 2, 1, has a pixel of the ink. */
static void
start (void)
{
  g_autoptr (BlProject) project = bl_random_project (1, (BlRandomProject){ 30, 20, INK, .tiles = TILES });
  BlGrid *grid = bl_level_edit_layer (bl_project_edit_level (project, 0), 0)->grid;

  project->palette.colours[project->palette.count++] = WHITE;
  bl_project_get_tileset (project, 0)->sheet->pixels[CELL] = INK;
  for (int i = 0; i < 30 * 20; i++)
    bl_grid_set (grid, i % 30, i / 30, (BlCell){ i == 32, 1, i % 30 == 1 ? BL_FLIP_HORIZONTAL : 0 });
  bl_project_add_tile_sprite (project, "Thing", (BlCell){ 2, 1 });
  ck_assert (bl_tileset_save_source (project, 0, "sheet.png", NULL));
  bl_ui_start_with (project);
  bl_ui_settle ();
}

static BlPixel
sheet_pixel (const BlProject *project, guint tile, int x, int y)
{
  const BlTileset *tileset = bl_project_get_tileset (project, 0);
  BlRect box = bl_tileset_get_tile (tileset, tile)->box;

  return bl_image_row (tileset->sheet, box.y + y)[box.x + x];
}

static void
drag_pixels (gpointer view, int button, BlPoint from, BlPoint to)
{
  bl_ui_point_at_view_pixel (view, from.x, from.y);
  bl_ui_button_down (button);
  bl_ui_point_at_view_pixel (view, to.x, to.y);
  bl_ui_button_up (button);
}

static void
click_pixel (gpointer view, int button, int x, int y)
{
  bl_ui_point_at_view_pixel (view, x, y);
  bl_ui_click_here (button, 1);
}

static BlColour
preview_pixel (int x, int y)
{
  BlPreviewScreen screen = bl_preview_scan_out (bl_window_get_preview (bl_ui_window ()));

  return screen.pixels[y * screen.width + x] & WHITE;
}

START_TEST (pixels_are_painted_on_the_canvas_and_saved_to_the_picture)
{
  start ();

  BlLevelView *canvas = bl_window_get_canvas (bl_ui_window ());

  bl_level_view_set_zoom (canvas, 12);
  bl_level_view_scroll_home (canvas);
  bl_ui_point_at_pixel (0, 0);
  bl_ui_key ("shift+d");
  bl_ui_key ("i");
  click_pixel (canvas, GDK_BUTTON_PRIMARY, 2 * CELL, CELL);
  ck_assert_int_eq (bl_current_entries (bl_ui_state ()).entry, INK);

  /* The preview shows the stroke in another cell while the button is still down. */
  bl_ui_point_at_pixel (12, 3);
  bl_ui_button_down (GDK_BUTTON_PRIMARY);
  bl_ui_point_at_pixel (CELL + 7, 3);
  ck_assert_uint_eq (preview_pixel (5 * CELL + 8, 4 * CELL + 3), WHITE);
  bl_ui_button_up (GDK_BUTTON_PRIMARY);
  for (int x = 0; x < CELL; x++)
    ck_assert ((sheet_pixel (bl_ui_project (), 0, x, 3) == INK) == (x >= 8));
  click_pixel (canvas, GDK_BUTTON_SECONDARY, CELL, 9);

  bl_ui_click ("New tile");
  bl_ui_key ("shift+l");
  drag_pixels (canvas, GDK_BUTTON_PRIMARY, (BlPoint){ 2, CELL + 2 }, (BlPoint){ 9, CELL + 9 });
  ck_assert_uint_eq (bl_ui_cell (0, 1).tile, TILES);
  ck_assert_uint_eq (sheet_pixel (bl_ui_project (), TILES, 5, 5), INK);
  ck_assert_uint_ne (sheet_pixel (bl_ui_project (), 0, 5, 5), INK);
  bl_ui_key ("ctrl+z");
  ck_assert_uint_eq (bl_project_get_tileset (bl_ui_project (), 0)->tiles->len, TILES);
  bl_ui_key ("ctrl+y");

  bl_ui_menu ("Tileset", "Save Pixels to the Picture");

  g_autoptr (BlTestPicture) picture = bl_test_picture_load_png ("sheet.png");
  g_autoptr (BlProject) saved = bl_ui_save ();

  ck_assert_uint_eq (picture->pixels[3 * picture->width + 8], BL_TEST_OPAQUE | WHITE);
  ck_assert_uint_eq (picture->pixels[9 * picture->width + CELL - 1], 0);
  ck_assert_uint_eq (picture->pixels[(CELL + 5) * picture->width + 5], BL_TEST_OPAQUE | WHITE);
  ck_assert_uint_eq (sheet_pixel (saved, TILES, 5, 5), INK);
  bl_ui_stop ();
}
END_TEST

static void
repaint_source (const BlImage *old, int x, int y)
{
  g_autoptr (BlImage) sheet = bl_shared_copy (old);

  bl_image_row (sheet, y)[x] = INK;

  g_autoptr (GBytes) png = bl_png_from_image (sheet, &bl_ui_project ()->palette);

  ck_assert (bl_file_replace ("sheet.png", png, NULL));
}

START_TEST (a_double_click_opens_the_tools_on_a_tile_or_a_frame)
{
  start ();

  g_autoptr (BlImage) source = bl_shared_ref (bl_project_get_tileset (bl_ui_project (), 0)->sheet);

  bl_choose_entries (bl_ui_state (), INK, INK);
  bl_ui_menu ("Tileset", "Add a Blank Tile");
  bl_ui_point_at_view_cell (bl_ui_find ("BlTilesetView"), 0, 1);
  bl_ui_click_here (GDK_BUTTON_PRIMARY, 2);

  GtkWidget *view = bl_ui_find ("BlPixelView");

  drag_pixels (view, GDK_BUTTON_PRIMARY, (BlPoint){ CELL + 4, 2 * CELL - 2 },
               (BlPoint){ CELL + 4, 2 * CELL + 1 });
  bl_ui_key ("shift+i");
  click_pixel (view, GDK_BUTTON_PRIMARY, 0, 0);
  ck_assert_uint_eq (sheet_pixel (bl_ui_project (), TILES, 9, 9), INK);
  bl_ui_key ("ctrl+z");
  bl_ui_key ("shift+d");
  bl_ui_click ("Close");
  for (int y = 0; y < CELL; y++)
    ck_assert_uint_eq (sheet_pixel (bl_ui_project (), TILES, 4, y),
                       y < 2 || y >= CELL - 2 ? INK : BL_PIXEL_TRANSPARENT);

  bl_ui_click ("Sprites");
  bl_ui_double_click ("Thing");
  bl_ui_double_click ("Frame 1");
  click_pixel (bl_ui_find ("BlPixelView"), GDK_BUTTON_PRIMARY, CELL + 6, CELL + 7);
  bl_ui_click ("Close");
  bl_ui_click ("OK");

  /* The watch on the source brings the artist's pixel, and keeps the others. */
  repaint_source (source, 2 * CELL, 0);
  bl_ui_wait_until (sheet_pixel (bl_ui_project (), 2, 0, 0) == INK);
  ck_assert_uint_eq (sheet_pixel (bl_ui_project (), 2, 6, 7), INK);
  ck_assert_uint_eq (sheet_pixel (bl_ui_project (), TILES, 4, 0), INK);

  ck_assert_int_eq (g_chmod ("sheet.png", 0444), 0);
  bl_ui_menu ("Tileset", "Save Pixels to the Picture");
  bl_ui_click ("Save as a PNG…");
  bl_ui_choose_file ("beside.png");
  bl_ui_wait_until (g_str_has_suffix (bl_project_get_tileset (bl_ui_project (), 0)->source, "beside.png"));

  g_autoptr (BlTestPicture) beside = bl_test_picture_load_png ("beside.png");

  ck_assert_uint_eq (beside->pixels[CELL * beside->width + 4], BL_TEST_OPAQUE | WHITE);
  bl_ui_stop ();
}
END_TEST

/* The back playfield repeats, and is all tile 1, of one colour. The front one has one cell, of another. The
 * level does not use the ink, so the Amiga has no register for it. */
static void
start_with_parallax (void)
{
  g_autoptr (BlProject) project =
      bl_random_project (2, (BlRandomProject){ 60, 24, INK, .tiles = TILES, .scenery_layers = 1 });
  BlLevel *level = bl_project_edit_level (project, 0);
  BlImage *sheet = bl_project_edit_tileset (project, 0)->sheet;

  project->palette.colours[UNUSED_INK] = WHITE;
  project->palette.count = UNUSED_INK + 1;
  for (int i = 0; i < sheet->width * sheet->height; i++)
    sheet->pixels[i] = i % sheet->width < CELL ? 2 : 1;
  g_array_prepend_vals (level->playfields, &(BlPlayfield){ 0.5, 0.25, PERIOD }, 1);
  bl_level_edit_layer (level, 1)->playfield = 1;
  for (int i = 0; i < 60 * 24; i++)
    {
      bl_grid_set (bl_level_edit_layer (level, 0)->grid, i % 60, i / 60, (BlCell){ 1, 1 });
      bl_grid_set (bl_level_edit_layer (level, 1)->grid, i % 60, i / 60, (BlCell){ 0, i == 4 * 60 + 5 });
    }
  bl_ui_start_with (project);
  bl_editor_state_set_machine (bl_ui_state (), BL_MACHINE_AMIGA);
  bl_editor_state_set_layer_id (bl_ui_state (), bl_level_get_layer (level, 0)->id);
  bl_level_view_set_zoom (bl_window_get_canvas (bl_ui_window ()), 2);
  bl_level_view_scroll_home (bl_window_get_canvas (bl_ui_window ()));
  bl_ui_settle ();

  BlPreview *preview = bl_window_get_preview (bl_ui_window ());
  BlRect screen = bl_preview_get_area (preview);

  bl_preview_centre_on (preview, (BlPoint){ 64 + screen.width / 2, 32 + screen.height / 2 });
  bl_ui_sync ();
}

/* With the screen at 64, 32, the back playfield's pixel 0, 0 is at 32, 24 of the canvas. */
START_TEST (paint_and_the_picker_follow_parallax_and_a_new_colour_needs_no_pause)
{
  start_with_parallax ();

  BlLevelView *canvas = bl_window_get_canvas (bl_ui_window ());
  const BlPoint seam = { 32 + 2 * PERIOD, 24 + 3 * CELL + 5 };

  bl_choose_entries (bl_ui_state (), UNUSED_INK, UNUSED_INK);
  bl_ui_point_at_pixel (seam.x - 2, seam.y);
  bl_ui_key ("shift+d");
  bl_ui_button_down (GDK_BUTTON_PRIMARY);
  bl_ui_point_at_pixel (seam.x + 2, seam.y);
  bl_ui_button_up (GDK_BUTTON_PRIMARY);
  for (int i = 0; i < CELL * CELL; i++)
    ck_assert_uint_eq (sheet_pixel (bl_ui_project (), 1, i % CELL, i / CELL),
                       i / CELL == 5 && (i % CELL <= 2 || i % CELL >= CELL - 2) ? UNUSED_INK : 1);

  bl_ui_key ("i");
  click_pixel (canvas, GDK_BUTTON_PRIMARY, 5 * CELL, 4 * CELL);
  ck_assert_int_eq (bl_current_entries (bl_ui_state ()).entry, 2);
  bl_editor_state_set_layer_id (bl_ui_state (),
                                bl_level_get_layer (bl_editor_state_get_level (bl_ui_state ()), 1)->id);
  bl_ui_key ("i");
  click_pixel (canvas, GDK_BUTTON_PRIMARY, seam.x, seam.y);
  ck_assert_int_eq (bl_current_entries (bl_ui_state ()).entry, UNUSED_INK);

  /* Each turn of the main loop gets a dab, so the pause that brings the next bake never comes. */
  bl_ui_key ("ctrl+z");
  bl_ui_settle ();
  bl_ui_point_at_pixel (5 * CELL, 4 * CELL);
  bl_canvas_begin_stroke (BL_CANVAS (canvas), GDK_BUTTON_PRIMARY);
  ck_assert_uint_ne (preview_pixel (CELL, 2 * CELL), WHITE);
  while (preview_pixel (CELL, 2 * CELL) != WHITE)
    {
      BlProject *project = bl_document_edit (bl_window_get_document (bl_ui_window ()));

      bl_tileset_edit_pixels (bl_project_edit_tileset (project, 0), (BlRect){ 1, 0, 1, 1 })->pixels[1] ^= 3;
      bl_document_show (bl_window_get_document (bl_ui_window ()));
      g_main_context_iteration (NULL, FALSE);
    }
  bl_canvas_finish_stroke (BL_CANVAS (canvas));
  bl_ui_stop ();
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, pixels_are_painted_on_the_canvas_and_saved_to_the_picture);
  tcase_add_test (tests, a_double_click_opens_the_tools_on_a_tile_or_a_frame);
  tcase_add_test (tests, paint_and_the_picker_follow_parallax_and_a_new_colour_needs_no_pause);
}
