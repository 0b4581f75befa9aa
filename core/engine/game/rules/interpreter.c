/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/game/rules/interpreter.h"

#include "core/engine/game/rules/actions.h"
#include "core/engine/game/rules/random.h"

static inline BlFar
find_code (const BlWorld *world)
{
  return world->pack->grids + world->actors.rules->code;
}

/* Returns whether an actor is among those that a BlWho stands for. */
static inline bool
is_who (const BlActor *actor, uint16_t who, bool is_enemy)
{
  return who == BL_WHO_HERO    ? actor->movement == BL_MOVEMENT_HERO
         : who == BL_WHO_ENEMY ? is_enemy
                               : who == BL_WHO_ANY || who == actor->family;
}

static inline bool
is_in_play (const BlActor *actor)
{
  BL_TALLY (PASSED_ACTOR, 2);
  return actor->kind != 0 && !(actor->memory.flags & (BL_ACTOR_IS_REMOVED | BL_ACTOR_IS_BEATEN));
}

static BL_NOINLINE bool
is_anyone_near (BlRuleCall *call)
{
  const BlActorPool *pool = &call->world->actors;
  BlActor *const *hero = &call->world->hero.actor;
  uint16_t who = bl_call_read (call);
  uint16_t pixels = bl_call_read (call);
  BlActor *const *slot = who == BL_WHO_HERO ? hero : pool->awake;

  for (uint16_t left = who == BL_WHO_HERO ? *hero != NULL : pool->count; left > 0; left--, slot++)
    if (*slot != call->self && is_in_play (*slot) && is_who (*slot, who, bl_actor_is_enemy (*slot))
        && bl_bodies_are_near (&call->self->body, &(*slot)->body, pixels))
      return true;
  return false;
}

static inline bool
compare (BlRuleCall *call)
{
  int16_t left = bl_call_read_value (call);
  uint16_t outcomes = bl_call_read (call);
  int16_t right = bl_call_read_value (call);

  return outcomes & (left < right ? BL_IS_LESS : left == right ? BL_IS_EQUAL : BL_IS_GREATER);
}

static inline bool
test (BlRuleCall *call, BlOp op)
{
  BlWorld *world = call->world;

  BL_TALLY (CONDITION, 1);
  if (op == BL_OP_COMPARE)
    return compare (call);
  if (op == BL_OP_NEAR)
    return is_anyone_near (call);

  uint16_t operand = bl_call_read (call);

  if (op == BL_OP_CHANCE)
    return bl_rules_draw_random (&world->rules) >> 1 < operand;
  if (op == BL_OP_EVERY)
    return bl_remainder (call->self->age, operand) == 0;
  return (op == BL_OP_PRESSED ? world->rules.pressed : world->keys) & operand;
}

static inline void
note_fired (BlWorld *world, uint16_t number)
{
  BlRuleState *state = &world->rules;
  BlFiredRule *last = &state->fired[(state->fired_count - 1) % BL_FIRED_RULES];

  if (state->fired_count == 0 || last->number != number)
    last = &state->fired[state->fired_count++ % BL_FIRED_RULES];
  *last = (BlFiredRule){ world->frame, number };
}

/* Returns false if too many rules are waiting. The rule then goes on at once, so that nothing is left undone.
 */
static BL_COLD bool
suspend (const BlRuleCall *call, uint16_t rule, uint16_t steps)
{
  BlRuleState *state = &call->world->rules;

  BL_TALLY (WAIT, 1);
  if (state->waiting_count == BL_MAX_WAITING_RULES)
    return false;
  state->waiting[state->waiting_count++] =
      (BlWaitingRule){ call->self->id, call->other == NULL ? BL_NO_ID : call->other->id, rule,
                       (call->next - find_code (call->world)) >> 1, steps };
  call->self->waits++;
  return true;
}

/* The game stands still for a text, so the next step is the one after it. */
static BL_COLD bool
pause (BlRuleCall *call, BlOp op, uint16_t rule)
{
  BlWorld *world = call->world;
  uint16_t operand = bl_call_read (call);

  if (op == BL_OP_WAIT)
    return suspend (call, rule, operand);
  if (bl_dialogue_open (&world->dialogue, operand))
    return suspend (call, rule, 1);

  /* Another rule has the box, so this one tries again. */
  BlRuleCall again = *call;

  again.next -= 2 * sizeof (uint16_t);
  return suspend (&again, rule, 1);
}

static BL_NOINLINE void
run (BlRuleCall *call, uint16_t rule)
{
  for (uint16_t word; (word = bl_call_read (call)) != BL_OP_END;)
    {
      BlOp op = (uint8_t) word;

      if (BL_HAS (RULES) && op < BL_OP_FIRE)
        {
          if (test (call, op) == (word != op))
            return;
        }
      else if (op == BL_OP_FIRE)
        note_fired (call->world, bl_call_read (call));
      else if (!BL_HAS (RULES) || op > BL_OP_SAY)
        bl_call_act (call, op);
      else if (pause (call, op, rule))
        return;
    }
}

static BL_NOINLINE bool
is_waiting (const BlRuleState *state, uint32_t id, uint16_t rule)
{
  BL_TALLY (PASSED_ACTOR, state->waiting_count / 2);
  for (const BlWaitingRule *each = state->waiting; each != state->waiting + state->waiting_count; each++)
    if (each->rule == rule && each->self == id)
      return true;
  return false;
}

static inline bool
is_for_event (BlFar rule, BlEvent event)
{
  BL_TALLY (RULE_SCAN, 1);
  return (bl_far_read16 (rule) & event) != 0;
}

static inline bool
is_about (BlFar rule, const BlActor *other, uint16_t subject)
{
  uint16_t contact = BL_FAR_GET (rule, BlPackRule, contact);

  if (other == NULL)
    return BL_FAR_GET (rule, BlPackRule, subject) == subject;
  return (contact & subject & ~BL_CONTACT_BEGINS) && !(contact & ~subject & BL_CONTACT_BEGINS)
         && is_who (other, BL_FAR_GET (rule, BlPackRule, subject), subject & BL_CONTACT_BY_ENEMY);
}

BL_NOINLINE void
bl_rules_fire (BlWorld *world, BlActor *actor, BlEvent event, BlActor *other, uint16_t subject)
{
  BlFar code = find_code (world);
  uint16_t start = BL_FAR_GET (bl_actor_kind (actor, world->pack), BlPackKind, rules);
  uint16_t events = actor->events & event;

  BL_TALLY (EVENT, 1);
  /* A rule that removes or beats its own actor is the last for this event. */
  for (BlFar rule;
       (actor->events & event) == events && bl_far_read16 (rule = code + 2 * (uint32_t) start) != 0;
       start += BL_FAR_GET (rule, BlPackRule, words))
    if (is_for_event (rule, event) && is_about (rule, other, subject)
        && !(BL_HAS (RULES) && actor->waits != 0 && is_waiting (&world->rules, actor->id, start)))
      run (&(BlRuleCall){ world, actor, other, rule + sizeof (BlPackRule) }, start);
}

BL_COLD void
bl_rules_pose_as_tile (const BlWorld *world, BlActor *tile, uint16_t column, uint16_t row)
{
  const BlCollisionMap *map = &world->collision;

  /* It keeps nothing, so it cannot count its waiting rules. */
  *tile = (BlActor){ .id = BL_TILE_ID | (uint32_t) row << 16 | column, .waits = 1 };
  tile->body.width = map->cell_width;
  tile->body.height = map->cell_height;
  bl_body_put (&tile->body, bl_multiply (column, map->cell_width) + (map->cell_width >> 1),
               bl_multiply (row + 1, map->cell_height));
}

static BL_COLD void
resume (BlWorld *world, BlWaitingRule *slot)
{
  BlRuleState *state = &world->rules;
  BlWaitingRule rule = *slot;
  BlActor tile;
  BlRuleCall call = { world, &state->level, bl_actor_pool_find (&world->actors, rule.other),
                      find_code (world) + 2 * (uint32_t) rule.next };

  BL_TALLY (WAIT, 1);
  BL_TALLY (QUEUE_SHIFT, state->waiting + state->waiting_count - 1 - slot);
  for (state->waiting_count--; slot != state->waiting + state->waiting_count; slot++)
    slot[0] = slot[1];
  if (rule.self < BL_TILE_ID)
    call.self = bl_actor_pool_find (&world->actors, rule.self);
  else if (rule.self != BL_LEVEL_ID)
    bl_rules_pose_as_tile (world, call.self = &tile, rule.self, (rule.self ^ BL_TILE_ID) >> 16);
  /* A kit's game may have taken the actor away. */
  if (call.self == NULL)
    return;
  call.self->waits--;
  run (&call, rule.rule);
}

BL_NOINLINE void
bl_rules_resume (BlWorld *world)
{
  BlWaitingRule *slot = world->rules.waiting;

  BL_TALLY (PASSED_ACTOR, world->rules.waiting_count);
  /* A rule that waits again joins at the end, beyond those that this step counts. */
  for (uint16_t left = world->rules.waiting_count; left > 0; left--)
    if (--slot->steps_left == 0)
      resume (world, slot);
    else
      slot++;
}
