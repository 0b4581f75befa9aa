/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Playfields with scroll bands on both machines' models, compared with the plain redraw. */
#include "core/bake/bake.h"
#include "core/engine/game/camera/strips.h"
#include "tests/core/engine/soft/scene-check.h"
#include "tests/support/suite.h"

static const struct
{
  BlMachine machine;
  BlSettings settings;
  BlRandomScene shape;
} scenes[] = {
  { BL_MACHINE_AMIGA, { 320, 256, .speed = 4 }, { 30, 26, 4, 2, .actors = 6, .gradients = 2, .bands = 4 } },
  { BL_MACHINE_AMIGA, { 304, 120 }, { 30, 16, 4, 2, FALSE, BL_SCENE_PLATFORMER, 4, 1, TRUE, .bands = 7 } },
  { BL_MACHINE_AMIGA, { 208, 100, .speed = 3 }, { 24, 16, 4, 2, TRUE, .actors = 5, .bands = 3 } },
  { BL_MACHINE_AMIGA, { 144, 99, .speed = 4 }, { 24, 16, 5, .gradients = 1, .bands = 16 } },
  { BL_MACHINE_AMIGA,
    { 320, 128, .speed = 4, .chipset = BL_CHIPSET_AGA },
    { 30, 20, 4, 2, .actors = 4, .bands = 4 } },
  { BL_MACHINE_AMIGA, { 208, 100, .speed = 4, .chipset = BL_CHIPSET_AGA }, { 24, 20, 8, .bands = 5 } },
  { BL_MACHINE_DOS, { .speed = 4 }, { 26, 16, 4, .bands = 5 } },
  { BL_MACHINE_DOS, { 170, 90 }, { 24, 16, 4, 4, TRUE, BL_SCENE_TOP_DOWN, 4, 0, TRUE, .bands = 4 } },
};

START_TEST (every_frame_of_a_scene_is_the_plain_redraw)
{
  bl_check_display_scene (scenes[_i].machine, scenes[_i].settings, scenes[_i].shape, _i, 200);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, every_frame_of_a_scene_is_the_plain_redraw, 0, G_N_ELEMENTS (scenes));
}
