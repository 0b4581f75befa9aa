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
  guint chipsets; /* a bit for each that plays it; 0 for all */
  guint variants; /* the same; 0 for those before FIRST_TECHNIQUE_VARIANT */
  gboolean is_control;
  BlProject *(*make) (void); /* or NULL; it takes the place of both the sample and the scene */
} Workload;

typedef enum
{
  AS_MADE,
  BARE,
  SMALL_BOBS,
  STILL_TILE_BOBS,
  FEW_ACTORS,
  ANIMATED,
  CLOSE_WITH_SMALL_BOBS,
  FIRST_TECHNIQUE_VARIANT,
  BARE_WITHOUT_GRADIENTS = FIRST_TECHNIQUE_VARIANT,
  NO_BOBS,
  BARE_WITH_SPRITES,
  SPRITES_BEHIND_TERRAIN,
  BARE_WITHOUT_FLOORS,
  BARE_WITH_ALL_FLOORS,
  FIRST_LONE_VARIANT, /* these have no actor but the hero, and bands that are slower than the camera */
  LONE = FIRST_LONE_VARIANT,
  LONE_WITHOUT_GRADIENTS,
  LONE_BEHIND_TERRAIN,
  VARIANTS,
} Variant;

#define OCS (1 << BL_CHIPSET_OCS)
#define AGA (1 << BL_CHIPSET_AGA)

#define FEW (1 << BARE | 1 << FEW_ACTORS)
#define FOR_COLOURS (FEW | 1 << BARE_WITHOUT_GRADIENTS)
#define FOR_SPRITES (1 << NO_BOBS | 1 << BARE_WITH_SPRITES | 1 << SPRITES_BEHIND_TERRAIN)
#define FOR_BANDS (1 << FEW_ACTORS | 1 << BARE_WITHOUT_FLOORS | 1 << BARE_WITH_ALL_FLOORS)
#define FOR_HERO (1 << LONE | 1 << LONE_WITHOUT_GRADIENTS | 1 << LONE_BEHIND_TERRAIN)

#define NTSC .video = BL_VIDEO_NTSC
#define TOP_DOWN .hero = BL_SCENE_TOP_DOWN
#define PLATFORMER .hero = BL_SCENE_PLATFORMER

/* The random scene's sprites after these can be the hardware's. */
#define BOB_SPRITES 7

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

/* The games of arenas come before these. */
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

  /* clang-format off */
  { NULL, { 24, 20, 4, TOP_DOWN, .actors = 8, .has_sprites = TRUE }, .chipsets = OCS | AGA, FOR_SPRITES },
  { NULL, { 26, 18, 3, 2, PLATFORMER, .actors = 4, .gradients = 1, .has_sprites = TRUE }, { { 288, 208, NTSC } },
    .chipsets = OCS | AGA, FOR_SPRITES },
  { NULL, { 36, 26, 4, 2, .actors = 14, .gradients = 2, .sprite_backdrop_period = 48 }, { { .speed = 4 } },
    .chipsets = OCS, FOR_COLOURS },
  { NULL, { 30, 20, 4, 2, PLATFORMER, .actors = 6, .has_status_bar = TRUE, .sprite_backdrop_period = 48,
            .sprite_backdrop_colours = 3 }, { { 288, 192 } }, .chipsets = OCS, FEW },
  { NULL, { 36, 26, 6, 2, .actors = 24, .gradients = 2, .sprite_backdrop_period = 128 }, { { .speed = 4 } },
    .chipsets = AGA, FOR_COLOURS },
  { NULL, { 30, 20, 5, 2, PLATFORMER, .actors = 10, .has_status_bar = TRUE, .sprite_backdrop_period = 32 },
    .chipsets = AGA, FEW },
  { NULL, { 30, 24, 4, 2, .actors = 8, .bands = 6 }, { { .speed = 4 }, { .speed = 4 } }, .variants = FOR_BANDS },
  { NULL, { 30, 24, 4, .gradients = 2, .bands = 14 }, { { .speed = 2 } }, .chipsets = OCS | AGA, FOR_BANDS },
  { NULL, { 26, 30, 4, .actors = 8, .gradients = 2, .colour_zones = BL_ZONES_APART }, { { 0, 0, 4, 4 } }, TRUE,
    .chipsets = OCS | AGA, FOR_COLOURS },
  { NULL, { 30, 24, 6, .actors = 12, .has_half_brite = TRUE }, { { 0, 0, 6, 4 } }, TRUE, .chipsets = OCS, FEW },
  { NULL, { 40, 30, 8, .actors = 30, .gradients = 2 }, { { .speed = 4 } }, TRUE, .chipsets = AGA, FOR_COLOURS },
  { NULL, { 36, 26, 4, 2, .actors = 40, .is_aga = TRUE }, { { .speed = 8 } }, .chipsets = AGA, FEW },
  { NULL, { 44, 34, 4, .actors = 30 }, { { .speed = 8 } }, .chipsets = OCS | AGA, FEW },
  { NULL, { 36, 22, 4, TOP_DOWN, .actors = 30, .has_status_bar = TRUE }, { { 320, 200, NTSC } },
    .chipsets = OCS | AGA, FEW },

  { NULL, { 32, 22, 4, 2, PLATFORMER, .actors = 9, .gradients = 1, .has_status_bar = TRUE, .bands = 4,
            .has_sprites = TRUE }, .variants = 1 << NO_BOBS | 1 << BARE, .is_control = TRUE },
  { NULL, { 34, 24, 4, 2, TOP_DOWN, .actors = 10, .gradients = 1, .sprite_backdrop_period = 32 },
    { { 288, 224, NTSC } }, .chipsets = OCS, FEW, TRUE },
  { NULL, { 34, 24, 7, 2, TOP_DOWN, .actors = 20, .gradients = 1, .sprite_backdrop_period = 64 },
    { { 320, 224, NTSC } }, .chipsets = AGA, FEW, TRUE },
  { NULL, { 28, 28, 3, PLATFORMER, .actors = 14, .gradients = 1, .colour_zones = BL_ZONES_APART },
    { { 256, 200, 3, NTSC } }, .chipsets = OCS | AGA, FEW, TRUE },
  { NULL, { 42, 28, 5, .actors = 20, .gradients = 1 }, { { 304, 240, 0, 6 } }, TRUE, .chipsets = OCS | AGA, FEW,
    TRUE },

  { NULL, { 34, 24, 4, 2, .actors = 20, .sprite_backdrop_period = 48 }, { { .speed = 2 } }, .chipsets = OCS, FEW },
  { NULL, { 36, 26, 6, 2, .actors = 24, .gradients = 1, .sprite_backdrop_period = 128 }, { { 256, 256, 0, 4 } },
    .chipsets = AGA, FOR_COLOURS },
  { NULL, { 30, 20, 4, 2, TOP_DOWN, .gradients = 1, .bands = 12, .has_sprites = TRUE }, .chipsets = OCS | AGA,
    FOR_HERO },
  { NULL, { 30, 20, 4, 2, PLATFORMER, .gradients = 2, .bands = 5, .has_sprites = TRUE }, { { 288, 224 } },
    .chipsets = OCS, FOR_HERO },
  { NULL, { 36, 26, 6, 2, .actors = 16, .gradients = 1, .sprite_backdrop_period = 64 }, { { 320, 208, 0, 3, NTSC } },
    .chipsets = AGA, FEW },
  /* clang-format on */
};

static gboolean
has_dense_terrain (Variant variant)
{
  return variant == SPRITES_BEHIND_TERRAIN || variant == LONE_BEHIND_TERRAIN;
}

static gboolean
is_bare (Variant variant)
{
  return variant == BARE
         || (variant >= FIRST_TECHNIQUE_VARIANT && variant != NO_BOBS && !has_dense_terrain (variant));
}

static void
vary_bands (BlScrollBands *bands, Variant variant)
{
  for (BlScrollBand *band = bands->bands; band != bands->bands + bands->count; band++)
    if (variant >= FIRST_LONE_VARIANT)
      band->factor = band->last_factor = 0.05 * (double) (1 + (band - bands->bands));
    else if (variant == BARE_WITHOUT_FLOORS || variant == BARE_WITH_ALL_FLOORS)
      band->last_factor = band->factor + (variant == BARE_WITH_ALL_FLOORS ? 0.4 : 0);
}

static void
vary_actors (BlLayer *layer, Variant variant)
{
  for (guint i = 0; i < layer->objects->len; i++)
    {
      BlObject *object = bl_layer_edit_object (layer, i);

      if (object->sprite == 0 || g_str_equal (object->type, "hero")
          || (object->sprite > BOB_SPRITES && variant >= FIRST_TECHNIQUE_VARIANT
              && variant < FIRST_LONE_VARIANT))
        continue;
      if (variant == SMALL_BOBS || variant == CLOSE_WITH_SMALL_BOBS)
        object->sprite = 2;
      if (variant == STILL_TILE_BOBS)
        object->tile = (BlCell){ .tileset = 2, .tile = i % 4 };
      if (variant == BARE || variant == ANIMATED || variant == STILL_TILE_BOBS
          || variant >= FIRST_TECHNIQUE_VARIANT || (variant == FEW_ACTORS && i % 5 != 0))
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
  gboolean is_plain = is_bare (variant) || variant == SMALL_BOBS || variant == STILL_TILE_BOBS;

  bl_set_string (&level->name, (char[]){ 'A' + variant, '\0' });
  if (is_plain && variant != BARE && variant != BARE_WITH_ALL_FLOORS && variant != LONE)
    level->gradient_count = 0;
  for (guint i = 0; i < level->playfields->len; i++)
    vary_bands (&g_array_index (level->playfields, BlPlayfield, i).bands, variant);
  for (guint i = 0; i < level->layers->len; i++)
    {
      BlLayer *layer = bl_level_edit_layer (level, i);

      if (layer->kind == BL_LAYER_OBJECTS)
        vary_actors (layer, variant);
      else if (is_plain && !g_str_equal (layer->name, "Base"))
        layer->is_marker = TRUE;
      for (int cell = 0; has_dense_terrain (variant) && g_str_equal (layer->name, "Closed")
                         && cell < level->width * level->height;
           cell += 1 + cell % 3)
        bl_grid_set (bl_layer_edit_grid (layer), cell % level->width, cell / level->width,
                     (BlCell){ .tileset = bl_project_get_level (project, 0)->playfields->len * 2,
                               .flags = BL_FLAG_CLOSE });
    }
  for (int i = 0; variant == ANIMATED && i < level->width * level->height; i += 1 + i % 7)
    bl_grid_set (bl_layer_edit_grid (bl_level_edit_layer (level, 0)), i % level->width, i / level->width,
                 (BlCell){ .tileset = 1, .tile = 8 });
  g_ptr_array_add (project->levels, level);
}

static const Workload *
find_workload (guint index)
{
  static const Workload arena;

  return index < BL_ARENA_GAMES ? &arena : &workloads[index - BL_ARENA_GAMES];
}

BlProject *
bl_workload_make (guint index)
{
  const Workload *workload = find_workload (index);
  guint variants = workload->variants != 0 ? workload->variants : (1 << FIRST_TECHNIQUE_VARIANT) - 1;

  if (index < BL_ARENA_GAMES)
    return bl_arena_game_make (index);
  if (workload->make != NULL)
    return workload->make ();

  g_autofree char *path = g_strconcat ("data/samples/", workload->sample, ".blitloom", NULL);
  BlProject *project = workload->sample != NULL
                           ? bl_import (bl_test_source_path (path), NULL, NULL, NULL)
                           : bl_random_scene (index - BL_ARENA_GAMES + 1, workload->shape);

  project->lives = BL_MAX_LIVES;
  if (workload->sample != NULL)
    return project;
  if (!workload->has_cycle)
    project->palette.cycle_count = 0;
  for (Variant variant = BARE; variant < VARIANTS; variant++)
    if (variants & 1 << variant)
      add_variant (project, variant);
  return project;
}

guint
bl_workload_count (void)
{
  return G_N_ELEMENTS (workloads) + BL_ARENA_GAMES;
}

gboolean
bl_workload_suits (guint index, BlChipset chipset)
{
  return find_workload (index)->chipsets == 0 || (find_workload (index)->chipsets & 1 << chipset) != 0;
}

gboolean
bl_workload_is_about_drawing (guint index)
{
  return index >= BL_ARENA_GAMES;
}

gboolean
bl_workload_is_control (guint index)
{
  return find_workload (index)->is_control;
}

BlSettings
bl_workload_settings (guint index, const BlHardware *hardware)
{
  BlSettings settings = find_workload (index)->settings[hardware->machine];

  if (hardware->machine == BL_MACHINE_AMIGA)
    settings.chipset = hardware->chipset;
  return settings;
}
