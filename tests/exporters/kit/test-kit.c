/* SPDX-License-Identifier: GPL-3.0-or-later */
/* player/game.c is built from an exported kit and played in both emulators. It must end on what the stock
 * engine renders of a project in which all that the game does has been painted. */
#include "core/engine/pack/features.h"
#include "core/formats/project/project-file.h"
#include "core/model/text/game-text.h"
#include "tests/exporters/amiga/fs-uae-driver.h"
#include "tests/exporters/dos/dosbox-driver.h"
#include "tests/exporters/kit/yard.h"
#include "tests/support/process.h"
#include "tests/support/random-project.h"
#include "tests/support/scene-tour.h"

#include <stdio.h>
#include <stdlib.h>

#define KIT "my kit"
#define GAME (KIT "/game.c")
#define SCRIPT "rate 50\n5 right\n1 fire\n115\n40 right\n140\n"
#define REPORT "blitloom frames=301 "
#define BAT 1
#define A_MINUTE 60000

enum
{
  WALL = 20, /* the others have holes */
  LEVER,
  LAMP,
  COIN,
};

static void
name_tiles (BlTileset *tileset)
{
  static const char *const names[] = { "wall", "lever", "lamp", "coin" };
  BlTile *lamp = bl_tileset_edit_tile (tileset, LAMP);

  for (int id = WALL; id <= COIN; id++)
    {
      BlTile *tile = bl_tileset_edit_tile (tileset, id);

      bl_properties_set (&tile->properties, "name", BL_PROPERTY_STRING, names[id - WALL]);
      for (int i = 0; id != WALL && i < 16 * 6; i++)
        tileset->sheet->pixels[(tile->box.y + i / 16) * tileset->sheet->width + tile->box.x + i % 16] =
            BL_PIXEL_TRANSPARENT;
    }
  bl_tileset_edit_tile (tileset, COIN)->flags = BL_FLAG_PICKUP;
  lamp->frames = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (BlTileFrame)),
                                      (BlTileFrame[]){ { LAMP, 100 }, { LEVER, A_MINUTE } }, 2);
}

/* An animation ends on its second frame, where it stays for the rest of the test. */
static void
add_sprites (BlProject *project)
{
  const BlFrame frames[] = { { 1, { 0, 0, 16, 16 }, 100 }, { 1, { 16, 0, 16, 16 }, A_MINUTE } };
  BlSprite *bat = bl_sprite_new ("Bat");
  BlSprite *other = bl_sprite_new ("Elsewhere");

  g_array_append_vals (bl_sprite_add_animation (bat, "idle")->frames, frames, 1);
  g_array_append_vals (bl_sprite_add_animation (bat, "fly")->frames, frames, 2);
  g_array_append_vals (bl_sprite_add_animation (other, "idle")->frames, frames, 1);
  bl_project_append_sprite (project, bat);
  bl_project_append_sprite (project, other);
}

static void
paint (BlLevel *level, guint layer, int column, int row, BlCell cell)
{
  bl_grid_set (bl_layer_edit_grid (bl_level_edit_layer (level, layer)), column, row, cell);
}

static BlObject *
add_bat (BlLevel *level, const char *type, int x, int y)
{
  return bl_test_add_object (level, type, BAT, (BlRect){ x - 8, y - 16, 16, 16 });
}

/* What the game's start and its end have in common. */
static BlProject *
make_cave (void)
{
  BlProject *project = bl_random_project (1, (BlRandomProject){ 40, 30, 16, .tiles = WALL + 4 });
  BlLevel *level = bl_project_edit_level (project, 0);

  project->has_status_bar = TRUE;
  name_tiles (bl_project_edit_tileset (project, 0));
  add_sprites (project);
  for (int i = 0; i < 40 * 30; i++)
    paint (level, 0, i % 40, i / 40, (BlCell){ (i * 7 + i / 40) % WALL, 1 });
  bl_level_insert_layer (level, -1, bl_layer_new_tiles ("Things", 40, 30));
  bl_level_insert_layer (level, -1, bl_layer_new_objects ("Actors"));

  BlObject *hero = add_bat (level, "hero", 168, 168);

  bl_test_tune (hero, "box-width", 16);
  bl_test_tune (hero, "dead-zone-x", 0);
  bl_test_tune (hero, "dead-zone-y", 0);
  return project;
}

static void
add_rules (BlObject *object, const char *rules)
{
  bl_properties_set (&object->properties, "rules", BL_PROPERTY_STRING, rules);
}

/* The game shoots the crate before its second rule is due, takes the patrol over, and refuses the hazard. */
static void
save_start (gboolean has_rules)
{
  g_autoptr (BlProject) project = make_cave ();
  BlLevel *cave = bl_project_edit_level (project, 0);
  BlLevel *first = bl_level_new ("Count", 30, 20, 16, 16);

  bl_set_string (&cave->name, "2nd */ cavé");
  bl_properties_set (&cave->properties, "kit-art", BL_PROPERTY_STRING, "Bat, wall,lever, lamp, coin");
  bl_properties_set (&cave->properties, "kit-text", BL_PROPERTY_STRING, "bar");
  bl_properties_set (&cave->properties, "kit-counters", BL_PROPERTY_STRING, "depth");
  paint (cave, 1, 4, 8, (BlCell){ COIN, 1 });
  paint (cave, 1, 6, 8, (BlCell){ LEVER, 1 });
  paint (cave, 1, 12, 8, (BlCell){ LEVER, 1 });
  paint (cave, 1, 16, 8, (BlCell){ LAMP, 1 });

  BlObject *crate = add_bat (cave, "crate", 128, 100);
  BlObject *patrol = add_bat (cave, "patrol", 40, 200);

  bl_test_tune (add_bat (cave, "pickup", 108, 170), "value", 5);

  BlObject *hazard = add_bat (cave, "hazard", 268, 136);

  if (has_rules)
    {
      add_rules (crate, "when it starts do wait 0.1, add 20 to pickups\nwhen every 2 do add 400 to pickups");
      add_rules (patrol, "when it starts do wait 2, add 30 to pickups");
      add_rules (hazard, "when touching hero do add 200 to pickups");
    }
  bl_test_add_object (cave, "switch", 0, (BlRect){ 300, 150, 20, 20 });
  bl_level_insert_layer (first, -1, bl_layer_new_tiles ("Ground", 30, 20));
  paint (first, 0, 3, 2, (BlCell){ .flags = BL_FLAG_USER_1 });
  g_ptr_array_insert (project->levels, 0, first);
  bl_test_add_yard (project, WALL, has_rules);
  ck_assert (bl_project_save (project, "start.blitloom", NULL));
}

static void
save_end (int pickups)
{
  g_autoptr (BlProject) project = make_cave ();
  BlLevel *cave = bl_project_edit_level (project, 0);
  BlObject *patrol = add_bat (cave, "scenery", 220, 120);
  guint fly = bl_sprite_find_animation (bl_project_get_sprite (project, 0), "fly")->id;

  project->lives = 7;
  bl_set_string (&bl_project_edit_text (project)->words[BL_WORDS_STATUS_BAR],
                 "{heart}{lives:2}  {coin}{pickups:3} Größe -042 4000000000");
  bl_test_tune (add_bat (cave, "pickup", 168, 168), "value", pickups);
  add_bat (cave, "scenery", 268, 136);
  patrol->animation = fly;
  patrol->tile.flips = BL_FLIP_HORIZONTAL;
  for (int i = 0; i < 12; i++)
    add_bat (cave, "scenery", 30 + 20 * i, 230 - i)->animation = fly;
  paint (cave, 1, 12, 8, (BlCell){ LAMP, 1 });
  paint (cave, 1, 14, 8, (BlCell){ WALL, 1 });
  paint (cave, 1, 16, 8, (BlCell){ COIN, 1 });
  for (int i = 0; i < 50; i++)
    paint (cave, 1, 3 + i % 10, 11 + i / 10, (BlCell){ WALL, 1 });
  ck_assert (bl_project_save (project, "end.blitloom", NULL));
  bl_test_write_text ("end.script", "rate 50\n20\n");
}

static void
assert_same_file (const char *actual, const char *expected)
{
  g_autoptr (GBytes) first = bl_test_read (actual);
  g_autoptr (GBytes) second = bl_test_read (expected);

  ck_assert_msg (g_bytes_equal (first, second), "%s differs from %s", actual, expected);
}

static void
make_without_warnings (const char *goal)
{
  g_autoptr (BlRunResult) result = bl_test_run ("make", "-j2", "-C", KIT, goal);

  ck_assert_msg (result->status == 0 && *result->errors == '\0', "%.2000s", result->errors);
}

static void
build_example (const char *machines)
{
  const char *example = bl_test_source_path ("tests/exporters/kit/player/game.c");

  bl_test_write_text ("game.script", SCRIPT);
  bl_test_expect_success (bl_test_run_blitloom ("export", "start.blitloom", "--target", "sdk", "-o", KIT));
  assert_same_file (KIT "/blitloom/assets.h", bl_test_source_path ("tests/exporters/kit/player/assets.h"));
  make_without_warnings ("build/objects/amiga/game.c.o");
  bl_test_expect_success (bl_test_run ("cp", example, GAME));
  bl_test_expect_success (bl_test_run_blitloom ("export", "start.blitloom", "--target", "sdk", "-o", KIT,
                                                "--script", "game.script", "--machines", machines));
  assert_same_file (GAME, example);
  bl_test_expect_success (bl_test_run ("sh", "-c", "cp \"$0\"/yard.[ch] \"$0\"/shared-calls.[ch] \"$1\"",
                                       bl_test_source_path ("tests/exporters/kit/player"), KIT));
  make_without_warnings ("all");
  ck_assert_int_eq (remove (KIT "/build/dos/SCRIPT.DAT"), 0);
  make_without_warnings ("all");
  bl_test_expect_success (bl_test_run ("make", "-q", "-C", KIT));
}

static const BlSceneTour end = { "end.blitloom", "end.script" };

static void
play_on_amiga (void)
{
  g_autoptr (BlTestAmiga) amiga = bl_test_amiga_boot (KIT "/build/game.adf", NULL);
  g_autoptr (BlTestPicture) expected = bl_scene_tour_render (&end, "adf");
  g_autofree char *report = bl_test_amiga_read_report (amiga);
  g_autoptr (BlTestPicture) actual = bl_test_amiga_screenshot (amiga, expected->width, expected->height);

  printf ("%s\n", report);
  bl_test_expect_success (bl_test_run (bl_test_source_path ("tests/exporters/amiga/find-odd-words"),
                                       KIT "/build/objects/game.elf"));
  bl_assert_contains (report, REPORT);
  bl_assert_same_picture (actual, expected, "the Amiga's last frame");
}

static void
play_on_dos (void)
{
  g_autoptr (BlTestDos) dos = bl_test_dos_boot (KIT "/build/dos", "[cpu]\ncycles=fixed 23880\n", NULL);
  g_autoptr (BlTestPicture) expected = bl_scene_tour_render (&end, "dos");
  g_autofree char *report = bl_test_dos_read_report (dos);
  g_autoptr (BlTestPicture) actual = bl_test_dos_screenshot (dos);

  printf ("%s\n", report);
  bl_test_picture_round (expected, 6);
  bl_assert_same_picture (actual, expected, "the last frame on DOS");
  ck_assert (g_file_test (KIT "/build/dos/dosbox.conf", G_FILE_TEST_IS_REGULAR));
}

START_TEST (a_game_that_uses_every_function_ends_on_the_painted_level)
{
  save_start (FALSE);
  save_end (107);
  build_example ("both");
  play_on_dos ();
  play_on_amiga ();
}
END_TEST

START_TEST (a_game_and_the_rules_of_its_levels_work_together)
{
  gboolean is_long = bl_test_is_long ();

  save_start (TRUE);
  save_end (107 + 20 + 30);
  build_example (is_long ? "both" : "dos");
  play_on_dos ();
  if (is_long)
    play_on_amiga ();
}
END_TEST

/* The village is the sample that leaves a game the least memory. */
static const struct
{
  const char *project;
  const char *screen;
} villages[] = {
  { "data/samples/village.blitloom", "--screen=320x192" },
  { "tests/core/formats/version-1-samples/village.blitloom" },
};

START_TEST (the_manuals_game_builds)
{
  bl_test_expect_success (bl_test_run_blitloom ("export", bl_test_source_path (villages[_i].project),
                                                "--target", "sdk", "-o", KIT, villages[_i].screen));
  bl_test_expect_success (bl_test_run ("sh", "-c", "sed -n '/^```c/,/^```$/{/^```/!p}' \"$0\" >\"$1\"",
                                       bl_test_source_path ("docs/kit.md"), GAME));
  make_without_warnings (bl_test_is_long () ? "amiga" : "build/objects/host/game.c.o");
}
END_TEST

static const struct
{
  BlRandomScene scene;
  BlFeatures features;
} techniques[] = {
  { { 30, 20, 3, 2, FALSE, BL_SCENE_TOP_DOWN, 0, 1, TRUE, .bands = 3, .has_sprites = TRUE },
    BL_FEATURE_SPRITES | BL_FEATURE_LINE_SCROLL },
  { { 30, 20, 4, 2, FALSE, BL_SCENE_TOP_DOWN, 4, 1, TRUE, .sprite_backdrop_period = 64 },
    BL_FEATURE_SPRITE_BACKDROP },
};

START_TEST (a_game_has_the_disks_techniques)
{
  BlSceneTour tour = bl_scene_tour_random (1, techniques[_i].scene, (BlSettings){ 256, 192 }, 80);

  bl_scene_tour_export (&tour, "sdk", KIT);

  g_autofree char *switches = NULL;

  ck_assert (g_file_get_contents (KIT "/blitloom/features.mk", &switches, NULL, NULL));
  ck_assert_int_eq (strtol (strchr (switches, '=') + 1, NULL, 10) & techniques[_i].features,
                    techniques[_i].features);
  make_without_warnings ("amiga");

  g_autoptr (BlTestAmiga) amiga = bl_test_amiga_boot (KIT "/build/game.adf", NULL);
  g_autoptr (BlTestPicture) expected = bl_scene_tour_render (&tour, "sdk");
  g_autofree char *report = bl_test_amiga_read_report (amiga);
  g_autoptr (BlTestPicture) actual = bl_test_amiga_screenshot (amiga, expected->width, expected->height);

  printf ("%s\n", report);
  bl_assert_same_picture (actual, expected, "%s", report);
}
END_TEST

/* Splitting costs time, and a custom chip's register must be written as one word. */
START_TEST (only_words_that_may_be_odd_are_split)
{
  bl_test_expect_success (bl_test_run_blitloom (
      "export", bl_test_source_path ("data/samples/village.blitloom"), "--target", "sdk", "-o", KIT));
  bl_test_write_text (GAME,
                      "struct even { char c; int i; short s; };\n"
                      "void copy (struct even *to, struct even *from) { *to = *from; to->i += 9; }\n"
                      "void tint (volatile short *custom, short *colour) { custom[0xc0] = *colour; }\n");
  bl_test_expect_success (bl_test_run ("make", "-C", KIT, "build/objects/amiga/game.c.o"));
  assert_same_file (KIT "/build/objects/amiga/game.c.s", KIT "/build/objects/amiga/game.c.gcc.s");
}
END_TEST

START_TEST (a_function_too_large_for_the_stack_is_named)
{
  bl_test_expect_success (bl_test_run_blitloom (
      "export", bl_test_source_path ("data/samples/scroller.blitloom"), "--target", "sdk", "-o", KIT));
  bl_test_write_text (GAME, "void visit (char *seen), find_path (void);\n"
                            "void find_path (void) { char seen[20000]; visit (seen); }\n");

  g_autoptr (BlRunResult) result = bl_test_run (
      "make", "-C", KIT, _i == 0 ? "build/objects/amiga/game.c.o" : "build/objects/dos/game.c.o");

  bl_assert_contains (result->errors, "find_path");
  bl_assert_contains (result->errors, "-Wframe-larger-than");
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, a_function_too_large_for_the_stack_is_named, 0, 2);
  tcase_add_loop_test (tests, the_manuals_game_builds, 0, bl_test_is_long () ? G_N_ELEMENTS (villages) : 1);
  tcase_add_test (tests, only_words_that_may_be_odd_are_split);
  tcase_add_test (tests, a_game_that_uses_every_function_ends_on_the_painted_level);
  tcase_add_test (tests, a_game_and_the_rules_of_its_levels_work_together);
  if (bl_test_is_long ())
    tcase_add_loop_test (tests, a_game_has_the_disks_techniques, 0, G_N_ELEMENTS (techniques));
}
