/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/formats/tiled/tiled-warnings.h"

#include <glib/gi18n.h>

#define MAX_SUBJECTS 3

typedef struct
{
  char *text;
  GPtrArray *subjects; /* the first MAX_SUBJECTS different ones, and one more if there are others */
  gsize count;
} Kind;

struct BlTiledWarnings
{
  GArray *kinds; /* Kind, in the order that they came */
};

static void
clear_kind (gpointer kind)
{
  g_free (((Kind *) kind)->text);
  g_ptr_array_unref (((Kind *) kind)->subjects);
}

BlTiledWarnings *
bl_tiled_warnings_new (void)
{
  BlTiledWarnings *warnings = g_new (BlTiledWarnings, 1);

  warnings->kinds = g_array_new (FALSE, FALSE, sizeof (Kind));
  g_array_set_clear_func (warnings->kinds, clear_kind);
  return warnings;
}

void
bl_tiled_warnings_free (BlTiledWarnings *warnings)
{
  g_array_unref (warnings->kinds);
  g_free (warnings);
}

static Kind *
provide_kind (GArray *kinds, const char *text)
{
  guint i = 0;

  while (i < kinds->len && !g_str_equal (g_array_index (kinds, Kind, i).text, text))
    i++;
  if (i == kinds->len)
    g_array_append_vals (kinds, &(Kind){ g_strdup (text), g_ptr_array_new_with_free_func (g_free) }, 1);
  return &g_array_index (kinds, Kind, i);
}

void
bl_tiled_warn (BlTiledWarnings *warnings, const char *text, gsize count, const char *subject, ...)
{
  if (count == 0)
    return;

  Kind *kind = provide_kind (warnings->kinds, text);
  va_list arguments;

  va_start (arguments, subject);
  g_autofree char *name = g_strdup_vprintf (subject, arguments);
  va_end (arguments);

  kind->count += count;
  if (kind->subjects->len <= MAX_SUBJECTS
      && !g_ptr_array_find_with_equal_func (kind->subjects, name, g_str_equal, NULL))
    g_ptr_array_add (kind->subjects, g_steal_pointer (&name));
}

void
bl_tiled_report_warnings (const BlTiledWarnings *warnings, const char *path, BlTask *task)
{
  for (guint i = 0; i < warnings->kinds->len; i++)
    {
      const Kind *kind = &g_array_index (warnings->kinds, Kind, i);
      g_autoptr (GString) subjects = g_string_new (kind->subjects->pdata[0]);

      for (guint next = 1; next < kind->subjects->len; next++)
        g_string_append_printf (subjects, ", %s",
                                next < MAX_SUBJECTS ? (const char *) kind->subjects->pdata[next] : "…");
      if (kind->count == 1)
        bl_task_warn (task, "%s: %s: %s", path, subjects->str, kind->text);
      else
        bl_task_warn (task, _ ("%s: %s: %s (%zu in all)"), path, subjects->str, kind->text, kind->count);
    }
}
