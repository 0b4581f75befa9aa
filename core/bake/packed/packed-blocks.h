/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writes the blocks of core/engine/loader/packed-files.h. Sizes are multiples of four. */
#pragma once

#include <glib.h>

/* Appends the bytes as a compressed section. */
void bl_append_section (GByteArray *file, gconstpointer data, gsize bytes, gboolean is_big_endian);

/* Appends them as one block that is not compressed, so that its size is known and its start can be seen. */
void bl_append_plain_block (GByteArray *file, gconstpointer data, gsize bytes, gboolean is_big_endian);

/* Does the same with a record of 32-bit numbers, which it puts into the machine's byte order. */
void bl_append_header (GByteArray *file, gconstpointer header, gsize bytes, gboolean is_big_endian);
