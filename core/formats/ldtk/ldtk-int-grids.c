/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Turns an IntGrid into a blockout. Each value of the layer's definition is a material. */
#include "core/edit/blockout/materials.h"
#include "core/edit/mapping/mapping.h"
#include "core/formats/ldtk/ldtk-file.h"
#include "core/formats/ldtk/ldtk-reader.h"
#include "core/model/blockout/auto-layer.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct
{
  int value;
  JsonObject *definition;
} Value;

/* The materials of one layer's definition, for one size of cell. */
typedef struct
{
  guint32 first_gid;
  GArray *values; /* Value: one for each material, in rising order */
} Blockout;

static void
free_blockout (gpointer blockout)
{
  g_array_unref (((Blockout *) blockout)->values);
  g_free (blockout);
}

GHashTable *
bl_ldtk_new_blockouts (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_blockout);
}

static int
compare_values (gconstpointer a, gconstpointer b)
{
  return ((const Value *) a)->value - ((const Value *) b)->value;
}

static const char *
find_group_name (BlLdtkReader *reader, JsonObject *layer_definition, JsonObject *value)
{
  JsonArray *groups = bl_ldtk_get_list (reader, layer_definition, "intGridValuesGroups");
  int uid = bl_ldtk_get_int (reader, value, "groupUid", 0, G_MAXINT, 0);
  JsonObject *group;

  for (guint i = 0; (group = bl_ldtk_get_item (reader, groups, i)) != NULL; i++)
    if (bl_ldtk_need_int (reader, group, "uid", 0, G_MAXINT) == uid)
      return bl_ldtk_get_string (reader, group, "identifier", NULL);
  return NULL;
}

/* A mapping of the material or of its layer replaces the assumption. */
static void
assume_flag (BlLdtkReader *reader, BlTiledPart *material, const char *group)
{
  guint16 flag = bl_tiled_guess_flag (material->name);
  BlRoles roles;

  if (flag == 0 && group != NULL)
    flag = bl_tiled_guess_flag (group);
  if (flag == 0 || bl_mappings_match (reader->options->mappings, NULL, material->properties, &roles)
      || bl_mappings_match (reader->options->mappings, reader->layer_name, NULL, &roles))
    return;

  g_autofree char *role = bl_roles_to_string (flag);
  g_autofree char *text =
      g_strdup_printf (_ ("assumed to be %s, by name; --map type:NAME=none undoes that"), role);

  bl_ldtk_set_property (reader, material, role, BL_PROPERTY_BOOL, "true");
  bl_ldtk_set_property (reader, material, BL_ASSUMED_ROLES, BL_PROPERTY_STRING, role);
  bl_tiled_warn (reader->file->warnings, text, 1, _ ("IntGrid value “%s”"), material->name);
}

static void
add_material (BlLdtkReader *reader, BlTiledTileset *tileset, JsonObject *layer_definition, Value value)
{
  BlTiledTile *tile = bl_tiled_add_tile (tileset);
  g_autofree char *numbered = g_strdup_printf ("%s_%d", reader->layer_name, value.value);
  const char *group = find_group_name (reader, layer_definition, value.definition);

  tile->id = tileset->tiles->len - 1;
  tile->probability = 1;
  tile->colour = bl_ldtk_get_colour (reader, value.definition, "color", 0);
  bl_set_string (&tile->part.name, bl_ldtk_get_string (reader, value.definition, "identifier", numbered));
  bl_ldtk_set_property (reader, &tile->part, "class", BL_PROPERTY_STRING, tile->part.name);
  bl_ldtk_set_int_property (reader, &tile->part, BL_LDTK_VALUE, BL_PROPERTY_INT, value.value);
  if (group != NULL)
    bl_ldtk_set_property (reader, &tile->part, "group", BL_PROPERTY_STRING, group);
  assume_flag (reader, &tile->part, group);
}

static const Blockout *
provide_blockout (BlLdtkReader *reader, JsonObject *definition)
{
  g_autofree char *key = g_strdup_printf ("%p %d", (void *) definition, reader->level->tile_width);
  Blockout *blockout = g_hash_table_lookup (reader->blockouts, key);

  if (blockout != NULL)
    return blockout;

  JsonArray *list = bl_ldtk_get_list (reader, definition, "intGridValues");
  BlTiledTileset *tileset = bl_ldtk_add_tileset (reader, reader->layer_name, reader->level->tile_width);
  Value value;

  if (bl_ldtk_count (list) > BL_MAX_MATERIALS)
    bl_ldtk_fail (reader, BL_ERROR_LIMIT, _ ("A blockout can have %d materials"), BL_MAX_MATERIALS);
  if (tileset == NULL)
    return NULL;
  tileset->is_blockout = TRUE;
  blockout = g_memdup2 (&(Blockout){ tileset->first_gid, g_array_new (FALSE, FALSE, sizeof (Value)) },
                        sizeof (Blockout));
  g_hash_table_insert (reader->blockouts, g_steal_pointer (&key), blockout);
  for (guint i = 0; (value.definition = bl_ldtk_get_item (reader, list, i)) != NULL; i++)
    {
      value.value = bl_ldtk_need_int (reader, value.definition, "value", 0, G_MAXINT);
      g_array_append_val (blockout->values, value);
    }
  /* The user can reorder the values in LDtk, which must not change the materials' ids. */
  g_array_sort (blockout->values, compare_values);
  for (guint i = 0; i < blockout->values->len; i++)
    add_material (reader, tileset, definition, g_array_index (blockout->values, Value, i));
  return blockout;
}

/* Reads the next value of the CSV, and returns its material's global id, or 0. */
static guint32
read_value (BlLdtkReader *reader, const Blockout *blockout, const char **csv)
{
  char *end;
  guint64 number = g_ascii_strtoull (*csv, &end, 10);
  guint id;

  if (end == *csv)
    bl_ldtk_fail (reader, BL_ERROR_DAMAGED, _ ("“intGridCsv” does not have a number for each cell"));
  *csv = end + strspn (end, ", ");
  if (number == 0)
    return 0;
  if (g_array_binary_search (blockout->values, &(Value){ (int) MIN (number, G_MAXINT) }, compare_values, &id))
    return blockout->first_gid + id;
  bl_ldtk_warn (reader, _ ("cells with an IntGrid value that the layer does not define were left empty"));
  return 0;
}

/* Flags ignore a layer's offset, so this takes whole cells out of it, and returns how many. */
static BlPoint
take_whole_cells (BlLdtkReader *reader, BlTiledLayer *layer)
{
  int side = reader->level->tile_width;
  BlPoint cells = { (int) round (layer->offset_x / side), (int) round (layer->offset_y / side) };

  layer->offset_x -= cells.x * side;
  layer->offset_y -= cells.y * side;
  if (layer->offset_x != 0 || layer->offset_y != 0)
    bl_ldtk_warn (reader, _ ("its offset is part of a cell, so its values count in the nearest cells"));
  return cells;
}

/* The level's cells divide the IntGrid's, so each value fills a square of them. */
void
bl_ldtk_read_int_grid (BlLdtkReader *reader, JsonObject *instance, JsonObject *definition,
                       BlTiledLayer *layer)
{
  const BlTiledMap *level = reader->level;
  const Blockout *blockout = provide_blockout (reader, definition);
  const char *csv = bl_ldtk_as_string (bl_ldtk_get_member (instance, "intGridCsv"));
  int scale = bl_ldtk_need_int (reader, instance, "__gridSize", 1, BL_MAX_CELL_SIDE) / level->tile_width;
  int columns = bl_ldtk_need_int (reader, instance, "__cWid", 1, BL_MAX_LEVEL_SIDE);
  int rows = bl_ldtk_need_int (reader, instance, "__cHei", 1, BL_MAX_LEVEL_SIDE);
  BlPoint shift = take_whole_cells (reader, layer);
  BlTiledChunk chunk = { { 0, 0, level->width, level->height } };

  if (reader->error != NULL)
    return;
  csv = csv == NULL ? "" : csv;
  chunk.numbers = g_new0 (guint16, bl_tiled_count_cells (&chunk));
  for (int i = 0; i < columns * rows && reader->error == NULL; i++)
    {
      guint32 gid = read_value (reader, blockout, &csv);
      BlRect square = bl_rect_intersect (
          (BlRect){ shift.x + i % columns * scale, shift.y + i / columns * scale, scale, scale },
          chunk.cells);

      for (int y = square.y; gid != 0 && y < square.y + square.height; y++)
        for (int x = square.x; x < square.x + square.width; x++)
          bl_tiled_set_gid (layer, &chunk, (gsize) y * level->width + x, gid);
    }
  g_array_append_val (layer->chunks, chunk);
  bl_properties_set (&layer->part.properties, BL_BLOCKOUT_PROPERTY, BL_PROPERTY_BOOL, "true");
  if (*csv != '\0')
    bl_ldtk_fail (reader, BL_ERROR_DAMAGED, _ ("“intGridCsv” has more numbers than the layer has cells"));
}
