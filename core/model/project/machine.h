/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The names of the machines, and the settings that a project keeps for each. What a machine's hardware can do
 * is in hardware-profile.h. */
#pragma once

#include "core/engine/base/hardware-profile.h"
#include "core/model/art/palette.h"

/* A value of 0 is left to the next source: flags, then the project, then the defaults. */
typedef struct
{
  int screen_width;
  int screen_height;
  int depth;         /* bitplanes. Its default is 0 too, which means as few as the colours need */
  int speed;         /* pixels a frame, on each axis */
  BlChipset chipset; /* these two are for the Amiga only */
  BlVideo video;
} BlSettings;

/* These name the values from 1 on, in files and flags, and end in NULL. */
extern const char *const bl_chipset_ids[];
extern const char *const bl_video_ids[];

typedef struct
{
  const char *id;   /* in files */
  const char *name; /* for people; not translated */
} BlMachineInfo;

const BlMachineInfo *bl_machine_info (BlMachine machine);

BlSettings bl_default_settings (BlMachine machine);

/* Returns the hardware that the settings choose for the machine. */
const BlHardware *bl_settings_hardware (const BlSettings *settings, BlMachine machine);

/* Copies from `from` each value that `settings` leaves open. */
void bl_settings_fill_in (BlSettings *settings, const BlSettings *from);

/* Fills in what `settings` leaves open from `saved` and from the defaults, and checks the result. */
gboolean bl_settings_resolve (BlSettings *settings, const BlSettings *saved, BlMachine machine,
                              GError **error);
