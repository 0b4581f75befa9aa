/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Compares what `check` says with what the players do in their emulators. */
#include "core/engine/game/keys.h"
#include "core/formats/project/project-file.h"
#include "exporters/budget/report.h"
#include "tests/exporters/budget/readings.h"
#include "tests/support/arena.h"
#include "tests/support/process.h"
#include "tests/support/random-project.h"
#include "tests/support/random-rules.h"
#include "tests/support/scene-tour.h"

#include <json-glib/json-glib.h>

#define TOLERANCE_PERCENT 15

static BlProject *
make_scene (void)
{
  return bl_random_scene (77, (BlRandomScene){ 44, 30, 5, .actors = 25, .gradients = 1 });
}

static BlProject *
make_walkers (void)
{
  return bl_scene_of_walkers (15);
}

static BlProject *
make_random_game (void)
{
  return bl_random_game (7, (BlRandomScene){ 26, 18, 3, .hero = BL_SCENE_TOP_DOWN, .has_status_bar = TRUE },
                         12);
}

static BlProject *
make_shots (void)
{
  BlProject *project = bl_test_arena_project ();

  bl_test_add_arena (project, &(BlArenaShape){ "Shots", .hero = BL_SCENE_TOP_DOWN,
                                               .casts = { { 5, "interval=0.7;range=400", "turret" },
                                                          { 3, NULL, "crate" } } });
  return project;
}

/* Nothing but the box is drawn. */
static BlProject *
make_text (void)
{
  BlProject *project = bl_test_arena_project ();

  bl_test_add_arena (
      project, &(BlArenaShape){ "Text", .properties = "rules=when every 0.3 do add 7 to a, say \"You "
                                                      "have {a:5} {gem}.{line}Two more lines{line}follow."
                                                      "{page}{ink:2}The end.\"" });
  return project;
}

/* The prices were not fitted to these scenes, nor to any script that `check` wrote. Each is played on the
 * Amiga and on a PC. */
static const struct
{
  const char *sample;
  BlProject *(*make) (void);
} scenes[] = {
  { "village" },
  { "platformer" },
  { "shooter" },
  { .make = make_scene },
  { .make = make_walkers },
  { .make = make_shots },
  { .make = make_random_game },
  { .make = make_text },
};

static const char *
save_scene (int index)
{
  if (scenes[index].sample != NULL)
    return bl_scene_tour_sample (scenes[index].sample).project;

  g_autoptr (BlProject) project = scenes[index].make ();

  ck_assert (bl_project_save (project, "scene.blitloom", NULL));
  return "scene.blitloom";
}

static JsonObject *
get_item (JsonObject *object, const char *array, int index)
{
  return json_array_get_object_element (json_object_get_array_member (object, array), index);
}

typedef struct
{
  int time;
  gint64 memory; /* the first kind, which tells two bakes apart */
} Estimate;

static Estimate
ask_check (const char *path, const char *target, const char *level, int computer, const char *flag)
{
  g_autoptr (BlRunResult) result = bl_test_run_blitloom ("check", path, "--target", target, "--level", level,
                                                         "--json", flag, "worst.script");

  ck_assert_int_eq (result->status, 0);

  g_autoptr (JsonNode) root = json_from_string (result->text, NULL);
  JsonObject *said = get_item (json_node_get_object (root), "targets", 0);
  JsonObject *frame = json_object_get_object_member (get_item (said, "levels", 0), "worst-frame");

  return (Estimate){ (int) json_object_get_int_member (get_item (frame, "times", computer), "used"),
                     json_object_get_int_member (get_item (said, "costs", 0), "used") };
}

static void
compare_with_check (const char *path, BlMachine machine)
{
  const char *target = bl_target_for_machine (machine)->name;
  g_autoptr (BlProject) project = bl_project_load (path, NULL, NULL);
  const char *level = bl_project_get_level (project, 0)->name;
  g_autoptr (BlBake) bake = bl_bake_new (project, 0, machine, NULL, NULL, NULL);
  const BlComputer *computer = bl_pack_computer (bl_bake_get_pack (bake)->header);
  int index = (int) (computer - bl_hardware_computers (computer->hardware));
  Estimate found = ask_check (path, target, level, index, "--worst-script");
  int estimate = found.time;
  int reading;

  /* A script takes memory on a disk, and so can cost a level that fills it its clean bitmap. */
  if (machine == BL_MACHINE_AMIGA)
    {
      Estimate played = ask_check (path, target, level, index, "--script");

      if (played.memory != found.memory)
        estimate = played.time;
    }
  bl_test_expect_success (bl_test_run_blitloom ("export", path, "--target", target, "--level", level,
                                                "--script", "worst.script", "-o", bl_reading_path (machine)));
  bl_take_readings (computer, &reading, 1);
  g_print ("%s on the %s: estimated %d, reported %d\n", level, computer->name, estimate, reading);
  ck_assert_int_le (ABS (estimate - reading) * 100, TOLERANCE_PERCENT * reading);
}

START_TEST (the_worst_frame_takes_as_long_as_check_says)
{
  compare_with_check (save_scene (_i / BL_MACHINE_COUNT), _i % BL_MACHINE_COUNT);
}
END_TEST

static const struct
{
  BlRandomScene shape;
  BlSettings settings;
  BlMachine machine;
} mixtures[] = {
  { { 26, 20, 4, 2, FALSE, BL_SCENE_PLATFORMER, 8, 2, TRUE, .bands = 5, .is_aga = TRUE, .has_sprites = TRUE },
    { .chipset = BL_CHIPSET_AGA } },
  { { 26, 18, 4, 2, FALSE, BL_SCENE_TOP_DOWN, 3, 1, TRUE, .sprite_backdrop_period = 48 },
    { 320, 200, .video = BL_VIDEO_NTSC } },
  { { 26, 24, 4, 2, FALSE, BL_SCENE_TOP_DOWN, 3, 1, .bands = 4, .has_sprites = TRUE } },
  { { 26, 18, 4, 2, .actors = 3, .bands = 8 }, .machine = BL_MACHINE_DOS },
};

START_TEST (so_does_that_of_a_mixture_of_techniques)
{
  g_autoptr (BlProject) project = bl_random_scene (90 + _i, mixtures[_i].shape);
  g_autoptr (BlBake) bake = NULL;

  project->settings[mixtures[_i].machine] = mixtures[_i].settings;
  bake = bl_bake_new (project, 0, mixtures[_i].machine, NULL, NULL, NULL);

  const BlPack *pack = bl_bake_get_pack (bake);

  ck_assert_int_eq (pack->header->sprites != 0, mixtures[_i].shape.has_sprites);
  ck_assert_int_eq (pack->header->sprite_backdrop != 0, mixtures[_i].shape.sprite_backdrop_period != 0);
  ck_assert_int_eq (pack->playfields[0].line_scroll != 0, mixtures[_i].shape.bands != 0);
  ck_assert (bl_project_save (project, "scene.blitloom", NULL));
  compare_with_check ("scene.blitloom", mixtures[_i].machine);
}
END_TEST

/* Only the disk is filled here, since the players' own tests fill the memory of each machine. An Amiga's chip
 * memory never runs out before the rest. Each level has tiles of its own, whose noise does not compress. */
static BlProject *
make_full_disk (int last_tiles)
{
  const int side = 37;
  BlProject *project = bl_random_project (1, (BlRandomProject){ 20, 16, 32, .tiles = 4 * side * side });

  for (int i = 0; i < 4; i++)
    {
      BlLevel *level = bl_level_new ((char[]){ 'B' + i, '\0' }, side, side, 16, 16);
      BlLayer *layer = bl_level_insert_layer (level, -1, bl_layer_new_tiles ("Ground", side, side));

      for (int cell = 0; cell < side * side && (i < 3 || cell < last_tiles); cell++)
        bl_grid_set (layer->grid, cell % side, cell / side, (BlCell){ i * side * side + cell, 1 });
      g_ptr_array_add (project->levels, level);
    }
  return project;
}

static gint64
count_spare_blocks (int last_tiles, const BlScript *script)
{
  g_autoptr (BlProject) project = make_full_disk (last_tiles);
  g_autoptr (BlBudgetReport) report = bl_budget_report_new (
      bl_target_find ("adf"), &(BlExport){ project, BL_ALL_LEVELS, .script = script }, 0, NULL);
  const BlCost *disk = &g_array_index (report->budget, BlCost, report->budget->len - 1);

  ck_assert_str_eq (disk->id, "disk");
  return disk->limit - disk->used;
}

static BlRunResult *
run_on_disk (const char *command, int last_tiles, const char *option)
{
  g_autoptr (BlProject) project = make_full_disk (last_tiles);

  ck_assert (bl_project_save (project, "full.blitloom", NULL));
  return bl_test_run_blitloom (command, "full.blitloom", "--target=adf", "--script=short.script", option);
}

START_TEST (a_full_disk_boots_and_one_more_block_is_refused)
{
  g_autoptr (BlScript) script = bl_script_new ();
  int tiles = 16;
  int readings[5];
  g_autofree char *output = g_strconcat ("--output=", bl_reading_path (BL_MACHINE_AMIGA), NULL);

  bl_script_append (script, 2, BL_KEY_RIGHT);
  bl_test_write_text ("short.script", "2 right\n");
  /* A tile is a third of a block. */
  for (gint64 spare; (spare = count_spare_blocks (tiles, script)) >= 0;)
    tiles += (int) MAX (spare * 28 / 10 - 3, 1);

  g_autoptr (BlRunResult) over = run_on_disk ("check", tiles, NULL);

  ck_assert_int_eq (over->status, 1);
  bl_assert_contains (over->errors, "does not fit in disk space");
  ck_assert_int_le (count_spare_blocks (tiles - 1, script), 1);
  bl_test_expect_success (run_on_disk ("check", tiles - 1, NULL));
  bl_test_expect_success (run_on_disk ("export", tiles - 1, output));
  bl_take_readings (bl_hardware_computers (&bl_hardware[BL_HARDWARE_A500_PAL]), readings,
                    G_N_ELEMENTS (readings));
  ck_assert_int_gt (readings[G_N_ELEMENTS (readings) - 1], 0);
}
END_TEST

/* Each frame of the one actor's animation takes 8 bytes of the tables. */
static BlProject *
make_full_tables (int frames)
{
  BlProject *project = bl_random_project (1, (BlRandomProject){ 24, 16, 4 });
  BlLevel *level = bl_project_edit_level (project, 0);
  BlSprite *sprite = bl_sprite_new ("sprite");

  for (GArray *list = bl_sprite_add_animation (sprite, "idle")->frames; (int) list->len < frames;)
    g_array_append_vals (list, &(BlFrame){ 1, { 0, 0, 8, 8 }, .milliseconds = 20 }, 1);
  bl_project_append_sprite (project, sprite);
  bl_level_insert_layer (level, -1, bl_layer_new_objects ("Actors"));
  bl_test_add_object (level, "scenery", 1, (BlRect){ 50, 50, 8, 8 });
  return project;
}

static BlProject *
make_many_levels (int count)
{
  BlProject *project = bl_random_project (1, (BlRandomProject){ 2, 2, 4 });

  for (int i = 1; i < count; i++)
    {
      g_autofree char *name = g_strdup_printf ("%d", i);

      g_ptr_array_add (project->levels, bl_level_new (name, 2, 2, 16, 16));
    }
  return project;
}

static const struct
{
  BlProject *(*make) (int count);
  int fewest; /* that is known to fit */
  const char *refusal;
} dos_limits[] = {
  { make_full_tables, 2900, "tables" },
  { make_many_levels, 999, "level files" },
};

START_TEST (the_last_that_dos_takes_starts)
{
  g_autoptr (BlScript) script = bl_script_new ();
  g_autoptr (BlOutput) last = NULL;
  g_autoptr (GError) error = NULL;
  const BlTarget *target = bl_target_find ("dos");
  int reading;

  bl_script_append (script, 2, BL_KEY_RIGHT);
  for (int count = dos_limits[_i].fewest;; count++)
    {
      g_autoptr (BlProject) project = dos_limits[_i].make (count);
      BlOutput *output =
          bl_target_build (target, &(BlExport){ project, BL_ALL_LEVELS, .script = script }, NULL, &error);

      if (output == NULL)
        break;
      g_clear_pointer (&last, g_array_unref);
      last = output;
    }
  bl_assert_contains (error->message, dos_limits[_i].refusal);
  ck_assert (
      last != NULL
      && bl_target_write (target, &(BlExport){ .path = bl_reading_path (BL_MACHINE_DOS) }, last, NULL, NULL));
  bl_take_readings (&bl_hardware_computers (&bl_hardware[BL_HARDWARE_VGA])[1], &reading, 1);
  ck_assert_int_gt (reading, 0);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, the_worst_frame_takes_as_long_as_check_says, 0,
                       BL_MACHINE_COUNT * G_N_ELEMENTS (scenes));
  tcase_add_loop_test (tests, so_does_that_of_a_mixture_of_techniques, 0, G_N_ELEMENTS (mixtures));
  tcase_add_test (tests, a_full_disk_boots_and_one_more_block_is_refused);
  tcase_add_loop_test (tests, the_last_that_dos_takes_starts, 0, G_N_ELEMENTS (dos_limits));
}
