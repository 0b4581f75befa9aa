/* SPDX-License-Identifier: MIT-0 */
/* Boxes, velocities, and moves against cells and solid actors, which are thin calls of the engine's bodies.
 */
#include "core/engine/game/actors/movement.h"
#include "core/engine/game/actors/solids.h"
#include "exporters/kit/player/actors.h"

#define FASTEST (127 * KIT_ONE)
#define LONGEST_SIDE 1024

bool
kit_box (KitActor actor, KitBox *box)
{
  const BlActor *found = bl_kit_find_actor (actor);

  if (found == NULL)
    return bl_kit_give_no_box (box);

  BlBox edges = bl_body_box (&found->body);

  return bl_kit_give_box (box, edges.left, edges.top, found->body.width, found->body.height);
}

/* The picture comes from the animation, since a hero that blinks has none half the time. */
bool
kit_picture_box (KitActor actor, KitBox *box)
{
  const BlPack *pack = bl_kit_world->pack;
  const BlActor *found = bl_kit_find_actor (actor);
  uint16_t picture = found == NULL || found->animation == 0 ? 0 : bl_clock_step (&found->clock, pack)->value;

  if (picture == 0)
    return bl_kit_give_no_box (box);

  const BlPackBob *bob = bl_pack_table (pack, picture);

  return bl_kit_give_box (box, found->body.x + bob->x, found->body.y + bob->y, bob->width, bob->height);
}

bool
kit_set_box (KitActor actor, int width, int height)
{
  bool is_valid = width >= 1 && width <= LONGEST_SIDE && height >= 1 && height <= LONGEST_SIDE;
  BlActor *found = is_valid ? bl_kit_take_over (actor) : NULL;

  if (found == NULL)
    return false;
  found->body.width = width;
  found->body.height = height;
  found->kit_flags |= BL_KIT_HAS_OWN_BOX;
  return true;
}

int
kit_velocity_x (KitActor actor)
{
  const BlActor *found = bl_kit_find_actor (actor);

  return found == NULL ? 0 : found->body.speed_x;
}

int
kit_velocity_y (KitActor actor)
{
  const BlActor *found = bl_kit_find_actor (actor);

  return found == NULL ? 0 : found->body.speed_y;
}

/* Aiming also gives a flier its type's speed, which it must not get here. With a shift of 8, gcc would read
 * the heading from an odd address, which a 68000 cannot. */
static void
face_velocity (BlActor *actor)
{
  int32_t speed_x = actor->body.speed_x;
  int32_t speed_y = actor->body.speed_y;

  bl_actor_aim (actor, bl_kit_world->pack, (BlHeading){ speed_x >> 9, speed_y >> 9 }, false);
  actor->body.speed_x = speed_x;
  actor->body.speed_y = speed_y;
}

/* A push leaves an axis alone for 0, so stopping one is done here. */
static bool
set_velocity (KitActor handle, bool is_across, int32_t speed)
{
  BlActor *actor = bl_kit_find_actor (handle);

  if (actor == NULL
      || (actor->movement != BL_MOVEMENT_HERO && actor->movement <= BL_MOVEMENT_STILL
          && !bl_actor_pool_take_over (&bl_kit_world->actors, actor)))
    return false;

  BlBody *body = &actor->body;
  BlHero *hero = &bl_kit_world->hero;

  speed = bl_clamp (speed, -FASTEST, FASTEST);
  *(is_across ? &body->speed_x : &body->speed_y) = speed;
  if (actor == hero->actor)
    {
      *(is_across ? &hero->push_steps_x : &hero->push_steps_y) = 0;
      bl_hero_push (hero, is_across ? speed : 0, is_across ? 0 : speed);
    }
  else if (BL_HAS (RULES) && actor->movement == BL_MOVEMENT_FLY)
    face_velocity (actor);
  else if (BL_HAS (RULES) && actor->movement != BL_MOVEMENT_CUSTOM && speed != 0)
    bl_actor_push (actor, is_across ? speed : 0, is_across ? 0 : speed);
  return true;
}

bool
kit_set_velocity_x (KitActor actor, int x)
{
  return set_velocity (actor, true, x);
}

bool
kit_set_velocity_y (KitActor actor, int y)
{
  return set_velocity (actor, false, y);
}

bool
kit_set_velocity (KitActor actor, int x, int y)
{
  return set_velocity (actor, true, x) && set_velocity (actor, false, y);
}

/* The engine listed them when the step began. Rules or the game may have removed or opened some since. */
static bool
has_solids (void)
{
  BlActorPool *pool = &bl_kit_world->actors;
  uint16_t kept = 0;

  if (!BL_HAS (RULES))
    return false;
  for (uint16_t i = 0; i < pool->solid_count; i++)
    if (bl_actor_blocks (pool->solids[i]))
      pool->solids[kept++] = pool->solids[i];
  pool->solid_count = kept;
  return kept != 0;
}

/* Returns NULL if the game cannot move it. A lift carries only a body that falls, and only in its first move
 * of a frame. */
static BlActor *
start_move (KitActor handle, bool falls)
{
  BlActor *actor = bl_kit_take_over (handle);

  if (actor == NULL)
    return NULL;

  BlBody *body = &actor->body;

  body->is_carried = body->is_carried && falls && body->x == body->previous_x && body->y == body->previous_y
                     && has_solids ();
  if (BL_HAS (RULES) && body->is_carried)
    bl_solids_carry (&bl_kit_world->actors, body, &bl_kit_world->collision);
  bl_kit_note_move (actor);
  return actor;
}

void
kit_move_freely (KitActor actor)
{
  BlActor *found = start_move (actor, false);

  if (found == NULL)
    return;
  found->body.x += bl_advance (&found->body.fraction_x, found->body.speed_x);
  found->body.y += bl_advance (&found->body.fraction_y, found->body.speed_y);
}

/* These two return the side that was hit. */
static int
stop_across (BlBody *body)
{
  int side = body->speed_x < 0 ? KIT_LEFT : KIT_RIGHT;

  body->speed_x = 0;
  return side;
}

static int
stop_up_or_down (BlBody *body)
{
  int side = body->speed_y < 0 ? KIT_UP : KIT_DOWN;

  body->speed_y = 0;
  return side;
}

/* Takes a body that has moved back out of the solid actors, and returns the sides that they pressed on. One
 * that is pushed along keeps a velocity that leads away. */
static int
meet_solids (BlBody *body, bool falls)
{
  if (!BL_HAS (RULES) || !has_solids ())
    return 0;

  int32_t x = body->x;
  int32_t y = body->y;
  bool minds_height = !falls || body->speed_y < 0; /* a slope changes it too */
  BlBlock block = bl_solids_block (&bl_kit_world->actors, body, &bl_kit_world->collision, falls, false);
  int hits = block == BL_CRUSHED ? KIT_CRUSHED : 0;

  if (body->x != x)
    hits |= body->x > x ? KIT_LEFT : KIT_RIGHT;
  if (body->y != y && minds_height)
    hits |= body->y > y ? KIT_UP : KIT_DOWN;
  if (hits & (body->speed_x < 0 ? KIT_LEFT : KIT_RIGHT))
    body->speed_x = 0;
  if (hits & (body->speed_y < 0 ? KIT_UP : KIT_DOWN))
    body->speed_y = 0;
  return hits;
}

int
kit_move_and_slide (KitActor actor)
{
  BlActor *found = start_move (actor, false);

  if (found == NULL)
    return 0;

  const BlCollisionMap *map = &bl_kit_world->collision;
  BlBody *body = &found->body;
  int hits = 0;

  if (body->speed_x != 0 && !bl_body_slide_x (body, map, bl_advance (&body->fraction_x, body->speed_x)))
    hits = stop_across (body);
  if (body->speed_y != 0 && !bl_body_slide_y (body, map, bl_advance (&body->fraction_y, body->speed_y)))
    hits |= stop_up_or_down (body);
  return hits | meet_solids (body, false);
}

static BL_COLD void
find_footing (BlActor *actor, const BlCollisionMap *map)
{
  BlBody *body = &actor->body;

  actor->kit_flags |= BL_KIT_HAS_FOOTING;
  if (bl_body_may_be_stuck (body, map))
    bl_body_unstick_from_side (body, map);
  if (actor->record != 0)
    bl_body_mount_ledge (body, map);
}

static inline bool
stands (const BlBody *body, const BlCollisionMap *map)
{
  return body->speed_y >= 0
         && (bl_body_has_flat_way (body, map, 0) || bl_body_is_supported (body, map, true));
}

int
kit_move_and_fall (KitActor actor, int gravity, int fastest_fall)
{
  BlActor *found = start_move (actor, true);

  if (found == NULL)
    return 0;

  const BlCollisionMap *map = &bl_kit_world->collision;
  BlBody *body = &found->body;

  if (!(found->kit_flags & BL_KIT_HAS_FOOTING))
    find_footing (found, map);

  int16_t pixels = bl_advance (&body->fraction_x, body->speed_x);
  BlMarch march = body->speed_y != 0 ? BL_MARCH_IN_AIR : bl_body_march (body, map, pixels, false);
  bool is_free = march == BL_MARCH_IN_AIR ? bl_body_walk (body, map, pixels, false) : march == BL_MARCH_DONE;
  int hits = is_free ? 0 : stop_across (body);

  if (march == BL_MARCH_IN_AIR
      && !bl_body_fall (body, map, bl_clamp (gravity, 0, FASTEST), bl_clamp (fastest_fall, 0, FASTEST)))
    hits |= KIT_UP;
  hits |= meet_solids (body, true);
  if (!stands (body, map))
    return hits;
  body->fraction_y = BL_HALF_PIXEL;
  return hits | stop_up_or_down (body);
}

bool
kit_is_on_ground (KitActor actor)
{
  const BlActor *found = bl_kit_find_actor (actor);

  return found != NULL && stands (&found->body, &bl_kit_world->collision);
}

bool
kit_is_at_edge (KitActor actor, int side)
{
  const BlActor *found = bl_kit_find_actor (actor);
  const BlCollisionMap *map = &bl_kit_world->collision;

  if (found == NULL || (side != KIT_LEFT && side != KIT_RIGHT) || !stands (&found->body, map))
    return false;

  const BlBody *body = &found->body;
  int16_t direction = side == KIT_LEFT ? -1 : 1;
  int32_t ahead = body->x + bl_body_reach (body, direction) + direction;

  if (BL_HAS (RULES) && has_solids () && bl_solids_have_floor (&bl_kit_world->actors, ahead, body->y))
    return false;
  return body->is_carried
             ? !(bl_collision_at (map, ahead, body->y) & (BL_COLLISION_SOLID | BL_COLLISION_ONE_WAY))
             : bl_body_is_at_edge (body, map, direction);
}

KitActor
kit_solid_beside (KitActor actor, int sides)
{
  const BlActor *found = bl_kit_find_actor (actor);
  const BlActorPool *pool = &bl_kit_world->actors;

  if (found == NULL || !has_solids ())
    return 0;

  BlBox box = bl_body_box (&found->body);

  box.left -= (sides & KIT_LEFT) != 0;
  box.right += (sides & KIT_RIGHT) != 0;
  box.top -= (sides & KIT_UP) != 0;
  box.bottom += (sides & KIT_DOWN) != 0;
  for (uint16_t i = 0; i < pool->solid_count; i++)
    {
      const BlActor *solid = pool->solids[i];
      bool is_floor = solid->body.y - solid->body.height == found->body.y;

      if (solid != found && ((solid->memory.flags & BL_ACTOR_IS_SOLID) || is_floor)
          && bl_body_overlaps (&solid->body, &box))
        return bl_kit_handle_of (solid);
    }
  return 0;
}
