/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/objects/object-types.h"

#include "core/edit/objects/hero-edits.h"
#include "core/edit/types/stock-types.h"
#include "core/edit/types/type-edits.h"
#include "core/model/game/rules/rule-owner.h"

#include <glib/gi18n.h>

static const BlActorType *
find_copy_or_stock (const BlProject *project, const BlActorType *stock)
{
  g_autofree char *name = bl_project_name_stock_type (project, stock);
  const BlActorType *copy = bl_project_find_type (project, name);

  return copy != NULL ? copy : stock;
}

const BlActorType *
bl_project_find_type_or_stock (const BlProject *project, const char *name)
{
  const BlActorType *type = bl_project_find_type (project, name);

  return type != NULL || bl_stock_type_find (name) == NULL
             ? type
             : find_copy_or_stock (project, bl_stock_type_find (name));
}

GPtrArray *
bl_project_list_types (const BlProject *project)
{
  GPtrArray *own = bl_shared_list_copy (project->types);
  GPtrArray *types = bl_shared_list_new ();
  const GPtrArray *stock = bl_stock_types ();

  for (guint i = 0; i < stock->len; i++)
    {
      const BlActorType *type = find_copy_or_stock (project, stock->pdata[i]);

      g_ptr_array_add (types, bl_shared_ref (type));
      g_ptr_array_remove (own, (gpointer) type);
    }
  g_ptr_array_extend_and_steal (own, types);
  return own;
}

const BlActorType *
bl_project_provide_type (BlProject *project, const char *name, GError **error)
{
  const BlActorType *type = bl_project_find_type (project, name);

  return type != NULL || bl_stock_type_find (name) == NULL ? type
                                                           : bl_project_add_stock_type (project, name, error);
}

/* The project's first hero gives its type a stand-in and, unless the user has set the type up, the feel of a
 * new platformer. Returns FALSE if that could change other objects, or there is no room. */
static gboolean
dress_hero_type (BlProject *project, const BlObject *hero)
{
  gboolean is_untouched = bl_project_type_index (project, hero->type) < 0;
  g_autoptr (BlObject) model = bl_project_new_hero (project, bl_project_get_level (project, 0), hero, TRUE);
  BlActorType *type = bl_project_count_objects_of_type (project, hero->type) > 0
                          ? NULL
                          : bl_project_edit_type_named (project, hero->type);

  if (type == NULL)
    return FALSE;
  type->sprite = bl_project_add_stand_in (project);
  for (guint i = 0; is_untouched && i < bl_properties_count (model->properties); i++)
    {
      const BlProperty *property = bl_properties_get (model->properties, i);

      bl_properties_set_default (&type->properties, property->name, property->type, property->value);
    }
  return TRUE;
}

/* A hero whose type has no sprite is like that of another level, or else a stand-in. */
static void
dress_hero (BlProject *project, BlObject *hero)
{
  const BlLayer *layer;

  for (guint i = 0; i < project->levels->len; i++)
    {
      const BlObject *other =
          bl_level_find_hero (project, bl_project_get_level (project, i), project->machine, &layer);

      if (other != NULL && g_ascii_strcasecmp (other->type, hero->type) == 0)
        {
          hero->sprite = other->sprite;
          hero->tile = other->tile;
          bl_shared_set (&hero->properties, other->properties);
          return;
        }
    }
  if (!dress_hero_type (project, hero))
    hero->sprite = bl_project_add_stand_in (project);
}

BlObject *
bl_project_make_typed_object (BlProject *project, const char *name)
{
  const BlActorType *type = bl_project_provide_type (project, name, NULL);

  if (type == NULL)
    return NULL;

  BlObject *object = bl_object_new (0, BL_SHAPE_RECTANGLE);

  bl_set_string (&object->type, type->name);
  if (type->sprite == 0 && bl_object_is_played (project, object))
    dress_hero (project, object);
  else if (type->sprite == 0 && bl_built_in_type_find (type->name) != NULL)
    object->sprite = bl_project_provide_stand_in (project, bl_built_in_type_find (type->name)->name);
  bl_object_fit_picture (object, project);
  return object;
}

guint
bl_project_add_typed_object (BlProject *project, guint level_index, guint layer_id, const char *name)
{
  const BlLayer *home;
  const BlObject *hero =
      bl_level_find_hero (project, bl_project_get_level (project, level_index), project->machine, &home);

  if (hero != NULL && g_ascii_strcasecmp (hero->type, name) == 0)
    return hero->id;

  g_autoptr (BlObject) object = bl_project_make_typed_object (project, name);
  BlLevel *level = bl_project_edit_level (project, level_index);
  BlLayer *layer = object == NULL ? NULL : bl_level_edit_object_layer (level, layer_id);

  return layer == NULL ? 0 : bl_level_add_actor (level, layer, object, (BlPoint){ 0 })->id;
}

void
bl_project_put_object (BlProject *project, guint level_index, guint id, BlPoint foot, BlRect box)
{
  BlLevel *level = bl_project_edit_level (project, level_index);
  BlObject *object = bl_level_edit_object (level, id);
  g_autoptr (BlIds) ids = bl_ids_new (id);
  const BlLayer *layer;

  bl_level_find_object (level, id, &layer);
  if (!bl_object_is_actor (project, object))
    {
      object->width = box.width;
      object->height = box.height;
      foot = (BlPoint){ box.x + box.width / 2, box.y + box.height };
    }

  BlPoint from = bl_object_foot (layer, object);

  bl_objects_move (project, level, ids, (BlPoint){ foot.x - from.x, foot.y - from.y });
}

const char *
bl_level_name_object (BlLevel *level, guint id)
{
  BlObject *object = bl_level_edit_object (level, id);
  const BlLayer *layer;

  if (bl_level_find_object_named (level, object->name, &layer) == object)
    return object->name;

  const char *stem = *object->name != '\0'   ? object->name
                     : *object->type != '\0' ? object->type
                                             : _ ("Object");
  g_autofree char *name = bl_level_suggest_object_name (level, stem);

  bl_set_string (&object->name, name);
  return object->name;
}
