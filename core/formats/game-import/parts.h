/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the files of this folder share. */
#pragma once

#include "core/formats/game-import/game-import.h"
#include "core/formats/reimport/merge.h"

/* sources.c. A map's source is the index of its record in the project, or one of these. */
#define BL_NEW_SOURCE (-2)
#define BL_UNRECORDED_SOURCE (-1) /* the project has its level, but is older than records */

/* Returns each map's source. With `is_strict`, only the very same file counts, and not one that may have been
 * moved or renamed. */
int *bl_project_find_sources (const BlProject *project, const GPtrArray *maps, gboolean is_strict);

/* Returns a text that is equal for all paths of one file, or NULL if there is no such file. */
char *bl_source_identity (const char *path);

/* level-names.c: what the levels of each source are called in the project. */
typedef struct BlLevelNames BlLevelNames;

BlLevelNames *bl_level_names_new (const BlProject *project);
void bl_level_names_free (BlLevelNames *names);

/* Notes that the map is the one of that record now, though its file may have another path. */
void bl_level_names_add_known (BlLevelNames *names, const BlImportRecord *record, const BlProject *map);

/* Returns the names that the map's levels will have, which are new ones for levels that have none yet. */
GPtrArray *bl_level_names_plan (BlLevelNames *names, const BlProject *map, gboolean is_new);

/* Makes the map's exits and rules name the project's levels, where they name a map's file or its level. */
void bl_level_names_resolve (const BlLevelNames *names, BlProject *map);

/* Whether any exit or rule names a level. */
gboolean bl_map_names_levels (const BlProject *map);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlLevelNames, bl_level_names_free)

/* shared-art.c. A tileset is seen with the palette that its sheet is in. */
typedef struct
{
  const BlTileset *tileset;
  const BlPalette *palette;
} BlColouredTileset;

gboolean bl_tilesets_have_same_pixels (BlColouredTileset a, BlColouredTileset b);

/* Whether each tile of `other` is the same picture as that of `own` with its id. */
gboolean bl_tilesets_have_same_art (BlColouredTileset own, BlColouredTileset other);
gboolean bl_sprites_are_equal (const BlSprite *a, const BlSprite *b);

/* Returns the copy, which has a new id and a name of its own, or NULL. Its sheet is left as it is. */
BlTileset *bl_project_append_tileset_copy (BlProject *project, const BlTileset *tileset, GError **error);

/* What the ids of tilesets and sprites become. One that has 0, or no entry, stays. */
typedef struct
{
  guint8 tilesets[BL_MAX_TILESETS + 1];
  GHashTable *sprites;
} BlNewIds;

void bl_new_ids_apply_to_sprite (const BlNewIds *ids, BlSprite *sprite);
void bl_new_ids_apply_to_level (const BlNewIds *ids, BlLevel *level);

/* Returns a copy of the record with the new ids. */
BlImportRecord *bl_new_ids_apply_to_record (const BlNewIds *ids, const BlImportRecord *record);

/* game-colours.c. These are the tilesets whose sheets are not in the project's palette yet. */
typedef struct
{
  const BlPalette *palettes[BL_MAX_TILESETS + 1]; /* by id; NULL for the others */
  gboolean is_spare[BL_MAX_COLOURS];              /* the entries that other colours can take */
  gboolean is_reduced;      /* two maps have reduced one picture's colours, each for its own tiles */
  gboolean matches_palette; /* they take the nearest entries, and add none */
} BlNewSheets;

/* Fits them into the palette. `first` is the palette that a new project takes if all fit, or NULL. */
void bl_project_fit_sheets (BlProject *project, const BlNewSheets *sheets, const BlPalette *first,
                            BlTask *task);

/* unshare.c. Gives a map a tileset of its own in the project where it has changed one, and the others that
 * share it have not. That reads those others. */
gboolean bl_project_unshare_tilesets (BlProject *project, const GPtrArray *maps, const int *sources,
                                      const BlImportOptions *options, GError **error);
