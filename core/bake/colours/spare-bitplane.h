/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Judges whether a level is so small and so calm that an A500 can give it one more bitplane, for a black
 * border. */
#pragma once

#include "core/bake/actors/actor-collector.h"

/* The level must have one playfield. The answer is a cautious guess, made before the level is packed. */
gboolean bl_can_spare_bitplane (const BlFlatPlayfield *flat, const BlActorCollector *collector, int depth);

/* The same for the sixth bitplane of Extra Half-Brite. That keeps colours, so it is given more readily. */
gboolean bl_can_afford_half_brite (const BlFlatPlayfield *flat, const BlActorCollector *collector);
