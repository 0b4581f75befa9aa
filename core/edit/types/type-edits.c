/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/types/type-edits.h"

#include "core/base/error.h"
#include "core/edit/objects/object-iterator.h"
#include "core/edit/types/rule-names.h"
#include "core/model/game/stock-types.h"
#include "core/model/level/prefab.h"

#include <glib/gi18n.h>

const BlObject *
bl_project_get_object (const BlProject *project, BlObjectPlace place)
{
  return bl_object_iterator_get (bl_project_get_map (project, place.level),
                                 (BlObjectIterator){ place.layer, place.object });
}

BlObject *
bl_project_edit_object (BlProject *project, BlObjectPlace place)
{
  return bl_object_iterator_edit (bl_project_edit_map (project, place.level),
                                  (BlObjectIterator){ place.layer, place.object });
}

GArray *
bl_project_list_objects_of_type (const BlProject *project, const char *name)
{
  GArray *places = g_array_new (FALSE, FALSE, sizeof (BlObjectPlace));

  for (guint i = 0; i < bl_project_count_maps (project); i++)
    {
      const BlLevel *level = bl_project_get_map (project, i);

      for (BlObjectIterator at = { 0 }; bl_object_iterator_seek (level, &at); at.index++)
        if (g_ascii_strcasecmp (bl_object_iterator_get (level, at)->type, name) == 0)
          g_array_append_vals (places, &(BlObjectPlace){ i, at.layer, at.index }, 1);
    }
  return places;
}

guint
bl_project_count_objects_of_type (const BlProject *project, const char *name)
{
  g_autoptr (GArray) places = bl_project_list_objects_of_type (project, name);

  return places->len;
}

char *
bl_type_numbered_name (const char *stem, guint number)
{
  return number == 1 ? g_strdup (stem) : g_strdup_printf ("%s-%u", stem, number);
}

char *
bl_type_name_stem (const char *name)
{
  const char *dash = strrchr (name, '-');

  return dash != NULL && dash != name && g_ascii_string_to_unsigned (dash + 1, 10, 2, G_MAXINT, NULL, NULL)
             ? g_strndup (name, dash - name)
             : g_strdup (name);
}

char *
bl_project_suggest_type_name (const BlProject *project, const char *name)
{
  g_autofree char *stem = bl_type_name_stem (name);

  for (guint number = 1;; number++)
    {
      g_autofree char *free = bl_type_numbered_name (number == 1 ? name : stem, number);

      if (bl_project_find_type (project, free) == NULL
          && bl_project_count_objects_of_type (project, free) == 0)
        return g_steal_pointer (&free);
    }
}

char *
bl_project_name_incoming_type (const BlProject *project, const char *name)
{
  for (guint number = 1;; number++)
    {
      g_autofree char *numbered = bl_type_numbered_name (name, number);
      int index = bl_project_type_index (project, numbered);

      if (index >= 0)
        return g_strdup (bl_project_get_type (project, index)->name);
      if (bl_project_count_objects_of_type (project, numbered) == 0)
        return g_steal_pointer (&numbered);
    }
}

gboolean
bl_project_has_capacity_for_type (const BlProject *project, GError **error)
{
  return project->types->len < BL_MAX_ACTOR_TYPES
         || bl_fail (error, BL_ERROR_LIMIT, _ ("A project can have %d actor types"), BL_MAX_ACTOR_TYPES);
}

static gboolean
check_name (const BlProject *project, const char *name, GError **error)
{
  if (*name == '\0')
    return bl_fail (error, BL_ERROR_UNSUPPORTED, _ ("A type needs a name"));
  return bl_project_find_type (project, name) == NULL
         || bl_fail (error, BL_ERROR_UNSUPPORTED, _ ("There is already a type “%s”"), name);
}

static BlActorType *
append (BlProject *project, BlActorType *type)
{
  g_ptr_array_add (project->types, type);
  return type;
}

const BlActorType *
bl_project_add_type (BlProject *project, const char *name, GError **error)
{
  if (!check_name (project, name, error) || !bl_project_has_capacity_for_type (project, error))
    return NULL;
  return append (project, bl_actor_type_new (name));
}

const BlActorType *
bl_project_duplicate_type (BlProject *project, const char *name, GError **error)
{
  if (!bl_project_has_capacity_for_type (project, error))
    return NULL;

  BlActorType *copy = bl_shared_copy (bl_project_find_type (project, name));
  g_autofree char *free = bl_project_suggest_type_name (project, copy->name);

  bl_set_string (&copy->name, free);
  return append (project, copy);
}

gboolean
bl_project_rename_type (BlProject *project, const char *name, const char *new_name, GError **error)
{
  g_autofree char *old_name = g_strdup (bl_project_find_type (project, name)->name);

  if (g_str_equal (old_name, new_name))
    return TRUE;
  if (bl_built_in_type_find (old_name) != NULL)
    return bl_fail (error, BL_ERROR_UNSUPPORTED,
                    _ ("The type “%s” is built in, so duplicate it and rename the copy"), old_name);
  if (g_ascii_strcasecmp (old_name, new_name) != 0 && !check_name (project, new_name, error))
    return FALSE;

  g_autoptr (GArray) places = bl_project_list_objects_of_type (project, old_name);

  bl_project_rename_type_in_rules (project, old_name, new_name);
  for (guint i = 0; i < places->len; i++)
    bl_set_string (&bl_project_edit_object (project, g_array_index (places, BlObjectPlace, i))->type,
                   new_name);
  bl_set_string (&bl_project_edit_type_named (project, old_name)->name, new_name);
  return TRUE;
}

void
bl_object_take_from_type (BlObject *object, const BlProject *project)
{
  const BlActorType *type = bl_project_find_type (project, object->type);

  object->sprite = bl_object_sprite (project, object);
  for (guint i = 0; type != NULL && i < bl_properties_count (type->properties); i++)
    {
      const BlProperty *property = bl_properties_get (type->properties, i);
      const BlProperty *own = bl_properties_find_active (object->properties, property->name);
      g_autofree char *value =
          own == NULL ? g_strdup (property->value) : g_strjoin ("\n", own->value, property->value, NULL);

      if (own == NULL ? bl_properties_count (object->properties) < BL_MAX_PROPERTIES
                      : g_str_equal (property->name, BL_RULES_PROPERTY))
        bl_properties_set (&object->properties, property->name, property->type, value);
    }
}

guint
bl_project_remove_type (BlProject *project, const char *name)
{
  g_autoptr (GArray) places = bl_project_list_objects_of_type (project, name);
  gboolean is_built_in = bl_built_in_type_find (name) != NULL;
  int index = bl_project_type_index (project, name);

  if (index < 0)
    return 0;
  for (guint i = 0; i < places->len; i++)
    {
      BlObject *object = bl_project_edit_object (project, g_array_index (places, BlObjectPlace, i));

      object->sprite = bl_object_sprite (project, object);
      if (is_built_in)
        continue;
      bl_object_take_from_type (object, project);
      /* A later type of that name must not run the rules a second time. */
      bl_set_string (&object->type, "");
    }
  g_ptr_array_remove_index (project->types, index);
  return places->len;
}

BlActorType *
bl_project_edit_type_named (BlProject *project, const char *name)
{
  int index = bl_project_type_index (project, name);
  const BlActorType *built_in = bl_built_in_type_find (name);

  if (index >= 0)
    return bl_project_edit_type (project, index);
  if (built_in == NULL || !bl_project_has_capacity_for_type (project, NULL))
    return NULL;
  return append (project, bl_shared_copy (built_in));
}

void
bl_project_set_type_sprite (BlProject *project, const char *name, guint sprite)
{
  g_autoptr (BlProject) before = bl_shared_copy (project);
  g_autoptr (GArray) places = bl_project_list_objects_of_type (project, name);
  BlActorType *type = bl_project_edit_type_named (project, name);

  if (type == NULL || type->sprite == sprite)
    return;
  type->sprite = sprite;
  for (guint i = 0; i < places->len; i++)
    {
      BlObjectPlace place = g_array_index (places, BlObjectPlace, i);
      const BlObject *old = bl_project_get_object (before, place);
      BlPose pose = { 0 };

      if (old->sprite != 0 || old->tile.tileset != 0)
        continue;

      BlObject *object = bl_project_edit_object (project, place);

      object->animation = 0;
      bl_object_first_pose (before, old, &pose);
      if (old->width == pose.bounds.width && old->height == pose.bounds.height)
        bl_object_fit_picture (object, project);
    }
}
