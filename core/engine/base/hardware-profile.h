/* SPDX-License-Identifier: MIT-0 */
/* One table of what each kind of hardware can do. The bake, the budget, the display models and the editor
 * read it. A player has no copy, and uses the constants that the table is built from. */
#pragma once

#include "core/engine/base/colour.h"

#include <stdbool.h>

/* The game takes this many steps a second on every machine, and packs count all durations and speeds in them.
 * A faster display draws between steps. */
#define BL_STEPS_A_SECOND 50

#define BL_PAL_LINES 313
#define BL_NTSC_LINES 263
#define BL_NTSC_RATE 60
#define BL_NTSC_HEIGHT 224 /* the tallest screen that an NTSC monitor shows */
#define BL_PAL_WIDTH 320
#define BL_PAL_HEIGHT 256
#define BL_AMIGA_PLAYFIELDS 2
#define BL_MAX_PLAYFIELDS 4 /* on any hardware */

/* A platform, which has one player. Its hardware can come in several profiles. */
typedef enum
{
  BL_MACHINE_AMIGA,
  BL_MACHINE_DOS,
  BL_MACHINE_COUNT,
} BlMachine;

/* In these two, 0 is for a setting that is left open. */
typedef enum
{
  BL_CHIPSET_OCS = 1,
  BL_CHIPSET_AGA,
  BL_CHIPSET_VGA,
} BlChipset;

typedef enum
{
  BL_VIDEO_PAL = 1,
  BL_VIDEO_NTSC,
} BlVideo;

typedef enum
{
  BL_HARDWARE_A500_PAL,
  BL_HARDWARE_A500_NTSC,
  BL_HARDWARE_A1200_PAL,
  BL_HARDWARE_A1200_NTSC,
  BL_HARDWARE_VGA,
  BL_HARDWARE_COUNT,
} BlHardwareId;

typedef struct
{
  BlMachine machine;
  BlChipset chipset;
  BlVideo video; /* 0 if it is no Amiga */
  bool is_big_endian;

  int bits_per_gun;
  int max_depth;      /* bits a pixel */
  bool has_bitplanes; /* if not, every pixel has `max_depth` bits, however few the colours are */
  bool has_copper;    /* so colours can change down the screen, for gradients and for the status bar */
  int max_playfields;
  int dual_depth;  /* the bitplanes of each playfield when there are two; 0 if playfields share all colours */
  int max_speed;   /* the pixels that a playfield can scroll in a frame, on each axis */
  int cheap_speed; /* more than this costs much time in every frame that scrolls */

  int frames_per_second; /* of the display */
  int frame_lines;       /* raster lines, the blank ones included */
  int screen_width;      /* of the largest screen, which is also the default */
  int screen_height;
  int min_screen_width;
  int min_screen_height;
  int screen_width_step;
  int pixel_width; /* with `pixel_height`, a pixel's shape on the machine's own monitor */
  int pixel_height;

  /* These are in bytes. The last two are for an Amiga only. */
  int32_t memory;       /* what a level may take of chip memory, or a game of conventional memory */
  int32_t boot_memory;  /* what a disk that boots finds free, in all */
  int32_t block_memory; /* what a program that the system loads finds free in chip and in slow memory, each */
} BlHardware;

extern const BlHardware bl_hardware[BL_HARDWARE_COUNT];

/* Returns the machine's plainest hardware, which is its first row in the table. */
const BlHardware *bl_machine_hardware (BlMachine machine);

/* Returns the Amiga with that chipset and video standard. For 0 they are OCS and PAL. */
const BlHardware *bl_amiga_hardware (BlChipset chipset, BlVideo video);

/* Returns the level of a colour register's gun that is nearest to an 8-bit gun. */
int bl_hardware_round_gun (const BlHardware *hardware, int gun);

/* Returns the 8-bit gun that the monitor shows for such a level. */
static inline int
bl_hardware_show_gun (const BlHardware *hardware, int level)
{
  return level << (8 - hardware->bits_per_gun) | level >> (2 * hardware->bits_per_gun - 8);
}

/* Returns the nearest colour that the hardware can show. */
BlColour bl_hardware_round_colour (const BlHardware *hardware, BlColour colour);
