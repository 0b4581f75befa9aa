/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where in a level a colour is used. */
#pragma once

#include "core/bake/colours/colour-plan.h"

#define BL_MAX_COLOUR_PLACES 100

typedef struct
{
  const BlLayer *layer; /* NULL where the backdrop shows */
  guint playfield;      /* its index in the level */
  BlRect pixels;        /* a block of that playfield, or an actor */
  BlPoint cell;
  guint count; /* of the colour's pixels there */
} BlColourPlace;

/* Returns a BlColourPlace for each part of the level, of about a screen's size, in which the bank has the
 * source colour, and for each actor that has it in its first picture. Those with most pixels come first. The
 * layers belong to the plan's project. */
GArray *bl_colour_plan_find_places (const BlColourPlan *colour_plan, int bank, int colour);
