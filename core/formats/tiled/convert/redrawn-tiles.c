/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Redraws a layer square by square, where a square is the area of one cell. Each new tile shows all that
 * reaches into its square, blended with the layers below where need be. */
#include "core/formats/tiled/convert/redraw.h"
#include "core/model/game/object-pose.h"
#include "core/model/level/tile-placement.h"

#include <glib/gi18n.h>

/* With more tiles than this in all the squares of a layer, drawing it would take minutes. */
#define MAX_LISTED_TILES (1 << 27)

/* With more than this in one row, the lists would fill the memory. */
#define MAX_TILES_IN_ROW (1 << 20)

/* A row of equal squares, each with the tiles that reach into it. */
typedef struct
{
  const BlTiledConverter *converter;
  BlRect first;     /* the leftmost square */
  GPtrArray *lists; /* for each square, an array of BlPaintedTile */
  gint64 listed;    /* tiles listed in all rows so far; over MAX_LISTED_TILES after giving up */
  gint64 listed_in_row;
  /* These describe the layer that is being listed. */
  const BlLayer *layer;
  gboolean is_as_in_tiled;
} Row;

static Row
new_row (const BlTiledConverter *converter, int count)
{
  Row row = { converter, .lists = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref) };

  for (int i = 0; i < count; i++)
    g_ptr_array_add (row.lists, g_array_new (FALSE, FALSE, sizeof (BlPaintedTile)));
  return row;
}

static void
clear_row (Row *row)
{
  g_ptr_array_unref (row->lists);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Row, clear_row)

static BlRect
get_row_area (const Row *row)
{
  return (BlRect){ row->first.x, row->first.y, row->first.width * (int) row->lists->len, row->first.height };
}

static void
start_row (Row *row, BlRect first)
{
  row->first = first;
  row->listed_in_row = 0;
  for (guint i = 0; i < row->lists->len; i++)
    g_array_set_size (row->lists->pdata[i], 0);
}

static void
add_to_row (Row *row, const BlPaintedTile *tile)
{
  BlRect shown = bl_rect_intersect (tile->bounds, get_row_area (row));

  shown.x -= row->first.x;

  BlRect squares = bl_rect_to_cells (shown, row->first.width, row->first.height);

  row->listed_in_row += squares.width;
  row->listed += row->listed_in_row > MAX_TILES_IN_ROW ? MAX_LISTED_TILES : squares.width;
  for (int i = squares.x; i < squares.x + squares.width && row->listed <= MAX_LISTED_TILES; i++)
    g_array_append_vals (row->lists->pdata[i], tile, 1);
}

gboolean
bl_tiled_blends_pixels (const BlTiledConverter *converter, const BlLayer *layer, BlCell cell)
{
  return bl_playfield_follows_camera (bl_level_get_playfield (converter->level, layer->playfield))
         && bl_tiled_is_translucent (converter, cell);
}

/* Returns the transform that shows the cell's tile unchanged at 0,0. */
static BlTiledTransform
get_plain_transform (const BlProject *project, BlCell cell)
{
  BlRect box = bl_project_cell_tile (project, cell)->box;

  return (BlTiledTransform){ .cell = { .tileset = cell.tileset, .tile = cell.tile, .flips = cell.flips },
                             .width = box.width,
                             .height = box.height,
                             .style = BL_TILED_PLAIN_STYLE };
}

static BlTiledTransform
get_tiled_transform (const BlTiledConverter *converter, const BlLayer *layer, BlCell cell)
{
  const BlTiledTilesetEntry *set = converter->numbered_sets[cell.tileset];
  BlTiledTransform transform = get_plain_transform (converter->project, cell);

  transform.style = bl_tiled_get_origin (converter, layer)->style;
  transform.is_translucent = bl_tiled_blends_pixels (converter, layer, cell);
  if (set != NULL && set->tiled->fills_cells)
    {
      transform.width = converter->level->cell_width;
      transform.height = converter->level->cell_height;
    }
  return transform;
}

static void
list_placement (const BlPlacement *placement, gpointer data)
{
  Row *row = data;
  BlPaintedTile tile = { row->is_as_in_tiled
                             ? get_tiled_transform (row->converter, row->layer, placement->cell)
                             : get_plain_transform (row->converter->project, placement->cell),
                         placement->bounds,
                         { placement->column, placement->row },
                         bl_project_cell_flags (row->converter->project, row->layer, placement->cell) };

  tile.transform.x = placement->bounds.x - placement->tileset->offset_x;
  tile.transform.y = placement->bounds.y + placement->bounds.height - placement->tileset->offset_y;
  if (tile.transform.width != placement->tile->box.width
      || tile.transform.height != placement->tile->box.height)
    tile.bounds = bl_tiled_transform_bounds (row->converter, &tile.transform);
  add_to_row (row, &tile);
}

/* Returns how far scaling a tile to its cell can move it. Its offset is scaled too. */
static int
find_scaling_reach (const BlTiledConverter *converter)
{
  double reach = 0;

  for (guint i = 0; i < converter->set_count; i++)
    {
      const BlTiledTileset *tiled = converter->sets[i].tiled;
      int side = MAX (converter->level->cell_width, converter->level->cell_height);
      double offset = MAX (ABS (tiled->offset_x), ABS (tiled->offset_y));

      if (tiled->fills_cells)
        reach =
            MAX (reach, side + offset + offset * side / MAX (MIN (tiled->tile_width, tiled->tile_height), 1));
    }
  return (int) MIN (reach, BL_MAX_POSITION);
}

static void
list_layer (Row *row, const BlLevel *level, const BlLayer *layer, int reach)
{
  BlRect area = get_row_area (row);

  row->layer = layer;
  bl_layer_foreach_placement (
      row->converter->project, level, layer,
      (BlRect){ area.x - reach, area.y - reach, area.width + 2 * reach, area.height + 2 * reach },
      list_placement, row);
}

/* Lists the layer as Tiled draws it: with its style, scaled, and each tile only once even where its playfield
 * repeats. */
static void
list_layer_as_in_tiled (Row *row, const BlLayer *layer)
{
  BlLevel level = *row->converter->level;
  g_autoptr (GArray) playfields = g_array_new (FALSE, TRUE, sizeof (BlPlayfield));

  level.playfields = g_array_set_size (playfields, layer->playfield + 1);
  row->is_as_in_tiled = TRUE;
  list_layer (row, &level, layer, find_scaling_reach (row->converter));
}

static gboolean
is_drawn_tile_layer (const BlLayer *layer)
{
  return layer->kind == BL_LAYER_TILES && !layer->is_marker;
}

/* Actors are left out, since they move. */
static void
list_layers_below (Row *row, guint index)
{
  for (guint i = 0; i < index; i++)
    {
      const BlLayer *layer = bl_level_get_layer (row->converter->level, i);

      if (is_drawn_tile_layer (layer))
        list_layer (row, row->converter->level, layer, 0);
    }
}

GArray *
bl_tiled_list_tiles_below (const BlTiledConverter *converter, guint index, BlRect area)
{
  g_auto (Row) below = new_row (converter, 1);

  start_row (&below, area);
  list_layers_below (&below, index);
  return g_array_ref (below.lists->pdata[0]);
}

static int
compare_places (BlPoint a, BlPoint b, gboolean is_leftwards, gboolean is_upwards)
{
  if (a.y != b.y)
    return is_upwards ? b.y - a.y : a.y - b.y;
  return is_leftwards ? b.x - a.x : a.x - b.x;
}

static int
compare_in_render_order (gconstpointer a, gconstpointer b, gpointer data)
{
  const BlTiledMap *map = data;

  return compare_places (((const BlPaintedTile *) a)->place, ((const BlPaintedTile *) b)->place,
                         map->is_drawn_leftwards, map->is_drawn_upwards);
}

static BlRect
get_square (const BlLevel *level, const BlLayer *layer, int column, int row)
{
  return (BlRect){ layer->offset_x + column * level->cell_width, layer->offset_y + row * level->cell_height,
                   level->cell_width, level->cell_height };
}

/* Lists the objects, or else the layer's cells, in the order that Tiled draws them. */
static void
list_own_tiles (Row *own, const BlLayer *layer, const GArray *objects, int row)
{
  BlTiledMap *map = own->converter->map;

  start_row (own, get_square (own->converter->level, layer, 0, row));
  for (guint i = 0; objects != NULL && i < objects->len; i++)
    add_to_row (own, &g_array_index (objects, BlPaintedTile, i));
  if (objects != NULL)
    return;
  list_layer_as_in_tiled (own, layer);
  for (guint i = 0; (map->is_drawn_leftwards || map->is_drawn_upwards) && i < own->lists->len; i++)
    g_array_sort_with_data (own->lists->pdata[i], compare_in_render_order, map);
}

static gboolean
list_breaks_order (const GArray *list)
{
  const BlPaintedTile *tiles = (const BlPaintedTile *) (gconstpointer) list->data;

  for (guint later = 1; later < list->len; later++)
    for (guint earlier = 0; earlier < later; earlier++)
      if (compare_places (tiles[earlier].place, tiles[later].place, FALSE, FALSE) > 0
          && !bl_rect_is_empty (bl_rect_intersect (tiles[earlier].bounds, tiles[later].bounds)))
        return TRUE;
  return FALSE;
}

gboolean
bl_tiled_breaks_order (BlTiledConverter *converter, guint index, const GArray *objects)
{
  const BlLevel *level = converter->level;
  g_auto (Row) own = new_row (converter, level->width);

  for (int row = 0; row < level->height && own.listed <= MAX_LISTED_TILES; row++)
    {
      list_own_tiles (&own, bl_level_get_layer (level, index), objects, row);
      for (int column = 0; column < level->width; column++)
        if (list_breaks_order (own.lists->pdata[column]))
          return TRUE;
    }
  return FALSE;
}

static gboolean
has_blended_tile (const GArray *tiles)
{
  for (guint i = 0; i < tiles->len; i++)
    if (bl_tiled_transform_is_blended (&g_array_index (tiles, BlPaintedTile, i).transform))
      return TRUE;
  return FALSE;
}

/* Sets the flags of a redrawn cell. One that was empty must not gain flags from its new tile, except
 * BL_FLAG_CLOSE. An object gives its flags to the squares whose middles it covers. */
static void
flag_square (BlCell *cell, BlCell old, const BlLayer *layer, BlRect square, const GArray *tiles,
             gboolean are_objects)
{
  cell->flags = old.flags;
  cell->ignores_defaults = old.ignores_defaults;
  if (old.tileset != 0 || cell->tileset == 0)
    return;
  cell->ignores_defaults = are_objects || (layer->flags & ~BL_FLAG_CLOSE) != 0;
  for (guint i = 0; i < tiles->len; i++)
    {
      const BlPaintedTile *tile = &g_array_index (tiles, BlPaintedTile, i);
      gboolean covers =
          are_objects
          && bl_rect_contains (tile->bounds, square.x + square.width / 2, square.y + square.height / 2);

      cell->flags |= tile->flags & (covers ? G_MAXUINT16 : BL_FLAG_CLOSE);
      cell->ignores_defaults &= !covers;
    }
  if (!cell->ignores_defaults)
    cell->flags &= ~layer->flags;
}

/* Such a cell can keep its tile, which stays tied to its tileset. */
static gboolean
shows_only_its_own_tile (const BlTiledConverter *converter, const GArray *tiles, BlCell cell, BlPoint place,
                         BlRect square)
{
  const BlPaintedTile *tile = tiles->len == 1 ? &g_array_index (tiles, BlPaintedTile, 0) : NULL;

  return tile != NULL && cell.tileset != 0 && tile->place.x == place.x && tile->place.y == place.y
         && memcmp (&tile->bounds, &square, sizeof square) == 0
         && bl_tiled_transform_is_plain (converter, &tile->transform);
}

/* Notes in `is_blended` whether any square needed what lies below it. */
static gboolean
draw_squares (BlTiledConverter *converter, BlTiledPainter *painter, guint index, const GArray *objects,
              BlGrid *grid, gboolean *is_blended)
{
  const BlLevel *level = converter->level;
  const BlLayer *layer = bl_level_get_layer (level, index);
  g_autoptr (GArray) nothing = g_array_new (FALSE, FALSE, sizeof (BlPaintedTile));
  g_auto (Row) own = new_row (converter, level->width);
  g_auto (Row) below = new_row (converter, level->width);

  for (int row = 0; row < level->height; row++)
    {
      gboolean has_listed_below = FALSE;

      list_own_tiles (&own, layer, objects, row);
      if (MAX (own.listed, below.listed) > MAX_LISTED_TILES
          || !bl_task_advance (converter->task, row, level->height, NULL))
        return FALSE;
      for (int column = 0; column < level->width; column++)
        {
          const GArray *tiles = own.lists->pdata[column];
          gboolean needs_below = has_blended_tile (tiles);
          BlRect square = get_square (level, layer, column, row);
          BlCell old = bl_grid_get (layer->grid, column, row);
          BlCell cell = old;

          if (needs_below && !has_listed_below)
            {
              start_row (&below, own.first);
              list_layers_below (&below, index);
              *is_blended = has_listed_below = TRUE;
            }
          if ((tiles->len > 0 || old.tileset != 0)
              && !shows_only_its_own_tile (converter, tiles, old, (BlPoint){ column, row }, square)
              && !bl_tiled_painter_draw (painter, square, needs_below ? below.lists->pdata[column] : nothing,
                                         tiles, old, &cell))
            return FALSE;
          flag_square (&cell, old, layer, square, tiles, objects != NULL);
          bl_grid_set (grid, column, row, cell);
        }
    }
  return below.listed <= MAX_LISTED_TILES;
}

static gboolean
has_other_playfield_below (const BlLevel *level, guint index)
{
  for (guint i = 0; i < index; i++)
    if (is_drawn_tile_layer (bl_level_get_layer (level, i))
        && bl_level_get_layer (level, i)->playfield != bl_level_get_layer (level, index)->playfield)
      return TRUE;
  return FALSE;
}

gboolean
bl_tiled_redraw_layer (BlTiledConverter *converter, guint index, const GArray *objects)
{
  BlLayer *layer = bl_level_edit_layer (converter->level, index);
  const BlTiledOrigin *origin = bl_tiled_get_origin (converter, layer);
  const char *name = origin == NULL ? NULL : origin->shared_name;
  g_autoptr (BlTiledPainter) painter = bl_tiled_painter_take (converter, name);
  g_autoptr (BlGrid) grid = bl_grid_new (layer->grid->width, layer->grid->height);
  gboolean is_blended = FALSE;

  if (!draw_squares (converter, painter, index, objects, grid, &is_blended)
      || !bl_tiled_painter_finish (painter, layer))
    {
      bl_tiled_warn_of_layer (
          converter, layer,
          _ ("drawing it as the map shows it would take too many new tiles, so its tiles are "
             "as they are in their tilesets"),
          1);
      return FALSE;
    }
  bl_tiled_painter_put_back (g_steal_pointer (&painter), name);
  bl_shared_set (&layer->grid, grid);
  if (is_blended && has_other_playfield_below (converter->level, index))
    bl_tiled_warn_of_layer (converter, layer,
                            _ ("it is blended with the playfields behind it as they lie before they scroll"),
                            1);
  return TRUE;
}

void
bl_tiled_draw_loose_tiles (BlTiledConverter *converter, guint index, const GArray *loose_tiles)
{
  const BlLayer *layer = bl_level_get_layer (converter->level, index);
  g_autoptr (GArray) painted = g_array_new (FALSE, FALSE, sizeof (BlPaintedTile));

  for (guint i = 0; i < loose_tiles->len; i++)
    {
      BlTiledLooseTile loose = g_array_index (loose_tiles, BlTiledLooseTile, i);
      BlCell cell = bl_tiled_cell (bl_tiled_find_tileset (converter, loose.gid), loose.gid);
      BlPaintedTile tile = { get_tiled_transform (converter, layer, cell),
                             .flags = bl_project_cell_flags (converter->project, layer, cell) };

      tile.transform.x = loose.corner.x + layer->offset_x;
      tile.transform.y = loose.corner.y + layer->offset_y + tile.transform.height;
      tile.transform.style.opacity *= loose.opacity;
      tile.bounds = bl_tiled_transform_bounds (converter, &tile.transform);
      g_array_append_val (painted, tile);
    }
  bl_tiled_redraw_layer (converter, index, painted);
}

gboolean
bl_tiled_layer_needs_redrawing (BlTiledConverter *converter, guint index)
{
  const BlLevel *level = converter->level;

  if (!is_drawn_tile_layer (bl_level_get_layer (level, index)))
    return FALSE;

  g_autoptr (GArray) cells = bl_tiled_list_cells (bl_level_get_layer (level, index));
  gboolean can_overlap = FALSE;

  for (guint i = 0; i < cells->len; i++)
    {
      BlCell cell = g_array_index (cells, BlCell, i);
      const BlTileset *tileset = bl_project_cell_tileset (converter->project, cell);

      if (tileset == NULL)
        continue;

      BlTiledTransform transform = get_tiled_transform (converter, bl_level_get_layer (level, index), cell);

      if (!bl_tiled_transform_is_plain (converter, &transform))
        return TRUE;
      can_overlap |= transform.width > level->cell_width || transform.height > level->cell_height
                     || tileset->offset_x != 0 || tileset->offset_y != 0
                     || (cell.flips & BL_FLIP_DIAGONAL && transform.width != transform.height);
    }
  return can_overlap && (converter->map->is_drawn_leftwards || converter->map->is_drawn_upwards)
         && bl_tiled_breaks_order (converter, index, NULL);
}
