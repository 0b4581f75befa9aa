/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The options of an import, and how each format applies them. */
#pragma once

#include "core/edit/art/art-import.h"

typedef struct
{
  const char *const *skipped_layers; /* NULL-terminated names, or NULL */
  const BlProperties *mappings;      /* the remembered and the typed ones, or NULL: see mapping.h */
  GStrv *unmatched; /* gets the subjects of the mappings that matched nothing, unless it is NULL */
  BlArtOptions art; /* for a picture */
  /* Set this for a project that will be edited or saved. Without it, bl_project_note_source_colours() has to
   * decode a map's sheets again. */
  gboolean notes_source_colours;
  /* For one of several files, this gathers the names of layers, and those to skip need not be there. */
  GPtrArray *found_layers;
} BlImportOptions;

/* Returns whether the layer of that name is to be left out. */
gboolean bl_import_skips (const BlImportOptions *options, const char *layer);

/* Does the first half of applying the mappings: see bl_project_give_roles(). */
void bl_import_give_roles (const BlImportOptions *options, BlProject *project, GHashTable *classed,
                           BlTask *task);

/* Fails if a layer to skip is not among `names`, unless the options gather those. */
gboolean bl_import_check_skipped (const BlImportOptions *options, GPtrArray *names, const char *path,
                                  GError **error);
