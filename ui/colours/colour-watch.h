/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Follows the preview's bakes, and gives the canvas the machine's colours, or marks one colour on it. It
 * emits "changed" for a new report or mark. */
#pragma once

#include "core/canvas/actor-picture.h"
#include "ui/colours/colour-report.h"
#include "ui/shell/window.h"

#define BL_OPTION_MACHINE_COLOURS "machine-colours"

#define BL_MARK_COLOUR 0xff00ff

#define BL_TYPE_COLOUR_WATCH (bl_colour_watch_get_type ())
G_DECLARE_FINAL_TYPE (BlColourWatch, bl_colour_watch, BL, COLOUR_WATCH, GObject)

/* Returns the window's own watch, which is made on first use. */
BlColourWatch *bl_colour_watch_get (BlWindow *window);

/* Returns NULL while the current level has no bake. It is valid until "changed". */
const BlColourReport *bl_colour_watch_get_report (BlColourWatch *watch);

/* Marks the pixels of the report's row of that index, or none for -1. */
void bl_colour_watch_mark (BlColourWatch *watch, int row);

/* Returns a row of the report, or NULL. */
const BlColourMerge *bl_colour_watch_get_marked (BlColourWatch *watch);

/* Scrolls to the next place that has the marked colour, starting with the one that has most. */
void bl_colour_watch_go_to_next_place (BlColourWatch *watch);

/* `colour` is an entry or BL_BACKDROP. */
gboolean bl_colour_watch_is_protected (BlColourWatch *watch, int colour);

/* Locks or unlocks it as one undo step, and ends the mark so that the result can be seen. */
void bl_colour_watch_toggle_protection (BlColourWatch *watch, int colour);

/* Returns the colours in which the canvas should draw actors, or NULL for the project's. */
const BlActorColours *bl_canvas_actor_colours (BlEditorState *state);

/* Returns a number that changes whenever those do. */
guint bl_canvas_count_recolourings (BlEditorState *state);
