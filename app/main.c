/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The `blitloom` program, which runs a subcommand or starts the editor. */
#include "app/language.h"
#include "app/subcommand.h"
#include "core/base/error.h"
#include "core/base/system.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

static const BlSubcommand *const commands[] = {
  &bl_import_command, &bl_render_command, &bl_export_command,
  &bl_check_command,  &bl_run_command,    &bl_replay_command,
};

static BlExitStatus
report (const GError *error)
{
  g_printerr ("blitloom: %s\n", error->message);
  if (error->domain != G_OPTION_ERROR)
    return BL_EXIT_FAILURE;
  g_printerr (_ ("Try “%s --help”.\n"), g_get_prgname ());
  return BL_EXIT_USAGE;
}

/* A build must not go on with a report that a full disk has cut short. */
static gboolean
finish_output (GError **error)
{
  return (fflush (stdout) == 0 && !ferror (stdout))
         || bl_fail (error, BL_ERROR_SETTING, _ ("Cannot write to standard output"));
}

static BlExitStatus
run_command (const BlSubcommand *command, char **argv)
{
  g_autofree char *program = g_strconcat ("blitloom ", command->name, NULL);
  g_autofree char *example = g_strdup_printf (_ ("Example:\n  %s\n"), command->example);
  g_autoptr (GOptionContext) context = g_option_context_new (_ (command->arguments));
  g_auto (GStrv) arguments = g_strdupv (argv);
  g_autoptr (BlTask) task = bl_task_new (NULL);
  g_autoptr (GError) error = NULL;

  g_set_prgname (program);
  g_option_context_set_summary (context, _ (command->summary));
  g_option_context_set_description (context, example);

  gboolean succeeded = command->run (context, &arguments, task, &error) && finish_output (&error);

  bl_subcommand_print_warnings (task);
  return succeeded ? BL_EXIT_SUCCESS : report (error);
}

static char *
describe_commands (void)
{
  GString *text = g_string_new (_ ("Opens the level editor. These commands work without it:"));

  g_string_append_c (text, '\n');
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    g_string_append_printf (text, "\n  %-8s%s", commands[i]->name, _ (commands[i]->summary));
  return g_string_free (text, FALSE);
}

/* The editor's program lies beside this one. Returns only if it cannot be started. */
static BlExitStatus
become_editor (const char *file)
{
  g_autofree char *program = bl_program_path ();
  g_autofree char *folder = g_path_get_dirname (program != NULL ? program : "/");
  g_autofree char *editor = g_build_filename (folder, BL_EDITOR_PROGRAM, NULL);
  g_autoptr (GError) error = NULL;

  bl_replace_process (editor, file);

  int number = errno;

  g_set_error (&error, G_FILE_ERROR, g_file_error_from_errno (number), _ ("Cannot start %s: %s"), editor,
               g_strerror (number));
  return report (error);
}

static BlExitStatus
run_editor (char **argv)
{
  gboolean wants_version = FALSE;
  g_auto (GStrv) files = NULL;
  const GOptionEntry entries[] = {
    { "version", 0, 0, G_OPTION_ARG_NONE, &wants_version, N_ ("Print the version"), NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &files },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (_ ("[FILE | COMMAND …]"));
  g_autofree char *summary = describe_commands ();
  g_auto (GStrv) arguments = g_strdupv (argv);
  g_autoptr (GError) error = NULL;

  g_set_prgname ("blitloom");
  g_option_context_set_summary (context, summary);
  g_option_context_set_description (context, _ ("“blitloom COMMAND --help” gives a command’s options.\n"));
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (context, &arguments, &error))
    return report (error);
  if (wants_version)
    {
      g_print ("blitloom %s\n", BL_VERSION);
      return BL_EXIT_SUCCESS;
    }
  if (files == NULL)
    return become_editor (NULL);
  if (files[1] != NULL)
    bl_usage_error (&error, _ ("There is no command “%s”, and the editor opens one file"), files[0]);
  else if (!g_file_test (files[0], G_FILE_TEST_EXISTS))
    g_set_error (&error, G_FILE_ERROR, G_FILE_ERROR_NOENT, _ ("There is no file or command “%s”"), files[0]);
  return error == NULL ? become_editor (files[0]) : report (error);
}

int
main (int argc, char **argv)
{
  bl_language_set_up ();
  for (gsize i = 0; argc > 1 && i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (argv[1], commands[i]->name))
      return run_command (commands[i], argv + 1);
  return run_editor (argv);
}
