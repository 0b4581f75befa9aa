/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads a level: its size, its background and its layers. */
#include "core/formats/ldtk/ldtk-reader.h"

#include <glib/gi18n.h>
#include <math.h>

#define FLIP_X 1
#define FLIP_Y 2
#define LEAST_SCALE (1.0 / BL_MAX_PICTURE_SIDE)

static const char *
get_name (BlLdtkReader *reader, JsonObject *instance)
{
  return bl_ldtk_get_string (reader, instance, "__identifier", "");
}

static gboolean
is_of_type (BlLdtkReader *reader, JsonObject *instance, const char *type)
{
  return g_str_equal (bl_ldtk_get_string (reader, instance, "__type", ""), type);
}

static JsonArray *
get_tiles (BlLdtkReader *reader, JsonObject *instance)
{
  return bl_ldtk_get_list (reader, instance,
                           is_of_type (reader, instance, "Tiles") ? "gridTiles" : "autoLayerTiles");
}

/* Flags cover whole cells, so those must divide the cells of every IntGrid. Tiles fit any grid, by offsets.
 */
static int
choose_cell_side (BlLdtkReader *reader, JsonArray *instances)
{
  int of_int_grids = 0;
  int smallest = G_MAXINT;
  JsonObject *instance;

  for (guint i = 0; (instance = bl_ldtk_get_item (reader, instances, i)) != NULL; i++)
    {
      int side = bl_ldtk_need_int (reader, instance, "__gridSize", 1, BL_MAX_CELL_SIDE);

      if (bl_import_skips (reader->options, get_name (reader, instance))
          || is_of_type (reader, instance, "Entities"))
        continue;
      smallest = MIN (smallest, side);
      if (is_of_type (reader, instance, "IntGrid"))
        of_int_grids = (int) bl_greatest_common_divisor (side, of_int_grids);
    }
  return of_int_grids != 0 ? of_int_grids : smallest != G_MAXINT ? smallest : BL_DEFAULT_TILE_SIDE;
}

static void
read_size (BlLdtkReader *reader, JsonObject *level, JsonArray *instances)
{
  BlTiledMap *map = reader->level;
  int side = map->tile_width = map->tile_height = choose_cell_side (reader, instances);

  map->width = (bl_ldtk_need_int (reader, level, "pxWid", 1, BL_MAX_POSITION) + side - 1) / side;
  map->height = (bl_ldtk_need_int (reader, level, "pxHei", 1, BL_MAX_POSITION) + side - 1) / side;
  if (MAX (map->width, map->height) > BL_MAX_LEVEL_SIDE)
    bl_ldtk_fail (reader, BL_ERROR_LIMIT, _ ("it spans %d×%d cells, and a level has at most %d a side"),
                  map->width, map->height, BL_MAX_LEVEL_SIDE);
}

/* The cells are counted here as well as by the converter, so that no memory is taken for too many. */
static BlTiledLayer *
add_layer (BlLdtkReader *reader, const char *name, BlTiledLayerKind kind)
{
  BlTiledMap *map = reader->level;
  BlTiledLayer *layer = bl_tiled_add_layer (map, NULL, kind);

  bl_set_string (&layer->part.name, name);
  if (kind == BL_TILED_OBJECTS || bl_import_skips (reader->options, name))
    return layer;
  /* A collision layer is an IntGrid in LDtk, so tiles are art whatever their layer is called. */
  bl_ldtk_set_property (reader, &layer->part, BL_TILED_AS_STATED, BL_PROPERTY_BOOL, "true");
  reader->file->cell_count += (gint64) map->width * map->height;
  if (reader->file->cell_count > BL_MAX_PROJECT_CELLS)
    bl_ldtk_fail (reader, BL_ERROR_LIMIT, _ ("the levels up to here have more than %d cells"),
                  BL_MAX_PROJECT_CELLS);
  return layer;
}

static void
read_background (BlLdtkReader *reader, JsonObject *level)
{
  const char *source = bl_ldtk_get_string (reader, level, "bgRelPath", NULL);
  JsonObject *place = bl_ldtk_get_object (reader, level, "__bgPos");
  double crop[4];
  double scale[2];

  reader->level->background = bl_ldtk_get_colour (reader, level, "__bgColor", BL_TILED_NO_COLOUR);
  if (source == NULL)
    return;

  BlTiledLayer *layer = add_layer (reader, _ ("Background picture"), BL_TILED_IMAGE);

  layer->image = (BlTiledImage){ g_strdup (source), .transparent = BL_TILED_NO_COLOUR };
  layer->repeats_x = layer->repeats_y =
      g_str_equal (bl_ldtk_get_string (reader, level, "bgPos", ""), "Repeat");
  if (place == NULL)
    return;

  BlPoint corner = bl_ldtk_need_point (reader, place, "topLeftPx");

  bl_ldtk_need_numbers (reader, place, "cropRect", -1, BL_MAX_PICTURE_SIDE, crop, G_N_ELEMENTS (crop));
  bl_ldtk_need_numbers (reader, place, "scale", LEAST_SCALE, BL_MAX_POSITION, scale, G_N_ELEMENTS (scale));
  layer->offset_x = corner.x;
  layer->offset_y = corner.y;
  layer->crop =
      (BlTiledCrop){ { MAX (crop[0], 0), MAX (crop[1], 0) }, { crop[2], crop[3] }, { scale[0], scale[1] } };
}

/* LDtk's factor is how far a layer moves with the camera, and ours how far it scrolls. */
static BlTiledLayer *
add_instance (BlLdtkReader *reader, JsonObject *instance, JsonObject *definition, const char *name,
              BlTiledLayerKind kind)
{
  BlTiledLayer *layer = add_layer (reader, name, kind);

  layer->visible = bl_ldtk_get_bool (reader, instance, "visible", TRUE);
  layer->style.opacity = bl_ldtk_get_double (reader, instance, "__opacity", 0, 1, 1);
  layer->offset_x =
      bl_ldtk_get_int (reader, instance, "__pxTotalOffsetX", -BL_MAX_POSITION, BL_MAX_POSITION, 0);
  layer->offset_y =
      bl_ldtk_get_int (reader, instance, "__pxTotalOffsetY", -BL_MAX_POSITION, BL_MAX_POSITION, 0);
  layer->parallax_x =
      1 - bl_ldtk_get_double (reader, definition, "parallaxFactorX", -BL_MAX_PARALLAX, BL_MAX_PARALLAX, 0);
  layer->parallax_y =
      1 - bl_ldtk_get_double (reader, definition, "parallaxFactorY", -BL_MAX_PARALLAX, BL_MAX_PARALLAX, 0);
  if (layer->parallax_x != 1 && bl_ldtk_get_bool (reader, definition, "parallaxScaling", TRUE))
    bl_ldtk_warn (reader, _ ("it has parallax, but is not scaled by that as in LDtk"));
  return layer;
}

/* Returns where a tile starts within its cell, on one axis. `shown` is less than `side` at a picture's edge.
 */
static int
align_tile (int grid_size, int side, int shown, double pivot, gboolean is_flipped)
{
  int start = (int) round ((grid_size - side) * pivot);

  return is_flipped ? grid_size - start - shown : start;
}

static void
read_tiles (BlLdtkReader *reader, JsonObject *instance, JsonObject *definition, BlTiledLayer *layer)
{
  JsonArray *tiles = get_tiles (reader, instance);
  BlLdtkTileset *tileset = bl_ldtk_look_up (reader, reader->tilesets, instance, "__tilesetDefUid");
  JsonObject *pivots = is_of_type (reader, instance, "Tiles") ? definition : NULL;
  BlTiledPoint pivot = { bl_ldtk_get_double (reader, pivots, "tilePivotX", 0, 1, 0),
                         bl_ldtk_get_double (reader, pivots, "tilePivotY", 0, 1, 0) };
  int grid_size = bl_ldtk_need_int (reader, instance, "__gridSize", 1, BL_MAX_CELL_SIDE);
  JsonObject *tile;

  if (bl_ldtk_count (tiles) == 0)
    return;
  if (tileset == NULL)
    {
      bl_ldtk_warn (reader, _ ("its tileset is not in the project, so its tiles are not kept"));
      return;
    }
  bl_ldtk_check_picture (reader, tileset);
  for (guint i = 0; (tile = bl_ldtk_get_item (reader, tiles, i)) != NULL; i++)
    {
      int side = bl_ldtk_get_tile_side (tileset);
      int flips = bl_ldtk_get_int (reader, tile, "f", 0, FLIP_X | FLIP_Y, 0);
      BlPoint source = bl_ldtk_need_point (reader, tile, "src");
      BlRect box = { source.x, source.y, side, side };
      BlTiledLooseTile loose = { bl_ldtk_provide_tile (reader, tileset, &box),
                                 bl_ldtk_need_point (reader, tile, "px"),
                                 bl_ldtk_get_double (reader, tile, "a", 0, 1, 1) };

      if (loose.gid == 0 || loose.opacity == 0)
        continue;
      loose.gid |= (flips & FLIP_X ? BL_GID_HORIZONTAL : 0) | (flips & FLIP_Y ? BL_GID_VERTICAL : 0);
      loose.corner.x += align_tile (grid_size, side, box.width, pivot.x, flips & FLIP_X);
      loose.corner.y += align_tile (grid_size, side, box.height, pivot.y, flips & FLIP_Y);
      g_array_append_val (layer->loose_tiles, loose);
    }
  if (!is_of_type (reader, instance, "Tiles"))
    bl_ldtk_warn (reader, _ ("its tiles are kept as LDtk generated them, but its auto-layer rules are not"));
}

/* The blockout keeps the layer's name, since a mapping of that to `solid` means the values, and not the grass
 * that the rules have drawn around them. */
static void
read_int_grid (BlLdtkReader *reader, JsonObject *instance, JsonObject *definition, gboolean has_art)
{
  BlTiledLayer *blockout = add_instance (reader, instance, definition, reader->layer_name, BL_TILED_TILES);
  g_autofree char *name = g_strconcat (reader->layer_name, " tiles", NULL);

  blockout->visible = blockout->visible && !has_art;
  blockout->style = BL_TILED_PLAIN_STYLE;
  bl_ldtk_read_int_grid (reader, instance, definition, blockout);
  if (bl_ldtk_count (get_tiles (reader, instance)) > 0)
    read_tiles (reader, instance, definition,
                add_instance (reader, instance, definition, name, BL_TILED_TILES));
}

static void
read_layer (BlLdtkReader *reader, JsonObject *instance, gboolean has_art)
{
  const char *name = reader->layer_name = get_name (reader, instance);
  JsonObject *definition = bl_ldtk_look_up (reader, reader->layer_definitions, instance, "layerDefUid");

  if (bl_import_skips (reader->options, name))
    add_layer (reader, name, BL_TILED_TILES);
  else if (definition == NULL)
    bl_ldtk_fail (reader, BL_ERROR_DAMAGED, _ ("the project has no definition of this layer"));
  else if (is_of_type (reader, instance, "Entities"))
    bl_ldtk_read_entities (reader, instance,
                           add_instance (reader, instance, definition, name, BL_TILED_OBJECTS));
  else if (is_of_type (reader, instance, "IntGrid"))
    read_int_grid (reader, instance, definition, has_art);
  else if (is_of_type (reader, instance, "Tiles") || is_of_type (reader, instance, "AutoLayer"))
    read_tiles (reader, instance, definition,
                add_instance (reader, instance, definition, name, BL_TILED_TILES));
  else
    bl_ldtk_fail (reader, BL_ERROR_DAMAGED, _ ("its “__type” is missing or unknown"));
  reader->layer_name = NULL;
}

void
bl_ldtk_read_level (BlLdtkReader *reader, JsonObject *level)
{
  JsonArray *instances = bl_ldtk_get_list (reader, level, "layerInstances");
  gboolean has_art = FALSE;
  JsonObject *instance;

  if (instances == NULL)
    bl_ldtk_fail (reader, BL_ERROR_DAMAGED, _ ("it has no “layerInstances”"));
  read_size (reader, level, instances);
  g_hash_table_remove_all (reader->entity_ids);
  g_hash_table_remove_all (reader->taken_ids);
  for (guint i = 0; (instance = bl_ldtk_get_item (reader, instances, i)) != NULL; i++)
    if (!bl_import_skips (reader->options, get_name (reader, instance)))
      {
        has_art |= bl_ldtk_count (get_tiles (reader, instance)) > 0
                   && bl_ldtk_get_bool (reader, instance, "visible", TRUE);
        bl_ldtk_number_entities (reader, instance);
      }
  reader->level->has_parallax_origin = TRUE;
  bl_ldtk_read_fields (reader, level, &reader->level->part, NULL);
  read_background (reader, level);
  /* The file lists the top layer first. */
  for (guint i = bl_ldtk_count (instances);
       i > 0 && (instance = bl_ldtk_get_item (reader, instances, i - 1)) != NULL; i--)
    read_layer (reader, instance, has_art);
}
