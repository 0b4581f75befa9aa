/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The places of a level that play can reach from its start, and the keys that lead to each. */
#pragma once

#include "core/engine/game/world.h"
#include "core/model/game/script.h"

typedef struct BlReachablePlaces BlReachablePlaces;

/* Plays in `world`, which must be at its level's start, and must outlive the result. A hero's search gives up
 * after a fixed amount of work. Of the places in each part of the level, the busiest is kept. */
BlReachablePlaces *bl_reachable_places_find (BlWorld *world);
void bl_reachable_places_free (BlReachablePlaces *places);

/* There is at least one place. */
guint bl_reachable_places_count (const BlReachablePlaces *places);

/* Puts the world at that place at once. Which pickups are gone may differ from a play of its script. */
void bl_reachable_places_visit (BlReachablePlaces *places, guint index);

BlScript *bl_reachable_places_get_script (const BlReachablePlaces *places, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlReachablePlaces, bl_reachable_places_free)
