/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Names a new layer, level, tileset or sprite so that no other has its name. */
#pragma once

#include "core/model/project/project.h"

/* Returns the first of "stem", "stem 2", "stem 3" and so on that is not taken. If `stem` ends in a number,
 * counting goes on from that. */
char *bl_make_unique_name (const char *stem, gboolean (*is_taken) (gconstpointer owner, const char *name),
                           gconstpointer owner);

/* The same among the project's tilesets, and among its levels. */
char *bl_make_unique_tileset_name (const BlProject *project, const char *stem);
char *bl_make_unique_level_name (const BlProject *project, const char *stem);
