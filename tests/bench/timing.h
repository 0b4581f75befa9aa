/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Measures processor time and time by the clock. They differ by waits for the disk, and for a busy processor.
 */
#pragma once

#include "tests/bench/table.h"

/* Both are in milliseconds. */
typedef struct
{
  double processor;
  double clock;
} BlTime;

/* The processor time is the calling thread's. */
BlTime bl_time_now (void);
BlTime bl_time_since (BlTime start);

/* Returns a percentile of each kind of time. A `fraction` of 0.5 gives the median. */
BlTime bl_time_rank (const BlTime *times, int count, double fraction);

/* Judges the processor time, and prints the clock's beside it. */
void bl_bench_print_time (BlBenchRow row, BlTime time);

typedef struct
{
  BlTime time;      /* of all its threads */
  double megabytes; /* resident at most, and no less than this process has resident */
} BlProcessCost;

/* Runs a program, which must succeed, after removing the file that it writes, unless that is NULL. */
BlProcessCost bl_time_process (const char *output, const char *const *argv);
