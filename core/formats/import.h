/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Makes a project out of a file of any format that Blitloom reads, its own included. */
#pragma once

#include "core/edit/art/art-import.h"

typedef struct
{
  const char *const *skipped_layers; /* NULL-terminated names, or NULL */
  const BlProperties *mappings;      /* the remembered and the typed ones, or NULL: see mapping.h */
  GStrv *unmatched; /* gets the subjects of the mappings that matched nothing, unless it is NULL */
  BlArtOptions art; /* for a picture */
} BlImportOptions;

/* `options` may be NULL. */
BlProject *bl_import (const char *path, const BlImportOptions *options, BlTask *task, GError **error);

/* For the formats: a new one is a file that recognises and imports it, and a row in import.c. */
gboolean bl_import_skips (const BlImportOptions *options, const char *layer);

/* The first half of applying the mappings: see bl_project_give_roles(). */
void bl_import_give_roles (const BlImportOptions *options, BlProject *project, BlTask *task);

/* Fails if a layer to skip is not among `names`. */
gboolean bl_import_check_skipped (const BlImportOptions *options, GPtrArray *names, const char *path,
                                  GError **error);
