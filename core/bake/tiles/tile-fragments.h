/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finds the fragments of tiles that lie on each square block of a playfield. Blocks with the same fragments
 * look the same, so a large level is flattened by comparing these short lists, and only a new list is drawn.
 */
#pragma once

#include "core/bake/bitplanes.h"
#include "core/bake/display/display-plan.h"

#define BL_TILE_PIXELS (BL_TILE_SIZE * BL_TILE_SIZE)

/* This bit marks a fragment of an actor, which stays behind close terrain. */
#define BL_FRAGMENT_OF_ACTOR 0x8000

/* A block is baked once for each subset of the pickups on it. */
#define BL_MAX_BLOCK_PICKUPS 6

/* The part of one cell's tile that lies on one block. It has no padding, so lists compare as bytes. */
typedef struct
{
  guint16 tile;
  guint8 tileset;
  guint8 flips;
  gint16 x; /* of the tile's bottom left corner in the block, on which each frame of its animation stands */
  gint16 y;
  guint8 left; /* the block's pixels that it may cover */
  guint8 top;
  guint8 width;
  guint8 height;
  guint16 marks;  /* BL_PIXEL_MASKED for close terrain, or BL_FRAGMENT_OF_ACTOR */
  guint16 pickup; /* its pickup's bit in the block's state, or 0 */
} BlTileFragment;

typedef struct
{
  GArray *fragments;                     /* BlTileFragment, bottom to top */
  int pickup_count;                      /* may be more than `pickups` holds */
  BlPoint pickups[BL_MAX_BLOCK_PICKUPS]; /* the pickup cell for each state bit */
  const BlLayer *error_layer;            /* the last pickup or animated cell, for an error to name */
  BlPoint error_cell;
} BlFragmentStack;

/* The `layer` of a fragment of an actor that is baked into the ground. */
#define BL_TRACED_TO_ACTOR G_MAXUINT

/* A fragment, and the cell that it comes from. */
typedef struct
{
  BlTileFragment fragment;
  guint layer; /* its index in the level */
  BlPoint cell;
} BlTracedFragment;

/* Returns an array of `count` empty BlFragmentStack. */
GArray *bl_fragment_stacks_new (int count);

/* Fails if a playfield of that many pixels has more blocks than a map can hold. */
gboolean bl_blocks_check_size (const BlDisplayPlan *plan, int width, int height, GError **error);

/* Fails, with the end of a sentence, if the block has more than BL_MAX_BLOCK_PICKUPS. */
gboolean bl_block_check_pickups (const BlDisplayPlan *plan, const BlFragmentStack *block, GError **error);

/* Fills in a BlFragmentStack for each block of `area`, row by row. */
void bl_tile_fragments_find (const BlDisplayPlan *plan, const BlPlannedPlayfield *playfield, BlRect area,
                             BlFragmentStack *blocks);

/* Appends a BlTracedFragment for each fragment of one block, those of layers that start hidden too. */
void bl_tile_fragments_trace (const BlDisplayPlan *plan, const BlPlannedPlayfield *playfield, BlPoint block,
                              GArray *traced);

/* Appends the fragment, if any, that `cell` would lay on the block if it were painted at `place` in the layer
 * with that index. The playfield must not repeat. */
void bl_tile_fragments_trace_cell (const BlDisplayPlan *plan, const BlPlannedPlayfield *playfield,
                                   BlPoint block, guint layer, BlPoint place, BlCell cell, GArray *traced);

/* Draws a fragment on a block's pixels. `shown` is the tile of its animation to draw. */
void bl_tile_fragment_draw (const BlDisplayPlan *plan, const BlTileFragment *fragment, guint shown,
                            BlPixel *block);

/* Returns the frames of the fragment's tile, or NULL if it is not animated. */
const GArray *bl_tile_fragment_animation (const BlProject *project, const BlTileFragment *fragment);
