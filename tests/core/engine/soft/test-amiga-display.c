/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The Amiga's drawing code on the models of its chips, compared with the plain redraw. */
#include "core/bake/bake.h"
#include "core/engine/amiga/video.h"
#include "core/engine/soft/amiga-blitter.h"
#include "core/engine/soft/amiga-chips.h"
#include "core/preview/simulator.h"
#include "tests/core/engine/soft/display-check.h"
#include "tests/core/engine/soft/scene-check.h"
#include "tests/support/reference.h"
#include "tests/support/world.h"

static const BlHardware *const a500 = &bl_hardware[BL_HARDWARE_A500_PAL];

static const BlSettings screens[] = {
  { 288, 192, 5, 4 }, { 304, 201, 4, 3 }, { 128, 64, 3, 4 }, { 144, 255, 2, 2 }, { 320, 256, 1, 1 },
};

START_TEST (every_depth_and_other_screens)
{
  BlDisplayCase display_case = { BL_MACHINE_AMIGA, screens[_i], { 50, 44, 1 << screens[_i].depth }, _i };

  bl_check_display_at_random (display_case, 300);
  bl_check_display_phases (display_case);
}
END_TEST

START_TEST (a_level_too_big_for_an_a500_plays)
{
  bl_check_display_at_random (
      (BlDisplayCase){ BL_MACHINE_AMIGA, { .speed = 4 }, { 90, 90, 32, .tiles = 4000 }, 7 }, 200);
}
END_TEST

/* Nine tiles are a quarter of a column of 15 and a row of 21 together. */
START_TEST (a_frame_draws_nine_tiles_at_most_and_none_on_show)
{
  g_autoptr (BlProject) project = bl_random_project (1, (BlRandomProject){ 200, 200, 32 });
  g_autoptr (BlBake) bake = bl_bake_new (project, 0, BL_MACHINE_AMIGA, &screens[0], NULL, NULL);
  g_autoptr (BlScript) script = bl_random_script (1, 5000);
  BlPatch patches[BL_RING_MAX_PATCHES];
  g_autofree BlWorld *world = bl_test_start_world (bl_bake_get_pack (bake));
  BlRing ring;
  int worst = 0;

  bl_world_jump (world, 1501, 1502);
  bl_ring_start (&ring, world->pack->header, world->pack->playfields);
  bl_ring_jump (&ring, world->scroll, patches);
  for (guint i = 0; i < script->lines->len; i++)
    for (guint left = g_array_index (script->lines, BlScriptLine, i).frames; left > 0; left--)
      {
        BlScroll shown = world->scroll[0];
        int tiles = 0;

        bl_world_step (world, g_array_index (script->lines, BlScriptLine, i).keys);
        for (const BlPatch *patch = patches, *end = bl_ring_step (&ring, world->scroll, patches); patch < end;
             patch++)
          {
            guint32 cell = patch->map - ring.map_origin + ring.map_stride + 2;
            int x = (int) (cell % ring.map_stride) * 8 - 16;
            int y = (int) (cell / ring.map_stride) * 16 - 16;
            int columns = patch->size & BL_BLIT_WORDS_MASK;
            int rows = patch->size / ring.tile_rows;

            ck_assert (x + 16 * columns <= shown.x || x >= shown.x + 288 || y + 16 * rows <= shown.y
                       || y >= shown.y + 192);
            tiles += columns * rows;
          }
        worst = MAX (worst, tiles);
      }
  ck_assert_int_eq (worst, 9);
}
END_TEST

/* The words are those of the Hardware Reference Manual's WAIT and MOVE. */
START_TEST (events_merge_across_line_255)
{
  static const BlCopperReload reloads[] = { { 256, BL_BPL1PT, 8, 2, 0x1fff0, 0x20 }, { BL_COPPER_NO_LINE } };
  static const BlCopperMove moves[] = {
    { 255, BL_COLOR00, 1 },
    { 256, BL_COLOR00, 2 },
    { 257, BL_COLOR00, 3 },
    { BL_COPPER_NO_LINE },
  };
  static const guint16 expected[] = {
    0xfee1, 0xfffe, 0xff11, 0xfffe, 0x180, 1,      0xffdf, 0xfffe, 0xe0,   1,     0xe2, 0xfff0, 0xe8,
    2,      0xea,   0x10,   0x180,  2,     0x00e1, 0xfffe, 0x0111, 0xfffe, 0x180, 3,    0xffff, 0xfffe,
  };
  guint16 words[64];
  BlCopper list = { words, 0 };

  bl_copper_merge (&list, reloads, moves);
  bl_copper_end (&list);
  ck_assert_int_eq (list.next - words, G_N_ELEMENTS (expected));
  ck_assert_mem_eq (words, expected, sizeof expected);
}
END_TEST

static const struct
{
  BlSettings settings;
  BlRandomScene shape;
} scenes[] = {
  /* These two have no room for a clean bitmap. */
  { { .speed = 4 }, { 36, 40, 5, .actors = 120, .gradients = 2 } },
  { { 320, 256 }, { 40, 30, 5, .hero = BL_SCENE_TOP_DOWN, .actors = 40 } },
  { { 288, 192, .speed = 3 }, { 30, 26, 4, .gradients = 1 } },
  { { 128, 64, .speed = 4 }, { 20, 16, 2, .actors = 90 } },
  { { 304, 201 }, { 30, 26, 5, .hero = BL_SCENE_TOP_DOWN, .actors = 60, .has_status_bar = TRUE } },
  { { 320, 224 }, { 30, 26, 4, 2, FALSE, BL_SCENE_PLATFORMER, 40, 2, TRUE } },
  { { 144, 99, .speed = 4 }, { 24, 24, 4, 2, .actors = 90, .gradients = 1 } },
  { { 208, 160, .speed = 3 }, { 24, 24, 4, 2, TRUE, .actors = 60 } },
  { { 208, 96, .speed = 4 }, { 30, 12, 4, 2, .far_offset = -37 } },
};

START_TEST (every_frame_of_a_scene_is_the_plain_redraw)
{
  bl_check_display_scene (BL_MACHINE_AMIGA, scenes[_i].settings, scenes[_i].shape, _i, 120);
}
END_TEST

/* Because of this a frame does not tear, however late it is. */
START_TEST (a_step_leaves_the_picture_on_the_monitor_alone)
{
  g_autoptr (BlProject) project = bl_random_scene (_i, scenes[_i].shape);
  g_autoptr (BlBake) bake = bl_bake_new (project, 0, BL_MACHINE_AMIGA, &scenes[_i].settings, NULL, NULL);
  const BlPackHeader *header = bl_bake_get_pack (bake)->header;
  gsize pixels = (gsize) header->screen_width * header->screen_height;
  g_autofree BlColour *before = g_new (BlColour, pixels);
  g_autofree BlColour *after = g_new (BlColour, pixels);
  BlSoftBlitter blitter;
  BlAmigaVideo video;
  g_autofree BlWorld *world = bl_test_start_world (bl_bake_get_pack (bake));
  gsize bytes = bl_amiga_video_measure (&video, bl_bake_get_pack (bake));
  g_autofree guint8 *memory = g_malloc0 (bytes);

  bl_soft_blitter_start (&blitter);
  bl_amiga_video_start (&video, world, &blitter.registers, memory, 0);

  const guint16 *list = bl_amiga_video_jump (&video);

  ck_assert (_i >= 2 || video.playfields[0].clean == NULL);
  for (int frame = 0; frame < 40; frame++)
    {
      const guint16 *shown = list;

      ck_assert (bl_amiga_chips_scan_out (a500, shown, memory, bytes, before, header->screen_width,
                                          header->screen_height)
                 == BL_FAULT_NONE);
      ck_assert (bl_world_step (world, frame < 25 ? BL_KEY_RIGHT | BL_KEY_DOWN : BL_KEY_LEFT | BL_KEY_UP)
                 == BL_STEP_MOVED);
      list = bl_amiga_video_step (&video);
      bl_amiga_chips_scan_out (a500, shown, memory, bytes, after, header->screen_width,
                               header->screen_height);
      ck_assert (memcmp (before, after, pixels * sizeof *after) == 0);
    }
  ck_assert (blitter.fault == BL_FAULT_NONE);
}
END_TEST

START_TEST (both_wraps_and_two_gradients_meet_around_line_256)
{
  g_autoptr (BlProject) project = bl_scene_of_meeting_wraps ();
  g_autoptr (BlBake) bake =
      bl_bake_new (project, 0, BL_MACHINE_AMIGA, &(BlSettings){ .speed = 1 }, NULL, NULL);
  g_autoptr (BlSimulator) simulator = bl_simulator_new (bl_bake_get_pack (bake), BL_MACHINE_AMIGA);

  for (int y = 1; y <= BL_SCENE_Y_OF_LINE_256 + 3; y++)
    {
      bl_simulator_step (simulator, BL_KEY_RIGHT | BL_KEY_DOWN);
      if (y < BL_SCENE_Y_OF_LINE_256 - 3)
        continue;

      g_autoptr (BlTestPicture) actual =
          bl_test_picture_from_colours (bl_simulator_scan_out (simulator), 320, 256);
      g_autoptr (BlTestPicture) expected =
          bl_reference_screen (project, 0, BL_MACHINE_AMIGA, bl_simulator_get_world (simulator));

      bl_assert_same_picture (actual, expected, "camera at %d", y);
    }
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  bl_add_display_tests (tests, BL_MACHINE_AMIGA);
  tcase_add_loop_test (tests, every_depth_and_other_screens, 0, G_N_ELEMENTS (screens));
  tcase_add_test (tests, a_level_too_big_for_an_a500_plays);
  tcase_add_test (tests, a_frame_draws_nine_tiles_at_most_and_none_on_show);
  tcase_add_test (tests, events_merge_across_line_255);
  tcase_add_loop_test (tests, every_frame_of_a_scene_is_the_plain_redraw, 0, G_N_ELEMENTS (scenes));
  tcase_add_loop_test (tests, a_step_leaves_the_picture_on_the_monitor_alone, 0, G_N_ELEMENTS (scenes));
  tcase_add_test (tests, both_wraps_and_two_gradients_meet_around_line_256);
}
