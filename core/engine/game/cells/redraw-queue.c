/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/game/cells/redraw-queue.h"

#include "core/engine/base/inlining.h"
#include "core/engine/pack/pack-cells.h"

/* The window covers all that any display's buffers hold, even if the display is some steps behind. */
#define WINDOW_SIDE 32
#define WINDOW_MARGIN 5

BL_COLD uint16_t
bl_redraw_queue_capacity (const BlPack *pack)
{
  const BlPackCells *layout = bl_pack_table (pack, pack->header->cells);

  return pack->header->cells == 0 ? 0 : layout->redraws_a_frame;
}

BL_COLD void
bl_redraw_queue_start (BlRedrawQueue *queue, const BlPack *pack, BlArena *arena)
{
  queue->capacity = bl_redraw_queue_capacity (pack);
  queue->blocks = bl_arena_take (arena, queue->capacity * sizeof (BlPackBlock));
  queue->waiting = bl_arena_take (arena, queue->capacity == 0 ? 0 : WINDOW_SIDE * sizeof (uint32_t));
  bl_redraw_queue_clear (queue);
}

void
bl_redraw_queue_clear (BlRedrawQueue *queue)
{
  queue->count = 0;
  queue->waiting_rows = 0;
}

static inline int32_t
find_window_edge (int32_t scroll)
{
  return (scroll >> BL_TILE_SHIFT) - WINDOW_MARGIN;
}

BL_COLD void
bl_redraw_queue_add (BlRedrawQueue *queue, uint16_t column, uint16_t row, uint16_t count)
{
  int32_t edge = find_window_edge (queue->scroll->x);
  int32_t first = column > edge ? column : edge;
  int32_t end = column + count < edge + WINDOW_SIDE ? column + count : edge + WINDOW_SIDE;

  BL_TALLY (QUEUED_RUN, 1);
  if (first >= end || (uint32_t) (row - find_window_edge (queue->scroll->y)) >= WINDOW_SIDE)
    return;
  row %= WINDOW_SIDE;
  if (queue->waiting_rows == 0)
    queue->next_row = row;

  uint32_t run = (2u << (end - first - 1)) - 1;
  uint32_t row_bit = 1u << row;

  run = run << (first & (WINDOW_SIDE - 1)) | run >> (-first & (WINDOW_SIDE - 1));
  queue->waiting[row] = queue->waiting_rows & row_bit ? queue->waiting[row] | run : run;
  queue->waiting_rows |= row_bit;
}

/* Returns the column or row of the window that has that place in `waiting`. A block that has left the window
 * gives one on the other side, which is then drawn for nothing. */
static inline uint16_t
unwrap (uint16_t place, int32_t scroll)
{
  uint16_t edge = find_window_edge (scroll);

  return edge + (uint16_t) (place - edge) % WINDOW_SIDE;
}

BL_COLD void
bl_redraw_queue_refill (BlRedrawQueue *queue)
{
  for (; queue->waiting_rows != 0; queue->next_row = (queue->next_row + 1) % WINDOW_SIDE)
    {
      uint32_t row_bit = 1u << queue->next_row;
      uint16_t column = 0;

      if (!(queue->waiting_rows & row_bit))
        continue;
      for (uint32_t bits = queue->waiting[queue->next_row]; bits != 0; bits >>= 1, column++)
        if (bits & 1)
          {
            if (queue->count == queue->capacity)
              {
                queue->waiting[queue->next_row] = bits << column;
                return;
              }
            BL_TALLY (LISTED_BLOCK, 1);
            queue->blocks[queue->count++] = (BlPackBlock){ unwrap (column, queue->scroll->x),
                                                           unwrap (queue->next_row, queue->scroll->y) };
          }
      queue->waiting_rows ^= row_bit;
    }
}
