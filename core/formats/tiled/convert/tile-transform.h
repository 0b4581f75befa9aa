/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where Tiled draws a tile that is scaled, flipped or turned. */
#pragma once

#include "core/formats/tiled/convert/convert.h"

/* Turns a point clockwise around 0,0. */
BlTiledPoint bl_tiled_turn (BlTiledPoint point, double degrees);

/* Returns the matrix from the pixels of a tile of that size, which may be one of an animation's frames, to
 * the level's. */
cairo_matrix_t bl_tiled_transform_matrix (const BlTiledConverter *converter,
                                          const BlTiledTransform *transform, BlRect box);

/* Returns the level's pixels that the tile can cover. */
BlRect bl_tiled_transform_bounds (const BlTiledConverter *converter, const BlTiledTransform *transform);

/* Returns whether the tile is neither turned nor scaled, in any of its frames. */
gboolean bl_tiled_transform_is_upright (const BlTiledConverter *converter, const BlTiledTransform *transform);

/* Returns whether the tile's pixels depend on what lies below it. */
static inline gboolean
bl_tiled_transform_is_blended (const BlTiledTransform *transform)
{
  return transform->is_translucent || bl_tiled_style_is_blended (transform->style);
}

/* Returns whether a cell or an actor can show the tile without redrawing it. */
gboolean bl_tiled_transform_is_plain (const BlTiledConverter *converter, const BlTiledTransform *transform);
