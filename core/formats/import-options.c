/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/formats/import-options.h"

#include "core/base/error.h"
#include "core/edit/mapping/mapping.h"

#include <glib/gi18n.h>

gboolean
bl_import_skips (const BlImportOptions *options, const char *layer)
{
  return options->skipped_layers != NULL && g_strv_contains (options->skipped_layers, layer);
}

gboolean
bl_import_check_skipped (const BlImportOptions *options, GPtrArray *names, const char *path, GError **error)
{
  for (guint i = 0; options->found_layers != NULL && i < names->len; i++)
    if (!g_ptr_array_find_with_equal_func (options->found_layers, names->pdata[i], g_str_equal, NULL))
      g_ptr_array_add (options->found_layers, g_strdup (names->pdata[i]));
  if (options->found_layers != NULL)
    return TRUE;
  for (const char *const *name = options->skipped_layers; name != NULL && *name != NULL; name++)
    {
      if (g_ptr_array_find_with_equal_func (names, *name, g_str_equal, NULL))
        continue;

      g_autoptr (GString) list = g_string_new (NULL);

      for (guint i = 0; i < names->len; i++)
        g_string_append_printf (list, "%s“%s”", i > 0 ? ", " : "", (const char *) names->pdata[i]);
      return bl_fail (error, BL_ERROR_NOT_FOUND, _ ("%s: there is no layer “%s” to skip; the layers are %s"),
                      path, *name, list->str);
    }
  return TRUE;
}

void
bl_import_give_roles (const BlImportOptions *options, BlProject *project, GHashTable *classed, BlTask *task)
{
  g_auto (GStrv) unmatched = bl_project_give_roles (project, options->mappings, classed, task);

  if (options->unmatched != NULL)
    *options->unmatched = g_steal_pointer (&unmatched);
}
