/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Follows docs/tutorial.md with a real mouse and keyboard. */
#include "core/edit/objects/hero-edits.h"
#include "core/formats/project/project-file.h"
#include "tests/docs/screenshots.h"
#include "tests/support/process.h"
#include "tests/ui/driver/driver.h"
#include "ui/tilesets/current-tiles.h"

#define FLOOR_ROW 10
#define TILE(column, row) ((row) *12 + (column))

static void
start_a_project (void)
{
  bl_ui_start (NULL);
  bl_ui_click ("New Project…");
  bl_ui_fill ("Cells across", "40");
  bl_ui_fill ("Cells down", "16");
  bl_ui_click ("Create");
  bl_ui_wait_until (bl_ui_lookup ("New Project") == NULL);
  bl_ui_settle ();
}

/* The tunnel has rows 4 to 9, and the pit columns 9 to 14, down to row 12. */
static void
block_out (void)
{
  bl_ui_menu ("Layer", "Blockout", "Start a Blockout");
  bl_ui_key ("f");
  bl_ui_click_cell (1, 1);
  bl_ui_key ("e");
  bl_ui_fill ("Size", "6");
  bl_ui_drag_cells (GDK_BUTTON_PRIMARY, 4, 7, 20, 7);
  bl_ui_drag_cells (GDK_BUTTON_PRIMARY, 12, 5, 12, 10);
  bl_ui_click ("BlBlockoutPanel > Platform");
  bl_ui_drag_cells (GDK_BUTTON_PRIMARY, 9, FLOOR_ROW, 14, FLOOR_ROW);
  bl_ui_click ("BlBlockoutPanel > Hazard");
  bl_ui_drag_cells (GDK_BUTTON_PRIMARY, 9, 12, 14, 12);
}

static void
add_hero (void)
{
  bl_ui_click ("BlBlockoutPanel > Hero…");
  bl_ui_click ("Add Hero > Add");
}

static void
auto_tile (const char *material, const char *layout)
{
  bl_ui_click ("BlBlockoutPanel > Auto-tile…");
  bl_ui_select ("Auto-tile a Material > Material", material);
  if (layout != NULL)
    bl_ui_select ("They are", layout);
  bl_ui_click ("Make Rules");
}

static void
choose_the_tiles (void)
{
  bl_ui_menu ("File", "Add a Picture as a Tileset…");
  bl_ui_choose_file (bl_test_source_path ("data/samples/woods.png"));
  bl_ui_settle ();
  bl_ui_click ("Add “woods.png” > Add");
  bl_ui_wait_until (bl_project_has_tileset_named (bl_ui_project (), "woods"));
  ck_assert_int_eq (bl_current_tileset (bl_ui_state ())->tile_width, 16);
  bl_ui_pick_tiles (5, 0, 7, 2);
  bl_ui_click ("Blockout");
  auto_tile ("Rock", NULL);
  bl_ui_pick_tile (11, 3);
  auto_tile ("Platform", NULL);
  bl_ui_pick_tile (9, 2);
  auto_tile ("Hazard", NULL);
  bl_ui_pick_tile (10, 2);
  auto_tile ("Rock", "Details on top of it");
}

static void
finish_by_hand (void)
{
  bl_ui_pick_tiles (5, 3, 7, 4);
  bl_ui_key ("ctrl+shift+n");
  bl_ui_click_cell (4, FLOOR_ROW - 1);
  bl_ui_menu ("Tileset", "Tile Flags and Probability…");
  bl_ui_click ("Close terrain");
  bl_ui_click ("OK");
}

/* Returns the top tile that the game draws there, or -1. */
static int
find_tile (const BlLevel *level, int column, int row)
{
  int tile = -1;

  for (guint i = 0; i < level->layers->len; i++)
    {
      const BlLayer *layer = bl_level_get_layer (level, i);

      if (layer->kind == BL_LAYER_TILES && !layer->is_marker
          && bl_grid_get (layer->grid, column, row).tileset != 0)
        tile = bl_grid_get (layer->grid, column, row).tile;
    }
  return tile;
}

static void
assert_saved (void)
{
  g_autoptr (BlProject) saved = bl_project_load ("cave.blitloom", NULL, NULL);

  ck_assert_ptr_nonnull (saved);

  const BlLevel *level = bl_project_get_level (saved, 0);
  const BlLayer *layer;
  int tufts = 0;

  ck_assert (bl_object_parameter (saved, bl_level_find_hero (saved, level, BL_MACHINE_AMIGA, &layer),
                                  BL_PARAMETER_PLATFORMER));
  ck_assert_int_eq (find_tile (level, 4, FLOOR_ROW), TILE (6, 0));
  ck_assert_int_eq (find_tile (level, 4, 3), TILE (6, 2));
  ck_assert_int_eq (find_tile (level, 11, FLOOR_ROW), TILE (11, 3));
  ck_assert_int_eq (find_tile (level, 11, 12), TILE (9, 2));
  ck_assert_int_eq (find_tile (level, 4, FLOOR_ROW - 1), TILE (6, 4));
  for (int column = 0; column < level->width; column++)
    tufts += find_tile (level, column, FLOOR_ROW - 1) == TILE (10, 2);
  ck_assert_int_gt (tufts, 0);
}

START_TEST (the_tutorial_ends_with_a_disk)
{
  start_a_project ();
  block_out ();
  add_hero ();
  choose_the_tiles ();
  finish_by_hand ();
  bl_ui_click ("BlBlockoutPanel > Rock");
  bl_manual_screenshot ("tutorial.png");
  bl_ui_key ("ctrl+s");
  bl_ui_choose_file ("cave.blitloom");
  bl_ui_settle ();
  bl_ui_key ("ctrl+e");
  bl_ui_choose_file ("cave.adf");
  bl_ui_stop ();
  assert_saved ();
  bl_test_expect_success (bl_test_run ("unadf", "-l", "cave.adf"));
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, the_tutorial_ends_with_a_disk);
  bl_add_readme_screenshots (tests);
}
