/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A whole project: its palette, tilesets, sprites, levels and export settings. */
#pragma once

#include "core/model/art/sprite.h"
#include "core/model/art/tileset.h"
#include "core/model/game/title.h"
#include "core/model/level/level.h"
#include "core/model/project/export-profile.h"
#include "core/model/project/import-record.h"
#include "core/model/sound/sound.h"

#define BL_DEFAULT_LIVES 3
#define BL_MAX_LIVES 99

/* What can choose a tune, besides a level. */
typedef enum
{
  BL_MUSIC_OF_GAME,
  BL_MUSIC_OF_TITLE,
  BL_MUSIC_OF_ENDING,
  BL_MUSIC_OF_GAME_OVER,
  BL_MUSIC_PLACES,
} BlMusicPlace;

typedef struct
{
  BlShared shared;
  BlPalette palette;
  /* References to tilesets and sprites go by id. Their order is only that of lists and of exported numbers.
   */
  GPtrArray *tilesets; /* BlTileset. Change the list only through the functions below */
  guint8 tileset_places[BL_MAX_TILESETS + 1]; /* for each id, its tileset's index plus one, or 0 */
  guint last_tileset_id;                      /* the id that was given last */
  GPtrArray *sprites;                         /* BlSprite */
  guint last_sprite_id;                       /* the highest ever given, so that none is given twice */
  GPtrArray *prefabs;                         /* BlPrefab */
  GPtrArray *auto_tilers;                     /* BlAutoTiler */
  GPtrArray *types;                           /* BlActorType */
  GPtrArray *type_order;   /* see type-order.h, or NULL. Snapshots share it: replace it, never change it */
  BlTitle *title;          /* or NULL */
  gboolean has_status_bar; /* in the levels that have a hero */
  struct BlGameText *text; /* see game-text.h; NULL gives the defaults */
  int lives;
  char *name;                   /* the game's, or NULL for that of the project's file */
  char *best_score_counter;     /* the counter whose highest value is kept between runs, or NULL */
  gboolean keeps_progress;      /* a game can be continued in a later run */
  GPtrArray *sounds;            /* BlSound; see sound-lookup.h */
  gboolean has_stock_effects;   /* without this they are silent */
  char *music[BL_MUSIC_PLACES]; /* a tune's name; empty for none, or NULL for the game's */
  GPtrArray *levels;            /* BlLevel, in the order they are played; a saved project has at least one */
  BlMachine machine;            /* the one that the editor previews and runs first */
  BlSettings settings[BL_MACHINE_COUNT];
  GPtrArray *profiles;    /* BlExportProfile */
  BlProperties *mappings; /* what the names in imported maps mean: see core/edit/mapping/mapping.h */
  GPtrArray *imports;     /* BlImportRecord: one for each file that levels were imported from */
} BlProject;

BlProject *bl_project_new (void);

/* Returns the id that the next tileset will get, or 0 if the project is full. Ids must fit in a cell, so they
 * count up to BL_MAX_TILESETS, and only then go round those of removed tilesets. */
guint bl_project_next_tileset_id (const BlProject *project);

/* Returns an id that no sprite has had or, once those have run out, one that none has now. */
guint bl_project_take_sprite_id (BlProject *project);

/* Each takes the part, gives it a new id and returns that. A tileset must not exceed the limit. */
guint bl_project_append_tileset (BlProject *project, BlTileset *tileset);
guint bl_project_append_sprite (BlProject *project, BlSprite *sprite);

/* These put a tileset into the list with the id that it has, and take one out. They touch no reference. */
void bl_project_insert_tileset (BlProject *project, guint index, BlTileset *tileset);
BlTileset *bl_project_steal_tileset (BlProject *project, guint index);

/* These return the index of the sprite with that id, or -1, and the sprite, or NULL. */
int bl_project_sprite_index (const BlProject *project, guint id);
const BlSprite *bl_project_find_sprite (const BlProject *project, guint id);

/* Returns the index of the level with that name, or -1 with an error that lists the names. */
int bl_project_find_level (const BlProject *project, const char *name, GError **error);

gboolean bl_project_has_tileset_named (const BlProject *project, const char *name);

/* Returns the profile with that name, or NULL with an error that lists the names. */
const BlExportProfile *bl_project_find_profile (const BlProject *project, const char *name, GError **error);

/* Returns the flags that hold for a cell: its own, with its tile's and its layer's defaults. */
guint16 bl_project_cell_flags (const BlProject *project, const BlLayer *layer, BlCell cell);

static inline const BlLevel *
bl_project_get_level (const BlProject *project, guint index)
{
  return project->levels->pdata[index];
}

static inline BlLevel *
bl_project_edit_level (BlProject *project, guint index)
{
  return bl_shared_edit (&project->levels->pdata[index]);
}

static inline const BlTileset *
bl_project_get_tileset (const BlProject *project, guint index)
{
  return project->tilesets->pdata[index];
}

static inline BlTileset *
bl_project_edit_tileset (BlProject *project, guint index)
{
  return bl_shared_edit (&project->tilesets->pdata[index]);
}

static inline const BlSprite *
bl_project_get_sprite (const BlProject *project, guint index)
{
  return project->sprites->pdata[index];
}

static inline BlSprite *
bl_project_edit_sprite (BlProject *project, guint index)
{
  return bl_shared_edit (&project->sprites->pdata[index]);
}

/* Returns the index of the tileset with that id, or -1. */
static inline int
bl_project_tileset_index (const BlProject *project, guint id)
{
  return id > BL_MAX_TILESETS ? -1 : project->tileset_places[id] - 1;
}

/* Returns the tileset with that id, or NULL. */
static inline const BlTileset *
bl_project_find_tileset (const BlProject *project, guint id)
{
  gsize place = id > BL_MAX_TILESETS ? 0 : project->tileset_places[id];

  return place == 0 ? NULL : project->tilesets->pdata[place - 1];
}

/* These two return NULL for a cell without a tile. */
static inline const BlTileset *
bl_project_cell_tileset (const BlProject *project, BlCell cell)
{
  return bl_project_find_tileset (project, cell.tileset);
}

static inline const BlTile *
bl_project_cell_tile (const BlProject *project, BlCell cell)
{
  const BlTileset *tileset = bl_project_cell_tileset (project, cell);

  return tileset == NULL ? NULL : bl_tileset_get_tile (tileset, cell.tile);
}

/* Returns the hardware that the project's own settings choose for the machine. */
static inline const BlHardware *
bl_project_hardware (const BlProject *project, BlMachine machine)
{
  return bl_settings_hardware (&project->settings[machine], machine);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlProject, bl_shared_unref)
