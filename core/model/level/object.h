/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An object of a level: an actor, a region, a path or a point. */
#pragma once

#include "core/model/level/cell.h"
#include "core/model/project/properties.h"

typedef enum
{
  BL_SHAPE_POINT,
  BL_SHAPE_RECTANGLE,
  BL_SHAPE_ELLIPSE,
  BL_SHAPE_POLYLINE,
  BL_SHAPE_POLYGON,
} BlShape;

typedef struct
{
  int x;
  int y;
} BlPoint;

typedef struct
{
  BlShared shared;
  guint id; /* unique in its level; what a property of type object holds */
  char *name;
  char *type;
  BlShape shape;
  int x; /* in level pixels: the top left corner, or what `points` are relative to */
  int y;
  int width;
  int height;
  GArray *points; /* BlPoint; empty but for a polyline or a polygon */
  BlCell tile;  /* what a tile object shows: only the tileset, tile and flips count. Flips also turn a sprite
                   left */
  guint sprite; /* the id of the sprite that an actor shows instead, or 0 */
  guint animation; /* the id of one of the sprite's, or 0 to choose by how the actor moves */
  gboolean visible;
  BlProperties *properties;
} BlObject;

/* Returns a visible object with an empty name and type. */
BlObject *bl_object_new (guint id, BlShape shape);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlObject, bl_shared_unref)
