/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/model/level/tile-placement.h"

#include "core/model/level/parallax.h"
#include "core/model/level/tile-pixels.h"

/* A still picture shows an animation as it starts, as Tiled's do. The frame must fill the tile's bounds. */
static inline const BlTile *
find_first_frame (const BlTileset *tileset, const BlTile *tile)
{
  if (G_LIKELY (tile->frames == NULL) || tile->frames->len == 0)
    return NULL;

  const BlTile *frame = bl_tileset_get_tile (tileset, g_array_index (tile->frames, BlTileFrame, 0).tile);

  return frame != NULL && frame->box.width == tile->box.width && frame->box.height == tile->box.height ? frame
                                                                                                       : NULL;
}

G_ALWAYS_INLINE static inline gboolean
place (BlPlacement *placement, const BlProject *project, const BlLevel *level, const BlLayer *layer,
       BlCell cell, int column, int row)
{
  const BlTileset *tileset = bl_project_cell_tileset (project, cell);
  const BlTile *tile = tileset == NULL ? NULL : bl_tileset_get_tile (tileset, cell.tile);

  if (tile == NULL || bl_rect_is_empty (tile->box))
    return FALSE;

  gboolean turned = (cell.flips & BL_FLIP_DIAGONAL) != 0;
  int width = turned ? tile->box.height : tile->box.width;
  int height = turned ? tile->box.width : tile->box.height;
  int x = column * level->cell_width + layer->offset_x + tileset->offset_x + cell.offset_x;
  int y = (row + 1) * level->cell_height - height + layer->offset_y + tileset->offset_y + cell.offset_y;

  *placement = (BlPlacement){
    tileset, tile, cell, column, row, { x, y, width, height }, .first_frame = find_first_frame (tileset, tile)
  };
  return TRUE;
}

gboolean
bl_placement_init (BlPlacement *placement, const BlProject *project, const BlLevel *level,
                   const BlLayer *layer, BlCell cell, int column, int row)
{
  return place (placement, project, level, layer, cell, column, row);
}

/* This has no branch, since one would be mispredicted at each edge in the art. */
static inline BlPixel
lay_pixel (BlPixel under, BlPixel pixel, BlPixel extra_bits, BlPixel kept_bits)
{
  BlPixel is_clear = -((pixel & BL_PIXEL_TRANSPARENT) != 0);

  return (under & (is_clear | kept_bits)) | ((pixel | extra_bits) & ~is_clear);
}

/* The compiler makes vector instructions of a loop of a fixed length. */
static inline void
lay_row (BlPixel *restrict out, const BlPixel *restrict source, gssize step, int count, BlPixel extra_bits,
         BlPixel kept_bits)
{
  const int group = 8;

  for (; step == 1 && count >= group; count -= group, out += group, source += group)
    for (int x = 0; x < group; x++)
      out[x] = lay_pixel (out[x], source[x], extra_bits, kept_bits);
  for (int x = 0; x < count; x++)
    out[x] = lay_pixel (out[x], source[x * step], extra_bits, kept_bits);
}

/* It is inlined so that each caller's constant arguments save some of the work. */
G_ALWAYS_INLINE static inline void
draw_samples (const BlPlacement *placement, BlRect area, int step, BlPixel *pixels, gsize stride,
              BlPixel extra_bits, BlPixel kept_bits)
{
  BlRect bounds = placement->bounds;
  BlRect shown = bl_rect_intersect (bl_rect_to_samples (bl_placement_get_shown (placement), step), area);
  const BlImage *sheet = placement->tileset->sheet;
  BlRect box = bl_placement_get_drawn_tile (placement)->box;
  guint flips = placement->cell.flips;

  if (bl_rect_is_empty (shown))
    return;

  gssize step_x = flips & BL_FLIP_DIAGONAL ? sheet->width : 1;
  gssize step_y = flips & BL_FLIP_DIAGONAL ? 1 : sheet->width;
  int first_x = shown.x * step - bounds.x;
  int first_y = shown.y * step - bounds.y;
  gssize corner = (flips & BL_FLIP_HORIZONTAL ? bounds.width - 1 - first_x : first_x) * step_x
                  + (flips & BL_FLIP_VERTICAL ? bounds.height - 1 - first_y : first_y) * step_y;
  const BlPixel *source = bl_image_row (sheet, box.y) + box.x + corner;

  step_x *= flips & BL_FLIP_HORIZONTAL ? -step : step;
  step_y *= flips & BL_FLIP_VERTICAL ? -step : step;
  for (int y = 0; y < shown.height; y++)
    lay_row (pixels + (shown.y - area.y + y) * stride + (shown.x - area.x), source + y * step_y, step_x,
             shown.width, extra_bits, kept_bits);
}

void
bl_placement_draw (const BlPlacement *placement, BlRect area, BlPixel *pixels, gsize stride,
                   BlPixel extra_bits, BlPixel kept_bits)
{
  draw_samples (placement, area, 1, pixels, stride, extra_bits, kept_bits);
}

void
bl_placement_draw_samples (const BlPlacement *placement, BlRect samples, int step, BlPixel *pixels,
                           gsize stride, BlPixel extra_bits)
{
  draw_samples (placement, samples, step, pixels, stride, extra_bits, 0);
}

typedef struct
{
  int x;
  BlCell cell;
} Sample;

/* Lists the samples that are still transparent and whose cell has a tile, and returns their count. No branch
 * depends on a cell, so that the processor can fetch many cells at once. */
static int
find_open_samples (const BlGrid *grid, int row, const int *columns, const BlPixel *pixels, int width,
                   Sample *open)
{
  int transparent = 0;
  int count = 0;

  for (int x = 0; x < width; x++)
    {
      open[transparent].x = x;
      transparent += (pixels[x] & BL_PIXEL_TRANSPARENT) != 0;
    }
  for (int i = 0; i < transparent; i++)
    open[i].cell = bl_grid_get (grid, columns[open[i].x], row);
  for (int i = 0; i < transparent; i++)
    {
      open[count] = open[i];
      count += open[i].cell.tileset != 0;
    }
  return count;
}

/* Each sample is looked up by itself, since the wrap moves it. */
static void
draw_wrapped_samples_under (const BlProject *project, const BlLevel *level, const BlLayer *layer,
                            BlRect samples, int step, BlPixel *pixels, gsize stride, BlPixel extra_bits)
{
  for (int y = 0; y < samples.height; y++, pixels += stride)
    for (int x = 0; x < samples.width; x++)
      {
        if (!(pixels[x] & BL_PIXEL_TRANSPARENT))
          continue;

        BlPoint at =
            bl_layer_unwrap (level, layer, (BlPoint){ (samples.x + x) * step, (samples.y + y) * step });
        int column = bl_floor_div (at.x - layer->offset_x, level->cell_width);
        int row = bl_floor_div (at.y - layer->offset_y, level->cell_height);
        BlPlacement placement;

        if (place (&placement, project, level, layer, bl_grid_get (layer->grid, column, row), column, row))
          pixels[x] = lay_pixel (pixels[x], bl_placement_get_pixel (&placement, at.x, at.y), extra_bits, 0);
      }
}

static void
draw_plain_samples_under (const BlProject *project, const BlLevel *level, const BlLayer *layer,
                          BlRect samples, int step, BlPixel *pixels, gsize stride, BlPixel extra_bits)
{
  g_autofree int *columns = g_new (int, samples.width);
  g_autofree Sample *open = g_new (Sample, samples.width);
  BlPlacement placement;

  for (int x = 0; x < samples.width; x++)
    columns[x] = bl_floor_div ((samples.x + x) * step - layer->offset_x, level->cell_width);
  for (int y = samples.y; y < samples.y + samples.height; y++, pixels += stride)
    {
      int row = bl_floor_div (y * step - layer->offset_y, level->cell_height);
      int count = find_open_samples (layer->grid, row, columns, pixels, samples.width, open);

      for (const Sample *sample = open; sample < open + count; sample++)
        if (place (&placement, project, level, layer, sample->cell, columns[sample->x], row))
          pixels[sample->x] = lay_pixel (
              pixels[sample->x],
              bl_placement_get_pixel (&placement, (samples.x + sample->x) * step, y * step), extra_bits, 0);
    }
}

void
bl_layer_draw_samples_under (const BlProject *project, const BlLevel *level, const BlLayer *layer,
                             BlRect samples, int step, BlPixel *pixels, gsize stride, BlPixel extra_bits)
{
  if (bl_playfield_repeats (bl_level_get_playfield (level, layer->playfield))
      && (layer->offset_x != 0 || layer->offset_y != 0))
    draw_wrapped_samples_under (project, level, layer, samples, step, pixels, stride, extra_bits);
  else
    draw_plain_samples_under (project, level, layer, samples, step, pixels, stride, extra_bits);
}

BlRect
bl_layer_find_reach (const BlProject *project, const BlLevel *level, const BlLayer *layer)
{
  BlRect reach = { 0 };

  for (guint i = 0; i < project->tilesets->len; i++)
    {
      const BlTileset *tileset = bl_project_get_tileset (project, i);
      int side = MAX (tileset->tile_width, tileset->tile_height);
      int slack = bl_offset_limit (tileset, level);

      reach = bl_rect_union (
          reach, (BlRect){ layer->offset_x + tileset->offset_x - slack,
                           layer->offset_y + tileset->offset_y + level->cell_height - side - slack,
                           side + 2 * slack, side + 2 * slack });
    }
  return reach;
}

typedef struct
{
  const BlProject *project;
  const BlLevel *level;
  const BlLayer *layer;
  BlPlacementFunc visit;
  gpointer data;
  BlRect reach;
} Walk;

/* Returns the cells whose tiles could reach into `area` once they are moved by `shift`. */
static BlRect
find_cells (const Walk *walk, BlRect area, BlPoint shift)
{
  const BlLevel *level = walk->level;
  BlRect reach = walk->reach;
  BlRect corners = { area.x - shift.x - reach.x - reach.width + level->cell_width,
                     area.y - shift.y - reach.y - reach.height + level->cell_height,
                     area.width + reach.width - level->cell_width,
                     area.height + reach.height - level->cell_height };

  return bl_rect_to_cells (corners, level->cell_width, level->cell_height);
}

static void
walk_plainly (const Walk *walk, BlRect area, const BlRect *clip)
{
  BlRect cells =
      bl_rect_intersect (find_cells (walk, area, (BlPoint){ 0, 0 }), bl_grid_bounds (walk->layer->grid));

  for (int row = cells.y; row < cells.y + cells.height; row++)
    for (int column = cells.x, length; column < cells.x + cells.width; column += length)
      {
        BlSpan span = bl_grid_span (walk->layer->grid, column, row, &length);
        BlPlacement placement;

        length = MIN (length, cells.x + cells.width - column);
        for (int i = 0; span.cells != NULL && i < length; i++)
          if (place (&placement, walk->project, walk->level, walk->layer, bl_span_get (span, i), column + i,
                     row)
              && !bl_rect_is_empty (bl_rect_intersect (placement.bounds, area)))
            {
              placement.clip = clip;
              walk->visit (&placement, walk->data);
            }
      }
}

static void
visit_copy (const Walk *walk, BlRect area, BlRect period, BlPoint cell, BlPoint shift)
{
  const BlLevel *level = walk->level;
  BlPlacement placement;

  if (!place (&placement, walk->project, level, walk->layer, bl_grid_get (walk->layer->grid, cell.x, cell.y),
              cell.x, cell.y))
    return;
  placement.bounds.x += shift.x;
  placement.bounds.y += shift.y;

  /* Where the period ends inside a cell, the rest of its tile is cut off, and does not wrap. */
  BlRect clip = placement.bounds;

  if ((cell.x + 1) * level->cell_width > period.x + period.width)
    clip.width = period.width - cell.x * level->cell_width;
  clip.height -= MAX ((cell.y + 1) * level->cell_height - (period.y + period.height), 0);
  clip = bl_rect_intersect (clip, area);
  placement.clip = &clip;
  if (!bl_rect_is_empty (bl_placement_get_shown (&placement)))
    walk->visit (&placement, walk->data);
}

/* Goes through the copies of the period that can reach into `area`, as if they were all painted. */
static void
walk_wrapped (const Walk *walk, BlRect area, BlRect period)
{
  BlRect reach = walk->reach;
  BlRect own_cells =
      bl_rect_intersect (bl_rect_to_cells (period, walk->level->cell_width, walk->level->cell_height),
                         bl_grid_bounds (walk->layer->grid));
  BlRect copies = bl_rect_to_cells ((BlRect){ area.x - period.x - reach.x - reach.width,
                                              area.y - period.y - reach.y - reach.height,
                                              area.width + reach.width, area.height + reach.height },
                                    period.width, period.height);

  for (int down = copies.y; down < copies.y + copies.height; down++)
    {
      BlRect rows = find_cells (walk, area, (BlPoint){ 0, down * period.height });

      for (int row = MAX (rows.y, 0); row < MIN (rows.y + rows.height, own_cells.y + own_cells.height); row++)
        for (int across = copies.x; across < copies.x + copies.width; across++)
          {
            BlPoint shift = { across * period.width, down * period.height };
            BlRect cells = bl_rect_intersect (find_cells (walk, area, shift), own_cells);

            for (int column = cells.x; column < cells.x + cells.width; column++)
              visit_copy (walk, area, period, (BlPoint){ column, row }, shift);
          }
    }
}

void
bl_layer_foreach_placement (const BlProject *project, const BlLevel *level, const BlLayer *layer, BlRect area,
                            BlPlacementFunc visit, gpointer data)
{
  const Walk walk = { project, level, layer, visit, data, bl_layer_find_reach (project, level, layer) };

  if (!bl_playfield_repeats (bl_level_get_playfield (level, layer->playfield)))
    {
      walk_plainly (&walk, area, NULL);
      return;
    }

  BlRect period = bl_playfield_get_period (bl_level_get_playfield (level, layer->playfield));
  BlPoint end = { period.x + period.width, period.y + period.height };
  BlRect inside = bl_rect_intersect (area, period);
  BlRect beside = bl_rect_intersect (area, (BlRect){ end.x, area.y, G_MAXINT / 2, area.height });
  BlRect below = bl_rect_intersect (area, (BlRect){ period.x, end.y, period.width, G_MAXINT / 2 });

  if (!bl_rect_is_empty (inside))
    walk_wrapped (&walk, inside, period);
  if (!bl_rect_is_empty (beside))
    walk_plainly (&walk, beside, &beside);
  if (!bl_rect_is_empty (below))
    walk_plainly (&walk, below, &below);
}

typedef struct
{
  BlRect area;
  BlPixel *pixels;
  gsize stride;
} Surface;

static void
draw_on_surface (const BlPlacement *placement, gpointer data)
{
  const Surface *surface = data;

  bl_placement_draw (placement, surface->area, surface->pixels, surface->stride, 0, 0);
}

/* Draws a tile layer over `pixels`, clipped to the level. */
static void
draw_layer (const BlProject *project, const BlLevel *level, const BlLayer *layer, BlRect area,
            BlPixel *pixels, gsize stride)
{
  BlRect shown = bl_rect_intersect (area, bl_level_bounds (level));

  if (bl_rect_is_empty (shown))
    return;

  Surface surface = { shown, pixels + (shown.y - area.y) * stride + (shown.x - area.x), stride };

  bl_layer_foreach_placement (project, level, layer, shown, draw_on_surface, &surface);
}

BlImage *
bl_level_draw (const BlProject *project, const BlLevel *level, BlRect area)
{
  BlImage *image = bl_image_new (area.width, area.height);

  for (guint i = 0; i < level->layers->len; i++)
    {
      const BlLayer *layer = bl_level_get_layer (level, i);

      if (layer->kind == BL_LAYER_TILES && !layer->is_marker)
        draw_layer (project, level, layer, area, image->pixels, image->width);
    }
  return image;
}
