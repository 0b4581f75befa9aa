/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A layer of a level, which holds either cells or objects. */
#pragma once

#include "core/model/level/grid.h"
#include "core/model/level/object.h"
#include "core/model/project/machine.h"

typedef enum
{
  BL_LAYER_TILES,
  BL_LAYER_OBJECTS,
} BlLayerKind;

#define BL_ALL_MACHINES ((1u << BL_MACHINE_COUNT) - 1)

typedef struct
{
  BlShared shared;
  guint id; /* unique in its level, and never 0; how a view finds the layer again after an edit */
  char *name;
  BlLayerKind kind;
  guint playfield;    /* index in the level */
  gboolean visible;   /* the editor's eye, which affects nothing but the canvas */
  gboolean is_marker; /* the game does not draw it, but its flags and objects count */
  gboolean locked;
  guint left_out; /* a bit, 1 << BlMachine, for each machine whose exports do not have the layer at all */
  guint16 flags;  /* BlFlag: the default of each cell that has a tile */
  int offset_x;   /* in pixels */
  int offset_y;
  BlGrid *grid;                   /* of a tile layer: as large as the level */
  GPtrArray *objects;             /* of an object layer: BlObject */
  struct BlAutoLayer *auto_layer; /* of a tile layer that is auto-tiled from a blockout, or NULL */
  BlProperties *properties;
} BlLayer;

BlLayer *bl_layer_new_tiles (const char *name, int width, int height);
BlLayer *bl_layer_new_objects (const char *name);

static inline BlGrid *
bl_layer_edit_grid (BlLayer *layer)
{
  return bl_shared_edit (&layer->grid);
}

static inline const BlObject *
bl_layer_get_object (const BlLayer *layer, guint index)
{
  return layer->objects->pdata[index];
}

static inline BlObject *
bl_layer_edit_object (BlLayer *layer, guint index)
{
  return bl_shared_edit (&layer->objects->pdata[index]);
}

/* The layer is hidden in the editor too, since a marker would cover the art on the canvas. */
static inline void
bl_layer_make_hidden_marker (BlLayer *layer)
{
  layer->is_marker = TRUE;
  layer->visible = FALSE;
}

/* Returns whether play begins without the layer, until a rule shows it. */
static inline gboolean
bl_layer_starts_hidden (const BlLayer *layer)
{
  return bl_properties_has_value (layer->properties, "starts-hidden", "true");
}

static inline gboolean
bl_layer_is_for (const BlLayer *layer, BlMachine machine)
{
  return (layer->left_out & 1u << machine) == 0;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlLayer, bl_shared_unref)
