/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/properties/property-owner.h"

#include "core/edit/objects/object-types.h"
#include "core/edit/types/type-edits.h"

static BlProperties *const *
get_in_tileset (BlOwner owner, const BlTileset *tileset)
{
  const BlTile *tile = bl_tileset_get_tile (tileset, owner.id);

  if (owner.kind == BL_OWNER_TILESET)
    return &tileset->properties;
  return tile == NULL ? NULL : &tile->properties;
}

static BlProperties *const *
get_in_level (BlOwner owner, const BlLevel *level)
{
  if (owner.kind == BL_OWNER_LEVEL)
    return &level->properties;
  if (owner.kind == BL_OWNER_LAYER)
    {
      int index = bl_level_find_layer (level, owner.id);

      return index < 0 ? NULL : &bl_level_get_layer (level, index)->properties;
    }

  const BlLayer *layer;
  const BlObject *object = bl_level_find_object (level, owner.id, &layer);

  return object == NULL ? NULL : &object->properties;
}

const BlActorType *
bl_owner_get_type (BlOwner owner, const BlProject *project)
{
  return owner.id == 0 ? NULL : bl_project_find_type_or_stock (project, g_quark_to_string (owner.id));
}

BlProperties *const *
bl_owner_get_properties (BlOwner owner, const BlProject *project)
{
  if (owner.kind == BL_OWNER_TYPE)
    {
      const BlActorType *type = bl_owner_get_type (owner, project);

      return type == NULL ? NULL : &type->properties;
    }
  if (owner.kind == BL_OWNER_TILE || owner.kind == BL_OWNER_TILESET)
    return owner.index < project->tilesets->len
               ? get_in_tileset (owner, bl_project_get_tileset (project, owner.index))
               : NULL;
  return owner.index < project->levels->len
             ? get_in_level (owner, bl_project_get_level (project, owner.index))
             : NULL;
}

BlProperties **
bl_owner_edit_properties (BlOwner owner, BlProject *project)
{
  if (bl_owner_get_properties (owner, project) == NULL)
    return NULL;
  if (owner.kind == BL_OWNER_TYPE)
    {
      const BlActorType *type = bl_project_provide_type (project, g_quark_to_string (owner.id), NULL);
      BlActorType *own = type == NULL ? NULL : bl_project_edit_type_named (project, type->name);

      return own == NULL ? NULL : &own->properties;
    }
  if (owner.kind == BL_OWNER_TILESET)
    return &bl_project_edit_tileset (project, owner.index)->properties;
  if (owner.kind == BL_OWNER_TILE)
    return &bl_tileset_edit_tile (bl_project_edit_tileset (project, owner.index), owner.id)->properties;

  BlLevel *level = bl_project_edit_level (project, owner.index);

  if (owner.kind == BL_OWNER_LAYER)
    return &bl_level_edit_layer (level, bl_level_find_layer (level, owner.id))->properties;
  return owner.kind == BL_OWNER_LEVEL ? &level->properties
                                      : &bl_level_edit_object (level, owner.id)->properties;
}
