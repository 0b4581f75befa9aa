/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/preview/vga-memory-view.h"

#include "core/engine/vga/compositor.h"

#include <glib/gi18n.h>

/* `corner` is the position of the buffer's first pixel. A box that starts outside the buffer is not marked.
 */
static void
mark_box (BlBufferView *buffer, BlMarkKind kind, guint32 corner, BlVgaWrite box)
{
  int offset = (int) ((box.position - corner) % BL_VGA_MEMORY_PIXELS);
  int top = offset / buffer->width;

  if (top < buffer->height)
    bl_buffer_view_mark (
        buffer, kind,
        (BlRect){ offset % buffer->width, top, box.width, MIN (box.height, buffer->height - top) });
}

static BlBufferView *
show_buffer (const BlVgaDisplay *vga, BlMemoryView *view, const char *name, guint32 corner, int height)
{
  const BlSurface *surface = &vga->planner.surface;
  const BlPackHeader *header = surface->world->pack->header;
  BlBufferView *buffer = bl_memory_view_add (view, name, (int) surface->pitch, height);

  bl_vga_display_read (vga, corner, buffer->width, height, buffer->pixels);
  for (guint i = 0; i < vga->write_count; i++)
    mark_box (buffer, vga->writes[i].is_copy ? BL_MARK_COPIED : BL_MARK_DRAWN, corner, vga->writes[i]);
  mark_box (buffer, BL_MARK_SCREEN, corner,
            (BlVgaWrite){ surface->origin, header->screen_width,
                          vga->is_composite ? header->screen_height : header->view_height });
  return buffer;
}

/* A page is shown from its window's corner on. */
static void
show_page (const BlVgaDisplay *vga, BlMemoryView *view, const char *name, const BlPage *page)
{
  guint32 corner = page->base * BL_VGA_PLANES
                   + ((guint32) vga->planner.row * BL_PAGE_WIDTH + vga->planner.column) * BL_TILE_SIZE;

  mark_box (show_buffer (vga, view, name, corner, BL_PAGE_HEIGHT), BL_MARK_WRAP, corner,
            (BlVgaWrite){ BL_VGA_MEMORY_PIXELS - 1, BL_PAGE_WIDTH, 1 });
}

void
bl_memory_view_add_vga (BlMemoryView *view, BlVgaDisplay *vga)
{
  bl_vga_display_compose (vga);
  if (vga->is_composite)
    {
      show_buffer (vga, view, _ ("Frame composed in RAM"), 0,
                   (int) bl_composite_buffer_bytes (vga->display.world->pack->header) / BL_COMPOSITE_PITCH);
      return;
    }
  show_page (vga, view, _ ("Page on show"), vga->planner.draw);
  show_page (vga, view, _ ("Clean page, to be drawn next"), vga->planner.blank);
  show_page (vga, view, _ ("Page shown before"), vga->planner.show);
}
