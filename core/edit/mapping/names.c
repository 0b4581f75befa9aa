/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The names in a project that a mapping could be about. */
#include "core/edit/mapping/mapping.h"

/* A longer list would be too long to choose from. A mapping can still name anything. */
#define MAX_NAMES 100

static void
offer (GPtrArray *names, const char *name)
{
  if (*name == '\0' || names->len == MAX_NAMES)
    return;
  for (guint i = 0; i < names->len; i++)
    if (g_ascii_strcasecmp (names->pdata[i], name) == 0)
      return;
  g_ptr_array_add (names, g_strdup (name));
}

static void
offer_properties (GPtrArray *names, BlSubjectKind kind, const BlProperties *properties, gboolean is_layer)
{
  for (guint i = 0; i < bl_properties_count (properties); i++)
    {
      const BlProperty *property = bl_properties_get (properties, i);
      g_autofree char *with_value = g_strjoin ("=", property->name, property->value, NULL);
      BlSubjectKind says =
          is_layer && g_str_equal (property->name, "group") ? BL_SUBJECT_LAYER : BL_SUBJECT_PROPERTY;

      if (g_str_equal (property->name, "class"))
        says = BL_SUBJECT_TYPE;
      if (says != kind || g_str_equal (property->name, BL_ASSUMED_ROLES)
          || g_str_equal (property->name, BL_WANTS_STAND_IN) || g_str_equal (property->value, "false"))
        continue;
      if (kind != BL_SUBJECT_PROPERTY)
        offer (names, property->value);
      else
        offer (names, property->type == BL_PROPERTY_STRING && *property->value != '\0' ? with_value
                                                                                       : property->name);
    }
}

/* Import puts tiles that lie over each other on layers “NAME 2”, “NAME 3” and so on, in a group NAME. */
static gboolean
continues_stack (const BlLevel *level, const BlLayer *layer)
{
  const BlProperty *group = bl_properties_find (layer->properties, "group");

  if (group == NULL || !g_str_has_prefix (layer->name, group->value)
      || !g_regex_match_simple ("^ [0-9]+$", layer->name + strlen (group->value), 0, 0))
    return FALSE;
  for (guint i = 0; i < level->layers->len; i++)
    if (g_str_equal (bl_level_get_layer (level, i)->name, group->value))
      return TRUE;
  return FALSE;
}

static void
offer_layer (GPtrArray *names, BlSubjectKind kind, const BlLevel *level, guint index)
{
  const BlLayer *layer = bl_level_get_layer (level, index);

  offer_properties (names, kind, layer->properties, TRUE);
  if (kind == BL_SUBJECT_LAYER && !continues_stack (level, layer))
    offer (names, layer->name);
  for (guint i = 0; layer->kind == BL_LAYER_OBJECTS && i < layer->objects->len; i++)
    {
      const BlObject *object = bl_layer_get_object (layer, i);

      offer_properties (names, kind, object->properties, FALSE);
      if (kind == BL_SUBJECT_TYPE && bl_properties_find (object->properties, "class") == NULL)
        offer (names, *object->type != '\0' ? object->type : object->name);
      /* One without a type is among the types already. */
      if (kind == BL_SUBJECT_OBJECT && *object->type != '\0')
        offer (names, object->name);
    }
}

GPtrArray *
bl_project_list_names (const BlProject *project, BlSubjectKind kind)
{
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < bl_properties_count (project->mappings); i++)
    {
      const BlProperty *property = bl_properties_get (project->mappings, i);
      BlMapping mapping;

      if (bl_mapping_parse (property->name, property->value, &mapping, NULL) && mapping.kind == kind)
        offer (names, mapping.name);
    }
  for (guint i = 0; i < project->levels->len; i++)
    for (guint layer = 0; layer < bl_project_get_level (project, i)->layers->len; layer++)
      offer_layer (names, kind, bl_project_get_level (project, i), layer);
  for (guint i = 0; i < project->tilesets->len; i++)
    {
      const BlTileset *tileset = bl_project_get_tileset (project, i);

      offer_properties (names, kind, tileset->properties, FALSE);
      for (guint id = 0; id < tileset->tiles->len; id++)
        offer_properties (names, kind, bl_tileset_get_tile (tileset, id)->properties, FALSE);
    }
  return names;
}

BlRoles
bl_project_find_assumed_roles (const BlProject *project, BlSubjectKind kind, const char *name)
{
  const BlMapping mapping = { .kind = kind, .name = name };
  BlRoles roles = 0;

  for (guint i = 0; kind == BL_SUBJECT_LAYER && i < project->levels->len; i++)
    {
      const BlLevel *level = bl_project_get_level (project, i);

      for (guint index = 0; index < level->layers->len; index++)
        if (g_ascii_strcasecmp (bl_level_get_layer (level, index)->name, name) == 0)
          roles |= bl_properties_get_assumed_roles (bl_level_get_layer (level, index)->properties);
    }
  for (guint i = 0; kind == BL_SUBJECT_TYPE && i < project->tilesets->len; i++)
    {
      const BlTileset *tileset = bl_project_get_tileset (project, i);

      for (guint id = 0; tileset->is_blockout && id < tileset->tiles->len; id++)
        if (bl_mapping_matches (&mapping, bl_tileset_get_tile (tileset, id)->properties, NULL, NULL))
          roles |= bl_properties_get_assumed_roles (bl_tileset_get_tile (tileset, id)->properties);
    }
  return roles;
}
