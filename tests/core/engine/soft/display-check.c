/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/core/engine/soft/display-check.h"

#include "core/bake/bake.h"
#include "core/preview/simulator.h"
#include "tests/support/reference.h"

#define FRAMES_BETWEEN_JUMPS 150

typedef struct
{
  BlDisplayCase display_case;
  BlBake *bake;
  BlSimulator *simulator;
  BlTestPicture *level;
  const BlPackHeader *header;
  const BlCamera *camera;
  guint frame;
} Play;

static void
play_clear (Play *play)
{
  bl_simulator_free (play->simulator);
  bl_bake_free (play->bake);
  bl_test_picture_free (play->level);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Play, play_clear)

static gboolean
shows_level (const Play *play, const BlColour *screen)
{
  int width = play->header->screen_width;
  guint32 difference = 0;

  for (int y = 0; y < play->header->screen_height; y++, screen += width)
    {
      const guint32 *expected = play->level->pixels
                                + (gsize) (play->camera->y.position + y) * play->level->width
                                + play->camera->x.position;

      for (int x = 0; x < width; x++)
        difference |= (screen[x] | BL_TEST_OPAQUE) ^ expected[x];
    }
  return difference == 0;
}

static void
check_frame (Play *play)
{
  const BlColour *screen = bl_simulator_scan_out (play->simulator);

  if (shows_level (play, screen))
    return;

  int x = play->camera->x.position;
  int y = play->camera->y.position;
  g_autoptr (BlTestPicture) actual =
      bl_test_picture_from_colours (screen, play->header->screen_width, play->header->screen_height);
  g_autoptr (BlTestPicture) expected =
      bl_test_picture_cut (play->level, x, y, actual->width, actual->height, 1);

  bl_assert_same_picture (actual, expected, "seed %u, %d×%d cells, speed %d, frame %u, camera (%d, %d)",
                          play->display_case.seed, play->display_case.shape.width,
                          play->display_case.shape.height, play->header->camera_speed_x, play->frame, x, y);
}

static Play
play_start (BlDisplayCase display_case)
{
  g_autoptr (BlProject) project = bl_random_project (display_case.seed, display_case.shape);
  g_autoptr (GError) error = NULL;
  Play play = { display_case };

  play.bake = bl_bake_new (project, 0, display_case.machine, &display_case.settings, NULL, &error);
  bl_assert_no_error (error);
  play.header = bl_bake_get_pack (play.bake)->header;
  play.simulator = bl_simulator_new (bl_bake_get_pack (play.bake), display_case.machine);
  play.camera = &bl_simulator_get_world (play.simulator)->camera;
  play.level = bl_reference_machine (project, 0, display_case.machine, play.header->screen_width,
                                     play.header->screen_height);
  ck_assert_int_eq (play.camera->x.max, play.level->width - play.header->screen_width);
  ck_assert_int_eq (play.camera->y.max, play.level->height - play.header->screen_height);
  check_frame (&play);
  return play;
}

static void
step (Play *play, BlKeys keys)
{
  bl_simulator_show_picture (play->simulator, keys);
  play->frame++;
  check_frame (play);
}

static void
jump (Play *play, int x, int y)
{
  bl_simulator_jump (play->simulator, x, y);
  check_frame (play);
}

static BlKeys
keys_towards (int across, int down)
{
  return (across < 0 ? BL_KEY_LEFT : 0) | (across > 0 ? BL_KEY_RIGHT : 0) | (down < 0 ? BL_KEY_UP : 0)
         | (down > 0 ? BL_KEY_DOWN : 0);
}

static void
travel (Play *play, int x, int y)
{
  while (play->camera->x.position != x || play->camera->y.position != y)
    step (play, keys_towards (x - play->camera->x.position, y - play->camera->y.position));
}

void
bl_check_display_at_random (BlDisplayCase display_case, guint frames)
{
  g_auto (Play) play = play_start (display_case);
  g_autoptr (BlScript) script = bl_random_script (display_case.seed, frames);
  g_autoptr (GRand) random = g_rand_new_with_seed (display_case.seed);

  for (guint i = 0; i < script->lines->len; i++)
    for (guint left = g_array_index (script->lines, BlScriptLine, i).frames; left > 0; left--)
      {
        if (play.frame == frames * 2 / 3)
          bl_simulator_set_controls (play.simulator, BL_CONTROLS_INERTIA);
        if (play.frame % FRAMES_BETWEEN_JUMPS == FRAMES_BETWEEN_JUMPS / 5)
          {
            int x = g_rand_int_range (random, 0, play.camera->x.max + 1);

            jump (&play, x, g_rand_int_range (random, 0, play.camera->y.max + 1));
          }
        step (&play, g_array_index (script->lines, BlScriptLine, i).keys);
      }
}

void
bl_check_display_phases (BlDisplayCase display_case)
{
  g_auto (Play) play = play_start (display_case);

  /* The two axes are in step, and then against each other. */
  for (int i = 0; i < 2 * BL_TILE_SIZE; i++)
    {
      jump (&play, 2 * BL_TILE_SIZE + i, i < BL_TILE_SIZE ? 2 * BL_TILE_SIZE + i : 5 * BL_TILE_SIZE - 1 - i);
      for (int down = -1; down <= 1; down++)
        for (int across = -1; across <= 1; across++)
          if (across != 0 || down != 0)
            {
              step (&play, keys_towards (across, down));
              step (&play, keys_towards (-across, -down));
            }
    }
}

/* Along the level's four edges to each corner, then along its diagonal and back. */
static void
check_corners (BlDisplayCase display_case)
{
  g_auto (Play) play = play_start (display_case);
  int right = play.camera->x.max;
  int bottom = play.camera->y.max;

  travel (&play, right, 0);
  travel (&play, right, bottom);
  travel (&play, 0, bottom);
  travel (&play, 0, 0);
  travel (&play, right, bottom);
  travel (&play, 0, 0);
}

static BlMachine tested_machine;

static const BlRandomProject odd_shapes[] = {
  { .width = 1, .height = 1 },
  { .width = 7, .height = 5, .scenery_layers = 1 },
  { .width = 1, .height = 60 },
  { .width = 60, .height = 1 },
  { .width = 21, .height = 17 },
  { .width = 75, .height = 61, .cell_width = 8, .cell_height = 8, .scenery_layers = 1 },
  { .width = 23, .height = 19, .cell_width = 24, .cell_height = 24, .scenery_layers = 2 },
  { .width = 17, .height = 33, .cell_width = 32, .cell_height = 13, .scenery_layers = 1 },
};

/* A speed of 0 is the machine's fastest. */
static BlDisplayCase
make_case (guint32 seed, int speed, BlRandomProject shape)
{
  const BlHardware *hardware = bl_machine_hardware (tested_machine);

  shape.colours = 1 << hardware->max_depth;
  return (BlDisplayCase){ tested_machine, { .speed = speed > 0 ? speed : hardware->max_speed }, shape, seed };
}

START_TEST (random_input_at_every_speed)
{
  bl_check_display_at_random (make_case (_i, _i, (BlRandomProject){ 70, 60, .scenery_layers = _i % 2 }), 400);
}
END_TEST

START_TEST (reversals_at_every_phase)
{
  int speeds[] = { 1, 3, 0 };

  bl_check_display_phases (make_case (100 + _i, speeds[_i], (BlRandomProject){ 30, 26 }));
}
END_TEST

START_TEST (levels_of_odd_shapes)
{
  check_corners (make_case (200 + _i, 0, odd_shapes[_i]));
  bl_check_display_at_random (make_case (300 + _i, 3, odd_shapes[_i]), 120);
}
END_TEST

START_TEST (a_level_1000_tiles_wide)
{
  g_auto (Play) play = play_start (make_case (400, 0, (BlRandomProject){ 1000, 24 }));

  travel (&play, play.camera->x.max, play.camera->y.max);
  travel (&play, play.camera->x.max - 20 * play.header->camera_speed_x, 0);
  bl_check_display_at_random (play.display_case, 400);
}
END_TEST

START_TEST (a_level_many_screens_high) { check_corners (make_case (500, 0, (BlRandomProject){ 26, 110 })); }
END_TEST

void
bl_add_display_tests (TCase *tests, BlMachine machine)
{
  tested_machine = machine;
  tcase_add_loop_test (tests, random_input_at_every_speed, 1, bl_machine_hardware (machine)->max_speed + 1);
  tcase_add_loop_test (tests, reversals_at_every_phase, 0, 3);
  tcase_add_loop_test (tests, levels_of_odd_shapes, 0, G_N_ELEMENTS (odd_shapes));
  tcase_add_test (tests, a_level_1000_tiles_wide);
  tcase_add_test (tests, a_level_many_screens_high);
}
