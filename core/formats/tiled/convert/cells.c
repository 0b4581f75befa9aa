/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A layer's cells: from chunks, from an image layer, or from objects that stand for cells. */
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

  converter->origin = (BlPoint){ blocks.x * BLOCK_SIDE, blocks.y * BLOCK_SIDE };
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
  gboolean keeps_numbers; /* as it does unless two ids make one cell, or one makes none */
  Unknown unknown;
} Conversion;

/* Returns FALSE if no tileset has the tile. */
static gboolean
convert_gid (const BlTiledConverter *converter, guint32 gid, BlCell *cell)
{
  *cell = bl_tiled_cell (bl_tiled_find_set (converter, gid), gid);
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

  BlPoint origin = conversion->converter->origin;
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
  BlPoint origin = conversion->converter->origin;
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
bl_tiled_convert_cells (const BlTiledConverter *converter, const BlTiledLayer *tiled, BlLayer *layer,
                        guint *losses)
{
  g_autofree guint16 *renumbering = g_new (guint16, tiled->gids->count);
  Conversion conversion = { converter, tiled, layer->grid, renumbering };

  convert_dictionary (&conversion);
  for (guint i = 0; i < tiled->chunks->len; i++)
    convert_chunk (&conversion, &g_array_index (tiled->chunks, BlTiledChunk, i), losses);

  Unknown unknown = conversion.unknown;

  bl_tiled_warn (converter->map->warnings, _ ("no tileset has such a tile, so the cell was left empty"),
                 unknown.count, _ ("tile %u at cell %d,%d of layer “%s”"), unknown.first_tile,
                 unknown.first_place.x, unknown.first_place.y, layer->name);
}

void
bl_tiled_lay_backdrop (const BlTiledBackdrop *backdrop, BlLayer *layer)
{
  for (int y = 0; y < backdrop->cells.height; y++)
    for (int x = 0; x < backdrop->cells.width; x++)
      bl_grid_set (layer->grid, backdrop->cells.x + x, backdrop->cells.y + y,
                   (BlCell){ .tileset = backdrop->number,
                             .tile = y % backdrop->rows * backdrop->columns + x % backdrop->columns });
}

/* Where its bottom left corner is, from the top left of the first cell of `tiles`. */
static BlPoint
find_corner (const BlObject *object, const BlLayer *objects, const BlLayer *tiles)
{
  return (BlPoint){ object->x + objects->offset_x - tiles->offset_x,
                    object->y + object->height + objects->offset_y - tiles->offset_y };
}

/* The offset that it was exported with says which cell it came from, even if it has been moved by whole
 * cells. */
gboolean
bl_tiled_find_cell (const BlTiledConverter *converter, const BlObject *object, const BlLayer *objects,
                    const BlLayer *tiles, BlCell *cell, BlPoint *place)
{
  BlPoint corner = find_corner (object, objects, tiles);
  const BlLevel *level = converter->level;
  const BlTileset *tileset = bl_project_cell_tileset (converter->project, object->tile);

  if (tileset == NULL || !object->visible)
    return FALSE;

  int reach =
      MAX (MAX (tileset->tile_width, tileset->tile_height), MAX (level->cell_width, level->cell_height));
  int x = corner.x - bl_tiled_get_number (object->properties, BL_TILED_OFFSET_X, BL_MAX_CELL_OFFSET);
  int y = corner.y - bl_tiled_get_number (object->properties, BL_TILED_OFFSET_Y, BL_MAX_CELL_OFFSET);
  int column = CLAMP (bl_floor_div (x + level->cell_width / 2, level->cell_width), 0, level->width - 1);
  int row = CLAMP (bl_floor_div (y - (level->cell_height + 1) / 2, level->cell_height), 0, level->height - 1);
  BlPoint offset = { corner.x - column * level->cell_width, corner.y - (row + 1) * level->cell_height };

  if (MAX (ABS (offset.x), ABS (offset.y)) > MIN (reach - 1, BL_MAX_CELL_OFFSET))
    return FALSE;
  *cell = object->tile;
  cell->offset_x = (gint8) offset.x;
  cell->offset_y = (gint8) offset.y;
  *place = (BlPoint){ column, row };
  return TRUE;
}

static gboolean
fold_cell (const BlTiledConverter *converter, const BlObject *object, const BlLayer *objects, BlLayer *tiles)
{
  BlCell cell;
  BlPoint place;

  if (!bl_tiled_find_cell (converter, object, objects, tiles, &cell, &place)
      || !bl_cell_is_empty (bl_grid_get (tiles->grid, place.x, place.y)))
    return FALSE;
  bl_grid_set (tiles->grid, place.x, place.y, cell);
  return TRUE;
}

static gboolean
fold_flags (const BlTiledConverter *converter, const BlObject *object, const BlLayer *objects, BlLayer *tiles)
{
  BlPoint corner = find_corner (object, objects, tiles);
  BlGrid *grid = tiles->grid;
  const BlLevel *level = converter->level;
  BlRect pixels = { corner.x, corner.y - object->height, object->width, object->height };
  BlRect cells = bl_rect_intersect (bl_rect_to_cells (pixels, level->cell_width, level->cell_height),
                                    bl_grid_bounds (grid));
  g_autoptr (BlProperties) others = NULL;
  guint16 flags = 0;

  if (object->shape != BL_SHAPE_RECTANGLE || object->tile.tileset != 0)
    return FALSE;
  bl_tiled_take_properties (&(BlTiledPart){ .class = object->type, .properties = object->properties },
                            &others, &flags);

  const BlProperty *alone = bl_properties_find (others, BL_TILED_OWN_FLAGS);

  for (int row = cells.y; row < cells.y + cells.height; row++)
    for (int column = cells.x; column < cells.x + cells.width; column++)
      {
        BlCell cell = bl_grid_get (grid, column, row);

        cell.flags |= flags;
        cell.ignores_defaults |= alone != NULL && g_str_equal (alone->value, "true");
        bl_grid_set (grid, column, row, cell);
      }
  return TRUE;
}

static void
fold (const BlTiledConverter *converter, BlLayer *objects, BlLayer *tiles,
      gboolean (*fold_one) (const BlTiledConverter *, const BlObject *, const BlLayer *, BlLayer *))
{
  g_autoptr (GPtrArray) all = objects->objects;

  objects->objects = bl_shared_list_new ();
  for (guint i = 0; i < all->len; i++)
    if (!fold_one (converter, all->pdata[i], objects, tiles))
      g_ptr_array_add (objects->objects, bl_shared_ref (all->pdata[i]));
}

void
bl_tiled_fold_cells (const BlTiledConverter *converter, BlLayer *objects, BlLayer *tiles)
{
  fold (converter, objects, tiles, fold_cell);
}

void
bl_tiled_fold_flags (const BlTiledConverter *converter, BlLayer *objects, BlLayer *tiles)
{
  fold (converter, objects, tiles, fold_flags);
}
