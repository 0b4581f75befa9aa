/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/formats/json-file.h"

#include "core/base/error.h"
#include "core/formats/text-lines.h"

#include <glib/gi18n.h>

#define BLANKS " \t\r\n"
#define MAX_DEPTH 400 /* json-glib recurses without a limit */

/* Rewrites an array of numbers as a string of CSV, in as many bytes and lines. */
static void
quote_array (char *start)
{
  char *end = start + 1 + strspn (start + 1, "0123456789," BLANKS);
  char *out = start;
  gsize lines = 0;

  if (*end != ']')
    return;
  *out++ = '"';
  for (const char *in = start + 1; in < end; in++)
    if (*in == '\n')
      lines++;
    else if (!g_ascii_isspace (*in))
      *out++ = *in;
    else if (g_ascii_isdigit (out[-1]))
      *out++ = ' ';
  *out++ = '"';
  memset (out, ' ', end + 1 - out);
  memset (out, '\n', lines);
}

/* `name` follows an opening quote. */
static void
quote_member (char *name, const char *const *number_lists)
{
  for (; *number_lists != NULL; number_lists++)
    {
      gsize length = strlen (*number_lists);

      if (strncmp (name, *number_lists, length) != 0 || name[length] != '"')
        continue;

      char *value = name + length + 1 + strspn (name + length + 1, ":" BLANKS);

      if (*value == '[')
        quote_array (value);
    }
}

/* Turns the lists of numbers into strings. It also counts the top-level values, of which json-glib would
 * silently keep the last. Returns FALSE if the text is nested too deep. */
static gboolean
quote_lists (char *text, const char *const *number_lists, guint *roots_found)
{
  int depth = 0;

  for (char *at = text; *at != '\0' && depth <= MAX_DEPTH; at++)
    {
      *roots_found += depth == 0 && !g_ascii_isspace (*at);
      depth = MAX (depth + (*at == '[' || *at == '{') - (*at == ']' || *at == '}'), 0);
      if (*at != '"')
        continue;
      quote_member (at + 1, number_lists);
      for (at++; *at != '"'; at += 1 + (at[0] == '\\' && at[1] != '\0'))
        if (*at == '\0')
          return TRUE;
    }
  return depth <= MAX_DEPTH;
}

JsonParser *
bl_json_load (const char *path, const char *const *number_lists, BlTask *task, GError **error)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (GError) problem = NULL;
  g_autofree char *contents = NULL;
  guint roots_found = 0;
  gsize length;

  bl_task_note_input (task, path);
  if (!g_file_get_contents (path, &contents, &length, error))
    return NULL;

  char *text = contents + strspn (contents, BL_BYTE_ORDER_MARK);

  if (length > G_MAXINT || !quote_lists (text, number_lists, &roots_found))
    bl_fail (error, BL_ERROR_LIMIT, _ ("%s: the JSON is over 2 GB, or nested more than %d deep"), path,
             MAX_DEPTH);
  else if (roots_found > 1)
    bl_fail (error, BL_ERROR_DAMAGED, _ ("%s: the JSON is damaged: it has text outside its outermost braces"),
             path);
  else if (json_parser_load_from_data (parser, text, contents + length - text, &problem))
    return g_steal_pointer (&parser);
  else
    {
      g_autofree char *cause = g_utf8_make_valid (problem->message, -1);

      bl_fail (error, BL_ERROR_DAMAGED, _ ("%s: the JSON is damaged or truncated: %s"), path,
               cause + (g_str_has_prefix (cause, "<data>:") ? strlen ("<data>:") : 0));
    }
  return NULL;
}
