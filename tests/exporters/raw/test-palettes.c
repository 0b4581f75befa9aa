/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A raw export with a palette for each level or playfield. */
#include "core/formats/import.h"
#include "core/model/game/actor-type.h"
#include "core/model/game/rules/rule.h"
#include "tests/exporters/raw/exporting.h"
#include "tests/support/process.h"
#include "tests/support/random-scene.h"

#define SECOND_COLOURS 40 /* the first entry of the second tileset's art */

/* Returns the id of a copy of the first tileset, in 24 colours of its own. */
static guint
add_recoloured_tileset (BlProject *project)
{
  BlTileset *tileset = bl_shared_copy (bl_project_get_tileset (project, 0));
  BlImage *sheet = bl_shared_edit (&tileset->sheet);

  for (int i = 0; i < sheet->width * sheet->height; i++)
    sheet->pixels[i] += SECOND_COLOURS;
  for (int i = 0; i < 24; i++)
    project->palette.colours[SECOND_COLOURS + i] = BL_COLOUR (255 - i / 8 * 17, i % 8 * 34, 0x99);
  project->palette.count = SECOND_COLOURS + 24;
  bl_set_string (&tileset->name, "second");
  bl_project_append_tileset (project, tileset);
  return tileset->id;
}

/* Each of two levels has 23 colours that the other lacks, and a hole. */
static BlProject *
make_two_levels (void)
{
  BlProject *project = bl_raw_plain_project (24);
  guint second = add_recoloured_tileset (project);

  bl_grid_set (bl_raw_ground (project), 0, 0, (BlCell){ 0 });
  g_ptr_array_add (project->levels, bl_shared_copy (bl_project_get_level (project, 0)));

  BlLevel *level = bl_project_edit_level (project, 1);

  level->backdrop = 0x112233;
  for (int i = 1; i < 6 * 4; i++)
    bl_grid_set (bl_layer_edit_grid (bl_level_edit_layer (level, 0)), i % 6, i / 6,
                 (BlCell){ i % 5, second });
  return project;
}

static BlDecoder
export_without_warning (const BlProject *project, const char *flags)
{
  g_autoptr (BlTask) task = bl_task_new (NULL);
  g_autoptr (GError) error = NULL;
  BlOutput *files = bl_raw_try_export (project, FALSE, flags, task, &error);
  const char *const *warnings = bl_task_get_warnings (task);

  bl_assert_no_error (error);
  ck_assert_msg (warnings == NULL || warnings[0] == NULL, "%s", warnings == NULL ? "" : warnings[0]);
  return (BlDecoder){ files, flags };
}

START_TEST (each_level_keeps_its_colours)
{
  static const char *const flags[] = { "palettes=level", "palettes=level mode=authored",
                                       "palettes=level chipset=aga",
                                       "palettes=playfield tile-size=8 arrange=sheet",
                                       "palettes=level depth=6" };
  g_autoptr (BlProject) project = make_two_levels ();
  g_auto (BlDecoder) decoder = export_without_warning (project, flags[_i]);

  ck_assert_int_eq (bl_decoder_constant (&decoder, "DEPTH"), _i == 4 ? 6 : 5);
  ck_assert_int_eq (bl_decoder_constant (&decoder, "LEVEL2_PALETTE"), 2);
  ck_assert_uint_eq (bl_decoder_colour_in (&decoder, "palette2.raw",
                                           bl_decoder_constant (&decoder, "PALETTE2_BACKDROP_ENTRY")),
                     0xff112233);
  for (; decoder.levels_skipped < 2; decoder.levels_skipped++)
    bl_raw_expect_level (&decoder, project, 0, FALSE);
}
END_TEST

START_TEST (messages_about_too_many_colours_name_the_option_and_the_level)
{
  g_autoptr (BlProject) project = make_two_levels ();
  g_autoptr (BlTask) task = bl_task_new (NULL);
  g_auto (BlDecoder) shared = { bl_raw_try_export (project, FALSE, "depth=5", task, NULL) };
  g_auto (BlDecoder) own = { bl_raw_try_export (project, FALSE, "depth=4 palettes=level", task, NULL) };

  bl_raw_expect_failure (project, "", "--palettes level");
  bl_assert_contains (bl_task_get_warnings (task)[0], "--palettes level");
  bl_assert_contains (bl_task_get_warnings (task)[2], "reduced and renumbered, as in palette2.tab");
}
END_TEST

/* The level has no hole, so only dual playfield needs the entry. */
START_TEST (a_reduced_playfield_leaves_entry_0_transparent)
{
  g_autoptr (BlProject) project = bl_raw_plain_project (24);
  g_auto (BlDecoder) decoder = bl_raw_export (project, FALSE, "palettes=playfield depth=3");
  const BlImage *sheet = bl_project_get_tileset (project, 0)->sheet;

  ck_assert_int_eq (bl_decoder_constant (&decoder, "PALETTE1_BACKDROP_ENTRY"), 0);
  for (int x = 0; x < sheet->width; x++)
    ck_assert_uint_ne (
        bl_decoder_number (&decoder, bl_decoder_file (&decoder, "palette1.tab"), sheet->pixels[x], 1), 0);
}
END_TEST

static guint
read_list_word (const BlDecoder *decoder, const char *name, const char *constant, int offset)
{
  return bl_decoder_number (decoder, bl_decoder_file (decoder, "%s.cop", name),
                            bl_decoder_constant (decoder, "%s_COP_%s", name, constant) + offset, 2);
}

/* The front playfield has the second tileset, and with it the cycle and the gradient. */
START_TEST (cycles_and_gradients_go_with_their_playfield)
{
  g_autoptr (BlProject) project = bl_raw_plain_project (24);
  BlLevel *level = bl_project_edit_level (project, 0);
  BlLayer *top = bl_raw_add_scenery (project);

  bl_grid_set (top->grid, 1, 1, (BlCell){ 0 });
  bl_grid_set (top->grid, 4, 2, (BlCell){ 3, add_recoloured_tileset (project) });
  top->playfield = g_array_append_vals (level->playfields, &(BlPlayfield){ 2, 1 }, 1)->len - 1;
  project->palette.cycles[project->palette.cycle_count++] =
      (BlCycle){ SECOND_COLOURS + 2, SECOND_COLOURS + 5, 100 };
  level->gradients[level->gradient_count++] =
      (BlGradient){ SECOND_COLOURS + 9, FALSE, 2, { { 0, 0x123456 }, { 255, 0 } } };

  g_auto (BlDecoder) decoder =
      export_without_warning (project, _i ? "palettes=playfield mode=authored" : "palettes=playfield");
  GBytes *entries = bl_decoder_file (&decoder, "palette2.tab");
  guint first = bl_decoder_number (&decoder, entries, SECOND_COLOURS + 2, 1);

  bl_raw_expect_level (&decoder, project, 0, FALSE);
  ck_assert_int_eq (bl_decoder_constant (&decoder, _i ? "L1_2_PALETTE" : "L1_P2_PALETTE"), 2);
  ck_assert_int_eq (bl_decoder_constant (&decoder, "PALETTE2_BACKDROP_ENTRY"), 0);
  ck_assert_int_eq (bl_decoder_constant (&decoder, "PALETTE1_CYCLE1_LAST"), 0);
  ck_assert_int_eq (bl_decoder_constant (&decoder, "PALETTE2_CYCLE1_FIRST"), first);
  ck_assert_int_eq (bl_decoder_constant (&decoder, "PALETTE2_CYCLE1_LAST"), first + 3);
  ck_assert_int_eq (read_list_word (&decoder, "l1-p2", "COLOURS", 4 * (int) first), 0xf49);
  ck_assert_int_eq (read_list_word (&decoder, "level1", "GRADIENTS", 0), 0xffff);
  /* The first wait is followed by a move to the colour's register. */
  ck_assert_int_eq (read_list_word (&decoder, "l1-p2", "GRADIENTS", 4),
                    0x180 + 2 * bl_decoder_number (&decoder, entries, SECOND_COLOURS + 9, 1));
}
END_TEST

/* Returns the first Bob of an animation in bobs.ani. */
static guint
find_bob (const BlDecoder *decoder, gsize animation)
{
  GBytes *file = bl_decoder_file (decoder, "bobs.ani");
  gsize steps = 2 + 6 * (gsize) bl_decoder_number (decoder, file, 0, 2);

  return bl_decoder_number (decoder, file,
                            steps + 4 * (gsize) bl_decoder_number (decoder, file, 4 + 6 * animation, 2), 2);
}

/* The knight and the named tile are nowhere; or the second level has them; or its rules bring them. */
START_TEST (a_level_has_the_sprites_and_named_tiles_that_it_can_show)
{
  g_autoptr (BlProject) project = make_two_levels ();
  BlLevel *level = bl_project_edit_level (project, 1);
  g_autoptr (BlTestPicture) knight = bl_raw_add_sprite (project);
  guint sprite = bl_project_get_sprite (project, 0)->id;
  BlTileset *tileset = bl_project_edit_tileset (project, project->tilesets->len - 1);

  bl_properties_set (&bl_tileset_edit_tile (tileset, _i == 1 ? 2 : 20)->properties, "name",
                     BL_PROPERTY_STRING, "gate");
  bl_level_insert_layer (level, -1, bl_layer_new_objects ("Things"));
  if (_i == 1)
    bl_test_add_object (level, "", sprite, (BlRect){ 0, 0, 8, 8 });
  if (_i == 2)
    {
      BlActorType *type = bl_actor_type_new ("knight");

      type->sprite = sprite;
      g_ptr_array_add (project->types, type);
      bl_properties_set (&bl_test_add_object (level, "", 0, (BlRect){ 0, 0, 16, 16 })->properties,
                         BL_RULES_PROPERTY, BL_PROPERTY_STRING,
                         "when touched by hero do spawn knight, set tile gate");
    }

  g_auto (BlDecoder) decoder = export_without_warning (project, "palettes=level chipset=aga");
  int animation = bl_decoder_constant (&decoder, "PALETTE2_ANIMATION_KNIGHT_IDLE");
  g_autoptr (BlTestPicture) bob = bl_decoder_bob (&decoder, find_bob (&decoder, animation));

  bl_assert_same_picture (bob, knight, "the knight");
  ck_assert_int_eq (bl_decoder_constant (&decoder, "BOBS_COUNT"), _i == 0 ? 2 : 1);
  ck_assert_int_ge (bl_decoder_constant (&decoder, "PALETTE2_TILE_GATE"),
                    bl_decoder_constant (&decoder, "TILES2_FIRST"));
  ck_assert_int_eq (bl_raw_has_constant (&decoder, "PALETTE1_TILE_GATE"), _i == 0);
  if (_i == 1)
    ck_assert_int_eq (bl_decoder_number (&decoder, bl_decoder_file (&decoder, "level2.obj"), 8 + 36, 2),
                      animation);
}
END_TEST

/* AGA's one palette holds all of the sample's colours, so its Bobs are as they were painted. */
START_TEST (the_platformer_keeps_every_colour_on_ocs)
{
  g_autoptr (BlProject) project =
      bl_import (bl_test_source_path ("data/samples/platformer.blitloom"), NULL, NULL, NULL);
  g_auto (BlDecoder) decoder = export_without_warning (project, "palettes=playfield");
  g_auto (BlDecoder) aga = bl_raw_export (project, FALSE, "chipset=aga tiles=used");
  g_autoptr (BlTestPicture) painted = bl_decoder_bob (&aga, 0);
  g_autoptr (BlTestPicture) hero = bl_decoder_bob (&decoder, 0);

  ck_assert_int_eq (bl_decoder_constant (&decoder, "DEPTH"), 5);
  bl_raw_round_opaque (painted, FALSE);
  bl_assert_same_picture (hero, painted, "the hero");
  for (int i = !bl_test_is_long (); i < 2; i++)
    {
      decoder.levels_skipped = i;
      bl_raw_expect_level (&decoder, project, 0, FALSE);
    }
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, each_level_keeps_its_colours, 0, 5);
  tcase_add_test (tests, messages_about_too_many_colours_name_the_option_and_the_level);
  tcase_add_test (tests, a_reduced_playfield_leaves_entry_0_transparent);
  tcase_add_loop_test (tests, cycles_and_gradients_go_with_their_playfield, 0, 2);
  tcase_add_loop_test (tests, a_level_has_the_sprites_and_named_tiles_that_it_can_show, 0, 3);
  tcase_add_test (tests, the_platformer_keeps_every_colour_on_ocs);
}
