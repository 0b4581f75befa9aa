/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the files of the LDtk reader share. They describe the project as Tiled maps, one for each level, and
 * Tiled's converter does the rest. */
#pragma once

#include "core/base/error.h"
#include "core/formats/tiled/tiled-map.h"

#include <json-glib/json-glib.h>

typedef struct
{
  const BlImportOptions *options;
  BlTask *task;
  BlTiledMap *file;
  GError *error; /* the first one; the loops over lists stop at it */
  /* These say where the reader is. The last two can be NULL. */
  const char *path;
  BlTiledMap *level;
  const char *layer_name;
  GHashTable *layer_definitions; /* JsonObject, by uid */
  GHashTable *entity_definitions;
  GHashTable *field_definitions;
  GHashTable *tilesets;    /* BlLdtkTileset, by uid */
  GHashTable *blockouts;   /* see ldtk-int-grids.c */
  GHashTable *level_names; /* by iid */
  /* These are of the level that is being read. */
  GHashTable *entity_ids; /* the object's id, by an entity's iid */
  GHashTable *taken_ids;
} BlLdtkReader;

/* ldtk-values.c. A member that is null, or whose `object` is NULL, counts as missing. One of the wrong type
 * or out of range is an error, and then these return some harmless value. */

void bl_ldtk_fail (BlLdtkReader *reader, BlError code, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Warns of the layer, or else of the level, that is being read. */
void bl_ldtk_warn (const BlLdtkReader *reader, const char *text);

/* Returns NULL if the member is missing. */
JsonNode *bl_ldtk_get_member (JsonObject *object, const char *name);
JsonObject *bl_ldtk_get_object (BlLdtkReader *reader, JsonObject *object, const char *name);
JsonArray *bl_ldtk_get_list (BlLdtkReader *reader, JsonObject *object, const char *name);

/* These accept NULL for a list. The second returns NULL past the end, and after any error. */
guint bl_ldtk_count (JsonArray *list);
JsonObject *bl_ldtk_get_item (BlLdtkReader *reader, JsonArray *list, guint index);

/* Returns NULL unless the node is a string. */
const char *bl_ldtk_as_string (JsonNode *node);

const char *bl_ldtk_get_string (BlLdtkReader *reader, JsonObject *object, const char *name,
                                const char *fallback);
gboolean bl_ldtk_get_bool (BlLdtkReader *reader, JsonObject *object, const char *name, gboolean fallback);
gint32 bl_ldtk_get_colour (BlLdtkReader *reader, JsonObject *object, const char *name, gint32 fallback);
double bl_ldtk_get_double (BlLdtkReader *reader, JsonObject *object, const char *name, double least,
                           double most, double fallback);
int bl_ldtk_get_int (BlLdtkReader *reader, JsonObject *object, const char *name, int least, int most,
                     int fallback);

/* A missing member is an error for these. The last reads a list of `count` numbers. */
int bl_ldtk_need_int (BlLdtkReader *reader, JsonObject *object, const char *name, int least, int most);
void bl_ldtk_need_numbers (BlLdtkReader *reader, JsonObject *object, const char *name, double least,
                           double most, double *numbers, guint count);
BlPoint bl_ldtk_need_point (BlLdtkReader *reader, JsonObject *object, const char *name);

/* Returns what `table` has for the uid in a member, or NULL. */
gpointer bl_ldtk_look_up (BlLdtkReader *reader, GHashTable *table, JsonObject *object, const char *name);

void bl_ldtk_set_property (BlLdtkReader *reader, BlTiledPart *part, const char *name, BlPropertyType type,
                           const char *value);
void bl_ldtk_set_int_property (BlLdtkReader *reader, BlTiledPart *part, const char *name, BlPropertyType type,
                               int value);

/* Gives the part a boolean property for each string of the list `name`. */
void bl_ldtk_take_tags (BlLdtkReader *reader, JsonObject *object, const char *name, BlTiledPart *part);

/* ldtk-tilesets.c */

typedef struct BlLdtkTileset BlLdtkTileset;

void bl_ldtk_tileset_free (BlLdtkTileset *tileset);
void bl_ldtk_read_tileset (BlLdtkReader *reader, JsonObject *definition);

/* Adds a tileset with global ids of its own. Returns NULL if there are too many. */
BlTiledTileset *bl_ldtk_add_tileset (BlLdtkReader *reader, const char *name, int tile_side);

int bl_ldtk_get_tile_side (const BlLdtkTileset *tileset);
const char *bl_ldtk_get_tileset_name (const BlLdtkTileset *tileset);

/* Returns FALSE, with a warning, if the tileset's picture is in no file. */
gboolean bl_ldtk_check_picture (BlLdtkReader *reader, const BlLdtkTileset *tileset);

/* Returns the global id of a tile that shows that box of the picture, or 0. It clips the box to the picture.
 */
guint32 bl_ldtk_provide_tile (BlLdtkReader *reader, BlLdtkTileset *tileset, BlRect *box);

/* ldtk-int-grids.c */

GHashTable *bl_ldtk_new_blockouts (void);

/* Paints the layer with the materials that stand for its values. */
void bl_ldtk_read_int_grid (BlLdtkReader *reader, JsonObject *instance, JsonObject *definition,
                            BlTiledLayer *layer);

/* ldtk-fields.c */

/* Where an entity's fields can add the objects that they point at. */
typedef struct
{
  BlTiledLayer *layer;
  int grid_size;
  const char *iid;
  BlPoint cell;
  BlTiledPoint foot; /* which is what follows a path */
} BlLdtkEntityPlace;

/* Returns an id for an object of the level, which depends only on `key` if it can. So it is the same in the
 * next import, whatever else has been added or removed. */
guint bl_ldtk_choose_id (BlLdtkReader *reader, const char *key);

/* Makes properties of the fields of an entity, or of a level if `place` is NULL. */
void bl_ldtk_read_fields (BlLdtkReader *reader, JsonObject *owner, BlTiledPart *part,
                          const BlLdtkEntityPlace *place);

/* ldtk-entities.c. Call the first for all layers of a level before any fields are read. */
void bl_ldtk_number_entities (BlLdtkReader *reader, JsonObject *instance);
void bl_ldtk_read_entities (BlLdtkReader *reader, JsonObject *instance, BlTiledLayer *layer);

/* ldtk-levels.c */

/* Fills in `reader->level`. */
void bl_ldtk_read_level (BlLdtkReader *reader, JsonObject *level);
