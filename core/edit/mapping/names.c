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
offer_properties (GPtrArray *names, BlSubjectKind kind, const BlProperties *properties)
{
  for (guint i = 0; i < bl_properties_count (properties); i++)
    {
      const BlProperty *property = bl_properties_get (properties, i);
      g_autofree char *with_value = g_strjoin ("=", property->name, property->value, NULL);
      BlSubjectKind says = g_str_equal (property->name, "group") ? BL_SUBJECT_LAYER : BL_SUBJECT_PROPERTY;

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

static void
offer_layer (GPtrArray *names, BlSubjectKind kind, const BlLayer *layer)
{
  offer_properties (names, kind, layer->properties);
  if (kind == BL_SUBJECT_LAYER)
    offer (names, layer->name);
  for (guint i = 0; layer->kind == BL_LAYER_OBJECTS && i < layer->objects->len; i++)
    {
      const BlObject *object = bl_layer_get_object (layer, i);

      offer_properties (names, kind, object->properties);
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
      offer_layer (names, kind, bl_level_get_layer (bl_project_get_level (project, i), layer));
  for (guint i = 0; i < project->tilesets->len; i++)
    {
      const BlTileset *tileset = bl_project_get_tileset (project, i);

      offer_properties (names, kind, tileset->properties);
      for (guint id = 0; id < tileset->tiles->len; id++)
        offer_properties (names, kind, bl_tileset_get_tile (tileset, id)->properties);
    }
  return names;
}
