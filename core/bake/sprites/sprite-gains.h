/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tells where actors other than the hero gain by being sprites. A small one takes about as long as its Bob,
 * and longer while something covers it, so it must bring colours or save bitmaps. */
#pragma once

#include "core/bake/sprites/sprite-groups.h"

/* Returns whether a level could do without the bitmaps that Bobs need, and have no terrain cover a sprite:
 * its groups have all of its animations. */
gboolean bl_sprite_groups_could_replace_bobs (const GPtrArray *groups, const BlBobStore *store,
                                              const BlFlatPlayfield *ground);

/* Removes the groups, other than the hero's, that would leave the ground no colour register that it lacks. */
void bl_sprite_groups_keep_colourful (GPtrArray *groups, const BlBobStore *store,
                                      const BlFlatPlayfield *ground);
