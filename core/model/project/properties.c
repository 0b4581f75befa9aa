/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/model/project/properties.h"

#include "core/base/size-limits.h"

#include <math.h>

struct BlProperties
{
  BlShared shared;
  GArray *items;
};

static void
clear_property (gpointer item)
{
  BlProperty *property = item;

  g_free (property->name);
  g_free (property->value);
}

static GArray *
new_items (void)
{
  GArray *items = g_array_new (FALSE, FALSE, sizeof (BlProperty));

  g_array_set_clear_func (items, clear_property);
  return items;
}

static void
append (GArray *items, const char *name, BlPropertyType type, const char *value)
{
  BlProperty property = { g_strdup (name), type, g_strdup (value) };

  g_array_append_val (items, property);
}

static void
adopt_properties (gpointer copy)
{
  BlProperties *properties = copy;
  GArray *items = new_items ();

  for (guint i = 0; i < properties->items->len; i++)
    {
      BlProperty property = *bl_properties_get (properties, i);

      property.name = g_strdup (property.name);
      property.value = g_strdup (property.value);
      g_array_append_val (items, property);
    }
  properties->items = items;
}

static void
clear_properties (gpointer properties)
{
  g_array_unref (((BlProperties *) properties)->items);
}

guint
bl_properties_count (const BlProperties *properties)
{
  return properties == NULL ? 0 : properties->items->len;
}

const BlProperty *
bl_properties_get (const BlProperties *properties, guint index)
{
  return &g_array_index (properties->items, BlProperty, index);
}

static int
index_of (const BlProperties *properties, const char *name)
{
  for (guint i = 0; i < bl_properties_count (properties); i++)
    if (g_str_equal (bl_properties_get (properties, i)->name, name))
      return (int) i;
  return -1;
}

const BlProperty *
bl_properties_find (const BlProperties *properties, const char *name)
{
  int index = index_of (properties, name);

  return index < 0 ? NULL : bl_properties_get (properties, index);
}

void
bl_properties_set (BlProperties **properties, const char *name, BlPropertyType type, const char *value)
{
  static const BlSharedClass class = { sizeof (BlProperties), adopt_properties, clear_properties };
  int index = index_of (*properties, name);

  if (*properties == NULL)
    {
      *properties = bl_shared_new (&class);
      (*properties)->items = new_items ();
    }

  GArray *items = ((BlProperties *) bl_shared_edit (properties))->items;

  if (index < 0)
    {
      append (items, name, type, value);
      return;
    }
  g_array_index (items, BlProperty, index).type = type;
  g_array_index (items, BlProperty, index).is_inert = FALSE;
  g_array_index (items, BlProperty, index).is_implied = FALSE;
  bl_set_string (&g_array_index (items, BlProperty, index).value, value);
}

void
bl_properties_set_value (BlProperties **properties, guint index, const char *value)
{
  GArray *items = ((BlProperties *) bl_shared_edit (properties))->items;

  bl_set_string (&g_array_index (items, BlProperty, index).value, value);
}

void
bl_properties_remove (BlProperties **properties, const char *name)
{
  int index = index_of (*properties, name);

  if (index >= 0)
    g_array_remove_index (((BlProperties *) bl_shared_edit (properties))->items, index);
}

const BlProperty *
bl_properties_find_active (const BlProperties *properties, const char *name)
{
  const BlProperty *property = bl_properties_find (properties, name);

  return property == NULL || property->is_inert ? NULL : property;
}

void
bl_properties_make_inert (BlProperties **properties, const char *name)
{
  int index = index_of (*properties, name);

  if (index >= 0)
    g_array_index (((BlProperties *) bl_shared_edit (properties))->items, BlProperty, index).is_inert = TRUE;
}

void
bl_properties_make_implied (BlProperties **properties, const char *name)
{
  int index = index_of (*properties, name);

  if (index >= 0)
    g_array_index (((BlProperties *) bl_shared_edit (properties))->items, BlProperty, index).is_implied =
        TRUE;
}

void
bl_properties_imply (BlProperties **properties, const char *name, BlPropertyType type, const char *value)
{
  if (bl_properties_find (*properties, name) != NULL)
    return;
  bl_properties_set_default (properties, name, type, value);
  bl_properties_make_implied (properties, name);
}

BlProperties *
bl_properties_without_implied (const BlProperties *properties)
{
  BlProperties *own = bl_shared_ref (properties);

  for (guint i = 0; i < bl_properties_count (properties); i++)
    if (bl_properties_get (properties, i)->is_implied)
      bl_properties_remove (&own, bl_properties_get (properties, i)->name);
  return own;
}

gboolean
bl_property_to_number (const BlProperty *property, double *number)
{
  char *end = NULL;

  *number = g_str_equal (property->value, "true");
  if (*number != 0 || g_str_equal (property->value, "false"))
    return TRUE;
  *number = g_ascii_strtod (property->value, &end);
  return end != property->value && *end == '\0' && !isnan (*number);
}

char *
bl_property_parse (BlPropertyType type, const char *text)
{
  g_autofree char *bare = g_strstrip (g_strdup (text));
  char *end = NULL;
  gint64 number;

  switch (type)
    {
    case BL_PROPERTY_INT:
    case BL_PROPERTY_OBJECT:
      if (!g_ascii_string_to_signed (bare, 10, type == BL_PROPERTY_INT ? G_MININT : 0, G_MAXINT, &number,
                                     NULL))
        return NULL;
      return g_strdup_printf ("%d", (int) number);
    case BL_PROPERTY_FLOAT:
      g_strdelimit (bare, ",", '.');
      return isfinite (g_ascii_strtod (bare, &end)) && end != bare && *end == '\0' ? g_steal_pointer (&bare)
                                                                                   : NULL;
    case BL_PROPERTY_BOOL:
      return g_str_equal (bare, "true") || g_str_equal (bare, "false") ? g_steal_pointer (&bare) : NULL;
    case BL_PROPERTY_COLOUR:
      return g_regex_match_simple ("^(#([[:xdigit:]]{2}){3,4})?$", bare, 0, 0) ? g_ascii_strdown (bare, -1)
                                                                               : NULL;
    default:
      return g_strdup (text);
    }
}

const char *
bl_property_first_value (BlPropertyType type)
{
  static const char *const values[] = {
    [BL_PROPERTY_STRING] = "",          [BL_PROPERTY_INT] = "0",
    [BL_PROPERTY_FLOAT] = "0",          [BL_PROPERTY_BOOL] = "false",
    [BL_PROPERTY_COLOUR] = "#ff000000", [BL_PROPERTY_FILE] = "",
    [BL_PROPERTY_OBJECT] = "0",
  };

  return values[type];
}

gboolean
bl_properties_has_value (const BlProperties *properties, const char *name, const char *value)
{
  const BlProperty *property = bl_properties_find_active (properties, name);

  return property != NULL && g_ascii_strcasecmp (property->value, value) == 0;
}

void
bl_properties_set_default (BlProperties **properties, const char *name, BlPropertyType type,
                           const char *value)
{
  if (bl_properties_find (*properties, name) == NULL && bl_properties_count (*properties) < BL_MAX_PROPERTIES)
    bl_properties_set (properties, name, type, value);
}
