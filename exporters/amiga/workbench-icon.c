/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An icon has two pictures: one in the Workbench's own four pens, and one in the art's colours, which
 * AmigaOS 3.5 and AROS show instead. */
#include "exporters/amiga/workbench-icon.h"

#include "core/bake/bitplanes.h"
#include "exporters/amiga/big-endian.h"
#include "exporters/game-icon.h"

#define DISK_OBJECT_BYTES 78
#define PEN_DEPTH 2
#define STACK_BYTES 8192
#define LONGEST_RUN 128

/* The gadget's id, which the Workbench has no use for. */
#define CHECKSUM_OFFSET 42

/* As they are from Workbench 2 on, where pen 0 is the grey behind the icon. */
enum
{
  PEN_BLACK = 1,
  PEN_WHITE,
  PEN_BLUE,
};

static void
put_words (GByteArray *bytes, const guint16 *words, gsize count)
{
  for (gsize i = 0; i < count; i++)
    g_byte_array_append (bytes, (const guint8[]){ words[i] >> 8, words[i] }, 2);
}

#define PUT_WORDS(bytes, ...)                                                                                \
  put_words (bytes, (const guint16[]){ __VA_ARGS__ }, sizeof ((const guint16[]){ __VA_ARGS__ }) / 2)

static int
find_brightness (const BlPalette *palette, BlPixel pixel)
{
  BlColour colour = palette->colours[pixel & BL_PIXEL_INDEX];

  return 3 * BL_RED (colour) + 6 * BL_GREEN (colour) + BL_BLUE (colour);
}

/* The Workbench's pixels are half as wide as they are high, so each is there twice. */
static BlImage *
draw_in_pens (const BlImage *art, const BlPalette *palette)
{
  static const BlPixel pens[] = { PEN_BLACK, PEN_BLUE, PEN_WHITE };
  BlImage *image = bl_image_new (art->width * 2, art->height);
  gsize count = (gsize) art->width * art->height;
  int darkest = G_MAXINT;
  int brightest = 0;

  for (gsize i = 0; i < count; i++)
    if (!(art->pixels[i] & BL_PIXEL_TRANSPARENT))
      {
        darkest = MIN (darkest, find_brightness (palette, art->pixels[i]));
        brightest = MAX (brightest, find_brightness (palette, art->pixels[i]));
      }
  for (gsize i = 0; i < count; i++)
    image->pixels[2 * i] = image->pixels[2 * i + 1] =
        art->pixels[i] & BL_PIXEL_TRANSPARENT
            ? 0
            : pens[(find_brightness (palette, art->pixels[i]) - darkest) * 3 / (brightest - darkest + 1)];
  return image;
}

/* A pointer in the file only says whether its record follows. */
static void
put_disk_object (GByteArray *file, const BlImage *image)
{
  enum
  {
    MAGIC = 0xe310,
    IMAGE_WITH_BACKFILL = 5,
    RELEASE_AND_PRESS = 3,
    BOOLEAN_GADGET = 1,
    TOOL = 3 << 8,
    NO_POSITION = 0x8000,
  };

  PUT_WORDS (file, MAGIC, 1);
  /* The gadget: no next one, its box, its flags, one image, and revision 1 for the pens of Workbench 2. */
  PUT_WORDS (file, 0, 0, 0, 0, image->width, image->height + 1);
  PUT_WORDS (file, IMAGE_WITH_BACKFILL, RELEASE_AND_PRESS, BOOLEAN_GADGET);
  PUT_WORDS (file, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1);
  /* There is no default tool, tool type, drawer or window. */
  PUT_WORDS (file, TOOL, 0, 0, 0, 0, NO_POSITION, 0, NO_POSITION, 0, 0, 0, 0, 0, 0, STACK_BYTES);
  /* The image: its box and depth, its data, the planes to pick, and no next one. */
  PUT_WORDS (file, 0, 0, image->width, image->height, PEN_DEPTH, 0, 1, ((1 << PEN_DEPTH) - 1) << 8, 0, 0);
  bl_bitmap_append (file, &(BlBitmapFormat){ BL_PIXELS_PLANAR, PEN_DEPTH }, image->pixels, image->width,
                    image->height);
}

/* Some readers know only the run-length form, so the bytes go in as literal runs. */
static GByteArray *
to_runs (const GByteArray *bytes)
{
  GByteArray *runs = g_byte_array_new ();

  for (guint at = 0; at < bytes->len; at += LONGEST_RUN)
    {
      guint count = MIN (bytes->len - at, LONGEST_RUN);

      g_byte_array_append (runs, &(guint8){ count - 1 }, 1);
      g_byte_array_append (runs, bytes->data + at, count);
    }
  return runs;
}

static void
put_chunk_head (GByteArray *file, const char *name, guint bytes)
{
  g_byte_array_append (file, (const guint8 *) name, 4);
  PUT_WORDS (file, bytes >> 16, bytes);
}

static void
put_colour_icon (GByteArray *file, const BlImage *art, const BlPalette *palette)
{
  enum
  {
    FRAMELESS_AND_SQUARE = 1 << 8 | 0x11,
    TRANSPARENT_WITH_PALETTE = 3 << 8,
    RUN_LENGTH = 1,
    FACE_BYTES = 6,
    IMAGE_HEAD_BYTES = 10,
  };
  g_autoptr (GByteArray) pixels = g_byte_array_new ();
  g_autoptr (GByteArray) guns = g_byte_array_append (g_byte_array_new (), (const guint8[3]){ 0 }, 3);
  guint8 entries[BL_MAX_COLOURS] = { 0 };

  /* Entry 0 is transparent. The art of a palette's 256th colour is lost to that. */
  for (const BlPixel *pixel = art->pixels; pixel < bl_image_row (art, art->height); pixel++)
    {
      guint8 *entry = &entries[*pixel & BL_PIXEL_INDEX];
      BlColour colour = palette->colours[*pixel & BL_PIXEL_INDEX];

      if (!(*pixel & BL_PIXEL_TRANSPARENT) && *entry == 0 && guns->len < 3 * BL_MAX_COLOURS)
        {
          *entry = guns->len / 3;
          g_byte_array_append (guns, (const guint8[]){ BL_RED (colour), BL_GREEN (colour), BL_BLUE (colour) },
                               3);
        }
      g_byte_array_append (pixels, &(guint8){ *pixel & BL_PIXEL_TRANSPARENT ? 0 : *entry }, 1);
    }

  g_autoptr (GByteArray) pixel_runs = to_runs (pixels);
  g_autoptr (GByteArray) gun_runs = to_runs (guns);
  guint image_bytes = IMAGE_HEAD_BYTES + pixel_runs->len + gun_runs->len;

  put_chunk_head (file, "FORM", 4 + 8 + FACE_BYTES + 8 + image_bytes + image_bytes % 2);
  g_byte_array_append (file, (const guint8 *) "ICON", 4);
  /* Each size and count is stored less one. */
  put_chunk_head (file, "FACE", FACE_BYTES);
  PUT_WORDS (file, (art->width - 1) << 8 | (art->height - 1), FRAMELESS_AND_SQUARE, guns->len - 1);
  put_chunk_head (file, "IMAG", image_bytes);
  PUT_WORDS (file, guns->len / 3 - 1, TRANSPARENT_WITH_PALETTE | RUN_LENGTH, RUN_LENGTH << 8 | 8,
             pixel_runs->len - 1, gun_runs->len - 1);
  g_byte_array_append (file, pixel_runs->data, pixel_runs->len);
  g_byte_array_append (file, gun_runs->data, gun_runs->len);
  g_byte_array_append (file, &(guint8){ 0 }, image_bytes % 2);
}

/* It starts after itself, and so covers the place on the Workbench and both pictures. */
static guint16
find_checksum (const guint8 *file, gsize bytes)
{
  gsize start = CHECKSUM_OFFSET + 2;
  g_autoptr (GBytes) rest = g_bytes_new_static (file + start, bytes - start);

  return g_bytes_hash (rest);
}

GBytes *
bl_workbench_icon_new (const BlExport *export)
{
  const BlPalette *palette = &export->project->palette;
  g_autoptr (BlImage) art = bl_export_draw_icon (export, BL_MACHINE_AMIGA);
  g_autoptr (BlImage) in_pens = draw_in_pens (art, palette);
  GByteArray *file = g_byte_array_new ();

  put_disk_object (file, in_pens);
  put_colour_icon (file, art, palette);
  memcpy (file->data + CHECKSUM_OFFSET, &(guint16){ GUINT16_TO_BE (find_checksum (file->data, file->len)) },
          2);
  return g_byte_array_free_to_bytes (file);
}

gboolean
bl_workbench_icon_is_untouched (GBytes *file)
{
  gsize bytes;
  const guint8 *data = g_bytes_get_data (file, &bytes);

  return bytes > DISK_OBJECT_BYTES && bl_get_be16 (data + CHECKSUM_OFFSET) == find_checksum (data, bytes);
}
