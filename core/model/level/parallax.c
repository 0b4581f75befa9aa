/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/model/level/parallax.h"

#include <math.h>

/* The players hold a factor in 256ths. */
#define FACTOR_STEPS 256

static int
scroll (int camera, double factor, int repeat)
{
  int position = (int) floor (camera * round (factor * FACTOR_STEPS) / FACTOR_STEPS);

  return repeat > 0 ? bl_floor_mod (position, repeat) : position;
}

BlPoint
bl_playfield_find_screen (const BlPlayfield *playfield, BlPoint camera)
{
  return (BlPoint){ scroll (camera.x, playfield->parallax_x, playfield->repeat_width),
                    scroll (camera.y, playfield->parallax_y, playfield->repeat_height) };
}

BlRect
bl_playfield_get_period (const BlPlayfield *playfield)
{
  const int far = G_MAXINT / 4;

  return (BlRect){ playfield->repeat_width > 0 ? 0 : -far, playfield->repeat_height > 0 ? 0 : -far,
                   playfield->repeat_width > 0 ? playfield->repeat_width : 2 * far,
                   playfield->repeat_height > 0 ? playfield->repeat_height : 2 * far };
}

static int
unwrap (int position, int offset, int repeat)
{
  return repeat > 0 ? offset + bl_floor_mod (position - offset, repeat) : position;
}

BlPoint
bl_layer_unwrap (const BlLevel *level, const BlLayer *layer, BlPoint pixel)
{
  const BlPlayfield *playfield = bl_level_get_playfield (level, layer->playfield);

  if (layer->kind != BL_LAYER_TILES
      || !bl_rect_contains (bl_playfield_get_period (playfield), pixel.x, pixel.y))
    return pixel;
  return (BlPoint){ unwrap (pixel.x, layer->offset_x, playfield->repeat_width),
                    unwrap (pixel.y, layer->offset_y, playfield->repeat_height) };
}

static int
unscale (int distance, double factor)
{
  return fabs (factor) * FACTOR_STEPS < 1 ? distance : (int) lround (distance / factor);
}

BlPoint
bl_playfield_unscale (const BlPlayfield *playfield, BlPoint distance)
{
  return (BlPoint){ unscale (distance.x, playfield->parallax_x),
                    unscale (distance.y, playfield->parallax_y) };
}
