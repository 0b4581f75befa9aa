/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "app/export-request.h"

#include "app/target-flags.h"
#include "core/formats/import.h"
#include "core/formats/script-file.h"
#include "core/model/game/rules/rule-owner.h"

#include <glib/gi18n.h>

static char *
join_targets (const char *separator)
{
  GString *names = g_string_new (NULL);

  for (const BlTarget *const *target = bl_targets; *target != NULL; target++)
    g_string_append_printf (names, "%s%s", names->len > 0 ? separator : "", (*target)->name);
  return g_string_free (names, FALSE);
}

static gboolean
parse_target (const char *option, const char *value, gpointer data, GError **error)
{
  BlExportRequest *request = data;
  g_autofree char *names = join_targets (", ");

  request->target = bl_target_find (value);
  return request->target != NULL
         || bl_usage_error (error, _ ("There is no target “%s”; there are %s"), value, names);
}

static gboolean
parse_screen (const char *option, const char *value, gpointer data, GError **error)
{
  BlSettings *settings = &((BlExportRequest *) data)->export.settings;

  return bl_parse_size (value, &settings->screen_width, &settings->screen_height)
         || bl_usage_error (error, _ ("%s takes a size such as 288x192, not “%s”"), option, value);
}

static gboolean
parse_count (const char *option, const char *value, gpointer data, GError **error)
{
  BlSettings *settings = &((BlExportRequest *) data)->export.settings;

  return bl_parse_number (value, 1, g_str_equal (option, "--depth") ? &settings->depth : &settings->speed)
         || bl_usage_error (error, _ ("%s takes a number from 1 up, not “%s”"), option, value);
}

/* Returns the value's number from 1, or 0 if it is neither of the two `ids`. */
static int
parse_either (const char *option, const char *value, const char *const *ids, GError **error)
{
  for (int i = 0; ids[i] != NULL; i++)
    if (g_ascii_strcasecmp (value, ids[i]) == 0)
      return i + 1;
  return bl_usage_error (error, _ ("%s takes %s or %s, not “%s”"), option, ids[0], ids[1], value);
}

static gboolean
parse_chipset (const char *option, const char *value, gpointer data, GError **error)
{
  BlSettings *settings = &((BlExportRequest *) data)->export.settings;

  settings->chipset = parse_either (option, value, bl_chipset_ids, error);
  return settings->chipset != 0;
}

static gboolean
parse_video (const char *option, const char *value, gpointer data, GError **error)
{
  BlSettings *settings = &((BlExportRequest *) data)->export.settings;

  settings->video = parse_either (option, value, bl_video_ids, error);
  return settings->video != 0;
}

static gboolean
parse_progress (const char *option, const char *value, gpointer data, GError **error)
{
  static const char *const ids[] = { "on", "off", NULL };
  int number = parse_either (option, value, ids, error);

  ((BlExportRequest *) data)->progress = number == 0 ? NULL : ids[number - 1];
  return number != 0;
}

gboolean
bl_export_request_parse (BlExportRequest *request, GOptionContext *context, const GOptionEntry *entries,
                         GStrv *arguments, GError **error)
{
  g_autofree char *targets = join_targets ("|");
  g_autofree char *about_target = g_strdup_printf (_ ("What to make: %s"), targets);
  const GOptionEntry shared[] = {
    { "target", 't', 0, G_OPTION_ARG_CALLBACK, parse_target, about_target, N_ ("TARGET") },
    { "level", 0, 0, G_OPTION_ARG_STRING, &request->level_name, N_ ("Take only this level"), N_ ("NAME") },
    { "screen", 0, 0, G_OPTION_ARG_CALLBACK, parse_screen, N_ ("The size of the machine’s screen"),
      N_ ("WxH") },
    { "depth", 0, 0, G_OPTION_ARG_CALLBACK, parse_count, N_ ("The Amiga’s bitplanes"), N_ ("BITPLANES") },
    { "chipset", 0, 0, G_OPTION_ARG_CALLBACK, parse_chipset, N_ ("The Amiga’s chipset"), "ocs|aga" },
    { "video", 0, 0, G_OPTION_ARG_CALLBACK, parse_video, N_ ("The Amiga’s video standard"), "pal|ntsc" },
    { "speed", 0, 0, G_OPTION_ARG_CALLBACK, parse_count, N_ ("Pixels a frame of free scrolling"),
      N_ ("PIXELS") },
    { "best-score", 0, 0, G_OPTION_ARG_STRING, &request->best_score_counter,
      N_ ("Keep this counter’s best value between runs"), N_ ("COUNTER") },
    { "progress", 0, 0, G_OPTION_ARG_CALLBACK, parse_progress, N_ ("Keep the player’s progress between runs"),
      "on|off" },
    { "script", 0, 0, G_OPTION_ARG_FILENAME, &request->script_path, N_ ("Play this script of keys"),
      N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry profile[] = {
    { "profile", 0, 0, G_OPTION_ARG_STRING, &request->profile_name,
      N_ ("Use these settings, saved in the project"), N_ ("NAME") },
    { "name", 0, 0, G_OPTION_ARG_STRING, &request->game_name, N_ ("The game’s name"), N_ ("NAME") },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_set_main_group (context, g_option_group_new (NULL, NULL, NULL, request, NULL));
  g_option_context_add_main_entries (context, shared, GETTEXT_PACKAGE);
  if (request->takes_options)
    {
      g_option_context_add_main_entries (context, profile, GETTEXT_PACKAGE);
      bl_target_flags_add (context, &request->flags);
    }
  request->path = bl_subcommand_parse (context, entries, arguments, error);
  return request->path != NULL;
}

/* If --target names another target than the profile's, only the options that both have are kept. */
static gboolean
take_profile (BlExportRequest *request, GError **error)
{
  const BlExportProfile *profile =
      bl_project_find_profile (request->export.project, request->profile_name, error);
  const BlTarget *target = profile == NULL ? NULL : bl_export_take_profile (&request->export, profile, error);

  if (target == NULL)
    return bl_export_request_fail (request, error);
  if (request->target == NULL)
    request->target = target;
  request->profile_output = profile->output;
  for (guint i = 0; i < bl_properties_count (profile->options); i++)
    {
      const BlProperty *option = bl_properties_get (profile->options, i);

      if (request->target == target || bl_options_find (request->target->options, option->name) != NULL)
        bl_properties_set (&request->options, option->name, option->type, option->value);
    }
  return TRUE;
}

static gboolean
take_flags (BlExportRequest *request, GError **error)
{
  g_autoptr (GError) problem = NULL;

  if (bl_properties_count (request->flags) > 0)
    {
      if (!bl_require_option (request->target, "--target", error))
        return FALSE;
      if (!bl_options_check (request->target->options, request->flags, &problem))
        return bl_usage_error (error, "%s", problem->message);
    }
  for (guint i = 0; i < bl_properties_count (request->flags); i++)
    {
      const BlProperty *flag = bl_properties_get (request->flags, i);

      bl_properties_set (&request->options, flag->name, flag->type, flag->value);
    }
  request->export.options = request->options;
  return TRUE;
}

static gboolean
load_files (BlExportRequest *request, BlTask *task, GError **error)
{
  BlExport *export = &request->export;

  if (request->script_path != NULL)
    {
      export->script = bl_script_load (request->script_path, error);
      if (export->script == NULL)
        return FALSE;
    }

  BlProject *project = bl_import (request->path, NULL, task, error);

  if (project == NULL)
    return FALSE;
  if (request->game_name != NULL)
    {
      g_free (project->name);
      project->name = *request->game_name == '\0' ? NULL : g_strdup (request->game_name);
    }
  if (request->best_score_counter != NULL)
    bl_project_set_best_score_counter (project, request->best_score_counter);
  if (request->progress != NULL)
    project->keeps_progress = g_str_equal (request->progress, "on");
  export->project = project;
  export->project_path = request->path;
  bl_task_note_input (task, request->path);
  if (request->script_path != NULL)
    bl_task_note_input (task, request->script_path);
  export->level = BL_ALL_LEVELS;
  if (request->level_name == NULL)
    return TRUE;
  export->level = bl_project_find_level (export->project, request->level_name, error);
  return export->level >= 0 || bl_export_request_fail (request, error);
}

/* Usage errors are reported before any file is read, unless the target comes from the profile. */
gboolean
bl_export_request_load (BlExportRequest *request, BlTask *task, GError **error)
{
  if (request->profile_name == NULL)
    return take_flags (request, error) && load_files (request, task, error);
  return load_files (request, task, error) && take_profile (request, error) && take_flags (request, error);
}

gboolean
bl_export_request_fail (const BlExportRequest *request, GError **error)
{
  g_prefix_error (error, "%s: ", request->path);
  return FALSE;
}

void
bl_export_request_clear (BlExportRequest *request)
{
  bl_shared_unref (request->export.project);
  if (request->export.script != NULL)
    bl_script_free ((BlScript *) request->export.script);
  g_free (request->game_name);
  g_free (request->best_score_counter);
  g_free (request->level_name);
  g_free (request->script_path);
  g_free (request->profile_name);
  bl_shared_unref (request->flags);
  bl_shared_unref (request->options);
}
