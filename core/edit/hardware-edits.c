/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/hardware-edits.h"

#include "core/engine/base/half-brite.h"

void
bl_settings_set_hardware (BlSettings *settings, BlChipset chipset, BlVideo video)
{
  settings->chipset = chipset == BL_CHIPSET_OCS ? 0 : chipset;
  settings->video = video == BL_VIDEO_PAL ? 0 : video;
  if (settings->depth > bl_hardware_most_depth (bl_amiga_hardware (chipset, video)))
    settings->depth = 0;
}
