/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Compares the chip model with FS-UAE, on copper lists that the engine has no part in. */
#include "exporters/amiga/adf-writer.h"
#include "tests/exporters/amiga/chip-scenes.h"
#include "tests/exporters/amiga/fs-uae-driver.h"
#include "tests/support/process.h"

#define AMIGAS 4
#define BAND_LINES 8
#define FOURTH_POINTER (BL_BPL1PT + 3 * BL_POINTER_BYTES + 2)

enum
{
  JUST_IN_TIME,
  TOO_LATE,
  EARLY_FETCHES,
  LINE_ENDS,
  FIRST_RANDOM,
};

/* docs/amiga-display.md has these counts of the moves that fit between two lines' fetches. */
static const struct
{
  int depth;
  int fmode;
  int ddfstrt;
  int ddfstop;
  int moves;
} gaps[] = {
  { 4, 0, 0x38, 0xd0, 17 }, { 4, 0, 0x30, 0xd0, 15 }, { 5, 0, 0x30, 0xd0, 14 }, { 6, 0, 0x30, 0xd0, 14 },
  { 6, 0, 0x38, 0xc8, 18 }, { 7, 0, 0x30, 0xd0, 14 }, { 8, 0, 0x30, 0xd0, 14 }, { 4, 1, 0x28, 0xc8, 15 },
  { 8, 1, 0x28, 0xc8, 14 }, { 8, 1, 0x38, 0xc8, 18 }, { 4, 3, 0x18, 0xb8, 15 }, { 8, 3, 0x18, 0xb8, 14 },
  { 8, 3, 0x38, 0xb8, 22 }, { 4, 1, 0x38, 0xc8, 19 }, { 4, 3, 0x38, 0xb8, 23 }, { 5, 1, 0x28, 0xc8, 14 },
  { 5, 3, 0x18, 0xb8, 14 },
};

static gboolean
has_gap (const BlHardware *hardware, gsize i)
{
  return hardware->chipset == BL_CHIPSET_AGA || (gaps[i].depth <= BL_AMIGA_MAX_DEPTH && gaps[i].fmode == 0);
}

/* The first move comes as soon as the fetch has ended, and the last one sets the pointer that is needed
 * first. That happens on two lines, since in NTSC one of them is longer. */
static void
add_gap (BlChipScene *scene, gsize i, int extra_moves)
{
  int line = scene->top + i * BAND_LINES;

  bl_chip_scene_wait (scene, line, 4);
  bl_chip_scene_set_depth (scene, 0, 0);
  bl_chip_scene_wait (scene, line, 0xe0);
  bl_chip_scene_set_fetch (scene, gaps[i].ddfstrt, gaps[i].ddfstop, gaps[i].fmode);
  bl_chip_scene_wait (scene, line + 1, 0);
  for (int plane = 0; plane < 8; plane++)
    bl_chip_scene_point (scene, BL_BPL1PT + plane * BL_POINTER_BYTES, BL_SCENE_BITMAPS + plane * 0x208);
  bl_chip_scene_wait (scene, line + 1, 0xe0);
  bl_chip_scene_set_depth (scene, gaps[i].depth, 0);
  for (int y = line + 2; y <= line + 5; y += 3)
    {
      bl_chip_scene_wait (scene, y, gaps[i].ddfstop + 6);
      bl_chip_scene_idle (scene, gaps[i].moves + extra_moves - 1);
      bl_chip_scene_move (scene, FOURTH_POINTER, BL_SCENE_BITMAPS + 8 * y);
    }
}

static void
make_gaps (BlChipScene *scene, guint8 *image, int index, const BlHardware *hardware)
{
  g_autoptr (GRand) colours = g_rand_new_with_seed (1);

  bl_chip_scene_start (scene, image, index, hardware, 320, colours);
  for (gsize i = 0; i < G_N_ELEMENTS (gaps); i++)
    if (has_gap (hardware, i))
      {
        BlCopper before = scene->list;

        add_gap (scene, i, 1);
        ck_assert_msg (bl_chip_scene_run (scene, NULL) != BL_FAULT_NONE, "gap %zu has more time", i);
        if (index == TOO_LATE)
          continue;
        scene->list = before;
        add_gap (scene, i, 0);
        ck_assert_msg (bl_chip_scene_run (scene, NULL) == BL_FAULT_NONE, "gap %zu has less time", i);
      }
}

/* All eight sprites go down the screen, while the fetch starts ever earlier. One that has lost its slots
 * repeats its last line. */
static void
make_early_fetches (BlChipScene *scene, guint8 *image, const BlHardware *hardware, GRand *random)
{
  bl_chip_scene_start (scene, image, EARLY_FETCHES, hardware, 320, random);
  bl_chip_scene_set_depth (scene, 2, 0);
  for (int i = 0; i < BL_SPRITE_CHANNELS; i++)
    {
      BlRect place = { 0x90 + 32 * i, scene->top, .height = BL_PAL_LINES };

      bl_chip_scene_put_sprite (scene, bl_chip_scene_chain (scene, i), 1, place, FALSE);
    }
  for (int start = 0x36, line = scene->top + BAND_LINES; start >= 0x18; start -= 2, line += BAND_LINES)
    {
      bl_chip_scene_wait (scene, line, 0xe0);
      bl_chip_scene_set_fetch (scene, start, 0xc8, 0);
    }
  bl_chip_scene_wait (scene, scene->top + 18 * BAND_LINES, 0xe0);
  bl_chip_scene_set_fetch (scene, 0x38, 0xd0, 0);
  ck_assert_int_eq (bl_chip_scene_run (scene, NULL), BL_FAULT_SPRITE_WITHOUT_SLOTS);
}

/* Colour 0 changes in each line's last slot. */
static void
make_line_ends (BlChipScene *scene, guint8 *image, const BlHardware *hardware)
{
  bl_chip_scene_start (scene, image, LINE_ENDS, hardware, 320, NULL);
  for (int line = scene->top; line < scene->top + BAND_LINES; line++)
    {
      bl_chip_scene_wait (scene, line, 0xde);
      bl_chip_scene_move (scene, BL_COLOR00, line);
    }
  ck_assert_int_eq (bl_chip_scene_run (scene, NULL),
                    hardware->video == BL_VIDEO_NTSC ? BL_FAULT_LATE_COLOUR : BL_FAULT_NONE);
}

/* The model shows the move on every line, and the machine on the long ones. */
static void
assert_long_lines_end_early (const BlTestPicture *actual, const BlTestPicture *expected)
{
  int count = 0;

  for (int y = 1; y <= BAND_LINES; y++)
    count += actual->pixels[y * actual->width - 1] == expected->pixels[y * actual->width - 1];
  ck_assert_int_eq (count, BAND_LINES / 2);
}

static void
write_disk (const guint8 *image)
{
  g_autofree guint8 *disk = g_malloc (BL_ADF_BYTES);
  BlAdf adf;

  bl_test_expect_success (bl_test_run ("m68k-linux-gnu-gcc", "-m68000", "-nostdlib", "-static",
                                       "-Wl,--build-id=none,--oformat=binary,-Ttext=0,-estart", "-o", "boot",
                                       bl_test_source_path ("tests/exporters/amiga/show-lists.S")));

  g_autoptr (GBytes) boot = bl_test_read ("boot");

  bl_adf_start (&adf, disk, "Lists");
  bl_adf_finish (&adf, g_bytes_get_data (boot, NULL), g_bytes_get_size (boot));
  memcpy (disk + BL_IMAGE_ON_DISK, image, BL_IMAGE_BYTES);
  for (guint16 *word = (guint16 *) (void *) (disk + BL_IMAGE_ON_DISK + BL_IMAGE_LISTS),
               *end = word + (BL_IMAGE_BYTES - BL_IMAGE_LISTS) / 2;
       word < end; word++)
    *word = GUINT16_TO_BE (*word);
  ck_assert (g_file_set_contents ("disk.adf", (const char *) disk, BL_ADF_BYTES, NULL));
}

static void
assert_every_gap_differs (const BlTestPicture *actual, const BlTestPicture *in_time,
                          const BlHardware *hardware)
{
  gsize band = (gsize) BAND_LINES * actual->width;

  for (gsize i = 0; i < G_N_ELEMENTS (gaps); i++)
    ck_assert_msg (
        !has_gap (hardware, i)
            || memcmp (actual->pixels + i * band, in_time->pixels + i * band, band * sizeof (guint32)) != 0,
        "FS-UAE has time for another move in gap %zu", i);
}

static void
compare (const BlHardware *hardware, guint32 seed, int count)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autofree guint8 *image = bl_chip_image_new (random);
  BlChipScene scenes[BL_IMAGE_SCENES];

  make_gaps (&scenes[JUST_IN_TIME], image, JUST_IN_TIME, hardware);
  make_gaps (&scenes[TOO_LATE], image, TOO_LATE, hardware);
  make_early_fetches (&scenes[EARLY_FETCHES], image, hardware, random);
  make_line_ends (&scenes[LINE_ENDS], image, hardware);
  for (int i = FIRST_RANDOM; i < count; i++)
    bl_chip_scene_make_random (&scenes[i], image, i, hardware, random);
  for (int i = 0; i < count; i++)
    bl_copper_end (&(BlCopper){ scenes[i].list.next });
  write_disk (image);

  g_autoptr (BlTestAmiga) amiga = bl_test_amiga_boot_on (hardware, "disk.adf", NULL);

  for (int i = 0; i < count; i++)
    {
      g_autoptr (BlTestPicture) expected = NULL;

      if (i > 0)
        bl_test_amiga_key (amiga, i % 2 == 1 ? "keydown" : "keyup", "q");
      g_free (bl_test_amiga_read_report (amiga));
      bl_chip_scene_run (&scenes[i == TOO_LATE ? JUST_IN_TIME : i], &expected);

      g_autoptr (BlTestPicture) actual = bl_test_amiga_screenshot (amiga, expected->width, expected->height);

      if (i == TOO_LATE)
        assert_every_gap_differs (actual, expected, hardware);
      else if (i == LINE_ENDS && hardware->video == BL_VIDEO_NTSC)
        assert_long_lines_end_early (actual, expected);
      else
        bl_assert_same_picture (actual, expected, "scene %d of seed %u", i, seed);
    }
}

START_TEST (fs_uae_shows_the_models_picture)
{
  compare (&bl_hardware[_i % AMIGAS], _i, bl_test_is_long () ? BL_IMAGE_SCENES : FIRST_RANDOM + 3);
}
END_TEST

/* The first three are an A500 in PAL and NTSC, and an A1200. */
void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, fs_uae_shows_the_models_picture, 0, bl_test_is_long () ? 3 * AMIGAS : 3);
}
