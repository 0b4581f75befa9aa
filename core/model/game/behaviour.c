/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/model/game/behaviour.h"

#include <glib/gi18n.h>
#include <math.h>

#define HERO (1u << BL_BEHAVIOUR_HERO)
#define PICKUP (1u << BL_BEHAVIOUR_PICKUP)
#define EXIT (1u << BL_BEHAVIOUR_EXIT)
#define TOUCHED (HERO | PICKUP | EXIT | 1u << BL_BEHAVIOUR_HAZARD)
#define MOVERS (((1u << BL_BEHAVIOUR_COUNT) - 1) & ~HERO)

static const BlBehaviourInfo behaviours[BL_BEHAVIOUR_COUNT] = {
  [BL_BEHAVIOUR_SCENERY] = { "scenery", N_ ("Scenery") }, [BL_BEHAVIOUR_HERO] = { "hero", N_ ("Hero") },
  [BL_BEHAVIOUR_PATROL] = { "patrol", N_ ("Patrol") },    [BL_BEHAVIOUR_PICKUP] = { "pickup", N_ ("Pickup") },
  [BL_BEHAVIOUR_HAZARD] = { "hazard", N_ ("Hazard") },    [BL_BEHAVIOUR_EXIT] = { "exit", N_ ("Exit") },
};

static const BlParameterInfo parameters[BL_PARAMETER_COUNT] = {
  [BL_PARAMETER_PLATFORMER] = { "platformer", N_ ("Platformer"),
                                N_ ("Falls and jumps, instead of walking in all directions"),
                                BL_PROPERTY_BOOL, HERO, 0, 0, 1 },
  [BL_PARAMETER_HERO_SPEED] = { "speed", N_ ("Speed"), N_ ("Pixels a second"), BL_PROPERTY_INT, HERO, 100, 1,
                                800 },
  [BL_PARAMETER_GRAVITY] = { "gravity", N_ ("Gravity"), N_ ("Pixels a second, gained each second"),
                             BL_PROPERTY_INT, HERO, 700, 10, 5000 },
  [BL_PARAMETER_JUMP_HEIGHT] = { "jump-height", N_ ("Jump height"), N_ ("Pixels"), BL_PROPERTY_INT, HERO, 40,
                                 0, 400 },
  [BL_PARAMETER_FALL_SPEED] = { "fall-speed", N_ ("Fastest fall"), N_ ("Pixels a second"), BL_PROPERTY_INT,
                                HERO, 200, 1, 1000 },
  [BL_PARAMETER_DEAD_ZONE_X] = { "dead-zone-x", N_ ("Dead zone X"),
                                 N_ ("Pixels from the middle of the screen before the camera follows"),
                                 BL_PROPERTY_INT, HERO, 16, 0, 160 },
  [BL_PARAMETER_DEAD_ZONE_Y] = { "dead-zone-y", N_ ("Dead zone Y"),
                                 N_ ("Pixels from the middle of the screen before the camera follows"),
                                 BL_PROPERTY_INT, HERO, 24, 0, 128 },
  [BL_PARAMETER_PATH] = { "path", N_ ("Path"),
                          N_ ("Its foot goes to and fro along a polyline, or round a polygon"),
                          BL_PROPERTY_OBJECT, MOVERS, 0, 0, G_MAXINT },
  [BL_PARAMETER_DISTANCE] = { "distance", N_ ("Distance"),
                              N_ ("Without a path: pixels to the right and back; negative for the left"),
                              BL_PROPERTY_INT, 1u << BL_BEHAVIOUR_PATROL, 64, -4096, 4096 },
  [BL_PARAMETER_SPEED] = { "speed", N_ ("Speed"), N_ ("Pixels a second"), BL_PROPERTY_INT, MOVERS, 30, 1,
                           800 },
  [BL_PARAMETER_VALUE] = { "value", N_ ("Value"), N_ ("What it adds to the count"), BL_PROPERTY_INT, PICKUP,
                           1, 0, 999 },
  [BL_PARAMETER_LEVEL] = { "level", N_ ("Leads to"),
                           N_ ("A level’s name; otherwise the next level, or the ending"), BL_PROPERTY_STRING,
                           EXIT },
  [BL_PARAMETER_BOX_WIDTH] = { "box-width", N_ ("Box width"),
                               N_ ("Of what collides, in pixels; 0 to go by its picture"), BL_PROPERTY_INT,
                               TOUCHED, 0, 0, 256 },
  [BL_PARAMETER_BOX_HEIGHT] = { "box-height", N_ ("Box height"),
                                N_ ("Of what collides, in pixels; 0 to go by its picture"), BL_PROPERTY_INT,
                                TOUCHED, 0, 0, 256 },
};

const BlBehaviourInfo *
bl_behaviour_info (BlBehaviour behaviour)
{
  return &behaviours[behaviour];
}

const BlParameterInfo *
bl_parameter_info (BlParameter parameter)
{
  return &parameters[parameter];
}

BlBehaviour
bl_object_behaviour (const BlObject *object)
{
  for (int i = 0; i < BL_BEHAVIOUR_COUNT; i++)
    if (g_ascii_strcasecmp (object->type, behaviours[i].type) == 0)
      return i;
  return BL_BEHAVIOUR_SCENERY;
}

static gboolean
read_parameter (const BlObject *object, BlParameter parameter, int *value)
{
  const BlParameterInfo *info = &parameters[parameter];
  const BlProperty *property = bl_properties_find (object->properties, info->property);
  char *end = NULL;

  *value = info->fallback;
  if (property == NULL || info->type == BL_PROPERTY_STRING)
    return TRUE;
  if (info->type == BL_PROPERTY_BOOL)
    {
      *value = g_str_equal (property->value, "true");
      return *value || g_str_equal (property->value, "false");
    }

  double number = g_ascii_strtod (property->value, &end);

  if (end == property->value || *end != '\0' || isnan (number))
    return FALSE;
  *value = (int) lround (CLAMP (number, info->least, info->most));
  return number >= info->least && number <= info->most;
}

int
bl_object_parameter (const BlObject *object, BlParameter parameter)
{
  int value;

  read_parameter (object, parameter, &value);
  return value;
}

gboolean
bl_object_parameter_is_valid (const BlObject *object, BlParameter parameter)
{
  int value;

  return read_parameter (object, parameter, &value);
}

gboolean
bl_object_uses_parameter (const BlObject *object, BlParameter parameter)
{
  BlBehaviour behaviour = bl_object_behaviour (object);
  gboolean has_path = bl_object_parameter (object, BL_PARAMETER_PATH) != 0;

  if (!(parameters[parameter].behaviours & 1u << behaviour))
    return FALSE;
  switch (parameter)
    {
    case BL_PARAMETER_GRAVITY:
    case BL_PARAMETER_JUMP_HEIGHT:
    case BL_PARAMETER_FALL_SPEED:
      return bl_object_parameter (object, BL_PARAMETER_PLATFORMER);
    case BL_PARAMETER_PATH:
      return object->points->len == 0;
    case BL_PARAMETER_DISTANCE:
      return !has_path;
    case BL_PARAMETER_SPEED:
      return has_path || behaviour == BL_BEHAVIOUR_PATROL;
    default:
      return TRUE;
    }
}

gboolean
bl_object_has_parameter_named (const BlObject *object, const char *property)
{
  for (int i = 0; i < BL_PARAMETER_COUNT; i++)
    if (g_str_equal (parameters[i].property, property)
        && parameters[i].behaviours & 1u << bl_object_behaviour (object))
      return TRUE;
  return FALSE;
}

double
bl_hero_jump_speed (const BlObject *hero)
{
  return sqrt (2.0 * bl_object_parameter (hero, BL_PARAMETER_GRAVITY)
               * bl_object_parameter (hero, BL_PARAMETER_JUMP_HEIGHT));
}
