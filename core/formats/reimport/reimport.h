/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Imports a source again, into the project that was made from it and has been worked on since.
 *
 * It is a three-way merge. Each part (a layer, an object, a tile…) has a few groups of members (its cells,
 * its flags…), and the project keeps a checksum of each as the last import made it. A group that only the
 * source has changed is updated. One that only the project has changed is kept. One that both have changed is
 * a conflict. */
#pragma once

#include "core/base/task.h"
#include "core/model/project/project.h"

/* Does what bl_project_apply_mappings() does, for a project that is open. The next import applies the
 * mappings too, so what they make of the imported parts is recorded as the import's. */
GStrv bl_project_map_names (BlProject *project, const BlProperties *mappings, BlTask *task);

/* Returns `project` with the changes that one of its sources has had. `source` is the index of its record, or
 * -1 in a project that is older than records. It fails on a conflict, naming the first. */
BlProject *bl_project_reimport (const BlProject *project, int source, const BlProject *imported, BlTask *task,
                                GError **error);
