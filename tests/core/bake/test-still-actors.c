/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Actors that are baked into the ground must look as the plain redraw has them as actors. */
#include "tests/core/engine/soft/scene-check.h"
#include "tests/support/suite.h"

#define ACTORS 400

/* The sprites are animated and of many sizes, and they overlap each other and close terrain. */
START_TEST (every_actor_of_a_still_crowd_is_shown)
{
  g_autoptr (BlProject) project = bl_random_scene (_i, (BlRandomScene){ 22, 17, 4, .actors = 1 });
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);
  BlLevel *level = bl_project_edit_level (project, 0);

  g_ptr_array_set_size (bl_level_edit_layer (level, level->layers->len - 1)->objects, 0);
  for (guint i = 0; i < project->sprites->len; i++)
    {
      BlSprite *sprite = bl_project_edit_sprite (project, i);

      sprite->has_own_masks = FALSE;
      sprite->depth = 0;
      /* Timings without a short common period would be adjusted. */
      for (guint j = 0; j < sprite->animations->len; j++)
        {
          GArray *frames = g_array_set_size (bl_sprite_edit_animation (sprite, j)->frames, 2);

          g_array_index (frames, BlFrame, 0).milliseconds = g_array_index (frames, BlFrame, 1).milliseconds =
              100;
        }
    }
  for (guint i = 0; i < project->tilesets->len; i++)
    for (guint id = 0; id < bl_project_get_tileset (project, i)->tiles->len; id++)
      g_clear_pointer (&bl_tileset_edit_tile (bl_project_edit_tileset (project, i), id)->frames,
                       g_array_unref);
  for (int i = 0; i < ACTORS; i++)
    {
      BlRect box = { g_rand_int_range (random, -10, 340), 0, 16, 16 };

      box.y = g_rand_int_range (random, -10, 260);
      bl_test_add_object (level, "scenery", i % 4 + 1, box)->tile.flips = i % 3 == 0 ? BL_FLIP_HORIZONTAL : 0;
    }
  bl_check_display (project, _i % BL_MACHINE_COUNT, (BlSettings){ 0 }, _i, 15);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, every_actor_of_a_still_crowd_is_shown, 0, 2 * BL_MACHINE_COUNT);
}
