/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The order in which the kit numbers a project's types: the objects' types level by level, and then the
 * project's own that no object has. The names in the project's `type_order` come before all those. */
#pragma once

#include "core/model/project/project.h"

/* The names point into the project. */
GPtrArray *bl_project_list_type_names (const BlProject *project);

/* Call this before a level is appended, so that its types cannot take the numbers of others. */
void bl_project_keep_type_order (BlProject *project);
