/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What an edit must check before it adds something, so that the project can be saved and opened again. */
#pragma once

#include "core/model/project/project.h"

/* Returns how many cells the level's tile layers have together. */
gint64 bl_level_count_cells (const BlLevel *level);

gboolean bl_project_has_capacity_for_cells (const BlProject *project, gint64 more, GError **error);
gboolean bl_project_has_capacity_for_layer (const BlProject *project, const BlLevel *level, BlLayerKind kind,
                                            GError **error);
