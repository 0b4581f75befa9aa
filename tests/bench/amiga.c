/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Measures the Amiga player, in FS-UAE as an A500. */
#include "core/bake/sound/sound-file.h"
#include "core/bake/sound/tune-bake.h"
#include "core/edit/sound/sound-edits.h"
#include "core/engine/amiga/video.h"
#include "exporters/amiga/big-endian.h"
#include "exporters/amiga/game-files.h"
#include "tests/bench/scenes.h"
#include "tests/bench/table.h"
#include "tests/exporters/amiga/fs-uae-driver.h"
#include "tests/support/process.h"
#include "tests/support/random-project.h"
#include "tests/support/random-rules.h"
#include "tests/support/world.h"

#include <stdlib.h>

#define MOST_BOBS 56
#define BRANCH 0x6000 /* bra.w */

/* The tick timer starts its effects so often, which is on each tick of a row in turn. */
#define TICKS_A_FRAME 17
#define FRAMES_OF_EFFECTS 60

/* Both axes cross their tile borders in the same frame, which is the worst, and then in different ones. */
#define SCROLL_SCRIPT                                                                                        \
  "100 right down\n1 left up\n1 right down\n3 left up\n2 right down\n60 left up\n1 right\n40 right down\n"   \
  "1 right\n20 left down\n20 right up\n"

static const BlSettings small_screen = { 288, 192, 5, 4 };
static const BlSettings full_screen = { 320, 256, 4, 4 };

typedef struct
{
  int dropped;
  int worst_lines;
} Report;

static Report
play (BlSceneTour tour)
{
  bl_scene_tour_export (&tour, "adf", "disk.adf");

  g_autoptr (BlTestAmiga) amiga = bl_test_amiga_boot ("disk.adf", NULL);
  g_autofree char *report = bl_test_amiga_read_report (amiga);

  ck_assert_int_eq (bl_bench_read_number (report, "frames"), bl_scene_tour_frames (&tour));
  return (Report){ bl_bench_read_number (report, "dropped"), bl_bench_read_number (report, "worst_lines") };
}

typedef struct
{
  struct BlBlitter blitter;
  int bytes;
} Counter;

static void
count_blit (BlBlitter *blitter)
{
  ((Counter *) blitter)->bytes +=
      2 * (blitter->size & BL_BLIT_WORDS_MASK) * (blitter->size >> BL_BLIT_ROWS_SHIFT);
}

static void
print_memory (const BlSceneTour *tour)
{
  g_autoptr (BlBake) bake = bl_bench_bake (tour, BL_MACHINE_AMIGA);
  g_autoptr (GArray) keys = bl_bench_list_keys (tour);
  Counter counter = { { .run = count_blit } };
  BlAmigaVideo video;
  g_autofree BlWorld *world = bl_test_start_world (bl_bake_get_pack (bake));
  guint32 bytes = bl_amiga_video_measure (&video, bl_bake_get_pack (bake));
  g_autofree guint8 *memory = g_malloc0 (bytes);
  int most = 0;

  bl_amiga_video_start (&video, world, &counter.blitter, memory, 0);
  bl_amiga_video_jump (&video);
  for (guint i = 0; i < keys->len; i++)
    {
      counter.bytes = 0;
      bl_world_step (world, g_array_index (keys, BlKeys, i));
      bl_amiga_video_step (&video);
      most = MAX (most, counter.bytes);
    }
  bl_bench_print ((BlBenchRow){ "… blitted in a frame, at most", "bytes" }, most);
  bl_bench_print ((BlBenchRow){ "… bitmaps, copper lists and patches", "bytes" }, bytes);
}

/* A tile that animates, in a corner that the script never reaches, gives a level its second bitmap. */
static void
animate_corner (BlProject *project)
{
  BlLevel *level = project->levels->pdata[0];
  BlLayer *layer = level->layers->pdata[0];
  BlTileset *tileset = project->tilesets->pdata[0];
  BlTileset *corner = bl_tileset_new ("corner", tileset->sheet, 16, 16);

  bl_tileset_cut (corner, NULL);
  bl_tileset_edit_tile (corner, 0)->frames = g_array_append_vals (
      g_array_new (FALSE, FALSE, sizeof (BlTileFrame)), (BlTileFrame[]){ { 0, 60000 }, { 1, 60000 } }, 2);
  bl_project_append_tileset (project, corner);
  bl_grid_set (layer->grid, level->width - 1, level->height - 1,
               (BlCell){ .tileset = project->tilesets->len });
}

static const BlBenchRow scrolling_rows[] = {
  { "288×192×5, 4 pixels diagonally, no actors", "lines", "Hollosi: at most 30", 5.7, 20, 12 },
  { "the same, double-buffered", "lines", NULL, 11.4, 36, 24 },
  { "288×192×5, 8 pixels diagonally, no actors", "lines", NULL, 11.4, 36, 24 },
};

START_TEST (scrolling)
{
  int scale = _i == 2 ? 2 : 1;
  BlProject *project = bl_random_project (1, (BlRandomProject){ 70 * scale, 60 * scale, 32, .tiles = 255 });
  BlSettings settings = small_screen;

  if (_i == 1)
    animate_corner (project);
  settings.speed *= scale;

  BlSceneTour tour = bl_bench_save_tour (project, SCROLL_SCRIPT, settings);

  bl_bench_print (scrolling_rows[_i], play (tour).worst_lines);
  print_memory (&tour);
}
END_TEST

static BlSceneTour
save_crowd (const BlSettings *settings, int bobs)
{
  BlSceneTour tour =
      bl_bench_save_tour (bl_scene_of_crowd (settings->depth, bobs), BL_SCENE_CROWD_SCRIPT, *settings);

  bl_bench_check_bobs_in_view (&tour, BL_MACHINE_AMIGA, bobs);
  return tour;
}

static gboolean
crowd_fits (int bobs, gconstpointer settings)
{
  Report report = play (save_crowd (settings, bobs));

  return report.dropped == 0 && report.worst_lines <= BL_PAL_LINES;
}

static const BlBenchRow crowd_rows[] = {
  { "moving 16×16 Bobs at 50 Hz while scrolling at 4 pixels, 288×192×5", "Bobs", "32 with no scrolling", 43,
    28, 36, TRUE },
  { "the same, 320×256×4", "Bobs", "37 with no scrolling", 49, 32, 40, TRUE },
};

START_TEST (crowds)
{
  const BlSettings *settings = _i == 0 ? &small_screen : &full_screen;
  int bobs = bl_bench_find_most (16, (int) crowd_rows[_i].floor, crowd_fits, settings);
  BlSceneTour tour = save_crowd (settings, bobs);

  bl_bench_print (crowd_rows[_i], bobs);
  print_memory (&tour);
}
END_TEST

static gboolean
walkers_fit (int walkers, gconstpointer unused)
{
  Report report = play (bl_bench_save_tour (bl_scene_of_walkers (walkers), BL_SCENE_WALKERS_SCRIPT,
                                            (BlSettings){ 256, 224, 4 }));

  return report.dropped == 0;
}

START_TEST (walkers)
{
  bl_bench_print ((BlBenchRow){ "stock walkers that turn at each other, 256×224×4", "walkers",
                                "Scorpion: under 16", 0, 26, 36, TRUE },
                  bl_bench_find_most (4, 44, walkers_fit, NULL));
}
END_TEST

typedef struct
{
  const char *name;
  int depth; /* of the front playfield */
  int colours;
  int period;
  int repeat_height; /* the picture has pixels in the first 32 rows of that */
} Parallax;

static const Parallax parallaxes[] = {
  { "dual playfield", 3, 7, 64, 32 },
  { "a sprite backdrop of 15 colours", 4, 15, 64, 32 },
  { "a sprite backdrop of 15 colours on half of the lines", 4, 15, 64, 64 },
  { "a sprite backdrop of 3 colours", 4, 3, 128, 32 },
};

static Report
play_over (BlProject *project, const char *script, const Parallax *parallax)
{
  BlLevel *level = project->levels->pdata[0];
  g_autoptr (BlImage) sheet = bl_image_new (parallax->period, 32);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  BlLayer *layer = bl_layer_new_tiles ("Far", level->width, level->height);

  for (int i = 0; i < sheet->width * sheet->height; i++)
    sheet->pixels[i] = g_rand_int_range (random, 1, parallax->colours + 1);

  BlTileset *tileset = bl_tileset_new ("far", sheet, 16, 16);

  bl_tileset_cut (tileset, NULL);
  bl_project_append_tileset (project, tileset);
  for (int i = 0; i < parallax->period / 8; i++)
    bl_grid_set (layer->grid, i / 2, i % 2, (BlCell){ i, project->tilesets->len });
  for (guint i = 0; i < level->layers->len; i++)
    bl_level_edit_layer (level, i)->playfield = 1;
  g_array_prepend_vals (level->playfields,
                        &(BlPlayfield){ 0.5, 0.5, parallax->period, parallax->repeat_height }, 1);
  bl_level_insert_layer (level, 0, layer)->playfield = 0;

  BlSceneTour tour = bl_bench_save_tour (project, script, (BlSettings){ 256, 224, .speed = 4 });
  g_autoptr (BlBake) bake = bl_bench_bake (&tour, BL_MACHINE_AMIGA);

  ck_assert_int_eq (bl_bake_get_pack (bake)->header->display,
                    parallax->depth == 3 ? BL_DISPLAY_DUAL_PLAYFIELD : BL_DISPLAY_SPRITE_BACKDROP);
  return play (tour);
}

static gboolean
crowd_fits_over (int bobs, gconstpointer data)
{
  const Parallax *parallax = data;
  Report report = play_over (bl_scene_of_crowd (parallax->depth, bobs), BL_SCENE_CROWD_SCRIPT, parallax);

  return report.dropped == 0;
}

START_TEST (parallax)
{
  const Parallax *each = &parallaxes[_i];
  g_autofree char *work = g_strdup_printf ("256×224 with %s, 4 pixels diagonally", each->name);

  bl_bench_print ((BlBenchRow){ work, "lines" },
                  play_over (bl_scene_of_crowd (each->depth, 0), SCROLL_SCRIPT, each).worst_lines);
  bl_bench_print ((BlBenchRow){ "… moving 16×16 Bobs at 50 Hz", "Bobs" },
                  bl_bench_find_most (6, 36, crowd_fits_over, each));
}
END_TEST

static const char *const samples[] = { "scroller", "platformer", "village", "shooter" };

START_TEST (a_sample)
{
  g_autofree char *work = g_strdup_printf ("the %s sample, played through", samples[_i]);

  bl_bench_print ((BlBenchRow){ work, "lines", .goal = BL_PAL_LINES },
                  play (bl_scene_tour_sample (samples[_i])).worst_lines);
}
END_TEST

START_TEST (text)
{
  BlRandomScene shape = { 30, 30, 5 - _i, 1 + _i, FALSE, BL_SCENE_TOP_DOWN, 0, 2 * _i, TRUE };
  Report report = play (bl_bench_save_text_tour (shape, TRUE, (BlSettings){ 320, 256 }));

  bl_bench_print ((BlBenchRow){ _i == 0 ? "the worst frame of a dialogue box, 320×256×5"
                                        : "the same over two playfields and two gradients",
                                "lines", .goal = BL_PAL_LINES },
                  report.worst_lines);
}
END_TEST

START_TEST (an_overloaded_scene)
{
  int dropped = play (save_crowd (&small_screen, MOST_BOBS)).dropped;

  bl_bench_print ((BlBenchRow){ G_STRINGIFY (MOST_BOBS) " Bobs, too many, for 160 frames", "dropped" },
                  dropped);
  ck_assert_int_gt (dropped, 0);
}
END_TEST

static const char *const modules[] = { "music/CV_BOSS.MOD", "music/CV_TECH.MOD" };

static const BlBenchRow tick_rows[] = {
  { "the worst tick of the corpus’s modules, with both of its interrupts", "lines",
    "ptplayer: 15; LightSpeedPlayer: 2.3", 0, 3, 1.1 },
  { "the same if it starts an effect", "lines" },
  { "the same if it starts two, in a fade", "lines" },
};

/* Gives the module its levels, as player/tick-timer.c wants them. Returns how many ticks it has. */
static guint
add_module (BlProject *project, const char *path)
{
  g_autoptr (GBytes) module = bl_test_read (bl_test_corpus_path (path));
  g_autoptr (BlSound) tune = bl_sound_new_tune (path, module);
  g_autoptr (GBytes) file = bl_bake_tune (tune, NULL, NULL);
  BlFar words = (BlFar) (bl_sound_file_header (file) + 1);
  const char *name = bl_project_add_sound (project, tune, NULL)->name;

  for (guint i = 0; i < G_N_ELEMENTS (tick_rows); i++)
    {
      g_autofree char *level_name = g_strdup_printf ("%s %u", path, i);
      BlLevel *level = bl_level_new (level_name, 20, 16, 16, 16);

      bl_level_set_music (level, name);
      g_ptr_array_add (project->levels, level);
    }
  return (BL_FAR_GET32 (words, BlPackTune, end) - BL_FAR_GET32 (words, BlPackTune, ticks)) / 2;
}

static void
build_tick_timer (void)
{
  BlProject *project = bl_random_project (1, (BlRandomProject){ 20, 16, 4 });
  g_autoptr (GString) flags =
      g_string_new ("GAME_CFLAGS=-DTICKS_A_FRAME=" G_STRINGIFY (TICKS_A_FRAME) " -DFRAMES=");
  guint most_frames = FRAMES_OF_EFFECTS;

  project->has_stock_effects = TRUE;
  g_ptr_array_set_size (project->levels, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (modules); i++)
    {
      /* A level's first ticks go by as it fades in, so the tune must come round to them again. */
      guint frames = add_module (project, modules[i]) / TICKS_A_FRAME + 4;

      g_string_append_printf (flags, "%u,%d,%d,", frames, FRAMES_OF_EFFECTS, FRAMES_OF_EFFECTS);
      most_frames = MAX (most_frames, frames);
    }

  g_autofree char *script = g_strdup_printf ("%u\n", most_frames + 1);
  BlSceneTour tour = bl_bench_save_tour (project, script, (BlSettings){ 0 });

  bl_test_expect_success (bl_test_run_blitloom ("export", tour.project, "--target", "sdk", "--machines",
                                                "amiga", "--script", tour.script, "-o", "kit"));
  bl_test_expect_success (
      bl_test_run ("cp", bl_test_source_path ("tests/bench/player/tick-timer.c"), "kit/game.c"));
  bl_test_expect_success (bl_test_run ("make", "-C", "kit", flags->str, "amiga"));
}

START_TEST (sound_ticks)
{
  double worst[G_N_ELEMENTS (tick_rows)] = { 0 };
  double mean[G_N_ELEMENTS (tick_rows)] = { 0 };

  build_tick_timer ();

  g_autoptr (BlTestAmiga) amiga = bl_test_amiga_boot ("kit/build/game.adf", NULL);

  for (gsize level = 0; level < G_N_ELEMENTS (tick_rows) * G_N_ELEMENTS (modules); level++)
    {
      g_autofree char *report = bl_test_amiga_read_report (amiga);
      gsize row = level % G_N_ELEMENTS (tick_rows);

      worst[row] = MAX (worst[row], bl_bench_read_number (report, "worst"));
      mean[row] = MAX (mean[row], bl_bench_read_number (report, "mean"));
      g_free (bl_test_amiga_read_report (amiga));
      bl_test_amiga_key (amiga, "key", "m");
    }
  for (gsize row = 0; row < G_N_ELEMENTS (tick_rows); row++)
    {
      bl_bench_print (tick_rows[row], worst[row] / BL_LINE_CLOCKS);
      bl_bench_print ((BlBenchRow){ "… the mean tick", "lines" }, mean[row] / BL_LINE_CLOCKS);
    }
}
END_TEST

/* Puts player/boot-clock.S at the end of the disk's boot block, between its first branch and that one's goal.
 */
static void
add_boot_clock (guint8 *disk)
{
  const int first_branch = 14; /* where its distance is */
  const int last_branch = BL_OFS_BOOT_BLOCKS * BL_OFS_BLOCK_BYTES - 2;

  bl_test_expect_success (bl_test_run ("m68k-linux-gnu-gcc", "-m68000", "-nostdlib", "-static",
                                       "-Wl,--build-id=none,-n,-Ttext=0,-estart,--oformat=binary", "-o",
                                       "clock", bl_test_source_path ("tests/bench/player/boot-clock.S")));

  g_autoptr (GBytes) clock = bl_test_read ("clock");
  int start = last_branch - 2 - (int) g_bytes_get_size (clock);
  guint16 goal = first_branch + bl_get_be16 (disk + first_branch);

  memcpy (disk + start, g_bytes_get_data (clock, NULL), g_bytes_get_size (clock));
  bl_put_be32 (disk + last_branch - 2, BRANCH << 16 | (guint16) (goal - last_branch));
  bl_put_be32 (disk + first_branch - 2, BRANCH << 16 | (start - first_branch));
  bl_adf_write_boot_checksum (&(BlAdf){ disk });
}

START_TEST (loading)
{
  BlSceneTour tour = { bl_test_source_path ("tests/core/formats/version-1-samples/village.blitloom"),
                       "one.script" };
  gsize size;
  int frames = 0;

  bl_test_write_text (tour.script, "1\n");
  bl_scene_tour_export (&tour, "adf", "disk.adf");

  g_autofree guint8 *disk = g_bytes_unref_to_data (bl_test_read ("disk.adf"), &size);

  add_boot_clock (disk);
  ck_assert (g_file_set_contents ("disk.adf", (char *) disk, (gssize) size, NULL));

  g_autoptr (BlTestAmiga) amiga =
      bl_test_amiga_boot ("disk.adf", (const char *const[]){ "--floppy_drive_speed=100", NULL });

  g_free (bl_test_amiga_read_report (amiga));
  for (const guint8 *tick = (const guint8 *) bl_test_amiga_get_preamble (amiga); *tick != '\0'; tick++)
    if (tick[0] > G_MAXINT8 && tick[1] > G_MAXINT8)
      frames += (tick[1] - tick[0]) & G_MAXINT8;
  bl_bench_print (
      (BlBenchRow){ "from the boot block until version 1’s village is drawn, at a real drive’s speed",
                    "seconds", "release 1: 16.4", .must = 9.8 },
      frames / 50.0);
  bl_bench_print ((BlBenchRow){ "… its disk", "blocks", "release 1: 416", .must = 250 },
                  (double) bl_bench_find_cost (&tour, "adf", "disk"));
}
END_TEST

START_TEST (the_player)
{
  BlHunk hunk;

  ck_assert (bl_amiga_make_player (&hunk, BL_FEATURE_RULES, NULL));
  bl_bench_print ((BlBenchRow){ "the player for a game with rules and sound, as a hunk", "bytes" },
                  (double) hunk.bytes);
  bl_bench_print ((BlBenchRow){ "… its variables", "bytes" }, (double) hunk.bss_bytes);
  free (hunk.data);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  bl_bench_print_heading ("Amiga 500, in FS-UAE");
  tcase_add_loop_test (tests, scrolling, 0, G_N_ELEMENTS (scrolling_rows));
  tcase_add_loop_test (tests, crowds, 0, G_N_ELEMENTS (crowd_rows));
  tcase_add_test (tests, walkers);
  tcase_add_loop_test (tests, parallax, 0, G_N_ELEMENTS (parallaxes));
  tcase_add_loop_test (tests, a_sample, 0, G_N_ELEMENTS (samples));
  tcase_add_loop_test (tests, text, 0, 2);
  tcase_add_test (tests, an_overloaded_scene);
  if (bl_test_has_corpus ())
    tcase_add_test (tests, sound_ticks);
  tcase_add_test (tests, loading);
  tcase_add_test (tests, the_player);
}
