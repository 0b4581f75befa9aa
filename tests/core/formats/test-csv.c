/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tests the cached reader of CSV against the plain one. */
#include "core/formats/cell-text/delimiter-scan.h"
#include "core/formats/file-io.h"
#include "core/formats/import.h"
#include "core/formats/pictures/png-writer.h"
#include "core/formats/project/project-file.h"
#include "tests/support/suite.h"

#define WIDTH 100
#define HEIGHT 20
#define TEXTS 100

/* The buffers have no more room than is asked for, so that the sanitizer sees any step outside them. */
START_TEST (marks_are_listed_where_they_are)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);

  for (int length = 0; length < 300; length++)
    {
      g_autofree char *text = g_malloc (length + BL_TEXT_BLOCK);
      g_autofree guint16 *places = g_new (guint16, length + BL_TEXT_BLOCK);
      gsize found = 0;

      for (int i = 0; i < length + BL_TEXT_BLOCK; i++)
        text[i] = (char) (g_rand_int_range (dice, 0, 1 + length % 5) == 0 ? ',' : g_rand_int (dice));

      gsize count = bl_scan_delimiters (text, length, ',', places);

      for (int i = 0; i < length; i++)
        if (text[i] == ',')
          ck_assert (found < count && places[found++] == i);
      ck_assert_uint_eq (count, found);
    }
}
END_TEST

/* Numbers below 2^bits, some with flips, and in most texts one oddity. */
static GString *
make_csv (GRand *dice, int bits)
{
  static const char *const oddities[] = {
    "4294967295,",
    "4294967296,",
    "9999999999,",
    "18446744073709551617,",
    "000000000000007,",
    ",",
    " ",
    "\t",
    "\r\n",
    "-1,",
    "1 2,",
    "7,7,7,7,7,7,7,7,",
    "é",
    "/",
    ":",
  };
  const char *line_end = g_rand_boolean (dice) ? "\n" : "\r\n";
  int odd_cell = g_rand_int_range (dice, 0, WIDTH * HEIGHT * 3 / 2);
  GString *text = g_string_new ("\n\n\n");

  for (int i = 0; i < WIDTH * HEIGHT; i++)
    {
      guint32 number = g_rand_int (dice) >> g_rand_int_range (dice, 32 - bits, 32);
      const char *oddity = oddities[g_rand_int_range (dice, 0, G_N_ELEMENTS (oddities))];

      if (bits > 3 && g_rand_int_range (dice, 0, 8) == 0)
        number |= g_rand_int (dice) << 29;
      if (i == odd_cell)
        g_string_append (text, oddity);
      if (i != odd_cell || !g_str_has_suffix (oddity, ","))
        g_string_append_printf (text, "%u%s", number, i == WIDTH * HEIGHT - 1 ? "" : ",");
      if (i % WIDTH == WIDTH - 1)
        g_string_append (text, line_end);
    }
  if (g_rand_int_range (dice, 0, 8) == 0)
    g_string_truncate (text, g_rand_int_range (dice, 0, (int) text->len));
  return text;
}

static void
write_sheet (int side)
{
  g_autoptr (BlImage) sheet = bl_image_new (side, side);
  g_autoptr (GBytes) png = bl_png_from_image (sheet, &(BlPalette){ 1 });

  ck_assert (bl_file_replace ("sheet.png", png, NULL));
}

static BlProject *
import_csv (const GString *csv, int width, int height, BlTask *task, GError **error)
{
  g_autofree char *map = g_strdup_printf (
      "<map width='%d' height='%d' tilewidth='1' tileheight='1'>"
      "<tileset firstgid='1' tilewidth='1' tileheight='1'><image source='sheet.png'/></tileset>"
      "<layer><data encoding='csv'>%s</data></layer></map>",
      width, height, csv->str);

  bl_test_write_text ("map.tmx", map);
  return bl_import ("map.tmx", NULL, task, error);
}

/* The project with the warnings, or the error without its line, which is where libxml2 cut the text. */
static char *
describe_import (const GString *csv)
{
  g_autoptr (BlTask) task = bl_task_new (NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (BlProject) project = import_csv (csv, WIDTH, HEIGHT, task, &error);

  if (project == NULL)
    return g_strdup (strstr (error->message, "layer"));

  g_autoptr (GBytes) xml = bl_project_to_xml (project, ".");
  g_autofree char *warnings = g_strjoinv ("\n", (char **) bl_task_get_warnings (task));

  return g_strdup_printf ("%.*s%s", (int) g_bytes_get_size (xml), (const char *) g_bytes_get_data (xml, NULL),
                          warnings);
}

/* A field with so many spaces is too long to be remembered, and is read a character at a time. */
START_TEST (spaces_change_neither_cells_nor_errors)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (3);
  int imported = 0;

  write_sheet (32);
  for (int turn = 0; turn < TEXTS; turn++)
    {
      g_autoptr (GString) csv = make_csv (dice, 1 + turn % 16);
      g_autofree char *quick = describe_import (csv);
      g_auto (GStrv) fields = g_strsplit (csv->str, ",", -1);
      g_autofree char *spaced = g_strjoinv (",          ", fields);
      g_autofree char *plain = describe_import (g_string_assign (csv, spaced));

      ck_assert_msg (g_str_equal (quick, plain), "text %d: %.200s", turn, quick);
      imported += g_str_has_prefix (quick, "<?xml");
    }
  ck_assert (imported > TEXTS / 4 && imported < TEXTS * 3 / 4);
}
END_TEST

static const struct
{
  int sheet_side;
  int missing;     /* ids past the last tile */
  guint32 ignored; /* a bit of the ids that makes no difference */
} variety[] = { { 8 }, { 8, 3 }, { 8, 0, 1 << 28 }, { 255 }, { 255, 3000, 1 << 28 } };

/* From a few different ids to more than a dictionary holds. */
START_TEST (each_id_becomes_its_cell)
{
  const int side = 333, tiles = variety[_i].sheet_side * variety[_i].sheet_side;
  g_autoptr (GRand) dice = g_rand_new_with_seed (_i);
  g_autoptr (GString) csv = g_string_new (NULL);
  g_autofree BlCell *expected = g_new0 (BlCell, (gsize) side * side);
  g_autoptr (BlTask) task = bl_task_new (NULL);
  g_autoptr (GError) error = NULL;
  int missing = 0;

  write_sheet (variety[_i].sheet_side);
  for (int i = 0; i < side * side; i++)
    {
      int id = g_rand_int_range (dice, 0, tiles + variety[_i].missing + 1);
      guint32 high = id == 0 ? 0 : g_rand_int (dice) & (0xe0000000 | variety[_i].ignored);

      g_string_append_printf (csv, "%s%u", i == 0 ? "" : ",", high | id);
      missing += id > tiles;
      if (id > 0 && id <= tiles)
        expected[i] = (BlCell){ id - 1, 1, high >> 31 | (high >> 29 & 2) | (high >> 27 & 4) };
    }

  g_autoptr (BlProject) project = import_csv (csv, side, side, task, &error);
  g_autofree char *warnings = g_strjoinv ("\n", (char **) bl_task_get_warnings (task));
  g_autofree char *count = g_strdup_printf ("left empty (%d in all)", missing);

  bl_assert_no_error (error);
  ck_assert_msg (missing > 0 ? strstr (warnings, count) != NULL : *warnings == '\0', "%s", warnings);
  for (int i = 0; i < side * side; i++)
    if (!bl_cell_equal (
            bl_grid_get (bl_level_get_layer (bl_project_get_level (project, 0), 0)->grid, i % side, i / side),
            expected[i]))
      ck_abort_msg ("cell %d,%d differs", i % side, i / side);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, marks_are_listed_where_they_are);
  tcase_add_test (tests, spaces_change_neither_cells_nor_errors);
  tcase_add_loop_test (tests, each_id_becomes_its_cell, 0, G_N_ELEMENTS (variety));
}
