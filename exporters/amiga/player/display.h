/* SPDX-License-Identifier: MIT-0 */
/* Runs the engine's video on the chips. */
#pragma once

#include "core/engine/amiga/video.h"
#include "exporters/amiga/player/system.h"

typedef struct
{
  BlAmigaVideo engine;
  Memory memory;
} Video;

/* These two need the ROM. The rest need the machine. */
void video_open (Video *video, const BlWorld *world);
void video_close (Video *video);

/* The screen must be black. */
void video_jump_and_fade_in (Video *video);
void video_fade_out (Video *video);
