/* SPDX-License-Identifier: MIT-0 */
/* A level's compiled rules, and the kinds of actor that run them. All but BlPackRules is words in the grids.
 */
#pragma once

#include "core/engine/base/arithmetic.h"
#include "core/engine/pack/pack.h"

/* How many actors rules can have spawned at once. */
#define BL_MAX_SPAWNED 64

/* An actor's values: its health, and the properties that rules change or read from another actor. */
#define BL_ACTOR_VALUES 8
#define BL_VALUE_HEALTH 0

/* What all levels together can remember, and what each takes for its number and its size. */
#define BL_REMEMBERED_WORDS 1536
#define BL_REMEMBERED_HEAD 2

/* No machine's view is larger. Actors are awake round a view of this size, so that they act alike on all. */
#define BL_WIDEST_VIEW BL_PAL_WIDTH
#define BL_TALLEST_VIEW BL_PAL_HEIGHT

#define BL_SHAKE_PIXELS 2

/* What moves an actor. */
typedef enum
{
  BL_MOVEMENT_ROUTE,  /* the route that the bake gave it */
  BL_MOVEMENT_HERO,   /* the keys, through hero.c, which also runs its animation */
  BL_MOVEMENT_CUSTOM, /* a game's own code */
  BL_MOVEMENT_STILL,  /* only a push. The rest, from here on, are in movement.c */
  BL_MOVEMENT_CHASE,
  BL_MOVEMENT_WALK,
  BL_MOVEMENT_FLY,
} BlMovement;

/* Each is a bit, so that a kind can list those that it has rules for. */
typedef enum
{
  BL_EVENT_START = 1 << 0,
  BL_EVENT_HIT = 1 << 1,
  BL_EVENT_BEATEN = 1 << 2,
  BL_EVENT_WALL = 1 << 3,
  BL_EVENT_EDGE = 1 << 4,
  BL_EVENT_TIMER = 1 << 5,
  BL_EVENT_PRESS = 1 << 6, /* of any button; a condition says which */
  BL_EVENT_STEP = 1 << 7,
  BL_EVENT_SIGNAL = 1 << 8,
  BL_EVENT_HERO_TOUCH = 1 << 9,
  BL_EVENT_ACTOR_TOUCH = 1 << 10,

  /* These say what else an actor takes part in. */
  BL_ROLE_SOUGHT = 1 << 11, /* another actor has a rule for touching it */
  BL_ROLE_TILES = 1 << 12,  /* a tile has */
  BL_ROLE_LOCK = 1 << 13,   /* it locks the camera */
  BL_ROLE_LIVELY = 1 << 14, /* it needs more than a route and a test against the hero */
} BlEvent;

/* How two actors touch. A side is that of the rule's owner. */
typedef enum
{
  BL_CONTACT_ABOVE = 1 << 0,
  BL_CONTACT_BELOW = 1 << 1,
  BL_CONTACT_LEFT = 1 << 2,
  BL_CONTACT_RIGHT = 1 << 3,
  BL_CONTACT_BEGINS = 1 << 4,
  BL_CONTACT_BY_ENEMY = 1 << 5, /* the other one was an enemy before any rule of this touch ran */
} BlContact;

/* An operand for "who". Any greater number is a family. */
typedef enum
{
  BL_WHO_HERO,
  BL_WHO_ANY,
  BL_WHO_ENEMY,
  BL_FIRST_FAMILY,
} BlWho;

/* An operand for an actor. Any greater number is a placed actor's, counted from BL_FIRST_PLACED. */
typedef enum
{
  BL_ACTOR_SELF,
  BL_ACTOR_OTHER,
  BL_ACTOR_HERO,
  BL_ACTOR_ALL, /* for an area, the whole level */
  BL_ACTOR_NONE,
  BL_ACTOR_BOX, /* only an area: four pairs follow, as in a BlBox */
  BL_FIRST_PLACED,
} BlActorOperand;

/* A variable is a word: one of the first three actor operands or BL_OF_GAME in the high byte, and in the low
 * one the number of a counter, of an actor's value, or BL_ACTOR_VALUES plus the number of a flag's bit. A
 * value is a variable, or BL_CONSTANT and then a number. */
#define BL_OF_GAME 3
#define BL_CONSTANT 0xffff

typedef enum
{
  BL_DIRECTION_AHEAD = BL_HERO_FACINGS, /* the first four are the facings */
  BL_DIRECTION_BACK,
  BL_DIRECTION_AWAY,
  BL_DIRECTION_TO_HERO,
} BlDirection;

/* A comparison is the outcomes that it accepts. */
enum
{
  BL_IS_LESS = 1 << 0,
  BL_IS_EQUAL = 1 << 1,
  BL_IS_GREATER = 1 << 2,
};

/* A condition with this bit holds when it otherwise would not. */
#define BL_OP_NOT 0x100

/* Each instruction is a word, and then the operands that are listed here. */
typedef enum
{
  BL_OP_COMPARE, /* value, comparison, value */
  BL_OP_NEAR,    /* who, pixels */
  BL_OP_CHANCE,  /* 32768ths */
  BL_OP_PRESSED, /* key */
  BL_OP_HELD,    /* key */
  BL_OP_EVERY,   /* steps */

  BL_OP_FIRE, /* the rule's number in the level. It ends the conditions */
  BL_OP_END,
  BL_OP_WAIT, /* steps */
  BL_OP_SAY,  /* text */

  BL_OP_ADD,        /* variable, value */
  BL_OP_SUBTRACT,   /* variable, value */
  BL_OP_SET,        /* variable, value */
  BL_OP_SPAWN,      /* kind, area */
  BL_OP_SHOOT,      /* kind, direction */
  BL_OP_HURT,       /* actor, value */
  BL_OP_PUSH,       /* actor, direction, a pair for the speed */
  BL_OP_TURN,       /* actor, direction */
  BL_OP_REMOVE,     /* actor */
  BL_OP_ANIMATE,    /* look or 0, steps or 0 */
  BL_OP_SET_TILE,   /* tile, area */
  BL_OP_SHOW_LAYER, /* layer, area */
  BL_OP_HIDE_LAYER, /* layer, area */
  BL_OP_SEND,       /* signal, actor */
  BL_OP_TIMER,      /* steps */
  BL_OP_CHECKPOINT,
  BL_OP_GO_TO,  /* pack, whether there is an entrance, and two pairs for its foot */
  BL_OP_SCROLL, /* two pairs for the speeds */
  BL_OP_SHAKE,  /* steps */
  BL_OP_FADE,
  BL_OP_SOUND, /* cue */
} BlOp;

/* A kind's rules follow each other, and a word of 0 ends them. Each starts with this. */
typedef struct
{
  uint16_t events;  /* any of them fires it */
  uint16_t words;   /* of the whole rule */
  uint16_t subject; /* a signal's number, or who touches */
  uint16_t contact; /* the sides that count, and BL_CONTACT_BEGINS if only a touch that begins does */
} BlPackRule;

typedef enum
{
  BL_ACTOR_IS_SOLID = 1 << 0, /* the first four are variables */
  BL_ACTOR_IS_ONE_WAY = 1 << 1,
  BL_ACTOR_IS_MOVING = 1 << 2,
  BL_ACTOR_LOCKS_CAMERA = 1 << 3,
  BL_ACTOR_HAS_STARTED = 1 << 4,
  BL_ACTOR_IS_BEATEN = 1 << 5,
  BL_ACTOR_IS_REMOVED = 1 << 6,
  BL_ACTOR_IS_NEW = 1 << 7, /* it has just appeared, so all its touches begin */
} BlActorFlags;

/* What an actor keeps while it sleeps. */
typedef struct
{
  uint16_t look;  /* the number, from 1, of the animation that a rule has chosen, or 0 */
  uint16_t flags; /* BlActorFlags */
  uint16_t phase; /* by how many steps it is late on its route or, while it is stopped, its time there */
  uint16_t timer; /* the steps left, or 0 */
  int16_t values[BL_ACTOR_VALUES];
} BlActorMemory;

#define BL_MEMORY_WORDS (sizeof (BlActorMemory) / 2)

/* A spawned actor of a kind with this facing takes that of the one that spawns it. */
#define BL_FACES_AS_SPAWNER BL_HERO_FACINGS

/* An actor type with one object's overrides. Objects that come out alike share it, and kinds count from 1. */
typedef struct
{
  BlActorMemory start;
  uint16_t events; /* BlEvent */
  uint16_t rules;  /* in words from the start of the code */
  uint16_t family; /* the same for all kinds of one type */
  uint16_t type;   /* as a kit numbers it */
  uint16_t movement;
  uint16_t facing;
  uint16_t width; /* of a spawned one */
  uint16_t height;
  uint16_t speed[2]; /* in 65536ths of a pixel a step */
  uint16_t gravity[2];
  uint16_t fall_speed[2];
  uint16_t range; /* within which it chases the hero, or 0 if it does not */
  uint16_t wave_height;
  uint16_t wave_speed;                     /* in 65536ths of a wave a step */
  uint16_t animations[2][BL_HERO_FACINGS]; /* in tables: standing, and moving */
} BlPackKind;

/* A placed actor that has a rule for a signal. */
typedef struct
{
  uint16_t signal;
  uint16_t actor;
} BlPackListener;

typedef struct
{
  uint32_t kinds;     /* in grids */
  uint32_t code;      /* in grids */
  uint32_t memories;  /* in grids: BlActorMemory records, first those that the level remembers */
  uint32_t listeners; /* in grids */
  int32_t scroll_x;   /* by which the level moves itself, in 65536ths of a pixel a step */
  int32_t scroll_y;

  uint16_t looks; /* in tables: for each look, its animation facing right and then facing left */
  uint16_t listener_count;
  uint16_t hero_kind;  /* or 0 */
  uint16_t level_kind; /* or 0 */
  uint16_t has_tile_rules;
  uint16_t fastest;     /* no actor but the hero moves more pixels in a step */
  uint16_t stage_width; /* of the narrowest view, in which a level that scrolls by itself keeps its hero */
  uint16_t stage_height;
  uint16_t camera_speeds[2];  /* of the slowest machine, across and down */
  uint16_t remembered_words;  /* 0 for a level that does not remember */
  uint16_t remembered_actors; /* how many of the memories */
  uint16_t has_lively_actors;
  uint16_t features; /* BlFeatures: what the level needs, but for its hero */
} BlPackRules;

static inline BlFar
bl_pack_kind (const BlPack *pack, const BlPackRules *rules, uint16_t number)
{
  return pack->grids + rules->kinds + bl_multiply (number - 1, sizeof (BlPackKind));
}
