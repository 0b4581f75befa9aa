/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The one pool: its size for each level, and actors that a game's code spawns, takes over and moves. */
#include "core/bake/bake.h"
#include "core/engine/game/camera/view.h"
#include "tests/support/random-project.h"
#include "tests/support/random-scene.h"
#include "tests/support/suite.h"
#include "tests/support/world.h"

#define COLUMNS 100
#define WALL_COLUMN 10

/* The level has a wall from top to bottom, and so many pickups in its top left corner. */
static BlBake *
bake_level (int pickups, gboolean has_hero, gboolean is_kit)
{
  g_autoptr (BlProject) project = bl_random_project (1, (BlRandomProject){ COLUMNS, 20, .colours = 4 });
  BlLevel *level = bl_project_edit_level (project, 0);
  BlGame game;

  for (int row = 0; row < level->height; row++)
    bl_grid_set (bl_level_edit_layer (level, 0)->grid, WALL_COLUMN, row,
                 (BlCell){ .tileset = 1, .flags = BL_FLAG_SOLID });
  bl_level_insert_layer (level, -1, bl_layer_new_objects ("Actors"));
  for (int i = 0; i < pickups; i++)
    bl_test_add_object (level, "pickup", 0, (BlRect){ i, 0, 16, 16 })->tile.tileset = 1;
  if (has_hero)
    bl_test_add_object (level, "hero", 0, (BlRect){ 64, 64, 16, 16 })->tile.tileset = 1;
  bl_game_init (&game, project, BL_ALL_LEVELS, BL_MACHINE_AMIGA, NULL);
  game.is_kit = is_kit;
  return bl_bake_new_for_game (&game, 0, NULL, NULL);
}

static const struct
{
  int pickups;
  gboolean has_hero;
  gboolean is_kit;
  int capacity;
} sizes[] = {
  { 0, FALSE, FALSE, 0 }, { 7, TRUE, FALSE, 8 }, { 7, FALSE, TRUE, 71 }, { 120, TRUE, TRUE, 161 }
};

/* The sanitizers see to it that the world stays within what was measured. */
START_TEST (a_level_has_room_for_its_own_actors_and_no_more)
{
  g_autoptr (BlBake) bake = bake_level (sizes[_i].pickups, sizes[_i].has_hero, sizes[_i].is_kit);
  g_autofree BlWorld *world = bl_test_start_world (bl_bake_get_pack (bake));

  while (bl_actor_pool_spawn (&world->actors, 50, 50) != NULL)
    bl_world_step (world, 0);
  ck_assert_int_eq (world->actors.count, sizes[_i].capacity);
  ck_assert_uint_le (bl_world_measure (world->pack), 300 + 128 * sizes[_i].capacity);
}
END_TEST

START_TEST (an_actor_that_is_taken_over_stays_awake_and_once_removed_stays_away)
{
  g_autoptr (BlBake) bake = bake_level (2, FALSE, TRUE);
  g_autofree BlWorld *world = bl_test_start_world (bl_bake_get_pack (bake));
  BlActor *actor = world->actors.awake[0];

  ck_assert (bl_actor_pool_take_over (&world->actors, actor));
  bl_world_jump (world, world->camera.x.max, 0);
  ck_assert_int_eq (world->actors.count, 1);
  bl_world_jump (world, 0, 0);
  ck_assert_int_eq (bl_world_count_bobs (world), 2);

  /* In 16 bits this would be the same place. */
  bl_body_put (&actor->body, actor->body.x + 0x10000, actor->body.y);
  ck_assert_int_eq (bl_world_count_bobs (world), 1);

  bl_actor_pool_discard (&world->actors, actor);
  bl_actor_pool_sweep (&world->actors);
  bl_world_jump (world, world->camera.x.max, 0);
  bl_world_jump (world, 0, 0);
  ck_assert_int_eq (world->actors.count, 1);
  ck_assert_int_eq (world->actors.spare_count, 0);
}
END_TEST

START_TEST (any_actors_body_stops_at_a_wall_at_any_speed)
{
  g_autoptr (BlBake) bake = bake_level (0, FALSE, TRUE);
  g_autofree BlWorld *world = bl_test_start_world (bl_bake_get_pack (bake));
  BlBody *body = &bl_actor_pool_spawn (&world->actors, 0, 0)->body;

  for (int pixels = 1; pixels <= 300; pixels += 13)
    for (body->width = 1; body->width <= 40; body->width += 13)
      {
        bl_body_put (body, 30, 100);
        while (bl_body_slide_x (body, &world->collision, pixels))
          continue;
        ck_assert_int_eq (bl_body_box (body).right, WALL_COLUMN * 16 - 1);
        bl_body_put (body, 400, 100);
        for (int frame = 0; frame < 400; frame++)
          bl_body_walk (body, &world->collision, -pixels, false);
        ck_assert_int_eq (bl_body_box (body).left, WALL_COLUMN * 16 + 16);
      }
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, a_level_has_room_for_its_own_actors_and_no_more, 0, G_N_ELEMENTS (sizes));
  tcase_add_test (tests, an_actor_that_is_taken_over_stays_awake_and_once_removed_stays_away);
  tcase_add_test (tests, any_actors_body_stops_at_a_wall_at_any_speed);
}
