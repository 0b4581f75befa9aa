/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Gives objects the types that their roles stand for. */
#include "core/edit/mapping/mapper.h"
#include "core/edit/types/plain-properties.h"
#include "core/edit/types/stock-types.h"
#include "core/model/game/behaviour.h"

void
bl_object_set_mapped_type (BlObject *object, const char *type)
{
  if (g_ascii_strcasecmp (object->type, type) != 0 && *object->type != '\0')
    bl_properties_set_default (&object->properties, "class", BL_PROPERTY_STRING, object->type);
  bl_set_string (&object->type, type);
}

static void
set_behaviour (BlObject *object, BlBehaviour behaviour)
{
  bl_object_set_mapped_type (object, bl_behaviour_info (behaviour)->type);
}

void
bl_mapper_claim (BlMapper *mapper, BlObject *object, const BlActorType *stock)
{
  g_array_append_vals (mapper->claims, &(BlTypeClaim){ object, stock, object->type }, 1);
  object->type = g_strdup ("");
}

/* Adding a type can copy parts of the project, so all objects are changed before that. */
void
bl_mapper_settle_claims (BlMapper *mapper)
{
  const GPtrArray *stock = bl_stock_types ();
  g_autoptr (GHashTable) names = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  BlTypeClaim *claims = (BlTypeClaim *) mapper->claims->data;

  for (guint i = 0; i < mapper->claims->len; i++)
    if (!g_hash_table_contains (names, claims[i].stock))
      g_hash_table_insert (names, (gpointer) claims[i].stock,
                           bl_project_name_stock_type (mapper->project, claims[i].stock));
  for (guint i = 0; i < mapper->claims->len; i++)
    {
      g_free (claims[i].object->type);
      claims[i].object->type = claims[i].old_type;
      bl_object_set_mapped_type (claims[i].object, g_hash_table_lookup (names, claims[i].stock));
    }
  for (guint i = 0; i < stock->len; i++)
    if (g_hash_table_contains (names, stock->pdata[i]))
      bl_project_append_stock_type (mapper->project, stock->pdata[i],
                                    g_hash_table_lookup (names, stock->pdata[i]));
  if (mapper->classed != NULL || mapper->claims->len > 0)
    bl_project_add_types_named_in_rules (mapper->project);
}

/* Only a mapping of its type takes a built-in type from an object, so that a hero stays one. */
static void
make_scenery (const BlMapper *mapper, BlObject *object, BlRoles roles)
{
  if (bl_built_in_type_find (object->type) != NULL
          ? (roles & BL_TYPE_MATCHED) != 0
          : bl_project_type_index (mapper->project, object->type) >= 0)
    set_behaviour (object, BL_BEHAVIOUR_SCENERY);
}

void
bl_mapper_give_type (BlMapper *mapper, BlObject *object, BlRoles roles)
{
  if (roles & BL_ROLE_SCENERY)
    bl_object_keep_properties_plain (object);
  else if (roles & BL_STOCK_ROLES)
    bl_object_activate_properties (object);

  gboolean is_played = bl_object_is_played (mapper->project, object);

  if (roles & BL_HERO_ROLES && (!mapper->has_hero || is_played))
    {
      mapper->has_hero = TRUE;
      if (!is_played || bl_project_type_index (mapper->project, object->type) < 0)
        set_behaviour (object, BL_BEHAVIOUR_HERO);
      if (!bl_object_is_played (mapper->project, object))
        bl_properties_make_inert (&object->properties, bl_parameter_info (BL_PARAMETER_MOVEMENT)->property);
      if (roles & BL_ROLE_PLATFORMER && bl_properties_count (object->properties) < BL_MAX_PROPERTIES)
        bl_properties_set (&object->properties, bl_parameter_info (BL_PARAMETER_PLATFORMER)->property,
                           BL_PROPERTY_BOOL, "true");
    }
  else if (roles & BL_STOCK_ROLES)
    bl_mapper_claim (mapper, object, bl_roles_get_stock_type (roles));
  else if (roles & BL_ROLE_PATROL)
    set_behaviour (object, BL_BEHAVIOUR_PATROL);
  else if (roles & BL_ROLE_EXIT)
    set_behaviour (object, BL_BEHAVIOUR_EXIT);
  else if (roles & BL_FLAG_HAZARD)
    set_behaviour (object, BL_BEHAVIOUR_HAZARD);
  else if (roles & BL_FLAG_PICKUP)
    set_behaviour (object, BL_BEHAVIOUR_PICKUP);
  else if (roles & BL_ROLE_SCENERY)
    make_scenery (mapper, object, roles);
}

void
bl_object_inherit_from_tile (BlObject *object, const BlTile *tile)
{
  for (guint i = 0; i < bl_properties_count (tile->properties); i++)
    {
      const BlProperty *property = bl_properties_get (tile->properties, i);

      if (g_str_equal (property->name, "class"))
        {
          if (*object->type == '\0')
            bl_set_string (&object->type, property->value);
        }
      else
        bl_properties_set_default (&object->properties, property->name, property->type, property->value);
    }
}
