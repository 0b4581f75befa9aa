/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A sheet of art and the tiles boxed out of it. A tile's id is its index, and tiles are only ever appended,
 * so ids do not move when the sheet grows. */
#pragma once

#include "core/model/art/image.h"
#include "core/model/art/transparency.h"
#include "core/model/art/wang-set.h"
#include "core/model/project/properties.h"

#define BL_MAX_PROBABILITY 1e6

typedef struct
{
  guint16 tile;
  guint16 milliseconds;
} BlTileFrame;

typedef struct
{
  BlRect box;         /* inside the sheet; empty for an id that has no picture */
  guint16 flags;      /* BlFlag: the default of each cell that shows it */
  double probability; /* how often the random and terrain brushes choose it, beside others; 1 at first */
  GArray *frames;     /* BlTileFrame, or NULL. Snapshots share the array: replace it, never change it */
  BlProperties *properties;
} BlTile;

typedef struct
{
  BlShared shared;
  guint id; /* from 1 to BL_MAX_TILESETS, and unique in its project; what cells and frames hold */
  char *name;
  char *source;           /* the picture that the sheet came from: an absolute path, or NULL */
  char *source_digest;    /* of that file when it was last read, or NULL */
  GArray *source_colours; /* BlSourceColour, or NULL. Snapshots share it: replace it, never change it */
  BlTransparency transparency;
  gboolean matches_palette; /* colours that are new in its source take the nearest entries, and add none */
  BlImage *sheet;
  struct BlSheetEdits *edits; /* what was painted since the source was read or written, or NULL */
  gboolean is_blockout;       /* each tile is a material: a plain colour with a name and flags */
  int tile_width;             /* no tile is larger */
  int tile_height;
  int margin;
  int spacing;
  int offset_x; /* moves every tile as it is drawn */
  int offset_y;
  GArray *tiles;        /* BlTile */
  GPtrArray *wang_sets; /* BlWangSet */
  BlProperties *properties;
} BlTileset;

/* Takes a reference to the sheet. There are no tiles until it is cut or some are added. */
BlTileset *bl_tileset_new (const char *name, const BlImage *sheet, int tile_width, int tile_height);

/* Appends a tile for each box of the sheet's grid that has none yet, row by row. */
gboolean bl_tileset_cut (BlTileset *tileset, GError **error);

/* Returns the new tile's id. */
guint bl_tileset_add_tile (BlTileset *tileset, BlRect box);

/* Returns NULL for an id past the end. */
static inline const BlTile *
bl_tileset_get_tile (const BlTileset *tileset, guint id)
{
  return id < tileset->tiles->len ? &g_array_index (tileset->tiles, BlTile, id) : NULL;
}

static inline BlTile *
bl_tileset_edit_tile (BlTileset *tileset, guint id)
{
  return &g_array_index (tileset->tiles, BlTile, id);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlTileset, bl_shared_unref)
