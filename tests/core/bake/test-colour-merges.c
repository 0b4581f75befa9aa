/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the bake says of merged colours, against what the display models show. */
#include "core/bake/bake.h"
#include "core/bake/colours/colour-places.h"
#include "core/bake/colours/merge-messages.h"
#include "core/edit/palette/colour-locks.h"
#include "core/formats/import.h"
#include "core/preview/simulator.h"
#include "tests/support/random-project.h"
#include "tests/support/random-scene.h"
#include "tests/support/suite.h"

enum
{
  SKY,
  TREE,
  ROCK,
  PEBBLE,
  NIGHT,
  SNOW,
  ENTRIES,
};

static const BlColour paints[ENTRIES] = { 0x4488cc, 0x448899, 0xcc4422, 0xcc4433, 0x000000, 0xffffff };

static void
paint (BlProject *project, guint layer, BlRect cells, int entry)
{
  BlGrid *grid = bl_layer_edit_grid (bl_level_edit_layer (bl_project_edit_level (project, 0), layer));

  for (int i = 0; i < cells.width * cells.height; i++)
    bl_grid_set (grid, cells.x + i % cells.width, cells.y + i / cells.width,
                 (BlCell){ .tileset = 1, .tile = entry });
}

/* Each entry has a plain tile. Two bitplanes lose the pebbles among the rock, and the trees against the sky.
 */
static BlProject *
make_wood (void)
{
  BlProject *project = bl_random_project (1, (BlRandomProject){ 48, 16, ENTRIES, .tiles = ENTRIES });
  BlTileset *tileset = bl_project_edit_tileset (project, 0);

  memcpy (project->palette.colours, paints, sizeof paints);
  for (int entry = 0; entry < ENTRIES; entry++)
    {
      BlRect box = bl_tileset_get_tile (tileset, entry)->box;

      for (int y = 0; y < box.height; y++)
        bl_pixels_fill (bl_image_row (tileset->sheet, box.y + y) + box.x, box.width, entry);
    }
  bl_level_insert_layer (bl_project_edit_level (project, 0), -1, bl_layer_new_tiles ("Trees", 48, 16));
  paint (project, 0, (BlRect){ 0, 0, 48, 16 }, SKY);
  paint (project, 0, (BlRect){ 0, 0, 48, 1 }, NIGHT);
  paint (project, 0, (BlRect){ 0, 1, 48, 1 }, SNOW);
  paint (project, 0, (BlRect){ 0, 13, 48, 3 }, ROCK);
  paint (project, 0, (BlRect){ 2, 14, 5, 1 }, PEBBLE);
  paint (project, 1, (BlRect){ 19, 10, 1, 3 }, TREE);
  paint (project, 1, (BlRect){ 40, 12, 1, 1 }, TREE);
  return project;
}

/* All colours then compete for the playfields' registers, wherever they are. */
static BlBake *
bake_for_amiga (const BlProject *project, int depth, BlTask *task)
{
  g_autoptr (GError) error = NULL;
  BlGame game;

  bl_game_init (&game, project, BL_ALL_LEVELS, BL_MACHINE_AMIGA, &(BlSettings){ .depth = depth });
  game.spares_code = TRUE;

  BlBake *bake = bl_bake_new_for_game (&game, 0, task, &error);

  bl_assert_no_error (error);
  return bake;
}

static BlColour
see (const BlBake *bake, int x, int y)
{
  g_autoptr (BlSimulator) simulator = bl_simulator_new (bl_bake_get_pack (bake), BL_MACHINE_AMIGA);

  return bl_simulator_scan_out (simulator)[y * 320 + x] & 0xffffff;
}

START_TEST (merges_are_listed_worst_first_with_their_pixels_and_places)
{
  g_autoptr (BlProject) project = make_wood ();
  g_autoptr (BlTask) task = bl_task_new (NULL);
  g_autoptr (BlBake) bake = bake_for_amiga (project, 2, task);
  g_autoptr (GArray) merges = bl_colour_plan_list_merges (bl_bake_get_colour_plan (bake));
  g_autoptr (GArray) places = bl_colour_plan_find_places (bl_bake_get_colour_plan (bake), 0, TREE);
  const BlColourMerge *merge = &g_array_index (merges, BlColourMerge, 0);
  const char *warning = bl_task_get_warnings (task)[0];

  ck_assert_uint_eq (see (bake, 19 * 16, 10 * 16), paints[SKY]);
  ck_assert_uint_eq (merges->len, 2);
  ck_assert (merge[0].colour == TREE && merge[0].into == SKY && merge[0].tile_pixels == 4 * 256UL);
  ck_assert (merge[1].colour == PEBBLE && merge[1].into == ROCK && merge[1].tile_pixels == 5 * 256UL);
  ck_assert_uint_eq (places->len, 2);
  ck_assert_int_eq (g_array_index (places, BlColourPlace, 1).cell.x, 40);
  bl_assert_contains (warning,
                      "Entry 1 (#448899) becomes entry 0 (#4488cc) in 1024 pixels, as in layer “Trees” "
                      "at cell 19, 10");
  bl_assert_contains (warning, "more bitplanes");
  ck_assert (bl_has_merge_warning (bl_task_get_warnings (task)));
  ck_assert_int_eq (bl_task_get_place (task, 0).pixels.x, 19 * 16L);
}
END_TEST

START_TEST (a_protected_colour_stays_until_too_many_are)
{
  g_autoptr (BlProject) project = make_wood ();
  g_autoptr (BlTask) task = bl_task_new (NULL);

  project->palette.flags[TREE] = project->palette.flags[SKY] = BL_ENTRY_LOCKED;

  g_autoptr (BlBake) bake = bake_for_amiga (project, 2, task);

  ck_assert_uint_eq (see (bake, 19 * 16, 10 * 16), paints[TREE]);
  ck_assert_ptr_null (strstr (bl_task_get_warnings (task)[0], "More colours are protected"));
  memset (((BlProject *) bl_shared_edit (&project))->palette.flags, BL_ENTRY_LOCKED, 5);
  bl_bake_free (bake_for_amiga (project, 2, task));
  bl_assert_contains (bl_task_get_warnings (task)[1], "protected (5) than there are registers for (4)");
}
END_TEST

/* The second time, the backdrop shares its register with an entry that is not locked. */
START_TEST (a_backdrop_is_protected_through_an_entry)
{
  g_autoptr (BlProject) project = make_wood ();
  BlLevel *level = bl_project_edit_level (project, 0);
  BlColour backdrop = level->backdrop = _i == 0 ? 0x4477cc : paints[PEBBLE] + 1;
  BlColour rounded = backdrop - _i;

  bl_grid_set (bl_layer_edit_grid (bl_level_edit_layer (level, 0)), 3, 3, (BlCell){ 0 });
  for (int step = 0; step < 3; step++)
    {
      BlPalette *palette = &((BlProject *) bl_shared_edit (&project))->palette;

      if (step == 1)
        ck_assert (bl_palette_lock_colour (palette, backdrop));
      else
        bl_palette_unlock_colour (palette, backdrop);

      g_autoptr (BlBake) bake = bake_for_amiga (project, 2, NULL);

      ck_assert_int_eq (see (bake, 3 * 16, 3 * 16) == rounded, step == 1);
    }
  project->palette.count = BL_MAX_COLOURS;
  ck_assert (!bl_palette_lock_colour (&project->palette, 0x123456));
}
END_TEST

START_TEST (colours_that_round_alike_are_listed_without_a_warning)
{
  g_autoptr (BlProject) project = make_wood ();
  g_autoptr (BlTask) task = bl_task_new (NULL);

  project->palette.colours[TREE] = paints[SKY] + 0x030303;
  project->palette.colours[PEBBLE] = paints[ROCK];

  g_autoptr (BlBake) bake = bake_for_amiga (project, 0, task);
  g_autoptr (GArray) merges = bl_colour_plan_list_merges (bl_bake_get_colour_plan (bake));
  const BlColourMerge *merge = &g_array_index (merges, BlColourMerge, 0);

  ck_assert_uint_eq (merges->len, 1);
  ck_assert (merge->colour == TREE && merge->into == SKY && merge->is_rounded);
  ck_assert_ptr_null (bl_task_get_warnings (task)[0]);
}
END_TEST

START_TEST (a_colour_of_actors_alone_is_found_at_one)
{
  g_autoptr (BlProject) project = make_wood ();
  BlLevel *level = bl_project_edit_level (project, 0);
  BlSprite *sprite = bl_sprite_new ("Bird");
  BlFrame frame = { .tileset = 1,
                    .box = bl_tileset_get_tile (bl_project_get_tileset (project, 0), PEBBLE)->box,
                    .milliseconds = 100 };

  paint (project, 0, (BlRect){ 0, 13, 48, 3 }, ROCK);
  g_array_append_val (bl_sprite_add_animation (sprite, "idle")->frames, frame);
  bl_project_append_sprite (project, sprite);
  bl_level_insert_layer (level, -1, bl_layer_new_objects ("Birds"));
  bl_test_add_object (level, "hazard", 1, (BlRect){ 80, 64, 16, 16 });

  g_autoptr (BlBake) bake = bake_for_amiga (project, 2, NULL);
  g_autoptr (GArray) merges = bl_colour_plan_list_merges (bl_bake_get_colour_plan (bake));
  g_autoptr (GArray) places = bl_colour_plan_find_places (bl_bake_get_colour_plan (bake), 0, PEBBLE);
  const BlColourMerge *merge = &g_array_index (merges, BlColourMerge, 1);

  ck_assert (merge->colour == PEBBLE && merge->actor_pixels == 256 && merge->tile_pixels == 0);
  ck_assert_uint_eq (places->len, 1);
  ck_assert_str_eq (g_array_index (places, BlColourPlace, 0).layer->name, "Birds");
}
END_TEST

/* Tiled's forest fits the Amiga once its three backgrounds scroll as one, but its trees lose their greens. */
START_TEST (the_forest_is_told_where_its_trees_went)
{
  g_autoptr (BlProject) project =
      bl_import (bl_test_corpus_path ("maps/tiled/forest/forest.tmx"), &(BlImportOptions){ 0 }, NULL, NULL);
  g_autoptr (BlTask) task = bl_task_new (NULL);
  BlPlayfield *playfields = &g_array_index (bl_project_edit_level (project, 0)->playfields, BlPlayfield, 0);

  playfields[0] = playfields[1] = playfields[2];

  g_autoptr (BlBake) bake = bake_for_amiga (project, 0, task);
  g_autoptr (GArray) merges = bl_colour_plan_list_merges (bl_bake_get_colour_plan (bake));
  BlColourMerge worst = g_array_index (merges, BlColourMerge, 0);

  bl_assert_contains (bl_task_get_warnings (task)[0], "in layer “bg2” at cell");
  ck_assert (BL_GREEN (worst.painted) > MAX (BL_RED (worst.painted), BL_BLUE (worst.painted)));
  ck_assert_int_eq (g_array_index (merges, BlColourMerge, merges->len - 1).bank, 1);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, merges_are_listed_worst_first_with_their_pixels_and_places);
  tcase_add_test (tests, a_protected_colour_stays_until_too_many_are);
  tcase_add_loop_test (tests, a_backdrop_is_protected_through_an_entry, 0, 2);
  tcase_add_test (tests, colours_that_round_alike_are_listed_without_a_warning);
  tcase_add_test (tests, a_colour_of_actors_alone_is_found_at_one);
  if (bl_test_has_corpus ())
    tcase_add_test (tests, the_forest_is_told_where_its_trees_went);
}
