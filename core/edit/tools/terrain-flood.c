/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/tools/terrain-flood.h"

typedef struct
{
  const BlTerrainBrush *brush;
  const BlGrid *grid;
  const BlSelection *within;
  BlCell start;
  guint8 terrain;
  guint8 *reached; /* for each cell, a bit for each place */
  GArray *stack;   /* BlPoint: cells whose neighbours are still to be tried */
} Flood;

static guint8 *
reached_in (const Flood *flood, BlPoint cell)
{
  return &flood->reached[(gsize) cell.y * flood->grid->width + cell.x];
}

/* Returns the places of a tile that have the same terrain as `from`, and are joined to it. A road joins its
 * ends through the middle of the tile, and parts the empty ground on its two sides. */
static guint8
find_joined_places (BlWangKind kind, BlWangId id, BlWangPlace from)
{
  gboolean joins_through_middle = id.terrains[from] != 0 && kind != BL_WANG_CORNERS;
  int stride = kind == BL_WANG_MIXED ? 1 : 2;
  guint8 places = 0;

  for (int way = -stride; way <= stride; way += 2 * stride)
    for (int turn = 0; ABS (turn) < BL_WANG_PLACES; turn += way)
      {
        int place = bl_floor_mod ((int) from + turn, BL_WANG_PLACES);

        if (id.terrains[place] == id.terrains[from])
          places |= 1 << place;
        else if (!joins_through_middle)
          break;
      }
  return places;
}

/* Without a terrain, it crosses empty cells and the tile that it began on, and stops at any other. */
static gboolean
can_cross (const Flood *flood, BlCell cell)
{
  if (bl_cell_tile_key (cell) == bl_cell_tile_key (flood->start))
    return TRUE;

  gboolean began_in_set = !bl_wang_id_is_empty (bl_terrain_brush_get_id (flood->brush, flood->start));

  if (bl_wang_id_is_empty (bl_terrain_brush_get_id (flood->brush, cell)))
    return cell.tileset == 0 && began_in_set;
  return began_in_set || flood->start.tileset == 0;
}

static void
enter (Flood *flood, BlPoint at, BlWangPlace place)
{
  if (!bl_rect_contains (bl_grid_bounds (flood->grid), at.x, at.y) || *reached_in (flood, at) & 1 << place
      || (flood->within != NULL && !bl_selection_contains (flood->within, at.x, at.y)))
    return;

  BlCell cell = bl_grid_get (flood->grid, at.x, at.y);
  BlWangId id = bl_terrain_brush_get_id (flood->brush, cell);

  if (id.terrains[place] != flood->terrain || !can_cross (flood, cell))
    return;
  *reached_in (flood, at) |= find_joined_places (bl_terrain_brush_get_kind (flood->brush), id, place);
  g_array_append_val (flood->stack, at);
}

static void
enter_neighbours (Flood *flood, BlPoint cell, BlWangPlace place)
{
  BlPoint spot = bl_wang_spot (cell, place);
  BlPoint beside = { spot.x - cell.x - 1, cell.y };
  BlPoint above_or_below = { cell.x, spot.y - cell.y - 1 };

  if (beside.x != cell.x)
    enter (flood, beside, bl_wang_place_at (beside, spot));
  if (above_or_below.y != cell.y)
    enter (flood, above_or_below, bl_wang_place_at (above_or_below, spot));
}

/* Returns a byte for each cell of the grid, with a bit for each place that was reached. */
static guint8 *
spread (const BlTerrainBrush *brush, const BlGrid *grid, BlPoint from, BlWangPlace start_place,
        const BlSelection *within)
{
  g_autoptr (GArray) stack = g_array_new (FALSE, FALSE, sizeof (BlPoint));
  BlCell start = bl_grid_get (grid, from.x, from.y);
  Flood flood = { brush,
                  grid,
                  within,
                  start,
                  bl_terrain_brush_get_id (brush, start).terrains[start_place],
                  g_malloc0 ((gsize) grid->width * grid->height),
                  stack };

  enter (&flood, from, start_place);
  while (stack->len > 0)
    {
      BlPoint cell = g_array_index (stack, BlPoint, stack->len - 1);

      g_array_set_size (stack, stack->len - 1);
      for (int place = 0; place < BL_WANG_PLACES; place++)
        if (*reached_in (&flood, cell) & 1 << place)
          enter_neighbours (&flood, cell, place);
    }
  return flood.reached;
}

static BlSelection *
select_reached (const BlGrid *grid, const guint8 *reached)
{
  g_autoptr (BlSelection) all = bl_selection_new_rect (bl_grid_bounds (grid));

  for (gsize i = 0; i < (gsize) grid->width * grid->height; i++)
    all->marks[i] = reached[i] != 0;

  /* A move trims the bounds. */
  return bl_selection_move (all, (BlPoint){ 0 }, all->bounds);
}

BlSelection *
bl_terrain_flood_find (const BlTerrainBrush *brush, const BlGrid *grid, BlPoint cell, BlWangPlace place,
                       const BlSelection *within)
{
  g_autofree guint8 *reached = spread (brush, grid, cell, place, within);

  return select_reached (grid, reached);
}

gboolean
bl_terrain_flood_fill (const BlTerrainBrush *brush, BlGrid *grid, BlPoint cell, BlWangPlace place,
                       const BlSelection *within)
{
  g_autofree guint8 *reached = spread (brush, grid, cell, place, within);
  g_autoptr (BlSelection) area = select_reached (grid, reached);

  return bl_terrain_brush_fill_places (brush, grid, area, reached);
}
