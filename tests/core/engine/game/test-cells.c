/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Cells that change in play. After each change, a level must look and collide like a fresh bake of a project
 * in which the same change was painted. */
#include "tests/core/engine/game/cell-game.h"

#define LEVEL_WIDTH 432 /* in pixels */
#define LEVEL_HEIGHT 288
#define HERO_CORNER 48 /* nothing is painted or set so near the top left corner, where the hero waits */
#define CHANGES 14
#define RECTANGLES 4

static const Shape shapes[] = {
  { 16, TRUE },       { 16, FALSE },       { 8, TRUE },
  { 8, FALSE },       { 24, TRUE },        { 24, FALSE, .switches_anywhere = TRUE },
  { 16, TRUE, TRUE }, { 48, FALSE, TRUE },
};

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

static Stack *
get_stack (const Game *game, int column, int row)
{
  return &g_array_index (game->stacks, Stack, row * game->level->width + column);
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
    if (named[find_name (get_shown (stack, layer))].has_rules)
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
    if (named[find_name (get_painted (game, layer, column, row))].has_rules)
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

/* Each tile has one number for its rules, which no other has. */
static void
assert_rules (Game *game, int column, int row, guint flags)
{
  int tile = find_rule_tile (get_stack (game, column, row));
  guint rules = bl_cells_rules_at (&game->world->cells, column, row);

  if (tile != NOTHING && game->rules[tile] == 0)
    game->rules[tile] = rules;
  if (rules != game->rules[tile] || (rules != 0) != (tile != NOTHING)
      || (flags & BL_COLLISION_RULES) != (rules != 0)
      || (rules != 0 && game->rules[BOX] == game->rules[CRACKED]))
    ck_abort_msg ("cell %d, %d has the rules %u, and not those of tile %d", column, row, rules, tile);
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

        if (flags != wanted)
          ck_abort_msg ("cell %d, %d has the flags %x, and not %x", column, row, flags, wanted);
        assert_rules (game, column, row, flags);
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
  tcase_add_test (tests, a_level_whose_cells_never_change_has_no_record_of_them);
}
