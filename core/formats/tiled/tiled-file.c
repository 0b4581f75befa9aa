/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/formats/tiled/tmx-parser.h"

#include <glib/gi18n.h>

/* The size of the level that is made for a tileset on its own. */
#define EMPTY_LEVEL_WIDTH 40
#define EMPTY_LEVEL_HEIGHT 32

static gpointer
read_lone_tileset (BlXml *xml, gpointer data)
{
  BlTmxReader *reader = data;

  reader->tileset = bl_tiled_add_tileset (reader->map);
  reader->tileset->first_gid = 1;
  return bl_tmx_read_tileset (xml, data);
}

static void
add_empty_layer (BlXml *xml, gpointer part)
{
  const BlTiledTileset *tileset = part;
  BlTiledMap *map = ((BlTmxReader *) bl_xml_get_data (xml))->map;
  gboolean is_sheet = bl_tiled_has_image (&tileset->image);

  map->width = EMPTY_LEVEL_WIDTH;
  map->height = EMPTY_LEVEL_HEIGHT;
  map->tile_width = is_sheet ? MIN (tileset->tile_width, BL_MAX_CELL_SIDE) : BL_DEFAULT_TILE_SIDE;
  map->tile_height = is_sheet ? MIN (tileset->tile_height, BL_MAX_CELL_SIDE) : BL_DEFAULT_TILE_SIDE;
  bl_set_string (&bl_tiled_add_layer (map, NULL, BL_TILED_TILES)->part.name, _ ("Tiles"));
}

static gpointer
refuse_template (BlXml *xml, gpointer data)
{
  bl_xml_fail (xml, BL_ERROR_UNSUPPORTED, _ ("this is a template for objects; import a map that uses it"));
  return NULL;
}

BlProject *
bl_tiled_import (const char *path, const BlImportOptions *options, BlTask *task, GError **error)
{
  static const BlXmlElement roots[] = {
    { "map", bl_tmx_read_map, bl_tmx_map_children },
    { "tileset", read_lone_tileset, bl_tmx_tileset_children, add_empty_layer },
    { "template", refuse_template },
    { 0 },
  };
  g_autoptr (BlTiledMap) map = bl_tiled_map_new (path);

  if (!bl_tmx_read_file (path, roots, (BlTmxReader){ .map = map, .task = task }, error))
    return NULL;
  return bl_tiled_convert (map, options, task, error);
}
