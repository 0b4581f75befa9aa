/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Raw export for AGA, and for Extra Half-Brite. */
#include "tests/exporters/raw/exporting.h"
#include "tests/support/random-project.h"

static void
assert_list_has_the_palette (const BlDecoder *decoder)
{
  for (int i = 0; i < bl_decoder_constant (decoder, "COLOURS"); i++)
    if (i != bl_decoder_constant (decoder, "BACKDROP_ENTRY"))
      ck_assert_int_eq (bl_decoder_list_colour (decoder, i), bl_decoder_colour (decoder, i));
}

static guint
read_register (const BlDecoder *decoder, const char *name)
{
  return bl_decoder_number (decoder, bl_decoder_file (decoder, "level1.cop"),
                            bl_decoder_constant (decoder, "LEVEL1_COP_%s", name), 2);
}

static const struct
{
  const char *flags;
  int depth;
  guint bplcon0;
} aga_cases[] = {
  { "chipset=aga", 8, 0x0210 },
  { "chipset=aga pixels=planar mask=repeated", 7, 0x7200 },
  { "chipset=aga mode=authored", 6, 0x6200 },
  { "chipset=aga arrange=sheet", 3, 0x3200 },
};

START_TEST (aga_keeps_every_bit_of_every_colour)
{
  g_autoptr (BlProject) project =
      bl_random_project (_i, (BlRandomProject){ 8, 6, 1 << aga_cases[_i].depth, .scenery_layers = 1 });
  g_autoptr (BlTestPicture) sprite = bl_raw_add_sprite (project);
  g_auto (BlDecoder) decoder = bl_raw_export (project, FALSE, aga_cases[_i].flags);
  g_autoptr (BlTestPicture) bob = bl_decoder_bob (&decoder, 0);

  ck_assert_int_eq (bl_decoder_constant (&decoder, "AGA"), 1);
  ck_assert_int_eq (bl_decoder_constant (&decoder, "DEPTH"), aga_cases[_i].depth);
  ck_assert_int_eq (bl_decoder_constant (&decoder, "PALETTE_RAW_SIZE"), 4 << aga_cases[_i].depth);
  ck_assert_int_eq (read_register (&decoder, "BPLCON0"), aga_cases[_i].bplcon0);
  ck_assert_int_eq (read_register (&decoder, "BPLCON2"), 0x0200);
  bl_raw_expect_level (&decoder, project, 0, FALSE);
  bl_assert_same_picture (bob, sprite, "the Bob");
  assert_list_has_the_palette (&decoder);
}
END_TEST

START_TEST (aces_palette_has_the_records_for_aga)
{
  g_autoptr (BlProject) project = bl_raw_plain_project (256);
  g_auto (BlDecoder) decoder = bl_raw_export (project, FALSE, "chipset=aga preset=ace");
  GBytes *palette = bl_decoder_file (&decoder, "palette.plt");

  ck_assert_int_eq (bl_decoder_number (&decoder, palette, 0, 3), 0x010100);
  ck_assert_int_eq (g_bytes_get_size (palette), 3 + 4 * 256);
  ck_assert_int_eq (bl_decoder_number (&decoder, palette, 3 + 4 * 200, 4), project->palette.colours[200]);
}
END_TEST

/* In the second round each half comes just after its colour, so the entries must move. */
START_TEST (a_palette_of_halves_takes_six_bitplanes)
{
  g_autoptr (BlProject) project = bl_raw_plain_project (64);
  g_autoptr (BlTask) task = bl_task_new (NULL);

  bl_test_give_halves (&project->palette, _i == 0 ? 32 : 1);
  bl_project_edit_level (project, 0)->backdrop = project->palette.colours[2];

  g_auto (BlDecoder) decoder = { bl_raw_try_export (project, FALSE, "picture=ilbm", task, NULL), "" };
  GBytes *picture = bl_decoder_file (&decoder, "tiles.iff");

  ck_assert_int_eq (bl_decoder_constant (&decoder, "HALF_BRITE"), 1);
  ck_assert_int_eq (read_register (&decoder, "BPLCON0"), 0x6200);
  ck_assert_int_eq (read_register (&decoder, "BPLCON2"), 0);
  ck_assert_int_eq (bl_decoder_constant (&decoder, "LEVEL1_COP_GRADIENTS")
                        - bl_decoder_constant (&decoder, "LEVEL1_COP_COLOURS"),
                    4 * 32 - 2);
  ck_assert_int_eq (bl_task_get_warnings (task)[0] != NULL, _i);
  ck_assert_ptr_nonnull (
      memmem (g_bytes_get_data (picture, NULL), g_bytes_get_size (picture), "CAMG\0\0\0\4\0\0\0\x80", 12));
  bl_raw_expect_level (&decoder, project, 0, FALSE);
  assert_list_has_the_palette (&decoder);
}
END_TEST

START_TEST (ocs_says_what_would_do)
{
  g_autoptr (BlProject) project = bl_raw_plain_project (100);

  bl_raw_expect_failure (project, "", "--chipset aga");
  bl_raw_expect_failure (project, "depth=7", "--chipset aga");
  bl_raw_expect_failure (project, "chipset=aga depth=9", "1 to 8");
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, aga_keeps_every_bit_of_every_colour, 0, G_N_ELEMENTS (aga_cases));
  tcase_add_test (tests, aces_palette_has_the_records_for_aga);
  tcase_add_loop_test (tests, a_palette_of_halves_takes_six_bitplanes, 0, 2);
  tcase_add_test (tests, ocs_says_what_would_do);
}
