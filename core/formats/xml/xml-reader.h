/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Streams an XML file through tables of elements. No entity, DTD or network address is ever loaded.
 *
 * The first failure sticks: it gets the file's name and line, and no handler is called after the present one.
 * Until then the attribute functions go on returning values in range, so a handler can read them all without
 * checking each. Whatever a handler allocates must belong to its parent by the time it returns. */
#pragma once

#include "core/base/error.h"
#include "core/base/task.h"

typedef struct BlXml BlXml;
typedef struct BlXmlElement BlXmlElement;

/* A row of a table, which ends with an empty one. All but the name may be left out. */
struct BlXmlElement
{
  const char *name;
  /* Returns the part that the children and the other two handlers get. Without it, they get the parent. */
  gpointer (*start) (BlXml *xml, gpointer parent);
  const BlXmlElement *children;
  void (*end) (BlXml *xml, gpointer part);
  void (*text) (BlXml *xml, gpointer part, const char *text, gsize length); /* in pieces of any size */
  gsize member; /* an offset, for an element that fills in one member of whichever parent it has */
};

typedef enum
{
  BL_XML_LENIENT, /* skips unknown elements and attributes; a bad value gets its default and a warning */
  BL_XML_STRICT,  /* refuses them */
} BlXmlMode;

/* `data` is the parent of the root element. */
gboolean bl_xml_read (const char *path, const BlXmlElement *roots, BlXmlMode mode, gpointer data,
                      BlTask *task, GError **error);

/* The same tables can read another syntax, leniently: `emit` walks `source` and calls the three functions
 * below. `attributes` holds each name, then its value. */
gboolean bl_xml_replay (const char *path, const BlXmlElement *roots, gpointer data,
                        void (*emit) (BlXml *xml, gpointer source), gpointer source, BlTask *task,
                        GError **error);
void bl_xml_emit_start (BlXml *xml, const char *name, const GPtrArray *attributes);
void bl_xml_emit_text (BlXml *xml, const char *text);
void bl_xml_emit_end (BlXml *xml);

/* Returns whether the first bytes of a file are XML with this root element. */
gboolean bl_xml_has_root (GBytes *head, const char *name);

gpointer bl_xml_get_data (BlXml *xml);
gboolean bl_xml_failed (BlXml *xml);
void bl_xml_fail (BlXml *xml, BlError code, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Text is kept in this buffer by a table that names bl_xml_collect() as the element's text handler. Each
 * start tag empties it. */
GString *bl_xml_get_text (BlXml *xml);
void bl_xml_collect (BlXml *xml, gpointer part, const char *text, gsize length);

/* These read attributes, and only a start handler may call them. Strings last until it returns. */
const char *bl_xml_string (BlXml *xml, const char *name, const char *fallback);
const char *bl_xml_required (BlXml *xml, const char *name);
int bl_xml_int (BlXml *xml, const char *name, int minimum, int maximum);
gint64 bl_xml_int_or (BlXml *xml, const char *name, gint64 minimum, gint64 maximum, gint64 fallback);
double bl_xml_double_or (BlXml *xml, const char *name, double minimum, double maximum, double fallback);
gboolean bl_xml_bool_or (BlXml *xml, const char *name, gboolean fallback);

/* Returns the index of the value among NULL-terminated choices. */
int bl_xml_choice_or (BlXml *xml, const char *name, const char *const *choices, int fallback);

/* Returns a bit for each of the choices that the value names, with spaces between them. */
guint bl_xml_set (BlXml *xml, const char *name, const char *const *choices);

/* Returns 0xRRGGBB from six hexadecimal digits, with or without a # or two digits of alpha before them. */
gint32 bl_xml_colour_or (BlXml *xml, const char *name, gint32 fallback);
