/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An object's type gives its behaviour in play, and its properties are that behaviour's parameters. The bake
 * reads them, and the editor builds its controls, only through these tables. */
#pragma once

#include "core/model/level/object.h"

typedef enum
{
  BL_BEHAVIOUR_SCENERY, /* also any type that is none of these */
  BL_BEHAVIOUR_HERO,
  BL_BEHAVIOUR_PATROL,
  BL_BEHAVIOUR_PICKUP,
  BL_BEHAVIOUR_HAZARD,
  BL_BEHAVIOUR_EXIT,
  BL_BEHAVIOUR_COUNT,
} BlBehaviour;

typedef enum
{
  BL_PARAMETER_PLATFORMER,
  BL_PARAMETER_HERO_SPEED,
  BL_PARAMETER_GRAVITY,
  BL_PARAMETER_JUMP_HEIGHT,
  BL_PARAMETER_FALL_SPEED,
  BL_PARAMETER_DEAD_ZONE_X,
  BL_PARAMETER_DEAD_ZONE_Y,
  BL_PARAMETER_PATH,
  BL_PARAMETER_DISTANCE,
  BL_PARAMETER_SPEED,
  BL_PARAMETER_VALUE,
  BL_PARAMETER_LEVEL,
  BL_PARAMETER_BOX_WIDTH,
  BL_PARAMETER_BOX_HEIGHT,
  BL_PARAMETER_COUNT,
} BlParameter;

typedef struct
{
  const char *type;
  const char *label; /* marked with N_() */
} BlBehaviourInfo;

typedef struct
{
  const char *property;
  const char *label; /* these two are marked with N_() */
  const char *explanation;
  BlPropertyType type;
  guint behaviours; /* a bit, 1 << BlBehaviour, for each that has the parameter */
  int fallback;
  int least;
  int most;
} BlParameterInfo;

const BlBehaviourInfo *bl_behaviour_info (BlBehaviour behaviour);
const BlParameterInfo *bl_parameter_info (BlParameter parameter);

BlBehaviour bl_object_behaviour (const BlObject *object);

/* Returns the property clamped to its range, or else the default. A boolean is 0 or 1, and an object is its
 * id. */
int bl_object_parameter (const BlObject *object, BlParameter parameter);

/* Returns FALSE if the object has the property, but not as a number in its range. */
gboolean bl_object_parameter_is_valid (const BlObject *object, BlParameter parameter);

/* Whether the parameter has any effect, given the object's type and its other parameters. */
gboolean bl_object_uses_parameter (const BlObject *object, BlParameter parameter);

/* Whether the object's behaviour reads a property of that name. */
gboolean bl_object_has_parameter_named (const BlObject *object, const char *property);

/* Returns the hero's speed at take-off, in pixels a second. */
double bl_hero_jump_speed (const BlObject *hero);
