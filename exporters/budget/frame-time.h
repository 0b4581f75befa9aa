/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Turns the work of one frame after another into the time that a player reports for each. */
#pragma once

#include "core/engine/pack/pack.h"
#include "exporters/budget/sound-load.h"
#include "exporters/budget/work.h"

#define BL_MAX_COMPUTERS 2

typedef struct
{
  const char *id;   /* for programs */
  const char *name; /* for people; not translated */
  const char *unit; /* marked with N_() */
  const BlHardware *hardware;
  const BlPrice *prices;
  int dosbox_cycles;
} BlComputer;

/* Returns how long a frame is, in the computer's unit. */
int bl_computer_frame (const BlComputer *computer);

/* Returns the computers that such hardware is timed on, the slowest first. The list ends with one without an
 * id. */
const BlComputer *bl_hardware_computers (const BlHardware *hardware);

/* The same for the hardware that shows a pack. */
const BlComputer *bl_pack_computers (const BlPackHeader *header);

/* Returns the computer on which a level is meant to keep the full frame rate. */
const BlComputer *bl_pack_computer (const BlPackHeader *header);

typedef struct
{
  const BlComputer *computer;
  const BlPrice *prices;
  const BlPackHeader *header;
  double last_end; /* the Amiga's raster line on which the last frame's work ended. Start with 0 */
  BlSoundLoad sound;
} BlFrameTimeModel;

typedef struct
{
  double time;
  gboolean is_late; /* the frame is dropped */
} BlFrameTime;

BlFrameTime bl_estimate_frame_time (BlFrameTimeModel *model, const BlWork *work);
