/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/vga/surface.h"

#include "core/engine/base/inlining.h"

#define MAX_VIEW_ROWS (200 / BL_TILE_SIZE + 2)
#define TILE_PHASE (BL_TILE_SIZE - 1)

static inline void
draw_block (BlSurface *surface, uint32_t block, uint32_t position)
{
  surface->painter->draw_block (surface->painter, block, position);
}

static BL_NOINLINE void
draw_large_bob (BlSurface *surface, const BlBob *bob)
{
  const BlPackHeader *header = surface->world->pack->header;
  uint32_t block = bl_vga_block_number (bob->picture->image);

  for (int y = bob->y; y < bob->y + bob->picture->height && y < header->view_height; y += BL_TILE_SIZE)
    for (int x = bob->x; x < bob->x + bob->picture->width; x += BL_TILE_SIZE, block++)
      if (x > -BL_TILE_SIZE && y > -BL_TILE_SIZE && x < header->screen_width)
        draw_block (surface, block, bl_surface_position (surface, x, y));
}

/* Sets a bit in `rows` for each tile of the view that the Bob lies on. */
static BL_NOINLINE void
mark_covered_tiles (const BlView *view, const BlScroll *scroll, const BlBob *bob, uint32_t *rows)
{
  int phase_x = scroll->x & TILE_PHASE;
  int phase_y = scroll->y & TILE_PHASE;
  int right = bl_clamp (bob->x + bob->picture->width, 0, view->width) - 1;
  int bottom = bl_clamp (bob->y + bob->picture->height, 0, view->height) - 1;
  uint32_t columns = (2u << ((right + phase_x) >> BL_TILE_SHIFT))
                     - (1u << (((bob->x > 0 ? bob->x : 0) + phase_x) >> BL_TILE_SHIFT));

  for (int row = ((bob->y > 0 ? bob->y : 0) + phase_y) >> BL_TILE_SHIFT;
       row <= (bottom + phase_y) >> BL_TILE_SHIFT; row++)
    rows[row] |= columns;
}

static BL_NOINLINE void
draw_close_row (BlSurface *surface, const BlPackPlayfield *playfield, BlFar cells, uint32_t columns,
                uint32_t position)
{
  for (; columns != 0; columns &= columns - 1)
    {
      uint32_t column = __builtin_ctz (columns);
      uint16_t tile = bl_tile_animation_tile (&surface->world->tile_animation, playfield,
                                              bl_far_read16 (cells + (size_t) column * 2));

      if (tile < playfield->close_count)
        draw_block (surface,
                    bl_vga_block_number (tile < playfield->masked_count ? playfield->masks : playfield->tiles)
                        + tile,
                    position + column * BL_TILE_SIZE);
    }
}

static void
draw_close_terrain (BlSurface *surface, const BlPackPlayfield *playfield, const BlScroll *scroll,
                    const uint32_t *rows)
{
  BlFar cells = bl_pack_map_cell (surface->world->pack, playfield, scroll->x >> BL_TILE_SHIFT,
                                  scroll->y >> BL_TILE_SHIFT);
  uint32_t position = bl_surface_position (surface, -(scroll->x & TILE_PHASE), -(scroll->y & TILE_PHASE));

  for (uint32_t row = 0; row < MAX_VIEW_ROWS; row++)
    if (rows[row] != 0)
      draw_close_row (surface, playfield, cells + (size_t) row * playfield->map_stride, rows[row],
                      position + row * BL_TILE_SIZE * surface->pitch);
}

void
bl_surface_draw_actors (BlSurface *surface)
{
  const BlWorld *world = surface->world;
  uint16_t ground = world->pack->header->actor_playfield;
  bool has_close_terrain = world->pack->playfields[ground].close_count > 0;
  BlView view = bl_world_view (world);
  uint32_t covered[MAX_VIEW_ROWS] = { 0 };

  for (BlActor *const *slot = world->actors.awake, *const *end = slot + world->actors.count; slot != end;
       slot++)
    {
      BlBob bob;

      if (!bl_view_find_bob (&view, *slot, &bob))
        continue;
      if (surface->damage != NULL)
        surface->damage (surface, bob.x, bob.y, bob.picture->width, bob.picture->height);
      if (bob.picture->width <= BL_TILE_SIZE && bob.picture->height <= BL_TILE_SIZE)
        draw_block (surface, bl_vga_block_number (bob.picture->image),
                    bl_surface_position (surface, bob.x, bob.y));
      else
        draw_large_bob (surface, &bob);
      if (has_close_terrain)
        mark_covered_tiles (&view, &world->scroll[ground], &bob, covered);
    }
  if (has_close_terrain)
    draw_close_terrain (surface, &world->pack->playfields[ground], &world->scroll[ground], covered);
}

void
bl_vga_cycle_colours (const BlWorld *world, uint8_t *guns)
{
  const BlPack *pack = world->pack;
  const BlPackCycle *cycles = bl_pack_table (pack, pack->header->cycles);
  const uint8_t *palette = bl_pack_table (pack, pack->header->palette);

  for (uint16_t i = 0; i < pack->header->cycle_count; i++)
    {
      const uint16_t *registers = bl_pack_table (pack, cycles[i].registers);
      uint16_t shift = bl_palette_cycle_shift (&world->cycles, world->pack, i);

      for (uint16_t place = 0; place < cycles[i].count; place++)
        {
          uint16_t source = registers[place >= shift ? place - shift : place + cycles[i].count - shift];
          const uint8_t *colour = palette + (size_t) source * 3;

          for (int gun = 0; gun < 3; gun++)
            guns[registers[place] * 3 + gun] = colour[gun];
        }
    }
}
