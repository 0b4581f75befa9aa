/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads and writes the picture of a card: the title, the ending or the game over. */
#include "core/formats/project/parts.h"

#include <glib/gi18n.h>

void
bl_write_title (BlXmlWriter *out, const char *element, const BlTitle *title)
{
  if (title == NULL)
    return;
  bl_xml_open (out, element);
  bl_write_palette (out, &title->palette);
  bl_write_sheet (out, title->image);
  bl_xml_close (out);
}

gpointer
bl_read_title (BlXml *xml, gpointer member)
{
  g_autoptr (BlTitle) title = bl_title_new (NULL, &(BlPalette){ 0 });

  bl_shared_set (member, title);
  return title;
}

void
bl_check_title (BlXml *xml, gpointer title)
{
  const BlImage *image = ((const BlTitle *) title)->image;

  if (image == NULL || image->width == 0 || image->height == 0)
    bl_xml_fail (xml, BL_ERROR_DAMAGED, _ ("the title, ending or game over has no picture"));
}

const BlXmlElement bl_title_children[] = {
  { "palette", NULL, bl_palette_children, .member = offsetof (BlTitle, palette) },
  BL_SHEET_OF (BlTitle, image),
  { 0 },
};
