/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How flags look. Each has a shape of its own, so that none is known by its colour alone. */
#pragma once

#include "core/model/level/cell.h"

#include <cairo.h>

/* By bit; marked with N_(), and NULL-terminated. */
extern const char *const bl_flag_labels[BL_FLAG_COUNT + 1];

/* In the square from 0, 0 to 1, 1. */
void bl_draw_flags (cairo_t *cr, guint16 flags);
