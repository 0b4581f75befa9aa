/* SPDX-License-Identifier: GPL-3.0-or-later */
/* ACE's .bm files. It takes a Bob's frames from one bitmap of their width, one below another. */
#include "exporters/raw/raw.h"

#include <glib/gi18n.h>

#define INTERLEAVED 1

void
bl_ace_put_bitmap (BlRawFile *file, const BlBitmapFormat *format, const BlImage *image)
{
  /* After the depth come the version, the flags and two spare bytes. ACE takes one plane as not interleaved.
   */
  const guint8 rest[] = { format->depth, 0,
                          format->order == BL_PIXELS_INTERLEAVED && format->depth > 1 ? INTERLEAVED : 0, 0,
                          0 };

  bl_raw_file_put_words (file, (const guint16[]){ image->width, image->height }, 2);
  g_byte_array_append (file->bytes, rest, sizeof rest);
  bl_bitmap_append (file->bytes, format, image->pixels, image->width, image->height);
}

static BlRawFile *
add_file (BlRaw *raw, char *name)
{
  BlRawFile *file = bl_raw_add_third_party_file (raw, name);

  file->has_no_constant = TRUE;
  return file;
}

static const BlImage *
get_image (const BlRaw *raw, guint bob)
{
  return g_array_index (raw->bobs, BlRawBob, bob).image;
}

static int
find_width (const BlRaw *raw, guint bob)
{
  BlBitmapFormat format = { .has_blank_word = raw->layout.has_blank_word };

  return 8 * bl_bitmap_row_bytes (&format, get_image (raw, bob)->width);
}

/* Gives each Bob of the first one's width its row. */
static void
write_bitmaps (BlRaw *raw, guint first, int *rows)
{
  int width = find_width (raw, first);
  int height = 0;

  for (guint i = first; i < raw->bobs->len; i++)
    if (find_width (raw, i) == width)
      {
        rows[i] = height;
        height += get_image (raw, i)->height;
      }
  if (height > G_MAXUINT16)
    {
      bl_task_warn (raw->task, _ ("The Bobs that are %d pixels wide are too many for one .bm file"), width);
      return;
    }

  g_autoptr (BlImage) strip = bl_image_new (width, height);
  BlBitmapFormat format = { BL_PIXELS_INTERLEAVED, raw->depth };

  for (guint i = first; i < raw->bobs->len; i++)
    if (find_width (raw, i) == width)
      bl_image_copy_box (strip, 0, rows[i], get_image (raw, i), bl_image_bounds (get_image (raw, i)));
  bl_ace_put_bitmap (add_file (raw, g_strdup_printf ("bobs%d.bm", width)), &format, strip);
  format.content = BL_BITMAP_MASKED;
  bl_ace_put_bitmap (add_file (raw, g_strdup_printf ("masks%d.bm", width)), &format, strip);
}

void
bl_ace_write_bobs (BlRaw *raw)
{
  if (raw->bobs->len == 0)
    return;

  g_autofree int *rows = g_new (int, raw->bobs->len);
  BlRawFile *table = add_file (raw, g_strdup ("bobs.row"));

  for (guint i = 0; i < raw->bobs->len; i++)
    rows[i] = -1;
  for (guint i = 0; i < raw->bobs->len; i++)
    {
      if (rows[i] < 0)
        write_bitmaps (raw, i, rows);
      bl_raw_file_put (table, rows[i], 2);
    }
}
