/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Brings several files into one project: each is imported by itself, and then they are joined. A "map" here
 * is the project that one file made, which has several levels if that is an LDtk file. */
#pragma once

#include "core/formats/import-options.h"

/* Returns a map for each path, and fails if any does. A file that is named twice is read once. A layer to
 * skip need only be in one of them, and a mapping is unmatched only if it is so in all. */
GPtrArray *bl_import_maps (const char *const *paths, const BlImportOptions *options, BlTask *task,
                           GError **error);

/* Returns the absolute path of the map's file. */
const char *bl_map_get_source (const BlProject *map);

/* Returns `project` with the maps' levels after its own, or a new project if that is NULL. They share the
 * tilesets, sprites and types that are equal. Nothing that the project has is changed, but a full palette
 * gives up entries that nothing uses. A map whose level is in the project already is left out, with a
 * warning. */
BlProject *bl_project_add_maps (const BlProject *project, const GPtrArray *maps,
                                const BlImportOptions *options, BlTask *task, GError **error);

/* Returns how many of the maps the project has been imported from. */
guint bl_project_count_known_maps (const BlProject *project, const GPtrArray *maps);

/* Returns `project` with the changes that its maps have had (see reimport.h), and with those maps that are
 * new to it. After a conflict, `culprit` is the map that has it; after another failure, it is NULL. */
BlProject *bl_project_update_maps (const BlProject *project, const GPtrArray *maps,
                                   const BlImportOptions *options, const BlProject **culprit, BlTask *task,
                                   GError **error);
