/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The painting tools' rules. Grids are written as rows of text, with "." for no tile and "a" for tile 0. */
#include "core/edit/tools/brush.h"
#include "core/edit/tools/flag-edits.h"
#include "core/edit/tools/offset-edits.h"
#include "core/edit/tools/paste.h"
#include "core/edit/tools/replace-tile.h"
#include "core/edit/tools/terrain-brush.h"
#include "core/formats/project/project-file.h"
#include "tests/support/random-project.h"
#include "tests/support/reference.h"

#define SIDE 64

static BlProject *project;

static void
make_project (void)
{
  project = bl_random_project (1, (BlRandomProject){ SIDE, SIDE, .colours = 16, .tiles = 32 });
}

static void
free_project (void)
{
  bl_shared_unref (project);
}

static BlLevel *
level (void)
{
  return bl_project_edit_level (project, 0);
}

static BlGrid *
parse (const char *text)
{
  g_auto (GStrv) rows = g_strsplit (text, " ", 0);
  BlGrid *grid = bl_grid_new ((int) strlen (rows[0]), (int) g_strv_length (rows));

  for (int row = 0; row < grid->height; row++)
    for (int column = 0; column < grid->width; column++)
      if (rows[row][column] != '.')
        bl_grid_set (grid, column, row, (BlCell){ .tileset = 1, .tile = rows[row][column] - 'a' });
  return grid;
}

static void
assert_grid (const BlGrid *grid, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int row = 0; row < grid->height; row++)
    {
      g_string_append (text, row > 0 ? " " : "");
      for (int column = 0; column < grid->width; column++)
        {
          BlCell cell = bl_grid_get (grid, column, row);

          g_string_append_c (text, cell.tileset == 0 ? '.' : 'a' + cell.tile);
        }
    }
  ck_assert_str_eq (text->str, expected);
}

static BlBrush *
make_brush (const char *text, BlBrushSettings settings)
{
  g_autoptr (BlGrid) stamp = parse (text);

  return bl_brush_new (project, level (), stamp, settings);
}

START_TEST (strokes_leave_no_gaps_and_lines_no_overlaps)
{
  g_autoptr (BlBrush) dot = make_brush ("a", (BlBrushSettings){ 0 });
  g_autoptr (BlBrush) pair = make_brush ("bc", (BlBrushSettings){ 0 });
  g_autoptr (BlSelection) left = bl_selection_new_rect ((BlRect){ 0, 0, 3, 3 });
  g_autoptr (BlBrush) eraser = bl_brush_new_eraser (3, left);
  g_autoptr (BlGrid) grid = parse ("...... ...... ......");

  ck_assert (bl_brush_drag (dot, grid, (BlPoint){ -4, 0 }, (BlPoint){ 9, 0 }));
  ck_assert (!bl_brush_drag (dot, grid, (BlPoint){ 0, 0 }, (BlPoint){ 5, 0 }));
  ck_assert (bl_brush_line (pair, grid, (BlPoint){ 1, 2 }, (BlPoint){ 5, 2 }));
  assert_grid (grid, "aaaaaa ...... bcbcbc");
  ck_assert (bl_brush_drag (eraser, grid, (BlPoint){ 2, 1 }, (BlPoint){ 2, 1 }));
  assert_grid (grid, "a..aaa ...... b..cbc");
}
END_TEST

START_TEST (fill_repeats_the_stamp_and_stops_at_corners)
{
  g_autoptr (BlBrush) brush = make_brush ("bc d.", (BlBrushSettings){ 0 });
  g_autoptr (BlGrid) grid = parse ("....a. ....a. ...a.. aaa...");
  g_autoptr (BlSelection) flood = bl_selection_new_flood (grid, (BlPoint){ 1, 1 }, NULL);

  ck_assert (bl_brush_fill (brush, grid, flood));
  assert_grid (grid, "bcbca. d.d.a. bcba.. aaa...");
}
END_TEST

static void
flood_plainly (BlGrid *grid, int column, int row, BlCell old, BlCell new)
{
  if (!bl_rect_contains (bl_grid_bounds (grid), column, row)
      || !bl_cell_equal (bl_grid_get (grid, column, row), old))
    return;
  bl_grid_set (grid, column, row, new);
  flood_plainly (grid, column - 1, row, old, new);
  flood_plainly (grid, column + 1, row, old, new);
  flood_plainly (grid, column, row - 1, old, new);
  flood_plainly (grid, column, row + 1, old, new);
}

START_TEST (a_fill_with_one_tile_is_a_plain_flood)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  g_autoptr (BlGrid) stamp = parse ("c");
  g_autoptr (BlBrush) brush =
      bl_brush_new (project, level (), stamp, (BlBrushSettings){ .offset = { 2, -1 } });
  const BlCell painted = { .tileset = 1, .tile = 2, .offset_x = 2, .offset_y = -1 };

  for (int turn = 0; turn < 40; turn++)
    {
      g_autoptr (BlGrid) grid = bl_grid_new (1 + 2 * turn, 35);
      BlPoint start = { g_rand_int_range (dice, 0, grid->width), g_rand_int_range (dice, 0, grid->height) };

      for (int i = 0; i < grid->width * grid->height; i++)
        if (g_rand_int_range (dice, 0, 8) < turn % 5)
          bl_grid_set (grid, i % grid->width, i / grid->width, (BlCell){ .tileset = 1 });

      g_autoptr (BlGrid) expected = bl_shared_copy (grid);
      g_autoptr (BlSelection) area = bl_selection_new_flood (grid, start, NULL);

      flood_plainly (expected, start.x, start.y, bl_grid_get (grid, start.x, start.y), painted);
      ck_assert (bl_brush_fill (brush, grid, area) && !bl_brush_fill (brush, grid, area));
      for (int i = 0; i < grid->width * grid->height; i++)
        ck_assert (bl_cell_equal (bl_grid_get (grid, i % grid->width, i / grid->width),
                                  bl_grid_get (expected, i % grid->width, i / grid->width)));
    }
}
END_TEST

START_TEST (random_brush_follows_probabilities_and_scatters_in_steps)
{
  g_autoptr (BlGrid) grid = bl_grid_new (SIDE, SIDE);
  g_autoptr (BlSelection) all = bl_selection_new_rect (bl_grid_bounds (grid));
  int counts[3] = { 0 };
  guint32 offsets = 0;

  bl_tileset_edit_tile (bl_project_edit_tileset (project, 0), 1)->probability = 0;
  bl_tileset_edit_tile (bl_project_edit_tileset (project, 0), 2)->probability = 3;

  g_autoptr (BlBrush) brush = make_brush (
      "ab.c", (BlBrushSettings){ .is_random = TRUE, .offset = { 0, 99 }, .scatter = 99, .scatter_step = 4 });

  bl_brush_fill (brush, grid, all);
  for (int i = 0; i < SIDE * SIDE; i++)
    {
      BlCell cell = bl_grid_get (grid, i % SIDE, i / SIDE);

      counts[cell.tile]++;
      offsets |= 1u << (cell.offset_x + 16);
      ck_assert (ABS (cell.offset_y) <= 15 && (15 - cell.offset_y) % 4 == 0);
    }
  ck_assert_int_eq (counts[1], 0);
  ck_assert_double_eq_tol (counts[2] / (double) (SIDE * SIDE), 0.75, 0.03);
  ck_assert_uint_eq (offsets, 0x11111110); /* -12, -8 … 12 */
}
END_TEST

START_TEST (selected_cells_move_over_themselves_and_copy)
{
  g_autoptr (BlGrid) grid = parse ("ab.de fghij");
  g_autoptr (BlSelection) area = bl_selection_new_rect ((BlRect){ 0, 0, 3, 1 });
  g_autoptr (BlSelection) corner = bl_selection_new_rect ((BlRect){ 0, 1, 1, 1 });
  g_autoptr (BlSelection) both = bl_selection_combine (area, corner, BL_SELECT_ADD);
  g_autoptr (BlGrid) stamp = bl_area_copy (grid, both);

  assert_grid (stamp, "ab. f..");
  bl_area_move (grid, both, (BlPoint){ 1, 0 });
  assert_grid (grid, ".abde .fhij");
}
END_TEST

START_TEST (offset_tiles_are_found_by_their_pixels_and_stay_in_reach)
{
  BlLayer *layer = bl_level_edit_layer (level (), 0);
  g_autoptr (BlGrid) grid = parse ("... .a. ...");
  g_autoptr (BlSelection) all = bl_selection_new_rect (bl_grid_bounds (grid));
  BlPoint cell;

  level ()->width = level ()->height = 3;
  bl_shared_set (&layer->grid, grid);
  bl_area_nudge (project, level (), grid, all, (BlPoint){ 40, -5 }, 4);
  ck_assert (
      bl_cell_equal (bl_grid_get (grid, 1, 1), (BlCell){ .tileset = 1, .offset_x = 12, .offset_y = -4 }));
  ck_assert (bl_cell_is_empty (bl_grid_get (grid, 0, 0)));
  ck_assert (bl_layer_find_tile_at (project, level (), layer, (BlPoint){ 43, 12 }, &cell));
  ck_assert (cell.x == 1 && cell.y == 1);
  ck_assert (!bl_layer_find_tile_at (project, level (), layer, (BlPoint){ 44, 12 }, &cell));
  ck_assert (bl_area_reset_offsets (grid, all));
  ck_assert (bl_cell_equal (bl_grid_get (grid, 1, 1), (BlCell){ .tileset = 1 }));
}
END_TEST

START_TEST (painted_flags_overrule_defaults_only_while_they_must)
{
  BlLayer *layer = bl_level_edit_layer (level (), 0);
  g_autoptr (BlSelection) first = bl_selection_new_rect ((BlRect){ 0, 0, 1, 1 });

  layer->flags = BL_FLAG_SOLID | BL_FLAG_SLOPE_UP;
  ck_assert (!bl_area_set_flag (project, layer, first, BL_FLAG_SOLID, TRUE));
  ck_assert (bl_area_set_flag (project, layer, first, BL_FLAG_SLOPE_DOWN, TRUE));
  ck_assert_uint_eq (bl_project_cell_flags (project, layer, bl_grid_get (layer->grid, 0, 0)),
                     BL_FLAG_SOLID | BL_FLAG_SLOPE_DOWN);
  ck_assert (bl_area_set_flag (project, layer, first, BL_FLAG_SLOPE_UP, TRUE));
  layer->flags = 0;
  ck_assert_uint_eq (bl_project_cell_flags (project, layer, bl_grid_get (layer->grid, 0, 0)), 0);
}
END_TEST

START_TEST (replacing_a_tile_keeps_the_cell_and_spares_locked_layers)
{
  BlCell old = { .tileset = 1, .tile = 1, .flips = BL_FLIP_DIAGONAL, .offset_x = 3, .flags = BL_FLAG_CLOSE };
  BlCell new = { .tileset = 1, .tile = 2, .flips = BL_FLIP_HORIZONTAL };

  g_ptr_array_set_size (level ()->layers, 0);
  for (int i = 0; i < 2; i++)
    bl_grid_set (bl_level_insert_layer (level (), -1, bl_layer_new_tiles ("", SIDE, SIDE))->grid, 40, 50,
                 old);
  bl_level_edit_layer (level (), 1)->locked = TRUE;
  g_ptr_array_add (project->levels, bl_shared_ref (level ()));
  g_ptr_array_add (project->levels, bl_shared_ref (level ()));
  ck_assert_uint_eq (bl_project_replace_tile (project, 1, 0, old, new), 1);
  ck_assert_uint_eq (bl_project_replace_tile (project, -1, 0, old, new), 2);
  old.tile = 2;
  old.flips = BL_FLIP_DIAGONAL | BL_FLIP_VERTICAL;
  ck_assert (bl_cell_equal (bl_grid_get (bl_level_get_layer (level (), 0)->grid, 40, 50), old));
}
END_TEST

START_TEST (pasted_cells_bring_their_tileset_once_and_look_the_same)
{
  g_autoptr (BlProject) source = bl_random_project (2, (BlRandomProject){ SIDE, SIDE, .colours = 8 });
  g_autoptr (BlTestPicture) expected = bl_reference_level (source, 0);

  for (int round = 0; round < 2; round++)
    {
      g_autoptr (BlGrid) stamp = bl_project_transfer_stamp (
          project, source, bl_level_get_layer (bl_project_get_level (source, 0), 0)->grid, NULL, NULL);

      bl_shared_set (&bl_level_edit_layer (level (), 0)->grid, stamp);

      g_autoptr (BlTestPicture) actual = bl_reference_level (project, 0);

      bl_assert_same_picture (actual, expected, "paste %d", round);
      ck_assert_uint_eq (project->tilesets->len, 2);
    }
}
END_TEST

/* Tile n has terrain 1 at the places whose bits are set in n, clockwise from the top. */
static void
add_overlay_set (BlWangKind kind)
{
  BlWangSet *set = bl_wang_set_new ("", kind);

  bl_wang_set_add_terrain (set, "", 0);
  for (guint tile = 0; tile < 16; tile++)
    for (guint bit = 0; bit < 4; bit++)
      bl_wang_set_mark (set, tile, 2 * bit + (kind == BL_WANG_CORNERS), tile >> bit & 1);
  bl_project_add_wang_set (project, 0, set);
}

START_TEST (terrain_brush_paints_corners_and_erases_them)
{
  add_overlay_set (BL_WANG_CORNERS);

  g_autoptr (BlTerrainBrush) brush = bl_terrain_brush_new (project, (BlTerrainSettings){ .terrain = 1 });
  g_autoptr (BlTerrainBrush) eraser = bl_terrain_brush_new (project, (BlTerrainSettings){ .terrain = 0 });
  g_autoptr (BlSelection) middle = bl_selection_new_rect ((BlRect){ 1, 1, 1, 1 });
  g_autoptr (BlGrid) grid = parse (".... .... ....");

  ck_assert (bl_terrain_brush_fill (brush, grid, middle));
  assert_grid (grid, "cge. dpm. bji.");
  ck_assert (!bl_terrain_brush_dab (brush, grid, (BlPoint){ 2, 2 }));
  ck_assert (bl_terrain_brush_dab (eraser, grid, (BlPoint){ 2, 2 }));
  assert_grid (grid, ".ce. chm. bji.");
}
END_TEST

START_TEST (terrain_brush_lays_a_road_of_edges)
{
  add_overlay_set (BL_WANG_EDGES);

  g_autoptr (BlTerrainBrush) brush = bl_terrain_brush_new (project, (BlTerrainSettings){ .terrain = 1 });
  g_autoptr (BlGrid) grid = parse ("... ... ...");

  bl_terrain_brush_join (brush, grid, (BlPoint){ 0, 1 }, (BlPoint){ 2, 1 });
  bl_terrain_brush_join (brush, grid, (BlPoint){ 1, 1 }, (BlPoint){ 1, 0 });
  assert_grid (grid, ".e. cli ...");
}
END_TEST

START_TEST (terrain_brush_turns_a_tile_to_fit)
{
  BlWangSet *set = bl_wang_set_new ("", BL_WANG_CORNERS);
  g_autoptr (BlGrid) grid = parse (".. ..");

  bl_wang_set_mark (set, 0, BL_WANG_TOP_RIGHT, bl_wang_set_add_terrain (set, "", 0));
  bl_project_add_wang_set (project, 0, set);

  g_autoptr (BlTerrainBrush) brush =
      bl_terrain_brush_new (project, (BlTerrainSettings){ .terrain = 1, .may_flip = TRUE });

  /* The pixel at the tile's top right must meet itself in the middle. */
  bl_terrain_brush_dab (brush, grid, (BlPoint){ 2, 2 });
  level ()->width = level ()->height = 2;
  bl_shared_set (&bl_level_edit_layer (level (), 0)->grid, grid);

  g_autoptr (BlTestPicture) picture = bl_reference_level (project, 0);
  BlColour corner = project->palette.colours[bl_project_get_tileset (project, 0)->sheet->pixels[15]];

  for (int i = 0; i < 4; i++)
    ck_assert_uint_eq (picture->pixels[(15 + i / 2) * 32 + 15 + i % 2], BL_TEST_OPAQUE | corner);
}
END_TEST

static guint8
terrain_at (const BlWangSet *set, const BlGrid *grid, int column, int row, BlWangPlace place)
{
  BlCell cell = bl_grid_get (grid, column, row);

  return bl_wang_id_flip (bl_wang_set_get_id (set, cell.tile), cell.flips).terrains[place];
}

/* The village's path, water and soil each meet only grass, so that most dabs need grass put in between. */
START_TEST (terrain_brush_leaves_no_seams_in_the_village)
{
  g_autoptr (BlProject) village =
      bl_project_load (bl_test_source_path ("data/samples/village.blitloom"), NULL, NULL);
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  g_autoptr (BlGrid) grid = bl_grid_new (12, 12);
  g_autoptr (BlSelection) all = bl_selection_new_rect (bl_grid_bounds (grid));
  guint tileset, index;
  const BlWangSet *set = bl_project_find_wang_set (village, 0, &tileset, &index);

  for (guint dab = 0; dab < 500; dab++)
    {
      guint terrain = g_rand_int_range (random, 1, (int) set->terrains->len + 1);
      BlPoint at = { g_rand_int_range (random, 0, 12), g_rand_int_range (random, 0, 12) };
      g_autoptr (BlTerrainBrush) brush =
          bl_terrain_brush_new (village, (BlTerrainSettings){ .terrain = terrain, .seed = dab });

      if (dab == 0)
        bl_terrain_brush_fill (brush, grid, all);
      bl_terrain_brush_dab (brush, grid, bl_wang_spot (at, BL_WANG_TOP_LEFT));
      ck_assert_uint_eq (terrain_at (set, grid, at.x, at.y, BL_WANG_TOP_LEFT), terrain);
      for (int i = 0; i < 11 * 11; i++)
        {
          guint8 corner = terrain_at (set, grid, i % 11, i / 11, BL_WANG_BOTTOM_RIGHT);

          if (corner != terrain_at (set, grid, i % 11 + 1, i / 11, BL_WANG_BOTTOM_LEFT)
              || corner != terrain_at (set, grid, i % 11, i / 11 + 1, BL_WANG_TOP_RIGHT)
              || corner != terrain_at (set, grid, i % 11 + 1, i / 11 + 1, BL_WANG_TOP_LEFT))
            ck_abort_msg ("a seam at %d, %d after dab %u", i % 11, i / 11, dab);
        }
    }
}
END_TEST

static BlCell
put_tile (BlCell cell, BlPoint at, gconstpointer data)
{
  return (BlCell){ .tileset = 1, .tile = at.x == 0 && at.y == BL_CHUNK_SIDE };
}

START_TEST (a_fill_shares_its_equal_chunks_until_one_is_painted)
{
  g_autoptr (BlGrid) cells = bl_grid_new (2 * BL_CHUNK_SIDE, 2 * BL_CHUNK_SIDE);
  g_autoptr (BlSelection) all = bl_selection_new_rect (bl_grid_bounds (cells));

  bl_area_edit (cells, all, put_tile, NULL);
  ck_assert_ptr_eq (cells->chunks[0], cells->chunks[1]);
  ck_assert_ptr_ne (cells->chunks[2], cells->chunks[3]);
  bl_grid_set (cells, 0, 0, (BlCell){ 0 });
  ck_assert_int_eq (bl_grid_get (cells, BL_CHUNK_SIDE, 0).tileset, 1);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, a_fill_shares_its_equal_chunks_until_one_is_painted);
  tcase_add_checked_fixture (tests, make_project, free_project);
  tcase_add_test (tests, strokes_leave_no_gaps_and_lines_no_overlaps);
  tcase_add_test (tests, fill_repeats_the_stamp_and_stops_at_corners);
  tcase_add_test (tests, a_fill_with_one_tile_is_a_plain_flood);
  tcase_add_test (tests, random_brush_follows_probabilities_and_scatters_in_steps);
  tcase_add_test (tests, selected_cells_move_over_themselves_and_copy);
  tcase_add_test (tests, offset_tiles_are_found_by_their_pixels_and_stay_in_reach);
  tcase_add_test (tests, painted_flags_overrule_defaults_only_while_they_must);
  tcase_add_test (tests, replacing_a_tile_keeps_the_cell_and_spares_locked_layers);
  tcase_add_test (tests, pasted_cells_bring_their_tileset_once_and_look_the_same);
  tcase_add_test (tests, terrain_brush_paints_corners_and_erases_them);
  tcase_add_test (tests, terrain_brush_lays_a_road_of_edges);
  tcase_add_test (tests, terrain_brush_turns_a_tile_to_fit);
  tcase_add_test (tests, terrain_brush_leaves_no_seams_in_the_village);
}
