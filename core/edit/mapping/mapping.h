/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a map's own names mean. A mapping gives roles to a subject, both as text: “layer:Walls” is
 * “solid,marker”. A project keeps its mappings as properties. */
#pragma once

#include "core/base/task.h"
#include "core/model/game/stock-types.h"

/* Each BlFlag is a role too, in the bits below these. */
typedef enum
{
  BL_ROLE_MARKER = 1 << BL_FLAG_COUNT, /* is not drawn */
  BL_ROLE_HERO = BL_ROLE_MARKER << 1,
  BL_ROLE_PLATFORMER = BL_ROLE_MARKER << 2, /* a hero that falls and jumps */
  BL_ROLE_EXIT = BL_ROLE_MARKER << 3,
  BL_ROLE_PATROL = BL_ROLE_MARKER << 4,
  BL_ROLE_SCENERY = BL_ROLE_MARKER << 5, /* is of no type, and its properties are only data */
} BlRole;

/* This is a set of roles. Each stock type that is not built in has a bit too, from BL_FIRST_STOCK_ROLE on. */
typedef guint64 BlRoles;

#define BL_FIRST_STOCK_ROLE (BL_FLAG_COUNT + 6)

/* Returns 0 for any name but that of a stock type which is not built in. */
BlRoles bl_stock_type_role (const char *name);

/* Returns the first stock type among the roles, or NULL. */
const BlActorType *bl_roles_get_stock_type (BlRoles roles);

/* This property holds the roles that import assumed for a layer, an object or a material. A mapping replaces
 * them. */
#define BL_ASSUMED_ROLES "assumed-roles"

/* A boolean property of an object without a picture, which is a thing to be seen and not a region. */
#define BL_WANTS_STAND_IN "stand-in"

typedef enum
{
  BL_SUBJECT_LAYER,    /* by its name or its group's */
  BL_SUBJECT_PROPERTY, /* whatever has NAME and it is not false, or has NAME=VALUE */
  BL_SUBJECT_TYPE,     /* by class; an object without one, by name */
  BL_SUBJECT_TILES,    /* [TILESET/]ID,FIRST-LAST… */
  BL_SUBJECT_OBJECT,   /* by its name; this counts in place of its other mappings */
  BL_SUBJECT_COUNT,
} BlSubjectKind;

typedef struct
{
  BlSubjectKind kind;
  const char *name; /* inside the subject's text */
  BlRoles roles;
} BlMapping;

/* Roles are separated by commas, and “none” is none. */
gboolean bl_mapping_parse (const char *subject, const char *roles, BlMapping *mapping, GError **error);
char *bl_mapping_subject (BlSubjectKind kind, const char *name);
char *bl_roles_to_string (BlRoles roles);

/* Returns a new list of the mappings, in which the changed ones have taken the place of the old. Any may be
 * NULL. */
BlProperties *bl_mappings_with (const BlProperties *mappings, const BlProperties *changed);

/* `layer` is a layer's name and `type` an object's type. Each is NULL for other parts. */
gboolean bl_mapping_matches (const BlMapping *mapping, const BlProperties *properties, const char *layer,
                             const char *type);

/* Whether a BL_SUBJECT_TILES mapping is for this tileset; if so, sets the byte of each of its tiles. */
gboolean bl_mapping_list_tiles (const BlMapping *mapping, const BlTileset *tileset, guint8 *is_listed);

/* Applies mappings to every level and tileset, and keeps them in the project. One with no roles is kept too,
 * as it stops import from assuming any. Returns the subjects that matched nothing, NULL-terminated. */
GStrv bl_project_apply_mappings (BlProject *project, const BlProperties *mappings, BlTask *task);

/* An importer calls the two halves of that apart, because the first needs no palette. The second gives
 * pictures, in colours that the levels already show: to a hero that has none, to objects with
 * BL_WANTS_STAND_IN, and to the types from index `first_type` on, which the first has added. It also fits the
 * hero to ladder shafts.
 *
 * `classed` is NULL, or for a map the set of the ids of objects that become the stock type that they name,
 * unless a mapping says what they are. The stock types that a map's rules name are added too. */
GStrv bl_project_give_roles (BlProject *project, const BlProperties *mappings, GHashTable *classed,
                             BlTask *task);
void bl_project_add_placeholders (BlProject *project, const BlProperties *mappings, guint first_type,
                                  BlTask *task);

/* As in Tiled, an object has its tile's class and properties unless it has its own. */
void bl_object_inherit_from_tile (BlObject *object, const BlTile *tile);

/* The old type stays as the object's class, so that a mapping still finds it. */
void bl_object_set_mapped_type (BlObject *object, const char *type);

/* Flags the cells that the objects of a layer cover, as mapping the layer to those flags would. It leaves out
 * those of the project's types. */
void bl_level_flag_shapes (BlProject *project, BlLevel *level, const BlLayer *layer, guint16 flags,
                           BlTask *task);

/* Whether any mapping, even one to no role, matches a layer; or a part with those properties, if `layer` is
 * NULL. `roles` gets all of theirs. */
gboolean bl_mappings_match (const BlProperties *mappings, const char *layer, const BlProperties *properties,
                            BlRoles *roles);

/* Returns the roles in the property BL_ASSUMED_ROLES. */
BlRoles bl_properties_get_assumed_roles (const BlProperties *properties);

/* Returns the names of that kind that the project has, or has mappings for. */
GPtrArray *bl_project_list_names (const BlProject *project, BlSubjectKind kind);

/* Returns the roles that import assumed for the layers of that name, or for the materials of that type. */
BlRoles bl_project_find_assumed_roles (const BlProject *project, BlSubjectKind kind, const char *name);
