/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The dialogue box, the pause and the status bar in play, on the models of both machines. */
#include "core/bake/bake.h"
#include "core/engine/soft/vga-display.h"
#include "core/model/text/game-text.h"
#include "core/preview/simulator.h"
#include "tests/support/random-scene.h"
#include "tests/support/reference.h"
#include "tests/support/text-scene.h"
#include "tests/support/world.h"

#define FIRE BL_KEY_FIRE

typedef struct
{
  BlProject *project;
  BlMachine machine;
  BlBake *bake;
  BlSimulator *simulator;
  const BlWorld *world;
  int boxes[2]; /* the pictures that had one at the bottom, and at the top */
} Play;

static void
clear_play (Play *play)
{
  bl_simulator_free (play->simulator);
  bl_bake_free (play->bake);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Play, clear_play)

static Play
start (BlProject *project, BlMachine machine, BlSettings settings)
{
  g_autoptr (GError) error = NULL;
  BlBake *bake = bl_bake_new (project, 0, machine, &settings, NULL, &error);

  bl_assert_no_error (error);

  BlSimulator *simulator = bl_simulator_new (bl_bake_get_pack (bake), machine);

  return (Play){ project, machine, bake, simulator, bl_simulator_get_world (simulator) };
}

static void
check_picture (BlSimulator *simulator, gpointer data)
{
  Play *play = data;
  const BlDialogue *dialogue = &play->world->dialogue;
  g_autoptr (BlTestPicture) expected = bl_reference_screen (play->project, 0, play->machine, play->world);
  g_autoptr (BlTestPicture) actual =
      bl_test_picture_from_colours (bl_simulator_scan_out (simulator), expected->width, expected->height);

  bl_assert_same_picture (actual, expected, "step %u, phase %d", bl_simulator_count_steps (simulator),
                          dialogue->phase);
  play->boxes[dialogue->is_at_top] += dialogue->is_shown;
}

static void
step (Play *play, int steps, BlKeys keys)
{
  while (steps-- > 0)
    bl_simulator_step (play->simulator, keys);
}

static const struct
{
  BlMachine machine;
  BlSettings settings;
  BlRandomScene shape;
} scenes[] = {
  /* The first has copper lists that are changed in place. */
  { BL_MACHINE_AMIGA, { 208, 128 }, { 20, 16, 5, .hero = BL_SCENE_TOP_DOWN, .actors = 20 } },
  { BL_MACHINE_AMIGA, { 320, 256 }, { 24, 26, 4, 2, FALSE, BL_SCENE_TOP_DOWN, 10, 2, TRUE } },
  { BL_MACHINE_AMIGA, { 144, 99 }, { 16, 16, 4, 2, TRUE, BL_SCENE_TOP_DOWN, 10, 2 } },
  { BL_MACHINE_AMIGA, { 128, 64 }, { 12, 12, 2, 0, FALSE, BL_SCENE_PLATFORMER, 10, 1, TRUE } },
  { BL_MACHINE_DOS, { 0 }, { 24, 24, 7, .hero = BL_SCENE_TOP_DOWN, .actors = 20, .has_status_bar = TRUE } },
  { BL_MACHINE_DOS, { 131, 67 }, { 14, 12, 4, 2, FALSE, BL_SCENE_PLATFORMER, 10, .has_status_bar = TRUE } },
  { BL_MACHINE_DOS, { 160, 120 }, { 16, 16, 4, 2, TRUE, BL_SCENE_TOP_DOWN, 10 } },
  { BL_MACHINE_AMIGA, { 144, 110 }, { 16, 16, 4, 2, FALSE, BL_SCENE_TOP_DOWN, 4, 2, TRUE, .bands = 6 } },
  { BL_MACHINE_AMIGA,
    { 320, 110 },
    { 24, 16, 4, 2, FALSE, BL_SCENE_TOP_DOWN, 4, 2, TRUE, .sprite_backdrop_period = 48 } },
  { BL_MACHINE_AMIGA,
    { 144, 99, .chipset = BL_CHIPSET_AGA },
    { 16, 16, 6, 2, FALSE, BL_SCENE_TOP_DOWN, 4, 2, .sprite_backdrop_period = 96 } },
  /* These two start their fetch as early as it can start. */
  { BL_MACHINE_AMIGA, { 320, 80 }, { 22, 12, 8, 0, FALSE, BL_SCENE_TOP_DOWN, 6, 2, TRUE, .is_aga = TRUE } },
  { BL_MACHINE_AMIGA, { 304, 64 }, { 22, 12, 4, 2, FALSE, BL_SCENE_TOP_DOWN, 6, 2, .is_aga = TRUE } },
};

START_TEST (every_picture_with_text_is_the_plain_redraw)
{
  g_autoptr (BlProject) project = bl_random_scene (_i, scenes[_i].shape);

  bl_test_add_text (project);

  g_auto (Play) play = start (project, scenes[_i].machine, scenes[_i].settings);

  for (int round = 0; round < 2; round++)
    {
      g_autoptr (BlScript) script = bl_test_pausing_script (_i + round, 2);

      /* The hero starts at the top of the level, and then where a box at the bottom would hide it. */
      bl_simulator_jump (play.simulator, 40,
                         round == 0 ? 14 - play.world->pack->header->view_height / 2
                                    : play.world->camera.y.max + 100);
      step (&play, 1, BL_KEY_PAUSE);
      check_picture (play.simulator, &play);
      step (&play, 1, 0);
      step (&play, 1, BL_KEY_PAUSE);
      bl_simulator_play_watched (play.simulator, script, check_picture, &play);
      /* A redraw keeps the box. */
      step (&play, 1, 0);
      step (&play, 2, BL_KEY_PAUSE);
      bl_simulator_redraw (play.simulator);
      check_picture (play.simulator, &play);
      step (&play, 1, 0);
      step (&play, 1, BL_KEY_PAUSE);
      step (&play, 1, 0);
    }
  ck_assert_msg (play.boxes[0] > 0 && play.boxes[1] > 0, "%d and %d", play.boxes[0], play.boxes[1]);
}
END_TEST

/* A screen's last line is 171 plus half its height. So these put line 256 on each edge of the box, of its
 * margins and of the status bar, and just before and after. */
static const struct
{
  int height;
  gboolean has_status_bar;
} low_screens[] = { { 166 },       { 168 },       { 170 },      { 174 },       { 214 },
                    { 218 },       { 220 },       { 222 },      { 168, TRUE }, { 176, TRUE },
                    { 192, TRUE }, { 200, TRUE }, { 202, TRUE } };

/* The rings wrap above the box, in it and below it. */
START_TEST (a_box_meets_the_wraps_and_line_256)
{
  g_autoptr (BlProject) project = bl_random_scene (
      _i, (BlRandomScene){ 10, 40, 4, 2, FALSE, BL_SCENE_TOP_DOWN, 0, 2, low_screens[_i].has_status_bar });

  bl_test_add_text (project);
  bl_set_string (&bl_project_edit_text (project)->words[BL_WORDS_PAUSE], "Wait");

  g_auto (Play) play = start (project, BL_MACHINE_AMIGA, (BlSettings){ 128, low_screens[_i].height });

  for (int i = 0; i < 12; i++)
    {
      BlBody *hero = &play.world->hero.actor->body;

      bl_simulator_jump (play.simulator, 0, i * 19 + _i);
      hero->y = play.world->camera.y.position + (i % 2 == 0 ? 20 : low_screens[_i].height - 20);
      bl_simulator_redraw (play.simulator);
      step (&play, 2, BL_KEY_PAUSE);
      check_picture (play.simulator, &play);
      step (&play, 1, 0);
      step (&play, 1, BL_KEY_PAUSE);
      step (&play, 1, 0);
    }
  ck_assert (play.boxes[0] > 0 && play.boxes[1] > 0);
}
END_TEST

/* Presses fire every other step until the box closes. Returns the steps, and gives the pages. */
static int
read_through (Play *play, int *pages)
{
  int steps = 0;

  while (bl_dialogue_is_open (&play->world->dialogue))
    {
      *pages = play->world->dialogue.page;
      step (play, 1, ++steps % 2 == 0 ? FIRE : 0);
      ck_assert_int_lt (steps, 1000);
    }
  return steps;
}

START_TEST (a_message_takes_the_same_steps_on_every_machine)
{
  g_autoptr (BlProject) project =
      bl_random_scene (1, (BlRandomScene){ 24, 20, 3, .hero = BL_SCENE_TOP_DOWN });
  int steps[BL_MACHINE_COUNT];
  guint32 states[BL_MACHINE_COUNT];

  /* The Amiga's box has 12 columns and 2 rows: "aaaa bbbb", "cccc dddd" and "eeee" on a second page. */
  project->settings[BL_MACHINE_AMIGA] = (BlSettings){ 128, 112 };
  bl_set_string (&bl_project_edit_text (project)->words[BL_WORDS_PAUSE], "aaaa bbbb cccc dddd eeee");
  for (int machine = 0; machine < BL_MACHINE_COUNT; machine++)
    {
      g_auto (Play) play = start (project, machine, (BlSettings){ 0 });
      guint32 before = bl_simulator_get_state (play.simulator);
      int pages = 0;

      step (&play, 1, BL_KEY_PAUSE);
      states[machine] = bl_simulator_get_state (play.simulator);
      ck_assert_uint_ne (states[machine], before);
      steps[machine] = read_through (&play, &pages);
      ck_assert_int_eq (pages, 2);
      ck_assert_uint_eq (bl_simulator_get_state (play.simulator), before);
    }
  /* The first page's 16 letters and its mark are there after step 4, and presses come in even steps. */
  ck_assert_int_eq (steps[BL_MACHINE_AMIGA], 8);
  ck_assert_int_eq (steps[BL_MACHINE_DOS], 8);
  ck_assert_uint_eq (states[BL_MACHINE_AMIGA], states[BL_MACHINE_DOS]);
}
END_TEST

START_TEST (the_game_stands_still_and_the_closing_press_is_no_jump)
{
  g_autoptr (BlProject) project =
      bl_random_scene (1, (BlRandomScene){ 24, 20, 3, .hero = BL_SCENE_PLATFORMER });
  g_auto (Play) play = start (project, BL_MACHINE_AMIGA, (BlSettings){ 0 });
  const BlBody *hero = &play.world->hero.actor->body;

  step (&play, 100, 0);

  BlPoint place = { hero->x, hero->y };

  step (&play, 1, BL_KEY_PAUSE | BL_KEY_RIGHT);
  step (&play, 20, BL_KEY_RIGHT);
  ck_assert_uint_eq (play.world->frame, 100);
  step (&play, 5, FIRE);
  ck_assert (!bl_dialogue_is_open (&play.world->dialogue) && play.world->frame == 104);
  ck_assert (hero->x == place.x && hero->y == place.y);
  step (&play, 1, 0);
  step (&play, 3, FIRE);
  ck_assert_int_lt (hero->y, place.y);
}
END_TEST

START_TEST (the_press_that_closes_a_sign_does_not_read_it_again)
{
  g_autoptr (BlProject) project =
      bl_random_scene (1, (BlRandomScene){ 24, 20, 3, .hero = BL_SCENE_TOP_DOWN });
  BlObject *sign =
      bl_test_add_object (bl_project_edit_level (project, 0), "", 0, (BlRect){ 0, 0, 24 * 16, 20 * 16 });

  bl_properties_set (&sign->properties, "rules", BL_PROPERTY_STRING,
                     "when touching hero if fire is pressed do say \"A{page}B\", add 1 to read");

  g_auto (Play) play = start (project, _i, (BlSettings){ 0 });

  for (int page = 1; page <= 3; page++)
    {
      step (&play, 1, 0);
      step (&play, 4, FIRE);
      ck_assert_int_eq (play.world->dialogue.is_shown ? play.world->dialogue.page : 3, page);
      check_picture (play.simulator, &play);
    }
  ck_assert (!bl_dialogue_is_open (&play.world->dialogue));
  ck_assert_int_eq (play.world->counters[BL_FIRST_OWN_COUNTER], 1);
}
END_TEST

static BlTestPicture *
take_picture (const Play *play)
{
  const BlPackHeader *header = play->world->pack->header;

  return bl_test_picture_from_colours (bl_simulator_scan_out (play->simulator), header->screen_width,
                                       header->screen_height);
}

/* The layer takes many pictures to go, and nothing is drawn once the box is there. */
START_TEST (a_box_waits_for_the_cells_that_changed_before_it)
{
  g_autoptr (BlProject) project =
      bl_random_scene (1, (BlRandomScene){ 24, 20, 3, .hero = BL_SCENE_TOP_DOWN });

  bl_properties_set (&bl_project_edit_level (project, 0)->properties, "rules", BL_PROPERTY_STRING,
                     "when it starts do wait 0.04, hide layer Base, say \"Gone\"");

  g_auto (Play) play = start (project, _i, (BlSettings){ 0 });
  int waited = 0;

  for (; !play.world->dialogue.is_shown; step (&play, 1, 0))
    ck_assert_int_lt (waited++, 200);
  ck_assert_int_gt (waited, 6);
  step (&play, 3, 0);

  g_autoptr (BlTestPicture) shown = take_picture (&play);

  bl_simulator_redraw (play.simulator);

  g_autoptr (BlTestPicture) redrawn = take_picture (&play);

  bl_assert_same_picture (shown, redrawn, "after %d steps", waited);
}
END_TEST

/* These are the glyphs of the first release's status bar, as two bitplanes. */
static const guint8 first_glyphs[][2][8] = {
  { { 0x38, 0x6c, 0x6c, 0x6c, 0x6c, 0x6c, 0x38 } },
  { { 0x18, 0x38, 0x18, 0x18, 0x18, 0x18, 0x3c } },
  { { 0x78, 0x0c, 0x0c, 0x38, 0x60, 0x60, 0x7c } },
  { { 0x78, 0x0c, 0x0c, 0x38, 0x0c, 0x0c, 0x78 } },
  { { 0x6c, 0x6c, 0x6c, 0x7c, 0x0c, 0x0c, 0x0c } },
  { { 0x7c, 0x60, 0x60, 0x78, 0x0c, 0x0c, 0x78 } },
  { { 0x38, 0x60, 0x60, 0x78, 0x6c, 0x6c, 0x38 } },
  { { 0x7c, 0x0c, 0x0c, 0x18, 0x18, 0x30, 0x30 } },
  { { 0x38, 0x6c, 0x6c, 0x38, 0x6c, 0x6c, 0x38 } },
  { { 0x38, 0x6c, 0x6c, 0x3c, 0x0c, 0x0c, 0x38 } },
  { { 0 } },
  { { 0x6c, 0xfe, 0xfe, 0xfe, 0x7c, 0x38, 0x10 }, { 0x6c, 0xbe, 0xfe, 0xfe, 0x7c, 0x38, 0x10 } },
  { { 0x00, 0x20, 0x40, 0x40, 0x02, 0x04, 0x18 }, { 0x38, 0x5c, 0xbe, 0xbe, 0xfe, 0x7c, 0x38 } },
};

START_TEST (the_default_status_bar_is_the_first_release_s)
{
  static const BlColour colours[] = { 0x000000, 0xffffff, 0xffbb22, 0xee3344 };
  const int glyphs[] = { 10, 11, 2 * _i, 2 * _i + 1, 10, 10, 12, 0, 0, 0 };
  BlMachine machine = _i % 2;
  g_autoptr (BlProject) project =
      bl_random_scene (1, (BlRandomScene){ 20, 16, 3, .hero = BL_SCENE_TOP_DOWN, .has_status_bar = TRUE });

  project->lives = 22 * _i + 1;

  g_auto (Play) play = start (project, machine, (BlSettings){ 320, 200 });
  g_autoptr (BlTestPicture) actual =
      bl_test_picture_from_colours (bl_simulator_scan_out (play.simulator) + (gsize) 184 * 320, 320, 16);
  g_autoptr (BlTestPicture) expected = bl_test_picture_new (320, 16);

  for (int y = 0; y < 8; y++)
    for (int x = 0; x < 80; x++)
      expected->pixels[(4 + y) * 320 + x] =
          colours[(first_glyphs[glyphs[x / 8]][0][y] >> (7 - x % 8) & 1)
                  | (first_glyphs[glyphs[x / 8]][1][y] >> (7 - x % 8) & 1) << 1];
  bl_test_picture_round (expected, machine == BL_MACHINE_AMIGA ? 4 : 6);
  bl_assert_same_picture (actual, expected, "the status bar");
}
END_TEST

static void
refuse_block (BlPainter *painter, uint32_t block, uint32_t position)
{
  ck_abort_msg ("a block was drawn");
}

static void
refuse_fill (BlPainter *painter, const BlFill *fill)
{
  ck_abort_msg ("lines were filled");
}

START_TEST (a_vga_draws_nothing_for_text_that_stays)
{
  g_autoptr (BlProject) project =
      bl_random_scene (1, (BlRandomScene){ 24, 16, 4, 1 + _i, .hero = BL_SCENE_TOP_DOWN, .actors = 9,
                                           .has_status_bar = TRUE });
  g_autoptr (BlBake) bake = bl_bake_new (project, 0, BL_MACHINE_DOS, NULL, NULL, NULL);
  g_autofree BlWorld *world = bl_test_start_world (bl_bake_get_pack (bake));
  g_autofree BlVgaDisplay *vga = g_malloc0 (bl_vga_display.measure (world->pack));

  bl_vga_display.jump (bl_soft_display_start (&bl_vga_display, &bl_hardware[BL_HARDWARE_VGA], world, vga));
  if (vga->is_composite)
    {
      ck_assert_int_eq (bl_compositor_draw (&vga->compositor), 200);
      ck_assert_int_eq (bl_compositor_draw (&vga->compositor), 200 - BL_STATUS_HEIGHT);
    }
  for (int i = 0; i < 10; i++)
    {
      if (i == 4)
        vga->painter = (BlPainter){ refuse_block, refuse_fill };
      bl_world_step (world, BL_KEY_PAUSE);
      bl_vga_display.step (&vga->display);
      if (vga->is_composite)
        ck_assert_int_eq (bl_compositor_draw (&vga->compositor) > 0, i < 2);
    }
}
END_TEST

START_TEST (the_ending_and_the_game_over_show_their_pictures)
{
  g_autoptr (BlProject) project =
      bl_random_scene (1, (BlRandomScene){ 20, 16, 3, .hero = BL_SCENE_TOP_DOWN });
  g_autoptr (BlImage) image = bl_image_new (2, 2);
  BlGame game;

  bl_pixels_fill (image->pixels, 4, 1);
  bl_project_edit_text (project)->ending = bl_title_new (image, &(BlPalette){ 2, { 0, 0x00ff00 } });
  bl_project_edit_text (project)->game_over = bl_title_new (image, &(BlPalette){ 2, { 0, 0xff0000 } });
  bl_game_init (&game, project, BL_ALL_LEVELS, BL_MACHINE_DOS, NULL);

  g_autoptr (BlBake) bake = bl_bake_new_for_game (&game, _i == 0 ? game.ending : game.game_over, NULL, NULL);
  g_autoptr (BlSimulator) simulator = bl_simulator_new (bl_bake_get_pack (bake), BL_MACHINE_DOS);

  ck_assert_uint_eq (bl_simulator_scan_out (simulator)[100 * 320 + 160], _i == 0 ? 0x00ff00 : 0xff0000);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, every_picture_with_text_is_the_plain_redraw, 0, G_N_ELEMENTS (scenes));
  tcase_add_loop_test (tests, a_box_meets_the_wraps_and_line_256, 0, G_N_ELEMENTS (low_screens));
  tcase_add_test (tests, a_message_takes_the_same_steps_on_every_machine);
  tcase_add_test (tests, the_game_stands_still_and_the_closing_press_is_no_jump);
  tcase_add_loop_test (tests, the_press_that_closes_a_sign_does_not_read_it_again, 0, BL_MACHINE_COUNT);
  tcase_add_loop_test (tests, a_box_waits_for_the_cells_that_changed_before_it, 0, BL_MACHINE_COUNT);
  tcase_add_loop_test (tests, the_default_status_bar_is_the_first_release_s, 0, 5);
  tcase_add_loop_test (tests, a_vga_draws_nothing_for_text_that_stays, 0, 2);
  tcase_add_loop_test (tests, the_ending_and_the_game_over_show_their_pictures, 0, 2);
}
