/* SPDX-License-Identifier: MIT-0 */
/* The inner loops: planar.S for Mode X, and chunky.S for the composite display. Those that take a BlPainter
 * are its members. */
#pragma once

#define PLANAR_PITCH 88
#define CHUNKY_PITCH 336
#define CARD_PITCH 320
#define BAR_LINES 16
#define WINDOW_TILES 21

#ifndef __ASSEMBLER__

#include "core/engine/vga/compositor.h"
#include "core/engine/vga/page-planner.h"

_Static_assert(PLANAR_PITCH == BL_PAGE_PITCH && CHUNKY_PITCH == BL_COMPOSITE_PITCH
                   && BAR_LINES == BL_STATUS_HEIGHT && WINDOW_TILES == BL_WINDOW_COLUMNS,
               "the loops draw what the engine plans");

/* The segments of the stamps' directory and of the composite display's buffer. */
extern uint16_t painter_blocks;
extern uint16_t painter_buffer;

/* Whether the card is set to write its latches to all planes, and not the processor's bytes. */
extern bool painter_is_latched;

/* chunky_draw_row() needs these for animated tiles. */
extern const BlTileAnimation *painter_animation;
extern const BlPackPlayfield *painter_playfield;

void planar_draw_block (BlPainter *painter, uint32_t block, uint32_t position);
void planar_fill_bar (BlPainter *painter, uint32_t position, uint8_t colour);
void planar_copy (BlPainter *painter, const BlLatchCopy *copy);

void chunky_draw_block (BlPainter *painter, uint32_t block, uint32_t position);
void chunky_fill_bar (BlPainter *painter, uint32_t position, uint8_t colour);

/* chunky.S knows the members' offsets. */
typedef struct
{
  BlFar cells;
  uint32_t position;
  uint32_t first_block;
  uint32_t count;
} ChunkyRow;

void chunky_draw_row (const ChunkyRow *row);

/* Called by chunky_draw_row(), to find the tile that an animated word of the map shows. */
uint32_t chunky_animated_tile (uint16_t word);

/* From the buffer's origin to an address on the card. */
void chunky_copy_to_card (uint32_t address, uint32_t width, uint32_t height);

#endif
