/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/formats/tiled/tiled-map.h"

#include "core/base/error.h"
#include "core/formats/compression.h"

#include <glib/gi18n.h>

const char *const bl_tiled_property_types[] = {
  [BL_PROPERTY_STRING] = "string", [BL_PROPERTY_INT] = "int",
  [BL_PROPERTY_FLOAT] = "float",   [BL_PROPERTY_BOOL] = "bool",
  [BL_PROPERTY_COLOUR] = "color",  [BL_PROPERTY_FILE] = "file",
  [BL_PROPERTY_OBJECT] = "object", NULL,
};

static gpointer
new_part (gsize size, GPtrArray *owner)
{
  BlTiledPart *part = g_malloc0 (size);

  part->name = g_strdup ("");
  part->class = g_strdup ("");
  if (owner != NULL)
    g_ptr_array_add (owner, part);
  return part;
}

static void
free_part (BlTiledPart *part)
{
  g_free (part->name);
  g_free (part->class);
  bl_shared_unref (part->properties);
  bl_shared_unref (part->property_classes);
  g_free (part);
}

static void
clear_image (BlTiledImage *image)
{
  g_free (image->source);
  g_clear_pointer (&image->embedded, g_bytes_unref);
}

static void
clear_chunk (gpointer chunk)
{
  g_free (((BlTiledChunk *) chunk)->numbers);
  g_free (((BlTiledChunk *) chunk)->unnumbered);
}

static void
free_tile (gpointer data)
{
  clear_image (&((BlTiledTile *) data)->image);
  g_array_unref (((BlTiledTile *) data)->frames);
  free_part (data);
}

static void
free_tileset (gpointer data)
{
  BlTiledTileset *tileset = data;

  g_free (tileset->source);
  g_free (tileset->path);
  clear_image (&tileset->image);
  g_ptr_array_unref (tileset->wang_sets);
  g_free (tileset->object_alignment);
  g_ptr_array_unref (tileset->tiles);
  free_part (data);
}

static void
free_object (gpointer data)
{
  g_array_unref (((BlTiledObject *) data)->points);
  free_part (data);
}

static void
free_layer (gpointer data)
{
  BlTiledLayer *layer = data;

  g_array_unref (layer->chunks);
  g_array_unref (layer->loose_tiles);
  bl_shared_unref (layer->gids);
  clear_image (&layer->image);
  g_ptr_array_unref (layer->objects);
  free_part (data);
}

static void
free_class (gpointer data)
{
  g_strfreev (((BlTiledClass *) data)->uses);
  free_part (data);
}

/* `file` is NULL for a map that is a file itself. */
static BlTiledMap *
new_map (const char *path, BlTiledMap *file)
{
  BlTiledMap *map = new_part (sizeof *map, file == NULL ? NULL : file->levels);

  map->file = file == NULL ? map : file;
  map->levels = g_ptr_array_new_with_free_func ((GDestroyNotify) bl_tiled_map_free);
  map->path = g_strdup (path);
  map->background = BL_TILED_NO_COLOUR;
  map->classes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_class);
  map->warnings = file == NULL ? bl_tiled_warnings_new () : file->warnings;
  map->tilesets = g_ptr_array_new_with_free_func (free_tileset);
  map->layers = g_ptr_array_new_with_free_func (free_layer);
  map->templates =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) bl_tiled_map_free);
  return map;
}

BlTiledMap *
bl_tiled_map_new (const char *path)
{
  return new_map (path, NULL);
}

BlTiledMap *
bl_tiled_add_level (BlTiledMap *file)
{
  return new_map (file->path, file);
}

void
bl_tiled_map_free (BlTiledMap *map)
{
  g_ptr_array_unref (map->levels);
  g_free (map->path);
  g_hash_table_unref (map->templates);
  g_hash_table_unref (map->classes);
  if (map->file == map)
    bl_tiled_warnings_free (map->warnings);
  g_clear_error (&map->missing_art);
  g_ptr_array_unref (map->tilesets);
  g_ptr_array_unref (map->layers);
  free_part (&map->part);
}

BlTiledTileset *
bl_tiled_add_tileset (BlTiledMap *map)
{
  BlTiledTileset *tileset = new_part (sizeof *tileset, map->tilesets);

  tileset->path = g_strdup (map->path);
  tileset->image.transparent = BL_TILED_NO_COLOUR;
  tileset->wang_sets = bl_shared_list_new ();
  tileset->tiles = g_ptr_array_new_with_free_func (free_tile);
  return tileset;
}

BlTiledTile *
bl_tiled_add_tile (BlTiledTileset *tileset)
{
  BlTiledTile *tile = new_part (sizeof *tile, tileset->tiles);

  tile->frames = g_array_new (FALSE, FALSE, sizeof (BlTiledFrame));
  return tile;
}

BlTiledLayer *
bl_tiled_add_layer (BlTiledMap *map, const BlTiledLayer *group, BlTiledLayerKind kind)
{
  BlTiledLayer *layer = new_part (sizeof *layer, map->layers);

  layer->chunks = g_array_new (FALSE, FALSE, sizeof (BlTiledChunk));
  g_array_set_clear_func (layer->chunks, clear_chunk);
  layer->gids = bl_dictionary_new ();
  layer->loose_tiles = g_array_new (FALSE, FALSE, sizeof (BlTiledLooseTile));
  layer->kind = kind;
  layer->group = group;
  layer->visible = TRUE;
  layer->style = BL_TILED_PLAIN_STYLE;
  layer->parallax_x = layer->parallax_y = 1;
  layer->objects = g_ptr_array_new_with_free_func (free_object);
  return layer;
}

BlTiledObject *
bl_tiled_add_object (BlTiledLayer *layer)
{
  BlTiledObject *object = new_part (sizeof *object, layer->objects);

  object->shape = BL_SHAPE_RECTANGLE;
  object->visible = TRUE;
  object->opacity = 1;
  object->points = g_array_new (FALSE, FALSE, sizeof (BlTiledPoint));
  return object;
}

BlTiledClass *
bl_tiled_add_class (BlTiledMap *map, const char *name)
{
  BlTiledClass *class = new_part (sizeof *class, NULL);

  g_hash_table_insert (map->classes, g_strdup (name), class);
  return class;
}

guint32
bl_tiled_get_gid (const BlTiledLayer *layer, const BlTiledChunk *chunk, gsize index)
{
  guint16 number = chunk->numbers[index];

  return number == BL_UNNUMBERED ? chunk->unnumbered[index] : layer->gids->values[number];
}

void
bl_tiled_set_gid (BlTiledLayer *layer, BlTiledChunk *chunk, gsize index, guint32 gid)
{
  chunk->numbers[index] = bl_dictionary_number (layer->gids, gid);
  if (chunk->numbers[index] != BL_UNNUMBERED)
    return;
  if (chunk->unnumbered == NULL)
    chunk->unnumbered = g_new0 (guint32, bl_tiled_count_cells (chunk));
  chunk->unnumbered[index] = gid;
}

gboolean
bl_tiled_set_property (BlTiledPart *part, const char *name, const char *type, const char *value,
                       GError **error)
{
  const char *const *types = bl_tiled_property_types;
  guint index = 0;

  if (bl_properties_count (part->properties) + bl_properties_count (part->property_classes)
      >= BL_MAX_PROPERTIES)
    return bl_fail (error, BL_ERROR_LIMIT, _ ("there are more than %d properties in one place"),
                    BL_MAX_PROPERTIES);
  while (types[index] != NULL && !g_str_equal (type, types[index]))
    index++;
  /* Maps that C# programs wrote have “True”. */
  if (index == BL_PROPERTY_BOOL)
    value = g_ascii_strcasecmp (value, "true") == 0 || g_str_equal (value, "1") ? "true" : "false";
  if (g_str_equal (type, "list"))
    part->losses |= BL_LOST_LIST_PROPERTY;
  else if (g_str_equal (type, "class"))
    bl_properties_set (&part->property_classes, name, BL_PROPERTY_STRING, value);
  else
    bl_properties_set (&part->properties, name, types[index] == NULL ? BL_PROPERTY_STRING : index, value);
  return TRUE;
}

gboolean
bl_tiled_can_do_without (const GError *error)
{
  return !g_error_matches (error, BL_ERROR, BL_ERROR_LIMIT)
         && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

gboolean
bl_tiled_decode_base64 (BlTiledLayer *layer, BlTiledChunk *chunk, GString *text, const char *compression,
                        GError **error)
{
  gsize count = bl_tiled_count_cells (chunk);
  BlCompression kind = BL_COMPRESSION_NONE;

  if (g_str_equal (compression, "zlib") || g_str_equal (compression, "gzip"))
    kind = BL_COMPRESSION_ZLIB;
  else if (g_str_equal (compression, "zstd"))
    kind = BL_COMPRESSION_ZSTD;
  else if (*compression != '\0')
    return bl_fail (error, BL_ERROR_UNSUPPORTED, _ ("the compression “%s” is unknown"), compression);

  g_autofree guint32 *gids = bl_unpack_base64 (text, kind, count * sizeof (guint32), error);

  for (gsize i = 0; gids != NULL && i < count; i++)
    bl_tiled_set_gid (layer, chunk, i, GUINT32_FROM_LE (gids[i]));
  return gids != NULL;
}
