/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/pixels/pixel-brush.h"

#include "core/edit/pixels/new-tiles.h"
#include "core/edit/tools/brush.h"
#include "core/model/art/sheet-edits.h"

static void
put_pixel (BlTileset *tileset, int x, int y, BlPixel pixel)
{
  bl_image_row (bl_tileset_edit_pixels (tileset, (BlRect){ x, y, 1, 1 }), y)[x] = pixel;
}

static gboolean
takes_paint (const BlPixelBrush *brush, const BlPixelSpot *spot)
{
  return (spot->kind == BL_SPOT_ART || (spot->kind == BL_SPOT_EMPTY_CELL && brush->new_tiles != NULL))
         && (brush->within == NULL || bl_selection_contains (brush->within, spot->cell.x, spot->cell.y));
}

static void
add_spot (GArray *spots, const BlPixelBrush *brush, const BlProject *project, int x, int y)
{
  BlPixelSpot spot = bl_pixel_surface_locate (project, &brush->surface, (BlPoint){ x, y });

  if (takes_paint (brush, &spot) && spot.pixel != brush->ink)
    g_array_append_val (spots, spot);
}

/* Returns the tile to paint for the spot's cell, which nothing else shows, or an empty cell on failure. */
static BlCell
take_own_tile (const BlPixelBrush *brush, BlProject *project, const BlPixelSpot *spot, GError **error)
{
  const BlLevel *level = bl_project_get_level (project, brush->surface.level);
  guint layer = bl_level_find_layer (level, brush->surface.layer);
  BlCell cell = bl_grid_get (bl_level_get_layer (level, layer)->grid, spot->cell.x, spot->cell.y);

  if (spot->kind == BL_SPOT_EMPTY_CELL)
    {
      BlCell blank = bl_project_add_tile_for_cell (project, level, brush->blank_tileset, error);

      if (blank.tileset == 0)
        return blank;
      blank.flags = cell.flags;
      blank.ignores_defaults = cell.ignores_defaults;
      cell = blank;
    }
  else if (bl_tile_sharing_is_shared (brush->new_tiles, project, cell, spot->drawn))
    {
      int copy = bl_tileset_add_tile_copy (
          bl_project_edit_tileset (project, bl_project_tileset_index (project, cell.tileset)), cell.tile,
          spot->drawn, error);

      if (copy < 0)
        return (BlCell){ 0 };
      cell.tile = copy;
    }
  else
    return (BlCell){ .tile = spot->drawn, .tileset = cell.tileset };
  bl_grid_set (
      bl_layer_edit_grid (bl_level_edit_layer (bl_project_edit_level (project, brush->surface.level), layer)),
      spot->cell.x, spot->cell.y, cell);
  return cell;
}

/* `own_tiles` holds what take_own_tile() gave for each cell so far. */
static BlCell
find_tile_to_paint (const BlPixelBrush *brush, BlProject *project, const BlPixelSpot *spot,
                    GHashTable *own_tiles, GError **error)
{
  gpointer place = GINT_TO_POINTER (spot->cell.y * BL_MAX_LEVEL_SIDE + spot->cell.x);
  BlCell *own = g_hash_table_lookup (own_tiles, place);

  if (brush->new_tiles == NULL || brush->surface.layer == 0)
    return (BlCell){ .tile = spot->drawn, .tileset = spot->tileset };
  if (own == NULL)
    {
      own = g_new (BlCell, 1);
      *own = take_own_tile (brush, project, spot, error);
      g_hash_table_insert (own_tiles, place, own);
    }
  return *own;
}

void
bl_pixel_brush_prepare (const BlPixelBrush *brush, const BlProject *project, BlPoint point)
{
  BlPixelSpot spot = bl_pixel_surface_locate (project, &brush->surface, point);
  const BlTileset *tileset = bl_project_find_tileset (project, spot.tileset);

  if (tileset == NULL || !takes_paint (brush, &spot))
    return;
  bl_sheet_pages_prepare (brush->spare_pages, bl_tileset_get_pages (tileset), tileset->sheet);
  if (brush->new_tiles != NULL)
    bl_tile_sharing_prepare (brush->new_tiles, project, tileset);
}

static void
use_spare_pages (const BlPixelBrush *brush, BlProject *project, const BlPixelSpot *spot)
{
  int index = bl_project_tileset_index (project, spot->tileset);

  if (brush->spare_pages != NULL && index >= 0
      && bl_sheet_pages_describe (*brush->spare_pages, bl_project_get_tileset (project, index)->sheet))
    bl_shared_set (&bl_tileset_edit_edits (bl_project_edit_tileset (project, index))->pages,
                   *brush->spare_pages);
}

/* All spots are found before any is painted, since paint on one tile changes what shows in other cells. */
static gboolean
paint_spots (const BlPixelBrush *brush, BlProject *project, const GArray *spots, GError **error)
{
  g_autoptr (GHashTable) own_tiles = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  if (spots->len > 0)
    use_spare_pages (brush, project, &g_array_index (spots, BlPixelSpot, 0));
  for (guint i = 0; i < spots->len; i++)
    {
      const BlPixelSpot *spot = &g_array_index (spots, BlPixelSpot, i);
      BlCell tile = find_tile_to_paint (brush, project, spot, own_tiles, error);

      if (tile.tileset == 0)
        return i > 0;

      BlTileset *tileset =
          bl_project_edit_tileset (project, bl_project_tileset_index (project, tile.tileset));
      BlRect box =
          brush->surface.layer == 0 ? brush->surface.box : bl_tileset_get_tile (tileset, tile.tile)->box;

      /* A project without art can have an empty palette. */
      if (brush->ink != BL_PIXEL_TRANSPARENT)
        project->palette.count = MAX (project->palette.count, brush->ink + 1);
      put_pixel (tileset, box.x + spot->at.x, box.y + spot->at.y, brush->ink);
    }
  return spots->len > 0;
}

BlRect
bl_pixel_brush_dab_at (const BlPixelBrush *brush, BlPoint point)
{
  int side = MAX (brush->size, 1);

  return (BlRect){ point.x - side / 2, point.y - side / 2, side, side };
}

gboolean
bl_pixel_brush_line (const BlPixelBrush *brush, BlProject *project, BlPoint from, BlPoint to, GError **error)
{
  g_autoptr (GArray) spots = g_array_new (FALSE, FALSE, sizeof (BlPixelSpot));
  BlRect last = { 0 };

  for (int step = 0; step <= bl_line_count_steps (from, to); step++)
    {
      BlRect dab = bl_pixel_brush_dab_at (brush, bl_line_get_cell (from, to, step));

      for (int y = dab.y; y < dab.y + dab.height; y++)
        for (int x = dab.x; x < dab.x + dab.width; x++)
          if (!bl_rect_contains (last, x, y))
            add_spot (spots, brush, project, x, y);
      last = dab;
    }
  return paint_spots (brush, project, spots, error);
}

/* Makes a cell of each pixel that takes paint, with the colour as its tile, for the flood of cells. */
static BlGrid *
read_as_cells (const BlPixelBrush *brush, const BlProject *project, BlRect area)
{
  BlGrid *grid = bl_grid_new (area.width, area.height);

  for (int y = 0; y < area.height; y++)
    for (int x = 0; x < area.width; x++)
      {
        BlPixelSpot spot =
            bl_pixel_surface_locate (project, &brush->surface, (BlPoint){ area.x + x, area.y + y });

        if (takes_paint (brush, &spot))
          bl_grid_set (grid, x, y, (BlCell){ .tile = spot.pixel, .tileset = 1 });
      }
  return grid;
}

gboolean
bl_pixel_brush_fill (const BlPixelBrush *brush, BlProject *project, BlPoint start, BlRect area,
                     GError **error)
{
  BlPixelSpot first = bl_pixel_surface_locate (project, &brush->surface, start);

  area = bl_rect_intersect (area, (BlRect){ start.x - BL_MAX_FILL_REACH, start.y - BL_MAX_FILL_REACH,
                                            2 * BL_MAX_FILL_REACH + 1, 2 * BL_MAX_FILL_REACH + 1 });
  if (!takes_paint (brush, &first) || first.pixel == brush->ink || !bl_rect_contains (area, start.x, start.y))
    return FALSE;

  g_autoptr (BlGrid) grid = read_as_cells (brush, project, area);
  g_autoptr (BlSelection) flood =
      bl_selection_new_flood (grid, (BlPoint){ start.x - area.x, start.y - area.y }, NULL);
  g_autoptr (GArray) spots = g_array_new (FALSE, FALSE, sizeof (BlPixelSpot));

  for (int y = 0; y < area.height; y++)
    for (int x = 0; x < area.width; x++)
      if (bl_selection_contains (flood, x, y))
        add_spot (spots, brush, project, area.x + x, area.y + y);
  return paint_spots (brush, project, spots, error);
}

void
bl_tileset_paint_difference (BlTileset *tileset, const BlImage *before, const BlImage *after)
{
  BlRect common = bl_rect_intersect (bl_image_bounds (tileset->sheet), bl_image_bounds (after));

  for (int y = 0; y < common.height; y++)
    for (int x = 0; x < common.width; x++)
      if (bl_image_row (before, y)[x] != bl_image_row (after, y)[x])
        put_pixel (tileset, x, y, bl_image_row (after, y)[x]);
}
