/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The `check` subcommand. */
#include "app/check-report.h"
#include "app/export-request.h"
#include "core/base/error.h"
#include "core/formats/script-file.h"
#include "core/formats/write-guard.h"

#include <glib/gi18n.h>

static gboolean
lacks_setting (const BlBudgetReport *report)
{
  return g_error_matches (report->problem, BL_ERROR, BL_ERROR_SETTING);
}

/* A machine is skipped if the flags give settings that only another machine has. */
static BlBudgetReport *
check_machine (const BlExportRequest *request, BlMachine machine, gboolean *is_skipped, BlTask *task)
{
  const BlExport *export = &request->export;
  gboolean is_meant[BL_MACHINE_COUNT];
  gboolean any_is_meant = FALSE;

  for (int i = 0; i < BL_MACHINE_COUNT; i++)
    {
      BlSettings flags = export->settings;

      is_meant[i] = bl_settings_resolve (&flags, &(BlSettings){ 0 }, i, NULL);
      any_is_meant |= is_meant[i];
    }

  BlBudgetReport *report =
      bl_budget_report_new (bl_target_for_machine (machine), export, BL_ALL_LEVELS, task);

  *is_skipped = any_is_meant && !is_meant[machine] && lacks_setting (report);
  return report;
}

static double
share_of_frame (const BlLevelBudget *level)
{
  return level->worst.frame.time / bl_computer_frame (level->worst.computer);
}

static gboolean
write_worst_script (const BlBudgetReport *report, const BlProject *project, const char *path,
                    gboolean is_quiet, const BlTask *task, GError **error)
{
  const BlLevelBudget *slowest = NULL;

  for (guint i = 0; i < report->levels->len; i++)
    {
      const BlLevelBudget *level = &g_array_index (report->levels, BlLevelBudget, i);

      if (slowest == NULL || share_of_frame (level) > share_of_frame (slowest))
        slowest = level;
    }
  if (slowest == NULL)
    return report->problem != NULL
           || bl_usage_error (error, _ ("The target %s has no player, and so no worst frame"),
                              report->target->name);

  g_autoptr (GBytes) text = bl_script_to_text (slowest->worst.script);
  g_autofree char *level = g_shell_quote (slowest->level->name);

  if (!bl_write_file (path, text, project, task, error))
    return FALSE;
  if (!is_quiet)
    g_print (_ ("%s ends on the worst frame: play it with --level %s --script\n"), path, level);
  return TRUE;
}

static gboolean
check_script_path (const BlExportRequest *request, const char *path, GError **error)
{
  if (request->target == NULL)
    return bl_usage_error (error, _ ("--worst-script needs --target, because a script is for one machine"));
  return bl_refuse_same_file (request->path, path, error)
         && (request->script_path == NULL || bl_refuse_same_file (request->script_path, path, error));
}

static gboolean
check (GOptionContext *context, GStrv *arguments, BlTask *task, GError **error)
{
  g_auto (BlExportRequest) request = { .takes_options = TRUE };
  gboolean as_json = FALSE;
  g_autofree char *script_path = NULL;
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print the result as JSON"), NULL },
    { "worst-script", 0, 0, G_OPTION_ARG_FILENAME, &script_path,
      N_ ("Write a script that goes to the worst frame"), N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };

  if (!bl_export_request_parse (&request, context, entries, arguments, error)
      || !bl_export_request_load (&request, task, error)
      || (script_path != NULL && !check_script_path (&request, script_path, error)))
    return FALSE;

  g_autoptr (JsonArray) targets = json_array_new ();
  g_autoptr (GError) first_problem = NULL;

  for (int i = 0; i < (request.target == NULL ? BL_MACHINE_COUNT : 1); i++)
    {
      gboolean is_skipped = FALSE;
      g_autoptr (BlBudgetReport) report =
          request.target == NULL
              ? check_machine (&request, i, &is_skipped, task)
              : bl_budget_report_new (request.target, &request.export, BL_ALL_LEVELS, task);

      if (as_json)
        json_array_add_object_element (targets, bl_budget_report_to_json (report, is_skipped));
      else
        bl_budget_report_print (report, is_skipped);
      if (script_path != NULL
          && !write_worst_script (report, request.export.project, script_path, as_json, task, error))
        return FALSE;
      if (first_problem == NULL && !is_skipped)
        first_problem = g_steal_pointer (&report->problem);
    }
  if (as_json)
    bl_print_json_report (targets, task);
  if (first_problem == NULL)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&first_problem));
  return bl_export_request_fail (&request, error);
}

const BlSubcommand bl_check_command = {
  .name = "check",
  .arguments = N_ ("PROJECT"),
  .summary = N_ ("Show what the levels cost on each machine, and fail if they will not fit"),
  .example = "blitloom check cave.blitloom --target adf --worst-script worst.script",
  .run = check,
};
