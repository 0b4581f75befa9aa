/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where in a level its memory and its time go. */
#pragma once

#include "core/bake/bake.h"

typedef struct
{
  BlRect pixels;
  guint count;
  guint playfield; /* of a block: its index in the level */
} BlHotSpot;

/* Returns a BlHotSpot for each block whose baked tile, or animation, no other block shares. */
GArray *bl_find_unique_blocks (const BlBake *bake);

/* Returns a BlHotSpot for each sector that an actor can reach. Each counts the actors that can reach a
 * screen with that sector in its middle. */
GArray *bl_find_crowds (const BlPack *pack);

typedef struct
{
  const BlLayer *layer; /* NULL if no layer costs a tile */
  guint tiles;          /* that the level would be rid of without it */
} BlLayerCost;

/* Flattens the level once for each layer. Fails only if it is cancelled. */
gboolean bl_find_costliest_layer (const BlBake *bake, BlLayerCost *costliest, BlTask *task, GError **error);
