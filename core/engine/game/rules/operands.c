/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/game/rules/operands.h"

#include "core/engine/game/score.h"

BL_NOINLINE uint16_t
bl_call_read (BlRuleCall *call)
{
  BlFar word = call->next;

  BL_TALLY (OPERAND, 1);
  call->next = word + 2;
  return bl_far_read16 (word);
}

BL_COLD int32_t
bl_call_read_pair (BlRuleCall *call)
{
  uint32_t high = bl_call_read (call);

  return (int32_t) (high << 16 | bl_call_read (call));
}

BL_NOINLINE int16_t
bl_call_read_value (BlRuleCall *call)
{
  uint16_t variable = bl_call_read (call);

  return variable == BL_CONSTANT ? (int16_t) bl_call_read (call) : bl_call_get_variable (call, variable);
}

BL_NOINLINE BlActor *
bl_call_find_actor (BlRuleCall *call, uint16_t operand)
{
  BlWorld *world = call->world;

  if (BL_HAS (RULES) && operand >= BL_FIRST_PLACED)
    return bl_actor_pool_fetch (&world->actors, bl_placed_actor_id (operand - BL_FIRST_PLACED), world->frame);
  return operand == BL_ACTOR_SELF    ? call->self
         : operand == BL_ACTOR_OTHER ? call->other
         : operand == BL_ACTOR_HERO  ? world->hero.actor
                                     : NULL;
}

BL_COLD const BlBox *
bl_call_read_area (BlRuleCall *call, BlBox *box)
{
  uint16_t operand = bl_call_read (call);
  const BlActor *actor = bl_call_find_actor (call, operand);

  if (operand == BL_ACTOR_BOX)
    {
      box->left = bl_call_read_pair (call);
      box->top = bl_call_read_pair (call);
      box->right = bl_call_read_pair (call);
      box->bottom = bl_call_read_pair (call);
    }
  else
    *box = actor == NULL ? (BlBox){ 0, 0, -1, -1 } : bl_body_box (&actor->body);
  return operand == BL_ACTOR_ALL ? NULL : box;
}

BL_COLD BlHeading
bl_call_read_heading (BlRuleCall *call, const BlActor *leader, const BlActor *subject)
{
  uint16_t direction = bl_call_read (call);
  bool is_away = direction == BL_DIRECTION_AWAY;
  const BlActor *mark = !is_away                 ? call->world->hero.actor
                        : subject == call->other ? call->self
                                                 : call->other;

  if (direction < BL_DIRECTION_AHEAD)
    return bl_heading_of_facing (direction);
  if (leader == NULL || subject == NULL || (direction > BL_DIRECTION_BACK && mark == NULL))
    return (BlHeading){ 0, 0 };
  if (direction == BL_DIRECTION_BACK && leader->movement == BL_MOVEMENT_FLY)
    return bl_heading_along (-leader->body.speed_x, -leader->body.speed_y);
  if (direction <= BL_DIRECTION_BACK)
    return bl_heading_of_facing (leader->facing ^ (direction == BL_DIRECTION_BACK));

  int32_t across = mark->body.x - subject->body.x;
  int16_t lift = (mark->body.height >> 1) - (subject->body.height >> 1);
  /* A shot that is taller than the hero would meet the ground if it were aimed at the middle. */
  int32_t down = mark->body.y - subject->body.y - (is_away || lift > 0 ? lift : 0);

  if (is_away && (bl_world_is_side_view (call->world) || subject->movement == BL_MOVEMENT_WALK))
    down = 0;
  /* Two that are in the very same place must not go the same way. */
  if ((across | down) == 0)
    across = subject->id < mark->id ? 1 : -1;
  return is_away ? bl_heading_along (-across, -down) : bl_heading_along (across, down);
}

BL_NOINLINE int16_t
bl_call_get_variable (BlRuleCall *call, uint16_t variable)
{
  uint8_t index = variable;

  if (variable >> 8 == BL_OF_GAME)
    return call->world->counters[index];

  const BlActor *actor = bl_call_find_actor (call, variable >> 8);

  return actor == NULL ? 0 : bl_actor_get_variable (actor, index);
}

BL_NOINLINE void
bl_call_set_variable (BlRuleCall *call, uint16_t variable, int32_t value)
{
  BlWorld *world = call->world;
  BlActor *actor = bl_call_find_actor (call, variable >> 8);
  uint8_t index = variable;

  value = bl_clamp (value, -INT16_MAX, INT16_MAX);
  if (variable >> 8 == BL_OF_GAME)
    bl_world_set_counter (world, index, value);
  else if (!BL_HAS (RULES) || actor == NULL)
    return;
  else if (index == BL_VALUE_HEALTH)
    bl_world_set_health (world, actor, value);
  else if (index < BL_ACTOR_VALUES)
    actor->memory.values[index] = value;
  else
    bl_actor_pool_set_flag (&world->actors, actor, 1 << (index - BL_ACTOR_VALUES), value != 0, world->frame);
}
