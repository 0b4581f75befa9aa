/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/amiga/bitmaps/ring.h"

#include "core/engine/amiga/bitmaps/blitter.h"
#include "core/engine/amiga/bitplane-fetch.h"
#include "core/engine/base/arithmetic.h"
#include "core/engine/base/inlining.h"
#include "core/engine/game/changed-tiles.h"
#include "core/engine/pack/pack-colour-reloads.h"

#define PHASE_MASK (BL_TILE_SIZE - 1)

/* A tile is as wide in a bitplane as its number is in the map. */
#define COLUMN_BYTES 2

/* Returns a step's part of a strip, which must be whole when the screen has gone a tile further. */
static int16_t
find_share (int16_t tiles, uint16_t speed)
{
  int16_t steps = bl_divide (BL_TILE_SIZE, speed);

  return bl_divide (tiles + steps - 1, steps);
}

void
bl_ring_start (BlRing *ring, const BlPackHeader *header, const BlPackPlayfield *playfield)
{
  ring->columns = (header->screen_width >> BL_TILE_SHIFT) + BL_RING_EXTRA_TILES;
  ring->rows = ((header->view_height + PHASE_MASK) >> BL_TILE_SHIFT) + BL_RING_EXTRA_TILES;
  ring->lines = ring->rows * BL_TILE_SIZE;
  ring->depth = playfield->tile_bytes / (BL_TILE_SIZE * COLUMN_BYTES);
  ring->row_bytes = bl_fetch_row_bytes (header, ring->columns * COLUMN_BYTES);
  ring->line_bytes = ring->row_bytes * ring->depth;
  ring->line_rows = bl_blit_size (0, ring->depth);
  ring->tile_rows = BL_TILE_SIZE * ring->line_rows;
  ring->most_column_tiles = bl_divide (BL_BLIT_MAX_ROWS, BL_TILE_SIZE * ring->depth);
  ring->map_origin = playfield->map;
  if (BL_HAS (COLOUR_RELOADS))
    ring->wrap_row =
        playfield->colour_reloads == 0
            ? -1
            : ((const BlPackColourReloads *) bl_pack_table (&(BlPack){ header }, playfield->colour_reloads))
                  ->wrap_row;
  ring->map_stride = playfield->map_stride;
  ring->map_rows = ring->rows * playfield->map_stride;
  ring->column_share = find_share (ring->rows, playfield->speed_x);
  ring->row_share = find_share (ring->columns, playfield->speed_y);
  /* The one tile that this leaves over goes beside a column's last share, which is often short. */
  ring->lean_row_share = find_share (ring->columns - 1, playfield->speed_y);
  for (int slot = 0; slot < ring->rows; slot++)
    ring->slots[slot].offset = slot * BL_TILE_SIZE * ring->line_bytes;
  /* The window creeps on by a word for each column that the screen can travel. */
  ring->bytes = (uint32_t) ring->lines * ring->line_bytes
                + (playfield->columns + BL_RING_EXTRA_TILES - ring->columns) * COLUMN_BYTES;
  /* A wide fetch can reach past the window. */
  ring->bytes += 2 * 2 * (bl_fetch_words (header) - 1);
}

/* The patch starts at the tile that is `x` bytes along the slot. */
static inline BlPatch *
add_patch (BlPatch *patch, const BlRingSlot *slot, uint32_t x, uint16_t size)
{
  *patch = (BlPatch){ slot->map + x, 0, size, slot->offset + x };
  return patch + 1;
}

static inline void
set_top_slot (BlRing *ring, int16_t slot)
{
  ring->top_slot = slot;
  ring->view_line = (int16_t) (slot + 1) == ring->rows ? 0 : (slot + 1) * BL_TILE_SIZE;
}

BlPatch *
bl_ring_jump (BlRing *ring, const BlScroll *scroll, BlPatch *patches)
{
  uint32_t map = ring->map_origin + ((scroll->y >> BL_TILE_SHIFT) - 1) * ring->map_stride - COLUMN_BYTES;

  ring->left = (scroll->x >> BL_TILE_SHIFT) * COLUMN_BYTES;
  set_top_slot (ring, BL_HAS (COLOUR_RELOADS) && ring->wrap_row >= 0 ? bl_remainder (
                          (scroll->y >> BL_TILE_SHIFT) - 1 - ring->wrap_row + ring->rows, ring->rows)
                                                                     : 0);
  ring->tile_x = scroll->x & ~PHASE_MASK;
  ring->tile_y = scroll->y & ~PHASE_MASK;
  ring->phase_x = scroll->x & PHASE_MASK;
  ring->phase_y = scroll->y & PHASE_MASK;
  ring->column_tiles = 0;
  ring->row_tiles = 0;
  for (BlRingSlot *slot = ring->slots; slot != ring->slots + ring->rows; slot++, map += ring->map_stride)
    {
      /* The slots above the window's top hold its last rows. */
      slot->map = BL_HAS (COLOUR_RELOADS) ? map - ring->top_slot * ring->map_stride
                                                + (slot - ring->slots < ring->top_slot ? ring->map_rows : 0)
                                          : map;
      patches = add_patch (patches, slot, ring->left, ring->tile_rows + ring->columns);
    }
  return patches;
}

/* Takes this step's tiles off the end of a strip, and returns how many they are. If the window moves before
 * the strip can be finished, the screen is turning away from it, and it gets none. */
static inline int16_t
take_share (int16_t *tiles, int16_t last_share, int16_t share, int16_t phase)
{
  int16_t count = *tiles <= last_share ? *tiles : (uint16_t) phase < BL_TILE_SIZE ? share : 0;

  *tiles -= count;
  return count;
}

/* A column of more bitplanes than OCS has can be too tall for one blit. */
static inline BlPatch *
add_column (const BlRing *ring, BlPatch *patch, int16_t slot, int16_t count)
{
  for (int16_t most = ring->most_column_tiles; BL_HAS (AGA) && count > most; count -= most, slot += most)
    patch = add_patch (patch, &ring->slots[slot], ring->column_x, bl_multiply (ring->tile_rows, most) + 1);
  return add_patch (patch, &ring->slots[slot], ring->column_x, bl_multiply (ring->tile_rows, count) + 1);
}

/* The slots above the window's top hold its last rows, so a share that reaches over that takes two patches.
 */
static inline BlPatch *
add_column_share (const BlRing *ring, BlPatch *patches, int16_t count)
{
  int16_t first = ring->column_tiles;
  int16_t above_top = ring->top_slot - first;

  if (above_top > 0 && above_top < count)
    {
      patches = add_column (ring, patches, first, above_top);
      first += above_top;
      count -= above_top;
    }
  return add_column (ring, patches, first, count);
}

static inline BlPatch *
add_row_share (const BlRing *ring, BlPatch *patches, int16_t count)
{
  return add_patch (patches, &(BlRingSlot){ ring->row_offset, ring->row_map },
                    (int16_t) (ring->row_tiles * COLUMN_BYTES), ring->tile_rows + count);
}

static inline void
move_vertically (BlRing *ring, bool is_down)
{
  int16_t top = ring->top_slot;
  BlRingSlot *slot;

  if (is_down)
    {
      slot = &ring->slots[top];
      slot->map += ring->map_rows;
      ring->tile_y += BL_TILE_SIZE;
      if (++top == ring->rows)
        top = 0;
    }
  else
    {
      if (--top < 0)
        top += ring->rows;
      slot = &ring->slots[top];
      slot->map -= ring->map_rows;
      ring->tile_y -= BL_TILE_SIZE;
    }
  set_top_slot (ring, top);
  ring->row_offset = slot->offset + ring->left;
  ring->row_map = slot->map + ring->left;
  ring->row_tiles = ring->columns;
  ring->row_x = ring->tile_x;
}

/* The pending row's tile that leaves the window must not be drawn, since its memory now belongs to the one
 * that enters. The row's last tile is pending only in the step that opened the row. */
static inline void
move_horizontally (BlRing *ring, bool is_right)
{
  if (is_right)
    {
      if (ring->row_tiles > 0 && ring->row_x == ring->tile_x)
        {
          ring->row_tiles--;
          ring->row_x += BL_TILE_SIZE;
          ring->row_offset += COLUMN_BYTES;
          ring->row_map += COLUMN_BYTES;
        }
      ring->tile_x += BL_TILE_SIZE;
      ring->column_x = ring->left + (int16_t) (ring->columns * COLUMN_BYTES);
      ring->left += COLUMN_BYTES;
    }
  else
    {
      if (ring->row_tiles == ring->columns)
        ring->row_tiles--;
      ring->tile_x -= BL_TILE_SIZE;
      ring->left -= COLUMN_BYTES;
      ring->column_x = ring->left;
    }
  ring->column_tiles = ring->rows;
}

BL_FLATTEN BlPatch *
bl_ring_step (BlRing *ring, const BlScroll *scroll, BlPatch *patches)
{
  int16_t phase_x = (int16_t) (scroll->x - ring->tile_x);
  int16_t phase_y = (int16_t) (scroll->y - ring->tile_y);

  /* Drawing comes first, so that the step that moves the window has a strip's last and smallest share. */
  int16_t down = take_share (&ring->column_tiles, ring->column_share, ring->column_share, phase_x);
  int16_t row_share = ring->row_share;

  if (down > 0)
    {
      patches = add_column_share (ring, patches, down);
      if (ring->column_tiles > 0)
        row_share = ring->lean_row_share;
    }

  int16_t across = take_share (&ring->row_tiles, ring->row_share, row_share, phase_y);

  if (across > 0)
    patches = add_row_share (ring, patches, across);
  if ((uint16_t) phase_y >= BL_TILE_SIZE)
    move_vertically (ring, phase_y > 0);
  if ((uint16_t) phase_x >= BL_TILE_SIZE)
    move_horizontally (ring, phase_x > 0);
  ring->phase_x = phase_x & PHASE_MASK;
  ring->phase_y = phase_y & PHASE_MASK;
  return patches;
}

typedef struct
{
  const BlRing *ring;
  BlPatch *next;
} ChangeList;

static inline void
add_change (void *data, int16_t column, int16_t row, int16_t count)
{
  ChangeList *list = data;
  const BlRing *ring = list->ring;
  int16_t slot = ring->top_slot + row;

  if (slot >= ring->rows)
    slot -= ring->rows;
  list->next = add_patch (list->next, &ring->slots[slot], ring->left + (int16_t) (COLUMN_BYTES * column),
                          ring->tile_rows + count);
}

BL_FLATTEN BlPatch *
bl_ring_list_changes (const BlRing *ring, const BlWorld *world, uint16_t index, BlPatch *patches)
{
  int32_t y = world->scroll[index].y;
  int32_t tile_y = y - (int16_t) (y - ring->tile_y);
  BlTileWindow window = { (int32_t) (ring->left / COLUMN_BYTES) - 1, (tile_y >> BL_TILE_SHIFT) - 1,
                          ring->columns, ring->rows };
  ChangeList list = { ring, patches };

  bl_visit_changed_runs (world, index, &window, add_change, &list);
  return list.next;
}
