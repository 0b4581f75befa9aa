/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/model/project/machine.h"

#include "core/base/error.h"
#include "core/engine/base/half-brite.h"

#include <glib/gi18n.h>

#define DEFAULT_SPEED 2

static const BlMachineInfo machines[BL_MACHINE_COUNT] = {
  [BL_MACHINE_AMIGA] = { "amiga", "Amiga" },
  [BL_MACHINE_DOS] = { "dos", "DOS" },
};

const char *const bl_chipset_ids[] = { "ocs", "aga", NULL };
const char *const bl_video_ids[] = { "pal", "ntsc", NULL };

const BlMachineInfo *
bl_machine_info (BlMachine machine)
{
  return &machines[machine];
}

BlSettings
bl_default_settings (BlMachine machine)
{
  const BlHardware *hardware = bl_machine_hardware (machine);

  return (BlSettings){ hardware->screen_width, hardware->screen_height, .speed = DEFAULT_SPEED };
}

const BlHardware *
bl_settings_hardware (const BlSettings *settings, BlMachine machine)
{
  return machine == BL_MACHINE_AMIGA ? bl_amiga_hardware (settings->chipset, settings->video)
                                     : bl_machine_hardware (machine);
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
  if (settings->chipset == 0)
    settings->chipset = from->chipset;
  if (settings->video == 0)
    settings->video = from->video;
}

gboolean
bl_settings_resolve (BlSettings *settings, const BlSettings *saved, BlMachine machine, GError **error)
{
  const char *name = machines[machine].name;
  BlSettings defaults = bl_default_settings (machine);

  bl_settings_fill_in (settings, saved);
  bl_settings_fill_in (settings, &defaults);

  const BlHardware *hardware = bl_settings_hardware (settings, machine);

  if (settings->screen_width < hardware->min_screen_width || settings->screen_width > hardware->screen_width
      || settings->screen_height < hardware->min_screen_height
      || settings->screen_height > hardware->screen_height)
    return bl_fail (error, BL_ERROR_SETTING,
                    _ ("The %s player has no screen of %d×%d: it shows %d×%d to %d×%d"), name,
                    settings->screen_width, settings->screen_height, hardware->min_screen_width,
                    hardware->min_screen_height, hardware->screen_width, hardware->screen_height);
  if (settings->screen_width % hardware->screen_width_step != 0)
    return bl_fail (error, BL_ERROR_SETTING,
                    _ ("The width of the %s screen must be a multiple of %d, not %d"), name,
                    hardware->screen_width_step, settings->screen_width);
  if (hardware->chipset == BL_CHIPSET_OCS && settings->depth > BL_HALF_BRITE_DEPTH
      && settings->depth <= bl_amiga_hardware (BL_CHIPSET_AGA, 0)->max_depth)
    return bl_fail (error, BL_ERROR_SETTING,
                    _ ("The Amiga player takes a depth of 1 to %d, not %d. That needs --chipset aga"),
                    BL_HALF_BRITE_DEPTH, settings->depth);
  if (settings->depth < 0 || settings->depth > bl_hardware_most_depth (hardware))
    return bl_fail (error, BL_ERROR_SETTING, _ ("The %s player takes a depth of 1 to %d, not %d"), name,
                    bl_hardware_most_depth (hardware), settings->depth);
  if (settings->speed < 1 || settings->speed > hardware->max_speed)
    return bl_fail (error, BL_ERROR_SETTING, _ ("The %s player scrolls 1 to %d pixels a frame, not %d"), name,
                    hardware->max_speed, settings->speed);
  return TRUE;
}
