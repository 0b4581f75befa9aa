/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which cells the bake lets pickups and rules change, and what it refuses. */
#include "tests/core/engine/game/cell-game.h"

START_TEST (a_wide_hero_takes_every_pickup_that_it_touches_in_one_step)
{
  g_auto (Game) game = new_game (1, (Shape){ 8 }, _i, 320, 256);
  BlObject *hero = add_actor (bl_project_edit_level (game.project, 0), "hero", (BlRect){ 80, 80, 8, 8 });

  bl_test_tune (hero, "platformer", FALSE);
  for (int i = 0; i < 20 * 20; i++)
    paint (&game, ITEMS, i % 20, i / 20, named[COIN].cell);
  start (&game);
  game.world->hero.actor->body.width = 40;
  game.world->hero.actor->body.height = 24;
  bl_simulator_step (game.simulator, 0);
  ck_assert_int_eq (game.world->counters[BL_COUNTER_PICKUPS], 5 * 3);
  bl_simulator_step (game.simulator, 0);
  ck_assert_int_eq (game.world->counters[BL_COUNTER_PICKUPS], 5 * 3);

  /* The preview enters the same pack again. */
  g_autofree BlWorld *again = bl_test_start_world (game.world->pack);

  ck_assert_uint_eq (bl_collision_at (&again->collision, 84, 84), BL_COLLISION_PICKUP);
}
END_TEST

START_TEST (a_layer_that_one_machine_lacks_is_not_the_one_that_is_cleared)
{
  g_auto (Game) game = new_game (1, (Shape){ 16 }, _i, 320, 256);
  BlBox box = { 32, 32, 47, 47 };

  bl_level_edit_layer (bl_project_edit_level (game.project, 0), TOP)->left_out = 1 << BL_MACHINE_AMIGA;
  paint (&game, GROUND, 2, 2, (BlCell){ 1, 1, .flags = BL_FLAG_SOLID });
  paint (&game, TOP, 2, 2, (BlCell){ 2, 1 });
  add_use (&game, -1, NOTHING, (BlCellArea){ BL_CELL_AREA_RECTANGLE, { 32, 32, 16, 16 } });
  start (&game);
  ck_assert_uint_eq (bl_collision_under (&game.world->collision, &box), BL_COLLISION_SOLID);
  bl_cells_set_tile (&game.world->cells, &box, 0);
  ck_assert_uint_eq (bl_collision_under (&game.world->collision, &box), 0);
}
END_TEST

static void
assert_refused (const Game *game, const char *part)
{
  g_autoptr (GError) error = NULL;

  ck_assert_ptr_null (try_bake (game->project, game->machine, game->uses, &error));
  bl_assert_contains (error->message, part);
  g_array_set_size (game->uses, 0);
}

START_TEST (what_cannot_be_baked_is_refused_with_the_reason)
{
  g_auto (Game) small = new_game (1, (Shape){ 4, TRUE }, BL_MACHINE_AMIGA, 320, 256);
  g_auto (Game) large = new_game (1, (Shape){ 16 }, BL_MACHINE_DOS, 16 * 300, 16 * 300);
  BlLevel *level = bl_project_edit_level (large.project, 0);

  add_use (&small, -1, WALL, (BlCellArea){ BL_CELL_AREA_ANYWHERE });
  assert_refused (&small, "multiples of 16");
  add_use (&small, -1, COIN, (BlCellArea){ BL_CELL_AREA_RECTANGLE, { 64, 32, 16, 16 } });
  assert_refused (&small, "block at cell 16, 8 in more than 1024 ways");
  add_use (&large, -1, TREE, (BlCellArea){ BL_CELL_AREA_ANYWHERE });
  assert_refused (&large, "“tree” does not");
  add_use (&large, -1, WALL, (BlCellArea){ BL_CELL_AREA_LEVEL });
  assert_refused (&large, "More than 65535 of its cells");

  g_array_append_vals (level->playfields, &(BlPlayfield){ 1, 1 }, 1);
  g_array_index (level->playfields, BlPlayfield, 0).parallax_x = 0.5;
  for (guint i = ITEMS; i < level->layers->len; i++)
    bl_level_edit_layer (level, i)->playfield = 1;
  add_use (&large, GROUND, 0, (BlCellArea){ BL_CELL_AREA_LEVEL });
  assert_refused (&large, "“Ground” cannot be shown or hidden");
  bl_level_edit_layer (level, ROOF)->name[0] = 'W';
  add_use (&large, ROOF, 0, (BlCellArea){ BL_CELL_AREA_LEVEL });
  assert_refused (&large, "no tile layer “Roof”");
  bl_properties_remove (
      &bl_tileset_edit_tile (bl_project_edit_tileset (large.project, 0), named[WALL].cell.tile)->properties,
      "name");
  add_use (&large, -1, WALL, (BlCellArea){ BL_CELL_AREA_LEVEL });
  assert_refused (&large, "no tile has a property “name” that says “wall”");
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, a_wide_hero_takes_every_pickup_that_it_touches_in_one_step, 0, 2);
  tcase_add_loop_test (tests, a_layer_that_one_machine_lacks_is_not_the_one_that_is_cleared, 0, 2);
  tcase_add_test (tests, what_cannot_be_baked_is_refused_with_the_reason);
}
