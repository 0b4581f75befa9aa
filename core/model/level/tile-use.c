/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/model/level/tile-use.h"

#include "core/model/level/prefab.h"

typedef struct
{
  guint tileset_id;
  guint wanted;
  guint skipped;
  BlTileUse use;
} Search;

static gboolean
is_wanted_use (Search *search, BlCell cell)
{
  return cell.tileset == search->tileset_id && cell.tile == search->wanted && search->skipped-- == 0;
}

static gboolean
search_cells (Search *search, const BlLevel *level, const BlLayer *layer)
{
  int length;

  for (int row = 0; row < layer->grid->height; row++)
    for (int column = 0; column < layer->grid->width; column += length)
      {
        BlSpan span = bl_grid_span (layer->grid, column, row, &length);

        for (int i = 0; span.cells != NULL && i < length; i++)
          if (is_wanted_use (search, bl_span_get (span, i)))
            {
              search->use.pixels = (BlRect){ (column + i) * level->cell_width + layer->offset_x,
                                             row * level->cell_height + layer->offset_y, level->cell_width,
                                             level->cell_height };
              return TRUE;
            }
      }
  return FALSE;
}

static gboolean
search_objects (Search *search, const BlLayer *layer)
{
  for (guint i = 0; i < layer->objects->len; i++)
    {
      const BlObject *object = bl_layer_get_object (layer, i);

      if (is_wanted_use (search, object->tile))
        {
          search->use.pixels = (BlRect){ object->x + layer->offset_x, object->y + layer->offset_y,
                                         object->width, object->height };
          return TRUE;
        }
    }
  return FALSE;
}

static gboolean
search_project (Search *search, const BlProject *project)
{
  for (search->use.level = 0; search->use.level < project->levels->len; search->use.level++)
    {
      const BlLevel *level = bl_project_get_level (project, search->use.level);

      for (guint i = 0; i < level->layers->len; i++)
        {
          const BlLayer *layer = bl_level_get_layer (level, i);

          search->use.layer = layer->id;
          if (layer->kind == BL_LAYER_TILES ? search_cells (search, level, layer)
                                            : search_objects (search, layer))
            return TRUE;
        }
    }
  return FALSE;
}

typedef struct
{
  guint tileset_id;
  guint tile_count;
  guint *counts;
  guint step; /* 1, or -1 to take uses away */
} Tally;

static inline void
tally_cell (Tally tally, BlCell cell)
{
  if (cell.tileset == tally.tileset_id && cell.tile < tally.tile_count)
    tally.counts[cell.tile] += tally.step;
}

static void
tally_chunk (Tally tally, BlSpan chunk)
{
  for (int i = 0; chunk.cells != NULL && i < BL_CHUNK_CELLS; i++)
    tally_cell (tally, bl_span_get (chunk, i));
}

/* Leaves out the chunks that `other`, which may be NULL, has at the same index. */
static void
tally_layer (Tally tally, const BlLayer *layer, const BlGrid *other)
{
  const BlGrid *grid = layer->grid;
  int other_chunks = other == NULL ? 0 : other->chunk_columns * other->chunk_rows;

  for (guint i = 0; layer->kind == BL_LAYER_OBJECTS && i < layer->objects->len; i++)
    tally_cell (tally, bl_layer_get_object (layer, i)->tile);
  for (int i = 0; layer->kind == BL_LAYER_TILES && i < grid->chunk_columns * grid->chunk_rows; i++)
    if (i >= other_chunks || grid->chunks[i] != other->chunks[i])
      tally_chunk (tally, bl_grid_chunk_span (grid, i));
}

static const BlGrid *
find_grid (const BlProject *project, guint level_index, guint layer_index)
{
  const BlLevel *level = project != NULL && level_index < bl_project_count_maps (project)
                             ? bl_project_get_map (project, level_index)
                             : NULL;

  return level != NULL && layer_index < level->layers->len ? bl_level_get_layer (level, layer_index)->grid
                                                           : NULL;
}

static void
tally_maps (Tally tally, const BlProject *project, guint count, const BlProject *other)
{
  for (guint i = 0; i < count; i++)
    {
      const BlLevel *level = bl_project_get_map (project, i);

      for (guint layer = 0; layer < level->layers->len; layer++)
        tally_layer (tally, bl_level_get_layer (level, layer), find_grid (other, i, layer));
    }
}

static guint *
count_uses (const BlProject *project, guint tileset, guint maps)
{
  guint count = bl_project_get_tileset (project, tileset)->tiles->len;
  guint *counts = g_new0 (guint, count + 1);

  tally_maps ((Tally){ bl_project_get_tileset (project, tileset)->id, count, counts, 1 }, project, maps,
              NULL);
  return counts;
}

guint *
bl_tileset_count_uses (const BlProject *project, guint tileset)
{
  return count_uses (project, tileset, bl_project_count_maps (project));
}

guint *
bl_tileset_count_uses_in_levels (const BlProject *project, guint tileset)
{
  return count_uses (project, tileset, project->levels->len);
}

void
bl_tileset_recount_uses (const BlProject *before, const BlProject *after, guint tileset, guint *counts)
{
  guint id = bl_project_get_tileset (after, tileset)->id;
  guint count = bl_project_get_tileset (after, tileset)->tiles->len;

  tally_maps ((Tally){ id, count, counts, 1 }, after, bl_project_count_maps (after), before);
  tally_maps ((Tally){ id, count, counts, -1 }, before, bl_project_count_maps (before), after);
}

gboolean
bl_tile_find_use (const BlProject *project, guint tileset, guint id, guint skipped, BlTileUse *use)
{
  Search search = { bl_project_get_tileset (project, tileset)->id, id, skipped };
  gboolean is_found = search_project (&search, project);

  *use = search.use;
  return is_found;
}

guint
bl_tileset_count_sprite_frames (const BlProject *project, guint tileset)
{
  guint count = 0;

  for (guint i = 0; i < project->sprites->len; i++)
    {
      const BlSprite *sprite = bl_project_get_sprite (project, i);

      for (guint animation = 0; animation < sprite->animations->len; animation++)
        {
          const GArray *frames = bl_sprite_get_animation (sprite, animation)->frames;

          for (guint frame = 0; frame < frames->len; frame++)
            count += g_array_index (frames, BlFrame, frame).tileset
                     == bl_project_get_tileset (project, tileset)->id;
        }
    }
  return count;
}

gboolean
bl_tileset_is_used (const BlProject *project, guint tileset)
{
  g_autofree guint *uses = bl_tileset_count_uses_in_levels (project, tileset);

  for (guint id = 0; id < bl_project_get_tileset (project, tileset)->tiles->len; id++)
    if (uses[id] > 0)
      return TRUE;
  return FALSE;
}
