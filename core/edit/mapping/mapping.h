/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a map's own names mean. A mapping gives roles to a subject, both as text: “layer:Walls” is
 * “solid,marker”. A project keeps its mappings as properties. */
#pragma once

#include "core/base/task.h"
#include "core/model/project/project.h"

/* Each BlFlag is a role too, in the bits below these. */
typedef enum
{
  BL_ROLE_MARKER = 1 << BL_FLAG_COUNT, /* is not drawn */
  BL_ROLE_HERO = BL_ROLE_MARKER << 1,
  BL_ROLE_PLATFORMER = BL_ROLE_MARKER << 2, /* a hero that falls and jumps */
  BL_ROLE_EXIT = BL_ROLE_MARKER << 3,
} BlRole;

#define BL_ROLE_COUNT (BL_FLAG_COUNT + 4)

/* This property holds the roles that import assumed for a layer or an object. A mapping replaces them. */
#define BL_ASSUMED_ROLES "assumed-roles"

typedef enum
{
  BL_SUBJECT_LAYER,    /* by its name or its group's */
  BL_SUBJECT_PROPERTY, /* whatever has NAME and it is not false, or has NAME=VALUE */
  BL_SUBJECT_TYPE,     /* by class; an object without one, by name */
  BL_SUBJECT_TILES,    /* [TILESET/]ID,FIRST-LAST… */
  BL_SUBJECT_COUNT,
} BlSubjectKind;

typedef struct
{
  BlSubjectKind kind;
  const char *name; /* inside the subject's text */
  guint roles;      /* BlRole and BlFlag */
} BlMapping;

/* Roles are separated by commas, and “none” is none. */
gboolean bl_mapping_parse (const char *subject, const char *roles, BlMapping *mapping, GError **error);
char *bl_mapping_subject (BlSubjectKind kind, const char *name);
char *bl_roles_to_string (guint roles);

/* `layer` is a layer's name and `type` an object's type. Each is NULL for other parts. */
gboolean bl_mapping_matches (const BlMapping *mapping, const BlProperties *properties, const char *layer,
                             const char *type);

/* Whether a BL_SUBJECT_TILES mapping is for this tileset; if so, sets the byte of each of its tiles. */
gboolean bl_mapping_list_tiles (const BlMapping *mapping, const BlTileset *tileset, guint8 *is_listed);

/* Applies mappings to every level and tileset, and keeps them in the project. One with no roles is kept too,
 * as it stops import from assuming any. Returns the subjects that matched nothing, NULL-terminated. */
GStrv bl_project_apply_mappings (BlProject *project, const BlProperties *mappings, BlTask *task);

/* An importer calls the two halves of that apart, because the first needs no palette. The second gives a hero
 * without a picture a placeholder, in colours that the levels already show. */
GStrv bl_project_give_roles (BlProject *project, const BlProperties *mappings, BlTask *task);
void bl_project_add_hero_placeholders (BlProject *project, const BlProperties *mappings, BlTask *task);

/* Flags the cells that the objects of a layer cover, as mapping the layer to those flags would. */
void bl_level_flag_shapes (BlProject *project, BlLevel *level, const BlLayer *layer, guint16 flags,
                           BlTask *task);

/* Whether any mapping, even one to no role, matches a layer; or a part with those properties, if `layer` is
 * NULL. `roles` gets all of theirs. */
gboolean bl_mappings_match (const BlProperties *mappings, const char *layer, const BlProperties *properties,
                            guint *roles);

/* Returns the roles in the property BL_ASSUMED_ROLES. */
guint bl_properties_get_assumed_roles (const BlProperties *properties);

/* Returns the names of that kind that the project has, or has mappings for. */
GPtrArray *bl_project_list_names (const BlProject *project, BlSubjectKind kind);
