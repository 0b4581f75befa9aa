/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/actors/hero-tuning.h"

#include "core/bake/pack/pack-builder.h"
#include "core/engine/game/keys.h"
#include "core/model/game/hero-box.h"

#include <math.h>

static gint32
per_step (double per_second)
{
  return (gint32) lround (per_second * BL_FIXED_ONE / BL_STEPS_A_SECOND);
}

static gint32
per_step_squared (double per_second_squared)
{
  return per_step (per_second_squared / BL_STEPS_A_SECOND);
}

/* The briefest tap rises at full speed for one step. This speed then takes it to the short jump's height. */
static double
find_released_speed (const BlProject *project, const BlObject *hero)
{
  const double step = 1.0 / BL_STEPS_A_SECOND;
  double speed = bl_hero_jump_speed (project, hero);
  int gravity = bl_object_parameter (project, hero, BL_PARAMETER_GRAVITY);
  int height = bl_object_parameter (project, hero, BL_PARAMETER_SHORT_JUMP);
  double first_rise = (speed - gravity * step / 2) * step;

  return height == 0 ? speed : sqrt (2 * gravity * fmax (height - first_rise, 0));
}

static BlKeys
find_jump_keys (const BlProject *project, const BlObject *hero)
{
  static const BlKeys buttons[] = {
    [BL_JUMP_FIRE] = BL_KEY_FIRE, [BL_JUMP_FIRE2] = BL_KEY_FIRE2, [BL_JUMP_NONE] = 0
  };

  return buttons[bl_object_parameter (project, hero, BL_PARAMETER_JUMP_BUTTON)]
         | (bl_object_parameter (project, hero, BL_PARAMETER_UP_JUMPS) ? BL_KEY_UP : 0);
}

static void
choose_box (BlPackHero *tuning, const BlProject *project, const BlLevel *level, const BlObject *hero)
{
  BlPoint box = bl_hero_box_size (project, hero);

  /* An even width puts the foot in the very middle. */
  tuning->width = 2 * MAX (MIN (box.x, bl_level_bounds (level).width) / 2, 1);
  tuning->height = MAX (box.y, 1);
}

BlPackHero
bl_hero_tuning (const BlProject *project, const BlLevel *level, const BlObject *hero)
{
  int speed = bl_object_parameter (project, hero, BL_PARAMETER_HERO_SPEED);
  BlPackHero tuning = {
    .speed = per_step (speed),
    .diagonal_speed = per_step (speed / G_SQRT2),
    .gravity = per_step_squared (bl_object_parameter (project, hero, BL_PARAMETER_GRAVITY)),
    .jump_speed = per_step (bl_hero_jump_speed (project, hero)),
    .fall_speed = per_step (bl_object_parameter (project, hero, BL_PARAMETER_FALL_SPEED)),
    .released_speed = per_step (find_released_speed (project, hero)),
    .acceleration = per_step_squared (bl_object_parameter (project, hero, BL_PARAMETER_ACCELERATION)),
    .friction = per_step_squared (bl_object_parameter (project, hero, BL_PARAMETER_FRICTION)),
    .is_platformer = bl_object_parameter (project, hero, BL_PARAMETER_PLATFORMER),
    .jump_keys = find_jump_keys (project, hero),
    .drops_through = bl_object_parameter (project, hero, BL_PARAMETER_DROPS_THROUGH),
  };

  choose_box (&tuning, project, level, hero);
  return tuning;
}
