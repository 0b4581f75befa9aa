/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tests the picture readers against netpbm and ImageMagick, and on small files that are written out here. */
#include "core/formats/file-io.h"
#include "core/formats/pictures/ilbm-writer.h"
#include "core/formats/pictures/pcx-writer.h"
#include "core/formats/pictures/picture-reader.h"
#include "tests/core/formats/pictures/art-check.h"

#include <sys/resource.h>

/* netpbm's decoders, with transparency. */
#define WITH_MASK " >c.pnm && ppmtoppm <c.pnm >c.ppm && pamdepth 255 m.pbm | pamstack c.ppm -"
#define ILBM "ilbmtoppm -adjustcolors \"$0\""
#define MASKED_ILBM                                                                                          \
  "decode () { ilbmtoppm -adjustcolors -maskfile hidden.pbm \"$0\" && pnminvert hidden.pbm >m.pbm; }; "      \
  "decode" WITH_MASK
#define PCX "pcxtoppm \"$0\""
#define BMP "bmptopnm \"$0\""
#define GIF "giftopnm -alphaout=m.pbm \"$0\"" WITH_MASK
#define PNG "pngtopam -alphapam \"$0\""

static void
assert_decodes_to (const char *path, const char *decoder, const BlArt *art)
{
  g_autoptr (GBytes) netpbm = bl_test_shell (decoder, path);
  g_autoptr (BlTestPicture) expected = bl_test_picture_from_netpbm (netpbm);
  g_autoptr (BlTestPicture) actual = bl_test_picture_from_art (art);

  bl_assert_same_picture (actual, expected, "%s", path);
}

static const struct
{
  const char *path;
  const char *decoder;
  const char *pixels; /* where netpbm refuses the file, what ImageMagick reads */
} corpus[] = {
  { "maps/castle/metatilesets/castle_platformer.pcx", PCX },
  { "maps/castle/metatilesets/castle_platformer.png", PNG },
  { "maps/rstiled/tilesheet.png", PNG },
  { "maps/tiled/buch-outdoor.png", PNG },
  { "maps/tiled/forest/squirrel.png", PNG },
  { "maps/tiled/hexmini.png", PNG },
  { "maps/tiled/isometric_grass_and_water.png", PNG },
  { "maps/tiled/sewer_tileset.png", PNG },
  { "maps/tiled/tmw_desert_spacing.png", PNG },
  { "maps/ubox/tiles.png", PNG },
  { "maps/xmas/actors.png", PNG },
  { "maps/xmas/blocks.png", PNG },
  { "maps/xmas/maps/tileset.png", PNG },
  { "pictures/amos/Landscape.Iff", ILBM },
  { "pictures/amos/Logo.iff", ILBM },
  { "pictures/apache/1plane8bppUncompressed.pcx",
    .pixels = "0 0 0 0 0 0 0 0 0 0 / 0 0 0 0 1 0 0 0 0 0 / 0 0 0 1 0 1 0 0 0 0 / 0 0 0 1 0 1 0 0 0 0 / "
              "0 0 1 0 0 0 1 0 0 0 / 0 0 1 1 1 1 1 0 0 0 / 0 1 0 0 0 0 0 1 0 0 / 0 1 0 0 0 0 0 1 0 0 / "
              "0 1 0 0 0 0 0 1 0 0 / 0 0 0 0 0 0 0 0 0 0" },
  { "pictures/apache/4plane1bppCompressed.pcx", PCX },
  { "pictures/apache/rle8.bmp", .pixels = "1 1 1 1 1 / 0 0 0 0 0 / 0 0 0 0 0 / 0 0 0 0 0 / 1 1 1 1 1" },
  { "pictures/aqb/hope.iff", ILBM },
  { "pictures/aqb/notes.ilbm", MASKED_ILBM },
  { "pictures/castle/player.pcx", PCX },
  { "pictures/grafx2/5pxtinyfont.png", PNG },
  { "pictures/grafx2/gfx2.gif", GIF },
  { "pictures/grafx2/skin_Clax2.gif", GIF },
  { "pictures/kde/ham8.iff", ILBM },
  { "pictures/kde/ps_testcard_bitmap_amiga.png", PNG },
  { "pictures/kde/testcard_rlepbm.iff", ILBM },
  { "pictures/ohr/arrows1.bmp", BMP },
  { "pictures/ohr/ohrrpgce-game.png", PNG },
  { "pictures/openhv/Bullet.1.lbm", MASKED_ILBM },
  { "pictures/openhv/Creation.lbm", ILBM }, /* these two have stencils that cover their art */
  { "pictures/openhv/Icons.lbm", ILBM },
  { "pictures/openhv/Debris1.bmp", BMP },
  { "pictures/openhv/Ship1.lbm", MASKED_ILBM },
  { "pictures/openhv/bigrock.png", PNG },
};

START_TEST (a_real_picture_agrees_with_its_decoder)
{
  const char *path = bl_test_corpus_path (corpus[_i].path);
  g_autoptr (GBytes) file = bl_test_read (path);
  g_autoptr (BlArt) art = bl_test_parse_art (file, NULL);

  if (corpus[_i].decoder != NULL)
    assert_decodes_to (path, corpus[_i].decoder, art);
  else
    bl_assert_pixels (art, corpus[_i].pixels);
}
END_TEST

/* Of an odd width, with short and long runs. Entry 0 is magenta. */
static BlArt *
make_art (int colours)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (colours);
  BlArt *art = bl_art_new (colours > 16 ? 1101 : 37, 11, FALSE);

  for (; art->palette.count < colours; art->palette.count++)
    art->palette.colours[art->palette.count] = art->palette.count == 0 ? 0xff00ff : g_rand_int (random) >> 8;
  for (int i = 0, index = 0; i < art->image->width * art->image->height; i++)
    {
      int row = i / art->image->width;

      if (row != 3 && (row == 5 || g_rand_boolean (random)))
        index = g_rand_int_range (random, 0, colours);
      art->image->pixels[i] = index;
    }
  return art;
}

static void
write_ppm (const BlArt *art, const char *path)
{
  g_autoptr (GString) ppm = g_string_new (NULL);

  g_string_printf (ppm, "P3 %d %d 255\n", art->image->width, art->image->height);
  for (int i = 0; i < art->image->width * art->image->height; i++)
    {
      BlColour colour = bl_art_colour_at (art, i);

      g_string_append_printf (ppm, "%d %d %d\n", BL_RED (colour), BL_GREEN (colour), BL_BLUE (colour));
    }
  bl_test_write_text (path, ppm->str);
}

static const struct
{
  int colours;
  gboolean is_indexed;
  const char *encoder;
  const char *decoder;
} encodings[] = {
  { 2, TRUE, "ppmtoilbm in", ILBM },
  { 32, TRUE, "ppmtoilbm -nocompress in", ILBM },
  { 64, TRUE, "ppmtoilbm -maxplanes 6 in", ILBM },
  { 256, TRUE, "ppmtoilbm -maxplanes 8 in", ILBM },
  { 8, TRUE, "ppmcolormask -color=magenta in >m.pbm && ppmtoilbm -maskfile m.pbm in", MASKED_ILBM },
  { 16, FALSE, "ppmtoilbm -24force in", ILBM },
  { 2, TRUE, "ppmtopcx in", PCX },
  { 4, TRUE, "ppmtopcx -packed in", PCX },
  { 8, TRUE, "ppmtopcx in", PCX },
  { 16, TRUE, "ppmtopcx -packed in", PCX },
  { 16, TRUE, "ppmtopcx -xpos=5 -ypos=3 in", PCX },
  { 256, TRUE, "ppmtopcx in", PCX },
  { 16, FALSE, "ppmtopcx -24bit in", PCX },
  { 2, TRUE, "ppmtobmp in", BMP },
  { 16, TRUE, "ppmtobmp -os2 in", BMP },
  { 200, TRUE, "ppmtobmp in", BMP },
  { 16, FALSE, "ppmtobmp -bpp=24 in", BMP },
  { 2, TRUE, "pamtogif in", GIF },
  { 256, TRUE, "pamtogif -interlace -transparent=magenta in", GIF },
  { 4, TRUE, "pnmtopng -interlace -transparent=magenta in", PNG },
  { 16, FALSE, "pamdepth 65535 in | pamtopng", PNG },
  { 16, FALSE, "ppmtopgm in | pamdepth 3 | pamtopng", PNG },
};

START_TEST (what_netpbm_writes_is_read_whole_or_not_at_all)
{
  g_autoptr (BlArt) original = make_art (encodings[_i].colours);

  write_ppm (original, "in");

  g_autoptr (GBytes) file = bl_test_shell (encodings[_i].encoder, "sh");
  g_autoptr (BlArt) art = bl_test_parse_art (file, NULL);

  ck_assert (bl_file_replace ("picture", file, NULL));
  assert_decodes_to ("picture", encodings[_i].decoder, art);
  ck_assert_int_eq (art->colours == NULL, encodings[_i].is_indexed);

  g_autoptr (GBytes) most = g_bytes_new_from_bytes (file, 0, g_bytes_get_size (file) * 3 / 4);

  bl_assert_picture_refused (most, "truncated");
}
END_TEST

/* The size is width and height; the kind is planes, masking, compression, flags and the transparent index. */
#define BMHD(size, kind) "'BMHD' {" size "00000000" kind "0101 0140 00c8}"
#define IFF(size, kind, chunks) "'FORM' {'ILBM'" BMHD (size, kind) chunks "}"
#define PCX_HEADER(kind, corner, planes) "0a05" kind "00000000" corner "00*53 " planes "00*60 "
#define BMP_FILE(offset, size, kind, rest)                                                                   \
  "'BM' 00*8 " offset "000000 28000000" size "0100" kind "00*23 " rest
#define GIF_HEADER "'GIF89a' 0200 0100 81 00 00 000000 ff0000 00ff00 0000ff"

/* A frame of one pixel; `code` is 44, 4c, 54 or 5c for its index. */
#define GIF_FRAME(disposal, delay, x, map, code)                                                             \
  "21f904" disposal delay "00 00 00 2c" x "00 0000 0100 0100" map "02 02" code "01 00"

static const struct
{
  const char *file;
  const char *pixels;
  BlColour colour_1;
  const char *warning;
} files[] = {
  /* Two entries of one colour, a transparent index that is not 0, and a palette of four bits. */
  { IFF ("0004 0001", "02 02 00 00 0002", "'CMAP' {000000 f08010 f08010 f08010} 'BODY' {5000 3000}"),
    "0 1 .2 3", 0xff8811 },
  { IFF ("0002 0001", "01 00 00 80 0000", "'CMAP' {000000 f08010} 'BODY' {4000}"), "0 1", 0xf08010 },
  /* An index past the end of the palette, whose odd size is padded, or should have been. */
  { IFF ("0002 0001", "02 00 00 00 0000", "'CMAP' {123456} 'BODY' {c000 4000}"), "1 3", 0 },
  { IFF ("0002 0001", "02 00 00 00 0000", "'CMAP' 00000003 123456 'BODY' {c000 4000}"), "1 3", 0 },
  /* No palette; a run that crosses rows, and the code that does nothing. */
  { IFF ("0002 0002", "01 00 01 00 0000", "'BODY' {80 fd 40}"), "0 1 / 0 1", 0xffffff },
  { IFF ("0003 0001", "01 01 00 00 0000", "'CMAP' {000000 123456} 'BODY' {6000 2000}"), ".0 .1 1", 0x123456 },
  { IFF ("0002 0001", "01 03 00 00 0000", "'BODY' {4000}"), ".0 1", 0xffffff, "lasso" },
  /* HAM6 starts each row from entry 0: blue, red, green, then entry 1. */
  { IFF ("0004 0001", "06 00 00 00 0000",
         "'CAMG' {00000800} 'CMAP' {102030 405060} 'BODY' {d000 8000 8000 a000 a000 6000}"),
    "1122ff 1122ff 1188ff 445566" },
  { IFF ("0001 0001", "06 00 00 00 0000", "'CAMG' {4e750800} 'CMAP' {00*192} 'BODY' {00*10 8000}"), "20", 0 },
  { IFF ("0002 0001", "20 00 00 00 0000", "'BODY' {c000 00*46 80*16}"), "010000 ." },
  { "'FORM' {'PBM '" BMHD ("0003 0002",
                           "08 02 00 00 0005") "'CMAP' {000000 123456} 'BODY' {010502ff 030401ff}}",
    "1 .5 2 / 3 4 1", 0x123456 },
  { "'FORM' {'ANIM'" IFF ("0001 0001", "01 00 00 00 0000", "'BODY' {8000}")
        IFF ("0001 0001", "01 00 00 00 0000", "'BODY' {0000}") "}",
    "1 0", 0xffffff },

  /* Padded rows, a run that crosses them, and bytes after the palette. */
  { PCX_HEADER ("01 08", "0000 0100", "01 0400") "c501 c300 0c 000000 123456 00*762 1a*40 ", "1 / 1",
    0x123456 },
  { PCX_HEADER ("00 08", "0100 0000", "01 0200") "c1ff 0c 00*768 ", "c1 ff", 0 },
  { PCX_HEADER ("01 01", "0100 0000", "01 0200") "40 00", "0 1", 0xffffff },
  { PCX_HEADER ("00 08", "0100 0000", "04 0200") "1000 2000 3000 ff00", "102030 ." },

  /* RLE4: a run, literal pixels, the end of a row and a jump. */
  { BMP_FILE ("3e", "05000000 02000000", "0400 02",
              "00000000 56341200 0212 0003 3450 0000 0002 0300 0160 0001"),
    "0 0 0 6 0 / 1 2 3 4 5", 0x123456 },
  { BMP_FILE ("3e", "03000000 01000000", "0800 01", "00*8 0003 010203 00"), "1 2 3", 0 },
  { BMP_FILE ("36", "01000000 feffffff", "1000 00", "007c0000 1f00"), "ff0000 / 0000ff" },
  { BMP_FILE ("42", "02000000 01000000", "1000 03", "00f80000 e0070000 1f000000 e007 1084"),
    "00ff00 848284" },
  { BMP_FILE ("36", "02000000 01000000", "2000 00", "30201000 60504000"), "102030 405060" },
  { BMP_FILE ("36", "02000000 01000000", "2000 00", "302010c0 6050407f"), "102030 .", 0,
    "partly transparent" },

  /* Frames that stay, that are cleared, and that are undone. */
  { GIF_HEADER GIF_FRAME ("04", "05", "00", "00", "4c") GIF_FRAME ("08", "05", "01", "00", "54")
        GIF_FRAME ("0c", "05", "00", "00", "5c") GIF_FRAME ("05", "05", "00", "00", "44") "3b",
    "1 .0 1 2 3 .0 1 .0", 0xff0000 },
  /* A palette for each frame, and no trailer. */
  { GIF_HEADER GIF_FRAME ("04", "05", "00", "00", "4c")
        GIF_FRAME ("04", "05", "01", "80 000000 123456", "4c"),
    "ff0000 . ff0000 123456" },
};

START_TEST (a_small_file_has_the_pixels_that_its_format_says)
{
  g_autoptr (GBytes) file = bl_test_bytes (files[_i].file);
  g_autoptr (BlTask) task = bl_task_new (NULL);
  g_autoptr (BlArt) art = bl_test_parse_art (file, task);

  bl_assert_pixels (art, files[_i].pixels);
  bl_assert_warning (task, files[_i].warning);
  ck_assert_uint_eq (art->palette.colours[1], files[_i].colour_1);
  for (int i = 0; art->colours == NULL && i < art->image->width; i++)
    ck_assert_int_lt (art->image->pixels[i] & BL_PIXEL_INDEX, art->palette.count);
}
END_TEST

START_TEST (gif_frames_keep_their_delays)
{
  g_autoptr (GBytes) file = bl_test_bytes (GIF_HEADER GIF_FRAME ("04", "19", "00", "00", "4c")
                                               GIF_FRAME ("04", "00", "01", "00", "54") "3b");
  g_autoptr (BlArt) art = bl_test_parse_art (file, NULL);
  const GArray *frames = bl_sprite_find_animation (art->sprite, "idle")->frames;

  ck_assert_int_eq (frames->len, 2);
  ck_assert_int_eq (g_array_index (frames, BlFrame, 0).milliseconds, 250);
  ck_assert_int_eq (g_array_index (frames, BlFrame, 1).milliseconds, 100);
  ck_assert_int_eq (g_array_index (frames, BlFrame, 1).box.x, 2);
}
END_TEST

START_TEST (only_the_ranges_that_run_become_cycles)
{
  g_autoptr (GBytes) file = bl_test_bytes (IFF ("0001 0001", "03 00 00 00 0000",
                                                "'CMAP' {00*24} 'CRNG' {0000 4000 0000 00 01}"
                                                "'CRNG' {0000 0024 0001 00 01} 'CRNG' {0000 4000 0001 03 03}"
                                                "'CRNG' {0000 0aaa 0003 02 05} 'CRNG' {0000 4000 0001 06 08}"
                                                "'BODY' {00*6}"));
  g_autoptr (BlTask) task = bl_task_new (NULL);
  g_autoptr (BlArt) art = bl_test_parse_art (file, task);

  ck_assert_int_eq (art->palette.cycle_count, 1);
  ck_assert_mem_eq (&art->palette.cycles[0], (&(BlCycle){ 2, 5, 100, TRUE }), sizeof (BlCycle));
  bl_assert_warning (task, "will not cycle");
}
END_TEST

#define WITH_RANGES(chunks) IFF ("0001 0001", "03 00 00 00 0000", "'CMAP' {00*24} 'BODY' {00*6}" chunks)

static const struct
{
  const char *file;
  BlCycle cycle;
  const char *warning;
} ranges[] = {
  { WITH_RANGES ("'DRNG' {04 06 0aaa 0001 00 03 0401 0502 0603}"), { 1, 3, 100 } },
  { WITH_RANGES ("'DRNG' {00 01 0aaa 0001 00 02 0007 0106} 'CRNG' {0000 0aaa 0003 06 07}"),
    { 6, 7, 100, TRUE } },
  { WITH_RANGES ("'DRNG' {00 01 0aaa 0000 00 02 0001 0105}") },
  { WITH_RANGES ("'DRNG' {00 01 0aaa 0001 00 02 0001 0105}"), .warning = "will not cycle" },
  { WITH_RANGES ("'DRNG' {00 09 0aaa 0001 00 02 0001 0902}"), .warning = "will not cycle" },
  { WITH_RANGES ("'DRNG' {00 01 0aaa 0001 01 01 00ff0000 0102}"), .warning = "will not cycle" },
};

START_TEST (a_range_of_cells_cycles_or_is_warned_of)
{
  g_autoptr (GBytes) file = bl_test_bytes (ranges[_i].file);
  g_autoptr (BlTask) task = bl_task_new (NULL);
  g_autoptr (BlArt) art = bl_test_parse_art (file, task);

  ck_assert_int_eq (art->palette.cycle_count, ranges[_i].cycle.last > 0);
  ck_assert_mem_eq (&art->palette.cycles[0], &ranges[_i].cycle, sizeof (BlCycle));
  bl_assert_warning (task, ranges[_i].warning);
}
END_TEST

static const struct
{
  const char *file;
  const char *cause;
} refusals[] = {
  { "", "not a picture" },
  { "'FORM' {'8SVX' 'VHDR' {00}}", "“8SVX”" },
  { IFF ("0000 0000", "00 00 00 00 0000", "'CMAP' {123456}"), "a palette, but no picture" },
  { IFF ("0001 0001", "0c 00 00 00 0000", "'BODY' {00*24}"), "12 bitplanes" },
  { IFF ("0001 0001", "01 00 02 00 0000", "'BODY' {0000}"), "compression 2" },
  { IFF ("0001 0001", "01 00 00 00 0000", "'SHAM' {0000} 'BODY' {0000}"), "line to line" },
  { IFF ("4001 0001", "01 00 01 00 0000", "'BODY' {0000}"), "16385×1, and the limit is 16384" },
  { IFF ("4000 4000", "08 00 01 00 0000", "'BODY' {8100}"), "truncated" },
  { PCX_HEADER ("01 08", "0000 0040", "01 0200"), "limit is 16384" },
  { PCX_HEADER ("01 08", "ff3f ff3f", "03 0040") "ff00", "truncated" },
  { PCX_HEADER ("01 08", "0300 0000", "01 0200") "ff00", "header is damaged" },
  { PCX_HEADER ("01 08", "0000 0000", "01 0200") "0000", "palette is missing" },
  { BMP_FILE ("36", "01000000 00000080", "1800 00", ""), "limit is 16384" },
  { BMP_FILE ("36", "00400000 00400000", "1800 00", "00"), "truncated" },
  { BMP_FILE ("3a", "00400000 00400000", "0800 01", "00000000 ff01"), "truncated" },
  { BMP_FILE ("36", "01000000 01000000", "0000 04", ""), "compression 4" },
  { "'GIF89a' ffff ffff 80 00 00 00*6 " GIF_FRAME ("00", "00", "00", "00", "44"), "limit is 16384" },
  { "'GIF89a' 0040 0040 80 00 00 00*6 2c 0000 0000 0040 0040 00 02 02 4401 00 3b", "truncated" },
  { "'GIF89a' 0040 0040 80 00 00 00*6 " GIF_FRAME ("00", "00", "00", "00", "44")
        GIF_FRAME ("00", "00", "00", "00", "44"),
    "2 frames" },
  { "89 'PNG' 0d0a1a0a 0000000d 'IHDR' 00004001 00000001 0802000000 463f4a31 00000000 'IDAT'",
    "limit is 16384" },
};

START_TEST (a_bad_picture_is_refused_before_it_takes_memory)
{
  g_autoptr (GBytes) file = bl_test_bytes (refusals[_i].file);
  struct rusage before;
  struct rusage after;

  getrusage (RUSAGE_SELF, &before);
  bl_assert_picture_refused (file, refusals[_i].cause);
  getrusage (RUSAGE_SELF, &after);
  ck_assert_int_lt (after.ru_maxrss - before.ru_maxrss, 64 * 1024);
}
END_TEST

static const struct
{
  GBytes *(*write) (const BlImage *image, const BlPalette *palette);
  int colours;
  int hidden; /* every pixel of this many indices is transparent, from index 1 */
  const char *decoder;
} writings[] = {
  { NULL, 2, 0, ILBM },
  { NULL, 64, 0, ILBM },
  { NULL, 256, 1, MASKED_ILBM },
  { NULL, 5, 2, MASKED_ILBM },
  { bl_pcx_from_image, 16, 0, PCX },
  { bl_pcx_from_image, 256, 0, PCX },
};

START_TEST (netpbm_reads_what_is_written)
{
  g_autoptr (BlArt) art = make_art (writings[_i].colours);
  gsize count = (gsize) art->image->width * art->image->height;

  for (gsize i = 0; i < count; i++)
    if (art->image->pixels[i] >= 1 && art->image->pixels[i] <= writings[_i].hidden)
      art->image->pixels[i] |= BL_PIXEL_TRANSPARENT;
  art->palette.cycle_count = writings[_i].write == NULL;
  art->palette.cycles[0] = (BlCycle){ 0, 1, 140, TRUE };

  g_autoptr (GBytes) file = writings[_i].write != NULL ? writings[_i].write (art->image, &art->palette)
                                                       : bl_ilbm_from_image (art->image, &art->palette, 0);
  g_autoptr (BlArt) again = bl_test_parse_art (file, NULL);

  ck_assert (bl_file_replace ("written", file, NULL));
  assert_decodes_to ("written", writings[_i].decoder, art);
  ck_assert (memcmp (again->image->pixels, art->image->pixels, count * sizeof (BlPixel)) == 0);
  ck_assert_int_eq (again->palette.cycle_count, art->palette.cycle_count);
  ck_assert_mem_eq (again->palette.cycles, art->palette.cycles, art->palette.cycle_count * sizeof (BlCycle));
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, what_netpbm_writes_is_read_whole_or_not_at_all, 0, G_N_ELEMENTS (encodings));
  tcase_add_loop_test (tests, a_small_file_has_the_pixels_that_its_format_says, 0, G_N_ELEMENTS (files));
  tcase_add_test (tests, gif_frames_keep_their_delays);
  tcase_add_test (tests, only_the_ranges_that_run_become_cycles);
  tcase_add_loop_test (tests, a_range_of_cells_cycles_or_is_warned_of, 0, G_N_ELEMENTS (ranges));
  tcase_add_loop_test (tests, a_bad_picture_is_refused_before_it_takes_memory, 0, G_N_ELEMENTS (refusals));
  tcase_add_loop_test (tests, netpbm_reads_what_is_written, 0, G_N_ELEMENTS (writings));
  bl_add_aseprite_tests (tests);
  bl_add_art_import_tests (tests);
  bl_add_iff_anim_tests (tests);
  bl_add_palette_tests (tests);
  if (bl_test_has_corpus ())
    tcase_add_loop_test (tests, a_real_picture_agrees_with_its_decoder, 0, G_N_ELEMENTS (corpus));
}
