/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/base/dictionary.h"

#define FIRST_SLOT_BITS 4

/* With this many slots for each value, a search seldom needs a second one. */
#define SLOTS_A_VALUE 4

static gsize
count_slots (const BlDictionary *dictionary)
{
  return (gsize) 1 << dictionary->slot_bits;
}

static gsize
get_capacity (const BlDictionary *dictionary)
{
  return count_slots (dictionary) / SLOTS_A_VALUE;
}

static void
adopt_dictionary (gpointer copy)
{
  BlDictionary *dictionary = copy;

  dictionary->values = g_memdup2 (dictionary->values, get_capacity (dictionary) * sizeof (guint64));
  dictionary->slots = g_memdup2 (dictionary->slots, count_slots (dictionary) * sizeof (guint16));
}

static void
clear_dictionary (gpointer part)
{
  g_free (((BlDictionary *) part)->values);
  g_free (((BlDictionary *) part)->slots);
}

/* Returns the value's slot, or the free one where it belongs. A free slot holds 0, which is also the number
 * of the value 0. */
static inline guint16 *
find_slot (const BlDictionary *dictionary, guint64 value)
{
  gsize slot = bl_hash_bits (value, dictionary->slot_bits);

  while (dictionary->values[dictionary->slots[slot]] != value && dictionary->slots[slot] != 0)
    slot = (slot + 1) & (count_slots (dictionary) - 1);
  return &dictionary->slots[slot];
}

static void
resize (BlDictionary *dictionary, guint slot_bits)
{
  dictionary->slot_bits = slot_bits;
  dictionary->values = g_renew (guint64, dictionary->values, get_capacity (dictionary));
  g_free (dictionary->slots);
  dictionary->slots = g_new0 (guint16, count_slots (dictionary));
  for (guint number = BL_UNNUMBERED + 1; number < dictionary->count; number++)
    *find_slot (dictionary, dictionary->values[number]) = number;
}

BlDictionary *
bl_dictionary_new (void)
{
  static const BlSharedClass class = { sizeof (BlDictionary), adopt_dictionary, clear_dictionary };
  BlDictionary *dictionary = bl_shared_new (&class);

  resize (dictionary, FIRST_SLOT_BITS);
  while (dictionary->count <= BL_UNNUMBERED)
    dictionary->values[dictionary->count++] = 0;
  return dictionary;
}

static G_GNUC_NO_INLINE guint16
add_value (BlDictionary *dictionary, guint64 value)
{
  if (dictionary->count > G_MAXUINT16)
    return BL_UNNUMBERED;
  if (dictionary->count == get_capacity (dictionary))
    resize (dictionary, dictionary->slot_bits + 1);
  *find_slot (dictionary, value) = dictionary->count;
  dictionary->values[dictionary->count] = value;
  return dictionary->count++;
}

guint16
bl_dictionary_number (BlDictionary *dictionary, guint64 value)
{
  guint16 number = *find_slot (dictionary, value);

  return G_LIKELY (dictionary->values[number] == value) ? number : add_value (dictionary, value);
}
