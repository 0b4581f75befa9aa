/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A kit game's calls must sound, in both emulators, as `render` says that rules which do the same sound. */
#include "core/edit/sound/sound-edits.h"
#include "core/formats/project/project-file.h"
#include "tests/exporters/amiga/fs-uae-driver.h"
#include "tests/exporters/dos/dosbox-driver.h"
#include "tests/support/process.h"
#include "tests/support/random-project.h"
#include "tests/support/sound/module-generator.h"
#include "tests/support/sound/sound-comparison.h"

#include <math.h>

#define RATE 44100
#define SECONDS 2.6

/* On the Amiga the test leaves the lobby, once it is listening. A tune that another level has chosen is not
 * loaded. */
static const char game[] =
    "#include \"assets.h\"\n"
    "#include \"blitloom.h\"\n"
    "static int frame;\n"
    "void game_start (int level, bool is_new_game) { frame = 0; }\n"
    "bool game_touch (KitActor actor, KitActor other) { return true; }\n"
    "void game_frame (void) {\n"
    "  if (kit_level ()->number == GAME_LEVEL_LOBBY) {\n"
    "#ifdef KIT_DOS\n"
    "    kit_go_to (GAME_LEVEL_STAGE);\n"
    "#endif\n"
    "    return;\n"
    "  }\n"
    "  switch (frame++) {\n"
    "    case 10: if (!kit_play_music (GAME_TUNE_ELSEWHERE)) kit_play_music (GAME_TUNE_SLOW); break;\n"
    "    case 35: kit_fade_music (25); break;\n"
    "    case 70: kit_play_effect (GAME_EFFECT_KEY); kit_play_effect (-1); kit_play_effect (99); break;\n"
    "    case 100: kit_play_music (GAME_TUNE_FAST); break;\n"
    "    case 125: kit_stop_music (); break;\n"
    "  }\n"
    "}\n";

static const char rules[] =
    "when it starts do wait 0.2, play music slow, wait 0.5, fade music over 0.5, wait 0.7, "
    "play key, wait 0.6, play music fast, wait 0.5, stop music";

static void
add_tune (BlProject *project, const char *name, guint bpm)
{
  g_autoptr (GBytes) module = bl_test_tune_new (bpm);

  g_ptr_array_add (project->sounds, bl_sound_new_tune (name, module));
}

static void
save_projects (void)
{
  g_autoptr (BlProject) project = bl_random_project (1, (BlRandomProject){ 20, 16, .colours = 4 });
  BlLevel *stage = bl_project_edit_level (project, 0);
  BlLevel *other = bl_level_new ("Other", 20, 16, 16, 16);

  project->has_stock_effects = TRUE;
  add_tune (project, "slow", 125);
  add_tune (project, "elsewhere", 90);
  add_tune (project, "fast", 190);
  bl_set_string (&stage->name, "Stage");
  bl_level_set_music (other, "elsewhere");
  g_ptr_array_insert (project->levels, 0, bl_level_new ("Lobby", 20, 16, 16, 16));
  g_ptr_array_add (project->levels, other);
  ck_assert (bl_project_save (project, "kit.blitloom", NULL));
  bl_properties_set (&stage->properties, "rules", BL_PROPERTY_STRING, rules);
  ck_assert (bl_project_save (project, "rules.blitloom", NULL));
}

static void
start_at_first_sound (BlRecording *recording)
{
  gsize first = 1;

  bl_recording_mix_to_mono (recording);
  while (first < recording->frames
         && fabsf (recording->samples[first] - recording->samples[first - 1]) < 0.003F)
    first++;
  ck_assert_msg (first < recording->frames, "it is silent");
  bl_recording_cut (recording, (double) first / RATE, (double) first / RATE + SECONDS);
}

/* Returns the loudness of a tenth of a second, without any offset. */
static double
measure (const BlRecording *recording, double time)
{
  const gsize count = RATE / 10;
  const float *samples = recording->samples + (gsize) (time * RATE);
  double sum = 0;
  double squares = 0;

  ck_assert_uint_le ((gsize) (time * RATE) + count, recording->frames);
  for (gsize i = 0; i < count; i++)
    {
      sum += samples[i];
      squares += samples[i] * samples[i];
    }
  return sqrt (MAX (squares / (double) count - pow (sum / (double) count, 2), 0));
}

/* A cue waits for a tick, so the parts of the two can be a fiftieth of a second apart. */
static void
compare_with_rules (BlRecording *actual, const char *target)
{
  static const double times[] = { 0.3, 0.7, 1, 1.25, 1.68, 2, 2.4 };

  bl_test_expect_success (bl_test_run_blitloom ("render", "rules.blitloom", "--level", "Stage", "--target",
                                                target, "--script", "game.script", "-o", "rules.wav"));

  g_autoptr (BlRecording) expected = bl_recording_read ("rules.wav");

  start_at_first_sound (expected);
  start_at_first_sound (actual);
  for (gsize i = 0; i < G_N_ELEMENTS (times); i++)
    {
      double wanted = measure (expected, times[i]) / measure (expected, 0.1);
      double heard = measure (actual, times[i]) / measure (actual, 0.1);

      ck_assert_msg (fabs (heard - wanted) < 0.03 + wanted * 0.2, "%s at %.2f s: %.3f, and not %.3f", target,
                     times[i], heard, wanted);
    }
  /* The last tune starts at 1.8 s. The silence before it shows where it is in the recording. */
  bl_recording_cut (expected, 1.74, 2.2);
  bl_assert_sounds_agree (target, expected, actual,
                          &(BlSoundBounds){ { 10, 4, 1.5, 2.5, 1 }, 1.71, 1.77, .clock_error = 0.005 });
}

START_TEST (a_game_plays_fades_and_stops_its_sounds)
{
  g_autofree char *dos_report = NULL;

  save_projects ();
  bl_test_write_text ("game.script", "rate 50\n160\n");
  bl_test_expect_success (bl_test_run_blitloom ("export", "kit.blitloom", "--target", "sdk", "-o", "kit",
                                                "--script", "game.script"));
  bl_test_write_text ("kit/game.c", game);
  bl_test_expect_success (bl_test_run ("make", "-j2", "-C", "kit"));

  g_autoptr (GBytes) bytes =
      bl_test_dos_record ("kit/build/dos", "[cpu]\ncycles=fixed 23880\n", "play\n", &dos_report);
  g_autoptr (BlRecording) on_dos =
      bl_recording_new (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes) / 4, 2, RATE);

  compare_with_rules (on_dos, "dos");

  g_autoptr (BlTestAmiga) amiga = bl_test_amiga_boot_with_sound ("kit/build/game.adf", NULL);

  g_free (bl_test_amiga_read_report (amiga));
  bl_test_amiga_listen (amiga);
  bl_test_amiga_key (amiga, "key", "m");
  g_free (bl_test_amiga_read_report (amiga));

  g_autoptr (GArray) sound = bl_test_amiga_hear (amiga, 0.1);
  g_autoptr (BlRecording) on_amiga =
      bl_recording_new ((const gint16 *) (gconstpointer) sound->data, sound->len / 2, 2, RATE);

  compare_with_rules (on_amiga, "adf");
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, a_game_plays_fades_and_stops_its_sounds);
}
