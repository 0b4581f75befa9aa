/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The tiles that may go into one bank. Maps are worked out with their indices here, and they get their
 * numbers only once it is known which of them are shown. */
#pragma once

#include "exporters/raw/raw.h"

typedef struct
{
  guint tile; /* its index in the list */
  guint frames;
} BlListedStep;

typedef struct
{
  const BlTileset *tileset; /* NULL for a composite */
  guint id;
  BlPixel *pixels; /* of a composite */
  GArray *steps;   /* BlListedStep, or NULL if it is not animated */
  guint uses;      /* by cells */

  /* bl_tile_list_find_shown() sets these two. */
  gboolean is_placed; /* a map has it, or a game can put it there by its name */
  gboolean is_shown;  /* that, or it is a frame of such a tile */

  guint number; /* among all banks' tiles, once it is in one */
} BlListedTile;

typedef struct
{
  int width;
  int height;
  guint palette;
  GArray *tiles; /* BlListedTile */
} BlTileList;

BlTileList *bl_tile_list_new (int width, int height, guint palette);
void bl_tile_list_free (BlTileList *list);

static inline BlListedTile *
bl_tile_list_get (const BlTileList *list, guint index)
{
  return &g_array_index (list->tiles, BlListedTile, index);
}

/* Whether the project's tileset of that index is one of tiles, and not only a sheet of sprites. */
gboolean bl_raw_takes_tileset (const BlRaw *raw, guint index);

/* These two return the index of the first tile that they add. */
guint bl_tile_list_add_tileset (BlTileList *list, const BlRaw *raw, const BlTileset *tileset);
guint bl_tile_list_add_composite (BlTileList *list, const BlPixel *pixels);

/* `pixels` has the list's width and height. BL_PIXEL_MASKED marks close terrain. */
void bl_tile_list_draw (const BlTileList *list, guint index, BlPixel *pixels);

/* Call this once all uses are counted. Returns how many tiles are shown. */
guint bl_tile_list_find_shown (BlTileList *list, const BlRaw *raw);

/* Numbers the tiles that the export keeps, and adds them as a bank, with their animations. It comes after
 * bl_tile_list_find_shown(). */
BlTileBank *bl_tile_list_make_bank (BlTileList *list, BlRaw *raw);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlTileList, bl_tile_list_free)
