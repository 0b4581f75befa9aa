/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/hardware-edits.h"

int
bl_hardware_find_most_depth (const BlHardware *hardware)
{
  BlSettings deeper = { .depth = hardware->max_depth + 1, .chipset = hardware->chipset };

  /* Extra Half-Brite takes one more than the registers need. */
  return hardware->max_depth + bl_settings_resolve (&(BlSettings){ 0 }, &deeper, hardware->machine, NULL);
}

void
bl_settings_set_hardware (BlSettings *settings, BlChipset chipset, BlVideo video)
{
  settings->chipset = chipset == BL_CHIPSET_OCS ? 0 : chipset;
  settings->video = video == BL_VIDEO_PAL ? 0 : video;
  if (settings->depth > bl_hardware_find_most_depth (bl_amiga_hardware (chipset, video)))
    settings->depth = 0;
}
