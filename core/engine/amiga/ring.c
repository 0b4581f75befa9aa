/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/amiga/ring.h"

#define PHASE_MASK (BL_TILE_SIZE - 1)

/* A tile is as wide in a bitplane as its number is in the map. */
#define COLUMN_BYTES 2

static int16_t
find_share (int16_t tiles, int16_t steps)
{
  return (tiles + steps - 1) / steps;
}

void
bl_ring_start (BlRing *ring, const BlPackHeader *header, const BlPackPlayfield *playfield, uint16_t reach)
{
  int16_t fewest_steps = BL_TILE_SIZE / reach;

  ring->columns = (header->screen_width >> BL_TILE_SHIFT) + BL_RING_EXTRA_TILES;
  ring->rows = ((header->view_height + PHASE_MASK) >> BL_TILE_SHIFT) + BL_RING_EXTRA_TILES;
  ring->lines = ring->rows * BL_TILE_SIZE;
  ring->depth = playfield->tile_bytes / (BL_TILE_SIZE * COLUMN_BYTES);
  ring->row_bytes = ring->columns * COLUMN_BYTES;
  ring->line_bytes = ring->row_bytes * ring->depth;
  ring->last_column = ring->row_bytes - COLUMN_BYTES;
  ring->map_origin = playfield->map;
  ring->map_stride = playfield->map_stride;
  ring->map_rows = ring->rows * playfield->map_stride;
  ring->column_share = find_share (ring->rows, fewest_steps);
  ring->row_share = find_share (ring->columns, fewest_steps);
  /* The one tile that this leaves over goes beside a column's last share, which is often short. */
  ring->lean_row_share = find_share (ring->columns - 1, fewest_steps);

  for (int slot = 0; slot < ring->rows; slot++)
    {
      ring->slot_offsets[slot] = slot * BL_TILE_SIZE * ring->line_bytes;
      ring->tops[1 + slot] = (BlRingTop){ slot, slot + 1 == ring->rows ? 0 : (slot + 1) * BL_TILE_SIZE };
    }
  ring->tops[0] = ring->tops[ring->rows];
  ring->tops[1 + ring->rows] = ring->tops[1];
  /* The window creeps on by a word for each column that the screen can travel. */
  ring->bytes = (uint32_t) ring->lines * ring->line_bytes
                + (playfield->columns + BL_RING_EXTRA_TILES - ring->columns) * COLUMN_BYTES;
}

/* From the tile of that slot that is `x` bytes along it. */
static BlRun *
add_run (const BlRing *ring, BlRun *run, int16_t slot, uint32_t x, uint16_t direction, int16_t count)
{
  *run = (BlRun){ ring->slot_maps[slot] + x, ring->slot_offsets[slot] + x, direction, count };
  return run + 1;
}

BlRun *
bl_ring_jump (BlRing *ring, const BlScroll *scroll, BlRun *runs)
{
  uint32_t map = ring->map_origin + ((scroll->y >> BL_TILE_SHIFT) - 1) * ring->map_stride - COLUMN_BYTES;

  ring->left = (scroll->x >> BL_TILE_SHIFT) * COLUMN_BYTES;
  ring->top = ring->tops[1];
  ring->tile_x = scroll->x & ~PHASE_MASK;
  ring->tile_y = scroll->y & ~PHASE_MASK;
  ring->phase_x = scroll->x & PHASE_MASK;
  ring->phase_y = scroll->y & PHASE_MASK;
  ring->column_tiles = 0;
  ring->row_tiles = 0;
  for (int16_t slot = 0; slot < ring->rows; slot++, map += ring->map_stride)
    {
      ring->slot_maps[slot] = map;
      runs = add_run (ring, runs, slot, ring->left, BL_RUN_ACROSS, ring->columns);
    }
  return runs;
}

/* Takes this step's tiles off the end of a strip. One that cannot be finished in this step, yet whose window
 * moves, is being turned away from. */
static int16_t
take_share (int16_t *tiles, int16_t last_share, int16_t share, int16_t phase)
{
  int16_t count = *tiles <= last_share ? *tiles : (uint16_t) phase < BL_TILE_SIZE ? share : 0;

  *tiles -= count;
  return count;
}

/* The slots above the window's top hold its last rows. */
static BlRun *
add_column_share (const BlRing *ring, BlRun *runs, int16_t count)
{
  int16_t first = ring->column_tiles;
  int16_t above_top = ring->top.slot - first;

  if (above_top <= 0 || above_top >= count)
    return add_run (ring, runs, first, ring->column_x, BL_RUN_DOWN, count);
  runs = add_run (ring, runs, first, ring->column_x, BL_RUN_DOWN, above_top);
  return add_run (ring, runs, ring->top.slot, ring->column_x, BL_RUN_DOWN, count - above_top);
}

static BlRun *
add_row_share (const BlRing *ring, BlRun *runs, int16_t count)
{
  uint32_t across = ring->row_tiles * COLUMN_BYTES;

  *runs = (BlRun){ ring->row_map + across, ring->row_buffer + across, BL_RUN_ACROSS, count };
  return runs + 1;
}

static void
move_down (BlRing *ring, int16_t direction)
{
  BlRingTop top = ring->tops[1 + ring->top.slot + direction];
  int16_t slot = direction > 0 ? ring->top.slot : top.slot;

  ring->top = top;
  ring->tile_y += direction * BL_TILE_SIZE;
  ring->slot_maps[slot] += direction * ring->map_rows;
  ring->row_buffer = ring->slot_offsets[slot] + ring->left;
  ring->row_map = ring->slot_maps[slot] + ring->left;
  ring->row_tiles = ring->columns;
  ring->row_x = ring->tile_x;
}

/* The row's tile that leaves the window must not be drawn, for its memory now belongs to the one that enters.
 * The row's last tile is pending only in the step that opened it. */
static void
move_across (BlRing *ring, int16_t direction)
{
  if (direction < 0 && ring->row_tiles == ring->columns)
    ring->row_tiles--;
  if (direction > 0 && ring->row_tiles > 0 && ring->row_x == ring->tile_x)
    {
      ring->row_tiles--;
      ring->row_x += BL_TILE_SIZE;
      ring->row_buffer += COLUMN_BYTES;
      ring->row_map += COLUMN_BYTES;
    }
  ring->tile_x += direction * BL_TILE_SIZE;
  ring->left += direction * COLUMN_BYTES;
  ring->column_x = ring->left + (direction > 0 ? ring->last_column : 0);
  ring->column_tiles = ring->rows;
}

BlRun *
bl_ring_step (BlRing *ring, const BlScroll *scroll, BlRun *runs)
{
  int16_t phase_x = (int16_t) (scroll->x - ring->tile_x);
  int16_t phase_y = (int16_t) (scroll->y - ring->tile_y);

  /* Drawing comes first, so that the step that moves the window has a strip's last and smallest share. */
  int16_t down = take_share (&ring->column_tiles, ring->column_share, ring->column_share, phase_x);
  int16_t row_share = down > 0 && ring->column_tiles > 0 ? ring->lean_row_share : ring->row_share;
  int16_t across = take_share (&ring->row_tiles, ring->row_share, row_share, phase_y);

  if (down > 0)
    runs = add_column_share (ring, runs, down);
  if (across > 0)
    runs = add_row_share (ring, runs, across);
  if ((uint16_t) phase_y >= BL_TILE_SIZE)
    move_down (ring, phase_y < 0 ? -1 : 1);
  if ((uint16_t) phase_x >= BL_TILE_SIZE)
    move_across (ring, phase_x < 0 ? -1 : 1);
  ring->phase_x = phase_x & PHASE_MASK;
  ring->phase_y = phase_y & PHASE_MASK;
  return runs;
}
