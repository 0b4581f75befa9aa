/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Seeded mixtures of the Amiga's display techniques on the chip model, any fault of which fails a test. */
#include "core/bake/colours/colour-merges.h"
#include "core/engine/soft/amiga-display.h"
#include "tests/core/engine/soft/scene-check.h"
#include "tests/support/mixture.h"
#include "tests/support/suite.h"

#define QUICK_SEEDS 10
#define LONG_SEEDS 600
#define LONG_STEPS 40

typedef enum
{
  SPRITES,
  BACKDROP,
  BANDS,
  RELOADS,
  HALF_BRITE,
  DUAL,
  AGA,
  NTSC,
  FAST,
  BOBS,
  GRADIENTS,
  STATUS_BAR,
  TRAITS
} Trait;

/* These pairs cannot meet. */
static const guint rivals[TRAITS] = {
  [SPRITES] = 1 << BACKDROP | 1 << HALF_BRITE,
  [BACKDROP] = 1 << BANDS | 1 << HALF_BRITE | 1 << DUAL,
  [RELOADS] = 1 << HALF_BRITE,
  [HALF_BRITE] = 1 << DUAL | 1 << AGA,
};

static BlBake *
bake_mixture (guint32 seed)
{
  BlSettings settings = bl_mixture_settings (seed);
  g_autoptr (BlProject) project = bl_mixture_new (seed, settings);
  g_autoptr (GError) error = NULL;
  BlBake *bake = bl_bake_new (project, 0, BL_MACHINE_AMIGA, &settings, NULL, &error);

  /* Cycles and gradients need registers of their own, which so few bitplanes may not have. */
  if (settings.depth > 0 && settings.depth <= 3 && error != NULL)
    bl_assert_contains (error->message, "register");
  else
    bl_assert_no_error (error);
  return bake;
}

static guint
find_traits (const BlBake *bake)
{
  const BlPackHeader *header = bl_bake_get_pack (bake)->header;
  BlFeatures features = bl_pack_features (bl_bake_get_pack (bake));

  return (header->sprites != 0) << SPRITES | (header->sprite_backdrop != 0) << BACKDROP
         | ((features & BL_FEATURE_LINE_SCROLL) != 0) << BANDS
         | ((features & BL_FEATURE_COLOUR_RELOADS) != 0) << RELOADS
         | bl_pack_is_half_brite (header) << HALF_BRITE
         | (header->display == BL_DISPLAY_DUAL_PLAYFIELD) << DUAL | bl_pack_is_aga (header) << AGA
         | (header->picture_rate == BL_NTSC_RATE) << NTSC | (header->camera_speed_y == 8) << FAST
         | (header->bob_count > 0) << BOBS | (header->gradient_count == 2) << GRADIENTS
         | bl_has_status_bar (header) << STATUS_BAR;
}

START_TEST (the_seeds_have_each_technique_and_the_long_run_each_pair)
{
  guint met[TRAITS] = { 0 };
  guint depths[2] = { 0 };

  for (guint32 seed = 0; seed < (bl_test_is_long () ? LONG_SEEDS : QUICK_SEEDS); seed++)
    {
      g_autoptr (BlBake) bake = bake_mixture (seed);
      guint traits = bake == NULL ? 0 : find_traits (bake);

      for (Trait i = 0; i < TRAITS; i++)
        met[i] |= traits & 1 << i ? traits : 0;
      if (bake != NULL)
        depths[traits >> AGA & 1] |= 1 << bl_bake_get_pack (bake)->header->depth;
    }
  for (Trait i = 0; i < TRAITS; i++)
    for (Trait j = i; j < (bl_test_is_long () ? TRAITS : i + 1); j++)
      ck_assert_msg ((met[i] ^ rivals[i]) & 1 << j, "traits %d and %d", i, j);
  if (!bl_test_is_long ())
    return;
  ck_assert_uint_eq (depths[0], 0x07e);
  ck_assert_uint_eq (depths[1], 0x1fe);
}
END_TEST

/* The simulator skips fades, so this has a display of its own. */
static void
check_fade (const BlSimulator *simulator)
{
  const BlWorld *world = bl_simulator_get_world (simulator);
  gsize pixels = (gsize) world->pack->header->screen_width * world->pack->header->screen_height;
  g_autofree BlColour *screen = g_new (BlColour, pixels);
  g_autofree BlAmigaDisplay *amiga = g_malloc0 (bl_amiga_display.measure (world->pack));
  BlSoftDisplay *display =
      bl_soft_display_start (&bl_amiga_display, bl_simulator_get_hardware (simulator), world, amiga);
  BlColour lit = 0;

  bl_amiga_display.jump (display);
  for (int brightness = BL_FULL_BRIGHTNESS - 1; brightness >= 0; brightness -= 5)
    {
      amiga->list = bl_amiga_video_light (&amiga->video, brightness);
      bl_amiga_display.scan_out (display, screen);
      ck_assert_msg (display->fault == BL_FAULT_NONE, "in a fade, on line %d: %s", display->fault_line,
                     bl_fault_describe (display->fault));
    }
  for (gsize i = 0; i < pixels; i++)
    lit |= screen[i];
  ck_assert_uint_eq (lit, 0);
}

typedef struct
{
  const BlProject *project; /* for the plain redraw, or NULL if that cannot tell */
  guint32 seed;
  gboolean has_faded_box;
} Play;

static void
check_picture (BlSimulator *simulator, gpointer data)
{
  Play *play = data;

  if (play->project != NULL)
    bl_check_display_frame (simulator, play->project, BL_MACHINE_AMIGA, play->seed);
  else
    bl_simulator_scan_out (simulator);
  if (play->has_faded_box || !bl_dialogue_is_shown (&bl_simulator_get_world (simulator)->dialogue))
    return;
  play->has_faded_box = TRUE;
  check_fade (simulator);
}

/* A sprite keeps a colour that its playfield merges, and so may the other playfield. */
static gboolean
shows_each_entry_in_one_colour (const BlBake *bake)
{
  const BlColourPlan *colours = bl_bake_get_colour_plan (bake);
  gboolean may_share = bl_bake_get_pack (bake)->header->sprites != 0;

  for (int i = 0; colours->bank_count > 1 && i < BL_MAX_COLOURS; i++)
    may_share |= colours->banks[0].use.pixels[i] > 0 && colours->banks[1].use.pixels[i] > 0;
  return !may_share || bl_colour_plan_weigh_merges (colours) == 0;
}

/* It starts in the middle, and again at the top and the bottom, where the box is on the other side. */
static void
check_mixture (guint32 seed, guint steps)
{
  g_autoptr (BlBake) bake = bake_mixture (seed);

  if (bake == NULL)
    return;

  g_autoptr (BlSimulator) simulator = bl_simulator_new (bl_bake_get_pack (bake), BL_MACHINE_AMIGA);
  g_autoptr (BlProject) shown = bl_project_as_shown (bake);
  const BlWorld *world = bl_simulator_get_world (simulator);
  gboolean is_known = shows_each_entry_in_one_colour (bake);

  for (int round = 0; round < 3; round++)
    {
      g_autoptr (BlScript) script = bl_mixture_script (2 * (seed + round), steps);
      Play play = { is_known ? shown : NULL, seed };

      if (round > 0)
        bl_simulator_jump (simulator, world->camera.x.max / 3,
                           round == 1 ? 0 : world->camera.y.max + world->pack->header->view_height);
      check_fade (simulator);
      bl_simulator_play_watched (simulator, script, check_picture, &play);
    }
}

START_TEST (a_mixture_shows_as_the_plain_redraw) { check_mixture (_i, bl_test_is_long () ? LONG_STEPS : 4); }
END_TEST

/* All are for AGA. */
static const guint32 tight_seeds[] = {
  103, /* a colour follows a wrap on NTSC */
  133, /* a band starts below a box */
  433, /* a wrap and two gradients fall on a floor */
  435, /* a backdrop's lists together pass 64K */
};

START_TEST (so_do_those_that_leave_least_room) { check_mixture (tight_seeds[_i], LONG_STEPS); }
END_TEST

START_TEST (a_backdrop_may_have_columns_that_the_beam_never_reaches)
{
  bl_check_display_scene (BL_MACHINE_AMIGA, (BlSettings){ 160, 224 },
                          (BlRandomScene){ 16, 27, 7, 2, .gradients = 2, .is_aga = TRUE,
                                           .sprite_backdrop_period = 200, .sprite_backdrop_colours = 3 },
                          197, 12);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, the_seeds_have_each_technique_and_the_long_run_each_pair);
  tcase_add_loop_test (tests, a_mixture_shows_as_the_plain_redraw, 0,
                       bl_test_is_long () ? LONG_SEEDS : QUICK_SEEDS);
  tcase_add_loop_test (tests, so_do_those_that_leave_least_room, 0, G_N_ELEMENTS (tight_seeds));
  tcase_add_test (tests, a_backdrop_may_have_columns_that_the_beam_never_reaches);
}
