/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Holds and compares true-colour pictures. Files are read by netpbm, so that no decoder of ours is trusted.
 */
#pragma once

#include "tests/support/suite.h"

#define BL_TEST_OPAQUE 0xff000000u

/* Pixels are 0xAARRGGBB, with an alpha of 0 or 255. A transparent one is 0. */
typedef struct
{
  int width;
  int height;
  guint32 *pixels;
} BlTestPicture;

BlTestPicture *bl_test_picture_new (int width, int height);
BlTestPicture *bl_test_picture_from_colours (const guint32 *colours, int width, int height);
void bl_test_picture_free (BlTestPicture *picture);

/* Reads what a netpbm converter printed. */
BlTestPicture *bl_test_picture_from_netpbm (GBytes *netpbm);

/* Reads a PNG file through pngtopam. */
BlTestPicture *bl_test_picture_load_png (const char *path);

/* Returns what tmxrasterizer draws. `hidden_layers` is NULL-terminated, or NULL. */
BlTestPicture *bl_test_picture_from_tiled (const char *map, const char *const *hidden_layers);

/* Copies every `step`th pixel from (x, y) on. What lies outside the picture is transparent. */
BlTestPicture *bl_test_picture_cut (const BlTestPicture *picture, int x, int y, int width, int height,
                                    int step);

/* Puts black behind it, and rounds each gun to the nearest level of 4 bits (the Amiga) or 6 (VGA). */
void bl_test_picture_round (BlTestPicture *picture, int bits_per_gun);

void bl_test_picture_save_ppm (const BlTestPicture *picture, const char *path);

gboolean bl_test_pictures_equal (const BlTestPicture *a, const BlTestPicture *b);

/* Fails at the first pixel that differs, and leaves actual.ppm and expected.ppm in the test's folder. */
void bl_assert_same_picture (const BlTestPicture *actual, const BlTestPicture *expected, const char *format,
                             ...) G_GNUC_PRINTF (3, 4);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlTestPicture, bl_test_picture_free)
