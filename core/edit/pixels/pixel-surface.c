/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/pixels/pixel-surface.h"

#include "core/model/art/sheet-edits.h"
#include "core/model/blockout/auto-layer.h"
#include "core/model/level/parallax.h"
#include "core/model/level/tile-pixels.h"

typedef struct
{
  BlPoint point;
  BlPixelSpot spot;
} Search;

static void
note_placement (const BlPlacement *placement, gpointer data)
{
  Search *search = data;
  BlPoint point = search->point;
  BlPixel pixel = MIN (bl_placement_get_pixel (placement, point.x, point.y), BL_PIXEL_TRANSPARENT);

  if (!bl_rect_contains (bl_placement_get_shown (placement), point.x, point.y)
      || (pixel == BL_PIXEL_TRANSPARENT && search->spot.pixel != BL_PIXEL_TRANSPARENT))
    return;
  search->spot = (BlPixelSpot){ placement->tileset->is_blockout ? BL_SPOT_NONE : BL_SPOT_ART,
                                pixel,
                                { placement->column, placement->row },
                                placement->tileset->id,
                                bl_placement_get_drawn_id (placement),
                                bl_placement_to_tile (placement, point.x, point.y),
                                placement->bounds };
}

static BlPixelSpot
locate_empty_cell (const BlLevel *level, const BlLayer *layer, BlPoint point)
{
  BlPoint unwrapped = bl_layer_unwrap (level, layer, point);
  BlPoint in_layer = { unwrapped.x - layer->offset_x, unwrapped.y - layer->offset_y };
  BlPoint cell = { bl_floor_div (in_layer.x, level->cell_width),
                   bl_floor_div (in_layer.y, level->cell_height) };
  BlPoint at = { in_layer.x - cell.x * level->cell_width, in_layer.y - cell.y * level->cell_height };
  gboolean is_empty = bl_rect_contains (bl_grid_bounds (layer->grid), cell.x, cell.y)
                      && bl_grid_get (layer->grid, cell.x, cell.y).tileset == 0;

  return (BlPixelSpot){ is_empty ? BL_SPOT_EMPTY_CELL : BL_SPOT_NONE, BL_PIXEL_TRANSPARENT, cell, .at = at,
                        .bounds = { point.x - at.x, point.y - at.y, level->cell_width, level->cell_height } };
}

static BlPixelSpot
locate_in_layer (const BlProject *project, const BlLevel *level, const BlLayer *layer, BlPoint point)
{
  Search search = { point, { .pixel = BL_PIXEL_TRANSPARENT } };

  if (layer->kind != BL_LAYER_TILES || !bl_rect_contains (bl_level_bounds (level), point.x, point.y))
    return search.spot;
  search.spot = locate_empty_cell (level, layer, point);
  bl_layer_foreach_placement (project, level, layer, (BlRect){ point.x, point.y, 1, 1 }, note_placement,
                              &search);
  return search.spot;
}

static BlPixelSpot
locate_in_box (const BlTileset *tileset, BlRect box, BlPoint point)
{
  BlPoint at = { bl_floor_mod (point.x, box.width), bl_floor_mod (point.y, box.height) };

  if (tileset == NULL || !bl_rect_contains (bl_image_bounds (tileset->sheet), box.x + at.x, box.y + at.y))
    return (BlPixelSpot){ .pixel = BL_PIXEL_TRANSPARENT };
  return (BlPixelSpot){ BL_SPOT_ART, bl_image_get_visible (tileset->sheet, box.x + at.x, box.y + at.y),
                        .tileset = tileset->id, .at = at,
                        .bounds = { point.x - at.x, point.y - at.y, box.width, box.height } };
}

static const BlLayer *
get_layer (const BlLevel *level, const BlPixelSurface *surface)
{
  return bl_level_get_layer (level, bl_level_find_layer (level, surface->layer));
}

BlPixelSpot
bl_pixel_surface_locate (const BlProject *project, const BlPixelSurface *surface, BlPoint point)
{
  if (surface->layer == 0)
    return locate_in_box (bl_project_find_tileset (project, surface->tileset), surface->box, point);

  const BlLevel *level = bl_project_get_level (project, surface->level);

  return locate_in_layer (project, level, get_layer (level, surface), point);
}

static BlPoint
find_playfield_pixel (const BlPlayfield *playfield, BlPoint camera, BlPoint place)
{
  BlPoint shift = bl_playfield_find_shift (playfield, camera);
  BlPoint copy = bl_playfield_find_copy (playfield, camera, place);

  return (BlPoint){ place.x - shift.x - copy.x, place.y - shift.y - copy.y };
}

BlPixel
bl_pixel_surface_pick (const BlProject *project, const BlPixelSurface *surface, BlPoint place,
                       const BlPoint *camera)
{
  if (surface->layer == 0)
    return bl_pixel_surface_locate (project, surface, place).pixel;

  const BlLevel *level = bl_project_get_level (project, surface->level);
  BlPixel pixel = BL_PIXEL_TRANSPARENT;

  for (guint i = level->layers->len; i-- > 0 && pixel == BL_PIXEL_TRANSPARENT;)
    {
      const BlLayer *layer = bl_level_get_layer (level, i);
      BlPoint point = camera == NULL
                          ? place
                          : find_playfield_pixel (bl_layer_find_playfield (level, layer), *camera, place);

      if (bl_level_shows_layer (level, layer))
        pixel = locate_in_layer (project, level, layer, point).pixel;
    }
  return pixel;
}
