/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How much of a level's memory its rules, its actors and its text take. */
#pragma once

#include "core/bake/bake.h"

#define BL_MEMORY_PARTS 6

typedef struct
{
  const char *id;   /* for programs */
  const char *name; /* marked with N_() */
  gint64 bytes;
} BlMemoryPart;

void bl_measure_memory_parts (const BlBake *bake, BlMemoryPart parts[BL_MEMORY_PARTS]);
