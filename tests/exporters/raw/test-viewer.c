/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A program that is not our player shows a raw export on the Amiga. */
#include "exporters/target.h"
#include "tests/exporters/amiga/fs-uae-driver.h"
#include "tests/support/process.h"
#include "tests/support/random-project.h"
#include "tests/support/reference.h"

#define DISK_BYTES 901120
#define BOOT_LONGS 256

static void
make_disk (void)
{
  bl_test_expect_success (bl_test_run ("m68k-linux-gnu-gcc", "-m68000", "-I.", "-c",
                                       bl_test_source_path ("tests/exporters/raw/viewer.S")));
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
  make_disk ();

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

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, the_tiles_map_and_copper_list_show_the_level, 0, 3);
}
