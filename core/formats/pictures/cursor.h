/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads a binary file field by field. Past the end it gives zeros and says so in `ran_out`, so that a parser
 * checks once for a whole record. */
#pragma once

#include <glib.h>
#include <string.h>

typedef struct
{
  const guint8 *next;
  gsize left;
  gboolean ran_out;
} BlCursor;

static inline BlCursor
bl_cursor_new (GBytes *file)
{
  return (BlCursor){ g_bytes_get_data (file, NULL), g_bytes_get_size (file) };
}

/* Takes the next `size` bytes, or as many as there are. */
static inline BlCursor
bl_cursor_take (BlCursor *cursor, gsize size)
{
  BlCursor part = { cursor->next, MIN (size, cursor->left) };

  cursor->ran_out |= size > cursor->left;
  if (part.left > 0)
    cursor->next += part.left;
  cursor->left -= part.left;
  return part;
}

static inline void
bl_cursor_skip (BlCursor *cursor, gsize size)
{
  bl_cursor_take (cursor, size);
}

/* Steps over those bytes if they come next. */
static inline gboolean
bl_cursor_match (BlCursor *cursor, const char *text)
{
  if (cursor->left < strlen (text) || memcmp (cursor->next, text, strlen (text)) != 0)
    return FALSE;
  bl_cursor_skip (cursor, strlen (text));
  return TRUE;
}

/* Reads an unsigned big-endian number of up to four bytes. */
static inline guint32
bl_cursor_be (BlCursor *cursor, gsize size)
{
  BlCursor bytes = bl_cursor_take (cursor, size);
  guint32 number = 0;

  for (gsize i = 0; i < bytes.left; i++)
    number = number << 8 | bytes.next[i];
  return number;
}

/* Reads an unsigned little-endian number of up to four bytes. */
static inline guint32
bl_cursor_le (BlCursor *cursor, gsize size)
{
  BlCursor bytes = bl_cursor_take (cursor, size);
  guint32 number = 0;

  for (gsize i = bytes.left; i > 0; i--)
    number = number << 8 | bytes.next[i - 1];
  return number;
}

static inline guint8
bl_cursor_byte (BlCursor *cursor)
{
  return bl_cursor_be (cursor, 1);
}
