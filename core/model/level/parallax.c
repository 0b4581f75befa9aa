/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/model/level/parallax.h"

#include <math.h>

/* The players hold a factor in 256ths. */
#define FACTOR_STEPS 256

const BlPlayfield bl_actors_playfield = { 1, 1 };

const BlPlayfield *
bl_layer_find_playfield (const BlLevel *level, const BlLayer *layer)
{
  return layer == NULL || layer->kind != BL_LAYER_TILES ? &bl_actors_playfield
                                                        : bl_level_get_playfield (level, layer->playfield);
}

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

gboolean
bl_level_has_parallax (const BlLevel *level)
{
  for (guint i = 0; i < level->playfields->len; i++)
    if (!bl_playfield_equal (bl_level_get_playfield (level, i), &bl_actors_playfield))
      return TRUE;
  return FALSE;
}

BlPoint
bl_playfield_find_shift (const BlPlayfield *playfield, BlPoint camera)
{
  return (BlPoint){ camera.x - scroll (camera.x, playfield->parallax_x, 0),
                    camera.y - scroll (camera.y, playfield->parallax_y, 0) };
}

int
bl_playfield_find_slide (const BlPlayfield *playfield, BlPoint camera, int y)
{
  int line = unwrap (y, 0, playfield->repeat_height);
  const BlScrollBand *band = bl_scroll_bands_find (&playfield->bands, line);

  if (band == NULL || playfield->repeat_width == 0)
    return 0;

  BlLineFactors factors = bl_scroll_band_factors (band);
  gint64 factor = factors.first + (gint64) (line - band->top) * factors.step;

  return (int) ((scroll (camera.x, playfield->parallax_x, 0) - (camera.x * factor >> BL_LINE_FACTOR_SHIFT))
                % playfield->repeat_width);
}

BlPoint
bl_playfield_find_copy (const BlPlayfield *playfield, BlPoint camera, BlPoint place)
{
  BlPoint shift = bl_playfield_find_shift (playfield, camera);
  BlPoint pixel = { place.x - shift.x, place.y - shift.y };
  int slide = bl_playfield_find_slide (playfield, camera, pixel.y);

  return (BlPoint){ pixel.x - unwrap (pixel.x - slide, 0, playfield->repeat_width),
                    pixel.y - unwrap (pixel.y, 0, playfield->repeat_height) };
}

BlRect
bl_level_find_extent (const BlLevel *level, const BlPlayfield *playfield, BlPoint camera)
{
  BlPoint shift = bl_playfield_find_shift (playfield, camera);
  BlRect bounds = bl_level_bounds (level);

  return bl_rect_union (bounds, (BlRect){ playfield->repeat_width > 0 ? 0 : shift.x,
                                          playfield->repeat_height > 0 ? 0 : shift.y,
                                          MAX (bounds.width, playfield->repeat_width),
                                          MAX (bounds.height, playfield->repeat_height) });
}

static int
wrap_near (int place, int near, int repeat, int side)
{
  return unwrap (place, CLAMP (near - repeat / 2, 0, side - repeat), repeat);
}

BlPoint
bl_level_place_pixel (const BlLevel *level, const BlPlayfield *playfield, BlPoint camera, BlPoint pixel,
                      BlPoint near)
{
  BlPoint shift = bl_playfield_find_shift (playfield, camera);
  BlRect extent = bl_level_find_extent (level, playfield, camera);

  shift.x += bl_playfield_find_slide (playfield, camera, pixel.y);
  return (BlPoint){ wrap_near (pixel.x + shift.x, near.x, playfield->repeat_width, extent.width),
                    wrap_near (pixel.y + shift.y, near.y, playfield->repeat_height, extent.height) };
}
