/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The sizes past which input is refused. */
#pragma once

#define BL_MAX_LEVEL_SIDE 4096 /* cells */
#define BL_MAX_LAYERS 64       /* in a level */
#define BL_MAX_PROJECT_CELLS (64 * 1024 * 1024)
#define BL_MAX_TILES 65535 /* in a tileset */
#define BL_MAX_TILESETS 255
#define BL_MAX_ID 0x7fffffff      /* of a sprite or an animation */
#define BL_MAX_PICTURE_SIDE 16384 /* pixels */
#define BL_MAX_CELL_SIDE 1024     /* pixels */
#define BL_MAX_COLOURS 256
#define BL_MAX_PROPERTIES 1024 /* of one level, layer, tileset, tile or object */
#define BL_MAX_PARALLAX 100    /* positive or negative */
/* An object's position, or a layer's or tileset's offset, may be this many pixels, positive or negative. */
#define BL_MAX_POSITION (1 << 24)
