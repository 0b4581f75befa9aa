/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/palette/gradient-edits.h"

#include <glib/gi18n.h>

int
bl_level_suggest_gradient_entry (const BlProject *project, const BlLevel *level, const BlImage *screen)
{
  int with_backdrop[1 + BL_MAX_COLOURS] = { 0 };
  int *counts = with_backdrop - BL_GRADIENT_BACKDROP;
  int best = BL_GRADIENT_BACKDROP;

  for (int i = 0; i < screen->width * (screen->height / 2); i++)
    counts[screen->pixels[i] & BL_PIXEL_TRANSPARENT ? BL_GRADIENT_BACKDROP
                                                    : screen->pixels[i] & BL_PIXEL_INDEX]++;
  for (int i = 0; i < level->gradient_count; i++)
    counts[level->gradients[i].entry] = -1;
  for (int entry = 0; entry < project->palette.count; entry++)
    if (counts[entry] > counts[best])
      best = entry;
  return best;
}

BlGradient
bl_gradient_sky (int entry, int lines)
{
  return (BlGradient){
    .entry = entry,
    .stop_count = 3,
    .stops = { { 0, 0x113399 }, { lines * 2 / 3, 0x66bbee }, { lines - 1, 0xffddbb } },
  };
}

static int
insert_stop (BlGradient *gradient, BlGradientStop stop)
{
  int index = gradient->stop_count++;

  for (; index > 0 && gradient->stops[index - 1].y > stop.y; index--)
    gradient->stops[index] = gradient->stops[index - 1];
  gradient->stops[index] = stop;
  return index;
}

static void
take_out_stop (BlGradient *gradient, int index)
{
  gradient->stop_count--;
  memmove (&gradient->stops[index], &gradient->stops[index + 1],
           (gradient->stop_count - index) * sizeof gradient->stops[0]);
}

int
bl_gradient_add_stop (BlGradient *gradient, int y, const BlHardware *hardware)
{
  BlColour colour = bl_hardware_round_colour (hardware, bl_gradient_colour_at (gradient, y));

  return gradient->stop_count == BL_MAX_GRADIENT_STOPS
             ? -1
             : insert_stop (gradient, (BlGradientStop){ y, colour });
}

int
bl_gradient_move_stop (BlGradient *gradient, int index, int y)
{
  BlGradientStop stop = { y, gradient->stops[index].colour };

  if (y == gradient->stops[index].y)
    return index;
  take_out_stop (gradient, index);
  return insert_stop (gradient, stop);
}

void
bl_gradient_remove_stop (BlGradient *gradient, int index)
{
  if (gradient->stop_count > 1)
    take_out_stop (gradient, index);
}

void
bl_gradient_stretch (BlGradient *gradient, int from, int to)
{
  for (int i = 0; i < gradient->stop_count; i++)
    gradient->stops[i].y = CLAMP ((gint64) gradient->stops[i].y * (to - 1) / MAX (from - 1, 1), 0, to - 1);
}

const char *
bl_level_find_gradient_problem (const BlLevel *level)
{
  if (level->gradient_count > 1 && level->gradients[0].entry == level->gradients[1].entry)
    return _ ("Both gradients change the same colour: choose another for one of them");
  return NULL;
}
