/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The names and symbols of cell flags. Each flag has a shape of its own, so that none is known by its colour
 * alone. */
#pragma once

#include "core/engine/game/actors/collision.h"
#include "core/model/level/cell.h"

#include <cairo.h>

/* The labels are indexed by bit and marked with N_(), and end with NULL. */
extern const char *const bl_flag_labels[BL_FLAG_COUNT + 1];

/* Draws the flags' symbols in the square from 0, 0 to 1, 1. */
void bl_draw_flags (cairo_t *cr, guint16 flags, BlSlopePart slope);
