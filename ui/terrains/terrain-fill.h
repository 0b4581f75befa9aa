/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What terrains add to Fill and to the selection. */
#pragma once

#include "ui/tools/tool.h"

#define BL_OPTION_FILLS_TERRAIN "fill-terrain"
#define BL_OPTION_TRANSITIONS "terrain-transitions"
#define BL_OPTION_PASTED_STAMP "pasted-stamp" /* the stamp came from the clipboard */

/* These are the Fill tool's, while it paints the chosen terrain. */
gboolean bl_terrain_fill_press (const BlToolContext *context);
void bl_terrain_fill_draw (const BlToolContext *context, GtkSnapshot *snapshot, const BlViewport *viewport);

/* Fills the selection in an open command. Returns whether that changed anything. */
gboolean bl_terrain_fill_selection (BlEditorState *state, guint32 seed);

/* Call this in an open command, after moving, pasting or deleting cells of the current level, with a snapshot
 * of the level from before. Unless the user has turned that off, terrain gets its transitions. */
void bl_editor_mend_terrain (BlEditorState *state, const BlLevel *before);

/* The same, in a copy of the project. */
void bl_editor_mend_terrain_in (BlEditorState *state, BlProject *project, const BlLevel *before);
