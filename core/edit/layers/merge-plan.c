/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/layers/merge-plan.h"

#include "core/model/level/parallax.h"

/* This is the state of a walk over one layer's tiles. */
typedef struct
{
  BlLayerMerge *merge;
  int source;
  BlPoint cell; /* of the merged layer */
  gboolean is_found;
} Visit;

static gboolean
is_cell (const BlLayerMerge *merge, BlPoint cell)
{
  return bl_rect_contains (bl_grid_bounds (merge->merged->grid), cell.x, cell.y);
}

static void
visit_tiles (Visit *visit, BlRect area, BlPlacementFunc func)
{
  const BlLayerMerge *merge = visit->merge;

  if (merge->sources[visit->source].gives_tiles)
    bl_layer_foreach_placement (merge->project, merge->level, merge->sources[visit->source].layer, area, func,
                                visit);
}

static gboolean
lies_within (BlRect inner, BlRect outer)
{
  BlRect both = bl_rect_intersect (inner, outer);

  return bl_rect_is_empty (inner) || (both.width == inner.width && both.height == inner.height);
}

/* A tile shows in the period only if its cell starts there. */
static gboolean
starts_in_period (const BlLayerMerge *merge, const BlPlacement *tile)
{
  return bl_rect_contains (bl_playfield_get_period (merge->playfield),
                           tile->column * merge->level->cell_width, tile->row * merge->level->cell_height);
}

/* Queues the cells under `bounds` to be composed, and returns whether there are any. `screen` is the area
 * that can be seen. */
static gboolean
compose_cells_under (BlLayerMerge *merge, BlRect bounds, BlRect screen)
{
  BlRect held = bl_rect_intersect (bounds, merge->area);

  merge->leaves_gaps |= !lies_within (bl_rect_intersect (bounds, screen), merge->area);
  if (bl_rect_is_empty (held))
    return FALSE;
  held.x -= merge->area.x;
  held.y -= merge->area.y;

  BlRect cells = bl_rect_to_cells (held, merge->level->cell_width, merge->level->cell_height);

  for (BlPoint cell = { .y = cells.y }; cell.y < cells.y + cells.height; cell.y++)
    for (cell.x = cells.x; cell.x < cells.x + cells.width; cell.x++)
      if (!(*bl_layer_merge_state (merge, cell) & BL_MERGE_COMPOSED))
        {
          *bl_layer_merge_state (merge, cell) |= BL_MERGE_COMPOSED;
          g_array_append_val (merge->waiting, cell);
        }
  return TRUE;
}

/* In a playfield that repeats, `bounds` wraps round into the period. Marks the cells under each wrapped copy
 * as composed, and returns FALSE if there are none. */
static gboolean
compose_wrapped_cells_under (BlLayerMerge *merge, BlRect bounds)
{
  BlRect period = bl_playfield_get_period (merge->playfield);
  BlRect screen = bl_level_bounds (merge->level);
  BlRect copies =
      bl_rect_to_cells ((BlRect){ bounds.x - period.x, bounds.y - period.y, bounds.width, bounds.height },
                        period.width, period.height);
  gboolean has_cells = FALSE;

  screen.width = MAX (screen.width, merge->playfield->repeat_width);
  screen.height = MAX (screen.height, merge->playfield->repeat_height);
  for (int down = copies.y; down < copies.y + copies.height; down++)
    for (int across = copies.x; across < copies.x + copies.width; across++)
      {
        BlRect copy = { bounds.x - across * period.width, bounds.y - down * period.height, bounds.width,
                        bounds.height };

        has_cells |= compose_cells_under (merge, bl_rect_intersect (copy, period), screen);
      }
  return has_cells;
}

static void
flatten (const BlPlacement *seen, gpointer data)
{
  const Visit *visit = data;
  BlLayerMerge *merge = visit->merge;
  guint8 *state = bl_layer_merge_state (merge, (BlPoint){ seen->column, seen->row });
  BlPlacement tile;

  if (*state & BL_MERGE_FLATTENED (visit->source))
    return;
  *state |= BL_MERGE_FLATTENED (visit->source);
  /* The one that was seen may be a copy that has wrapped round. */
  bl_placement_init (&tile, merge->project, merge->level, merge->sources[visit->source].layer, seen->cell,
                     seen->column, seen->row);

  gboolean is_kept = compose_cells_under (merge, tile.bounds, bl_level_bounds (merge->level));

  if (bl_playfield_repeats (merge->playfield) && starts_in_period (merge, &tile))
    is_kept |= compose_wrapped_cells_under (merge, tile.bounds);
  else if (bl_playfield_repeats (merge->playfield)
           && lies_within (tile.bounds, bl_playfield_get_period (merge->playfield)))
    is_kept = FALSE;
  merge->loses_tiles |= !is_kept;
}

static void
flatten_neighbours (BlLayerMerge *merge)
{
  while (merge->waiting->len > 0)
    {
      BlPoint cell = g_array_index (merge->waiting, BlPoint, merge->waiting->len - 1);
      BlPlacement tile;

      g_array_set_size (merge->waiting, merge->waiting->len - 1);
      for (Visit visit = { merge, BL_MERGE_LOWER }; visit.source < BL_MERGE_SOURCES; visit.source++)
        {
          visit_tiles (&visit, bl_layer_merge_square (merge, cell), flatten);
          if (bl_layer_merge_find_tile (merge, visit.source, cell, &tile))
            flatten (&tile, &visit);
        }
    }
}

/* Whether a repeat neither wraps nor cuts the tile, in its own cell and in the merged layer's. */
static gboolean
is_clear_of_the_wrap (const BlLayerMerge *merge, int source, const BlPlacement *tile)
{
  BlRect period = bl_playfield_get_period (merge->playfield);
  BlRect home = bl_layer_merge_square (merge, bl_layer_merge_home (merge, source, tile));
  BlRect own = bl_layer_merge_square (merge, (BlPoint){ tile->column, tile->row });
  BlRect all = bl_rect_union (tile->bounds, bl_rect_union (home, own));

  return lies_within (all, period) || bl_rect_is_empty (bl_rect_intersect (all, period));
}

/* Whether a cell of the merged layer can show the tile in the same place. */
static gboolean
can_move (const BlLayerMerge *merge, int source, const BlPlacement *tile)
{
  BlPoint pixels = merge->sources[source].pixels;

  return is_cell (merge, bl_layer_merge_home (merge, source, tile))
         && is_clear_of_the_wrap (merge, source, tile)
         && MAX (ABS (tile->cell.offset_x + pixels.x), ABS (tile->cell.offset_y + pixels.y))
                <= bl_offset_limit (tile->tileset, merge->level);
}

static void
note_later_tile (const BlPlacement *tile, gpointer data)
{
  Visit *visit = data;
  BlPoint home = bl_layer_merge_home (visit->merge, visit->source, tile);

  visit->is_found |= home.y > visit->cell.y || (home.y == visit->cell.y && home.x > visit->cell.x);
}

/* A layer is drawn row by row, so a lower tile in a later cell would come out on top. */
static gboolean
clashes_with_lower (BlLayerMerge *merge, const BlPlacement *upper)
{
  Visit visit = { merge, BL_MERGE_LOWER, bl_layer_merge_home (merge, BL_MERGE_UPPER, upper) };
  BlPlacement lower;

  if (bl_layer_merge_find_tile (merge, BL_MERGE_LOWER, visit.cell, &lower))
    return TRUE;
  visit_tiles (&visit, upper->bounds, note_later_tile);
  return visit.is_found;
}

static void
flatten_unless_it_fits (int column, int row, BlCell empty, BlCell cell, gpointer data)
{
  Visit *visit = data;
  BlLayerMerge *merge = visit->merge;
  BlPlacement tile;

  if (!bl_placement_init (&tile, merge->project, merge->level, merge->sources[visit->source].layer, cell,
                          column, row))
    return;
  if (!can_move (merge, visit->source, &tile)
      || (visit->source == BL_MERGE_UPPER && clashes_with_lower (merge, &tile)))
    flatten (&tile, visit);
}

void
bl_layer_merge_plan (BlLayerMerge *merge, BlPoint offset)
{
  const BlLevel *level = merge->level;
  g_autoptr (BlGrid) empty = bl_grid_new (level->width, level->height);

  merge->area = bl_level_bounds (level);
  merge->area.x = merge->merged->offset_x = offset.x;
  merge->area.y = merge->merged->offset_y = offset.y;
  merge->leaves_gaps = merge->loses_tiles = FALSE;
  memset (merge->states, 0, (gsize) level->width * level->height);
  for (BlLayerMergeSource *source = merge->sources; source < merge->sources + BL_MERGE_SOURCES; source++)
    {
      BlPoint way = { source->layer->offset_x - offset.x, source->layer->offset_y - offset.y };

      source->cells = (BlPoint){ way.x / level->cell_width, way.y / level->cell_height };
      source->pixels = (BlPoint){ way.x % level->cell_width, way.y % level->cell_height };
    }
  for (Visit visit = { merge, BL_MERGE_LOWER }; visit.source < BL_MERGE_SOURCES; visit.source++)
    if (merge->sources[visit.source].gives_tiles)
      bl_grid_foreach_change (empty, merge->sources[visit.source].layer->grid, flatten_unless_it_fits,
                              &visit);
  flatten_neighbours (merge);
}
