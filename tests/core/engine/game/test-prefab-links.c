/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Copies of a switch and its door, played in the engine. */
#include "core/edit/objects/object-edits.h"
#include "core/edit/prefabs/paint-piece.h"
#include "core/edit/prefabs/piece.h"
#include "core/edit/types/type-edits.h"
#include "tests/core/engine/game/drawn-game.h"

/* A way to link the switch to its doors. A type's rules replace the stock ones. */
typedef struct
{
  const char *switch_rules;
  const char *door_rules;
  gboolean is_in_types;
  gboolean has_two_doors;
  const char *target; /* a name, or "" for the door's id */
} Link;

static const Link links[] = {
  { .target = "" },
  { .target = "d" },
  { 0 },
  { .has_two_doors = TRUE },
  { "when touched by hero do remove d", .target = "x" },
  { "when touched by hero do remove d", .is_in_types = TRUE },
  { "when touched by hero do send boom", "when signal boom do remove self", .target = "x" },
  { "when touched by hero do send boom", "when signal boom do remove self", TRUE, TRUE },
  { "when touched by hero do send boom", "when signal \"boom\" do remove self", TRUE },
  { "when touched by hero do send door", "when signal door do play door, remove self", TRUE },
  { "when touched by hero do send channel", "when signal channel do remove self", TRUE },
};

static void
set_rules (Game *game, char letter, gboolean is_in_type, const char *rules)
{
  BlObject *object = object_at (game, letter);
  BlProperties **properties = is_in_type
                                  ? &bl_project_edit_type_named (game->project, object->type)->properties
                                  : &object->properties;

  if (rules == NULL)
    return;
  set (properties, "rules", rules);
  set (properties, "channel", "red");
}

static BlLevel *
copy (const Game *game, BlRect cells)
{
  g_autoptr (BlSelection) selection = bl_selection_new_rect (cells);

  return bl_piece_copy (
      game->project, game->level,
      bl_level_area_on_all_layers (game->level, selection, bl_level_get_layer (game->level, 0)->id));
}

static void
paint (Game *game, const BlLevel *piece, int column, int row)
{
  ck_assert (bl_project_paint_piece (game->project, 0, piece, (BlPoint){ column, row }, NULL));
}

/* Returns a bit for each column that has a door. */
static guint
find_doors (const Game *game)
{
  guint columns = 0;

  for (int i = 0; i < game->world->actors.count; i++)
    {
      const BlActor *actor = game->world->actors.awake[i];

      if (!(actor->memory.flags & BL_ACTOR_IS_REMOVED)
          && g_str_equal (bl_bake_name_actor (game->bakes[0], actor), "door"))
        columns |= 1u << actor->body.x / 16;
    }
  return columns;
}

static void
walk_left_to (Game *game, int column)
{
  hold (game, 0, 1);
  for (int i = 0; i < 200 && body (game, "hero")->x > column * 16 + 8; i++)
    hold (game, L, 1);
  hold (game, 0, 4);
}

START_TEST (each_copy_of_a_switch_opens_only_its_own_doors)
{
  const Link *link = &links[_i];
  g_auto (Game) game = draw_level (FALSE, link->has_two_doors ? "d...........\nd...........\nx..........@"
                                                              : "d...........\n............\nx..........@");

  set_rules (&game, 'x', link->is_in_types, link->switch_rules);
  set_rules (&game, 'd', link->is_in_types, link->door_rules);
  if (g_strcmp0 (link->target, "") == 0)
    bl_test_tune (object_at (&game, 'x'), "target", (int) object_at (&game, 'd')->id);
  else if (link->target != NULL)
    give (&game, 'x', "target", link->target);

  g_autoptr (BlLevel) piece = copy (&game, (BlRect){ 0, 0, 1, 3 });

  paint (&game, piece, 3, 0);
  paint (&game, piece, 9, 0);

  g_autoptr (BlLevel) copy_of_copy = copy (&game, (BlRect){ 9, 0, 1, 3 });

  paint (&game, copy_of_copy, 6, 0);
  hold (&game, 0, 1);
  ck_assert_uint_eq (find_doors (&game), 01111);
  walk_left_to (&game, 9);
  ck_assert_uint_eq (find_doors (&game), 0111);
  walk_left_to (&game, 6);
  ck_assert_uint_eq (find_doors (&game), 011);
  walk_left_to (&game, 3);
  ck_assert_uint_eq (find_doors (&game), 01);
}
END_TEST

/* The original is nearest to the hero. In the second case it has always opened a door in column 1 too. */
START_TEST (an_original_switch_opens_what_it_did_and_no_copy)
{
  g_auto (Game) game = draw_level (FALSE, _i ? ".d.......d..\n............\n.........x.@"
                                             : ".........d..\n............\n.........x.@");
  g_autoptr (BlLevel) piece = copy (&game, (BlRect){ 9, 0, 1, 3 });

  paint (&game, piece, 6, 0);
  paint (&game, piece, 3, 0);
  walk_left_to (&game, 9);
  ck_assert_uint_eq (find_doors (&game), 0110);
  walk_left_to (&game, 6);
  ck_assert_uint_eq (find_doors (&game), 010);
  walk_left_to (&game, 3);
  ck_assert_uint_eq (find_doors (&game), 0);
}
END_TEST

START_TEST (a_switch_whose_doors_fall_outside_the_level_opens_none)
{
  g_auto (Game) game = draw_level (FALSE, _i ? "dd..........\nx...........\n...........@"
                                             : "d...........\nx...........\n...........@");
  g_autoptr (BlLevel) piece = copy (&game, (BlRect){ 0, 0, 2, 2 });
  g_autoptr (BlLevel) flipped = bl_piece_flip (game.project, piece, BL_FLIP_VERTICAL);

  paint (&game, flipped, 9, 2);
  walk_left_to (&game, 9);
  ck_assert_uint_eq (find_doors (&game), _i ? 03 : 01);
}
END_TEST

START_TEST (a_switch_copied_alone_opens_the_same_door_here_and_none_elsewhere)
{
  g_auto (Game) game = draw_level (FALSE, "d..d........\n............\nx..........@");

  bl_test_tune (object_at (&game, 'x'), "target", (int) object_at (&game, 'd')->id);

  g_autoptr (BlLevel) piece = copy (&game, (BlRect){ 0, 2, 1, 1 });

  if (_i == 1)
    bl_set_string (&game.level->name, "Another level");
  paint (&game, piece, 9, 2);
  walk_left_to (&game, 9);
  ck_assert_uint_eq (find_doors (&game), _i == 0 ? 01 : 011);
}
END_TEST

START_TEST (a_signal_that_the_level_hears_stays_the_levels)
{
  g_auto (Game) game = draw_level (FALSE, "d...........\n............\nx..........@");

  set_rules (&game, 'x', TRUE, "when touched by hero do send alarm");
  set_rules (&game, 'd', TRUE, "when signal alarm do remove self");
  set (&game.level->properties, "rules", "when signal alarm do add 1 to alarms");

  g_autoptr (BlLevel) piece = copy (&game, (BlRect){ 0, 0, 1, 3 });

  paint (&game, piece, 9, 0);
  walk_left_to (&game, 9);
  ck_assert_int_eq (counter (&game, "alarms"), 1);
}
END_TEST

START_TEST (a_flipped_copy_follows_its_own_mirrored_path)
{
  g_auto (Game) game = draw_level (FALSE, "....m.......\n............\n...........@");
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (BlPoint));

  g_array_append_vals (points, (BlPoint[]){ { 72, 16 }, { 120, 16 } }, 2);
  give (&game, 'm', "speed", "50");
  bl_level_set_path (
      game.project, game.level, object_at (&game, 'm')->id,
      bl_level_add_line (game.level, bl_level_edit_layer (game.level, 1), BL_SHAPE_POLYLINE, points)->id);

  g_autoptr (BlLevel) piece = copy (&game, (BlRect){ 4, 0, 4, 1 });
  g_autoptr (BlLevel) flipped = bl_piece_flip (game.project, piece, BL_FLIP_HORIZONTAL);

  paint (&game, flipped, 0, 1);
  hold (&game, 0, 20);
  assert_foot (game, "moving-platform", 56 - 20, 32);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, each_copy_of_a_switch_opens_only_its_own_doors, 0, G_N_ELEMENTS (links));
  tcase_add_loop_test (tests, a_switch_copied_alone_opens_the_same_door_here_and_none_elsewhere, 0, 2);
  tcase_add_loop_test (tests, an_original_switch_opens_what_it_did_and_no_copy, 0, 2);
  tcase_add_loop_test (tests, a_switch_whose_doors_fall_outside_the_level_opens_none, 0, 2);
  tcase_add_test (tests, a_signal_that_the_level_hears_stays_the_levels);
  tcase_add_test (tests, a_flipped_copy_follows_its_own_mirrored_path);
}
