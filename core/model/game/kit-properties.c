/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/model/game/kit-properties.h"

GStrv
bl_level_read_list (const BlLevel *level, const char *property)
{
  const BlProperty *found = bl_properties_find (level->properties, property);

  if (found == NULL)
    return NULL;

  g_auto (GStrv) parts = g_strsplit (found->value, ",", -1);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (GStrv part = parts; *part != NULL; part++)
    if (*g_strstrip (*part) != '\0')
      g_strv_builder_add (names, *part);
  return g_strv_builder_end (names);
}

gboolean
bl_level_has_kit_text (const BlLevel *level, const char *place)
{
  g_auto (GStrv) places = bl_level_read_list (level, BL_KIT_TEXT_PROPERTY);

  return places != NULL && g_strv_contains ((const char *const *) places, place);
}
