/* SPDX-License-Identifier: MIT-0 */
/* The planner of the Amiga's eight-way scroller, after Arno Hollosi (1993). A ring is one buffer of one
 * playfield: an interleaved bitmap that holds a window of the map, a tile larger on each side than the tiles
 * that the screen can touch.
 *
 * Rows of tiles take turns in the bitmap's slots, and the copper joins the last slot to the first. Columns do
 * not wrap: each lies a word after the last, so one that enters on the right takes the memory of the one that
 * left on the left, a bitplane's row further on.
 *
 * When the screen crosses a tile border the window moves, and the strip that enters it is pending. The strip
 * behind the screen was on show a moment ago, so it is whole, and turning back never needs a burst. The strip
 * ahead is 16 pixels away, and is drawn in equal shares in the fewest steps that can cover them. Nothing is
 * ever drawn where the last step's screen can see it. */
#pragma once

#include "core/engine/base/tile-run.h"
#include "core/engine/game/world.h"

/* One for a screen that lies between tile borders, and a strip on each side. */
#define BL_RING_EXTRA_TILES 3
#define BL_RING_MAX_ROWS (256 / BL_TILE_SIZE + BL_RING_EXTRA_TILES)

/* A jump makes a run for each row. A step makes three at most. */
#define BL_RING_MAX_RUNS BL_RING_MAX_ROWS

typedef struct
{
  int16_t slot;      /* of the window's top row */
  int16_t view_line; /* of the bitmap, that has the tile border at or above the screen's corner */
} BlRingTop;

/* amiga-ring.S knows this layout. A strip is drawn from its end back to its start, so a count is all that a
 * step changes of it. */
typedef struct
{
  /* Where each slot starts, and the row of the map that it holds, for a window at the level's left edge. */
  uint32_t slot_offsets[BL_RING_MAX_ROWS];
  uint32_t slot_maps[BL_RING_MAX_ROWS];
  BlRingTop tops[1 + BL_RING_MAX_ROWS + 1]; /* for each slot, and one beyond either end */

  uint32_t left; /* the window's left edge, in bytes from the start of a slot and of its row of the map */
  BlRingTop top;
  int16_t columns;
  uint16_t tile_x; /* the tile border at or before the screen's corner: the low bits of its position */
  uint16_t tile_y;
  int16_t phase_y; /* from there to the corner, 0 to 15 */
  int16_t phase_x;

  /* The pending column has the first `column_tiles` slots, whichever rows those hold by then. */
  uint32_t column_x; /* as `left` */
  int16_t column_tiles;
  int16_t column_share;

  uint32_t row_buffer; /* of the pending row's first tile, as a run has them */
  uint32_t row_map;
  int16_t row_tiles;
  uint16_t row_x; /* the `tile_x` at which that tile is the window's first */
  int16_t row_share;
  int16_t lean_row_share; /* while the column takes a whole share */

  int16_t rows;
  int16_t lines; /* of the bitmap */
  uint16_t depth;
  uint16_t row_bytes; /* of one bitplane */
  uint16_t line_bytes;
  uint32_t last_column; /* in bytes from the window's first */
  uint32_t map_rows;    /* the bytes of as many rows of the map as the window has */
  uint32_t map_stride;
  uint32_t map_origin;
  uint32_t bytes; /* of the whole bitmap */
} BlRing;

/* `reach` is the most that the playfield moves between two steps of this buffer: 1 to 16 pixels on each axis.
 * A jump must follow. */
void bl_ring_start (BlRing *ring, const BlPackHeader *header, const BlPackPlayfield *playfield,
                    uint16_t reach);

/* Each writes what must be drawn before the buffer is shown at `scroll`, and returns the end of the runs. */
BlRun *bl_ring_jump (BlRing *ring, const BlScroll *scroll, BlRun *runs);
BlRun *bl_ring_step (BlRing *ring, const BlScroll *scroll, BlRun *runs);

/* The slot that holds a row of the window. */
static inline int16_t
bl_ring_slot (const BlRing *ring, int16_t row)
{
  int16_t slot = ring->top.slot + row;

  if (slot >= ring->rows)
    slot -= ring->rows;
  return slot;
}

/* The bitmap's line that is at the top of the screen. */
static inline int16_t
bl_ring_first_line (const BlRing *ring)
{
  return ring->top.view_line + ring->phase_y;
}
