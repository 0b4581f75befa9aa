/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The kit's small printf, against the C library's. */
#include "exporters/kit/player/blitloom.h"
#include "tests/support/suite.h"

#include <stdio.h>

/* These hide the odd formats from the compiler, which would refuse them. */
static int (*volatile format) (char *, int, const char *, ...) = kit_format;
static int (*volatile reference) (char *, size_t, const char *, ...) = snprintf;

#define assert_formats(expected, ...)                                                                        \
  do                                                                                                         \
    {                                                                                                        \
      char text[64];                                                                                         \
                                                                                                             \
      ck_assert_int_eq (format (text, sizeof text, __VA_ARGS__), strlen (expected));                         \
      ck_assert_str_eq (text, expected);                                                                     \
    }                                                                                                        \
  while (0)

START_TEST (numbers_are_printfs)
{
  static const char *const formats[] = { "%d",   "%i|",   "%u",     "%x",    "%X%%", "%5d",
                                         "%05d", "%-5d|", "%-05d|", "%012u", "%08x", "%1d" };
  static const int numbers[] = { 0, 1, -1, 9, 10, -42, 65535, 65536, 655360, -99999, G_MAXINT, G_MININT };

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (numbers); j++)
      {
        char expected[32];

        reference (expected, sizeof expected, formats[i], numbers[j]);
        assert_formats (expected, formats[i], numbers[j]);
      }
  assert_formats ("-7 8 a", "%ld %lu %s", -7L, 8UL, "a");
  assert_formats ("  7|7  |", "%*d|%*d|", 3, 7, -3, 7);
}
END_TEST

START_TEST (letters_are_utf_8)
{
  assert_formats ("  Größe|Größe  |", "%7s|%-7s|", "Größe", "Größe");
  assert_formats ("a é ☃ 😀 ?", "%c %c %c %c %c", 'a', 0xe9, 0x2603, 0x1f600, -1);
}
END_TEST

START_TEST (what_is_unknown_ends_the_conversions)
{
  assert_formats ("1 %.2f %s", "%d %.2f %s", 1, 2.0, "three");
  assert_formats ("100%", "100%");
  assert_formats ("%-0l", "%-0l");
  assert_formats ("<>", "<%s>", NULL);
  assert_formats ("", NULL);
}
END_TEST

/* The buffer has exactly its size, for the sanitizers. */
START_TEST (text_is_cut_between_letters)
{
  static const char whole[] = "aé☃😀-12";
  g_autofree char *buffer = g_malloc (_i);
  const char *end = whole;

  while (*end != '\0' && g_utf8_next_char (end) < whole + _i)
    end = g_utf8_next_char (end);
  ck_assert_int_eq (kit_format (buffer, _i, "a%s%c%d", "é☃", 0x1f600, -12), end - whole);
  ck_assert (g_str_has_prefix (whole, buffer) && strlen (buffer) == (gsize) (end - whole));
  ck_assert_int_eq (format (buffer, _i, "%99999999999d%*d", 1, G_MININT, 2), _i - 1);
  ck_assert_int_eq (kit_format (buffer, 0, "a") + kit_format (buffer, -1, "a") + kit_format (NULL, 9, "a"),
                    0);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, numbers_are_printfs);
  tcase_add_test (tests, letters_are_utf_8);
  tcase_add_test (tests, what_is_unknown_ends_the_conversions);
  tcase_add_loop_test (tests, text_is_cut_between_letters, 1, 16);
}
