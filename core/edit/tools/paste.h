/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Cells and objects on their way from one project to another, or to a later state of the same. */
#pragma once

#include "core/base/size-limits.h"
#include "core/base/task.h"
#include "core/model/project/project.h"

/* Returns the stamp, which shows tiles of `source`, as one that shows the same tiles of `project`. Tilesets
 * that the project lacks are added to it, and their colours to its palette. It fails if there is no room for
 * them, and may have added some by then. */
BlGrid *bl_project_adopt_stamp (BlProject *project, const BlProject *source, const BlGrid *stamp,
                                BlTask *task, GError **error);

/* The same for a list of BlObject, whose sprites are added too. */
GPtrArray *bl_project_adopt_objects (BlProject *project, const BlProject *source, const GPtrArray *objects,
                                     BlTask *task, GError **error);

/* One paste. Tilesets are named by their ids, which differ between projects. */
typedef struct
{
  BlProject *project;
  const BlProject *source;
  BlTask *task;
  guint8 ids[BL_MAX_TILESETS + 1]; /* in the project, of each of the source's that has been found */
} BlAdoption;

/* Both find a tileset of the source in the project, or add it, and return its id there, or 0. For the
 * second, only the sheet counts, and not how it is cut, so a paste makes those calls last. */
guint bl_adopt_tileset (BlAdoption *adoption, guint id, GError **error);
guint bl_adopt_sheet (BlAdoption *adoption, guint id, GError **error);

/* Adds it without looking for it. */
guint bl_adopt_as_new_tileset (BlAdoption *adoption, guint id, GError **error);
