/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/tools/offset-edits.h"

#include "core/base/size-limits.h"
#include "core/model/level/parallax.h"
#include "core/model/level/tile-placement.h"

typedef struct
{
  BlRect pixel;
  BlPoint cell;
} Search;

static void
note_if_opaque (const BlPlacement *placement, gpointer data)
{
  Search *search = data;
  BlPixel pixel = BL_PIXEL_TRANSPARENT;

  bl_placement_draw (placement, search->pixel, &pixel, 1, 0, 0);
  if (!(pixel & BL_PIXEL_TRANSPARENT))
    search->cell = (BlPoint){ placement->column, placement->row };
}

gboolean
bl_layer_find_tile_at (const BlProject *project, const BlLevel *level, const BlLayer *layer, BlPoint pixel,
                       BlPoint *cell)
{
  BlPoint unwrapped = bl_layer_unwrap (level, layer, pixel);
  Search search = { { pixel.x, pixel.y, 1, 1 },
                    { bl_floor_div (unwrapped.x - layer->offset_x, level->cell_width),
                      bl_floor_div (unwrapped.y - layer->offset_y, level->cell_height) } };

  bl_layer_foreach_placement (project, level, layer, search.pixel, note_if_opaque, &search);
  *cell = search.cell;
  return bl_grid_get (layer->grid, cell->x, cell->y).tileset != 0;
}

typedef struct
{
  const BlProject *project;
  const BlLevel *level;
  BlPoint by;
  int step;
} Nudge;

static int
snap (int offset, int step, int limit)
{
  int steps = bl_floor_div (offset + step / 2, step);

  return CLAMP (steps, -(limit / step), limit / step) * step;
}

static BlCell
nudge_cell (BlCell cell, BlPoint at, gconstpointer data)
{
  const Nudge *nudge = data;
  const BlTileset *tileset = bl_project_cell_tileset (nudge->project, cell);

  if (tileset == NULL)
    return cell;

  int limit = bl_offset_limit (tileset, nudge->level);

  cell.offset_x = snap (cell.offset_x + nudge->by.x, nudge->step, limit);
  cell.offset_y = snap (cell.offset_y + nudge->by.y, nudge->step, limit);
  return cell;
}

gboolean
bl_area_nudge (const BlProject *project, const BlLevel *level, BlGrid *grid, const BlSelection *area,
               BlPoint by, int step)
{
  return bl_area_edit (grid, area, nudge_cell, &(Nudge){ project, level, by, step });
}

static BlCell
reset_cell (BlCell cell, BlPoint at, gconstpointer data)
{
  cell.offset_x = cell.offset_y = 0;
  return cell;
}

gboolean
bl_area_reset_offsets (BlGrid *grid, const BlSelection *area)
{
  return bl_area_edit (grid, area, reset_cell, NULL);
}

gboolean
bl_layer_nudge (BlLayer *layer, BlPoint by)
{
  BlPoint before = { layer->offset_x, layer->offset_y };

  layer->offset_x = CLAMP (before.x + by.x, -BL_MAX_POSITION, BL_MAX_POSITION);
  layer->offset_y = CLAMP (before.y + by.y, -BL_MAX_POSITION, BL_MAX_POSITION);
  return layer->offset_x != before.x || layer->offset_y != before.y;
}
