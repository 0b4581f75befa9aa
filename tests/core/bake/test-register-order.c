/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A level that takes an earlier one's colour registers must look as it does by itself. */
#include "core/bake/bake.h"
#include "core/preview/simulator.h"
#include "tests/support/random-scene.h"
#include "tests/support/suite.h"

#define WIDTH 128
#define HEIGHT 80

static const struct
{
  BlMachine machine;
  int depth;
  BlRandomScene shape;
} scenes[] = {
  { BL_MACHINE_AMIGA, 4, { 10, 16, 4, .actors = 4, .gradients = 1, .colour_zones = BL_ZONES_APART } },
  { BL_MACHINE_AMIGA, 4, { 10, 16, 4, 2, .colour_zones = BL_ZONES_APART } },
  { BL_MACHINE_AMIGA, 5, { 10, 10, 5, .hero = BL_SCENE_TOP_DOWN, .actors = 4, .has_sprites = TRUE } },
  { BL_MACHINE_AMIGA, 6, { 10, 10, 6, .gradients = 1, .is_aga = TRUE } },
  { BL_MACHINE_DOS,
    0,
    { 10, 10, 8, 2, .hero = BL_SCENE_TOP_DOWN, .has_status_bar = TRUE, .has_sprites = TRUE } },
};

static void
assert_same_pictures (const BlBake *bake, const BlBake *other, BlMachine machine)
{
  g_autoptr (BlSimulator) first = bl_simulator_new (bl_bake_get_pack (bake), machine);
  g_autoptr (BlSimulator) second = bl_simulator_new (bl_bake_get_pack (other), machine);

  for (int step = 0; step < 40; step++)
    {
      bl_simulator_step (first, BL_KEY_DOWN);
      bl_simulator_step (second, BL_KEY_DOWN);
      if (step % 8 == 0)
        ck_assert (memcmp (bl_simulator_scan_out (first), bl_simulator_scan_out (second),
                           sizeof (guint32) * WIDTH * HEIGHT)
                   == 0);
    }
}

/* The earlier level is the same one, with the registers of each bank moved round by one. */
START_TEST (a_level_takes_the_registers_and_keeps_its_picture)
{
  g_autoptr (BlProject) project = bl_random_scene (_i, scenes[_i].shape);
  g_autoptr (GPtrArray) earlier = g_ptr_array_new_with_free_func ((GDestroyNotify) bl_bake_free);
  BlGame game;
  int moved = 0;

  bl_game_init (&game, project, 0, scenes[_i].machine, &(BlSettings){ WIDTH, HEIGHT, scenes[_i].depth, 4 });
  g_ptr_array_add (earlier, bl_bake_new_for_game (&game, 0, NULL, NULL));

  BlColourPlan *wanted = (BlColourPlan *) bl_bake_get_colour_plan (earlier->pdata[0]);
  BlColourMap own = wanted->banks[0].map;

  for (BlColourBank *bank = wanted->banks; bank < wanted->banks + wanted->bank_count; bank++)
    for (int i = 2; i < bank->registers.count; i++)
      bl_colour_map_swap (&bank->map, bank->registers.first + i - 1, bank->registers.first + i);

  g_autoptr (BlBake) bake = bl_bake_new_after (&game, 0, earlier, NULL, NULL);
  const BlColourBank *taken = bl_bake_get_colour_plan (bake)->banks;

  for (int i = 0; i < BL_SOURCE_COLOURS; i++)
    moved += taken->use.pixels[i] > 0 && taken->map.registers[i] != own.registers[i]
             && taken->map.registers[i] == wanted->banks[0].map.registers[i];
  ck_assert_int_ge (moved, 4);
  assert_same_pictures (bake, earlier->pdata[0], scenes[_i].machine);
}
END_TEST

static BlRandomScene
choose_scene (GRand *random)
{
  BlRandomScene shape = { 12, 16 };

  shape.is_aga = g_rand_int_range (random, 0, 3) == 0;
  shape.depth = g_rand_int_range (random, 3, shape.is_aga ? 9 : 6);
  shape.playfields = g_rand_int_range (random, 1, 3);
  shape.has_foreground = shape.playfields == 2 && g_rand_boolean (random);
  shape.hero = g_rand_int_range (random, 0, 3);
  shape.has_status_bar = shape.hero != BL_SCENE_NO_HERO && g_rand_boolean (random);
  shape.actors = g_rand_int_range (random, 0, 8);
  shape.gradients = g_rand_int_range (random, 0, 3);
  shape.has_sprites = shape.hero != BL_SCENE_NO_HERO && g_rand_boolean (random);
  shape.colour_zones = g_rand_int_range (random, 0, 2);
  return shape;
}

START_TEST (any_level_keeps_its_picture_after_shuffled_registers)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);
  BlRandomScene shape = choose_scene (random);
  BlMachine machine = _i % 4 == 3 ? BL_MACHINE_DOS : BL_MACHINE_AMIGA;
  g_autoptr (BlProject) project = bl_random_scene (_i, shape);
  g_autoptr (GPtrArray) earlier = g_ptr_array_new_with_free_func ((GDestroyNotify) bl_bake_free);
  g_autoptr (GError) error = NULL;
  BlGame game;

  bl_game_init (&game, project, 0, machine,
                &(BlSettings){ WIDTH, HEIGHT, machine == BL_MACHINE_AMIGA ? shape.depth : 0, 4 });
  g_ptr_array_add (earlier, bl_bake_new_for_game (&game, 0, NULL, &error));
  bl_assert_no_error (error);

  BlColourPlan *wanted = (BlColourPlan *) bl_bake_get_colour_plan (earlier->pdata[0]);

  for (BlColourBank *bank = wanted->banks; bank < wanted->banks + wanted->bank_count; bank++)
    for (int i = 1; i < bank->registers.count; i++)
      bl_colour_map_swap (&bank->map, bank->registers.first + i,
                          bank->registers.first + g_rand_int_range (random, 0, i + 1));

  g_autoptr (BlBake) bake = bl_bake_new_after (&game, 0, earlier, NULL, NULL);

  assert_same_pictures (bake, earlier->pdata[0], machine);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, any_level_keeps_its_picture_after_shuffled_registers, 0,
                       bl_test_is_long () ? 300 : 4);
  tcase_add_loop_test (tests, a_level_takes_the_registers_and_keeps_its_picture, 0, G_N_ELEMENTS (scenes));
}
