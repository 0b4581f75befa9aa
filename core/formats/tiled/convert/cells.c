/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Converts the cells of a tile layer. */
#include "core/formats/tiled/convert/convert.h"

#include <glib/gi18n.h>

/* Tiled measures an infinite map in blocks of so many cells, whatever the size of its file's chunks. */
#define BLOCK_SIDE 16

static BlRect
find_painted_cells (const BlTiledChunk *chunk)
{
  BlRect painted = { 0 };
  const guint16 *number = chunk->numbers;

  for (int y = 0; y < chunk->cells.height; y++)
    for (int x = 0; x < chunk->cells.width; x++)
      if (*number++ != 0)
        painted = bl_rect_union (painted, (BlRect){ chunk->cells.x + x, chunk->cells.y + y, 1, 1 });
  return painted;
}

gboolean
bl_tiled_measure_infinite_map (BlTiledConverter *converter, GError **error)
{
  BlTiledMap *map = converter->map;
  BlRect painted = { 0 };

  for (guint i = 0; i < map->layers->len; i++)
    {
      const GArray *chunks = ((const BlTiledLayer *) map->layers->pdata[i])->chunks;

      for (guint chunk = 0; chunk < chunks->len; chunk++)
        painted = bl_rect_union (painted, find_painted_cells (&g_array_index (chunks, BlTiledChunk, chunk)));
    }

  BlRect blocks = bl_rect_is_empty (painted) ? (BlRect){ 0, 0, 1, 1 }
                                             : bl_rect_to_cells (painted, BLOCK_SIDE, BLOCK_SIDE);

  converter->notes->origin = (BlPoint){ blocks.x * BLOCK_SIDE, blocks.y * BLOCK_SIDE };
  map->width = blocks.width * BLOCK_SIDE;
  map->height = blocks.height * BLOCK_SIDE;
  if (MAX (map->width, map->height) > BL_MAX_LEVEL_SIDE)
    return bl_fail (error, BL_ERROR_LIMIT,
                    _ ("%s: the map spans %d×%d cells, and a level has at most %d a side"), map->path,
                    map->width, map->height, BL_MAX_LEVEL_SIDE);
  return TRUE;
}

/* The cells whose tiles no tileset has. */
typedef struct
{
  gsize count;
  guint32 first_tile;
  BlPoint first_place;
} Unknown;

typedef struct
{
  const BlTiledConverter *converter;
  const BlTiledLayer *tiled;
  BlGrid *grid;
  guint16 *renumbering;   /* from the map's numbers to the grid's; BL_UNNUMBERED for an id without a tile */
  gboolean keeps_numbers; /* true unless two ids make one cell, or one has no tile */
  Unknown unknown;
} Conversion;

/* Returns FALSE if no tileset has the tile. */
static gboolean
convert_gid (const BlTiledConverter *converter, guint32 gid, BlCell *cell)
{
  *cell = bl_tiled_cell (bl_tiled_find_tileset (converter, gid), gid);
  return cell->tileset != 0 || (gid & BL_GID_TILE) == 0;
}

static void
convert_dictionary (Conversion *conversion)
{
  const BlDictionary *gids = conversion->tiled->gids;

  conversion->keeps_numbers = TRUE;
  for (guint i = 0; i < gids->count; i++)
    {
      BlCell cell;
      gboolean has_cell = i != BL_UNNUMBERED && convert_gid (conversion->converter, gids->values[i], &cell);

      conversion->renumbering[i] =
          has_cell ? bl_grid_number_run (conversion->grid, 0, 0, cell, 0) : BL_UNNUMBERED;
      conversion->keeps_numbers &= conversion->renumbering[i] == i;
    }
}

/* `place` is in the map. */
static guint16
renumber (Conversion *conversion, const BlTiledChunk *chunk, gsize index, BlPoint place)
{
  guint16 number = conversion->renumbering[chunk->numbers[index]];

  if (G_LIKELY (number != BL_UNNUMBERED))
    return number;

  BlPoint origin = conversion->converter->notes->origin;
  guint32 gid = bl_tiled_get_gid (conversion->tiled, chunk, index);
  BlCell cell;

  if (!convert_gid (conversion->converter, gid, &cell) && conversion->unknown.count++ == 0)
    conversion->unknown = (Unknown){ 1, gid & BL_GID_TILE, place };
  return bl_grid_number_run (conversion->grid, place.x - origin.x, place.y - origin.y, cell, 1);
}

static gboolean
has_tiles_outside (const BlTiledLayer *tiled, const BlTiledChunk *chunk, BlRect inside)
{
  gsize index = 0;

  if (inside.width == chunk->cells.width && inside.height == chunk->cells.height)
    return FALSE;
  for (int y = chunk->cells.y; y < chunk->cells.y + chunk->cells.height; y++)
    for (int x = chunk->cells.x; x < chunk->cells.x + chunk->cells.width; x++)
      if (bl_tiled_get_gid (tiled, chunk, index++) & BL_GID_TILE && !bl_rect_contains (inside, x, y))
        return TRUE;
  return FALSE;
}

static void
convert_chunk (Conversion *conversion, const BlTiledChunk *chunk, guint *losses)
{
  BlGrid *grid = conversion->grid;
  BlPoint origin = conversion->converter->notes->origin;
  BlRect inside = bl_rect_intersect (chunk->cells, (BlRect){ origin.x, origin.y, grid->width, grid->height });
  gboolean is_as_read = conversion->keeps_numbers && chunk->unnumbered == NULL;
  guint16 numbers[BL_MAX_LEVEL_SIDE];

  if (has_tiles_outside (conversion->tiled, chunk, inside))
    *losses |= BL_LOST_OVERHANG;
  for (int y = inside.y; inside.width > 0 && y < inside.y + inside.height; y++)
    {
      gsize first = (y - chunk->cells.y) * chunk->cells.width + inside.x - chunk->cells.x;

      for (int i = 0; !is_as_read && i < inside.width; i++)
        numbers[i] = renumber (conversion, chunk, first + i, (BlPoint){ inside.x + i, y });
      bl_grid_set_numbers (grid, inside.x - origin.x, y - origin.y,
                           is_as_read ? chunk->numbers + first : numbers, inside.width);
    }
}

void
bl_tiled_warn_of_unknown_tiles (const BlTiledConverter *converter, const BlLayer *layer, gsize count,
                                guint32 gid, BlPoint place)
{
  bl_tiled_warn (converter->map->warnings, _ ("no tileset has such a tile, so the cell was left empty"),
                 count, _ ("tile %u at cell %d,%d of layer “%s”"), gid, place.x, place.y, layer->name);
}

void
bl_tiled_convert_cells (const BlTiledConverter *converter, const BlTiledLayer *tiled, BlLayer *layer,
                        guint *losses)
{
  g_autofree guint16 *renumbering = g_new (guint16, tiled->gids->count);
  Conversion conversion = { converter, tiled, layer->grid, renumbering };

  convert_dictionary (&conversion);
  for (guint i = 0; i < tiled->chunks->len; i++)
    convert_chunk (&conversion, &g_array_index (tiled->chunks, BlTiledChunk, i), losses);
  bl_tiled_warn_of_unknown_tiles (converter, layer, conversion.unknown.count, conversion.unknown.first_tile,
                                  conversion.unknown.first_place);
}
