/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/core/formats/pictures/art-check.h"

#include "core/formats/compression.h"
#include "core/formats/pictures/picture-reader.h"
#include "tests/support/process.h"

static void
close_bracket (GString *out, gsize start, char bracket)
{
  guint32 length = out->len - start;
  guint32 size = bracket == '}' ? GUINT32_TO_BE (length) : GUINT32_TO_LE (length + 4);

  if (bracket == ')')
    {
      g_autoptr (GBytes) packed = bl_deflate (out->str + start, length);

      g_string_truncate (out, start);
      g_string_append_len (out, g_bytes_get_data (packed, NULL), (gssize) g_bytes_get_size (packed));
      return;
    }
  g_string_insert_len (out, (gssize) start, (const char *) &size, sizeof size);
  if (bracket == '}' && length % 2 == 1)
    g_string_append_c (out, 0);
}

GBytes *
bl_test_bytes (const char *notation)
{
  GString *out = g_string_new (NULL);
  gsize starts[8] = { 0 };
  int depth = 0;

  for (const char *at = notation; *at != '\0'; at++)
    if (*at == '\'')
      while (*++at != '\'')
        g_string_append_c (out, *at);
    else if (*at == '*')
      {
        gint64 count = g_ascii_strtoll (at + 1, NULL, 10);

        ck_assert_msg (count <= G_MAXINT16, "a count runs into the bytes after it");
        while (--count > 0)
          g_string_append_c (out, out->str[out->len - 1]);
        at += strspn (at + 1, "0123456789");
      }
    else if (strchr ("{[(", *at) != NULL)
      starts[depth++] = out->len;
    else if (strchr ("}])", *at) != NULL)
      close_bracket (out, starts[--depth], *at);
    else if (*at != ' ')
      {
        g_assert (g_ascii_isxdigit (at[0]) && g_ascii_isxdigit (at[1]));
        g_string_append_c (out, (char) (g_ascii_xdigit_value (at[0]) << 4 | g_ascii_xdigit_value (at[1])));
        at++;
      }
  return g_string_free_to_bytes (out);
}

BlArt *
bl_test_parse_art (GBytes *file, BlTask *task)
{
  g_autoptr (GError) error = NULL;
  BlArt *art = bl_picture_parse (file, "art", task, &error);

  bl_assert_no_error (error);
  return art;
}

void
bl_assert_picture_refused (GBytes *file, const char *cause)
{
  g_autoptr (GError) error = NULL;

  ck_assert_msg (bl_picture_parse (file, "art", NULL, &error) == NULL, "not refused with “%s”", cause);
  ck_assert (g_str_has_prefix (error->message, "art: "));
  bl_assert_contains (error->message, cause);
}

BlTestPicture *
bl_test_picture_from_art (const BlArt *art)
{
  BlTestPicture *picture = bl_test_picture_new (art->image->width, art->image->height);

  for (int i = 0; i < picture->width * picture->height; i++)
    if (!(art->image->pixels[i] & BL_PIXEL_TRANSPARENT))
      picture->pixels[i] = BL_TEST_OPAQUE | bl_art_colour_at (art, i);
  return picture;
}

void
bl_assert_pixels (const BlArt *art, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < art->image->width * art->image->height; i++)
    {
      BlPixel pixel = art->image->pixels[i];

      g_string_append (text, i == 0 ? "" : i % art->image->width == 0 ? " / " : " ");
      if (pixel & BL_PIXEL_TRANSPARENT)
        g_string_append_c (text, '.');
      if (art->colours == NULL)
        g_string_append_printf (text, "%x", pixel & BL_PIXEL_INDEX);
      else if (!(pixel & BL_PIXEL_TRANSPARENT))
        g_string_append_printf (text, "%06x", art->colours[i]);
    }
  ck_assert_str_eq (text->str, expected);
}

void
bl_assert_warning (const BlTask *task, const char *part)
{
  const char *const *warnings = bl_task_get_warnings (task);

  if (part != NULL)
    {
      ck_assert_msg (warnings[0] != NULL, "no warning of “%s”", part);
      bl_assert_contains (warnings[0], part);
      warnings++;
    }
  ck_assert_pstr_eq (warnings[0], NULL);
}

GBytes *
bl_test_shell (const char *command, const char *argument)
{
  g_autoptr (BlRunResult) result = bl_test_run ("sh", "-c", command, argument);

  ck_assert_msg (result->status == 0, "%s: %s", command, result->errors);
  return g_bytes_ref (result->output);
}
