/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The properties that the engine itself reads from an object, its type or a level. The bake reads them, and
 * the editor builds its controls, only through these tables. */
#pragma once

#include "core/model/game/actor-type.h"

/* The built-in types, in the order of data/actor-types.ini. */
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

/* The values of BL_PARAMETER_MOVEMENT. */
typedef enum
{
  BL_MOVES_STILL, /* unless it has a path */
  BL_MOVES_PATH,
  BL_MOVES_WALK,
  BL_MOVES_CHASE,
  BL_MOVES_FLY,
  BL_MOVES_PLAYED,
  BL_MOVES_COUNT,
} BlMoves;

/* The values of BL_PARAMETER_JUMP_BUTTON. */
typedef enum
{
  BL_JUMP_FIRE,
  BL_JUMP_FIRE2,
  BL_JUMP_NONE,
} BlJumpButton;

typedef enum
{
  BL_PARAMETER_MOVEMENT,
  BL_PARAMETER_PLATFORMER,
  BL_PARAMETER_HERO_SPEED,
  BL_PARAMETER_PATH,
  BL_PARAMETER_DISTANCE,
  BL_PARAMETER_SPEED,
  BL_PARAMETER_ACCELERATION,
  BL_PARAMETER_FRICTION,
  BL_PARAMETER_GRAVITY,
  BL_PARAMETER_JUMP_HEIGHT,
  BL_PARAMETER_SHORT_JUMP,
  BL_PARAMETER_FALL_SPEED,
  BL_PARAMETER_JUMP_BUTTON,
  BL_PARAMETER_UP_JUMPS,
  BL_PARAMETER_DROPS_THROUGH,
  BL_PARAMETER_DEAD_ZONE_X,
  BL_PARAMETER_DEAD_ZONE_Y,
  BL_PARAMETER_RANGE,
  BL_PARAMETER_DIRECTION, /* a BlFacing, or BL_FACING_COUNT for the way that the object faces */
  BL_PARAMETER_WAVE_HEIGHT,
  BL_PARAMETER_WAVE_TIME,
  BL_PARAMETER_VALUE,
  BL_PARAMETER_LEVEL,
  BL_PARAMETER_ENTRANCE,
  BL_PARAMETER_HEALTH,
  BL_PARAMETER_SOLID,
  BL_PARAMETER_ONE_WAY,
  BL_PARAMETER_MOVING,
  BL_PARAMETER_LOCKS_CAMERA,
  BL_PARAMETER_BOX_WIDTH,
  BL_PARAMETER_BOX_HEIGHT,

  /* These are a level's. */
  BL_PARAMETER_SCROLL_X,
  BL_PARAMETER_SCROLL_Y,
  BL_PARAMETER_REMEMBERS,
  BL_PARAMETER_STEEP_SLOPES,
  BL_PARAMETER_COUNT,
} BlParameter;

#define BL_FIRST_LEVEL_PARAMETER BL_PARAMETER_SCROLL_X

typedef struct
{
  const char *type;
  const char *label; /* marked with N_() */
} BlBehaviourInfo;

typedef struct
{
  const char *value;
  const char *label; /* marked with N_() */
} BlParameterChoice;

typedef struct
{
  const char *property;
  const char *label; /* these two are marked with N_() */
  const char *explanation;
  BlPropertyType type;
  guint movements; /* a bit, 1 << BlMoves, for each that has the parameter */
  int fallback;
  int least;
  int most;
  const BlParameterChoice *choices; /* one for each value up to `most`, or NULL */
} BlParameterInfo;

const BlBehaviourInfo *bl_behaviour_info (BlBehaviour behaviour);
const BlParameterInfo *bl_parameter_info (BlParameter parameter);

/* Returns the first of an object's parameters with a property of that name, or BL_PARAMETER_COUNT. */
BlParameter bl_parameter_find (const char *property);

/* Goes by the type's name alone. */
BlBehaviour bl_object_behaviour (const BlObject *object);

/* Returns the property clamped to its range, or else the default. A boolean is 0 or 1, an object is its id,
 * and a choice is its place in the list. */
int bl_properties_parameter (const BlProperties *properties, BlParameter parameter);

/* As above, from the object or else from its type. */
int bl_object_parameter (const BlProject *project, const BlObject *object, BlParameter parameter);

/* Returns FALSE if the object has the property, but not with one of its values. */
gboolean bl_object_parameter_is_valid (const BlProject *project, const BlObject *object,
                                       BlParameter parameter);

/* Whether the parameter has any effect, given the object's type and its other parameters. */
gboolean bl_object_uses_parameter (const BlProject *project, const BlObject *object, BlParameter parameter);

/* Whether the engine reads a property of that name from the object. */
gboolean bl_object_has_parameter_named (const BlProject *project, const BlObject *object,
                                        const char *property);

static inline gboolean
bl_object_is_played (const BlProject *project, const BlObject *object)
{
  return bl_object_parameter (project, object, BL_PARAMETER_MOVEMENT) == BL_MOVES_PLAYED;
}

/* Returns the hero's speed at take-off, in pixels a second. */
double bl_hero_jump_speed (const BlProject *project, const BlObject *hero);
