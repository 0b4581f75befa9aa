/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A game on a small level that is drawn as text. */
#pragma once

#include "core/bake/bake.h"
#include "tests/support/random-scene.h"
#include "tests/support/suite.h"
#include "tests/support/world.h"

#define L BL_KEY_LEFT
#define R BL_KEY_RIGHT
#define JUMP BL_KEY_FIRE

/* Each game is played on both machines at once, which must agree on its state after every step. */
typedef struct
{
  BlProject *project;
  BlLevel *level;
  BlObject *hero;
  GHashTable *objects; /* by their letters; the last of each */
  BlBake *bakes[BL_MACHINE_COUNT];
  BlWorld *worlds[BL_MACHINE_COUNT];
  gpointer memories[BL_MACHINE_COUNT];
  BlWorld *world;
  int jumps; /* how often the display had to start afresh */
} Game;

void game_clear (Game *game);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Game, game_clear)

/* Cells are 16×16, as are the objects. A capital is a region without a type, named by its letter. The hero's
 * box is 12 wide, and 14 or 8 high. */
Game draw_level (gboolean is_platformer, const char *text);

void set (BlProperties **properties, const char *name, const char *value);
BlObject *object_at (const Game *game, char letter);
void give (const Game *game, char letter, const char *name, const char *value);
void size_box (const Game *game, char letter, const char *width, const char *height);
BlActorType *add_type (const Game *game, const char *name, const char *rules);

/* Plays with those keys down. The first call bakes the game. */
void hold (Game *game, BlKeys keys, int steps);
int counter (const Game *game, const char *name);

/* Returns the awake actor of that type that is furthest left, or NULL. */
const BlActor *find (const Game *game, const char *type, int *count);
int count (const Game *game, const char *type);
const BlBody *body (const Game *game, const char *type);

#define assert_foot(game, type, foot_x, foot_y)                                                              \
  ck_assert_msg (body (&(game), type)->x == (foot_x) && body (&(game), type)->y == (foot_y),                 \
                 "the foot is at %d, %d", body (&(game), type)->x, body (&(game), type)->y)
