/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The pixel tools, new tiles and merged tiles, against the plain full redraw. */
#include "core/edit/art/tileset-edits.h"
#include "core/edit/document.h"
#include "core/edit/pixels/merge-tiles.h"
#include "core/edit/pixels/new-tiles.h"
#include "core/edit/pixels/pixel-brush.h"
#include "core/formats/project/project-file.h"
#include "core/model/art/sheet-edits.h"
#include "core/model/blockout/auto-tiler.h"
#include "core/model/level/prefab.h"
#include "core/model/project/damage.h"
#include "tests/support/random-project.h"
#include "tests/support/reference.h"

#include <sys/resource.h>

#define CELL 8
#define INK 0 /* the random art never has it */
#define INK_COLOUR 0x123456
#define TILES 24
#define EVERYWHERE ((BlRect){ -1000, -1000, 2000, 2000 })

static BlProject *
make_project (guint32 seed, int scenery_layers)
{
  BlProject *project =
      bl_random_project (seed, (BlRandomProject){ 12, 9, 16, CELL, CELL, TILES, scenery_layers });

  project->palette.colours[INK] = INK_COLOUR;
  return project;
}

static BlLayer *
edit_layer (BlProject *project, guint index)
{
  return bl_level_edit_layer (bl_project_edit_level (project, 0), index);
}

/* Its one layer is empty. */
static BlProject *
make_empty_project (void)
{
  BlProject *project = make_project (1, 0);
  g_autoptr (BlGrid) grid = bl_grid_new (12, 9);

  bl_shared_set (&edit_layer (project, 0)->grid, grid);
  return project;
}

static void
put_tile (BlProject *project, int column, int row, guint tile)
{
  bl_grid_set (bl_layer_edit_grid (edit_layer (project, 0)), column, row, (BlCell){ tile, 1 });
}

static BlCell
get_cell (const BlProject *project, int column, int row)
{
  return bl_grid_get (bl_level_get_layer (bl_project_get_level (project, 0), 0)->grid, column, row);
}

static guint
count_tiles (const BlProject *project)
{
  return bl_project_get_tileset (project, 0)->tiles->len;
}

static BlPixelBrush
make_brush (const BlProject *project, guint layer, BlTileSharing *new_tiles)
{
  return (BlPixelBrush){
    { 0, bl_level_get_layer (bl_project_get_level (project, 0), layer)->id }, INK, 1, new_tiles
  };
}

static gboolean
dab (const BlPixelBrush *brush, BlProject *project, int x, int y)
{
  return bl_pixel_brush_line (brush, project, (BlPoint){ x, y }, (BlPoint){ x, y }, NULL);
}

static void
assert_looks_like (const BlProject *project, const BlTestPicture *expected)
{
  g_autoptr (BlTestPicture) actual = bl_reference_level (project, 0);

  bl_assert_same_picture (actual, expected, "the level");
}

static void
ink_box (BlTestPicture *picture, BlRect box)
{
  for (int i = 0; i < box.width * box.height; i++)
    picture->pixels[(box.y + i / box.width) * picture->width + box.x + i % box.width] =
        BL_TEST_OPAQUE | INK_COLOUR;
}

/* Past a repeat's period the canvas shows some cells a second time. */
static BlTestPicture *
draw_first_columns (const BlProject *project)
{
  g_autoptr (BlTestPicture) whole = bl_reference_canvas (project, 0);

  return bl_test_picture_cut (whole, 0, 0, 7 * CELL, whole->height, 1);
}

/* The top layer has large tiles with any flips and offsets, some of them animated. */
START_TEST (a_dab_lands_under_the_pointer)
{
  g_autoptr (BlProject) project = make_project (_i, 1);
  g_autoptr (GRand) dice = g_rand_new_with_seed (_i);
  g_autoptr (BlTileSharing) sharing = _i % 2 ? bl_tile_sharing_new () : NULL;
  BlPixelBrush brush = make_brush (project, 1, sharing);
  BlTileset *scenery = bl_project_edit_tileset (project, 1);
  int painted = 0;

  scenery->offset_x = -3;
  scenery->offset_y = 2;
  bl_tileset_set_frames (scenery, 0, (BlTileFrame[]){ { 3, 100 }, { 0, 100 } }, 2);
  edit_layer (project, 1)->offset_x = 5;
  edit_layer (project, 1)->offset_y = -11;
  for (int i = 0; i < 40; i++)
    bl_grid_set (edit_layer (project, 1)->grid, i * 7 % 12, i % 9, bl_random_cell (dice, project));
  if (_i >= 2)
    g_array_index (bl_project_edit_level (project, 0)->playfields, BlPlayfield, 0).repeat_width = 7 * CELL;
  for (int i = 0; i < 60; i++)
    {
      BlRect pixel = { g_rand_int_range (dice, 0, 7 * CELL), g_rand_int_range (dice, 0, 9 * CELL), 1, 1 };
      g_autoptr (BlTestPicture) expected = draw_first_columns (project);

      if (!dab (&brush, project, pixel.x, pixel.y))
        continue;

      g_autoptr (BlTestPicture) actual = draw_first_columns (project);

      painted++;
      ck_assert_uint_eq (actual->pixels[pixel.y * actual->width + pixel.x], BL_TEST_OPAQUE | INK_COLOUR);
      ck_assert_int_eq (bl_pixel_surface_pick (project, &brush.surface, (BlPoint){ pixel.x, pixel.y }, NULL),
                        INK);
      ink_box (expected, pixel);
      if (sharing != NULL)
        bl_assert_same_picture (actual, expected, "with a new tile, after dab %d", i);
    }
  ck_assert_int_gt (painted, 25);
}
END_TEST

START_TEST (a_line_crosses_tiles_and_shows_in_every_cell_that_has_them)
{
  g_autoptr (BlProject) project = make_empty_project ();
  BlPixelBrush brush = make_brush (project, 0, NULL);

  put_tile (project, 0, 0, 1);
  put_tile (project, 1, 0, 2);
  bl_grid_set (edit_layer (project, 0)->grid, 4, 4, (BlCell){ 2, 1, BL_FLIP_DIAGONAL | BL_FLIP_HORIZONTAL });

  g_autoptr (BlTestPicture) expected = bl_reference_level (project, 0);

  ck_assert (bl_pixel_brush_line (&brush, project, (BlPoint){ 5, 1 }, (BlPoint){ 3 * CELL, 1 }, NULL));
  ink_box (expected, (BlRect){ 5, 1, 2 * CELL - 5, 1 });
  ink_box (expected, (BlRect){ 5 * CELL - 2, 4 * CELL, 1, CELL });
  assert_looks_like (project, expected);
  ck_assert_uint_eq (count_tiles (project), TILES);
  ck_assert (!dab (&brush, project, 5, 1));
  brush.ink = BL_PIXEL_TRANSPARENT;
  ck_assert (dab (&brush, project, 5, 1));
  expected->pixels[expected->width + 5] = 0;
  assert_looks_like (project, expected);
}
END_TEST

START_TEST (a_cell_gets_one_new_tile_and_only_if_it_shares_its_own)
{
  g_autoptr (BlProject) project = make_empty_project ();
  g_autoptr (BlTileSharing) sharing = bl_tile_sharing_new ();
  BlPixelBrush brush = make_brush (project, 0, sharing);

  put_tile (project, 0, 0, 1);
  put_tile (project, 1, 0, 1);
  bl_tileset_edit_tile (bl_project_edit_tileset (project, 0), 1)->flags = BL_FLAG_SOLID;
  bl_grid_set (edit_layer (project, 0)->grid, 2, 0, (BlCell){ .flags = BL_FLAG_LADDER });

  g_autoptr (BlTestPicture) expected = bl_reference_level (project, 0);

  for (int x = 0; x < 3 * CELL; x++)
    dab (&brush, project, x, 2);
  ink_box (expected, (BlRect){ 0, 2, 3 * CELL, 1 });
  assert_looks_like (project, expected);
  ck_assert_uint_eq (count_tiles (project), TILES + 2);
  ck_assert_uint_eq (get_cell (project, 0, 0).tile, TILES);
  ck_assert_uint_eq (bl_project_cell_tile (project, get_cell (project, 0, 0))->flags, BL_FLAG_SOLID);
  ck_assert_uint_eq (get_cell (project, 1, 0).tile, 1);
  ck_assert_uint_eq (get_cell (project, 2, 0).flags, BL_FLAG_LADDER);
}
END_TEST

static void
add_prefab_of_tile (BlProject *project, guint tile)
{
  BlPrefab *prefab = bl_prefab_new (1, "Piece");
  BlLevel *piece = bl_level_new ("", 1, 1, CELL, CELL);

  bl_grid_set (bl_level_insert_layer (piece, -1, bl_layer_new_tiles ("Ground", 1, 1))->grid, 0, 0,
               (BlCell){ tile, 1 });
  g_ptr_array_add (prefab->variations, piece);
  g_ptr_array_add (project->prefabs, prefab);
}

static void
add_object_of_tile (BlProject *project, guint tile)
{
  BlObject *object = bl_object_new (1, BL_SHAPE_RECTANGLE);

  object->tile = (BlCell){ tile, 1 };
  g_ptr_array_add (
      bl_level_insert_layer (bl_project_edit_level (project, 0), -1, bl_layer_new_objects ("Things"))
          ->objects,
      object);
}

static void
add_terrain_of_tile (BlTileset *tileset, guint tile)
{
  BlWangSet *set = bl_wang_set_new ("Set", BL_WANG_CORNERS);

  bl_wang_set_put_id (set, tile, (BlWangId){ { 0, bl_wang_set_add_terrain (set, "Grass", 0) } });
  g_ptr_array_add (tileset->wang_sets, set);
}

static void
add_sprite_of_box (BlProject *project, BlRect box)
{
  BlSprite *sprite = bl_sprite_new ("Sprite");

  g_array_append_vals (bl_sprite_add_animation (sprite, "idle")->frames, &(BlFrame){ 1, box, 100 }, 1);
  bl_project_append_sprite (project, sprite);
}

static void
add_auto_rule_of_tile (BlProject *project, guint tile)
{
  BlAutoTiler *tiler = bl_auto_tiler_new (1, "Tiler", 1);

  g_array_append_vals (bl_auto_tiler_insert_rule (tiler, -1, bl_auto_rule_new ())->tiles,
                       &(BlCell){ tile, 1 }, 1);
  g_ptr_array_add (project->auto_tilers, tiler);
}

START_TEST (a_tile_that_anything_else_uses_is_left_alone)
{
  g_autoptr (BlProject) project = make_empty_project ();
  g_autoptr (BlTileSharing) sharing = bl_tile_sharing_new ();
  BlPixelBrush brush = make_brush (project, 0, sharing);
  BlTileset *tileset = bl_project_edit_tileset (project, 0);

  put_tile (project, 0, 0, 1);
  if (_i == 0)
    add_prefab_of_tile (project, 1);
  else if (_i == 1)
    add_object_of_tile (project, 1);
  else if (_i == 2)
    add_terrain_of_tile (tileset, 1);
  else if (_i == 3)
    add_sprite_of_box (project, (BlRect){ CELL - 1, 0, 2, 2 });
  else if (_i == 4)
    bl_tileset_set_frames (tileset, 5, (BlTileFrame[]){ { 5, 100 }, { 1, 100 } }, 2);
  else if (_i == 5)
    add_auto_rule_of_tile (project, 1);
  else
    bl_properties_set (&bl_tileset_edit_tile (tileset, 1)->properties, "name", BL_PROPERTY_STRING, "door");
  dab (&brush, project, 0, 0);
  dab (&brush, project, 1, 0);
  ck_assert_uint_eq (count_tiles (project), TILES + 1);
  ck_assert (!bl_tileset_tile_is_painted (bl_project_get_tileset (project, 0), 1));
}
END_TEST

START_TEST (a_fill_crosses_tiles_and_stops_at_an_outline)
{
  g_autoptr (BlProject) project = make_empty_project ();
  g_autoptr (BlTileSharing) sharing = bl_tile_sharing_new ();
  BlPixelBrush brush = make_brush (project, 0, sharing);
  g_autoptr (BlTestPicture) expected = bl_reference_level (project, 0);
  const BlPoint corners[] = { { 3, 3 }, { 29, 3 }, { 29, 27 }, { 3, 27 }, { 3, 3 } };

  /* No tileset has tiles of the cells' size, so one is made. */
  bl_project_edit_tileset (project, 0)->tile_width++;
  for (int i = 0; i < 4; i++)
    bl_pixel_brush_line (&brush, project, corners[i], corners[i + 1], NULL);
  ck_assert (bl_pixel_brush_fill (&brush, project, (BlPoint){ 12, 12 }, EVERYWHERE, NULL));
  ink_box (expected, (BlRect){ 3, 3, 27, 25 });
  assert_looks_like (project, expected);
  ck_assert_uint_eq (bl_project_get_tileset (project, 1)->tiles->len, 16);

  ck_assert (bl_pixel_brush_fill (&brush, project, (BlPoint){ 50, 50 }, (BlRect){ 45, 47, 9, 6 }, NULL));
  ink_box (expected, (BlRect){ 45, 47, 9, 6 });
  ck_assert (bl_project_save (project, "painted.blitloom", NULL));

  g_autoptr (BlProject) opened = bl_project_load ("painted.blitloom", NULL, NULL);

  assert_looks_like (opened, expected);
}
END_TEST

START_TEST (only_selected_cells_take_paint_and_a_box_wraps)
{
  g_autoptr (BlProject) project = make_empty_project ();
  g_autoptr (BlSelection) second = bl_selection_new_rect ((BlRect){ 1, 0, 1, 1 });
  BlPixelBrush brush = make_brush (project, 0, NULL);
  BlPixelBrush in_box = { { .tileset = 1, .box = { 0, 0, CELL, CELL } }, INK, 2 };

  put_tile (project, 0, 0, 0);
  put_tile (project, 1, 0, 1);

  g_autoptr (BlTestPicture) expected = bl_reference_level (project, 0);

  brush.within = second;
  bl_pixel_brush_line (&brush, project, (BlPoint){ 0, 3 }, (BlPoint){ 11, 3 }, NULL);
  ink_box (expected, (BlRect){ CELL, 3, 4, 1 });
  dab (&in_box, project, 2 * CELL, CELL);
  for (int i = 0; i < 4; i++)
    ink_box (expected, (BlRect){ i % 2 * (CELL - 1), i / 2 * (CELL - 1), 1, 1 });
  assert_looks_like (project, expected);
}
END_TEST

START_TEST (a_full_tileset_says_so)
{
  g_autoptr (BlImage) sheet = bl_image_new (1, BL_MAX_PICTURE_SIDE);
  g_autoptr (BlTileset) tileset = bl_tileset_new ("Tall", sheet, 1, 1);
  g_autoptr (GError) error = NULL;

  ck_assert_int_eq (bl_tileset_add_blank_tile (tileset, &error), -1);
  bl_assert_contains (error->message, "Tall");
  ck_assert_ptr_eq (tileset->sheet, sheet);
}
END_TEST

static void
copy_picture (BlTileset *tileset, guint from, guint to)
{
  BlRect box = bl_tileset_get_tile (tileset, to)->box;

  bl_image_copy_box (tileset->sheet, box.x, box.y, tileset->sheet, bl_tileset_get_tile (tileset, from)->box);
}

/* Tiles 2 to 5 have the pixels of tile 1, but 4 has a flag and 5 a property. */
START_TEST (equal_tiles_merge_and_all_their_users_follow)
{
  g_autoptr (BlProject) project = make_empty_project ();
  BlTileset *tileset = bl_project_edit_tileset (project, 0);

  for (guint id = 2; id <= 5; id++)
    copy_picture (tileset, 1, id);
  bl_tileset_edit_tile (tileset, 4)->flags = BL_FLAG_SOLID;
  bl_properties_set (&bl_tileset_edit_tile (tileset, 5)->properties, "name", BL_PROPERTY_STRING, "door");
  bl_tileset_set_frames (tileset, 9, (BlTileFrame[]){ { 9, 100 }, { 2, 100 } }, 2);
  for (int id = 1; id <= 5; id++)
    put_tile (project, id, 0, id);
  put_tile (project, 6, 0, bl_tileset_add_tile_copy (tileset, 1, 1, NULL));
  add_terrain_of_tile (tileset, 3);
  add_prefab_of_tile (project, 2);
  add_object_of_tile (project, 3);
  add_auto_rule_of_tile (project, 2);

  g_autoptr (BlTestPicture) expected = bl_reference_level (project, 0);

  ck_assert_uint_eq (bl_project_merge_equal_tiles (project, 0), 3);
  assert_looks_like (project, expected);
  for (int column = 1; column <= 6; column++)
    ck_assert_uint_eq (get_cell (project, column, 0).tile, column == 4 || column == 5 ? column : 1);
  ck_assert_uint_eq (count_tiles (project), TILES);
  ck_assert_uint_eq (g_array_index (bl_tileset_get_tile (tileset, 9)->frames, BlTileFrame, 1).tile, 1);
  ck_assert (!bl_wang_id_is_empty (bl_wang_set_get_id (tileset->wang_sets->pdata[0], 1)));
  ck_assert (bl_wang_id_is_empty (bl_wang_set_get_id (tileset->wang_sets->pdata[0], 3)));
  ck_assert_uint_eq (bl_layer_get_object (edit_layer (project, 1), 0)->tile.tile, 1);
  ck_assert_uint_eq (bl_grid_get (bl_level_get_layer (bl_project_get_map (project, 1), 0)->grid, 0, 0).tile,
                     1);
  ck_assert_uint_eq (
      bl_auto_rule_get_tile (bl_auto_tiler_get_rule (bl_project_get_auto_tiler (project, 0), 0), 0).tile, 1);
  ck_assert_uint_eq (bl_project_merge_equal_tiles (project, 0), 0);
}
END_TEST

static BlRect
get_view (guint playfield, gconstpointer view)
{
  return *(const BlRect *) view;
}

START_TEST (damage_is_the_cells_in_view_that_show_the_tile)
{
  g_autoptr (BlProject) before = make_empty_project ();
  BlPixelBrush brush = make_brush (before, 0, NULL);

  put_tile (before, 0, 0, 1);
  put_tile (before, 1, 0, 2);
  put_tile (before, 3, 2, 1);
  put_tile (before, 11, 8, 1);

  g_autoptr (BlProject) after = bl_shared_copy (before);

  dab (&brush, after, 0, 0);

  g_autoptr (GArray) damage =
      bl_level_find_damage_in_view (before, after, 0, get_view, &(BlRect){ 0, 0, 40, 40 });
  const BlDamage expected[] = { { 0, { 0, 0, CELL, CELL } }, { 0, { 3 * CELL, 2 * CELL, CELL, CELL } } };

  ck_assert_uint_eq (damage->len, G_N_ELEMENTS (expected));
  ck_assert_mem_eq (damage->data, expected, sizeof expected);
  ck_assert_ptr_null (bl_level_find_damage (before, after, 0));
}
END_TEST

/* The strokes are long enough to need a second file, and one step changes the sheet in another way. */
START_TEST (each_step_of_the_history_keeps_its_pixels_of_a_large_sheet)
{
  const int side = 1500;
  const int strokes = 12;
  g_autoptr (BlProject) project = make_empty_project ();
  g_autoptr (BlImage) plain = bl_image_new (side, side);
  g_autoptr (GPtrArray) expected = bl_shared_list_new ();

  bl_shared_set (&bl_project_edit_tileset (project, 0)->sheet, plain);

  g_autoptr (BlDocument) document = bl_document_new (project);

  for (int stroke = 0; stroke < strokes; stroke++)
    {
      BlPixelBrush brush = { { .tileset = 1, .box = { 0, 0, side, side } }, stroke };
      BlProject *edited = bl_document_begin (document, "Paint");
      g_autoptr (BlTileset) before = bl_shared_ref (bl_project_get_tileset (edited, 0));
      BlRect line = { side - 1 - stroke, stroke * 120, 1, 120 };

      g_ptr_array_add (expected, bl_shared_ref (plain));
      bl_pixel_brush_line (&brush, edited, (BlPoint){ line.x, line.y },
                           (BlPoint){ line.x, line.y + line.height - 1 }, NULL);
      for (int y = line.y; y < line.y + line.height; y++)
        bl_image_row (bl_shared_edit (&plain), y)[line.x] = stroke;
      if (stroke == strokes - 3)
        bl_image_row (bl_shared_edit (&bl_project_edit_tileset (edited, 0)->sheet), side - 1)[0] =
            bl_image_row (plain, side - 1)[0] = 1;
      ck_assert (bl_tileset_box_differs (before, bl_project_get_tileset (edited, 0), line));
      ck_assert (
          !bl_tileset_box_differs (before, bl_project_get_tileset (edited, 0), (BlRect){ 1, 0, 99, side }));
      bl_document_commit (document);
    }
  g_ptr_array_add (expected, bl_shared_ref (plain));
  for (int step = strokes; step >= 0; step--)
    {
      const BlImage *sheet = bl_project_get_tileset (bl_document_get_project (document), 0)->sheet;

      ck_assert (
          memcmp (sheet->pixels, ((BlImage *) expected->pdata[step])->pixels, sizeof (BlPixel) * side * side)
          == 0);
      bl_document_undo (document);
    }
}
END_TEST

/* Two futures of one snapshot each add a row. The second run can open no more files. */
START_TEST (a_large_sheet_is_prepared_and_grows_with_or_without_room_for_its_file)
{
  const int side = 608;
  g_autoptr (BlProject) project = make_empty_project ();
  g_autoptr (BlImage) plain = bl_image_new (side, side);
  BlSheetPages *spare = NULL;
  BlPixelBrush brush = { { .tileset = 1, .box = { 0, 0, side, side } }, INK, .spare_pages = &spare };
  struct rlimit files;

  bl_pixels_fill (plain->pixels, (gsize) side * side, 1);
  bl_shared_set (&bl_project_edit_tileset (project, 0)->sheet, plain);
  getrlimit (RLIMIT_NOFILE, &files);
  if (_i == 1)
    setrlimit (RLIMIT_NOFILE, &(struct rlimit){ 0, files.rlim_max });
  bl_pixel_brush_prepare (&brush, project, (BlPoint){ 0 });
  ck_assert ((spare == NULL) == _i);
  for (int future = 0; future < 2; future++)
    {
      g_autoptr (BlProject) edited = bl_shared_copy (project);

      ck_assert (dab (&brush, edited, side - 1 - future, side - 1));

      BlTileset *tileset = bl_project_edit_tileset (edited, 0);

      ck_assert_int_ge (bl_tileset_add_picture_tile (tileset, plain, (BlRect){ 0, 0, 1, 2 - future }, NULL),
                        0);
      ck_assert_int_gt (tileset->sheet->height, side);
      for (int i = 0; i < side * tileset->sheet->height; i++)
        if (tileset->sheet->pixels[i]
            != (i == side * side - 1 - future                                        ? INK
                : i < side * side || (i % side == 0 && i / side < side + 2 - future) ? 1
                                                                                     : BL_PIXEL_TRANSPARENT))
          ck_abort_msg ("pixel %d of future %d", i, future);
    }
  setrlimit (RLIMIT_NOFILE, &files);
  ck_assert_uint_eq (plain->pixels[side * side - 1], 1);
  bl_shared_unref (spare);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, a_dab_lands_under_the_pointer, 0, 4);
  tcase_add_test (tests, a_line_crosses_tiles_and_shows_in_every_cell_that_has_them);
  tcase_add_test (tests, a_cell_gets_one_new_tile_and_only_if_it_shares_its_own);
  tcase_add_loop_test (tests, a_tile_that_anything_else_uses_is_left_alone, 0, 7);
  tcase_add_test (tests, a_fill_crosses_tiles_and_stops_at_an_outline);
  tcase_add_test (tests, only_selected_cells_take_paint_and_a_box_wraps);
  tcase_add_test (tests, a_full_tileset_says_so);
  tcase_add_test (tests, equal_tiles_merge_and_all_their_users_follow);
  tcase_add_test (tests, damage_is_the_cells_in_view_that_show_the_tile);
  tcase_add_test (tests, each_step_of_the_history_keeps_its_pixels_of_a_large_sheet);
  tcase_add_loop_test (tests, a_large_sheet_is_prepared_and_grows_with_or_without_room_for_its_file, 0, 2);
}
