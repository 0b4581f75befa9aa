/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A set of objects' ids. */
#pragma once

#include <glib.h>

typedef GHashTable BlIds;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlIds, g_hash_table_unref)

static inline gboolean
bl_ids_has (BlIds *ids, guint id)
{
  return g_hash_table_contains (ids, GUINT_TO_POINTER (id));
}

static inline void
bl_ids_add (BlIds *ids, guint id)
{
  g_hash_table_add (ids, GUINT_TO_POINTER (id));
}

/* Returns a set of that one id, or an empty set for 0. */
static inline BlIds *
bl_ids_new (guint id)
{
  BlIds *ids = g_hash_table_new (NULL, NULL);

  if (id != 0)
    bl_ids_add (ids, id);
  return ids;
}
