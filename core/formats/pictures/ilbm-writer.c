/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/formats/pictures/ilbm-writer.h"

#include "core/formats/pictures/iff.h"

#include <math.h>

#define PAGE_WIDTH 320
#define PAGE_HEIGHT 256
#define SQUARE_PIXELS 0x0101
#define SHORTEST_RUN 3

typedef struct
{
  int depth;
  BlIffMasking masking;
  int transparent;
  int mode; /* 0 is plain low resolution */
} Layout;

static Layout
choose_layout (const BlImage *image, const BlPalette *palette, int depth)
{
  gboolean is_used[BL_PIXEL_TRANSPARENT + BL_MAX_COLOURS] = { 0 };
  Layout layout = { depth > 0 ? depth : (int) g_bit_storage (MAX (palette->count, 2) - 1) };

  for (gsize i = 0; i < (gsize) image->width * image->height; i++)
    is_used[image->pixels[i]] = TRUE;
  for (int index = 0; index < BL_MAX_COLOURS; index++)
    {
      if (is_used[index] || is_used[index | BL_PIXEL_TRANSPARENT])
        layout.depth = MAX (layout.depth, (int) g_bit_storage (index));
      if (!is_used[index | BL_PIXEL_TRANSPARENT])
        continue;
      layout.masking =
          layout.masking == BL_IFF_MASK_NONE && !is_used[index] ? BL_IFF_MASK_COLOUR : BL_IFF_MASK_PLANE;
      layout.transparent = index;
    }
  return layout;
}

static void
put (GString *out, guint32 number, int size)
{
  while (size-- > 0)
    g_string_append_c (out, (char) (number >> 8 * size));
}

/* Returns where the chunk's contents start, for end_chunk(). */
static gsize
begin_chunk (GString *out, const char *id)
{
  g_string_append (out, id);
  put (out, 0, 4);
  return out->len;
}

static void
end_chunk (GString *out, gsize start)
{
  guint32 size = GUINT32_TO_BE (out->len - start);

  memcpy (out->str + start - sizeof size, &size, sizeof size);
  put (out, 0, (int) (out->len % 2));
}

static void
put_header (GString *out, const BlImage *image, Layout layout)
{
  gsize start = begin_chunk (out, "BMHD");

  put (out, image->width, 2);
  put (out, image->height, 2);
  put (out, 0, 4); /* the position */
  put (out, layout.depth, 1);
  put (out, layout.masking, 1);
  put (out, BL_IFF_BYTE_RUN, 1);
  put (out, BL_IFF_FULL_GUNS, 1);
  put (out, layout.transparent, 2);
  put (out, SQUARE_PIXELS, 2);
  put (out, PAGE_WIDTH, 2);
  put (out, PAGE_HEIGHT, 2);
  end_chunk (out, start);

  /* A handle makes it a brush, whose mask nobody takes for a stencil. */
  if (layout.masking != BL_IFF_MASK_NONE)
    {
      start = begin_chunk (out, "GRAB");
      put (out, 0, 4);
      end_chunk (out, start);
    }

  /* Without a mode, readers take six bitplanes for HAM or half-brite. */
  start = begin_chunk (out, "CAMG");
  put (out, layout.mode, 4);
  end_chunk (out, start);
}

static void
put_palette (GString *out, const BlPalette *palette, int count)
{
  gsize start = begin_chunk (out, "CMAP");

  for (int i = 0; i < count; i++)
    put (out, palette->colours[i], 3);
  end_chunk (out, start);
  for (const BlCycle *cycle = palette->cycles; cycle < palette->cycles + palette->cycle_count; cycle++)
    if (cycle->last < count)
      {
        long rate = lround (BL_IFF_RATE_TIME / MAX (cycle->milliseconds, 1));

        start = begin_chunk (out, "CRNG");
        put (out, 0, 2);
        put (out, CLAMP (rate, BL_IFF_NO_RATE + 1, G_MAXINT16), 2);
        put (out, BL_IFF_CYCLE_ACTIVE | (cycle->reversed ? BL_IFF_CYCLE_REVERSED : 0), 2);
        put (out, cycle->first, 1);
        put (out, cycle->last, 1);
        end_chunk (out, start);
      }
}

static int
run_length (const guint8 *bytes, int left)
{
  int length = 1;

  while (length < MIN (left, BL_IFF_LONGEST_RUN) && bytes[length] == bytes[0])
    length++;
  return length;
}

static void
put_byte_runs (GString *out, const guint8 *row, int size)
{
  for (int at = 0, length; at < size; at += length)
    {
      length = run_length (row + at, size - at);
      if (length >= SHORTEST_RUN)
        {
          put (out, 1 - length, 1);
          put (out, row[at], 1);
          continue;
        }
      while (length < MIN (size - at, BL_IFF_LONGEST_RUN)
             && run_length (row + at + length, size - at - length) < SHORTEST_RUN)
        length++;
      put (out, length - 1, 1);
      g_string_append_len (out, (const char *) row + at, length);
    }
}

static void
put_body (GString *out, const BlImage *image, Layout layout)
{
  gsize start = begin_chunk (out, "BODY");
  int size = bl_iff_plane_bytes (image->width);
  g_autofree guint8 *row = g_malloc (size);

  for (int y = 0; y < image->height; y++)
    for (int plane = 0; plane < layout.depth + (layout.masking == BL_IFF_MASK_PLANE); plane++)
      {
        const BlPixel *pixels = bl_image_row (image, y);

        memset (row, 0, size);
        if (plane < layout.depth)
          bl_pixels_to_bitplane (pixels, image->width, 1 << plane, TRUE, row);
        else
          bl_pixels_to_bitplane (pixels, image->width, BL_PIXEL_TRANSPARENT, FALSE, row);
        put_byte_runs (out, row, size);
      }
  end_chunk (out, start);
}

static GBytes *
write_form (const BlImage *image, Layout layout, const BlPalette *palette, int colour_count)
{
  GString *out = g_string_new (NULL);
  gsize start = begin_chunk (out, "FORM");

  g_string_append (out, "ILBM");
  put_header (out, image, layout);
  put_palette (out, palette, colour_count);
  if (layout.depth > 0)
    put_body (out, image, layout);
  end_chunk (out, start);
  return g_string_free_to_bytes (out);
}

GBytes *
bl_ilbm_from_image (const BlImage *image, const BlPalette *palette, int depth)
{
  Layout layout = choose_layout (image, palette, depth);

  return write_form (image, layout, palette, 1 << layout.depth);
}

GBytes *
bl_ilbm_from_half_brite (const BlImage *image, const BlPalette *palette)
{
  Layout layout = choose_layout (image, palette, 0);

  layout.mode = BL_IFF_MODE_HALF_BRITE;
  return write_form (image, layout, palette, palette->count);
}

GBytes *
bl_ilbm_from_palette (const BlPalette *palette)
{
  return write_form (&(BlImage){ 0 }, (Layout){ 0 }, palette, palette->count);
}
