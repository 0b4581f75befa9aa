/* SPDX-License-Identifier: MIT-0 */
/* The course of a level: when the game's hooks are called, and its keys, camera and score. */
#include "core/engine/game/score.h"
#include "exporters/kit/player/actors.h"
#include "exporters/kit/player/kit-world.h"
#include "exporters/kit/player/rules.h"
#include "exporters/kit/player/text.h"

_Static_assert((int) KIT_LEFT == (int) BL_KEY_LEFT && (int) KIT_RIGHT == (int) BL_KEY_RIGHT
                   && (int) KIT_UP == (int) BL_KEY_UP && (int) KIT_DOWN == (int) BL_KEY_DOWN
                   && (int) KIT_FIRE == (int) BL_KEY_FIRE && (int) KIT_FIRE2 == (int) BL_KEY_FIRE2,
               "a game has the engine's keys");
_Static_assert(KIT_FRAMES_PER_SECOND == BL_STEPS_A_SECOND, "a game's frame is a step");

static KitLevel level;
static bool has_played; /* whether any level of this game has been played */
static BlKeys earlier_keys;
static bool holds_camera;
static bool has_taken_camera;
static BlScroll camera_goal;
static bool has_cut;
static bool is_leaving;
static bool is_reading; /* the level is left as soon as the game's message has been read */
static uint16_t next_pack;

void
bl_hook_enter (BlWorld *world, bool is_new_game)
{
  const BlPackHeader *header = world->pack->header;
  const BlPackKit *layout = bl_pack_table (world->pack, header->kit);
  const BlPackCollision *cells = bl_pack_table (world->pack, header->collision);

  if (is_new_game)
    has_played = false;
  /* Fire is still down when it has led out of a card, and is then no press. */
  if (header->is_card)
    {
      earlier_keys = world->keys;
      return;
    }
  bl_kit_world = world;
  bl_kit_layout = layout;
  level = (KitLevel){ layout->level,      cells->columns,       cells->rows,        cells->cell_width,
                      cells->cell_height, header->screen_width, header->view_height };
  holds_camera = has_taken_camera = is_leaving = is_reading = false;
  bl_kit_forget_signals ();

  BlKeys keys = world->keys;

  world->keys = 0;
  game_start (level.number, !has_played);
  world->keys = keys;
  has_played = true;
  has_cut = false;
}

BlStepResult
bl_hook_frame (void)
{
  if (!is_reading)
    {
      bl_kit_report_watched_actors ();
      game_frame ();
      bl_kit_forget_signals ();
    }
  earlier_keys = bl_kit_world->keys;
  is_reading = is_leaving && !is_reading && bl_kit_is_saying ();
  if (is_leaving && !is_reading)
    {
      bl_kit_world->next_pack = next_pack;
      return BL_STEP_LEFT;
    }

  BlStepResult result = has_cut ? BL_STEP_JUMPED : BL_STEP_MOVED;

  has_cut = false;
  return result;
}

int
kit_keys (void)
{
  return bl_kit_world->keys;
}

int
kit_presses (void)
{
  return bl_kit_world->keys & ~earlier_keys;
}

bool
bl_hook_move_camera (void)
{
  if (holds_camera)
    bl_camera_follow (&bl_kit_world->camera, camera_goal.x, camera_goal.y);
  return holds_camera;
}

bool
bl_hook_has_taken_camera (void)
{
  return has_taken_camera;
}

int
kit_camera_x (void)
{
  return bl_kit_world->camera.x.position;
}

int
kit_camera_y (void)
{
  return bl_kit_world->camera.y.position;
}

void
kit_scroll_to (int x, int y)
{
  holds_camera = has_taken_camera = true;
  camera_goal = (BlScroll){ x, y };
}

void
kit_cut_to (int x, int y)
{
  kit_scroll_to (x, y);
  bl_camera_jump (&bl_kit_world->camera, x, y);
  has_cut = true;
}

void
kit_release_camera (void)
{
  holds_camera = false;
}

const KitLevel *
kit_level (void)
{
  return &level;
}

void
kit_go_to (int number)
{
  if (number == KIT_THE_END)
    next_pack = bl_kit_layout->ending;
  else if (number == KIT_GAME_OVER)
    next_pack = bl_kit_world->pack->header->game_over_pack;
  else if ((unsigned) number < bl_kit_layout->level_count)
    next_pack = number;
  else
    return;
  is_leaving = true;
}

void
kit_hurt (void)
{
  if (kit_exists (KIT_HERO))
    bl_world_hurt (bl_kit_world);
}

int
kit_add_lives (int count)
{
  BlWorld *world = bl_kit_world;

  if (count != 0)
    {
      count = bl_clamp (count, -BL_STATUS_MAX_LIVES, BL_STATUS_MAX_LIVES);
      world->counters[BL_COUNTER_LIVES] =
          bl_clamp (world->counters[BL_COUNTER_LIVES] + count, world->counters[BL_COUNTER_LIVES] != 0,
                    BL_STATUS_MAX_LIVES);
      bl_status_bar_update (&world->status_bar, world->counters);
    }
  return world->counters[BL_COUNTER_LIVES];
}

int
kit_add_pickups (int count)
{
  if (count != 0)
    bl_world_collect (bl_kit_world, bl_clamp (count, -BL_STATUS_MAX_PICKUPS, BL_STATUS_MAX_PICKUPS));
  return bl_kit_world->counters[BL_COUNTER_PICKUPS];
}
