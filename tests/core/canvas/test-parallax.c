/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The cache map with a camera, against a plain redraw of each playfield. */
#include "core/canvas/actor-picture.h"
#include "core/canvas/cache-map.h"
#include "core/model/level/parallax.h"
#include "tests/core/canvas/random-band-edits.h"
#include "tests/support/random-project.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

#include <math.h>

#define SIDE 24
#define CELL 5
#define PIXELS (SIDE * CELL)
#define PLAYFIELDS 3
#define VIEW_WIDTH 90
#define VIEW_HEIGHT 70
#define ROUNDS 120

/* The factors are exact in binary. The last level's period is far shorter than the view. */
static const BlPlayfield levels[][PLAYFIELDS] = {
  { { 0.25, 0, 52, 0 }, { 1, 1 }, { 1.5, 1 } },
  { { 0, 0.5, 0, 36 }, { 0.75, 0.75, 100, 44 }, { 1, 1 } },
  { { 0.5, 0.5, 4, 6 }, { 1, 1, 30, 0 }, { 2, 0.5 } },
};

static BlProject *
make_project (const BlPlayfield *playfields)
{
  BlProject *project = bl_random_project (
      5, (BlRandomProject){ SIDE, SIDE, 16, CELL, CELL, .scenery_layers = PLAYFIELDS - 1 });
  BlLevel *level = bl_project_edit_level (project, 0);

  g_array_set_size (level->playfields, 0);
  g_array_append_vals (level->playfields, playfields, PLAYFIELDS);
  for (guint i = 0; i < PLAYFIELDS; i++)
    bl_level_edit_layer (level, i)->playfield = i;
  return project;
}

static BlTestPicture *
draw_alone (const BlProject *project, guint playfield)
{
  g_autoptr (BlProject) alone = bl_shared_copy (project);

  for (guint i = 0; i < PLAYFIELDS; i++)
    bl_level_edit_layer (bl_project_edit_level (alone, 0), i)->visible &= i == playfield;
  return bl_reference_canvas (alone, 0);
}

/* The screen's first pixel shows the playfield's at camera × factor. Returns -1 outside the playfield. */
static int
find_source (int place, int camera, double factor, int repeat)
{
  int source = place - camera + (int) floor (camera * factor);

  return repeat > 0 ? bl_floor_mod (source, repeat) : source < PIXELS ? MAX (source, -1) : -1;
}

/* The machines round a band's ends to 256ths, and its step towards 0 in 65536ths. */
static double
find_factor (const BlPlayfield *playfield, int y)
{
  for (const BlScrollBand *band = playfield->bands.bands;
       band < playfield->bands.bands + playfield->bands.count; band++)
    if (y >= band->top && y < band->top + band->height)
      {
        double first = round (band->factor * 256);
        double step = trunc ((round (band->last_factor * 256) - first) * 256 / MAX (band->height - 1, 1));

        return first / 256 + (y - band->top) * step / 65536;
      }
  return playfield->parallax_x;
}

static BlTestPicture *
draw_plainly (const BlProject *project, BlPoint camera, BlRect view, int step)
{
  BlTestPicture *picture = bl_test_picture_new (view.width, view.height);

  for (guint i = 0; i < PLAYFIELDS; i++)
    {
      const BlPlayfield *playfield = bl_level_get_playfield (bl_project_get_level (project, 0), i);
      g_autoptr (BlTestPicture) flat = draw_alone (project, i);

      for (int at = 0; at < view.width * view.height; at++)
        {
          int y = find_source ((view.y + at / view.width) * step, camera.y, playfield->parallax_y,
                               playfield->repeat_height);
          int x = find_source ((view.x + at % view.width) * step, camera.x, find_factor (playfield, y),
                               playfield->repeat_width);

          if (x >= 0 && y >= 0 && flat->pixels[y * PIXELS + x] != 0)
            picture->pixels[at] = flat->pixels[y * PIXELS + x];
        }
    }
  return picture;
}

/* Zoomed out, a shift is rounded to the view's pixels, so the camera then keeps to those that need none. */
START_TEST (edits_scrolls_and_cameras_show_as_a_plain_redraw)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (_i);
  g_autoptr (BlProject) project = make_project (levels[_i]);
  g_autoptr (BlCacheMap) map = bl_cache_map_new ();
  BlRect view = { -10, -10, VIEW_WIDTH, VIEW_HEIGHT };
  BlPoint walk = { 30, 30 };

  for (int round = 0; round < ROUNDS; round++)
    {
      int step = round < ROUNDS * 3 / 4 ? 1 : 2;
      BlLevel *level = bl_project_edit_level (bl_shared_edit (&project), 0);
      BlLayer *layer = bl_level_edit_layer (level, round % PLAYFIELDS);
      int reach = g_rand_boolean (dice) ? SIDE : 2;

      bl_grid_set (bl_layer_edit_grid (layer), g_rand_int_range (dice, 0, reach),
                   g_rand_int_range (dice, 0, reach), bl_random_cell (dice, project));
      if (round % 25 == 24)
        layer->offset_x += 7;
      walk = (BlPoint){ abs (walk.x + g_rand_int_range (dice, -9, 10)),
                        abs (walk.y + g_rand_int_range (dice, -9, 10)) };
      view.x = view.x % 30 + g_rand_int_range (dice, -6, 7);
      view.y = view.y % 30 + g_rand_int_range (dice, -6, 7);

      BlPoint camera = step == 1 ? walk : (BlPoint){ walk.x / 8 * 8, walk.y / 8 * 8 };
      g_autoptr (BlTestPicture) expected = draw_plainly (project, camera, view, step);
      g_autoptr (BlTestPicture) actual = bl_test_picture_new (view.width, view.height);

      bl_cache_map_set_level (map, project, 0, 0);
      bl_cache_map_set_camera (map, &camera);
      bl_cache_map_compose (map, view, 1.0 / step, actual->pixels);
      bl_assert_same_picture (actual, expected, "round %d", round);
    }
}
END_TEST

/* Each round changes only one of the bands, the cells and the camera, so that the rest must come from the
 * cache. */
START_TEST (bands_slide_each_line_and_the_pointer_finds_its_pixel)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (_i);
  g_autoptr (BlProject) project = make_project (levels[_i]);
  g_autoptr (BlCacheMap) map = bl_cache_map_new ();
  guint banded = _i == 0 ? 0 : 1;
  BlRect view = { -10, -10, VIEW_WIDTH, VIEW_HEIGHT };
  BlPoint camera = { 30, 30 };
  int slid = 0;

  for (guint i = banded + 1; i < PLAYFIELDS; i++)
    bl_level_edit_layer (bl_project_edit_level (project, 0), i)->visible = FALSE;
  for (int round = 0; round < ROUNDS; round++)
    {
      BlLevel *level = bl_project_edit_level (bl_shared_edit (&project), 0);
      const BlPlayfield *playfield = bl_level_get_playfield (level, banded);

      for (int i = 0; round % 4 == 0 && i < 3; i++)
        bl_random_band_edit (dice, level, banded);
      for (int i = 0; round % 2 == 1 && i < 3; i++)
        bl_grid_set (bl_layer_edit_grid (bl_level_edit_layer (level, banded)), g_rand_int_range (dice, 0, 8),
                     g_rand_int_range (dice, 0, 12), bl_random_cell (dice, project));
      if (round % 4 == 2)
        camera = (BlPoint){ round % 8 == 2 ? g_rand_int_range (dice, 0, 400) : camera.x,
                            g_rand_int_range (dice, 0, 30) };
      view.x = view.x % 30 + g_rand_int_range (dice, -6, 7);
      view.y = view.y % 30 + g_rand_int_range (dice, -6, 7);

      g_autoptr (BlTestPicture) expected = draw_plainly (project, camera, view, 1);
      g_autoptr (BlTestPicture) actual = bl_test_picture_new (view.width, view.height);
      BlPoint place = { round, 30 + round % 40 };
      BlPoint shift = bl_playfield_find_shift (playfield, camera);
      BlPoint copy = bl_playfield_find_copy (playfield, camera, place);
      double factor = find_factor (playfield, place.y - shift.y - copy.y);

      bl_cache_map_set_level (map, project, 0, 0);
      bl_cache_map_set_camera (map, &camera);
      bl_cache_map_compose (map, view, 1, actual->pixels);
      bl_assert_same_picture (actual, expected, "round %d", round);
      ck_assert_int_eq (place.x - shift.x - copy.x,
                        find_source (place.x, camera.x, factor, playfield->repeat_width));
      slid += factor != playfield->parallax_x;
    }
  ck_assert_int_gt (slid, ROUNDS / 8);
}
END_TEST

/* The gradient dialog shows these. */
START_TEST (the_entries_are_those_of_the_same_picture)
{
  g_autoptr (BlProject) project = make_project (levels[0]);
  g_autoptr (BlCacheMap) map = bl_cache_map_new ();
  BlPoint camera = { 21, 13 };
  BlRect screen = { camera.x, camera.y, VIEW_WIDTH, VIEW_HEIGHT };
  g_autoptr (BlTestPicture) expected = draw_plainly (project, camera, screen, 1);
  g_autoptr (BlTestPicture) actual = bl_test_picture_new (screen.width, screen.height);

  bl_cache_map_set_level (map, project, 0, 0);
  bl_cache_map_set_camera (map, &camera);

  g_autoptr (BlImage) entries = bl_cache_map_compose_entries (map, screen);

  for (int i = 0; i < screen.width * screen.height; i++)
    if (entries->pixels[i] != BL_PIXEL_TRANSPARENT)
      actual->pixels[i] = BL_TEST_OPAQUE | project->palette.colours[entries->pixels[i]];
  bl_assert_same_picture (actual, expected, "the screen");
}
END_TEST

START_TEST (a_moving_camera_redraws_only_what_it_exposes)
{
  g_autoptr (BlProject) project = make_project (levels[0]);
  g_autoptr (BlCacheMap) map = bl_cache_map_new ();
  guint64 drawn = 0;

  bl_cache_map_set_level (map, project, 0, 0);
  for (int x = 0; x <= 4; x += 4)
    {
      drawn = bl_cache_map_count_drawn (map);
      bl_cache_map_set_camera (map, &(BlPoint){ x, 0 });
      bl_shared_unref (bl_cache_map_compose_entries (map, (BlRect){ 10, 0, VIEW_WIDTH, VIEW_HEIGHT }));
    }

  /* The back playfield has moved by three pixels, and the front one by two. */
  ck_assert_uint_eq (bl_cache_map_count_drawn (map) - drawn, 5 * VIEW_HEIGHT);
}
END_TEST

/* In the second level, the actors' playfield is the frontmost. */
START_TEST (actors_are_faint_behind_the_foreground)
{
  g_autoptr (BlProject) project = make_project (levels[_i]);
  g_autoptr (BlProject) front = bl_shared_copy (project);
  BlPoint camera = { 21, 13 };
  BlRect area = { 4, 6, VIEW_WIDTH, VIEW_HEIGHT };
  BlRect view = { 2 * area.x, 2 * area.y, 2 * area.width, 2 * area.height };
  g_autoptr (BlTestPicture) actors = bl_test_picture_new (view.width, view.height);
  g_autoptr (BlGrid) empty = bl_grid_new (SIDE, SIDE);
  int faint = 0;

  for (guint i = 0; i < (_i == 1 ? PLAYFIELDS : 2); i++)
    bl_shared_set (&bl_level_edit_layer (bl_project_edit_level (front, 0), i)->grid, empty);

  g_autoptr (BlTestPicture) cover = draw_plainly (front, camera, area, 1);

  for (int i = 0; i < view.width * view.height; i++)
    actors->pixels[i] = 0xff808080;
  bl_actors_fade_behind_foreground (project, bl_project_get_level (project, 0), camera, view, 2,
                                    actors->pixels);
  for (int i = 0; i < view.width * view.height; i++)
    {
      gboolean is_covered = cover->pixels[i / view.width / 2 * area.width + i % view.width / 2] != 0;

      faint += is_covered;
      if (actors->pixels[i] != (is_covered ? 0x7f404040 : 0xff808080))
        ck_abort_msg ("pixel %d, %d", i % view.width, i / view.width);
    }
  ck_assert_int_eq (faint > 0, _i != 1);

  g_autoptr (BlProject) painted = bl_shared_copy (project);

  bl_grid_set (bl_layer_edit_grid (bl_level_edit_layer (bl_project_edit_level (painted, 0), 2)), 0, 0,
               (BlCell){ .tileset = 1, .tile = 1, .offset_x = 1 });
  ck_assert (_i == 1 || !bl_objects_look_the_same (project, painted, 0));
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, edits_scrolls_and_cameras_show_as_a_plain_redraw, 0, G_N_ELEMENTS (levels));
  tcase_add_loop_test (tests, bands_slide_each_line_and_the_pointer_finds_its_pixel, 0, 2);
  tcase_add_test (tests, the_entries_are_those_of_the_same_picture);
  tcase_add_loop_test (tests, actors_are_faint_behind_the_foreground, 0, G_N_ELEMENTS (levels));
  tcase_add_test (tests, a_moving_camera_redraws_only_what_it_exposes);
}
