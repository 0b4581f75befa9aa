/* SPDX-License-Identifier: MIT-0 */
#include "exporters/dos/player/video/raster-bar.h"

#include "exporters/dos/player/footprint.h"
#include "exporters/dos/player/hardware.h"
#include "exporters/dos/player/video/frame.h"
#include "exporters/dos/player/video/painters.h"
#include "exporters/dos/player/video/palette.h"
#include "exporters/dos/player/video/vga-registers.h"

static void
draw_planar_column (uint32_t position, int lines, uint8_t colour)
{
  painter_is_latched = false;
  port_write_indexed (VGA_GRAPHICS, GRAPHICS_BIT_MASK, BIT_MASK_PROCESSOR);
  port_write_indexed (VGA_SEQUENCER, SEQUENCER_MAP_MASK, 1 << position % BL_VGA_PLANES);
  for (uint16_t address = position / BL_VGA_PLANES; lines > 0; lines--, address += BL_PAGE_PITCH)
    far_write8 (VGA_SEGMENT, address, colour);
}

static void
draw_chunky_column (BlFar top, int lines, uint8_t colour)
{
  for (uint16_t segment = top / BL_DOS_PARAGRAPH; lines > 0;
       lines--, segment += BL_COMPOSITE_PITCH / BL_DOS_PARAGRAPH)
    far_write8 (segment, top % BL_DOS_PARAGRAPH, colour);
}

int
raster_bar_draw (const BlSurface *surface, BlFar buffer)
{
  uint32_t ticks = frame_ticks ();
  const BlPackHeader *header = surface->world->pack->header;
  /* Mode X's pages end at the status bar. */
  int height = buffer == 0 ? header->view_height : header->screen_height;

  if (ticks < BL_DOS_TICKS_A_FRAME)
    height = ticks * height / BL_DOS_TICKS_A_FRAME + 1;
  for (int x = 0; x < RASTER_BAR_WIDTH; x++)
    {
      /* The dark edge sets it off from a bright level. */
      uint8_t colour = x < RASTER_BAR_WIDTH - 1 ? palette_brightest () : palette_darkest ();

      if (buffer == 0)
        draw_planar_column (surface->origin + x, height, colour);
      else
        draw_chunky_column (buffer + surface->origin + x, height, colour);
    }
  return height;
}
