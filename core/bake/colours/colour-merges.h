/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which colours of a level a machine cannot tell apart, and what it shows in their place. */
#pragma once

#include "core/bake/colours/colour-plan.h"

/* `colour` and `into` are palette entries, or other source colours such as BL_BACKDROP. */
typedef struct
{
  int bank;
  int colour;
  int into;
  BlColour painted;
  BlColour shown;
  guint64 tile_pixels;  /* in the bank's playfields, with each frame of an animated tile */
  guint64 actor_pixels; /* in the actors' frames, each counted once */
  gboolean is_rounded;  /* the machine has one colour for the two, however many registers there are */
  double damage;        /* the pixels, weighted as the reduction does, times the change of colour */
} BlColourMerge;

/* Returns the BlColourMerge records bank by bank. Each bank's are worst first, and then the rounded ones. */
GArray *bl_colour_plan_list_merges (const BlColourPlan *colour_plan);

/* Returns the damage of all merges that more registers would avoid. */
double bl_colour_plan_weigh_merges (const BlColourPlan *colour_plan);

/* Returns what the machine shows for a source colour in a bank, before any cycle or gradient changes it. A
 * colour that the bank does not use is only rounded. */
BlColour bl_colour_plan_show (const BlColourPlan *colour_plan, int bank, int colour);

/* Returns the bank of the level's playfield of that index, or -1 if the machine draws nothing of it. */
int bl_colour_plan_find_bank (const BlColourPlan *colour_plan, guint playfield);

/* Returns whether the entry or the backdrop is locked, and the bank uses it. */
gboolean bl_colour_plan_protects (const BlColourPlan *colour_plan, int bank, int colour);
