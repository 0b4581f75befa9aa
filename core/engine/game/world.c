/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/game/world.h"

#include "core/engine/base/inlining.h"
#include "core/engine/game/actors/solids.h"
#include "core/engine/game/camera/parallax.h"
#include "core/engine/game/checksum.h"
#include "core/engine/game/hooks.h"
#include "core/engine/game/rules/events.h"
#include "core/engine/game/rules/interpreter.h"
#include "core/engine/game/rules/random.h"
#include "core/engine/game/rules/touches.h"
#include "core/engine/game/score.h"
#include "core/engine/game/text/dialogue-box.h"

/* A hero that is hurt blinks, in runs of this many steps. */
#define BLINK_FRAMES 4

#define CROWD (BL_MAX_AWAKE * 3 / 4)

#define LANDING_SPEED (3 << 15) /* a pixel and a half a step */

#define HAS_MESSAGES (BL_HAS (RULES) || BL_HAS_HOOKS)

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

/* A kit's game can take the camera away from the hero. Until then the camera must not count, since it
 * differs between machines. */
static BL_FLATTEN void
wake_actors (BlWorld *world)
{
  const BlPackHeader *header = world->pack->header;
  bool is_game = world->actors.rules != NULL;
  BlBox box = { world->camera.x.position, world->camera.y.position,
                world->camera.x.position + (is_game ? BL_WIDEST_VIEW : header->screen_width) - 1,
                world->camera.y.position + (is_game ? BL_TALLEST_VIEW : header->view_height) - 1 };

  if (has_hero (world))
    {
      BlBox area = bl_framing_area (&world->framing);
      bool is_apart = BL_HAS_HOOKS && bl_hook_has_taken_camera ();

      box.left = is_apart && box.left < area.left ? box.left : area.left;
      box.top = is_apart && box.top < area.top ? box.top : area.top;
      box.right = is_apart && box.right > area.right ? box.right : area.right;
      box.bottom = is_apart && box.bottom > area.bottom ? box.bottom : area.bottom;
    }
  bl_actor_pool_wake (&world->actors, &box, world->frame);
}

static void
show_hero (BlWorld *world, bool is_animated)
{
  BlActor *actor = world->hero.actor;

  actor->facing = world->hero.facing;
  if (!BL_HAS (RULES) || BL_LIKELY (actor->memory.look == 0))
    bl_hero_animate (&world->hero, world->pack, is_animated);
  else
    bl_actor_pool_pose (&world->actors, actor, false);
  if ((world->hurt_frames_left | world->safe_steps) & BLINK_FRAMES)
    actor->picture = 0;
  else
    bl_actor_update_picture (actor, world->pack);
}

/* Brings all that a display reads up to date after a jump. */
static BL_COLD void
settle (BlWorld *world)
{
  world->lag = (BlLag){ 0 };
  bl_redraw_queue_clear (&world->changes);
  scroll_playfields (world);
  if (has_hero (world))
    show_hero (world, false);
  wake_actors (world);
  bl_actor_pool_sort (&world->actors);
}

/* The regions that lock the camera are found only once they are awake. `camera` is NULL to leave it alone. */
static BL_COLD void
frame_hero (BlWorld *world, BlCamera *camera)
{
  const BlBody *hero = &world->hero.actor->body;

  bl_framing_lock (&world->framing, NULL);
  bl_framing_jump (&world->framing, hero, camera);
  wake_actors (world);
  if (BL_HAS (RULES))
    bl_touch_lock_camera (world);
  bl_framing_jump (&world->framing, hero, camera);
}

/* A lift that the hero starts on is found only once it is awake too. */
static BL_COLD void
frame_new_hero (BlWorld *world)
{
  BlBody *hero = &world->hero.actor->body;

  frame_hero (world, &world->camera);
  if (!BL_HAS (RULES) || !bl_hero_is_platformer (world->hero.tuning))
    return;
  bl_solids_board (&world->actors, hero, &world->collision, false);
  if (hero->is_carried)
    frame_hero (world, &world->camera);
}

static BL_COLD void
revive_hero (BlWorld *world)
{
  const BlEntrance *checkpoint = &world->rules.checkpoint;
  BlActor *actor = world->hero.actor;

  world->hurt_frames_left = world->safe_steps = 0;
  bl_hero_respawn (&world->hero, &world->collision);
  if (checkpoint->is_set)
    bl_hero_place (&world->hero, &world->collision, checkpoint->x, checkpoint->y);
  bl_actor_pool_dress (&world->actors, actor, world->actors.rules->hero_kind);
  bl_world_set_health (world, actor, actor->memory.values[BL_VALUE_HEALTH]);
  /* An entrance may lie in the way back, which must not lead there at once. */
  if (!checkpoint->is_set)
    actor->memory.flags |= BL_ACTOR_IS_NEW;
}

/* Sets all that follows from the time, and puts the hero at its checkpoint. */
static BL_COLD void
set_time (BlWorld *world, uint32_t frame)
{
  const BlPack *pack = world->pack;
  const BlPackRules *rules = world->actors.rules;

  world->frame = frame;
  world->hurt_frames_left = world->safe_steps = 0;
  bl_tile_animation_start (&world->tile_animation, pack, frame);
  bl_palette_cycles_start (&world->cycles, pack, frame);
  bl_actor_pool_reset (&world->actors);
  bl_level_memory_recall (&world->level_memory, &world->actors, &world->cells);
  bl_rules_start (world);
  bl_hero_start (&world->hero, &world->actors, &world->collision);
  if (rules == NULL)
    return;
  bl_framing_start (&world->framing, pack, &world->collision);
  if (has_hero (world))
    {
      revive_hero (world);
      frame_new_hero (world);
    }
  else
    bl_camera_jump (&world->camera, rules->scroll_x < 0 ? INT32_MAX : 0, rules->scroll_y < 0 ? INT32_MAX : 0);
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

static BL_COLD void
start_game (BlWorld *world)
{
  for (uint16_t i = 0; i < BL_MAX_COUNTERS; i++)
    if (i != BL_COUNTER_BEST || !bl_pack_has_best_score (world->pack->header))
      world->counters[i] = 0;
  world->counters[BL_COUNTER_LIVES] = world->pack->header->lives;
  world->level_memory.checksum = world->level_memory.used = 0;
  world->rules.random = BL_FIRST_RANDOM;
  world->rules.entrance.is_set = false;
}

BL_COLD void
bl_world_enter (BlWorld *world, const BlPack *pack, void *memory)
{
  const BlPackHeader *header = pack->header;
  BlRuleState *rules = &world->rules;
  bool is_new_game = world->is_between_games || (world->counters[BL_COUNTER_LIVES] == 0 && !header->is_card);

  world->pack = pack;
  world->has_parallax = bl_has_parallax (pack);
  /* A key that is still down from the pack before must be let go before it counts. */
  world->keys = (BlKeys) ~BL_KEYS_DIRECTIONS;
  /* A card keeps the counters of the game that led to it, so that its state tells games apart. */
  world->is_between_games = header->is_card;
  if (is_new_game)
    start_game (world);
  rules->checkpoint = rules->entrance;
  rules->checkpoint.is_set &= rules->entrance.pack == header->number;
  rules->entrance.is_set = false;
  bl_world_cue (world, BL_CUE_MUSIC + header->music);
  bl_dialogue_start (&world->dialogue);
  world->dialogue.message = header->card_message;
  share_out (&world->actors, &world->changes, pack, memory);
  bl_camera_start (&world->camera, header);
  if (header->collision != 0)
    bl_collision_start (&world->collision, pack);
  world->scroll[header->actor_playfield] = (BlScroll){ 0 };
  world->changes.scroll = &world->scroll[header->actor_playfield];
  bl_cells_start (&world->cells, pack, &world->collision, &world->changes);
  set_time (world, 0);
  if (header->camera_start != 0)
    {
      const BlPackPoint *start = bl_pack_table (pack, header->camera_start);

      bl_camera_jump (&world->camera, start->x, start->y);
    }
  bl_status_bar_start (&world->status_bar, pack, world->counters);
  world->has_new_counters = false;
  settle (world);
  if (BL_HAS_HOOKS)
    {
      bl_hook_enter (world, is_new_game);
      bl_status_bar_update (&world->status_bar, world->counters);
      settle (world);
    }
}

void
bl_world_start (BlWorld *world, const BlPack *pack, void *memory)
{
  world->is_between_games = true;
  world->has_new_counters = false;
  world->status_bar.version = 0;
  world->cues.count = 0;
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
  if (has_hero (world))
    {
      if (world->hurt_frames_left != 0)
        revive_hero (world);
      bl_hero_place (&world->hero, &world->collision, x + (header->screen_width >> 1),
                     y + (header->view_height >> 1));
      frame_hero (world, NULL);
      bl_framing_include (&world->framing, &world->camera);
    }
  settle (world);
}

BL_NOINLINE void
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

  if (!has_hero (world))
    return snapshot;
  snapshot.hero_body = world->hero.actor->body;
  snapshot.framing = world->framing;
  snapshot.checkpoint = world->rules.checkpoint;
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
  hero->actor->memory.flags &= ~BL_ACTOR_IS_NEW;
  world->rules.checkpoint = snapshot->checkpoint;
  if (hero->tuning == fresh.tuning)
    {
      world->framing = snapshot->framing;
      return;
    }
  /* Another bake may have changed the hero, or the cells round it. */
  hero->tuning = fresh.tuning;
  body->width = hero->tuning->width;
  body->height = hero->tuning->height;
  bl_body_unstick (body, &world->collision, hero->tuning->is_platformer);
  frame_hero (world, NULL);
  bl_framing_include (&world->framing, &world->camera);
}

void
bl_world_resume (BlWorld *world, const BlWorldSnapshot *snapshot)
{
  const BlPackHero *earlier = snapshot->hero.tuning;

  world->keys = snapshot->keys;
  world->rules.checkpoint.is_set = false;
  bl_dialogue_start (&world->dialogue);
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

static BL_COLD BlStepResult
leave (BlWorld *world, uint16_t pack)
{
  world->next_pack = world->counters[BL_COUNTER_LIVES] == 0 && !world->is_between_games
                         ? world->pack->header->game_over_pack
                         : pack;
  if (bl_level_memory_store (&world->level_memory, &world->actors, &world->cells))
    world->level_memory.checksum = bl_checksum_add_level (world->level_memory.checksum, world);
  return BL_STEP_LEFT;
}

/* A hero that has lost a life stops and blinks before it starts again. */
static BL_COLD BlStepResult
mourn_hero (BlWorld *world)
{
  if (--world->hurt_frames_left != 0)
    return BL_STEP_MOVED;
  if (world->counters[BL_COUNTER_LIVES] == 0)
    return BL_STEP_LEFT;
  revive_hero (world);
  frame_new_hero (world);
  /* An enemy may be waiting there. Levels that have only patrols and hazards play as they did in 0.1. */
  if (world->actors.rules->has_lively_actors)
    world->safe_steps = BL_STEPS_A_SECOND;
  return BL_STEP_JUMPED;
}

/* A step down a slope or off a ladder is no landing. */
static BL_NOINLINE void
sound_footing (BlWorld *world, int32_t speed_before)
{
  const BlHero *hero = &world->hero;
  int32_t speed = hero->actor->body.speed_y;

  if (hero->is_jumping && speed < 0)
    bl_world_cue_hero (world, BL_HERO_SOUND_JUMP);
  else if (speed == 0 && speed_before >= LANDING_SPEED && hero->motion != BL_HERO_CLIMBING)
    bl_world_cue_hero (world, BL_HERO_SOUND_LAND);
}

static BL_FLATTEN void
move_hero (BlWorld *world, BlKeys keys)
{
  BlHero *hero = &world->hero;
  BlBody *body = &hero->actor->body;
  const BlCollisionMap *map = &world->collision;
  bool falls = hero->tuning->is_platformer;
  int32_t speed_before = body->speed_y;

  if (BL_HAS (RULES) && body->is_carried)
    bl_solids_carry (&world->actors, body, map);
  bl_hero_step (hero, map, keys, world->rules.pressed);

  bool has_stage = bl_framing_has_stage (&world->framing);
  bool is_lost = has_stage && !bl_framing_move_stage (&world->framing, body, map, falls);
  BlBlock block = BL_HAS (RULES) && world->actors.solid_count != 0
                      ? bl_solids_block (&world->actors, body, map, falls, hero->drop_steps != 0)
                      : BL_UNBLOCKED;

  if (BL_HAS (SOUND) && falls && body->speed_y < speed_before)
    sound_footing (world, speed_before);
  if (is_lost || block == BL_CRUSHED
      || (block != BL_UNBLOCKED && has_stage && !bl_framing_holds (&world->framing, body, falls)))
    bl_world_hurt (world);
  if (world->safe_steps != 0)
    world->safe_steps--;
}

/* What is said in the step of an exit is read before the level is left. */
static inline bool
may_leave (const BlWorld *world)
{
  return world->rules.wants_leave && !(HAS_MESSAGES && bl_dialogue_is_open (&world->dialogue));
}

/* Moves all that has no route, and runs the rules. The routes have moved already, so that what stands on a
 * platform goes along with it. */
static BL_NOINLINE BlStepResult
play (BlWorld *world, BlKeys keys)
{
  BlActorPool *pool = &world->actors;
  BlRuleState *rules = &world->rules;
  BlActor *hero = world->hero.actor;
  BlStepResult result = BL_STEP_MOVED;

  if (HAS_MESSAGES && rules->wants_leave)
    {
      if (BL_HAS (RULES))
        bl_rules_resume (world);
      return may_leave (world) ? BL_STEP_LEFT : BL_STEP_MOVED;
    }
  if (BL_HAS (RULES) && pool->lively_count != 0)
    bl_rules_move_actors (world);
  if (hero != NULL)
    {
      bl_body_mark_previous (&hero->body);
      if (BL_LIKELY (world->hurt_frames_left == 0))
        move_hero (world, keys);
      else
        result = mourn_hero (world);
      show_hero (world, world->hurt_frames_left == 0
                            && (world->hero.motion != BL_HERO_CLIMBING || bl_keys_down (keys) != 0));
    }
  if (result != BL_STEP_MOVED)
    return result;
  if (BL_HAS (RULES) && rules->waiting_count != 0)
    bl_rules_resume (world);
  if (hero != NULL && world->hurt_frames_left == 0)
    bl_touch_with_hero (world);
  if (BL_HAS (RULES) && pool->lively_count != 0)
    bl_touch_among_actors (world);
  if (BL_HAS (RULES) && (pool->lively_count != 0 || rules->level.events != 0 || rules->signal_count != 0))
    bl_rules_fire_events (world);
  if (hero != NULL)
    hero->memory.flags &= ~BL_ACTOR_IS_NEW;
  if (pool->needs_sweep)
    bl_actor_pool_sweep (pool);
  result = may_leave (world) ? BL_STEP_LEFT : rules->wants_fade ? BL_STEP_JUMPED : BL_STEP_MOVED;
  rules->wants_fade = false;
  return result;
}

static inline void
move_camera (BlWorld *world, BlKeys keys)
{
  BlFraming *framing = &world->framing;

  bool is_held = BL_HAS_HOOKS && bl_hook_move_camera ();

  if (has_hero (world))
    bl_framing_follow (framing, &world->hero.actor->body, is_held ? NULL : &world->camera,
                       world->actors.count > CROWD);
  else if (is_held)
    return;
  else if (world->actors.rules != NULL && bl_framing_has_stage (framing))
    bl_framing_scroll_camera (framing, &world->camera);
  else
    {
      bl_camera_steer (&world->camera, keys);
      world->scrolls_freely = true;
    }
}

/* Takes a step of the open box, or else opens it with that message. Nothing else changes. Returns false if
 * the pack has no text. */
static BL_COLD bool
stand_still (BlWorld *world, uint16_t message, BlKeys pressed)
{
  BlDialogue *dialogue = &world->dialogue;

  if (world->pack->header->text == 0)
    return false;
  world->stood_still = true;
  bl_dialogue_open (dialogue, message);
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

void
bl_world_offer_to_continue (BlWorld *world, uint16_t pack)
{
  world->saved_pack = pack;
  world->dialogue.message = world->pack->header->menu_message;
}

/* Returns whether the choice has changed. A key that is still down from the last pack changes nothing. */
static bool
move_through_menu (BlWorld *world, BlKeys pressed)
{
  BlDialogue *dialogue = &world->dialogue;
  uint16_t first = world->pack->header->menu_message;
  uint16_t chosen = first + ((pressed & BL_KEY_DOWN) != 0);

  if (first == 0 || dialogue->message < first || world->frame == 1 || bl_keys_down (pressed) == 0
      || dialogue->message == chosen)
    return false;
  dialogue->phase = BL_DIALOGUE_OPENING;
  dialogue->message = chosen;
  return true;
}

/* A card's box stays open, and has its counters and its menu. */
static BL_COLD BlStepResult
show_card (BlWorld *world, BlKeys pressed)
{
  const BlPackHeader *header = world->pack->header;
  BlDialogue *dialogue = &world->dialogue;

  world->frame++;
  if (pressed & BL_KEY_FIRE)
    {
      if (BL_HAS (SAVING) && header->menu_message != 0 && dialogue->message == header->menu_message)
        return leave (world, world->saved_pack);
      if (BL_HAS (SAVING))
        world->saved_pack = BL_NO_SAVED_PACK;
      return leave (world, header->next_pack);
    }

  bool has_moved = BL_HAS (SAVING) && move_through_menu (world, pressed);

  if (dialogue->message != 0)
    stand_still (world, dialogue->message, 0);
  if (has_moved)
    dialogue->shown = sizeof dialogue->cells;
  return BL_STEP_MOVED;
}

/* Ends a step of a level that has actors or rules. */
static inline BlStepResult
finish_step (BlWorld *world, BlStepResult result)
{
  if (result == BL_STEP_LEFT)
    return leave (world, world->rules.entrance.pack);
  if (world->actors.placed != NULL || world->pack->header->spare_actors != 0)
    wake_actors (world);

  BlStepResult wanted = BL_HAS_HOOKS ? bl_hook_frame () : BL_STEP_MOVED;

  if (wanted == BL_STEP_LEFT)
    return leave (world, world->next_pack);
  if (world->has_new_counters)
    bl_status_bar_update (&world->status_bar, world->counters);
  world->has_new_counters = false;
  if (result == BL_STEP_MOVED && wanted == BL_STEP_MOVED)
    {
      bl_actor_pool_sort (&world->actors);
      return BL_STEP_MOVED;
    }
  settle (world);
  return BL_STEP_JUMPED;
}

BlStepResult
bl_world_step (BlWorld *world, BlKeys keys)
{
  const BlPackHeader *header = world->pack->header;
  BlKeys pressed = keys & ~world->keys;
  BlStepResult result = BL_STEP_MOVED;
  bool has_actors = world->actors.capacity != 0 || world->actors.rules != NULL;

  world->keys = keys;
  if (header->is_card)
    return show_card (world, pressed);
  if ((bl_dialogue_is_open (&world->dialogue) || (pressed & BL_KEY_PAUSE))
      && stand_still (world, BL_PAUSE_MESSAGE, pressed))
    return BL_STEP_MOVED;
  world->frame++;
  if (has_actors)
    {
      world->rules.pressed = pressed;
      bl_actor_pool_step (&world->actors);
      if (world->actors.rules != NULL)
        result = play (world, keys);
    }
  move_camera (world, keys);
  scroll_playfields (world);
  if (header->cycle_count != 0)
    bl_palette_cycles_step (&world->cycles, world->pack);
  bl_tile_animation_step (&world->tile_animation);
  if (has_actors)
    result = finish_step (world, result);
  bl_redraw_queue_advance (&world->changes);
  return result;
}
