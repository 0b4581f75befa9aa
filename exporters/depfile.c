/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/depfile.h"

#include "core/base/error.h"

#include <glib/gi18n.h>

static gboolean
put_name (GString *rule, const char *name, const char *after, GError **error)
{
  g_autofree char *shown = g_filename_display_name (name);

  if (name[strcspn (name, "\n\r\t\\;=|%")] != '\0')
    return bl_fail (error, BL_ERROR_UNSUPPORTED, _ ("A depfile cannot name “%s”: make would misread it"),
                    shown);
  for (; *name != '\0'; name++)
    {
      if (strchr (" #:$", *name) != NULL)
        g_string_append_c (rule, *name == '$' ? '$' : '\\');
      g_string_append_c (rule, *name);
    }
  g_string_append (rule, after);
  return TRUE;
}

GBytes *
bl_depfile_new (const char *const *targets, const char *const *inputs, GError **error)
{
  g_autoptr (GString) rule = g_string_new (NULL);
  guint last = g_strv_length ((GStrv) targets) - 1;

  for (guint i = 0; i <= last; i++)
    if (!put_name (rule, targets[i], i == last ? ": " : " ", error))
      return NULL;
  for (const char *const *input = inputs; *input != NULL; input++)
    if (!put_name (rule, *input, input[1] == NULL ? "\n\n" : " \\\n ", error))
      return NULL;
  /* With a rule of its own, an input that has gone makes the export run again, and does not stop make. */
  for (; *inputs != NULL; inputs++)
    put_name (rule, *inputs, ":\n", NULL);
  /* An output that has gone makes the export run again too. Ninja and CMake would refuse an output that is
   * also an input, but with no blank after the colon they read the line as harmless targets, up to the colon
   * that ends it. */
  for (guint i = 0; i < last; i++)
    {
      put_name (rule, targets[last], ":", NULL);
      put_name (rule, targets[i], " # exported again if missing:\n", NULL);
    }
  return g_string_free_to_bytes (g_steal_pointer (&rule));
}
