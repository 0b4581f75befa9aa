/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Imports Tiled's maps and tilesets, in XML or JSON. */
#pragma once

#include "core/formats/import-options.h"

/* Our export adds these properties for what Tiled has no place for, and our import reads them back. */
#define BL_TILED_ROLE "blitloom-role" /* of an object layer that belongs to the tile layer below it: */
#define BL_TILED_ROLE_CELLS "cells"   /* its tile objects are cells */
#define BL_TILED_ROLE_FLAGS "flags"   /* its rectangles give flags to the cells under them */
#define BL_TILED_OFFSET_X "offset-x"
#define BL_TILED_OFFSET_Y "offset-y"
#define BL_TILED_IGNORES_DEFAULTS "ignores-defaults"
#define BL_TILED_REPEAT_WIDTH "repeat-width"
#define BL_TILED_REPEAT_HEIGHT "repeat-height"
#define BL_TILED_LEFT_OUT "left-out"
#define BL_TILED_AS_STATED "blitloom-as-stated" /* of a layer or an object about which nothing is assumed */
#define BL_TILED_INERT                                                                                       \
  "blitloom-inert"                    /* the names of the part's inert properties, with spaces between them */
#define BL_TILED_TYPE "blitloom-type" /* of a tile whose class and properties are those of an actor type: */
#define BL_TILED_TYPE_SEEN "seen"     /* its picture is the type's */
#define BL_TILED_TYPE_UNSEEN "unseen" /* the type has none */

/* A global tile id has its flips in the top bits. The fourth is for hexagonal maps. */
#define BL_GID_HORIZONTAL 0x80000000u
#define BL_GID_VERTICAL 0x40000000u
#define BL_GID_DIAGONAL 0x20000000u
#define BL_GID_TILE 0x0fffffffu

/* Tiled's name for each BlPropertyType, and then NULL. */
extern const char *const bl_tiled_property_types[];

/* Returns whether import could mistake the layer for an overlay, by its name, or for scenery. */
gboolean bl_tiled_could_mistake (const BlLayer *layer);

/* A tileset on its own gives a project with an empty level. */
BlProject *bl_tiled_import (const char *path, const BlImportOptions *options, BlTask *task, GError **error);
