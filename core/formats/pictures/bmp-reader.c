/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads Windows and OS/2 bitmaps. */
#include "core/formats/pictures/cursor.h"
#include "core/formats/pictures/decoding.h"

#include <glib/gi18n.h>

#define CORE_HEADER_SIZE 12 /* OS/2 1.x and Windows 2 */
#define INFO_HEADER_SIZE 40
#define ALPHA_HEADER_SIZE 56 /* the first with a mask for alpha */
#define OS2_HEADER_SIZE 64
#define LARGEST_HEADER_SIZE 124
#define ALPHA 3 /* after red, green and blue */

typedef enum
{
  UNCOMPRESSED,
  RLE8,
  RLE4,
  BIT_FIELDS,
  ALPHA_BIT_FIELDS = 6,
} Compression;

/* What follows a count of zero. Higher numbers count pixels that are stored as they are. */
typedef enum
{
  END_OF_ROW,
  END_OF_PICTURE,
  JUMP,
} Escape;

typedef struct
{
  guint32 header_size;
  guint32 width;
  guint32 height;
  gboolean is_top_down;
  int bits;
  Compression compression;
  guint32 masks[ALPHA + 1];
  BlPalette palette;
  BlCursor data;
} Bmp;

static gboolean
has_bit_fields (const Bmp *bmp)
{
  return (bmp->compression == BIT_FIELDS || bmp->compression == ALPHA_BIT_FIELDS)
         && bmp->header_size != OS2_HEADER_SIZE;
}

static void
read_masks (Bmp *bmp, BlCursor *from)
{
  static const guint32 five_bits[] = { 0x7c00, 0x3e0, 0x1f, 0 };
  static const guint32 eight_bits[] = { 0xff0000, 0xff00, 0xff, 0xff000000 };
  int count = bmp->header_size >= ALPHA_HEADER_SIZE || bmp->compression == ALPHA_BIT_FIELDS ? 4 : 3;

  if (!has_bit_fields (bmp))
    memcpy (bmp->masks, bmp->bits == 16 ? five_bits : eight_bits, sizeof bmp->masks);
  for (int i = 0; has_bit_fields (bmp) && i < count; i++)
    bmp->masks[i] = bl_cursor_le (from, 4);
}

static gboolean
parse_header (GBytes *file, Bmp *bmp, GError **error)
{
  BlCursor cursor = bl_cursor_new (file);

  bmp->data = cursor;
  bl_cursor_skip (&cursor, 10); /* the signature, the file's size and a hot spot */
  bl_cursor_skip (&bmp->data, bl_cursor_le (&cursor, 4));
  bmp->header_size = bl_cursor_le (&cursor, 4);

  gboolean is_core = bmp->header_size == CORE_HEADER_SIZE;
  BlCursor header = bl_cursor_take (&cursor, bmp->header_size - 4);

  bmp->width = bl_cursor_le (&header, is_core ? 2 : 4);
  bmp->height = bl_cursor_le (&header, is_core ? 2 : 4);
  bmp->is_top_down = bmp->height > G_MAXINT32;
  if (bmp->is_top_down)
    bmp->height = -bmp->height;
  bl_cursor_skip (&header, 2); /* one plane */
  bmp->bits = (int) bl_cursor_le (&header, 2);
  bmp->compression = bl_cursor_le (&header, 4);
  bl_cursor_skip (&header, 12); /* the pixels' size, and the resolution */

  guint32 colours = bl_cursor_le (&header, 4);

  bl_cursor_skip (&header, 4); /* the count of "important" colours */
  read_masks (bmp, bmp->header_size == INFO_HEADER_SIZE ? &cursor : &header);
  if (cursor.ran_out || bmp->data.ran_out)
    return bl_picture_fail_truncated (error);
  if (bmp->data.left > cursor.left)
    return bl_picture_fail_header ("BMP", error);

  BlCursor table = bl_cursor_take (&cursor, cursor.left - bmp->data.left);
  gsize entry_size = is_core ? 3 : 4;

  if (bmp->bits <= 8)
    bmp->palette.count =
        MIN (MIN (colours == 0 ? 1u << bmp->bits : colours, BL_MAX_COLOURS), table.left / entry_size);
  for (int i = 0; i < bmp->palette.count; i++)
    bmp->palette.colours[i] = bl_cursor_le (&table, entry_size) & 0xffffff;
  return TRUE;
}

static gsize
row_size (const Bmp *bmp)
{
  return ((gsize) bmp->width * bmp->bits + 31) / 32 * 4;
}

static gboolean
check_kind (const Bmp *bmp, GError **error)
{
  int bits = bmp->bits;
  gboolean is_indexed = bits == 1 || bits == 2 || bits == 4 || bits == 8;

  if (!(bmp->compression == UNCOMPRESSED && (is_indexed || bits == 16 || bits == 24 || bits == 32))
      && !(bmp->compression == RLE8 && bits == 8) && !(bmp->compression == RLE4 && bits == 4)
      && !(has_bit_fields (bmp) && (bits == 16 || bits == 32)))
    return bl_fail (error, BL_ERROR_UNSUPPORTED,
                    _ ("Blitloom does not read BMP with %d bits a pixel and compression %u"), bits,
                    bmp->compression);
  if (!bl_picture_check_size (bmp->width, bmp->height, error))
    return FALSE;
  return !is_indexed || bmp->palette.count > 0 || bl_picture_fail_header ("BMP", error);
}

static gsize
row_start (const Bmp *bmp, gsize row)
{
  return (bmp->is_top_down ? row : bmp->height - 1 - row) * bmp->width;
}

/* Without `pixels` it only finds out whether the stream is whole. */
static gboolean
unpack_runs (const Bmp *bmp, BlPixel *pixels)
{
  BlCursor data = bmp->data;
  gsize x = 0;

  for (gsize y = 0; y < bmp->height && (data.left > 0 || y + 1 < bmp->height || x < bmp->width);)
    {
      int count = bl_cursor_byte (&data);
      BlCursor values = bl_cursor_take (&data, 1);
      gboolean is_run = count > 0;

      if (data.ran_out)
        return FALSE;
      if (!is_run && *values.next == END_OF_PICTURE)
        break;
      if (!is_run && *values.next <= JUMP)
        {
          x = *values.next == JUMP ? x + bl_cursor_byte (&data) : 0;
          y += *values.next == JUMP ? bl_cursor_byte (&data) : 1;
          continue;
        }
      if (!is_run)
        {
          count = *values.next;
          values = bl_cursor_take (&data, (count * bmp->bits + 15) / 16 * 2);
        }
      for (int i = 0; pixels != NULL && i < count && x + i < bmp->width; i++)
        pixels[row_start (bmp, y) + x + i] =
            bl_packed_pixel (values.next, is_run ? i % (8 / bmp->bits) : i, bmp->bits);
      x += count;
    }
  return !data.ran_out;
}

/* Returns the bits under the mask, scaled to eight bits. */
static guint
field (guint32 value, guint32 mask)
{
  guint32 step = mask & -mask;

  return mask == 0 ? 0 : ((guint64) (value & mask) * G_MAXUINT8 + mask / step / 2 * step) / mask;
}

/* Returns whether any pixel has an alpha. */
static gboolean
read_rows (const Bmp *bmp, BlArt *art, gboolean *has_partial_alpha)
{
  BlCursor data = bmp->data;
  guint32 all = 0;

  for (gsize y = 0; y < bmp->height; y++)
    {
      BlCursor row = bl_cursor_take (&data, row_size (bmp));

      for (gsize x = 0, i = row_start (bmp, y); x < bmp->width; x++, i++)
        if (art->colours == NULL)
          art->image->pixels[i] = bl_packed_pixel (row.next, (int) x, bmp->bits);
        else
          {
            guint32 value = bl_cursor_le (&row, bmp->bits / 8);

            art->colours[i] = BL_COLOUR (field (value, bmp->masks[0]), field (value, bmp->masks[1]),
                                         field (value, bmp->masks[2]));
            art->image->pixels[i] =
                bl_picture_transparency (field (value, bmp->masks[ALPHA]), has_partial_alpha);
            all |= value;
          }
    }
  return (all & bmp->masks[ALPHA]) != 0;
}

gboolean
bl_bmp_recognise (GBytes *head)
{
  BlCursor cursor = bl_cursor_new (head);
  gboolean has_signature = bl_cursor_match (&cursor, "BM");

  bl_cursor_skip (&cursor, 12);

  guint32 header_size = bl_cursor_le (&cursor, 4);

  return has_signature && header_size >= CORE_HEADER_SIZE && header_size <= LARGEST_HEADER_SIZE;
}

BlArt *
bl_bmp_read (GBytes *file, const char *name, BlTask *task, GError **error)
{
  Bmp bmp = { 0 };

  if (!parse_header (file, &bmp, error) || !check_kind (&bmp, error))
    return NULL;

  gboolean has_runs = bmp.compression == RLE8 || bmp.compression == RLE4;

  /* Some programs leave the last row's padding out. */
  if (has_runs ? !unpack_runs (&bmp, NULL)
               : bmp.data.left < row_size (&bmp) * (bmp.height - 1) + (bmp.width * bmp.bits + 7) / 8)
    {
      bl_picture_fail_truncated (error);
      return NULL;
    }

  BlArt *art = bl_art_new ((int) bmp.width, (int) bmp.height, bmp.bits > 8);
  gsize count = (gsize) bmp.width * bmp.height;
  gboolean has_partial_alpha = FALSE;

  art->palette = bmp.palette;
  if (has_runs)
    {
      bl_pixels_fill (art->image->pixels, count, 0);
      unpack_runs (&bmp, art->image->pixels);
    }
  /* Most programs that write 32 bits leave the fourth byte zero, and do not mean transparent. */
  else if (!read_rows (&bmp, art, &has_partial_alpha) && art->colours != NULL)
    bl_pixels_fill (art->image->pixels, count, 0);
  if (has_partial_alpha)
    bl_picture_warn_of_partial_alpha (name, task);
  return art;
}
