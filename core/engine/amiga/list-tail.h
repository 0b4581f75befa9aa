/* SPDX-License-Identifier: MIT-0 */
/* The part of a copper list that is written for each frame: the bitplane pointers, the wraps among the colour
 * moves, and the status bar. */
#pragma once

#include "core/engine/amiga/video.h"

/* The bitplanes that a tail has pointers for, if it is changed in place. */
#define BL_IN_PLACE_PLANES 5

/* Writes the whole tail of a picture with no dialogue box. */
void bl_amiga_tail_write (BlAmigaVideo *video, BlAmigaPage *page);

/* These four are its parts, in order. */

/* Starts a tail in which the playfields show from the raster line `top` to above `end`. */
void bl_amiga_tail_begin (BlAmigaVideo *video, int16_t top, int16_t end, BlCopper *list);

/* Points all bitplanes at the screen's line `skipped`. Returns the reloads for the wraps above the raster
 * line `end`, sorted by line. */
const BlCopperReload *bl_amiga_tail_point (BlAmigaVideo *video, int16_t skipped, int16_t end, BlCopper *list);

void bl_amiga_tail_merge (BlAmigaVideo *video, BlCopper *list, const BlCopperReload *reloads,
                          const BlCopperMove *moves);

/* Adds the status bar, if there is one, and ends the list. */
void bl_amiga_tail_end (const BlAmigaVideo *video, BlAmigaPage *page, BlCopper *list);

/* Writes a tail that bl_amiga_tail_change() can then bring up to date. */
void bl_amiga_tail_lay_out (BlAmigaPage *page, const BlCopperReload *pointers);

static inline BlAmigaPointers
bl_amiga_tail_find_pointers (const BlAmigaVideo *video, const BlAmigaPlayfield *playfield)
{
  return bl_amiga_screen_find_pointers (&video->screen, &playfield->ring,
                                        bl_amiga_video_address (video, playfield->drawn));
}

static inline void
bl_amiga_tail_change (const BlAmigaVideo *video, const BlAmigaPage *page)
{
  const BlRing *ring = &video->playfields[0].ring;
  BlAmigaPointers pointers = bl_amiga_tail_find_pointers (video, &video->playfields[0]);
  BlCopper list = { page->wrap, 0 };

  bl_copper_change_reload (page->tail, BL_IN_PLACE_PLANES, pointers.top, ring->row_bytes);
  list.next[-1] = pointers.fine_scroll << 4 | pointers.fine_scroll;
  bl_copper_wait_movably (&list, bl_amiga_screen_wrap_line (&video->screen, ring));
  bl_copper_change_reload (list.next, BL_IN_PLACE_PLANES, pointers.wrap, ring->row_bytes);
}

/* A sprite backdrop starts below a band at the top, but runs on behind any other. */
static inline uint16_t
bl_amiga_count_sprites_behind_band (const BlAmigaVideo *video, int16_t top)
{
  return bl_amiga_video_has_sprite_backdrop (video) && top != video->screen.top
             ? video->sprite_backdrop->channels
             : 0;
}
