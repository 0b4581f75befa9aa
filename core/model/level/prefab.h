/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A prefab is a named piece of a level, with its layers and objects, that is painted as one. */
#pragma once

#include "core/model/project/project.h"

#define BL_MAX_PREFABS 1024
#define BL_MAX_VARIATIONS 64 /* of one prefab */

typedef struct
{
  BlShared shared;
  guint id; /* unique in its project, and never 0 */
  char *name;
  /* BlLevel; at least one. Each is as large as the piece, and its layers go to those of the same names. */
  GPtrArray *variations;
} BlPrefab;

/* It has no variations yet. */
BlPrefab *bl_prefab_new (guint id, const char *name);

/* Returns the index of the prefab with that id, or -1. */
int bl_project_prefab_index (const BlProject *project, guint id);

/* Returns the prefab with that id, or NULL. */
const BlPrefab *bl_project_find_prefab (const BlProject *project, guint id);

/* `chance` is from 0 up to, but not including, 1. All variations are equally likely. */
const BlLevel *bl_prefab_pick_variation (const BlPrefab *prefab, double chance);

/* A map is whatever holds cells and objects: the levels, at their own indices, and after them each variation
 * of each prefab. An edit that changes what cells and objects refer to must go through all maps. */
guint bl_project_count_maps (const BlProject *project);
const BlLevel *bl_project_get_map (const BlProject *project, guint index);
BlLevel *bl_project_edit_map (BlProject *project, guint index);

static inline const BlPrefab *
bl_project_get_prefab (const BlProject *project, guint index)
{
  return project->prefabs->pdata[index];
}

static inline BlPrefab *
bl_project_edit_prefab (BlProject *project, guint index)
{
  return bl_shared_edit (&project->prefabs->pdata[index]);
}

static inline const BlLevel *
bl_prefab_get_variation (const BlPrefab *prefab, guint index)
{
  return prefab->variations->pdata[index];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlPrefab, bl_shared_unref)
