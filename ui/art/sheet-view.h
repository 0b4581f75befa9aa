/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A picture with a tile grid over it, and a chequerboard where it is transparent. A click on it emits
 * "picked" (int x, int y). */
#pragma once

#include "core/edit/art/tileset-edits.h"
#include "ui/canvas/level-view.h"

#define BL_TYPE_SHEET_VIEW (bl_sheet_view_get_type ())
G_DECLARE_FINAL_TYPE (BlSheetView, bl_sheet_view, BL, SHEET_VIEW, BlLevelView)

BlSheetView *bl_sheet_view_new (void);

/* A picture of another size is enlarged to fit. */
void bl_sheet_view_set_picture (BlSheetView *view, const BlImage *image, const BlPalette *palette);
void bl_sheet_view_set_grid (BlSheetView *view, BlSheetGrid grid);

/* Makes any level view show a picture, as a level of one tile. */
void bl_level_view_show_picture (BlLevelView *view, const BlImage *image, const BlPalette *palette);
