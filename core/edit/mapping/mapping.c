/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/mapping/mapping.h"

#include "core/base/error.h"
#include "core/model/game/behaviour.h"

#include <glib/gi18n.h>

#define NO_ROLE "none"

static const char *const prefixes[BL_SUBJECT_COUNT] = { "layer:", "property:", "type:", "tiles:", "object:" };

static int
count_roles (void)
{
  return BL_FIRST_STOCK_ROLE + (int) bl_stock_types ()->len - BL_BEHAVIOUR_COUNT;
}

static const BlActorType *
get_stock_type (int bit)
{
  return bl_stock_types ()->pdata[bit - BL_FIRST_STOCK_ROLE + BL_BEHAVIOUR_COUNT];
}

BlRoles
bl_stock_type_role (const char *name)
{
  for (int bit = BL_FIRST_STOCK_ROLE; bit < count_roles (); bit++)
    if (g_ascii_strcasecmp (get_stock_type (bit)->name, name) == 0)
      return (BlRoles) 1 << bit;
  return 0;
}

const BlActorType *
bl_roles_get_stock_type (BlRoles roles)
{
  for (int bit = BL_FIRST_STOCK_ROLE; roles >> bit != 0 && bit < count_roles (); bit++)
    if (roles >> bit & 1)
      return get_stock_type (bit);
  return NULL;
}

static const char *
get_role_name (int bit)
{
  static const char *const others[BL_FIRST_STOCK_ROLE - BL_FLAG_COUNT] = { "marker", "hero",   "platformer",
                                                                           "exit",   "patrol", "scenery" };

  if (bit >= BL_FIRST_STOCK_ROLE)
    return get_stock_type (bit)->name;
  return bit < BL_FLAG_COUNT ? bl_flag_name (bit) : others[bit - BL_FLAG_COUNT];
}

char *
bl_roles_to_string (BlRoles roles)
{
  GString *text = g_string_new (roles == 0 ? NO_ROLE : NULL);

  for (int bit = 0; bit < count_roles (); bit++)
    if (roles >> bit & 1)
      g_string_append_printf (text, "%s%s", text->len > 0 ? "," : "", get_role_name (bit));
  return g_string_free (text, FALSE);
}

char *
bl_mapping_subject (BlSubjectKind kind, const char *name)
{
  return g_strconcat (prefixes[kind], name, NULL);
}

static gboolean
parse_roles (const char *text, BlRoles *roles, GError **error)
{
  g_auto (GStrv) words = g_strsplit (text, ",", -1);

  *roles = 0;
  for (char **word = words; *word != NULL; word++)
    {
      int bit = 0;

      while (bit < count_roles () && g_ascii_strcasecmp (g_strstrip (*word), get_role_name (bit)) != 0)
        bit++;
      if (bit < count_roles ())
        *roles |= (BlRoles) 1 << bit;
      else if (!g_str_equal (*word, NO_ROLE))
        {
          g_autofree char *all = bl_roles_to_string (G_MAXUINT64);

          return bl_fail (error, BL_ERROR_SETTING, _ ("There is no role “%s”; there are %s and none"), *word,
                          all);
        }
    }
  return TRUE;
}

/* `is_listed` has `count` bytes. */
static gboolean
parse_tiles (const char *name, guint8 *is_listed, guint count)
{
  const char *slash = strrchr (name, '/');
  g_auto (GStrv) ranges = g_strsplit (slash == NULL ? name : slash + 1, ",", -1);

  for (char **range = ranges; *range != NULL; range++)
    {
      g_auto (GStrv) ends = g_strsplit (*range, "-", 2);
      guint64 first;
      guint64 last;

      if (ends[0] == NULL
          || !g_ascii_string_to_unsigned (g_strstrip (ends[0]), 10, 0, BL_MAX_TILES, &first, NULL)
          || !g_ascii_string_to_unsigned (g_strstrip (ends[ends[1] != NULL]), 10, first, BL_MAX_TILES, &last,
                                          NULL))
        return FALSE;
      for (; first <= last && first < count; first++)
        is_listed[first] = TRUE;
    }
  return ranges[0] != NULL;
}

gboolean
bl_mapping_list_tiles (const BlMapping *mapping, const BlTileset *tileset, guint8 *is_listed)
{
  const char *slash = strrchr (mapping->name, '/');
  g_autofree char *name = slash == NULL ? NULL : g_strndup (mapping->name, slash - mapping->name);

  return (name == NULL || g_ascii_strcasecmp (name, tileset->name) == 0)
         && parse_tiles (mapping->name, is_listed, tileset->tiles->len);
}

gboolean
bl_mapping_parse (const char *subject, const char *roles, BlMapping *mapping, GError **error)
{
  int kind = 0;

  while (kind < BL_SUBJECT_COUNT && !g_str_has_prefix (subject, prefixes[kind]))
    kind++;
  if (kind == BL_SUBJECT_COUNT)
    return bl_fail (error, BL_ERROR_SETTING,
                    _ ("“%s” does not start with layer:, property:, type:, object: or tiles:"), subject);
  mapping->kind = kind;
  mapping->name = subject + strlen (prefixes[kind]);
  if (kind == BL_SUBJECT_TILES && !parse_tiles (mapping->name, NULL, 0))
    return bl_fail (error, BL_ERROR_SETTING,
                    _ ("“%s” is not a list of tiles such as 3,16-19 or Castle/3,16-19"), mapping->name);
  return parse_roles (roles, &mapping->roles, error);
}

BlProperties *
bl_mappings_with (const BlProperties *mappings, const BlProperties *changed)
{
  BlProperties *all = bl_shared_ref (mappings);

  for (guint i = 0; i < bl_properties_count (changed); i++)
    bl_properties_set (&all, bl_properties_get (changed, i)->name, BL_PROPERTY_STRING,
                       bl_properties_get (changed, i)->value);
  return all;
}

BlRoles
bl_properties_get_assumed_roles (const BlProperties *properties)
{
  const BlProperty *assumed = bl_properties_find (properties, BL_ASSUMED_ROLES);
  BlRoles roles;

  return assumed != NULL && parse_roles (assumed->value, &roles, NULL) ? roles : 0;
}

static gboolean
has_property (const BlProperties *properties, const char *wanted)
{
  for (guint i = 0; i < bl_properties_count (properties); i++)
    {
      const BlProperty *property = bl_properties_get (properties, i);
      const char *value = property->value;
      gsize length = strlen (property->name);

      if (g_ascii_strncasecmp (wanted, property->name, length) != 0)
        continue;
      if (wanted[length] == '=' && g_ascii_strcasecmp (wanted + length + 1, value) == 0)
        return TRUE;
      if (wanted[length] == '\0' && g_ascii_strcasecmp (value, "false") != 0 && !g_str_equal (value, "0"))
        return TRUE;
    }
  return FALSE;
}

gboolean
bl_mapping_matches (const BlMapping *mapping, const BlProperties *properties, const char *layer,
                    const char *type)
{
  const char *name = mapping->name;

  if (mapping->kind == BL_SUBJECT_LAYER)
    return layer != NULL
           && (g_ascii_strcasecmp (layer, name) == 0 || bl_properties_has_value (properties, "group", name));
  if (mapping->kind == BL_SUBJECT_TYPE)
    return (type != NULL && g_ascii_strcasecmp (type, name) == 0)
           || bl_properties_has_value (properties, "class", name);
  return mapping->kind == BL_SUBJECT_PROPERTY && has_property (properties, name);
}

gboolean
bl_mappings_match (const BlProperties *mappings, const char *layer, const BlProperties *properties,
                   BlRoles *roles)
{
  gboolean has_matched = FALSE;

  *roles = 0;
  for (guint i = 0; i < bl_properties_count (mappings); i++)
    {
      const BlProperty *text = bl_properties_get (mappings, i);
      BlMapping mapping;

      if (!bl_mapping_parse (text->name, text->value, &mapping, NULL)
          || !bl_mapping_matches (&mapping, properties, layer, NULL))
        continue;
      has_matched = TRUE;
      *roles |= mapping.roles;
    }
  return has_matched;
}
