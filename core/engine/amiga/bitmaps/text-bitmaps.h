/* SPDX-License-Identifier: MIT-0 */
/* The status bar and the dialogue box each have an interleaved bitmap of two bitplanes, which the copper
 * shows in place of the playfields. */
#pragma once

#include "core/engine/amiga/bitmaps/blitter.h"
#include "core/engine/base/arena.h"
#include "core/engine/game/text/dialogue-box.h"
#include "core/engine/game/world.h"

#define BL_AMIGA_TEXT_DEPTH 2

/* A bitmap has a word before the screen, as a ring does. */
#define BL_AMIGA_TEXT_LEAD_BYTES 2

typedef struct
{
  uint8_t *status; /* or NULL. It holds only the glyphs' lines */
  uint8_t *box;    /* or NULL */
  uint16_t row_bytes;
  uint16_t status_version;
  BlDrawnBox drawn_box;
  uint8_t status_cells[BL_TEXT_COLUMNS];
} BlAmigaTextBitmaps;

/* The arena's memory must be 0. */
void bl_amiga_text_start (BlAmigaTextBitmaps *bitmaps, const BlPack *pack, uint16_t row_bytes,
                          BlArena *arena);

/* These two draw only what has changed. The blitter must be done. */
void bl_amiga_text_draw_status_bar (BlAmigaTextBitmaps *bitmaps, const BlWorld *world);
void bl_amiga_text_draw_box (BlAmigaTextBitmaps *bitmaps, const BlWorld *world, BlBlitter *blitter);
