/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/types/stock-types.h"

#include "core/edit/art/sprite-edits.h"
#include "core/edit/types/rule-names.h"
#include "core/edit/types/type-edits.h"

char *
bl_project_name_stock_type (const BlProject *project, const BlActorType *stock)
{
  return bl_built_in_type_find (stock->name) != NULL ? g_strdup (stock->name)
                                                     : bl_project_name_incoming_type (project, stock->name);
}

gboolean
bl_project_can_add_stock_type (const BlProject *project, const char *name)
{
  return bl_stock_type_find (name) != NULL && bl_project_find_type (project, name) == NULL
         && bl_project_count_objects_of_type (project, name) == 0;
}

void
bl_project_append_stock_type (BlProject *project, const BlActorType *stock, const char *name)
{
  if (bl_project_find_type (project, name) == NULL && project->types->len < BL_MAX_ACTOR_TYPES)
    {
      BlActorType *type = bl_shared_copy (stock);

      bl_set_string (&type->name, name);
      g_ptr_array_add (project->types, type);
    }
  if (bl_project_find_type (project, stock->name) == NULL)
    bl_project_rename_type_in_rules (project, stock->name, name);
}

static void
provide (BlProject *project, const BlActorType *stock)
{
  g_autofree char *name = bl_project_name_stock_type (project, stock);

  bl_project_append_stock_type (project, stock, name);
}

static void
provide_missing (BlProject *project, const GPtrArray *names)
{
  for (guint i = 0; i < names->len; i++)
    if (bl_project_find_type (project, names->pdata[i]) == NULL
        && bl_stock_type_find (names->pdata[i]) != NULL)
      provide (project, bl_stock_type_find (names->pdata[i]));
}

/* The list of types grows on the way. */
static void
add_spawned_types (BlProject *project, guint first)
{
  for (guint i = first; i < project->types->len; i++)
    {
      g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

      bl_rule_owner_list_types (&(BlRuleOwner){ project, .type = bl_project_get_type (project, i) }, names);
      provide_missing (project, names);
    }
}

static void
list_types (const BlRuleOwner *owner, gpointer names)
{
  bl_rule_owner_list_types (owner, names);
}

void
bl_project_add_types_named_in_rules (BlProject *project)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  guint first = project->types->len;

  bl_project_foreach_rule_owner (project, list_types, names);
  for (guint i = 0; i < project->levels->len; i++)
    bl_level_foreach_rule_owner (project, bl_project_get_level (project, i), list_types, names);
  provide_missing (project, names);
  add_spawned_types (project, first);
}

/* Returns the stock type that one such as "door-2" is a copy of, or NULL. */
static const BlActorType *
find_original (const BlActorType *type)
{
  g_autofree char *stem = bl_type_name_stem (type->name);

  return bl_stock_type_find (stem);
}

/* Returns the first object's tile, or none if some object has no picture of its own. */
static BlCell
find_common_tile (const BlProject *project, const char *name)
{
  g_autoptr (GArray) places = bl_project_list_objects_of_type (project, name);
  BlCell first = { 0 };

  for (guint i = 0; i < places->len; i++)
    {
      const BlObject *object = bl_project_get_object (project, g_array_index (places, BlObjectPlace, i));

      if (object->points->len == 0 && !bl_object_is_actor (project, object))
        return (BlCell){ 0 };
      if (first.tileset == 0)
        first = object->tile;
    }
  return first;
}

void
bl_project_give_types_sprites (BlProject *project, guint first)
{
  for (guint i = first; i < project->types->len; i++)
    {
      g_autoptr (BlActorType) type = bl_shared_ref (bl_project_get_type (project, i));
      const BlActorType *stock = find_original (type);
      g_autoptr (BlArt) stand_in = stock == NULL ? NULL : bl_stand_in_picture (stock->name);

      if (stand_in == NULL || type->sprite != 0 || bl_built_in_type_find (type->name) != NULL)
        continue;

      guint sprite = bl_project_add_tile_sprite (project, type->name, find_common_tile (project, type->name));

      bl_project_set_type_sprite (project, type->name,
                                  sprite != 0 ? sprite : bl_project_provide_stand_in (project, stock->name));
    }
}

const BlActorType *
bl_project_add_stock_type (BlProject *project, const char *stock_name, GError **error)
{
  const BlActorType *stock = bl_stock_type_find (stock_name);
  g_autofree char *name = bl_project_name_stock_type (project, stock);
  guint first = project->types->len;

  if (bl_project_find_type (project, name) == NULL && !bl_project_has_capacity_for_type (project, error))
    return NULL;
  bl_project_append_stock_type (project, stock, name);
  add_spawned_types (project, first);
  bl_project_give_types_sprites (project, first);
  return bl_project_find_type (project, name);
}
