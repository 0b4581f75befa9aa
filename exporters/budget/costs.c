/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The list of what an export takes of a machine's limits, which exporters/target.h declares. */
#include "core/base/error.h"
#include "exporters/target.h"

#include <glib/gi18n.h>

static void
clear_cost (gpointer cost)
{
  g_free (((BlCost *) cost)->level);
}

BlBudget *
bl_budget_new (void)
{
  BlBudget *budget = g_array_new (FALSE, FALSE, sizeof (BlCost));

  g_array_set_clear_func (budget, clear_cost);
  return budget;
}

void
bl_budget_add (BlBudget *budget, const char *level, BlCost cost)
{
  cost.level = g_strdup (level);
  g_array_append_val (budget, cost);
}

const BlCost *
bl_budget_find_excess (const BlBudget *budget)
{
  for (guint i = 0; i < budget->len; i++)
    if (g_array_index (budget, BlCost, i).used > g_array_index (budget, BlCost, i).limit)
      return &g_array_index (budget, BlCost, i);
  return NULL;
}

gboolean
bl_budget_check (const BlBudget *budget, GError **error)
{
  const BlCost *cost = bl_budget_find_excess (budget);

  if (cost == NULL)
    return TRUE;
  if (cost->level == NULL)
    return bl_fail (error, BL_ERROR_DOES_NOT_FIT,
                    _ ("The export does not fit in %s: it needs %lld %s of %lld"), cost->name,
                    (long long) cost->used, cost->unit, (long long) cost->limit);

  g_autofree char *excess =
      g_strdup_printf (_ ("Level “%s” does not fit in %s: it needs %lld %s of %lld"), cost->level, cost->name,
                       (long long) cost->used, cost->unit, (long long) cost->limit);

  return cost->advice == NULL ? bl_fail (error, BL_ERROR_DOES_NOT_FIT, "%s", excess)
                              : bl_fail (error, BL_ERROR_DOES_NOT_FIT, "%s. %s", excess, cost->advice);
}
