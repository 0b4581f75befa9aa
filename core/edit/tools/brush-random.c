/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/tools/brush-random.h"

typedef struct
{
  BlCell cell;
  double total; /* of the weights up to and with its own */
} Lot;

static double
total_weight (const GArray *lots)
{
  return lots->len == 0 ? 0 : g_array_index (lots, Lot, lots->len - 1).total;
}

GArray *
bl_lots_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (Lot));
}

void
bl_lots_add (GArray *lots, BlCell cell, double weight)
{
  Lot lot = { cell, total_weight (lots) + weight };

  g_array_append_val (lots, lot);
}

BlCell
bl_lots_draw (const GArray *lots, double chance)
{
  double wanted = chance * total_weight (lots);
  guint first = 0;

  if (total_weight (lots) <= 0)
    return g_array_index (lots, Lot, (guint) (chance * lots->len)).cell;
  for (guint count = lots->len; count > 1; count -= count / 2)
    first += g_array_index (lots, Lot, first + count / 2 - 1).total <= wanted ? count / 2 : 0;
  return g_array_index (lots, Lot, first).cell;
}
