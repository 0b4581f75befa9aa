/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/formats/pictures/pcx-writer.h"

#include "core/formats/pictures/pcx.h"

#define DOTS_AN_INCH 72

/* The file's header, whose numbers are little-endian. */
typedef struct
{
  guint8 signature;
  guint8 version;
  guint8 is_packed;
  guint8 bits;
  guint16 left;
  guint16 top;
  guint16 right;
  guint16 bottom;
  guint16 resolution[2];
  guint8 colours[3 * BL_PCX_HEADER_COLOURS];
  guint8 reserved;
  guint8 planes;
  guint16 stride;
  guint16 is_colour;
  guint8 padding[58];
} Header;

G_STATIC_ASSERT (sizeof (Header) == BL_PCX_HEADER_SIZE);

static void
put_row (GString *out, const BlPixel *row, int width)
{
  for (int x = 0, length; x < width; x += length)
    {
      guint8 index = row[x] & BL_PIXEL_INDEX;

      length = 1;
      while (length < MIN (width - x, BL_PCX_LONGEST_RUN) && (row[x + length] & BL_PIXEL_INDEX) == index)
        length++;
      if (length > 1 || index >= BL_PCX_RUN)
        g_string_append_c (out, (char) (BL_PCX_RUN + length));
      g_string_append_c (out, (char) index);
    }
  if (width % 2 == 1)
    g_string_append_c (out, 0);
}

GBytes *
bl_pcx_from_image (const BlImage *image, const BlPalette *palette)
{
  Header header = {
    .signature = BL_PCX_SIGNATURE,
    .version = BL_PCX_VERSION,
    .is_packed = TRUE,
    .bits = 8,
    .right = GUINT16_TO_LE (image->width - 1),
    .bottom = GUINT16_TO_LE (image->height - 1),
    .resolution = { GUINT16_TO_LE (DOTS_AN_INCH), GUINT16_TO_LE (DOTS_AN_INCH) },
    .planes = 1,
    .stride = GUINT16_TO_LE (image->width + image->width % 2),
    .is_colour = GUINT16_TO_LE (TRUE),
  };
  GString *out = g_string_new_len ((const char *) &header, sizeof header);

  for (int y = 0; y < image->height; y++)
    put_row (out, bl_image_row (image, y), image->width);
  g_string_append_c (out, BL_PCX_PALETTE_MARK);
  for (int i = 0; i < BL_MAX_COLOURS; i++)
    for (int shift = 16; shift >= 0; shift -= 8)
      g_string_append_c (out, (char) (palette->colours[i] >> shift));
  return g_string_free_to_bytes (out);
}
