/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads tilesets, and finds the tile for a box of a tileset's picture. */
#include "core/formats/ldtk/ldtk-reader.h"

#include <glib/gi18n.h>

#define GIDS_PER_TILESET (BL_MAX_TILES + 1)

struct BlLdtkTileset
{
  JsonObject *definition;
  const char *name;
  const char *source; /* or NULL */
  BlRect picture;
  int side;
  int padding;
  int spacing;
  int columns;            /* of whole tiles */
  BlTiledTileset *sheet;  /* without a source, NULL until a layer needs it */
  BlTiledTileset *pieces; /* a collection of the boxes that are no tile of the sheet, or NULL */
  GHashTable *piece_gids; /* by a GBytes of the box */
};

void
bl_ldtk_tileset_free (BlLdtkTileset *tileset)
{
  g_hash_table_unref (tileset->piece_gids);
  g_free (tileset);
}

int
bl_ldtk_get_tile_side (const BlLdtkTileset *tileset)
{
  return tileset->side;
}

const char *
bl_ldtk_get_tileset_name (const BlLdtkTileset *tileset)
{
  return tileset->name;
}

BlTiledTileset *
bl_ldtk_add_tileset (BlLdtkReader *reader, const char *name, int tile_side)
{
  guint count = reader->file->tilesets->len;

  if (count == BL_MAX_TILESETS)
    {
      bl_ldtk_fail (reader, BL_ERROR_LIMIT, _ ("A project can have %d tilesets"), BL_MAX_TILESETS);
      return NULL;
    }

  BlTiledTileset *tiled = bl_tiled_add_tileset (reader->file);

  bl_set_string (&tiled->part.name, name);
  tiled->first_gid = 1 + count * GIDS_PER_TILESET;
  tiled->tile_width = tiled->tile_height = tile_side;
  return tiled;
}

static void
set_image (BlTiledImage *image, const BlLdtkTileset *tileset)
{
  *image = (BlTiledImage){ g_strdup (tileset->source), NULL, BL_TILED_NO_COLOUR, tileset->picture.width,
                           tileset->picture.height };
}

/* Returns the id of the sheet's tile with that box, or -1. */
static int
find_tile (const BlLdtkTileset *tileset, BlRect box)
{
  int step = tileset->side + tileset->spacing;
  int x = box.x - tileset->padding;
  int y = box.y - tileset->padding;

  if (box.width != tileset->side || box.height != tileset->side || MIN (x, y) < 0 || x % step != 0
      || y % step != 0)
    return -1;

  int id = y / step * tileset->columns + x / step;

  return id < BL_MAX_TILES ? id : -1;
}

/* LDtk's ids also count a last column that the picture's edge cuts short. Returns NULL for such a tile. */
static BlTiledTile *
describe_tile (const BlLdtkTileset *tileset, GHashTable *described, gint64 ldtk_id)
{
  int step = tileset->side + tileset->spacing;
  int columns = MAX ((tileset->picture.width - 2 * tileset->padding + step - 1) / step, 1);
  int number = (int) CLAMP (ldtk_id, -1, 2 * BL_MAX_TILES);
  BlRect box = { tileset->padding + number % columns * step, tileset->padding + number / columns * step,
                 tileset->side, tileset->side };
  int id = find_tile (tileset, bl_rect_intersect (box, tileset->picture));
  BlTiledTile *tile = g_hash_table_lookup (described, GINT_TO_POINTER (id));

  if (tile != NULL || id < 0)
    return tile;
  tile = bl_tiled_add_tile (tileset->sheet);
  tile->id = id;
  tile->probability = 1;
  g_hash_table_insert (described, GINT_TO_POINTER (id), tile);
  return tile;
}

static void
describe_tiles (BlLdtkReader *reader, const BlLdtkTileset *tileset)
{
  g_autoptr (GHashTable) described = g_hash_table_new (NULL, NULL);
  JsonArray *tags = bl_ldtk_get_list (reader, tileset->definition, "enumTags");
  JsonArray *texts = bl_ldtk_get_list (reader, tileset->definition, "customData");
  JsonObject *item;

  for (guint i = 0; (item = bl_ldtk_get_item (reader, tags, i)) != NULL; i++)
    {
      JsonArray *ids = bl_ldtk_get_list (reader, item, "tileIds");

      for (guint j = 0; j < bl_ldtk_count (ids); j++)
        {
          JsonNode *id = json_array_get_element (ids, j);
          BlTiledTile *tile =
              JSON_NODE_HOLDS_VALUE (id) ? describe_tile (tileset, described, json_node_get_int (id)) : NULL;

          if (tile != NULL)
            bl_ldtk_set_property (reader, &tile->part, bl_ldtk_get_string (reader, item, "enumValueId", ""),
                                  BL_PROPERTY_BOOL, "true");
        }
    }
  for (guint i = 0; (item = bl_ldtk_get_item (reader, texts, i)) != NULL; i++)
    {
      BlTiledTile *tile =
          describe_tile (tileset, described, bl_ldtk_need_int (reader, item, "tileId", 0, G_MAXINT));

      if (tile != NULL)
        bl_ldtk_set_property (reader, &tile->part, "data", BL_PROPERTY_STRING,
                              bl_ldtk_get_string (reader, item, "data", ""));
    }
}

static void
add_sheet (BlLdtkReader *reader, BlLdtkTileset *tileset)
{
  BlTiledTileset *sheet = tileset->sheet = bl_ldtk_add_tileset (reader, tileset->name, tileset->side);

  if (sheet == NULL)
    return;
  set_image (&sheet->image, tileset);
  sheet->is_blank = tileset->source == NULL;
  sheet->margin = tileset->padding;
  sheet->spacing = tileset->spacing;
  sheet->object_alignment = g_strdup ("topleft");
  bl_ldtk_take_tags (reader, tileset->definition, "tags", &sheet->part);
  describe_tiles (reader, tileset);
}

void
bl_ldtk_read_tileset (BlLdtkReader *reader, JsonObject *definition)
{
  BlLdtkTileset *tileset = g_new0 (BlLdtkTileset, 1);

  tileset->definition = definition;
  tileset->name = bl_ldtk_get_string (reader, definition, "identifier", "");
  tileset->source = bl_ldtk_get_string (reader, definition, "relPath", NULL);
  tileset->picture.width = bl_ldtk_need_int (reader, definition, "pxWid", 0, BL_MAX_PICTURE_SIDE);
  tileset->picture.height = bl_ldtk_need_int (reader, definition, "pxHei", 0, BL_MAX_PICTURE_SIDE);
  tileset->side = bl_ldtk_need_int (reader, definition, "tileGridSize", 1, BL_MAX_CELL_SIDE);
  tileset->padding = bl_ldtk_get_int (reader, definition, "padding", 0, BL_MAX_CELL_SIDE, 0);
  tileset->spacing = bl_ldtk_get_int (reader, definition, "spacing", 0, BL_MAX_CELL_SIDE, 0);
  tileset->columns = MAX (tileset->picture.width - tileset->padding + tileset->spacing, 0)
                     / (tileset->side + tileset->spacing);
  tileset->piece_gids =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  g_hash_table_insert (reader->tilesets,
                       GINT_TO_POINTER (bl_ldtk_need_int (reader, definition, "uid", 0, G_MAXINT)), tileset);
  if (tileset->source != NULL)
    add_sheet (reader, tileset);
}

static const char *
explain_missing_picture (const BlLdtkTileset *tileset)
{
  return bl_ldtk_get_member (tileset->definition, "embedAtlas") != NULL
             ? _ ("its picture is built into LDtk and is in no file, so nothing shows its tiles")
             : _ ("it has no picture, so nothing shows its tiles");
}

gboolean
bl_ldtk_check_picture (BlLdtkReader *reader, const BlLdtkTileset *tileset)
{
  if (tileset->source == NULL)
    bl_tiled_warn (reader->file->warnings, explain_missing_picture (tileset), 1, _ ("tileset “%s”"),
                   tileset->name);
  return tileset->source != NULL;
}

static void
add_blank_sheet (BlLdtkReader *reader, BlLdtkTileset *tileset)
{
  add_sheet (reader, tileset);
  if (reader->file->missing_art == NULL)
    bl_fail (&reader->file->missing_art, BL_ERROR_NOT_FOUND, _ ("%s: tileset “%s”: %s"), reader->file->path,
             tileset->name, explain_missing_picture (tileset));
}

static guint32
provide_piece (BlLdtkReader *reader, BlLdtkTileset *tileset, BlRect box)
{
  g_autoptr (GBytes) key = g_bytes_new (&box, sizeof box);
  guint32 gid = GPOINTER_TO_UINT (g_hash_table_lookup (tileset->piece_gids, key));

  if (gid != 0)
    return gid;
  if (tileset->pieces == NULL)
    {
      g_autofree char *name = g_strdup_printf (_ ("%s (pieces)"), tileset->name);

      tileset->pieces = bl_ldtk_add_tileset (reader, name, 1);
      if (tileset->pieces == NULL)
        return 0;
      tileset->pieces->object_alignment = g_strdup ("topleft");
    }
  if (tileset->pieces->tiles->len == BL_MAX_TILES)
    {
      bl_ldtk_fail (reader, BL_ERROR_LIMIT, _ ("Tileset “%s” would have more than %d tiles"), tileset->name,
                    BL_MAX_TILES);
      return 0;
    }

  BlTiledTile *tile = bl_tiled_add_tile (tileset->pieces);

  tile->id = tileset->pieces->tiles->len - 1;
  tile->probability = 1;
  tile->box = box;
  set_image (&tile->image, tileset);
  gid = tileset->pieces->first_gid + tile->id;
  g_hash_table_insert (tileset->piece_gids, g_steal_pointer (&key), GUINT_TO_POINTER (gid));
  return gid;
}

guint32
bl_ldtk_provide_tile (BlLdtkReader *reader, BlLdtkTileset *tileset, BlRect *box)
{
  *box = bl_rect_intersect (*box, tileset->picture);
  if (tileset->sheet == NULL)
    add_blank_sheet (reader, tileset);

  int id = find_tile (tileset, *box);

  if (id >= 0 && tileset->sheet != NULL)
    return tileset->sheet->first_gid + id;
  if (bl_rect_is_empty (*box))
    bl_ldtk_warn (reader, _ ("tiles that lie outside their tileset’s picture are not kept"));
  return bl_rect_is_empty (*box) || tileset->source == NULL ? 0 : provide_piece (reader, tileset, *box);
}
