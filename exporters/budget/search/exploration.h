/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Plays a level in many ways, to get its hero as far as a fixed amount of work allows. */
#pragma once

#include "exporters/budget/search/move.h"
#include "exporters/budget/search/rule-hints.h"
#include "exporters/budget/search/world-tree.h"

/* How play got to the tree's moment of the same number. */
typedef struct
{
  guint parent;
  BlMove move;
} BlWay;

typedef struct
{
  BlWorld *world; /* at its level's start, which is the tree's only moment */
  BlWorldTree *tree;
  const BlRuleHints *hints;
  GArray *ways; /* BlWay: empty, and gets one for each moment */

  /* Is called after each move that the hero survives, with the tally of the move's work. Returns whether it
   * wants the moment, which will have that number. */
  gboolean (*offer) (gpointer data, guint moment, BlMove move);
  gpointer data;
} BlExploration;

/* Returns FALSE if it gave up with moves left to try. Without a hero it only waits, while the level scrolls
 * by itself. */
gboolean bl_explore (const BlExploration *exploration);
