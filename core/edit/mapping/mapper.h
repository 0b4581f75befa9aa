/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the files that apply mappings share. */
#pragma once

#include "core/edit/mapping/mapping.h"

/* These are added to the roles of a part that some mapping matches, even one that gives no role: the first
 * for any mapping, and the second for one of its type. */
#define BL_MATCHED ((BlRoles) 1 << 63)
#define BL_TYPE_MATCHED ((BlRoles) 1 << 62)

#define BL_FLAG_ROLES ((1u << BL_FLAG_COUNT) - 1)
#define BL_HERO_ROLES (BL_ROLE_HERO | BL_ROLE_PLATFORMER)
#define BL_STOCK_ROLES (BL_TYPE_MATCHED - ((BlRoles) 1 << BL_FIRST_STOCK_ROLE))
#define BL_ACTOR_ROLES (BL_ROLE_EXIT | BL_ROLE_PATROL | BL_STOCK_ROLES) /* no cell can be one of these */

typedef struct
{
  BlMapping mapping;
  gboolean has_matched;
} BlTrackedMapping;

/* An object that is to be of a stock type. It has no type until all are known, since the name that the type
 * gets depends on the objects that are not. */
typedef struct
{
  BlObject *object;
  const BlActorType *stock;
  char *old_type;
} BlTypeClaim;

typedef struct
{
  BlProject *project;
  BlTask *task;
  GArray *mappings;      /* BlTrackedMapping */
  GPtrArray *tile_roles; /* for each tileset, an array of BlRoles */
  GHashTable *classed;   /* or NULL */
  GArray *claims;        /* BlTypeClaim */
  BlRoles all_tile_roles;
  /* These belong to the level that is being mapped. */
  BlLevel *level;
  gboolean has_hero;
  guint last_object_id;
} BlMapper;

/* mapper.c. `layer` is a layer's name and `type` an object's type. Each is NULL for other parts. */
BlRoles bl_mapper_find_roles (const BlMapper *mapper, const BlProperties *properties, const char *layer,
                              const char *type);

/* Returns the roles that are given to an object's name, which count as its type's, or 0. */
BlRoles bl_mapper_find_roles_of_name (const BlMapper *mapper, const BlObject *object);

/* Call this for each tileset in turn, before any level is mapped. */
void bl_mapper_map_tileset (BlMapper *mapper, guint index);
BlRoles bl_mapper_get_tile_roles (const BlMapper *mapper, BlCell cell);

/* Returns the layer of that name and kind in the playfield of `beside`, and adds it if need be. A new tile
 * layer is a marker. Returns NULL if the level is full. */
BlLayer *bl_mapper_provide_layer (const BlMapper *mapper, const char *name, BlLayerKind kind,
                                  const BlLayer *beside);

/* object-types.c. An object gets a stock type only when the claims are settled, after the last level. */
void bl_mapper_give_type (BlMapper *mapper, BlObject *object, BlRoles roles);
void bl_mapper_claim (BlMapper *mapper, BlObject *object, const BlActorType *stock);
void bl_mapper_settle_claims (BlMapper *mapper);

/* ladder-shafts.c. The hero must have its picture. One that has a `box-width` keeps it. */
void bl_hero_fit_ladder_shafts (const BlProject *project, const BlLevel *level, BlObject *hero, BlTask *task);

/* moved-cells.c */
void bl_mapper_map_cells (BlMapper *mapper, BlLayer *layer, BlRoles layer_roles);

/* shape-flags.c */
void bl_mapper_flag_shape (const BlMapper *mapper, const BlLayer *layer, const BlObject *object, guint flags);
