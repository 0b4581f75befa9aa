/* SPDX-License-Identifier: MIT-0 */
/* The copper's part in line scrolling. A line's modulo takes the bitplane pointers to where the next line
 * starts, and BPLCON1 shifts that by the rest. A floor needs both on each line, and any other strip only on
 * its first and its last. */
#pragma once

#include "core/engine/amiga/bitmaps/strip-bitmap.h"
#include "core/engine/amiga/screen.h"
#include "core/engine/game/camera/strips.h"

/* Goes down the screen for one playfield, while a list is written. */
typedef struct
{
  int16_t line;      /* the next raster line that needs instructions, or BL_COPPER_NO_LINE for a ring */
  int16_t last_line; /* of the strip */
  uint32_t position; /* in that line's row, in 65536ths of a pixel */
  uint32_t step;
  uint32_t period;
  uint32_t limit;  /* from which a position goes back by a period */
  uint32_t row;    /* in a bitplane */
  bool has_jumped; /* the modulo could not reach that line, so its pointers' high words are wrong */
  bool has_delay;  /* BPLCON1 is right for that line already */
  BlStripCursor cursor;
  uint32_t bitmap; /* its address */

  const BlStripBitmap *strips;
  BlCopperReload pointers;
  uint32_t bias;
  uint16_t fetch_mask;
  uint16_t fetched_bytes; /* of each line */
  uint16_t modulo;        /* the register; 0 for both */
  uint16_t other_delay;   /* the bits of BPLCON1 that are not its own */
  uint16_t delays[BL_WORD_PIXELS * (BL_HAS (AGA) ? BL_WIDEST_FETCH_WORDS : 1)]; /* its bits, by `position` */
} BlLineScroller;

typedef struct
{
  BlLineScroller scrollers[BL_AMIGA_PLAYFIELDS];
  const BlAmigaScreen *screen;
  uint16_t late_target; /* as bl_copper_write_move() takes it */
  uint16_t delay;       /* BPLCON1 */
  int16_t end;          /* the raster line below the playfields, or the first of a box over them */
  bool is_aga;
  const BlRing *ring; /* of a playfield without bands */
} BlLineScroll;

/* A row starts with a fetch that lies left of the playfield's pixel 0. Returns the position that brings that
 * pixel to the screen's left edge. A line's pointers are at the fetch that has its position. */
static inline int
bl_line_scroll_bias (const BlAmigaScreen *screen)
{
  return bl_amiga_screen_fetch_mask (screen) - screen->lead;
}

/* Each playfield with bands must then be added. */
void bl_line_scroll_start (BlLineScroll *scroll, const BlAmigaScreen *screen, const BlPackHeader *header);

/* `pointers` gives the playfield's registers. */
void bl_line_scroll_add (BlLineScroll *scroll, uint16_t index, const BlStripBitmap *strips,
                         const BlCopperReload *pointers, bool is_dual);

/* Points a playfield's bitplanes at the screen's line `skipped`. `bitmap` is an address. Returns that line's
 * delay, as for the odd bitplanes, which the caller must write: below a box there is no time for it later. */
uint16_t bl_line_scroll_point (BlLineScroll *scroll, uint16_t index, const BlPack *pack, uint32_t bitmap,
                               int16_t skipped, BlCopper *list);

/* Does what bl_copper_merge() does, with the lines' instructions as well. `delay` and `end` must be set. */
void bl_line_scroll_merge (BlLineScroll *scroll, BlCopper *list, const BlCopperReload *wrap,
                           const BlCopperMove *moves);
