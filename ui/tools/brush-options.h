/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The options, the brush and the ghost that all tools which paint with the stamp share. */
#pragma once

#include "core/edit/tools/brush.h"
#include "ui/tools/tool.h"

/* Makes a brush from the stamp and the option bar's settings, limited to the selection. Returns NULL without
 * a stamp. */
BlBrush *bl_tool_make_brush (const BlToolContext *context);

GtkWidget *bl_brush_options_new (BlEditorState *state);

/* Shows, half transparent, what one click at the pointer would paint. */
void bl_tool_draw_dab (const BlToolContext *context, GtkSnapshot *snapshot, const BlViewport *viewport);

/* Shows, half transparent, what filling `area` would paint. */
void bl_tool_draw_fill (const BlToolContext *context, GtkSnapshot *snapshot, const BlViewport *viewport,
                        const BlSelection *area);

/* Scattered and dragged offsets are multiples of this many pixels. The second function adds its control. */
int bl_tool_get_offset_step (BlEditorState *state);
void bl_options_add_offset_step (GtkBox *options, BlEditorState *state);
