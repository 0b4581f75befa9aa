/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/model/game/behaviour.h"

#include <glib/gi18n.h>
#include <math.h>

#define HERO (1u << BL_MOVES_PLAYED)
#define ALL ((1u << BL_MOVES_COUNT) - 1)
#define MOVERS (ALL & ~HERO)
#define ROUTES (1u << BL_MOVES_STILL | 1u << BL_MOVES_PATH)
#define CHASER (1u << BL_MOVES_CHASE)
#define FLIER (1u << BL_MOVES_FLY)
#define FALLERS (HERO | CHASER | 1u << BL_MOVES_WALK)

static const BlParameterChoice movements[BL_MOVES_COUNT] = {
  { "still", N_ ("Stands still") },    { "path", N_ ("Follows a path") }, { "walk", N_ ("Walks and falls") },
  { "chase", N_ ("Chases the hero") }, { "fly", N_ ("Flies") },           { "played", N_ ("Is played") },
};

static const BlParameterChoice jump_buttons[] = {
  { "fire", N_ ("Fire") },
  { "fire2", N_ ("Second button") },
  { "none", N_ ("None") },
};

static const BlParameterChoice directions[BL_FACING_COUNT + 1] = {
  { "right", N_ ("Right") },
  { "left", N_ ("Left") },
  { "down", N_ ("Down") },
  { "up", N_ ("Up") },
  { "ahead", N_ ("The way it faces") },
};

static const BlBehaviourInfo behaviours[BL_BEHAVIOUR_COUNT] = {
  [BL_BEHAVIOUR_SCENERY] = { "scenery", N_ ("Scenery") }, [BL_BEHAVIOUR_HERO] = { "hero", N_ ("Hero") },
  [BL_BEHAVIOUR_PATROL] = { "patrol", N_ ("Patrol") },    [BL_BEHAVIOUR_PICKUP] = { "pickup", N_ ("Pickup") },
  [BL_BEHAVIOUR_HAZARD] = { "hazard", N_ ("Hazard") },    [BL_BEHAVIOUR_EXIT] = { "exit", N_ ("Exit") },
};

static const BlParameterInfo parameters[BL_PARAMETER_COUNT] = {
  [BL_PARAMETER_PLATFORMER] = { "platformer", N_ ("Platformer"),
                                N_ ("Falls and jumps, instead of walking in all directions"),
                                BL_PROPERTY_BOOL, HERO | CHASER, 0, 0, 1 },
  [BL_PARAMETER_HERO_SPEED] = { "speed", N_ ("Speed"), N_ ("Pixels a second"), BL_PROPERTY_INT, HERO, 100, 1,
                                800 },
  [BL_PARAMETER_GRAVITY] = { "gravity", N_ ("Gravity"), N_ ("Pixels a second, gained each second"),
                             BL_PROPERTY_INT, FALLERS, 700, 10, 5000 },
  [BL_PARAMETER_JUMP_HEIGHT] = { "jump-height", N_ ("Jump height"), N_ ("Pixels"), BL_PROPERTY_INT, HERO, 40,
                                 0, 400 },
  [BL_PARAMETER_FALL_SPEED] = { "fall-speed", N_ ("Fastest fall"), N_ ("Pixels a second"), BL_PROPERTY_INT,
                                FALLERS, 200, 1, 1000 },
  [BL_PARAMETER_DEAD_ZONE_X] = { "dead-zone-x", N_ ("Dead zone X"),
                                 N_ ("Pixels from the middle of the screen before the camera follows"),
                                 BL_PROPERTY_INT, HERO, 16, 0, 160 },
  [BL_PARAMETER_DEAD_ZONE_Y] = { "dead-zone-y", N_ ("Dead zone Y"),
                                 N_ ("Pixels from the middle of the screen before the camera follows"),
                                 BL_PROPERTY_INT, HERO, 24, 0, 128 },
  [BL_PARAMETER_PATH] = { "path", N_ ("Path"),
                          N_ ("Its foot goes to and fro along a polyline, or round a polygon"),
                          BL_PROPERTY_OBJECT, ROUTES, 0, 0, G_MAXINT },
  [BL_PARAMETER_DISTANCE] = { "distance", N_ ("Distance"),
                              N_ ("Without a path: pixels to the right and back; negative for the left"),
                              BL_PROPERTY_INT, 1u << BL_MOVES_PATH, 64, -4096, 4096 },
  [BL_PARAMETER_SPEED] = { "speed", N_ ("Speed"), N_ ("Pixels a second"), BL_PROPERTY_INT, MOVERS, 30, 1,
                           800 },
  [BL_PARAMETER_VALUE] = { "value", N_ ("Value"), N_ ("What it adds to the count"), BL_PROPERTY_INT, MOVERS,
                           1, 0, 999 },
  [BL_PARAMETER_LEVEL] = { "level", N_ ("Leads to"),
                           N_ ("A level’s name; otherwise the next level, or the ending"), BL_PROPERTY_STRING,
                           MOVERS },
  [BL_PARAMETER_BOX_WIDTH] = { "box-width", N_ ("Box width"),
                               N_ ("Of what collides, in pixels; 0 to go by its picture"), BL_PROPERTY_INT,
                               ALL, 0, 0, 256 },
  [BL_PARAMETER_BOX_HEIGHT] = { "box-height", N_ ("Box height"),
                                N_ ("Of what collides, in pixels; 0 to go by its picture"), BL_PROPERTY_INT,
                                ALL, 0, 0, 256 },
  [BL_PARAMETER_MOVEMENT] = { "movement", N_ ("Movement"), N_ ("What moves it"), BL_PROPERTY_STRING, ALL,
                              BL_MOVES_STILL, 0, BL_MOVES_COUNT - 1, movements },
  [BL_PARAMETER_ACCELERATION] = { "acceleration", N_ ("Acceleration"),
                                  N_ ("Pixels a second, gained each second; 0 for full speed at once"),
                                  BL_PROPERTY_INT, HERO, 0, 0, 10000 },
  [BL_PARAMETER_FRICTION] = { "friction", N_ ("Friction"),
                              N_ ("Pixels a second, lost each second; 0 to stop at once"), BL_PROPERTY_INT,
                              HERO, 0, 0, 10000 },
  [BL_PARAMETER_SHORT_JUMP] = { "short-jump", N_ ("Shortest jump"),
                                N_ ("Pixels that the briefest tap reaches; 0 for every jump to be full"),
                                BL_PROPERTY_INT, HERO, 0, 0, 400 },
  [BL_PARAMETER_JUMP_BUTTON] = { "jump-button", N_ ("Jump button"), N_ ("The other button is free for rules"),
                                 BL_PROPERTY_STRING, HERO, BL_JUMP_FIRE, 0, BL_JUMP_NONE, jump_buttons },
  [BL_PARAMETER_UP_JUMPS] = { "up-jumps", N_ ("Up jumps too"), N_ ("For a joystick with one button"),
                              BL_PROPERTY_BOOL, HERO, 1, 0, 1 },
  [BL_PARAMETER_DROPS_THROUGH] = { "drops-through", N_ ("Drops through"),
                                   N_ ("Down and jump drop through a one-way platform"), BL_PROPERTY_BOOL,
                                   HERO, 0, 0, 1 },
  [BL_PARAMETER_RANGE] = { "range", N_ ("Range"),
                           N_ ("Pixels within which it notices the hero; 0 for any distance"),
                           BL_PROPERTY_INT, CHASER, 0, 0, 4096 },
  [BL_PARAMETER_DIRECTION] = { "direction", N_ ("Direction"), N_ ("Which way it flies, unless it is shot"),
                               BL_PROPERTY_STRING, FLIER, BL_FACING_COUNT, 0, BL_FACING_COUNT, directions },
  [BL_PARAMETER_WAVE_HEIGHT] = { "wave-height", N_ ("Wave height"),
                                 N_ ("Pixels to each side of its line; 0 to fly straight"), BL_PROPERTY_INT,
                                 FLIER, 0, 0, 128 },
  [BL_PARAMETER_WAVE_TIME] = { "wave-time", N_ ("Wave time"), N_ ("Milliseconds for a whole wave"),
                               BL_PROPERTY_INT, FLIER, 2000, 200, 20000 },
  [BL_PARAMETER_ENTRANCE] = { "entrance", N_ ("Entrance"),
                              N_ ("The name of the object at which the hero arrives; otherwise its own "
                                  "start"),
                              BL_PROPERTY_STRING, MOVERS },
  [BL_PARAMETER_HEALTH] = { "health", N_ ("Health"), N_ ("How much hurt beats it; 0 if it cannot be hurt"),
                            BL_PROPERTY_INT, ALL, 0, 0, 999 },
  [BL_PARAMETER_SOLID] = { "solid", N_ ("Solid"),
                           N_ ("Blocks other actors, and carries those that stand on it"), BL_PROPERTY_BOOL,
                           MOVERS, 0, 0, 1 },
  [BL_PARAMETER_ONE_WAY] = { "one-way", N_ ("One-way"),
                             N_ ("Carries actors that stand on it, and lets them through from below"),
                             BL_PROPERTY_BOOL, MOVERS, 0, 0, 1 },
  [BL_PARAMETER_MOVING] = { "moving", N_ ("Moving"),
                            N_ ("Otherwise it waits until a rule sets “moving” to 1"), BL_PROPERTY_BOOL,
                            MOVERS, 1, 0, 1 },
  [BL_PARAMETER_LOCKS_CAMERA] = { "locks-camera", N_ ("Locks the camera"),
                                  N_ ("The camera stays within it while the hero does"), BL_PROPERTY_BOOL,
                                  ROUTES, 0, 0, 1 },
  [BL_PARAMETER_SCROLL_X] = { "scroll-x", N_ ("Scrolls across"),
                              N_ ("Pixels a second, by itself; negative for the left"), BL_PROPERTY_INT, 0, 0,
                              -400, 400 },
  [BL_PARAMETER_SCROLL_Y] = { "scroll-y", N_ ("Scrolls down"),
                              N_ ("Pixels a second, by itself; negative for up"), BL_PROPERTY_INT, 0, 0, -400,
                              400 },
  [BL_PARAMETER_REMEMBERS] = { "remembers", N_ ("Remembers"),
                               N_ ("What was collected, beaten or opened stays so when the hero returns"),
                               BL_PROPERTY_BOOL, 0, 0, 0, 1 },
  [BL_PARAMETER_STEEP_SLOPES] = { "steep-slopes", N_ ("Steep slopes"),
                                  N_ ("Slope cells side by side stay apart, instead of making one gentle "
                                      "slope"),
                                  BL_PROPERTY_BOOL, 0, 0, 0, 1 },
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

BlParameter
bl_parameter_find (const char *property)
{
  for (int i = 0; i < BL_FIRST_LEVEL_PARAMETER; i++)
    if (g_str_equal (parameters[i].property, property))
      return i;
  return BL_PARAMETER_COUNT;
}

static gboolean
read_choice (const BlParameterInfo *info, const char *text, int *value)
{
  for (int i = 0; i <= info->most; i++)
    if (g_ascii_strcasecmp (info->choices[i].value, text) == 0)
      {
        *value = i;
        return TRUE;
      }
  return FALSE;
}

/* `property` may be NULL. */
static gboolean
read_parameter (const BlProperty *property, BlParameter parameter, int *value)
{
  const BlParameterInfo *info = &parameters[parameter];
  double number = 0;

  *value = info->fallback;
  if (property != NULL && info->choices != NULL)
    return read_choice (info, property->value, value);
  if (property == NULL || info->type == BL_PROPERTY_STRING)
    return TRUE;
  if (!bl_property_to_number (property, &number)
      || (info->type == BL_PROPERTY_BOOL)
             != (g_str_equal (property->value, "true") || g_str_equal (property->value, "false")))
    return FALSE;
  *value = (int) lround (CLAMP (number, info->least, info->most));
  return number >= info->least && number <= info->most;
}

int
bl_properties_parameter (const BlProperties *properties, BlParameter parameter)
{
  int value;

  read_parameter (bl_properties_find_active (properties, parameters[parameter].property), parameter, &value);
  return value;
}

int
bl_object_parameter (const BlProject *project, const BlObject *object, BlParameter parameter)
{
  int value;

  read_parameter (bl_object_property (project, object, parameters[parameter].property), parameter, &value);
  return value;
}

gboolean
bl_object_parameter_is_valid (const BlProject *project, const BlObject *object, BlParameter parameter)
{
  int value;

  return read_parameter (bl_object_property (project, object, parameters[parameter].property), parameter,
                         &value);
}

/* Rules read these, so only a type that declares one has it. */
static gboolean
has_parameter (const BlProject *project, const BlObject *object, BlParameter parameter)
{
  const BlActorType *type = bl_project_find_type (project, object->type);

  if (parameter == BL_PARAMETER_VALUE || parameter == BL_PARAMETER_LEVEL
      || parameter == BL_PARAMETER_ENTRANCE)
    return type != NULL && bl_properties_find (type->properties, parameters[parameter].property) != NULL;
  return (parameters[parameter].movements
          & 1u << bl_object_parameter (project, object, BL_PARAMETER_MOVEMENT))
         != 0;
}

gboolean
bl_object_uses_parameter (const BlProject *project, const BlObject *object, BlParameter parameter)
{
  BlMoves movement = bl_object_parameter (project, object, BL_PARAMETER_MOVEMENT);
  gboolean has_path = bl_object_parameter (project, object, BL_PARAMETER_PATH) != 0;

  if (!has_parameter (project, object, parameter))
    return FALSE;
  switch (parameter)
    {
    case BL_PARAMETER_GRAVITY:
    case BL_PARAMETER_JUMP_HEIGHT:
    case BL_PARAMETER_SHORT_JUMP:
    case BL_PARAMETER_FALL_SPEED:
    case BL_PARAMETER_JUMP_BUTTON:
    case BL_PARAMETER_UP_JUMPS:
    case BL_PARAMETER_DROPS_THROUGH:
      return movement == BL_MOVES_WALK || bl_object_parameter (project, object, BL_PARAMETER_PLATFORMER);
    case BL_PARAMETER_PATH:
      return object->points->len == 0;
    case BL_PARAMETER_DISTANCE:
      return !has_path;
    case BL_PARAMETER_SPEED:
    case BL_PARAMETER_MOVING:
      return has_path || movement != BL_MOVES_STILL;
    case BL_PARAMETER_WAVE_TIME:
      return bl_object_parameter (project, object, BL_PARAMETER_WAVE_HEIGHT) != 0;
    default:
      return TRUE;
    }
}

gboolean
bl_object_has_parameter_named (const BlProject *project, const BlObject *object, const char *property)
{
  for (int i = 0; i < BL_FIRST_LEVEL_PARAMETER; i++)
    if (g_str_equal (parameters[i].property, property) && has_parameter (project, object, i))
      return TRUE;
  return FALSE;
}

double
bl_hero_jump_speed (const BlProject *project, const BlObject *hero)
{
  return sqrt (2.0 * bl_object_parameter (project, hero, BL_PARAMETER_GRAVITY)
               * bl_object_parameter (project, hero, BL_PARAMETER_JUMP_HEIGHT));
}
