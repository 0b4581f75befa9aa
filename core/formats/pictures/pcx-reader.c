/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads PCX pictures. */
#include "core/formats/pictures/cursor.h"
#include "core/formats/pictures/decoding.h"
#include "core/formats/pictures/pcx.h"

#include <glib/gi18n.h>

#define VERSION_WITHOUT_PALETTE 3
#define PALETTE_SIZE (1 + 3 * BL_MAX_COLOURS)
#define GREYSCALE 2
#define BEST_RATIO ((BL_PCX_LONGEST_RUN + 1) / 2)

static const BlColour ega_colours[BL_PCX_HEADER_COLOURS] = {
  0x000000, 0x0000aa, 0x00aa00, 0x00aaaa, 0xaa0000, 0xaa00aa, 0xaa5500, 0xaaaaaa,
  0x555555, 0x5555ff, 0x55ff55, 0x55ffff, 0xff5555, 0xff55ff, 0xffff55, 0xffffff,
};

typedef struct
{
  int version;
  int is_packed;
  int bits; /* of a pixel in one plane */
  int width;
  int height;
  BlCursor colours;
  int planes;
  gsize stride;
  gboolean is_grey;
  BlCursor data;
} Pcx;

static gboolean
parse_header (GBytes *file, Pcx *pcx)
{
  pcx->data = bl_cursor_new (file);

  BlCursor header = bl_cursor_take (&pcx->data, BL_PCX_HEADER_SIZE);
  int signature = bl_cursor_byte (&header);

  pcx->version = bl_cursor_byte (&header);
  pcx->is_packed = bl_cursor_byte (&header);
  pcx->bits = bl_cursor_byte (&header);

  int left = (gint16) bl_cursor_le (&header, 2);
  int top = (gint16) bl_cursor_le (&header, 2);

  pcx->width = (int) bl_cursor_le (&header, 2) - left + 1;
  pcx->height = (int) bl_cursor_le (&header, 2) - top + 1;
  bl_cursor_skip (&header, 4); /* the resolution */
  pcx->colours = bl_cursor_take (&header, 3 * BL_PCX_HEADER_COLOURS);
  bl_cursor_skip (&header, 1);
  pcx->planes = bl_cursor_byte (&header);
  pcx->stride = bl_cursor_le (&header, 2);
  pcx->is_grey = bl_cursor_le (&header, 2) == GREYSCALE;

  /* The signature is one byte, so the rest must be plausible too. */
  return signature == BL_PCX_SIGNATURE && !header.ran_out && pcx->version <= BL_PCX_VERSION
         && pcx->is_packed <= 1 && (pcx->bits == 1 || pcx->bits == 2 || pcx->bits == 4 || pcx->bits == 8)
         && pcx->planes >= 1 && pcx->planes <= 4;
}

static gboolean
check_header (const Pcx *pcx, GError **error)
{
  if (pcx->width < 1 || pcx->height < 1)
    return bl_picture_fail_header ("PCX", error);
  if (!bl_picture_check_size (pcx->width, pcx->height, error))
    return FALSE;
  if (pcx->stride * 8 < (gsize) pcx->width * pcx->bits)
    return bl_picture_fail_header ("PCX", error);
  if (pcx->bits * pcx->planes > 4 && (pcx->bits != 8 || pcx->planes == 2))
    return bl_fail (error, BL_ERROR_UNSUPPORTED, _ ("Blitloom does not read PCX with %d planes of %d bits"),
                    pcx->planes, pcx->bits);
  return bl_picture_check_data (pcx->stride * pcx->planes * pcx->height, pcx->data.left,
                                pcx->is_packed ? BEST_RATIO : 1, error);
}

/* A run can cross from one row into the next, so what is left of it is kept. */
typedef struct
{
  int length;
  guint8 value;
} Run;

static void
unpack_row (Pcx *pcx, Run *run, guint8 *row)
{
  for (gsize i = 0; i < pcx->stride * pcx->planes; i++)
    {
      while (run->length == 0)
        {
          *run = (Run){ 1, bl_cursor_byte (&pcx->data) };
          if (pcx->is_packed && run->value >= BL_PCX_RUN)
            *run = (Run){ run->value - BL_PCX_RUN, bl_cursor_byte (&pcx->data) };
        }
      row[i] = run->value;
      run->length--;
    }
}

static void
read_header_palette (Pcx *pcx, BlPalette *palette, const char *name, BlTask *task)
{
  gboolean is_blank = TRUE;

  palette->count = 1 << pcx->bits * pcx->planes;
  for (int i = 0; i < palette->count; i++)
    {
      palette->colours[i] = bl_cursor_be (&pcx->colours, 3);
      is_blank &= palette->colours[i] == palette->colours[0];
    }
  if (is_blank || pcx->version == VERSION_WITHOUT_PALETTE)
    {
      memcpy (palette->colours, ega_colours, palette->count * sizeof (BlColour));
      if (palette->count == 2)
        bl_palette_make_grey (palette, 2);
    }
  /* For CGA the first two entries hold register values, which programs did not agree on. */
  else if (pcx->bits == 2 && pcx->planes == 1 && (palette->colours[2] | palette->colours[3]) == 0)
    bl_task_warn (task, _ ("%s: this seems to be a CGA picture; its colours may be wrong"), name);
}

/* The 256-colour palette ends the file. If a transfer has padded the file, it is found after the pixels
 * instead. */
static gboolean
read_last_palette (const Pcx *pcx, BlPalette *palette, GError **error)
{
  BlCursor rest = pcx->data;

  if (rest.left > PALETTE_SIZE && *rest.next != BL_PCX_PALETTE_MARK)
    bl_cursor_skip (&rest, rest.left - PALETTE_SIZE);
  if (rest.left >= PALETTE_SIZE && bl_cursor_byte (&rest) == BL_PCX_PALETTE_MARK)
    for (; palette->count < BL_MAX_COLOURS; palette->count++)
      palette->colours[palette->count] = bl_cursor_be (&rest, 3);
  else if (pcx->is_grey)
    bl_palette_make_grey (palette, BL_MAX_COLOURS);
  else
    return bl_fail (error, BL_ERROR_DAMAGED, _ ("the picture is truncated: its palette is missing"));
  return TRUE;
}

gboolean
bl_pcx_recognise (GBytes *head)
{
  Pcx pcx;

  return parse_header (head, &pcx);
}

BlArt *
bl_pcx_read (GBytes *file, const char *name, BlTask *task, GError **error)
{
  Pcx pcx;

  parse_header (file, &pcx);
  if (!check_header (&pcx, error))
    return NULL;

  int depth = pcx.bits * pcx.planes;
  g_autoptr (BlArt) art = bl_art_new (pcx.width, pcx.height, depth > 8);
  g_autofree guint8 *row = g_malloc0 (pcx.stride * pcx.planes);
  gboolean has_partial_alpha = FALSE;
  Run run = { 0 };

  for (int y = 0; y < pcx.height && !pcx.data.ran_out; y++)
    {
      BlPixel *pixels = bl_image_row (art->image, y);

      unpack_row (&pcx, &run, row);
      for (int x = 0; x < pcx.width; x++)
        {
          guint32 value = bl_planar_pixel (row, x, pcx.bits, pcx.planes, pcx.stride);

          if (depth > 8)
            art->colours[(gsize) y * pcx.width + x] = bl_colour_from_rgba (value);
          pixels[x] = depth <= 8 ? value
                                 : bl_picture_transparency (depth == 32 ? value >> 24 : BL_OPAQUE,
                                                            &has_partial_alpha);
        }
    }
  if (pcx.data.ran_out)
    {
      bl_picture_fail_truncated (error);
      return NULL;
    }
  if (depth < 8)
    read_header_palette (&pcx, &art->palette, name, task);
  else if (depth == 8 && !read_last_palette (&pcx, &art->palette, error))
    return NULL;
  if (has_partial_alpha)
    bl_picture_warn_of_partial_alpha (name, task);
  return g_steal_pointer (&art);
}
