/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Hardware sprites, the font, ACE's bitmaps of Bobs, and compression, read as docs/raw.md describes them. */
#include "core/formats/import.h"
#include "core/model/text/game-text.h"
#include "tests/exporters/raw/exporting.h"
#include "tests/support/process.h"
#include "tests/support/random-project.h"

#include <lz4.h>

static const guint8 *
get_bytes (const BlDecoder *decoder, const char *name)
{
  return g_bytes_get_data (bl_decoder_file (decoder, "%s", name), NULL);
}

static int
get_bit (const guint8 *row, int x)
{
  return row[x / 8] >> (7 - x % 8) & 1;
}

static BlTestPicture *
decode_sprite (const BlDecoder *decoder, guint number, guint *channels)
{
  GBytes *table = bl_decoder_file (decoder, "sprites.tab");
  int width = bl_decoder_constant (decoder, "SPRITES_WIDTH");
  int words[4];

  for (int i = 0; i < 4; i++)
    words[i] = (int) bl_decoder_number (decoder, table, 16 * number + 4 + 2 * i, 2);

  const guint8 *data =
      get_bytes (decoder, "sprites.raw") + bl_decoder_number (decoder, table, 16 * number, 4);
  gsize row_bytes = width / 4;
  gsize structure_bytes = row_bytes * (words[2] + 2);
  BlTestPicture *picture = bl_test_picture_new (words[0] * width, words[2]);

  *channels = words[0] * words[1];
  for (guint channel = 0; channel < *channels; channel++)
    for (gsize i = 0; i < row_bytes; i++)
      {
        ck_assert_int_eq (data[channel * structure_bytes + i],
                          channel % words[1] == 1 && i == row_bytes / 2 + 1 ? 0x80 : 0);
        ck_assert_int_eq (data[(channel + 1) * structure_bytes - row_bytes + i], 0);
      }
  for (int i = 0; i < picture->width * picture->height; i++)
    {
      int x = i % picture->width;
      int entry = 0;

      for (int plane = 0; plane < 2 * words[1]; plane++)
        entry |= get_bit (data + (x / width * words[1] + plane / 2) * structure_bytes
                              + (1 + i / picture->width) * row_bytes + plane % 2 * row_bytes / 2,
                          x % width)
                 << plane;
      if (entry != 0)
        picture->pixels[i] = bl_decoder_colour_in (decoder, "sprites.pal", 16 * words[3] + entry);
    }
  return picture;
}

static const struct
{
  const char *flags;
  int colours;
  guint channels;
} sprite_cases[] = {
  { "sprites=16", 3, 2 },
  { "sprites=16 byte-order=little pixels=planar", 15, 4 },
  { "sprites=32 chipset=aga", 15, 2 },
  { "sprites=64 chipset=aga", 3, 1 },
};

START_TEST (sprites_show_the_bobs)
{
  g_autoptr (BlProject) project =
      bl_random_project (1, (BlRandomProject){ 7, 5, sprite_cases[_i].colours, .scenery_layers = 1 });
  g_autoptr (BlTestPicture) art = bl_raw_add_sprite (project);
  g_auto (BlDecoder) decoder = bl_raw_export (project, FALSE, sprite_cases[_i].flags);
  guint channels;
  g_autoptr (BlTestPicture) sprite = decode_sprite (&decoder, 0, &channels);

  if (strstr (decoder.flags, "aga") == NULL)
    bl_raw_round_opaque (art, FALSE);
  ck_assert_uint_eq (channels, sprite_cases[_i].channels);
  ck_assert_int_eq (sprite->height, art->height);
  for (int y = 0; y < sprite->height; y++)
    for (int x = 0; x < sprite->width; x++)
      ck_assert_uint_eq (sprite->pixels[y * sprite->width + x],
                         x < art->width ? art->pixels[y * art->width + x] : 0);
  ck_assert_mem_eq (get_bytes (&decoder, "sprites.tab") + 12, get_bytes (&decoder, "bobs.tab") + 12, 4);
}
END_TEST

START_TEST (what_cannot_be_a_sprite_is_named)
{
  g_autoptr (BlProject) project = bl_random_project (1, (BlRandomProject){ 7, 5, 32, .scenery_layers = 1 });
  g_autoptr (BlTestPicture) art = bl_raw_add_sprite (project);
  BlImage *sheet = bl_shared_edit (&bl_project_edit_tileset (project, 1)->sheet);
  g_autoptr (BlTask) task = bl_task_new (NULL);

  for (int x = 0; x < 20; x++)
    bl_image_row (sheet, 4)[3 + x] = x;

  g_auto (BlDecoder) decoder = { bl_raw_try_export (project, FALSE, "sprites=16", task, NULL), "" };

  ck_assert_int_eq (bl_decoder_number (&decoder, bl_decoder_file (&decoder, "sprites.tab"), 4, 2), 0);
  bl_assert_contains (bl_task_get_warnings (task)[0], "“Knight” has more than 15 colours");
  bl_raw_expect_failure (project, "sprites=32", "--chipset aga");
}
END_TEST

/* The second sprite has the first one's frame of two colours, and one of six. */
START_TEST (sprites_that_share_a_frame_share_a_palette)
{
  g_autoptr (BlProject) project = bl_random_project (1, (BlRandomProject){ 7, 5, 16, .scenery_layers = 1 });
  BlImage *sheet = bl_shared_edit (&bl_project_edit_tileset (project, 1)->sheet);
  const BlFrame frames[] = { { 2, { 0, 0, 2, 1 }, 100 }, { 2, { 0, 0, 6, 1 }, 100 } };

  for (int x = 0; x < 6; x++)
    {
      sheet->pixels[x] = 1 + x;
      project->palette.colours[1 + x] = 0x110000 * (1 + x);
    }
  for (guint count = 1; count <= 2; count++)
    {
      BlSprite *sprite = bl_sprite_new (count == 1 ? "Spark" : "Fire");

      g_array_append_vals (bl_sprite_add_animation (sprite, "idle")->frames, frames, count);
      bl_project_append_sprite (project, sprite);
    }

  g_auto (BlDecoder) decoder = bl_raw_export (project, FALSE, "sprites=16");

  ck_assert_int_eq (bl_decoder_constant (&decoder, "BOBS_COUNT"), 2);
  ck_assert_int_eq (bl_decoder_constant (&decoder, "SPRITES_PALETTES"), 1);
  for (guint i = 0; i < 2; i++)
    {
      guint channels;
      g_autoptr (BlTestPicture) picture = decode_sprite (&decoder, i, &channels);

      ck_assert_uint_eq (channels, 2);
      for (int x = 0; x < frames[i].box.width; x++)
        ck_assert_uint_eq (picture->pixels[x], BL_TEST_OPAQUE | 0x110000 * (1 + x));
    }
}
END_TEST

static const char *const aligned_sources[][3] = {
  { "sprites=64 chipset=aga format=c", "sprites_raw.c", "aligned (8)" },
  { "sprites=32 chipset=aga format=68000", "sprites_raw.s", "\tcnop 0,4\n" },
  { "sprites=64 chipset=aga format=nasm", "sprites_raw.asm", "\talign 8," },
};

START_TEST (wide_sprites_are_aligned_in_source)
{
  g_autoptr (BlProject) project = bl_raw_plain_project (4);
  g_auto (BlDecoder) decoder = { bl_raw_try_export (project, FALSE, aligned_sources[_i][0], NULL, NULL), "" };
  GBytes *file = bl_decoder_file (&decoder, "%s", aligned_sources[_i][1]);
  g_autofree char *text = g_strndup (g_bytes_get_data (file, NULL), g_bytes_get_size (file));

  bl_assert_contains (text, aligned_sources[_i][2]);
}
END_TEST

static const char *const font_flags[] = { "font=all", "font=all pixels=planar", "font=all",
                                          "font=all pixels=mode-x" };

static int
read_glyph (const BlDecoder *decoder, const char *name, int depth, int number, int x, int y)
{
  const guint8 *bytes = get_bytes (decoder, name);
  int value = 0;

  if (decoder->is_dos)
    return bytes[64 * number + (strstr (decoder->flags, "mode-x") ? x % 4 * 16 + y * 2 + x / 4 : y * 8 + x)];
  for (int plane = 0; plane < depth; plane++)
    value |= get_bit (bytes + 8 * depth * number
                          + (strstr (decoder->flags, "planar") ? plane * 8 + y : y * depth + plane),
                      x)
             << plane;
  return value;
}

START_TEST (the_font_has_a_glyph_for_each_code)
{
  static const char *const rows[] = { "#o+.....", ".#......", "..#.....", "...o....",
                                      "....+...", ".....#..", "......#.", "+......#" };
  g_autoptr (BlProject) project = bl_raw_plain_project (4);
  BlGameText *text = bl_project_edit_text (project);
  BlGlyph glyph = bl_glyph_from_strip (rows, 0);

  text->font = bl_font_new ();
  text->inks[2] = 0xff00ff;
  bl_font_add (text->font, 0x20ac, &glyph);
  bl_font_add (text->font, 'A', &glyph);

  g_auto (BlDecoder) decoder = bl_raw_export (project, _i >= 2, font_flags[_i]);
  g_auto (BlDecoder) ascii = bl_raw_export (project, _i >= 2, "font=ascii");

  ck_assert_int_eq (bl_decoder_constant (&ascii, "FONT_COUNT"), 95);
  ck_assert_int_eq (bl_decoder_constant (&decoder, "FONT_COUNT"), 225);
  ck_assert_int_eq (bl_decoder_number (&decoder, bl_decoder_file (&decoder, "font.tab"), 4 * 224, 4), 0x20ac);
  ck_assert_uint_eq (bl_decoder_colour_in (&decoder, "font.pal", 2), BL_TEST_OPAQUE | 0xff00ff);
  for (int y = 0; y < 8; y++)
    for (int x = 0; x < 8; x++)
      {
        int ink = (int) strcspn (".#o+", (char[]){ rows[y][x], 0 });

        ck_assert_int_eq (read_glyph (&decoder, "font.raw", 2, 0, x, y), 0);
        ck_assert_int_eq (read_glyph (&decoder, "font.raw", 2, 'A' - 32, x, y), ink);
        ck_assert_int_eq (read_glyph (&decoder, "font.raw", 2, 'a' - 32, x, y), ink);
        ck_assert_int_eq (read_glyph (&decoder, "font.raw", 2, 224, x, y), ink);
        ck_assert_int_eq (read_glyph (&decoder, "font.msk", 1, 224, x, y) != 0, ink != 0);
        ck_assert_int_eq (read_glyph (&decoder, "font.raw", 2, 'B' - 32, x, y),
                          bl_font_find (bl_default_font (), 'B')->inks[y][x]);
      }
}
END_TEST

/* bobCalcFrameAddress() gives a row of the bitmap, and ACE reads on from there as it does in bobs.raw. */
START_TEST (aces_bitmaps_hold_every_bob)
{
  g_autoptr (BlProject) project =
      bl_import (bl_test_source_path ("data/samples/village.blitloom"), NULL, NULL, NULL);
  g_auto (BlDecoder) ace = bl_raw_export (
      project, FALSE, _i ? "preset=ace cell-bits=16 bob-padding=word" : "preset=ace cell-bits=16");
  GBytes *table = bl_decoder_file (&ace, "bobs.tab");
  int depth = bl_decoder_constant (&ace, "DEPTH");

  ck_assert_int_gt (bl_decoder_constant (&ace, "BOBS_COUNT"), 10);
  for (int i = 0; i < 2 * bl_decoder_constant (&ace, "BOBS_COUNT"); i++)
    {
      gsize record = 24 * (gsize) (i / 2);
      guint width = bl_decoder_number (&ace, table, record + 8, 2);
      guint height = bl_decoder_number (&ace, table, record + 10, 2);
      guint row = bl_decoder_number (&ace, bl_decoder_file (&ace, "bobs.row"), i / 2 * 2, 2);
      GBytes *bitmap = bl_decoder_file (&ace, i % 2 ? "masks%u.bm" : "bobs%u.bm", width);
      const guint8 *bytes = g_bytes_get_data (bitmap, NULL);
      gsize row_bytes = width / 8 * depth;

      ck_assert_uint_eq (bl_decoder_number (&ace, bitmap, 0, 2), width);
      ck_assert_uint_eq (9 + bl_decoder_number (&ace, bitmap, 2, 2) * row_bytes, g_bytes_get_size (bitmap));
      ck_assert_mem_eq (bytes + 4, ((const guint8[]){ depth, 0, 1, 0, 0 }), 5);
      ck_assert_mem_eq (bytes + 9 + row * row_bytes,
                        get_bytes (&ace, i % 2 ? "bobs.msk" : "bobs.raw")
                            + bl_decoder_number (&ace, table, record + 4 * (i % 2), 4),
                        height * row_bytes);
    }
}
END_TEST

START_TEST (liblz4_unpacks_each_file)
{
  g_autoptr (BlProject) project = bl_random_project (1, (BlRandomProject){ 7, 5, 16, .scenery_layers = 1 });
  g_auto (BlDecoder) plain = bl_raw_export (project, _i, "");
  g_auto (BlDecoder) packed = bl_raw_export (project, _i, "compress=lz4");

  ck_assert_uint_eq (packed.files->len, plain.files->len + 1);
  for (guint i = 0; i < plain.files->len; i++)
    {
      const BlOutputFile *file = &g_array_index (plain.files, BlOutputFile, i);

      if (g_str_has_prefix (file->name, "assets."))
        continue;

      GBytes *block = bl_decoder_file (&packed, "%s", file->name);
      int bytes = (int) bl_decoder_number (&packed, block, 0, 4);
      int block_bytes = (int) bl_decoder_number (&packed, block, 4, 4);
      g_autofree char *name = g_strdelimit (g_strdup (file->name), ".", '_');
      g_autofree char *unpacked = g_malloc (bytes + 1);

      ck_assert_int_eq (bytes, g_bytes_get_size (file->contents));
      ck_assert_int_eq (bytes, bl_decoder_constant (&packed, "%s_UNPACKED_SIZE", name));
      ck_assert_int_eq (block_bytes + 8, bl_decoder_constant (&packed, "%s_SIZE", name));
      ck_assert_int_eq (LZ4_decompress_safe ((const char *) g_bytes_get_data (block, NULL) + 8, unpacked,
                                             block_bytes, bytes),
                        bytes);
      ck_assert (bytes == 0 || memcmp (unpacked, g_bytes_get_data (file->contents, NULL), bytes) == 0);
    }
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, sprites_show_the_bobs, 0, G_N_ELEMENTS (sprite_cases));
  tcase_add_test (tests, what_cannot_be_a_sprite_is_named);
  tcase_add_test (tests, sprites_that_share_a_frame_share_a_palette);
  tcase_add_loop_test (tests, wide_sprites_are_aligned_in_source, 0, G_N_ELEMENTS (aligned_sources));
  tcase_add_loop_test (tests, the_font_has_a_glyph_for_each_code, 0, G_N_ELEMENTS (font_flags));
  tcase_add_loop_test (tests, aces_bitmaps_hold_every_bob, 0, 2);
  tcase_add_loop_test (tests, liblz4_unpacks_each_file, 0, 2);
}
