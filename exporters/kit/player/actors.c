/* SPDX-License-Identifier: MIT-0 */
#include "exporters/kit/player/actors.h"

#include "core/engine/game/actors/contact.h"
#include "exporters/kit/player/kit-world.h"

/* A handle is the actor's id plus this, which leaves room for 0 and KIT_HERO. */
#define ID_TO_HANDLE 2

/* An actor that the game moves by no more pixels than this in a step goes the way, and is drawn on it. */
#define LONGEST_GLIDE 16

static KitActor
handle_of (const BlActor *actor)
{
  return actor->movement == BL_MOVEMENT_HERO ? KIT_HERO : (KitActor) actor->id + ID_TO_HANDLE;
}

KitActor
bl_kit_handle_of (const BlActor *actor)
{
  return actor == NULL || (actor->memory.flags & BL_ACTOR_IS_REMOVED) ? 0 : handle_of (actor);
}

/* An actor that a rule has removed can stay in the pool for a while. */
static bool
is_listed (const BlActor *actor)
{
  return actor->movement != BL_MOVEMENT_HERO && !(actor->memory.flags & BL_ACTOR_IS_REMOVED);
}

/* Never finds the hero. A game tends to ask for one actor again or for the next, so the search goes on from
 * the last that it found. */
static BlActor *
find_other (KitActor handle)
{
  static uint16_t last_index;
  const BlActorPool *pool = &bl_kit_world->actors;
  uint32_t id = (uint32_t) handle - ID_TO_HANDLE;
  uint16_t index = last_index;

  for (uint16_t left = pool->count; left > 0; left--, index++)
    {
      if (index >= pool->count)
        index = 0;

      BlActor *actor = pool->awake[index];

      if (actor->id == id && is_listed (actor))
        {
          last_index = index;
          return actor;
        }
    }
  return NULL;
}

BlActor *
bl_kit_find_actor (KitActor handle)
{
  return handle == KIT_HERO ? bl_kit_world->hero.actor : find_other (handle);
}

BlActor *
bl_kit_take_over (KitActor handle)
{
  BlActor *actor = find_other (handle);

  return actor != NULL && bl_actor_pool_take_over (&bl_kit_world->actors, actor) ? actor : NULL;
}

/* Returns NULL if the level lacks it. */
static const BlPackKitAnimation *
find_animation (int animation)
{
  const BlPackKitAnimation *all = bl_pack_table (bl_kit_world->pack, bl_kit_layout->animations);
  unsigned index = (unsigned) (animation & ~KIT_MIRRORED) - 1;

  return index < bl_kit_layout->animation_count && all[index].steps[0] != 0 ? &all[index] : NULL;
}

static bool
can_show (int animation)
{
  return (animation & ~KIT_MIRRORED) == KIT_INVISIBLE || find_animation (animation) != NULL;
}

/* A spawned actor's box is that of its animation. A placed one keeps its own. */
static void
show (BlActor *actor, int animation)
{
  const BlPackKitAnimation *found = find_animation (animation);
  uint16_t steps = found == NULL ? 0 : found->steps[(animation & KIT_MIRRORED) != 0];

  if (steps != actor->animation)
    bl_actor_play (actor, bl_kit_world->pack, steps, 0);
  if (found != NULL && actor->record == 0 && !(actor->kit_flags & BL_KIT_HAS_OWN_BOX))
    {
      actor->body.width = found->width;
      actor->body.height = found->height;
    }
}

KitActor
kit_spawn (int type, int animation, int x, int y)
{
  BlActor *actor = can_show (animation) ? bl_actor_pool_spawn (&bl_kit_world->actors, x, y) : NULL;

  if (actor == NULL)
    return 0;
  actor->type = type;
  show (actor, animation);
  return handle_of (actor);
}

void
kit_remove (KitActor actor)
{
  BlActor *found = find_other (actor);

  if (found == NULL)
    return;
  bl_actor_pool_discard (&bl_kit_world->actors, found);
  bl_actor_pool_rest (&bl_kit_world->actors, found);
}

static inline bool
is_near (int32_t place, int32_t other)
{
  return (uint32_t) place - (uint32_t) other + LONGEST_GLIDE <= 2 * LONGEST_GLIDE;
}

bool
kit_move (KitActor actor, int x, int y)
{
  BlActor *found = actor == KIT_HERO ? bl_kit_find_actor (actor) : bl_kit_take_over (actor);

  if (found == NULL)
    return false;

  BlBody *body = &found->body;
  int32_t previous_x = body->previous_x;
  int32_t previous_y = body->previous_y;

  if (actor == KIT_HERO)
    bl_hero_place (&bl_kit_world->hero, &bl_kit_world->collision, x, y);
  else
    bl_body_put (body, x, y);
  if (is_near (body->x, previous_x) && is_near (body->y, previous_y))
    {
      body->previous_x = previous_x;
      body->previous_y = previous_y;
    }
  bl_kit_note_move (found);
  return true;
}

bool
kit_animate (KitActor actor, int animation)
{
  BlActor *found = can_show (animation) ? bl_kit_take_over (actor) : NULL;

  if (found != NULL)
    show (found, animation);
  return found != NULL;
}

bool
kit_watch (KitActor actor, bool is_watched)
{
  BlActor *found = bl_kit_take_over (actor);

  if (found != NULL)
    found->kit_flags = (found->kit_flags & ~BL_KIT_IS_WATCHED) | (is_watched ? BL_KIT_IS_WATCHED : 0);
  return found != NULL;
}

bool
kit_exists (KitActor actor)
{
  return bl_kit_find_actor (actor) != NULL;
}

int
kit_type (KitActor actor)
{
  const BlActor *found = bl_kit_find_actor (actor);

  return found == NULL ? 0 : found->type;
}

int
kit_x (KitActor actor)
{
  const BlActor *found = bl_kit_find_actor (actor);

  return found == NULL ? 0 : found->body.x;
}

int
kit_y (KitActor actor)
{
  const BlActor *found = bl_kit_find_actor (actor);

  return found == NULL ? 0 : found->body.y;
}

int
kit_list (KitActor *actors, int most)
{
  const BlActorPool *pool = &bl_kit_world->actors;
  int count = 0;

  for (uint16_t i = 0; i < pool->count && count < most; i++)
    if (is_listed (pool->awake[i]))
      actors[count++] = handle_of (pool->awake[i]);
  return count;
}

/* The game's hook may change the pool, so all that the actor has touched is listed first. */
static void
report_touches (const BlActor *actor, const BlBox *box)
{
  static KitActor others[BL_MAX_AWAKE];
  const BlActorPool *pool = &bl_kit_world->actors;
  KitActor handle = handle_of (actor);
  KitActor *end = others;

  for (BlActor *const *slot = pool->awake, *const *last = slot + pool->count; slot != last; slot++)
    if (bl_body_overlaps (&(*slot)->body, box) && *slot != actor
        && (handle != KIT_HERO || bl_contact_find (*slot, actor) != 0))
      *end++ = handle_of (*slot);
  for (const KitActor *other = others; other != end && kit_exists (handle); other++)
    {
      bool is_allowed = kit_exists (*other) && game_touch (handle, *other);
      BlActor *touched = handle == KIT_HERO ? find_other (*other) : NULL;

      if (touched == NULL)
        continue;
      /* A touch that the game has refused so far begins when it is allowed. */
      if (touched->is_vetoed && is_allowed)
        bl_kit_world->hero.actor->memory.flags |= BL_ACTOR_IS_NEW;
      touched->is_vetoed = !is_allowed;
    }
}

void
bl_hook_touch_actors (BlBox box)
{
  report_touches (bl_kit_world->hero.actor, &box);
}

void
bl_kit_report_watched_actors (void)
{
  static KitActor watched[BL_KIT_MAX_ACTORS];
  const BlActorPool *pool = &bl_kit_world->actors;
  KitActor *end = watched;

  for (BlActor *const *slot = pool->awake, *const *last = slot + pool->count; slot != last; slot++)
    if ((*slot)->kit_flags & BL_KIT_IS_WATCHED)
      *end++ = handle_of (*slot);
  for (const KitActor *handle = watched; handle != end; handle++)
    if (kit_exists (*handle))
      {
        const BlActor *actor = find_other (*handle);
        BlBox box = bl_body_box (&actor->body);

        report_touches (actor, &box);
      }
}
