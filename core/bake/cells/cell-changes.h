/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a level's rules can do to its cells. Layers are flattened, so the bake must know each change in
 * advance, to draw the blocks that can result. The numbers that it gives are for core/engine/game/cells. */
#pragma once

#include "core/bake/byte-store.h"
#include "core/bake/display/display-plan.h"
#include "core/bake/kit-names.h"

#define BL_MAX_SWITCHED_LAYERS 32

typedef enum
{
  BL_CELL_AREA_RECTANGLE, /* play must give a box that overlaps just the same cells */
  BL_CELL_AREA_LEVEL,
  BL_CELL_AREA_OWN_CELL, /* any one cell that shows a tile, whether painted or set */
  BL_CELL_AREA_ANYWHERE,
} BlCellAreaKind;

typedef struct
{
  BlCellAreaKind kind;
  BlRect pixels; /* of a rectangle */
  BlCell tile;   /* whose own cell it is; only its tileset and its tile count */
} BlCellArea;

typedef struct
{
  guint list; /* BL_SWITCHES_OF_TILES, or a layer's number */
  guint tile; /* the named tile that is set, or 0 */
  BlCellAreaKind kind;
  BlRect cells; /* of a rectangle or the level */
  BlCell owner; /* of an own cell */
} BlCellChange;

typedef struct
{
  const BlDisplayPlan *plan;
  BlKitNames names;
  GArray *changes;     /* BlCellChange, each different one once */
  BlByteStore *known;  /* the same */
  GArray *unplaced;    /* BlCellChange: those in an own cell or anywhere */
  GHashTable *squares; /* for each square of the level, the numbers of the other changes that reach into it */
  GArray *layers;      /* guint: the index in the level of each layer that is switched */
  GHashTable *rules;   /* the number of each tile's rules, by bl_cell_tile_key() */
  GHashTable *named;   /* the number of each named tile, likewise */
} BlCellChanges;

void bl_cell_changes_init (BlCellChanges *changes, const BlDisplayPlan *plan);

/* It may be all zero. */
void bl_cell_changes_clear (BlCellChanges *changes);

/* Notes a `set tile` or, if `name` is NULL, a `clear tile`. Returns the tile for bl_cells_set_tile(), or -1.
 * The error is the end of a sentence. */
int bl_cell_changes_add_tile (BlCellChanges *changes, const char *name, BlCellArea area, GError **error);

/* Notes a `show layer` or a `hide layer` of a layer that the level has. Returns the layer for
 * bl_cells_switch_layer(), or -1. */
int bl_cell_changes_add_layer (BlCellChanges *changes, const char *name, BlCellArea area, GError **error);

/* Gives a tile the number, from 1, that bl_cells_rules_at() returns for the cells that show it. */
void bl_cell_changes_add_rules (BlCellChanges *changes, BlCell tile, guint16 number);

/* The rest is for the bake of the cells. */

static inline gpointer
bl_cell_place_key (BlPoint place)
{
  return GUINT_TO_POINTER ((guint) place.y << 16 | (guint) place.x);
}

/* Returns the numbers of the changes of a list that have the cell in their rectangle, as guint. */
GArray *bl_cell_changes_find_rectangles (const BlCellChanges *changes, guint list, BlPoint place);

/* These return 0 for a tile without rules, or without a name. */
guint bl_cell_changes_find_rules (const BlCellChanges *changes, BlCell cell);
guint bl_cell_changes_find_name (const BlCellChanges *changes, BlCell cell);

/* Returns an empty cell for number 0. */
BlCell bl_cell_changes_get_tile (const BlCellChanges *changes, guint number);

/* Returns the number of the layer with that index, or 0 if no rule switches it. */
guint bl_cell_changes_find_layer (const BlCellChanges *changes, guint index);

/* Returns the index of the layer in which a tile that is set takes the place of the painted one, or -1 if
 * the actors' playfield has no layer. */
int bl_cell_changes_find_replaced_layer (const BlCellChanges *changes, BlPoint place);

/* Adds to `tiles`, which has a flag for each number, those that the own rules of `owner` can set, and those
 * that their rules can set in turn. */
void bl_cell_changes_follow_own_rules (const BlCellChanges *changes, BlCell owner, gboolean *tiles);

/* Returns a flag for each tile's number, which says whether rules can set it anywhere; NULL if none. */
gboolean *bl_cell_changes_list_tiles_set_anywhere (const BlCellChanges *changes);
