/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Names a thing that has properties, in a way that outlasts edits. */
#pragma once

#include "core/model/game/actor-type.h"

typedef enum
{
  BL_OWNER_OBJECT,
  BL_OWNER_TYPE,
  BL_OWNER_LAYER,
  BL_OWNER_LEVEL,
  BL_OWNER_TILE,
  BL_OWNER_TILESET,
} BlOwnerKind;

typedef struct
{
  BlOwnerKind kind;
  guint index; /* of the level, or of the tileset */
  guint id;    /* of the object, layer or tile; for a type, the GQuark of its name */
} BlOwner;

static inline BlOwner
bl_owner_of_type (const char *name)
{
  return (BlOwner){ BL_OWNER_TYPE, 0, g_quark_from_string (name) };
}

/* Returns the type that an owner of that kind names, or NULL. It may be a stock type that the project lacks,
 * which is added to it by the first edit. */
const BlActorType *bl_owner_get_type (BlOwner owner, const BlProject *project);

/* These return where the owner's properties are, or NULL if the project has no such thing. */
BlProperties *const *bl_owner_get_properties (BlOwner owner, const BlProject *project);
BlProperties **bl_owner_edit_properties (BlOwner owner, BlProject *project);
