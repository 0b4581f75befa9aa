/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/game/actors/hero.h"

#include "core/engine/base/inlining.h"

/* A tenth of a second is a whole number of frames on both machines. */
#define GRACES_A_SECOND 10

static inline int32_t
directed (int32_t speed, int16_t direction)
{
  return direction > 0 ? speed : direction < 0 ? -speed : 0;
}

/* Returns whether there is a ladder to go down (for a positive `down`) or up. */
static bool
holds_ladder (const BlBody *body, const BlCollisionMap *map, int16_t down)
{
  return (bl_collision_at (map, body->x, down > 0 ? body->y : body->y - 1) & BL_COLLISION_LADDER) != 0;
}

static void
climb (const BlHero *hero, const BlCollisionMap *map, int16_t down)
{
  BlBody *body = &hero->actor->body;
  int16_t pixels = bl_advance (&body->fraction_y, directed (hero->tuning->speed, down));
  int16_t off_middle = bl_collision_inset_x (map, body->x) - (map->cell_width >> 1);

  /* A ladder often goes through a hole that is hardly wider than the hero. */
  if (off_middle != 0)
    bl_body_walk (body, map, off_middle > 0 ? -1 : 1, false);
  while (pixels < 0 && holds_ladder (body, map, -1) && bl_body_rise (body, map, 1))
    pixels++;
  bl_body_sink (body, map, pixels, false);
}

/* Players press a little before they land, and a little after they have run off a ledge. */
static bool
takes_off (BlHero *hero, bool has_footing, bool is_asked)
{
  if (has_footing)
    hero->coyote_time = hero->grace_frames + 1;
  else if (hero->coyote_time != 0)
    hero->coyote_time--;
  if (is_asked)
    hero->jump_buffer = hero->grace_frames + 1;
  else if (hero->jump_buffer != 0)
    hero->jump_buffer--;
  if (hero->coyote_time == 0 || hero->jump_buffer == 0)
    return false;
  hero->coyote_time = hero->jump_buffer = 0;
  return true;
}

static BL_NOINLINE void
step_platformer (BlHero *hero, const BlCollisionMap *map, BlKeys keys, BlKeys pressed)
{
  BlBody *body = &hero->actor->body;
  int16_t across = bl_keys_across (keys);
  int16_t down = bl_keys_down (keys);
  bool is_rising = body->speed_y < 0;
  bool is_grounded = !is_rising && bl_body_is_supported (body, map, true);
  bool takes_ladder = down != 0 && !(is_rising && (keys & BL_KEY_FIRE)) && holds_ladder (body, map, down);
  bool is_climbing =
      takes_ladder || (hero->motion == BL_HERO_CLIMBING && !is_grounded && holds_ladder (body, map, -1));

  if (is_grounded || is_climbing)
    body->speed_y = 0;
  /* Up may have been pressed to catch the ladder. */
  if (takes_ladder)
    hero->jump_buffer = 0;
  if (takes_off (hero, is_grounded || is_climbing,
                 (pressed & BL_KEY_FIRE) || ((pressed & BL_KEY_UP) && !is_climbing)))
    {
      body->speed_y = -hero->tuning->jump_speed;
      body->fraction_y = BL_HALF_PIXEL;
      is_grounded = is_climbing = false;
    }
  body->speed_x = directed (hero->tuning->speed, takes_ladder && is_climbing && !is_grounded ? 0 : across);
  bl_body_walk (body, map, bl_advance (&body->fraction_x, body->speed_x), is_grounded);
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
      bl_body_fall (body, map, hero->tuning->gravity, hero->tuning->fall_speed);
    }
}

static inline bool
is_solid (const BlCollisionMap *map, int32_t x, int32_t y)
{
  return (bl_collision_at (map, x, y) & BL_COLLISION_SOLID) != 0;
}

/* A hero that has caught a wall with less than half of its box slips round the corner, so that a doorway
 * needs no aim. */
static BL_NOINLINE void
round_corner (BlBody *body, const BlCollisionMap *map, int16_t across, int16_t down)
{
  BlBox box = bl_body_box (body);
  int32_t x = across > 0 ? box.right + 1 : across < 0 ? box.left - 1 : body->x;
  int32_t y = down > 0 ? box.bottom + 1 : down < 0 ? box.top - 1 : (box.top + box.bottom) >> 1;

  if (is_solid (map, x, y))
    return;
  if (across != 0)
    bl_body_slide_y (body, map, is_solid (map, x, box.top) - is_solid (map, x, box.bottom));
  else
    bl_body_slide_x (body, map, is_solid (map, box.left, y) - is_solid (map, box.right, y));
}

static void
step_top_down (BlHero *hero, const BlCollisionMap *map, BlKeys keys, BlKeys pressed)
{
  BlBody *body = &hero->actor->body;
  int16_t across = bl_keys_across (keys);
  int16_t down = bl_keys_down (keys);
  bool is_diagonal = across != 0 && down != 0;
  int32_t speed = is_diagonal ? hero->tuning->diagonal_speed : hero->tuning->speed;
  bool is_free = true;

  /* With the axes out of step, a diagonal is a zigzag that shakes the whole screen. */
  if (is_diagonal && (pressed & ~BL_KEY_FIRE))
    body->fraction_x = body->fraction_y = BL_HALF_PIXEL;
  body->speed_x = directed (speed, across);
  body->speed_y = directed (speed, down);
  if (across != 0)
    is_free = bl_body_slide_x (body, map, bl_advance (&body->fraction_x, body->speed_x));
  if (down != 0)
    is_free = bl_body_slide_y (body, map, bl_advance (&body->fraction_y, body->speed_y));
  if (!is_diagonal && !is_free)
    round_corner (body, map, across, down);
  hero->motion = across != 0 || down != 0 ? BL_HERO_WALKING : BL_HERO_IDLE;
  if (across == 0 && down != 0)
    hero->facing = down > 0 ? BL_HERO_DOWN : BL_HERO_UP;
}

void
bl_hero_step (BlHero *hero, const BlCollisionMap *map, BlKeys keys, BlKeys pressed)
{
  if (bl_keys_across (keys) != 0)
    hero->facing = keys & BL_KEY_RIGHT ? BL_HERO_RIGHT : BL_HERO_LEFT;
  if (hero->tuning->is_platformer)
    step_platformer (hero, map, keys, pressed);
  else
    step_top_down (hero, map, keys, pressed);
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

BL_NOINLINE void
bl_hero_place (BlHero *hero, const BlCollisionMap *map, int32_t x, int32_t y)
{
  bl_body_put (&hero->actor->body, x, y);
  bl_body_unstick (&hero->actor->body, map);
  hero->motion = BL_HERO_IDLE;
  hero->coyote_time = hero->jump_buffer = 0;
}

void
bl_hero_respawn (BlHero *hero, const BlCollisionMap *map)
{
  hero->facing = hero->tuning->facing;
  bl_hero_place (hero, map, hero->tuning->x, hero->tuning->y);
}

void
bl_hero_start (BlHero *hero, BlActorPool *pool, const BlCollisionMap *map)
{
  const BlPackHeader *header = pool->pack->header;

  hero->actor = NULL;
  hero->tuning = NULL;
  if (header->hero == 0)
    return;
  hero->tuning = bl_pack_table (pool->pack, header->hero);
  hero->grace_frames = bl_divide (header->frames_per_second, GRACES_A_SECOND);
  hero->actor = bl_actor_pool_add (pool, bl_placed_actor_id (hero->tuning->order) - 1, BL_MOVEMENT_HERO);
  hero->actor->type = hero->tuning->type;
  hero->actor->body.width = hero->tuning->width;
  hero->actor->body.height = hero->tuning->height;
  bl_hero_respawn (hero, map);
}
