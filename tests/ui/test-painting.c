/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The painting tools, worked with a real mouse and keyboard and checked in the saved file. */
#include "core/edit/objects/hero-edits.h"
#include "core/edit/objects/object-edits.h"
#include "core/formats/project/project-file.h"
#include "tests/support/random-project.h"
#include "tests/ui/driver/driver.h"

#define WIDTH 12
#define HEIGHT 8
#define CELL 16

static BlProject *
make_empty_project (guint32 seed)
{
  BlProject *project = bl_random_project (seed, (BlRandomProject){ WIDTH, HEIGHT, .colours = 8 });
  g_autoptr (BlGrid) empty = bl_grid_new (WIDTH, HEIGHT);

  bl_shared_set (&bl_level_edit_layer (bl_project_edit_level (project, 0), 0)->grid, empty);
  return project;
}

static void
start (void)
{
  g_autoptr (BlProject) project = make_empty_project (1);

  bl_ui_start_with (project);
}

/* Rows have a space after them; "." is no tile, and "a" is tile 0. Returns the cells. */
static BlGrid *
assert_saved (const char *expected)
{
  bl_ui_key ("ctrl+s");
  bl_ui_settle ();

  g_autoptr (BlProject) saved = bl_project_load ("project.blitloom", NULL, NULL);
  const BlGrid *grid = bl_level_get_layer (bl_project_get_level (saved, 0), 0)->grid;
  char text[(WIDTH + 1) * HEIGHT + 1] = { 0 };

  for (int i = 0; i < (WIDTH + 1) * HEIGHT; i++)
    {
      BlCell cell = bl_grid_get (grid, i % (WIDTH + 1), i / (WIDTH + 1));

      text[i] = i % (WIDTH + 1) == WIDTH ? ' ' : cell.tileset == 0 ? '.' : 'a' + cell.tile;
    }
  ck_assert_str_eq (text, expected);
  return bl_shared_ref (grid);
}

static void
drag (int from_column, int from_row, int to_column, int to_row)
{
  bl_ui_drag_cells (GDK_BUTTON_PRIMARY, from_column, from_row, to_column, to_row);
}

START_TEST (builds_a_small_level)
{
  start ();

  /* A pond with a rim, and the ground. */
  bl_ui_key ("p");
  bl_ui_key_down ("shift");
  drag (1, 1, 4, 4);
  bl_ui_key_up ("shift");
  bl_ui_key ("f");
  bl_ui_pick_tile (1, 0);
  bl_ui_click_cell (2, 2);
  bl_ui_type ("]l");
  drag (0, 7, 11, 7);

  /* The pond moves, and a piece of it is pasted. */
  bl_ui_key ("r");
  drag (1, 1, 4, 4);
  drag (2, 2, 3, 2);
  bl_ui_key ("Escape");
  bl_ui_key ("w");
  bl_ui_click_cell (3, 2);
  bl_ui_key ("ctrl+x");
  bl_ui_key ("ctrl+shift+v");
  bl_ui_wait_until (bl_ui_cell (3, 2).tileset != 0);
  bl_ui_key ("ctrl+v");
  bl_ui_wait_until (bl_editor_state_get_selection (bl_ui_state ()) == NULL);
  bl_ui_click_cell (9, 2);
  bl_ui_key ("shift+f");
  bl_ui_pick_tile (3, 0);
  bl_ui_click_cell (9, 2);

  /* Offsets and flags. */
  bl_ui_key ("o");
  bl_ui_point_at_pixel (8 * CELL + 4, CELL + 4);
  bl_ui_button_down (GDK_BUTTON_PRIMARY);
  bl_ui_point_at_pixel (8 * CELL - 1, CELL + 6);
  bl_ui_button_up (GDK_BUTTON_PRIMARY);
  bl_ui_key ("Up");
  bl_ui_key ("g");
  drag (0, 7, 5, 7);
  bl_ui_drag_cells (GDK_BUTTON_SECONDARY, 1, 7, 1, 7);

  /* From the keyboard, starting at the pointer. */
  bl_ui_type ("b]k");
  bl_ui_key ("Up");
  bl_ui_key ("Return");
  bl_ui_key ("ctrl+Right");
  bl_ui_key_down ("shift");
  bl_ui_key ("Up");
  bl_ui_key ("Right");
  bl_ui_key_up ("shift");

  g_autoptr (BlGrid) grid = assert_saved ("............ "
                                          "..aaaa..dd.. "
                                          "..adda..dd.. "
                                          "..adda...... "
                                          "..aaaa...... "
                                          ".........ee. "
                                          ".e.......e.. "
                                          "cccccccccccc ");

  ck_assert_int_eq (bl_grid_get (grid, 8, 1).offset_x, -5);
  ck_assert_int_eq (bl_grid_get (grid, 8, 1).offset_y, 1);
  for (int column = 0; column < WIDTH; column++)
    ck_assert_uint_eq (bl_grid_get (grid, column, 7).flags, column <= 5 && column != 1 ? BL_FLAG_SOLID : 0);
  bl_ui_key ("ctrl+z");
  ck_assert (bl_ui_cell (9, 6).tileset == 0 && bl_ui_cell (1, 6).tileset != 0);
  bl_ui_stop ();
}
END_TEST

START_TEST (defines_a_terrain_and_paints_with_it)
{
  start ();
  bl_ui_click ("Terrains");
  bl_ui_click ("win.add-terrain-set");
  bl_ui_click ("New Terrain Set > Add");
  bl_ui_click ("win.mark-terrain-tiles");

  /* The corners that meet between tiles 0, 1, 8 and 9. */
  GtkWidget *sheet = bl_ui_find ("BlMarkingView");

  bl_ui_point_at_view_pixel (sheet, CELL - 3, CELL - 3);
  bl_ui_button_down (GDK_BUTTON_PRIMARY);
  bl_ui_point_at_view_pixel (sheet, CELL + 3, CELL - 3);
  bl_ui_point_at_view_pixel (sheet, CELL + 3, CELL + 3);
  bl_ui_point_at_view_pixel (sheet, CELL - 3, CELL + 3);
  bl_ui_button_up (GDK_BUTTON_PRIMARY);
  bl_ui_key ("ctrl+z");
  bl_ui_find ("Mark Tiles > 0 tiles");
  bl_ui_key ("ctrl+y");
  bl_ui_click ("Mark Tiles > Close");
  bl_ui_click ("4 tiles");
  bl_ui_point_at_pixel (3 * CELL + 2, 2 * CELL - 2);
  bl_ui_click_here (GDK_BUTTON_PRIMARY, 1);
  bl_shared_unref (assert_saved ("............ ..ab........ ..ij........ ............ "
                                 "............ ............ ............ ............ "));
  bl_ui_stop ();
}
END_TEST

static void
keep_result (GObject *source, GAsyncResult *result, gpointer slot)
{
  *(GAsyncResult **) slot = g_object_ref (result);
}

/* Gives the clipboard the bytes that another running editor would get, in place of the clip itself. */
static void
pass_clip_as_bytes (void)
{
  const char *type = "application/x-blitloom-cells";
  g_autoptr (GAsyncResult) read = NULL;
  g_autoptr (GAsyncResult) spliced = NULL;
  g_autoptr (GOutputStream) copy = g_memory_output_stream_new_resizable ();
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (bl_ui_window ()));

  gdk_clipboard_read_async (clipboard, (const char *[]){ type, NULL }, G_PRIORITY_DEFAULT, NULL, keep_result,
                            &read);
  bl_ui_wait_until (read != NULL);

  g_autoptr (GInputStream) stream = gdk_clipboard_read_finish (clipboard, read, NULL, NULL);

  g_output_stream_splice_async (copy, stream, G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET, G_PRIORITY_DEFAULT, NULL,
                                keep_result, &spliced);
  bl_ui_wait_until (spliced != NULL);

  g_autoptr (GBytes) bytes = g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (copy));
  g_autoptr (GdkContentProvider) provider = gdk_content_provider_new_for_bytes (type, bytes);

  gdk_clipboard_set_content (clipboard, provider);
}

START_TEST (pastes_into_another_project)
{
  g_autoptr (BlProject) other = make_empty_project (2);

  start ();
  bl_ui_pick_tile (2, 0);
  bl_ui_click_cell (3, 4);
  bl_ui_key ("ctrl+a");
  bl_ui_key ("ctrl+c");
  pass_clip_as_bytes ();
  bl_editor_state_open (bl_ui_state (), other, NULL, FALSE);
  bl_ui_key ("ctrl+shift+v");
  bl_ui_wait_until (bl_ui_cell (3, 4).tileset != 0);
  ck_assert (bl_cell_equal (bl_ui_cell (3, 4), (BlCell){ .tileset = 2, .tile = 2 }));
  bl_ui_key ("ctrl+z");
  ck_assert_uint_eq (bl_ui_project ()->tilesets->len, 1);
  bl_ui_stop ();
}
END_TEST

static guint
count_objects (void)
{
  const BlLevel *level = bl_project_get_level (bl_ui_project (), 0);

  return level->layers->len < 2 ? 0 : bl_level_get_layer (level, 1)->objects->len;
}

/* The other project has no layer for objects, and the brush is in hand. */
START_TEST (pastes_an_actor_into_another_project)
{
  g_autoptr (BlProject) project = make_empty_project (1);
  g_autoptr (BlProject) other = make_empty_project (2);
  g_autoptr (BlObject) actor = bl_actor_new (project, bl_project_add_stand_in (project), (BlCell){ 0 });
  BlLevel *level = bl_project_edit_level (project, 0);

  bl_level_add_actor (level, bl_level_edit_object_layer (level, 0), actor, (BlPoint){ 40, 48 });
  bl_ui_start_with (project);
  bl_ui_click ("win.tool::objects");
  bl_ui_key ("ctrl+a");
  bl_ui_key ("ctrl+c");
  pass_clip_as_bytes ();
  bl_editor_state_open (bl_ui_state (), other, NULL, FALSE);
  bl_ui_click ("win.tool::brush");
  for (guint count = 1; count <= 2; count++)
    {
      bl_ui_key ("ctrl+v");
      bl_ui_wait_until (count_objects () == count);
      ck_assert_uint_eq (bl_ui_project ()->sprites->len, 1);
      ck_assert_uint_eq (bl_ui_project ()->tilesets->len, 2);
    }
  bl_ui_key ("ctrl+z");
  bl_ui_key ("ctrl+z");
  ck_assert_uint_eq (bl_ui_project ()->sprites->len, 0);
  bl_ui_stop ();
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, builds_a_small_level);
  tcase_add_test (tests, defines_a_terrain_and_paints_with_it);
  tcase_add_test (tests, pastes_into_another_project);
  tcase_add_test (tests, pastes_an_actor_into_another_project);
}
