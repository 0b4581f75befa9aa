/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Turns Tiled's properties into a project's properties and flags. */
#include "core/formats/tiled/convert/convert.h"

int
bl_tiled_get_number (const BlProperties *properties, const char *name, int most)
{
  const BlProperty *property = bl_properties_find (properties, name);
  gint64 value = 0;

  if (property != NULL)
    g_ascii_string_to_signed (property->value, 10, -most, most, &value, NULL);
  return (int) value;
}

/* Before Tiled 0.16 every property was a string. */
static gboolean
is_boolean (const BlProperty *property)
{
  return g_ascii_strcasecmp (property->value, "true") == 0
         || g_ascii_strcasecmp (property->value, "false") == 0;
}

static void
add_property (BlProperties **properties, const char *name, BlPropertyType type, const char *value)
{
  if (bl_properties_count (*properties) < BL_MAX_PROPERTIES)
    bl_properties_set (properties, name, type, value);
}

void
bl_tiled_take_inert (BlProperties **properties)
{
  const BlProperty *list = bl_properties_find (*properties, BL_TILED_INERT);

  if (list == NULL)
    return;

  g_auto (GStrv) names = g_strsplit (list->value, " ", -1);

  bl_properties_remove (properties, BL_TILED_INERT);
  for (GStrv name = names; *name != NULL; name++)
    bl_properties_make_inert (properties, *name);
}

void
bl_tiled_take_properties (const BlTiledPart *part, BlProperties **properties, guint16 *flags)
{
  for (guint i = 0; i < bl_properties_count (part->properties); i++)
    {
      const BlProperty *property = bl_properties_get (part->properties, i);
      g_autofree char *name = g_ascii_strdown (property->name, -1);
      guint16 flag = flags != NULL && is_boolean (property) ? bl_flag_from_name (name) : 0;

      /* Scorpion Engine's name, which it gives to every layer. */
      if (flags != NULL && g_str_equal (name, "foreground")
          && g_ascii_strcasecmp (property->value, "true") == 0)
        flag = BL_FLAG_CLOSE;
      if (flag == 0)
        add_property (properties, property->name, property->type, property->value);
      else if (g_ascii_strcasecmp (property->value, "true") == 0)
        *flags |= flag;
      else
        *flags &= ~flag;
    }
  bl_tiled_take_inert (properties);
  if (part->losses & BL_LOST_COLLISION)
    add_property (properties, BL_TILED_COLLISION_SHAPE, BL_PROPERTY_BOOL, "true");
  if (*part->class != '\0' && bl_properties_find (part->properties, "class") == NULL)
    add_property (properties, "class", BL_PROPERTY_STRING, part->class);
}
