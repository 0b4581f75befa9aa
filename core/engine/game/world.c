/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/game/world.h"

#include "core/engine/base/arithmetic.h"
#include "core/engine/base/inlining.h"
#include "core/engine/game/hooks.h"

/* A hero that is hurt stops and blinks, in runs of this many frames, before it starts again. */
#define BLINK_FRAMES 4

static int32_t
scale (int32_t position, uint16_t parallax)
{
  if (parallax == BL_PARALLAX_ONE)
    return position;
  return (bl_multiply (position >> 16, parallax) << (16 - BL_PARALLAX_SHIFT))
         + (bl_multiply (position, parallax) >> BL_PARALLAX_SHIFT);
}

static inline void
scroll_with_camera (BlWorld *world)
{
  world->scroll[0] = (BlScroll){ world->camera.x.position, world->camera.y.position };
}

static void
scroll_playfields (BlWorld *world)
{
  const BlPackPlayfield *playfield = world->pack->playfields;
  BlScroll *scroll = world->scroll;

  if (!world->has_parallax)
    {
      scroll_with_camera (world);
      return;
    }
  for (uint16_t left = world->pack->header->playfield_count; left > 0; left--, playfield++, scroll++)
    {
      scroll->x = scale (world->camera.x.position, playfield->parallax_x);
      scroll->y = scale (world->camera.y.position, playfield->parallax_y);
    }
}

/* The hero can be outside the view while the camera lags, and must still meet the actors there. */
static void
watch_actors (BlWorld *world)
{
  const BlPackHeader *header = world->pack->header;
  BlBox box = { world->camera.x.position, world->camera.y.position,
                world->camera.x.position + header->screen_width - 1,
                world->camera.y.position + header->view_height - 1 };
  BlBox hero;

  if (world->hero.tuning != NULL)
    {
      bl_hero_box (&world->hero, &hero);
      box.left = hero.left < box.left ? hero.left : box.left;
      box.top = hero.top < box.top ? hero.top : box.top;
      box.right = hero.right > box.right ? hero.right : box.right;
      box.bottom = hero.bottom > box.bottom ? hero.bottom : box.bottom;
    }
  bl_actor_pool_watch (&world->actors, &box, world->frame);
}

static void
pose_hero (BlWorld *world, bool is_animated)
{
  const BlHero *hero = &world->hero;
  uint16_t animation = hero->tuning->animations[hero->motion][hero->facing];

  if (animation != world->hero_animation)
    bl_clock_set (&world->hero_clock, world->pack, animation, 0);
  else if (is_animated)
    bl_clock_tick (&world->hero_clock, world->pack);
  world->hero_animation = animation;
  world->hero_actor->x = (uint32_t) hero->x << 16;
  world->hero_actor->y = (uint32_t) hero->y << 16;
  world->hero_actor->animation.step = world->hurt_frames_left & BLINK_FRAMES ? NULL : world->hero_clock.step;
}

/* The Amiga's player places each Bob while the blitter draws the one before. */
static void
list_bobs (BlWorld *world)
{
  bl_actor_pool_sort (&world->actors, world->camera.y.position);
#ifndef __m68k__
  const BlPack *pack = world->pack;
  uint16_t x = world->camera.x.position;
  uint16_t y = world->camera.y.position;
  BlBob *bob = world->bobs;

  for (BlActor **slot = world->actors.awake, **end = slot + world->actors.count; slot != end; slot++)
    if (bl_actor_find_bob (*slot, pack, x, y, bob))
      bob++;
  world->bob_count = bob - world->bobs;
#endif
}

/* Brings all that a display reads up to date after a jump. */
static BL_COLD void
settle (BlWorld *world)
{
  scroll_playfields (world);
  if (world->hero.tuning != NULL)
    pose_hero (world, false);
  watch_actors (world);
  list_bobs (world);
}

/* Where the camera would be with the hero in the middle of the view. */
static BlScroll
centre_on_hero (const BlWorld *world)
{
  const BlPackHeader *header = world->pack->header;

  return (BlScroll){ world->hero.x - (header->screen_width >> 1),
                     world->hero.y - (world->hero.tuning->height >> 1) - (header->view_height >> 1) };
}

static BL_COLD void
respawn (BlWorld *world)
{
  bl_hero_start (&world->hero, world->pack);

  BlScroll centre = centre_on_hero (world);

  bl_camera_jump (&world->camera, centre.x, centre.y);
}

static BL_COLD void
set_time (BlWorld *world, uint32_t frame)
{
  const BlPack *pack = world->pack;
  const BlPackCycle *cycles = bl_pack_table (pack, pack->header->cycles);

  world->frame = frame;
  bl_tile_animation_set_time (&world->tile_animation, frame);
  for (uint16_t i = 0; i < pack->header->cycle_count; i++)
    bl_clock_set (&world->cycles[i], pack, cycles[i].steps, frame);
  bl_actor_pool_start (&world->actors, pack);
  if (pack->header->hero == 0)
    return;
  world->hero_actor = bl_actor_pool_add (&world->actors);
  world->hero_actor->order = 2 * (uint32_t) world->hero.tuning->order;
}

static void
show_score (BlWorld *world)
{
  bl_status_bar_set (&world->status_bar, world->lives, world->pickups);
}

static bool
has_parallax (const BlPack *pack)
{
  return pack->header->playfield_count != 1 || pack->playfields->parallax_x != BL_PARALLAX_ONE
         || pack->playfields->parallax_y != BL_PARALLAX_ONE;
}

BL_COLD void
bl_world_enter (BlWorld *world, const BlPack *pack)
{
  const BlPackHeader *header = pack->header;
  bool is_new_game = world->lives == 0 || header->is_card;

  world->pack = pack;
  world->has_parallax = has_parallax (pack);
  world->is_plain = !world->has_parallax && !header->is_card && header->hero == 0 && header->actor_list == 0;
  if (is_new_game)
    {
      world->lives = header->lives;
      world->pickups = 0;
    }
  show_score (world);
  /* A key that is still down from the pack before must be let go before it counts. */
  world->keys = BL_KEY_FIRE;
  world->has_cycled = false;
  world->hurt_frames_left = 0;
  world->hero_animation = 0;
  world->hero.tuning = NULL;
  bl_camera_start (&world->camera, header);
  bl_tile_animation_start (&world->tile_animation, pack);
  if (header->hero != 0)
    respawn (world);
  set_time (world, 0);
  settle (world);
  if (BL_HAS_HOOKS)
    {
      bl_hook_enter (world, is_new_game);
      settle (world);
    }
}

void
bl_world_start (BlWorld *world, const BlPack *pack)
{
  world->lives = 0;
  world->status_bar.version = 0;
  bl_world_enter (world, pack);
  world->keys = 0;
}

void
bl_world_jump (BlWorld *world, int32_t x, int32_t y)
{
  const BlPackHeader *header = world->pack->header;

  bl_camera_jump (&world->camera, x, y);
  world->hurt_frames_left = 0;
  if (world->hero.tuning != NULL)
    bl_hero_place (&world->hero, x + (header->screen_width >> 1), y + (header->view_height >> 1));
  settle (world);
}

void
bl_world_resume (BlWorld *world, const BlWorld *earlier)
{
  const BlHero *hero = &earlier->hero;

  world->keys = earlier->keys;
  world->camera.controls = earlier->camera.controls;
  set_time (world, earlier->frame);
  /* A hero that the designer has just added or moved stays at its new start. */
  if (world->hero.tuning == NULL
      || (hero->tuning != NULL && hero->tuning->x == world->hero.tuning->x
          && hero->tuning->y == world->hero.tuning->y))
    {
      bl_camera_jump (&world->camera, earlier->camera.x.position, earlier->camera.y.position);
      if (world->hero.tuning != NULL)
        {
          bl_hero_place (&world->hero, hero->x, hero->y);
          world->hero.fall = hero->fall;
          world->hero.motion = hero->motion;
          world->hero.facing = hero->facing;
        }
    }
  settle (world);
}

void
bl_world_collect (BlWorld *world, int16_t value)
{
  world->pickups = bl_clamp (world->pickups + value, 0, BL_STATUS_MAX_PICKUPS);
  show_score (world);
}

void
bl_world_hurt (BlWorld *world)
{
  if (world->hurt_frames_left != 0)
    return;
  world->hurt_frames_left = world->pack->header->frames_per_second;
  world->lives--;
  show_score (world);
}

static BlStepResult
leave (BlWorld *world, uint16_t pack)
{
  world->next_pack = pack;
  return BL_STEP_LEFT;
}

static BL_NOINLINE BlStepResult
touch (BlWorld *world)
{
  const BlCollisionMap *collision = &world->hero.collision;
  BlPackBlock cell;
  BlBox box;

  bl_hero_box (&world->hero, &box);

  uint16_t flags = bl_collision_under (collision, &box);
  BlActor *actor = BL_HAS_HOOKS ? bl_hook_touch_actors () : bl_actor_pool_find_touched (&world->actors, &box);
  uint16_t effect = actor == NULL ? BL_TOUCH_NOTHING : actor->touch;

  if (effect == BL_TOUCH_EXIT)
    return leave (world, BL_FAR_GET (actor->record, BlPackActor, argument));
  if (effect == BL_TOUCH_PICKUP)
    {
      bl_world_collect (world, BL_FAR_GET (actor->record, BlPackActor, argument));
      bl_actor_pool_remove (&world->actors, actor);
    }
  if ((flags & BL_COLLISION_PICKUP) && bl_collision_find (collision, &box, BL_COLLISION_PICKUP, &cell))
    {
      bl_world_collect (world, 1);
      if (BL_HAS_HOOKS)
        bl_hook_take_pickup (cell);
      else
        bl_tile_animation_take_pickup (&world->tile_animation, collision, cell);
    }
  if (effect == BL_TOUCH_HAZARD || (flags & BL_COLLISION_HAZARD)
      || box.top >= world->hero.tuning->level_height)
    bl_world_hurt (world);
  return BL_STEP_MOVED;
}

static void
step_cycles (BlWorld *world)
{
  world->has_cycled = false;
  for (uint16_t i = 0; i < world->pack->header->cycle_count; i++)
    world->has_cycled |= bl_clock_tick (&world->cycles[i], world->pack);
}

static BL_NOINLINE BlStepResult
move_hero (BlWorld *world, BlKeys keys, BlKeys pressed)
{
  const BlPackHero *tuning = world->hero.tuning;

  if (world->hurt_frames_left == 0)
    bl_hero_step (&world->hero, keys, pressed);
  else if (--world->hurt_frames_left == 0)
    {
      if (world->lives == 0)
        return leave (world, world->pack->header->game_over_pack);
      respawn (world);
      pose_hero (world, false);
      return BL_STEP_JUMPED;
    }

  BlScroll centre = centre_on_hero (world);

  if (!BL_HAS_HOOKS || !bl_hook_move_camera ())
    bl_camera_follow (&world->camera, centre.x, centre.y, tuning->dead_zone_x, tuning->dead_zone_y);
  pose_hero (world, world->hurt_frames_left == 0
                        && (world->hero.motion != BL_HERO_CLIMBING || bl_keys_down (keys) != 0));
  return BL_STEP_MOVED;
}

static BlStepResult
let_game_play (BlWorld *world, BlStepResult result)
{
  BlStepResult wanted = BL_HAS_HOOKS ? bl_hook_frame () : BL_STEP_MOVED;

  if (wanted == BL_STEP_JUMPED)
    settle (world);
  return wanted == BL_STEP_MOVED ? result : wanted;
}

/* Finding out that there is nothing else to do would take a 68000 a raster line. */
static inline BlStepResult
step_plain_level (BlWorld *world, BlKeys keys)
{
  world->keys = keys;
  world->frame++;
  bl_camera_steer (&world->camera, keys);
  scroll_with_camera (world);
  if (world->pack->header->cycle_count != 0)
    step_cycles (world);
  bl_tile_animation_step (&world->tile_animation, world->scroll);
  return BL_STEP_MOVED;
}

BlStepResult
bl_world_step (BlWorld *world, BlKeys keys)
{
  if (!BL_HAS_HOOKS && world->is_plain)
    return step_plain_level (world, keys);

  const BlPackHeader *header = world->pack->header;
  BlKeys pressed = keys & ~world->keys;
  BlStepResult result = BL_STEP_MOVED;

  world->keys = keys;
  world->frame++;
  if (header->is_card)
    return pressed & BL_KEY_FIRE ? leave (world, header->next_pack) : BL_STEP_MOVED;
  if (header->hero != 0)
    result = move_hero (world, keys, pressed);
  else if (!BL_HAS_HOOKS || !bl_hook_move_camera ())
    bl_camera_steer (&world->camera, keys);
  scroll_playfields (world);
  if (header->cycle_count != 0)
    step_cycles (world);
  if (BL_HAS_HOOKS || header->clock_count != 0 || header->hero != 0)
    bl_tile_animation_step (&world->tile_animation, world->scroll);
  if (header->actor_list != 0)
    {
      bl_actor_pool_step (&world->actors);
      watch_actors (world);
    }
  if (header->hero != 0 && result == BL_STEP_MOVED && world->hurt_frames_left == 0)
    result = touch (world);
  if (BL_HAS_HOOKS && result != BL_STEP_LEFT)
    result = let_game_play (world, result);
  if (BL_HAS_HOOKS || header->actor_list != 0 || header->hero != 0)
    list_bobs (world);
  return result;
}
