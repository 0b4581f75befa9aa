/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads PNG pictures with libpng. */
#include "core/formats/pictures/decoding.h"

#include <glib/gi18n.h>
#include <png.h>

#define SIGNATURE_SIZE 8

/* All that must outlive a longjmp() out of libpng. */
typedef struct
{
  png_structp png;
  png_infop info;
  const guint8 *next;
  gsize left;
  GError **error;
  BlArt *art;
  gboolean has_partial_alpha;
} Reader;

static void
on_error (png_structp png, const char *message)
{
  Reader *reader = png_get_error_ptr (png);

  bl_fail (reader->error, BL_ERROR_DAMAGED, _ ("the PNG picture is damaged: %s"), message);
  png_longjmp (png, 1);
}

/* libpng's warnings are about colour profiles and other chunks that do not change a pixel. */
static void
ignore_warning (png_structp png, const char *message)
{
}

static void
read_bytes (png_structp png, png_bytep out, size_t length)
{
  Reader *reader = png_get_io_ptr (png);

  if (length > reader->left)
    png_error (png, _ ("it is truncated"));
  memcpy (out, reader->next, length);
  reader->next += length;
  reader->left -= length;
}

/* Each row is read into the start of the memory that it will finally take. */
static void
read_rows (Reader *reader, gpointer memory, gsize stride)
{
  int passes = png_set_interlace_handling (reader->png);

  png_read_update_info (reader->png, reader->info);
  for (int pass = 0; pass < passes; pass++)
    for (int y = 0; y < reader->art->image->height; y++)
      png_read_row (reader->png, (guint8 *) memory + y * stride, NULL);
}

static void
read_indexed (Reader *reader)
{
  BlImage *image = reader->art->image;
  BlPalette *palette = &reader->art->palette;
  png_colorp colours = NULL;
  png_bytep alphas = NULL;
  int alpha_count = 0;

  png_get_PLTE (reader->png, reader->info, &colours, &palette->count);
  for (int i = 0; i < palette->count; i++)
    palette->colours[i] = BL_COLOUR (colours[i].red, colours[i].green, colours[i].blue);
  png_set_packing (reader->png);
  read_rows (reader, image->pixels, image->width * sizeof (BlPixel));
  png_get_tRNS (reader->png, reader->info, &alphas, &alpha_count, NULL);
  for (int y = 0; y < image->height; y++)
    {
      BlPixel *row = bl_image_row (image, y);

      for (int x = image->width - 1; x >= 0; x--)
        {
          int index = ((guint8 *) row)[x];
          guint8 alpha = index < alpha_count ? alphas[index] : BL_OPAQUE;

          row[x] = index | bl_picture_transparency (alpha, &reader->has_partial_alpha);
          if (reader->has_partial_alpha)
            bl_art_keep_alpha (reader->art, (gsize) y * image->width + x, alpha);
        }
    }
}

static void
read_true_colour (Reader *reader)
{
  BlArt *art = reader->art;

  png_set_expand (reader->png);
  png_set_scale_16 (reader->png);
  png_set_gray_to_rgb (reader->png);
  png_set_add_alpha (reader->png, BL_OPAQUE, PNG_FILLER_AFTER);
  read_rows (reader, art->colours, art->image->width * sizeof (BlColour));
  for (gsize i = 0; i < (gsize) art->image->width * art->image->height; i++)
    {
      const guint8 *bytes = (const guint8 *) &art->colours[i];

      art->image->pixels[i] = bl_picture_transparency (bytes[3], &reader->has_partial_alpha);
      if (reader->has_partial_alpha)
        bl_art_keep_alpha (art, i, bytes[3]);
      art->colours[i] = BL_COLOUR (bytes[0], bytes[1], bytes[2]);
    }
}

static gboolean
decode (Reader *reader)
{
  if (setjmp (png_jmpbuf (reader->png)))
    return FALSE;
  png_set_user_limits (reader->png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
  png_set_read_fn (reader->png, reader, read_bytes);
  png_read_info (reader->png, reader->info);

  guint32 width = png_get_image_width (reader->png, reader->info);
  guint32 height = png_get_image_height (reader->png, reader->info);
  gboolean is_indexed = png_get_color_type (reader->png, reader->info) == PNG_COLOR_TYPE_PALETTE;

  if (!bl_picture_check_size (width, height, reader->error)
      || !bl_picture_check_data (png_get_rowbytes (reader->png, reader->info) * height, reader->left,
                                 BL_BEST_DEFLATE_RATIO, reader->error))
    return FALSE;
  reader->art = bl_art_new ((int) width, (int) height, !is_indexed);
  if (is_indexed)
    read_indexed (reader);
  else
    read_true_colour (reader);
  return TRUE;
}

gboolean
bl_png_recognise (GBytes *head)
{
  return g_bytes_get_size (head) >= SIGNATURE_SIZE
         && png_sig_cmp (g_bytes_get_data (head, NULL), 0, SIGNATURE_SIZE) == 0;
}

BlArt *
bl_png_read (GBytes *file, const char *name, BlTask *task, GError **error)
{
  Reader reader = { .error = error };

  reader.next = g_bytes_get_data (file, &reader.left);
  reader.png = png_create_read_struct (PNG_LIBPNG_VER_STRING, &reader, on_error, ignore_warning);
  reader.info = png_create_info_struct (reader.png);
  if (!decode (&reader))
    g_clear_pointer (&reader.art, bl_art_free);
  else if (reader.has_partial_alpha)
    bl_picture_warn_of_partial_alpha (name, task);
  png_destroy_read_struct (&reader.png, &reader.info, NULL);
  return reader.art;
}
