/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The state of a raw export, and the steps that build it. Each step is in a file of its own. */
#pragma once

#include "core/bake/byte-store.h"
#include "core/bake/display-plan.h"
#include "core/bake/tiles/tile-timings.h"
#include "core/engine/base/half-brite.h"
#include "core/model/game/object-pose.h"
#include "exporters/raw/constants.h"
#include "exporters/raw/layout.h"
#include "exporters/raw/raw-file.h"
#include "exporters/target.h"

#define BL_RAW_NONE 0xffff

/* Tiles of one size, still in the project's palette. */
typedef struct
{
  int width;
  int height;
  guint first;    /* the number of its first tile among all banks' */
  GArray *pixels; /* BlPixel, tile after tile. BL_PIXEL_MASKED marks close terrain */
  GArray *uses;   /* guint: how often each tile is seen */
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
  guint owner; /* its sprite's index; for a tile object, their count plus the number of its first Bob */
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
  int depth;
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

  GArray *banks;           /* BlTileBank */
  GHashTable *first_tiles; /* for each BlTileset in a bank, the number in all banks of its tile 0 */
  BlRawAnimations *tile_animations;
  BlTileTimings *timings;
  GArray *main_maps; /* BlRawMap: of each level, if they are baked */
  gboolean shows_backdrop;
  GArray *bobs;       /* BlRawBob */
  BlByteStore *poses; /* of the Bobs, in the same order */
  BlRawAnimations *bob_animations;
  BlRawPalette palette;
  BlByteStore *keys; /* the names of all properties */

  GPtrArray *files;
  BlConstants *constants;
} BlRaw;

/* Levels count from 1 here, as in the files' names. */
static inline const BlLevel *
bl_raw_level (const BlRaw *raw, guint number)
{
  return bl_project_get_level (raw->project, raw->first_level + number - 1);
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
  return bl_is_half_brite (raw->hardware->chipset, raw->palette.depth);
}

/* Returns the entries that have a colour register of their own. */
static inline int
bl_raw_count_registers (const BlRaw *raw)
{
  return bl_raw_is_half_brite (raw) ? BL_HALF_BRITE_REGISTERS : 1 << raw->palette.depth;
}

static inline BlRawFile *
bl_raw_add_file (BlRaw *raw, char *name)
{
  BlRawFile *file = bl_raw_file_new (name, raw->layout.is_big_endian);

  g_ptr_array_add (raw->files, file);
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

/* tile-banks.c */
BlTileBank *bl_raw_add_bank (BlRaw *raw, int width, int height);
BlTileBank bl_tile_bank_new (int width, int height, guint first);
void bl_tile_bank_clear (gpointer bank);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BlTileBank, bl_tile_bank_clear)
BlPixel *bl_tile_bank_add (BlTileBank *bank); /* adds a transparent tile */
gboolean bl_raw_takes_tileset (const BlRaw *raw, guint index);

/* Adds the tileset's tiles to the bank. Returns the number, among all banks' tiles, of its first. */
guint bl_raw_add_tileset (BlRaw *raw, BlTileBank *bank, const BlTileset *tileset);

/* Draws the tiles on one picture, `columns` of them across, in the export's palette. */
BlImage *bl_raw_draw_bank (const BlRaw *raw, const BlTileBank *bank, int columns, int width,
                           int least_height);
guint bl_raw_count_tiles (const BlRaw *raw); /* of all banks */
void bl_raw_write_banks (BlRaw *raw);
char *bl_raw_bank_name (guint index);

/* grids.c. `cells` are row by row. */
void bl_raw_put_grid (const BlRaw *raw, BlRawFile *file, const guint16 *cells, int columns, int rows,
                      int bytes);

/* Returns what a map as authored holds for an empty cell. */
guint bl_raw_empty_value (const BlRaw *raw);

/* Gives what a map holds for the tile of that number. Fails, with the end of a sentence, if it does not fit.
 */
gboolean bl_raw_tile_value (const BlRaw *raw, guint number, guint16 *value, GError **error);
void bl_raw_name_playfield (BlRaw *raw, const char *name, BlPlannedPlayfield playfield);
void bl_raw_write_flags (BlRaw *raw, guint number);

/* animations.c */
guint bl_raw_animations_add (BlRawAnimations *animations, guint16 owner, const BlRawStep *steps, guint count);
gboolean bl_raw_write_animations (BlRaw *raw, const char *name, const BlRawAnimations *animations,
                                  GError **error);

/* baked-maps.c and authored-maps.c */
gboolean bl_raw_write_baked_maps (BlRaw *raw, GError **error);
gboolean bl_raw_write_authored_maps (BlRaw *raw, GError **error);

/* bobs.c */
void bl_raw_bob_clear (gpointer bob);
void bl_raw_gather_sprites (BlRaw *raw);

/* Returns the number of the object's idle animation, or BL_RAW_NONE. */
guint bl_raw_gather_actor (BlRaw *raw, const BlObject *object);
gboolean bl_raw_write_bobs (BlRaw *raw, GError **error);

/* objects.c */
gboolean bl_raw_write_objects (BlRaw *raw, GError **error);

/* properties.c. It comes after the objects, whose keys have the first numbers. */
gboolean bl_raw_write_properties (BlRaw *raw, GError **error);

/* colours.c. The palette is chosen once all tiles and Bobs are gathered. */
gboolean bl_raw_choose_palette (BlRaw *raw, GError **error);
guint16 bl_raw_amiga_colour (const BlRaw *raw, BlColour colour); /* $0RGB, also for AGA */
void bl_raw_put_palette (const BlRaw *raw, BlRawFile *file, int count);
void bl_raw_put_colours (const BlRaw *raw, BlRawFile *file, const BlColour *colours, int count);
BlRawFile *bl_raw_add_palette_file (BlRaw *raw, const char *name);
void bl_raw_write_palette (BlRaw *raw);

/* copper-list.c */
gboolean bl_raw_write_copper_list (BlRaw *raw, guint level, GError **error);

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
