/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/model/project/hardware-names.h"

const char *const bl_chipset_names[] = { "OCS (A500)", "AGA (A1200)", NULL };
const char *const bl_video_names[] = { "PAL", "NTSC", NULL };

const char *
bl_hardware_get_name (const BlHardware *hardware)
{
  static const char *const names[BL_HARDWARE_COUNT] = {
    [BL_HARDWARE_A500_NTSC] = "Amiga NTSC",
    [BL_HARDWARE_A1200_PAL] = "Amiga AGA",
    [BL_HARDWARE_A1200_NTSC] = "Amiga AGA NTSC",
  };
  const char *name = names[hardware - bl_hardware];

  return name != NULL ? name : bl_machine_info (hardware->machine)->name;
}
