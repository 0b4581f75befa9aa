/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A fast checksum, which tells whether something has changed. It is no defence against forgery. */
#pragma once

#include <glib.h>
#include <xxhash.h>

/* To sum several things, pass each result as the next `seed`. Projects store the results, so the algorithm
 * must not change. */
static inline guint64
bl_checksum (guint64 seed, gconstpointer data, gsize size)
{
  return XXH3_64bits_withSeed (data, size, seed);
}
