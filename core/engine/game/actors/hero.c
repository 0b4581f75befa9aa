/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/game/actors/hero.h"

#define GRACE_STEPS 5 /* how early or late a jump may be asked for */
#define PUSH_STEPS 10
#define DROP_STEPS 10

static inline int32_t
directed (int32_t speed, int16_t direction)
{
  return direction > 0 ? speed : direction < 0 ? -speed : 0;
}

static inline int32_t
approach (int32_t speed, int32_t wanted, int32_t rate)
{
  return rate == 0 ? wanted : bl_clamp (wanted, speed - rate, speed + rate);
}

/* Returns the next speed on one axis. Friction takes away what is not wanted, and acceleration adds what is.
 */
static BL_NOINLINE int32_t
change_speed (const BlPackHero *tuning, int32_t speed, int32_t wanted, uint8_t *push_steps)
{
  if (*push_steps != 0)
    {
      --*push_steps;
      return speed;
    }
  if (wanted == 0 || (wanted > 0 ? speed > wanted : speed < wanted))
    return approach (speed, wanted, tuning->friction);
  if ((speed ^ wanted) < 0)
    speed = approach (speed, 0, tuning->friction);
  return approach (speed, wanted, tuning->acceleration);
}

static inline int32_t
steer (const BlPackHero *tuning, int32_t speed, int32_t wanted, uint8_t *push_steps)
{
  return speed == wanted && *push_steps == 0 ? speed : change_speed (tuning, speed, wanted, push_steps);
}

/* Returns whether there is a ladder to go down (for a positive `down`) or up. */
static bool
holds_ladder (const BlBody *body, const BlCollisionMap *map, int16_t down)
{
  return (bl_collision_at (map, body->x, down > 0 ? body->y : body->y - 1) & BL_COLLISION_LADDER) != 0;
}

/* With the foot at `x`, returns the way to go round what is solid in the row `y`: -1, 1, or 0 for neither. */
static BL_NOINLINE int16_t
find_way_round (const BlBody *body, const BlCollisionMap *map, int32_t x, int32_t y)
{
  int32_t left = x - (body->width >> 1);

  return ((bl_collision_under (map, &(BlBox){ left, y, x, y }) & BL_COLLISION_SOLID) != 0)
         - ((bl_collision_under (map, &(BlBox){ x, y, left + body->width - 1, y }) & BL_COLLISION_SOLID)
            != 0);
}

/* A ladder often goes through a hole that is hardly wider than the hero. So the hero moves to the middle of
 * its cell, unless the hole is elsewhere. */
static inline void
line_up (BlBody *body, const BlCollisionMap *map, int16_t down)
{
  int32_t ahead = down > 0 ? body->y : body->y - body->height - 1;
  int16_t way = find_way_round (body, map, body->x, ahead);

  if (way == 0 || !(bl_collision_at (map, body->x + way, body->y - (down < 0)) & BL_COLLISION_LADDER))
    {
      way = bl_clamp ((map->cell_width >> 1) - bl_collision_inset_x (map, body->x), -1, 1);
      if (way == 0 || find_way_round (body, map, body->x + way, ahead) == -way)
        return;
    }
  bl_body_walk (body, map, way, false);
}

static BL_NOINLINE void
climb (const BlHero *hero, const BlCollisionMap *map, int16_t down)
{
  BlBody *body = &hero->actor->body;
  int16_t pixels = bl_advance (&body->fraction_y, directed (hero->tuning->speed, down));

  line_up (body, map, down);
  while (pixels < 0 && holds_ladder (body, map, -1) && bl_body_rise (body, map, 1))
    pixels++;
  /* A platform at the ladder's lower end stops the hero. */
  for (; pixels > 0; pixels--)
    bl_body_sink (body, map, 1, !holds_ladder (body, map, 1));
}

/* Players press a little before they land, and a little after they have run off a ledge. */
static bool
takes_off (BlHero *hero, bool has_footing, bool is_asked)
{
  if (has_footing)
    hero->coyote_time = GRACE_STEPS + 1;
  else if (hero->coyote_time != 0)
    hero->coyote_time--;
  if (is_asked)
    hero->jump_buffer = GRACE_STEPS + 1;
  else if (hero->jump_buffer != 0)
    hero->jump_buffer--;
  if (hero->coyote_time == 0 || hero->jump_buffer == 0)
    return false;
  hero->coyote_time = hero->jump_buffer = 0;
  return true;
}

/* Returns false on ground that cannot be dropped through. */
static BL_COLD bool
drop_through (BlHero *hero, const BlCollisionMap *map)
{
  BlBody *body = &hero->actor->body;

  if (!body->is_carried && bl_body_is_supported (body, map, false))
    return false;
  if (!body->is_carried)
    bl_body_sink (body, map, 1, false);
  hero->drop_steps = DROP_STEPS;
  hero->coyote_time = hero->jump_buffer = 0;
  return true;
}

static BL_NOINLINE void
step_platformer (BlHero *hero, const BlCollisionMap *map, BlKeys keys, BlKeys pressed)
{
  const BlPackHero *tuning = hero->tuning;
  BlBody *body = &hero->actor->body;
  BlKeys button = tuning->jump_keys & ~BL_KEY_UP;
  int16_t across = bl_keys_across (keys);
  int16_t down = bl_keys_down (keys);
  bool is_rising = body->speed_y < 0;
  bool is_grounded = !is_rising && bl_body_is_supported (body, map, true);
  bool takes_ladder = down != 0 && hero->push_steps_x == 0
                      && !(is_rising && ((keys & button) || hero->push_steps_y != 0))
                      && holds_ladder (body, map, down);
  bool is_climbing =
      takes_ladder || (hero->motion == BL_HERO_CLIMBING && !is_grounded && holds_ladder (body, map, -1));
  bool asks_jump = (pressed & (is_climbing ? button : tuning->jump_keys)) != 0;

  if (is_grounded || is_climbing)
    body->speed_y = 0;
  /* Up may have been pressed to catch the ladder. */
  if (takes_ladder)
    hero->jump_buffer = 0;
  if (hero->push_steps_y != 0)
    hero->push_steps_y--;
  if (hero->drop_steps != 0)
    hero->drop_steps--;
  if (hero->is_jumping && !(keys & tuning->jump_keys) && body->speed_y < -tuning->released_speed)
    body->speed_y = -tuning->released_speed;
  if (asks_jump && (keys & BL_KEY_DOWN) && tuning->drops_through && is_grounded && !is_climbing
      && drop_through (hero, map))
    is_grounded = body->is_carried;
  else if (takes_off (hero, is_grounded || is_climbing, asks_jump))
    {
      body->speed_y = -tuning->jump_speed;
      body->fraction_y = BL_HALF_PIXEL;
      hero->is_jumping = true;
      is_grounded = is_climbing = body->is_carried = false;
    }
  if (takes_ladder && is_climbing && !is_grounded)
    body->speed_x = 0;
  else
    body->speed_x = steer (tuning, body->speed_x, directed (tuning->speed, across), &hero->push_steps_x);
  if (body->speed_x != 0
      && !bl_body_walk (body, map, bl_advance (&body->fraction_x, body->speed_x), is_grounded))
    body->speed_x = hero->push_steps_x = 0;
  if (is_climbing)
    {
      hero->motion = BL_HERO_CLIMBING;
      if (down != 0)
        climb (hero, map, down);
    }
  else if (is_grounded)
    {
      hero->motion = across != 0 ? BL_HERO_WALKING : BL_HERO_IDLE;
      body->fraction_y = BL_HALF_PIXEL;
    }
  else
    {
      hero->motion = BL_HERO_JUMPING;
      bl_body_fall (body, map, tuning->gravity, tuning->fall_speed);
    }
}

static inline bool
is_solid (const BlCollisionMap *map, int32_t x, int32_t y)
{
  return (bl_collision_at (map, x, y) & BL_COLLISION_SOLID) != 0;
}

/* A hero that has caught a wall with less than half of its box slips round the corner, so that a doorway
 * needs no aim. Returns whether it did. */
static BL_NOINLINE bool
round_corner (BlBody *body, const BlCollisionMap *map, int16_t across, int16_t down)
{
  BlBox box = bl_body_box (body);
  int32_t x = across > 0 ? box.right + 1 : across < 0 ? box.left - 1 : body->x;
  int32_t y = down > 0 ? box.bottom + 1 : down < 0 ? box.top - 1 : (box.top + box.bottom) >> 1;

  if (is_solid (map, x, y))
    return false;

  int16_t way = across != 0 ? is_solid (map, x, box.top) - is_solid (map, x, box.bottom)
                            : is_solid (map, box.left, y) - is_solid (map, box.right, y);

  return way != 0 && (across != 0 ? bl_body_slide_y (body, map, way) : bl_body_slide_x (body, map, way));
}

static BL_NOINLINE void
step_top_down (BlHero *hero, const BlCollisionMap *map, BlKeys keys, BlKeys pressed)
{
  BlBody *body = &hero->actor->body;
  int16_t across = bl_keys_across (keys);
  int16_t down = bl_keys_down (keys);
  bool is_diagonal = across != 0 && down != 0;
  int32_t speed = is_diagonal ? hero->tuning->diagonal_speed : hero->tuning->speed;

  /* With the axes out of step, a diagonal is a zigzag that shakes the whole screen. */
  if (is_diagonal && (pressed & BL_KEYS_DIRECTIONS))
    body->fraction_x = body->fraction_y = BL_HALF_PIXEL;
  body->speed_x = steer (hero->tuning, body->speed_x, directed (speed, across), &hero->push_steps_x);
  body->speed_y = steer (hero->tuning, body->speed_y, directed (speed, down), &hero->push_steps_y);
  /* Axes that reach their speeds at different times are out of step too. */
  if (is_diagonal && (hero->tuning->acceleration | hero->tuning->friction) != 0
      && directed (body->speed_x, across) == speed && directed (body->speed_y, down) == speed)
    body->fraction_y = across == down ? body->fraction_x : ~body->fraction_x;
  if (body->speed_x != 0 && !bl_body_slide_x (body, map, bl_advance (&body->fraction_x, body->speed_x))
      && (down != 0 || across == 0 || !round_corner (body, map, across, 0)))
    body->speed_x = hero->push_steps_x = 0;
  if (body->speed_y != 0 && !bl_body_slide_y (body, map, bl_advance (&body->fraction_y, body->speed_y))
      && (across != 0 || down == 0 || !round_corner (body, map, 0, down)))
    body->speed_y = hero->push_steps_y = 0;
  hero->motion = across != 0 || down != 0 ? BL_HERO_WALKING : BL_HERO_IDLE;
  if (across == 0 && down != 0)
    hero->facing = down > 0 ? BL_HERO_DOWN : BL_HERO_UP;
}

void
bl_hero_step (BlHero *hero, const BlCollisionMap *map, BlKeys keys, BlKeys pressed)
{
  if (bl_keys_across (keys) != 0)
    hero->facing = keys & BL_KEY_RIGHT ? BL_HERO_RIGHT : BL_HERO_LEFT;
  if (bl_hero_is_platformer (hero->tuning))
    step_platformer (hero, map, keys, pressed);
  else if (BL_HAS (TOP_DOWN))
    step_top_down (hero, map, keys, pressed);
}

BL_COLD void
bl_hero_push (BlHero *hero, int32_t speed_x, int32_t speed_y)
{
  BlBody *body = &hero->actor->body;

  if (speed_x != 0)
    {
      body->speed_x = speed_x;
      hero->push_steps_x = PUSH_STEPS;
    }
  if (speed_y != 0)
    {
      body->speed_y = speed_y;
      body->fraction_y = BL_HALF_PIXEL;
      hero->push_steps_y = PUSH_STEPS;
      hero->is_jumping = false;
      hero->coyote_time = 0;
    }
  if (speed_y < 0)
    body->is_carried = false;
  if ((speed_x | speed_y) != 0 && hero->motion == BL_HERO_CLIMBING)
    hero->motion = BL_HERO_JUMPING;
}

void
bl_hero_animate (const BlHero *hero, const BlPack *pack, bool runs)
{
  uint16_t animation = hero->tuning->animations[hero->motion][hero->facing];

  if (animation != hero->actor->animation)
    bl_actor_play (hero->actor, pack, animation, 0);
  else if (runs)
    bl_actor_animate (hero->actor, pack);
}

BL_COLD void
bl_hero_place (BlHero *hero, const BlCollisionMap *map, int32_t x, int32_t y)
{
  bl_body_put (&hero->actor->body, x, y);
  bl_body_unstick (&hero->actor->body, map, bl_hero_is_platformer (hero->tuning));
  if (bl_hero_is_platformer (hero->tuning))
    bl_body_mount_ledge (&hero->actor->body, map);
  hero->motion = BL_HERO_IDLE;
  hero->coyote_time = hero->jump_buffer = 0;
  hero->push_steps_x = hero->push_steps_y = hero->drop_steps = 0;
  hero->is_jumping = false;
}

void
bl_hero_respawn (BlHero *hero, const BlCollisionMap *map)
{
  hero->facing = hero->tuning->facing;
  bl_hero_place (hero, map, hero->tuning->x, hero->tuning->y);
}

BL_COLD void
bl_hero_start (BlHero *hero, BlActorPool *pool, const BlCollisionMap *map)
{
  const BlPackHeader *header = pool->pack->header;

  hero->actor = NULL;
  hero->tuning = NULL;
  if (header->hero == 0)
    return;
  hero->tuning = bl_pack_table (pool->pack, header->hero);
  hero->actor = bl_actor_pool_add (pool, bl_placed_actor_id (hero->tuning->order) - 1, BL_MOVEMENT_HERO);
  hero->actor->type = hero->tuning->type;
  hero->actor->body.width = hero->tuning->width;
  hero->actor->body.height = hero->tuning->height;
  bl_hero_respawn (hero, map);
}
