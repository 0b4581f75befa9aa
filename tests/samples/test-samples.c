/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The samples that Blitloom ships, on the host. */
#include "core/bake/bake.h"
#include "core/engine/game/world.h"
#include "core/engine/pack/pack-colour-reloads.h"
#include "core/engine/pack/pack-line-scroll.h"
#include "core/engine/pack/pack-sprites.h"
#include "core/formats/project/project-file.h"
#include "core/formats/script-file.h"
#include "core/model/sound/sound-lookup.h"
#include "exporters/target.h"
#include "tests/support/process.h"

#define END_OF_LAIR 3456

static const char *const samples[] = { "village", "platformer", "shooter", "scroller" };

static const char *
sample_path (const char *name)
{
  g_autofree char *relative = g_strdup_printf ("data/samples/%s.blitloom", name);

  return bl_test_source_path (relative);
}

static BlProject *
load_sample (const char *name)
{
  g_autoptr (GError) error = NULL;
  BlProject *project = bl_project_load (sample_path (name), NULL, &error);

  bl_assert_no_error (error);
  return project;
}

START_TEST (a_sample_fits_both_machines_without_a_warning)
{
  g_autoptr (BlRunResult) result = bl_test_run_blitloom ("check", sample_path (samples[_i]));

  ck_assert_str_eq (result->errors, "");
  ck_assert_int_eq (result->status, 0);
  bl_assert_contains (result->text, "adf: fits");
  bl_assert_contains (result->text, "dos: fits");
}
END_TEST

START_TEST (a_sample_names_no_other_file)
{
  g_autoptr (BlProject) project = load_sample (samples[_i]);

  for (guint i = 0; i < project->tilesets->len; i++)
    ck_assert_ptr_null (bl_project_get_tileset (project, i)->source);
  for (guint i = 0; i < project->sounds->len; i++)
    ck_assert_ptr_null (((const BlSound *) project->sounds->pdata[i])->source);
}
END_TEST

static BlBake *
bake (const BlGame *game, guint number)
{
  g_autoptr (GError) error = NULL;
  BlBake *baked = bl_bake_new_for_game (game, number, NULL, &error);

  bl_assert_no_error (error);
  return baked;
}

typedef struct
{
  BlProject *project;
  BlGame game;
  BlBake *baked;
  gpointer memory;
  BlWorld world;
  guint pack;
  guint visited; /* a bit for each pack */
  guint tune;    /* the last that was asked for */
} Play;

static void
play_free (Play *play)
{
  bl_bake_free (play->baked);
  bl_shared_unref (play->project);
  g_free (play->memory);
  g_free (play);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Play, play_free)

static const BlPack *
load_pack (Play *play, guint number)
{
  g_clear_pointer (&play->baked, bl_bake_free);
  play->baked = bake (&play->game, number);
  play->memory = g_realloc (play->memory, bl_world_measure (bl_bake_get_pack (play->baked)));
  play->pack = number;
  play->visited |= 1U << number;
  return bl_bake_get_pack (play->baked);
}

static Play *
play_new (const char *name, BlMachine machine)
{
  Play *play = g_new0 (Play, 1);

  play->project = load_sample (name);
  bl_game_init (&play->game, play->project, BL_ALL_LEVELS, machine, NULL);

  const BlPack *pack = load_pack (play, 0);

  bl_world_start (&play->world, pack, play->memory);
  return play;
}

static void
step (Play *play, BlKeys keys)
{
  BlCues *cues = &play->world.cues;
  gboolean has_left = bl_world_step (&play->world, keys) == BL_STEP_LEFT;

  for (guint i = 0; i < cues->count; i++)
    if (cues->cues[i] & BL_CUE_MUSIC)
      play->tune = cues->cues[i] - BL_CUE_MUSIC;
  cues->count = 0;
  if (!has_left)
    return;

  const BlPack *pack = load_pack (play, play->world.next_pack);

  bl_world_enter (&play->world, pack, play->memory);
}

/* Plays the sample's recording until it ends, or `stops` says so. That may be NULL. No life may be lost. */
static void
play_recording (Play *play, const char *name, gboolean (*stops) (const BlWorld *world))
{
  g_autofree char *path = g_strdup_printf ("tests/samples/%s.script", name);
  g_autoptr (GError) error = NULL;
  g_autoptr (BlScript) script = bl_script_load (bl_test_source_path (path), &error);

  bl_assert_no_error (error);
  for (guint i = 0; i < script->lines->len; i++)
    for (guint left = g_array_index (script->lines, BlScriptLine, i).frames; left > 0; left--)
      {
        step (play, g_array_index (script->lines, BlScriptLine, i).keys);
        if (play->world.counters[BL_COUNTER_LIVES] < play->project->lives)
          ck_abort_msg ("the hero loses a life in step %u of level %u", play->world.frame, play->pack + 1);
        if (stops != NULL && stops (&play->world))
          return;
      }
  ck_assert_msg (stops == NULL, "the recording ends first");
}

START_TEST (a_script_plays_through_every_level_to_the_ending)
{
  const char *name = samples[_i / 2];
  g_autoptr (Play) play = play_new (name, _i % 2);

  play_recording (play, name, NULL);
  ck_assert_int_eq (play->pack, play->game.ending);
  ck_assert_int_eq (play->visited, (2U << play->project->levels->len) - 1);
}
END_TEST

static gboolean
has_stopped_scrolling (const BlWorld *world)
{
  return world->framing.axes[0].stop == world->framing.axes[0].stage;
}

static gboolean
has_passed_the_lair (const BlWorld *world)
{
  return world->camera.x.position > END_OF_LAIR;
}

START_TEST (a_life_lost_to_the_shooters_boss_starts_again_in_its_lair)
{
  g_autoptr (Play) play = play_new ("shooter", BL_MACHINE_AMIGA);
  const BlWorld *world = &play->world;

  play_recording (play, "shooter", has_stopped_scrolling);

  int32_t lair = world->framing.axes[0].stage;

  for (int i = 0; i < 60 * BL_STEPS_A_SECOND && world->counters[BL_COUNTER_LIVES] == play->project->lives;
       i++)
    step (play, 0);
  ck_assert_int_eq (world->counters[BL_COUNTER_LIVES], play->project->lives - 1);
  while (world->hurt_frames_left != 0)
    step (play, 0);
  ck_assert_int_le (ABS (world->camera.x.position - lair), BL_TILE_SIZE);
  for (int i = 0; i < BL_STEPS_A_SECOND; i++)
    step (play, 0);
  ck_assert_uint_eq (play->tune, bl_project_sound_number (play->project, BL_SOUND_TUNE, "The Angler"));
}
END_TEST

START_TEST (the_shooters_boss_has_its_own_tune_until_it_is_beaten)
{
  g_autoptr (Play) play = play_new ("shooter", BL_MACHINE_AMIGA);
  g_autoptr (Play) won = play_new ("shooter", BL_MACHINE_AMIGA);

  play_recording (play, "shooter", has_stopped_scrolling);
  step (play, 0);
  ck_assert_uint_eq (play->tune, bl_project_sound_number (play->project, BL_SOUND_TUNE, "The Angler"));
  play_recording (won, "shooter", has_passed_the_lair);
  ck_assert_uint_eq (won->tune, bl_project_sound_number (won->project, BL_SOUND_TUNE, "Coral Trench"));
}
END_TEST

/* Each level is tried with the project's settings, and with its profile's. */
START_TEST (the_platformer_has_a_sprite_hero_and_bands_and_loses_no_colour)
{
  g_autoptr (BlProject) project = load_sample ("platformer");
  BlExport export = { project, BL_ALL_LEVELS };
  gboolean takes_profile = _i / 2;

  if (takes_profile)
    ck_assert_str_eq (
        bl_export_take_profile (&export, bl_project_find_profile (project, "A1200", NULL), NULL)->name,
        "adf");

  g_autoptr (BlBake) baked = bl_bake_new (project, _i % 2, BL_MACHINE_AMIGA, &export.settings, NULL, NULL);
  const BlPack *pack = bl_bake_get_pack (baked);
  const BlColourBank *banks = bl_bake_get_colour_plan (baked)->banks;

  ck_assert_int_eq (bl_pack_is_aga (pack->header), takes_profile);
  ck_assert_int_le (pack->header->screen_height, BL_NTSC_HEIGHT);
  ck_assert_ptr_nonnull (bl_pack_sprites (pack));

  /* The sprites' first picture is the hero's, whose colours need attached channels. */
  ck_assert_int_eq (((const BlPackBob *) bl_pack_table (pack, bl_pack_sprites (pack)->pictures))->depth, 4);
  ck_assert (bl_pack_playfield_has_bands (&pack->playfields[0]));
  ck_assert_ptr_nonnull (banks[0].reloads);
  ck_assert (!banks[0].map.loses_colours && !banks[1].map.loses_colours);
}
END_TEST

/* The mountains' mist has shades that only AGA can tell apart. */
START_TEST (the_platformers_finer_shades_cost_an_a500_no_reloads)
{
  g_autoptr (BlProject) project = load_sample ("platformer");
  g_autoptr (BlBake) baked = bl_bake_new (project, _i, BL_MACHINE_AMIGA, NULL, NULL, NULL);
  const BlColourBank *back = bl_bake_get_colour_plan (baked)->banks;

  ck_assert_int_eq (back->map.given, back->map.wanted);
  for (guint i = 0; i < back->reloads->records->len; i++)
    {
      const BlPackColourReload *reload = &g_array_index (back->reloads->records, BlPackColourReload, i);

      ck_assert_uint_ne (reload->colour, reload->colour_above);
    }
}
END_TEST

/* So that a tile drawn in the wrong place cannot go unseen. */
START_TEST (the_scrollers_neighbouring_tiles_differ)
{
  g_autoptr (BlProject) project = load_sample ("scroller");
  const BlLevel *level = bl_project_get_level (project, 0);
  BlGame game;

  bl_game_init (&game, project, 0, BL_MACHINE_AMIGA, NULL);

  g_autoptr (BlBake) baked = bake (&game, 0);
  const BlPack *pack = bl_bake_get_pack (baked);

  ck_assert_int_eq (pack->header->screen_width, 288);
  ck_assert_int_eq (pack->header->screen_height, 192);
  ck_assert_int_eq (pack->header->depth, 5);
  for (int row = 1; row < level->height; row++)
    for (int column = 1; column < level->width; column++)
      {
        guint16 tile = bl_far_read16 (bl_pack_map_cell (pack, pack->playfields, column, row));

        if (tile == bl_far_read16 (bl_pack_map_cell (pack, pack->playfields, column - 1, row))
            || tile == bl_far_read16 (bl_pack_map_cell (pack, pack->playfields, column, row - 1)))
          ck_abort_msg ("cell %d, %d repeats a neighbour", column, row);
      }
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, a_sample_fits_both_machines_without_a_warning, 0, G_N_ELEMENTS (samples));
  tcase_add_loop_test (tests, a_sample_names_no_other_file, 0, G_N_ELEMENTS (samples));
  tcase_add_loop_test (tests, a_script_plays_through_every_level_to_the_ending, 0, 6);
  tcase_add_test (tests, a_life_lost_to_the_shooters_boss_starts_again_in_its_lair);
  tcase_add_test (tests, the_shooters_boss_has_its_own_tune_until_it_is_beaten);
  tcase_add_loop_test (tests, the_platformer_has_a_sprite_hero_and_bands_and_loses_no_colour, 0, 4);
  tcase_add_loop_test (tests, the_platformers_finer_shades_cost_an_a500_no_reloads, 0, 2);
  tcase_add_test (tests, the_scrollers_neighbouring_tiles_differ);
}
