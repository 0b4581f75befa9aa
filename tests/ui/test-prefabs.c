/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Selecting on all layers, and saving and painting prefabs, with a real mouse and keyboard. */
#include "core/edit/art/wang-edits.h"
#include "core/edit/types/stock-types.h"
#include "core/model/game/object-pose.h"
#include "core/model/level/prefab.h"
#include "tests/support/random-project.h"
#include "tests/support/random-scene.h"
#include "tests/ui/driver/driver.h"
#include "ui/canvas/level-view.h"

#define CELL 16

static const BlCell wall = { .tileset = 1, .tile = 1, .flags = BL_FLAG_SOLID };
static const BlCell vine = { .tileset = 1, .tile = 2, .offset_x = 3 };
static const BlCell rock = { .tileset = 1, .tile = 3 };

/* A hut covers cells 1, 1 to 3, 3: a wall in the middle, a vine at the top left, and a switch with its door.
 */
static BlProject *
start (void)
{
  BlProject *project = bl_random_project (1, (BlRandomProject){ 1, 1, .colours = 8 });
  BlLevel *level = bl_level_new ("Home", 20, 14, CELL, CELL);
  BlLayer *ground = bl_level_insert_layer (level, -1, bl_layer_new_tiles ("Ground", 20, 14));
  BlLayer *front = bl_level_insert_layer (level, -1, bl_layer_new_tiles ("Front", 20, 14));

  g_ptr_array_set_size (project->levels, 0);
  g_ptr_array_add (project->levels, level);
  bl_project_add_stock_type (project, "door", NULL);
  bl_project_add_stock_type (project, "switch", NULL);
  bl_grid_set (ground->grid, 2, 2, wall);
  bl_grid_set (ground->grid, 6, 2, rock);
  bl_grid_set (front->grid, 1, 1, vine);
  bl_grid_set (front->grid, 7, 1, vine);
  bl_level_insert_layer (level, -1, bl_layer_new_objects ("Things"));
  bl_test_add_object (level, "door", 0, (BlRect){ 3 * CELL, 3 * CELL, CELL, CELL });
  bl_test_tune (bl_test_add_object (level, "switch", 0, (BlRect){ CELL, 3 * CELL, CELL, CELL }), "target", 1);
  bl_ui_start_with (project);
  return project;
}

static const BlLayer *
get_layer (guint index)
{
  return bl_level_get_layer (bl_editor_state_get_level (bl_ui_state ()), index);
}

/* `way` is -1 for a flipped hut. The hut's objects are the last two. */
static void
assert_hut (int column, int row, int way)
{
  const BlObject *door = bl_layer_get_object (get_layer (2), get_layer (2)->objects->len - 2);
  const BlObject *lever = bl_layer_get_object (get_layer (2), get_layer (2)->objects->len - 1);

  ck_assert_uint_eq (bl_ui_cell (column, row).flags, BL_FLAG_SOLID);
  ck_assert_int_eq (bl_grid_get (get_layer (1)->grid, column - way, row - 1).offset_x, way * vine.offset_x);
  ck_assert (door->x == (column + way) * CELL && door->y == (row + 1) * CELL
             && lever->x == (column - way) * CELL);
  ck_assert_uint_eq (g_ascii_strtoull (bl_properties_find (lever->properties, "target")->value, NULL, 10),
                     door->id);
}

/* Returns how far the canvas's picture of a cell's middle is from a tile's, added up over some pixels. */
static int
compare_with_tile (int column, int row, BlCell cell)
{
  GtkWidget *canvas = bl_ui_find ("BlCanvas");
  g_autoptr (BlTestPicture) picture = bl_ui_capture (canvas);
  BlViewport viewport = bl_level_view_get_viewport (BL_LEVEL_VIEW (canvas));
  BlRect box = bl_project_cell_tile (bl_ui_project (), cell)->box;
  int distance = 0;

  for (int i = 4; i < CELL - 4; i++)
    {
      BlRect place = bl_viewport_place (&viewport, (BlRect){ column * CELL + i, row * CELL + i, 1, 1 });
      BlPixel pixel =
          bl_image_row (bl_project_cell_tileset (bl_ui_project (), cell)->sheet, box.y + i)[box.x + i];

      distance += bl_colour_distance (picture->pixels[place.y * picture->width + place.x] & 0xffffff,
                                      bl_ui_project ()->palette.colours[pixel]);
    }
  return distance;
}

START_TEST (a_prefab_is_saved_varied_and_painted_as_its_ghost_shows)
{
  g_autoptr (BlProject) project = start ();
  int walls = 0;
  int rocks = 0;

  bl_ui_key ("r");
  bl_ui_drag_cells (GDK_BUTTON_PRIMARY, 1, 1, 3, 3);
  bl_ui_key ("ctrl+b");
  bl_ui_fill ("Save as Prefab > Name", "Hut");
  bl_ui_key ("Return");
  bl_ui_click ("BlPrefabPanel > Hut");
  bl_ui_click_cell (10, 2);
  assert_hut (10, 2, 1);
  bl_ui_key ("x");
  bl_ui_drag_cells (GDK_BUTTON_PRIMARY, 2, 6, 9, 6);
  assert_hut (8, 6, -1);
  ck_assert_uint_eq (get_layer (2)->objects->len, 10);
  bl_ui_key ("ctrl+z");
  ck_assert_uint_eq (get_layer (2)->objects->len, 4);

  bl_ui_key ("r");
  bl_ui_drag_cells (GDK_BUTTON_PRIMARY, 5, 1, 7, 3);
  bl_ui_click ("win.add-variation");
  bl_ui_click ("Add Variation > Front");
  bl_ui_click ("Add Variation > Add");
  bl_ui_key ("shift+b");
  for (int tries = 0; tries < 100 && MIN (walls, rocks) < 2; tries++)
    {
      const int column = 8;

      bl_ui_point_at_cell (column, 7);

      gboolean shows_wall = compare_with_tile (column, 7, wall) < compare_with_tile (column, 7, rock);

      bl_ui_click_here (GDK_BUTTON_PRIMARY, 1);
      ck_assert (bl_cell_equal (bl_ui_cell (column, 7), shows_wall ? wall : rock));
      walls += shows_wall;
      rocks += !shows_wall;
      bl_ui_key ("ctrl+z");
    }
  ck_assert (MIN (walls, rocks) == 2);

  bl_ui_click ("Paint only variation 1");
  bl_ui_click ("win.remove-variation");
  bl_ui_click ("win.rename-prefab");
  bl_ui_fill ("Rename Prefab > Name", "Rock");
  bl_ui_click ("Rename Prefab > Rename");

  g_autoptr (BlProject) saved = bl_ui_save ();
  const BlPrefab *prefab = bl_project_get_prefab (saved, 0);

  ck_assert_str_eq (prefab->name, "Rock");
  ck_assert (prefab->variations->len == 1 && bl_prefab_get_variation (prefab, 0)->layers->len == 1);
  bl_ui_click ("win.remove-prefab");
  ck_assert_uint_eq (bl_ui_project ()->prefabs->len, 0);
  bl_ui_stop ();
}
END_TEST

START_TEST (all_layers_are_moved_flipped_cut_and_pasted_into_a_new_level)
{
  g_autoptr (BlProject) project = start ();

  bl_ui_key ("r");
  bl_ui_click ("all-layers");
  bl_ui_drag_cells (GDK_BUTTON_PRIMARY, 1, 1, 3, 3);
  bl_ui_drag_cells (GDK_BUTTON_PRIMARY, 2, 2, 5, 7);
  assert_hut (5, 7, 1);
  bl_ui_key ("x");
  assert_hut (5, 7, -1);
  bl_ui_key ("ctrl+x");
  ck_assert (bl_cell_is_empty (bl_ui_cell (5, 7)) && get_layer (2)->objects->len == 0);

  bl_ui_click ("Levels");
  bl_ui_click ("win.add-level");
  bl_ui_click ("New Level > Add");
  ck_assert_uint_eq (bl_editor_state_get_level_index (bl_ui_state ()), 1);
  ck_assert_uint_eq (bl_editor_state_get_level (bl_ui_state ())->layers->len, 3);
  bl_ui_key ("ctrl+shift+v");
  bl_ui_wait_until (get_layer (2)->objects->len == 2);
  assert_hut (5, 7, -1);
  bl_ui_key ("ctrl+v");
  bl_ui_wait_until (bl_editor_state_get_selection (bl_ui_state ()) == NULL);
  bl_ui_click_cell (12, 3);
  assert_hut (12, 3, -1);
  for (int i = 0; i < 6; i++)
    bl_ui_key ("ctrl+z");
  ck_assert (!bl_document_is_modified (bl_editor_state_get_document (bl_ui_state ())));
  assert_hut (2, 2, 1);
  bl_ui_stop ();
}
END_TEST

/* Each bit of a tile's id is a corner that has water, clockwise from the top right. The others have grass. */
static BlProject *
make_meadow_with_pond (void)
{
  BlProject *project = bl_random_project (1, (BlRandomProject){ 12, 8, .colours = 8 });
  BlGrid *grid = bl_layer_edit_grid (bl_level_edit_layer (bl_project_edit_level (project, 0), 0));
  BlWangSet *set = bl_wang_set_new ("Meadow", BL_WANG_CORNERS);

  bl_wang_set_add_terrain (set, "Grass", 0);
  bl_wang_set_add_terrain (set, "Water", 0);
  for (int i = 0; i < 16 * 4; i++)
    bl_wang_set_mark (set, i / 4, 2 * (i % 4) + 1, 1 + (i / 4 >> i % 4 & 1));
  bl_project_add_wang_set (project, 0, set);
  for (int i = 0; i < 12 * 8; i++)
    bl_grid_set (grid, i % 12, i / 12, (BlCell){ .tileset = 1 });
  bl_grid_set (grid, 1, 2, (BlCell){ .tileset = 1, .tile = 15 });
  bl_grid_set (grid, 2, 2, (BlCell){ .tileset = 1, .tile = 12 });
  return project;
}

START_TEST (terrain_gets_transitions_where_it_is_painted_as_a_prefab_or_flipped)
{
  g_autoptr (BlProject) project = make_meadow_with_pond ();

  bl_ui_start_with (project);
  bl_ui_key ("r");
  bl_ui_drag_cells (GDK_BUTTON_PRIMARY, 1, 2, 3, 2);
  bl_ui_key ("x");
  ck_assert_uint_eq (bl_ui_cell (3, 2).tile, 15);
  ck_assert_uint_eq (bl_ui_cell (4, 2).tile, 12);
  bl_ui_key ("ctrl+b");
  bl_ui_click ("Save as Prefab > Save");
  bl_ui_key ("shift+b");
  bl_ui_click_cell (7, 5);
  ck_assert_uint_eq (bl_ui_cell (8, 5).tile, 15);
  ck_assert_uint_eq (bl_ui_cell (9, 5).tile, 12);
  bl_ui_stop ();
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, a_prefab_is_saved_varied_and_painted_as_its_ghost_shows);
  tcase_add_test (tests, terrain_gets_transitions_where_it_is_painted_as_a_prefab_or_flipped);
  tcase_add_test (tests, all_layers_are_moved_flipped_cut_and_pasted_into_a_new_level);
}
