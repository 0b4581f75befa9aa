/* SPDX-License-Identifier: MIT-0 */
/* A game's actors. They lie in the engine's cast, which sorts and draws them with the level's own. */
#include "exporters/kit/player/parts.h"

/* The cast orders its actors by odd numbers that are all different, so those serve to name them. The spawned
 * ones come after all that a pack can have. */
#define HANDLE_AFTER_ORDER 2
#define FIRST_SPAWNED_ORDER 0x20001u
#define LAST_SPAWNED_ORDER 0x7ffffff1u

/* The cast has only the low 16 bits of a position, in which what is further away could seem near. */
#define NEAR 0x4000

/* An actor that the game has spawned or taken over. */
typedef struct
{
  BlActor *actor;
  int32_t x;
  int32_t y;
  BlClock clock;
  BlFar record; /* its BlPackActor, or 0 if it was spawned */
  int type;
  int animation; /* -1 for the one that it came with */
  bool is_watched;
} Puppet;

/* In the cast's 16 bits. */
typedef struct
{
  uint16_t left;
  uint16_t top;
  uint16_t width;
  uint16_t height;
} Box;

static Puppet puppets[BL_KIT_MAX_ACTORS];
static Puppet *puppets_end;
static Puppet *puppet_in_slot[BL_MAX_BOBS]; /* for each of the cast's actors that has no record */
static uint32_t last_order;
static BlActor **last_found;

static KitActor
handle_of (const BlActor *actor)
{
  return actor == bl_kit_world->hero_actor ? KIT_HERO : (KitActor) actor->order + HANDLE_AFTER_ORDER;
}

/* Never the hero. A game tends to ask for one actor again or for the next, so the search goes on from there.
 */
static BlActor *
find_actor (KitActor handle)
{
  BlActor **first = bl_kit_world->actors.awake;
  BlActor **end = first + bl_kit_world->actors.count;
  uint32_t order = (uint32_t) handle - HANDLE_AFTER_ORDER;
  BlActor **slot = last_found;

  for (uint16_t left = order & 1 ? bl_kit_world->actors.count : 0; left > 0; left--, slot++)
    {
      if (slot >= end)
        slot = first;
      if ((*slot)->order == order)
        {
          last_found = slot;
          return *slot;
        }
    }
  return NULL;
}

static Puppet **
puppet_slot (const BlActor *actor)
{
  return &puppet_in_slot[bl_divide ((const char *) actor - (const char *) bl_kit_world->actors.actors,
                                    sizeof *actor)];
}

static Puppet *
puppet_of (const BlActor *actor)
{
  return actor->record != 0 || actor == bl_kit_world->hero_actor ? NULL : *puppet_slot (actor);
}

static BlScroll
locate (const BlActor *actor)
{
  const BlWorld *world = bl_kit_world;
  const Puppet *puppet = puppet_of (actor);
  const BlSectors *window = &world->actors.window;

  if (puppet != NULL)
    return (BlScroll){ puppet->x, puppet->y };
  if (actor == world->hero_actor)
    return (BlScroll){ world->hero.x, world->hero.y };

  BlScroll near = { window->left << BL_SECTOR_SHIFT, window->top << BL_SECTOR_SHIFT };

  return (BlScroll){ near.x + (int16_t) (bl_actor_x (actor) - near.x),
                     near.y + (int16_t) (bl_actor_y (actor) - near.y) };
}

static int
type_of (const BlActor *actor)
{
  const Puppet *puppet = puppet_of (actor);

  /* An order is twice the actor's number, plus one. */
  return puppet != NULL ? puppet->type
                        : bl_far_read16 (bl_kit_world->pack->grids + bl_kit_layout->types + actor->order - 1);
}

static bool
has_room (void)
{
  return puppets_end != puppets + BL_KIT_MAX_ACTORS;
}

static Puppet *
add_puppet (Puppet puppet)
{
  *puppets_end = puppet;
  *puppet_slot (puppet.actor) = puppets_end;
  return puppets_end++;
}

/* Its record stays marked as awake, so the cast never wakes it a second time. */
static Puppet *
take_over (KitActor handle)
{
  BlActor *actor = find_actor (handle);

  if (actor == NULL || actor->record == 0)
    return actor == NULL ? NULL : puppet_of (actor);
  if (!has_room ())
    return NULL;

  BlScroll foot = locate (actor);
  Puppet *puppet =
      add_puppet ((Puppet){ actor, foot.x, foot.y, actor->animation, actor->record, type_of (actor), -1 });

  bl_actor_leave_route (actor);
  return puppet;
}

static void
drop_puppet (Puppet *puppet)
{
  *puppet = *--puppets_end;
  *puppet_slot (puppet->actor) = puppet;
}

static void
put_foot (BlActor *actor, int32_t x, int32_t y)
{
  actor->x = (uint32_t) x << 16;
  actor->y = (uint32_t) y << 16;
}

/* NULL if the level lacks it. */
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

static void
show (Puppet *puppet, int animation)
{
  const BlPackKitAnimation *found = find_animation (animation);

  puppet->animation = animation;
  puppet->clock.step = NULL;
  if (found == NULL)
    return;
  bl_clock_set (&puppet->clock, bl_kit_world->pack, found->steps[(animation & KIT_MIRRORED) != 0], 0);
  if (puppet->record == 0)
    {
      puppet->actor->width = found->width;
      puppet->actor->height = found->height;
    }
}

KitActor
kit_spawn (int type, int animation, int x, int y)
{
  BlActor *actor = has_room () && can_show (animation) ? bl_actor_pool_add (&bl_kit_world->actors) : NULL;

  if (actor == NULL)
    return 0;
  last_order = last_order < FIRST_SPAWNED_ORDER || last_order == LAST_SPAWNED_ORDER ? FIRST_SPAWNED_ORDER
                                                                                    : last_order + 2;
  actor->order = last_order;
  actor->width = actor->height = 1;
  put_foot (actor, x, y);
  show (add_puppet ((Puppet){ actor, x, y, .type = type }), animation);
  return handle_of (actor);
}

void
kit_remove (KitActor actor)
{
  BlActor *found = find_actor (actor);

  if (found == NULL)
    return;
  if (found->record == 0)
    drop_puppet (puppet_of (found));
  bl_actor_pool_remove (&bl_kit_world->actors, found);
}

bool
kit_move (KitActor actor, int x, int y)
{
  BlWorld *world = bl_kit_world;

  if (actor == KIT_HERO && world->hero_actor != NULL)
    {
      bl_hero_place (&world->hero, x, y);
      put_foot (world->hero_actor, world->hero.x, world->hero.y);
      return true;
    }

  Puppet *puppet = take_over (actor);

  if (puppet == NULL)
    return false;
  puppet->x = x;
  puppet->y = y;
  put_foot (puppet->actor, x, y);
  return true;
}

bool
kit_animate (KitActor actor, int animation)
{
  Puppet *puppet = can_show (animation) ? take_over (actor) : NULL;

  if (puppet != NULL && puppet->animation != animation)
    show (puppet, animation);
  return puppet != NULL;
}

bool
kit_watch (KitActor actor, bool is_watched)
{
  Puppet *puppet = take_over (actor);

  if (puppet != NULL)
    puppet->is_watched = is_watched;
  return puppet != NULL;
}

static const BlActor *
find_actor_or_hero (KitActor handle)
{
  return handle == KIT_HERO ? bl_kit_world->hero_actor : find_actor (handle);
}

bool
kit_exists (KitActor actor)
{
  return find_actor_or_hero (actor) != NULL;
}

int
kit_type (KitActor actor)
{
  const BlActor *found = find_actor (actor);

  if (actor == KIT_HERO)
    return bl_kit_layout->hero_type;
  return found == NULL ? 0 : type_of (found);
}

int
kit_x (KitActor actor)
{
  const BlActor *found = find_actor_or_hero (actor);

  return found == NULL ? 0 : locate (found).x;
}

int
kit_y (KitActor actor)
{
  const BlActor *found = find_actor_or_hero (actor);

  return found == NULL ? 0 : locate (found).y;
}

int
kit_list (KitActor *actors, int most)
{
  const BlActorPool *pool = &bl_kit_world->actors;
  int count = 0;

  for (uint16_t i = 0; i < pool->count && count < most; i++)
    if (pool->awake[i] != bl_kit_world->hero_actor)
      actors[count++] = handle_of (pool->awake[i]);
  return count;
}

static bool
is_near (BlScroll a, BlScroll b)
{
  return (uint32_t) a.x - b.x + NEAR < 2 * NEAR && (uint32_t) a.y - b.y + NEAR < 2 * NEAR;
}

static inline Box
box_of (const BlActor *actor)
{
  return (Box){ bl_actor_x (actor) - (actor->width >> 1), bl_actor_y (actor) - actor->height, actor->width,
                actor->height };
}

static inline bool
overlap (Box a, Box b)
{
  return (uint16_t) (a.left + a.width - 1 - b.left) < (uint16_t) (a.width + b.width - 1)
         && (uint16_t) (a.top + a.height - 1 - b.top) < (uint16_t) (a.height + b.height - 1);
}

/* The hook may change the cast, so all that the actor overlaps is listed first. Returns the first with an
 * effect that the game allows. */
static KitActor
report_touches (const BlActor *actor)
{
  static KitActor others[BL_MAX_BOBS];
  const BlActorPool *pool = &bl_kit_world->actors;
  KitActor handle = handle_of (actor);
  KitActor *end = others;
  KitActor allowed = 0;
  Box box = box_of (actor);

  for (BlActor *const *slot = pool->awake, *const *last = slot + pool->count; slot != last; slot++)
    if (overlap (box, box_of (*slot)) && *slot != actor && is_near (locate (actor), locate (*slot)))
      *end++ = handle_of (*slot);
  for (const KitActor *other = others; other != end && kit_exists (handle); other++)
    if (kit_exists (*other) && game_touch (handle, *other) && allowed == 0)
      {
        const BlActor *touched = find_actor (*other);

        if (touched != NULL && touched->touch != BL_TOUCH_NOTHING)
          allowed = *other;
      }
  return allowed;
}

BlActor *
bl_hook_touch_actors (void)
{
  BlActor *actor = find_actor (report_touches (bl_kit_world->hero_actor));
  Puppet *puppet = actor == NULL ? NULL : puppet_of (actor);

  /* The engine finds a pickup's value and an exit's level in the record, and is then done with the actor. */
  if (puppet != NULL && actor->touch != BL_TOUCH_HAZARD)
    {
      actor->record = puppet->record;
      drop_puppet (puppet);
    }
  return actor;
}

void
bl_kit_actors_start (void)
{
  BlWorld *world = bl_kit_world;

  puppets_end = puppets;
  last_found = world->actors.awake;
  if (world->hero.tuning == NULL)
    world->hero_actor = NULL;
  else
    {
      world->hero_actor->width = 2 * world->hero.tuning->half_width;
      world->hero_actor->height = world->hero.tuning->height;
    }
}

void
bl_kit_actors_step (void)
{
  static KitActor watched[BL_KIT_MAX_ACTORS];
  KitActor *end = watched;

  for (Puppet *puppet = puppets; puppet != puppets_end; puppet++)
    {
      if (puppet->clock.step != NULL)
        bl_clock_tick (&puppet->clock, bl_kit_world->pack);
      if (puppet->is_watched)
        *end++ = handle_of (puppet->actor);
    }
  for (const KitActor *handle = watched; handle != end; handle++)
    if (kit_exists (*handle))
      report_touches (find_actor (*handle));
}

void
bl_kit_actors_pose (void)
{
  BlScroll view = { kit_camera_x (), kit_camera_y () };

  for (const Puppet *puppet = puppets; puppet != puppets_end; puppet++)
    puppet->actor->animation.step =
        is_near ((BlScroll){ puppet->x, puppet->y }, view) ? puppet->clock.step : NULL;
}
