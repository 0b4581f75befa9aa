/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/game/world.h"

#include "core/engine/base/inlining.h"
#include "core/engine/game/hooks.h"
#include "core/engine/game/parallax.h"
#include "core/engine/game/text/dialogue-box.h"

/* A hero that is hurt stops and blinks, in runs of this many frames, before it starts again. */
#define BLINK_FRAMES 4

static inline bool
has_hero (const BlWorld *world)
{
  return world->hero.actor != NULL;
}

static inline void
scroll_playfields (BlWorld *world)
{
  if (world->has_parallax)
    bl_parallax_scroll (world->pack, &world->camera, world->scroll);
  else
    world->scroll[0] = (BlScroll){ world->camera.x.position, world->camera.y.position };
}

/* The hero can be outside the view while the camera lags, and must still meet the actors there. */
static BL_FLATTEN void
wake_actors (BlWorld *world)
{
  const BlPackHeader *header = world->pack->header;
  BlBox box = { world->camera.x.position, world->camera.y.position,
                world->camera.x.position + header->screen_width - 1,
                world->camera.y.position + header->view_height - 1 };

  if (has_hero (world))
    {
      BlBox hero = bl_body_box (&world->hero.actor->body);

      box.left = hero.left < box.left ? hero.left : box.left;
      box.top = hero.top < box.top ? hero.top : box.top;
      box.right = hero.right > box.right ? hero.right : box.right;
      box.bottom = hero.bottom > box.bottom ? hero.bottom : box.bottom;
    }
  bl_actor_pool_wake (&world->actors, &box, world->frame);
}

static void
show_hero (BlWorld *world, bool is_animated)
{
  bl_hero_animate (&world->hero, world->pack, is_animated);
  if (world->hurt_frames_left & BLINK_FRAMES)
    world->hero.actor->picture = 0;
  else
    bl_actor_update_picture (world->hero.actor, world->pack);
}

/* Brings all that a display reads up to date after a jump. */
static BL_COLD void
settle (BlWorld *world)
{
  bl_redraw_queue_clear (&world->changes);
  world->lag = (BlLag){ 0 };
  scroll_playfields (world);
  if (has_hero (world))
    show_hero (world, false);
  wake_actors (world);
  bl_actor_pool_sort (&world->actors);
}

/* Returns where the camera would be with the hero in the middle of the view. */
static BlScroll
centre_on_hero (const BlWorld *world)
{
  const BlPackHeader *header = world->pack->header;
  const BlBody *hero = &world->hero.actor->body;

  return (BlScroll){ hero->x - (header->screen_width >> 1),
                     hero->y - (hero->height >> 1) - (header->view_height >> 1) };
}

static BL_COLD void
respawn (BlWorld *world)
{
  bl_hero_respawn (&world->hero, &world->collision);

  BlScroll centre = centre_on_hero (world);

  bl_camera_jump (&world->camera, centre.x, centre.y);
  show_hero (world, false);
}

/* Sets all that follows from the time, and puts the hero at its start. */
static BL_COLD void
set_time (BlWorld *world, uint32_t frame)
{
  const BlPack *pack = world->pack;

  world->frame = frame;
  world->hurt_frames_left = 0;
  bl_tile_animation_start (&world->tile_animation, pack, frame);
  bl_palette_cycles_start (&world->cycles, pack, frame);
  bl_actor_pool_reset (&world->actors);
  bl_hero_start (&world->hero, &world->actors, &world->collision);
}

static BL_NOINLINE void
show_score (BlWorld *world)
{
  bl_status_bar_update (&world->status_bar, world->counters);
}

/* Returns the bytes used, but at least 1, since an allocator may refuse 0. Without memory it only counts. */
static BL_COLD uint32_t
share_out (BlActorPool *actors, BlRedrawQueue *changes, const BlPack *pack, void *memory)
{
  BlArena arena = { memory, 0 };

  bl_actor_pool_start (actors, pack, &arena);
  bl_redraw_queue_start (changes, pack, &arena);
  return arena.used + (arena.used == 0);
}

uint32_t
bl_world_measure (const BlPack *pack)
{
  BlActorPool actors;
  BlRedrawQueue changes;

  return share_out (&actors, &changes, pack, NULL);
}

BL_COLD void
bl_world_enter (BlWorld *world, const BlPack *pack, void *memory)
{
  const BlPackHeader *header = pack->header;
  bool is_new_game = world->counters[BL_COUNTER_LIVES] == 0 || header->is_card;

  world->pack = pack;
  world->has_parallax = bl_has_parallax (pack);
  /* A key that is still down from the pack before must be let go before it counts. */
  world->keys = BL_KEY_FIRE;
  if (is_new_game)
    {
      world->counters[BL_COUNTER_LIVES] = header->lives;
      for (uint16_t i = BL_COUNTER_PICKUPS; i < BL_MAX_COUNTERS; i++)
        world->counters[i] = 0;
    }
  bl_status_bar_start (&world->status_bar, pack, world->counters);
  bl_dialogue_start (&world->dialogue);
  share_out (&world->actors, &world->changes, pack, memory);
  bl_camera_start (&world->camera, header);
  if (header->collision != 0)
    bl_collision_start (&world->collision, pack);
  world->changes.scroll = &world->scroll[header->actor_playfield];
  bl_cells_start (&world->cells, pack, &world->collision, &world->changes);
  set_time (world, 0);
  if (has_hero (world))
    respawn (world);
  settle (world);
  if (BL_HAS_HOOKS)
    {
      bl_hook_enter (world, is_new_game);
      settle (world);
    }
}

void
bl_world_start (BlWorld *world, const BlPack *pack, void *memory)
{
  world->counters[BL_COUNTER_LIVES] = 0;
  world->status_bar.version = 0;
  world->actors.last_id = 0;
  world->camera.controls = BL_CONTROLS_DIRECT;
  bl_world_enter (world, pack, memory);
  world->keys = 0;
}

void
bl_world_jump (BlWorld *world, int32_t x, int32_t y)
{
  const BlPackHeader *header = world->pack->header;

  bl_camera_jump (&world->camera, x, y);
  world->hurt_frames_left = 0;
  if (has_hero (world))
    bl_hero_place (&world->hero, &world->collision, x + (header->screen_width >> 1),
                   y + (header->view_height >> 1));
  settle (world);
}

void
bl_world_scroll_freely (BlWorld *world, BlKeys keys)
{
  bl_camera_steer (&world->camera, keys);
  if (world->actors.placed == NULL)
    return;
  wake_actors (world);
  bl_actor_pool_sort (&world->actors);
}

BlWorldSnapshot
bl_world_snapshot (const BlWorld *world)
{
  BlWorldSnapshot snapshot = { world->frame, world->keys, world->camera, world->hero };

  if (has_hero (world))
    snapshot.hero_body = world->hero.actor->body;
  return snapshot;
}

static void
resume_hero (BlWorld *world, const BlWorldSnapshot *snapshot)
{
  BlHero *hero = &world->hero;
  BlHero fresh = *hero;
  BlBody *body = &hero->actor->body;

  *hero = snapshot->hero;
  *body = snapshot->hero_body;
  hero->actor = fresh.actor;
  /* Another bake may have changed the hero, or the cells round it. */
  if (hero->tuning != fresh.tuning)
    {
      hero->tuning = fresh.tuning;
      body->width = hero->tuning->width;
      body->height = hero->tuning->height;
      bl_body_unstick (body, &world->collision, hero->tuning->is_platformer);
    }
}

void
bl_world_resume (BlWorld *world, const BlWorldSnapshot *snapshot)
{
  const BlPackHero *earlier = snapshot->hero.tuning;

  world->keys = snapshot->keys;
  set_time (world, snapshot->frame);
  /* A hero that the designer has just added or moved stays at its new start. */
  if (!has_hero (world)
      || (earlier != NULL && earlier->x == world->hero.tuning->x && earlier->y == world->hero.tuning->y))
    {
      bl_camera_jump (&world->camera, snapshot->camera.x.position, snapshot->camera.y.position);
      if (has_hero (world))
        resume_hero (world, snapshot);
    }
  settle (world);
}

void
bl_world_collect (BlWorld *world, int16_t value)
{
  world->counters[BL_COUNTER_PICKUPS] =
      bl_clamp (world->counters[BL_COUNTER_PICKUPS] + value, 0, BL_STATUS_MAX_PICKUPS);
  show_score (world);
}

void
bl_world_hurt (BlWorld *world)
{
  if (world->hurt_frames_left != 0)
    return;
  world->hurt_frames_left = BL_STEPS_A_SECOND;
  world->counters[BL_COUNTER_LIVES]--;
  show_score (world);
}

static BlStepResult
leave (BlWorld *world, uint16_t pack)
{
  world->next_pack = pack;
  return BL_STEP_LEFT;
}

static inline uint16_t
read_touch_argument (const BlWorld *world, const BlActor *actor)
{
  return BL_FAR_GET (bl_actor_record (actor, world->pack), BlPackActor, argument);
}

/* Lets the actors and cells that the hero overlaps do what they do. */
static BL_FLATTEN BlStepResult
touch (BlWorld *world)
{
  BlBox box = bl_body_box (&world->hero.actor->body);
  uint16_t flags = bl_collision_under (&world->collision, &box);
  BlActor *actor = BL_HAS_HOOKS ? bl_hook_touch_actors () : bl_actor_pool_find_touched (&world->actors, &box);
  uint16_t effect = actor == NULL ? BL_TOUCH_NOTHING : actor->touch;

  if (effect == BL_TOUCH_EXIT)
    return leave (world, read_touch_argument (world, actor));
  if (effect == BL_TOUCH_PICKUP)
    {
      bl_world_collect (world, read_touch_argument (world, actor));
      bl_actor_pool_remove (&world->actors, actor);
    }
  if (flags & BL_COLLISION_PICKUP)
    bl_world_collect (world, bl_cells_take_pickups (&world->cells, &box));
  if (effect == BL_TOUCH_HAZARD || (flags & BL_COLLISION_HAZARD) || box.top >= world->collision.height)
    bl_world_hurt (world);
  return BL_STEP_MOVED;
}

static BL_FLATTEN BlStepResult
move_hero (BlWorld *world, BlKeys keys, BlKeys pressed)
{
  BlHero *hero = &world->hero;

  bl_body_mark_previous (&hero->actor->body);
  if (world->hurt_frames_left == 0)
    bl_hero_step (hero, &world->collision, keys, pressed);
  else if (--world->hurt_frames_left == 0)
    {
      if (world->counters[BL_COUNTER_LIVES] == 0)
        return leave (world, world->pack->header->game_over_pack);
      respawn (world);
      return BL_STEP_JUMPED;
    }

  BlScroll centre = centre_on_hero (world);

  if (!BL_HAS_HOOKS || !bl_hook_move_camera ())
    bl_camera_follow (&world->camera, centre.x, centre.y, hero->tuning->dead_zone_x,
                      hero->tuning->dead_zone_y);
  show_hero (world,
             world->hurt_frames_left == 0 && (hero->motion != BL_HERO_CLIMBING || bl_keys_down (keys) != 0));
  return BL_STEP_MOVED;
}

static BlStepResult
run_game_code (BlWorld *world, BlStepResult result)
{
  BlStepResult wanted = BL_HAS_HOOKS ? bl_hook_frame () : BL_STEP_MOVED;

  if (wanted == BL_STEP_JUMPED)
    settle (world);
  return wanted == BL_STEP_MOVED ? result : wanted;
}

static inline BlStepResult
step_actors (BlWorld *world, BlStepResult result)
{
  bl_actor_pool_step (&world->actors);
  if (world->actors.placed != NULL)
    wake_actors (world);
  if (has_hero (world) && result == BL_STEP_MOVED && world->hurt_frames_left == 0)
    result = touch (world);
  if (BL_HAS_HOOKS && result != BL_STEP_LEFT)
    result = run_game_code (world, result);
  bl_actor_pool_sort (&world->actors);
  return result;
}

/* Takes a step of the dialogue or the pause, in which nothing else changes. Returns false if the pack has
 * neither. */
static BL_COLD bool
stand_still (BlWorld *world, BlKeys pressed)
{
  BlDialogue *dialogue = &world->dialogue;

  if (world->pack->header->text == 0)
    return false;
  world->stood_still = true;
  bl_dialogue_open (dialogue, BL_PAUSE_MESSAGE);
  bl_dialogue_step (dialogue, world->pack, world->counters, pressed);
  dialogue->is_at_top = has_hero (world)
                        && world->hero.actor->body.y - world->camera.y.position
                               > world->pack->header->view_height - bl_box_height (dialogue->rows);
  bl_redraw_queue_advance (&world->changes);
  /* The box waits for cells that have yet to be drawn, since nothing is drawn under it. */
  dialogue->is_shown = bl_dialogue_is_open (dialogue) && world->changes.count == 0;
  world->cycles.has_moved = world->tile_animation.is_ticking = false;
  return true;
}

BlStepResult
bl_world_step (BlWorld *world, BlKeys keys)
{
  const BlPackHeader *header = world->pack->header;
  BlKeys pressed = keys & ~world->keys;
  BlStepResult result = BL_STEP_MOVED;

  world->keys = keys;
  if ((bl_dialogue_is_open (&world->dialogue) || (pressed & BL_KEY_PAUSE)) && stand_still (world, pressed))
    return BL_STEP_MOVED;
  world->frame++;
  if (header->is_card)
    return pressed & BL_KEY_FIRE ? leave (world, header->next_pack) : BL_STEP_MOVED;
  if (has_hero (world))
    result = move_hero (world, keys, pressed);
  else if (!BL_HAS_HOOKS || !bl_hook_move_camera ())
    {
      bl_camera_steer (&world->camera, keys);
      if (BL_DRAWS_BETWEEN_STEPS)
        world->scrolls_freely = true;
    }
  scroll_playfields (world);
  if (header->cycle_count != 0)
    bl_palette_cycles_step (&world->cycles, world->pack);
  bl_tile_animation_step (&world->tile_animation);
  if (world->actors.capacity != 0)
    result = step_actors (world, result);
  bl_redraw_queue_advance (&world->changes);
  return result;
}
