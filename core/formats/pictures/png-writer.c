/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/formats/pictures/png-writer.h"

#include <png.h>

#define OPAQUE 255
#define NO_INDEX (-1)

typedef struct
{
  png_structp png;
  png_infop info;
  GByteArray *bytes;
  guint8 *row;
} Writer;

static void
append_bytes (png_structp png, png_bytep data, size_t length)
{
  g_byte_array_append (png_get_io_ptr (png), data, length);
}

static void
flush_nothing (png_structp png)
{
}

/* Writing to memory fails only for a picture without pixels, so there is no handler for errors. */
static Writer
start (int width, int height, int colour_type)
{
  Writer writer = { .png = png_create_write_struct (PNG_LIBPNG_VER_STRING, NULL, NULL, NULL),
                    .bytes = g_byte_array_new (),
                    .row = g_malloc_n (width, 4) };

  writer.info = png_create_info_struct (writer.png);
  png_set_user_limits (writer.png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
  png_set_write_fn (writer.png, writer.bytes, append_bytes, flush_nothing);
  png_set_IHDR (writer.png, writer.info, width, height, 8, colour_type, PNG_INTERLACE_NONE,
                PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  return writer;
}

static GBytes *
finish (Writer *writer)
{
  png_write_end (writer->png, NULL);
  png_destroy_write_struct (&writer->png, &writer->info);
  g_free (writer->row);
  return g_byte_array_free_to_bytes (writer->bytes);
}

static guint8 *
put_colour (guint8 *out, BlColour colour)
{
  *out++ = BL_RED (colour);
  *out++ = BL_GREEN (colour);
  *out++ = BL_BLUE (colour);
  return out;
}

/* The colours are `colours`, or if that is NULL the palette's. `alphas` may be NULL. */
static GBytes *
write_true_colour (const BlImage *image, const BlPalette *palette, const BlColour *colours,
                   const guint8 *alphas)
{
  Writer writer = start (image->width, image->height, PNG_COLOR_TYPE_RGB_ALPHA);
  gsize i = 0;

  png_write_info (writer.png, writer.info);
  for (int y = 0; y < image->height; y++)
    {
      guint8 *out = writer.row;

      for (int x = 0; x < image->width; x++, i++)
        {
          BlPixel pixel = image->pixels[i];
          guint8 plain_alpha = pixel & BL_PIXEL_TRANSPARENT ? 0 : OPAQUE;

          out = put_colour (out, colours != NULL ? colours[i] : palette->colours[pixel & BL_PIXEL_INDEX]);
          *out++ = alphas != NULL && alphas[i] != 0 ? alphas[i] : plain_alpha;
        }
      png_write_row (writer.png, writer.row);
    }
  return finish (&writer);
}

/* Finds an index for the transparent pixels whose own index opaque pixels use too. It is past the palette if
 * possible. */
static int
find_spare_index (const gboolean *shown, int count)
{
  for (int i = 0; i < BL_MAX_COLOURS; i++)
    if (!shown[(count + i) % BL_MAX_COLOURS])
      return (count + i) % BL_MAX_COLOURS;
  return NO_INDEX;
}

GBytes *
bl_png_from_image (const BlImage *image, const BlPalette *palette)
{
  enum
  {
    PIXEL_BITS = BL_PIXEL_TRANSPARENT | BL_PIXEL_INDEX
  };
  gboolean used[PIXEL_BITS + 1] = { 0 };
  guint8 indices[PIXEL_BITS + 1];
  guint8 alphas[BL_MAX_COLOURS];
  png_color colours[BL_MAX_COLOURS];
  int count = MAX (palette->count, 1);
  int alpha_count = 0;

  for (gsize i = 0; i < (gsize) image->width * image->height; i++)
    used[image->pixels[i] & PIXEL_BITS] = TRUE;
  memset (alphas, OPAQUE, sizeof alphas);
  for (int pixel = 0; pixel <= PIXEL_BITS; pixel++)
    {
      gboolean is_transparent = pixel & BL_PIXEL_TRANSPARENT;
      int index = pixel & BL_PIXEL_INDEX;

      if (!used[pixel])
        continue;
      if (is_transparent && used[index])
        index = find_spare_index (used, palette->count);
      if (index == NO_INDEX)
        return write_true_colour (image, palette, NULL, NULL);
      indices[pixel] = index;
      count = MAX (count, index + 1);
      if (is_transparent)
        {
          alphas[index] = 0;
          alpha_count = MAX (alpha_count, index + 1);
        }
    }
  for (int i = 0; i < count; i++)
    colours[i] = (png_color){ BL_RED (palette->colours[i]), BL_GREEN (palette->colours[i]),
                              BL_BLUE (palette->colours[i]) };

  Writer writer = start (image->width, image->height, PNG_COLOR_TYPE_PALETTE);

  png_set_PLTE (writer.png, writer.info, colours, count);
  if (alpha_count > 0)
    png_set_tRNS (writer.png, writer.info, alphas, alpha_count, NULL);
  png_write_info (writer.png, writer.info);
  for (int y = 0; y < image->height; y++)
    {
      const BlPixel *pixels = bl_image_row (image, y);

      for (int x = 0; x < image->width; x++)
        writer.row[x] = indices[pixels[x] & PIXEL_BITS];
      png_write_row (writer.png, writer.row);
    }
  return finish (&writer);
}

GBytes *
bl_png_from_colours (const BlColour *pixels, int width, int height)
{
  Writer writer = start (width, height, PNG_COLOR_TYPE_RGB);

  png_write_info (writer.png, writer.info);
  for (int y = 0; y < height; y++)
    {
      guint8 *out = writer.row;

      for (int x = 0; x < width; x++)
        out = put_colour (out, *pixels++);
      png_write_row (writer.png, writer.row);
    }
  return finish (&writer);
}

GBytes *
bl_png_from_colours_and_alphas (const BlColour *colours, const BlImage *image, const guint8 *alphas)
{
  return write_true_colour (image, NULL, colours, alphas);
}
