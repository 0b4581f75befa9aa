/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/model/level/gradient.h"

#include "core/model/project/machine.h"

#include <string.h>

static int
mix (int from, int to, gint64 part, gint64 whole)
{
  return (int) ((from * (whole - part) + to * part + whole / 2) / whole);
}

BlColour
bl_gradient_colour_at (const BlGradient *gradient, int y)
{
  int next = 0;

  while (next < gradient->stop_count && gradient->stops[next].y <= y)
    next++;
  if (next == 0 || next == gradient->stop_count)
    return gradient->stops[MAX (next - 1, 0)].colour;

  BlGradientStop above = gradient->stops[next - 1];
  BlGradientStop below = gradient->stops[next];
  int part = y - above.y;
  int whole = below.y - above.y;

  return BL_COLOUR (mix (BL_RED (above.colour), BL_RED (below.colour), part, whole),
                    mix (BL_GREEN (above.colour), BL_GREEN (below.colour), part, whole),
                    mix (BL_BLUE (above.colour), BL_BLUE (below.colour), part, whole));
}

BlColour
bl_gradient_middle (const BlGradient *gradient)
{
  return bl_gradient_colour_at (gradient,
                                (gradient->stops[0].y + gradient->stops[gradient->stop_count - 1].y) / 2);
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
bl_gradient_add_stop (BlGradient *gradient, int y)
{
  BlColour colour =
      bl_hardware_round_colour (bl_machine_hardware (BL_MACHINE_AMIGA), bl_gradient_colour_at (gradient, y));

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
