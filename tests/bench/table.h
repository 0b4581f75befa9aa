/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Prints measurements as the rows of a Markdown table. A missed target is marked, and fails nothing. */
#pragma once

#include <glib.h>

/* Whatever is 0 or NULL is left blank. */
typedef struct
{
  const char *work;
  const char *unit;
  const char *baseline;
  double floor; /* the hardware's limit */
  double must;
  double goal;
  gboolean more_is_better;
} BlBenchRow;

/* Starts a table. */
void bl_bench_print_heading (const char *title);

void bl_bench_print (BlBenchRow row, double measured);
