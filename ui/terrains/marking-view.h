/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The tiles of the chosen Wang set's tileset. A drag marks their corners and edges with the chosen terrain.
 */
#pragma once

#include "ui/canvas/level-view.h"
#include "ui/shell/editor-state.h"

#define BL_TYPE_MARKING_VIEW (bl_marking_view_get_type ())
G_DECLARE_FINAL_TYPE (BlMarkingView, bl_marking_view, BL, MARKING_VIEW, BlLevelView)

/* There must be a chosen set. */
BlLevelView *bl_marking_view_new (BlEditorState *state);
