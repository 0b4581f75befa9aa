/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The two machines, and the settings that a project keeps for each. */
#pragma once

#include "core/model/art/palette.h"

typedef enum
{
  BL_MACHINE_AMIGA,
  BL_MACHINE_DOS,
  BL_MACHINE_COUNT,
} BlMachine;

/* 0 leaves a value to the next source: flags, then the project, then the machine's defaults. */
typedef struct
{
  int screen_width;
  int screen_height;
  int depth; /* bitplanes. Its default is 0 too: as few as the colours need */
  int speed; /* pixels a frame, on each axis */
} BlSettings;

typedef struct
{
  const char *id;   /* in files */
  const char *name; /* for people; not translated */
  int frames_per_second;
  int bits_per_gun;
  int max_depth;
  int max_speed;
  int min_screen_width;
  int min_screen_height;
  int screen_width_step;
  double pixel_aspect; /* a pixel's height over its width, on the machine's own monitor */
  BlSettings defaults; /* its screen is also the largest */
} BlMachineInfo;

const BlMachineInfo *bl_machine_info (BlMachine machine);

void bl_settings_fill_in (BlSettings *settings, const BlSettings *from);

/* Fills in what `settings` leaves open from `saved` and from the defaults, and checks the result. */
gboolean bl_settings_resolve (BlSettings *settings, const BlSettings *saved, BlMachine machine,
                              GError **error);

/* The level of the machine's colour register that is nearest to an 8-bit gun, and the 8 bits that it shows.
 */
int bl_machine_round_gun (BlMachine machine, int gun);
int bl_machine_show_gun (BlMachine machine, int level);

/* The colour as the machine shows it. */
BlColour bl_machine_round_colour (BlMachine machine, BlColour colour);
