/* SPDX-License-Identifier: MIT-0 */
/* The inner loops: planar.S for Mode X, and chunky.S for the composite display. Those that take a BlPainter
 * are its members. */
#pragma once

#include "core/engine/vga/compositor.h"
#include "core/engine/vga/page-planner.h"

/* The segments of the blocks' directory and of the composite display's buffer. */
extern uint16_t painter_blocks;
extern uint16_t painter_buffer;

/* This says whether the card is set to write its latches to all planes, and not the processor's bytes. */
extern bool painter_is_latched;

/* chunky_draw_row() needs these for animated tiles. */
extern const BlTileAnimation *painter_animation;
extern const BlPackPlayfield *painter_playfield;

void planar_draw_block (BlPainter *painter, uint32_t block, uint32_t position);
void planar_fill (BlPainter *painter, const BlFill *fill);
void planar_copy (BlPainter *painter, const BlLatchCopy *copy);

void chunky_draw_block (BlPainter *painter, uint32_t block, uint32_t position);
void chunky_fill (BlPainter *painter, const BlFill *fill);

/* A row of tiles for chunky_draw_row(). */
typedef struct
{
  BlFar cells;
  uint32_t position;
  uint32_t first_block;
  uint32_t count;
} ChunkyRow;

void chunky_draw_row (const ChunkyRow *row);

/* chunky_draw_row() calls this to find the tile that an animated word of the map shows. */
uint32_t chunky_animated_tile (uint16_t word);

/* Copies the screen from the buffer to an address on the card. */
void chunky_copy_to_card (uint32_t address, uint32_t width, uint32_t height);
