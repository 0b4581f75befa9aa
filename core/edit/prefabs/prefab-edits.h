/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Changes to a project's list of prefabs. They are named by their ids, which must exist. An edit that fails
 * changes nothing. */
#pragma once

#include "core/model/level/prefab.h"

/* Returns a name such as "Prefab 2" that no prefab has. */
char *bl_project_suggest_prefab_name (const BlProject *project);

/* Adds a prefab with the piece as its one variation, and returns its id, or 0. An empty name, or another
 * prefab's, is refused. */
guint bl_project_add_prefab (BlProject *project, const char *name, const BlLevel *piece, GError **error);
gboolean bl_project_rename_prefab (BlProject *project, guint id, const char *name, GError **error);
void bl_project_remove_prefab (BlProject *project, guint id);

gboolean bl_project_add_variation (BlProject *project, guint id, const BlLevel *piece, GError **error);

/* The only variation stays. */
void bl_project_remove_variation (BlProject *project, guint id, guint index);
