/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/vga/vga-text.h"

#include "core/engine/base/inlining.h"

typedef struct
{
  BlTextCanvas canvas;
  BlSurface *surface;
  int top;
} Canvas;

/* Notes that these lines no longer show the tiles. */
static BL_NOINLINE void
damage_lines (BlSurface *surface, int y, int lines)
{
  if (surface->damage != NULL)
    surface->damage (surface, -(int) (surface->origin % BL_TILE_SIZE), y, BL_FILL_WIDTH, lines);
}

static BL_NOINLINE void
fill_lines (BlSurface *surface, uint32_t position, int lines, int ink)
{
  BlFill fill = { position & ~(BL_TILE_SIZE - 1), lines, bl_pack_text (surface->world->pack)->inks[ink] };

  surface->painter->fill (surface->painter, &fill);
}

static inline uint32_t
first_glyph (const BlSurface *surface)
{
  return bl_vga_block_number (bl_pack_text (surface->world->pack)->glyphs);
}

bool
bl_vga_text_draw_status_bar (BlSurface *surface, uint32_t corner, uint16_t *drawn_version)
{
  const BlStatusBar *bar = &surface->world->status_bar;

  if (!bl_has_status_bar (surface->world->pack->header) || *drawn_version == bar->version)
    return false;

  uint32_t position = corner + BL_STATUS_GLYPH_Y * surface->pitch;
  uint32_t first = first_glyph (surface);

  *drawn_version = bar->version;
  fill_lines (surface, corner, BL_STATUS_HEIGHT, 0);
  for (uint32_t i = 0; i < bar->columns; i++, position += BL_GLYPH_SIZE)
    if (bar->cells[i] != BL_GLYPH_BLANK)
      surface->painter->draw_block (surface->painter, first + bar->cells[i], position);
  return true;
}

static BL_COLD void
fill (BlTextCanvas *canvas, int y, int lines, int ink)
{
  BlSurface *surface = ((Canvas *) canvas)->surface;

  fill_lines (surface, bl_surface_position (surface, 0, ((Canvas *) canvas)->top + y), lines, ink);
}

static BL_COLD void
draw_glyph (BlTextCanvas *canvas, int x, int y, int glyph)
{
  BlSurface *surface = ((Canvas *) canvas)->surface;

  surface->painter->draw_block (surface->painter, first_glyph (surface) + glyph,
                                bl_surface_position (surface, x, ((Canvas *) canvas)->top + y));
}

BL_COLD bool
bl_vga_text_draw_box (BlSurface *surface, BlDrawnBox *drawn)
{
  const BlWorld *world = surface->world;
  Canvas canvas = { { fill, draw_glyph }, surface, bl_box_top (&world->dialogue, world->pack->header) };

  if (!bl_box_is_drawn (drawn, &world->dialogue))
    damage_lines (surface, canvas.top, bl_box_height (world->dialogue.rows));
  return bl_box_draw (drawn, &world->dialogue, world->pack, &canvas.canvas);
}
