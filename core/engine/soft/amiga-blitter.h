/* SPDX-License-Identifier: MIT-0 */
/* A model of the Amiga's blitter, in its ascending area mode. */
#pragma once

#include "core/engine/amiga/bitmaps/blitter.h"
#include "core/engine/soft/fault.h"

typedef struct
{
  BlBlitter registers; /* each blit that is started here is done at once */
  BlFault fault;
} BlSoftBlitter;

void bl_soft_blitter_start (BlSoftBlitter *blitter);
