/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where Tiled draws a tile that is scaled, flipped or turned. */
#pragma once

#include "core/formats/tiled/convert/convert.h"

/* Clockwise, around 0,0. */
BlTiledPoint bl_tiled_turn (BlTiledPoint point, double degrees);

/* From the pixels of a tile of that size, which may be one of the pose's frames, to the level's. */
cairo_matrix_t bl_tiled_transform_matrix (const BlTiledConverter *converter,
                                          const BlTiledTransform *transform, BlRect box);

/* The level's pixels that it can cover. */
BlRect bl_tiled_transform_bounds (const BlTiledConverter *converter, const BlTiledTransform *transform);

/* Whether it is neither turned nor scaled, in any of its frames. */
gboolean bl_tiled_transform_is_upright (const BlTiledConverter *converter, const BlTiledTransform *transform);

/* Whether its look depends on what lies below it. */
static inline gboolean
bl_tiled_transform_is_blended (const BlTiledTransform *transform)
{
  return transform->is_translucent || bl_tiled_style_is_blended (transform->style);
}

/* Whether a cell or an actor can show it as it is. */
gboolean bl_tiled_transform_is_plain (const BlTiledConverter *converter, const BlTiledTransform *transform);
