/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/vga/compositor.h"

#include "core/engine/base/inlining.h"
#include "core/engine/game/camera/strips.h"

void
bl_compositor_start (BlCompositor *compositor, BlSurface *surface, const BlWorld *world, BlPainter *painter)
{
  *surface = (BlSurface){ world, painter, BL_COMPOSITE_ORIGIN, BL_COMPOSITE_PITCH };
  compositor->surface = surface;
  bl_compositor_forget (compositor);
}

/* Returns the tiles that show a row of a map from its pixel `x` on, at the screen's line `y`. */
static inline BlRun
find_run (const BlSurface *surface, uint32_t map, int32_t x, int y)
{
  int left = -(x & (BL_TILE_SIZE - 1));

  return (BlRun){
    .map = map + (x >> BL_TILE_SHIFT) * sizeof (uint16_t),
    .position = bl_surface_position (surface, left, y),
    .count = (surface->world->pack->header->screen_width - left + BL_TILE_SIZE - 1) >> BL_TILE_SHIFT,
  };
}

/* The strip starts on the screen's line `top`, which may be above the screen. */
static void
draw_strip (BlSurface *surface, const BlPackPlayfield *playfield, const BlPackStrip *strip, int top)
{
  BlView view = bl_world_view (surface->world);
  int shift = strip->factor_step != 0 ? 0 : BL_TILE_SHIFT;
  int row = top < 0 ? -top >> shift : 0;
  int end = bl_clamp (top + strip->height, 0, view.height);
  uint32_t map = strip->rows + row * strip->pitch;
  uint32_t position = bl_strip_position (view.x, bl_strip_factor (strip, row), strip->period);
  uint32_t step = bl_strip_position (view.x, strip->factor_step, strip->period);

  for (int y = top + (row << shift); y < end; y += 1 << shift, map += strip->pitch)
    {
      BlRun run = find_run (surface, map, position >> 16, y);

      surface->painter->draw_run (surface->painter, playfield, &run);
      position += step;
      if (position >> 16 >= strip->period)
        position -= (uint32_t) strip->period << 16;
    }
}

static BL_NOINLINE void
draw_strips (BlSurface *surface, const BlPackPlayfield *playfield, const BlScroll *scroll)
{
  const BlPack *pack = surface->world->pack;
  BlStripCursor cursor;
  int top = -bl_strip_cursor_find (&cursor, pack, bl_pack_table (pack, playfield->line_scroll), scroll->y);

  for (; top < pack->header->view_height; top += cursor.strip->height, bl_strip_cursor_advance (&cursor))
    draw_strip (surface, playfield, cursor.strip, top);
}

static void
draw_playfield (BlSurface *surface, const BlPackPlayfield *playfield, const BlScroll *scroll)
{
  const BlPack *pack = surface->world->pack;
  int top = -(scroll->y & (BL_TILE_SIZE - 1));
  BlRun run =
      find_run (surface, bl_pack_map_cell (pack, playfield, 0, scroll->y >> BL_TILE_SHIFT) - pack->grids,
                scroll->x, top);

  for (int y = top; y < pack->header->view_height; y += BL_TILE_SIZE)
    {
      surface->painter->draw_run (surface->painter, playfield, &run);
      run.map += playfield->map_stride;
      run.position += BL_TILE_SIZE * BL_COMPOSITE_PITCH;
    }
}

static void
draw_view (BlSurface *surface)
{
  const BlWorld *world = surface->world;

  for (uint16_t i = 0; i < world->pack->header->playfield_count; i++)
    {
      if (bl_pack_playfield_has_bands (&world->pack->playfields[i]))
        draw_strips (surface, &world->pack->playfields[i], &world->scroll[i]);
      else
        draw_playfield (surface, &world->pack->playfields[i], &world->scroll[i]);
      if (i == world->pack->header->actor_playfield)
        bl_surface_draw_actors (surface);
    }
}

uint16_t
bl_compositor_draw (BlCompositor *compositor)
{
  BlSurface *surface = compositor->surface;
  const BlWorld *world = surface->world;
  const BlPackHeader *header = world->pack->header;

  if (!bl_box_is_drawn (&compositor->box, &world->dialogue))
    draw_view (surface);
  if (bl_dialogue_is_shown (&world->dialogue) && !bl_vga_text_draw_box (surface, &compositor->box))
    return 0;
  if (bl_vga_text_draw_status_bar (surface, bl_surface_position (surface, 0, header->view_height),
                                   &compositor->status_version))
    return header->screen_height;
  return header->view_height;
}
