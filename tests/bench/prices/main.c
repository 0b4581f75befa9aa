/* SPDX-License-Identifier: GPL-3.0-or-later */
/* `./dev prices`: plays the workloads in the emulators, fits the budget's prices to their reports, and writes
 * the prices into their table. BL_PRICES_TABLE names the only table to fit. With BL_PRICES_REUSE, it plays
 * only the workloads whose readings it has not kept. */
#include "core/bake/bake.h"
#include "core/bake/display/video-standard.h"
#include "core/engine/pack/pack-line-scroll.h"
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

#define READINGS_FOLDER "readings"

typedef struct
{
  const char *id;
  BlHardwareId hardware;
} Table;

static const Table tables[] = {
  { "a500", BL_HARDWARE_A500_PAL },
  { "a1200", BL_HARDWARE_A1200_PAL },
  { "dos", BL_HARDWARE_VGA },
};

/* A workload in one emulator. */
typedef struct
{
  guint computer; /* among the hardware's */
  guint workload;
  guint first_trial;
} Run;

/* Each job is a process, since the drivers set DISPLAY and the current folder. */
typedef struct
{
  const Table *table;
  const BlComputer *computers;
  GArray *runs;
  BlTrial *trials; /* in memory that the processes share */
  guint fitted;    /* the controls come after so many */
  guint count;
} Plan;

static gpointer
share_memory (gsize bytes)
{
  gpointer memory = mmap (NULL, bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);

  ck_assert (memory != MAP_FAILED);
  return memory;
}

static void
add_runs (Plan *plan, gboolean are_controls)
{
  for (guint i = 0; i < bl_workload_count (); i++)
    {
      if (!bl_workload_suits (i, plan->computers->hardware->chipset)
          || bl_workload_is_control (i) != are_controls)
        continue;

      g_autoptr (BlProject) project = bl_workload_make (i);

      for (guint computer = 0;
           plan->computers[computer].id != NULL && (computer == 0 || bl_workload_is_about_drawing (i));
           computer++, plan->count += project->levels->len)
        g_array_append_vals (plan->runs, &(Run){ computer, i, plan->count }, 1);
    }
}

static Plan
make_plan (const Table *table)
{
  Plan plan = { table, bl_hardware_computers (&bl_hardware[table->hardware]),
                g_array_new (FALSE, FALSE, sizeof (Run)) };

  add_runs (&plan, FALSE);
  plan.fitted = plan.count;
  add_runs (&plan, TRUE);
  plan.trials = share_memory (plan.count * sizeof (BlTrial));
  return plan;
}

static void
await_job (void)
{
  int status;

  ck_assert_msg (wait (&status) > 0 && status == 0, "a job failed, and the table is as it was");
}

static void
run_jobs (const Plan *plan, void (*job) (const Plan *plan, guint index), guint count)
{
  guint running = 0;

  for (guint i = 0; i < count; i++, running++)
    {
      for (; running >= g_get_num_processors (); running--)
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

/* The readings are kept in the build folder. */
static void
find_readings (const char *name, const BlComputer *computer, int *readings, guint count)
{
  g_autofree char *folder = g_build_filename (g_getenv ("BL_TEST_BUILD_ROOT"), READINGS_FOLDER, NULL);
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *kept = NULL;
  gsize bytes = 0;

  if (g_getenv ("BL_PRICES_REUSE") != NULL && g_file_get_contents (path, &kept, &bytes, NULL)
      && bytes == count * sizeof *readings)
    {
      memcpy (readings, kept, bytes);
      return;
    }
  bl_take_readings (computer, readings, count);
  ck_assert (g_mkdir_with_parents (folder, 0755) == 0
             && g_file_set_contents (path, (char *) readings, (gssize) (count * sizeof *readings), NULL));
  g_print ("played %s\n", name);
}

/* Names the techniques that the bake chose, and then the bitplanes. */
static char *
name_techniques (const BlPack *pack)
{
  const BlPackHeader *header = pack->header;
  gboolean has_reloads = FALSE;

  for (guint i = 0; i < header->playfield_count; i++)
    has_reloads |= pack->playfields[i].colour_reloads != 0;
  return g_strdup_printf (
      "%s%s%s%s%s%u", header->sprites != 0 ? "sprites " : "", header->sprite_backdrop != 0 ? "backdrop " : "",
      bl_pack_count_banded_playfields (pack) != 0 ? "bands " : "", has_reloads ? "reloads " : "",
      header->picture_rate == BL_NTSC_RATE ? "ntsc " : "", header->depth);
}

static void
play_run (const Plan *plan, guint index)
{
  const Run *run = &g_array_index (plan->runs, Run, index);
  BlMachine machine = plan->computers->hardware->machine;
  g_autofree char *name = g_strdup_printf ("%s-%u", plan->computers[run->computer].id, run->workload);
  g_autoptr (BlProject) project = bl_workload_make (run->workload);
  g_autoptr (BlScript) script = bl_random_script (run->workload + 1, BL_TRIAL_FRAMES);
  g_autofree int *readings = g_new (int, project->levels->len);
  g_autoptr (GPtrArray) bakes = NULL;
  g_autoptr (GError) error = NULL;
  BlExport export = { project, BL_ALL_LEVELS, bl_workload_settings (run->workload, plan->computers->hardware),
                      script, .bakes = &bakes };

  ck_assert (g_mkdir (name, 0700) == 0 && g_chdir (name) == 0);
  bl_target_export (bl_target_for_machine (machine), &export, bl_reading_path (machine), NULL, &error);
  ck_assert_msg (error == NULL, "%s: %s", name, error == NULL ? "" : error->message);

  BlSettings settings = bl_bake_get_display_plan (bakes->pdata[0])->settings;

  /* An export is for both video standards, and the player gives each pack the rate that it finds. */
  settings.video = export.settings.video;

  const BlComputer *computer = bl_hardware_computers (bl_shown_hardware (&settings, machine)) + run->computer;

  for (guint i = 0; i < bakes->len; i++)
    ((BlPackHeader *) bl_bake_get_pack (bakes->pdata[i])->header)->picture_rate =
        computer->hardware->frames_per_second;

  find_readings (name, computer, readings, project->levels->len);
  for (guint i = 0; i < project->levels->len; i++)
    {
      BlTrial *trial = &plan->trials[run->first_trial + i];
      const BlPack *pack = bl_bake_get_pack (bakes->pdata[i]);
      g_autofree char *techniques = name_techniques (pack);

      g_snprintf (trial->name, sizeof trial->name, "%s %s (%s)", name, bl_bake_get_name (bakes->pdata[i]),
                  techniques);
      trial->computer = computer;
      trial->reading = readings[i];
      count_work (trial, pack, machine, script);
    }
}

static void
print_errors (const Plan *plan, const BlPrice *prices, guint first, guint end, const char *what)
{
  double worst = 0;
  double sum = 0;

  for (const BlTrial *trial = plan->trials + first; trial != plan->trials + end; trial++)
    {
      double error = 100 * bl_trial_compare (trial, prices) - 100;

      g_print ("%-44s reported %6d, old prices %+6.1f%%, new %+6.1f%%\n", trial->name, trial->reading,
               100 * bl_trial_compare (trial, plan->computers->prices) - 100, error);
      worst = fmax (worst, fabs (error));
      sum += fabs (error);
    }
  g_print ("%s, %u levels %s: the mean error is %.1f%%, and the worst %.1f%%\n", plan->table->id, end - first,
           what, sum / (end - first), worst);
}

static gboolean
is_counted (const Plan *plan, BlWorkKind kind)
{
  for (guint i = 0; i < plan->fitted; i++)
    for (guint frame = 0; frame < plan->trials[i].frames; frame++)
      if (bl_work_has (&plan->trials[i].work[frame], kind))
        return TRUE;
  return FALSE;
}

/* Returns where a kind's price starts. */
static const char *
find_price (const char *source, const Table *table, const char *kind)
{
  g_autofree char *heading = g_strdup_printf ("BlPrices bl_%s_prices = {", table->id);
  g_autofree char *row = g_strdup_printf ("PRICE (%s, ", kind);
  const char *start = strstr (source, heading);
  const char *found = start == NULL ? NULL : strstr (start, row);

  ck_assert_msg (found != NULL, TABLE_FILE " has no “%s” after “%s”", row, heading);
  return found + strlen (row);
}

/* Only the numbers change, so the rows and their comments stay as they were written. */
static void
replace_prices (GString *source, const Table *table, const BlPrice *prices)
{
  for (const BlPrice *row = prices; row != prices + BL_WORK_KINDS; row++)
    if (row->name != NULL)
      {
        const char *old = find_price (source->str, table, row->name);
        gssize place = old - source->str;
        char number[G_ASCII_DTOSTR_BUF_SIZE];

        /* The fit works on ratios, so a price must never reach 0. */
        ck_assert_msg (row->price > 0, "the first price of %s must be more than 0", row->name);
        g_ascii_formatd (number, sizeof number, row->price < 20 ? "%.2f" : "%.0f", fmax (row->price, 0.01));
        g_string_erase (source, place, (gssize) strcspn (old, ")"));
        g_string_insert (source, place, number);
      }
}

static void
fit_table (const Table *table)
{
  g_autoptr (GBytes) file = bl_test_read (bl_test_source_path (TABLE_FILE));
  g_autoptr (GString) source = g_string_new (g_bytes_get_data (file, NULL));
  Plan plan = make_plan (table);
  BlPrices prices;

  memcpy (prices, plan.computers->prices, sizeof prices);
  /* A table that cannot be rewritten is found before the long part. */
  replace_prices (source, table, prices);
  run_jobs (&plan, play_run, plan.runs->len);
  bl_fit_prices (plan.trials, plan.fitted, prices);
  print_errors (&plan, prices, 0, plan.fitted, "in the fit");
  print_errors (&plan, prices, plan.fitted, plan.count, "outside it");
  for (BlWorkKind kind = 0; kind < BL_WORK_KINDS; kind++)
    if (prices[kind].name != NULL && !is_counted (&plan, kind))
      g_print ("No workload has any %s, so its price stays\n", prices[kind].name);
  replace_prices (source, table, prices);
  bl_test_write_text (bl_test_source_path (TABLE_FILE), source->str);
  g_print ("Wrote " TABLE_FILE "\n");
  g_array_unref (plan.runs);
}

START_TEST (fit_the_prices)
{
  const char *wanted = g_getenv ("BL_PRICES_TABLE");
  gboolean is_known = FALSE;

  for (const Table *table = tables; table != tables + G_N_ELEMENTS (tables); table++)
    if (wanted == NULL || g_str_equal (wanted, table->id))
      {
        fit_table (table);
        is_known = TRUE;
      }
  ck_assert_msg (is_known, "the tables are a500, a1200 and dos");
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_set_timeout (tests, MOST_SECONDS);
  tcase_add_test (tests, fit_the_prices);
}
