/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the Tileset menu works on: the tileset that the panel shows, and those of its tiles in the stamp. */
#pragma once

#include "ui/shell/editor-state.h"

#define BL_NUMBER_TILESET "tileset"
#define BL_OPTION_USE_COUNTS "use-counts"

/* These return 0 and NULL in a project without tilesets. */
guint bl_current_tileset_index (BlEditorState *state);
const BlTileset *bl_current_tileset (BlEditorState *state);

/* Lists the ids (guint) of the current tileset's tiles in the stamp, each once, in the stamp's order. */
GArray *bl_list_current_tiles (BlEditorState *state);

/* Makes that tile the stamp. */
void bl_choose_tile (BlEditorState *state, guint tileset, guint id);

/* Returns the stamp's first tile, or an empty cell. */
BlCell bl_editor_chosen_tile (BlEditorState *state);
