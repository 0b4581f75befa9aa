/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/picture.h"

#include "tests/support/process.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

BlTestPicture *
bl_test_picture_new (int width, int height)
{
  BlTestPicture *picture = g_new (BlTestPicture, 1);

  *picture = (BlTestPicture){ width, height, g_new0 (guint32, (gsize) width * height) };
  return picture;
}

BlTestPicture *
bl_test_picture_from_colours (const guint32 *colours, int width, int height)
{
  BlTestPicture *picture = bl_test_picture_new (width, height);

  for (int i = 0; i < width * height; i++)
    picture->pixels[i] = colours[i] | BL_TEST_OPAQUE;
  return picture;
}

void
bl_test_picture_free (BlTestPicture *picture)
{
  g_free (picture->pixels);
  g_free (picture);
}

static int
header_number (const char *header, const char *key)
{
  const char *found = strstr (header, key);

  ck_assert_msg (found != NULL, "no %s in the PAM header", key);
  return (int) g_ascii_strtoll (found + strlen (key), NULL, 10);
}

BlTestPicture *
bl_test_picture_from_netpbm (GBytes *netpbm)
{
  gsize length;
  const char *data = g_bytes_get_data (netpbm, &length);

  remove ("decoded.pnm"); /* GLib 2.74 does not truncate it */
  ck_assert (
      g_file_set_contents_full ("decoded.pnm", data, (gssize) length, G_FILE_SET_CONTENTS_NONE, 0666, NULL));

  g_autoptr (BlRunResult) pam = bl_test_run ("sh", "-c", "pamdepth 255 decoded.pnm | pamtopam");

  ck_assert_msg (pam->status == 0, "%s", pam->errors);

  int depth = header_number (pam->text, "DEPTH");
  BlTestPicture *picture =
      bl_test_picture_new (header_number (pam->text, "WIDTH"), header_number (pam->text, "HEIGHT"));
  gsize count = (gsize) picture->width * picture->height;
  const guint8 *end =
      (const guint8 *) g_bytes_get_data (pam->output, &length) + g_bytes_get_size (pam->output);
  const guint8 *sample = end - count * depth;
  int is_colour = depth >= 3;

  for (gsize i = 0; i < count; i++, sample += depth)
    if (depth % 2 == 1 || sample[depth - 1] >= 128)
      picture->pixels[i] = BL_TEST_OPAQUE | sample[0] << 16 | sample[is_colour] << 8 | sample[2 * is_colour];
  return picture;
}

BlTestPicture *
bl_test_picture_load_png (const char *path)
{
  g_autoptr (BlRunResult) pam = bl_test_run ("pngtopam", "-alphapam", path);

  ck_assert_msg (pam->status == 0, "%s", pam->errors);
  return bl_test_picture_from_netpbm (pam->output);
}

BlTestPicture *
bl_test_picture_from_tiled (const char *map, const char *const *hidden_layers)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  g_strv_builder_add_many (builder, "env", "QT_QPA_PLATFORM=offscreen", "tmxrasterizer", "--no-smoothing",
                           NULL);
  for (; hidden_layers != NULL && *hidden_layers != NULL; hidden_layers++)
    g_strv_builder_add_many (builder, "--hide-layer", *hidden_layers, NULL);
  g_strv_builder_add_many (builder, map, "tiled.png", NULL);

  g_auto (GStrv) argv = g_strv_builder_end (builder);

  bl_test_expect_success (bl_test_runv ((const char *const *) argv));
  return bl_test_picture_load_png ("tiled.png");
}

BlTestPicture *
bl_test_picture_cut (const BlTestPicture *picture, int x, int y, int width, int height, int step)
{
  BlTestPicture *cut = bl_test_picture_new (width, height);

  for (int row = 0; row < height && y + row * step < picture->height; row++)
    for (int column = 0; column < width && x + column * step < picture->width; column++)
      if (x + column * step >= 0 && y + row * step >= 0)
        cut->pixels[row * width + column] =
            picture->pixels[(gsize) (y + row * step) * picture->width + x + column * step];
  return cut;
}

void
bl_test_picture_round (BlTestPicture *picture, int bits_per_gun)
{
  guint32 shown[256];

  for (int gun = 0; gun < 256; gun++)
    {
      guint32 level = lround (gun / 255.0 * ((1 << bits_per_gun) - 1));

      shown[gun] = level << (8 - bits_per_gun) | level >> (2 * bits_per_gun - 8);
    }
  for (gsize i = 0; i < (gsize) picture->width * picture->height; i++)
    {
      guint32 pixel = picture->pixels[i];

      picture->pixels[i] = BL_TEST_OPAQUE | shown[pixel >> 16 & 0xff] << 16 | shown[pixel >> 8 & 0xff] << 8
                           | shown[pixel & 0xff];
    }
}

void
bl_test_picture_save_ppm (const BlTestPicture *picture, const char *path)
{
  g_autoptr (GString) ppm = g_string_new (NULL);

  g_string_printf (ppm, "P6\n%d %d\n255\n", picture->width, picture->height);
  for (gsize i = 0; i < (gsize) picture->width * picture->height; i++)
    for (int shift = 16; shift >= 0; shift -= 8)
      g_string_append_c (ppm, (char) (picture->pixels[i] >> shift));
  g_file_set_contents (path, ppm->str, (gssize) ppm->len, NULL);
}

gboolean
bl_test_pictures_equal (const BlTestPicture *a, const BlTestPicture *b)
{
  return a->width == b->width && a->height == b->height
         && memcmp (a->pixels, b->pixels, sizeof (guint32) * a->width * a->height) == 0;
}

void
bl_assert_same_picture (const BlTestPicture *actual, const BlTestPicture *expected, const char *format, ...)
{
  gboolean same_size = actual->width == expected->width && actual->height == expected->height;
  va_list arguments;
  int i = 0;

  if (same_size
      && memcmp (actual->pixels, expected->pixels, sizeof (guint32) * actual->width * actual->height) == 0)
    return;
  va_start (arguments, format);
  g_autofree char *what = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  bl_test_picture_save_ppm (actual, "actual.ppm");
  bl_test_picture_save_ppm (expected, "expected.ppm");
  ck_assert_msg (same_size, "%s: the picture is %d×%d, not %d×%d", what, actual->width, actual->height,
                 expected->width, expected->height);
  while (actual->pixels[i] == expected->pixels[i])
    i++;
  ck_abort_msg ("%s: pixel (%d, %d) is %08x, not %08x", what, i % actual->width, i / actual->width,
                actual->pixels[i], expected->pixels[i]);
}
