/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The terrain brush, and the numbers of the editor state that hold its choices. */
#pragma once

#include "core/edit/tools/terrain-brush.h"
#include "ui/tools/tool.h"

#define BL_NUMBER_WANG_SET "wang-set" /* its number in the project */
#define BL_NUMBER_TERRAIN "terrain"   /* its index in the set */

extern const BlTool bl_terrain_tool;

/* Returns the chosen Wang set, or NULL. `tileset` may be NULL. */
const BlWangSet *bl_terrain_tool_get_set (BlEditorState *state, guint *tileset);

/* Returns the chosen terrain's number in that set, from 1, or 0 if there is none. */
guint bl_terrain_tool_get_terrain (BlEditorState *state);

/* Returns the settings that paint the chosen terrain anywhere. */
BlTerrainSettings bl_terrain_tool_get_settings (BlEditorState *state, guint32 seed);

/* Returns the place of its cell that the pointer is nearest to. There must be a chosen set. */
BlWangPlace bl_terrain_tool_find_place (const BlToolContext *context, BlToolPosition position);

/* Says at the pointer why the chosen terrain cannot be painted. */
void bl_terrain_tool_draw_problem (const BlToolContext *context, GtkSnapshot *snapshot,
                                   const BlViewport *viewport);
