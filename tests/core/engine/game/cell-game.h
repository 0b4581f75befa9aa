/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A level whose rules can change cells. The rules never fire, so that a test can make the changes itself, in
 * any order and place. */
#pragma once

#include "core/bake/bake.h"
#include "core/bake/cells/cell-changes.h"
#include "core/preview/simulator.h"
#include "tests/support/random-scene.h"
#include "tests/support/suite.h"
#include "tests/support/world.h"

enum
{
  GROUND,
  ITEMS,
  ROOF,   /* is switched, offset and close terrain */
  SECRET, /* is switched, solid and starts hidden */
  TOP,
  FENCE, /* is a switched marker */
  LAYERS,
};

/* The first tileset's tiles fill a cell. The second's are larger and have holes. */
enum
{
  NOTHING,
  WALL,
  COIN,
  BOX,     /* its rules make it cracked */
  CRACKED, /* its rules clear it, and hide the roof over it */
  FLAME,
  TREE,
  NAMES,
};

typedef struct
{
  const char *name;
  BlCell cell;
  guint16 flags;
  gboolean has_rules;
} NamedTile;

extern const NamedTile named[NAMES];

typedef struct
{
  int cell_side;
  gboolean has_hero;
  gboolean sets_anywhere; /* then all tiles just fill their cells, and no layer is switched */
  gboolean switches_anywhere;
} Shape;

/* A change that a rule can make. */
typedef struct
{
  int layer; /* or -1, to set a tile */
  int tile;
  BlCellArea area;
  int number; /* of the tile or the layer, in the engine */
} Use;

/* What has been done to a cell. */
typedef struct
{
  BlCell layers[LAYERS];
  gboolean is_hidden[LAYERS];
  gboolean is_set;
} Stack;

typedef struct
{
  Shape shape;
  BlMachine machine;
  GRand *random;
  BlProject *project;
  const BlLevel *level;
  GArray *uses;
  GArray *stacks;
  BlBake *bake;
  BlSimulator *simulator;
  BlWorld *world;
  guint rules[NAMES]; /* the number that the engine has for each tile's rules, once a cell has shown it */
} Game;

void game_clear (Game *game);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Game, game_clear)

/* The level is empty, and its size is in pixels. */
Game new_game (guint32 seed, Shape shape, BlMachine machine, int width, int height);
void paint (Game *game, int layer, int column, int row, BlCell cell);
BlObject *add_actor (BlLevel *level, const char *type, BlRect box);
void add_use (Game *game, int layer, int tile, BlCellArea area);

/* These bake a copy of the project that has a rule for each use. `uses` may be NULL. */
BlBake *try_bake (const BlProject *project, BlMachine machine, const GArray *uses, GError **error);
BlBake *bake (const BlProject *project, BlMachine machine, const GArray *uses);

/* Bakes the level with a rule for each use, and enters it. */
void start (Game *game);

BlCell get_painted (const Game *game, int layer, int column, int row);
void forget_changes (Game *game);
