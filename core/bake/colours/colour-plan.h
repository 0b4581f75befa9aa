/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A level's colours on one machine: the registers of each playfield, the palette, its cycles and its
 * gradients. */
#pragma once

#include "core/bake/actors/actor-collector.h"
#include "core/bake/colours/sprite-registers.h"
#include "core/bake/pack/pack-builder.h"
#include "core/engine/base/half-brite.h"

typedef struct
{
  BlColourUse use;
  BlColourMap map;
  BlRegisterBank registers;
} BlColourBank;

typedef struct
{
  const BlDisplayPlan *plan;
  BlFlatPlayfield *const *flats;
  const BlBobStore *bobs;
  int depth;      /* of each playfield */
  int bank_count; /* dual playfield has one for each, back to front; every other display has one for all */
  BlColourBank banks[2];
  gboolean tiles_hold_backdrop; /* if not, it shows through their holes, from register 0 of dual playfield */
  gboolean suits_half_brite;    /* that would show all its colours, and five bitplanes would not */
  BlSpriteRegisters sprite_registers; /* sprite-plan.c fills these in */
} BlColourPlan;

static inline gboolean
bl_colour_plan_is_half_brite (const BlColourPlan *colour_plan)
{
  return bl_is_half_brite (colour_plan->plan->hardware->chipset, colour_plan->depth);
}

/* The plan, the playfields and the collector must outlive it. `runs_own_code` is for a level of a kit. */
gboolean bl_colour_plan_init (BlColourPlan *colour_plan, const BlDisplayPlan *plan,
                              BlFlatPlayfield *const *flats, const BlActorCollector *collector,
                              gboolean runs_own_code, GError **error);

/* Replaces each pixel's index by its value in the playfield's bitmap, and keeps its marks. A transparent
 * pixel gets the backdrop's if `is_tile` and nothing can be behind it, and otherwise 0. */
void bl_colour_plan_apply (const BlColourPlan *colour_plan, int playfield, gboolean is_tile,
                           const BlPixel *pixels, gsize count, BlPixel *out);

/* Adds the palette, the cycles and the gradients, and their part of the header. */
void bl_colour_plan_add_to_pack (const BlColourPlan *colour_plan, BlPackBuilder *builder,
                                 BlPackHeader *header);
