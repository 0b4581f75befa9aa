/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tries rules on a small shape that has corners, holes, and single rows and columns. */
#pragma once

#include "core/model/project/project.h"

/* Returns a project whose one level is that shape, made of a material of the tileset at that index, and tiled
 * by the rules (BlAutoRule). With `shows_material`, its plain colour is drawn under the tiles. */
BlProject *bl_auto_rules_make_sample (const BlProject *project, guint tileset, guint material,
                                      const GPtrArray *rules, gboolean shows_material);
