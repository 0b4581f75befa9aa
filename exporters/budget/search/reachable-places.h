/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The busy places of a level that play can reach from its start, and the keys that lead to each. */
#pragma once

#include "exporters/budget/search/move.h"
#include "exporters/budget/search/rule-hints.h"

typedef struct BlReachablePlaces BlReachablePlaces;

/* Plays in `world`, whose memory is `memory`. It must be at its level's start, and must outlive the result.
 * Of the places in each part of the level, the busiest is kept. */
BlReachablePlaces *bl_reachable_places_find (BlWorld *world, gpointer memory, const BlRuleHints *hints);
void bl_reachable_places_free (BlReachablePlaces *places);

/* There is at least one place. */
guint bl_reachable_places_count (const BlReachablePlaces *places);

/* Puts the world a move before that place at once, and returns that move. */
BlScript *bl_reachable_places_visit (BlReachablePlaces *places, guint index);

/* The script leaves out the keys for dialogues, which bl_answer_dialogue() gives. */
BlScript *bl_reachable_places_get_script (const BlReachablePlaces *places, guint index);

/* Puts the hero, without playing, in one of the busy spots that it did not reach. They count from the
 * busiest. Returns FALSE if there are no more. */
gboolean bl_reachable_places_visit_unreached (BlReachablePlaces *places, guint index);

/* Returns whether the search had no move left to try. */
gboolean bl_reachable_places_are_complete (const BlReachablePlaces *places);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlReachablePlaces, bl_reachable_places_free)
