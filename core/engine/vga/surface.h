/* SPDX-License-Identifier: MIT-0 */
/* What the two VGA displays share: the back end that draws for them, and all that goes over the tiles.
 *
 * A position counts pixels from the start of a buffer. In Mode X that is four times the address plus the
 * plane, and it wraps with the address. */
#pragma once

#include "core/engine/game/camera/view.h"
#include "core/engine/vga/vga-block.h"

/* A box copied within video memory, all four planes at once. Its addresses wrap at 64K. */
typedef struct
{
  uint16_t from;
  uint16_t to;
  uint16_t bytes; /* of each line */
  uint16_t lines;
} BlLatchCopy;

/* This is a tile wider than the screen, which can start anywhere in the first. */
#define BL_FILL_WIDTH 336

/* Lines of one colour, for text to stand on. */
typedef struct
{
  uint32_t position; /* a multiple of 16 */
  uint16_t lines;    /* at least 1 */
  uint16_t colour;
} BlFill;

/* Neighbouring tiles in a row of a playfield's map. */
typedef struct
{
  uint32_t map;      /* in grids: the first tile's word */
  uint32_t position; /* of its top left corner */
  uint16_t count;
} BlRun;

/* The player's inner loops, or the host's model of them. A 386 is better served by calls than by a list of
 * work, which for a screen of large Bobs would not fit in its data segment. */
typedef struct BlPainter BlPainter;

struct BlPainter
{
  void (*draw_block) (BlPainter *painter, uint32_t block, uint32_t position);

  void (*fill) (BlPainter *painter, const BlFill *fill);

  /* Only Mode X uses this. */
  void (*copy) (BlPainter *painter, const BlLatchCopy *copy);

  /* Only the composite display uses this. */
  void (*draw_run) (BlPainter *painter, const BlPackPlayfield *playfield, const BlRun *run);
};

/* The buffer that a frame is being drawn in. */
typedef struct BlSurface BlSurface;

struct BlSurface
{
  const BlWorld *world;
  BlPainter *painter;
  uint32_t origin; /* the position of the screen's top left pixel */
  uint32_t pitch;

  /* This is told of each box of the screen that is drawn over the tiles. It is NULL if the buffer keeps
   * nothing. */
  void (*damage) (BlSurface *surface, int x, int y, int width, int height);
};

static inline uint32_t
bl_surface_position (const BlSurface *surface, int x, int y)
{
  return surface->origin + y * surface->pitch + x;
}

/* Draws the actors, and then the close terrain that covers them. */
void bl_surface_draw_actors (BlSurface *surface);

/* Brings the cycled colours in `guns`, a copy of the pack's palette, up to date. */
void bl_vga_cycle_colours (const BlWorld *world, uint8_t *guns);
