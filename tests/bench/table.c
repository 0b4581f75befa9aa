/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/bench/table.h"

#include <stdio.h>

void
bl_bench_print_heading (const char *title)
{
  printf ("\n%s\n\n| work | measured | baseline | floor | must | goal | verdict |\n"
          "|---|---|---|---|---|---|---|\n",
          title);
}

static void
print_number (double number)
{
  printf (" %.*g", number >= 999 ? 12 : 3, number >= 999 ? (double) (gint64) (number + 0.5) : number);
}

static void
print_target (double target)
{
  if (target != 0)
    print_number (target);
  printf (" |");
}

static gboolean
meets (const BlBenchRow *row, double measured, double target)
{
  return row->more_is_better ? measured >= target : measured <= target;
}

static const char *
judge (const BlBenchRow *row, double measured)
{
  if (row->goal != 0 && meets (row, measured, row->goal))
    return " goal met";
  if (row->must != 0)
    return meets (row, measured, row->must) ? " must met" : " MISSED";
  return row->goal != 0 ? " goal missed" : "";
}

void
bl_bench_print (BlBenchRow row, double measured)
{
  printf ("| %s |", row.work);
  print_number (measured);
  printf (" %s | %s |", row.unit == NULL ? "" : row.unit, row.baseline == NULL ? "" : row.baseline);
  print_target (row.floor);
  print_target (row.must);
  print_target (row.goal);
  printf ("%s |\n", judge (&row, measured));
}
