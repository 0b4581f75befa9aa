/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/game/framing.h"

#include "core/engine/game/actors/solids.h"

BL_COLD void
bl_framing_start (BlFraming *framing, const BlPackRules *rules, const BlPackHero *hero,
                  const BlCollisionMap *map)
{
  *framing = (BlFraming){ .slow_speed = rules->camera_speed };
  for (int16_t i = 0; i < 2; i++)
    {
      BlFramingAxis *axis = &framing->axes[i];

      axis->size = i == 0 ? map->width : map->height;
      axis->stage_size = i == 0 ? rules->stage_width : rules->stage_height;
      axis->view_size = i == 0 ? BL_WIDEST_VIEW : BL_TALLEST_VIEW;
      axis->dead_zone = hero == NULL ? 0 : i == 0 ? hero->dead_zone_x : hero->dead_zone_y;
    }
  bl_framing_scroll (framing, rules->scroll_x, rules->scroll_y);
}

/* Returns the nearest start at which something of that size is in the level, or at its start if it is larger.
 */
static inline int32_t
keep_in_level (const BlFramingAxis *axis, int32_t start, uint16_t size)
{
  if (start > axis->size - size)
    start = axis->size - size;
  return start < 0 ? 0 : start;
}

static BL_COLD void
put_stage (BlFramingAxis *axis, int32_t middle)
{
  axis->stage = keep_in_level (axis, middle - (axis->stage_size >> 1), axis->stage_size);
}

BL_COLD void
bl_framing_scroll (BlFraming *framing, int32_t speed_x, int32_t speed_y)
{
  for (BlFramingAxis *axis = framing->axes; axis != framing->axes + 2; axis++, speed_x = speed_y)
    {
      axis->speed = speed_x;
      axis->has_stage |= speed_x != 0;
    }
}

/* A view that is larger than the range has it in the middle. */
static BL_NOINLINE int32_t
keep_in_range (int32_t start, uint16_t size, int32_t range, uint16_t range_size)
{
  int32_t room = range_size - size;

  return room < 0 ? range + (room >> 1) : bl_clamp (start, range, range + room);
}

/* Returns where a view of that size, which is at `start`, should be. */
static inline int32_t
aim (const BlFramingAxis *axis, int32_t start, uint16_t size, int32_t middle)
{
  int32_t centred = middle - (size >> 1);
  uint16_t slack = axis->dead_zone < size >> 1 ? axis->dead_zone : size >> 1;

  start = bl_clamp (start, centred - slack, centred + slack);
  if (axis->has_stage)
    start = keep_in_range (start, size, axis->stage, axis->stage_size);
  else if (axis->lock_size != 0)
    start = keep_in_range (start, size, axis->lock, axis->lock_size);
  return keep_in_level (axis, start, size);
}

static BL_NOINLINE int32_t
aim_apart (const BlFramingAxis *axis, int32_t start, uint16_t size, int32_t middle)
{
  return aim (axis, start, size, middle);
}

static BL_NOINLINE void
follow (BlFramingAxis *axis, int32_t middle, uint16_t slow_speed)
{
  int32_t slow = axis->slow_view;
  bool is_lagging = slow != axis->view;

  axis->view = aim (axis, axis->view, axis->view_size, middle);
  axis->slow_view = bl_clamp (is_lagging ? aim_apart (axis, slow, axis->view_size, middle) : axis->view,
                              slow - slow_speed, slow + slow_speed);
  /* A stage that a rule starts begins round the hero. */
  if (!axis->has_stage)
    axis->stage = middle - (axis->stage_size >> 1);
}

static inline int32_t
find_middle (const BlBody *body)
{
  return body->y - (body->height >> 1);
}

void
bl_framing_follow (BlFraming *framing, const BlBody *hero, bool is_crowded)
{
  uint16_t speed = is_crowded ? UINT16_MAX : framing->slow_speed;

  follow (&framing->axes[0], hero->x, speed);
  follow (&framing->axes[1], find_middle (hero), speed);
}

BL_COLD void
bl_framing_jump (BlFraming *framing, const BlBody *body, BlCamera *camera, const BlPackHeader *header)
{
  int32_t middles[2] = { body->x, find_middle (body) };
  int32_t starts[2] = { header->screen_width, header->view_height };

  for (int16_t i = 0; i < 2; i++)
    {
      BlFramingAxis *axis = &framing->axes[i];

      put_stage (axis, middles[i]);
      axis->view = axis->slow_view =
          aim_apart (axis, middles[i] - (axis->view_size >> 1), axis->view_size, middles[i]);
      starts[i] = aim_apart (axis, middles[i] - (starts[i] >> 1), starts[i], middles[i]);
    }
  framing->shaken = 0;
  if (camera != NULL)
    bl_camera_jump (camera, starts[0], starts[1]);
}

static void
include (BlFramingAxis *axis, int32_t first, uint16_t size)
{
  axis->slow_view = keep_in_level (axis, first - ((axis->view_size - size) >> 1), axis->view_size);
}

void
bl_framing_include (BlFraming *framing, const BlCamera *camera, const BlPackHeader *header)
{
  include (&framing->axes[0], camera->x.position, header->screen_width);
  include (&framing->axes[1], camera->y.position, header->view_height);
}

BL_COLD void
bl_framing_scroll_camera (BlFraming *framing, BlCamera *camera)
{
  BlFramingAxis *axes = framing->axes;

  bl_camera_follow (camera, camera->x.position + bl_advance (&axes[0].fraction, axes[0].speed),
                    camera->y.position + bl_advance (&axes[1].fraction, axes[1].speed), 0, 0);
}

/* Returns the pixels that the stage has moved. */
static int16_t
move_stage (BlFramingAxis *axis)
{
  int32_t before = axis->stage;

  if (!axis->has_stage)
    return 0;
  axis->stage = keep_in_level (axis, before + bl_advance (&axis->fraction, axis->speed), axis->stage_size);
  return before == keep_in_level (axis, before, axis->stage_size) ? axis->stage - before : 0;
}

/* Returns the pixels by which something must move to be on the stage. */
static int32_t
find_way_back (const BlFramingAxis *axis, int32_t first, uint16_t size)
{
  return axis->has_stage ? keep_in_range (first, size, axis->stage, axis->stage_size) - first : 0;
}

BL_COLD bool
bl_framing_move_stage (BlFraming *framing, BlBody *hero, const BlCollisionMap *map, bool falls)
{
  const BlFramingAxis *rows = &framing->axes[1];
  int16_t across = move_stage (&framing->axes[0]);
  int16_t down = move_stage (&framing->axes[1]);

  /* A ship goes along with the stage, and one who walks stands on the ground. */
  if (!falls)
    bl_body_shove (hero, map, across, down, false);

  BlBox box = bl_body_box (hero);
  int32_t back = find_way_back (rows, box.top, hero->height);

  return bl_body_shove (hero, map, find_way_back (&framing->axes[0], box.left, hero->width), falls ? 0 : back,
                        falls)
         && (!falls || (back > -hero->height && (back < hero->height || rows->speed <= 0)));
}

static BL_NOINLINE void
aim_camera (const BlFraming *framing, const BlBody *hero, BlCamera *camera, const BlPackHeader *header)
{
  bl_camera_follow (
      camera, aim_apart (&framing->axes[0], camera->x.position, header->screen_width, hero->x),
      aim_apart (&framing->axes[1], camera->y.position, header->view_height, find_middle (hero)), 0, 0);
}

/* The camera shakes down and up or, in a level no higher than the view, from side to side. It follows the
 * hero from where it would be without that. */
static BL_COLD void
shake (BlFraming *framing, const BlBody *hero, BlCamera *camera, const BlPackHeader *header)
{
  BlCameraAxis *axis = camera->y.max >= BL_SHAKE_PIXELS ? &camera->y : &camera->x;
  int32_t before = axis->position;

  axis->position -= framing->shaken;
  aim_camera (framing, hero, camera, header);

  int32_t calm = axis->position;
  int32_t goal = calm
                 + (!(framing->shake_steps & 2)          ? 0
                    : calm + BL_SHAKE_PIXELS > axis->max ? -BL_SHAKE_PIXELS
                                                         : BL_SHAKE_PIXELS);

  axis->position = bl_clamp (bl_clamp (goal, 0, axis->max), before - camera->speed, before + camera->speed);
  framing->shaken = axis->position - calm;
  framing->shake_steps -= framing->shake_steps != 0;
}

void
bl_framing_move_camera (BlFraming *framing, const BlBody *hero, BlCamera *camera, const BlPackHeader *header)
{
  if (BL_LIKELY ((framing->shake_steps | framing->shaken) == 0))
    aim_camera (framing, hero, camera, header);
  else
    shake (framing, hero, camera, header);
}
