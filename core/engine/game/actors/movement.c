/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/game/actors/movement.h"

#include "core/engine/game/actors/solids.h"

#define PUSH_STEPS 10
#define DIAGONAL 181 /* BL_UNIT divided by the root of 2 */

#define KIND(actor, pack, member) BL_FAR_GET (bl_actor_kind (actor, pack), BlPackKind, member)
#define KIND32(actor, pack, member) ((int32_t) BL_FAR_GET32 (bl_actor_kind (actor, pack), BlPackKind, member))

static inline int32_t
magnitude (int32_t value)
{
  return value < 0 ? -value : value;
}

BL_COLD BlHeading
bl_heading_of_facing (uint16_t facing)
{
  int16_t part = facing & 1 ? -BL_UNIT : BL_UNIT;

  return facing < BL_HERO_DOWN ? (BlHeading){ part, 0 } : (BlHeading){ 0, part };
}

BL_COLD BlHeading
bl_heading_along (int32_t across, int32_t down)
{
  uint32_t x = magnitude (across);
  uint32_t y = magnitude (down);

  for (; (x | y) > INT16_MAX; y >>= 1)
    x >>= 1;

  uint16_t length = x > y ? x : y;

  if (y == 0)
    return (BlHeading){ across < 0 ? -BL_UNIT : across > 0 ? BL_UNIT : 0, 0 };
  BL_TALLY (HEADING, 1);
  /* Two rounds of Newton's method find the root to a fraction of a per cent. */
  x = bl_divide (x * BL_UNIT, length);
  y = bl_divide (y * BL_UNIT, length);
  length = BL_UNIT;
  for (int16_t round = 0; round < 2; round++)
    length = (length + bl_divide (bl_multiply (x, x) + bl_multiply (y, y), length)) >> 1;
  x = bl_divide (x * BL_UNIT, length);
  y = bl_divide (y * BL_UNIT, length);
  return (BlHeading){ across < 0 ? -x : x, down < 0 ? -y : y };
}

BL_NOINLINE int32_t
bl_heading_scale (int32_t speed, int16_t part)
{
  int32_t scaled =
      part == BL_UNIT || part == -BL_UNIT ? speed : (int32_t) bl_multiply (speed >> 8, magnitude (part));

  return part < 0 ? -scaled : scaled;
}

static inline int32_t
find_drop (const BlBody *from, const BlBody *to)
{
  return to->y - (to->height >> 1) - from->y + (from->height >> 1);
}

BL_NOINLINE bool
bl_bodies_are_near (const BlBody *body, const BlBody *other, uint16_t pixels)
{
  int32_t x = magnitude (other->x - body->x);
  int32_t y = magnitude (find_drop (body, other));

  BL_TALLY (RANGE_TEST, 1);
  return x <= pixels && y <= pixels
         && (x + y <= pixels || bl_multiply (x, x) + bl_multiply (y, y) <= bl_multiply (pixels, pixels));
}

static void
face (BlActor *actor, BlHeading heading, bool is_side_view)
{
  if (!is_side_view && magnitude (heading.y) > magnitude (heading.x))
    actor->facing = heading.y < 0 ? BL_HERO_UP : BL_HERO_DOWN;
  else if (heading.x != 0)
    actor->facing = heading.x < 0 ? BL_HERO_LEFT : BL_HERO_RIGHT;
}

BL_COLD void
bl_actor_aim (BlActor *actor, const BlPack *pack, BlHeading heading, bool is_side_view)
{
  bool flies = actor->movement == BL_MOVEMENT_FLY;

  BL_TALLY (AIM, 1);
  face (actor, heading, actor->movement == BL_MOVEMENT_WALK || (is_side_view && !flies));
  if (!flies || (heading.x | heading.y) == 0)
    return;
  actor->body.speed_x = bl_heading_scale (KIND32 (actor, pack, speed), heading.x);
  actor->body.speed_y = bl_heading_scale (KIND32 (actor, pack, speed), heading.y);
}

BL_COLD void
bl_actor_push (BlActor *actor, int32_t speed_x, int32_t speed_y)
{
  if (actor->movement < BL_MOVEMENT_STILL)
    return;
  if (speed_x != 0)
    actor->body.speed_x = speed_x;
  if (speed_y != 0)
    actor->body.speed_y = speed_y;
  if (speed_x != 0 || actor->movement != BL_MOVEMENT_WALK)
    actor->push_steps = PUSH_STEPS;
}

/* Returns the way to the hero on each axis, or no way if that is out of range. */
static BL_NOINLINE BlHeading
seek (const BlActor *actor, const BlPack *pack, const BlBody *hero)
{
  const BlBody *body = &actor->body;

  if (hero == NULL || !bl_bodies_are_near (body, hero, KIND (actor, pack, range)))
    return (BlHeading){ 0, 0 };

  /* Without this slack it would overshoot, and flicker from side to side. */
  int32_t slack = KIND32 (actor, pack, speed) >> 16;
  int32_t across = hero->x - body->x;
  int32_t down = actor->movement == BL_MOVEMENT_WALK ? 0 : find_drop (body, hero);
  int16_t x = (across > slack) - (across < -slack);
  int16_t y = (down > slack) - (down < -slack);
  int16_t part = x != 0 && y != 0 ? DIAGONAL : BL_UNIT;

  return (BlHeading){ x * part, y * part };
}

/* Takes a walker's step where the ground may be actors, whose ends the cells cannot tell. */
static BL_NOINLINE BlMarch
march_over_solids (BlBody *body, const BlActorPool *pool, const BlCollisionMap *map, int16_t pixels)
{
  int32_t ahead = body->x + bl_body_reach (body, pixels) + pixels;

  if (bl_solids_have_floor (pool, ahead, body->y)
      || (bl_collision_at (map, ahead, body->y) & (BL_COLLISION_SOLID | BL_COLLISION_ONE_WAY)))
    return bl_body_march_anywhere (body, map, pixels, false);
  return BL_MARCH_AT_EDGE;
}

static inline bool
walk (BlActor *actor, const BlActorPool *pool, const BlCollisionMap *map, const BlBody *hero)
{
  BlBody *body = &actor->body;
  const BlPack *pack = pool->pack;
  bool is_driven = bl_actor_is_driven (actor);
  bool minds_edges = (actor->events & BL_EVENT_EDGE) && actor->push_steps == 0;

  BL_TALLY (WALK, 1);
  if (body->is_carried)
    bl_solids_carry (pool, body, map);
  if (is_driven && KIND (actor, pack, range) != 0)
    {
      BlHeading heading = seek (actor, pack, hero);

      face (actor, heading, true);
      is_driven = heading.x != 0;
    }
  if (actor->push_steps != 0)
    actor->push_steps--;
  else
    body->speed_x = !is_driven                      ? 0
                    : actor->facing == BL_HERO_LEFT ? -KIND32 (actor, pack, speed)
                                                    : KIND32 (actor, pack, speed);

  int16_t pixels = bl_advance (&body->fraction_x, body->speed_x);
  BlMarch march = body->speed_y < 0 ? BL_MARCH_IN_AIR
                  : body->is_carried && minds_edges && pixels != 0
                      ? march_over_solids (body, pool, map, pixels)
                      : bl_body_march (body, map, pixels, minds_edges);

  if (march == BL_MARCH_AT_EDGE && !body->is_carried && pool->solid_count != 0
      && bl_solids_have_floor (pool, body->x + bl_body_reach (body, pixels) + (pixels < 0 ? -1 : 1), body->y))
    march = bl_body_march_anywhere (body, map, pixels < 0 ? -1 : 1, false);
  if (march != BL_MARCH_IN_AIR)
    body->speed_y = 0;
  else
    {
      march = bl_body_walk (body, map, pixels, false) ? BL_MARCH_DONE : BL_MARCH_AT_WALL;
      bl_body_fall (body, map, KIND32 (actor, pack, gravity), KIND32 (actor, pack, fall_speed));
    }
  if (march != BL_MARCH_DONE)
    actor->pending |= march == BL_MARCH_AT_WALL ? BL_EVENT_WALL : BL_EVENT_EDGE;
  return is_driven;
}

/* Without a level's cells to stop it, the body is not kept inside the level either. */
static BL_NOINLINE void
glide (BlActor *actor, const BlCollisionMap *map, int16_t across, int16_t down)
{
  BlBody *body = &actor->body;
  BlBox box = bl_body_box (body);

  BL_TALLY (GLIDE, 1);
  across += bl_advance (&body->fraction_x, body->speed_x);
  down += bl_advance (&body->fraction_y, body->speed_y);
  *(across < 0 ? &box.left : &box.right) += across;
  *(down < 0 ? &box.top : &box.bottom) += down;
  if (map == NULL
      || (box.left >= 0 && box.top >= 0 && box.right < map->width && box.bottom < map->height
          && !(bl_collision_under (map, &box) & BL_COLLISION_SOLID)))
    {
      body->x += across;
      body->y += down;
    }
  else if (!bl_body_shove (body, map, across, down, false))
    actor->pending |= BL_EVENT_WALL;
}

static inline bool
chase (BlActor *actor, const BlPack *pack, const BlCollisionMap *map, const BlBody *hero)
{
  BlBody *body = &actor->body;
  BlHeading heading = { 0, 0 };

  if (actor->push_steps != 0)
    actor->push_steps--;
  else
    {
      if (actor->movement == BL_MOVEMENT_CHASE && bl_actor_is_driven (actor))
        heading = seek (actor, pack, hero);
      body->speed_x = body->speed_y = 0;
      if ((heading.x | heading.y) == 0)
        return false;
      BL_TALLY (CHASE, 1);
      face (actor, heading, false);
      body->speed_x = bl_heading_scale (KIND32 (actor, pack, speed), heading.x);
      body->speed_y = bl_heading_scale (KIND32 (actor, pack, speed), heading.y);
    }
  glide (actor, map, 0, 0);
  return true;
}

/* Each half of the wave is a parabola, which is within 6% of a sine. Returns how far it has swung since the
 * last step. */
static BL_NOINLINE int16_t
swing (BlActor *actor, const BlPack *pack)
{
  uint16_t phase = actor->memory.phase += KIND (actor, pack, wave_speed);
  uint16_t half = phase << 1;
  int16_t offset =
      (bl_multiply (bl_multiply (half, ~half) >> 16, KIND (actor, pack, wave_height)) + (1 << 13)) >> 14;
  int16_t before = actor->wave_offset;

  BL_TALLY (WAVE, 1);
  actor->wave_offset = phase & 0x8000 ? offset : -offset;
  return actor->wave_offset - before;
}

/* Only an actor with a rule for walls is stopped by them. */
static inline bool
fly (BlActor *actor, const BlPack *pack, const BlCollisionMap *map)
{
  if (!bl_actor_is_driven (actor))
    return false;

  int16_t wave = KIND (actor, pack, wave_height) == 0 ? 0 : swing (actor, pack);
  bool is_level = actor->facing < BL_HERO_DOWN;

  glide (actor, actor->events & BL_EVENT_WALL ? map : NULL, is_level ? 0 : wave, is_level ? wave : 0);
  return true;
}

BL_NOINLINE bool
bl_actor_move (BlActor *actor, const BlActorPool *pool, const BlCollisionMap *map, const BlBody *hero)
{
  const BlPack *pack = pool->pack;
  bool falls = actor->movement == BL_MOVEMENT_WALK;
  bool flies = actor->movement == BL_MOVEMENT_FLY;
  bool is_moving = falls   ? walk (actor, pool, map, hero)
                   : flies ? fly (actor, pack, map)
                           : chase (actor, pack, map, hero);
  BlBlock block = BL_UNBLOCKED;

  BL_TALLY (MOVER, 1);
  if (pool->solid_count != 0 && (falls || (flies ? actor->events & BL_EVENT_WALL : is_moving)))
    block = bl_solids_block (pool, &actor->body, map, falls, false);
  if (block != BL_UNBLOCKED && !(falls && block == BL_BLOCKED_UP_OR_DOWN))
    actor->pending |= BL_EVENT_WALL;
  if (actor->pose == (is_moving ? BL_HERO_FACINGS : 0) + actor->facing)
    bl_actor_animate (actor, pack);
  else
    bl_actor_pool_pose (pool, actor, is_moving);
  return block != BL_CRUSHED;
}
