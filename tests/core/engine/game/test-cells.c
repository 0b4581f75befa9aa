/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Cells that change in play. After each change, a level must look and collide like a fresh bake of a project
 * in which the same change was painted. */
#include "core/bake/bake.h"
#include "core/bake/cells/cell-changes.h"
#include "core/base/error.h"
#include "core/preview/simulator.h"
#include "tests/support/random-project.h"
#include "tests/support/random-scene.h"
#include "tests/support/suite.h"
#include "tests/support/world.h"

#define LEVEL_WIDTH 432 /* in pixels */
#define LEVEL_HEIGHT 288
#define HERO_CORNER 48 /* nothing is painted or set so near the top left corner, where the hero waits */
#define CHANGES 14
#define RECTANGLES 4

enum
{
  GROUND,
  ITEMS,
  ROOF,   /* is switched, offset and close terrain */
  SECRET, /* is switched, solid and starts hidden */
  TOP,
  FENCE, /* is a switched marker */
  LAYERS,
};

static const char *const layer_names[] = { "Ground", "Items", "Roof", "Secret", "Top", "Fence" };

/* The first tileset's tiles fill a cell. The second's are larger and have holes. */
enum
{
  NOTHING,
  WALL,
  COIN,
  BOX,     /* its rules make it cracked */
  CRACKED, /* its rules clear it, and hide the roof over it */
  FLAME,
  TREE,
  NAMES,
};

static const struct
{
  const char *name;
  BlCell cell;
  guint16 flags;
  guint16 rules;
} named[] = {
  [WALL] = { "wall", { 8, 1 }, BL_FLAG_SOLID },
  [COIN] = { "coin", { 9, 1 }, BL_FLAG_PICKUP },
  [BOX] = { "box", { 10, 1 }, BL_FLAG_SOLID | BL_FLAG_USER_1, 7 },
  [CRACKED] = { "cracked", { 11, 1 }, BL_FLAG_ONE_WAY | BL_FLAG_CLOSE, 300 },
  [FLAME] = { "flame", { 12, 1 }, BL_FLAG_HAZARD },
  [TREE] = { "tree", { 5, 2 }, BL_FLAG_LADDER | BL_FLAG_CLOSE },
};

typedef struct
{
  int cell_side;
  gboolean has_hero;
  gboolean sets_anywhere; /* then all tiles just fill their cells, and no layer is switched */
  gboolean switches_anywhere;
} Shape;

static const Shape shapes[] = {
  { 16, TRUE },       { 16, FALSE },       { 8, TRUE },
  { 8, FALSE },       { 24, TRUE },        { 24, FALSE, .switches_anywhere = TRUE },
  { 16, TRUE, TRUE }, { 48, FALSE, TRUE },
};

/* A change that the bake is told of. */
typedef struct
{
  int layer; /* or -1, to set a tile */
  int tile;
  BlCellArea area;
  int number; /* that the bake has given */
} Use;

/* What has been done to a cell. */
typedef struct
{
  BlCell layers[LAYERS];
  gboolean is_hidden[LAYERS];
  gboolean is_set;
} Stack;

typedef struct
{
  Shape shape;
  BlMachine machine;
  GRand *random;
  BlProject *project;
  const BlLevel *level;
  GArray *uses;
  GArray *stacks;
  BlBake *bake;
  BlSimulator *simulator;
  BlWorld *world;
} Game;

static void
game_clear (Game *game)
{
  bl_simulator_free (game->simulator);
  bl_bake_free (game->bake);
  g_array_unref (game->stacks);
  g_array_unref (game->uses);
  bl_shared_unref (game->project);
  g_rand_free (game->random);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Game, game_clear)

static int
roll (const Game *game, int sides)
{
  return g_rand_int_range (game->random, 0, sides);
}

static int
find_name (BlCell cell)
{
  for (int i = WALL; i < NAMES; i++)
    if (named[i].cell.tile == cell.tile && named[i].cell.tileset == cell.tileset)
      return i;
  return NOTHING;
}

static void
animate (BlProject *project, BlCell cell, int other, int milliseconds)
{
  BlTileFrame frames[] = { { cell.tile, milliseconds }, { other, milliseconds } };

  bl_tileset_edit_tile (bl_project_edit_tileset (project, cell.tileset - 1), cell.tile)->frames =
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
      BlTile *tile = bl_tileset_edit_tile (bl_project_edit_tileset (project, named[i].cell.tileset - 1),
                                           named[i].cell.tile);

      tile->flags = named[i].flags;
      bl_properties_set (&tile->properties, "name", BL_PROPERTY_STRING, named[i].name);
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

static BlCell
choose_cell (const Game *game, int layer)
{
  static const int one_in[] = {
    [GROUND] = 1, [ITEMS] = 7, [ROOF] = 5, [SECRET] = 6, [TOP] = 20, [FENCE] = 8
  };
  BlCell cell = { roll (game, 4), 1 };

  if (roll (game, one_in[layer]) != 0 || roll (game, 8) == 0
      || (game->shape.sets_anywhere && (layer == ROOF || layer == SECRET)))
    return (BlCell){ 0 };
  if (layer == ITEMS || (layer == SECRET && roll (game, 4) == 0))
    cell = named[WALL + roll (game, TREE - WALL)].cell;
  if (layer == GROUND || game->shape.sets_anywhere || roll (game, game->shape.cell_side < 16 ? 12 : 3) != 0)
    return cell;
  if (layer != ITEMS)
    cell = (BlCell){ roll (game, 5), 2 };
  cell.flips = roll (game, 8);
  cell.offset_x = (gint8) (roll (game, 11) - 5);
  cell.offset_y = (gint8) (roll (game, 11) - 5);
  return cell;
}

static BlRect
choose_rectangle (const Game *game)
{
  return (BlRect){ HERO_CORNER + roll (game, 240), roll (game, 180) - 20, 1 + roll (game, 200),
                   1 + roll (game, 140) };
}

static void
add_use (Game *game, int layer, int tile, BlCellArea area)
{
  g_array_append_vals (game->uses, &(Use){ layer, tile, area }, 1);
}

static void
choose_uses (Game *game)
{
  static const int switched[] = { ROOF, SECRET, FENCE };
  gboolean has_small_cells = game->shape.cell_side < 16;

  add_use (game, -1, CRACKED, (BlCellArea){ BL_CELL_AREA_OWN_CELL, .tile = named[BOX].cell });
  add_use (game, -1, NOTHING, (BlCellArea){ BL_CELL_AREA_OWN_CELL, .tile = named[CRACKED].cell });
  /* Each of a block's many small cells would need a switch of its own for a coin or a box. */
  for (int i = 0; i < RECTANGLES; i++)
    {
      BlRect area = choose_rectangle (game);
      int tile = roll (game, game->shape.sets_anywhere ? TREE : NAMES);

      if (game->shape.cell_side % 16 != 0 || tile == TREE)
        area = (BlRect){ HERO_CORNER + 80 * i, area.y, 1 + area.width / 4, area.height };
      if (has_small_cells && tile >= COIN && tile <= CRACKED)
        area.width = 1;
      add_use (game, -1, tile, (BlCellArea){ BL_CELL_AREA_RECTANGLE, area });
    }
  if (game->shape.sets_anywhere)
    {
      for (int tile = NOTHING; tile <= BOX; tile++)
        add_use (game, -1, tile, (BlCellArea){ BL_CELL_AREA_ANYWHERE });
      return;
    }
  for (guint i = 0; i < G_N_ELEMENTS (switched); i++)
    {
      add_use (game, switched[i], 0, (BlCellArea){ BL_CELL_AREA_RECTANGLE, choose_rectangle (game) });
      add_use (game, switched[i], 0, (BlCellArea){ BL_CELL_AREA_LEVEL });
    }
  if (game->shape.switches_anywhere)
    add_use (game, SECRET, 0, (BlCellArea){ BL_CELL_AREA_ANYWHERE });
  if (!has_small_cells)
    add_use (game, ROOF, 0, (BlCellArea){ BL_CELL_AREA_OWN_CELL, .tile = named[CRACKED].cell });
}

static gboolean
add_uses (BlCellChanges *changes, gpointer data, GError **error)
{
  GArray *uses = data;

  for (int i = WALL; i < NAMES; i++)
    if (named[i].rules != 0)
      bl_cell_changes_add_rules (changes, named[i].cell, named[i].rules);
  for (guint i = 0; uses != NULL && i < uses->len; i++)
    {
      Use *use = &g_array_index (uses, Use, i);

      use->number = use->layer < 0
                        ? bl_cell_changes_add_tile (changes, named[use->tile].name, use->area, error)
                        : bl_cell_changes_add_layer (changes, layer_names[use->layer], use->area, error);
      if (use->number < 0)
        return FALSE;
    }
  return TRUE;
}

static BlBake *
try_bake (const BlProject *project, BlMachine machine, GArray *uses, GError **error)
{
  BlGame game;

  bl_game_init (&game, project, BL_ALL_LEVELS, machine, NULL);
  game.add_cell_changes = add_uses;
  game.cell_changes_data = uses;
  return bl_bake_new_for_game (&game, 0, NULL, error);
}

static BlBake *
bake (const BlProject *project, BlMachine machine, GArray *uses)
{
  g_autoptr (GError) error = NULL;
  BlBake *baked = try_bake (project, machine, uses, &error);

  bl_assert_no_error (error);
  return baked;
}

static Stack *
get_stack (const Game *game, int column, int row)
{
  return &g_array_index (game->stacks, Stack, row * game->level->width + column);
}

static BlCell
get_painted (const Game *game, int layer, int column, int row)
{
  return bl_grid_get (bl_level_get_layer (game->level, layer)->grid, column, row);
}

static void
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

static BlObject *
add_actor (BlLevel *level, const char *type, BlRect box)
{
  BlObject *object = bl_test_add_object (level, type, 0, box);

  object->tile = (BlCell){ 14, 1 };
  return object;
}

static Game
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

static void
paint (Game *game, int layer, int column, int row, BlCell cell)
{
  bl_grid_set (bl_level_edit_layer (bl_project_edit_level (game->project, 0), layer)->grid, column, row,
               cell);
}

static void
start (Game *game)
{
  forget_changes (game);
  game->bake = bake (game->project, game->machine, game->uses);
  game->simulator = bl_simulator_new (bl_bake_get_pack (game->bake), game->machine);
  game->world = (BlWorld *) bl_simulator_get_world (game->simulator);
}

static Game
start_random_game (guint32 seed, Shape shape, BlMachine machine)
{
  Game game = new_game (seed, shape, machine, LEVEL_WIDTH, LEVEL_HEIGHT);
  int side = shape.cell_side;

  for (int layer = 0; layer < LAYERS; layer++)
    for (int row = 0; row < game.level->height; row++)
      for (int column = row * side < HERO_CORNER ? HERO_CORNER / side : 0; column < game.level->width;
           column++)
        paint (&game, layer, column, row, choose_cell (&game, layer));
  /* They show where the terrain is close. */
  for (int i = 0; i < 24; i++)
    add_actor (bl_project_edit_level (game.project, 0), "",
               (BlRect){ 60 + roll (&game, 260), roll (&game, 180), side, side });
  choose_uses (&game);
  start (&game);
  return game;
}

static BlCell
get_shown (const Stack *stack, int layer)
{
  return stack->is_hidden[layer] ? (BlCell){ 0 } : stack->layers[layer];
}

static guint16
get_flags (const Game *game, int layer, BlCell cell)
{
  return bl_project_cell_flags (game->project, bl_level_get_layer (game->level, layer), cell);
}

/* Returns the topmost tile with rules that the cell shows. */
static int
find_rule_tile (const Stack *stack)
{
  for (int layer = LAYERS - 1; layer >= 0; layer--)
    if (named[find_name (get_shown (stack, layer))].rules != 0)
      return find_name (get_shown (stack, layer));
  return NOTHING;
}

static BlBox
box_of (BlRect area)
{
  return (BlBox){ area.x, area.y, area.x + area.width - 1, area.y + area.height - 1 };
}

static BlRect
cells_of (const Game *game, BlRect pixels)
{
  return bl_rect_to_cells (bl_rect_intersect (pixels, bl_level_bounds (game->level)), game->shape.cell_side,
                           game->shape.cell_side);
}

static int
find_named_layer (const Game *game, int column, int row)
{
  for (int layer = TOP; layer >= 0; layer--)
    if (find_name (get_painted (game, layer, column, row)) != NOTHING)
      return layer;
  return -1;
}

static int
find_replaced_layer (const Game *game, int column, int row)
{
  int layer = find_named_layer (game, column, row);

  for (int i = TOP; layer < 0 && i >= 0; i--)
    if (get_painted (game, i, column, row).tileset != 0)
      layer = i;
  return layer < 0 ? TOP : layer;
}

/* Returns whether the bake knows that a tile can be set in just this cell. */
static gboolean
is_foreseen (const Game *game, int column, int row)
{
  for (guint i = 0; i < game->uses->len; i++)
    if (g_array_index (game->uses, Use, i).layer < 0
        && bl_rect_contains (cells_of (game, g_array_index (game->uses, Use, i).area.pixels), column, row))
      return TRUE;
  for (int layer = 0; layer < LAYERS; layer++)
    if (named[find_name (get_painted (game, layer, column, row))].rules != 0)
      return TRUE;
  return FALSE;
}

static void
paint_tile (const Game *game, int column, int row, int tile)
{
  Stack *stack = get_stack (game, column, row);

  if (!is_foreseen (game, column, row) && find_named_layer (game, column, row) < 0)
    memset (stack->layers, 0, sizeof stack->layers);
  stack->layers[find_replaced_layer (game, column, row)] = named[tile].cell;
  stack->is_set = TRUE;
}

static void
apply (Game *game, const Use *use, BlRect pixels, gboolean is_shown)
{
  BlRect cells = cells_of (game, pixels);
  BlBox box = box_of (pixels);

  if (use->layer < 0)
    bl_cells_set_tile (&game->world->cells, &box, use->number);
  else
    bl_cells_switch_layer (&game->world->cells, use->area.kind == BL_CELL_AREA_LEVEL ? NULL : &box,
                           use->number, is_shown);
  for (int row = cells.y; row < cells.y + cells.height; row++)
    for (int column = cells.x; column < cells.x + cells.width; column++)
      if (use->layer < 0)
        paint_tile (game, column, row, use->tile);
      else
        get_stack (game, column, row)->is_hidden[use->layer] = !is_shown;
}

static void
apply_to_own_cells (Game *game, const Use *use)
{
  int side = game->shape.cell_side;

  for (int row = 0; row < game->level->height; row++)
    for (int column = 0; column < game->level->width; column++)
      if (find_rule_tile (get_stack (game, column, row)) == find_name (use->area.tile) && roll (game, 2) == 0)
        apply (game, use, (BlRect){ column * side, row * side, side, side }, roll (game, 3) == 0);
}

/* Returns whether the cell showed a pickup. */
static gboolean
erase_pickups (const Game *game, int column, int row)
{
  Stack *stack = get_stack (game, column, row);
  guint16 shown = 0;

  for (int layer = 0; layer < LAYERS; layer++)
    shown |= get_flags (game, layer, get_shown (stack, layer));
  for (int layer = 0; shown & BL_FLAG_PICKUP && layer < LAYERS; layer++)
    {
      guint16 flags = get_flags (game, layer, stack->layers[layer]);
      gboolean is_set = stack->is_set && layer == find_replaced_layer (game, column, row);

      if (flags & BL_FLAG_PICKUP)
        stack->layers[layer] = (BlCell){ .flags = is_set ? 0 : flags & ~BL_FLAG_PICKUP };
    }
  return (shown & BL_FLAG_PICKUP) != 0;
}

static void
take_pickups (Game *game, BlRect pixels)
{
  BlRect cells = cells_of (game, pixels);
  BlBox box = box_of (pixels);
  int count = 0;

  for (int row = cells.y; row < cells.y + cells.height; row++)
    for (int column = cells.x; column < cells.x + cells.width; column++)
      count += erase_pickups (game, column, row);
  ck_assert_int_eq (bl_cells_take_pickups (&game->world->cells, &box), count);
}

static void
change_at_random (Game *game)
{
  const Use *use = &g_array_index (game->uses, Use, roll (game, (int) game->uses->len));

  if (game->shape.has_hero && roll (game, 4) == 0)
    take_pickups (game, choose_rectangle (game));
  else if (use->area.kind == BL_CELL_AREA_OWN_CELL)
    apply_to_own_cells (game, use);
  else if (use->area.kind == BL_CELL_AREA_ANYWHERE)
    apply (game, use, choose_rectangle (game), roll (game, 2));
  else
    apply (game, use, use->area.kind == BL_CELL_AREA_LEVEL ? bl_level_bounds (game->level) : use->area.pixels,
           roll (game, 2));
}

/* Plays until the display has drawn all changes, and then for long enough that animations move. Without a
 * hero the camera moves meanwhile. Returns the most blocks that were drawn in a frame. */
static int
drain (Game *game)
{
  BlKeys keys = game->shape.has_hero ? 0 : roll (game, 16);
  int most = 0;

  for (int left = 1 + roll (game, 12), frames = 0; left > 0;
       left -= game->world->changes.count == 0, frames++)
    {
      bl_simulator_step (game->simulator, keys);
      most = MAX (most, game->world->changes.count);
      ck_assert_int_lt (frames, 120);
    }
  return most;
}

static BlProject *
paint_changes (const Game *game)
{
  BlProject *project = bl_shared_ref (game->project);
  BlLevel *level = bl_project_edit_level (bl_shared_edit (&project), 0);

  for (int index = 0; index < LAYERS; index++)
    {
      BlLayer *layer = bl_level_edit_layer (level, index);

      bl_properties_remove (&layer->properties, "starts-hidden");
      for (int row = 0; row < level->height; row++)
        for (int column = 0; column < level->width; column++)
          bl_grid_set (bl_layer_edit_grid (layer), column, row,
                       get_shown (get_stack (game, column, row), index));
    }
  return project;
}

static void
assert_same_screens (BlSimulator *played, BlSimulator *painted)
{
  const BlPackHeader *header = bl_simulator_get_world (played)->pack->header;
  const BlColour *got = bl_simulator_scan_out (played);
  const BlColour *wanted = bl_simulator_scan_out (painted);

  for (int i = 0; i < header->screen_width * header->screen_height; i++)
    if (got[i] != wanted[i])
      ck_abort_msg ("pixel %d, %d of the screen differs", i % header->screen_width, i / header->screen_width);
}

static void
assert_as_painted (Game *game, gboolean looks_around)
{
  g_autoptr (BlProject) project = paint_changes (game);
  g_autoptr (BlBake) fresh = bake (project, game->machine, NULL);
  g_autoptr (BlSimulator) simulator = bl_simulator_new (bl_bake_get_pack (fresh), game->machine);
  const BlWorld *world = bl_simulator_get_world (simulator);

  for (int row = 0; row < game->level->height; row++)
    for (int column = 0; column < game->level->width; column++)
      {
        guint flags = bl_far_read16 (bl_collision_cell (&game->world->collision, column, row));
        guint wanted = bl_far_read16 (bl_collision_cell (&world->collision, column, row));
        guint rules = named[find_rule_tile (get_stack (game, column, row))].rules;

        if (flags != wanted || bl_cells_rules_at (&game->world->cells, column, row) != rules
            || (flags & BL_COLLISION_RULES) != (rules != 0))
          ck_abort_msg ("cell %d, %d has the flags %x and the rules %u, and not %x and %u", column, row,
                        flags, bl_cells_rules_at (&game->world->cells, column, row), wanted, rules);
      }
  bl_simulator_resume (simulator, game->simulator);
  assert_same_screens (game->simulator, simulator);
  for (int corner = 1; looks_around && corner < 4; corner++)
    {
      bl_simulator_jump (simulator, corner % 2 * LEVEL_WIDTH, corner / 2 * LEVEL_HEIGHT);
      bl_simulator_jump (game->simulator, corner % 2 * LEVEL_WIDTH, corner / 2 * LEVEL_HEIGHT);
      assert_same_screens (game->simulator, simulator);
    }
}

static guint16 *
save (const Game *game)
{
  gsize size = bl_cells_count_saved_words (game->world->pack) * sizeof (guint16);
  guint16 *words = memset (g_malloc (size), 0xff, size);

  bl_cells_save (&game->world->cells, words);
  return words;
}

START_TEST (changes_look_and_collide_as_if_they_were_painted)
{
  g_auto (Game) game = start_random_game (_i + 1, shapes[_i / 2], _i % 2);
  g_autofree guint16 *saved = NULL;
  g_autoptr (GArray) saved_stacks = NULL;
  guint32 saved_checksum = 0;

  assert_as_painted (&game, FALSE);
  for (int i = 0; i < CHANGES; i++)
    {
      /* Some changes come while others wait to be drawn. */
      change_at_random (&game);
      bl_simulator_step (game.simulator, 0);
      change_at_random (&game);
      drain (&game);
      assert_as_painted (&game, FALSE);
      if (i == CHANGES / 2)
        {
          saved = save (&game);
          saved_stacks = g_array_copy (game.stacks);
          saved_checksum = bl_cells_checksum (&game.world->cells);
        }
    }
  ck_assert_uint_ne (saved_checksum, 0);
  bl_cells_reset (&game.world->cells);
  ck_assert_uint_eq (bl_cells_checksum (&game.world->cells), 0);
  forget_changes (&game);
  drain (&game);
  assert_as_painted (&game, FALSE);

  change_at_random (&game);
  bl_cells_restore (&game.world->cells, saved);
  ck_assert_uint_eq (bl_cells_checksum (&game.world->cells), saved_checksum);
  memcpy (game.stacks->data, saved_stacks->data, saved_stacks->len * sizeof (Stack));
  drain (&game);
  assert_as_painted (&game, TRUE);
}
END_TEST

START_TEST (the_state_is_alike_on_both_machines_and_tells_changes_apart)
{
  g_auto (Game) amiga = start_random_game (60 + _i, shapes[_i], BL_MACHINE_AMIGA);
  g_auto (Game) dos = start_random_game (60 + _i, shapes[_i], BL_MACHINE_DOS);
  gsize size = bl_cells_count_saved_words (amiga.world->pack) * sizeof (guint16);

  for (int i = 0; i < 40; i++)
    {
      guint32 checksum = bl_cells_checksum (&amiga.world->cells);
      g_autofree guint16 *before = save (&amiga);

      change_at_random (&amiga);
      change_at_random (&dos);

      g_autofree guint16 *after = save (&dos);

      ck_assert_uint_eq (bl_cells_checksum (&amiga.world->cells), bl_cells_checksum (&dos.world->cells));
      ck_assert_int_eq (bl_cells_checksum (&amiga.world->cells) == checksum,
                        memcmp (before, after, size) == 0);
    }
}
END_TEST

/* The level has no actors, so only its cells give the Amiga a second bitmap. */
START_TEST (a_large_area_changes_at_once_and_is_drawn_a_little_at_a_time)
{
  g_auto (Game) game = new_game (1, (Shape){ 16 }, _i, 1600, 1600);

  for (int i = 0; i < 100 * 100; i++)
    paint (&game, SECRET, i % 100, i / 100, (BlCell){ i % 7, 1 });
  paint (&game, ITEMS, 99, 99, named[BOX].cell);
  add_use (&game, SECRET, 0, (BlCellArea){ BL_CELL_AREA_LEVEL });
  start (&game);
  ck_assert_uint_eq (bl_cells_count_saved_words (game.world->pack), 1);
  bl_simulator_jump (game.simulator, 500, 700);
  apply (&game, &g_array_index (game.uses, Use, 0), bl_level_bounds (game.level), TRUE);
  ck_assert_uint_eq (bl_collision_at (&game.world->collision, 5, 1590), BL_COLLISION_SOLID);
  ck_assert_int_eq (drain (&game), 12);
  assert_as_painted (&game, FALSE);
}
END_TEST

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
  assert_refused (&large, "no tile has the name “wall”");
}
END_TEST

START_TEST (a_level_whose_cells_never_change_has_no_record_of_them)
{
  g_auto (Game) game = new_game (1, (Shape){ 16, TRUE }, BL_MACHINE_AMIGA, 320, 256);
  BlBox all = { 0, 0, 319, 255 };

  paint (&game, GROUND, 5, 5, named[WALL].cell);
  paint (&game, SECRET, 6, 5, named[WALL].cell);
  start (&game);
  ck_assert_uint_eq (game.world->pack->header->cells, 0);
  bl_cells_set_tile (&game.world->cells, &all, 0);
  ck_assert_uint_eq (bl_cells_take_pickups (&game.world->cells, &all), 0);
  assert_as_painted (&game, FALSE);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, changes_look_and_collide_as_if_they_were_painted, 0, 2 * G_N_ELEMENTS (shapes));
  tcase_add_loop_test (tests, the_state_is_alike_on_both_machines_and_tells_changes_apart, 0,
                       G_N_ELEMENTS (shapes));
  tcase_add_loop_test (tests, a_large_area_changes_at_once_and_is_drawn_a_little_at_a_time, 0, 2);
  tcase_add_loop_test (tests, a_wide_hero_takes_every_pickup_that_it_touches_in_one_step, 0, 2);
  tcase_add_loop_test (tests, a_layer_that_one_machine_lacks_is_not_the_one_that_is_cleared, 0, 2);
  tcase_add_test (tests, what_cannot_be_baked_is_refused_with_the_reason);
  tcase_add_test (tests, a_level_whose_cells_never_change_has_no_record_of_them);
}
