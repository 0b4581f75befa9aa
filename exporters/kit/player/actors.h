/* SPDX-License-Identifier: MIT-0 */
/* The kit's functions for actors, which are thin calls of the engine's pool. */
#pragma once

#include "exporters/kit/player/kit-world.h"

/* The bits of an actor's `kit_flags`. */
enum
{
  BL_KIT_IS_WATCHED = 1 << 0,  /* the game is told of all that it touches */
  BL_KIT_HAS_DATA = 1 << 1,    /* its block has been cleared for it */
  BL_KIT_HAS_OWN_BOX = 1 << 2, /* which its animation does not change */
  BL_KIT_HAS_FOOTING = 1 << 3, /* it has been lifted out of the ground */
};

/* Returns 0 for NULL, and for an actor that has been removed. */
KitActor bl_kit_handle_of (const BlActor *actor);

/* Both return NULL for an actor that is gone; the second also for the hero, and if there is no room. */
BlActor *bl_kit_find_actor (KitActor handle);
BlActor *bl_kit_take_over (KitActor handle);

/* Call this when the game moves an actor. The next step starts from there, and so cannot see a touch begin on
 * the way. */
static inline void
bl_kit_note_move (BlActor *actor)
{
  if (actor->movement == BL_MOVEMENT_HERO
      || (actor->events & (BL_EVENT_HERO_TOUCH | BL_ROLE_LIVELY)) == BL_EVENT_HERO_TOUCH)
    actor->memory.flags |= BL_ACTOR_IS_NEW;
}

/* These fill in a box for the game, which may have passed NULL, and return what its call does. */
static inline bool
bl_kit_give_box (KitBox *box, int x, int y, int width, int height)
{
  if (box != NULL)
    *box = (KitBox){ x, y, width, height };
  return box != NULL;
}

static inline bool
bl_kit_give_no_box (KitBox *box)
{
  bl_kit_give_box (box, 0, 0, 0, 0);
  return false;
}

/* Tells the game of all that its watched actors touch. It comes before game_frame(). */
void bl_kit_report_watched_actors (void);
