/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Terrains with Fill and the selection, their flags, and scatter on one axis. */
#include "core/edit/art/terrain-flags.h"
#include "core/edit/tools/brush.h"
#include "core/edit/tools/terrain-flood.h"
#include "core/edit/tools/terrain-seams.h"
#include "core/formats/project/project-file.h"
#include "tests/support/random-project.h"
#include "tests/support/suite.h"

#define SHAPES 16
#define CHEST 40 /* a tile of no terrain */

static BlProject *project;

/* Tile n shows terrain 1 at the corners whose bits are set in n, clockwise from the top right. Its other
 * corners show `other`. Tiles 16 to 31 are second versions of those. */
static void
make_project (guint other)
{
  BlWangSet *set = bl_wang_set_new ("Ground", BL_WANG_CORNERS);

  project = bl_random_project (1, (BlRandomProject){ 8, 8, .colours = 16, .tiles = 48 });
  bl_wang_set_add_terrain (set, "Rock", 0);
  bl_wang_set_add_terrain (set, "Grass", 0);
  for (guint tile = 0; tile < 2 * SHAPES; tile++)
    for (guint bit = 0; bit < 4; bit++)
      bl_wang_set_mark (set, tile, 2 * bit + 1, tile >> bit & 1 ? 1 : other);
  bl_project_add_wang_set (project, 0, set);
}

static void
free_project (void)
{
  g_clear_pointer (&project, bl_shared_unref);
}

/* The text is a map of corners, in which "#" is rock. Returns the tile that fits one cell of it. */
static guint
find_shape (const char *corners, int column, int row)
{
  int stride = (int) strcspn (corners, " ") + 1;
  const char *top = corners + row * stride + column;

  return (top[1] == '#') | (top[stride + 1] == '#') << 1 | (top[stride] == '#') << 2 | (top[0] == '#') << 3;
}

static BlGrid *
parse (const char *corners, guint other)
{
  int width = (int) strcspn (corners, " ") - 1;
  BlGrid *grid = bl_grid_new (width, ((int) strlen (corners) + 1) / (width + 2) - 1);

  for (int row = 0; row < grid->height; row++)
    for (int column = 0; column < width; column++)
      if (other != 0 || find_shape (corners, column, row) != 0)
        bl_grid_set (grid, column, row,
                     (BlCell){ find_shape (corners, column, row) + (row + column) % 2 * SHAPES, 1 });
  return grid;
}

static void
assert_corners (const BlGrid *grid, const char *corners)
{
  for (int row = 0; row < grid->height; row++)
    for (int column = 0; column < grid->width; column++)
      {
        guint tile = bl_grid_get (grid, column, row).tile;

        ck_assert_msg (tile == CHEST || tile % SHAPES == find_shape (corners, column, row),
                       "cell %d, %d has tile %u", column, row, tile);
      }
}

static BlTerrainBrush *
make_brush (guint terrain)
{
  return bl_terrain_brush_new (project,
                               (BlTerrainSettings){ .terrain = terrain, .spares_other_tiles = TRUE });
}

START_TEST (a_flood_takes_one_patch_with_its_shore)
{
  make_project (2);

  g_autoptr (BlGrid) grid = parse ("....... .###... .###... .###... ....##. .......", 2);
  g_autoptr (BlTerrainBrush) grass = make_brush (2);
  g_autoptr (BlSelection) reached = bl_terrain_flood_find (grass, grid, (BlPoint){ 1, 1 }, 1, NULL);

  ck_assert_mem_eq (&reached->bounds, (&(BlRect){ 0, 0, 4, 4 }), sizeof (BlRect));
  ck_assert (bl_terrain_flood_fill (grass, grid, (BlPoint){ 1, 1 }, BL_WANG_TOP_RIGHT, NULL));
  assert_corners (grid, "....... ....... ....... ....... ....##. .......");
  ck_assert (!bl_terrain_flood_fill (grass, grid, (BlPoint){ 1, 1 }, BL_WANG_TOP_RIGHT, NULL));
}
END_TEST

START_TEST (a_flood_of_empty_cells_stops_at_rock_and_spares_other_tiles)
{
  make_project (0);

  g_autoptr (BlGrid) grid = parse ("....#... ....#... ....#... ....#...", 0);
  g_autoptr (BlTerrainBrush) rock = make_brush (1);

  bl_grid_set (grid, 1, 1, (BlCell){ CHEST, 1 });
  bl_terrain_flood_fill (rock, grid, (BlPoint){ 0, 0 }, BL_WANG_TOP_LEFT, NULL);
  assert_corners (grid, "#####... #####... #####... #####...");
  ck_assert_int_eq (bl_grid_get (grid, 1, 1).tile, CHEST);
}
END_TEST

START_TEST (a_filled_selection_gets_transitions_around_it)
{
  make_project (2);

  g_autoptr (BlGrid) grid = parse ("..... ..... ..... .....", 2);
  g_autoptr (BlTerrainBrush) rock = make_brush (1);
  g_autoptr (BlSelection) area = bl_selection_new_rect ((BlRect){ 1, 1, 2, 1 });

  bl_grid_set (grid, 0, 1, (BlCell){ CHEST, 1 });
  bl_grid_set (grid, 1, 1, (BlCell){ CHEST, 1 });
  bl_terrain_brush_fill (rock, grid, area);
  assert_corners (grid, "..... .###. .###. .....");
  ck_assert_int_eq (bl_grid_get (grid, 0, 1).tile, CHEST);
  ck_assert_int_ne (bl_grid_get (grid, 1, 1).tile, CHEST);
}
END_TEST

static const struct
{
  const char *before;
  BlRect area;
  BlPoint by; /* nothing for a deletion */
  const char *after;
} edits[] = {
  /* A hole gets edges. */
  { "##### ##### ##### #####", { 1, 1, 2, 1 }, { 0 }, "##### #...# #...# #####" },
  /* An island moves as it is. */
  { "...... .##... .##... ......", { 0, 0, 3, 3 }, { 1, 0 }, "...... ..##.. ..##.. ......" },
  /* A piece from inside gets edges where it lands, and leaves them behind. */
  { "####.... ####.... ####.... ####....", { 1, 1, 1, 1 }, { 4, 0 }, "####.... #..#.##. #..#.##. ####...." },
  /* An island joins the rock that it lands against. */
  { "##...... ##....#. ##......", { 5, 0, 2, 2 }, { -4, 0 }, "##...... ###..... ##......" },
};

START_TEST (moved_and_deleted_terrain_gets_transitions)
{
  make_project (0);

  g_autoptr (BlGrid) before = parse (edits[_i].before, 0);
  g_autoptr (BlGrid) grid = bl_shared_copy (before);
  g_autoptr (BlSelection) area = bl_selection_new_rect (edits[_i].area);

  if (edits[_i].by.x == 0)
    bl_area_erase (grid, area);
  else
    bl_area_move (grid, area, edits[_i].by);
  bl_terrain_mend_seams (project, grid, before, FALSE);
  assert_corners (grid, edits[_i].after);
}
END_TEST

START_TEST (pasted_rock_gets_a_shore_in_grass_and_a_hole_there_stays_empty)
{
  make_project (2);

  g_autoptr (BlGrid) before = parse ("...... ...... ...... ......", 2);

  bl_grid_set (before, 0, 0, (BlCell){ CHEST, 1 });

  g_autoptr (BlGrid) grid = bl_shared_copy (before);

  bl_grid_set (grid, 1, 1, (BlCell){ SHAPES - 1, 1, .offset_x = 3 });
  bl_grid_set (grid, 4, 1, (BlCell){ 0 });
  bl_terrain_mend_seams (project, grid, before, FALSE);
  assert_corners (grid, "...... .##... .##... ......");
  ck_assert_int_eq (bl_grid_get (grid, 0, 0).tile, CHEST);
  ck_assert_int_eq (bl_grid_get (grid, 1, 1).offset_x, 3);
  ck_assert (bl_cell_is_empty (bl_grid_get (grid, 4, 1)));
  ck_assert (bl_cell_equal (bl_grid_get (grid, 3, 1), bl_grid_get (before, 3, 1)));
}
END_TEST

static guint16
flags_at (const BlGrid *grid, int column)
{
  return bl_project_cell_flags (project, bl_level_get_layer (bl_project_get_level (project, 0), 0),
                                bl_grid_get (grid, column, 0));
}

START_TEST (painted_rock_is_solid_until_it_is_painted_over)
{
  make_project (2);

  g_autoptr (BlGrid) grid = parse ("##.. ##..", 2);
  g_autoptr (BlSelection) all = bl_selection_new_rect (bl_grid_bounds (grid));
  g_autoptr (BlTerrainBrush) grass = make_brush (2);

  bl_tileset_edit_tile (bl_project_edit_tileset (project, 0), SHAPES - 1)->flags = BL_FLAG_CLOSE;
  bl_project_set_terrain_flags (project, 0, 1, BL_FLAG_HAZARD);
  bl_project_set_terrain_flags (project, 0, 1, BL_FLAG_SOLID);
  bl_project_mark_terrain_tile (project, 0, CHEST, (BlWangId){ { 0, 1 } });
  ck_assert_int_eq (bl_project_cell_tile (project, (BlCell){ CHEST, 1 })->flags, BL_FLAG_SOLID);
  bl_project_mark_terrain_tile (project, 0, CHEST, (BlWangId){ 0 });
  ck_assert_int_eq (bl_project_cell_tile (project, (BlCell){ CHEST, 1 })->flags, 0);
  ck_assert (bl_project_save (project, "rock.blitloom", NULL));
  bl_shared_unref (project);
  project = bl_project_load ("rock.blitloom", NULL, NULL);
  ck_assert_int_eq (g_array_index (bl_project_edit_wang_set (project, 0)->terrains, BlWangTerrain, 0).flags,
                    BL_FLAG_SOLID);
  ck_assert_int_eq (flags_at (grid, 0), BL_FLAG_SOLID | BL_FLAG_CLOSE);
  ck_assert_int_eq (flags_at (grid, 1), BL_FLAG_SOLID);
  ck_assert_int_eq (flags_at (grid, 2), 0);
  bl_terrain_brush_fill (grass, grid, all);
  ck_assert_int_eq (flags_at (grid, 0) | flags_at (grid, 1), 0);
}
END_TEST

START_TEST (scatter_keeps_to_its_axis)
{
  make_project (0);

  g_autoptr (BlGrid) stamp = parse ("## ##", 0);
  g_autoptr (BlGrid) grid = bl_grid_new (20, 1);
  g_autoptr (BlBrush) brush =
      bl_brush_new (project, bl_project_get_level (project, 0), stamp,
                    (BlBrushSettings){ .offset = { 2, 2 }, .scatter = 6, .scatter_axes = _i });
  BlPoint moved = { 0 };

  bl_brush_drag (brush, grid, (BlPoint){ 0 }, (BlPoint){ 19, 0 });
  for (int column = 0; column < grid->width; column++)
    {
      moved.x |= bl_grid_get (grid, column, 0).offset_x != 2;
      moved.y |= bl_grid_get (grid, column, 0).offset_y != 2;
    }
  ck_assert_int_eq (moved.x, _i != BL_SCATTER_DOWN);
  ck_assert_int_eq (moved.y, _i != BL_SCATTER_ACROSS);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, NULL, free_project);
  tcase_add_test (tests, a_flood_takes_one_patch_with_its_shore);
  tcase_add_test (tests, a_flood_of_empty_cells_stops_at_rock_and_spares_other_tiles);
  tcase_add_test (tests, a_filled_selection_gets_transitions_around_it);
  tcase_add_loop_test (tests, moved_and_deleted_terrain_gets_transitions, 0, G_N_ELEMENTS (edits));
  tcase_add_test (tests, pasted_rock_gets_a_shore_in_grass_and_a_hole_there_stays_empty);
  tcase_add_test (tests, painted_rock_is_solid_until_it_is_painted_over);
  tcase_add_loop_test (tests, scatter_keeps_to_its_axis, BL_SCATTER_BOTH, BL_SCATTER_DOWN + 1);
}
