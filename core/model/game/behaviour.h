/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What an object does in play follows from its type, and is tuned by its properties. These tables are all
 * that the bake reads of them, and what the editor builds its controls from. */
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
  BL_TUNING_PLATFORMER,
  BL_TUNING_HERO_SPEED,
  BL_TUNING_GRAVITY,
  BL_TUNING_JUMP_HEIGHT,
  BL_TUNING_FALL_SPEED,
  BL_TUNING_DEAD_ZONE_X,
  BL_TUNING_DEAD_ZONE_Y,
  BL_TUNING_PATH,
  BL_TUNING_DISTANCE,
  BL_TUNING_SPEED,
  BL_TUNING_VALUE,
  BL_TUNING_LEVEL,
  BL_TUNING_BOX_WIDTH,
  BL_TUNING_BOX_HEIGHT,
  BL_TUNING_COUNT,
} BlTuning;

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
  guint behaviours; /* a bit, 1 << BlBehaviour, for each that it tunes */
  int fallback;
  int least;
  int most;
} BlTuningInfo;

const BlBehaviourInfo *bl_behaviour_info (BlBehaviour behaviour);
const BlTuningInfo *bl_tuning_info (BlTuning tuning);

BlBehaviour bl_object_behaviour (const BlObject *object);

/* The property as a number in its range, or its fallback. A boolean is 0 or 1, and an object is its id. */
int bl_object_tuning (const BlObject *object, BlTuning tuning);

/* FALSE if the object has the property, but not as a number in its range. */
gboolean bl_object_tuning_is_valid (const BlObject *object, BlTuning tuning);

/* A path of 0 removes the property. Not for the level, which is text. */
void bl_object_set_tuning (BlObject *object, BlTuning tuning, int value);

/* Whether it has an effect on the object as that is now. */
gboolean bl_object_uses_tuning (const BlObject *object, BlTuning tuning);

/* Whether the object's behaviour reads a property of that name. */
gboolean bl_object_is_tuned_by (const BlObject *object, const char *property);
