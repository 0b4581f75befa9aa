/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads and writes the pixels of a tileset or of the title. */
#include "core/formats/compression.h"
#include "core/formats/project/parts.h"

#include <glib/gi18n.h>

/* Writes all the indices, then a byte for each pixel that is 1 if it is transparent. Two planes compress
 * best. */
void
bl_write_sheet (BlXmlWriter *out, const BlImage *sheet)
{
  gsize count = (gsize) sheet->width * sheet->height;
  g_autofree guint8 *planes = g_malloc (2 * count);

  for (gsize i = 0; i < count; i++)
    {
      planes[i] = sheet->pixels[i] & BL_PIXEL_INDEX;
      planes[count + i] = (sheet->pixels[i] & BL_PIXEL_TRANSPARENT) != 0;
    }

  g_autoptr (GBytes) packed = bl_deflate (planes, 2 * count);

  bl_xml_open (out, "sheet");
  bl_xml_put_int (out, "width", sheet->width);
  bl_xml_put_int (out, "height", sheet->height);
  bl_xml_put_base64 (out, packed);
  bl_xml_close (out);
}

/* Pixels are allocated only once they have been read, so that a false size cannot take the memory. */
gpointer
bl_read_sheet (BlXml *xml, gpointer member)
{
  BlImage **sheet = member;

  if (*sheet != NULL)
    {
      bl_xml_fail (xml, BL_ERROR_DAMAGED, _ ("there is a second sheet where one belongs"));
      return NULL;
    }
  *sheet = bl_image_new (0, 0);
  (*sheet)->width = bl_xml_int (xml, "width", 0, BL_MAX_PICTURE_SIDE);
  (*sheet)->height = bl_xml_int (xml, "height", 0, BL_MAX_PICTURE_SIDE);
  return *sheet;
}

void
bl_read_sheet_pixels (BlXml *xml, gpointer part)
{
  BlImage *sheet = part;
  gsize count = (gsize) sheet->width * sheet->height;
  g_autoptr (GError) error = NULL;
  g_autofree guint8 *planes =
      bl_unpack_base64 (bl_xml_get_text (xml), BL_COMPRESSION_ZLIB, 2 * count, &error);

  if (planes == NULL)
    {
      bl_xml_fail (xml, error->code, _ ("a sheet’s pixels: %s"), error->message);
      return;
    }
  sheet->pixels = g_renew (BlPixel, sheet->pixels, count);
  for (gsize i = 0; i < count; i++)
    sheet->pixels[i] = planes[i] | (planes[count + i] ? BL_PIXEL_TRANSPARENT : 0);
}
