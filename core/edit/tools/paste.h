/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Cells and objects on their way from one project to another, or to a later state of the same. */
#pragma once

#include "core/base/size-limits.h"
#include "core/base/task.h"
#include "core/model/project/project.h"

/* Returns the stamp, which shows tiles of `source`, as one that shows the same tiles of `project`. Tilesets
 * that the project lacks are added to it, and their colours to its palette. It fails if there is no room for
 * them, and may have added some by then. */
BlGrid *bl_project_transfer_stamp (BlProject *project, const BlProject *source, const BlGrid *stamp,
                                   BlTask *task, GError **error);

/* Like bl_project_transfer_stamp(), for a list of BlObject. Their sprites and types are added too. Where
 * the project has a type of the same name, that one counts. */
GPtrArray *bl_project_transfer_objects (BlProject *project, const BlProject *source, const GPtrArray *objects,
                                        BlTask *task, GError **error);

/* This is the state of one paste. Tilesets are named by their ids, which differ between projects. */
typedef struct
{
  BlProject *project;
  const BlProject *source;
  BlTask *task;
  guint8 ids[BL_MAX_TILESETS + 1]; /* from a source tileset's id to its id in the project, once found */
} BlArtTransfer;

/* Both find a tileset of the source in the project, or add it, and return its id there, or 0. The second
 * accepts the same sheet cut into other tiles. Answers are remembered, so a paste must make those calls last.
 */
guint bl_transfer_tileset (BlArtTransfer *transfer, guint id, GError **error);
guint bl_transfer_sheet (BlArtTransfer *transfer, guint id, GError **error);

/* Adds the tileset without looking for it in the project. */
guint bl_transfer_as_new_tileset (BlArtTransfer *transfer, guint id, GError **error);

/* Whether each tile of `other` has the box that the tile of `own` with its id has. */
gboolean bl_tileset_has_boxes_of (const BlTileset *own, const BlTileset *other);

gboolean bl_project_has_capacity_for_tileset (const BlProject *project, const BlTileset *tileset,
                                              GError **error);
