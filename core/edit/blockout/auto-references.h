/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Keeps what auto-tilers and auto layers name in step with the rest of a project. */
#pragma once

#include "core/model/blockout/auto-layer.h"
#include "core/model/blockout/auto-tiler.h"

/* Whether the layer is an auto layer whose blockout and auto-tiler exist. */
gboolean bl_layer_is_auto_tiled (const BlProject *project, const BlLevel *level, const BlLayer *layer);

/* Drops what names something that is gone. A rule loses such tiles and prefabs, and goes if it needs such a
 * material. An auto layer without its blockout or auto-tiler becomes an ordinary layer. `project` is the
 * address of a reference, and is copied only if it changes. */
void bl_project_mend_auto_tiling (BlProject **project);

/* Returns what a rule's tile becomes. */
typedef BlCell (*BlRuleTileFunc) (BlCell cell, gconstpointer data);

/* An edit that replaces or renumbers tiles throughout the project calls this. */
void bl_project_change_rule_tiles (BlProject *project, BlRuleTileFunc change, gconstpointer data);

/* Whether any rule places that tile. `tileset` is an id. */
gboolean bl_project_auto_rules_use_tile (const BlProject *project, guint tileset, guint tile);
