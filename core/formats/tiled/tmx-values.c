/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads the attributes that several elements have, and <image>. */
#include "core/formats/tiled/tmx-parser.h"

void
bl_tmx_read_part (BlXml *xml, BlTiledPart *part)
{
  const char *name = bl_xml_string (xml, "name", "");
  const char *class = bl_xml_string (xml, "class", bl_xml_string (xml, "type", ""));

  /* An object keeps its template's name and class where it leaves them empty. */
  if (*name != '\0')
    bl_set_string (&part->name, name);
  if (*class != '\0')
    bl_set_string (&part->class, class);
}

double
bl_tmx_read_position (BlXml *xml, const char *name, double fallback)
{
  return bl_xml_double_or (xml, name, -BL_MAX_POSITION, BL_MAX_POSITION, fallback);
}

double
bl_tmx_read_opacity (BlXml *xml, double fallback)
{
  double opacity = bl_xml_double_or (xml, "opacity", G_MININT, G_MAXINT, fallback);

  return CLAMP (opacity, 0, 1);
}

/* Returns 0xAARRGGBB from #RGB, #RRGGBB or #AARRGGBB. Like Tiled, it ignores any other text. */
gint64
bl_tmx_read_colour (BlXml *xml, const char *name, gint64 fallback)
{
  const char *text = bl_xml_string (xml, name, "");
  const char *digits = text + (text[0] == '#');
  guint64 value;

  if (!g_ascii_string_to_unsigned (digits, 16, 0, G_MAXUINT32, &value, NULL))
    return fallback;
  if (strlen (digits) == strlen ("rgb"))
    return BL_TILED_OPAQUE | BL_COLOUR (value >> 8, value >> 4 & 0xf, value & 0xf) * 0x11;
  if (strlen (digits) == strlen ("rrggbb"))
    return BL_TILED_OPAQUE | (gint64) value;
  return strlen (digits) == strlen ("aarrggbb") ? (gint64) value : fallback;
}

gint32
bl_tmx_read_opaque_colour (BlXml *xml, const char *name)
{
  gint64 colour = bl_tmx_read_colour (xml, name, BL_TILED_NO_COLOUR);

  return colour == BL_TILED_NO_COLOUR ? BL_TILED_NO_COLOUR : (gint32) (colour & ~BL_TILED_OPAQUE);
}

gpointer
bl_tmx_read_image (BlXml *xml, gpointer slot)
{
  BlTiledImage *image = slot;
  const char *source = bl_xml_string (xml, "source", "");

  if (*source != '\0')
    bl_set_string (&image->source, source);
  image->width = bl_xml_int_or (xml, "width", G_MININT, G_MAXINT, 0);
  image->height = bl_xml_int_or (xml, "height", G_MININT, G_MAXINT, 0);
  image->transparent = bl_tmx_read_opaque_colour (xml, "trans");
  return image;
}

static void
read_embedded_image (BlXml *xml, gpointer part)
{
  BlTiledImage *image = part;
  gsize length;
  guint8 *bytes = g_base64_decode (bl_xml_get_text (xml)->str, &length);

  g_clear_pointer (&image->embedded, g_bytes_unref);
  image->embedded = g_bytes_new_take (bytes, length);
}

const BlXmlElement bl_tmx_image_children[] = {
  { "data", .end = read_embedded_image, .text = bl_xml_collect },
  { 0 },
};
