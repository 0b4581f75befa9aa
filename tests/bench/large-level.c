/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/bench/large-level.h"

#include "core/formats/project/project-file.h"
#include "tests/support/suite.h"

#include <malloc.h>

#define SEED 1993
#define CELL_SIDE 16
#define ONE_FLIPPED_IN 16
#define HERO_SPRITE 1

/* Each cell shows one of so many stacks of tiles: free choice would bake to more tiles than a map can number.
 */
#define STACKS 4096

/* The village's tilesets, as cells number them. */
enum
{
  GROUND = 1,
  BUILDINGS,
  SCENERY,
};

/* Only the ground is animated, as animations that overlap would multiply the baked tiles. */
static BlCell
choose_cell (const BlProject *project, int layer, GRand *random)
{
  BlCell cell = { .tileset = layer == 0 ? GROUND : layer % 2 == 1 ? BUILDINGS : SCENERY };
  const BlTileset *tileset = bl_project_cell_tileset (project, cell);
  const BlTile *tile;

  if (layer > 0 && g_rand_boolean (random))
    return (BlCell){ 0 };
  do
    {
      cell.tile = g_rand_int_range (random, 0, (int) tileset->tiles->len);
      tile = bl_tileset_get_tile (tileset, cell.tile);
    }
  while (tile->flags & BL_FLAG_PICKUP || (layer > 0 && tile->frames != NULL));
  cell.flips = g_rand_int_range (random, 0, ONE_FLIPPED_IN) == 0 ? BL_FLIP_HORIZONTAL : 0;
  return cell;
}

static void
add_tile_layers (BlLevel *level, const BlProject *project)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);
  g_autofree BlCell *stacks = g_new (BlCell, (gsize) STACKS * BL_LARGE_LAYERS);
  BlGrid *grids[BL_LARGE_LAYERS];

  for (int i = 0; i < STACKS * BL_LARGE_LAYERS; i++)
    stacks[i] = choose_cell (project, i % BL_LARGE_LAYERS, random);
  for (int i = 0; i < BL_LARGE_LAYERS; i++)
    {
      g_autofree char *name = g_strdup_printf ("Layer %d", i + 1);

      grids[i] =
          bl_level_insert_layer (level, -1, bl_layer_new_tiles (name, level->width, level->height))->grid;
    }
  for (int cell = 0; cell < level->width * level->height; cell++)
    {
      const BlCell *stack = stacks + (gsize) g_rand_int_range (random, 0, STACKS) * BL_LARGE_LAYERS;

      for (int i = 0; i < BL_LARGE_LAYERS; i++)
        bl_grid_set (grids[i], cell % level->width, cell / level->width, stack[i]);
    }
}

static void
add_hero (BlLevel *level, const BlLevel *village)
{
  BlLayer *actors = bl_level_insert_layer (level, -1, bl_layer_new_objects ("Actors"));

  for (guint i = 0; i < village->layers->len; i++)
    {
      const BlLayer *layer = bl_level_get_layer (village, i);

      for (guint j = 0; layer->kind == BL_LAYER_OBJECTS && j < layer->objects->len; j++)
        if (bl_layer_get_object (layer, j)->sprite == HERO_SPRITE)
          g_ptr_array_add (actors->objects, bl_shared_ref (bl_layer_get_object (layer, j)));
    }
}

BlProject *
bl_large_project (int side)
{
  g_autoptr (GError) error = NULL;
  BlProject *project = bl_project_load (bl_test_source_path ("data/samples/village.blitloom"), NULL, &error);
  g_autoptr (BlLevel) level = bl_level_new ("Large", side, side, CELL_SIDE, CELL_SIDE);

  bl_assert_no_error (error);
  add_tile_layers (level, project);
  add_hero (level, bl_project_get_level (project, 0));
  bl_shared_set (&project->levels->pdata[0], level);
  g_ptr_array_set_size (project->levels, 1);
  return project;
}

void
bl_large_project_add_actors (BlProject *project, int count, BlRect area)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);
  BlLayer *actors = bl_level_edit_layer (bl_project_edit_level (project, 0), BL_LARGE_LAYERS);
  guint last_id = bl_layer_get_object (actors, actors->objects->len - 1)->id;

  for (int i = 0; i < count; i++)
    {
      BlObject *actor = bl_object_new (++last_id, BL_SHAPE_RECTANGLE);

      bl_set_string (&actor->type, "patrol");
      actor->sprite = g_rand_int_range (random, HERO_SPRITE + 1, (int) project->sprites->len + 1);
      actor->x = area.x + g_rand_int_range (random, 0, area.width);
      actor->y = area.y + g_rand_int_range (random, 0, area.height);
      actor->width = actor->height = CELL_SIDE;
      g_ptr_array_add (actors->objects, actor);
    }
}

void
bl_large_project_save (BlProject *project, const char *path)
{
  g_autoptr (GError) error = NULL;

  bl_project_save (project, path, &error);
  bl_assert_no_error (error);
  bl_shared_unref (project);
  malloc_trim (0);
}
