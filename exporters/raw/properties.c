/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The properties of tilesets, tiles and layers. Those of levels and objects are with the objects. */
#include "core/base/error.h"
#include "core/model/level/tile-use.h"
#include "exporters/raw/record-data.h"
#include "exporters/raw/tiles/tile-list.h"

#include <glib/gi18n.h>

#define HEADER_BYTES 4
#define RECORD_BYTES 16

typedef enum
{
  OWNER_TILESET,
  OWNER_TILE,
  OWNER_TILE_LAYER,
  OWNER_OBJECT_LAYER,
} OwnerKind;

/* docs/raw.md says what the two numbers are for each kind. */
typedef struct
{
  OwnerKind kind;
  guint number;
  guint detail;
  const char *name;
  const BlProperties *properties;
} Owner;

static void
add_owner (GArray *owners, Owner owner)
{
  if (bl_properties_count (owner.properties) > 0)
    g_array_append_val (owners, owner);
}

static gboolean
write_table (BlRaw *raw, char *name, const GArray *owners, GError **error)
{
  BlRawFile *file = bl_raw_add_file (raw, name);
  g_auto (BlRecordData) data = bl_record_data_new (raw, HEADER_BYTES + owners->len * RECORD_BYTES);
  guint32 owner_name = 0;

  bl_raw_file_put_words (file, (const guint16[]){ owners->len, 0 }, 2);
  for (guint i = 0; i < owners->len; i++)
    {
      const Owner *owner = &g_array_index (owners, Owner, i);
      const guint16 words[] = { owner->kind, owner->number, owner->detail,
                                bl_properties_count (owner->properties) };

      if (i == 0 || owner->name != owner[-1].name)
        owner_name = bl_record_data_put_text (&data, owner->name);
      bl_raw_file_put_words (file, words, G_N_ELEMENTS (words));
      bl_raw_file_put (file, bl_record_data_put_any_properties (&data, owner->properties), 4);
      bl_raw_file_put (file, owner_name, 4);
    }
  bl_record_data_append_to (&data, file);
  return MAX (owners->len, bl_byte_store_count (raw->keys)) < BL_RAW_NONE
         || bl_fail (error, BL_ERROR_LIMIT, _ ("There are more properties than %s can number"), name);
}

/* `records` gets the index in `owners` of the first record of each BlTile that has properties. */
static void
list_tile (const BlTileset *tileset, guint id, guint number, GArray *owners, GHashTable *records)
{
  const BlTile *tile = bl_tileset_get_tile (tileset, id);

  if (bl_properties_count (tile->properties) > 0 && !g_hash_table_contains (records, tile))
    g_hash_table_insert (records, (gpointer) tile, GUINT_TO_POINTER (owners->len));
  add_owner (owners, (Owner){ OWNER_TILE, number, id, tileset->name, tile->properties });
}

/* Returns whether any bank has tiles of the tileset. */
static gboolean
list_numbered_tiles (const BlRaw *raw, const BlTileset *tileset, GArray *owners, GHashTable *records)
{
  gboolean has_any = FALSE;

  for (guint i = 0; i < raw->banks->len; i++)
    {
      const BlTileBank *bank = &g_array_index (raw->banks, BlTileBank, i);
      guint base = bank->first + raw->layout.first_id;

      for (guint j = 0; j < bank->runs->len; j++)
        {
          BlTilesetRun run = g_array_index (bank->runs, BlTilesetRun, j);

          if (run.tileset != tileset)
            continue;
          has_any = TRUE;
          add_owner (owners, (Owner){ OWNER_TILESET, base + run.start, run.count, tileset->name,
                                      tileset->properties });
          for (guint tile = run.start; tile < run.start + run.count; tile++)
            list_tile (tileset, g_array_index (bank->ids, guint, tile), base + tile, owners, records);
        }
    }
  return has_any;
}

/* A tile that is painted keeps its record even without a number, since a composite or a Bob shows it. */
static void
list_tileset (const BlRaw *raw, guint index, GArray *owners, GHashTable *records)
{
  const BlTileset *tileset = bl_project_get_tileset (raw->project, index);
  gboolean keeps_all = !raw->layout.has_used_tiles_only;
  g_autofree guint *uses = NULL;

  if (!list_numbered_tiles (raw, tileset, owners, records))
    add_owner (owners, (Owner){ OWNER_TILESET, BL_RAW_NONE, keeps_all ? tileset->tiles->len : 0,
                                tileset->name, tileset->properties });
  for (guint id = 0; id < tileset->tiles->len; id++)
    {
      const BlTile *tile = bl_tileset_get_tile (tileset, id);

      if (bl_properties_count (tile->properties) == 0 || g_hash_table_contains (records, tile))
        continue;
      if (!keeps_all && uses == NULL)
        uses = bl_tileset_count_uses_in_levels (raw->project, index);
      if (keeps_all || uses[id] > 0 || bl_raw_tile_name (tile) != NULL)
        list_tile (tileset, id, BL_RAW_NONE, owners, records);
    }
}

/* A baked map does not say which tiles went into a composite, so this is how a game finds a cell's. */
static void
write_cell_records (BlRaw *raw, const BlGrid *grid, GHashTable *records, guint level, guint layer)
{
  gsize count = (gsize) grid->width * grid->height;
  g_autofree guint16 *cells = g_new (guint16, count);
  gboolean has_any = FALSE;

  for (gsize i = 0; i < count; i++)
    {
      BlCell cell = bl_grid_get (grid, (int) (i % grid->width), (int) (i / grid->width));
      gpointer record;
      gboolean has_record =
          g_hash_table_lookup_extended (records, bl_project_cell_tile (raw->project, cell), NULL, &record);

      cells[i] = has_record ? GPOINTER_TO_UINT (record) : BL_RAW_NONE;
      has_any = has_any || has_record;
    }
  if (has_any)
    bl_raw_put_grid (raw, bl_raw_add_file (raw, g_strdup_printf ("l%u-%u.prp", level, layer)), cells,
                     grid->width, grid->height, 2);
}

static gboolean
write_level (BlRaw *raw, guint number, GHashTable *records, GError **error)
{
  const BlLevel *level = bl_raw_level (raw, number);
  g_autoptr (GArray) owners = g_array_new (FALSE, FALSE, sizeof (Owner));
  guint tile_layers = 0;
  guint objects = 0;

  for (guint i = 0; i < level->layers->len; i++)
    {
      const BlLayer *layer = bl_level_get_layer (level, i);

      if (!bl_layer_is_for (layer, raw->machine))
        continue;
      if (layer->kind == BL_LAYER_OBJECTS)
        {
          add_owner (owners, (Owner){ OWNER_OBJECT_LAYER, objects, layer->objects->len, layer->name,
                                      layer->properties });
          objects += layer->objects->len;
          continue;
        }
      add_owner (owners, (Owner){ OWNER_TILE_LAYER, ++tile_layers, 0, layer->name, layer->properties });
      if (!raw->layout.is_as_authored && g_hash_table_size (records) > 0)
        write_cell_records (raw, layer->grid, records, number, tile_layers);
    }
  return write_table (raw, g_strdup_printf ("level%u.prp", number), owners, error);
}

gboolean
bl_raw_write_properties (BlRaw *raw, GError **error)
{
  g_autoptr (GArray) owners = g_array_new (FALSE, FALSE, sizeof (Owner));
  g_autoptr (GHashTable) records = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < raw->project->tilesets->len; i++)
    if (!bl_project_get_tileset (raw->project, i)->is_blockout || bl_raw_takes_tileset (raw, i))
      list_tileset (raw, i, owners, records);
  if (!write_table (raw, g_strdup ("tiles.prp"), owners, error))
    return FALSE;
  for (guint number = 1; number <= raw->level_count; number++)
    if (!write_level (raw, number, records, error))
      return FALSE;
  return TRUE;
}
