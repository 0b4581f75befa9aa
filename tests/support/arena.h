/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Makes levels of one screen in which many actors do one thing. */
#pragma once

#include "tests/support/random-scene.h"

typedef enum
{
  BL_ARENA_OPEN,
  BL_ARENA_FLOORS,  /* every third row */
  BL_ARENA_HILLS,   /* those floors, covered with slopes */
  BL_ARENA_BUTTONS, /* floors of a tile that has a rule for any touch */
} BlArenaGround;

/* Properties are written as "name=value;name=value". */
typedef struct
{
  int count;
  const char *properties;
  const char *type; /* or NULL. Those that have one show a sprite */
} BlArenaCast;

typedef struct
{
  const char *name;
  BlArenaGround ground;
  BlSceneHero hero;
  BlArenaCast casts[2];
  const char *properties; /* of the level */
  int columns;            /* or 0 for one screen */
} BlArenaShape;

/* It has all stock types, and no level. */
BlProject *bl_test_arena_project (void);

/* Rules can switch its layers "Wall" and "Dots", and set the tiles "red" and "blue". */
void bl_test_add_arena (BlProject *project, const BlArenaShape *shape);

/* `type` is NULL for a region, and `properties` can be NULL. */
BlObject *bl_test_add_actor (BlLevel *level, const char *type, const char *properties, BlRect box);
void bl_test_set_properties (BlProperties **properties, const char *list);
