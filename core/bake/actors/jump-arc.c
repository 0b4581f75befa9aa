/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/actors/jump-arc.h"

#include "core/bake/actors/hero-tuning.h"
#include "core/bake/cells/cell-window.h"
#include "core/engine/game/actors/hero.h"
#include "core/model/game/object-pose.h"

#define DEEPEST_FALL 256 /* pixels below the start */
#define MOST_STEPS (30 * BL_STEPS_A_SECOND)

/* The hero moves in a window of cells that follows it, so its body's place counts from that window. */
typedef struct
{
  const BlProject *project;
  const BlLevel *level;
  BlMachine machine;
  BlPackHero tuning;
  BlCellWindow window;
  BlActor actor;
} Jump;

static BlPoint
find_foot (const Jump *jump)
{
  return (BlPoint){ jump->actor.body.x + jump->window.cells.x * jump->level->cell_width,
                    jump->actor.body.y + jump->window.cells.y * jump->level->cell_height };
}

static BlRect
find_box (const Jump *jump, BlPoint foot)
{
  return (BlRect){ foot.x - jump->tuning.width / 2, foot.y - jump->tuning.height, jump->tuning.width,
                   jump->tuning.height };
}

/* Returns the cells that can matter in so many steps: those that the box can reach, by slopes too, and the
 * rest of any gentle slope among them. Above the level, its first row matters. */
static BlRect
find_cells_in_reach (const Jump *jump, BlPoint foot, int steps)
{
  const BlLevel *level = jump->level;
  int across = steps * ((jump->tuning.speed >> 16) + 1);
  int down = steps * ((MAX (jump->tuning.jump_speed, jump->tuning.fall_speed) >> 16) + 1) + across;
  BlRect box = find_box (jump, (BlPoint){ foot.x, MAX (foot.y, 0) });
  BlRect cells = bl_rect_to_cells (
      (BlRect){ box.x - across, box.y - down, box.width + 2 * across, box.height + 2 * down },
      level->cell_width, level->cell_height);
  int columns = bl_level_collision_layout (level).longest_slope;
  int rows = (across + box.width) / level->cell_width + 2;

  return bl_rect_intersect (
      (BlRect){ cells.x - columns, cells.y - rows, cells.width + 2 * columns, cells.height + 2 * rows },
      (BlRect){ 0, 0, level->width, level->height });
}

static void
move_window (Jump *jump, BlPoint foot)
{
  const int steps_a_window = 4;
  BlRect both = bl_rect_union (jump->window.cells, find_cells_in_reach (jump, foot, 1));

  if (both.width != jump->window.cells.width || both.height != jump->window.cells.height)
    bl_cell_window_read (&jump->window, jump->project, jump->level, jump->machine,
                         find_cells_in_reach (jump, foot, steps_a_window));
  jump->actor.body.x = foot.x - jump->window.cells.x * jump->level->cell_width;
  jump->actor.body.y = foot.y - jump->window.cells.y * jump->level->cell_height;
}

/* Returns whether the body was free already. */
static gboolean
unstick (Jump *jump, BlPoint foot)
{
  move_window (jump, foot);
  bl_body_unstick (&jump->actor.body, &jump->window.map, true);
  bl_body_mount_ledge (&jump->actor.body, &jump->window.map);
  return find_foot (jump).x == foot.x && find_foot (jump).y == foot.y;
}

static gboolean
find_start (Jump *jump, BlPoint foot)
{
  BlBody *body = &jump->actor.body;

  bl_body_put (body, 0, 0);
  body->width = jump->tuning.width;
  body->height = jump->tuning.height;
  /* A place at the window's rim may only seem free, so it is tried again. */
  if (!unstick (jump, foot)
      && (ABS (find_foot (jump).y - foot.y) > body->height + jump->level->cell_height
          || !unstick (jump, find_foot (jump))))
    return FALSE;

  int32_t in_the_air = body->y;

  bl_body_sink (body, &jump->window.map, (int16_t) jump->level->cell_height, true);
  if (!bl_body_is_supported (body, &jump->window.map, true))
    body->y = in_the_air;
  return TRUE;
}

static BlJumpArc *
play (Jump *jump, int direction, gboolean is_held)
{
  BlJumpArc *arc = g_new0 (BlJumpArc, 1);
  BlHero hero = { .actor = &jump->actor, .tuning = &jump->tuning };
  BlBody *body = &jump->actor.body;
  BlKeys run = direction > 0 ? BL_KEY_RIGHT : BL_KEY_LEFT;
  BlPoint foot = find_foot (jump);
  int lowest = MIN (foot.y + DEEPEST_FALL, bl_level_bounds (jump->level).height + body->height);

  arc->feet = g_array_new (FALSE, FALSE, sizeof (BlPoint));
  arc->start = arc->apex = find_box (jump, foot);
  g_array_append_val (arc->feet, foot);
  /* This lets it take off from the air too. */
  body->is_carried = true;
  body->speed_x = direction * jump->tuning.speed;
  for (int step = 0; step < MOST_STEPS && !arc->lands && foot.y < lowest; step++)
    {
      move_window (jump, foot);
      bl_hero_step (&hero, &jump->window.map, run | (step == 0 || is_held ? BL_KEY_FIRE : 0),
                    step == 0 ? BL_KEY_FIRE : 0);
      foot = find_foot (jump);
      g_array_append_val (arc->feet, foot);
      if (body->speed_y <= 0 || foot.y < arc->apex.y + arc->apex.height)
        arc->apex = find_box (jump, foot);
      arc->lands = body->speed_y >= 0 && bl_body_is_supported (body, &jump->window.map, true);
    }
  arc->end = find_box (jump, foot);
  return arc;
}

BlJumpArc *
bl_jump_arc_new (const BlProject *project, const BlLevel *level, BlMachine machine, BlPoint foot,
                 int direction, gboolean is_held)
{
  const BlLayer *layer;
  const BlObject *hero = bl_level_find_hero (project, level, machine, &layer);
  BlJumpArc *arc = NULL;

  if (hero == NULL || !bl_rect_contains (bl_level_bounds (level), foot.x, MAX (foot.y - 1, 0)))
    return NULL;

  Jump jump = { project, level, machine, bl_hero_tuning (project, level, hero) };

  if (!jump.tuning.is_platformer || jump.tuning.jump_keys == 0 || jump.tuning.jump_speed == 0)
    return NULL;
  /* Up would also catch ladders. */
  jump.tuning.jump_keys = BL_KEY_FIRE;
  if (find_start (&jump, foot))
    arc = play (&jump, direction, is_held);
  bl_cell_window_clear (&jump.window);
  return arc;
}

void
bl_jump_arc_free (BlJumpArc *arc)
{
  if (arc == NULL)
    return;
  g_array_unref (arc->feet);
  g_free (arc);
}
