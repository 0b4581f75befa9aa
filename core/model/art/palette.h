/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A palette of up to 256 colours, with its colour cycles. */
#pragma once

#include "core/base/size-limits.h"
#include "core/engine/base/colour.h"

#include <glib.h>

typedef enum
{
  BL_ENTRY_LOCKED = 1 << 0,   /* no import or reduction changes its colour */
  BL_ENTRY_RESERVED = 1 << 1, /* kept for the user's own code: no art or backdrop is moved to it */
} BlEntryFlags;

#define BL_MAX_CYCLES 16

/* With each step, the colours of a range of entries move up by one, and the last comes round to the first. */
typedef struct
{
  int first;
  int last;         /* greater than `first` */
  int milliseconds; /* of a step */
  gboolean reversed;
} BlCycle;

/* Entries past `count` are black and have no flags. */
typedef struct
{
  int count;
  BlColour colours[BL_MAX_COLOURS];
  guint8 flags[BL_MAX_COLOURS];
  int cycle_count;
  BlCycle cycles[BL_MAX_CYCLES]; /* one that overlaps an earlier one does not run */
} BlPalette;

/* Returns the squared distance, with red, green and blue weighted roughly as the eye does. */
static inline int
bl_colour_distance (BlColour a, BlColour b)
{
  int red = BL_RED (a) - BL_RED (b);
  int green = BL_GREEN (a) - BL_GREEN (b);
  int blue = BL_BLUE (a) - BL_BLUE (b);

  return 3 * red * red + 4 * green * green + 2 * blue * blue;
}
