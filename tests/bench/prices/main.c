/* SPDX-License-Identifier: GPL-3.0-or-later */
/* `./dev prices`: plays the workloads in the emulators, fits the budget's prices to their reports, and writes
 * the prices into their table. */
#include "core/bake/bake.h"
#include "exporters/budget/dry-run.h"
#include "exporters/target.h"
#include "tests/bench/prices/fit.h"
#include "tests/bench/prices/workloads.h"
#include "tests/exporters/budget/readings.h"
#include "tests/support/random-project.h"
#include "tests/support/suite.h"

#include <glib/gstdio.h>
#include <math.h>
#include <sys/mman.h>
#include <sys/wait.h>

#define TABLE_FILE "exporters/budget/prices.c"
#define MOST_SECONDS 3600

/* A workload in one emulator. */
typedef struct
{
  BlMachine machine;
  const BlComputer *computer;
  guint workload;
  guint first_trial;
} Run;

/* Each job is a process, since the drivers set DISPLAY and the current folder. Both pointers lead to memory
 * that the processes share. */
typedef struct
{
  GArray *runs;
  guint first_trials[BL_MACHINE_COUNT + 1]; /* of each machine, and then the count of all */
  BlTrial *trials;
  BlPrices *prices; /* for each machine */
} Plan;

static gpointer
share_memory (gsize bytes)
{
  gpointer memory = mmap (NULL, bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);

  ck_assert (memory != MAP_FAILED);
  return memory;
}

/* The Amiga's runs take longest, and come first. */
static Plan
make_plan (void)
{
  Plan plan = { g_array_new (FALSE, FALSE, sizeof (Run)) };
  guint count = 0;

  for (BlMachine machine = 0; machine < BL_MACHINE_COUNT; machine++)
    {
      for (guint i = 0; i < bl_workload_count (); i++)
        {
          g_autoptr (BlProject) project = bl_workload_make (i);

          for (const BlComputer *computer = bl_machine_computers (machine); computer->id != NULL; computer++)
            {
              g_array_append_vals (plan.runs, &(Run){ machine, computer, i, count }, 1);
              count += project->levels->len;
              if (!bl_workload_is_about_drawing (i))
                break;
            }
        }
      plan.first_trials[machine + 1] = count;
    }
  plan.trials = share_memory (count * sizeof (BlTrial));
  plan.prices = share_memory (BL_MACHINE_COUNT * sizeof (BlPrices));
  return plan;
}

static void
await_job (void)
{
  int status;

  ck_assert_msg (wait (&status) > 0 && status == 0, "a job failed, and the table is as it was");
}

/* It runs one more than there are cores, because an emulator's start is partly waiting. */
static void
run_jobs (const Plan *plan, void (*job) (const Plan *plan, guint index), guint count)
{
  guint running = 0;

  for (guint i = 0; i < count; i++, running++)
    {
      for (; running > g_get_num_processors (); running--)
        await_job ();

      pid_t child = check_fork ();

      ck_assert_int_ge (child, 0);
      if (child == 0)
        {
          job (plan, i);
          _exit (0);
        }
    }
  for (; running > 0; running--)
    await_job ();
}

static void
count_work (BlTrial *trial, const BlPack *pack, BlMachine machine, const BlScript *script)
{
  g_autoptr (BlDryRun) dry_run = bl_dry_run_new (pack, machine);

  trial->header = *pack->header;
  for (guint i = 0; i < script->lines->len; i++)
    for (guint frame = 0; frame < g_array_index (script->lines, BlScriptLine, i).frames; frame++)
      {
        BlStepResult result = bl_dry_run_step (dry_run, g_array_index (script->lines, BlScriptLine, i).keys,
                                               &trial->work[trial->frames]);

        ck_assert_msg (result != BL_STEP_LEFT, "%s leaves its level", trial->name);
        trial->frames += result == BL_STEP_MOVED;
      }
}

static void
play_run (const Plan *plan, guint index)
{
  const Run *run = &g_array_index (plan->runs, Run, index);
  g_autofree char *name = g_strdup_printf ("%s-%u", run->computer->id, run->workload);
  g_autoptr (BlProject) project = bl_workload_make (run->workload);
  g_autoptr (BlScript) script = bl_random_script (run->workload + 1, BL_TRIAL_FRAMES);
  g_autofree int *readings = g_new (int, project->levels->len);
  g_autoptr (GPtrArray) bakes = NULL;
  g_autoptr (GError) error = NULL;
  BlExport export = { project, BL_ALL_LEVELS, bl_workload_settings (run->workload, run->machine), script,
                      .bakes = &bakes };

  ck_assert (g_mkdir (name, 0700) == 0 && g_chdir (name) == 0);
  bl_target_export (bl_target_for_machine (run->machine), &export, bl_reading_path (run->machine), NULL,
                    &error);
  bl_assert_no_error (error);
  bl_take_readings (run->computer, readings, project->levels->len);
  for (guint i = 0; i < project->levels->len; i++)
    {
      BlTrial *trial = &plan->trials[run->first_trial + i];

      g_snprintf (trial->name, sizeof trial->name, "%s %s", name, bl_bake_get_name (bakes->pdata[i]));
      trial->computer = run->computer;
      trial->reading = readings[i];
      count_work (trial, bl_bake_get_pack (bakes->pdata[i]), run->machine, script);
    }
  g_print ("played %s (%u of %u)\n", name, index + 1, plan->runs->len);
}

static void
fit_machine (const Plan *plan, guint machine)
{
  guint first = plan->first_trials[machine];

  memcpy (plan->prices[machine], bl_machine_prices (machine), sizeof (BlPrices));
  bl_fit_prices (&plan->trials[first], plan->first_trials[machine + 1] - first, plan->prices[machine]);
}

static void
print_errors (const Plan *plan, BlMachine machine)
{
  guint count = plan->first_trials[machine + 1] - plan->first_trials[machine];
  const BlTrial *trials = &plan->trials[plan->first_trials[machine]];
  double worst = 0;
  double sum = 0;

  for (const BlTrial *trial = trials; trial != trials + count; trial++)
    {
      double error = 100 * bl_trial_compare (trial, plan->prices[machine]) - 100;

      g_print ("%-28s reported %6d, old prices %+6.1f%%, new %+6.1f%%\n", trial->name, trial->reading,
               100 * bl_trial_compare (trial, bl_machine_prices (machine)) - 100, error);
      worst = fmax (worst, fabs (error));
      sum += fabs (error);
    }
  g_print ("%s: the mean error is %.1f%%, and the worst %.1f%%\n", bl_machine_info (machine)->name,
           sum / count, worst);
}

static gboolean
is_counted (const Plan *plan, BlMachine machine, BlWorkKind kind)
{
  for (guint i = plan->first_trials[machine]; i < plan->first_trials[machine + 1]; i++)
    for (guint frame = 0; frame < plan->trials[i].frames; frame++)
      if (plan->trials[i].work[frame].counts[kind] != 0)
        return TRUE;
  return FALSE;
}

/* Returns where a kind's price starts, in the table that is named after the machine. */
static const char *
find_price (const char *source, BlMachine machine, const char *kind)
{
  g_autofree char *heading = g_strdup_printf ("BlPrices %s = {", bl_machine_info (machine)->id);
  g_autofree char *row = g_strdup_printf ("PRICE (%s, ", kind);
  const char *table = strstr (source, heading);
  const char *found = table == NULL ? NULL : strstr (table, row);

  ck_assert_msg (found != NULL, TABLE_FILE " has no “%s” after “%s”", row, heading);
  return found + strlen (row);
}

/* Only the numbers change, so the rows and their comments stay as they were written. */
static void
replace_prices (GString *source, BlMachine machine, const BlPrice *prices)
{
  for (const BlPrice *row = prices; row != prices + BL_WORK_KINDS; row++)
    if (row->name != NULL)
      {
        const char *old = find_price (source->str, machine, row->name);
        gssize place = old - source->str;
        char number[G_ASCII_DTOSTR_BUF_SIZE];

        /* The fit works on ratios, so a price must never reach 0. */
        ck_assert_msg (row->price > 0, "the first price of %s must be more than 0", row->name);
        g_ascii_formatd (number, sizeof number, row->price < 20 ? "%.2f" : "%.0f", fmax (row->price, 0.01));
        g_string_erase (source, place, (gssize) strcspn (old, ")"));
        g_string_insert (source, place, number);
      }
}

START_TEST (fit_the_prices)
{
  g_autoptr (GBytes) file = bl_test_read (bl_test_source_path (TABLE_FILE));
  g_autoptr (GString) source = g_string_new (g_bytes_get_data (file, NULL));
  Plan plan = make_plan ();

  /* A table that cannot be rewritten is found before the long part. */
  for (BlMachine machine = 0; machine < BL_MACHINE_COUNT; machine++)
    replace_prices (source, machine, bl_machine_prices (machine));
  run_jobs (&plan, play_run, plan.runs->len);
  run_jobs (&plan, fit_machine, BL_MACHINE_COUNT);
  for (BlMachine machine = 0; machine < BL_MACHINE_COUNT; machine++)
    {
      print_errors (&plan, machine);
      for (BlWorkKind kind = 0; kind < BL_WORK_KINDS; kind++)
        if (plan.prices[machine][kind].name != NULL && !is_counted (&plan, machine, kind))
          g_print ("No workload has any %s, so its price stays\n", plan.prices[machine][kind].name);
      replace_prices (source, machine, plan.prices[machine]);
    }
  bl_test_write_text (bl_test_source_path (TABLE_FILE), source->str);
  g_print ("Wrote " TABLE_FILE "\n");
  g_array_unref (plan.runs);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_set_timeout (tests, MOST_SECONDS);
  tcase_add_test (tests, fit_the_prices);
}
