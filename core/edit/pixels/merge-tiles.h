/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Makes everything that uses one of several equal tiles use the first of them. */
#pragma once

#include "core/model/project/project.h"

/* Tiles are equal if their pixels, flags, properties and animations are, and their terrains do not disagree.
 * A tile that was added in the editor is then removed. One that is on the source picture keeps its place
 * there, unused. `index` is the tileset's. Returns how many tiles were merged into others. */
guint bl_project_merge_equal_tiles (BlProject *project, guint index);
