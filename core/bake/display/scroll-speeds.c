/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/display/scroll-speeds.h"

#include "core/base/error.h"

#include <glib/gi18n.h>
#include <math.h>

/* What a level asks of the camera on one axis, in pixels a step. */
typedef struct
{
  int steady; /* a walk, a fall or the level's own scrolling, which can go on and on */
  int brief;  /* a jump or a spring, which is over before the hero leaves the view */
} Need;

static int
to_steps (double pixels_a_second)
{
  return (int) ceil (pixels_a_second / BL_STEPS_A_SECOND);
}

/* Returns the camera's speed at which a playfield of that factor moves `speed` pixels a picture. The camera
 * follows a hero in steps, and scrolls freely in pictures. One disk plays on PAL and NTSC, so the slower
 * counts. */
static int
limit_camera (const BlDisplayPlan *plan, const BlHardware *hardware, int speed, int factor)
{
  int pictures = bl_machine_hardware (hardware->machine)->frames_per_second;

  return MAX (
      speed * BL_PARALLAX_ONE / factor * pictures / (plan->hero == NULL ? pictures : BL_STEPS_A_SECOND), 1);
}

static int
meet_need (const BlDisplayPlan *plan, const BlHardware *hardware, Need need, int factor)
{
  return MAX (MIN (need.steady, limit_camera (plan, hardware, hardware->max_speed, factor)),
              MIN (need.brief, limit_camera (plan, hardware, hardware->cheap_speed, factor)));
}

/* A playfield with bands is drawn afresh or not at all, so it can move at any speed. */
static BlPoint
find_limiting_factors (const BlPlannedPlayfield *playfield)
{
  return playfield->bands.count > 0 ? (BlPoint){ 0, MIN (playfield->parallax_y, 0) }
                                    : (BlPoint){ playfield->parallax_x, playfield->parallax_y };
}

/* Returns the speed that every machine gives the camera, whichever playfields each leaves out. */
static BlPoint
find_slowest_speed (const BlDisplayPlan *plan, Need across, Need down)
{
  BlPoint factor = { BL_PARALLAX_ONE, BL_PARALLAX_ONE };
  BlPoint speed = { G_MAXINT, G_MAXINT };

  for (guint i = 0; i < plan->level->playfields->len; i++)
    {
      BlPlannedPlayfield playfield = bl_plan_playfield (plan->level, i);
      BlPoint own = find_limiting_factors (&playfield);

      factor = (BlPoint){ MAX (factor.x, own.x), MAX (factor.y, own.y) };
    }
  for (const BlHardware *hardware = bl_hardware; hardware != bl_hardware + BL_HARDWARE_COUNT; hardware++)
    speed = (BlPoint){ MIN (speed.x, meet_need (plan, hardware, across, factor.x)),
                       MIN (speed.y, meet_need (plan, hardware, down, factor.y)) };
  return speed;
}

static int
hero_parameter (const BlDisplayPlan *plan, BlParameter parameter)
{
  return bl_object_uses_parameter (plan->project, plan->hero, parameter)
             ? bl_object_parameter (plan->project, plan->hero, parameter)
             : 0;
}

static void
find_needs (const BlDisplayPlan *plan, Need *across, Need *down)
{
  BlPoint scroll = plan->survey != NULL ? plan->survey->fastest_scroll : (BlPoint){ 0 };

  *across = (Need){ to_steps (scroll.x) };
  *down = (Need){ to_steps (scroll.y) };
  if (plan->hero == NULL)
    across->steady = down->steady = MAX (MAX (across->steady, down->steady), plan->settings.speed);
  else
    {
      int walk = hero_parameter (plan, BL_PARAMETER_HERO_SPEED);
      gboolean falls = hero_parameter (plan, BL_PARAMETER_PLATFORMER);

      across->steady = MAX (across->steady, to_steps (walk));
      down->steady =
          MAX (down->steady, to_steps (MAX (walk, hero_parameter (plan, BL_PARAMETER_FALL_SPEED))));
      /* Platforms carry the hero, and a kit's game can move it. */
      across->brief = down->brief =
          MAX (MAX (across->steady, down->steady),
               falls ? to_steps (bl_hero_jump_speed (plan->project, plan->hero)) : 0);
    }
  if (plan->survey != NULL && plan->survey->hurries_camera)
    {
      Need any = { .brief = G_MAXINT };
      BlPoint cheap = find_slowest_speed (plan, any, any);

      across->brief = down->brief = MAX (across->brief, MAX (cheap.x, cheap.y));
    }
}

/* Finds the playfield that moves furthest on each axis, and its factor if that is over 1. */
static gboolean
find_fastest (const BlDisplayPlan *plan, BlPoint *factor, BlPoint *index, GError **error)
{
  int most = plan->hardware->max_speed;

  *factor = (BlPoint){ BL_PARALLAX_ONE, BL_PARALLAX_ONE };
  for (int i = 0; i < plan->playfield_count; i++)
    {
      const BlPlannedPlayfield *playfield = &plan->playfields[i];
      g_autofree char *names = bl_display_plan_name_layers (plan, playfield);
      int x = find_limiting_factors (playfield).x;
      int y = find_limiting_factors (playfield).y;

      if (MIN (x, y) < 0 || MAX (x, y) > most * BL_PARALLAX_ONE)
        return bl_fail (error, BL_ERROR_DOES_NOT_FIT,
                        _ ("The parallax of %s must be from 0 to %d for the %s player"), names, most,
                        bl_machine_info (plan->machine)->name);
      if (plan->hero == NULL)
        x = y = MAX (x, y);
      *index = (BlPoint){ x > factor->x ? i : index->x, y > factor->y ? i : index->y };
      *factor = (BlPoint){ MAX (factor->x, x), MAX (factor->y, y) };
    }
  return TRUE;
}

static void
warn_of_parallax (const BlDisplayPlan *plan, int index, int speed, BlTask *task)
{
  g_autofree char *names = bl_display_plan_name_layers (plan, &plan->playfields[index]);

  bl_task_warn (task,
                _ ("Level “%s”: the parallax of %s is faster than the %s player scrolls, so the camera "
                   "is slowed to %d pixels a second"),
                plan->level->name, names, bl_machine_info (plan->machine)->name,
                speed * (plan->hero == NULL ? plan->hardware->frames_per_second : BL_STEPS_A_SECOND));
}

static void
warn_of_lag (const BlDisplayPlan *plan, BlTask *task)
{
  const char *machine = bl_machine_info (plan->machine)->name;
  BlPoint camera = { plan->camera_speed.x * BL_STEPS_A_SECOND, plan->camera_speed.y * BL_STEPS_A_SECOND };
  int walk = hero_parameter (plan, BL_PARAMETER_HERO_SPEED);
  int fall = hero_parameter (plan, BL_PARAMETER_FALL_SPEED);

  if (fall > camera.y && plan->camera_max_y > 0)
    bl_task_warn (task,
                  _ ("Level “%s”: the hero falls at %d pixels a second, and the %s camera follows at %d, so "
                     "it will lag"),
                  plan->level->name, fall, machine, camera.y);
  if (walk > MIN (camera.x, camera.y))
    bl_task_warn (task,
                  _ ("Level “%s”: the hero walks at %d pixels a second, and the %s camera follows at %d, so "
                     "it will lag"),
                  plan->level->name, walk, machine, MIN (camera.x, camera.y));
}

static int
scale_speed (int speed, int factor)
{
  return MAX ((speed * factor + BL_PARALLAX_ONE - 1) / BL_PARALLAX_ONE, 1);
}

gboolean
bl_display_plan_choose_speeds (BlDisplayPlan *plan, BlTask *task, GError **error)
{
  BlPoint factor, fastest = { 0 };
  Need across, down;

  if (!find_fastest (plan, &factor, &fastest, error))
    return FALSE;
  find_needs (plan, &across, &down);

  BlPoint speed = { meet_need (plan, plan->hardware, across, factor.x),
                    meet_need (plan, plan->hardware, down, factor.y) };

  plan->camera_speed = speed;
  plan->slowest_camera_speed = find_slowest_speed (plan, across, down);
  for (BlPlannedPlayfield *each = plan->playfields; each != plan->playfields + plan->playfield_count; each++)
    {
      each->speed_x = scale_speed (speed.x, find_limiting_factors (each).x);
      each->speed_y = scale_speed (speed.y, find_limiting_factors (each).y);
    }
  if (plan->hero != NULL)
    warn_of_lag (plan, task);
  if (across.steady > speed.x && factor.x > BL_PARALLAX_ONE)
    warn_of_parallax (plan, fastest.x, speed.x, task);
  if (down.steady > speed.y && factor.y > BL_PARALLAX_ONE)
    warn_of_parallax (plan, fastest.y, speed.y, task);
  if (plan->machine == BL_MACHINE_AMIGA && (plan->camera_max_x > 0 || plan->camera_max_y > 0))
    bl_technique_notes_add (plan->notes, BL_TECHNIQUE_SPEED, TRUE,
                            _ ("The camera moves up to %d pixels a frame across, and %d up or down."),
                            speed.x, speed.y);
  return TRUE;
}
