/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Starting a project, and its tilesets and palette, worked with a real mouse and keyboard. */
#include "core/formats/file-io.h"
#include "core/formats/import.h"
#include "core/formats/pictures/png-writer.h"
#include "tests/support/reference.h"
#include "tests/ui/driver/driver.h"
#include "ui/palette/swatches.h"

#include <glib/gstdio.h>

#define SIDE 16
#define MOST_CLICKS 10
#define CLICKS_FOR_A_FILE 2 /* on it, and on Open */

static const BlColour four_tiles[] = { 0xff0000, 0x00ff00, 0x0000ff, 0x888888 };

/* Writes a sheet with two rows of plain tiles. */
static void
write_sheet (const char *path, int columns, const BlColour *tiles)
{
  g_autofree BlColour *pixels = g_new (BlColour, (gsize) columns * 2 * SIDE * SIDE);

  for (int y = 0; y < 2 * SIDE; y++)
    for (int x = 0; x < columns * SIDE; x++)
      pixels[y * columns * SIDE + x] = tiles[y / SIDE * columns + x / SIDE];

  g_autoptr (GBytes) png = bl_png_from_colours (pixels, columns * SIDE, 2 * SIDE);

  ck_assert (bl_file_replace (path, png, NULL));
}

static void
write_program (const char *name)
{
  g_autofree char *path = g_build_filename ("bin", name, NULL);
  g_autofree char *here = g_get_current_dir ();
  g_autofree char *script =
      g_strdup_printf ("#!/bin/sh\ncd '%s' && echo \"$@\" > partial && mv partial started\n", here);
  g_autofree char *folders = g_strconcat (here, "/bin:", g_getenv ("PATH"), NULL);

  ck_assert (g_mkdir ("bin", 0700) == 0);
  bl_test_write_text (path, script);
  ck_assert (g_chmod (path, 0700) == 0);
  g_setenv ("PATH", folders, TRUE);
}

static void
assert_program_got (const char *text)
{
  g_autofree char *arguments = NULL;

  bl_ui_wait_until (g_file_get_contents ("started", &arguments, NULL, NULL));
  bl_assert_contains (arguments, text);
}

/* The level's first row shows tiles 0, 1, 2, 3 and 1. */
static void
start_with_sheet (void)
{
  write_sheet ("sheet.png", 2, four_tiles);

  g_autoptr (BlProject) project =
      bl_import ("sheet.png", &(BlImportOptions){ .art = { BL_ART_AS_TILESET } }, NULL, NULL);
  BlGrid *grid = bl_layer_edit_grid (bl_level_edit_layer (bl_project_edit_level (project, 0), 0));

  for (int column = 0; column < 5; column++)
    bl_grid_set (grid, column, 0, (BlCell){ .tileset = 1, .tile = column < 4 ? column : 1 });
  bl_ui_start_with (project);
}

/* Returns the colour of that cell in the level's first row, or 0 if it is empty. */
static BlColour
get_cell_colour (int column)
{
  g_autoptr (BlTestPicture) picture = bl_reference_level (bl_ui_project (), 0);

  return picture->pixels[(gsize) column * SIDE] & ~BL_TEST_OPAQUE;
}

static const BlTile *
get_tile (guint id)
{
  return bl_tileset_get_tile (bl_project_get_tileset (bl_ui_project (), 0), id);
}

static void
finish_form (const char *button)
{
  g_autofree char *name = g_strconcat ("BlForm > GtkButton > ", button, NULL);

  bl_ui_click (name);
  bl_ui_wait_until (bl_ui_lookup ("BlForm") == NULL);
}

START_TEST (ten_clicks_lead_from_nothing_to_an_emulator)
{
  int clicks = 0;

  write_sheet ("sheet.png", 2, four_tiles);
  write_program ("fs-uae");
  bl_ui_start (NULL);
  for (const char *const *step = (const char *const[]){ "New Project…", "Choose…", NULL }; *step != NULL;
       step++, clicks++)
    bl_ui_click (*step);
  bl_ui_choose_file ("sheet.png");
  clicks += CLICKS_FOR_A_FILE;
  bl_ui_find ("4 tiles.*");
  finish_form ("Create");
  clicks++;
  bl_ui_click_cell (0, 0);
  ck_assert_uint_eq (get_cell_colour (0), 0xff0000);
  bl_ui_click ("Run on Amiga");
  clicks++;
  assert_program_got ("fs-uae");
  ck_assert_int_le (clicks, MOST_CLICKS);
  bl_ui_stop ();
}
END_TEST

START_TEST (new_takes_the_machine_size_grid_and_transparent_colour)
{
  write_sheet ("sheet.png", 2, four_tiles);
  bl_ui_start ("sheet.png");
  bl_ui_find ("4 tiles.*");
  bl_ui_fill ("Cells across", "30");
  bl_ui_fill ("Tile width", "99");
  bl_ui_key ("Tab");
  bl_ui_find ("*too small for a tile of 99×16");
  bl_ui_point_at_view_pixel (bl_ui_find ("BlSheetView"), SIDE + 2, 2);
  bl_ui_click_here (GDK_BUTTON_PRIMARY, 1);
  bl_ui_select ("New Project > Machine", "DOS");
  bl_ui_fill ("Tile width", "8");
  bl_ui_fill ("Tile height", "32");
  bl_ui_key ("Return");
  bl_ui_wait_until (!bl_editor_state_is_blank (bl_ui_state ()));

  const BlLevel *level = bl_editor_state_get_level (bl_ui_state ());
  const BlImage *sheet = bl_project_get_tileset (bl_ui_project (), 0)->sheet;

  ck_assert_int_eq (bl_editor_state_get_machine (bl_ui_state ()), BL_MACHINE_DOS);
  ck_assert_int_eq (level->width, 30);
  ck_assert_int_eq (level->cell_width, 8);
  ck_assert_int_eq (level->cell_height, 32);
  ck_assert (sheet->pixels[SIDE] & BL_PIXEL_TRANSPARENT && !(sheet->pixels[0] & BL_PIXEL_TRANSPARENT));
  bl_ui_stop ();
}
END_TEST

START_TEST (samples_open_and_saved_projects_are_recent)
{
  bl_ui_start (NULL);
  ck_assert_ptr_null (bl_ui_lookup ("Recent"));
  bl_ui_click ("Scroller");
  bl_ui_key ("ctrl+s");
  bl_ui_choose_file ("mine.blitloom");
  bl_ui_stop ();
  bl_ui_start (NULL);
  bl_ui_click ("mine.blitloom");
  bl_ui_settle ();
  ck_assert_str_eq (bl_editor_state_get_level (bl_ui_state ())->name, "Magma Works");
  bl_ui_stop ();
}
END_TEST

/* Drags the file onto the editor, from a window that stands for a file manager. */
static void
drop (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *uri = g_file_get_uri (file);
  g_autoptr (GBytes) list = g_bytes_new_take (g_strconcat (uri, "\r\n", NULL), strlen (uri) + 2);
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_for_bytes ("text/uri-list", list);
  GtkWidget *target = GTK_WIDGET (bl_ui_window ());
  GtkWidget *icon = gtk_label_new ("A file");
  GtkWindow *manager =
      g_object_new (GTK_TYPE_WINDOW, "child", icon, "default-width", 100, "default-height", 100, NULL);

  gtk_widget_add_controller (icon, g_object_new (GTK_TYPE_DRAG_SOURCE, "content", content, NULL));
  gtk_window_present (manager);
  bl_ui_hover ("A file");
  bl_ui_button_down (GDK_BUTTON_PRIMARY);
  for (int step = 1; step <= 4; step++)
    {
      g_usleep (50 * G_TIME_SPAN_MILLISECOND);
      bl_ui_point_in (target, 100 * step, 100 * step);
    }
  bl_ui_button_up (GDK_BUTTON_PRIMARY);
  bl_ui_settle ();
  gtk_window_destroy (manager);
}

START_TEST (dropped_maps_open_and_dropped_pictures_are_added)
{
  write_sheet ("sheet.png", 2, four_tiles);
  write_sheet ("more.png", 1, (const BlColour[]){ 0xff0000, 0xffff00 });
  bl_test_write_text (
      "map.tmx",
      "<map orientation='orthogonal' width='1' height='1' tilewidth='16' tileheight='16'>"
      "<tileset firstgid='1' name='t' tilewidth='16' tileheight='16'><image source='sheet.png'/></tileset>"
      "<layer name='l' width='1' height='1'><data encoding='csv'>2</data></layer></map>");
  bl_ui_start (NULL);
  drop ("map.tmx");
  bl_ui_wait_until (!bl_editor_state_is_blank (bl_ui_state ()));
  ck_assert_uint_eq (get_cell_colour (0), 0x00ff00);

  drop ("more.png");
  bl_ui_find ("2 tiles.*new (dotted): 1.");
  ck_assert_uint_eq (bl_ui_project ()->tilesets->len, 1);
  finish_form ("Add");
  bl_ui_pick_tile (0, 1);
  bl_ui_click_cell (0, 0);
  ck_assert_uint_eq (get_cell_colour (0), 0xffff00);
  bl_ui_menu ("Tileset", "Remove the Tileset");
  bl_ui_click ("Remove");
  ck_assert_uint_eq (get_cell_colour (0), 0);
  bl_ui_key ("ctrl+z");
  ck_assert_uint_eq (get_cell_colour (0), 0xffff00);
  bl_ui_stop ();
}
END_TEST

START_TEST (tiles_have_uses_flags_and_frames)
{
  start_with_sheet ();
  bl_ui_pick_tile (1, 0);
  bl_ui_find ("Tile 1, 2 uses");
  bl_ui_key ("F3");
  bl_ui_key ("F3");
  bl_ui_find ("Use 2 of 2*");

  bl_ui_click ("win.edit-tiles");
  bl_ui_click ("BlForm > Solid");
  bl_ui_fill ("Probability", "3");
  finish_form ("OK");
  ck_assert (get_tile (1)->flags == BL_FLAG_SOLID && get_tile (1)->probability == 3
             && get_tile (0)->flags == 0);

  bl_ui_click ("win.animate-tile");
  bl_ui_pick_tile (0, 0);
  bl_ui_pick_tile (1, 0);
  bl_ui_pick_tile (0, 1);
  bl_ui_fill ("Milliseconds of frame 3", "40");
  bl_ui_click ("Remove the Frame");
  finish_form ("OK");
  ck_assert_uint_eq (get_tile (1)->frames->len, 2);
  ck_assert (memcmp (get_tile (1)->frames->data, (const BlTileFrame[]){ { 1, 150 }, { 2, 40 } },
                     2 * sizeof (BlTileFrame))
             == 0);

  bl_ui_menu ("Tileset", "Tileset Properties…");
  bl_ui_fill ("Tile width", "8");
  finish_form ("OK");
  ck_assert_int_eq (get_tile (1)->box.x, 8);
  bl_ui_stop ();
}
END_TEST

START_TEST (a_picture_is_painted_on_and_reloaded)
{
  write_program ("painter");
  start_with_sheet ();
  bl_ui_menu ("Tileset", "Open in the Paint Program");
  bl_ui_fill ("BlForm > Program", "painter -x");
  finish_form ("Open");
  assert_program_got ("/sheet.png");

  write_sheet ("sheet.png", 3,
               (const BlColour[]){ 0xff8800, 0x00ff00, 0x111111, 0x0000ff, 0x888888, 0x222222 });
  bl_ui_wait_until (get_cell_colour (0) == 0xff8800);
  ck_assert_uint_eq (get_cell_colour (2), 0x0000ff);
  ck_assert (g_remove ("sheet.png") == 0);
  bl_ui_find ("1 warning");
  ck_assert_uint_eq (get_cell_colour (0), 0xff8800);
  bl_ui_click ("win.undo");
  ck_assert_uint_eq (get_cell_colour (0), 0xff0000);
  ck_assert (!bl_document_is_modified (bl_window_get_document (bl_ui_window ())));
  bl_ui_stop ();
}
END_TEST

static void
point_at_entry (int entry)
{
  GtkWidget *swatches = bl_ui_find ("BlSwatches");

  bl_ui_point_in (swatches, (entry + 0.5) * gtk_widget_get_width (swatches) / BL_SWATCH_COLUMNS,
                  BL_SWATCH_HEIGHT / 2.0);
}

START_TEST (the_palette_is_edited_reordered_cycled_and_loaded)
{
  start_with_sheet ();
  bl_ui_click ("GtkStackSwitcher > Palette");

  int red = bl_project_get_tileset (bl_ui_project (), 0)->sheet->pixels[0];
  int target = red == 0 ? 2 : 0;

  point_at_entry (red);
  bl_ui_button_down (GDK_BUTTON_PRIMARY);
  point_at_entry (target);
  bl_ui_button_up (GDK_BUTTON_PRIMARY);
  ck_assert_uint_eq (bl_ui_project ()->palette.colours[target], 0xff0000);
  ck_assert_uint_eq (get_cell_colour (0), 0xff0000);

  /* The red slider goes in the Amiga's sixteen steps, all in one undo step. */
  bl_ui_key ("Tab");
  bl_ui_key ("Left");
  bl_ui_key ("Left");
  ck_assert_uint_eq (get_cell_colour (0), 0xdd0000);
  bl_ui_find ("*$D00");
  bl_ui_key ("ctrl+z");
  ck_assert_uint_eq (get_cell_colour (0), 0xff0000);

  bl_ui_click ("win.lock-colour");
  bl_ui_click ("win.cycle-colours");
  finish_form ("OK");
  ck_assert (bl_ui_project ()->palette.cycle_count == 1
             && bl_ui_project ()->palette.cycles[0].first == target);

  bl_test_write_text ("four.hex", "00aa00\n0000aa\n00aa00\n0000aa\n");
  bl_ui_menu ("Palette", "Load a Palette…");
  bl_ui_choose_file ("four.hex");
  finish_form ("Load");
  ck_assert_uint_eq (get_cell_colour (0), 0xff0000);
  ck_assert_uint_eq (get_cell_colour (1), 0x00aa00);
  bl_ui_stop ();
}
END_TEST

static gboolean
import_for_ever (gpointer path, BlTask *task, GError **error)
{
  for (;;)
    {
      g_autoptr (BlProject) project = bl_import (path, NULL, task, error);

      if (project == NULL)
        return FALSE;
    }
}

START_TEST (a_long_import_leaves_the_window_working_and_can_be_cancelled)
{
  static const BlJobKind kind = { import_for_ever, NULL, g_free };

  start_with_sheet ();
  bl_window_run_job (bl_ui_window (), &kind, g_strdup ("project.blitloom"), "Importing…", "Failed");
  bl_ui_find ("BlStatusLine > GtkProgressBar");
  bl_ui_click_cell (7, 0);
  ck_assert_uint_eq (get_cell_colour (7), 0xff0000);
  bl_ui_click ("job_box > GtkButton");
  bl_ui_find ("Cancelled");
  bl_ui_stop ();
}
END_TEST

START_TEST (a_size_typed_after_choosing_the_machine_is_kept)
{
  bl_ui_start (NULL);
  bl_ui_key ("ctrl+n");
  bl_ui_select ("New Project > Machine", "DOS");
  bl_ui_fill ("Cells across", "30");
  bl_ui_click ("Create");
  bl_ui_wait_until (!bl_editor_state_is_blank (bl_ui_state ()));
  ck_assert_int_eq (bl_editor_state_get_level (bl_ui_state ())->width, 30);
  bl_ui_stop ();
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, a_size_typed_after_choosing_the_machine_is_kept);
  tcase_add_test (tests, ten_clicks_lead_from_nothing_to_an_emulator);
  tcase_add_test (tests, new_takes_the_machine_size_grid_and_transparent_colour);
  tcase_add_test (tests, samples_open_and_saved_projects_are_recent);
  tcase_add_test (tests, dropped_maps_open_and_dropped_pictures_are_added);
  tcase_add_test (tests, tiles_have_uses_flags_and_frames);
  tcase_add_test (tests, a_picture_is_painted_on_and_reloaded);
  tcase_add_test (tests, the_palette_is_edited_reordered_cycled_and_loaded);
  tcase_add_test (tests, a_long_import_leaves_the_window_working_and_can_be_cancelled);
}
