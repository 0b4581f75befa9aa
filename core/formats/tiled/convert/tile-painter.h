/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Draws tiles as Tiled does, with cairo, into the tiles of a new tileset. */
#pragma once

#include "core/formats/tiled/convert/convert.h"

/* pose.c */

/* Clockwise, around 0,0. */
BlTiledPoint bl_tiled_turn (BlTiledPoint point, double degrees);

/* From the pixels of a tile of that size, which may be one of the pose's frames, to the level's. */
cairo_matrix_t bl_tiled_transform_matrix (const BlTiledConverter *converter, const BlTiledTransform *pose,
                                          BlRect box);

/* The level's pixels that it can cover. */
BlRect bl_tiled_transform_bounds (const BlTiledConverter *converter, const BlTiledTransform *pose);

/* Whether it is neither turned nor scaled, in any of its frames. */
gboolean bl_tiled_transform_is_upright (const BlTiledConverter *converter, const BlTiledTransform *pose);

/* Whether its look depends on what lies below it. */
static inline gboolean
bl_tiled_transform_is_blended (const BlTiledTransform *pose)
{
  return pose->is_translucent || bl_tiled_style_is_blended (pose->style);
}

/* Whether a cell or an actor can show it as it is. */
gboolean bl_tiled_transform_is_plain (const BlTiledConverter *converter, const BlTiledTransform *pose);

/* painter.c */

typedef struct BlTiledPainter BlTiledPainter;

/* One of the tiles that a new tile is drawn from. */
typedef struct
{
  BlTiledTransform pose;
  BlRect bounds;
  BlPoint place; /* of its cell, which decides the order that Blitloom draws in */
  guint16 flags;
} BlPaintedTile;

BlTiledPainter *bl_tiled_painter_new (BlTiledConverter *converter);
void bl_tiled_painter_free (BlTiledPainter *painter);

/* Gives the cell of a tile that shows `area` of the level: the `own` tiles over those `below`, and only where
 * they cover it. Both are BlPaintedTile in drawing order. The tile has the flags and properties of
 * `source`'s, and is animated if any of them is. Without a source, a tile that would be blank is an empty
 * cell. Returns FALSE once there are too many tiles. */
gboolean bl_tiled_painter_draw (BlTiledPainter *painter, BlRect area, const GArray *below, const GArray *own,
                                BlCell source, BlCell *cell);

/* Adds the tileset that the cells name. Returns FALSE if there is no room for it. */
gboolean bl_tiled_painter_finish (BlTiledPainter *painter, const BlLayer *layer);

/* convert-looks.c */

/* Whether the tile's own translucency is drawn. It is not with parallax, where what lies below it moves. */
gboolean bl_tiled_blends_pixels (const BlTiledConverter *converter, const BlLayer *layer, BlCell cell);

/* The BlPaintedTile records of the cells that lie in an area, under the layer at `index`. */
GArray *bl_tiled_list_tiles_below (const BlTiledConverter *converter, guint index, BlRect area);

/* Fills the tile layer at `index` with new tiles that show `objects`, which are BlPaintedTile; or, without
 * them, its own cells. Returns FALSE, with a warning and without a change, if that takes too many tiles. */
gboolean bl_tiled_redraw_layer (BlTiledConverter *converter, guint index, const GArray *objects);

/* Whether any of those objects overlap that cells at their places would draw in another order. */
gboolean bl_tiled_breaks_order (BlTiledConverter *converter, guint index, const GArray *objects);

/* convert-actors.c. The layer at `index` is one of objects. */
void bl_tiled_draw_actors (BlTiledConverter *converter, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlTiledPainter, bl_tiled_painter_free)
