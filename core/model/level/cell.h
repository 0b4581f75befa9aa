/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One cell of a tile layer, in eight bytes: its tile, flips, offset and flags. */
#pragma once

#include <glib.h>
#include <string.h>

/* As in Tiled, the diagonal flip swaps x and y and comes before the other two. */
typedef enum
{
  BL_FLIP_HORIZONTAL = 1 << 0,
  BL_FLIP_VERTICAL = 1 << 1,
  BL_FLIP_DIAGONAL = 1 << 2,
} BlFlip;

typedef enum
{
  BL_FLAG_CLOSE = 1 << 0, /* close terrain: drawn in front of actors */
  BL_FLAG_SOLID = 1 << 1,
  BL_FLAG_ONE_WAY = 1 << 2,
  BL_FLAG_LADDER = 1 << 3,
  BL_FLAG_SLOPE_UP = 1 << 4, /* rises to the right */
  BL_FLAG_SLOPE_DOWN = 1 << 5,
  BL_FLAG_PICKUP = 1 << 6, /* vanishes when the hero touches it */
  BL_FLAG_HAZARD = 1 << 7,
  BL_FLAG_USER_1 = 1 << 8, /* the first of eight user flags */
} BlFlag;

#define BL_FLAG_COUNT 16
#define BL_MAX_CELL_OFFSET 127

/* All zero is an empty cell. One without a tile can still have flags. */
typedef struct
{
  guint16 tile;
  guint8 tileset; /* its id; 0 for no tile */
  guint8 flips : 3;
  guint8 ignores_defaults : 1; /* `flags` stands alone, instead of adding to the tile's and the layer's */
  guint8 unused : 4;
  gint8 offset_x; /* in pixels: less than the longer side of the tile or of the cell, either way */
  gint8 offset_y;
  guint16 flags;
} BlCell;

G_STATIC_ASSERT (sizeof (BlCell) == sizeof (guint64));

static inline guint64
bl_cell_bits (BlCell cell)
{
  guint64 bits;

  memcpy (&bits, &cell, sizeof bits);
  return bits;
}

static inline BlCell
bl_cell_from_bits (guint64 bits)
{
  BlCell cell;

  memcpy (&cell, &bits, sizeof cell);
  return cell;
}

static inline gboolean
bl_cell_equal (BlCell a, BlCell b)
{
  return bl_cell_bits (a) == bl_cell_bits (b);
}

static inline gboolean
bl_cell_is_empty (BlCell cell)
{
  return bl_cell_bits (cell) == 0;
}

/* Returns a tile's key for a hash table. `tileset` is an id. */
static inline gpointer
bl_tile_key (guint tileset, guint tile)
{
  return GUINT_TO_POINTER (tileset << 16 | tile);
}

static inline gpointer
bl_cell_tile_key (BlCell cell)
{
  return bl_tile_key (cell.tileset, cell.tile);
}

/* Returns a flag's name in files and in Tiled's properties, such as "one-way" or "user-1". */
const char *bl_flag_name (int bit);

/* Returns 0 for a name that is no flag's. */
guint16 bl_flag_from_name (const char *name);
