/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/game/camera/framing.h"

#include "core/engine/game/actors/solids.h"

#define UNPLACED_STAGE (-1)

/* Returns the nearest start at which something of that size is in the level, or at its start if it is larger.
 */
static BL_NOINLINE int32_t
keep_in_level (const BlFramingAxis *axis, int32_t start, uint16_t size)
{
  if (start > axis->size - size)
    start = axis->size - size;
  return start < 0 ? 0 : start;
}

/* A view that is larger than the stage or the lock has it in the middle. */
static BL_NOINLINE void
bound_range (const BlFramingAxis *axis, BlViewRange *range)
{
  bool is_locked = axis->lock_size != 0;
  int32_t start = axis->has_stage ? axis->stage : is_locked ? axis->lock : 0;
  int32_t room = (axis->has_stage ? axis->stage_size
                  : is_locked     ? axis->lock_size
                                  : axis->size)
                 - range->size;

  range->least = keep_in_level (axis, room < 0 ? start + (room >> 1) : start, range->size);
  range->most = room <= 0 ? range->least : keep_in_level (axis, start + room, range->size);
}

static BL_NOINLINE void
bound (BlFramingAxis *axis)
{
  bound_range (axis, &axis->imagined);
  bound_range (axis, &axis->screen);
}

static BL_COLD void
start_range (BlViewRange *range, uint16_t size, uint16_t dead_zone)
{
  uint16_t slack = dead_zone < size >> 1 ? dead_zone : size >> 1;

  range->size = size;
  range->lead = (size >> 1) - slack;
  range->longest_lead = (size >> 1) + slack;
}

BL_COLD void
bl_framing_start (BlFraming *framing, const BlPack *pack, const BlCollisionMap *map)
{
  const BlPackHeader *header = pack->header;
  const BlPackRules *rules = bl_pack_table (pack, header->rules);
  const BlPackHero *hero = bl_pack_table (pack, header->hero);

  *framing = (BlFraming){ 0 };
  for (int16_t i = 0; i < 2; i++)
    {
      BlFramingAxis *axis = &framing->axes[i];
      uint16_t dead_zone = header->hero == 0 ? 0 : i == 0 ? hero->dead_zone_x : hero->dead_zone_y;

      axis->slow_speed = rules->camera_speeds[i];
      axis->size = i == 0 ? map->width : map->height;
      axis->stage_size = i == 0 ? rules->stage_width : rules->stage_height;
      start_range (&axis->imagined, i == 0 ? BL_WIDEST_VIEW : BL_TALLEST_VIEW, dead_zone);
      start_range (&axis->screen, i == 0 ? header->screen_width : header->view_height, dead_zone);
    }
  bl_framing_scroll (framing, rules->scroll_x, rules->scroll_y);
}

BL_COLD void
bl_framing_scroll (BlFraming *framing, int32_t speed_x, int32_t speed_y)
{
  for (BlFramingAxis *axis = framing->axes; axis != framing->axes + 2; axis++, speed_x = speed_y)
    {
      if (!axis->has_stage)
        axis->stage = UNPLACED_STAGE;
      /* A stage that is stopped keeps its speed, so that it comes back here after a lost life. */
      axis->stop = speed_x == 0 ? axis->stage : UNPLACED_STAGE;
      if (axis->stop == UNPLACED_STAGE)
        axis->speed = speed_x;
      axis->has_stage |= speed_x != 0;
    }
}

BL_COLD void
bl_framing_lock (BlFraming *framing, const BlBody *region)
{
  BlBox box = region == NULL ? (BlBox){ 0, 0, -1, -1 } : bl_body_box (region);

  for (BlFramingAxis *axis = framing->axes; axis != framing->axes + 2;
       axis++, box.left = box.top, box.right = box.bottom)
    if (axis->lock != box.left || axis->lock_size != box.right + 1 - box.left)
      {
        axis->lock = box.left;
        axis->lock_size = box.right + 1 - box.left;
        bound (axis);
      }
}

/* Returns where a view that is at `start` should be. */
static inline int32_t
aim (const BlViewRange *range, int32_t start, int32_t middle)
{
  return bl_clamp (bl_clamp (start, middle - range->longest_lead, middle - range->lead), range->least,
                   range->most);
}

static inline int32_t
find_middle (const BlBody *body)
{
  return body->y - (body->height >> 1);
}

static BL_COLD int32_t
centre (const BlViewRange *range, int32_t middle)
{
  return bl_clamp (middle - (range->size >> 1), range->least, range->most);
}

static BL_COLD void
put_stage (BlFramingAxis *axis, int32_t middle)
{
  axis->stage = keep_in_level (axis, middle - (axis->stage_size >> 1), axis->stage_size);
  bound (axis);
}

static BL_COLD int32_t
jump (BlFramingAxis *axis, int32_t middle)
{
  put_stage (axis, middle);
  axis->view = axis->slow_view = centre (&axis->imagined, middle);
  return centre (&axis->screen, middle);
}

BL_COLD void
bl_framing_jump (BlFraming *framing, const BlBody *body, BlCamera *camera)
{
  int32_t x = jump (&framing->axes[0], body->x);
  int32_t y = jump (&framing->axes[1], find_middle (body));

  framing->shaken = 0;
  if (camera != NULL)
    bl_camera_jump (camera, x, y);
}

static void
include (BlFramingAxis *axis, int32_t first)
{
  axis->slow_view =
      keep_in_level (axis, first - ((axis->imagined.size - axis->screen.size) >> 1), axis->imagined.size);
}

void
bl_framing_include (BlFraming *framing, const BlCamera *camera)
{
  include (&framing->axes[0], camera->x.position);
  include (&framing->axes[1], camera->y.position);
}

BL_COLD void
bl_framing_scroll_camera (BlFraming *framing, BlCamera *camera)
{
  BlFramingAxis *axes = framing->axes;

  bl_camera_follow (camera, camera->x.position + bl_advance (&axes[0].fraction, axes[0].speed),
                    camera->y.position + bl_advance (&axes[1].fraction, axes[1].speed));
}

/* Returns the pixels that the stage has moved. One that a rule has just started begins round the hero. */
static BL_NOINLINE int16_t
move_stage (BlFramingAxis *axis, int32_t middle)
{
  if (!axis->has_stage)
    return 0;
  if (axis->stage == UNPLACED_STAGE)
    put_stage (axis, middle);

  int32_t before = axis->stage;

  if (axis->stop != UNPLACED_STAGE && (axis->speed > 0 ? before >= axis->stop : before <= axis->stop))
    return 0;
  axis->stage = keep_in_level (axis, before + bl_advance (&axis->fraction, axis->speed), axis->stage_size);
  if (axis->stage != before)
    bound (axis);
  return axis->stage - before;
}

/* Returns the pixels by which something must move to be on the stage. */
static BL_NOINLINE int32_t
find_way_back (const BlFramingAxis *axis, int32_t first, uint16_t size)
{
  return axis->has_stage && size <= axis->stage_size
             ? bl_clamp (first, axis->stage, axis->stage + axis->stage_size - size) - first
             : 0;
}

BL_NOINLINE bool
bl_framing_move_stage (BlFraming *framing, BlBody *hero, const BlCollisionMap *map, bool falls)
{
  const BlFramingAxis *rows = &framing->axes[1];
  int16_t across = move_stage (&framing->axes[0], hero->x);
  int16_t down = move_stage (&framing->axes[1], find_middle (hero));

  BL_TALLY (STAGE, 1);
  /* A ship goes along with the stage, and one who walks stands on the ground. */
  if (!falls)
    bl_body_shove (hero, map, across, down, false);

  int32_t back = find_way_back (rows, hero->y - hero->height, hero->height);

  return bl_body_shove (hero, map, find_way_back (&framing->axes[0], bl_body_box (hero).left, hero->width),
                        falls ? 0 : back, falls)
         && (!falls || (back > -hero->height && (back < hero->height || rows->speed <= 0)));
}

BL_COLD bool
bl_framing_holds (const BlFraming *framing, const BlBody *hero, bool falls)
{
  return find_way_back (&framing->axes[0], bl_body_box (hero).left, hero->width) == 0
         && (falls || find_way_back (&framing->axes[1], hero->y - hero->height, hero->height) == 0);
}

/* Returns where the camera should be, which is at `position`. */
static BL_NOINLINE int32_t
follow (BlFramingAxis *axis, int32_t middle, bool is_crowded, int32_t position)
{
  int32_t slow = axis->slow_view;
  int32_t goal = aim (&axis->imagined, slow, middle);

  axis->view = BL_LIKELY (slow == axis->view) ? goal : aim (&axis->imagined, axis->view, middle);
  axis->slow_view = is_crowded ? goal : bl_clamp (goal, slow - axis->slow_speed, slow + axis->slow_speed);
  return aim (&axis->screen, position, middle);
}

static inline BlCameraAxis *
find_shaken_axis (BlCamera *camera)
{
  return camera->y.max >= BL_SHAKE_PIXELS ? &camera->y : &camera->x;
}

/* The camera shakes down and up or, in a level no higher than the view, from side to side. It was at
 * `before`, and has followed the hero from where it would have been without the shake. */
static BL_COLD void
shake (BlFraming *framing, BlCamera *camera, int32_t before)
{
  BlCameraAxis *axis = find_shaken_axis (camera);
  int32_t calm = axis->position;
  int32_t goal = calm;

  if (framing->shake_steps & 2)
    goal += calm + BL_SHAKE_PIXELS > axis->max ? -BL_SHAKE_PIXELS : BL_SHAKE_PIXELS;
  axis->position = bl_clamp (bl_clamp (goal, 0, axis->max), before - axis->speed, before + axis->speed);
  framing->shaken = axis->position - calm;
  framing->shake_steps -= framing->shake_steps != 0;
}

BL_NOINLINE void
bl_framing_follow (BlFraming *framing, const BlBody *hero, BlCamera *camera, bool is_crowded)
{
  bool shakes = BL_HAS (RULES) && (framing->shake_steps | framing->shaken) != 0 && camera != NULL;
  int32_t before = 0;

  if (shakes)
    {
      before = find_shaken_axis (camera)->position;
      find_shaken_axis (camera)->position -= framing->shaken;
    }

  int32_t x = follow (&framing->axes[0], hero->x, is_crowded, camera == NULL ? 0 : camera->x.position);
  int32_t y =
      follow (&framing->axes[1], find_middle (hero), is_crowded, camera == NULL ? 0 : camera->y.position);

  if (camera != NULL)
    bl_camera_follow (camera, x, y);
  if (shakes)
    shake (framing, camera, before);
}
