/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An OCS Amiga shows colour register 0 all round the screen, so that register should hold black. */
#pragma once

#include "core/bake/colours/colour-plan.h"

/* Rearranges the registers of a finished colour plan. `back` is the level's backmost playfield. With
 * `may_deepen`, a level that has time and memory to spare can get one more bitplane. */
void bl_amiga_border_blacken (BlColourPlan *colour_plan, const BlFlatPlayfield *back,
                              const BlActorCollector *collector, gboolean may_deepen);

/* Returns whether register 0 is black on every line and in every frame. */
gboolean bl_amiga_border_is_black (const BlColourPlan *colour_plan);

/* Returns whether the Bobs can take the new registers. A Bob with its own mask ORs register numbers, and one
 * of few bitplanes reaches only the first registers. */
gboolean bl_registers_suit_bobs (const BlColourMap *old, const BlColourMap *new, int depth,
                                 const BlBobStore *bobs);
