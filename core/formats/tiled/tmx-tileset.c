/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads a tileset and its tiles, inside a map or from a file of its own. */
#include "core/formats/file-io.h"
#include "core/formats/tiled/tmx-parser.h"

#include <glib/gi18n.h>

#define LONGEST_FRAME (60 * 60 * 1000)

gpointer
bl_tmx_read_tileset (BlXml *xml, gpointer parent)
{
  BlTmxReader *reader = bl_xml_get_data (xml);
  BlTiledTileset *tileset = reader->tileset;

  reader->old_terrains = NULL;
  if (tileset == NULL)
    {
      if (reader->map->tilesets->len == BL_MAX_TILESETS)
        bl_xml_fail (xml, BL_ERROR_LIMIT, _ ("there are more than %d tilesets"), BL_MAX_TILESETS);
      tileset = bl_tiled_add_tileset (reader->map);
      tileset->first_gid = bl_xml_int (xml, "firstgid", 1, BL_GID_TILE);
      tileset->source = g_strdup (bl_xml_string (xml, "source", NULL));
      if (g_strcmp0 (tileset->source, "") == 0)
        g_clear_pointer (&tileset->source, g_free);
      if (tileset->source != NULL)
        return tileset;
    }
  bl_tmx_read_part (xml, &tileset->part);
  /* A collection need not give a size. */
  tileset->tile_width = bl_xml_int_or (xml, "tilewidth", 0, BL_MAX_PICTURE_SIDE, 0);
  tileset->tile_height = bl_xml_int_or (xml, "tileheight", 0, BL_MAX_PICTURE_SIDE, 0);
  tileset->margin = bl_xml_int_or (xml, "margin", 0, BL_MAX_PICTURE_SIDE, 0);
  tileset->spacing = bl_xml_int_or (xml, "spacing", 0, BL_MAX_PICTURE_SIDE, 0);
  bl_set_string (&tileset->object_alignment, bl_xml_string (xml, "objectalignment", ""));
  tileset->fills_cells = g_str_equal (bl_xml_string (xml, "tilerendersize", ""), "grid");
  tileset->keeps_aspect = g_str_equal (bl_xml_string (xml, "fillmode", ""), "preserve-aspect-fit");
  return tileset;
}

static gpointer
read_sheet (BlXml *xml, gpointer parent)
{
  BlTiledTileset *tileset = parent;

  if (bl_tiled_has_image (bl_tmx_read_image (xml, &tileset->image))
      && MIN (tileset->tile_width, tileset->tile_height) == 0)
    bl_xml_fail (xml, BL_ERROR_DAMAGED, _ ("tileset “%s” has a picture, but no “tilewidth” and “tileheight”"),
                 tileset->part.name);
  return &tileset->image;
}

static gpointer
read_offset (BlXml *xml, gpointer parent)
{
  BlTiledTileset *tileset = parent;

  tileset->offset_x = bl_xml_int_or (xml, "x", -BL_MAX_POSITION, BL_MAX_POSITION, 0);
  tileset->offset_y = bl_xml_int_or (xml, "y", -BL_MAX_POSITION, BL_MAX_POSITION, 0);
  return NULL;
}

static gpointer
read_tile (BlXml *xml, gpointer tileset)
{
  BlTiledTile *tile = bl_tiled_add_tile (tileset);

  bl_tmx_read_part (xml, &tile->part);
  tile->id = bl_xml_int_or (xml, "id", 0, G_MAXINT, 0);
  tile->probability = bl_xml_double_or (xml, "probability", 0, BL_MAX_PROBABILITY, 1);
  tile->box = (BlRect){ bl_xml_int_or (xml, "x", 0, BL_MAX_PICTURE_SIDE, 0),
                        bl_xml_int_or (xml, "y", 0, BL_MAX_PICTURE_SIDE, 0),
                        bl_xml_int_or (xml, "width", 0, BL_MAX_PICTURE_SIDE, 0),
                        bl_xml_int_or (xml, "height", 0, BL_MAX_PICTURE_SIDE, 0) };
  bl_tmx_read_old_corners (xml, tile->id);
  return tile;
}

static gpointer
read_frame (BlXml *xml, gpointer tile)
{
  BlTiledFrame frame = { bl_xml_int (xml, "tileid", 0, G_MAXINT),
                         bl_xml_int_or (xml, "duration", 0, LONGEST_FRAME, 0) };

  g_array_append_val (((BlTiledTile *) tile)->frames, frame);
  return NULL;
}

static const BlProperty *
find_numbered (const BlTiledTile *tile, const char *stem, guint number)
{
  g_autofree char *name = g_strdup_printf ("%s%u", stem, number);

  return bl_properties_find (tile->part.properties, name);
}

/* Tiled still plays the animations that The Mana World's maps state as properties, in hundredths of a second.
 */
static void
read_frames_from_properties (BlXml *xml, gpointer part)
{
  BlTiledTile *tile = part;

  if (tile->frames->len > 0)
    return;
  for (guint i = 0;; i++)
    {
      const BlProperty *id = find_numbered (tile, "animation-frame", i);
      const BlProperty *delay = find_numbered (tile, "animation-delay", i);

      if (id == NULL || delay == NULL)
        return;

      guint64 hundredths = g_ascii_strtoull (delay->value, NULL, 10);
      BlTiledFrame frame = { g_ascii_strtoull (id->value, NULL, 10),
                             MIN (hundredths, LONGEST_FRAME / 10) * 10 };

      g_array_append_val (tile->frames, frame);
    }
}

static gpointer
note_collision (BlXml *xml, gpointer part)
{
  ((BlTiledPart *) part)->losses |= BL_LOST_COLLISION;
  return NULL;
}

static const BlXmlElement animation_children[] = { { "frame", read_frame }, { 0 } };
/* Before Tiled 1.1 the group of shapes could have properties, which are now the tile's. */
static const BlXmlElement collision_children[] = { BL_TMX_PROPERTIES, { "object", note_collision }, { 0 } };

static const BlXmlElement tile_children[] = {
  BL_TMX_PROPERTIES,
  BL_TMX_IMAGE_OF (BlTiledTile),
  { "animation", .children = animation_children },
  { "objectgroup", .children = collision_children },
  { 0 },
};

const BlXmlElement bl_tmx_tileset_children[] = {
  BL_TMX_PROPERTIES,
  { "image", read_sheet, bl_tmx_image_children },
  { "tile", read_tile, tile_children, read_frames_from_properties },
  { "tileoffset", read_offset },
  { "terraintypes", bl_tmx_read_old_terrains, bl_tmx_old_terrains_children },
  { "wangsets", .children = bl_tmx_wang_sets_children },
  { 0 },
};

gboolean
bl_tiled_read_tileset (BlTiledTileset *tileset, BlTask *task, GError **error)
{
  static const BlXmlElement roots[] = { { "tileset", bl_tmx_read_tileset, bl_tmx_tileset_children }, { 0 } };
  g_autofree char *path = bl_file_find (tileset->path, tileset->source, error);

  if (path == NULL)
    return FALSE;
  bl_set_string (&tileset->path, path);
  if (bl_tmx_read_file (path, roots, (BlTmxReader){ .tileset = tileset, .task = task }, error))
    return TRUE;
  /* Nothing is kept of a file that broke off. */
  g_clear_pointer (&tileset->image.source, g_free);
  g_clear_pointer (&tileset->image.embedded, g_bytes_unref);
  tileset->image = (BlTiledImage){ .transparent = BL_TILED_NO_COLOUR };
  g_ptr_array_set_size (tileset->tiles, 0);
  g_ptr_array_set_size (tileset->wang_sets, 0);
  return FALSE;
}
