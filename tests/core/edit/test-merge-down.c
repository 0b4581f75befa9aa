/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Merge Down, against what the level drew and did before. */
#include "core/edit/art/tileset-edits.h"
#include "core/edit/layers/layer-edits.h"
#include "core/formats/project/project-file.h"
#include "core/model/level/parallax.h"
#include "core/model/level/tile-placement.h"
#include "tests/support/random-project.h"
#include "tests/support/random-scene.h"
#include "tests/support/suite.h"

#define SIDE 9
#define CELL 16
#define UPPER_ID 2
#define AT_REST (-1)
#define GROUND_FLAGS (G_MAXUINT16 & ~(BL_FLAG_CLOSE | BL_FLAG_PICKUP))

/* The first tileset is opaque and of a cell's size, the second is larger and has holes, and the third is of a
 * cell's size and has holes. */
static const BlCell ground = { .tileset = 1, .tile = 1 };
static const BlCell flower = { .tileset = 3, .tile = 1 };

/* The level has two empty layers. */
static BlProject *
make_project (guint32 seed)
{
  BlProject *project = bl_random_project (seed, (BlRandomProject){ SIDE, SIDE, 16, .scenery_layers = 1 });
  BlLevel *level = bl_project_edit_level (project, 0);
  BlTileset *flowers = bl_tileset_new ("flowers", bl_project_get_tileset (project, 1)->sheet, CELL, CELL);

  ck_assert (bl_tileset_cut (flowers, NULL));
  bl_project_append_tileset (project, flowers);
  g_ptr_array_set_size (level->layers, 0);
  bl_level_insert_layer (level, -1, bl_layer_new_tiles ("Lower", SIDE, SIDE));
  bl_level_insert_layer (level, -1, bl_layer_new_tiles ("Upper", SIDE, SIDE));
  return project;
}

static BlLayer *
layer_of (BlProject *project, guint index)
{
  return bl_level_edit_layer (bl_project_edit_level (project, 0), index);
}

static void
paint (BlProject *project, guint layer, int column, int row, BlCell cell)
{
  bl_grid_set (bl_layer_edit_grid (layer_of (project, layer)), column, row, cell);
}

static void
animate (BlProject *project, BlCell cell, guint count, guint milliseconds)
{
  BlTileFrame frames[5];

  for (guint i = 0; i < count; i++)
    frames[i] = (BlTileFrame){ 5 - i, milliseconds };
  bl_tileset_set_frames (bl_project_edit_tileset (project, cell.tileset - 1), cell.tile, frames, count);
}

/* Draws the cells whose flags under `mask` are `wanted`, as they are at a moment, up to the end of a repeat.
 */
static BlImage *
draw (const BlProject *project, int milliseconds, guint16 mask, guint16 wanted)
{
  g_autoptr (BlLevel) level = bl_shared_copy (bl_project_get_level (project, 0));

  for (guint index = 0; index < level->layers->len; index++)
    for (int i = 0; i < SIDE * SIDE; i++)
      {
        BlLayer *layer = bl_level_edit_layer (level, index);
        BlCell cell = bl_grid_get (layer->grid, i % SIDE, i / SIDE);
        const BlTile *tile = bl_project_cell_tile (project, cell);

        if ((bl_project_cell_flags (project, layer, cell) & mask) != wanted)
          cell = (BlCell){ 0 };
        else if (tile != NULL && tile->frames != NULL && milliseconds != AT_REST)
          cell.tile = bl_tile_frames_at ((gpointer) tile->frames->data, tile->frames->len, milliseconds);
        bl_grid_set (bl_layer_edit_grid (layer), i % SIDE, i / SIDE, cell);
      }
  return bl_level_draw (project, level,
                        bl_rect_intersect (bl_level_bounds (level),
                                           bl_playfield_get_period (bl_level_get_playfield (level, 0))));
}

static void
assert_same_pixels (const BlProject *before, const BlProject *after, int milliseconds, guint16 mask,
                    guint16 wanted)
{
  g_autoptr (BlImage) expected = draw (before, milliseconds, mask, wanted);
  g_autoptr (BlImage) actual = draw (after, milliseconds, mask, wanted);
  /* Of close terrain only the shape counts, since what is painted over it is in front too. */
  BlPixel compared = wanted == BL_FLAG_CLOSE ? BL_PIXEL_TRANSPARENT : G_MAXUINT16;

  for (int i = 0; i < expected->width * expected->height; i++)
    if ((expected->pixels[i] ^ actual->pixels[i]) & compared)
      ck_abort_msg ("pixel %d, %d differs at %d ms, with flags %x of %x", i % expected->width,
                    i / expected->width, milliseconds, wanted, mask);
}

static guint16
flags_at (const BlProject *project, int column, int row)
{
  const BlLevel *level = bl_project_get_level (project, 0);
  guint16 flags = 0;

  for (guint i = 0; i < level->layers->len; i++)
    flags |= bl_project_cell_flags (project, bl_level_get_layer (level, i),
                                    bl_grid_get (bl_level_get_layer (level, i)->grid, column, row));
  return flags;
}

/* Returns the count of new tiles, or -1 after a refusal. The result is checked as it comes back from a file.
 */
static int
merge_and_compare (BlProject *project, GError **error)
{
  g_autoptr (BlProject) before = bl_shared_copy (project);
  g_autoptr (GError) file_error = NULL;
  guint new_tiles;

  if (!bl_project_merge_down (project, 0, UPPER_ID, &new_tiles, error))
    {
      ck_assert_ptr_eq (project->levels->pdata[0], before->levels->pdata[0]);
      ck_assert_uint_eq (project->tilesets->len, before->tilesets->len);
      return -1;
    }
  ck_assert (bl_project_save (project, "merged.blitloom", NULL));

  g_autoptr (BlProject) after = bl_project_load ("merged.blitloom", NULL, &file_error);

  bl_assert_no_error (file_error);
  ck_assert_uint_eq (bl_project_get_level (after, 0)->layers->len, 1);
  for (int milliseconds = AT_REST; milliseconds < 1300; milliseconds += 171)
    {
      assert_same_pixels (before, after, milliseconds, 0, 0);
      assert_same_pixels (before, after, milliseconds, BL_FLAG_CLOSE, BL_FLAG_CLOSE);
    }
  assert_same_pixels (before, after, AT_REST, BL_FLAG_PICKUP, 0);
  for (int i = 0; i < SIDE * SIDE; i++)
    if ((flags_at (before, i % SIDE, i / SIDE) ^ flags_at (after, i % SIDE, i / SIDE)) & GROUND_FLAGS)
      ck_abort_msg ("the flags of cell %d, %d differ", i % SIDE, i / SIDE);
  return (int) new_tiles;
}

/* The tiles keep clear of the edge, so that no offset takes one out of the level. */
static void
paint_at_random (BlProject *project, guint index, GRand *random, guint16 odd_flags)
{
  BlLayer *layer = layer_of (project, index);
  gboolean is_on_grid = g_rand_boolean (random);

  layer->flags |= g_rand_boolean (random) ? BL_FLAG_SOLID : 0;
  if (g_rand_int_range (random, 0, 3) == 0)
    {
      layer->offset_x = g_rand_int_range (random, -19, 20);
      layer->offset_y = g_rand_int_range (random, -1, 2) * CELL;
    }
  for (int count = g_rand_int_range (random, 1, odd_flags == 0 ? 40 : 6); count > 0; count--)
    {
      BlCell cell = bl_random_cell (random, project);
      int column = g_rand_int_range (random, 2, SIDE - 2);

      cell.offset_x = (gint8) (is_on_grid ? 0 : cell.offset_x / 2);
      cell.offset_y = (gint8) (is_on_grid ? 0 : cell.offset_y / 3);
      cell.flags = g_rand_int (random) & (BL_FLAG_LADDER | BL_FLAG_USER_1 | odd_flags);
      if (g_rand_int_range (random, 0, 8) == 0)
        cell = (BlCell){ .flags = cell.flags };
      paint (project, index, column, g_rand_int_range (random, 2, SIDE - 2), cell);
    }
}

static BlProject *
make_random_project (guint32 seed, guint16 odd_flags)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  BlProject *project = make_project (seed);

  animate (project, ground, 2, 300);
  animate (project, flower, 3, 100);
  animate (project, (BlCell){ .tileset = 2 }, 4, 150);
  bl_project_edit_tileset (project, 1)->offset_x = g_rand_int_range (random, -2, 3);
  bl_tileset_edit_tile (bl_project_edit_tileset (project, 0), 2)->flags = BL_FLAG_SLOPE_UP;
  layer_of (project, 0)->flags = layer_of (project, 1)->flags = seed % 5 == 0 ? BL_FLAG_CLOSE : 0;
  paint_at_random (project, 0, random, odd_flags);
  paint_at_random (project, 1, random, odd_flags);
  return project;
}

START_TEST (any_two_layers_keep_their_picture_and_flags)
{
  for (guint32 seed = 0; seed < 100; seed++)
    {
      g_autoptr (BlProject) project = make_random_project (seed, 0);
      g_autoptr (GError) error = NULL;

      ck_assert_msg (merge_and_compare (project, &error) >= 0, "seed %u: %s", seed,
                     error ? error->message : "");
    }
}
END_TEST

/* Tiles lie across the period's edges, which may be in the middle of a cell. */
START_TEST (a_repeating_playfield_keeps_its_picture)
{
  int merges = 0;

  for (guint32 seed = 0; seed < 100; seed++)
    {
      g_autoptr (BlProject) project = make_random_project (seed, 0);
      g_autoptr (GError) error = NULL;
      BlPlayfield *playfield =
          &g_array_index (bl_project_edit_level (project, 0)->playfields, BlPlayfield, 0);

      playfield->repeat_width = seed % 3 == 0 ? 0 : 5 * CELL + (int) (seed % 2 * 7);
      playfield->repeat_height = seed % 3 == 1 ? 0 : 6 * CELL - (int) (seed / 2 % 2 * 5);
      paint (project, seed % 2, 0, 0, (BlCell){ .tileset = 2, .offset_x = -4 });
      if (merge_and_compare (project, &error) >= 0)
        merges++;
      else
        bl_assert_contains (error->message, "would be lost");
    }
  ck_assert_int_gt (merges, 80);
}
END_TEST

START_TEST (close_terrain_and_pickups_are_kept_or_refused)
{
  int refusals = 0;

  for (guint32 seed = 0; seed < 100; seed++)
    {
      g_autoptr (BlProject) project = make_random_project (seed, _i == 0 ? BL_FLAG_CLOSE : BL_FLAG_PICKUP);
      g_autoptr (GError) error = NULL;

      if (merge_and_compare (project, &error) >= 0)
        continue;
      bl_assert_contains (error->message, _i == 0 ? "close terrain" : "pickup");
      refusals++;
    }
  ck_assert_int_gt (refusals, 5);
  ck_assert_int_lt (refusals, 60);
}
END_TEST

START_TEST (only_tiles_that_show_through_each_other_make_new_ones)
{
  g_autoptr (BlProject) project = make_project (1);
  BlCell other_ground = { .tileset = 1, .tile = 2, .flips = BL_FLIP_VERTICAL };

  for (int column = 0; column < 5; column++)
    paint (project, 0, column, 0, column < 4 ? ground : flower);
  paint (project, 1, 0, 0, flower);
  paint (project, 1, 1, 0, flower);
  paint (project, 1, 2, 0, other_ground);
  paint (project, 1, 4, 0, flower);
  paint (project, 1, 5, 0, flower);
  bl_properties_set (&bl_tileset_edit_tile (bl_project_edit_tileset (project, 2), flower.tile)->properties,
                     "smell", BL_PROPERTY_INT, "3");
  ck_assert_int_eq (merge_and_compare (project, NULL), 1);

  const BlCell expected[] = { { .tileset = 4 }, { .tileset = 4 }, other_ground, ground, flower, flower };

  for (int column = 0; column < (int) G_N_ELEMENTS (expected); column++)
    ck_assert (bl_cell_equal (bl_grid_get (layer_of (project, 0)->grid, column, 0), expected[column]));
  ck_assert_ptr_nonnull (
      bl_properties_find (bl_project_cell_tile (project, expected[0])->properties, "smell"));
  /* A reload would wipe the new tiles off a sheet that has a source. */
  ck_assert_ptr_null (bl_project_get_tileset (project, 3)->source);
}
END_TEST

START_TEST (a_tile_that_shows_beside_an_offset_layer_stays)
{
  g_autoptr (BlProject) project = make_project (1);

  layer_of (project, 0)->offset_x = 5;
  paint (project, 0, 0, 0, ground);
  paint (project, 1, 0, 0, flower);
  ck_assert_int_gt (merge_and_compare (project, NULL), 0);
}
END_TEST

START_TEST (a_marker_gives_only_its_flags)
{
  g_autoptr (BlProject) project = make_project (1);

  bl_layer_make_hidden_marker (layer_of (project, _i));
  layer_of (project, _i)->flags = BL_FLAG_SOLID;
  layer_of (project, 1 - _i)->offset_y = 3;
  paint (project, _i, 1, 1, ground);
  paint (project, _i, 2, 1, ground);
  paint (project, 1 - _i, 1, 1, flower);
  paint (project, 1 - _i, 3, 1, flower);
  ck_assert_int_eq (merge_and_compare (project, NULL), 0);
  ck_assert (layer_of (project, 0)->visible);
}
END_TEST

START_TEST (a_markers_objects_stay_undrawn)
{
  g_autoptr (BlProject) project = make_project (1);
  BlLevel *level = bl_project_edit_level (project, 0);
  guint new_tiles;

  g_ptr_array_set_size (level->layers, 0);
  for (int i = 0; i < 2; i++)
    {
      BlLayer *layer = bl_level_insert_layer (level, -1, bl_layer_new_objects ("Objects"));

      layer->is_marker = i == _i;
      layer->offset_x = 7 * i;
      bl_test_add_object (level, "hazard", 0, (BlRect){ 10, 10, 16, 16 });
    }
  ck_assert (bl_project_merge_down (project, 0, UPPER_ID, &new_tiles, NULL));
  ck_assert (!layer_of (project, 0)->is_marker);
  for (int i = 0; i < 2; i++)
    {
      ck_assert_int_eq (bl_layer_get_object (layer_of (project, 0), i)->visible, i != _i);
      ck_assert_int_eq (bl_layer_get_object (layer_of (project, 0), i)->x, 10 + 7 * i);
    }
}
END_TEST

static const char *const causes[] = { "cell 2, 3: close terrain",
                                      "cell 2, 3: a pickup",
                                      "cell 2, 3: the animations",
                                      "same machines",
                                      "out of sight",
                                      "“Upper” starts hidden",
                                      "hides “Lower”" };

START_TEST (a_refusal_names_its_cause)
{
  g_autoptr (BlProject) project = make_project (1);
  g_autoptr (GError) error = NULL;
  BlLayer *upper = layer_of (project, 1);

  paint (project, 0, 2, 3, ground);
  paint (project, 1, 2, 3, flower);
  animate (project, ground, 2, 100);
  animate (project, flower, 2, _i == 2 ? 101 : 100);
  upper->flags = _i == 0 ? BL_FLAG_CLOSE : _i == 1 ? BL_FLAG_PICKUP : 0;
  upper->left_out = _i == 3;
  upper->offset_x = _i == 4 ? -3 * CELL : 0;
  bl_properties_set (&upper->properties, "starts-hidden", BL_PROPERTY_BOOL, _i == 5 ? "true" : "false");
  if (_i == 6)
    bl_properties_set (&bl_project_edit_level (project, 0)->properties, "rules", BL_PROPERTY_STRING,
                       "when it starts do hide layer Lower");
  ck_assert_int_eq (merge_and_compare (project, &error), -1);
  bl_assert_contains (error->message, causes[_i]);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, any_two_layers_keep_their_picture_and_flags);
  tcase_add_test (tests, a_repeating_playfield_keeps_its_picture);
  tcase_add_loop_test (tests, close_terrain_and_pickups_are_kept_or_refused, 0, 2);
  tcase_add_test (tests, only_tiles_that_show_through_each_other_make_new_ones);
  tcase_add_test (tests, a_tile_that_shows_beside_an_offset_layer_stays);
  tcase_add_loop_test (tests, a_marker_gives_only_its_flags, 0, 2);
  tcase_add_loop_test (tests, a_markers_objects_stay_undrawn, 0, 2);
  tcase_add_loop_test (tests, a_refusal_names_its_cause, 0, G_N_ELEMENTS (causes));
}
