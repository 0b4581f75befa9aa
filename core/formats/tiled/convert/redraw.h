/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The steps that draw into new tiles whatever a cell or an actor cannot show as Tiled does. Each `index` is
 * that of a layer of the level. */
#pragma once

#include "core/formats/tiled/convert/tile-painter.h"

/* redrawn-tiles.c */

/* Returns whether it is a visible tile layer whose cells would look different from Tiled's. */
gboolean bl_tiled_layer_needs_redrawing (BlTiledConverter *converter, guint index);

/* Fills the tile layer with new tiles that show `objects`, an array of BlPaintedTile, or its own cells if
 * that is NULL. If that takes too many tiles it warns, changes nothing and returns FALSE. */
gboolean bl_tiled_redraw_layer (BlTiledConverter *converter, guint index, const GArray *objects);

/* Fills the tile layer in that way with an array of BlTiledLooseTile. */
void bl_tiled_draw_loose_tiles (BlTiledConverter *converter, guint index, const GArray *loose_tiles);

/* Returns whether cells would draw two overlapping tiles in another order than Tiled. `objects` is as above.
 */
gboolean bl_tiled_breaks_order (BlTiledConverter *converter, guint index, const GArray *objects);

/* Returns whether the tile's translucent pixels are blended. With parallax they are not, because what lies
 * below them moves. */
gboolean bl_tiled_blends_pixels (const BlTiledConverter *converter, const BlLayer *layer, BlCell cell);

/* Returns a BlPaintedTile for each cell of the lower layers that reaches into the area. */
GArray *bl_tiled_list_tiles_below (const BlTiledConverter *converter, guint index, BlRect area);

/* scenery.c */

/* Returns the set of the ids of the objects that should become cells. */
GHashTable *bl_tiled_choose_scenery (const BlTiledConverter *converter);

/* Moves the scenery of an object layer to a new tile layer below it, and removes the object layer if that
 * empties it. */
void bl_tiled_convert_scenery (BlTiledConverter *converter, guint index, GHashTable *scenery);

/* actors.c */

/* Gives a new tile to each actor of an object layer that is scaled, turned, tinted or blended in Tiled. */
void bl_tiled_draw_actors (BlTiledConverter *converter, guint index);
