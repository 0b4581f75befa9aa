/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The brushes' dice. A throw depends only on the seed and the cell, so a ghost shows what a click will paint,
 * and a stroke that comes back over a cell leaves it alone. */
#pragma once

#include "core/model/project/project.h"

/* From 0 up to 1, but never 1. */
static inline double
bl_brush_random_at (guint32 seed, BlPoint cell)
{
  guint32 bits = seed * 0x9e3779b1u + (guint32) cell.x * 0x85ebca77u + (guint32) cell.y * 0xc2b2ae3du;

  bits = (bits ^ bits >> 16) * 0x7feb352du;
  bits = (bits ^ bits >> 15) * 0x846ca68bu;
  return (bits ^ bits >> 16) / (G_MAXUINT32 + 1.0);
}

/* Cells to draw from, each as likely as its weight. */
GArray *bl_lots_new (void);
void bl_lots_add (GArray *lots, BlCell cell, double weight);

/* There must be at least one. If none has any weight, all are equally likely. */
BlCell bl_lots_draw (const GArray *lots, double chance);
