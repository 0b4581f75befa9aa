/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/core/engine/game/cell-game.h"

#include "tests/support/random-project.h"

/* No level here has a patrol. */
#define NO_TOUCH "touched by patrol"

static const char *const layer_names[] = { "Ground", "Items", "Roof", "Secret", "Top", "Fence" };

const NamedTile named[NAMES] = {
  [WALL] = { "wall", { 8, 1 }, BL_FLAG_SOLID },
  [COIN] = { "coin", { 9, 1 }, BL_FLAG_PICKUP },
  [BOX] = { "box", { 10, 1 }, BL_FLAG_SOLID | BL_FLAG_USER_1, TRUE },
  [CRACKED] = { "cracked", { 11, 1 }, BL_FLAG_ONE_WAY | BL_FLAG_CLOSE, TRUE },
  [FLAME] = { "flame", { 12, 1 }, BL_FLAG_HAZARD },
  [TREE] = { "tree", { 5, 2 }, BL_FLAG_LADDER | BL_FLAG_CLOSE },
};

void
game_clear (Game *game)
{
  bl_simulator_free (game->simulator);
  bl_bake_free (game->bake);
  g_array_unref (game->stacks);
  g_array_unref (game->uses);
  bl_shared_unref (game->project);
  g_rand_free (game->random);
}

static void
add_rule (BlProperties **properties, const char *event, const char *action)
{
  const BlProperty *known = bl_properties_find (*properties, "rules");
  g_autofree char *text =
      g_strdup_printf ("%swhen %s do %s\n", known == NULL ? "" : known->value, event, action);

  bl_properties_set (properties, "rules", BL_PROPERTY_STRING, text);
}

static BlTile *
edit_tile (BlProject *project, BlCell cell)
{
  return bl_tileset_edit_tile (bl_project_edit_tileset (project, cell.tileset - 1), cell.tile);
}

static void
animate (BlProject *project, BlCell cell, int other, int milliseconds)
{
  BlTileFrame frames[] = { { cell.tile, milliseconds }, { other, milliseconds } };

  edit_tile (project, cell)->frames =
      g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (BlTileFrame)), frames, 2);
}

/* Returns a project with the named tiles, and a level whose layers are empty. */
static BlProject *
new_project (guint32 seed, int columns, int rows, int cell_side)
{
  BlProject *project = bl_random_project (seed, (BlRandomProject){ 1, 1, 12, cell_side, cell_side, 16, 1 });
  BlLevel *level = bl_level_new ("Cells", columns, rows, cell_side, cell_side);

  for (int i = WALL; i < NAMES; i++)
    {
      BlTile *tile = edit_tile (project, named[i].cell);

      tile->flags = named[i].flags;
      bl_properties_set (&tile->properties, "name", BL_PROPERTY_STRING, named[i].name);
      if (named[i].has_rules)
        add_rule (&tile->properties, NO_TOUCH, "add 1 to touches");
    }
  animate (project, named[FLAME].cell, 13, 100);
  animate (project, (BlCell){ 0, 2 }, 1, 200);
  for (int i = 0; i < LAYERS; i++)
    bl_level_insert_layer (level, -1, bl_layer_new_tiles (layer_names[i], columns, rows));
  bl_level_insert_layer (level, -1, bl_layer_new_objects ("Actors"));
  bl_level_edit_layer (level, ROOF)->flags = BL_FLAG_CLOSE;
  bl_level_edit_layer (level, ROOF)->offset_x = 3;
  bl_level_edit_layer (level, SECRET)->flags = BL_FLAG_SOLID;
  bl_properties_set (&bl_level_edit_layer (level, SECRET)->properties, "starts-hidden", BL_PROPERTY_BOOL,
                     "true");
  bl_level_edit_layer (level, FENCE)->flags = BL_FLAG_SOLID << 8;
  bl_level_edit_layer (level, FENCE)->is_marker = TRUE;
  g_ptr_array_set_size (project->levels, 0);
  g_ptr_array_add (project->levels, level);
  return project;
}

/* Named tiles are numbered as their tilesets have them, and layers as the rules first name them. */
void
add_use (Game *game, int layer, int tile, BlCellArea area)
{
  int number = layer < 0 ? tile : BL_SWITCHES_OF_LAYERS;

  for (guint i = 0; layer >= 0 && i < game->uses->len; i++)
    {
      const Use *earlier = &g_array_index (game->uses, Use, i);

      if (earlier->layer == layer)
        {
          number = earlier->number;
          break;
        }
      if (earlier->layer >= 0)
        number = MAX (number, earlier->number + 1);
    }
  g_array_append_vals (game->uses, &(Use){ layer, tile, area, number }, 1);
}

static void
write_rule (BlProject *project, const Use *use)
{
  static const char *const keywords[] = {
    [BL_CELL_AREA_LEVEL] = "level", [BL_CELL_AREA_OWN_CELL] = "self", [BL_CELL_AREA_ANYWHERE] = "hero"
  };
  BlLevel *level = bl_project_edit_level (project, 0);
  const char *area = keywords[use->area.kind];

  if (use->area.kind == BL_CELL_AREA_RECTANGLE)
    {
      BlObject *region = bl_test_add_object (level, "", 0, use->area.pixels);
      g_autofree char *name = g_strdup_printf ("area-%u", region->id);

      bl_set_string (&region->name, name);
      area = region->name;
    }

  g_autofree char *action =
      use->layer >= 0        ? g_strdup_printf ("hide layer %s in %s", layer_names[use->layer], area)
      : use->tile != NOTHING ? g_strdup_printf ("set tile %s in %s", named[use->tile].name, area)
                             : g_strdup_printf ("clear tile in %s", area);

  if (use->area.kind == BL_CELL_AREA_OWN_CELL)
    add_rule (&edit_tile (project, use->area.tile)->properties, NO_TOUCH, action);
  else
    add_rule (&level->properties, "signal never", action);
}

BlBake *
try_bake (const BlProject *project, BlMachine machine, const GArray *uses, GError **error)
{
  g_autoptr (BlProject) ruled = bl_shared_ref (project);

  for (guint i = 0; uses != NULL && i < uses->len; i++)
    write_rule (bl_shared_edit (&ruled), &g_array_index (uses, Use, i));
  return bl_bake_new (ruled, 0, machine, NULL, NULL, error);
}

BlBake *
bake (const BlProject *project, BlMachine machine, const GArray *uses)
{
  g_autoptr (GError) error = NULL;
  BlBake *baked = try_bake (project, machine, uses, &error);

  bl_assert_no_error (error);
  return baked;
}

BlCell
get_painted (const Game *game, int layer, int column, int row)
{
  return bl_grid_get (bl_level_get_layer (game->level, layer)->grid, column, row);
}

void
forget_changes (Game *game)
{
  for (int i = 0; i < game->level->width * game->level->height; i++)
    {
      Stack *stack = &g_array_index (game->stacks, Stack, i);

      *stack = (Stack){ .is_hidden[SECRET] = TRUE };
      for (int layer = 0; layer < LAYERS; layer++)
        stack->layers[layer] = get_painted (game, layer, i % game->level->width, i / game->level->width);
    }
}

BlObject *
add_actor (BlLevel *level, const char *type, BlRect box)
{
  BlObject *object = bl_test_add_object (level, type, 0, box);

  object->tile = (BlCell){ 14, 1 };
  return object;
}

Game
new_game (guint32 seed, Shape shape, BlMachine machine, int width, int height)
{
  int side = shape.cell_side;
  Game game = { shape,
                machine,
                g_rand_new_with_seed (seed),
                new_project (seed, width / side, height / side, side),
                .uses = g_array_new (FALSE, FALSE, sizeof (Use)),
                .stacks = g_array_new (FALSE, FALSE, sizeof (Stack)) };
  BlLevel *level = bl_project_edit_level (game.project, 0);

  game.level = level;
  g_array_set_size (game.stacks, level->width * level->height);
  if (shape.has_hero)
    bl_test_tune (add_actor (level, "hero", (BlRect){ 4, 4, side, side }), "platformer", FALSE);
  return game;
}

void
paint (Game *game, int layer, int column, int row, BlCell cell)
{
  bl_grid_set (bl_level_edit_layer (bl_project_edit_level (game->project, 0), layer)->grid, column, row,
               cell);
}

void
start (Game *game)
{
  forget_changes (game);
  game->bake = bake (game->project, game->machine, game->uses);
  game->simulator = bl_simulator_new (bl_bake_get_pack (game->bake), game->machine);
  game->world = (BlWorld *) bl_simulator_get_world (game->simulator);
}
