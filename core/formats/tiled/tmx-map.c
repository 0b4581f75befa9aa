/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads the <map> element and its layers. */
#include "core/formats/tiled/tmx-parser.h"

#include <glib/gi18n.h>

static BlTiledLayer *
read_layer (BlXml *xml, gpointer parent, BlTiledLayerKind kind)
{
  BlTiledMap *map = ((BlTmxReader *) bl_xml_get_data (xml))->map;
  BlTiledLayer *layer = bl_tiled_add_layer (map, parent == map ? NULL : parent, kind);
  guint32 tint = bl_tmx_read_colour (xml, "tintcolor", BL_TILED_OPAQUE | BL_TILED_NO_TINT);

  bl_tmx_read_part (xml, &layer->part);
  layer->visible = bl_xml_bool_or (xml, "visible", TRUE);
  layer->locked = bl_xml_bool_or (xml, "locked", FALSE);
  layer->style.opacity = bl_tmx_read_opacity (xml, 1) * (tint >> 24) / G_MAXUINT8;
  layer->style.tint = tint & ~BL_TILED_OPAQUE;
  bl_blend_mode_from_tiled (bl_xml_string (xml, "mode", ""), &layer->style.mode);
  layer->offset_x = bl_tmx_read_position (xml, "offsetx", 0);
  layer->offset_y = bl_tmx_read_position (xml, "offsety", 0);
  layer->parallax_x = bl_xml_double_or (xml, "parallaxx", -BL_MAX_PARALLAX, BL_MAX_PARALLAX, 1);
  layer->parallax_y = bl_xml_double_or (xml, "parallaxy", -BL_MAX_PARALLAX, BL_MAX_PARALLAX, 1);
  return layer;
}

static gpointer
read_tile_layer (BlXml *xml, gpointer parent)
{
  BlTiledMap *map = ((BlTmxReader *) bl_xml_get_data (xml))->map;
  BlTiledLayer *layer = read_layer (xml, parent, BL_TILED_TILES);
  /* An infinite map's layers have chunks, so their own size can be anything. */
  int least = map->is_infinite ? G_MININT : 1;
  int most = map->is_infinite ? G_MAXINT : BL_MAX_LEVEL_SIDE;
  int width = bl_xml_int_or (xml, "width", least, most, map->width);
  int height = bl_xml_int_or (xml, "height", least, most, map->height);

  layer->cells.width = CLAMP (width, 1, BL_MAX_LEVEL_SIDE);
  layer->cells.height = CLAMP (height, 1, BL_MAX_LEVEL_SIDE);
  if (map->is_infinite)
    return layer;
  layer->cells.x = bl_xml_int_or (xml, "x", -BL_MAX_LEVEL_SIDE, BL_MAX_LEVEL_SIDE, 0);
  layer->cells.y = bl_xml_int_or (xml, "y", -BL_MAX_LEVEL_SIDE, BL_MAX_LEVEL_SIDE, 0);
  bl_tmx_count_cells (xml, bl_rect_union ((BlRect){ 0, 0, layer->cells.width, layer->cells.height },
                                          (BlRect){ 0, 0, map->width, map->height }));
  return layer;
}

static gpointer
read_object_layer (BlXml *xml, gpointer parent)
{
  BlTiledLayer *layer = read_layer (xml, parent, BL_TILED_OBJECTS);

  layer->is_top_down = !g_str_equal (bl_xml_string (xml, "draworder", ""), "index");
  return layer;
}

static gpointer
read_image_layer (BlXml *xml, gpointer parent)
{
  BlTiledLayer *layer = read_layer (xml, parent, BL_TILED_IMAGE);

  /* Before Tiled 0.15, x and y were an image layer's offset. */
  if (bl_xml_string (xml, "offsetx", NULL) == NULL)
    {
      layer->offset_x = bl_tmx_read_position (xml, "x", 0);
      layer->offset_y += bl_tmx_read_position (xml, "y", 0);
    }
  layer->repeats_x = bl_xml_bool_or (xml, "repeatx", FALSE);
  layer->repeats_y = bl_xml_bool_or (xml, "repeaty", FALSE);
  return layer;
}

static gpointer
read_group (BlXml *xml, gpointer parent)
{
  return read_layer (xml, parent, BL_TILED_GROUP);
}

gpointer
bl_tmx_read_map (BlXml *xml, gpointer reader)
{
  BlTiledMap *map = ((BlTmxReader *) reader)->map;
  const char *orientation = bl_xml_string (xml, "orientation", "orthogonal");

  if (g_ascii_strcasecmp (orientation, "orthogonal") != 0)
    bl_xml_fail (xml, BL_ERROR_UNSUPPORTED, _ ("the map is %s, and Blitloom’s levels are orthogonal"),
                 orientation);
  bl_tmx_read_part (xml, &map->part);
  map->is_infinite = bl_xml_bool_or (xml, "infinite", FALSE);
  if (!map->is_infinite)
    {
      map->width = bl_xml_int (xml, "width", 1, BL_MAX_LEVEL_SIDE);
      map->height = bl_xml_int (xml, "height", 1, BL_MAX_LEVEL_SIDE);
    }
  map->tile_width = bl_xml_int (xml, "tilewidth", 1, BL_MAX_CELL_SIDE);
  map->tile_height = bl_xml_int (xml, "tileheight", 1, BL_MAX_CELL_SIDE);
  map->background = bl_tmx_read_opaque_colour (xml, "backgroundcolor");
  map->is_drawn_leftwards = g_str_has_prefix (bl_xml_string (xml, "renderorder", ""), "left");
  map->is_drawn_upwards = g_str_has_suffix (bl_xml_string (xml, "renderorder", ""), "up");
  map->has_parallax_origin = bl_tmx_read_position (xml, "parallaxoriginx", 0) != 0
                             || bl_tmx_read_position (xml, "parallaxoriginy", 0) != 0;
  return map;
}

static const BlXmlElement image_layer_children[] = { BL_TMX_PROPERTIES,
                                                     BL_TMX_IMAGE_OF (BlTiledLayer),
                                                     { 0 } };

/* A group has the same children as the map. */
const BlXmlElement bl_tmx_map_children[] = {
  BL_TMX_PROPERTIES,
  { "tileset", bl_tmx_read_tileset, bl_tmx_tileset_children },
  { "layer", read_tile_layer, bl_tmx_tile_layer_children },
  { "objectgroup", read_object_layer, bl_tmx_object_layer_children },
  { "imagelayer", read_image_layer, image_layer_children },
  { "group", read_group, bl_tmx_map_children },
  { 0 },
};
