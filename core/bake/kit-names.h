/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The animations, tiles and types that a game built with the kit can name. Their numbers are the same in
 * every level, on both machines. */
#pragma once

#include "core/base/task.h"
#include "core/model/project/project.h"

/* Type numbers below this are for a game's own types. */
#define BL_KIT_FIRST_TYPE 1000

typedef struct
{
  const BlSprite *sprite;
  const BlAnimation *animation;
} BlKitAnimation;

typedef struct
{
  const char *name;
  BlCell cell;
} BlKitTile;

/* The names point into the project, which must outlive them. */
typedef struct
{
  GArray *animations; /* BlKitAnimation, numbered from 1: all that have frames */
  GArray *tiles;      /* BlKitTile, numbered from 1: those with a property "name" */
  GPtrArray *types;   /* numbered from BL_KIT_FIRST_TYPE: see type-order.h */
} BlKitNames;

void bl_kit_names_init (BlKitNames *names, const BlProject *project);
void bl_kit_names_clear (BlKitNames *names);

/* Returns 0 for an object without a type. */
guint bl_kit_names_find_type (const BlKitNames *names, const BlObject *object);

/* Appends each BlActorType that the level's property "kit-types" lists, and `types` lacks. `task` may be
 * NULL.
 */
void bl_kit_add_listed_types (GPtrArray *types, const BlProject *project, const BlLevel *level, BlTask *task);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BlKitNames, bl_kit_names_clear)
