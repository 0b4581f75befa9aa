/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/option.h"

#include "core/base/error.h"

#include <glib/gi18n.h>

const BlOption bl_test_keys_option = {
  "test-keys",
  N_ ("Test keys"),
  N_ ("In a game with a hero, let M skip a level and R show the raster time"),
  (const BlChoice[]){ { "no", N_ ("No") }, { "yes", N_ ("Yes") }, { 0 } },
  .is_switch = TRUE,
};

const BlOption *
bl_options_find (const BlOption *const *options, const char *name)
{
  for (; options != NULL && *options != NULL; options++)
    if (g_str_equal ((*options)->name, name))
      return *options;
  return NULL;
}

static gboolean
parse (const BlOption *option, const char *value, int *number)
{
  gint64 parsed = 0;

  *number = 0;
  for (; option->choices != NULL && option->choices[*number].value != NULL; ++*number)
    if (g_str_equal (option->choices[*number].value, value))
      return TRUE;
  if (option->choices != NULL)
    return FALSE;
  if (option->is_list)
    return g_regex_match_simple ("^[a-z0-9, -]{1,256}$", value, G_REGEX_DOLLAR_ENDONLY | G_REGEX_RAW, 0);
  if (option->most == 0)
    return g_regex_match_simple ("^[A-Za-z][A-Za-z0-9_]{0,31}$", value, G_REGEX_DOLLAR_ENDONLY | G_REGEX_RAW,
                                 0);
  if (!g_ascii_string_to_signed (value, 10, option->least, option->most, &parsed, NULL))
    return FALSE;
  *number = (int) parsed;
  return TRUE;
}

char *
bl_option_describe (const BlOption *option)
{
  if (option->is_list)
    return g_strdup (_ ("NAME,NAME…"));
  if (option->choices == NULL)
    return option->most == 0 ? g_strdup (_ ("IDENTIFIER"))
                             : g_strdup_printf ("%d-%d", option->least, option->most);

  GString *values = g_string_new (NULL);

  for (const BlChoice *choice = option->choices; choice->value != NULL; choice++)
    g_string_append_printf (values, "%s%s", values->len > 0 ? "|" : "", choice->value);
  return g_string_free (values, FALSE);
}

gboolean
bl_options_check (const BlOption *const *options, const BlProperties *values, GError **error)
{
  for (guint i = 0; i < bl_properties_count (values); i++)
    {
      const BlProperty *given = bl_properties_get (values, i);
      const BlOption *option = bl_options_find (options, given->name);
      int number;

      if (option == NULL)
        return bl_fail (error, BL_ERROR_SETTING, _ ("This target has no option --%s"), given->name);

      g_autofree char *taken = bl_option_describe (option);

      if (!parse (option, given->value, &number))
        return bl_fail (error, BL_ERROR_SETTING, _ ("--%s takes %s, not “%s”"), given->name, taken,
                        given->value);
    }
  return TRUE;
}

static const char *
find_implied (const BlOption *option, const BlProperty *given, const char *name)
{
  int index;

  if (option == NULL || option->choices == NULL || !parse (option, given->value, &index))
    return NULL;
  for (const char *const *pair = option->choices[index].implies; pair != NULL && *pair != NULL; pair += 2)
    if (g_str_equal (pair[0], name))
      return pair[1];
  return NULL;
}

const char *
bl_option_get (const BlOption *const *options, const BlProperties *values, const BlOption *option)
{
  const BlProperty *own = bl_properties_find (values, option->name);

  if (own != NULL)
    return own->value;
  for (guint i = 0; i < bl_properties_count (values); i++)
    {
      const BlProperty *given = bl_properties_get (values, i);
      const char *implied = find_implied (bl_options_find (options, given->name), given, option->name);

      if (implied != NULL)
        return implied;
    }
  return option->choices == NULL ? option->fallback : option->choices[0].value;
}

int
bl_option_get_number (const BlOption *const *options, const BlProperties *values, const BlOption *option)
{
  int number;

  return parse (option, bl_option_get (options, values, option), &number) ? number : option->least;
}
