/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/bench/timing.h"

#include "tests/support/suite.h"

#include <glib/gstdio.h>
#include <math.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>

static double
read_clock (clockid_t clock)
{
  struct timespec time;

  clock_gettime (clock, &time);
  return (double) time.tv_sec * 1e3 + (double) time.tv_nsec / 1e6;
}

BlTime
bl_time_now (void)
{
  return (BlTime){ read_clock (CLOCK_THREAD_CPUTIME_ID), read_clock (CLOCK_MONOTONIC) };
}

BlTime
bl_time_since (BlTime start)
{
  BlTime now = bl_time_now ();

  return (BlTime){ now.processor - start.processor, now.clock - start.clock };
}

static int
compare_numbers (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

BlTime
bl_time_rank (const BlTime *times, int count, double fraction)
{
  g_autofree double *processor = g_new (double, count);
  g_autofree double *clock = g_new (double, count);
  long rank = lround ((count - 1) * fraction);

  for (int i = 0; i < count; i++)
    {
      processor[i] = times[i].processor;
      clock[i] = times[i].clock;
    }
  qsort (processor, count, sizeof (double), compare_numbers);
  qsort (clock, count, sizeof (double), compare_numbers);
  return (BlTime){ processor[rank], clock[rank] };
}

void
bl_bench_print_time (BlBenchRow row, BlTime time)
{
  g_autofree char *unit = g_strdup_printf ("ms (%.*f)", time.clock < 100, time.clock);

  row.unit = unit;
  bl_bench_print (row, time.processor);
}

static double
to_milliseconds (struct timeval time)
{
  return (double) time.tv_sec * 1e3 + (double) time.tv_usec / 1e3;
}

/* With this, GLib forks. A child that shared our memory until its exec would inherit our peak as its own. */
static void
prepare_child (gpointer unused)
{
}

BlProcessCost
bl_time_process (const char *output, const char *const *argv)
{
  g_autoptr (GError) error = NULL;
  struct rusage usage;
  int status;
  GPid child;

  if (output != NULL)
    g_remove (output);

  BlTime start = bl_time_now ();

  g_spawn_async (NULL, (char **) argv, NULL,
                 G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL
                     | G_SPAWN_STDERR_TO_DEV_NULL,
                 prepare_child, NULL, &child, &error);
  bl_assert_no_error (error);
  ck_assert_msg (wait4 (child, &status, 0, &usage) == child && status == 0, "%s %s failed", argv[0], argv[1]);

  BlTime time = { to_milliseconds (usage.ru_utime) + to_milliseconds (usage.ru_stime),
                  bl_time_since (start).clock };

  ck_assert (output == NULL || g_file_test (output, G_FILE_TEST_EXISTS));
  return (BlProcessCost){ time, (double) usage.ru_maxrss / 1024 };
}
