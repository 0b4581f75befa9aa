/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Random choices for the brushes. Each depends only on the seed and the cell, so that the preview shows what
 * a click will paint, and a stroke that comes back over a cell leaves it alone. */
#pragma once

#include "core/model/project/project.h"

/* Returns a number from 0 up to, but not including, 1. */
static inline double
bl_brush_random_at (guint32 seed, BlPoint cell)
{
  guint32 bits = seed * 0x9e3779b1u + (guint32) cell.x * 0x85ebca77u + (guint32) cell.y * 0xc2b2ae3du;

  bits = (bits ^ bits >> 16) * 0x7feb352du;
  bits = (bits ^ bits >> 15) * 0x846ca68bu;
  return (bits ^ bits >> 16) / (G_MAXUINT32 + 1.0);
}

/* Returns an empty list of cells to pick from, in which each is as likely as its weight. */
GArray *bl_weighted_cells_new (void);
void bl_weighted_cells_add (GArray *choices, BlCell cell, double weight);

/* The list must not be empty. If no cell has any weight, all are equally likely. */
BlCell bl_weighted_cells_pick (const GArray *choices, double chance);
