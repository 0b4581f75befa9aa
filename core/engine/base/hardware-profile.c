/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/base/hardware-profile.h"

#define KILOBYTE 1024

#define AMIGA                                                                                                \
  .machine = BL_MACHINE_AMIGA, .is_big_endian = true, .has_bitplanes = true, .has_copper = true,             \
  .max_playfields = BL_AMIGA_PLAYFIELDS, .max_speed = 8, .cheap_speed = 4, .screen_width = BL_PAL_WIDTH,     \
  .screen_height = BL_PAL_HEIGHT, .min_screen_width = 128, .min_screen_height = 64, .screen_width_step = 16

/* It has 512K of chip memory and 512K of slow memory. AROS, the hungriest ROM, fills the slow memory before a
 * boot block starts, so a disk has only chip memory. A program leaves 112K of each block to the system. */
#define A500                                                                                                 \
  AMIGA, .chipset = BL_CHIPSET_OCS, .bits_per_gun = 4, .max_depth = 5, .dual_depth = 3,                      \
         .memory = 350 * KILOBYTE, .boot_memory = 367 * KILOBYTE, .block_memory = 400 * KILOBYTE

/* It has 2 MB of chip memory and no other, of which AROS keeps a third. */
#define A1200                                                                                                \
  AMIGA, .chipset = BL_CHIPSET_AGA, .bits_per_gun = 8, .max_depth = 8, .dual_depth = 4,                      \
         .memory = 1340 * KILOBYTE, .boot_memory = 1352 * KILOBYTE, .block_memory = 1800 * KILOBYTE

#define PAL                                                                                                  \
  .video = BL_VIDEO_PAL, .frames_per_second = 50, .frame_lines = BL_PAL_LINES, .pixel_width = 16,            \
  .pixel_height = 15

#define NTSC                                                                                                 \
  .video = BL_VIDEO_NTSC, .frames_per_second = BL_NTSC_RATE, .frame_lines = BL_NTSC_LINES, .pixel_width = 5, \
  .pixel_height = 6

const BlHardware bl_hardware[BL_HARDWARE_COUNT] = {
  [BL_HARDWARE_A500_PAL] = { A500, PAL },
  [BL_HARDWARE_A500_NTSC] = { A500, NTSC },
  [BL_HARDWARE_A1200_PAL] = { A1200, PAL },
  [BL_HARDWARE_A1200_NTSC] = { A1200, NTSC },
  [BL_HARDWARE_VGA] = {
    .machine = BL_MACHINE_DOS,
    .chipset = BL_CHIPSET_VGA,
    .bits_per_gun = 6,
    .max_depth = 8,
    .max_playfields = BL_MAX_PLAYFIELDS,
    .max_speed = 16,
    .cheap_speed = 16,
    .frames_per_second = 70,
    .frame_lines = 449,
    .screen_width = 320,
    .screen_height = 200,
    .min_screen_width = 128,
    .min_screen_height = 64,
    .screen_width_step = 1,
    .pixel_width = 5,
    .pixel_height = 6,
    /* A DOS with a few drivers leaves this much of the 640K. */
    .memory = 560 * KILOBYTE,
  },
};

const BlHardware *
bl_machine_hardware (BlMachine machine)
{
  const BlHardware *hardware = bl_hardware;

  while (hardware->machine != machine)
    hardware++;
  return hardware;
}

const BlHardware *
bl_amiga_hardware (BlChipset chipset, BlVideo video)
{
  return &bl_hardware[(chipset == BL_CHIPSET_AGA ? BL_HARDWARE_A1200_PAL : BL_HARDWARE_A500_PAL)
                      + (video == BL_VIDEO_NTSC)];
}

int
bl_hardware_round_gun (const BlHardware *hardware, int gun)
{
  int top = (1 << hardware->bits_per_gun) - 1;

  return (gun * top + 127) / 255;
}

static int
round_and_show (const BlHardware *hardware, int gun)
{
  return bl_hardware_show_gun (hardware, bl_hardware_round_gun (hardware, gun));
}

BlColour
bl_hardware_round_colour (const BlHardware *hardware, BlColour colour)
{
  return BL_COLOUR (round_and_show (hardware, BL_RED (colour)), round_and_show (hardware, BL_GREEN (colour)),
                    round_and_show (hardware, BL_BLUE (colour)));
}
