/* SPDX-License-Identifier: MIT-0 */
/* A rule that is running, and the operands that its instructions read: see pack-rules.h. */
#pragma once

#include "core/engine/game/actors/movement.h"
#include "core/engine/game/world.h"

typedef struct
{
  BlWorld *world;
  BlActor *self;
  BlActor *other; /* or NULL */
  BlFar next;     /* the next word of its code */
} BlRuleCall;

uint16_t bl_call_read (BlRuleCall *call);
int32_t bl_call_read_pair (BlRuleCall *call);
int16_t bl_call_read_value (BlRuleCall *call);

/* Wakes a placed actor that is asleep. Returns NULL for one that is gone. */
BlActor *bl_call_find_actor (BlRuleCall *call, uint16_t operand);

/* Returns `box`, filled in; or NULL for the whole level. A missing actor gives a box that holds no cell. */
const BlBox *bl_call_read_area (BlRuleCall *call, BlBox *box);

/* Reads a direction. Ahead and back are those of `leader`, and the others start from `subject`. */
BlHeading bl_call_read_heading (BlRuleCall *call, const BlActor *leader, const BlActor *subject);

/* `index` is the low byte of a variable. */
static inline int16_t
bl_actor_get_variable (const BlActor *actor, uint8_t index)
{
  return index < BL_ACTOR_VALUES ? actor->memory.values[index]
                                 : actor->memory.flags >> (index - BL_ACTOR_VALUES) & 1;
}

int16_t bl_call_get_variable (BlRuleCall *call, uint16_t variable);
void bl_call_set_variable (BlRuleCall *call, uint16_t variable, int32_t value);
