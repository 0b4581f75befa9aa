/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Gives each different 64-bit value a 16-bit number. The millions of cells of a large level have few
 * different values, so they take a quarter of the memory as numbers, and what follows from a value is worked
 * out once. */
#pragma once

#include "core/base/shared.h"

/* A full dictionary returns this for each new value. The value 0 always has the number 0. */
#define BL_UNNUMBERED 1

typedef struct
{
  BlShared shared;
  guint count;
  guint64 *values; /* by their numbers */
  guint slot_bits;
  guint16 *slots; /* a hash table of numbers */
} BlDictionary;

BlDictionary *bl_dictionary_new (void);

/* Returns the value's number, and adds the value if it is new. */
guint16 bl_dictionary_number (BlDictionary *dictionary, guint64 value);

/* Hashes a value to `bits` bits. The factor is 2^64 over the golden ratio, which keeps neighbouring values
 * apart. */
static inline gsize
bl_hash_bits (guint64 value, guint bits)
{
  return value * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) >> (64 - bits);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlDictionary, bl_shared_unref)
