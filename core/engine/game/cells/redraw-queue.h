/* SPDX-License-Identifier: MIT-0 */
/* Gives the display the blocks that have changed near the view, a few in each frame. The others need no
 * work, since they are read from the map when they scroll in. */
#pragma once

#include "core/engine/base/arena.h"
#include "core/engine/game/camera/camera.h"
#include "core/engine/pack/pack-grids.h"

typedef struct
{
  BlPackBlock *blocks; /* of the actors' playfield, which the display is to draw now */
  uint16_t count;
  uint16_t capacity;
  uint16_t next_row;      /* of `waiting`: the rows take turns */
  uint32_t waiting_rows;  /* a bit for each row of `waiting` that is not 0 */
  uint32_t *waiting;      /* a bit for each block of a window round the view. It wraps both ways */
  const BlScroll *scroll; /* of that playfield */
} BlRedrawQueue;

uint16_t bl_redraw_queue_capacity (const BlPack *pack);

/* The caller sets `scroll`. */
void bl_redraw_queue_start (BlRedrawQueue *queue, const BlPack *pack, BlArena *arena);

/* Forgets all blocks, because the display is about to draw everything. */
void bl_redraw_queue_clear (BlRedrawQueue *queue);

/* Adds `count` neighbours in a row. */
void bl_redraw_queue_add (BlRedrawQueue *queue, uint16_t column, uint16_t row, uint16_t count);

/* Moves waiting blocks to `blocks`, as far as there is room. */
void bl_redraw_queue_refill (BlRedrawQueue *queue);

/* Lists the next blocks. Call it once for each picture, before the display reads them. */
static inline void
bl_redraw_queue_advance (BlRedrawQueue *queue)
{
  queue->count = 0;
  if (queue->waiting_rows != 0)
    bl_redraw_queue_refill (queue);
}
