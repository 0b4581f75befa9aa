/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The places of a level that play can reach from its start, and the keys that lead to each. */
#pragma once

#include "core/engine/game/world.h"
#include "core/model/game/script.h"

typedef struct BlRoutes BlRoutes;

/* Plays in `world`, which must be at its level's start, and must outlive the result. A hero's search gives up
 * after a fixed amount of work. Of the places in each part of the level, the busiest is kept. */
BlRoutes *bl_routes_find (BlWorld *world);
void bl_routes_free (BlRoutes *routes);

/* At least one. */
guint bl_routes_count (const BlRoutes *routes);

/* Puts the world at a route's end at once. Which pickups are gone may differ from a play of its script. */
void bl_routes_visit (BlRoutes *routes, guint index);

BlScript *bl_routes_get_script (const BlRoutes *routes, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlRoutes, bl_routes_free)
