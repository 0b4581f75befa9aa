/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the files of the canvas share. */
#pragma once

#include "ui/canvas/canvas.h"
#include "ui/tools/tool.h"

struct _BlCanvas
{
  BlLevelView parent;
  BlEditorState *state;
  const BlOverlay *const *overlays;
  BlToolContext context;
  BlToolMemory memory;
  BlPoint screen; /* where the preview last was in this level */
  gboolean has_pointer;
  BlPoint pointer;           /* in the level view's pixels */
  BlPoint copy;              /* how far the copy of the period that the tool works on is from the first */
  const char *cursor;        /* the name of the tool's own, or NULL */
  const BlTool *stroke_tool; /* NULL between strokes */
  gboolean has_changed;      /* in this stroke */
};

static inline const BlTool *
get_tool (BlCanvas *canvas)
{
  return canvas->stroke_tool != NULL ? canvas->stroke_tool : bl_editor_state_get_tool (canvas->state);
}

static inline BlPoint
subtract (BlPoint a, BlPoint b)
{
  return (BlPoint){ a.x - b.x, a.y - b.y };
}

/* Returns the layer in whose playfield's pixels the tool counts, or NULL for the actors'. */
const BlLayer *bl_canvas_get_tools_layer (BlCanvas *canvas);

/* Returns where the tool's pixel 0, 0 is in a copy of its playfield. */
BlPoint bl_canvas_find_origin (BlCanvas *canvas, BlPoint copy);

/* The picture holds still for a stroke on a playfield that would slide or jump away under the pointer. */
void bl_canvas_follow_screen (BlCanvas *canvas);

/* The tool works on one copy of a layer that repeats. These test for that copy, and choose the one at
 * `place`. */
gboolean bl_canvas_is_in_tools_repeat (BlCanvas *canvas, BlPoint place);
void bl_canvas_enter_repeat (BlCanvas *canvas, BlPoint place);

/* Takes the tool's copy to where a scroll band slides the playfield's line `y`. */
void bl_canvas_enter_line (BlCanvas *canvas, int y);
