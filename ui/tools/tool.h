/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the pointer does on the canvas. Each tool is a row of the table in tools.c, which gives it its button,
 * its menu item and its key. The rules of what it paints belong in core/edit/tools. */
#pragma once

#include "ui/canvas/overlays/drawing.h"
#include "ui/shell/editor-state.h"

/* The pointer's position, which may be outside the level. */
typedef struct
{
  BlPoint pixel; /* of the current layer's playfield, or of the actors' for a tool that edits objects */
  BlPoint cell;  /* of the current layer */
} BlToolPosition;

/* The canvas keeps this for a tool between calls. It is cleared when the tool, the layer or the selection
 * changes. */
typedef struct
{
  guint32 seed; /* a new one for each stroke */
  gboolean has_last_cell;
  BlPoint last_cell;      /* where the last stroke ended */
  BlSelection *held;      /* a selection that the tool keeps between calls */
  BlSelection *hovered;   /* see bl_tool_find_hovered() */
  BlGrid *before_restart; /* see bl_tool_restart() */

  /* A stroke that paints goes on across the seam of a repeat: `previous` and `now` then jump to the period's
   * other side. A shape, which is measured from `start`, sets this to stay. bl_tool_restart() does so too. */
  gboolean is_shape;
} BlToolMemory;

typedef struct
{
  BlEditorState *state;
  BlToolPosition now;
  BlToolPosition previous; /* at the last call */
  BlToolPosition start;    /* where the button went down */
  BlPoint wrap; /* how far a repeat has moved the cells under the pointer; a shape keeps its first */
  gboolean is_dragging;
  gboolean is_secondary; /* the stroke is one of the right button */
  GdkModifierType modifiers;
  GdkModifierType start_modifiers;
  BlLevelPicture *ghost;
  BlToolMemory *memory;
} BlToolContext;

/* Returns whether it changed the project. */
typedef gboolean (*BlToolFunc) (const BlToolContext *context);

struct BlTool
{
  const char *id;
  const char *label; /* marked with N_(), as are the hint and the command */
  const char *hint;  /* for the status line */
  const char *icon;
  const char *key;

  /* If not NULL, the canvas opens a command of this name for each stroke. It commits it if the tool changed
   * anything, and cancels it if not, or on Esc. */
  const char *command;
  gboolean paints_cells;   /* it needs a tile layer that is shown and not locked; a right drag picks up */
  gboolean edits_objects;  /* the Edit menu works on objects while it is the current tool */
  gboolean selects_cells;  /* the keys that flip the stamp then flip the selection */
  gboolean keeps_to_layer; /* choosing another ends its stroke, as it does for a tool that paints */
  gboolean uses_stamp;
  gboolean takes_right_button; /* for strokes of its own, in place of picking up */
  gboolean starts_group;       /* in the strip of buttons */
  const char *overlay;         /* the id of one that shows while the tool is chosen, or NULL */

  /* Each of these may be NULL. Without `press`, a stroke starts with a `drag`. */
  BlToolFunc press;
  BlToolFunc drag;
  BlToolFunc release;
  void (*draw) (const BlToolContext *context, GtkSnapshot *snapshot, const BlViewport *viewport);

  /* This returns the name of the pointer's cursor, such as "ns-resize", or NULL for the arrow. */
  const char *(*choose_cursor) (const BlToolContext *context);

  /* A tool that does not work on the current layer returns the one whose playfield it points at. */
  const BlLayer *(*find_layer) (const BlToolContext *context);

  /* This is called between strokes, while the canvas has the keyboard. It returns whether it took the key. */
  gboolean (*key_pressed) (const BlToolContext *context, guint key, GdkModifierType modifiers);

  /* This makes the tool's part of the option bar, once for each window: see tool-options.h. It may be NULL.
   */
  GtkWidget *(*create_options) (BlEditorState *state);
};

/* The table ends with NULL. */
extern const BlTool *const bl_tools[];

extern const BlTool bl_brush_tool;
extern const BlTool bl_eraser_tool;
extern const BlTool bl_fill_tool;

/* This tool is on the right button, and so is not in the table. */
extern const BlTool bl_pick_up_tool;

/* Sets the stamp, and changes to the brush unless the current tool paints with stamps. */
void bl_choose_stamp (BlEditorState *state, const BlGrid *stamp);

/* Returns the current layer's cells for changing during a stroke. */
BlGrid *bl_tool_edit_grid (const BlToolContext *context);

/* Converts cells of the current layer to level pixels. */
BlRect bl_tool_cells_to_pixels (const BlToolContext *context, BlRect cells);

/* Shows, half transparent, what would be painted: `ghost` is a grid of the level's size, and empty outside
 * `cells`. */
void bl_tool_draw_ghost (const BlToolContext *context, GtkSnapshot *snapshot, const BlViewport *viewport,
                         const BlGrid *ghost, BlRect cells);

/* For a tool that paints anew from the start of its stroke: these take back what it has done to the current
 * layer. The second does so, and returns TRUE, only the first time and when the pointer is in another cell.
 */
void bl_tool_restart (const BlToolContext *context);
gboolean bl_tool_restart_at_new_cell (const BlToolContext *context);

/* Returns the cells from the start of the stroke to the pointer. Between strokes, it returns the one under
 * the pointer. */
BlRect bl_tool_get_dragged_cells (const BlToolContext *context);

/* These outline cells, and tint them unless `tint` is NULL. */
void bl_tool_draw_dragged_cells (const BlToolContext *context, GtkSnapshot *snapshot,
                                 const BlViewport *viewport, const GdkRGBA *tint);
void bl_tool_draw_area (const BlToolContext *context, GtkSnapshot *snapshot, const BlViewport *viewport,
                        const BlSelection *area, const GdkRGBA *tint);

/* Finds the cells that belong with the one under the pointer. */
typedef BlSelection *(*BlAreaFunc) (const BlToolContext *context);

BlSelection *bl_tool_find_same_tile (const BlToolContext *context);

/* Returns what `find` finds, and caches that until the pointer leaves it or anything changes. */
const BlSelection *bl_tool_find_hovered (const BlToolContext *context, BlAreaFunc find);

/* Returns the step that an arrow key stands for, or 0, 0 for any other key. */
BlPoint bl_arrow_key_direction (guint key);
