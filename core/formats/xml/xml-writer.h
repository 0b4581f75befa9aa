/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writes indented XML in memory. Each attribute function mirrors one in xml-reader.h; those with a fallback
 * leave the attribute out when it has that value. */
#pragma once

#include <glib.h>

typedef struct BlXmlWriter BlXmlWriter;

BlXmlWriter *bl_xml_writer_new (void);

/* Closes what is open, and frees the writer. */
GBytes *bl_xml_writer_finish (BlXmlWriter *out);

void bl_xml_open (BlXmlWriter *out, const char *element);
void bl_xml_close (BlXmlWriter *out);

gboolean bl_xml_can_hold (gunichar character);

/* `value` must be text that XML can hold: UTF-8 with no control characters but tabs and line ends. */
void bl_xml_put_string (BlXmlWriter *out, const char *name, const char *value);
void bl_xml_put_int (BlXmlWriter *out, const char *name, gint64 value);
void bl_xml_put_int_or (BlXmlWriter *out, const char *name, gint64 value, gint64 fallback);
void bl_xml_put_double_or (BlXmlWriter *out, const char *name, double value, double fallback);
void bl_xml_put_bool_or (BlXmlWriter *out, const char *name, gboolean value, gboolean fallback);
void bl_xml_put_set (BlXmlWriter *out, const char *name, guint bits, const char *const *choices);
void bl_xml_put_colour (BlXmlWriter *out, const char *name, guint32 colour);

/* Adds content to the open element. It must need no escaping. */
void bl_xml_put_raw (BlXmlWriter *out, const char *text, gsize length);

/* Adds content to the open element, as lines of base64. */
void bl_xml_put_base64 (BlXmlWriter *out, GBytes *bytes);
