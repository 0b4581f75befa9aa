/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Edits of a gradient's stops, and the defaults for a new gradient. */
#pragma once

#include "core/engine/base/hardware-profile.h"
#include "core/model/project/project.h"

/* Returns what a new gradient should change: the entry, or the backdrop, that fills most of the screen's
 * upper half and has no gradient yet. */
int bl_level_suggest_gradient_entry (const BlProject *project, const BlLevel *level, const BlImage *screen);

/* Returns a blue sky for a screen of that many lines. */
BlGradient bl_gradient_sky (int entry, int lines);

/* Adds a stop of the Amiga's colour that the line has now. Returns its index, or -1 if the gradient is full.
 */
int bl_gradient_add_stop (BlGradient *gradient, int y, const BlHardware *hardware);

/* Returns the stop's new index. */
int bl_gradient_move_stop (BlGradient *gradient, int index, int y);

/* The only stop is never removed. */
void bl_gradient_remove_stop (BlGradient *gradient, int index);

/* Spreads stops that were meant for `from` lines over `to`. */
void bl_gradient_stretch (BlGradient *gradient, int from, int to);

/* Returns a message on why the level's gradients cannot be kept as they are, or NULL. */
const char *bl_level_find_gradient_problem (const BlLevel *level);
