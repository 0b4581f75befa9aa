/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the files of this folder share. "Ours" is the project that is updated, and "theirs" the new import. */
#pragma once

#include "core/formats/reimport/reimport.h"
#include "core/model/game/actor-type.h"

/* The names of parts in a record start with these. */
#define BL_PART_LAYER "layer of "
#define BL_PART_OBJECT "object "
#define BL_PART_SPRITE "sprite"

/* A match says where a tileset of theirs is in our project. Our tiles never change their ids. */
typedef struct
{
  int index;            /* of our tileset, or -1 if the user has removed it */
  char *key;            /* its name in the record */
  GArray *ids;          /* guint16: our tile id for each of theirs. NULL if the ids are the same */
  guint first_new;      /* our tiles from this id on were added by this import */
  guint8 *is_in_source; /* for each of our tiles before `first_new`; NULL when `ids` is */
} BlTilesetMatch;

typedef struct
{
  /* This is NULL when a project's first record is made, and nothing is merged. */
  BlProject *ours;
  const BlProject *theirs;
  const BlImportRecord *base; /* NULL for a project that an import has left no record in */
  BlImportRecord *record;     /* the new one */
  BlTask *task;
  const BlProject *before;           /* ours as the user left it */
  gboolean is_freed[BL_MAX_COLOURS]; /* entries that only stale tiles had, which new colours can take */
  const BlProject *whole;            /* theirs before bl_merge_leave_out_type_sprites() */
  /* While a level is merged, `base` and `record` hold only its parts, and this is the whole of `base`. */
  const BlImportRecord *whole_base;
  GError *conflict;                         /* the first conflict found */
  BlTilesetMatch tilesets[BL_MAX_TILESETS]; /* by the index of theirs */
  guint *sprite_ids; /* ours for each of theirs, by its index. The user may have removed that sprite */
  /* Checksums use these in place of our tilesets' ids, since the source has other ids. */
  guint64 tileset_sums[BL_MAX_TILESETS + 1];
} BlReimport;

typedef enum
{
  BL_MEMBER_PLAIN,
  BL_MEMBER_TEXT,
  BL_MEMBER_ARRAY, /* a GArray of plain values, or NULL */
  BL_MEMBER_PROPERTIES,
  BL_MEMBER_INERT, /* which properties are inert. It is alone in its group, and never a conflict */
} BlMemberKind;

typedef struct
{
  BlMemberKind kind;
  gsize offset;
  gsize size;
} BlMember;

#define BL_MEMBER(kind, Type, name)                                                                          \
  {                                                                                                          \
    BL_MEMBER_##kind, offsetof (Type, name), sizeof ((Type *) NULL)->name                                    \
  }

#define BL_MAX_MEMBERS 6

/* A group is the members of a part that change together. Records keep checksums in the order of a table of
 * these, which ends with an empty row, so add rows only at its end. */
typedef struct
{
  const char *label; /* marked with N_() */
  BlMember members[BL_MAX_MEMBERS];
  /* These handle what is not simply a member. Either may be NULL. */
  guint64 (*sum) (const BlReimport *merge, gconstpointer part);
  void (*take) (BlReimport *merge, gpointer ours, gconstpointer theirs);
} BlMemberGroup;

/* member-groups.c */
guint64 bl_sum_text (guint64 seed, const char *text);
guint64 bl_sum_array (guint64 seed, const GArray *array);
GArray *bl_merge_sum (const BlReimport *merge, const BlMemberGroup *groups, gconstpointer part);

/* Puts their part in the new record, and returns its checksums. */
GArray *bl_merge_record (BlReimport *merge, const BlMemberGroup *groups, const char *key,
                         gconstpointer theirs);

/* Gives the new record what the old one has for a part, if anything. */
void bl_merge_keep_record (BlReimport *merge, const char *key);

/* Gives our part the groups that only the source has changed since `base`, which may be NULL. `name` is for
 * the message about a conflict. */
void bl_merge_part (BlReimport *merge, const BlMemberGroup *groups, const char *name, const GArray *base,
                    const GArray *sums_of_theirs, gpointer ours, gconstpointer theirs);

/* Whether our part is still as the last import made it. */
gboolean bl_merge_is_untouched (const BlReimport *merge, const BlMemberGroup *groups, const GArray *base,
                                gconstpointer ours);

/* Whether two lists of a part's checksums agree for one group. `other` may be NULL. */
gboolean bl_sums_agree (const GArray *sums, const GArray *other, guint group);

void bl_merge_fail (BlReimport *merge, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* record-keys.c. Returns a part's key in a record. `seen` counts the names so far, as parts can share one. */
char *bl_merge_key (GHashTable *seen, const char *kind, const char *name);
GHashTable *bl_merge_new_seen (void);

/* Returns the key of what belongs to another part, such as "colours of tileset Cave". */
char *bl_merge_key_of (const char *what, const char *owner_key);

/* Notes in the new record which id the project has for the part of that key. */
void bl_merge_record_id (BlReimport *merge, const char *key, guint id);

void bl_merge_put_id (BlImportRecord *record, const char *key, guint id);

/* Returns the id in the project of the layer, tileset, sprite or animation of that key, or 0. */
guint bl_merge_get_id (const BlImportRecord *record, const char *key);

/* Whether the record has an id for that key, even the 0 of a part that the user has removed. */
gboolean bl_merge_has_id (const BlImportRecord *record, const char *key);

/* Returns the keys that start with `kind`. `record` may be NULL. */
GPtrArray *bl_merge_list_keys (const BlImportRecord *record, const char *kind);

/* Returns the keys of the last import's parts of a kind that the new import does not have. */
GPtrArray *bl_merge_list_dropped (const BlReimport *merge, const char *kind);

/* Returns the key under which the record has the part of that kind and id, or NULL. */
const char *bl_merge_find_key (const BlImportRecord *record, const char *kind, guint id);

/* Returns the keys of that kind that the record has ids for. */
GPtrArray *bl_merge_list_keys_with_ids (const BlImportRecord *record, const char *kind);

/* Returns the record's part for one level as a record of its own, and puts one there. */
BlImportRecord *bl_merge_get_level_record (const BlImportRecord *record, guint import_id);
void bl_merge_put_level_record (BlImportRecord *record, guint import_id, const BlImportRecord *level);

/* Returns the key as it is in the record of its level, if it is a level's. */
const char *bl_merge_skip_level_prefix (const char *key);

/* A level as a record knows it. The name points into the record, and is empty in an old one. */
typedef struct
{
  const char *name; /* in the source */
  guint id;
} BlRecordedLevel;

/* Returns the BlRecordedLevel list, by id. `record` may be NULL. */
GArray *bl_merge_list_levels (const BlImportRecord *record);
void bl_merge_record_level (BlImportRecord *record, const char *name, guint import_id);

/* Returns the index of the level with that import id, or -1. */
int bl_project_find_imported_level (const BlProject *project, guint import_id);

/* Returns the indices, as guint, of the record's levels that the project still has. */
GArray *bl_merge_find_levels (const BlProject *project, const BlImportRecord *record);

/* Returns an import id that is higher than those of all levels, and of those that have been removed. */
guint bl_project_next_import_id (const BlProject *project);

/* tiles.c: gives our tileset the pictures of theirs, and fills in the match. */
void bl_merge_tile_pictures (BlReimport *merge, guint their_index, const char *key);
void bl_merge_record_tile_pictures (BlReimport *merge, guint their_index, const char *key);

/* tilesets.c */
void bl_merge_tilesets (BlReimport *merge);

int bl_merge_find_tileset (const BlProject *ours, const BlTileset *theirs, const gboolean *is_taken,
                           guint recorded_id, gboolean goes_by_name);

/* A tileset's terrains count apart, because maps with and without them can share it. */
typedef struct
{
  guint32 terrains; /* 0 for none */
  guint64 rest;     /* all else but the pictures */
} BlTilesetSum;

#define BL_TILESET_TERRAINS 2 /* the last of a tileset's own checksums */

BlTilesetSum bl_merge_sum_tileset (const BlTileset *tileset);

static inline gboolean
bl_tileset_sums_equal (BlTilesetSum a, BlTilesetSum b)
{
  return a.rest == b.rest && a.terrains == b.terrains;
}

/* Whether one tileset can stand for both. */
static inline gboolean
bl_tileset_sums_fit (BlTilesetSum a, BlTilesetSum b)
{
  return a.rest == b.rest && (a.terrains == b.terrains || a.terrains == 0 || b.terrains == 0);
}

/* Whether the project's tileset can stand for another with the same pictures. It can if the rest is equal
 * too, or was when it was imported; and the user's own can for one that has nothing but pictures. */
gboolean bl_merge_can_share (const BlProject *project, const BlTileset *own, const BlTileset *other);

/* Returns the flags of our tile, or 0 if they are those that the last import gave it. */
guint16 bl_merge_get_users_flags (const BlReimport *merge, const BlTilesetMatch *match, guint id);

/* Whether the user has given our tile more than flags. */
gboolean bl_merge_has_users_work (const BlReimport *merge, const BlTilesetMatch *match, guint id);

/* Returns our id for the tileset that has this id in theirs, or 0 if the user has removed it. */
guint bl_merge_translate_tileset (const BlReimport *merge, guint their_id);

/* Returns their cell, changed to show our tile. */
BlCell bl_merge_translate_cell (const BlReimport *merge, BlCell cell);
guint64 bl_merge_sum_cell (const BlReimport *merge, BlCell cell);

/* shared-tilesets.c. These begin a sum with a tileset's own checksums, which may be NULL, and add a tile's.
 */
BlTilesetSum bl_tileset_sum_begin (const GArray *sums);
void bl_tileset_sum_add_tile (BlTilesetSum *sum, guint id, const GArray *sums);

/* Returns what bl_merge_sum_tileset() gave for the tileset as it was imported. */
BlTilesetSum bl_merge_sum_recorded_tileset (const BlImportRecord *record, const char *key);

/* Returns the first of the project's records that has the tileset or sprite with that id, or NULL. */
const BlImportRecord *bl_merge_find_owner (const BlProject *project, const char *kind, guint id);

/* Passes what a source's `new` record has changed of a tileset on to the other records that have it. */
void bl_merge_tell_sharers (BlProject *project, const BlImportRecord *old, const BlImportRecord *new);

/* stale-tiles.c: after a trial merge, takes from `project` the pictures that the merge left no use for. */
void bl_merge_clear_stale_tiles (const BlReimport *trial, BlProject *project);

/* sprites.c */
void bl_merge_sprites (BlReimport *merge);

/* Returns a copy of their sprite with our sheets, or NULL if the user has removed one. */
BlSprite *bl_merge_translate_sprite (const BlReimport *merge, const BlSprite *theirs);

/* actor-types.c */

/* Returns the import with other names for the types that would otherwise take over the user's own scenery. */
BlProject *bl_merge_rename_clashing_types (const BlProject *ours, const BlImportRecord *base,
                                           const BlProject *imported);

/* Returns the import without its types' sprites and stand-in sheets. They are not merged, but come with a new
 * type, since the project may have the same stand-ins already. */
BlProject *bl_merge_leave_out_type_sprites (const BlProject *imported);

/* Returns the name of the stock type whose stand-in is the type's sprite, or NULL. */
const char *bl_merge_get_stand_in (const BlProject *project, const BlActorType *type);

gboolean bl_merge_types_agree (const BlActorType *a, const BlActorType *b);

/* Call this once the objects are merged. */
void bl_merge_types (BlReimport *merge);

/* level.c */
#define BL_LAYER_CELLS 0 /* the first of a layer's checksums, which is 0 if it has no cells */

/* `ours` is NULL if the project has no such level, or only the record is made. */
void bl_merge_level (BlReimport *merge, BlLevel *ours, const BlLevel *theirs);

/* Whether the level is like the one that comes with a picture that is imported as a tileset or as sprites. */
gboolean bl_level_is_blank (const BlLevel *level);

/* Marks the level as imported, and keeps the ids in its record from being given again. */
void bl_level_reserve_ids (BlLevel *level, const BlImportRecord *record);

/* levels.c */
void bl_merge_levels (BlReimport *merge);

/* Whether the records of two levels have the same cells, and have any. */
gboolean bl_merge_have_same_cells (const BlImportRecord *old, const BlImportRecord *new);

/* reimport.c. Returns the record that a project would have if it had been imported as it is, with the source
 * and the inputs of `like`. Its levels must have their import ids. */
BlImportRecord *bl_merge_describe (const BlProject *project, const BlImportRecord *like);

/* Gives the levels of an import the ids from `first_id` on, and makes its record. */
void bl_merge_record_import (BlProject *project, const BlImportRecord *like, guint first_id);

/* cells.c */
guint64 bl_merge_sum_grid (const BlReimport *merge, const BlGrid *grid);
BlGrid *bl_merge_translate_grid (const BlReimport *merge, const BlGrid *theirs);

/* Where a new tile takes the place of one that the source no longer has, it gets the flags that the
 * user gave that one. */
void bl_merge_pass_on_flags (BlReimport *merge, const BlGrid *old, const BlGrid *updated);

/* Gives the layer's grid the level's size. It is a conflict if that would cut cells off. */
void bl_merge_fit_grid (BlReimport *merge, BlLevel *level, guint layer_index);

/* object-pairs.c. An object's first checksums are these, in this order. */
enum
{
  BL_OBJECT_NAME,
  BL_OBJECT_TYPE,
  BL_OBJECT_PLACE,
};

typedef struct BlRecordedObject
{
  guint id;
  const GArray *sums;
  const struct BlRecordedObject *twin; /* the same object in the other import, or NULL */
} BlRecordedObject;

/* Pairs the BlRecordedObject records of the last import with those of the new one. */
void bl_merge_pair_objects (GArray *old, GArray *new);

/* objects.c. `ours` is NULL when only the record is made. `layer_ids` has our id for each of their layers, or
 * 0 where the user has removed it. */
void bl_merge_objects (BlReimport *merge, BlLevel *ours, const BlLevel *theirs, const guint *layer_ids);
guint bl_merge_get_object_id (const char *key);

/* Returns the id in the project of the layer that the import put the object on, or 0. */
guint bl_merge_get_layer_of_object (const BlImportRecord *record, guint id);

/* terrain-flags.c. The first gives each terrain the flags of the same one in the other tileset, if it has it.
 * For the second, `ours` may be NULL. */
void bl_tileset_copy_terrain_flags (BlTileset *to, const BlTileset *from);
void bl_merge_terrain_flags (BlReimport *merge, const char *tileset_key, BlTileset *ours,
                             const BlTileset *theirs);
