/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Follows docs/tutorial.md with a real mouse and keyboard. */
#include "core/edit/objects/hero-edits.h"
#include "core/formats/project/project-file.h"
#include "tests/docs/screenshots.h"
#include "tests/support/process.h"
#include "tests/ui/driver.h"

#define TRUNK_COLUMN 6
#define TRUNK_ROW 6

static void
pick_tiles (int column, int row, int last_column, int last_row)
{
  GtkWidget *sheet = bl_ui_find ("BlTilesetView");

  bl_ui_point_at_view_cell (sheet, column, row);
  bl_ui_button_down (GDK_BUTTON_PRIMARY);
  bl_ui_point_at_view_cell (sheet, last_column, last_row);
  bl_ui_button_up (GDK_BUTTON_PRIMARY);
}

static void
start_from_the_picture (void)
{
  bl_ui_start (NULL);
  bl_ui_click ("New Project…");
  bl_ui_click ("Choose…");
  bl_ui_choose_file (bl_test_source_path ("data/samples/meadow.png"));
  bl_ui_settle ();
  bl_ui_click ("Create");
  bl_ui_wait_until (bl_ui_lookup ("New Project") == NULL);
  bl_ui_settle ();
}

static void
paint_ground (void)
{
  pick_tiles (0, 0, 3, 0);
  bl_ui_key ("d");
  bl_ui_key ("f");
  bl_ui_click_cell (1, 1);
  pick_tiles (4, 0, 5, 0);
  bl_ui_key ("p");
  bl_ui_drag_cells (GDK_BUTTON_PRIMARY, 0, 8, 19, 9);
  bl_ui_key ("d");
}

static void
plant (void)
{
  bl_ui_key ("ctrl+shift+n");
  pick_tiles (0, 1, 2, 4);
  bl_ui_key ("b");
  bl_ui_click_cell (TRUNK_COLUMN, TRUNK_ROW - 1);
  pick_tiles (9, 1, 11, 4);
  bl_ui_click_cell (15, 4);
  pick_tiles (3, 12, 5, 12);
  bl_ui_key ("d");
  bl_ui_fill ("Scatter", "6");
  bl_ui_drag_cells (GDK_BUTTON_PRIMARY, 2, 11, 17, 14);
  bl_ui_key ("d");
}

static void
flag_the_trees (void)
{
  pick_tiles (0, 1, 11, 3);
  bl_ui_menu ("Tileset", "Tile Flags and Probability…");
  bl_ui_click ("Close terrain");
  bl_ui_click ("OK");
  bl_ui_key ("g");
  bl_ui_click_cell (TRUNK_COLUMN, TRUNK_ROW);
  bl_ui_click_cell (15, 5);
}

static void
add_hero (void)
{
  static const char *const names[][2] = { { "idle", "walk-down" },
                                          { "row-2", "walk-up" },
                                          { "row-3", "walk-right" } };

  bl_ui_menu ("File", "Add a Picture as Sprites…");
  bl_ui_choose_file (bl_test_source_path ("data/samples/hero.png"));
  bl_ui_settle ();
  bl_ui_click ("Add “hero.png” > Add");
  bl_ui_wait_until (bl_ui_project ()->sprites->len == 1);
  bl_ui_menu ("Game", "Edit Sprite…");
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      bl_ui_click (names[i][0]);
      bl_ui_fill ("animation-name", names[i][1]);
    }
  bl_ui_click ("Edit Sprite > OK");
  bl_ui_menu ("Game", "Add Hero…");
  bl_ui_select ("Add Hero > Game", "Top-down*");
  bl_ui_click ("Add Hero > Add");
}

static void
assert_saved (void)
{
  g_autoptr (BlProject) saved = bl_project_load ("meadow.blitloom", NULL, NULL);

  ck_assert_ptr_nonnull (saved);

  const BlAnimation *up = bl_sprite_find_animation (bl_project_get_sprite (saved, 0), "walk-up");
  BlRect box = g_array_index (up->frames, BlFrame, 3).box;
  const BlLayer *layer;
  const BlObject *hero =
      bl_level_find_hero (saved, bl_project_get_level (saved, 0), BL_MACHINE_AMIGA, &layer);

  ck_assert (box.x == 48 && box.y == 24 && box.width == 16 && box.height == 24);
  ck_assert (hero->sprite == 1 && !bl_object_parameter (saved, hero, BL_PARAMETER_PLATFORMER));
  ck_assert (bl_tileset_get_tile (bl_project_get_tileset (saved, 0), 13)->flags == BL_FLAG_CLOSE);
}

START_TEST (the_tutorial_ends_with_a_disk)
{
  int offset = 0;

  start_from_the_picture ();
  paint_ground ();
  plant ();
  for (int i = 0; i < 16 * 4; i++)
    offset += bl_ui_cell (2 + i % 16, 11 + i / 16).offset_x != 0;
  ck_assert_int_gt (offset, 0);
  flag_the_trees ();
  add_hero ();
  bl_manual_screenshot ("tutorial.png");
  bl_ui_key ("ctrl+s");
  bl_ui_choose_file ("meadow.blitloom");
  bl_ui_settle ();
  bl_ui_key ("ctrl+e");
  bl_ui_choose_file ("meadow.adf");
  bl_ui_stop ();
  assert_saved ();
  bl_test_expect_success (bl_test_run ("unadf", "-l", "meadow.adf"));
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, the_tutorial_ends_with_a_disk);
  bl_add_readme_screenshots (tests);
}
