/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/raw/constants.h"

/* This leaves space for a number after it, within the 127 characters that Devpac tells apart. */
#define MAX_IDENTIFIER 100

typedef struct
{
  char *name;
  gint64 value;
  gboolean has_user_text;
} Constant;

typedef struct
{
  const char *file;
  const char *head;
  const char *before_name;
  const char *after_name;
} Language;

#define NOTICE "Written by Blitloom. Each export replaces this file."

static const Language languages[] = {
  { "assets.h", "/* " NOTICE " */\n", "#define ", " " },
  { "assets.i", "; " NOTICE "\n", "", " equ " },
  { "assets.inc", "; " NOTICE "\n", "", " equ " },
  { "assets.bb2",
    "; " NOTICE "\n; For AmiBlitz 3. Blitz Basic 2 includes only files that its own editor has saved.\n", "#",
    "=" },
};

static void
clear_constant (gpointer constant)
{
  g_free (((Constant *) constant)->name);
}

BlConstants *
bl_constants_new (void)
{
  BlConstants *constants = g_array_new (FALSE, FALSE, sizeof (Constant));

  g_array_set_clear_func (constants, clear_constant);
  return constants;
}

void
bl_constants_add (BlConstants *constants, gint64 value, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_array_append_vals (constants, &(Constant){ g_strdup_vprintf (format, arguments), value }, 1);
  va_end (arguments);
}

void
bl_constants_add_named (BlConstants *constants, gint64 value, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_array_append_vals (constants, &(Constant){ g_strdup_vprintf (format, arguments), value, TRUE }, 1);
  va_end (arguments);
}

char *
bl_identifier (const char *prefix, const char *text)
{
  g_autofree char *whole = g_strconcat (prefix, "_", text, NULL);
  g_autofree char *ascii = g_str_to_ascii (whole, "C");
  GString *identifier = g_string_new (NULL);

  for (const char *at = ascii; *at != '\0' && identifier->len < MAX_IDENTIFIER; at++)
    {
      if (!g_ascii_isalnum (*at))
        continue;
      if (at > ascii && !g_ascii_isalnum (at[-1]))
        g_string_append_c (identifier, '_');
      g_string_append_c (identifier, g_ascii_tolower (*at));
    }
  return g_string_free (identifier, FALSE);
}

/* Makes the constant's name an identifier that no other has. `taken` counts how often each identifier was
 * wanted. */
static void
settle_name (Constant *constant, const char *prefix, GHashTable *taken)
{
  g_autofree char *lower = bl_identifier (prefix, constant->name);
  char *wanted = g_ascii_strup (lower, -1);
  guint times = GPOINTER_TO_UINT (g_hash_table_lookup (taken, wanted));

  g_free (constant->name);
  constant->name = g_strdup (wanted);
  while (g_hash_table_contains (taken, constant->name))
    {
      g_free (constant->name);
      constant->name = g_strdup_printf ("%s_%u", wanted, ++times);
    }
  g_hash_table_insert (taken, g_strdup (constant->name), GUINT_TO_POINTER (1));
  g_hash_table_insert (taken, wanted, GUINT_TO_POINTER (MAX (times, 1)));
}

static void
settle_names (BlConstants *constants, const char *prefix)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (gboolean has_user_text = FALSE; has_user_text <= TRUE; has_user_text++)
    for (guint i = 0; i < constants->len; i++)
      if (g_array_index (constants, Constant, i).has_user_text == has_user_text)
        settle_name (&g_array_index (constants, Constant, i), prefix, taken);
}

void
bl_constants_write (BlConstants *constants, const char *prefix, const char *declarations, BlOutput *output)
{
  g_autofree char *guard = bl_identifier (prefix, "assets.h");

  settle_names (constants, prefix);
  for (const Language *language = languages; language < languages + G_N_ELEMENTS (languages); language++)
    {
      GString *text = g_string_new (language->head);
      gboolean is_c = language == languages;

      if (is_c)
        g_string_append_printf (text, "#ifndef %s\n#define %s\n", guard, guard);
      g_string_append_c (text, '\n');
      for (guint i = 0; i < constants->len; i++)
        {
          const Constant *constant = &g_array_index (constants, Constant, i);

          g_string_append_printf (text, is_c && constant->value < 0 ? "%s%s%s(%lld)\n" : "%s%s%s%lld\n",
                                  language->before_name, constant->name, language->after_name,
                                  (long long) constant->value);
        }
      if (is_c)
        g_string_append_printf (text, "%s\n#endif\n", declarations);

      g_autoptr (GBytes) bytes = g_string_free_to_bytes (text);

      bl_output_add (output, language->file, bytes);
    }
}
