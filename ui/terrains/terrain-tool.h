/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The terrain brush's choices, as numbers of the editor state. */
#pragma once

#include "core/edit/art/wang-edits.h"
#include "ui/tools/tool.h"

#define BL_NUMBER_WANG_SET "wang-set" /* its number in the project */
#define BL_NUMBER_TERRAIN "terrain"   /* its index in the set */

extern const BlTool bl_terrain_tool;

/* The chosen set, or NULL. `tileset` may be NULL. */
const BlWangSet *bl_terrain_tool_get_set (BlEditorState *state, guint *tileset);

/* The chosen terrain's number in it, from 1, or 0 if there is none. */
guint bl_terrain_tool_get_terrain (BlEditorState *state);
