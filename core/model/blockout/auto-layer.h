/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An auto layer is a tile layer whose cells an auto-tiler makes from a blockout layer of its level. */
#pragma once

#include "core/model/level/level.h"

typedef struct BlAutoLayer
{
  BlShared shared;
  guint blockout; /* the id of a tile layer that is not an auto layer itself */
  guint tiler;    /* its id */
  guint seed;
  BlPoint origin;  /* where random choices count their cells from, so that they move with a resized level */
  BlGrid *by_hand; /* as large as the level; the rules leave the cells alone that are not empty here */
} BlAutoLayer;

#define BL_MAX_AUTO_SEED 999999
#define BL_BY_HAND ((BlCell){ .flags = 1 })
/* Moving cells leaves the empty ones behind, so only its mark can take an erased cell along. */
#define BL_ERASED_BY_HAND ((BlCell){ .flags = 2 })

/* A layer with this property is a blockout even while it has no cells. */
#define BL_BLOCKOUT_PROPERTY "blockout"

BlAutoLayer *bl_auto_layer_new (const BlLevel *level, guint blockout, guint tiler);

/* Whether any auto layer of the level is made from the layer with that id. */
gboolean bl_level_is_auto_tiled_from (const BlLevel *level, guint id);

/* Whether the editor draws the layer. It leaves out a blockout while an auto layer is shown in its place. */
gboolean bl_level_shows_layer (const BlLevel *level, const BlLayer *layer);

/* Makes ordinary layers of those that are made from the layer with that id. They keep their cells. */
void bl_level_detach_auto_layers (BlLevel *level, guint id);

static inline BlAutoLayer *
bl_layer_edit_auto_layer (BlLayer *layer)
{
  return bl_shared_edit (&layer->auto_layer);
}

static inline gboolean
bl_layer_has_blockout_property (const BlLayer *layer)
{
  return bl_properties_has_value (layer->properties, BL_BLOCKOUT_PROPERTY, "true");
}

/* Returns the mark for a cell that was left like that by hand. */
static inline BlCell
bl_handwork_mark (BlCell cell)
{
  return bl_cell_is_empty (cell) ? BL_ERASED_BY_HAND : BL_BY_HAND;
}

/* Returns the id of the layer that it is made from, or 0. */
static inline guint
bl_layer_get_blockout (const BlLayer *layer)
{
  return layer->auto_layer == NULL ? 0 : layer->auto_layer->blockout;
}

static inline gboolean
bl_auto_layer_is_by_hand (const BlAutoLayer *auto_layer, int column, int row)
{
  return !bl_cell_is_empty (bl_grid_get (auto_layer->by_hand, column, row));
}
