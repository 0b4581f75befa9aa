/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Draws from the files of each preset as its engine would. */
#include "tests/exporters/raw/exporting.h"
#include "tests/support/process.h"
#include "tests/support/random-project.h"
#include "tests/support/random-scene.h"
#include "tests/support/reference.h"

static void
expect_file (const BlDecoder *decoder, const char *name, const char *head, gsize head_size, GBytes *rest)
{
  GBytes *file = bl_decoder_file (decoder, "%s", name);

  ck_assert_uint_ge (g_bytes_get_size (file), head_size + g_bytes_get_size (rest));
  ck_assert_mem_eq (g_bytes_get_data (file, NULL), head, head_size);
  ck_assert_mem_eq ((const char *) g_bytes_get_data (file, NULL) + head_size, g_bytes_get_data (rest, NULL),
                    g_bytes_get_size (rest));
}

START_TEST (presets_have_their_engines_headers)
{
  g_autoptr (BlProject) project = bl_raw_plain_project (16);
  g_auto (BlDecoder) ace = bl_raw_export (project, FALSE, "preset=ace");
  g_auto (BlDecoder) trick = bl_raw_export (project, FALSE, "preset=scrolling-trick");
  GBytes *palette = bl_decoder_file (&ace, "palette.raw");

  ace.flags = "arrange=strip map-order=columns mask=repeated";
  bl_raw_expect_level (&ace, project, 0, FALSE);
  ck_assert_int_eq (g_bytes_get_size (bl_decoder_file (&ace, "level1.map")), 24);
  expect_file (&ace, "tiles.bm", "\0\20\1\200\4\0\1\0\0", 9, bl_decoder_file (&ace, "tiles.raw"));
  expect_file (&ace, "palette.plt", "\0\0\20", 3, palette);
  trick.flags = "arrange=sheet";
  bl_raw_expect_level (&trick, project, 0, FALSE);
  expect_file (&trick, "level1.raw", "\0\6\0\4\0\1\0\20\0\20\1\0", 12,
               bl_decoder_file (&trick, "level1.map"));
  expect_file (&trick, "blocks.raw", g_bytes_get_data (palette, NULL), 32,
               bl_decoder_file (&trick, "tiles.raw"));
  ck_assert_int_eq (g_bytes_get_size (bl_decoder_file (&trick, "blocks.raw")), 32 + 320 * 256 * 4 / 8);
}
END_TEST

/* Reads a pixel from the Amiga's interleaved bitplanes. */
static int
planar_pixel (const guint8 *planes, int row_bytes, int depth, int x, int y)
{
  int entry = 0;

  for (int plane = 0; plane < depth; plane++)
    entry |= (planes[(y * depth + plane) * row_bytes + x / 8] >> (7 - x % 8) & 1) << plane;
  return entry;
}

/* Draws the level as the Amiga's screen would show it, cut to its size. */
static void
expect_screen (const BlTestPicture *actual, const BlProject *project, const char *what)
{
  g_autoptr (BlTestPicture) expected = bl_reference_machine (project, 0, BL_MACHINE_AMIGA, 1, 1);

  bl_assert_same_picture (actual, expected, "%s", what);
}

static BlTestPicture *
new_level_picture (const BlProject *project)
{
  BlRect bounds = bl_level_bounds (bl_project_get_level (project, 0));

  return bl_test_picture_new (bounds.width, bounds.height);
}

/* ACE's tile buffer copies the square of the strip that a cell's number leads to, whatever the number is. */
START_TEST (aces_tile_buffer_draws_the_level)
{
  static const struct
  {
    int side;
    const char *flags;
  } cases[] = {
    { 16, "preset=ace" },
    { 8, "preset=ace" },
    { 16, "preset=ace first-id=3" },
    { 16, "preset=ace mode=authored" },
    { 32, "preset=ace mode=authored first-id=1" },
  };
  g_autoptr (BlProject) project = bl_raw_holed_project (16, cases[_i].side);
  g_auto (BlDecoder) ace = bl_raw_export (project, FALSE, cases[_i].flags);
  g_autoptr (BlTestPicture) screen = new_level_picture (project);
  GBytes *map = bl_decoder_file (&ace, "%s", strstr (ace.flags, "authored") ? "l1-1.map" : "level1.map");
  GBytes *bitmap = bl_decoder_file (&ace, "tiles.bm");
  const guint8 *bytes = g_bytes_get_data (bitmap, NULL);
  int side = (int) bl_decoder_number (&ace, bitmap, 0, 2);

  ck_assert_int_eq (side, MAX (cases[_i].side, 16));
  for (int y = 0; y < screen->height; y++)
    for (int x = 0; x < screen->width; x++)
      {
        int top =
            side * (int) bl_decoder_number (&ace, map, x / side * (screen->height / side) + y / side, 1);

        ck_assert_int_lt (top, bl_decoder_number (&ace, bitmap, 2, 2));
        screen->pixels[y * screen->width + x] =
            bl_decoder_colour (&ace, planar_pixel (bytes + 9, side / 8, bytes[4], x % side, top + y % side));
      }
  expect_screen (screen, project, ace.flags);
}
END_TEST

START_TEST (what_ace_cannot_draw_as_authored_is_named)
{
  g_autoptr (BlProject) small = bl_raw_holed_project (16, 8);
  g_autoptr (BlProject) flipped = bl_raw_holed_project (16, 16);

  bl_raw_expect_failure (small, "preset=ace mode=authored",
                         "ACE cannot draw tiles of 8×8. With --mode baked");
  bl_grid_set (bl_raw_ground (flipped), 2, 1, (BlCell){ 0, 1, BL_FLIP_VERTICAL });
  bl_raw_expect_failure (flipped, "preset=ace mode=authored", "cell 2, 1: ACE cannot flip");
}
END_TEST

/* ACE reads a Bob and its mask alike: as many planes as the screen, with rows of the width that it is given.
 */
START_TEST (aces_blit_draws_a_bob)
{
  g_autoptr (BlProject) project = bl_random_project (1, (BlRandomProject){ 7, 5, 4, .scenery_layers = 1 });
  g_autoptr (BlTestPicture) sprite = bl_raw_add_sprite (project);

  project->palette.count = 16;
  bl_project_edit_sprite (project, 0)->depth = 2;
  bl_raw_round_opaque (sprite, FALSE);

  g_auto (BlDecoder) ace = bl_raw_export (project, FALSE, "preset=ace");
  GBytes *image = bl_decoder_file (&ace, "bobs.raw");
  GBytes *mask = bl_decoder_file (&ace, "bobs.msk");
  int width = (int) bl_decoder_number (&ace, bl_decoder_file (&ace, "bobs.tab"), 8, 2);

  ck_assert_int_eq (width, 32);
  ck_assert_int_eq (g_bytes_get_size (image), width / 8 * 4 * sprite->height);
  ck_assert_int_eq (g_bytes_get_size (mask), g_bytes_get_size (image));
  for (int y = 0; y < sprite->height; y++)
    for (int x = 0; x < width; x++)
      {
        guint32 expected = x < sprite->width ? sprite->pixels[y * sprite->width + x] : 0;
        int entry = planar_pixel (g_bytes_get_data (image, NULL), width / 8, 4, x, y);

        ck_assert_int_eq (planar_pixel (g_bytes_get_data (mask, NULL), width / 8, 4, x, y),
                          expected ? 15 : 0);
        ck_assert (expected == 0 || bl_decoder_colour (&ace, entry) == expected);
      }
}
END_TEST

/* ScrollingTrick reads 16 colours and four planes. */
START_TEST (scrolling_trick_draws_the_level)
{
  g_autoptr (BlProject) project = bl_raw_holed_project (8, _i == 0 ? 16 : 8);
  g_auto (BlDecoder) trick = bl_raw_export (project, FALSE,
                                            _i == 0 ? "preset=scrolling-trick depth=4"
                                                    : "preset=scrolling-trick depth=4 first-id=1");
  g_autoptr (BlTestPicture) screen = new_level_picture (project);
  GBytes *map = bl_decoder_file (&trick, "level1.raw");
  GBytes *blocks = bl_decoder_file (&trick, "blocks.raw");
  const guint8 *sheet = (const guint8 *) g_bytes_get_data (blocks, NULL) + 2 * 16L;

  ck_assert_int_eq (g_bytes_get_size (blocks), 32 + 320 * 256 * 4 / 8);
  for (int y = 0; y < screen->height; y++)
    for (int x = 0; x < screen->width; x++)
      {
        int block = (int) bl_decoder_number (&trick, map, 12 + y / 16 * (screen->width / 16) + x / 16, 1);

        screen->pixels[y * screen->width + x] = bl_decoder_colour (
            &trick, planar_pixel (sheet, 320 / 8, 4, block % 20 * 16 + x % 16, block / 20 * 16 + y % 16));
      }
  expect_screen (screen, project, trick.flags);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, presets_have_their_engines_headers);
  tcase_add_loop_test (tests, aces_tile_buffer_draws_the_level, 0, 5);
  tcase_add_test (tests, what_ace_cannot_draw_as_authored_is_named);
  tcase_add_test (tests, aces_blit_draws_a_bob);
  tcase_add_loop_test (tests, scrolling_trick_draws_the_level, 0, 2);
}
