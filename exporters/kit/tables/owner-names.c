/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/kit/tables/owner-names.h"

#include "core/model/game/behaviour.h"
#include "core/model/game/rules/rule-owner.h"
#include "exporters/kit/player/tables.h"

BlByteStore *
bl_kit_strings_new (void)
{
  BlByteStore *strings = bl_byte_store_new ();

  bl_kit_strings_add (strings, "");
  return strings;
}

guint
bl_kit_strings_add (BlByteStore *strings, const char *text)
{
  return bl_byte_store_add (strings, text, strlen (text) + 1);
}

/* These are instructions to the export, and can be long. */
gboolean
bl_kit_has_property_named (const char *name)
{
  return *name != '\0' && !g_str_equal (name, "rules") && !g_str_has_prefix (name, "kit-");
}

static void
add_property_names (BlByteStore *names, const BlProperties *properties)
{
  for (guint i = 0; i < bl_properties_count (properties); i++)
    if (bl_kit_has_property_named (bl_properties_get (properties, i)->name))
      bl_kit_strings_add (names, bl_properties_get (properties, i)->name);
}

static void
foreach_object (const BlProject *project, void (*visit) (BlByteStore *names, const BlObject *object),
                BlByteStore *names)
{
  for (guint i = 0; i < project->levels->len; i++)
    for (guint j = 0; j < bl_project_get_level (project, i)->layers->len; j++)
      {
        const BlLayer *layer = bl_level_get_layer (bl_project_get_level (project, i), j);

        for (guint k = 0; layer->kind == BL_LAYER_OBJECTS && k < layer->objects->len; k++)
          visit (names, bl_layer_get_object (layer, k));
      }
}

static void
add_object_property_names (BlByteStore *names, const BlObject *object)
{
  add_property_names (names, object->properties);
}

/* The engine's own come first, so that no user's name can take their identifiers. The built-in types have no
 * others. */
BlByteStore *
bl_kit_list_property_names (const BlProject *project)
{
  static const char *const built_in[] = { BL_BUILT_IN_VARIABLES };
  BlByteStore *names = bl_kit_strings_new ();

  G_STATIC_ASSERT (G_N_ELEMENTS (built_in) == BL_KIT_LAST_BUILT_IN_PROPERTY);
  for (gsize i = 0; i < G_N_ELEMENTS (built_in); i++)
    bl_kit_strings_add (names, built_in[i]);
  for (int i = 0; i < BL_PARAMETER_COUNT; i++)
    bl_kit_strings_add (names, bl_parameter_info (i)->property);
  for (guint i = 0; i < project->types->len; i++)
    add_property_names (names, bl_project_get_type (project, i)->properties);
  for (guint i = 0; i < project->tilesets->len; i++)
    for (guint id = 0; id < bl_project_get_tileset (project, i)->tiles->len; id++)
      add_property_names (names, bl_tileset_get_tile (bl_project_get_tileset (project, i), id)->properties);
  for (guint i = 0; i < project->levels->len; i++)
    add_property_names (names, bl_project_get_level (project, i)->properties);
  foreach_object (project, add_object_property_names, names);
  return names;
}

static void
add_object_name (BlByteStore *names, const BlObject *object)
{
  bl_kit_strings_add (names, object->name);
}

BlByteStore *
bl_kit_list_object_names (const BlProject *project)
{
  BlByteStore *names = bl_kit_strings_new ();

  foreach_object (project, add_object_name, names);
  return names;
}
