/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tile animations that overlap, and sprite animations that end. */
#include "core/bake/bake.h"
#include "core/edit/layers/level-edits.h"
#include "core/preview/simulator.h"
#include "tests/support/suite.h"

#include <math.h>

#define MOST_ANIMATIONS 3
#define MOST_FRAMES 80
#define COLOURS 15
#define OVERLAP_COLUMN MOST_ANIMATIONS

typedef struct
{
  guint frames; /* 0 ends a list */
  guint milliseconds;
} Animation;

static BlPixel
frame_entry (guint frame)
{
  return 1 + frame % COLOURS;
}

/* Row n of the sheet has the frames of animation n, each of which is only its pixel (n, 0). */
static BlProject *
new_project (void)
{
  BlProject *project = bl_project_new ();
  g_autoptr (BlImage) sheet = bl_image_new (16 * MOST_FRAMES, 16 * MOST_ANIMATIONS);
  BlTileset *tileset = bl_tileset_new ("frames", sheet, 16, 16);

  project->palette.count = 1 + COLOURS;
  for (int i = 1; i <= COLOURS; i++)
    project->palette.colours[i] = BL_COLOUR (17 * i, 0, 0);
  for (int i = 0; i < MOST_ANIMATIONS * MOST_FRAMES; i++)
    bl_image_row (sheet, i / MOST_FRAMES * 16)[i % MOST_FRAMES * 16 + i / MOST_FRAMES] =
        frame_entry (i % MOST_FRAMES);
  bl_tileset_cut (tileset, NULL);
  bl_project_append_tileset (project, tileset);
  bl_project_add_first_level (project, 20, 16, 16, 16);
  return project;
}

/* Animation n is alone in column n, and all of them are in the next column. */
static BlProject *
paint_animations (const Animation *animations)
{
  BlProject *project = new_project ();
  BlLevel *level = bl_project_edit_level (project, 0);

  for (int n = 0; n < MOST_ANIMATIONS && animations[n].frames > 0; n++)
    {
      BlCell cell = { .tile = n * MOST_FRAMES, .tileset = 1 };
      GArray *frames = g_array_new (FALSE, FALSE, sizeof (BlTileFrame));
      BlGrid *grid = bl_layer_edit_grid (
          bl_level_insert_layer (level, -1, bl_layer_new_tiles ("animation", level->width, level->height)));

      for (guint i = 0; i < animations[n].frames; i++)
        g_array_append_vals (frames, &(BlTileFrame){ cell.tile + i, animations[n].milliseconds }, 1);
      bl_tileset_edit_tile (bl_project_edit_tileset (project, 0), cell.tile)->frames = frames;
      bl_grid_set (grid, n, 0, cell);
      bl_grid_set (grid, OVERLAP_COLUMN, 0, cell);
    }
  return project;
}

static BlBake *
bake_project (const BlProject *project, BlMachine machine, BlTask *task)
{
  g_autoptr (GError) error = NULL;
  BlBake *bake = bl_bake_new (project, 0, machine, NULL, task, &error);

  bl_assert_no_error (error);
  return bake;
}

/* Returns the palette entry that pixel (n, 0) of a column's block has in each of `count` frames. */
static guint8 *
play_block (const BlBake *bake, int column, int n, guint count)
{
  const BlFlatPlayfield *flat = bl_bake_get_flat (bake, 0);
  const guint16 *sequence =
      bl_byte_store_get (flat->baked.sequences, flat->map[column] & ~BL_MAP_ANIMATED, NULL);
  gsize size;
  const guint16 *durations = bl_byte_store_get (flat->baked.clocks, sequence[0], &size);
  guint8 *entries = g_malloc (count);

  for (guint time = 0, step = 0; time < count; step = (step + 1) % (size / sizeof *durations))
    for (guint left = durations[step]; left > 0 && time < count; left--)
      entries[time++] = bl_baked_tiles_get_pixels (&flat->baked, sequence[1 + step])[n];
  return entries;
}

/* Asserts that each animation shows all its frames in order, at nearly its speed, and in step with itself
 * where it is alone. Returns whether the bake said that it adjusted them. */
static gboolean
assert_they_meet (const Animation *animations, BlMachine machine, double tolerance)
{
  const guint count = 30000;
  g_autoptr (BlProject) project = paint_animations (animations);
  g_autoptr (BlTask) task = bl_task_new (NULL);
  g_autoptr (BlBake) bake = bake_project (project, machine, task);
  GStrv warnings = (GStrv) bl_task_get_warnings (task);

  for (int n = 0; n < MOST_ANIMATIONS && animations[n].frames > 0; n++)
    {
      g_autofree guint8 *alone = play_block (bake, n, n, count);
      g_autofree guint8 *overlapped = play_block (bake, OVERLAP_COLUMN, n, count);
      double exact = animations[n].milliseconds * BL_STEPS_A_SECOND / 1000.0;
      guint shown = 0;
      guint last_change = 0;

      ck_assert (memcmp (alone, overlapped, count) == 0);
      for (guint time = 1; time < count; time++)
        if (alone[time] != alone[time - 1])
          {
            if (alone[time] != frame_entry (++shown % animations[n].frames))
              ck_abort_msg ("a frame is skipped at %u", time);
            last_change = time;
          }

      double mean = (double) last_change / shown;

      ck_assert_msg (
          warnings[0] == NULL ? mean == MAX (round (exact), 1) : fabs (mean / exact - 1) <= tolerance,
          "%u × %u ms with %u × %u ms: %.2f frames, not %.2f", animations[0].frames,
          animations[0].milliseconds, animations[1].frames, animations[1].milliseconds, mean, exact);
    }
  ck_assert_uint_le (g_strv_length (warnings), 1);
  if (warnings[0] != NULL)
    bl_assert_contains (warnings[0], "their durations were adjusted");
  return warnings[0] != NULL;
}

START_TEST (any_two_tile_animations_can_meet)
{
  static const Animation usual[] = { { 4, 150 }, { 4, 300 }, { 3, 100 }, { 6, 80 },  { 8, 125 },
                                     { 2, 500 }, { 5, 170 }, { 12, 60 }, { 7, 330 }, { 4, 1000 } };

  for (guint i = 0; i < G_N_ELEMENTS (usual); i++)
    for (guint j = 0; j < i; j++)
      assert_they_meet ((const Animation[]){ usual[i], usual[j], { 0 } }, _i, 0.05);
}
END_TEST

static const struct
{
  Animation animations[MOST_ANIMATIONS];
  gboolean are_adjusted;
  double tolerance;
} meetings[] = {
  { { { 4, 100 }, { 4, 200 } }, FALSE },
  { { { MOST_FRAMES, 100 }, { 4, 100 } }, FALSE },
  { { { MOST_FRAMES, 100 }, { 7, 130 } }, TRUE, 0.05 },
  { { { 4, 150 }, { 5, 270 }, { 3, 110 } }, TRUE, 0.05 },
  { { { 4, 40 }, { 3, 7000 } }, TRUE, 0.05 },
  /* No sequence that the engine has room for keeps both speeds. */
  { { { 2, 20 }, { 2, 60000 } }, TRUE, 1 },
};

START_TEST (long_slow_and_many_animations_can_meet)
{
  ck_assert_int_eq (assert_they_meet (meetings[_i / 2].animations, _i % 2, meetings[_i / 2].tolerance),
                    meetings[_i / 2].are_adjusted);
}
END_TEST

/* The coin is not painted on the water, but the game's code can put it in the named tile's place. */
START_TEST (a_kits_game_can_put_one_animation_on_another)
{
  g_autoptr (BlProject) project = paint_animations ((const Animation[]){ { 4, 300 }, { 4, 150 }, { 0 } });
  BlTileset *tileset = bl_project_edit_tileset (project, 0);
  g_autoptr (BlTask) task = bl_task_new (NULL);
  g_autoptr (GError) error = NULL;
  BlGame game;

  bl_properties_set (&bl_tileset_edit_tile (tileset, MOST_FRAMES)->properties, "name", BL_PROPERTY_STRING,
                     "coin");
  bl_properties_set (&bl_tileset_edit_tile (tileset, MOST_FRAMES + 9)->properties, "name", BL_PROPERTY_STRING,
                     "box");
  bl_grid_set (bl_layer_edit_grid (bl_level_edit_layer (bl_project_edit_level (project, 0), 2)),
               OVERLAP_COLUMN, 0, (BlCell){ .tile = MOST_FRAMES + 9, .tileset = 1 });
  bl_game_init (&game, project, BL_ALL_LEVELS, _i, NULL);
  game.is_kit = TRUE;

  g_autoptr (BlBake) bake = bl_bake_new_for_game (&game, 0, task, &error);

  bl_assert_no_error (error);
  ck_assert_ptr_nonnull (bl_task_get_warnings (task)[0]);
  bl_assert_contains (bl_task_get_warnings (task)[0], "their durations were adjusted");

  const BlFlatPlayfield *flat = bl_bake_get_flat (bake, 0);
  guint most_steps = 0;

  for (guint i = 0, steps; i < flat->later_words->len; i++)
    {
      bl_baked_tiles_get_tiles (&flat->baked, &g_array_index (flat->later_words, BlLaterWord, i).word,
                                &steps);
      most_steps = MAX (most_steps, steps);
    }
  ck_assert_uint_eq (most_steps, 8);
}
END_TEST

static guint
shown_entry (BlSimulator *simulator, int x, int y)
{
  return (BL_RED (bl_simulator_scan_out (simulator)[y * 320 + x]) + 8) / 17;
}

START_TEST (the_screen_shows_the_adjusted_animations)
{
  const guint count = 130;
  g_autoptr (BlProject) project = paint_animations ((const Animation[]){ { 4, 300 }, { 4, 150 }, { 0 } });
  g_autoptr (BlBake) bake = bake_project (project, _i, NULL);
  g_autoptr (BlSimulator) simulator = bl_simulator_new (bl_bake_get_pack (bake), _i);
  g_autofree guint8 *water = play_block (bake, 0, 0, count);
  g_autofree guint8 *coin = play_block (bake, 1, 1, count);

  for (guint time = 0; time < count; time++, bl_simulator_step (simulator, 0))
    {
      ck_assert_uint_eq (shown_entry (simulator, 16 * OVERLAP_COLUMN, 0), water[time]);
      ck_assert_uint_eq (shown_entry (simulator, 16 * OVERLAP_COLUMN + 1, 0), coin[time]);
    }
}
END_TEST

START_TEST (a_sprite_repeats_and_then_holds_its_last_frame)
{
  g_autoptr (BlProject) project = new_project ();
  BlSprite *sprite = bl_sprite_new ("chest");
  BlAnimation *animation = bl_sprite_add_animation (sprite, "idle");
  BlObject *actor = bl_object_new (1, BL_SHAPE_RECTANGLE);
  guint frames = 5;

  animation->repeat = 2;
  for (int i = 0; i < 3; i++)
    g_array_append_vals (animation->frames, &(BlFrame){ 1, { 16 * i, 0, 16, 16 }, 100 }, 1);
  bl_project_append_sprite (project, sprite);
  actor->x = actor->y = actor->width = actor->height = 16;
  actor->sprite = 1;
  g_ptr_array_add (
      bl_level_insert_layer (bl_project_edit_level (project, 0), -1, bl_layer_new_objects ("actors"))
          ->objects,
      actor);

  g_autoptr (BlBake) bake = bake_project (project, _i, NULL);
  g_autoptr (BlSimulator) simulator = bl_simulator_new (bl_bake_get_pack (bake), _i);

  /* It goes on past the frames that the engine's counters hold. */
  for (guint time = 0; time < G_MAXUINT16 + 20; time++, bl_simulator_step (simulator, 0))
    if (time < 10 * frames || time > G_MAXUINT16 - 5)
      ck_assert_uint_eq (shown_entry (simulator, 16, 16),
                         frame_entry (time < 6 * frames ? time / frames % 3 : 2));
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, any_two_tile_animations_can_meet, 0, 2);
  tcase_add_loop_test (tests, long_slow_and_many_animations_can_meet, 0, 2 * G_N_ELEMENTS (meetings));
  tcase_add_loop_test (tests, a_kits_game_can_put_one_animation_on_another, 0, 2);
  tcase_add_loop_test (tests, the_screen_shows_the_adjusted_animations, 0, 2);
  tcase_add_loop_test (tests, a_sprite_repeats_and_then_holds_its_last_frame, 0, 2);
}
