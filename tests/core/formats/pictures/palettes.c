/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tests the readers of palette files. */
#include "core/edit/palette/palette-import.h"
#include "core/formats/palettes/palette-reader.h"
#include "tests/core/formats/pictures/art-check.h"

static const struct
{
  const char *file;
  int count;
  const char *start; /* its first colours, or with a count of 0 the cause of the refusal */
} files[] = {
  { "'GIMP Palette\nName: two\nColumns: 4\n#\n  0  17 255\tSky\n0 17 255\n'", 2, "0011ff 0011ff " },
  { "efbbbf 'GIMP Palette\r\nChannels: RGBA\r\n1 2 3 255 Caf' e9 '\r\n\r\n4 5 6'", 2, "010203 040506 " },
  { "'JASC-PAL\r\n0100\r\n2\r\n1 2 3\r\n4 5 6\r\n' 1a", 2, "010203 040506 " },
  { "'JASC-PAL\r0100\r1\r1 2 3\r'", 1, "010203 " },
  { "efbbbf 'FF8800\r\n#0011aa\r\n'", 2, "ff8800 0011aa " },
  { "'; paint.net\nFF102030\n'", 1, "102030 " },
  { "'# sky\n#10203040, $0f80, 0x123 // three\n'", 3, "102030 ff8800 112233 " },
  { "'255,136,100\n'", 1, "ff8864 " },
  { "'255 136 100 Salmon\n0\t17\t255\nff8800\n'", 3, "ff8864 0011ff ff8800 " },
  { "'255;136;100;\n0; 17; 255 ; sky\n1 2 3 ; 4;5;6\n'", 3, "ff8864 0011ff 010203 " },
  { "'rgb(255, 136, 100), RGBA(0,17,255,0.5);\nsky = rgb(1 2 3 / 50%)\n'", 3, "ff8864 0011ff 010203 " },
  { "'[[255,136,100],\n {0,17,255,255}, (1,2,3) sky]'", 3, "ff8864 0011ff 010203 " },
  { "'255,136,100,0,17,255\n'", 2, "ff8864 0011ff " },
  { "'Salmon,255,136,100\n\"Sky\",\"0\",\"17\",\"255\"\n'", 2, "ff8864 0011ff " },
  { "'0: 255,136,100\n1: 0,17,255\n'", 2, "ff8864 0011ff " },
  { "'0,0,0,255\n1,1,1,255\n'", 2, "000000 010101 " },
  { "efbbbf 'Name,Blue,Green,Red\r\n\"Salmon, pale\",100,136,255\r\n,,,\r\n,3,2,1\r\n'", 2,
    "ff8864 010203 " },
  { "'sep=;\nindex;R;G;B\n7;255;136;100\n'", 1, "ff8864 " },
  { "'name\thex\nBed\t#ff8864\n'", 1, "ff8864 " },
  { "'GIMP Palette\n255,136,100\n'", 1, "ff8864 " },
  { "'000 111 222 123\nf80\n333,444,555\n'", 8, "000000 111111 222222 112233 ff8800 333333 " },
  { "'$255,$136,$100\n777\n'", 4, "225555 113366 110000 777777 " },
  { "3f2000 00*765 ", 256, "ff8200 000000 " },
  { "3f2000 00*45 ", 16, "ff8200 000000 " },
  { "3f2000 400000 00*762 ", 256, "3f2000 400000 " },
  { "3f2000 00*765 0002 ffff", 2, "3f2000 000000 " },
  { "'FORM' {'ILBM' 'CMAP' {f08000 102030}}", 2, "ff8800 112233 " },
  { "'BM' 00*8 36000000 28000000 03000000 01000000 0100 1800 00*24 302010 605040 302010", 2,
    "102030 405060 " },

  { "'GIMP Palette\n1 2 3\n1 2 300\n'", 0, "line 3: a colour is three numbers" },
  { "'GIMP Palette\n'", 0, "no colours" },
  { "'JASC-PAL\n0100\n3\n1 2 3\n'", 0, "after 1 of its 3" },
  { "'ff8800\nff880\n'", 0, "line 2: “ff880”" },
  { "'f80\n255,136,100\n'", 0, "line 2: “255 136 100” can be one decimal colour or three" },
  { "'255,136,100\n255,136,300\n'", 0, "line 2: “255 136 300”" },
  { "'255,136,100\n255,136\n'", 0, "line 2: a colour is three numbers" },
  { "'1,2,3\n1,2,-3\n'", 0, "line 2: " },
  { "'hsl(120, 50, 50)\n'", 0, "line 1: a colour is three numbers" },
  { "'r,g,b\n1,2\n'", 0, "line 2: a colour is three numbers" },
  { "'GIMP Palette\n<<<<<<< HEAD\n1 2 3\n=======\n1 2 4\n>>>>>>> red\n'", 0,
    "line 2: the file has an unresolved git" },
  { "'ff8800\r\n>>>>>>> red\r\n'", 0, "line 2: the file has an unresolved git" },
  { "fffe 4700 4900", 0, "UTF-16" },
  { "'FORM' {'ILBM' 'CMAP' 00000006 f08000}", 0, "truncated" },
  { "00*700 ", 0, "not a picture, or a palette" },
  { "", 0, "empty" },
};

static void
assert_palette (const BlPalette *palette, int count, const char *start)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; text->len < strlen (start); i++)
    g_string_append_printf (text, "%06x ", palette->colours[i]);
  ck_assert_str_eq (text->str, start);
  ck_assert_int_eq (palette->count, count);
}

START_TEST (a_palette_is_read_or_its_fault_named)
{
  g_autoptr (GBytes) file = bl_test_bytes (files[_i].file);
  g_autoptr (GError) error = NULL;
  BlPalette palette;

  if (files[_i].count == 0)
    {
      ck_assert (!bl_palette_parse (file, "colours", &palette, NULL, &error));
      bl_assert_contains (error->message, "colours: ");
      bl_assert_contains (error->message, files[_i].start);
      return;
    }
  bl_palette_parse (file, "colours", &palette, NULL, &error);
  bl_assert_no_error (error);
  assert_palette (&palette, files[_i].count, files[_i].start);
}
END_TEST

static BlPalette
load_from_corpus (const char *path)
{
  g_autoptr (GError) error = NULL;
  BlPalette palette;

  bl_palette_load (bl_test_corpus_path (path), &palette, NULL, &error);
  bl_assert_no_error (error);
  return palette;
}

START_TEST (real_palettes_are_read)
{
  BlPalette jasc = load_from_corpus ("palettes/derived-jasc.pal");
  BlPalette vga = load_from_corpus ("palettes/derived-vga6.pal");
  BlPalette gimp = load_from_corpus ("palettes/ace/amidb32.gpl");
  BlPalette iff = load_from_corpus ("palettes/amos/Plasma1_pal.IFF");
  g_autoptr (GBytes) netpbm =
      bl_test_shell ("ilbmtoppm -adjustcolors \"$0\"", bl_test_corpus_path ("palettes/amos/Plasma1_pal.IFF"));
  g_autoptr (BlTestPicture) expected = bl_test_picture_from_netpbm (netpbm);
  g_autoptr (BlTestPicture) actual = bl_test_picture_from_colours (iff.colours, iff.count, 1);

  bl_assert_same_picture (actual, expected, "the IFF palette");
  assert_palette (&gimp, 32, "000000 aabbbb 555522 664433 ");
  assert_palette (&jasc, 256, "000000 ffffff 200000 300000 ");
  for (int i = 0; i < BL_MAX_COLOURS; i++)
    ck_assert_uint_eq (vga.colours[i] & 0xfcfcfc, jasc.colours[i] & 0xfcfcfc);
}
END_TEST

START_TEST (appending_adds_what_is_missing_while_there_is_room)
{
  BlPalette palette = { .count = BL_MAX_COLOURS - 1 };
  g_autoptr (BlTask) task = bl_task_new (NULL);

  bl_palette_append (&palette, &(BlPalette){ 4, { 0, 0x111111, 0x111111, 0x222222 } }, "more", task);
  ck_assert_uint_eq (palette.colours[BL_MAX_COLOURS - 1], 0x111111);
  bl_assert_warning (task, "left out: 1");
}
END_TEST

void
bl_add_palette_tests (TCase *tests)
{
  tcase_add_loop_test (tests, a_palette_is_read_or_its_fault_named, 0, G_N_ELEMENTS (files));
  tcase_add_test (tests, appending_adds_what_is_missing_while_there_is_room);
  if (bl_test_has_corpus ())
    tcase_add_test (tests, real_palettes_are_read);
}
