/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The models must notice what real hardware would not forgive, or the other tests prove less than they seem.
 */
#include "core/bake/bake.h"
#include "core/engine/soft/amiga-blitter.h"
#include "core/engine/soft/vga-display.h"
#include "tests/support/random-project.h"
#include "tests/support/suite.h"
#include "tests/support/world.h"

START_TEST (a_blit_without_a_size_is_a_fault)
{
  guint8 from[2] = { 1, 2 };
  guint8 to[2] = { 0 };
  BlSoftBlitter blitter = { { BL_BLIT_COPY, BL_BLIT_ALL_WORDS, .a = from, .d = to } };

  bl_soft_blitter_start (&blitter);
  bl_blitter_start (&blitter.registers, bl_blit_size (1, 1));
  ck_assert_mem_eq (to, from, 2);
  ck_assert (blitter.fault == BL_FAULT_NONE);
  bl_blitter_start (&blitter.registers, bl_blit_size (_i, !_i));
  ck_assert (blitter.fault == BL_FAULT_EMPTY_BLIT);
}
END_TEST

static BlColour screen[320 * 200];

static const struct
{
  int screen_width; /* any but 320 is composed in RAM */
  guint32 block;
  guint32 bar;
  guint32 origin;
  BlFault fault;
} vga_cases[] = {
  { 320, .block = 0x40000 - 16, .bar = 0x40000 - 16, .origin = 0x40000 - 200 * 352, BL_FAULT_NONE },
  { 320, .block = 0x40000 - 15, .fault = BL_FAULT_WRITE_PAST_END },
  { 320, .block = 0x40000 - 15 - 15 * 352, .fault = BL_FAULT_WRITE_PAST_END },
  { 320, .bar = 8, .fault = BL_FAULT_UNALIGNED_BAR },
  { 320, .origin = 0x40000 - 200 * 352 + 1, BL_FAULT_DISPLAY_PAST_END },
  /* The buffer has 232 lines of 336 pixels. */
  { 304, .block = 217 * 336 - 16, .bar = 216 * 336, .origin = 16 * 336, BL_FAULT_NONE },
  { 304, .block = 217 * 336 - 15, .origin = 16 * 336, BL_FAULT_WRITE_PAST_END },
  { 304, .bar = 217 * 336, .origin = 16 * 336, BL_FAULT_WRITE_PAST_END },
};

START_TEST (reaching_past_a_vga_buffer_is_a_fault)
{
  g_autoptr (BlProject) project = bl_random_project (1, (BlRandomProject){ 30, 20, 16 });
  g_autoptr (BlBake) bake =
      bl_bake_new (project, 0, BL_MACHINE_DOS, &(BlSettings){ vga_cases[_i].screen_width, 200 }, NULL, NULL);
  g_autofree BlVgaDisplay *vga = g_malloc0 (bl_vga_display.measure (bl_bake_get_pack (bake)));
  g_autofree BlWorld *world = bl_test_start_world (bl_bake_get_pack (bake));

  bl_vga_display.jump (bl_soft_display_start (&bl_vga_display, &bl_hardware[BL_HARDWARE_VGA], world, vga));
  vga->painter.draw_block (&vga->painter, 0, vga_cases[_i].block);
  vga->painter.fill (&vga->painter, &(BlFill){ vga_cases[_i].bar, BL_STATUS_HEIGHT });
  vga->planner.surface.origin = vga_cases[_i].origin;
  bl_vga_display.scan_out (&vga->display, screen);
  ck_assert_int_eq (vga->display.fault, vga_cases[_i].fault);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, a_blit_without_a_size_is_a_fault, 0, 2);
  tcase_add_loop_test (tests, reaching_past_a_vga_buffer_is_a_fault, 0, G_N_ELEMENTS (vga_cases));
}
