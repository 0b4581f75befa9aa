/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Both VGA displays on their model, compared with the plain redraw. */
#include "core/bake/bake.h"
#include "core/engine/game/pacer.h"
#include "core/engine/soft/vga-display.h"
#include "core/engine/vga/page-planner.h"
#include "tests/core/engine/soft/display-check.h"
#include "tests/core/engine/soft/scene-check.h"
#include "tests/support/reference.h"
#include "tests/support/world.h"

/* A painter that draws nothing, but counts a frame's work. */
typedef struct
{
  BlPainter painter;
  guint16 on_show; /* the start address */
  gboolean is_blanked;
  int blocks;
  int latch_bytes;
} Watcher;

/* The screen is 200 lines of 80 bytes, and one more byte when it is panned. */
static void
check_spares_screen (const Watcher *watcher, guint32 address, int bytes, int lines)
{
  for (int line = 0; line < lines && !watcher->is_blanked; line++)
    for (int byte = 0; byte < bytes; byte++)
      {
        guint16 offset = address + line * BL_PAGE_PITCH + byte - watcher->on_show;

        if (offset / BL_PAGE_PITCH < 200 && offset % BL_PAGE_PITCH <= 80)
          ck_abort_msg ("line %d of the screen is drawn on", offset / BL_PAGE_PITCH);
      }
}

static void
watch_block (BlPainter *painter, uint32_t block, uint32_t position)
{
  check_spares_screen ((Watcher *) painter, position / 4, position % 4 == 0 ? 4 : 5, 16);
  ((Watcher *) painter)->blocks++;
}

static void
watch_bar (BlPainter *painter, const BlFill *fill)
{
  check_spares_screen ((Watcher *) painter, fill->position / 4, 21 * 4, fill->lines);
}

static void
watch_copy (BlPainter *painter, const BlLatchCopy *copy)
{
  check_spares_screen ((Watcher *) painter, copy->to, copy->bytes, copy->lines);
  ((Watcher *) painter)->latch_bytes += copy->bytes * copy->lines;
}

static void
check_screen_does_not_wrap (const BlPagePlanner *planner)
{
  if (bl_page_planner_start_address (planner) + 199 * BL_PAGE_PITCH + 80 > G_MAXUINT16)
    ck_abort_msg ("the screen passes the end of video memory");
}

/* Returns the most of each kind of work that a frame had. */
static Watcher
watch_random_input (const BlProject *project, int speed, guint frames)
{
  g_autoptr (BlBake) bake =
      bl_bake_new (project, 0, BL_MACHINE_DOS, &(BlSettings){ .speed = speed }, NULL, NULL);
  g_autoptr (BlScript) script = bl_random_script (speed, frames);
  Watcher watcher = { { watch_block, watch_bar, watch_copy }, .is_blanked = TRUE };
  Watcher worst = { 0 };
  g_autofree BlWorld *world = bl_test_start_world (bl_bake_get_pack (bake));
  BlPagePlanner planner;

  bl_world_jump (world, world->camera.x.max / 2, world->camera.y.max / 2);
  bl_page_planner_start (&planner, world, &watcher.painter);
  bl_page_planner_jump (&planner);
  for (guint i = 0; i < script->lines->len; i++)
    for (guint left = g_array_index (script->lines, BlScriptLine, i).frames; left > 0; left--)
      {
        watcher = (Watcher){ watcher.painter, bl_page_planner_start_address (&planner),
                             bl_world_step (world, g_array_index (script->lines, BlScriptLine, i).keys)
                                 != BL_STEP_MOVED };
        if (watcher.is_blanked)
          {
            bl_page_planner_jump (&planner);
            continue;
          }
        bl_page_planner_step (&planner);
        check_screen_does_not_wrap (&planner);
        worst.blocks = MAX (worst.blocks, watcher.blocks);
        worst.latch_bytes = MAX (worst.latch_bytes, watcher.latch_bytes);
      }
  return worst;
}

/* The pictures cannot show how much a frame draws, or whether it draws on the screen, since the model scans
 * out only between frames. */
START_TEST (a_frame_of_scrolling_is_small_and_spares_the_screen)
{
  g_autoptr (BlProject) project = bl_random_project (1, (BlRandomProject){ 200, 200, 16 });
  Watcher worst = watch_random_input (project, 16 - _i, 2000);

  /* One row and one column from RAM, and two of each through the latches. */
  ck_assert_int_eq (worst.blocks, 21 * 14 - 20 * 13);
  ck_assert_int_le (worst.latch_bytes, 2 * worst.blocks * 64);
}
END_TEST

START_TEST (sprites_and_the_status_bar_spare_the_screen)
{
  g_autoptr (BlProject) project =
      bl_random_scene (_i, (BlRandomScene){ 60, 70, 8, .hero = _i * BL_SCENE_TOP_DOWN, .actors = 200,
                                            .has_status_bar = TRUE });

  ck_assert_int_gt (watch_random_input (project, 16, 1000).blocks, 21 * 14 - 20 * 13);
}
END_TEST

static void
refuse_fill (BlPainter *painter, const BlFill *fill)
{
  ck_abort_msg ("the status bar is drawn again");
}

/* Moves the camera round a level that is high enough for each page to pass the status bar several times. */
START_TEST (the_pages_step_over_a_status_bar_that_is_drawn_once)
{
  g_autoptr (BlProject) project = bl_random_scene (
      _i, (BlRandomScene){ 60, 120, 7, .hero = BL_SCENE_TOP_DOWN, .actors = 200, .has_status_bar = TRUE });
  g_autoptr (BlBake) bake = bl_bake_new (project, 0, BL_MACHINE_DOS, NULL, NULL, NULL);
  g_autofree BlWorld *world = bl_test_start_world (bl_bake_get_pack (bake));
  g_autofree BlVgaDisplay *vga = g_new0 (BlVgaDisplay, 1);
  g_autofree BlColour *screen = g_new (BlColour, 320 * 200);
  const int across = 3 + 2 * _i;
  const int down = 16 - 5 * _i;
  const int steps = world->camera.y.max / down;

  bl_world_jump (world, 0, 0);
  bl_vga_display.jump (
      bl_soft_display_start (&bl_vga_display, bl_machine_hardware (BL_MACHINE_DOS), world, vga));
  vga->painter.fill = refuse_fill;
  for (int i = 1; i < 2 * steps; i++)
    {
      bl_world_jump (world, 600 - ABS (600 - i * across % 1200), (steps - ABS (steps - i)) * down);
      bl_vga_display.step (&vga->display);
      bl_vga_display.scan_out (&vga->display, screen);
      if (i % 8 != 0)
        continue;

      g_autoptr (BlTestPicture) expected = bl_reference_screen (project, 0, BL_MACHINE_DOS, world);
      g_autoptr (BlTestPicture) actual = bl_test_picture_from_colours (screen, 320, 200);

      bl_assert_same_picture (actual, expected, "frame %d", i);
    }
  ck_assert_int_eq (vga->display.fault, BL_FAULT_NONE);
}
END_TEST

static const struct
{
  BlSettings settings;
  BlRandomScene shape;
} scenes[] = {
  /* High enough for the end of video memory to cut each page in turn. */
  { { .speed = 16 }, { 40, 70, 8, .actors = 250, .gradients = 1 } },
  { { .speed = 3 }, { 24, 20, 8, .actors = 60 } },
  { { 0 }, { 36, 36, 7, .hero = BL_SCENE_TOP_DOWN, .actors = 90, .has_status_bar = TRUE } },
  { { 0 }, { 36, 30, 5, .hero = BL_SCENE_PLATFORMER, .actors = 40, .has_status_bar = TRUE } },
  /* More sprites than a page has boxes for. */
  { { .speed = 9 }, { 23, 15, 8, .actors = 150 } },
  { { .speed = 7 }, { 40, 30, 4, 2, .actors = 60 } },
  { { 270, 160 }, { 40, 30, 4, 2, .hero = BL_SCENE_PLATFORMER, .actors = 50, .has_status_bar = TRUE } },
  { { .speed = 5 }, { 40, 30, 4, 4, TRUE, .actors = 60, .gradients = 2 } },
  { { 131, 67 }, { 20, 20, 4, 3, TRUE, BL_SCENE_TOP_DOWN, 40, .has_status_bar = TRUE } },
  { { 319, 200, .speed = 16 }, { 30, 30, 7, .actors = 60 } },
  { { .speed = 5 }, { 30, 20, 4, 3, .far_offset = 237 } },
};

START_TEST (every_frame_of_a_scene_is_the_plain_redraw)
{
  bl_check_display_scene (BL_MACHINE_DOS, scenes[_i].settings, scenes[_i].shape, _i, 100);
}
END_TEST

static const struct
{
  int speed;
  BlSceneHero hero;
} skipping_scenes[] = { { 7 }, { 11 }, { 16 }, { 0, BL_SCENE_TOP_DOWN } };

/* One planner draws on the model, and its twin is watched. */
START_TEST (frames_after_skipped_ones_are_the_plain_redraw_and_spare_the_screen)
{
  g_autoptr (BlProject) project =
      bl_random_scene (_i, (BlRandomScene){ 50, 70, 7, .hero = skipping_scenes[_i].hero, .actors = 60,
                                            .has_status_bar = TRUE });
  g_autoptr (BlBake) bake = bl_bake_new (project, 0, BL_MACHINE_DOS,
                                         &(BlSettings){ .speed = skipping_scenes[_i].speed }, NULL, NULL);
  g_autoptr (BlScript) script = bl_random_sweep (_i, 250);
  g_autofree BlWorld *world = bl_test_start_world (bl_bake_get_pack (bake));
  g_autofree BlVgaDisplay *vga = g_new0 (BlVgaDisplay, 1);
  g_autofree BlColour *screen = g_new (BlColour, 320 * 200);
  Watcher watcher = { { watch_block, watch_bar, watch_copy } };
  BlPagePlanner twin;
  BlPacer pacer = { 0 };
  BlStepResult result = BL_STEP_JUMPED;
  int skipped = 0;
  int skipped_in_all = 0;

  bl_soft_display_start (&bl_vga_display, bl_machine_hardware (BL_MACHINE_DOS), world, vga);
  bl_page_planner_start (&twin, world, &watcher.painter);
  for (guint i = 0; i < script->lines->len; i++)
    for (guint left = g_array_index (script->lines, BlScriptLine, i).frames;
         left > 0 && result != BL_STEP_LEFT; left--)
      {
        watcher.is_blanked = result == BL_STEP_JUMPED;
        if (watcher.is_blanked)
          {
            bl_page_planner_jump (&vga->planner);
            bl_page_planner_jump (&twin);
          }
        result = bl_pacer_advance (&pacer, world, g_array_index (script->lines, BlScriptLine, i).keys);
        if (result != BL_STEP_MOVED)
          continue;
        if (skipped++ < 2 && bl_page_planner_can_skip (&twin))
          {
            bl_page_planner_skip (&vga->planner);
            bl_page_planner_skip (&twin);
            skipped_in_all++;
            continue;
          }
        skipped = 0;
        watcher.on_show = bl_page_planner_start_address (&twin);
        bl_page_planner_step (&twin);
        bl_page_planner_step (&vga->planner);
        if (left % 2 == 0)
          continue;
        bl_vga_display.scan_out (&vga->display, screen);

        g_autoptr (BlTestPicture) expected = bl_reference_screen (project, 0, BL_MACHINE_DOS, world);
        g_autoptr (BlTestPicture) actual = bl_test_picture_from_colours (screen, 320, 200);

        bl_assert_same_picture (actual, expected, "step %u", world->frame);
      }
  ck_assert_int_eq (vga->display.fault, BL_FAULT_NONE);
  ck_assert_int_gt (skipped_in_all, 10);
}
END_TEST

START_TEST (a_level_too_big_for_a_pc_plays)
{
  bl_check_display_at_random (
      (BlDisplayCase){ BL_MACHINE_DOS, { .speed = 16 }, { 90, 90, 256, .tiles = 4000 }, 7 }, 200);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  bl_add_display_tests (tests, BL_MACHINE_DOS);
  tcase_add_loop_test (tests, a_frame_of_scrolling_is_small_and_spares_the_screen, 0, 2);
  tcase_add_loop_test (tests, sprites_and_the_status_bar_spare_the_screen, 0, 2);
  tcase_add_loop_test (tests, the_pages_step_over_a_status_bar_that_is_drawn_once, 0, 2);
  tcase_add_loop_test (tests, every_frame_of_a_scene_is_the_plain_redraw, 0, G_N_ELEMENTS (scenes));
  tcase_add_loop_test (tests, frames_after_skipped_ones_are_the_plain_redraw_and_spare_the_screen, 0,
                       G_N_ELEMENTS (skipping_scenes));
  tcase_add_test (tests, a_level_too_big_for_a_pc_plays);
}
