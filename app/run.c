/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The `run` subcommand. */
#include "app/export-request.h"
#include "exporters/emulator.h"

#include <glib/gi18n.h>
#include <signal.h>

static gboolean
check_target (const BlTarget *target, GError **error)
{
  return bl_require_option (target, "--target", error)
         && (bl_target_can_run (target)
             || bl_usage_error (error, _ ("Target “%s” cannot be run"), target->name));
}

static gboolean
run (GOptionContext *context, GStrv *arguments, BlTask *task, GError **error)
{
  g_auto (BlExportRequest) request = { .takes_options = TRUE };
  const GOptionEntry entries[] = { G_OPTION_ENTRY_NULL };

  if (!bl_export_request_parse (&request, context, entries, arguments, error)
      || (request.profile_name == NULL && !check_target (request.target, error))
      || !bl_export_request_load (&request, task, error) || !check_target (request.target, error))
    return FALSE;

  g_autoptr (BlEmulator) emulator = bl_emulator_start (request.target, &request.export, task, error);

  if (emulator == NULL)
    return bl_export_request_fail (&request, error);
  bl_subcommand_print_warnings (task);
  /* Ctrl+C reaches the emulator too. Outliving it lets us remove the temporary folder. */
  signal (SIGINT, SIG_IGN);
  return bl_emulator_wait (emulator, error);
}

const BlSubcommand bl_run_command = {
  .name = "run",
  .arguments = N_ ("PROJECT --target adf|dos|web"),
  .summary = N_ ("Export, and start FS-UAE, DOSBox or a browser"),
  .example = "blitloom run cave.blitloom --target dos --speed 4",
  .run = run,
};
