/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What render, export, check, run and replay share: a project, a target, and the flags that choose what goes
 * to it.
 */
#pragma once

#include "app/subcommand.h"
#include "exporters/target.h"

typedef struct
{
  gboolean takes_options; /* set by a subcommand that has --profile and the targets' own flags */
  const char *path;       /* the project's */
  const BlTarget *target; /* NULL without --target */
  BlExport export;
  char *game_name;
  char *best_score_counter;
  const char *progress; /* "on", "off", or NULL for the project's choice */
  char *level_name;
  char *script_path;
  char *profile_name;
  const char *profile_output; /* NULL without --profile, or if the profile has no output path */
  BlProperties *flags;        /* the target's own options that were given */
  BlProperties *options;      /* the profile's options, overridden by `flags` */
} BlExportRequest;

/* Parses the shared options and the subcommand's own `entries`. */
gboolean bl_export_request_parse (BlExportRequest *request, GOptionContext *context,
                                  const GOptionEntry *entries, GStrv *arguments, GError **error);

/* Reads the project and the script, and takes the profile and the options. */
gboolean bl_export_request_load (BlExportRequest *request, BlTask *task, GError **error);

/* Puts the project's name before the error, and returns FALSE. */
gboolean bl_export_request_fail (const BlExportRequest *request, GError **error);

void bl_export_request_clear (BlExportRequest *request);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BlExportRequest, bl_export_request_clear)
