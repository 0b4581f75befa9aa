/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The scroll band that is chosen, on the current layer's playfield, and the commands that change it. */
#pragma once

#include "core/edit/layers/band-edits.h"
#include "ui/shell/window.h"
#include "ui/tools/tool.h"

#define BL_BAND_OVERLAY "bands"

extern const BlTool bl_band_tool;

typedef struct
{
  const BlLevel *level;
  const BlPlayfield *playfield; /* NULL unless the current layer has tiles */
  guint playfield_index;
  const BlScrollBand *band; /* NULL if none is chosen */
  int index;                /* or -1 */
} BlCurrentBand;

/* The pointers last until the next edit. */
BlCurrentBand bl_current_band (BlEditorState *state);

void bl_choose_band (BlEditorState *state, int index);

/* Returns the line between the current layer's cells that is nearest to `y`. */
int bl_snap_line_to_cells (BlEditorState *state, int y);

/* These open and end a command on the current playfield's bands. One that changed nothing leaves no step. */
BlLevel *bl_begin_band_edit (BlEditorState *state, const char *label);
void bl_end_band_edit (BlEditorState *state, const BlScrollBands *before);

/* Sets the chosen band's first or last factor. The last follows the first while they are equal. Changes that
 * follow each other are one step to undo. */
void bl_set_band_factor (BlEditorState *state, gboolean is_last, double factor);

void bl_remove_current_band (BlEditorState *state);

/* Says so if the level has fewer lines in bands than it had. */
void bl_window_tell_of_cut_bands (BlWindow *window, int lines_before);
