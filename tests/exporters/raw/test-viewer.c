/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Programs that are not our players use a raw export on the two machines. */
#include "core/bake/compress.h"
#include "tests/exporters/amiga/fs-uae-driver.h"
#include "tests/exporters/dos/dosbox-driver.h"
#include "tests/exporters/raw/exporting.h"
#include "tests/support/process.h"
#include "tests/support/random-project.h"
#include "tests/support/reference.h"

#define DISK_BYTES 901120
#define BOOT_LONGS 256

#define FILLER_BYTES 140000

/* Writes the file IN: a block with a run of literals and a match that are each longer than 64K, and then the
 * tiles. Returns what it holds, and gives a definition of its size. */
static GBytes *
write_long_block (char **definition)
{
  g_autoptr (GBytes) tiles = bl_test_read ("tiles.raw");
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  gsize bytes = FILLER_BYTES + g_bytes_get_size (tiles);
  guint8 *data = g_malloc (bytes);

  for (int i = 0; i < FILLER_BYTES; i++)
    data[i] = i < FILLER_BYTES / 2 ? g_rand_int (random) : data[i - 3];
  memcpy (data + FILLER_BYTES, g_bytes_get_data (tiles, NULL), g_bytes_get_size (tiles));

  g_autoptr (GBytes) block = bl_compress (data, bytes);

  ck_assert (
      g_file_set_contents ("IN", g_bytes_get_data (block, NULL), (gssize) g_bytes_get_size (block), NULL));
  *definition = g_strdup_printf ("-DBLOCK_BYTES=%zu", g_bytes_get_size (block));
  return g_bytes_new_take (data, bytes);
}

/* The plain export goes over the compressed one, and leaves its unpacker. */
static void
export_with_unpacker (const BlProject *project, gboolean is_dos, const char *flags)
{
  g_auto (BlDecoder) packed = bl_raw_export (project, is_dos, "compress=lz4");
  g_auto (BlDecoder) plain = bl_raw_export (project, is_dos, flags);

  ck_assert (bl_output_write_folder (packed.files, ".", NULL)
             && bl_output_write_folder (plain.files, ".", NULL));
}

/* `block_size` is NULL for the plain viewer. */
static void
make_disk (const char *block_size)
{
  bl_test_expect_success (bl_test_run ("m68k-linux-gnu-gcc", "-m68000", "-I.", "-c",
                                       "-Wa,--register-prefix-optional",
                                       bl_test_source_path ("tests/exporters/raw/viewer.S"), block_size,
                                       "-DEXTRAS", ("-DFILLER_BYTES=" G_STRINGIFY (FILLER_BYTES))));
  bl_test_expect_success (
      bl_test_run ("m68k-linux-gnu-objcopy", "-O", "binary", "-j", ".text", "viewer.o", "viewer.bin"));

  g_autoptr (GBytes) program = bl_test_read ("viewer.bin");
  g_autofree guint32 *disk =
      memcpy (g_malloc0 (DISK_BYTES), g_bytes_get_data (program, NULL), g_bytes_get_size (program));
  guint64 sum = 0;

  for (int i = 0; i < BOOT_LONGS; i++)
    sum += GUINT32_FROM_BE (disk[i]);
  disk[1] = GUINT32_TO_BE (~(guint32) (sum % G_MAXUINT32));
  ck_assert (g_file_set_contents ("viewer.adf", (const char *) disk, DISK_BYTES, NULL));
}

/* The second screen is centred off the fetch's grid, and is narrower than its bitmap. The third is AGA's, and
 * has a second gradient, in another bank. */
START_TEST (the_tiles_map_and_copper_list_show_the_level)
{
  gboolean is_aga = _i == 2;
  g_autoptr (BlProject) project =
      bl_random_project (3, (BlRandomProject){ 24, 16, is_aga ? 256 : 32, .scenery_layers = 2 });
  g_autoptr (BlProperties) options = NULL;
  g_autoptr (GError) error = NULL;
  BlLevel *level = bl_project_edit_level (project, 0);
  BlGradient sky = { BL_GRADIENT_BACKDROP, FALSE, 2, { { 190, 0x0000ff }, { 220, 0xff8800 } } };
  BlGradient water = { 200, FALSE, 2, { { 0, 0x123456 }, { 255, 0xfedcba } } };
  BlSettings screen = { _i == 1 ? 304 : 320, _i == 1 ? 192 : 256, .chipset = is_aga ? BL_CHIPSET_AGA : 0 };

  level->gradients[level->gradient_count++] = sky;
  if (is_aga)
    level->gradients[level->gradient_count++] = water;
  bl_properties_set (&options, "bitmap-width", BL_PROPERTY_STRING, _i == 0 ? "0" : "352");
  bl_target_export (bl_target_find ("raw-amiga"), &(BlExport){ project, 0, screen, .options = options }, ".",
                    NULL, &error);
  bl_assert_no_error (error);
  make_disk (NULL);

  g_autoptr (BlTestAmiga) amiga =
      bl_test_amiga_boot_on (bl_amiga_hardware (screen.chipset, 0), "viewer.adf", NULL);
  g_autofree char *report = bl_test_amiga_read_report (amiga);
  g_autoptr (BlTestPicture) actual =
      bl_test_amiga_screenshot (amiga, screen.screen_width, screen.screen_height);
  g_autoptr (BlTestPicture) whole = bl_reference_level (project, 0);
  g_autoptr (BlTestPicture) expected = bl_test_picture_cut (whole, 0, 0, actual->width, actual->height, 1);

  for (int i = 0; i < expected->width * expected->height; i++)
    if (expected->pixels[i] == 0)
      expected->pixels[i] = BL_TEST_OPAQUE | bl_gradient_colour_at (&sky, i / expected->width);
    else if (is_aga && expected->pixels[i] == (BL_TEST_OPAQUE | project->palette.colours[water.entry]))
      expected->pixels[i] = BL_TEST_OPAQUE | bl_gradient_colour_at (&water, i / expected->width);
  bl_test_picture_round (expected, is_aga ? 8 : 4);
  bl_assert_same_picture (actual, expected, "the viewer's screen");
}
END_TEST

START_TEST (unpacked_tiles_and_a_sprite_show_on_the_amiga)
{
  g_autoptr (BlProject) project = bl_random_project (3, (BlRandomProject){ 20, 16, 15, .scenery_layers = 1 });
  g_autoptr (BlTestPicture) sprite = bl_raw_add_sprite (project);
  g_autofree char *block_size = NULL;

  export_with_unpacker (project, FALSE, "sprites=16");
  g_bytes_unref (write_long_block (&block_size));
  make_disk (block_size);

  g_autoptr (BlTestAmiga) amiga = bl_test_amiga_boot ("viewer.adf", NULL);
  g_autofree char *report = bl_test_amiga_read_report (amiga);
  g_autoptr (BlTestPicture) actual = bl_test_amiga_screenshot (amiga, 320, 256);
  g_autoptr (BlTestPicture) expected = bl_reference_level (project, 0);

  for (int i = 0; i < sprite->width * sprite->height; i++)
    if (sprite->pixels[i] != 0)
      expected->pixels[i / sprite->width * expected->width + i % sprite->width] = sprite->pixels[i];
  for (int i = 0; i < expected->width * expected->height; i++)
    if (expected->pixels[i] == 0)
      expected->pixels[i] = BL_TEST_OPAQUE | bl_project_get_level (project, 0)->backdrop;
  bl_test_picture_round (expected, 4);
  bl_assert_same_picture (actual, expected, "the viewer's screen");
}
END_TEST

START_TEST (the_386_unpacks_in_real_and_in_protected_mode)
{
  g_autoptr (BlProject) project = bl_random_project (3, (BlRandomProject){ 8, 8, 15, .scenery_layers = 1 });
  g_autofree char *block_size = NULL;

  export_with_unpacker (project, TRUE, "");

  g_autoptr (GBytes) expected = write_long_block (&block_size);
  g_autofree char *size = g_strdup_printf ("-DBYTES=%zu", g_bytes_get_size (expected));

  bl_test_expect_success (bl_test_run ("nasm", block_size, size, _i ? "-DFLAT" : "-DREAL", "-o", "PLAY.EXE",
                                       bl_test_source_path ("tests/exporters/raw/unpack.asm")));
  bl_test_dos_run (".", "[cpu]\ncycles=max\n", "play");

  g_autoptr (GBytes) actual = bl_test_read ("OUT");

  ck_assert (g_bytes_equal (actual, expected));
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, unpacked_tiles_and_a_sprite_show_on_the_amiga);
  tcase_add_loop_test (tests, the_386_unpacks_in_real_and_in_protected_mode, 0, 2);
  tcase_add_loop_test (tests, the_tiles_map_and_copper_list_show_the_level, 0, 3);
}
