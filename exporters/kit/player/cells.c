/* SPDX-License-Identifier: MIT-0 */
#include "exporters/kit/player/cells.h"

#include "exporters/kit/player/kit-world.h"

_Static_assert((int) KIT_SOLID == (int) BL_COLLISION_SOLID && (int) KIT_ONE_WAY == (int) BL_COLLISION_ONE_WAY
                   && (int) KIT_LADDER == (int) BL_COLLISION_LADDER
                   && (int) KIT_SLOPE_UP == (int) BL_COLLISION_SLOPE_UP
                   && (int) KIT_SLOPE_DOWN == (int) BL_COLLISION_SLOPE_DOWN
                   && (int) KIT_PICKUP == (int) BL_COLLISION_PICKUP
                   && (int) KIT_HAZARD == (int) BL_COLLISION_HAZARD,
               "a game has the engine's flags");

/* Close terrain is baked into the tiles, so its flag means nothing in play. */
#define GAME_FLAGS 0xfffe

/* Changes are noted in a window of so many blocks, which covers all that any display's buffers hold. */
#define WINDOW_SIDE 32
#define WINDOW_MARGIN 3

/* A display has room for one pickup's blocks in a step, and these take their place. */
#define BLOCKS_A_FRAME (BL_MAX_PICKUP_LINKS / 2)

/* A bit for each block near the view that has yet to be drawn. It wraps both ways. */
static uint32_t stale[WINDOW_SIDE];
static bool is_any_stale;
static bool has_taken_pickup;

static bool
is_inside (int column, int row)
{
  const BlPack *pack = bl_kit_world->pack;
  const BlPackCollision *cells = bl_pack_table (pack, pack->header->collision);

  return (unsigned) column < cells->columns && (unsigned) row < cells->rows;
}

int
kit_flags (int column, int row)
{
  return is_inside (column, row)
             ? bl_far_read16 (bl_collision_cell (&bl_kit_world->collision, column, row)) & GAME_FLAGS
             : 0;
}

void
kit_set_flags (int column, int row, int flags)
{
  if (is_inside (column, row))
    bl_far_write16 (bl_collision_cell (&bl_kit_world->collision, column, row), flags);
}

/* Returns the address of the word that says which named tile a cell shows. */
static BlFar
cell_word (int column, int row)
{
  return bl_kit_world->pack->grids + bl_kit_layout->cells
         + (bl_multiply (row, bl_kit_world->collision.columns) + column) * 2;
}

static uint16_t
read_cell (int column, int row)
{
  return bl_kit_layout->tile_count == 0 ? 0 : bl_far_read16 (cell_word (column, row));
}

int
kit_tile (int column, int row)
{
  uint16_t variant = is_inside (column, row) ? read_cell (column, row) & BL_KIT_VARIANT_MASK : 0;

  return variant == 0 ? 0 : bl_remainder (variant, bl_kit_layout->tile_count);
}

static BlPackBlock
find_window (void)
{
  const BlScroll *scroll = &bl_kit_world->scroll[bl_kit_world->pack->header->actor_playfield];

  return (BlPackBlock){ (scroll->x >> BL_TILE_SHIFT) - WINDOW_MARGIN,
                        (scroll->y >> BL_TILE_SHIFT) - WINDOW_MARGIN };
}

static void
set_block (uint16_t column, uint16_t row, uint16_t word)
{
  const BlPack *pack = bl_kit_world->pack;
  const BlPackPlayfield *playfield = &pack->playfields[pack->header->actor_playfield];
  /* bl_pack_map_cell() would multiply in 32 bits, which is slow on a 68000. */
  BlFar place = pack->grids + playfield->map + (bl_multiply (playfield->map_stride >> 1, row) + column) * 2;
  BlPackBlock window = find_window ();

  if (bl_far_read16 (place) == word)
    return;
  bl_far_write16 (place, word);
  if ((uint16_t) (column - window.column) < WINDOW_SIDE && (uint16_t) (row - window.row) < WINDOW_SIDE)
    {
      stale[row % WINDOW_SIDE] |= 1u << column % WINDOW_SIDE;
      is_any_stale = true;
    }
}

bool
kit_set_tile (int column, int row, int tile)
{
  const BlPackKit *layout = bl_kit_layout;

  if (!is_inside (column, row) || (unsigned) tile >= layout->tile_count)
    return false;

  uint16_t across = bl_kit_world->collision.cell_width >> BL_TILE_SHIFT;
  uint16_t down = bl_kit_world->collision.cell_height >> BL_TILE_SHIFT;
  uint16_t variant = (read_cell (column, row) & BL_KIT_VARIANT_MASK) - kit_tile (column, row) + tile;
  BlFar word =
      bl_kit_world->pack->grids + layout->variants + bl_multiply (variant, bl_multiply (across, down)) * 2;

  if (bl_far_read16 (word) == BL_KIT_NO_WORD)
    return false;
  bl_far_write16 (cell_word (column, row), variant | BL_KIT_IS_CHANGED);
  for (uint16_t y = 0; y < down; y++)
    for (uint16_t x = 0; x < across; x++, word += 2)
      set_block (bl_multiply (column, across) + x, bl_multiply (row, down) + y, bl_far_read16 (word));
  return true;
}

void
bl_hook_take_pickup (BlPackBlock cell)
{
  uint16_t word = read_cell (cell.column, cell.row);

  has_taken_pickup =
      !(word & BL_KIT_IS_CHANGED)
      && bl_pickup_cells_take (bl_kit_world->pack, &bl_kit_world->collision, cell, &bl_kit_world->changes);
  kit_set_flags (cell.column, cell.row, kit_flags (cell.column, cell.row) & ~KIT_PICKUP);
  if (has_taken_pickup && (word & BL_KIT_IS_PICKUP))
    bl_far_write16 (cell_word (cell.column, cell.row),
                    (word & BL_KIT_VARIANT_MASK) - kit_tile (cell.column, cell.row));
  else if (!has_taken_pickup && word != 0)
    kit_set_tile (cell.column, cell.row, 0);
}

void
bl_kit_cells_start (void)
{
  has_taken_pickup = false;
  is_any_stale = false;
  for (uint16_t row = 0; row < WINDOW_SIDE; row++)
    stale[row] = 0;
}

void
bl_kit_cells_draw (void)
{
  bool has_room = !has_taken_pickup;

  has_taken_pickup = false;
  if (!is_any_stale || !has_room)
    return;

  BlChangedBlocks *changes = &bl_kit_world->changes;
  const uint16_t most = changes->count + BLOCKS_A_FRAME;
  BlPackBlock window = find_window ();

  for (uint16_t down = 0; down < WINDOW_SIDE; down++)
    {
      uint16_t row = window.row + down;
      uint32_t *bits = &stale[row % WINDOW_SIDE];

      for (uint16_t column = window.column; *bits != 0; column++)
        if (*bits & 1u << column % WINDOW_SIDE)
          {
            if (changes->count == most)
              return;
            *bits &= ~(1u << column % WINDOW_SIDE);
            changes->blocks[changes->count++] = (BlPackBlock){ column, row };
          }
    }
  is_any_stale = false;
}
