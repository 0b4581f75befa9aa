/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The canvas's cache map under seeded random edits, against a full redraw. */
#include "core/canvas/actor-picture.h"
#include "core/canvas/cache-map.h"
#include "core/edit/blockout/assistant.h"
#include "core/edit/blockout/blockout-edits.h"
#include "core/edit/document.h"
#include "core/edit/layers/layer-edits.h"
#include "core/edit/layers/level-edits.h"
#include "core/edit/palette/palette-edits.h"
#include "core/edit/tools/brush.h"
#include "core/edit/tools/flag-edits.h"
#include "core/edit/tools/offset-edits.h"
#include "core/edit/tools/replace-tile.h"
#include "core/edit/tools/terrain-brush.h"
#include "core/formats/project/project-file.h"
#include "core/model/level/tile-use.h"
#include "tests/core/canvas/random-band-edits.h"
#include "tests/core/canvas/random-blockout-edits.h"
#include "tests/core/canvas/random-colour-edits.h"
#include "tests/core/canvas/random-map-edits.h"
#include "tests/core/canvas/random-pixel-edits.h"
#include "tests/core/canvas/random-prefab-edits.h"
#include "tests/core/canvas/random-terrain-edits.h"
#include "tests/support/random-project.h"
#include "tests/support/random-scene.h"
#include "tests/support/reference.h"

#define EDITS 1000
#define SIDE 36 /* more than a chunk */
#define CELL 5
#define COLOURS 16
#define VIEW_WIDTH 130
#define VIEW_HEIGHT 110

typedef enum
{
  EDIT_DRAG,
  EDIT_LINE,
  EDIT_RECTANGLE,
  EDIT_FLOOD,
  EDIT_ERASE,
  EDIT_MOVE,
  EDIT_NUDGE,
  EDIT_FLAG,
  EDIT_TERRAIN,
  EDIT_REPLACE,
  CELL_EDITS,
} CellEdit;

static GRand *dice;

static int
roll (int count)
{
  return g_rand_int_range (dice, 0, count);
}

static BlPoint
roll_cell (void)
{
  return (BlPoint){ roll (SIDE + 4) - 2, roll (SIDE + 4) - 2 };
}

static BlBrush *
roll_brush (const BlProject *project)
{
  g_autoptr (BlGrid) stamp = bl_grid_new (1 + roll (3), 1 + roll (3));

  for (int i = 0; i < stamp->width * stamp->height; i++)
    bl_grid_set (stamp, roll (stamp->width), roll (stamp->height), bl_random_cell (dice, project));

  g_autoptr (BlGrid) turned = bl_stamp_rotate (project, bl_project_get_level (project, 0), stamp, roll (2));

  return bl_brush_new (
      project, bl_project_get_level (project, 0), turned,
      (BlBrushSettings){ roll (2), { roll (9) - 4, roll (9) - 4 }, roll (20), roll (3), g_rand_int (dice) });
}

static void
edit_cells (BlProject *project, BlLevel *level, BlLayer *layer)
{
  BlGrid *grid = bl_layer_edit_grid (layer);
  BlPoint from = roll_cell ();
  BlPoint to = { from.x + roll (17) - 8, from.y + roll (17) - 8 };
  g_autoptr (BlBrush) brush = roll_brush (project);
  g_autoptr (BlSelection) area = bl_selection_new_rect (bl_cells_between (from, to));
  g_autoptr (BlSelection) flood = bl_selection_new_flood (grid, from, NULL);
  g_autoptr (BlTerrainBrush) terrain =
      bl_terrain_brush_new (project, (BlTerrainSettings){ 0, roll (2), TRUE });

  switch ((CellEdit) roll (CELL_EDITS))
    {
    case EDIT_DRAG:
      bl_brush_drag (brush, grid, from, to);
      break;
    case EDIT_LINE:
      bl_brush_line (brush, grid, from, to);
      break;
    case EDIT_RECTANGLE:
      bl_brush_fill (brush, grid, area);
      break;
    case EDIT_FLOOD:
      bl_brush_fill (brush, grid, flood);
      break;
    case EDIT_ERASE:
      bl_area_erase (grid, area);
      break;
    case EDIT_MOVE:
      bl_area_move (grid, area, (BlPoint){ roll (9) - 4, roll (9) - 4 });
      break;
    case EDIT_NUDGE:
      bl_area_nudge (project, level, grid, area, (BlPoint){ roll (31) - 15, roll (31) - 15 }, 1 + roll (2));
      break;
    case EDIT_FLAG:
      bl_area_set_flag (project, layer, area, 1 << roll (BL_FLAG_COUNT), roll (2));
      break;
    case EDIT_TERRAIN:
      bl_terrain_brush_fill (terrain, grid, area);
      break;
    default:
      bl_project_replace_tile (project, -1, 0, bl_grid_get (grid, from.x, from.y),
                               bl_random_cell (dice, project));
    }
}

/* Mostly of cells, as the others make the cache start afresh. */
static void
edit (BlProject *project)
{
  BlLevel *level = bl_project_edit_level (project, 0);
  BlLayer *layer = bl_level_edit_layer (level, roll ((int) level->layers->len));
  int kind = roll (80);

  if (kind == 0)
    layer->visible = !layer->visible || roll (2);
  else if (kind == 1)
    layer->offset_x = roll (2 * CELL) - CELL;
  else if (kind == 2)
    bl_level_move_layer (level, layer->id, roll ((int) level->playfields->len), roll (3));
  else if (kind == 3)
    bl_level_isolate_layer (level, layer->id, NULL);
  else if (kind == 4 && level->layers->len > 2)
    bl_level_remove_layer (level, layer->id);
  else if (kind == 4)
    bl_project_duplicate_layer (project, 0, layer->id, NULL);
  else if (kind == 5)
    project->palette.colours[roll (COLOURS)] = roll (0x1000000);
  else if (kind == 20)
    bl_random_colour_edit (dice, project);
  else if (kind == 6)
    bl_project_move_colour (project, roll (COLOURS), roll (COLOURS), NULL);
  else if (kind == 7)
    bl_project_resize_level (project, 0, SIDE - roll (6), SIDE - roll (6), roll (3), roll (3), NULL);
  else if (kind == 8)
    g_array_index (level->playfields, BlPlayfield, layer->playfield) =
        (BlPlayfield){ 1, 1, roll (2) * (40 + roll (50)), roll (2) * (40 + roll (50)) };
  else if (kind == 9)
    for (int i = 0; i < 8; i++)
      bl_random_band_edit (dice, level, layer->playfield);
  else if (layer->kind == BL_LAYER_OBJECTS || (kind >= 56 && kind < 66))
    bl_random_prefab_edit (dice, project);
  else if (kind >= 20 && kind < 26)
    bl_random_terrain_edit (dice, project, layer);
  else if (kind >= 40 && kind < 47)
    bl_random_blockout_edit (dice, project);
  else if (kind >= 66)
    bl_random_pixel_edit (dice, project, layer->id);
  else
    edit_cells (project, level, layer);
}

static void
assert_view (BlCacheMap *map, BlDocument *document, BlRect view, int step, int number)
{
  g_autoptr (BlTestPicture) whole = bl_reference_canvas (bl_document_get_project (document), 0);
  g_autoptr (BlTestPicture) expected =
      bl_test_picture_cut (whole, view.x * step, view.y * step, view.width, view.height, step);
  g_autoptr (BlTestPicture) actual = bl_test_picture_new (view.width, view.height);

  bl_cache_map_set_level (map, bl_document_get_project (document), 0, 0);
  bl_cache_map_compose (map, view, 1.0 / step, actual->pixels);
  bl_assert_same_picture (actual, expected, "after edit %d", number);
}

static BlProject *
make_project (void)
{
  BlProject *project =
      bl_random_project (3, (BlRandomProject){ SIDE, SIDE, COLOURS, CELL, CELL, .scenery_layers = 1 });
  BlWangSet *set = bl_wang_set_new ("Set", BL_WANG_CORNERS);

  bl_wang_set_add_terrain (set, "Terrain", 0);
  for (int i = 0; i < 40; i++)
    bl_wang_set_mark (set, roll (16), 2 * roll (4) + 1, 1);
  bl_project_add_wang_set (project, 0, set);
  return project;
}

START_TEST (random_edits_show_as_a_full_redraw_and_undo_to_the_same_bytes)
{
  dice = g_rand_new_with_seed (1);

  g_autoptr (BlDocument) document = NULL;
  g_autoptr (BlCacheMap) map = bl_cache_map_new ();
  BlProject *project = make_project ();
  g_autoptr (GBytes) before = bl_project_to_xml (project, "/");
  BlRect view = { 0, 0, VIEW_WIDTH, VIEW_HEIGHT };
  guint64 views = 0; /* that a full redraw of each playfield would have drawn */

  document = bl_document_new (project);
  bl_shared_unref (project);
  for (int number = 1; number <= EDITS; number++)
    {
      int step = number % 200 < 180 ? 1 : 2;

      if (number % 300 == 0)
        bl_random_map_edit (dice, document, CELL);
      else
        {
          edit (bl_document_begin (document, "Edit"));
          bl_document_commit (document);
        }
      view.x = bl_floor_mod (view.x + CELL + roll (15) - 7, SIDE * CELL / 2 / step) - CELL;
      view.y = bl_floor_mod (view.y + CELL + roll (15) - 7, SIDE * CELL / 2 / step) - CELL;
      assert_view (map, document, view, step, number);
      views += bl_project_get_level (bl_document_get_project (document), 0)->playfields->len;
    }
  ck_assert_uint_lt (bl_cache_map_count_drawn (map), views * VIEW_WIDTH * VIEW_HEIGHT / 3);

  /* The reader refuses offsets and tiles that no edit should have made. */
  ck_assert (bl_project_save (bl_document_get_project (document), "edited.blitloom", NULL));

  g_autoptr (GError) error = NULL;
  g_autoptr (BlProject) edited = bl_project_load ("edited.blitloom", NULL, &error);

  bl_assert_no_error (error);
  for (int number = EDITS - 1; number >= 0; number--)
    {
      bl_document_undo (document);
      if (number % 10 == 0)
        assert_view (map, document, view, 1, number);
    }

  g_autoptr (GBytes) after = bl_project_to_xml (bl_document_get_project (document), "/");

  ck_assert (g_bytes_equal (before, after));
  ck_assert (!bl_document_is_modified (document));
  g_rand_free (dice);
}
END_TEST

/* The bound above is for all kinds of edit together, so a dab that redrew its playfield could hide in it. The
 * second run paints a blockout, whose rules reach a cell further. */
START_TEST (a_dab_redraws_only_its_neighbourhood)
{
  g_autoptr (BlProject) project = bl_random_project (3, (BlRandomProject){ SIDE, SIDE, COLOURS, CELL, CELL });
  g_autoptr (BlCacheMap) map = bl_cache_map_new ();
  g_autoptr (BlDocument) document = bl_document_new (project);
  BlProject *edited = bl_document_begin (document, "Start");
  BlRect view = { 0, 0, VIEW_WIDTH, VIEW_HEIGHT };
  BlCell cell = { 1, bl_project_get_tileset (project, 0)->id };
  guint id = bl_level_get_layer (bl_project_get_level (project, 0), 0)->id;

  if (_i == 1)
    {
      g_autoptr (BlGrid) row = bl_grid_new (3, 1);

      for (int i = 0; i < row->width; i++)
        bl_grid_set (row, i, 0, (BlCell){ i, cell.tileset });

      g_autoptr (GPtrArray) rules =
          bl_auto_rules_from_example (project, row, BL_EXAMPLE_SHAPE, (BlAssistantOptions){ 0 });

      id = bl_project_start_blockout (edited, 0, NULL);
      bl_project_add_auto_layer (edited, 0, id, 0, NULL);
      bl_auto_tiler_take_rules (bl_project_edit_auto_tiler (edited, 0), rules, 0, TRUE, NULL);
      cell = (BlCell){ 0, bl_project_get_auto_tiler (edited, 0)->tileset };
    }
  bl_document_commit (document);
  assert_view (map, document, view, 1, 0);
  for (int column = 5; column < 10; column++)
    {
      guint64 before = bl_cache_map_count_drawn (map);
      BlLevel *level = bl_project_edit_level (bl_document_begin (document, "Dab"), 0);

      bl_grid_set (bl_layer_edit_grid (bl_level_edit_layer (level, bl_level_find_layer (level, id))), column,
                   7, cell);
      bl_document_commit (document);
      assert_view (map, document, view, 1, column);
      ck_assert_uint_gt (bl_cache_map_count_drawn (map), before);
      ck_assert_uint_le (bl_cache_map_count_drawn (map) - before, (guint64) 3 * 3 * CELL * CELL);
    }
}
END_TEST

/* With a sample to a cell or fewer, only a cell's own tile counts. So here none reaches into another. */
START_TEST (a_far_view_has_the_pixels_of_a_full_redraw)
{
  g_autoptr (BlProject) project = bl_random_scene (_i, (BlRandomScene){ 70, 40, 4 });
  g_autoptr (BlCacheMap) map = bl_cache_map_new ();
  BlLevel *level = project->levels->pdata[0];
  int step = 16 + 7 * _i;

  for (guint i = 0; i < level->layers->len; i++)
    {
      BlLayer *layer = level->layers->pdata[i];

      layer->offset_x = 5 * (int) i - 9;
      layer->offset_y = 7 - 3 * (int) i;
      for (int at = 0; layer->kind == BL_LAYER_TILES && at < level->width * level->height; at++)
        {
          BlCell cell = bl_grid_get (layer->grid, at % level->width, at / level->width);

          cell.offset_x = cell.offset_y = 0;
          bl_grid_set (layer->grid, at % level->width, at / level->width, cell);
        }
    }

  g_autoptr (BlDocument) document = bl_document_new (project);

  assert_view (map, document, (BlRect){ 0, 0, 16 * level->width / step, 16 * level->height / step }, step, 0);
}
END_TEST

static BlTestPicture *
compose (const BlProject *project, int width, int height, int step)
{
  g_autoptr (BlCacheMap) map = bl_cache_map_new ();
  BlTestPicture *picture = bl_test_picture_new (width, height);

  bl_cache_map_set_level (map, project, 0, 0);
  bl_cache_map_compose (map, (BlRect){ 0, 0, width, height }, 1.0 / step, picture->pixels);
  return picture;
}

/* The second period ends inside a cell, and the third view has one sample to a cell. */
START_TEST (an_offset_turns_a_repeating_layer_round_its_period)
{
  int step = _i == 2 ? 16 : 1;
  BlPoint period = { _i == 1 ? 70 : 64, _i == 1 ? 41 : 48 };
  BlPoint offset = { _i == 2 ? 32 : 150, _i == 2 ? -16 : -7 };
  int width = period.x / step;
  int height = period.y / step;
  g_autoptr (BlProject) project =
      bl_random_project (_i, (BlRandomProject){ 9, 7, COLOURS, .scenery_layers = _i < 2 });
  BlLevel *level = bl_project_edit_level (project, 0);

  g_array_index (level->playfields, BlPlayfield, 0) = (BlPlayfield){ 1, 1, period.x, period.y };

  g_autoptr (BlTestPicture) before = compose (project, width, height, step);
  g_autoptr (BlTestPicture) expected = bl_test_picture_new (width, height);

  for (int i = 0; i < width * height; i++)
    expected->pixels[i] = before->pixels[bl_floor_mod (i / width - offset.y / step, height) * width
                                         + bl_floor_mod (i % width - offset.x / step, width)];
  for (guint i = 0; i < level->layers->len; i++)
    {
      bl_level_edit_layer (level, i)->offset_x += offset.x;
      bl_level_edit_layer (level, i)->offset_y += offset.y;
    }

  g_autoptr (BlTestPicture) after = compose (project, width, height, step);

  bl_assert_same_picture (after, expected, "the period");
}
END_TEST

START_TEST (recounted_uses_equal_a_fresh_count)
{
  dice = g_rand_new_with_seed (2);

  g_autoptr (BlProject) project = make_project ();
  g_autofree guint *first = bl_tileset_count_uses (project, 0);
  g_autoptr (GArray) counts = g_array_append_vals (g_array_new (FALSE, TRUE, sizeof (guint)), first,
                                                   bl_project_get_tileset (project, 0)->tiles->len);

  for (int number = 0; number < EDITS / 4; number++)
    {
      g_autoptr (BlProject) before = bl_shared_ref (project);

      edit (bl_shared_edit (&project));

      guint tiles = bl_project_get_tileset (project, 0)->tiles->len;
      g_autofree guint *fresh = bl_tileset_count_uses (project, 0);

      g_array_set_size (counts, tiles);
      bl_tileset_recount_uses (before, project, 0, &g_array_index (counts, guint, 0));
      ck_assert_mem_eq (counts->data, fresh, tiles * sizeof (guint));
    }
  g_rand_free (dice);
}
END_TEST

static gboolean
objects_survive_cell (BlProject **project, BlCell cell)
{
  g_autoptr (BlProject) before = bl_shared_ref (*project);
  BlLevel *level = bl_project_edit_level (bl_shared_edit (project), 0);

  bl_grid_set (bl_layer_edit_grid (bl_level_edit_layer (level, 0)), 1, 1, cell);
  return bl_objects_look_the_same (before, *project, 0);
}

START_TEST (objects_are_redrawn_for_close_terrain_and_for_their_own_edits)
{
  g_autoptr (BlProject) project = bl_random_project (1, (BlRandomProject){ SIDE, SIDE, COLOURS });

  bl_level_insert_layer (bl_project_edit_level (project, 0), -1, bl_layer_new_objects ("Objects"));
  ck_assert (!objects_survive_cell (&project, (BlCell){ .tileset = 1, .flags = BL_FLAG_CLOSE }));
  ck_assert (!objects_survive_cell (&project, (BlCell){ 0 }));
  ck_assert (objects_survive_cell (&project, (BlCell){ .tileset = 1, .ignores_defaults = TRUE }));

  g_autoptr (BlProject) before = bl_shared_ref (project);
  BlLayer *objects = bl_level_edit_layer (bl_project_edit_level (bl_shared_edit (&project), 0), 1);

  g_ptr_array_add (objects->objects, bl_object_new (1, BL_SHAPE_POINT));
  ck_assert (!bl_objects_look_the_same (before, project, 0));
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, random_edits_show_as_a_full_redraw_and_undo_to_the_same_bytes);
  tcase_add_loop_test (tests, a_dab_redraws_only_its_neighbourhood, 0, 2);
  tcase_add_loop_test (tests, a_far_view_has_the_pixels_of_a_full_redraw, 0, 4);
  tcase_add_loop_test (tests, an_offset_turns_a_repeating_layer_round_its_period, 0, 3);
  tcase_add_test (tests, recounted_uses_equal_a_fresh_count);
  tcase_add_test (tests, objects_are_redrawn_for_close_terrain_and_for_their_own_edits);
}
