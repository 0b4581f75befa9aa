/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the prefab tool paints: a prefab of the project, or a piece that was pasted. */
#pragma once

#include "core/model/level/prefab.h"
#include "ui/tools/tool.h"

#define BL_NUMBER_PREFAB "prefab"       /* its id */
#define BL_NUMBER_VARIATION "variation" /* the index of the only one to paint plus one, or 0 for any */
#define BL_NUMBER_PREFAB_FLIPS "prefab-flips"

extern const BlTool bl_prefab_tool;

/* Returns NULL if none is chosen, or if the project no longer has it. */
const BlPrefab *bl_editor_get_prefab (BlEditorState *state);

/* Returns the index of the chosen prefab's only variation to paint, or -1 for any. */
int bl_editor_get_variation (BlEditorState *state);

/* This drops a pasted piece, and goes back to any variation, unflipped. */
void bl_editor_choose_prefab (BlEditorState *state, guint id);

/* The clip's piece takes the place of a prefab. It joins the project only when it is painted, so undoing
 * cannot take its tiles from under it. */
void bl_editor_hold_clip (BlEditorState *state, const BlProject *clip);
const BlProject *bl_editor_get_held_clip (BlEditorState *state);
