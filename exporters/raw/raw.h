/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The state of a raw export, and the steps that build it. Each step is in a file of its own. */
#pragma once

#include "core/bake/byte-store.h"
#include "core/bake/display/display-plan.h"
#include "core/bake/tiles/tile-timings.h"
#include "core/engine/base/half-brite.h"
#include "core/model/game/object-pose.h"
#include "exporters/raw/constants.h"
#include "exporters/raw/layout.h"
#include "exporters/raw/raw-file.h"
#include "exporters/target.h"

#define BL_RAW_NONE 0xffff

/* The tiles of a bank that come from one tileset. */
typedef struct
{
  const BlTileset *tileset;
  guint start; /* in the bank */
  guint count;
} BlTilesetRun;

/* Tiles of one size and one palette. Their pixels are in the project's until the bank is written. */
typedef struct
{
  int width;
  int height;
  guint first;       /* the number of its first tile among all banks' */
  GArray *pixels;    /* BlPixel, tile after tile. BL_PIXEL_MASKED marks close terrain */
  GArray *uses;      /* guint: how often each tile is seen */
  GArray *runs;      /* BlTilesetRun. Composites follow the last */
  GArray *ids;       /* guint: of each tile of those runs, in its tileset */
  guint palette;     /* its index */
  guint shown_count; /* the tiles that --tiles used keeps */
} BlTileBank;

typedef struct
{
  const BlRawFile *file;
  int columns;
  int rows;
} BlRawMap;

typedef struct
{
  BlImage *image; /* BL_PIXEL_MASKED marks its mask */
  BlPose pose;
  guint palette; /* its index */
} BlRawBob;

typedef struct
{
  guint16 picture;
  guint16 frames;
} BlRawStep;

/* A table of animations. Each is a word that says whose it is, and then its BlRawStep records. */
typedef BlByteStore BlRawAnimations;

typedef struct
{
  guint level;     /* that it is for, or 0 for all */
  guint playfield; /* its index in that level. A whole level's palette has that of the main one */
  char *map_name;  /* of that playfield, such as "l1-p2" */
  char prefix[24]; /* of its constants; empty if all levels share it */
  gboolean has_actors;
  GHashTable *art; /* the BlSprite and BlTile that the level can show among its actors; NULL for any */
  gboolean shows_backdrop;

  guint8 entries[BL_MAX_COLOURS];      /* the export's entry for each of the project's */
  gboolean may_change[BL_MAX_COLOURS]; /* whether each of the project's has an entry of its own */
  BlColour colours[BL_MAX_COLOURS];    /* of the export's entries */
  int backdrop;                        /* the entry that a tile's transparent pixels get */
  gboolean backdrop_is_shared;         /* with art, so that a level cannot recolour it */
} BlRawPalette;

typedef struct
{
  const BlProject *project;
  BlMachine machine;
  const BlHardware *hardware;
  BlRawLayout layout;
  BlSettings settings;
  guint first_level; /* in the project */
  guint level_count;
  BlTask *task;

  GArray *banks;     /* BlTileBank */
  guint shown_tiles; /* what --tiles used would leave of all banks, */
  guint shown_steps; /* and of their animations */
  BlRawAnimations *tile_animations;
  BlTileTimings *timings;
  GArray *main_maps;                  /* BlRawMap: of each level, if they are baked */
  guint16 flag_values[BL_FLAG_COUNT]; /* what each flag becomes, or 0 if it is left out */
  GArray *bobs;                       /* BlRawBob */
  BlByteStore *poses;                 /* of the Bobs, with their palettes, in the same order */
  BlRawAnimations *bob_animations;
  GArray *palettes;       /* BlRawPalette */
  GHashTable *placed_art; /* each BlSprite and BlTile that some level can show, if palettes are not shared */
  int depth;              /* of every palette */
  BlByteStore *keys;      /* the names of all properties */

  GPtrArray *files;
  BlConstants *constants;
} BlRaw;

/* Levels count from 1 here, as in the files' names. */
static inline const BlLevel *
bl_raw_level (const BlRaw *raw, guint number)
{
  return bl_project_get_level (raw->project, raw->first_level + number - 1);
}

static inline BlDisplayPlan
bl_raw_plan_level (const BlRaw *raw, guint number)
{
  return (BlDisplayPlan){ raw->project, bl_raw_level (raw, number), raw->machine, raw->hardware,
                          .block_side = raw->layout.tile_side };
}

static inline BlRawPalette *
bl_raw_palette (const BlRaw *raw, guint index)
{
  return &g_array_index (raw->palettes, BlRawPalette, index);
}

static inline gboolean
bl_raw_shares_palette (const BlRaw *raw)
{
  return raw->layout.palettes == BL_PALETTE_SHARED;
}

/* Returns what rules and a game's code call the tile, or NULL. */
static inline const char *
bl_raw_tile_name (const BlTile *tile)
{
  const BlProperty *name = bl_properties_find (tile->properties, "name");

  return name == NULL || *name->value == '\0' ? NULL : name->value;
}

static inline guint16
bl_raw_frames (const BlRaw *raw, guint milliseconds)
{
  return bl_frames_from_milliseconds (milliseconds, raw->hardware->frames_per_second);
}

static inline gboolean
bl_raw_is_aga (const BlRaw *raw)
{
  return raw->hardware->chipset == BL_CHIPSET_AGA;
}

static inline gboolean
bl_raw_is_half_brite (const BlRaw *raw)
{
  return bl_is_half_brite (raw->hardware->chipset, raw->depth);
}

/* Returns the entries that have a colour register of their own. */
static inline int
bl_raw_count_registers (const BlRaw *raw)
{
  return bl_raw_is_half_brite (raw) ? BL_HALF_BRITE_REGISTERS : 1 << raw->depth;
}

static inline BlRawFile *
bl_raw_add_file (BlRaw *raw, char *name)
{
  BlRawFile *file = bl_raw_file_new (name, raw->layout.is_big_endian);

  g_ptr_array_add (raw->files, file);
  return file;
}

/* Adds a file in another program's format. All of those are big-endian. */
static inline BlRawFile *
bl_raw_add_third_party_file (BlRaw *raw, char *name)
{
  BlRawFile *file = bl_raw_add_file (raw, name);

  file->is_big_endian = file->is_third_party = TRUE;
  return file;
}

/* Adds a file that the custom chips read. It is in their byte order, whatever order the maps have. */
static inline BlRawFile *
bl_raw_add_chip_file (BlRaw *raw, char *name)
{
  BlRawFile *file = bl_raw_add_file (raw, name);

  file->is_big_endian = raw->hardware->is_big_endian;
  file->needs_chip_memory = raw->machine == BL_MACHINE_AMIGA;
  return file;
}

/* tiles/tile-banks.c */
BlTileBank *bl_raw_add_bank (BlRaw *raw, int width, int height);
BlTileBank bl_tile_bank_new (int width, int height, guint first);
void bl_tile_bank_clear (gpointer bank);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BlTileBank, bl_tile_bank_clear)
BlPixel *bl_tile_bank_add (BlTileBank *bank); /* the caller draws it */

/* These add the constants that lead to a tileset's first tile, and to the tiles of the latest bank. */
void bl_raw_name_tileset (BlRaw *raw, guint palette, const BlTileset *tileset, guint first);
void bl_raw_name_tiles (BlRaw *raw);

/* Adds --tiles used to an error about too many tiles, if that would help. Returns FALSE. */
gboolean bl_raw_suggest_used_tiles (const BlRaw *raw, gboolean would_fit, GError **error);

/* Draws the tiles on one picture, `columns` of them across. */
BlImage *bl_raw_draw_bank (const BlRaw *raw, const BlTileBank *bank, int columns, int width,
                           int least_height);
guint bl_raw_count_tiles (const BlRaw *raw); /* of all banks */
void bl_raw_write_banks (BlRaw *raw);
char *bl_raw_bank_name (guint index);

/* grids.c. `cells` are row by row. */
void bl_raw_put_grid (const BlRaw *raw, BlRawFile *file, const guint16 *cells, int columns, int rows,
                      int bytes);
void bl_raw_foreach_painted_cell (const BlGrid *grid, void (*visit) (BlCell cell, gpointer data),
                                  gpointer data);

/* Returns what a map as authored holds for an empty cell. */
guint bl_raw_empty_value (const BlRaw *raw);

/* Gives what a map holds for the tile of that number. Fails, with the end of a sentence, if it does not fit.
 */
gboolean bl_raw_tile_value (const BlRaw *raw, guint number, guint16 *value, GError **error);
void bl_raw_name_playfield (BlRaw *raw, const char *name, BlPlannedPlayfield playfield);

/* Returns a BlPlannedPlayfield for each of the level's playfields that has something to draw, back to front.
 * There is always one, and actors are in that of `main_index`. */
GArray *bl_raw_list_playfields (const BlRaw *raw, guint level, guint *main_index);
char *bl_raw_playfield_name (guint level, guint index, guint main_index);

/* tiles/flags.c */
gboolean bl_raw_choose_flags (BlRaw *raw, GError **error);
gboolean bl_raw_write_flags (BlRaw *raw, guint number, GError **error);

/* animations.c */
guint bl_raw_animations_add (BlRawAnimations *animations, guint16 owner, const BlRawStep *steps, guint count);
const BlRawStep *bl_raw_animations_get (const BlRawAnimations *animations, guint index, guint16 *owner,
                                        guint *count);
gboolean bl_raw_write_animations (BlRaw *raw, const char *name, const BlRawAnimations *animations,
                                  GError **error);

/* baked-maps.c and authored-maps.c */
gboolean bl_raw_write_baked_maps (BlRaw *raw, GError **error);
gboolean bl_raw_write_authored_maps (BlRaw *raw, GError **error);

/* bobs.c */
void bl_raw_bob_clear (gpointer bob);
void bl_raw_gather_sprites (BlRaw *raw);

/* Returns the number of the object's idle animation, or BL_RAW_NONE. */
guint bl_raw_gather_actor (BlRaw *raw, const BlObject *object, guint palette);
gboolean bl_raw_write_bobs (BlRaw *raw, GError **error);

/* objects.c */
gboolean bl_raw_write_objects (BlRaw *raw, GError **error);

/* properties.c. It comes after the objects, whose keys have the first numbers. */
gboolean bl_raw_write_properties (BlRaw *raw, GError **error);

/* palettes/palette-plan.c. The palettes are planned first, and addressed by their index. */
void bl_raw_plan_palettes (BlRaw *raw);
void bl_raw_palette_clear (gpointer data);

/* `playfield` is an index in the level. Any that draws nothing has the actors' palette. */
guint bl_raw_find_palette (const BlRaw *raw, guint level, guint playfield);
#define BL_RAW_ACTORS G_MAXUINT /* in place of a playfield */

/* Whether a sprite, or a tile with a name, must be there in that palette. One that no level shows is in each
 * that has actors, since a game may draw it anywhere. */
gboolean bl_raw_palette_needs (const BlRaw *raw, guint index, gconstpointer sprite_or_tile);

/* Adds the constant that says which palette something is in, unless there is only the shared one. */
static inline void
bl_raw_name_palette (BlRaw *raw, const char *owner, guint index)
{
  if (!bl_raw_shares_palette (raw))
    bl_constants_add (raw->constants, index + 1, "%s_PALETTE", owner);
}

/* palettes/colour-counts.c. `counts` gets a weight for each of the project's entries, and must start as 0. */
void bl_raw_count_colours (const BlRaw *raw, guint palette, guint64 *counts);

/* palettes/palette-choice.c. Their colours are chosen once all tiles and Bobs are gathered. */
gboolean bl_raw_choose_palettes (BlRaw *raw, GError **error);

/* palettes/palette-files.c */
guint16 bl_raw_amiga_colour (const BlRaw *raw, BlColour colour); /* $0RGB, also for AGA */
void bl_raw_put_colours (const BlRaw *raw, BlRawFile *file, const BlColour *colours, int count);
BlRawFile *bl_raw_add_palette_file (BlRaw *raw, const char *name);
char *bl_raw_palette_file_name (const BlRaw *raw, guint index, const char *extension);
void bl_raw_write_palettes (BlRaw *raw);

/* copper-list.c */
gboolean bl_raw_write_copper_lists (BlRaw *raw, guint level, GError **error);

/* effects.c */
void bl_raw_write_effects (BlRaw *raw);

/* ace.c. Each check fails, with the end of a sentence, for what ACE cannot draw as it is authored. */
gboolean bl_ace_check_level (const BlRaw *raw, const BlLevel *level, GError **error);
gboolean bl_ace_check_cell (const BlRaw *raw, const BlLevel *level, BlCell cell, GError **error);

/* ace-bitmaps.c. The Bobs must have been written, which gives them the export's colours. */
void bl_ace_put_bitmap (BlRawFile *file, const BlBitmapFormat *format, const BlImage *image);
void bl_ace_write_bobs (BlRaw *raw);

/* third-party-formats.c */
gboolean bl_raw_write_third_party_formats (BlRaw *raw, GError **error);

/* source.c. This adds the files, as binary or as source, and then the include files. */
void bl_raw_write_output (BlRaw *raw, BlOutput *output);
