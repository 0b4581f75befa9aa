/* SPDX-License-Identifier: MIT-0 */
/* Lets the budget watch the engine work. Only the host's build defines BL_KEEPS_TALLY, so the players hold
 * none of this. */
#pragma once

#include <stdint.h>

/* The work that cannot be seen from outside a step. exporters/budget/work.h goes on with the rest. */
enum
{
  /* These belong to the drawing. */
  BL_WORK_SPRITE,       /* an actor that is a hardware sprite, in view */
  BL_WORK_SPRITE_STRIP, /* what one channel shows of it */
  BL_WORK_SPRITE_LINE,  /* copied into a chain */
  BL_WORK_WOVEN_LINE,   /* the same, for each column of a wide channel */
  BL_WORK_SPRITE_NEIGHBOUR,
  BL_WORK_SPRITE_OVERLAP, /* a neighbour that may cover it */
  BL_WORK_SPRITE_CELL,    /* is tested for close terrain */
  BL_WORK_SPRITE_CUT,     /* of one column, by an actor or a row of tiles */
  BL_WORK_SPRITE_CUT_LINE,
  BL_WORK_BACKDROP_STRETCH,
  BL_WORK_STRIP, /* of a playfield with scroll bands */
  BL_WORK_STRIP_EDGE,
  BL_WORK_FLOOR_LINE,
  BL_WORK_STRIP_TILE, /* an animated one is asked whether it has changed */

  /* These belong to the step. */
  BL_WORK_FIRST_STEP,
  BL_WORK_NEW_LEG = BL_WORK_FIRST_STEP,
  BL_WORK_WOKEN_ACTOR,
  BL_WORK_WATCHED_ACTOR, /* is asked whether it can sleep */
  BL_WORK_SLEEPER_TEST,  /* an entry of a sector that has come near */
  BL_WORK_SORTED_PAIR,   /* two actors change places */
  BL_WORK_PASSED_ACTOR,  /* one round of a short loop over the pool */
  BL_WORK_MEMORY_COPY,   /* of a BlActorMemory */
  BL_WORK_POSE,

  BL_WORK_MOVER, /* an actor without a route */
  BL_WORK_WALK,  /* these four come on top of that */
  BL_WORK_CHASE,
  BL_WORK_GLIDE,
  BL_WORK_WAVE,
  BL_WORK_RANGE_TEST,
  BL_WORK_NEW_FLOOR, /* a body on flat ground enters another cell */
  BL_WORK_BODY_TEST, /* a call within body.c, without the cells that it looks up */
  BL_WORK_PIXEL_STEP,
  BL_WORK_POINT_LOOKUP,
  BL_WORK_BOX_LOOKUP,
  BL_WORK_CELL_READ, /* one cell of a box */
  BL_WORK_SLOPE,
  BL_WORK_SOLID_TEST,
  BL_WORK_NEAR_SOLID,
  BL_WORK_STAGE,

  BL_WORK_SPAN, /* an actor that can touch another */
  BL_WORK_PAIR_TEST,
  BL_WORK_ROW_TEST, /* of a pair that share columns */
  BL_WORK_MEETING,
  BL_WORK_CONTACT,
  BL_WORK_TILE_SCAN,
  BL_WORK_TILE_TOUCH,

  BL_WORK_ACTOR_TURN,
  BL_WORK_EVENT,
  BL_WORK_RULE_SCAN,
  BL_WORK_CONDITION,
  BL_WORK_ACTION,  /* on a variable, an actor or cells. The others cost little more than their words */
  BL_WORK_OPERAND, /* a word of code */
  BL_WORK_HEADING, /* one that needs a square root */
  BL_WORK_AIM,
  BL_WORK_SPAWN,
  BL_WORK_WAIT,        /* a rule stops, or goes on */
  BL_WORK_QUEUE_SHIFT, /* a waiting rule moves up */
  BL_WORK_SIGNAL,

  BL_WORK_CELL_SEARCH, /* one round of a binary search */
  BL_WORK_CELL_CHANGE,
  BL_WORK_LINK,
  BL_WORK_LINKED_WORD,
  BL_WORK_COVER_READ,
  BL_WORK_COVER_WRITE,
  BL_WORK_QUEUED_RUN,
  BL_WORK_LISTED_BLOCK,

  BL_WORK_FIELD, /* a counter is written as text */
  BL_WORK_PAGE,
  BL_WORK_PAGE_WORD,
  BL_WORK_TEXT_CELL, /* of a box, which is shown or drawn even if it is blank */

  BL_WORK_RELOAD_ROUND, /* a run of colour reloads between two steps of the gradients */

  BL_TALLIED_KINDS,
};

typedef struct
{
  uint32_t counts[BL_TALLIED_KINDS];

  /* If this is set, it is called before each write to far memory. */
  void (*before_write) (void *data, uint8_t *address);
  void *data;
} BlTally;

/* Returns the calling thread's own. */
BlTally *bl_tally (void);

#ifdef BL_KEEPS_TALLY
#define BL_TALLY(kind, count) ((void) (bl_tally ()->counts[BL_WORK_##kind] += (count)))
#else
#define BL_TALLY(kind, count) ((void) 0)
#endif
