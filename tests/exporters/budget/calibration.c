/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/exporters/budget/calibration.h"

#include "core/bake/bake.h"
#include "core/edit/layers/scenery-edits.h"
#include "core/formats/import.h"
#include "exporters/budget/dry-run.h"
#include "exporters/target.h"
#include "tests/exporters/budget/readings.h"
#include "tests/support/random-project.h"
#include "tests/support/random-scene.h"
#include "tests/support/suite.h"

#include <math.h>

#define FRAMES 160
#define ROUNDS 70

/* How much a price's leaving its old value weighs, against a reading's error. */
#define LOYALTY 0.004

typedef struct
{
  const char *sample; /* or NULL for a random scene, with a level for each variant */
  BlRandomScene shape;
  BlSettings settings[BL_MACHINE_COUNT];
  gboolean has_cycle;
  BlProject *(*make) (void); /* instead of either */
} Sitting;

static BlProject *
make_plain (void)
{
  return bl_random_project (2, (BlRandomProject){ 40, 30, 32 });
}

/* So large that an Amiga has no room for a clean bitmap. */
static BlProject *
make_scenery (void)
{
  BlProject *project = bl_random_scatter (400);

  bl_project_make_scenery (project, 0, bl_level_get_layer (bl_project_get_level (project, 0), 1)->id, NULL);
  return project;
}

/* Rows of actors just off the first screen, which wake front to back and so must all be sorted. */
static BlProject *
make_ambush (void)
{
  BlProject *project = make_plain ();
  BlLevel *level = bl_project_edit_level (project, 0);

  bl_level_insert_layer (level, -1, bl_layer_new_objects ("Actors"));
  for (int i = 0; i < 80; i++)
    bl_test_add_object (level, "", 0, (BlRect){ i < 40 ? 366 : 100, (i < 40 ? 110 : 302) - i % 40, 16, 16 })
        ->tile = (BlCell){ 1, 1 };
  return project;
}

static const Sitting sittings[] = {
  { NULL, { 36, 26, 5, .actors = 40 }, { { 288, 192, 0, 4 }, { .speed = 16 } } },
  { NULL, { 36, 26, 4, .actors = 60, .gradients = 2 }, { { .speed = 2 }, { .speed = 3 } }, TRUE },
  { NULL, { 40, 24, 3, .hero = BL_SCENE_TOP_DOWN, .actors = 24, .has_status_bar = TRUE }, .has_cycle = TRUE },
  { NULL, { 40, 24, 5, .hero = BL_SCENE_PLATFORMER, .actors = 12, .gradients = 1 } },
  { NULL, { 30, 22, 4, 2, .actors = 30 }, { { .speed = 4 }, { 270, 160, 0, 4 } } },
  { NULL,
    { 36, 20, 4, 2, .hero = BL_SCENE_PLATFORMER, .actors = 8, .has_status_bar = TRUE },
    .has_cycle = TRUE },
  { NULL, { 30, 20, 2, .actors = 90 }, { { 192, 128, 0, 1 }, { .speed = 1 } } },
  { "scroller" },
  { "village" },
  { "platformer" },
  { .make = make_plain },
  { .make = make_scenery },
  { .make = make_ambush },
};

typedef enum
{
  AS_MADE,
  BARE,
  SMALL_BOBS,
  STILL_TILE_BOBS,
  FEW_ACTORS,
  ANIMATED,
  CLOSE_WITH_SMALL_BOBS,
  VARIANTS,
} Variant;

typedef struct
{
  char name[32];
  const BlComputer *computer;
  BlPackHeader header;
  int reading;
  guint frames;
  BlWork work[FRAMES];
} Sample;

static void
vary_actors (BlLayer *layer, Variant variant)
{
  for (guint i = 0; i < layer->objects->len; i++)
    {
      BlObject *object = bl_layer_edit_object (layer, i);

      if (object->sprite == 0 || g_str_equal (object->type, "hero"))
        continue;
      if (variant == SMALL_BOBS || variant == CLOSE_WITH_SMALL_BOBS)
        object->sprite = 2;
      if (variant == STILL_TILE_BOBS)
        object->tile = (BlCell){ .tileset = 2, .tile = i % 4 };
      if (variant == BARE || variant == ANIMATED || variant == STILL_TILE_BOBS
          || (variant == FEW_ACTORS && i % 5 != 0))
        {
          object->sprite = 0;
          bl_set_string (&object->type, "");
          g_clear_pointer (&object->properties, bl_shared_unref);
        }
    }
}

static void
add_variant (BlProject *project, Variant variant)
{
  BlLevel *level = bl_shared_copy (bl_project_get_level (project, 0));
  gboolean is_plain = variant == BARE || variant == SMALL_BOBS || variant == STILL_TILE_BOBS;

  bl_set_string (&level->name, (char[]){ 'A' + variant, '\0' });
  level->gradient_count = is_plain && variant != BARE ? 0 : level->gradient_count;
  for (guint i = 0; i < level->layers->len; i++)
    {
      BlLayer *layer = bl_level_edit_layer (level, i);

      if (layer->kind == BL_LAYER_OBJECTS)
        vary_actors (layer, variant);
      else if (is_plain && !g_str_equal (layer->name, "Base"))
        layer->is_marker = TRUE;
    }
  for (int i = 0; variant == ANIMATED && i < level->width * level->height; i += 1 + i % 7)
    bl_grid_set (bl_layer_edit_grid (bl_level_edit_layer (level, 0)), i % level->width, i / level->width,
                 (BlCell){ .tileset = 1, .tile = 8 });
  g_ptr_array_add (project->levels, level);
}

static BlProject *
make_project (guint index)
{
  const Sitting *sitting = &sittings[index];

  if (sitting->make != NULL)
    return sitting->make ();

  g_autofree char *path = g_strconcat ("data/samples/", sitting->sample, ".blitloom", NULL);
  BlProject *project = sitting->sample != NULL ? bl_import (bl_test_source_path (path), NULL, NULL, NULL)
                                               : bl_random_scene (index + 1, sitting->shape);

  project->lives = BL_MAX_LIVES;
  if (sitting->sample != NULL)
    return project;
  project->palette.cycle_count = sitting->has_cycle;
  for (Variant variant = BARE; variant < VARIANTS; variant++)
    add_variant (project, variant);
  return project;
}

static void
count_work (Sample *sample, const BlPack *pack, BlMachine machine, const BlScript *script)
{
  g_autoptr (BlDryRun) dry_run = bl_dry_run_new (pack, machine);

  sample->header = *pack->header;
  for (guint i = 0; i < script->len; i++)
    for (guint frame = 0; frame < g_array_index (script, BlScriptLine, i).frames; frame++)
      {
        BlStepResult result = bl_dry_run_step (dry_run, g_array_index (script, BlScriptLine, i).keys,
                                               &sample->work[sample->frames]);

        ck_assert_int_ne (result, BL_STEP_LEFT);
        sample->frames += result == BL_STEP_MOVED;
      }
}

static void
add_samples (GArray *samples, BlMachine machine, guint index, GKeyFile *notes)
{
  g_autoptr (BlProject) project = make_project (index);
  g_autoptr (BlScript) script = bl_random_script (index + 1, FRAMES);
  g_autoptr (GPtrArray) bakes = NULL;
  g_autoptr (GError) error = NULL;
  BlExport export = { project, BL_ALL_LEVELS, sittings[index].settings[machine], script, .bakes = &bakes };
  g_autofree char *key = g_strdup_printf ("%u", index);
  guint count = project->levels->len;

  bl_target_export (bl_target_for_machine (machine), &export,
                    machine == BL_MACHINE_AMIGA ? BL_READING_EXPORT ".adf" : BL_READING_EXPORT, NULL, &error);
  bl_assert_no_error (error);
  for (const BlComputer *computer = bl_machine_computers (machine); computer->id != NULL; computer++)
    {
      g_autofree int *readings = g_key_file_get_integer_list (notes, computer->id, key, NULL, NULL);

      if (readings == NULL)
        {
          readings = g_new (int, count);
          bl_take_readings (computer, readings, count);
          g_key_file_set_integer_list (notes, computer->id, key, readings, count);
        }
      for (guint i = 0; i < count; i++)
        {
          Sample *sample =
              &g_array_index (g_array_set_size (samples, samples->len + 1), Sample, samples->len - 1);

          g_snprintf (sample->name, sizeof sample->name, "%s %s %s", computer->id, key,
                      bl_bake_get_name (bakes->pdata[i]));
          sample->computer = computer;
          sample->reading = readings[i];
          count_work (sample, bl_bake_get_pack (bakes->pdata[i]), machine, script);
        }
    }
}

static double
estimate (const Sample *sample, const BlPrice *prices)
{
  BlStopwatch stopwatch = { sample->computer, prices, &sample->header };
  double worst = 0;

  for (guint i = 0; i < sample->frames; i++)
    worst = fmax (worst, bl_stopwatch_time (&stopwatch, &sample->work[i]).time);
  return worst;
}

static double
misfit (const GArray *samples, const BlPrice *prices, const BlPrice *old)
{
  double sum = 0;

  for (const Sample *sample = (Sample *) samples->data; sample < (Sample *) samples->data + samples->len;
       sample++)
    sum += pow (log (estimate (sample, prices) / sample->reading), 2);
  for (int kind = 0; kind < BL_WORK_KINDS; kind++)
    if (old[kind].name != NULL)
      sum += LOYALTY * pow (log (prices[kind].price / old[kind].price), 2);
  return sum;
}

/* One price at a time, with a step that grows while it helps and turns round when it does not. */
static void
fit (const GArray *samples, BlPrice *prices, const BlPrice *old)
{
  double best = misfit (samples, prices, old);
  double steps[BL_WORK_KINDS];

  for (int i = 0; i < ROUNDS * BL_WORK_KINDS; i++)
    {
      BlPrice *row = &prices[i % BL_WORK_KINDS];
      double *step = &steps[i % BL_WORK_KINDS];
      double before = row->price;

      if (row->name == NULL)
        continue;
      if (i < BL_WORK_KINDS || fabs (*step) < 0.002)
        *step = 0.04;
      row->price *= exp (*step);

      double tried = misfit (samples, prices, old);

      row->price = tried < best ? row->price : before;
      *step *= tried < best ? 1.5 : -0.6;
      best = fmin (best, tried);
    }
}

void
bl_calibrate (BlMachine machine, const char *notebook)
{
  g_autoptr (GArray) samples = g_array_new (FALSE, TRUE, sizeof (Sample));
  g_autoptr (GKeyFile) notes = g_key_file_new ();
  const BlPrice *old = bl_machine_prices (machine);
  BlPrices prices;

  g_key_file_load_from_file (notes, notebook, G_KEY_FILE_NONE, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (sittings); i++)
    {
      add_samples (samples, machine, i, notes);
      ck_assert (g_key_file_save_to_file (notes, notebook, NULL));
    }
  memcpy (prices, old, sizeof prices);
  fit (samples, prices, old);
  for (const Sample *sample = (Sample *) samples->data; sample < (Sample *) samples->data + samples->len;
       sample++)
    g_print ("%-24s reported %6d, old prices %+5.1f%%, new %+5.1f%%\n", sample->name, sample->reading,
             100 * estimate (sample, old) / sample->reading - 100,
             100 * estimate (sample, prices) / sample->reading - 100);
  for (int kind = 0; kind < BL_WORK_KINDS; kind++)
    if (prices[kind].name != NULL)
      g_print ("  PRICE (%s, %.*f),\n", prices[kind].name, prices[kind].price < 20 ? 2 : 0,
               prices[kind].price);
}
