/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/tools/brush-random.h"

typedef struct
{
  BlCell cell;
  double total; /* the sum of the weights of this choice and all before it */
} Choice;

static double
total_weight (const GArray *choices)
{
  return choices->len == 0 ? 0 : g_array_index (choices, Choice, choices->len - 1).total;
}

GArray *
bl_weighted_cells_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (Choice));
}

void
bl_weighted_cells_add (GArray *choices, BlCell cell, double weight)
{
  Choice choice = { cell, total_weight (choices) + weight };

  g_array_append_val (choices, choice);
}

BlCell
bl_weighted_cells_pick (const GArray *choices, double chance)
{
  double wanted = chance * total_weight (choices);
  guint first = 0;

  if (total_weight (choices) <= 0)
    return g_array_index (choices, Choice, (guint) (chance * choices->len)).cell;
  for (guint count = choices->len; count > 1; count -= count / 2)
    first += g_array_index (choices, Choice, first + count / 2 - 1).total <= wanted ? count / 2 : 0;
  return g_array_index (choices, Choice, first).cell;
}
