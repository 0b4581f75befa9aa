/* SPDX-License-Identifier: MIT-0 */
/* The arithmetic of line scrolling, for both displays: which strip a line is in, and where the camera puts
 * it. */
#pragma once

#include "core/engine/base/arithmetic.h"
#include "core/engine/pack/pack-line-scroll.h"

/* Goes down a playfield's strips, and round again. */
typedef struct
{
  const BlPackStrip *strip;
  const BlPackStrip *first;
  const BlPackStrip *end;
} BlStripCursor;

/* Finds the strip that has the playfield's line `y`, and returns how many of its lines are above that. */
static inline uint16_t
bl_strip_cursor_find (BlStripCursor *cursor, const BlPack *pack, const BlPackLineScroll *layout, uint32_t y)
{
  const BlPackStrip *strip = cursor->first = bl_pack_table (pack, layout->strips);

  if (y >= layout->height)
    y = bl_remainder (y, layout->height);
  for (; y >= strip->height; strip++)
    y -= strip->height;
  cursor->strip = strip;
  cursor->end =
      (const void *) ((const uint8_t *) cursor->first + bl_multiply (layout->strip_count, sizeof *strip));
  return y;
}

static inline void
bl_strip_cursor_advance (BlStripCursor *cursor)
{
  if (++cursor->strip == cursor->end)
    cursor->strip = cursor->first;
}

/* The same as the following, where neither number needs more than a word. */
static inline uint32_t
bl_strip_near_position (uint16_t camera_x, uint16_t factor, uint16_t period)
{
  uint32_t product = bl_multiply (camera_x, factor);

  if ((uint16_t) (product >> 16) < period)
    return product;
  return (bl_divide_both (product >> 16, period) & 0xffff0000u) | (uint16_t) product;
}

/* Returns `camera_x` times a factor, modulo a period, in 65536ths of a pixel. That is exact, so the result
 * for a floor's `factor_step` leads from each of its lines to the next. */
static inline uint32_t
bl_strip_position (uint32_t camera_x, int32_t factor, uint16_t period)
{
  uint32_t size = factor < 0 ? -factor : factor;
  uint32_t fraction = bl_multiply (camera_x, size);
  uint32_t pixels = (fraction >> 16) + bl_multiply (camera_x, size >> 16);

  if (camera_x > UINT16_MAX)
    pixels += (camera_x >> 16) * size;
  if (pixels >= period)
    pixels = pixels > UINT16_MAX ? bl_remainder (pixels, period) : bl_divide_both (pixels, period) >> 16;

  uint32_t position = pixels << 16 | (uint16_t) fraction;

  return factor < 0 && position != 0 ? ((uint32_t) period << 16) - position : position;
}

static inline int32_t
bl_strip_factor (const BlPackStrip *strip, uint16_t line)
{
  return line == 0 || strip->factor_step == 0 ? strip->factor : strip->factor + line * strip->factor_step;
}
