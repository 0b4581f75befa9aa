/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/model/game/stock-types.h"

#include "core/model/game/behaviour.h"
#include "core/model/game/rules/rule.h"

#include <gio/gio.h>

GResource *bl_model_get_resource (void);

#define OBJECT_SUFFIX ".object"

static BlPropertyType
guess_type (const char *value)
{
  static const BlPropertyType types[] = { BL_PROPERTY_BOOL, BL_PROPERTY_INT };

  for (guint i = 0; i < G_N_ELEMENTS (types); i++)
    {
      g_autofree char *parsed = bl_property_parse (types[i], value);

      if (parsed != NULL)
        return types[i];
    }
  return g_ascii_isdigit (*value) ? BL_PROPERTY_FLOAT : BL_PROPERTY_STRING;
}

static BlActorType *
read_type (GKeyFile *file, const char *name)
{
  BlActorType *type = bl_actor_type_new (name);
  g_auto (GStrv) keys = g_key_file_get_keys (file, name, NULL, NULL);
  g_autoptr (GString) rules = g_string_new (NULL);

  for (GStrv key = keys; *key != NULL; key++)
    {
      g_autofree char *value = g_key_file_get_value (file, name, *key, NULL);
      gboolean is_object = g_str_has_suffix (*key, OBJECT_SUFFIX);

      if (is_object)
        *strrchr (*key, '.') = '\0';
      if (g_str_has_prefix (*key, "rule-"))
        g_string_append_printf (rules, "%s%s", rules->len > 0 ? "\n" : "", value);
      else
        bl_properties_set (&type->properties, *key, is_object ? BL_PROPERTY_OBJECT : guess_type (value),
                           value);
    }
  if (rules->len > 0)
    bl_properties_set (&type->properties, BL_RULES_PROPERTY, BL_PROPERTY_STRING, rules->str);
  return type;
}

GKeyFile *
bl_model_read_data (const char *name)
{
  g_autofree char *path = g_strconcat ("/org/blitloom/model/", name, NULL);
  g_autoptr (GBytes) text = g_resource_lookup_data (bl_model_get_resource (), path, 0, NULL);
  GKeyFile *file = g_key_file_new ();

  g_key_file_load_from_bytes (file, text, G_KEY_FILE_NONE, NULL);
  return file;
}

static gpointer
read_types (gpointer unused)
{
  g_autoptr (GKeyFile) file = bl_model_read_data ("actor-types.ini");
  GPtrArray *types = bl_shared_list_new ();
  g_auto (GStrv) names = g_key_file_get_groups (file, NULL);

  for (GStrv name = names; *name != NULL; name++)
    g_ptr_array_add (types, read_type (file, *name));
  return types;
}

const GPtrArray *
bl_stock_types (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, read_types, NULL);
}

static const BlActorType *
find_among_first (guint count, const char *name)
{
  const BlActorType *const *types = (gpointer) bl_stock_types ()->pdata;

  for (guint i = 0; i < count; i++)
    if (g_ascii_strcasecmp (types[i]->name, name) == 0)
      return types[i];
  return NULL;
}

const BlActorType *
bl_stock_type_find (const char *name)
{
  return find_among_first (bl_stock_types ()->len, name);
}

const BlActorType *
bl_built_in_type_find (const char *name)
{
  return find_among_first (BL_BEHAVIOUR_COUNT, name);
}
