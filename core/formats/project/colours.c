/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads and writes palettes with their cycles, and gradients. */
#include "core/formats/project/parts.h"

#include <glib/gi18n.h>

static const char *const entry_flags[] = { "locked", "reserved", NULL };

void
bl_write_palette (BlXmlWriter *out, const BlPalette *palette)
{
  bl_xml_open (out, "palette");
  for (int i = 0; i < palette->count; i++)
    {
      bl_xml_open (out, "entry");
      bl_xml_put_colour (out, "colour", palette->colours[i]);
      bl_xml_put_set (out, "flags", palette->flags[i], entry_flags);
      bl_xml_close (out);
    }
  for (int i = 0; i < palette->cycle_count; i++)
    {
      bl_xml_open (out, "cycle");
      bl_xml_put_int (out, "first", palette->cycles[i].first);
      bl_xml_put_int (out, "last", palette->cycles[i].last);
      bl_xml_put_int (out, "milliseconds", palette->cycles[i].milliseconds);
      bl_xml_put_bool_or (out, "reversed", palette->cycles[i].reversed, FALSE);
      bl_xml_close (out);
    }
  bl_xml_close (out);
}

static gpointer
read_entry (BlXml *xml, gpointer parent)
{
  BlPalette *palette = parent;

  if (palette->count == BL_MAX_COLOURS)
    {
      bl_xml_fail (xml, BL_ERROR_LIMIT, _ ("the palette has more than %d colours"), BL_MAX_COLOURS);
      return NULL;
    }
  palette->colours[palette->count] = bl_xml_colour_or (xml, "colour", 0);
  palette->flags[palette->count++] = bl_xml_set (xml, "flags", entry_flags);
  return NULL;
}

static gpointer
read_cycle (BlXml *xml, gpointer parent)
{
  BlPalette *palette = parent;

  if (palette->cycle_count == BL_MAX_CYCLES)
    {
      bl_xml_fail (xml, BL_ERROR_LIMIT, _ ("the palette has more than %d cycles"), BL_MAX_CYCLES);
      return NULL;
    }

  BlCycle *cycle = &palette->cycles[palette->cycle_count++];

  cycle->first = bl_xml_int (xml, "first", 0, BL_MAX_COLOURS - 1);
  cycle->last = bl_xml_int (xml, "last", 0, BL_MAX_COLOURS - 1);
  cycle->milliseconds = bl_xml_int (xml, "milliseconds", 0, G_MAXUINT16);
  cycle->reversed = bl_xml_bool_or (xml, "reversed", FALSE);
  return NULL;
}

const BlXmlElement bl_palette_children[] = {
  { "entry", read_entry },
  { "cycle", read_cycle },
  { 0 },
};

void
bl_write_gradient (BlXmlWriter *out, const BlGradient *gradient)
{
  bl_xml_open (out, "gradient");
  bl_xml_put_int_or (out, "entry", gradient->entry, BL_GRADIENT_BACKDROP);
  bl_xml_put_bool_or (out, "follows-level", gradient->follows_level, FALSE);
  for (int i = 0; i < gradient->stop_count; i++)
    {
      bl_xml_open (out, "stop");
      bl_xml_put_int (out, "y", gradient->stops[i].y);
      bl_xml_put_colour (out, "colour", gradient->stops[i].colour);
      bl_xml_close (out);
    }
  bl_xml_close (out);
}

gpointer
bl_read_gradient (BlXml *xml, gpointer parent)
{
  BlLevel *level = parent;

  if (level->gradient_count == BL_MAX_GRADIENTS)
    {
      bl_xml_fail (xml, BL_ERROR_LIMIT, _ ("level “%s” has more than %d gradients"), level->name,
                   BL_MAX_GRADIENTS);
      return NULL;
    }

  BlGradient *gradient = &level->gradients[level->gradient_count++];

  gradient->entry = bl_xml_int_or (xml, "entry", 0, BL_MAX_COLOURS - 1, BL_GRADIENT_BACKDROP);
  gradient->follows_level = bl_xml_bool_or (xml, "follows-level", FALSE);
  return gradient;
}

static gpointer
read_stop (BlXml *xml, gpointer parent)
{
  BlGradient *gradient = parent;
  int count = gradient->stop_count;

  if (count == BL_MAX_GRADIENT_STOPS)
    {
      bl_xml_fail (xml, BL_ERROR_LIMIT, _ ("a gradient has more than %d stops"), BL_MAX_GRADIENT_STOPS);
      return NULL;
    }
  gradient->stops[count].y =
      bl_xml_int (xml, "y", count == 0 ? -BL_MAX_POSITION : gradient->stops[count - 1].y, BL_MAX_POSITION);
  gradient->stops[count].colour = bl_xml_colour_or (xml, "colour", 0);
  gradient->stop_count++;
  return NULL;
}

void
bl_check_gradient (BlXml *xml, gpointer gradient)
{
  if (((const BlGradient *) gradient)->stop_count == 0)
    bl_xml_fail (xml, BL_ERROR_DAMAGED, _ ("a gradient of level “%s” has no stop"),
                 bl_reader_level (xml)->name);
}

const BlXmlElement bl_gradient_children[] = {
  { "stop", read_stop },
  { 0 },
};
