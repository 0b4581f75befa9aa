/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/formats/xml/xml-reader.h"

#include "core/base/system.h"
#include "core/formats/file-io.h"
#include "core/formats/git-conflict.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <stdio.h>

#define BLOCK_SIZE 65536
#define MAX_DEPTH 200
#define LONGEST_CHARACTER 4 /* bytes */
#define BLANKS " \t\r\n"

/* libxml2 hands over this many pointers for each attribute. */
enum
{
  ATTRIBUTE_NAME,
  ATTRIBUTE_PREFIX,
  ATTRIBUTE_URI,
  ATTRIBUTE_VALUE,
  ATTRIBUTE_END,
  ATTRIBUTE_FIELDS,
};

typedef struct
{
  const BlXmlElement *element; /* NULL for one that is skipped */
  gpointer part;
} Frame;

struct BlXml
{
  xmlParserCtxtPtr parser;
  const char *path;
  BlXmlMode mode;
  GError *error;
  FILE *file; /* or NULL */
  gsize size;
  gsize done;
  BlTask *task;
  gboolean has_closed_root;
  Frame frames[MAX_DEPTH + 1];
  int depth;
  const char *element_name;
  const xmlChar **attributes;
  GPtrArray *values; /* a copy of each attribute's value, once a handler has asked for it */
  GString *text;
  gboolean needs_value; /* the attribute that is being read has no default */
  char *first_flaw;     /* about the first bad value that a lenient reading passed over */
  guint flaws;
};

gpointer
bl_xml_get_data (BlXml *xml)
{
  return xml->frames[0].part;
}

gboolean
bl_xml_failed (BlXml *xml)
{
  return xml->error != NULL;
}

void
bl_xml_fail (BlXml *xml, BlError code, const char *format, ...)
{
  va_list arguments;

  if (xml->error != NULL)
    return;
  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *file = g_filename_display_name (xml->path);

  if (xml->parser == NULL)
    bl_fail (&xml->error, code, "%s: %s", file, valid);
  else
    bl_fail (&xml->error, code, _ ("%s: line %d: %s"), file, xmlSAX2GetLineNumber (xml->parser), valid);
}

GString *
bl_xml_get_text (BlXml *xml)
{
  return xml->text;
}

void
bl_xml_collect (BlXml *xml, gpointer part, const char *text, gsize length)
{
  g_string_append_len (xml->text, text, (gssize) length);
}

static const BlXmlElement *
find_element (const BlXmlElement *table, const char *name)
{
  for (; table != NULL && table->name != NULL; table++)
    if (g_str_equal (table->name, name))
      return table;
  return NULL;
}

/* The parser reads ahead, so it may have met the file's end while it is still at an earlier tag. */
static gboolean
is_past_last_tag (const BlXml *xml)
{
  if (xml->file == NULL || !feof (xml->file))
    return FALSE;

  const xmlParserInput *input = xml->parser->input;

  return memchr (input->cur, '>', input->end - input->cur) == NULL;
}

/* An old libxml2 ends the text at a byte that it cannot decode. If less than a whole character is left, the
 * file is truncated instead. */
static gboolean
is_at_foreign_byte (const BlXml *xml)
{
#if LIBXML_VERSION < 21400
  const xmlParserInput *input = xml->file == NULL ? NULL : xml->parser->input;

  return input != NULL && input->cur == input->end && input->buf != NULL
         && xmlBufUse (input->buf->raw) >= LONGEST_CHARACTER;
#else
  return FALSE;
#endif
}

static void
fail_at_early_end (BlXml *xml)
{
  if (is_at_foreign_byte (xml))
    bl_xml_fail (xml, BL_ERROR_DAMAGED,
                 _ ("the text is not in the encoding that the file’s first line names"));
  else
    bl_xml_fail (xml, BL_ERROR_DAMAGED, _ ("the file ends too early: it is truncated"));
}

static void
on_start (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri, int namespace_count,
          const xmlChar **namespaces, int attribute_count, int defaulted_count, const xmlChar **attributes)
{
  BlXml *xml = data;

  if (is_past_last_tag (xml))
    fail_at_early_end (xml);
  if (xml->depth == MAX_DEPTH)
    bl_xml_fail (xml, BL_ERROR_LIMIT, _ ("elements are nested more than %d deep"), MAX_DEPTH);
  if (xml->error != NULL)
    return;

  Frame parent = xml->frames[xml->depth];
  Frame *frame = &xml->frames[++xml->depth];

  xml->element_name = (const char *) name;
  frame->element = NULL;
  if (parent.element == NULL)
    return;
  frame->element = find_element (parent.element->children, xml->element_name);
  if (frame->element == NULL)
    {
      if (xml->depth == 1)
        bl_xml_fail (xml, BL_ERROR_DAMAGED, _ ("the file holds a <%s>, not a <%s>"), name,
                     parent.element->children->name);
      else if (xml->mode == BL_XML_STRICT)
        bl_xml_fail (xml, BL_ERROR_DAMAGED, _ ("<%s> does not belong in <%s>"), name, parent.element->name);
      return;
    }

  xml->attributes = attributes;
  g_ptr_array_set_size (xml->values, attribute_count);
  g_string_truncate (xml->text, 0);
  frame->part = parent.part == NULL ? NULL : (char *) parent.part + frame->element->member;
  if (frame->element->start != NULL)
    frame->part = frame->element->start (xml, frame->part);
  for (int i = 0; xml->mode == BL_XML_STRICT && i < attribute_count; i++)
    if (xml->values->pdata[i] == NULL)
      bl_xml_fail (xml, BL_ERROR_DAMAGED, _ ("<%s> cannot have the attribute “%s”"), name,
                   attributes[i * ATTRIBUTE_FIELDS + ATTRIBUTE_NAME]);
  g_ptr_array_set_size (xml->values, 0);
}

static void
on_end (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  BlXml *xml = data;

  if (xml->error != NULL)
    return;

  Frame frame = xml->frames[xml->depth--];

  xml->has_closed_root = xml->depth == 0;
  if (frame.element != NULL && frame.element->end != NULL)
    frame.element->end (xml, frame.part);
}

static void
on_text (void *data, const xmlChar *text, int length)
{
  BlXml *xml = data;
  Frame frame = xml->frames[xml->depth];

  if (xml->error != NULL || frame.element == NULL)
    return;
  if (frame.element->text != NULL)
    frame.element->text (xml, frame.part, (const char *) text, length);
  else if (xml->mode == BL_XML_STRICT)
    for (int i = 0; i < length; i++)
      if (!g_ascii_isspace (text[i]))
        bl_xml_fail (xml, BL_ERROR_DAMAGED, _ ("text does not belong in <%s>"), frame.element->name);
}

static void
on_entity (void *data, const xmlChar *name, int type, const xmlChar *public_id, const xmlChar *system_id,
           xmlChar *content)
{
  BlXml *xml = data;

  bl_xml_fail (xml, BL_ERROR_UNSUPPORTED,
               _ ("the file declares the XML entity “%s”, and entities are not read"), name);
  xmlStopParser (xml->parser);
}

static void
on_error (void *data, const xmlError *error)
{
  BlXml *xml = data;
  g_autofree char *message = g_strdup (error->message == NULL ? "" : error->message);

  if (error->level != XML_ERR_FATAL && error->code != XML_WAR_UNDECLARED_ENTITY)
    return;
  if (is_at_foreign_byte (xml)
      || (!xml->has_closed_root && error->code != XML_ERR_TAG_NAME_MISMATCH && is_past_last_tag (xml)))
    fail_at_early_end (xml);
  else
    bl_xml_fail (xml, BL_ERROR_DAMAGED, _ ("the XML is damaged: %s"),
                 g_strchomp (g_strdelimit (message, "\n", ' ')));
}

/* libxml2 would print what its decoders meet, long before the parser gets there. */
static void
ignore_message (void *data, const char *format, ...)
{
}

/* After any error the file seems to end. */
static int
read_more (void *data, char *buffer, int wanted)
{
  BlXml *xml = data;

  if (xml->error != NULL || !bl_task_advance (xml->task, xml->done, MAX (xml->size, xml->done), &xml->error))
    return 0;

  gsize length = fread (buffer, 1, wanted, xml->file);

  xml->done += length;
  if (ferror (xml->file))
    bl_file_fail (xml->path, errno, &xml->error);
  else if (xml->done == 0)
    bl_xml_fail (xml, BL_ERROR_DAMAGED, _ ("the file is empty"));
  return (int) length;
}

/* The parser pulls a file, since libxml2 2.9 searches all that is pushed at it twice. */
static void
open_parser (BlXml *xml)
{
  /* The cast is for libxml2 before 2.12, whose errors are not const. */
  xmlSAXHandler handler = { .initialized = XML_SAX2_MAGIC,
                            .startElementNs = on_start,
                            .endElementNs = on_end,
                            .characters = on_text,
                            .ignorableWhitespace = on_text,
                            .cdataBlock = on_text,
                            .entityDecl = on_entity,
                            .serror = (xmlStructuredErrorFunc) on_error };

  xmlInitParser ();
  xmlSetGenericErrorFunc (NULL, ignore_message);
  xml->values = g_ptr_array_new_with_free_func (g_free);
  xml->text = g_string_new (NULL);
  xml->parser = xml->file != NULL
                    ? xmlCreateIOParserCtxt (&handler, xml, read_more, NULL, xml, XML_CHAR_ENCODING_NONE)
                    : xmlCreatePushParserCtxt (&handler, xml, NULL, 0, NULL);
  /* No entity can be declared, so NOENT only decodes &amp; and HUGE only lifts the limits on length. */
  xmlCtxtUseOptions (xml->parser, XML_PARSE_NONET | XML_PARSE_NOENT | XML_PARSE_HUGE);
}

static void
close_parser (BlXml *xml)
{
  xmlFreeDoc (xml->parser->myDoc);
  xmlFreeParserCtxt (xml->parser);
  g_ptr_array_unref (xml->values);
  g_string_free (xml->text, TRUE);
}

static void
report_flaws (BlXml *xml)
{
  g_autofree char *first = g_steal_pointer (&xml->first_flaw);
  g_autofree char *file = g_filename_display_name (xml->path);

  if (first != NULL && xml->error == NULL)
    bl_task_warn (xml->task, _ ("%s: %s; the default is used for such values (%u in all)"), file, first,
                  xml->flaws);
}

gboolean
bl_xml_read (const char *path, const BlXmlElement *roots, BlXmlMode mode, gpointer data, BlTask *task,
             GError **error)
{
  const BlXmlElement document = { "", .children = roots };
  BlXml xml = { .path = path, .mode = mode, .task = task, .frames = { { &document, data } } };
  g_autofree char *block = g_malloc (BLOCK_SIZE);
  FILE *file = fopen (path, "rbe");
  GStatBuf status = { 0 };

  if (file == NULL)
    return bl_file_fail (path, errno, error);
  bl_task_note_input (task, path);
  g_stat (path, &status);
  setvbuf (file, block, _IOFBF, BLOCK_SIZE);
  xml.file = file;
  xml.size = status.st_size;
  open_parser (&xml);
  xmlParseDocument (xml.parser);
  if (!xml.has_closed_root)
    fail_at_early_end (&xml);
  close_parser (&xml);
  fclose (file);
  report_flaws (&xml);
  if (xml.error == NULL)
    return TRUE;
  g_propagate_error (error, xml.error);
  return bl_blame_git_conflict_in_file (path, error);
}

gboolean
bl_xml_replay (const char *path, const BlXmlElement *roots, gpointer data,
               void (*emit) (BlXml *xml, gpointer source), gpointer source, BlTask *task, GError **error)
{
  const BlXmlElement document = { "", .children = roots };
  g_autoptr (GPtrArray) values = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) text = g_string_new (NULL);
  BlXml xml = { .path = path,
                .mode = BL_XML_LENIENT,
                .task = task,
                .frames = { { &document, data } },
                .values = values,
                .text = text };

  emit (&xml, source);
  report_flaws (&xml);
  if (xml.error != NULL)
    g_propagate_error (error, xml.error);
  return xml.error == NULL;
}

void
bl_xml_emit_start (BlXml *xml, const char *name, const GPtrArray *attributes)
{
  int count = (int) attributes->len / 2;
  g_autofree const xmlChar **fields = g_new0 (const xmlChar *, (gsize) count *ATTRIBUTE_FIELDS + 1);

  for (int i = 0; i < count; i++)
    {
      const xmlChar **field = fields + i * ATTRIBUTE_FIELDS;

      field[ATTRIBUTE_NAME] = attributes->pdata[2 * i];
      field[ATTRIBUTE_VALUE] = attributes->pdata[2 * i + 1];
      field[ATTRIBUTE_END] = field[ATTRIBUTE_VALUE] + xmlStrlen (field[ATTRIBUTE_VALUE]);
    }
  on_start (xml, (const xmlChar *) name, NULL, NULL, 0, NULL, count, 0, fields);
}

void
bl_xml_emit_text (BlXml *xml, const char *text)
{
  on_text (xml, (const xmlChar *) text, (int) strlen (text));
}

void
bl_xml_emit_end (BlXml *xml)
{
  on_end (xml, NULL, NULL, NULL);
}

gboolean
bl_xml_has_root (GBytes *head, const char *name)
{
  const BlXmlElement roots[] = { { name }, { 0 } };
  const BlXmlElement document = { "", .children = roots };
  BlXml xml = { .path = "", .frames = { { &document, &xml } } };
  gsize length;
  const char *data = g_bytes_get_data (head, &length);
  g_autofree char *tag = g_strconcat ("<", name, NULL);

  open_parser (&xml);
  xmlParseChunk (xml.parser, data, (int) length, FALSE);
  close_parser (&xml);
  g_clear_error (&xml.error);
  if (xml.depth > 0 || xml.has_closed_root)
    return xml.frames[1].element != NULL;
  /* What breaks before its root element is whole is best explained by that format's reader. */
  return bl_memory_contains (data, length, tag, strlen (tag));
}

const char *
bl_xml_string (BlXml *xml, const char *name, const char *fallback)
{
  for (guint i = 0; i < xml->values->len; i++)
    {
      const char **fields = (const char **) xml->attributes + i * ATTRIBUTE_FIELDS;

      if (!g_str_equal (fields[ATTRIBUTE_NAME], name))
        continue;
      if (xml->values->pdata[i] == NULL)
        xml->values->pdata[i] =
            g_strndup (fields[ATTRIBUTE_VALUE], fields[ATTRIBUTE_END] - fields[ATTRIBUTE_VALUE]);
      return xml->values->pdata[i];
    }
  return fallback;
}

const char *
bl_xml_required (BlXml *xml, const char *name)
{
  if (bl_xml_string (xml, name, NULL) == NULL)
    bl_xml_fail (xml, BL_ERROR_DAMAGED, _ ("<%s> lacks the attribute “%s”"), xml->element_name, name);
  return bl_xml_string (xml, name, "");
}

/* A lenient reading goes on with the default, unless the value is needed or is past a limit. */
static void
refuse_value (BlXml *xml, BlError code, const char *name, const char *expected)
{
  g_autofree char *text = g_strdup_printf (_ ("“%s” of <%s> is “%.80s”, but must be %s"), name,
                                           xml->element_name, bl_xml_string (xml, name, ""), expected);

  if (xml->mode == BL_XML_STRICT || xml->needs_value || code == BL_ERROR_LIMIT)
    bl_xml_fail (xml, code, "%s", text);
  else if (xml->flaws++ == 0)
    xml->first_flaw = g_utf8_make_valid (text, -1);
}

static double
read_number (BlXml *xml, const char *name, double minimum, double maximum, double fallback, gboolean is_whole)
{
  const char *text = bl_xml_string (xml, name, NULL);
  char *end;

  if (text == NULL)
    return fallback;

  double value = is_whole ? (double) g_ascii_strtoll (text, &end, 10) : g_ascii_strtod (text, &end);
  gboolean is_number = end != text && end[strspn (end, BLANKS)] == '\0';

  if (is_number && value >= minimum && value <= maximum)
    return value;

  g_autofree char *expected = g_strdup_printf (
      is_whole ? _ ("a whole number from %.0f to %.0f") : _ ("a number from %.0f to %.0f"), minimum, maximum);

  refuse_value (xml, is_number && value > maximum ? BL_ERROR_LIMIT : BL_ERROR_DAMAGED, name, expected);
  return fallback;
}

gint64
bl_xml_int_or (BlXml *xml, const char *name, gint64 minimum, gint64 maximum, gint64 fallback)
{
  return (gint64) read_number (xml, name, (double) minimum, (double) maximum, (double) fallback, TRUE);
}

int
bl_xml_int (BlXml *xml, const char *name, int minimum, int maximum)
{
  bl_xml_required (xml, name);
  xml->needs_value = TRUE;

  int value = (int) bl_xml_int_or (xml, name, minimum, maximum, minimum);

  xml->needs_value = FALSE;
  return value;
}

double
bl_xml_double_or (BlXml *xml, const char *name, double minimum, double maximum, double fallback)
{
  return read_number (xml, name, minimum, maximum, fallback, FALSE);
}

static int
find_choice (BlXml *xml, const char *name, const char *const *choices, const char *word, int fallback)
{
  for (int i = 0; choices[i] != NULL; i++)
    if (g_ascii_strcasecmp (word, choices[i]) == 0)
      return i;

  g_autofree char *list = g_strjoinv (", ", (char **) choices);
  g_autofree char *expected = g_strdup_printf (_ ("one of: %s"), list);

  refuse_value (xml, BL_ERROR_DAMAGED, name, expected);
  return fallback;
}

int
bl_xml_choice_or (BlXml *xml, const char *name, const char *const *choices, int fallback)
{
  const char *word = bl_xml_string (xml, name, NULL);

  return word == NULL ? fallback : find_choice (xml, name, choices, word, fallback);
}

gboolean
bl_xml_bool_or (BlXml *xml, const char *name, gboolean fallback)
{
  static const char *const words[] = { "false", "true", "0", "1", NULL };

  return bl_xml_choice_or (xml, name, words, fallback) % 2;
}

guint
bl_xml_set (BlXml *xml, const char *name, const char *const *choices)
{
  g_auto (GStrv) words = g_strsplit (bl_xml_string (xml, name, ""), " ", -1);
  guint bits = 0;

  for (char **word = words; *word != NULL; word++)
    if (**word != '\0')
      bits |= 1u << find_choice (xml, name, choices, *word, 0);
  return bits;
}

gint32
bl_xml_colour_or (BlXml *xml, const char *name, gint32 fallback)
{
  const char *text = bl_xml_string (xml, name, NULL);
  guint64 value;

  if (text == NULL)
    return fallback;
  text += text[0] == '#';
  if ((strlen (text) == strlen ("rrggbb") || strlen (text) == strlen ("aarrggbb"))
      && g_ascii_string_to_unsigned (text, 16, 0, G_MAXUINT32, &value, NULL))
    return (gint32) (value & 0xffffff);
  refuse_value (xml, BL_ERROR_DAMAGED, name, _ ("a colour such as #ff8800"));
  return fallback;
}
