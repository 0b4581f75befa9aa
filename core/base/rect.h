/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Rectangles of whole pixels or cells. */
#pragma once

#include <glib.h>

typedef struct
{
  int x;
  int y;
  int width;
  int height;
} BlRect;

static inline gboolean
bl_rect_is_empty (BlRect rect)
{
  return rect.width <= 0 || rect.height <= 0;
}

static inline gboolean
bl_rect_contains (BlRect rect, int x, int y)
{
  return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

static inline BlRect
bl_rect_intersect (BlRect a, BlRect b)
{
  int x = MAX (a.x, b.x);
  int y = MAX (a.y, b.y);
  int right = MIN (a.x + a.width, b.x + b.width);
  int bottom = MIN (a.y + a.height, b.y + b.height);

  return (BlRect){ x, y, MAX (right - x, 0), MAX (bottom - y, 0) };
}

static inline BlRect
bl_rect_union (BlRect a, BlRect b)
{
  if (bl_rect_is_empty (a) || bl_rect_is_empty (b))
    return bl_rect_is_empty (a) ? b : a;

  int x = MIN (a.x, b.x);
  int y = MIN (a.y, b.y);

  return (BlRect){ x, y, MAX (a.x + a.width, b.x + b.width) - x, MAX (a.y + a.height, b.y + b.height) - y };
}

static inline BlRect
bl_rect_grow (BlRect rect, int margin)
{
  return (BlRect){ rect.x - margin, rect.y - margin, rect.width + 2 * margin, rect.height + 2 * margin };
}

/* Returns where a cell of the rectangle is in an array that holds them row by row. */
static inline int
bl_rect_index (BlRect rect, int x, int y)
{
  return (y - rect.y) * rect.width + x - rect.x;
}

static inline guint
bl_greatest_common_divisor (guint a, guint b)
{
  return b == 0 ? a : bl_greatest_common_divisor (b, a % b);
}

/* Divides and rounds down, where C rounds toward zero. */
static inline int
bl_floor_div (int value, int divisor)
{
  return value / divisor - (value % divisor < 0);
}

static inline int
bl_floor_mod (int value, int divisor)
{
  return value - bl_floor_div (value, divisor) * divisor;
}

/* Returns the cells of a grid that a rectangle of pixels touches. */
static inline BlRect
bl_rect_to_cells (BlRect pixels, int cell_width, int cell_height)
{
  if (bl_rect_is_empty (pixels))
    return (BlRect){ 0 };

  int x = bl_floor_div (pixels.x, cell_width);
  int y = bl_floor_div (pixels.y, cell_height);

  return (BlRect){ x, y, bl_floor_div (pixels.x + pixels.width - 1, cell_width) - x + 1,
                   bl_floor_div (pixels.y + pixels.height - 1, cell_height) - y + 1 };
}

/* Returns the samples inside a rectangle of pixels, where sample (x, y) is pixel (x × step, y × step). */
static inline BlRect
bl_rect_to_samples (BlRect pixels, int step)
{
  if (step == 1)
    return pixels;

  int x = -bl_floor_div (-pixels.x, step);
  int y = -bl_floor_div (-pixels.y, step);

  return (BlRect){ x, y, -bl_floor_div (-pixels.x - pixels.width, step) - x,
                   -bl_floor_div (-pixels.y - pixels.height, step) - y };
}
