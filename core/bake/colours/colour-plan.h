/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A level's colours on one machine: the registers of each playfield, the palette, its cycles and its
 * gradients. */
#pragma once

#include "core/bake/actors/actor-collector.h"
#include "core/bake/colours/colour-reloads.h"
#include "core/bake/colours/sprite-registers.h"
#include "core/engine/base/half-brite.h"

typedef struct
{
  BlColourUse use;
  BlColourMap map;
  BlRegisterBank registers;
  BlColourReloads *reloads; /* or NULL. With them, the map is that of the playfield's first line */
} BlColourBank;

typedef struct
{
  const BlDisplayPlan *plan;
  BlFlatPlayfield *const *flats;
  const BlBobStore *bobs;
  int depth;      /* of each playfield that has bitplanes */
  int bank_count; /* two Amiga playfields have one each, back to front; every other display has one for all */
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

/* It may be all zero. */
void bl_colour_plan_clear (BlColourPlan *colour_plan);

/* Returns the register that shows a source colour, or -1. If both playfields use an entry, it is the back
 * one's. */
int bl_colour_plan_find_register (const BlColourPlan *colour_plan, int colour);

/* Replaces each pixel's index by its value in the playfield's bitmap, and keeps its marks. A transparent
 * pixel gets the backdrop's if `is_tile` and nothing can be behind it, and otherwise 0. */
void bl_colour_plan_apply (const BlColourPlan *colour_plan, int playfield, gboolean is_tile,
                           const BlPixel *pixels, gsize count, BlPixel *out);

/* Does that for a baked tile. With reloads, a colour's register can depend on where the tile is. */
void bl_colour_plan_apply_to_tile (const BlColourPlan *colour_plan, int playfield, guint tile, BlPixel *out);

/* Returns whether the reloads give the tiles in those blocks the colours that the bake meant for them, which
 * after a stroke they may not. */
gboolean bl_colour_plan_reloads_suit (const BlColourPlan *colour_plan, int playfield, BlRect blocks);

/* Adds the palette, the cycles and the gradients, and their part of the header. */
void bl_colour_plan_add_to_pack (const BlColourPlan *colour_plan, BlPackBuilder *builder,
                                 BlPackHeader *header);
