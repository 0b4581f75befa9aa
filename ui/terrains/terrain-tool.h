/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The terrain brush, and the numbers of the editor state that hold its choices. */
#pragma once

#include "core/edit/art/wang-edits.h"
#include "ui/tools/tool.h"

#define BL_NUMBER_WANG_SET "wang-set" /* its number in the project */
#define BL_NUMBER_TERRAIN "terrain"   /* its index in the set */

extern const BlTool bl_terrain_tool;

/* Returns the chosen Wang set, or NULL. `tileset` may be NULL. */
const BlWangSet *bl_terrain_tool_get_set (BlEditorState *state, guint *tileset);

/* Returns the chosen terrain's number in that set, from 1, or 0 if there is none. */
guint bl_terrain_tool_get_terrain (BlEditorState *state);
