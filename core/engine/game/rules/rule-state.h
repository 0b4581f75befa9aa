/* SPDX-License-Identifier: MIT-0 */
/* What rules keep between steps, besides the counters and the actors' own memories. */
#pragma once

#include "core/engine/game/actors/actor.h"
#include "core/engine/game/keys.h"

#define BL_MAX_WAITING_RULES 32
#define BL_MAX_SIGNALS 32 /* in one step */
#define BL_FIRED_RULES 16

/* Ids that no actor of the pool has. A tile's has its row and its column too. */
#define BL_NO_ID 0xffffffffu
#define BL_LEVEL_ID 0xfffffffeu
#define BL_TILE_ID 0x80000000u

/* A rule that has stopped at a `wait` or a text. */
typedef struct
{
  uint32_t self; /* these two are ids */
  uint32_t other;
  uint16_t rule; /* these two are in words from the start of the code */
  uint16_t next;
  uint16_t steps_left;
  uint16_t unused;
} BlWaitingRule;

typedef struct
{
  uint32_t receiver; /* an id, or BL_NO_ID for all */
  uint16_t signal;
  uint16_t is_from_rule; /* only in a kit, whose game does not hear its own */
} BlSignal;

typedef struct
{
  uint32_t frame;
  uint16_t number;
} BlFiredRule;

/* A place for the hero's foot. */
typedef struct
{
  int32_t x;
  int32_t y;
  uint16_t pack;
  bool is_set;
} BlEntrance;

typedef struct
{
  uint16_t waiting_count;
  uint16_t signal_count;
  uint16_t random;
  BlKeys pressed;  /* in this step */
  bool wants_fade; /* these two ask the world to end the step so */
  bool wants_leave;
  BlEntrance entrance; /* at which the next level starts */
  BlEntrance checkpoint;
  BlActor level; /* runs the level's own rules. It is not in the pool */
  BlWaitingRule waiting[BL_HAS (RULES) ? BL_MAX_WAITING_RULES : 1];
  BlSignal signals[BL_HAS (RULES) ? BL_MAX_SIGNALS : 1];
  uint32_t fired_count;              /* all so far. One that fires again at once counts once */
  BlFiredRule fired[BL_FIRED_RULES]; /* a ring, for the editor to show */
} BlRuleState;
