/* SPDX-License-Identifier: GPL-3.0-or-later */
/* When the bake takes Extra Half-Brite, and what the chips then show. */
#include "core/bake/bake.h"
#include "core/formats/import.h"
#include "core/formats/pictures/ilbm-writer.h"
#include "core/preview/simulator.h"
#include "tests/support/random-project.h"
#include "tests/support/random-scene.h"
#include "tests/support/reference.h"

static BlBake *
bake_level (const BlProject *project, int depth)
{
  g_autoptr (GError) error = NULL;
  BlBake *bake = bl_bake_new (project, 0, BL_MACHINE_AMIGA, &(BlSettings){ 128, 64, depth }, NULL, &error);

  bl_assert_no_error (error);
  return bake;
}

static BlTestPicture *
show (const BlBake *bake, int steps)
{
  g_autoptr (BlSimulator) simulator = bl_simulator_new (bl_bake_get_pack (bake), BL_MACHINE_AMIGA);

  while (steps-- > 0)
    bl_simulator_step (simulator, 0);
  return bl_test_picture_from_colours (bl_simulator_scan_out (simulator), 128, 64);
}

/* Returns the sum of the squares by which the guns differ from the art's. */
static gint64
measure_error (const BlProject *project, int depth)
{
  g_autoptr (BlBake) bake = bake_level (project, depth);
  g_autoptr (BlTestPicture) actual = show (bake, 0);
  g_autoptr (BlTestPicture) expected = bl_reference_machine (project, 0, BL_MACHINE_AMIGA, 128, 64);
  gint64 sum = 0;

  for (int i = 0; i < 128 * 64; i++)
    for (int shift = 0; shift < 24; shift += 8)
      {
        gint64 step = (int) (actual->pixels[i] >> shift & 0xff) - (int) (expected->pixels[i] >> shift & 0xff);

        sum += step * step;
      }
  return sum;
}

static const BlTechniqueNote *
find_note (const BlBake *bake, BlTechnique technique)
{
  const GArray *notes = bl_bake_get_display_plan (bake)->notes;

  for (guint i = 0; i < notes->len; i++)
    if (g_array_index (notes, BlTechniqueNote, i).technique == technique)
      return &g_array_index (notes, BlTechniqueNote, i);
  return NULL;
}

static BlProject *
make_level (int distance)
{
  BlProject *project = bl_random_project (1, (BlRandomProject){ 8, 4, 64 });

  if (distance > 0)
    bl_test_give_halves (&project->palette, distance);
  return project;
}

/* In the second round each half comes just after its colour. */
START_TEST (colours_of_the_form_all_show)
{
  g_autoptr (BlProject) project = make_level (_i == 0 ? 32 : 1);
  g_autoptr (BlBake) bake = bake_level (project, 0);

  ck_assert_int_eq (bl_bake_get_pack (bake)->header->depth, 6);
  ck_assert (find_note (bake, BL_TECHNIQUE_HALF_BRITE)->is_used);
  bl_assert_contains (find_note (bake, BL_TECHNIQUE_DISPLAY)->text, "6 bitplanes, with up to 64 colours");
  ck_assert_int_eq (measure_error (project, 0), 0);
}
END_TEST

START_TEST (other_colours_get_it_only_when_asked_and_gain_by_it)
{
  g_autoptr (BlProject) project = make_level (0);
  g_autoptr (BlBake) plain = bake_level (project, 0);
  g_autoptr (BlBake) asked = bake_level (project, 6);

  ck_assert_int_eq (bl_bake_get_pack (plain)->header->depth, 5);
  ck_assert_ptr_null (find_note (plain, BL_TECHNIQUE_HALF_BRITE));
  bl_assert_contains (find_note (asked, BL_TECHNIQUE_HALF_BRITE)->text, "were fitted");
  ck_assert (!bl_bake_get_pack (asked)->header->has_coloured_border);
  ck_assert_int_lt (measure_error (project, 6), measure_error (project, 5));
}
END_TEST

START_TEST (a_fit_keeps_the_locked_colours)
{
  g_autoptr (BlProject) project = make_level (0);

  for (int i = 40; i < 64; i++)
    project->palette.flags[i] = BL_ENTRY_LOCKED;

  g_autoptr (BlBake) bake = bake_level (project, 6);
  const BlColourBank *bank = bl_bake_get_colour_plan (bake)->banks;

  for (int i = 40; i < 64; i++)
    ck_assert_int_eq (bank->map.colours[bank->map.registers[i]], bank->use.colours[i]);
}
END_TEST

START_TEST (a_crowded_level_is_told_to_ask_for_it)
{
  g_autoptr (BlProject) project = bl_scene_of_crowd (6, 30);

  bl_test_give_halves (&project->palette, 32);

  g_autoptr (BlBake) bake = bl_bake_new (project, 0, BL_MACHINE_AMIGA, NULL, NULL, NULL);

  ck_assert_int_eq (bl_bake_get_pack (bake)->header->depth, 5);
  ck_assert (!find_note (bake, BL_TECHNIQUE_HALF_BRITE)->is_used);
}
END_TEST

/* Returns what OCS shows for a pixel of that value. */
static guint32
show_on_ocs (const BlPalette *palette, int value)
{
  guint32 colour = BL_TEST_OPAQUE;

  for (int shift = 0; shift < 24; shift += 8)
    colour |= (((palette->colours[value % 32] >> shift & 0xff) + 8) / 17 >> value / 32) * 17 << shift;
  return colour;
}

/* Its 32 colours have 24 bits, whose halves do not all round to the chips', and entries 4 to 6 cycle. */
START_TEST (an_ilbm_shows_as_the_chips_would_show_it)
{
  g_autoptr (BlProject) source = make_level (0);
  g_autoptr (BlImage) image = bl_image_new (128, 64);
  g_autoptr (GError) error = NULL;
  BlPalette *palette = &source->palette;

  for (int i = 0; i < 128 * 64; i++)
    image->pixels[i] = i % 61 + i / 128 % 4;
  palette->cycles[palette->cycle_count++] = (BlCycle){ 4, 6, 100 };

  g_autoptr (GBytes) file = bl_ilbm_from_half_brite (image, palette);

  ck_assert (
      g_file_set_contents ("art.iff", g_bytes_get_data (file, NULL), (gssize) g_bytes_get_size (file), NULL));

  g_autoptr (BlProject) project = bl_import ("art.iff", NULL, NULL, &error);

  bl_assert_no_error (error);

  g_autoptr (BlBake) bake = bake_level (project, 0);
  g_autoptr (BlTestPicture) actual = show (bake, 5);
  g_autoptr (BlTestPicture) expected = bl_test_picture_new (128, 64);

  for (int i = 0; i < 128 * 64; i++)
    {
      int entry = image->pixels[i] % 32;

      expected->pixels[i] = show_on_ocs (palette, image->pixels[i]
                                                      + (entry == 4                 ? 2
                                                         : entry == 5 || entry == 6 ? -1
                                                                                    : 0));
    }
  bl_assert_same_picture (actual, expected, "after a step of the cycle");
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, colours_of_the_form_all_show, 0, 2);
  tcase_add_test (tests, other_colours_get_it_only_when_asked_and_gain_by_it);
  tcase_add_test (tests, a_fit_keeps_the_locked_colours);
  tcase_add_test (tests, a_crowded_level_is_told_to_ask_for_it);
  tcase_add_test (tests, an_ilbm_shows_as_the_chips_would_show_it);
}
