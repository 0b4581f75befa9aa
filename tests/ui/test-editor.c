/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The editor's window, worked with a real mouse and keyboard. */
#include "core/formats/project/project-file.h"
#include "tests/support/process.h"
#include "tests/support/random-project.h"
#include "tests/support/reference.h"
#include "tests/ui/driver/driver.h"

#include <glib/gstdio.h>

#define WIDTH 60
#define HEIGHT 40
#define CELL 16
#define ADF_BYTES 901120

static const BlCell third_tile = { .tileset = 1, .tile = 2 };

static BlProject *
make_project (void)
{
  return bl_random_project (1, (BlRandomProject){ WIDTH, HEIGHT, .colours = 16 });
}

static void
set_cells (BlProject *project, BlRect cells, BlCell cell)
{
  BlGrid *grid = bl_layer_edit_grid (bl_level_edit_layer (bl_project_edit_level (project, 0), 0));

  for (int row = cells.y; row < cells.y + cells.height; row++)
    for (int column = cells.x; column < cells.x + cells.width; column++)
      bl_grid_set (grid, column, row, cell);
}

static void
assert_saved (const char *path, const BlProject *expected)
{
  g_autoptr (GError) error = NULL;

  bl_ui_settle ();

  g_autoptr (BlProject) saved = bl_project_load (path, NULL, &error);

  bl_assert_no_error (error);

  const BlGrid *actual = bl_level_get_layer (bl_project_get_level (saved, 0), 0)->grid;
  const BlGrid *wanted = bl_level_get_layer (bl_project_get_level (expected, 0), 0)->grid;

  for (int row = 0; row < HEIGHT; row++)
    for (int column = 0; column < WIDTH; column++)
      ck_assert_msg (bl_cell_equal (bl_grid_get (actual, column, row), bl_grid_get (wanted, column, row)),
                     "cell %d, %d of %s", column, row, path);
}

START_TEST (mouse_paints_undoes_and_saves)
{
  g_autoptr (BlProject) expected = make_project ();

  bl_ui_start_with (expected);
  bl_ui_pick_tile (2, 0);
  bl_ui_drag_cells (GDK_BUTTON_PRIMARY, 2, 3, 9, 3);
  bl_ui_drag_cells (GDK_BUTTON_PRIMARY, 4, 6, 4, 10);
  bl_ui_click ("win.undo");
  bl_ui_click ("win.tool::eraser");
  bl_ui_click_cell (55, 35);
  bl_ui_find ("• project* – Blitloom");
  bl_ui_click ("win.save");
  set_cells (expected, (BlRect){ 2, 3, 8, 1 }, third_tile);
  set_cells (expected, (BlRect){ 55, 35, 1, 1 }, (BlCell){ 0 });
  assert_saved ("project.blitloom", expected);
  bl_ui_find ("project* – Blitloom");

  /* Redo brings back a stroke, Esc drops one, and the right button picks up a stamp. */
  bl_ui_key ("b");
  bl_ui_drag_cells (GDK_BUTTON_SECONDARY, 2, 3, 2, 3);
  bl_ui_click_cell (6, 6);
  bl_ui_key ("ctrl+z");
  bl_ui_menu ("Edit", "Redo Paint");
  bl_ui_point_at_cell (7, 7);
  bl_ui_button_down (GDK_BUTTON_PRIMARY);
  bl_ui_point_at_cell (9, 9);
  bl_ui_key ("Escape");
  bl_ui_button_up (GDK_BUTTON_PRIMARY);
  bl_ui_menu ("File", "Save As…");
  bl_ui_choose_file ("copy");
  set_cells (expected, (BlRect){ 6, 6, 1, 1 }, third_tile);
  assert_saved ("copy.blitloom", expected);
  bl_ui_stop ();
}
END_TEST

START_TEST (opens_files_and_asks_before_losing_work)
{
  g_autoptr (BlProject) expected = make_project ();

  ck_assert (bl_project_save (expected, "level.blitloom", NULL));
  bl_test_write_text ("broken.blitloom", "<?xml version=\"1.0\"?>\n<blitloom");
  bl_ui_start (NULL);
  bl_ui_click ("Open…");
  bl_ui_choose_file ("broken.blitloom");
  bl_ui_find ("The file could not be opened");
  bl_ui_find ("*broken.blitloom*");
  bl_ui_click ("Close");
  bl_ui_key ("ctrl+o");
  bl_ui_choose_file ("level.blitloom");
  bl_ui_settle ();
  bl_ui_pick_tile (2, 0);
  bl_ui_drag_cells (GDK_BUTTON_PRIMARY, 1, 1, 5, 1);
  bl_ui_key ("ctrl+w");
  bl_ui_click ("Cancel");
  assert_saved ("level.blitloom", expected);
  bl_ui_key ("ctrl+w");
  bl_ui_click ("Save");
  bl_ui_wait_until (bl_ui_lookup ("BlWindow") == NULL);
  set_cells (expected, (BlRect){ 1, 1, 5, 1 }, third_tile);
  assert_saved ("level.blitloom", expected);
  bl_ui_stop ();
}
END_TEST

/* The view must be wholly over the level, and the pointer elsewhere. */
static void
assert_canvas_shows (const BlTestPicture *level, int zoom)
{
  BlLevelView *canvas = bl_window_get_canvas (bl_ui_window ());
  BlRect area = bl_level_view_get_viewport (canvas).area;
  BlRect pixels = { area.x / zoom + 1, area.y / zoom + 1, area.width / zoom - 2, area.height / zoom - 2 };

  bl_ui_hover ("BlStatusLine");

  g_autoptr (BlTestPicture) shown = bl_ui_capture (canvas);
  g_autoptr (BlTestPicture) actual = bl_test_picture_cut (
      shown, pixels.x * zoom - area.x, pixels.y * zoom - area.y, pixels.width, pixels.height, zoom);
  g_autoptr (BlTestPicture) expected =
      bl_test_picture_cut (level, pixels.x, pixels.y, pixels.width, pixels.height, 1);

  bl_assert_same_picture (actual, expected, "the canvas at zoom %d", zoom);
}

static void
assert_pointer_at (int column, int row)
{
  const BlPoint *cell = bl_editor_state_get_pointer (bl_ui_state ());

  ck_assert (cell != NULL && cell->x == column && cell->y == row);
}

START_TEST (canvas_zooms_pans_and_shows_a_grid)
{
  g_autoptr (BlProject) project = make_project ();
  g_autoptr (BlTestPicture) level = bl_reference_canvas (project, 0);

  bl_ui_start_with (project);

  BlLevelView *canvas = bl_window_get_canvas (bl_ui_window ());
  BlRect before = bl_level_view_get_viewport (canvas).area;
  g_autoptr (BlTestPicture) with_grid = bl_ui_capture (canvas);

  bl_ui_click ("win.show-grid");

  g_autoptr (BlTestPicture) without = bl_ui_capture (canvas);

  ck_assert (
      memcmp (with_grid->pixels, without->pixels, sizeof (guint32) * without->width * without->height));

  bl_ui_menu ("View", "The Machine’s Screen");
  bl_ui_drag_cells (GDK_BUTTON_MIDDLE, 10, 10, 5, 7);
  ck_assert_int_eq (bl_level_view_get_viewport (canvas).area.x, before.x + 5 * CELL * 2);
  ck_assert_int_eq (bl_level_view_get_viewport (canvas).area.y, before.y + 3 * CELL * 2);
  assert_canvas_shows (level, 2);

  bl_ui_point_at_cell (12, 9);
  bl_ui_key_down ("ctrl");
  bl_ui_wheel (-1);
  bl_ui_key_up ("ctrl");
  bl_ui_find ("300%");
  assert_pointer_at (12, 9);

  before = bl_level_view_get_viewport (canvas).area;
  bl_ui_key_down ("space");
  bl_ui_drag_cells (GDK_BUTTON_PRIMARY, 12, 9, 10, 9);
  bl_ui_key_up ("space");
  ck_assert_int_eq (bl_level_view_get_viewport (canvas).area.x, before.x + 2 * CELL * 3);
  assert_canvas_shows (level, 3);
  ck_assert (!bl_document_is_modified (bl_window_get_document (bl_ui_window ())));
  bl_ui_stop ();
}
END_TEST

START_TEST (layer_list_chooses_hides_and_locks)
{
  g_autoptr (BlProject) project = make_project ();

  bl_level_insert_layer (bl_project_edit_level (project, 0), -1, bl_layer_new_tiles ("<b>&", WIDTH, HEIGHT));
  g_ptr_array_add (project->levels, bl_level_new ("Cellar", 4, 4, CELL, CELL));
  bl_ui_start_with (project);
  bl_ui_pick_tile (2, 0);
  bl_ui_click ("BlLayerRow > <b>&");
  bl_ui_click ("Lock “<b>&”");
  bl_ui_click_cell (3, 3);
  ck_assert (bl_cell_is_empty (bl_ui_cell (3, 3)));
  bl_ui_find ("BlStatusLine > *locked*");
  bl_ui_click ("Unlock “<b>&”");
  bl_ui_click_cell (3, 3);
  ck_assert (bl_cell_equal (bl_ui_cell (3, 3), third_tile));
  bl_ui_click ("Hide “<b>&”");
  ck_assert (!bl_editor_state_get_layer (bl_ui_state ())->visible);
  bl_ui_key ("ctrl+Page_Down");
  ck_assert_str_eq (bl_editor_state_get_layer (bl_ui_state ())->name, "Ground");
  bl_ui_click ("Levels");
  bl_ui_click ("BlLevelPanel > Cellar");
  ck_assert_str_eq (bl_editor_state_get_level (bl_ui_state ())->name, "Cellar");
  bl_ui_click_cell (1, 1);
  bl_ui_stop ();
}
END_TEST

static void
assert_preview_shows (const BlProject *project, BlMachine machine)
{
  BlRect area = bl_preview_get_area (bl_window_get_preview (bl_ui_window ()));
  g_autoptr (BlTestPicture) shown = bl_ui_capture (bl_ui_find ("BlScreenView"));
  int zoom = MIN (shown->width / area.width, shown->height / area.height);
  g_autoptr (BlTestPicture) actual =
      bl_test_picture_cut (shown, (shown->width - area.width * zoom) / 2,
                           (shown->height - area.height * zoom) / 2, area.width, area.height, zoom);
  g_autoptr (BlTestPicture) level = bl_reference_machine (project, 0, machine, area.width, area.height);
  g_autoptr (BlTestPicture) expected =
      bl_test_picture_cut (level, area.x, area.y, area.width, area.height, 1);

  bl_assert_same_picture (actual, expected, "the preview at %d, %d", area.x, area.y);
}

START_TEST (preview_shows_a_stroke_and_scrolls)
{
  BlMachine machine = _i;
  g_autoptr (BlProject) expected = make_project ();
  g_autofree char *button = g_strconcat ("win.machine::", bl_machine_info (machine)->id, NULL);

  bl_ui_start_with (expected);
  bl_ui_click (button);
  bl_ui_settle ();
  bl_ui_find ("Fits*");
  assert_preview_shows (expected, machine);

  bl_ui_pick_tile (2, 0);
  bl_ui_point_at_cell (2, 3);
  bl_ui_button_down (GDK_BUTTON_PRIMARY);
  bl_ui_point_at_cell (9, 3);
  set_cells (expected, (BlRect){ 2, 3, 8, 1 }, third_tile);
  assert_preview_shows (expected, machine);
  bl_ui_button_up (GDK_BUTTON_PRIMARY);

  BlPreview *preview = bl_window_get_preview (bl_ui_window ());

  bl_ui_key_down ("Right");
  bl_ui_wait_until (bl_preview_get_area (preview).x > CELL);
  bl_ui_key_up ("Right");
  bl_ui_wait_until (!bl_preview_is_moving (preview));
  assert_preview_shows (expected, machine);

  bl_ui_point_at_cell (0, HEIGHT - 1);
  bl_ui_key ("F6");
  ck_assert_int_gt (bl_preview_get_area (preview).y, HEIGHT * CELL / 2);
  assert_preview_shows (expected, machine);
  bl_ui_stop ();
}
END_TEST

/* Leaves only xdotool and the test's own programs to be found. */
static void
hide_emulators (void)
{
  g_autofree char *xdotool = g_find_program_in_path ("xdotool");
  g_autofree char *folder = g_canonicalize_filename ("bin", NULL);

  ck_assert (g_mkdir (folder, 0700) == 0 && symlink (xdotool, "bin/xdotool") == 0);
  g_setenv ("PATH", folder, TRUE);
}

START_TEST (exports_runs_and_explains_a_missing_emulator)
{
  g_autoptr (BlProject) project = make_project ();

  bl_ui_start_with (project);
  bl_ui_click ("win.export");
  bl_ui_choose_file ("game.adf");
  bl_ui_settle ();

  g_autoptr (GBytes) disk = bl_test_read ("game.adf");

  ck_assert_uint_eq (g_bytes_get_size (disk), ADF_BYTES);
  hide_emulators ();
  bl_ui_click ("Run on Amiga");
  bl_ui_find ("*fs-uae: install*");
  bl_ui_click ("Close");

  bl_ui_menu ("Machine", "DOS");
  ck_assert (g_mkdir ("game", 0700) == 0);
  bl_ui_key ("ctrl+e");
  bl_ui_choose_file ("game");
  bl_ui_settle ();
  ck_assert (g_file_test ("game/PLAY.EXE", G_FILE_TEST_IS_REGULAR));
  bl_ui_key ("F5");
  bl_ui_find ("*dosbox: install*");
  bl_ui_key ("Return");

  bl_test_write_text ("bin/dosbox", "#!/bin/sh\necho no video mode\nexit 1\n");
  ck_assert (g_chmod ("bin/dosbox", 0700) == 0);
  bl_ui_click ("Run on DOS");
  bl_ui_find ("dosbox failed: no video mode");
  bl_ui_stop ();
}
END_TEST

static void
note_presses (int *presses, int count)
{
  *presses = count;
}

START_TEST (driver_works_a_dialog)
{
  bl_ui_start (NULL);

  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *entry = gtk_entry_new_with_buffer (gtk_entry_buffer_new ("old", -1));
  GtkWidget *spin = gtk_spin_button_new_with_range (1, 99, 1);
  GtkWidget *last = gtk_label_new ("Last");
  GtkGesture *click = gtk_gesture_click_new ();
  int presses = 0;

  gtk_box_append (GTK_BOX (box), gtk_label_new ("Name"));
  gtk_box_append (GTK_BOX (box), entry);
  gtk_box_append (GTK_BOX (box), spin);
  gtk_box_append (GTK_BOX (box), last);
  gtk_widget_set_name (spin, "width");
  gtk_widget_set_margin_top (last, 2000);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (note_presses), &presses);
  gtk_widget_add_controller (last, GTK_EVENT_CONTROLLER (click));
  gtk_window_present (g_object_new (GTK_TYPE_WINDOW, "transient-for", bl_ui_window (), "modal", TRUE, "title",
                                    "Form", "default-width", 300, "default-height", 200, "child",
                                    g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", box, NULL), NULL));

  bl_ui_fill ("Form > Name", "-New Name");
  bl_ui_fill ("width", "42");
  bl_ui_key ("Tab");
  ck_assert_str_eq (gtk_editable_get_text (GTK_EDITABLE (entry)), "-New Name");
  ck_assert_int_eq (gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (spin)), 42);
  ck_assert_ptr_null (bl_ui_lookup ("win.open"));
  bl_ui_click ("Last");
  bl_ui_click ("Last");
  ck_assert_int_eq (presses, 1);
  bl_ui_double_click ("Last");
  ck_assert_int_eq (presses, 2);
  bl_ui_stop ();
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, driver_works_a_dialog);
  tcase_add_test (tests, mouse_paints_undoes_and_saves);
  tcase_add_test (tests, opens_files_and_asks_before_losing_work);
  tcase_add_test (tests, canvas_zooms_pans_and_shows_a_grid);
  tcase_add_test (tests, layer_list_chooses_hides_and_locks);
  tcase_add_loop_test (tests, preview_shows_a_stroke_and_scrolls, 0, BL_MACHINE_COUNT);
  tcase_add_test (tests, exports_runs_and_explains_a_missing_emulator);
}
