/* SPDX-License-Identifier: MIT-0 */
/* The composite display: each frame is put together in RAM, back to front, and then copied to a card in mode
 * 13h. Only text outlasts a frame: the card keeps the status bar, and the buffer a dialogue box and the
 * still picture round it. */
#pragma once

#include "core/engine/vga/vga-text.h"

/* What hangs over the left edge and what hangs over the right share the 16 pixels between two lines. */
#define BL_COMPOSITE_PITCH 336
#define BL_COMPOSITE_ORIGIN (BL_TILE_SIZE * BL_COMPOSITE_PITCH)

static inline uint32_t
bl_composite_buffer_bytes (const BlPackHeader *header)
{
  return (header->screen_height + 2 * BL_TILE_SIZE) * BL_COMPOSITE_PITCH;
}

typedef struct
{
  BlSurface *surface;
  uint16_t status_version; /* that the card shows */
  BlDrawnBox box;
} BlCompositor;

void bl_compositor_start (BlCompositor *compositor, BlSurface *surface, const BlWorld *world,
                          BlPainter *painter);

/* Makes the next frame draw everything, as it must after a jump. */
static inline void
bl_compositor_forget (BlCompositor *compositor)
{
  compositor->status_version = compositor->surface->world->status_bar.version - 1;
  compositor->box.opening = 0;
}

/* Returns how many of the screen's lines must then be copied to the card, from the top. That may be none. */
uint16_t bl_compositor_draw (BlCompositor *compositor);
