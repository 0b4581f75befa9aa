/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/formats/pictures/iff-delta.h"

#define MAX_PLANES 8
#define POINTER_SIZE 4
#define END_OF_PLANE 0xffff

/* These are flags in the `bits` field of an ANHD chunk. */
#define LONG_DATA 1
#define XOR_DATA 2
#define BRUSH_XOR_DATA 4 /* Deluxe Paint uses this bit for XOR_DATA */

enum
{
  METHOD_LONG_RUNS = 2,
  METHOD_SHORT_RUNS = 3,
  METHOD_BYTE_COLUMNS = 5,
  METHOD_STEREO = 6, /* byte columns, with a frame for each eye */
  METHOD_COLUMNS_WITH_DATA_APART = 7,
  METHOD_WORD_COLUMNS = 8,
};

typedef struct
{
  guint8 *top;
  gsize width; /* in bytes */
  gsize height;
  gsize stride;
  gboolean is_xor;
} Plane;

/* Leaves out the half of a longword that is past the end of the row. */
static gboolean
put (const Plane *plane, gsize x, gsize y, BlCursor item)
{
  if (y >= plane->height)
    return FALSE;

  guint8 *to = plane->top + y * plane->stride + x;

  for (gsize i = 0; i < MIN (item.left, plane->width - x); i++)
    to[i] = item.next[i] ^ (plane->is_xor ? to[i] : 0);
  return TRUE;
}

/* A column is a count of operations, each of which skips rows, fills them with one item, or has an item for
 * each. */
static gboolean
apply_column (const Plane *plane, gsize x, BlCursor *codes, gsize code_size, BlCursor *items, gsize item_size)
{
  guint32 literal = 1u << (8 * code_size - 1);
  gsize y = 0;

  for (guint32 left = bl_cursor_be (codes, code_size); left > 0 && !codes->ran_out; left--)
    {
      guint32 code = bl_cursor_be (codes, code_size);
      guint32 count = code == 0 ? bl_cursor_be (codes, code_size) : code & ~literal;
      BlCursor fill = bl_cursor_take (items, code == 0 ? item_size : 0);

      if (code != 0 && code < literal)
        y += count;
      else
        while (count-- > 0)
          if (!put (plane, x, y++, code == 0 ? fill : bl_cursor_take (items, item_size)))
            return FALSE;
    }
  return !codes->ran_out && !items->ran_out;
}

/* Each run starts with the distance from the last item. A negative one stands for -2 minus the distance, and
 * has a count of items after it. */
static gboolean
apply_runs (const Plane *plane, BlCursor *data, gsize item_size)
{
  gsize place = 0;

  for (guint code; (code = bl_cursor_be (data, 2)) != END_OF_PLANE && !data->ran_out;)
    {
      gboolean is_run = code > G_MAXINT16;

      place += (is_run ? END_OF_PLANE - 1 - code : code) * item_size;
      for (guint count = is_run ? bl_cursor_be (data, 2) : 1; count > 0; count--)
        {
          place += is_run ? item_size : 0;
          /* Write a word at a time, since a longword can straddle two rows. */
          for (gsize at = place; at < place + item_size; at += 2)
            if (!put (plane, at % plane->width, at / plane->width, bl_cursor_take (data, 2)))
              return FALSE;
        }
    }
  return !data->ran_out;
}

/* The chunk starts with a table of offsets into it. Returns FALSE for one that is 0. */
static gboolean
follow_pointer (BlCursor chunk, int index, BlCursor *data)
{
  *data = chunk;
  bl_cursor_skip (&chunk, (gsize) index * POINTER_SIZE);

  guint32 offset = bl_cursor_be (&chunk, POINTER_SIZE);

  bl_cursor_skip (data, offset);
  return offset != 0;
}

static gboolean
apply_to_plane (const BlIff *frame, int index, const Plane *plane)
{
  gsize size = frame->delta_bits & LONG_DATA ? 4 : 2;
  gboolean is_whole = TRUE;
  BlCursor codes;
  BlCursor items;

  if (!follow_pointer (frame->delta, index, &codes))
    return TRUE;
  switch (frame->method)
    {
    case METHOD_LONG_RUNS:
    case METHOD_SHORT_RUNS:
      return apply_runs (plane, &codes, frame->method == METHOD_LONG_RUNS ? 4 : 2);
    case METHOD_COLUMNS_WITH_DATA_APART:
      follow_pointer (frame->delta, MAX_PLANES + index, &items);
      for (gsize x = 0; x < plane->width && is_whole; x += size)
        is_whole = apply_column (plane, x, &codes, 1, &items, size);
      return is_whole;
    case METHOD_WORD_COLUMNS:
      /* A last column that is too narrow for longwords is in words. */
      for (gsize x = 0; x < plane->width && is_whole; x += size)
        is_whole = apply_column (plane, x, &codes, MIN (size, plane->width - x), &codes,
                                 MIN (size, plane->width - x));
      return is_whole;
    default:
      for (gsize x = 0; x < plane->width && is_whole; x++)
        is_whole = apply_column (plane, x, &codes, 1, &codes, 1);
      return is_whole;
    }
}

gboolean
bl_iff_delta_is_known (const BlIff *frame)
{
  return frame->has_delta && !frame->is_chunky && frame->planes <= MAX_PLANES
         && (frame->method == METHOD_LONG_RUNS || frame->method == METHOD_SHORT_RUNS
             || (frame->method >= METHOD_BYTE_COLUMNS && frame->method <= METHOD_WORD_COLUMNS));
}

gboolean
bl_iff_delta_is_of_brush (const BlIff *frame)
{
  return frame->method == METHOD_BYTE_COLUMNS && frame->interleave == 1
         && (frame->delta_bits & (XOR_DATA | BRUSH_XOR_DATA));
}

gboolean
bl_iff_delta_apply (const BlIff *frame, guint8 *rows)
{
  gsize width = bl_iff_plane_bytes (frame->width);
  gboolean is_xor = bl_iff_delta_is_of_brush (frame)
                    || (frame->method >= METHOD_BYTE_COLUMNS && (frame->delta_bits & XOR_DATA));

  for (int i = 0; i < frame->planes; i++)
    if (!apply_to_plane (frame, i,
                         &(Plane){ rows + i * width, width, frame->height, bl_iff_row_size (frame), is_xor }))
      return FALSE;
  return TRUE;
}
