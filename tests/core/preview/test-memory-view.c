/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The pictures of a display's buffers, and the marks on them. */
#include "core/bake/bake.h"
#include "core/preview/simulator.h"
#include "tests/support/colour-zones.h"
#include "tests/support/random-scene.h"
#include "tests/support/suite.h"

static const BlRect *
find_mark (const BlBufferView *buffer, BlMarkKind kind)
{
  for (guint i = 0; i < buffer->marks->len; i++)
    if (g_array_index (buffer->marks, BlMark, i).kind == kind)
      return &g_array_index (buffer->marks, BlMark, i).area;
  return NULL;
}

START_TEST (a_vga_marks_the_screen_and_the_work)
{
  g_autoptr (BlProject) project = bl_random_scene (1, (BlRandomScene){ 40, 70, 4, 1 + _i, .actors = 10 });
  g_autoptr (BlBake) bake = bl_bake_new (project, 0, BL_MACHINE_DOS, &(BlSettings){ .speed = 5 }, NULL, NULL);
  g_autoptr (BlSimulator) simulator = bl_simulator_new (bl_bake_get_pack (bake), BL_MACHINE_DOS);

  bl_simulator_jump (simulator, 30, 400);
  bl_simulator_show_picture (simulator, BL_KEY_RIGHT);

  g_autoptr (BlMemoryView) view = bl_simulator_view_memory (simulator);
  const BlBufferView *shown = view->pdata[0];
  const BlRect *area = find_mark (shown, BL_MARK_SCREEN);
  const BlColour *screen = bl_simulator_scan_out (simulator);

  ck_assert_uint_eq (view->len, _i == 0 ? 3 : 1);
  for (gsize y = 0; y < 200; y++)
    ck_assert_mem_eq (&shown->pixels[(area->y + y) * shown->width + area->x], &screen[y * 320],
                      320 * sizeof *screen);
  if (_i == 1)
    return;
  ck_assert_int_eq (find_mark (shown, BL_MARK_DRAWN)->x, 320);
  ck_assert_ptr_nonnull (find_mark (view->pdata[1], BL_MARK_COPIED));
  ck_assert_ptr_null (find_mark (view->pdata[2], BL_MARK_COPIED));
  /* This page starts a third of the way through the 744 lines, and the window 400 lines after that. */
  ck_assert_int_eq (find_mark (view->pdata[1], BL_MARK_WRAP)->y, 744 - 248 - 400);
}
END_TEST

static void
assert_screen_is_under_mark (BlSimulator *simulator, int width, int height)
{
  g_autoptr (BlMemoryView) view = bl_simulator_view_memory (simulator);
  const BlBufferView *shown = view->pdata[0];
  const BlRect *corner = find_mark (shown, BL_MARK_SCREEN);
  const BlColour *screen = bl_simulator_scan_out (simulator);

  for (int i = 0; i < width * height; i++)
    if (shown->pixels[(corner->y + i / width) % shown->height * shown->width
                      + (corner->x + i % width) % shown->width]
        != screen[i])
      ck_abort_msg ("pixel %d differs", i);
}

START_TEST (an_amiga_has_the_screen_under_its_mark)
{
  g_autoptr (BlProject) project = bl_random_scene (1, (BlRandomScene){ 40, 40, 5, .actors = 60 });
  g_autoptr (BlBake) bake =
      bl_bake_new (project, 0, BL_MACHINE_AMIGA, &(BlSettings){ 288, 192, 5, 4 }, NULL, NULL);
  g_autoptr (BlSimulator) simulator = bl_simulator_new (bl_bake_get_pack (bake), BL_MACHINE_AMIGA);

  for (int i = 0; i < 37; i++)
    bl_simulator_show_picture (simulator, BL_KEY_RIGHT | BL_KEY_DOWN);

  g_autoptr (BlMemoryView) view = bl_simulator_view_memory (simulator);

  assert_screen_is_under_mark (simulator, 288, 192);
  /* The column that is entering is the window's last, 20 from its left edge at tile 9. */
  ck_assert_int_eq (find_mark (view->pdata[2], BL_MARK_DRAWN)->x, (9 + 20) % 21 * 16);
}
END_TEST

START_TEST (each_line_has_the_colours_that_the_copper_reloads_for_it)
{
  g_autoptr (BlProject) project = bl_zoned_project (1, (BlZonedLevel){ 14, 24, 1, 2, 6, 4 });
  BlSettings settings = { 160, 128, 3, 4, .chipset = _i == 0 ? BL_CHIPSET_OCS : BL_CHIPSET_AGA };
  g_autoptr (BlBake) bake = bl_bake_new (project, 0, BL_MACHINE_AMIGA, &settings, NULL, NULL);
  g_autoptr (BlSimulator) simulator = bl_simulator_new (bl_bake_get_pack (bake), BL_MACHINE_AMIGA);

  ck_assert_uint_ne (bl_bake_get_pack (bake)->playfields[0].colour_reloads, 0);
  for (int i = 0; i < 37; i++)
    bl_simulator_show_picture (simulator, BL_KEY_DOWN);
  assert_screen_is_under_mark (simulator, 160, 128);
}
END_TEST

START_TEST (two_playfields_mark_where_they_wrap)
{
  g_autoptr (BlProject) project = bl_scene_of_meeting_wraps ();
  g_autoptr (BlBake) bake =
      bl_bake_new (project, 0, BL_MACHINE_AMIGA, &(BlSettings){ .speed = 1 }, NULL, NULL);
  g_autoptr (BlSimulator) simulator = bl_simulator_new (bl_bake_get_pack (bake), BL_MACHINE_AMIGA);

  for (int y = 1; y <= BL_SCENE_Y_OF_LINE_256 + 3; y++)
    {
      bl_simulator_show_picture (simulator, BL_KEY_RIGHT | BL_KEY_DOWN);
      if (y < BL_SCENE_Y_OF_LINE_256 - 3)
        continue;

      g_autoptr (BlMemoryView) view = bl_simulator_view_memory (simulator);

      /* The back playfield has two bitmaps, and the front one three. The screen starts on line 44. */
      ck_assert_uint_eq (view->len, 5);
      for (int i = 0; i <= 2; i += 2)
        ck_assert_int_eq (44 + find_mark (view->pdata[i], BL_MARK_SCREEN)->height,
                          256 + BL_SCENE_Y_OF_LINE_256 - y);
    }
}
END_TEST

START_TEST (each_band_has_its_part_of_the_screen_under_a_mark)
{
  g_autoptr (BlProject) project = bl_random_scene (1, (BlRandomScene){ 30, 12, 4, .bands = 5 });
  g_autoptr (BlBake) bake = bl_bake_new (project, 0, BL_MACHINE_AMIGA, &(BlSettings){ 160, 128 }, NULL, NULL);
  g_autoptr (BlSimulator) simulator = bl_simulator_new (bl_bake_get_pack (bake), BL_MACHINE_AMIGA);
  int lines = 0;

  for (int i = 0; i < 27; i++)
    bl_simulator_show_picture (simulator, BL_KEY_RIGHT | BL_KEY_DOWN);

  g_autoptr (BlMemoryView) view = bl_simulator_view_memory (simulator);
  const BlBufferView *shown = view->pdata[0];
  const BlColour *screen = bl_simulator_scan_out (simulator);

  for (guint i = 0; i < shown->marks->len; i++)
    {
      BlRect area = g_array_index (shown->marks, BlMark, i).area;

      for (gsize y = area.y; y < (gsize) area.y + area.height; y++, lines++)
        ck_assert_mem_eq (&shown->pixels[y * shown->width + area.x], &screen[y * 160], 160 * sizeof *screen);
    }
  ck_assert_int_eq (lines, 128);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, a_vga_marks_the_screen_and_the_work, 0, 2);
  tcase_add_test (tests, an_amiga_has_the_screen_under_its_mark);
  tcase_add_loop_test (tests, each_line_has_the_colours_that_the_copper_reloads_for_it, 0, 2);
  tcase_add_test (tests, each_band_has_its_part_of_the_screen_under_a_mark);
  tcase_add_test (tests, two_playfields_mark_where_they_wrap);
}
