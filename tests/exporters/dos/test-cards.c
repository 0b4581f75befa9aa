/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tests what differs from one VGA card to the next, and the border around the picture. */
#include "core/bake/bake.h"
#include "exporters/dos/border.h"
#include "exporters/targets.h"
#include "tests/exporters/dos/dosbox-driver.h"
#include "tests/support/process.h"
#include "tests/support/random-project.h"
#include "tests/support/reference.h"
#include "tests/support/scene-tour.h"
#include "tests/support/tour.h"

#define OLIVE 0x808000
#define GREY 0x404040

/* DOSBox keeps only five bits of each gun as "vgaonly". */
static void
keep_five_bits (BlTestPicture *picture)
{
  for (int i = 0; i < picture->width * picture->height; i++)
    picture->pixels[i] &= 0xfff8f8f8;
}

/* Plays the tour in DOSBox with those settings, and returns the player's report. */
static char *
check_last_frame (const BlSceneTour *tour, const char *settings)
{
  bl_scene_tour_export (tour, "dos", "game");

  g_autoptr (BlTestDos) dos = bl_test_dos_boot ("game", settings, NULL);
  g_autoptr (BlTestPicture) expected = bl_scene_tour_render (tour, "dos");
  char *report = bl_test_dos_read_report (dos);
  g_autoptr (BlTestPicture) screen = bl_test_dos_screenshot (dos);

  bl_test_picture_round (expected, 6);
  if (strstr (settings, "vgaonly") != NULL)
    {
      keep_five_bits (expected);
      keep_five_bits (screen);
    }
  bl_assert_same_picture (screen, expected, "the last frame");
  return report;
}

/* These cards show other memory past 64K. The end of video memory cuts each page in turn as the camera goes
 * down, and three frames in a row end on each of the three. */
static const struct
{
  const char *settings;
  const char *script;
  gboolean keeps_up;
} plays[] = {
  { "[dosbox]\nmachine=svga_et4000\n", "90 right down\n", TRUE },
  { "[dosbox]\nmachine=svga_et4000\n[cpu]\ncycles=fixed 600\n", "91 right down\n", FALSE },
  { "[dosbox]\nmachine=svga_et4000\n[cpu]\ncycles=fixed 23880\n", "92 right down\n", TRUE },
  { "[dosbox]\nmachine=vgaonly\n", "55 right down\n", TRUE },
  { "[dosbox]\nmachine=vgaonly\n[cpu]\ncycles=fixed 600\n", "56 right down\n", FALSE },
  { "[dosbox]\nmachine=vgaonly\n[cpu]\ncycles=fixed 23880\n", "57 right down\n", TRUE },
};

START_TEST (a_card_that_does_not_wrap_shows_what_is_rendered)
{
  BlSceneTour tour =
      bl_scene_tour_random (1, (BlRandomScene){ 30, 60, 8, .actors = 40 }, (BlSettings){ .speed = 7 }, 1);

  bl_test_write_text (tour.script, plays[_i].script);

  g_autofree char *report = check_last_frame (&tour, plays[_i].settings);

  ck_assert_msg ((strstr (report, " dropped=0 ") != NULL) == plays[_i].keeps_up, "%s", report);
}
END_TEST

/* The last frame is panned by a part of a byte, which must not reach the split screen. */
START_TEST (the_status_bar_stays_in_place_on_each_card)
{
  BlSceneTour tour = { bl_test_source_path ("tests/core/formats/version-1-samples/village.blitloom"),
                       "walk.txt" };

  bl_test_write_text (tour.script, "rate 50\n100 right\n");
  g_free (
      check_last_frame (&tour, _i == 0 ? "[dosbox]\nmachine=svga_et4000\n" : "[dosbox]\nmachine=vgaonly\n"));
}
END_TEST

/* The palette is full and has no black. The art shows the first `colours` entries. */
static BlProject *
make_project_without_black (int colours)
{
  BlProject *project = bl_random_project (1, (BlRandomProject){ 24, 19, colours });

  for (int i = 1; i < BL_MAX_COLOURS; i++)
    project->palette.colours[i] |= GREY;
  project->palette.colours[0] = OLIVE;
  project->palette.count = BL_MAX_COLOURS;
  bl_project_edit_tileset (project, 0)->sheet->pixels[0] = 0;
  bl_project_edit_level (project, 0)->backdrop = OLIVE;
  return project;
}

START_TEST (the_border_is_black)
{
  g_autoptr (BlProject) project = make_project_without_black (200);
  g_autoptr (BlScript) script = bl_script_new ();

  /* The only black moves through a cycle. */
  if (_i == 1)
    {
      project->palette.colours[10] = 0;
      project->palette.cycles[project->palette.cycle_count++] =
          (BlCycle){ .first = 10, .last = 90, .milliseconds = 30 };
    }
  bl_script_append (script, 20, 0);
  ck_assert (bl_target_export (&bl_dos_target, &(BlExport){ project, BL_ALL_LEVELS, .script = script },
                               "game", NULL, NULL));
  bl_test_expect_success (bl_test_run ("nasm", "-o", "game/BORDER.COM",
                                       bl_test_source_path ("tests/exporters/dos/report-border.asm")));

  g_autoptr (BlTestDos) dos = bl_test_dos_boot ("game", NULL, "border\nplay");
  g_autofree char *report = bl_test_dos_read_report (dos);

  bl_assert_contains (report, "000tloom frames=20 ");
  if (_i == 1)
    return;

  g_autoptr (BlTestPicture) screen = bl_test_dos_screenshot (dos);
  g_autoptr (BlTestPicture) level = bl_reference_level (project, 0);

  bl_assert_tour_ends_on (&(BlTour){ 0 }, screen, level, 6);
}
END_TEST

/* Returns the border's register, after checking that only it was changed, and whether to black. */
static guint
choose_border (const BlProject *project, gboolean turns_black)
{
  g_autoptr (BlBake) bake = bl_bake_new (project, 0, BL_MACHINE_DOS, &(BlSettings){ 0 }, NULL, NULL);
  const BlPack *pack = bl_bake_get_pack (bake);
  guint8 before[BL_MAX_COLOURS][3];
  guint8 after[BL_MAX_COLOURS][3];

  memcpy (before, bl_pack_table (pack, pack->header->palette), sizeof before);
  memcpy (after, before, sizeof after);

  guint border = bl_dos_choose_border (pack, after);

  if (turns_black)
    memset (before[border], 0, sizeof before[border]);
  ck_assert_mem_eq (after, before, sizeof after);
  return border;
}

START_TEST (the_border_costs_the_art_no_colour)
{
  g_autoptr (BlProject) project = make_project_without_black (BL_MAX_COLOURS);

  project->palette.colours[77] = 0x101010;
  ck_assert_uint_eq (choose_border (project, FALSE), 77);
}
END_TEST

START_TEST (the_border_spares_the_colours_that_a_sprite_ors_together)
{
  g_autoptr (BlProject) project = make_project_without_black (64);
  g_autoptr (BlImage) sheet = bl_image_new (32, 16);
  BlSprite *sprite = bl_sprite_new ("Glass");
  BlLevel *level = bl_project_edit_level (project, 0);

  sheet->pixels[0] = 64;
  sprite->has_own_masks = TRUE;
  g_array_append_vals (bl_sprite_add_animation (sprite, "idle")->frames,
                       &(BlFrame){ 2, { 0, 0, 16, 16 }, 100, .has_mask = TRUE, .mask_x = 16 }, 1);
  bl_project_append_tileset (project, bl_tileset_new ("Glass", sheet, 16, 16));
  bl_project_append_sprite (project, sprite);
  bl_level_insert_layer (level, -1, bl_layer_new_objects ("Actors"));
  bl_test_add_object (level, "", 1, (BlRect){ 50, 50, 16, 16 });
  ck_assert_uint_eq (choose_border (project, TRUE), 128);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, a_card_that_does_not_wrap_shows_what_is_rendered, 0, G_N_ELEMENTS (plays));
  tcase_add_loop_test (tests, the_status_bar_stays_in_place_on_each_card, 0, 2);
  tcase_add_loop_test (tests, the_border_is_black, 0, 2);
  tcase_add_test (tests, the_border_costs_the_art_no_colour);
  tcase_add_test (tests, the_border_spares_the_colours_that_a_sprite_ors_together);
}
