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

#include "core/engine/amiga/bitmaps/bitmap-patch.h"
#include "core/engine/game/world.h"

/* The window has one more tile for a screen that lies between tile borders, and a strip on each side. */
#define BL_RING_EXTRA_TILES 3
#define BL_RING_MAX_ROWS (256 / BL_TILE_SIZE + BL_RING_EXTRA_TILES)

/* A jump makes a patch for each row. A step makes four at most. */
#define BL_RING_MAX_PATCHES BL_RING_MAX_ROWS

/* Both numbers are for a window at the level's left edge. */
typedef struct
{
  uint32_t offset; /* in the bitmap */
  uint32_t map;    /* in grids: the row of the map that it holds */
} BlRingSlot;

/* Pending strips are drawn backwards, so a step only lowers their tile count. */
typedef struct
{
  uint32_t left;     /* the window's left edge, in bytes from the start of a slot and of its row of the map */
  int16_t top_slot;  /* which holds the window's top row */
  int16_t view_line; /* the bitmap's line that has the tile border at or above the screen's corner */
  uint16_t tile_x;   /* the low bits of the position of the tile border at or before that corner */
  uint16_t tile_y;
  int16_t phase_x; /* pixels from that tile border to the screen's corner, 0 to 15 */
  int16_t phase_y;

  /* The pending column has the first `column_tiles` slots, whichever rows those hold by then. */
  uint32_t column_x; /* counted as `left` is */
  int16_t column_tiles;
  int16_t column_share;

  uint32_t row_offset; /* of the pending row's first tile, in the bitmap and in the map */
  uint32_t row_map;
  int16_t row_tiles;
  uint16_t row_x; /* the `tile_x` at which that tile is the window's first */
  int16_t row_share;
  int16_t lean_row_share; /* replaces `row_share` in a step that also draws a full share of the column */

  int16_t columns;
  int16_t rows;
  int16_t lines; /* of the bitmap */
  uint16_t depth;
  uint16_t row_bytes; /* of one bitplane. For a wide fetch it can be more than the columns take */
  uint16_t line_bytes;
  uint16_t line_rows; /* what a line, and a tile's height, add to BLTSIZE */
  uint16_t tile_rows;
  int16_t most_column_tiles; /* in one blit */
  uint32_t map_rows;         /* the bytes of as many rows of the map as the window has */
  uint32_t map_stride;
  uint32_t map_origin;
  uint32_t bytes; /* of the whole bitmap */
  BlRingSlot slots[BL_RING_MAX_ROWS];
  int16_t wrap_row; /* as in a BlPackColourReloads, or -1 if any will do */
} BlRing;

/* A jump must follow. */
void bl_ring_start (BlRing *ring, const BlPackHeader *header, const BlPackPlayfield *playfield);

/* Each lists what must be drawn before the buffer is shown at `scroll`, and returns the end of the list. */
BlPatch *bl_ring_jump (BlRing *ring, const BlScroll *scroll, BlPatch *patches);
BlPatch *bl_ring_step (BlRing *ring, const BlScroll *scroll, BlPatch *patches);

/* Lists the changed tiles that the window holds of the playfield with that index, and returns the end of the
 * list. It comes before the ring's step, since what enters the window then is drawn afresh anyway. */
BlPatch *bl_ring_list_changes (const BlRing *ring, const BlWorld *world, uint16_t index, BlPatch *patches);

/* Returns the bitmap's line that is at the top of the screen. */
static inline int16_t
bl_ring_first_line (const BlRing *ring)
{
  return ring->view_line + ring->phase_y;
}
