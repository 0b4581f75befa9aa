/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/vga/compositor.h"

void
bl_compositor_start (BlCompositor *compositor, BlSurface *surface, const BlWorld *world, BlPainter *painter)
{
  *surface = (BlSurface){ world, painter, BL_COMPOSITE_ORIGIN, BL_COMPOSITE_PITCH };
  compositor->surface = surface;
  bl_compositor_forget (compositor);
}

static void
draw_playfield (BlSurface *surface, const BlPackPlayfield *playfield, const BlScroll *scroll)
{
  const BlPack *pack = surface->world->pack;
  int left = -(scroll->x & (BL_TILE_SIZE - 1));
  int top = -(scroll->y & (BL_TILE_SIZE - 1));
  BlRun run = {
    .map = bl_pack_map_cell (pack, playfield, scroll->x >> BL_TILE_SHIFT, scroll->y >> BL_TILE_SHIFT)
           - pack->grids,
    .position = bl_surface_position (surface, left, top),
    .count = (pack->header->screen_width - left + BL_TILE_SIZE - 1) >> BL_TILE_SHIFT,
  };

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
