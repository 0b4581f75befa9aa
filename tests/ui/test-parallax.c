/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Parallax on the canvas, and terrains with Fill and the selection, with a real mouse and keyboard. */
#include "core/edit/art/wang-edits.h"
#include "core/edit/prefabs/piece.h"
#include "core/edit/prefabs/prefab-edits.h"
#include "tests/support/random-project.h"
#include "tests/ui/driver/driver.h"
#include "ui/prefabs/current-prefab.h"

#define CELL 16
#define PERIOD (6 * CELL)
#define TILE 23

/* With the screen at 64, 32, the back playfield's pixel 0, 0 is at 32, 24 of the canvas. */
static void
start_with_parallax (void)
{
  g_autoptr (BlProject) project = bl_random_project (2, (BlRandomProject){ 60, 24, 8, .scenery_layers = 1 });
  BlLevel *level = bl_project_edit_level (project, 0);

  /* These colours are the same on every machine. */
  for (int i = 0; i < project->palette.count; i++)
    project->palette.colours[i] = BL_COLOUR (i & 1 ? 255 : 0, i & 2 ? 255 : 0, i & 4 ? 255 : 0);
  level->backdrop = 0;
  g_array_prepend_vals (level->playfields, &(BlPlayfield){ 0.5, 0.25, PERIOD }, 1);
  bl_level_edit_layer (level, 1)->playfield = 1;
  bl_ui_start_with (project);
  bl_editor_state_set_machine (bl_ui_state (), BL_MACHINE_DOS);
  bl_editor_state_set_layer_id (bl_ui_state (), bl_level_get_layer (level, 0)->id);
  bl_level_view_set_zoom (bl_window_get_canvas (bl_ui_window ()), 1);
  bl_level_view_scroll_home (bl_window_get_canvas (bl_ui_window ()));
  bl_ui_settle ();
  bl_preview_centre_on (bl_window_get_preview (bl_ui_window ()), (BlPoint){ 64 + 160, 32 + 100 });
  bl_ui_sync ();
}

static gboolean
frame_equals_preview (void)
{
  BlLevelView *canvas = bl_window_get_canvas (bl_ui_window ());
  BlPreview *preview = bl_window_get_preview (bl_ui_window ());
  BlViewport viewport = bl_level_view_get_viewport (canvas);
  BlRect frame = bl_viewport_place (&viewport, bl_preview_get_area (preview));
  g_autoptr (BlTestPicture) shown = bl_ui_capture (canvas);
  BlPreviewScreen screen = bl_preview_scan_out (preview);

  for (int i = 0; i < screen.width * screen.height; i++)
    if (shown->pixels[(frame.y + i / screen.width) * shown->width + frame.x + i % screen.width]
        != (BL_TEST_OPAQUE | screen.pixels[i]))
      return FALSE;
  return TRUE;
}

static void
take_tile (void)
{
  g_autoptr (BlGrid) stamp = bl_grid_new (1, 1);

  bl_grid_set (stamp, 0, 0, (BlCell){ TILE, 1, .flags = BL_FLAG_USER_1 });
  bl_editor_state_set_stamp (bl_ui_state (), stamp);
}

static void
assert_painted (int row, const char *expected)
{
  char text[9] = { 0 };

  for (int column = 0; column < 8; column++)
    text[column] = bl_ui_cell (column, row).flags == BL_FLAG_USER_1 ? '#' : '.';
  ck_assert_str_eq (text, expected);
}

/* Makes a prefab of one painted cell of the current layer. */
static void
take_prefab (int column, int row)
{
  const BlLevel *level = bl_editor_state_get_level (bl_ui_state ());
  BlDocument *document = bl_editor_state_get_document (bl_ui_state ());
  g_autoptr (BlSelection) cell = bl_selection_new_rect ((BlRect){ column, row, 1, 1 });
  g_autoptr (BlLevel) piece = bl_piece_copy (
      bl_ui_project (), level,
      bl_level_area_on_all_layers (level, cell, bl_editor_state_get_layer_id (bl_ui_state ())));
  guint id = bl_project_add_prefab (bl_document_begin (document, "Prefab"), "Prefab", piece, NULL);

  bl_document_commit (document);
  bl_editor_choose_prefab (bl_ui_state (), id);
  bl_editor_state_set_tool (bl_ui_state (), &bl_prefab_tool);
}

static void
choose_layer (guint index)
{
  bl_editor_state_set_layer_id (bl_ui_state (),
                                bl_level_get_layer (bl_editor_state_get_level (bl_ui_state ()), index)->id);
}

START_TEST (the_frame_shows_the_machines_picture_and_paint_lands_under_the_pointer)
{
  start_with_parallax ();
  bl_ui_key ("ctrl+g");
  bl_ui_wait_until (frame_equals_preview ());

  /* From the fifth cell of the second copy, over the seam, to the first cell of the third. */
  take_tile ();
  bl_ui_point_at_pixel (32 + PERIOD + 4 * CELL + 1, 24 + 3 * CELL + 1);
  bl_ui_button_down (GDK_BUTTON_PRIMARY);
  bl_preview_centre_on (bl_window_get_preview (bl_ui_window ()), (BlPoint){ 128 + 160, 96 + 100 });
  bl_ui_point_at_pixel (32 + 2 * PERIOD + CELL - 1, 24 + 4 * CELL - 1);
  bl_ui_button_up (GDK_BUTTON_PRIMARY);
  assert_painted (3, "#...##..");
  for (int row = 0; row < 3; row++)
    assert_painted (row, "........");

  /* The picture has caught up with the screen, and the playfield is at 64, 72. */
  bl_ui_key ("m");
  bl_ui_point_at_pixel (20, 20);
  bl_ui_button_down (GDK_BUTTON_PRIMARY);
  bl_ui_point_at_pixel (25, 17);
  ck_assert_int_eq (bl_editor_state_get_layer (bl_ui_state ())->offset_x, 5);
  bl_ui_button_up (GDK_BUTTON_PRIMARY);
  bl_ui_key ("Up");
  ck_assert_int_eq (bl_editor_state_get_layer (bl_ui_state ())->offset_y, -4);
  bl_ui_settle ();
  bl_ui_wait_until (frame_equals_preview ());
  bl_ui_key ("b");
  bl_ui_point_at_pixel (64 + 5 + 2 * CELL, 72 - 4 + 5 * CELL);
  bl_ui_click_here (GDK_BUTTON_PRIMARY, 1);
  assert_painted (5, "..#.....");

  /* A prefab goes by its own layer's playfield and offset, whichever layer is current. */
  take_prefab (2, 5);
  choose_layer (1);
  bl_ui_point_at_pixel (64 + 5 + PERIOD + 4 * CELL - 1, 72 - 4 + 7 * CELL);
  bl_ui_click_here (GDK_BUTTON_PRIMARY, 1);
  choose_layer (0);
  assert_painted (7, "...#....");
  bl_ui_key ("b");

  bl_ui_key ("shift+p");
  bl_ui_point_at_pixel (5 + 7 * CELL, -4 + 6 * CELL);
  ck_assert (!frame_equals_preview ());

  /* The switch waits for the end of a stroke. */
  bl_ui_button_down (GDK_BUTTON_PRIMARY);
  bl_ui_key ("shift+p");
  bl_ui_point_at_pixel (5 + 6 * CELL, -4 + 6 * CELL);
  bl_ui_button_up (GDK_BUTTON_PRIMARY);
  assert_painted (6, "......##");
  ck_assert_ptr_nonnull (bl_level_view_get_camera (bl_window_get_canvas (bl_ui_window ())));
  bl_ui_stop ();
}
END_TEST

/* In the first band, which holds still, the playfield's pixel 0 is at 64 of the canvas. */
START_TEST (bands_show_as_on_the_machine_and_paint_lands_under_the_pointer)
{
  start_with_parallax ();
  bl_document_begin (bl_editor_state_get_document (bl_ui_state ()), "Bands");
  g_array_index (bl_editor_state_edit_level (bl_ui_state ())->playfields, BlPlayfield, 0).bands =
      (BlScrollBands){ 2, { { 2 * CELL, CELL, 0, 0 }, { 5 * CELL, 70, -0.3, 1.7 } } };
  bl_document_commit (bl_editor_state_get_document (bl_ui_state ()));
  bl_ui_key ("ctrl+g");
  bl_ui_settle ();
  bl_ui_wait_until (frame_equals_preview ());

  take_tile ();
  bl_ui_point_at_pixel (64 + CELL + 8, 24 + CELL + 8);
  bl_ui_button_down (GDK_BUTTON_PRIMARY);
  bl_ui_point_at_pixel (64 + CELL + 8, 24 + 3 * CELL + 8);
  bl_ui_button_up (GDK_BUTTON_PRIMARY);
  assert_painted (1, "...#....");
  assert_painted (2, ".#......");
  assert_painted (3, "...#....");

  /* The keyboard's cursor goes by cells, wherever they show. */
  bl_ui_point_at_pixel (32 + 5 * CELL + 8, 24 + CELL + 8);
  bl_ui_key ("k");
  bl_ui_key_down ("shift");
  bl_ui_key ("Down");
  bl_ui_key_up ("shift");
  assert_painted (1, "...#.#..");
  assert_painted (2, ".#...#..");
  bl_ui_stop ();
}
END_TEST

static void
assert_row (int row, const char *expected)
{
  char text[13] = { 0 };

  for (int column = 0; column < 12; column++)
    text[column] = bl_ui_cell (column, row).tileset == 0 ? '.' : 'a' + bl_ui_cell (column, row).tile;
  ck_assert_str_eq (text, expected);
}

/* Tile n is rock at the corners whose bits are set in n, clockwise from the top right: "p" is all rock. */
START_TEST (terrain_is_filled_deleted_moved_and_pasted_with_transitions)
{
  g_autoptr (BlProject) project = bl_random_project (1, (BlRandomProject){ 12, 8, 8 });
  g_autoptr (BlGrid) empty = bl_grid_new (12, 8);
  BlWangSet *set = bl_wang_set_new ("Cave", BL_WANG_CORNERS);

  bl_shared_set (&bl_level_edit_layer (bl_project_edit_level (project, 0), 0)->grid, empty);
  bl_wang_set_add_terrain (set, "Rock", 0);
  for (guint place = 0; place < 16 * 4; place++)
    bl_wang_set_mark (set, place / 4, 2 * (place % 4) + 1, place / 4 >> place % 4 & 1);
  bl_project_add_wang_set (project, 0, set);
  bl_ui_start_with (project);

  bl_ui_key ("r");
  bl_ui_drag_cells (GDK_BUTTON_PRIMARY, 1, 1, 3, 5);
  bl_ui_key ("shift+t");
  assert_row (3, "dpppm.......");
  bl_ui_key ("Escape");
  bl_ui_drag_cells (GDK_BUTTON_PRIMARY, 2, 3, 2, 4);
  bl_ui_key ("ctrl+c");
  bl_ui_drag_cells (GDK_BUTTON_PRIMARY, 2, 3, 7, 3);
  assert_row (3, "dm.dm.dpm...");
  bl_ui_key ("Delete");
  assert_row (3, "dm.dm.......");
  bl_ui_key ("ctrl+v");
  bl_ui_wait_until (bl_editor_state_get_selection (bl_ui_state ()) == NULL);
  bl_ui_click_cell (9, 3);
  assert_row (3, "dm.dm...dpm.");

  bl_ui_key ("f");
  bl_ui_click ("Terrains");
  bl_ui_click ("Rock");
  bl_ui_click_cell (2, 3);
  assert_row (3, "dpppm...dpm.");
  bl_ui_click ("win.terrain-flags");
  bl_ui_click ("Solid");
  bl_ui_click ("Apply");
  bl_ui_wait_until (bl_project_cell_tile (bl_ui_project (), bl_ui_cell (2, 3))->flags == BL_FLAG_SOLID);
  bl_ui_stop ();
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, the_frame_shows_the_machines_picture_and_paint_lands_under_the_pointer);
  tcase_add_test (tests, bands_show_as_on_the_machine_and_paint_lands_under_the_pointer);
  tcase_add_test (tests, terrain_is_filled_deleted_moved_and_pasted_with_transitions);
}
