/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Saving the palette, and matching new art to it. */
#include "core/edit/art/art-import.h"
#include "core/formats/palettes/palette-reader.h"
#include "core/formats/palettes/palette-writer.h"
#include "core/formats/pictures/picture-reader.h"
#include "core/formats/pictures/png-writer.h"
#include "core/formats/project/project-file.h"
#include "core/formats/reload.h"
#include "core/formats/write-guard.h"
#include "tests/support/picture.h"
#include "tests/support/process.h"

#include <glib/gstdio.h>

static const BlPalette three = { 3, { 0x102030, 0xf0f0f0, 0x00a050 } };

static GBytes *
write_as (const char *path, const BlPalette *palette)
{
  return bl_palette_format_for_path (path)->write (palette, "Two\nlines");
}

static void
assert_bytes (GBytes *file, gsize offset, const char *expected, gsize size)
{
  ck_assert_uint_eq (g_bytes_get_size (file), offset + size);
  ck_assert_mem_eq ((const char *) g_bytes_get_data (file, NULL) + offset, expected, size);
}

START_TEST (files_are_laid_out_as_their_formats_say)
{
  static const char gimp[] = "GIMP Palette\nName: Two lines\nColumns: 16\n#\n"
                             " 16  32  48\tIndex 0\n240 240 240\tIndex 1\n  0 160  80\tIndex 2\n";
  static const char jasc[] = "JASC-PAL\r\n0100\r\n3\r\n16 32 48\r\n240 240 240\r\n0 160 80\r\n";
  g_autoptr (GBytes) gpl = write_as ("a.gpl", &three);
  g_autoptr (GBytes) pal = write_as ("a.PAL", &three);
  g_autoptr (GBytes) act = write_as ("a.act", &three);

  assert_bytes (gpl, 0, gimp, strlen (gimp));
  assert_bytes (pal, 0, jasc, strlen (jasc));
  assert_bytes (act, 768, "\0\3\xff\xff", 4);
  ck_assert_mem_eq (g_bytes_get_data (act, NULL), "\x10\x20\x30\xf0\xf0\xf0\0\xa0\x50\0\0\0", 12);
  ck_assert_ptr_null (bl_palette_format_for_path ("a.gpl/b"));
}
END_TEST

START_TEST (netpbm_reads_the_iff_palette)
{
  g_autoptr (GBytes) file = write_as ("a.iff", &three);

  ck_assert (bl_write_file ("a.iff", file, NULL, NULL, NULL));

  g_autoptr (BlRunResult) netpbm = bl_test_run ("ilbmtoppm", "a.iff");
  g_autoptr (BlTestPicture) read = bl_test_picture_from_netpbm (netpbm->output);
  g_autoptr (BlTestPicture) expected = bl_test_picture_from_colours (three.colours, three.count, 1);

  bl_assert_same_picture (read, expected, "ilbmtoppm");
}
END_TEST

/* Dark colours could be taken for a VGA's, and those with clear low nibbles for an old Amiga's. */
START_TEST (a_saved_palette_loads_again)
{
  const BlPaletteFormat *format = &bl_palette_formats[_i];
  const BlColour masks[] = { 0xffffff, 0x3f3f3f, 0xf0f0f0 };
  const int counts[] = { 1, 16, 32, 37, 256 };

  for (guint i = 0; i < G_N_ELEMENTS (masks) * G_N_ELEMENTS (counts); i++)
    {
      BlPalette palette = { counts[i % G_N_ELEMENTS (counts)] };
      BlPalette loaded;

      for (int entry = 0; entry < palette.count; entry++)
        palette.colours[entry] = (entry + 1) * 0x3779b1u & masks[i / G_N_ELEMENTS (counts)];
      if (g_str_equal (format->extension, ".iff") && palette.count > 1)
        palette.cycles[palette.cycle_count++] = (BlCycle){ 2, 9, 100, TRUE };

      g_autoptr (GBytes) file = format->write (&palette, "Name");

      ck_assert (bl_palette_parse (file, "file", &loaded, NULL, NULL));
      ck_assert_msg (memcmp (&loaded, &palette, sizeof palette) == 0, "%s, case %u", format->extension, i);
    }
}
END_TEST

/* Writes a tile whose rows have the palette's colours in turn. */
static void
write_stripes (const BlPalette *palette)
{
  g_autoptr (BlImage) image = bl_image_new (16, 16);

  for (int y = 0; y < 15; y++)
    bl_pixels_fill (bl_image_row (image, y), 16, y % palette->count);

  g_autoptr (GBytes) png = bl_png_from_image (image, palette);

  ck_assert (bl_write_file ("art.png", png, NULL, NULL, NULL));
}

static BlProject *
add_matched (const BlPalette *palette, BlArtUse use)
{
  BlProject *project = bl_project_new ();
  g_autoptr (BlArt) art = bl_picture_load ("art.png", NULL, NULL);

  project->palette = *palette;
  ck_assert (bl_project_add_art (project, art, &(BlArtOptions){ use, .matches_palette = TRUE }, NULL, NULL));
  return project;
}

static void
assert_rows (const BlProject *project, const BlPalette *palette, const int *entries)
{
  const BlImage *sheet = bl_project_get_tileset (project, project->tilesets->len - 1)->sheet;

  ck_assert_mem_eq (&project->palette, palette, sizeof *palette);
  for (int y = 0; y < 3; y++)
    ck_assert_int_eq (bl_image_row (sheet, y)[0], entries[y]);
  ck_assert (bl_image_row (sheet, 15)[0] & BL_PIXEL_TRANSPARENT);
}

START_TEST (matched_art_adds_no_entry_and_nor_does_its_reload)
{
  /* The nearest to each of the art's colours is reserved or cycled, and so is passed over. */
  static const BlPalette palette = { 7,
                                     { 0x000000, 0xcc0000, 0x00cc00, 0x0000cc, 0xff0000, 0x00ff00, 0x0000ff },
                                     { [4] = BL_ENTRY_RESERVED },
                                     1,
                                     { { 5, 6, 100 } } };

  write_stripes (&(BlPalette){ 3, { 0x0000fe, 0xfe0000, 0x00fe00 } });

  g_autoptr (BlProject) project = add_matched (&palette, _i == 0 ? BL_ART_AS_TILESET : BL_ART_AS_SPRITES);

  assert_rows (project, &palette, (const int[]){ 3, 1, 2 });
  g_ptr_array_add (project->levels, bl_level_new ("Level", 2, 2, 16, 16));
  ck_assert (bl_project_save (project, "game.blitloom", NULL));
  write_stripes (&(BlPalette){ 3, { 0x0000fe, 0x222222, 0xaa3311 } });

  g_autoptr (BlProject) opened = bl_project_load ("game.blitloom", NULL, NULL);

  ck_assert_uint_eq (bl_project_reload_sources (opened, FALSE, NULL), 1);
  assert_rows (opened, &palette, (const int[]){ 3, 0, 1 });
}
END_TEST

START_TEST (the_command_line_matches_added_art)
{
  static const BlPalette palette = { 3, { 0xcc0000, 0x00cc00, 0x0000cc } };

  write_stripes (&palette);
  ck_assert_int_eq (g_rename ("art.png", "first.png"), 0);
  bl_test_expect_success (
      bl_test_run_blitloom ("import", "first.png", "--as", "tileset", "-o", "game.blitloom"));
  write_stripes (&(BlPalette){ 3, { 0x0000fe, 0xfe0000, 0x00fe00 } });

  g_autoptr (BlProject) before = bl_project_load ("game.blitloom", NULL, NULL);

  bl_test_expect_success (bl_test_run_blitloom ("import", "--add", "art.png", "--as",
                                                _i == 0 ? "tileset" : "sprites", "--match-palette", "-o",
                                                "game.blitloom"));

  g_autoptr (BlProject) project = bl_project_load ("game.blitloom", NULL, NULL);

  assert_rows (project, &before->palette, (const int[]){ 2, 0, 1 });
  write_stripes (&(BlPalette){ 3, { 0x0000fe, 0x22aa22, 0xaa3311 } });
  ck_assert_uint_eq (bl_project_reload_sources (project, FALSE, NULL), 1);
  assert_rows (project, &before->palette, (const int[]){ 2, 1, 0 });
}
END_TEST

START_TEST (art_brings_its_colours_if_there_are_none_to_match)
{
  write_stripes (&three);

  g_autoptr (BlProject) project = add_matched (&(BlPalette){ 0 }, BL_ART_AS_TILESET);

  ck_assert_mem_eq (project->palette.colours, three.colours, 3 * sizeof (BlColour));
  ck_assert (!bl_project_get_tileset (project, 0)->matches_palette);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, files_are_laid_out_as_their_formats_say);
  tcase_add_test (tests, netpbm_reads_the_iff_palette);
  tcase_add_loop_test (tests, a_saved_palette_loads_again, 0, 4);
  tcase_add_loop_test (tests, matched_art_adds_no_entry_and_nor_does_its_reload, 0, 2);
  tcase_add_loop_test (tests, the_command_line_matches_added_art, 0, 2);
  tcase_add_test (tests, art_brings_its_colours_if_there_are_none_to_match);
}
