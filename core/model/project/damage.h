/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a view must redraw to get from one snapshot of a project to another. */
#pragma once

#include "core/model/project/project.h"

typedef struct
{
  guint playfield;
  BlRect area; /* in level pixels */
} BlDamage;

/* Returns BlDamage records that cover every changed cell of the level's tile layers, at most one for each
 * chunk of each layer. Returns NULL if more than cells changed how they look (art, palette, size, the layers'
 * order or visibility), so that everything must be redrawn. */
GArray *bl_level_find_damage (const BlProject *before, const BlProject *after, guint level_index);

/* Returns the level pixels of a playfield that a view shows. */
typedef BlRect (*BlViewFunc) (guint playfield, gconstpointer data);

/* The same for a view that can be told of repainted tiles: each place where it shows one is damage too. The
 * rest of the level is not searched for them, since a tile can be in millions of cells. */
GArray *bl_level_find_damage_in_view (const BlProject *before, const BlProject *after, guint level_index,
                                      BlViewFunc get_view, gconstpointer data);
