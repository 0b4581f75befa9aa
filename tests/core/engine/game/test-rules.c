/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Actor types and rules in play, on small levels drawn as text. Places and times are worked out by hand. */
#include "core/bake/bake.h"
#include "core/edit/layers/level-edits.h"
#include "core/edit/types/stock-types.h"
#include "core/engine/game/checksum.h"
#include "tests/support/random-project.h"
#include "tests/support/random-scene.h"
#include "tests/support/suite.h"
#include "tests/support/world.h"

#define L BL_KEY_LEFT
#define R BL_KEY_RIGHT
#define JUMP BL_KEY_FIRE

/* Each game is played on both machines at once, which must agree on its state after every step. */
typedef struct
{
  BlProject *project;
  BlLevel *level;
  BlObject *hero;
  GHashTable *objects; /* by their letters; the last of each */
  BlBake *bakes[BL_MACHINE_COUNT];
  BlWorld *worlds[BL_MACHINE_COUNT];
  gpointer memories[BL_MACHINE_COUNT];
  BlWorld *world;
  int jumps; /* how often the display had to start afresh */
} Game;

static void
game_clear (Game *game)
{
  for (int i = 0; i < BL_MACHINE_COUNT; i++)
    {
      g_free (game->worlds[i]);
      g_free (game->memories[i]);
      bl_bake_free (game->bakes[i]);
    }
  g_hash_table_unref (game->objects);
  bl_shared_unref (game->project);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Game, game_clear)

static void
set (BlProperties **properties, const char *name, const char *value)
{
  bl_properties_set (properties, name, BL_PROPERTY_STRING, value);
}

static BlObject *
object_at (const Game *game, char letter)
{
  return g_hash_table_lookup (game->objects, GINT_TO_POINTER (letter));
}

static void
give (const Game *game, char letter, const char *name, const char *value)
{
  set (&object_at (game, letter)->properties, name, value);
}

static const char *
find_type (char letter)
{
  static const char *const types[128] = {
    ['@'] = "hero",   ['w'] = "walker", ['c'] = "chaser",     ['t'] = "turret", ['m'] = "moving-platform",
    ['s'] = "spring", ['k'] = "key",    ['d'] = "door",       ['x'] = "switch", ['b'] = "crate",
    ['i'] = "sign",   ['p'] = "pickup", ['f'] = "checkpoint", ['h'] = "hazard", ['e'] = "exit",
  };

  return g_ascii_isupper (letter) ? "" : types[(int) letter];
}

/* Cells are 16×16, as are the objects. A capital is a region without a type, named by its letter. The hero's
 * box is 12 wide, and 14 or 8 high. */
static Game
draw_level (gboolean is_platformer, const char *text)
{
  static const char signs[] = "#-|/\\o^";
  g_auto (GStrv) rows = g_strsplit (text, "\n", -1);
  BlRandomProject shape = { (int) strlen (rows[0]), (int) g_strv_length (rows), .colours = 4 };
  Game game = { bl_random_project (1, shape), .objects = g_hash_table_new (NULL, NULL) };

  for (const char *letter = text; *letter != '\0'; letter++)
    if (g_ascii_islower (*letter) && find_type (*letter) != NULL)
      bl_project_add_stock_type (game.project, find_type (*letter), NULL);
  game.level = bl_project_edit_level (game.project, 0);
  bl_level_insert_layer (game.level, -1, bl_layer_new_objects ("Actors"));
  for (int i = 0; i < shape.width * shape.height; i++)
    {
      BlPoint cell = { i % shape.width, i / shape.width };
      char letter = rows[cell.y][cell.x];
      const char *sign = strchr (signs, letter);

      bl_grid_set (bl_level_edit_layer (game.level, 0)->grid, cell.x, cell.y,
                   sign == NULL ? (BlCell){ 0 }
                                : (BlCell){ .tileset = 1, .flags = BL_FLAG_SOLID << (sign - signs) });
      if (find_type (letter) == NULL)
        continue;

      BlObject *object = bl_test_add_object (game.level, find_type (letter), 0,
                                             (BlRect){ cell.x * 16, cell.y * 16, 16, 16 });

      bl_set_string (&object->name, (char[]){ letter, '\0' });
      g_hash_table_insert (game.objects, GINT_TO_POINTER (letter), object);
    }
  game.hero = object_at (&game, '@');
  game.hero->tile.tileset = 1;
  bl_test_tune (game.hero, "platformer", is_platformer);
  return game;
}

static void
enter (Game *game, guint number)
{
  for (int i = 0; i < BL_MACHINE_COUNT; i++)
    {
      g_autoptr (GError) error = NULL;
      BlGame packs;

      bl_game_init (&packs, game->project, BL_ALL_LEVELS, i, NULL);
      bl_bake_free (game->bakes[i]);
      game->bakes[i] = bl_bake_new_for_game (&packs, number, NULL, &error);
      bl_assert_no_error (error);

      const BlPack *pack = bl_bake_get_pack (game->bakes[i]);

      game->memories[i] = g_realloc (game->memories[i], bl_world_measure (pack));
      if (game->worlds[i] == NULL)
        game->worlds[i] = bl_test_start_world (pack);
      else
        bl_world_enter (game->worlds[i], pack, game->memories[i]);
    }
  game->world = game->worlds[0];
}

static void
hold (Game *game, BlKeys keys, int steps)
{
  if (game->world == NULL)
    enter (game, 0);
  for (; steps > 0; steps--)
    {
      BlStepResult result = bl_world_step (game->worlds[0], keys);

      ck_assert_int_eq (bl_world_step (game->worlds[1], keys), result);
      ck_assert_uint_eq (bl_checksum_add_state (0, game->worlds[0]),
                         bl_checksum_add_state (0, game->worlds[1]));
      game->jumps += result == BL_STEP_JUMPED;
      if (result == BL_STEP_LEFT)
        enter (game, game->world->next_pack);
    }
}

static int
counter (const Game *game, const char *name)
{
  guint index = 0;

  ck_assert (g_ptr_array_find_with_equal_func ((GPtrArray *) bl_bake_get_counters (game->bakes[0]), name,
                                               g_str_equal, &index));
  return game->world->counters[index];
}

/* Returns the awake actor of that type that is furthest left, or NULL. */
static const BlActor *
find (const Game *game, const char *type, int *count)
{
  const BlActor *found = NULL;

  *count = 0;
  for (int i = 0; i < game->world->actors.count; i++)
    {
      const BlActor *actor = game->world->actors.awake[i];

      if ((actor->memory.flags & BL_ACTOR_IS_REMOVED)
          || !g_str_equal (bl_bake_name_actor (game->bakes[0], actor), type))
        continue;
      *count += 1;
      found = found == NULL || actor->body.x < found->body.x ? actor : found;
    }
  return found;
}

static int
count (const Game *game, const char *type)
{
  int found;

  find (game, type, &found);
  return found;
}

static const BlBody *
body (const Game *game, const char *type)
{
  int found;
  const BlActor *actor = find (game, type, &found);

  ck_assert_msg (actor != NULL, "no %s is awake", type);
  return &actor->body;
}

#define assert_foot(game, type, foot_x, foot_y)                                                              \
  ck_assert_msg (body (&(game), type)->x == (foot_x) && body (&(game), type)->y == (foot_y),                 \
                 "the foot is at %d, %d", body (&(game), type)->x, body (&(game), type)->y)

static BlActorType *
add_type (const Game *game, const char *name, const char *rules)
{
  BlActorType *type = bl_actor_type_new (name);

  set (&type->properties, "rules", rules);
  g_ptr_array_add (game->project->types, type);
  return type;
}

static void
size_box (const Game *game, char letter, const char *width, const char *height)
{
  give (game, letter, "box-width", width);
  give (game, letter, "box-height", height);
}

static const char *const speeds[] = { "30", "100", "800" };

START_TEST (a_walker_falls_and_turns_at_a_wall_and_at_an_edge)
{
  g_auto (Game) game = draw_level (TRUE, "....w.....\n"
                                         "..#.......\n"
                                         "..######..\n"
                                         "@.........\n"
                                         "##########");
  int least = G_MAXINT;
  int most = 0;

  size_box (&game, 'w', "16", "16");
  give (&game, 'w', "speed", speeds[_i]);
  if (_i == 2)
    object_at (&game, 'w')->y = 16;
  hold (&game, 0, 20);
  for (int step = 0; step < 400; step++)
    {
      hold (&game, 0, 1);
      ck_assert_int_eq (body (&game, "walker")->y, 32);
      least = MIN (least, body (&game, "walker")->x);
      most = MAX (most, body (&game, "walker")->x);
    }
  ck_assert (least == 48 + 8 && most == 128 - 8);
}
END_TEST

START_TEST (a_walker_that_is_placed_in_the_ground_walks_on_it)
{
  g_auto (Game) game = draw_level (TRUE, "@#.w....\n########");

  object_at (&game, 'w')->y = 3;
  hold (&game, 0, 50);
  assert_foot (game, "walker", 56 + 30, 16);
}
END_TEST

START_TEST (walkers_turn_at_each_other_and_never_pass)
{
  g_auto (Game) game = draw_level (TRUE, "@#w..w...w#\n###########");
  guint32 first;

  give (&game, 'w', "speed", speeds[_i]);
  hold (&game, 0, 1);
  first = find (&game, "walker", &(int){ 0 })->id;
  for (int step = 0; step < 600; step++)
    {
      hold (&game, 0, 1);
      ck_assert_uint_eq (find (&game, "walker", &(int){ 0 })->id, first);
    }
  ck_assert_int_eq (count (&game, "walker"), 3);
}
END_TEST

START_TEST (walkers_part_although_one_fell_on_the_other)
{
  g_auto (Game) game = draw_level (TRUE, "........w.......\n@#......w.......\n################");

  hold (&game, 0, 100);
  ck_assert (count (&game, "walker") == 2 && body (&game, "walker")->x < 136);
}
END_TEST

START_TEST (a_walker_that_survives_a_fast_landing_does_not_hurt)
{
  g_auto (Game) game = draw_level (TRUE, ".@.\n...\n...\n...\n...\n...\n...\n...\n#w#\n###");

  game.hero->y += 4 * _i;
  give (&game, '@', "rules", "when it starts do push self down 900");
  give (&game, '@', "fall-speed", "1000");
  give (&game, 'w', "health", "2");
  give (&game, 'w', "rules", "when hit do add 1 to hits");
  size_box (&game, 'w', "16", "16");
  hold (&game, 0, 80);
  ck_assert (counter (&game, "hits") == 2 && counter (&game, "lives") == 3);
}
END_TEST

START_TEST (a_walker_hurts_from_the_side_and_is_beaten_from_above)
{
  g_auto (Game) game =
      draw_level (TRUE, _i == 0 ? ".....\n.....\n@..w#\n#####" : "...@.\n.....\n..#w#\n#####");
  int highest = G_MAXINT;

  for (int step = 0; step < 50; step++)
    {
      hold (&game, _i == 0 ? R : 0, 1);
      highest = step > 15 ? MIN (highest, body (&game, "hero")->y) : highest;
    }
  ck_assert_int_eq (counter (&game, "lives"), _i == 0 ? 2 : 3);
  ck_assert_int_eq (count (&game, "walker"), _i == 0);
  /* 180 pixels a second rise by 23 against a gravity of 700. */
  ck_assert (_i == 0 || highest < 20);
}
END_TEST

START_TEST (a_door_is_solid_at_any_speed_until_it_is_touched_with_a_key)
{
  g_auto (Game) game = draw_level (_i % 2, "k...@...d...d..\n###############");

  bl_test_tune (game.hero, "speed", _i < 2 ? 100 : 800);
  for (guint i = 0; i < bl_level_get_layer (game.level, 1)->objects->len; i++)
    if (bl_layer_get_object (bl_level_get_layer (game.level, 1), i) != game.hero)
      set (&bl_layer_edit_object (bl_level_edit_layer (game.level, 1), i)->properties, "box-width", "2");
  hold (&game, R, 60);
  assert_foot (game, "hero", 135 - 6, 16);
  hold (&game, L, 80);
  ck_assert (counter (&game, "keys") == 1 && count (&game, "key") == 0);
  hold (&game, R, 150);
  assert_foot (game, "hero", 199 - 6, 16);
  ck_assert (counter (&game, "keys") == 0 && count (&game, "door") == 1);
}
END_TEST

START_TEST (a_switch_opens_its_target_however_far_or_else_every_door)
{
  g_autofree char *gap = g_strnfill (60, '.');
  g_autofree char *text = g_strdup_printf ("d.x.@%sd..", gap);
  g_auto (Game) game = draw_level (FALSE, text);

  if (_i == 0)
    bl_test_tune (object_at (&game, 'x'), "target", (int) object_at (&game, 'd')->id);
  hold (&game, L, 20);
  ck_assert_int_eq (count (&game, "door"), _i == 0);
  hold (&game, R, 600);
  assert_foot (game, "hero", 68 * 16 - 6, 16);
}
END_TEST

START_TEST (a_platform_carries_the_hero_and_a_walker)
{
  static const BlPoint ways[] = { { 64, 0 }, { 0, 48 }, { -40, -30 } };
  g_auto (Game) game =
      draw_level (TRUE, "............\n............\n............\n....@w......\n....m.......\n"
                        "............\n............\n............\n............\n............");
  BlObject *platform = object_at (&game, 'm');
  BlObject *path = bl_test_add_object (game.level, "", 0, (BlRect){ 72, 80 });

  path->shape = BL_SHAPE_POLYLINE;
  g_array_append_vals (path->points, (BlPoint[]){ { 0, 0 }, ways[_i % 3] }, 2);
  bl_test_tune (platform, "path", (int) path->id);
  bl_test_tune (platform, "speed", _i < 3 ? 40 : 500);
  size_box (&game, 'm', "96", "16");
  give (&game, 'm', "solid", _i % 2 ? "true" : "false");
  give (&game, 'w', "speed", "1");
  object_at (&game, 'w')->x += 12;
  hold (&game, 0, 60);

  int offset = body (&game, "hero")->x - body (&game, "moving-platform")->x;

  for (int step = 0; step < 300; step++)
    {
      hold (&game, 0, 1);
      assert_foot (game, "hero", body (&game, "moving-platform")->x + offset,
                   body (&game, "moving-platform")->y - 16);
      ck_assert_int_eq (body (&game, "walker")->y, body (&game, "hero")->y);
    }
  ck_assert (counter (&game, "lives") == 3 && game.world->hero.motion == BL_HERO_IDLE);
}
END_TEST

START_TEST (the_hero_jumps_up_through_a_platform_and_drops_through_it)
{
  g_auto (Game) game = draw_level (TRUE, "...\n...\n.m.\n.@.\n###");

  give (&game, 'm', "moving", "false");
  size_box (&game, 'm', "16", "16");
  give (&game, '@', "drops-through", "true");
  hold (&game, JUMP, 50);
  assert_foot (game, "hero", 24, 32);
  hold (&game, BL_KEY_DOWN, 1);
  hold (&game, BL_KEY_DOWN | JUMP, 40);
  assert_foot (game, "hero", 24, 64);
}
END_TEST

START_TEST (a_solid_actor_pushes_the_hero_and_crushes_it_against_a_wall)
{
  g_auto (Game) game = draw_level (_i, "m.@..#\n######");

  give (&game, 'm', "solid", "true");
  give (&game, 'm', "speed", "50");
  size_box (&game, 'm', "16", "16");
  hold (&game, 0, 40);
  assert_foot (game, "hero", 48 + 8 + 6, 16);
  hold (&game, 0, 12);
  ck_assert_int_eq (counter (&game, "lives"), 3);
  hold (&game, 0, 1);
  ck_assert_int_eq (counter (&game, "lives"), 2);
}
END_TEST

START_TEST (a_stopped_platform_goes_on_from_where_it_stood)
{
  g_auto (Game) game = draw_level (FALSE, "m.......\n@.......");

  give (&game, 'm', "speed", "50");
  give (&game, 'm', "moving", "false");
  give (&game, 'm', "rules",
        "when fire is pressed do set moving to 1\nwhen fire2 is pressed do set moving to 0");
  hold (&game, 0, 33);
  assert_foot (game, "moving-platform", 8, 16);
  hold (&game, BL_KEY_FIRE, 20);
  hold (&game, BL_KEY_FIRE2, 77);
  assert_foot (game, "moving-platform", 28, 16);
  hold (&game, BL_KEY_FIRE, 51);
  assert_foot (game, "moving-platform", 8 + 64 - 6, 16);
}
END_TEST

START_TEST (a_spring_throws_the_hero_as_high_as_its_strength_says)
{
  g_auto (Game) game = draw_level (TRUE, ".\n.\n.\n.\n.\n.\n.\n@\n.\ns\n#");
  int highest = G_MAXINT;

  size_box (&game, 's', "16", "16");
  for (int step = 0; step < 60; step++)
    {
      hold (&game, 0, 1);
      highest = MIN (highest, body (&game, "hero")->y);
    }
  /* 350² / (2 × 700) is 87, from about the spring's top. */
  ck_assert_int_le (ABS (highest - (144 - 87)), 5);
}
END_TEST

START_TEST (a_checkpoint_is_where_the_next_life_starts)
{
  g_auto (Game) game = draw_level (TRUE, "@..f..h.\n########");

  hold (&game, R, 45);
  hold (&game, 0, 60);
  assert_foot (game, "hero", 56, 16);
  ck_assert (counter (&game, "lives") == 2 && game.jumps == 1);
}
END_TEST

START_TEST (a_hero_with_health_is_safe_for_a_second_after_each_hurt)
{
  g_auto (Game) game = draw_level (FALSE, "@h");

  give (&game, '@', "health", "3");
  give (&game, '@', "rules",
        "when hit do add 1 to hits\nwhen beaten do add 1 to falls\nwhen it starts do add 1 to starts");
  size_box (&game, 'h', "64", "16");
  for (int health = 2; health >= 0; health--)
    {
      hold (&game, 0, 50);
      ck_assert (counter (&game, "health") == health && counter (&game, "hits") == 3 - health);
    }
  ck_assert (counter (&game, "lives") == 2 && counter (&game, "falls") == 1);
  hold (&game, 0, 50);
  ck_assert (counter (&game, "health") == 3 && counter (&game, "starts") == 2);
  hold (&game, 0, 1);
  ck_assert_int_eq (counter (&game, "health"), 2);
}
END_TEST

START_TEST (a_new_life_can_flee_from_the_chaser_that_took_the_last)
{
  g_auto (Game) game = draw_level (FALSE, "c.@.............");

  while (game.jumps == 0)
    hold (&game, 0, 1);
  hold (&game, 0, 20);
  hold (&game, R, 100);
  assert_foot (game, "hero", 240, 16);
  ck_assert_int_eq (counter (&game, "lives"), 2);
}
END_TEST

START_TEST (a_new_life_at_an_entrance_does_not_take_the_way_back)
{
  g_auto (Game) game = draw_level (FALSE, "@.e..h");

  give (&game, 'e', "entrance", "e");
  give (&game, 'e', "level", game.level->name);
  give (&game, 'e', "rules", "when touched by hero do add 1 to trips");
  hold (&game, R, 40);
  hold (&game, 0, 100);
  assert_foot (game, "hero", 40, 16);
  ck_assert (counter (&game, "lives") == 2 && counter (&game, "trips") == 1);
}
END_TEST

START_TEST (an_objects_own_rule_runs_although_its_types_ends_it_or_the_hero)
{
  g_auto (Game) game = draw_level (FALSE, "@.k.d.p.h");

  give (&game, 'k', "rules", "when touching hero do add 1 to n");
  give (&game, 'd', "rules", "when touched by hero if keys = 0 do add 5 to n");
  give (&game, 'p', "rules", "when touched by hero do add 10 to n");
  give (&game, 'h', "rules", "when touching hero do add 100 to n");
  give (&game, '@', "rules",
        "when touched by key do add 1000 to n\nwhen touched by hazard do add 10000 to n");
  hold (&game, R, 80);
  ck_assert_int_eq (counter (&game, "n"), 11111);
}
END_TEST

START_TEST (both_sides_get_a_touch_whichever_comes_first)
{
  g_auto (Game) game = draw_level (FALSE, _i % 2 ? "A...B\n@...." : "B...A\n@....");

  give (&game, 'A', "movement", "fly");
  give (&game, 'A', "direction", _i % 2 ? "right" : "left");
  give (&game, 'A', "rules", "when touched by enemy do add 1 to n, hurt other, remove self");
  give (&game, 'B', "health", "1");
  give (&game, 'B', "rules",
        _i < 2 ? "when touched by any do add 10 to n" : "when touching any do add 10 to n, hurt self");
  hold (&game, 0, 150);
  ck_assert (counter (&game, "n") == 11 && count (&game, "") == 0);
}
END_TEST

START_TEST (a_pickup_counts_in_the_step_that_costs_a_life)
{
  g_auto (Game) game = draw_level (FALSE, _i ? "@.ph" : "@.hp");

  object_at (&game, 'p')->x = object_at (&game, 'h')->x;
  hold (&game, R, 40);
  ck_assert (counter (&game, "pickups") == 1 && counter (&game, "lives") == 2);
}
END_TEST

START_TEST (a_shot_that_is_taller_than_the_hero_stays_out_of_the_ground)
{
  g_auto (Game) game = draw_level (TRUE, "........\n........\n@......t\n########");

  bl_project_add_stock_type (game.project, "shot", NULL);
  set (&bl_project_edit_type (game.project, bl_project_type_index (game.project, _i ? "shot" : "bullet"))
            ->properties,
       "box-height", "20");
  give (&game, 't', "health", "1");
  give (&game, '@', "rules", "when fire2 is pressed do shoot shot");
  hold (&game, _i ? BL_KEY_FIRE2 : 0, 190);
  ck_assert (count (&game, "turret") == !_i && counter (&game, "lives") == 2 + _i);
}
END_TEST

START_TEST (a_chaser_waits_for_the_hero_and_slides_along_walls)
{
  g_auto (Game) game = draw_level (FALSE, "@.........#....c\n................\n................");

  give (&game, 'c', "speed", "50");
  size_box (&game, 'c', "16", "16");
  hold (&game, 0, 30);
  assert_foot (game, "chaser", 248, 16);
  hold (&game, R, 200);
  ck_assert (body (&game, "chaser")->x == 176 + 8 && ABS (body (&game, "chaser")->y - 20) <= 1);
  hold (&game, BL_KEY_DOWN, 100);
  ck_assert_int_eq (counter (&game, "lives"), 2);
}
END_TEST

START_TEST (a_turret_hits_a_hero_in_range_unless_a_wall_or_a_door_is_between)
{
  static const char *const levels[] = { "@.......\n........\n........\n.......t", "@..#...t", "@..d...t",
                                        "@............t" };
  g_auto (Game) game = draw_level (FALSE, levels[_i]);

  hold (&game, 0, 99);
  ck_assert_int_eq (count (&game, "bullet"), 0);
  hold (&game, 0, 1);
  ck_assert_int_eq (count (&game, "bullet"), _i != 3);
  hold (&game, 0, 90);
  ck_assert (count (&game, "bullet") == 0 && counter (&game, "lives") == 3 - (_i == 0));
}
END_TEST

START_TEST (shots_come_at_the_rules_pace_and_break_a_crate_at_any_speed)
{
  g_auto (Game) game = draw_level (TRUE, "@.......b......\n###############");

  bl_project_add_stock_type (game.project, "shot", NULL);
  set (&bl_project_edit_type (game.project, bl_project_type_index (game.project, "shot"))->properties,
       "speed", speeds[_i + 1]);
  size_box (&game, 'b', "1", "16");
  give (&game, 'b', "health", "2");
  give (&game, 'b', "solid", _i == 0 ? "true" : "false");
  give (&game, '@', "rules", "when fire2 is held do shoot shot, add 1 to shots, wait 0.2");
  hold (&game, BL_KEY_FIRE2, 10);
  hold (&game, 0, 100);
  ck_assert (counter (&game, "shots") == 1 && count (&game, "crate") == 1);
  hold (&game, BL_KEY_FIRE2, 31);
  hold (&game, 0, 150);
  ck_assert (counter (&game, "shots") == 5 && count (&game, "crate") == 0 && count (&game, "shot") == 0);
}
END_TEST

START_TEST (a_flier_keeps_to_its_wave_through_walls)
{
  g_auto (Game) game = draw_level (
      FALSE, "@...........\n............\n............\n.A..##......\n............\n............");

  give (&game, 'A', "movement", "fly");
  give (&game, 'A', "speed", "50");
  give (&game, 'A', "wave-height", "20");
  give (&game, 'A', "wave-time", "2000");
  for (int quarter = 1; quarter <= 4; quarter++)
    {
      hold (&game, 0, 25);
      assert_foot (game, "", 24 + 25 * quarter, 64 + (quarter == 1 ? -20 : quarter == 3 ? 20 : 0));
    }
}
END_TEST

START_TEST (every_pickup_on_the_way_counts_at_any_speed)
{
  g_auto (Game) game = draw_level (FALSE, "@.pop.ooo.ppp...");
  BlLayer *layer = bl_level_edit_layer (game.level, 1);

  for (guint i = 0; i < layer->objects->len; i++)
    set (&bl_layer_edit_object (layer, i)->properties, "box-width", "2");
  for (int i = 0; i < 5; i++)
    bl_test_add_object (game.level, "pickup", 0, (BlRect){ 100, 12, 1, 1 });
  give (&game, '@', "speed", speeds[_i]);
  hold (&game, R, 420);
  ck_assert_int_eq (counter (&game, "pickups"), 5 + 4 + 5);
}
END_TEST

START_TEST (a_touch_begins_once_and_knows_its_side)
{
  static const BlKeys ways[] = { BL_KEY_DOWN, BL_KEY_UP, R, L };
  static const BlPoint starts[] = { { 32, 0 }, { 32, 64 }, { 0, 32 }, { 64, 32 } };
  g_auto (Game) game = draw_level (FALSE, "@....\n.....\n..A..\n.....\n.....");

  game.hero->x = starts[_i % 4].x;
  game.hero->y = starts[_i % 4].y;
  give (&game, 'A', "solid", _i < 4 ? "false" : "true");
  give (&game, 'A', "rules",
        "when touched by hero from above do add 1 to sides\nwhen touched by hero from below do add 10 to "
        "sides\n"
        "when touched by any from left do add 100 to sides\nwhen touched by hero from right do add 1000 to "
        "sides\n"
        "when touching hero do add 1 to steps");
  hold (&game, ways[_i % 4], 40);
  ck_assert_int_eq (counter (&game, "sides"), ((int[]){ 1, 10, 100, 1000 })[_i % 4]);
  ck_assert_int_gt (counter (&game, "steps"), 10);
}
END_TEST

static const struct
{
  const char *rules;
  int result; /* after 100 steps */
} sums[] = {
  { "when it starts do set n to 7, subtract 9 from n, add n to n", -4 },
  { "when every 0.5 do add 1 to n", 4 },
  { "when it starts do start timer 0.6\nwhen timer ends do add 1 to n, start timer 0.6", 3 },
  { "when every 0.02 do add 1 to n, wait 1, add 100 to n", 102 },
  { "when every 0.02 do add 30000 to n", 32767 },
  { "when every 0.1 if n < 3 and not n = 9 do add 1 to n", 3 },
  { "when every 0.02 if own <= 6 do add 1 to own, add 1 to n", 2 },
  { "when it starts do set n to fixed", 12 },
  { "when it starts do set n to hero.speed, add hero.platformer to n", 100 },
  { "when it starts do set solid to true\nwhen every 0.5 if solid != FALSE do add true to n", 4 },
  { "when it starts do say \"\", push self up 0, add 1 to n", 1 },
  { "when every 0.02 if chance 0 do add 1 to n\nwhen every 0.02 if chance 100 do add 2 to n", 200 },
  { "when it starts if hero is within 32 do add 1 to n\nwhen it starts if hero is within 33 do add 2 to n",
    2 },
  { "when it starts do remove self, wait 1, add 1 to n\nwhen every 0.1 do add 10 to n", 1 },
  { "when it starts do set hero.own to 3, set n to hero.own, add own to n", 8 },
  { "when it starts do send a\nwhen signal a do add 1 to n, send a, send a", 100 },
  { "when it starts do hurt self\nwhen hit do add 1 to n, hurt self", 3 },
  { "when it starts do hurt self by 5\nwhen beaten do add 1 to n, set health to 1, wait 0.5, hurt self", 4 },
  { "when it starts do spawn spore\nwhen every 0.02 if spore is within 1 do set n to 1", 1 },
};

START_TEST (rules_count_as_written_and_none_can_hang_a_step)
{
  g_auto (Game) game = draw_level (FALSE, "@.A");

  add_type (&game, "spore", "when it starts do spawn spore, spawn spore");
  set (&bl_project_edit_type (game.project, 0)->properties, "box-height", "16");
  give (&game, 'A', "own", "5");
  give (&game, 'A', "fixed", "12");
  give (&game, 'A', "health", "3");
  give (&game, 'A', "rules", sums[_i].rules);
  hold (&game, 0, 100);
  ck_assert_int_eq (counter (&game, "n"), sums[_i].result);
  ck_assert_int_eq (count (&game, "spore"), _i + 1 == G_N_ELEMENTS (sums) ? BL_MAX_SPAWNED : 0);
}
END_TEST

START_TEST (a_touch_of_what_is_spawned_on_the_hero_begins_once)
{
  g_auto (Game) game = draw_level (FALSE, "@");

  add_type (&game, "gift", "when touched by hero do add 1 to n");
  give (&game, '@', "rules", _i ? "when it starts do wait 0.1, spawn gift" : "when it starts do spawn gift");
  hold (&game, 0, 20);
  ck_assert_int_eq (counter (&game, "n"), 1);
}
END_TEST

START_TEST (chance_comes_as_often_as_it_says)
{
  g_auto (Game) game = draw_level (FALSE, "@");

  set (&game.level->properties, "rules", "when every 0.02 if chance 25 do add 1 to n");
  hold (&game, 0, 4000);
  ck_assert_int_le (ABS (counter (&game, "n") - 1000), 80);
}
END_TEST

START_TEST (a_signal_reaches_more_sleepers_than_can_be_awake)
{
  g_autofree char *gap = g_strnfill (1000, '.');
  g_autofree char *text = g_strdup_printf ("@%s", gap);
  g_auto (Game) game = draw_level (FALSE, text);

  add_type (&game, "ear", "when signal ring do add 1 to heard, remove self");
  for (int i = 0; i < 400; i++)
    bl_test_add_object (game.level, "ear", 0, (BlRect){ i * 40, 0, 4, 4 });
  give (&game, '@', "rules", "when fire is pressed do send ring");
  hold (&game, BL_KEY_FIRE, 2);
  hold (&game, 0, 1);
  hold (&game, BL_KEY_FIRE, 2);
  ck_assert (counter (&game, "heard") == 400 && game.world->actors.count == 1);
}
END_TEST

START_TEST (a_sleeper_keeps_its_health_and_starts_from_its_place)
{
  g_autofree char *gap = g_strnfill (60, '.');
  g_autofree char *text = g_strdup_printf ("@.A%s", gap);
  g_auto (Game) game = draw_level (FALSE, text);

  give (&game, 'A', "health", "5");
  give (&game, 'A', "rules",
        "when it starts do hurt self by 2, push self right 50\nwhen every 0.02 do set seen to health");
  give (&game, '@', "speed", "200");
  hold (&game, 0, 20);
  assert_foot (game, "", 50, 16);
  hold (&game, R, 220);
  ck_assert_int_eq (count (&game, ""), 0);
  hold (&game, L, 240);
  assert_foot (game, "", 40, 16);
  ck_assert_int_eq (counter (&game, "seen"), 3);
}
END_TEST

START_TEST (a_sign_stops_the_game_until_fire_and_its_rule_then_goes_on)
{
  g_auto (Game) game = draw_level (TRUE, "......\n......\n......\n@.i...\n######");

  give (&game, 'i', "rules", "when touched by hero do say \"More\", add 1 to read");
  size_box (&game, 'i', "16", "16");
  hold (&game, R, 100);
  for (int box = 0; box < 2; box++)
    {
      ck_assert (bl_dialogue_is_open (&game.world->dialogue) && counter (&game, "read") == box);
      ck_assert_int_lt (body (&game, "hero")->x, 32);
      hold (&game, 0, 40);
      hold (&game, JUMP, 5);
    }
  ck_assert (!bl_dialogue_is_open (&game.world->dialogue) && counter (&game, "read") == 1);
  ck_assert_int_eq (body (&game, "hero")->y, 64);
}
END_TEST

START_TEST (a_tile_runs_its_rules_and_changes_its_own_cell)
{
  g_auto (Game) game = draw_level (TRUE, ".....\n.....\n.....\n..@..\n#####");
  BlTileset *tileset = bl_project_edit_tileset (game.project, 0);

  set (&bl_tileset_edit_tile (tileset, 1)->properties, "rules",
       "when touched by hero from below do add 1 to pickups, set tile empty");
  set (&bl_tileset_edit_tile (tileset, 2)->properties, "rules",
       "when touched by hero from below do wait 0.1, clear tile, add 1 to broken");
  set (&bl_tileset_edit_tile (tileset, 2)->properties, "name", "empty");
  bl_tileset_edit_tile (tileset, 1)->flags = bl_tileset_edit_tile (tileset, 2)->flags = BL_FLAG_SOLID;
  for (int column = 1; column < 4; column++)
    bl_grid_set (bl_level_edit_layer (game.level, 0)->grid, column, 1, (BlCell){ 1, 1 });
  for (int jump = 0; jump < 3; jump++)
    {
      hold (&game, JUMP, 50);
      hold (&game, 0, 1);
      ck_assert (counter (&game, "pickups") == 1 && counter (&game, "broken") == (jump > 0));
    }
  ck_assert_int_eq (bl_collision_at (&game.world->collision, 40, 20), 0);
}
END_TEST

START_TEST (a_rule_switches_a_layer_in_a_named_area)
{
  g_auto (Game) game = draw_level (FALSE, "@A.G....");
  BlLayer *layer = bl_level_insert_layer (game.level, 1, bl_layer_new_tiles ("Gates", 8, 1));

  bl_grid_set (layer->grid, 3, 0, (BlCell){ 1, 1, .flags = BL_FLAG_SOLID });
  bl_grid_set (layer->grid, 6, 0, (BlCell){ 1, 1, .flags = BL_FLAG_SOLID });
  give (&game, 'A', "rules", "when touched by hero do fade, hide layer Gates in G");
  hold (&game, R, 100);
  assert_foot (game, "hero", 96 - 6, 16);
  ck_assert_int_eq (game.jumps, 1);
}
END_TEST

START_TEST (a_level_remembers_only_if_asked_and_an_entrance_may_lie_in_the_way_back)
{
  g_auto (Game) game = draw_level (FALSE, "@pox..e.d");

  set (&game.level->properties, "remembers", _i ? "true" : "false");
  give (&game, 'x', "rules", "when touched by hero if count = 0 do add 1 to count, add 1 to pulls");
  give (&game, 'x', "count", "0");
  give (&game, 'e', "entrance", "e");
  give (&game, 'e', "level", game.level->name);
  hold (&game, R, 42);
  hold (&game, 0, 10);
  assert_foot (game, "hero", 104, 16);
  ck_assert (game.world->frame < 12 && count (&game, "door") == !_i);
  hold (&game, L, 60);
  ck_assert_int_eq (counter (&game, "pickups"), _i ? 2 : 4);
  ck_assert_int_eq (counter (&game, "pulls"), _i ? 1 : 2);
}
END_TEST

static Game
draw_wide_level (void)
{
  g_autofree char *row = g_strnfill (100, '.');
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < 30; i++)
    g_string_append_printf (text, "%s%s", i == 0 ? "" : "\n", row);
  text->str[101 * 15 + 2] = '@';
  return draw_level (FALSE, text->str);
}

START_TEST (a_level_that_scrolls_carries_the_hero_and_keeps_it_in_view)
{
  g_auto (Game) game = draw_wide_level ();

  set (&game.level->properties, "scroll-x", "50");
  bl_grid_set (bl_level_edit_layer (game.level, 0)->grid, 50, 15, (BlCell){ .flags = BL_FLAG_SOLID });
  hold (&game, 0, 100);
  assert_foot (game, "hero", 140, 256);
  hold (&game, R, 200);
  assert_foot (game, "hero", 300 + 320 - 6, 256);
  hold (&game, L, 200);
  assert_foot (game, "hero", 500 + 6, 256);
  ck_assert (game.worlds[0]->camera.x.position == 500 && game.worlds[1]->camera.x.position == 500);
  hold (&game, 0, 288);
  ck_assert_int_eq (counter (&game, "lives"), 3);
  hold (&game, 0, 1);
  ck_assert_int_eq (counter (&game, "lives"), 2);
}
END_TEST

START_TEST (a_level_that_was_stopped_scrolls_back_to_there_after_a_lost_life)
{
  g_auto (Game) game = draw_wide_level ();

  set (&game.level->properties, "scroll-x", "50");
  set (&game.level->properties, "rules",
       "when it starts do wait 2, scroll across 0 down 0, wait 1, remove hero");
  hold (&game, 0, 140);
  ck_assert_int_eq (game.world->camera.x.position, 101);
  hold (&game, 0, 61);
  ck_assert (game.jumps == 1 && game.world->camera.x.position == 0);
  hold (&game, 0, 200);
  ck_assert_int_eq (game.world->camera.x.position, 101);
}
END_TEST

START_TEST (an_exit_can_lead_to_the_ending_whose_state_tells_games_apart)
{
  guint32 states[2];

  for (int i = 0; i < 2; i++)
    {
      g_auto (Game) game = draw_level (FALSE, i == 0 ? "@.e" : "@oe");

      give (&game, 'e', "level", "ending");
      ck_assert (bl_project_duplicate_level (game.project, 0, NULL));
      hold (&game, R, 20);
      ck_assert (game.world->pack->header->is_card);
      states[i] = bl_checksum_add_state (0, game.world);
      hold (&game, BL_KEY_FIRE, 1);
      ck_assert (game.world->pack->header->number == 0 && counter (&game, "pickups") == 0);
    }
  ck_assert_uint_ne (states[0], states[1]);
}
END_TEST

START_TEST (a_region_locks_the_camera_from_the_start_and_lets_it_go)
{
  g_auto (Game) game = draw_wide_level ();
  BlObject *lock = bl_test_add_object (game.level, "", 0, (BlRect){ 0, 200, 400, 270 });

  set (&lock->properties, "locks-camera", "true");
  for (int leg = 0; leg < 3; leg++)
    {
      hold (&game, R, leg == 0 ? 0 : 170);
      for (int i = 0; i < BL_MACHINE_COUNT; i++)
        {
          ck_assert_int_eq (game.worlds[i]->camera.x.position, ((int[]){ 0, 80, 720 - 160 - 16 })[leg]);
          ck_assert_int_eq (game.worlds[i]->camera.y.position,
                            leg < 2 ? 200 : 252 + 24 - (i == 0 ? 128 : 100));
        }
    }
}
END_TEST

START_TEST (a_shake_moves_even_a_camera_without_room_and_puts_it_back)
{
  g_auto (Game) game = _i ? draw_wide_level () : draw_level (FALSE, "@");
  int moves = 0;

  give (&game, '@', "rules", "when fire is pressed do shake 0.4");
  hold (&game, 0, 1);

  int rest = game.world->camera.y.position;

  for (int step = 0; step < 40; step++)
    {
      hold (&game, BL_KEY_FIRE, 1);
      moves += game.world->camera.y.position != rest;
    }
  ck_assert (moves == 10 && game.world->camera.y.position == rest);
}
END_TEST

START_TEST (a_change_to_a_type_reaches_all_but_what_an_object_overrides)
{
  g_auto (Game) game = draw_level (FALSE, "@.p.p.p.");
  BlActorType *type = add_type (&game, "pickup", "when touching hero do add value to pickups, remove self");

  set (&type->properties, "value", "10");
  give (&game, 'p', "value", "3");
  hold (&game, R, 60);
  ck_assert_int_eq (counter (&game, "pickups"), 23);
}
END_TEST

START_TEST (a_switch_starts_a_platform_that_waits)
{
  g_auto (Game) game = draw_level (FALSE, "m.......\n@.x.....");

  give (&game, 'm', "speed", "50");
  give (&game, 'm', "moving", "false");
  size_box (&game, 'x', "16", "16");
  hold (&game, 0, 30);
  hold (&game, R, 10);
  assert_foot (game, "moving-platform", 8, 16);
  hold (&game, 0, 20);
  assert_foot (game, "moving-platform", 28, 16);
}
END_TEST

START_TEST (only_a_platformer_breaks_a_crate_from_above)
{
  g_auto (Game) game = draw_level (_i, "@\n.\nb\n#");

  hold (&game, BL_KEY_DOWN, 60);
  ck_assert_int_eq (count (&game, "crate"), !_i);
}
END_TEST

START_TEST (a_signal_that_nobody_hears_gets_a_warning)
{
  static const char *const problems[] = { "“opne”, but no rule", "“open”, but its receiver has no rule",
                                          "“open”, but its receiver is not in", NULL };
  g_auto (Game) game = draw_level (FALSE, "@.x.d.k");
  g_autoptr (BlTask) task = bl_task_new (NULL);

  give (&game, 'x', "rules", _i == 0 ? "when hit do send opne" : "when hit do send open");
  bl_test_tune (object_at (&game, 'x'), "target",
                _i == 2 ? 99 : (int) object_at (&game, _i == 1 ? 'k' : 'd')->id);
  game.bakes[0] = bl_bake_new (game.project, 0, BL_MACHINE_DOS, NULL, task, NULL);

  const char *const *warnings = bl_task_get_warnings (task);

  ck_assert_uint_eq (g_strv_length ((GStrv) warnings), problems[_i] != NULL);
  if (problems[_i] != NULL)
    bl_assert_contains (warnings[0], problems[_i]);
}
END_TEST

START_TEST (a_speed_that_a_rule_changes_is_refused)
{
  g_auto (Game) game = draw_level (TRUE, "@.s");
  g_autoptr (GError) error = NULL;

  give (&game, 's', "rules", "when every 1 do add 10 to strength");
  ck_assert_ptr_null (bl_bake_new (game.project, 0, BL_MACHINE_DOS, NULL, NULL, &error));
  bl_assert_contains (error->message, "line 1, column 23: a rule changes “strength”");
}
END_TEST

START_TEST (a_mistake_stops_the_bake_and_names_its_place)
{
  g_auto (Game) game = draw_level (FALSE, "@.A");
  g_autoptr (BlTask) task = bl_task_new (NULL);
  g_autoptr (GError) error = NULL;

  give (&game, 'A', "rules", "# fine\nwhen touched by hero if kyes > 0 do remove self");
  ck_assert_ptr_null (bl_bake_new (game.project, 0, BL_MACHINE_DOS, NULL, task, &error));
  bl_assert_contains (error->message, "object 2 “A”, rules, line 2, column 25: “kyes”");
  ck_assert_int_eq (bl_task_get_place (task, 0).pixels.x, 40);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, a_walker_falls_and_turns_at_a_wall_and_at_an_edge, 0, 3);
  tcase_add_test (tests, a_walker_that_is_placed_in_the_ground_walks_on_it);
  tcase_add_loop_test (tests, walkers_turn_at_each_other_and_never_pass, 0, 2);
  tcase_add_test (tests, walkers_part_although_one_fell_on_the_other);
  tcase_add_loop_test (tests, a_walker_that_survives_a_fast_landing_does_not_hurt, 0, 5);
  tcase_add_loop_test (tests, a_walker_hurts_from_the_side_and_is_beaten_from_above, 0, 2);
  tcase_add_loop_test (tests, a_door_is_solid_at_any_speed_until_it_is_touched_with_a_key, 0, 4);
  tcase_add_loop_test (tests, a_switch_opens_its_target_however_far_or_else_every_door, 0, 2);
  tcase_add_loop_test (tests, a_platform_carries_the_hero_and_a_walker, 0, 6);
  tcase_add_test (tests, the_hero_jumps_up_through_a_platform_and_drops_through_it);
  tcase_add_loop_test (tests, a_solid_actor_pushes_the_hero_and_crushes_it_against_a_wall, 0, 2);
  tcase_add_test (tests, a_stopped_platform_goes_on_from_where_it_stood);
  tcase_add_test (tests, a_spring_throws_the_hero_as_high_as_its_strength_says);
  tcase_add_test (tests, a_checkpoint_is_where_the_next_life_starts);
  tcase_add_test (tests, a_hero_with_health_is_safe_for_a_second_after_each_hurt);
  tcase_add_test (tests, a_chaser_waits_for_the_hero_and_slides_along_walls);
  tcase_add_loop_test (tests, a_turret_hits_a_hero_in_range_unless_a_wall_or_a_door_is_between, 0, 4);
  tcase_add_loop_test (tests, shots_come_at_the_rules_pace_and_break_a_crate_at_any_speed, 0, 2);
  tcase_add_test (tests, a_new_life_can_flee_from_the_chaser_that_took_the_last);
  tcase_add_test (tests, a_new_life_at_an_entrance_does_not_take_the_way_back);
  tcase_add_test (tests, an_objects_own_rule_runs_although_its_types_ends_it_or_the_hero);
  tcase_add_loop_test (tests, both_sides_get_a_touch_whichever_comes_first, 0, 4);
  tcase_add_loop_test (tests, a_pickup_counts_in_the_step_that_costs_a_life, 0, 2);
  tcase_add_loop_test (tests, a_shot_that_is_taller_than_the_hero_stays_out_of_the_ground, 0, 2);
  tcase_add_test (tests, a_flier_keeps_to_its_wave_through_walls);
  tcase_add_loop_test (tests, every_pickup_on_the_way_counts_at_any_speed, 0, 3);
  tcase_add_loop_test (tests, a_touch_begins_once_and_knows_its_side, 0, 8);
  tcase_add_loop_test (tests, rules_count_as_written_and_none_can_hang_a_step, 0, G_N_ELEMENTS (sums));
  tcase_add_loop_test (tests, a_touch_of_what_is_spawned_on_the_hero_begins_once, 0, 2);
  tcase_add_test (tests, chance_comes_as_often_as_it_says);
  tcase_add_test (tests, a_signal_reaches_more_sleepers_than_can_be_awake);
  tcase_add_test (tests, a_sleeper_keeps_its_health_and_starts_from_its_place);
  tcase_add_test (tests, a_sign_stops_the_game_until_fire_and_its_rule_then_goes_on);
  tcase_add_test (tests, a_tile_runs_its_rules_and_changes_its_own_cell);
  tcase_add_test (tests, a_rule_switches_a_layer_in_a_named_area);
  tcase_add_loop_test (tests, a_level_remembers_only_if_asked_and_an_entrance_may_lie_in_the_way_back, 0, 2);
  tcase_add_test (tests, a_level_that_scrolls_carries_the_hero_and_keeps_it_in_view);
  tcase_add_test (tests, a_level_that_was_stopped_scrolls_back_to_there_after_a_lost_life);
  tcase_add_test (tests, an_exit_can_lead_to_the_ending_whose_state_tells_games_apart);
  tcase_add_test (tests, a_region_locks_the_camera_from_the_start_and_lets_it_go);
  tcase_add_loop_test (tests, a_shake_moves_even_a_camera_without_room_and_puts_it_back, 0, 2);
  tcase_add_test (tests, a_change_to_a_type_reaches_all_but_what_an_object_overrides);
  tcase_add_test (tests, a_switch_starts_a_platform_that_waits);
  tcase_add_loop_test (tests, only_a_platformer_breaks_a_crate_from_above, 0, 2);
  tcase_add_loop_test (tests, a_signal_that_nobody_hears_gets_a_warning, 0, 4);
  tcase_add_test (tests, a_speed_that_a_rule_changes_is_refused);
  tcase_add_test (tests, a_mistake_stops_the_bake_and_names_its_place);
}
