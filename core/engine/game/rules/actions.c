/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/game/rules/actions.h"

#include "core/engine/game/hooks.h"
#include "core/engine/game/rules/signal-queue.h"
#include "core/engine/game/score.h"

static inline void
change_variable (BlRuleCall *call, BlOp op)
{
  uint16_t variable = bl_call_read (call);
  int32_t value = bl_call_read_value (call);

  BL_TALLY (ACTION, 1);
  if (op != BL_OP_SET)
    value = bl_call_get_variable (call, variable) + (op == BL_OP_ADD ? value : -value);
  bl_call_set_variable (call, variable, value);
}

/* A spawned actor stands on the place's foot, and a shot one starts from the middle of the shooter. One that
 * is taller than the shooter starts on its foot too, since it would be in the ground. */
static BL_COLD void
spawn (BlRuleCall *call, bool is_shot)
{
  BlWorld *world = call->world;
  const BlActor *self = call->self;
  uint16_t kind = bl_call_read (call);
  BlBox box = bl_body_box (&self->body);
  BlHeading heading = { 0, 0 };

  if (!is_shot)
    bl_call_read_area (call, &box);

  BlActor *actor =
      box.right < box.left
          ? NULL
          : bl_actor_pool_spawn_kind (&world->actors, kind, (box.left + box.right + 1) >> 1, box.bottom + 1);

  if (is_shot && actor != NULL && actor->body.height < self->body.height)
    actor->body.previous_y = actor->body.y -= (self->body.height - actor->body.height) >> 1;
  if (is_shot)
    heading = bl_call_read_heading (call, self, actor);
  if (actor == NULL)
    return;
  BL_TALLY (SPAWN, 1);
  bl_actor_launch (actor, &world->actors, heading, self->facing, bl_world_is_side_view (world));
}

static BL_COLD void
push (BlRuleCall *call, BlActor *actor)
{
  BlHeading heading = bl_call_read_heading (call, call->self, actor);
  int32_t speed = bl_call_read_pair (call);
  int32_t speed_x = bl_heading_scale (speed, heading.x);
  int32_t speed_y = bl_heading_scale (speed, heading.y);

  if (actor != NULL && actor->movement == BL_MOVEMENT_HERO)
    bl_hero_push (&call->world->hero, speed_x, speed_y);
  else if (actor != NULL)
    bl_actor_push (actor, speed_x, speed_y);
}

static BL_COLD void
turn (BlRuleCall *call, BlActor *actor)
{
  BlWorld *world = call->world;
  BlHeading heading = bl_call_read_heading (call, actor, actor);

  if (actor == NULL)
    return;
  bl_actor_aim (actor, world->pack, heading, bl_world_is_side_view (world));
  if (actor->movement == BL_MOVEMENT_HERO)
    world->hero.facing = actor->facing;
}

static BL_COLD void
act_on_actor (BlRuleCall *call, BlOp op)
{
  BlActor *actor = bl_call_find_actor (call, bl_call_read (call));

  BL_TALLY (ACTION, 1);
  if (BL_HAS (RULES) && op == BL_OP_PUSH)
    push (call, actor);
  else if (BL_HAS (RULES) && op == BL_OP_TURN)
    turn (call, actor);
  else if (op == BL_OP_HURT)
    bl_world_hurt_actor (call->world, actor, bl_call_read_value (call));
  else if (actor != NULL)
    bl_world_remove_actor (call->world, actor);
}

static BL_COLD void
animate (BlRuleCall *call)
{
  BlActor *self = call->self;
  uint16_t look = bl_call_read (call);

  self->look_steps = bl_call_read (call);
  if (look == self->memory.look)
    return;
  self->memory.look = look;
  bl_actor_pool_pose (&call->world->actors, self, false);
}

static BL_COLD void
change_cells (BlRuleCall *call, BlOp op)
{
  BlCells *cells = &call->world->cells;
  uint16_t number = bl_call_read (call);
  BlBox box;
  const BlBox *area = bl_call_read_area (call, &box);

  BL_TALLY (ACTION, 1);
  if (op == BL_OP_SET_TILE)
    bl_cells_set_tile (cells, &box, number);
  else
    bl_cells_switch_layer (cells, area, number, op == BL_OP_SHOW_LAYER);
}

static BL_COLD void
send (BlRuleCall *call)
{
  uint16_t number = bl_call_read (call);
  uint16_t operand = bl_call_read (call);
  const BlActor *actor = operand >= BL_FIRST_PLACED ? NULL : bl_call_find_actor (call, operand);
  uint32_t receiver = operand >= BL_FIRST_PLACED ? bl_placed_actor_id (operand - BL_FIRST_PLACED)
                      : actor != NULL            ? actor->id
                                                 : BL_NO_ID;

  if (receiver == BL_NO_ID && operand != BL_ACTOR_ALL)
    return;

  BlSignal *signal = bl_rules_queue_signal (&call->world->rules, receiver, number);

  if (BL_HAS_HOOKS && signal != NULL)
    signal->is_from_rule = true;
}

/* Only an actor's foot is a place to stand. The rules of a region, a tile or the level take the hero's own.
 */
static BL_COLD void
set_checkpoint (const BlRuleCall *call)
{
  const BlActor *self = call->self;
  const BlActor *actor = self->animation != 0 && self->id < BL_TILE_ID ? self : call->world->hero.actor;

  if (actor != NULL)
    call->world->rules.checkpoint = (BlEntrance){ actor->body.x, actor->body.y, 0, true };
}

static BL_COLD void
go_to (BlRuleCall *call)
{
  BlRuleState *state = &call->world->rules;

  state->wants_leave = true;
  state->entrance.pack = bl_call_read (call);
  state->entrance.is_set = bl_call_read (call);
  state->entrance.x = bl_call_read_pair (call);
  state->entrance.y = bl_call_read_pair (call);
}

static BL_COLD void
scroll (BlRuleCall *call)
{
  int32_t speed_x = bl_call_read_pair (call);

  bl_framing_scroll (&call->world->framing, speed_x, bl_call_read_pair (call));
}

static inline void
act (BlRuleCall *call, BlOp op)
{
  switch (op)
    {
    case BL_OP_SPAWN:
    case BL_OP_SHOOT:
      spawn (call, op == BL_OP_SHOOT);
      break;
    case BL_OP_ANIMATE:
      animate (call);
      break;
    case BL_OP_SET_TILE:
    case BL_OP_SHOW_LAYER:
    case BL_OP_HIDE_LAYER:
      change_cells (call, op);
      break;
    case BL_OP_SEND:
      send (call);
      break;
    case BL_OP_TIMER:
      call->self->memory.timer = bl_call_read (call);
      break;
    case BL_OP_CHECKPOINT:
      set_checkpoint (call);
      break;
    case BL_OP_SCROLL:
      scroll (call);
      break;
    case BL_OP_SHAKE:
      call->world->framing.shake_steps = bl_call_read (call);
      break;
    case BL_OP_FADE:
      call->world->rules.wants_fade = true;
      break;
    default:
      break;
    }
}

/* The first four cases hold all that pickups, hazards and exits do. */
BL_NOINLINE void
bl_call_act (BlRuleCall *call, BlOp op)
{
  if (op <= BL_OP_SET)
    change_variable (call, op);
  else if (op >= BL_OP_HURT && op <= BL_OP_REMOVE)
    act_on_actor (call, op);
  else if (op == BL_OP_GO_TO)
    go_to (call);
  else if (op == BL_OP_SOUND)
    bl_world_cue (call->world, bl_call_read (call));
  else if (BL_HAS (RULES))
    act (call, op);
}
