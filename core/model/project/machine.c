/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/model/project/machine.h"

#include "core/base/error.h"

#include <glib/gi18n.h>

static const BlMachineInfo machines[BL_MACHINE_COUNT] = {
  [BL_MACHINE_AMIGA] = {
    .id = "amiga",
    .name = "Amiga",
    .frames_per_second = 50,
    .bits_per_gun = 4,
    .max_depth = 5,
    .max_speed = 4,
    .min_screen_width = 128,
    .min_screen_height = 64,
    .screen_width_step = 16,
    .pixel_aspect = 15.0 / 16.0,
    .defaults = { .screen_width = 320, .screen_height = 256, .speed = 2 },
  },
  [BL_MACHINE_DOS] = {
    .id = "dos",
    .name = "DOS",
    .frames_per_second = 70,
    .bits_per_gun = 6,
    .max_depth = 8,
    .max_speed = 16,
    .min_screen_width = 128,
    .min_screen_height = 64,
    .screen_width_step = 1,
    .pixel_aspect = 6.0 / 5.0,
    .defaults = { .screen_width = 320, .screen_height = 200, .speed = 2 },
  },
};

const BlMachineInfo *
bl_machine_info (BlMachine machine)
{
  return &machines[machine];
}

void
bl_settings_fill_in (BlSettings *settings, const BlSettings *from)
{
  if (settings->screen_width == 0)
    {
      settings->screen_width = from->screen_width;
      settings->screen_height = from->screen_height;
    }
  if (settings->depth == 0)
    settings->depth = from->depth;
  if (settings->speed == 0)
    settings->speed = from->speed;
}

gboolean
bl_settings_resolve (BlSettings *settings, const BlSettings *saved, BlMachine machine, GError **error)
{
  const BlMachineInfo *info = &machines[machine];

  bl_settings_fill_in (settings, saved);
  bl_settings_fill_in (settings, &info->defaults);

  if (settings->screen_width < info->min_screen_width || settings->screen_width > info->defaults.screen_width
      || settings->screen_height < info->min_screen_height
      || settings->screen_height > info->defaults.screen_height)
    return bl_fail (error, BL_ERROR_SETTING,
                    _ ("The %s player has no screen of %d×%d: it shows %d×%d to %d×%d"), info->name,
                    settings->screen_width, settings->screen_height, info->min_screen_width,
                    info->min_screen_height, info->defaults.screen_width, info->defaults.screen_height);
  if (settings->screen_width % info->screen_width_step != 0)
    return bl_fail (error, BL_ERROR_SETTING,
                    _ ("The width of the %s screen must be a multiple of %d, not %d"), info->name,
                    info->screen_width_step, settings->screen_width);
  if (settings->depth < 0 || settings->depth > info->max_depth)
    return bl_fail (error, BL_ERROR_SETTING, _ ("The %s player takes a depth of 1 to %d, not %d"), info->name,
                    info->max_depth, settings->depth);
  if (settings->speed < 1 || settings->speed > info->max_speed)
    return bl_fail (error, BL_ERROR_SETTING, _ ("The %s player scrolls 1 to %d pixels a frame, not %d"),
                    info->name, info->max_speed, settings->speed);
  return TRUE;
}

int
bl_machine_round_gun (BlMachine machine, int gun)
{
  int top = (1 << machines[machine].bits_per_gun) - 1;

  return (gun * top + 127) / 255;
}

int
bl_machine_show_gun (BlMachine machine, int level)
{
  return bl_widen_gun (level, machines[machine].bits_per_gun);
}

static int
round_and_show (BlMachine machine, int gun)
{
  return bl_machine_show_gun (machine, bl_machine_round_gun (machine, gun));
}

BlColour
bl_machine_round_colour (BlMachine machine, BlColour colour)
{
  return BL_COLOUR (round_and_show (machine, BL_RED (colour)), round_and_show (machine, BL_GREEN (colour)),
                    round_and_show (machine, BL_BLUE (colour)));
}
