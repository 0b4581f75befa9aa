/* SPDX-License-Identifier: MIT-0 */
/* The records in a pack's grids. They are all words, read through far.h; a pair is a 32-bit number.
 *
 * A sector index finds what is near the screen. It has a pair for each sector, row by row, and one more: the
 * offset in the grids at which that sector's list starts, and so the one before it ends. */
#pragma once

#include <stdint.h>

#define BL_SECTOR_SHIFT 6 /* a sector's side is 64 pixels */

/* The way along a leg is worked out in 16 bits, so no actor may reach further than this on either axis. */
#define BL_MAX_ACTOR_REACH 30000

/* The most actors that can be near the screen at once. */
#define BL_MAX_AWAKE 160

/* The bits of the model's cell flags, but for the first: close terrain is baked into the tiles. */
typedef enum
{
  BL_COLLISION_RULES = 1 << 0, /* the cell shows a tile with rules */
  BL_COLLISION_SOLID = 1 << 1,
  BL_COLLISION_ONE_WAY = 1 << 2,
  BL_COLLISION_LADDER = 1 << 3,
  BL_COLLISION_SLOPE_UP = 1 << 4,
  BL_COLLISION_SLOPE_DOWN = 1 << 5,
  BL_COLLISION_PICKUP = 1 << 6,
  BL_COLLISION_HAZARD = 1 << 7,
} BlCollisionFlags;

/* A 16×16 block of a playfield's map. */
typedef struct
{
  uint16_t column;
  uint16_t row;
} BlPackBlock;

/* A block that play can give another tile is a run by itself, with this in place of its clock. */
#define BL_CLOCK_IN_MAP (-1)

/* Neighbouring blocks in a row of one sector, whose tiles animate by the same clock. */
typedef struct
{
  uint16_t column;
  uint16_t row;
  uint16_t count;
  int16_t clock;
} BlPackAnimatedRun;

typedef enum
{
  BL_ACTOR_ASLEEP,
  BL_ACTOR_AWAKE,
  BL_ACTOR_GONE,
} BlActorState;

/* A rectangle of sectors that includes both its ends. */
typedef struct
{
  int16_t left;
  int16_t top;
  int16_t right;
  int16_t bottom;
} BlSectors;

/* An actor that the level places. It needs no work while it is far from the screen: its place on its route
 * follows from the step's number, and one that moves by itself starts afresh from its first leg. */
typedef struct
{
  uint16_t state;  /* BlActorState */
  uint16_t kind;   /* the number of its BlPackKind, or 0 if it takes no part in the game */
  uint16_t memory; /* the number, from 1, of the BlActorMemory that a lively one has */
  uint16_t type;   /* its object type, as a kit numbers it */
  uint16_t width;  /* of the box that is touched, which stands on the foot */
  uint16_t height;
  BlSectors reach;
  uint16_t period;  /* the frames of all its legs */
  uint16_t legs[2]; /* BlPackLeg records */
} BlPackActor;

/* A straight part of an actor's route. One that stays still has one leg, as long as its animation. */
typedef struct
{
  uint16_t frames;
  uint16_t x[2]; /* of the foot at the start */
  uint16_t y[2];
  uint16_t speed_x[2]; /* in 65536ths of a pixel a frame */
  uint16_t speed_y[2];
  uint16_t next[2];   /* the legs make a ring */
  uint16_t animation; /* in tables: one that starts with the leg, or 0 to keep what is showing */
} BlPackLeg;
