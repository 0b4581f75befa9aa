/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A cave from a blockout, and its rules, with a real mouse and keyboard. */
#include "core/edit/art/wang-edits.h"
#include "core/edit/layers/level-edits.h"
#include "core/model/level/prefab.h"
#include "tests/support/random-project.h"
#include "tests/ui/driver/driver.h"
#include "ui/blockout/current-blockout.h"

#define NONE (-1)
#define PANEL "BlBlockoutPanel > "
#define RULES "Auto-tile Rules > "

static int columns; /* of the sheet */

/* Returns the auto layer's tile, as 10 × its row on the sheet + its column. */
static int
get_tile (int column, int row)
{
  BlCell cell = bl_grid_get (bl_current_auto_layer (bl_ui_state ())->grid, column, row);

  return cell.tileset == 0 ? NONE : cell.tile / columns * 10 + cell.tile % columns;
}

/* The set has only a tile that is all pond, and the prefab is one tile. */
static void
add_set_and_prefab (BlProject *project)
{
  const BlLevel *level = bl_project_get_level (project, 0);
  BlWangSet *set = bl_wang_set_new ("Land", BL_WANG_CORNERS);
  BlPrefab *prefab = bl_prefab_new (1, "Lily");
  BlLevel *variation = bl_level_new ("", 1, 1, level->cell_width, level->cell_height);

  bl_wang_set_add_terrain (set, "Grass", 0);
  bl_wang_set_mark (set, 4, BL_WANG_PLACES, bl_wang_set_add_terrain (set, "Pond", 0));
  bl_project_add_wang_set (project, 0, set);
  bl_grid_set (bl_level_insert_layer (variation, -1, bl_layer_new_tiles ("", 1, 1))->grid, 0, 0,
               (BlCell){ 5, bl_project_get_tileset (project, 0)->id });
  g_ptr_array_add (prefab->variations, variation);
  g_ptr_array_add (project->prefabs, prefab);
}

/* The cave has columns 2 to 9 and rows 3 to 5. */
static void
make_cave (void)
{
  g_autoptr (BlProject) project = bl_random_project (1, (BlRandomProject){ 1, 1, 8 });
  const BlTileset *art = bl_project_get_tileset (project, 0);

  columns = (art->sheet->width - art->margin + art->spacing) / (art->tile_width + art->spacing);
  g_ptr_array_set_size (project->levels, 0);
  bl_project_add_first_level (project, 20, 12, art->tile_width, art->tile_height);
  add_set_and_prefab (project);
  bl_ui_start_with (project);
  bl_ui_menu ("Layer", "Blockout", "Start a Blockout");
  bl_ui_key ("f");
  bl_ui_click_cell (1, 1);
  bl_ui_key ("e");
  bl_ui_fill ("Size", "3");
  bl_ui_drag_cells (GDK_BUTTON_PRIMARY, 3, 4, 8, 4);
  bl_ui_pick_tiles (0, 0, 2, 2);
  bl_ui_click (PANEL "Auto-tile…");
  bl_ui_click ("Make Rules");
}

static void
paint_and_paint_over (void)
{
  ck_assert (get_tile (5, 6) == 1 && get_tile (5, 2) == 21 && get_tile (1, 4) == 12
             && get_tile (5, 4) == NONE);

  bl_ui_point_at_cell (4, 5);
  bl_ui_button_down (GDK_BUTTON_PRIMARY);
  bl_ui_point_at_cell (6, 5);
  ck_assert (get_tile (4, 5) == 0 && get_tile (5, 5) == 1 && get_tile (6, 5) == 2 && get_tile (5, 6) == 11);
  bl_ui_button_up (GDK_BUTTON_PRIMARY);

  bl_ui_pick_tile (3, 0);
  bl_ui_click_cell (5, 5);
  bl_ui_click (PANEL "Rock");
  bl_ui_click_cell (5, 4);
  ck_assert (get_tile (5, 5) == 3 && get_tile (5, 4) != NONE);
  bl_ui_menu ("Layer", "Blockout", "Give Cells Back to the Rules");
  ck_assert_int_eq (get_tile (5, 5), 11);
  for (int i = 0; i < 4; i++)
    bl_ui_key ("ctrl+z");
  ck_assert (get_tile (5, 5) == NONE && get_tile (5, 6) == 1);
}

/* The new rule hangs a tile in each empty cell under rock. */
static void
write_a_rule (void)
{
  bl_ui_pick_tile (3, 1);
  bl_ui_click (PANEL "Rules…");
  bl_ui_click (RULES "New Rule");
  ck_assert_int_eq (get_tile (5, 6), 13);
  bl_ui_click (RULES "0, 0: Rock");
  bl_ui_click (RULES "0, -1: does not matter");
  ck_assert (get_tile (5, 6) == 1 && get_tile (5, 3) == 13 && get_tile (5, 4) == NONE);
  bl_ui_fill (RULES "Chance, %", "0");
  bl_ui_key ("Tab");
  ck_assert_int_eq (get_tile (5, 3), NONE);
  bl_ui_key ("ctrl+z");
  ck_assert_int_eq (get_tile (5, 3), 13);
  bl_ui_click (RULES "Remove the Rule");
  ck_assert_int_eq (get_tile (5, 3), NONE);
  bl_ui_key ("Escape");
}

static void
add_a_material (void)
{
  bl_ui_click (PANEL "New Material");
  bl_ui_fill ("New Material > Name", "<Lava>");
  bl_ui_click ("New Material > Hazard");
  bl_ui_click ("New Material > Add");
  bl_ui_click_cell (5, 5);
  bl_ui_find (PANEL "<Lava>");
  ck_assert (
      bl_cell_equal (bl_grid_get (bl_current_auto_layer (bl_ui_state ())->grid, 5, 5), bl_ui_cell (5, 5)));
  bl_ui_menu ("Layer", "Blockout", "Edit the Material…");
  bl_ui_click ("Invisible where*");
  bl_ui_click ("OK");
  ck_assert_int_eq (get_tile (5, 5), NONE);
  ck_assert_uint_eq (
      bl_project_cell_flags (bl_ui_project (), bl_editor_state_get_layer (bl_ui_state ()), bl_ui_cell (5, 5)),
      BL_FLAG_HAZARD);
}

static void
use_a_terrain_and_a_prefab (void)
{
  bl_ui_click (PANEL "Auto-tile…");
  bl_ui_select ("Tiles from", "Land");
  bl_ui_select ("Auto-tile a Material > Terrain", "Pond");
  bl_ui_click ("Make Rules");
  ck_assert_int_eq (get_tile (5, 5), 4);
  bl_ui_key ("c");
  bl_ui_click (PANEL "Rules…");
  bl_ui_click (RULES "New Rule");
  bl_ui_select (RULES "Prefab", "Lily");
  ck_assert_int_eq (get_tile (5, 5), 5);
}

START_TEST (a_cave_from_a_blockout)
{
  make_cave ();
  paint_and_paint_over ();
  write_a_rule ();
  add_a_material ();
  use_a_terrain_and_a_prefab ();
  bl_ui_stop ();
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, a_cave_from_a_blockout);
}
