/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/core/engine/game/drawn-game.h"

#include "core/edit/layers/level-edits.h"
#include "core/edit/types/stock-types.h"
#include "core/engine/game/checksum.h"
#include "tests/support/random-project.h"

void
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

void
set (BlProperties **properties, const char *name, const char *value)
{
  bl_properties_set (properties, name, BL_PROPERTY_STRING, value);
}

BlObject *
object_at (const Game *game, char letter)
{
  return g_hash_table_lookup (game->objects, GINT_TO_POINTER (letter));
}

void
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

Game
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

void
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

int
counter (const Game *game, const char *name)
{
  guint index = 0;

  ck_assert (g_ptr_array_find_with_equal_func ((GPtrArray *) bl_bake_get_counters (game->bakes[0]), name,
                                               g_str_equal, &index));
  return game->world->counters[index];
}

const BlActor *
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

int
count (const Game *game, const char *type)
{
  int found;

  find (game, type, &found);
  return found;
}

const BlBody *
body (const Game *game, const char *type)
{
  int found;
  const BlActor *actor = find (game, type, &found);

  ck_assert_msg (actor != NULL, "no %s is awake", type);
  return &actor->body;
}

BlActorType *
add_type (const Game *game, const char *name, const char *rules)
{
  BlActorType *type = bl_actor_type_new (name);

  set (&type->properties, "rules", rules);
  g_ptr_array_add (game->project->types, type);
  return type;
}

void
size_box (const Game *game, char letter, const char *width, const char *height)
{
  give (game, letter, "box-width", width);
  give (game, letter, "box-height", height);
}
