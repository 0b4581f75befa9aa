/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/formats/script-file.h"

#include "core/base/error.h"
#include "core/engine/base/hardware-profile.h"
#include "core/formats/file-io.h"
#include "core/formats/text-lines.h"

#include <glib/gi18n.h>

#define BLANKS " \t"
#define RATE_WORD "rate"

typedef struct
{
  BlScript *script;
  guint total; /* frames */
  gboolean has_begun;
} Parser;

static const char *const key_names[] = BL_SCRIPT_KEY_NAMES;

static gboolean
parse_key (const char *word, guint *keys, GError **error)
{
  for (guint bit = 0; bit < G_N_ELEMENTS (key_names); bit++)
    if (g_ascii_strcasecmp (word, key_names[bit]) == 0)
      {
        *keys |= 1u << bit;
        return TRUE;
      }
  return bl_fail (error, BL_ERROR_DAMAGED,
                  _ ("“%s” is not a key; the keys are left, right, up, down, fire, fire2 and pause"), word);
}

static gboolean
parse_rate (Parser *parser, char *rate, gboolean is_first, GError **error)
{
  if (!is_first)
    return bl_fail (error, BL_ERROR_DAMAGED, _ ("the rate must be the script’s first line"));
  if (!g_str_equal (g_strstrip (rate), G_STRINGIFY (BL_STEPS_A_SECOND)))
    return bl_fail (error, BL_ERROR_DAMAGED, _ ("the only rate is “rate %d”, the game’s steps in a second"),
                    BL_STEPS_A_SECOND);
  parser->script->counts_steps = TRUE;
  return TRUE;
}

static gboolean
parse_line (char *line, gpointer data, GError **error)
{
  Parser *parser = data;
  guint keys = 0;

  line[strcspn (line, "#")] = '\0';

  g_auto (GStrv) words = g_strsplit_set (line, BLANKS, -1);
  const char *word = words[0];

  if (word == NULL)
    return TRUE;

  gboolean is_first = !parser->has_begun;

  parser->has_begun = TRUE;
  if (g_ascii_strcasecmp (word, RATE_WORD) == 0)
    return parse_rate (parser, line + strlen (word), is_first, error);
  if (word[strspn (word, "0123456789")] != '\0')
    return bl_fail (error, BL_ERROR_DAMAGED,
                    _ ("“%s” is not a number of frames; a line reads like “90 right down”"), word);

  guint64 frames = g_ascii_strtoull (word, NULL, 10);

  if (frames > BL_MAX_SCRIPT_FRAMES - parser->total)
    return bl_fail (error, BL_ERROR_LIMIT, _ ("the script is longer than %d frames"), BL_MAX_SCRIPT_FRAMES);
  for (char **key = words + 1; *key != NULL; key++)
    if (**key != '\0' && !parse_key (*key, &keys, error))
      return FALSE;
  parser->total += frames;
  bl_script_append (parser->script, frames, keys);
  return TRUE;
}

BlScript *
bl_script_parse (GBytes *text, GError **error)
{
  gsize length;
  const char *data = g_bytes_get_data (text, &length);
  g_autoptr (BlScript) script = bl_script_new ();

  if (length > 0 && memchr (data, '\0', length) != NULL)
    {
      bl_fail (error, BL_ERROR_DAMAGED,
               _ ("this is not a script in plain text; if it is UTF-16, save it as UTF-8"));
      return NULL;
    }
  return bl_text_read_lines (text, parse_line, &(Parser){ script }, error) ? g_steal_pointer (&script) : NULL;
}

BlScript *
bl_script_load (const char *path, GError **error)
{
  g_autoptr (GBytes) text = bl_file_read (path, error);

  if (text == NULL)
    return NULL;

  BlScript *script = bl_script_parse (text, error);

  if (script == NULL)
    g_prefix_error (error, "%s: ", path);
  return script;
}

GBytes *
bl_script_to_text (const BlScript *script)
{
  GString *text =
      g_string_new (script->counts_steps ? RATE_WORD " " G_STRINGIFY (BL_STEPS_A_SECOND) "\n" : NULL);

  for (guint i = 0; i < script->lines->len; i++)
    {
      BlScriptLine line = g_array_index (script->lines, BlScriptLine, i);

      g_string_append_printf (text, "%u", line.frames);
      for (guint bit = 0; bit < G_N_ELEMENTS (key_names); bit++)
        if (line.keys & 1u << bit)
          g_string_append_printf (text, " %s", key_names[bit]);
      g_string_append_c (text, '\n');
    }
  return g_string_free_to_bytes (text);
}
