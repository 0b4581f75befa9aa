/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/base/shared.h"

gpointer
bl_shared_new (const BlSharedClass *class)
{
  BlShared *part = g_malloc0 (class->size);

  g_atomic_ref_count_init (&part->references);
  part->class = class;
  return part;
}

gpointer
bl_shared_copy (gconstpointer part)
{
  const BlSharedClass *class = ((const BlShared *) part)->class;
  BlShared *copy = g_malloc (class->size);

  /* The count is left out: another thread may be changing it. */
  memcpy (copy + 1, (const BlShared *) part + 1, class->size - sizeof (BlShared));
  g_atomic_ref_count_init (&copy->references);
  copy->class = class;
  if (class->adopt != NULL)
    class->adopt (copy);
  return copy;
}

gpointer
bl_shared_ref (gconstpointer part)
{
  BlShared *shared = (BlShared *) part;

  if (shared != NULL)
    g_atomic_ref_count_inc (&shared->references);
  return shared;
}

void
bl_shared_unref (gconstpointer part)
{
  BlShared *shared = (BlShared *) part;

  if (shared == NULL || !g_atomic_ref_count_dec (&shared->references))
    return;
  if (shared->class->clear != NULL)
    shared->class->clear (shared);
  g_free (shared);
}

static BlShared *
read_slot (gconstpointer slot)
{
  BlShared *part;

  memcpy (&part, slot, sizeof part);
  return part;
}

static void
replace_in_slot (gpointer slot, BlShared *owned)
{
  BlShared *old = read_slot (slot);

  memcpy (slot, &owned, sizeof owned);
  bl_shared_unref (old);
}

gpointer
bl_shared_edit (gpointer slot)
{
  BlShared *part = read_slot (slot);

  if (!g_atomic_ref_count_compare (&part->references, 1))
    replace_in_slot (slot, bl_shared_copy (part));
  return read_slot (slot);
}

void
bl_shared_set (gpointer slot, gconstpointer part)
{
  replace_in_slot (slot, bl_shared_ref (part));
}

static void
unref_element (gpointer part)
{
  bl_shared_unref (part);
}

static gpointer
ref_element (gconstpointer part, gpointer unused)
{
  return bl_shared_ref (part);
}

GPtrArray *
bl_shared_list_new (void)
{
  return g_ptr_array_new_with_free_func (unref_element);
}

GPtrArray *
bl_shared_list_copy (GPtrArray *list)
{
  return g_ptr_array_copy (list, ref_element, NULL);
}

gboolean
bl_shared_list_equal (const GPtrArray *a, const GPtrArray *b)
{
  return a->len == b->len && (a->len == 0 || memcmp (a->pdata, b->pdata, a->len * sizeof (gpointer)) == 0);
}

void
bl_set_string (char **slot, const char *text)
{
  char *copy = g_strdup (text);

  g_free (*slot);
  *slot = copy;
}
