/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Draws tiles as Tiled does, with cairo, into the tiles of a new tileset. */
#pragma once

#include "core/formats/tiled/convert/tile-transform.h"

typedef struct BlTiledPainter BlTiledPainter;

/* One of the tiles that a new tile is drawn from. */
typedef struct
{
  BlTiledTransform transform;
  BlRect bounds;
  BlPoint place; /* of its cell, which decides the order that Blitloom draws in */
  guint16 flags;
} BlPaintedTile;

/* Layers of one name share a tileset in all levels, or a game would soon have too many. So the first returns
 * the painter that was put back under `name` once it had finished, or else a new one. `name` can be NULL. */
BlTiledPainter *bl_tiled_painter_take (BlTiledConverter *converter, const char *name);
void bl_tiled_painter_put_back (BlTiledPainter *painter, const char *name);
void bl_tiled_painter_free (BlTiledPainter *painter);

/* Sets `cell` to a new tile that shows `area` of the level: the `own` tiles over those `below`, and only
 * where the `own` cover it. Both are arrays of BlPaintedTile in drawing order. The tile has the flags and
 * properties of `source`'s tile, and is animated if any of them is. Without a source, a blank result is an
 * empty cell. Returns FALSE once there are too many tiles. */
gboolean bl_tiled_painter_draw (BlTiledPainter *painter, BlRect area, const GArray *below, const GArray *own,
                                BlCell source, BlCell *cell);

/* Adds or extends the tileset that the cells name. Returns FALSE if there is no room for it. */
gboolean bl_tiled_painter_finish (BlTiledPainter *painter, const BlLayer *layer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlTiledPainter, bl_tiled_painter_free)
