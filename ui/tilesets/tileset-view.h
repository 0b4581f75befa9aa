/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One tileset's tiles. A drag over them makes the stamp. */
#pragma once

#include "ui/canvas/level-view.h"
#include "ui/shell/editor-state.h"

#define BL_TYPE_TILESET_VIEW (bl_tileset_view_get_type ())
G_DECLARE_FINAL_TYPE (BlTilesetView, bl_tileset_view, BL, TILESET_VIEW, BlLevelView)

BlTilesetView *bl_tileset_view_new (BlEditorState *state);

/* Shows that tileset as it is now, and marks the stamp's tiles. An index past the last shows nothing. */
void bl_tileset_view_show (BlTilesetView *view, guint index);

/* Shows each tile's use count, from an array of guint by tile id, and greys out unused tiles. NULL turns that
 * off. */
void bl_tileset_view_show_uses (BlTilesetView *view, GArray *uses);

/* Scrolls to a tile of the tileset that is shown. */
void bl_tileset_view_reveal_tile (BlTilesetView *view, guint id);
