/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/bench/prices/workloads.h"

#include "core/edit/layers/scenery-edits.h"
#include "core/formats/import.h"
#include "tests/bench/prices/arenas.h"
#include "tests/support/random-project.h"
#include "tests/support/random-rules.h"
#include "tests/support/random-scene.h"
#include "tests/support/suite.h"

typedef struct
{
  const char *sample; /* or NULL for a random scene, with a level for each variant */
  BlRandomScene shape;
  BlSettings settings[BL_MACHINE_COUNT];
  gboolean has_cycle;
  BlProject *(*make) (void); /* or NULL; it takes the place of both the sample and the scene */
} Workload;

static BlProject *
make_plain (void)
{
  return bl_random_project (2, (BlRandomProject){ 40, 30, 32 });
}

/* This level is so large that an Amiga has no room for a clean bitmap. */
static BlProject *
make_scenery (void)
{
  BlProject *project = bl_random_scatter (340);

  bl_project_make_scenery (project, 0, bl_level_get_layer (bl_project_get_level (project, 0), 1)->id, NULL);
  return project;
}

/* Rows of actors stand just off the first screen. They wake front to back and so must all be sorted. */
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

static BlProject *
make_game_from_above (void)
{
  return bl_random_game (1001,
                         (BlRandomScene){ 26, 18, 3, .hero = BL_SCENE_TOP_DOWN, .has_status_bar = TRUE }, 14);
}

static BlProject *
make_game_from_the_side (void)
{
  return bl_random_game (1003, (BlRandomScene){ 24, 18, 4, .hero = BL_SCENE_PLATFORMER }, 10);
}

/* The games of arenas come after these. */
static const Workload workloads[] = {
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
  { .make = make_game_from_above },
  { .make = make_game_from_the_side },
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

BlProject *
bl_workload_make (guint index)
{
  if (index >= G_N_ELEMENTS (workloads))
    return bl_arena_game_make (index - G_N_ELEMENTS (workloads));

  const Workload *workload = &workloads[index];

  if (workload->make != NULL)
    return workload->make ();

  g_autofree char *path = g_strconcat ("data/samples/", workload->sample, ".blitloom", NULL);
  BlProject *project = workload->sample != NULL ? bl_import (bl_test_source_path (path), NULL, NULL, NULL)
                                                : bl_random_scene (index + 1, workload->shape);

  project->lives = BL_MAX_LIVES;
  if (workload->sample != NULL)
    return project;
  project->palette.cycle_count = workload->has_cycle;
  for (Variant variant = BARE; variant < VARIANTS; variant++)
    add_variant (project, variant);
  return project;
}

guint
bl_workload_count (void)
{
  return G_N_ELEMENTS (workloads) + BL_ARENA_GAMES;
}

gboolean
bl_workload_is_about_drawing (guint index)
{
  return index < G_N_ELEMENTS (workloads);
}

BlSettings
bl_workload_settings (guint index, BlMachine machine)
{
  return index < G_N_ELEMENTS (workloads) ? workloads[index].settings[machine] : (BlSettings){ 0 };
}
