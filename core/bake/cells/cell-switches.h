/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Chooses the switches of core/engine/pack/pack-cells.h, and says what a cell holds for any state of them.
 * They follow from the level and its rules, and not from the blocks, so all machines get the same. */
#pragma once

#include "core/bake/cells/cell-changes.h"
#include "core/engine/pack/pack-cells.h"

typedef struct
{
  BlPoint place; /* of its first cell */
  guint state;   /* the one that is being baked; 0 otherwise */
  guint state_count;
  GArray *choices; /* of a tile's switch, as in the pack, guint16; otherwise NULL */
  GArray *links;   /* BlPackLink, whose `table` is still a number in the bake's own lists */
} BlSwitch;

typedef struct
{
  GArray *cells;       /* BlPoint: all that have a switch, in reading order */
  GPtrArray *switches; /* BlSwitch, in reading order too */
  GHashTable *by_cell; /* by bl_cell_place_key() */
} BlSwitchList;

typedef struct
{
  const BlCellChanges *changes;
  BlSwitchList lists[BL_SWITCHES_OF_LAYERS + BL_MAX_SWITCHED_LAYERS];
  guint list_count;
  GArray *rule_cells;      /* BlPoint: those that can show a tile with rules, in reading order */
  gboolean *set_anywhere;  /* see bl_cell_changes_list_tiles_set_anywhere() */
  GHashTable *actor_flags; /* what actors that are baked into the ground give to cells */
} BlCellSwitches;

typedef struct
{
  guint16 flags; /* as the engine has them */
  guint16 rules;
} BlCellMeaning;

gboolean bl_cell_switches_init (BlCellSwitches *switches, const BlCellChanges *changes, GError **error);

/* It may be all zero. */
void bl_cell_switches_clear (BlCellSwitches *switches);

/* Sorts an array of BlPoint in reading order, and drops repeats. */
void bl_places_sort (GArray *places);

/* Returns NULL if the cell has no switch in that list. */
static inline BlSwitch *
bl_cell_switches_find (const BlCellSwitches *switches, guint list, BlPoint place)
{
  return g_hash_table_lookup (switches->lists[list].by_cell, bl_cell_place_key (place));
}

/* Returns the switch that shows and hides a cell of the layer with that index, or NULL. */
BlSwitch *bl_cell_switches_find_for_layer (const BlCellSwitches *switches, guint index, BlPoint place);

/* Returns the tile that a tile's switch puts in its cells in a state from 1. */
BlCell bl_cell_switches_get_choice (const BlCellSwitches *switches, const BlSwitch *tile, guint state);

/* Returns what the layer with that index holds in a cell: nothing while it is hidden, and for a pickup that
 * is taken only its other flags. */
BlCell bl_cell_switches_get_cell (const BlCellSwitches *switches, guint index, BlPoint place);

/* Returns a cell's flags and rules. If `layer` is not -1, it holds `cell` instead of its own. */
BlCellMeaning bl_cell_switches_get_meaning (const BlCellSwitches *switches, BlPoint place, int layer,
                                            BlCell cell);
