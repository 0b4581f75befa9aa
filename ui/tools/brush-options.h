/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the tools that paint with the stamp have in common. */
#pragma once

#include "core/edit/tools/brush.h"
#include "ui/tools/tool.h"

/* The stamp, with the option bar's settings and inside the selection. NULL without a stamp. */
BlBrush *bl_tool_make_brush (const BlToolContext *context);

GtkWidget *bl_brush_options_new (BlEditorState *state);

/* The ghost of one dab under the pointer. */
void bl_tool_draw_dab (const BlToolContext *context, GtkSnapshot *snapshot, const BlViewport *viewport);

/* The ghost of a fill. */
void bl_tool_draw_fill (const BlToolContext *context, GtkSnapshot *snapshot, const BlViewport *viewport,
                        const BlSelection *area);

/* The number of pixels that scattered and dragged offsets are multiples of, and its control. */
int bl_tool_get_offset_step (BlEditorState *state);
void bl_options_add_offset_step (GtkBox *options, BlEditorState *state);
