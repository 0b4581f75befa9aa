/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Whether sprites can show the back one of two playfields, and how; or else what stands in the way. */
#pragma once

#include "core/bake/colours/colour-plan.h"
#include "core/bake/sprite-backdrop/line-routine.h"
#include "core/bake/sprite-backdrop/repeating-picture.h"

typedef struct
{
  BlRepeatingPicture picture;
  BlSpriteLayout layout;
  int wanted_depth; /* by the front playfield's colours */
  char *obstacles;  /* sentences that say what would have to change, if the level would gain by that */
} BlSpriteBackdropPlan;

/* Returns whether dual playfield has too few registers, and the back playfield suits. No actor may be a
 * sprite yet. */
gboolean bl_sprite_backdrop_plan_init (BlSpriteBackdropPlan *backdrop, const BlDisplayPlan *plan,
                                       BlFlatPlayfield *const *flats, const BlBobStore *bobs);

/* Changes the plan's display. Its colours must then be planned again. */
void bl_sprite_backdrop_take (const BlSpriteBackdropPlan *backdrop, BlDisplayPlan *plan);

/* Notes that it was taken or, if the level still loses colours, what would make it suit. */
void bl_sprite_backdrop_note (const BlSpriteBackdropPlan *backdrop, const BlColourPlan *colour_plan);

void bl_sprite_backdrop_plan_clear (BlSpriteBackdropPlan *backdrop);
