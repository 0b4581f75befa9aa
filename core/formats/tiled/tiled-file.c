/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/formats/file-io.h"
#include "core/formats/git-conflict.h"
#include "core/formats/tiled/tmx-parts.h"

#include <glib/gi18n.h>

/* The level that a tileset by itself comes with. */
#define EMPTY_LEVEL_WIDTH 40
#define EMPTY_LEVEL_HEIGHT 32

gboolean
bl_tiled_read_file (const char *path, const BlXmlElement *roots, BlTmxReader reader, GError **error)
{
  g_autoptr (GBytes) head = bl_file_read_head (path, error);

  reader.is_json = head != NULL && bl_tiled_is_json (head);
  reader.open_properties = g_ptr_array_new_with_free_func (g_free);

  gboolean is_read =
      head != NULL
      && (reader.is_json ? bl_tiled_read_json (path, roots, &reader, error)
                               || bl_blame_git_conflict_in_file (path, error)
                         : bl_xml_read (path, roots, BL_XML_LENIENT, &reader, reader.task, error));

  g_ptr_array_unref (reader.open_properties);
  g_free (reader.text_type);
  g_free (reader.compression);
  g_free (reader.field_cache);
  return is_read;
}

gboolean
bl_tiled_can_do_without (const GError *error)
{
  return !g_error_matches (error, BL_ERROR, BL_ERROR_LIMIT)
         && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

gboolean
bl_tiled_read_tileset (BlTiledTileset *tileset, BlTask *task, GError **error)
{
  static const BlXmlElement roots[] = { { "tileset", bl_tmx_read_tileset, bl_tmx_tileset_children }, { 0 } };
  g_autofree char *path = bl_file_find (tileset->path, tileset->source, error);

  if (path == NULL)
    return FALSE;
  bl_set_string (&tileset->path, path);
  if (bl_tiled_read_file (path, roots, (BlTmxReader){ .tileset = tileset, .task = task }, error))
    return TRUE;
  /* Nothing is kept of a file that broke off. */
  g_clear_pointer (&tileset->image.source, g_free);
  g_clear_pointer (&tileset->image.embedded, g_bytes_unref);
  tileset->image = (BlTiledImage){ .transparent = BL_TILED_NO_COLOUR };
  g_ptr_array_set_size (tileset->tiles, 0);
  g_ptr_array_set_size (tileset->wang_sets, 0);
  return FALSE;
}

gboolean
bl_tiled_recognise (GBytes *head)
{
  return bl_tiled_is_json (head) || bl_xml_has_root (head, "map") || bl_xml_has_root (head, "tileset")
         || bl_xml_has_root (head, "template");
}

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

  if (!bl_tiled_read_file (path, roots, (BlTmxReader){ .map = map, .task = task }, error))
    return NULL;
  return bl_tiled_convert (map, options, task, error);
}
