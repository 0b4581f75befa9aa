/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Listens to the DOS player in DOSBox, and checks what it leaves of the machine. */
#include "core/formats/project/project-file.h"
#include "core/model/sound/sound-lookup.h"
#include "exporters/budget/report.h"
#include "exporters/dos/player/footprint.h"
#include "exporters/dos/player/level-file.h"
#include "exporters/dos/player/sound/blaster-setting.h"
#include "exporters/targets.h"
#include "tests/exporters/dos/dosbox-driver.h"
#include "tests/exporters/dos/sound-scene.h"
#include "tests/support/process.h"
#include "tests/support/sound/module-generator.h"
#include "tests/support/sound/sound-comparison.h"
#include "tests/support/tour.h"

#include <math.h>
#include <stdio.h>

#define RATE 44100
#define PICTURE_SECONDS (BL_DOS_TICKS_A_FRAME / 1193182.0)
#define ON_A_486 "[cpu]\ncycles=fixed 23880\n"
#define BEEP_AND_LEAVE "when it starts do play beep, wait 0.2, go to next"
#define DUMP(file) "dump > " file "\nprobe >> " file "\n"

/* A mixer without a filter is noisier at a lower rate than the host's. */
static const BlSoundBounds bounds = { { 10, 4, 0.5, 0.5, 0.2 }, -0.05, 0.05, 0.002, 1 };

static BlProject *
make_game (const char *rules)
{
  BlProject *project = bl_tour_two_levels ();

  bl_test_add_music (project, bl_test_tune_new (133));
  bl_test_add_beep (project, 0.1, rules);
  return project;
}

static void
assemble (const char *name, const char *program, int port)
{
  g_autofree char *source = g_build_filename (bl_test_source_path ("tests/exporters/dos"), name, NULL);
  g_autofree char *definition = g_strdup_printf ("-DPORT=%d", port);

  bl_test_expect_success (bl_test_run ("nasm", definition, "-o", program, source));
}

static void
export_game (const BlProject *project, const BlScript *script, int port)
{
  g_autoptr (GError) error = NULL;

  bl_target_export (&bl_dos_target, &(BlExport){ project, BL_ALL_LEVELS, .script = script }, "game", NULL,
                    &error);
  bl_assert_no_error (error);
  assemble ("dump-state.asm", "game/DUMP.COM", port);
  assemble ("probe-card.asm", "game/PROBE.COM", port);
}

static BlScript *
make_scrolling (guint steps)
{
  BlScript *script = bl_script_new ();

  script->counts_steps = TRUE;
  for (guint i = 0; i < steps / 25; i++)
    bl_script_append (script, 25, i % 2 == 0 ? R | D : L | U);
  return script;
}

static BlRecording *
record (const char *settings, const char *batch, char **report)
{
  g_autoptr (GBytes) bytes = bl_test_dos_record ("game", settings, batch, report);
  BlRecording *recording =
      bl_recording_new (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes) / 4, 2, RATE);

  printf ("%s\n", *report);
  bl_recording_mix_to_mono (recording);
  return recording;
}

/* Returns the first time after `from` at which the sound moves, or -1. */
static double
find_onset (const BlRecording *recording, double from)
{
  for (gsize i = (gsize) (from * RATE) + 1; i < recording->frames; i++)
    if (fabsf (recording->samples[i] - recording->samples[i - 1]) > 0.003f)
      return (double) i / RATE;
  return -1;
}

static void
assert_plays_within (const BlProject *project, BlRecording *actual, double seconds,
                     const BlSoundBounds *limits)
{
  g_autoptr (BlRecording) expected =
      bl_recording_of_tune (project->sounds->pdata[0], BL_MACHINE_DOS, seconds);

  bl_recording_mix_to_mono (expected);

  double start = find_onset (actual, 0) - find_onset (expected, 0);

  ck_assert_double_gt (start, 0.02);
  bl_recording_cut (actual, start - 0.02, start + seconds + 0.1);
  bl_assert_sounds_agree ("DOSBox", expected, actual, limits);
}

static void
assert_plays_tune (const BlProject *project, BlRecording *actual, double seconds)
{
  assert_plays_within (project, actual, seconds, &bounds);
}

static void
assert_same_files (const char *first, const char *second)
{
  g_autoptr (GBytes) before = bl_test_read (first);
  g_autoptr (GBytes) after = bl_test_read (second);

  ck_assert_uint_gt (g_bytes_get_size (before), 1024);
  ck_assert_msg (g_bytes_equal (before, after), "%s differs from %s", second, first);
}

/* DOSBox 0.74 has no page register for DMA channel 0. */
static const struct
{
  const char *settings;
  const char *setup;
  int port;
} cards[] = {
  { "", "", 0x220 },
  { "[sblaster]\nsbtype=sb1\nirq=3\n", "", 0x220 },
  { "[sblaster]\nsbtype=sb2\nsbbase=240\nirq=5\ndma=3\n[cpu]\ncycles=fixed 2400\n", "", 0x240 },
  { "[sblaster]\nsbtype=sbpro2\nirq=10\ndma=3\n" ON_A_486, "set BLASTER= d3 i10  a220 t4 \n", 0x220 },
  { "[sblaster]\nirq=9\n[cpu]\ncycles=fixed 5000\n", "set BLASTER=A220I2D1H5P330\n", 0x220 },
};

START_TEST (each_card_plays_the_hosts_sound_and_is_given_back)
{
  guint seconds = bl_test_is_long () ? 30 : 2;
  g_autoptr (BlProject) project = make_game ("");
  g_autoptr (BlScript) script = make_scrolling (seconds * BL_STEPS_A_SECOND);
  g_autofree char *batch = g_strconcat (cards[_i].setup, DUMP ("BEFORE") "play\n" DUMP ("AFTER"), NULL);
  g_autofree char *report = NULL;

  export_game (project, script, cards[_i].port);

  g_autoptr (BlRecording) actual = record (cards[_i].settings, batch, &report);

  bl_assert_contains (report, " dropped=0 ");
  assert_plays_tune (project, actual, seconds + 0.2);
  assert_same_files ("game/BEFORE", "game/AFTER");
}
END_TEST

/* These take from two to five retraces for a picture. The second copies it to the card just ahead of the
 * beam, and the third behind. */
static const char *const slow_machines[] = {
  "[cpu]\ncycles=fixed 2900\n",
  "[cpu]\ncycles=fixed 1400\n",
  "[cpu]\ncycles=fixed 1100\n[sblaster]\nsbtype=sb1\n",
};

/* Where a frame ends against the retrace depends on the speed, so the long run tries many. */
#define SWEPT_MACHINES 20

START_TEST (the_tune_goes_on_through_dropped_frames_and_a_new_level)
{
  g_autoptr (BlProject) project = make_game ("when every 1 do go to next");
  g_autoptr (BlScript) script = make_scrolling (100);
  g_autofree char *report = NULL;

  g_autofree char *settings = _i < (int) G_N_ELEMENTS (slow_machines)
                                  ? g_strdup (slow_machines[_i])
                                  : g_strdup_printf ("[cpu]\ncycles=fixed %d\n", 830 + 110 * _i);

  export_game (project, script, 0x220);

  g_autoptr (BlRecording) actual = record (settings, "play /safe", &report);

  ck_assert_ptr_null (strstr (report, " dropped=0 "));
  assert_plays_tune (project, actual, 2.8);
}
END_TEST

/* After a long load the player does not know where the beam is. A DSP 1.x stops if its interrupt has to wait.
 */
START_TEST (the_oldest_card_goes_on_after_each_long_load)
{
  g_autoptr (BlProject) project = make_game ("when it starts do go to next");
  g_autoptr (BlScript) script = bl_script_new ();
  g_autofree char *report = NULL;

  bl_script_append (script, 13, 0);
  bl_properties_set (&bl_project_edit_level (project, 1)->properties, BL_RULES_PROPERTY, BL_PROPERTY_STRING,
                     "when it starts do go to next");
  export_game (project, script, 0x220);

  g_autoptr (BlRecording) actual = record (slow_machines[2], "play /safe", &report);

  assert_plays_tune (project, actual, 5);
}
END_TEST

/* The checksums make every frame late, so here the interrupt mixes in the middle of all kinds of work. */
START_TEST (the_interrupt_changes_no_frame)
{
  g_autoptr (BlProject) project = make_game ("when every 0.2 do play beep\nwhen every 0.7 do go to next");
  g_autoptr (BlScript) script = make_scrolling (50);
  BlPlaySummary play =
      bl_test_dos_check_every_frame ((BlExport){ project, BL_ALL_LEVELS, .script = script }, NULL);

  ck_assert_int_eq (play.levels_entered, 1);
}
END_TEST

/* The second level has a tune of its own. */
static BlProject *
make_game_of_two_tunes (const char *rules)
{
  BlProject *project = make_game (rules);
  g_autoptr (GBytes) module = bl_test_tune_new (90);

  g_ptr_array_insert (project->sounds, 0, bl_sound_new_tune ("slow", module));
  bl_properties_set (&bl_project_edit_level (project, 1)->properties, BL_MUSIC_PROPERTY, BL_PROPERTY_STRING,
                     "slow");
  return project;
}

static BlBudgetReport *
check (const BlProject *project, const BlScript *script)
{
  return bl_budget_report_new (&bl_dos_target, &(BlExport){ project, BL_ALL_LEVELS, .script = script },
                               BL_ALL_LEVELS, NULL);
}

static void
assert_said (const char *path, const char *line)
{
  g_autoptr (GBytes) said = bl_test_read (path);

  ck_assert_str_eq (g_bytes_get_data (said, NULL), line);
}

START_TEST (a_level_brings_its_own_tune_in_just_the_memory_that_check_says)
{
  g_autoptr (BlProject) project = make_game_of_two_tunes (BEEP_AND_LEAVE);
  g_autoptr (BlScript) script = make_scrolling (100);
  g_autoptr (BlBudgetReport) costs = check (project, script);
  g_autofree char *report = NULL;
  gint64 most = 0;
  double rest;

  for (guint i = 0; i < costs->budget->len; i++)
    if (g_str_equal (g_array_index (costs->budget, BlCost, i).id, "conventional-memory"))
      most = MAX (most, g_array_index (costs->budget, BlCost, i).used);
  export_game (project, script, 0x220);
  bl_test_dos_leave_free (most - 16);
  bl_test_dos_run ("game", NULL, "keep\nplay > SAID");
  assert_said ("game/SAID", "This game needs 1K more conventional memory.\r\n");
  bl_test_dos_leave_free (most);

  g_autoptr (BlRecording) actual = record (NULL, "keep\nplay", &report);

  /* The first tune fades out with its level. */
  for (rest = find_onset (actual, 0); find_onset (actual, rest) < rest + 0.03; rest += 0.01)
    ck_assert_double_lt (rest, (double) actual->frames / RATE);
  bl_recording_cut (actual, rest, (double) actual->frames / RATE);
  assert_plays_tune (project, actual, 1.8);
}
END_TEST

/* The tune is the first level's second and the next one's first, so it is loaded again at another place. */
START_TEST (a_tune_that_a_rule_started_goes_on_in_the_level_whose_own_it_is)
{
  g_autoptr (BlProject) project =
      make_game_of_two_tunes ("when it starts do play music slow, wait 1, go to next");
  g_autoptr (BlScript) script = make_scrolling (150);
  g_autoptr (BlRecording) expected = bl_recording_of_tune (project->sounds->pdata[0], BL_MACHINE_DOS, 3.5);
  g_autofree char *report = NULL;
  BlSoundBounds later = bounds;

  export_game (project, script, 0x220);

  g_autoptr (BlRecording) actual = record (ON_A_486, "play", &report);
  double start = find_onset (actual, 0);

  bl_recording_cut (actual, start + 1.8, start + 3.3);
  bl_recording_mix_to_mono (expected);
  later.earliest_start = -1.8;
  later.latest_start = -1.3;
  later.least_seconds = 1.3;
  bl_assert_sounds_agree ("the moved tune", expected, actual, &later);
}
END_TEST

#define CORPUS_RUNS 6

static const char *const corpus[] = { "music/CV_BOSS.MOD", "music/CV_TECH.MOD" };

/* The player's ticks start up to three frames from the host's. That moves the peaks of quick notes and drums,
 * and where voices mix it decides which tones are strong, so there pitch is not judged. DOSBox's clock drifts
 * by 15 ms in a tune. */
static const BlSoundBounds solo_bounds = { { 100, 4, 1, 1, 0.2 }, -0.05, 0.05, 0.002, 1 };
static const BlSoundBounds mixed_bounds = { { 1200, 10, 1.5, 1.5, 0.2 }, -0.05, 0.05, 0.002, 1 };

/* Each channel plays alone at the host's rate. Then all play to the end, at that rate and at half of it. */
START_TEST (the_corpus_sounds_as_on_the_host)
{
  guint run = _i % CORPUS_RUNS;
  guint seconds = run < BL_MUSIC_VOICES ? 30 : 140;
  g_autoptr (GBytes) module = bl_test_read (bl_test_corpus_path (corpus[_i / CORPUS_RUNS]));
  g_autoptr (BlProject) project = bl_tour_two_levels ();
  g_autoptr (BlScript) script = make_scrolling (seconds * BL_STEPS_A_SECOND);
  g_autofree char *report = NULL;

  bl_test_add_music (project, run < BL_MUSIC_VOICES ? bl_test_module_keep_channels (module, 1 << run)
                                                    : g_bytes_ref (module));
  export_game (project, script, 0x220);

  g_autoptr (BlRecording) actual = record (run <= BL_MUSIC_VOICES ? ON_A_486 : NULL, "play", &report);

  assert_plays_within (project, actual, seconds, run < BL_MUSIC_VOICES ? &solo_bounds : &mixed_bounds);
}
END_TEST

START_TEST (an_effect_sounds_as_render_says)
{
  g_autoptr (BlProject) project = bl_tour_two_levels ();
  g_autoptr (BlScript) script = make_scrolling (50);
  g_autofree char *report = NULL;

  bl_test_add_beep (project, 0.7, "when it starts do play beep");
  export_game (project, script, 0x220);
  ck_assert (bl_project_save (project, "game.blitloom", NULL));
  bl_test_write_text ("still.script", "rate 50\n50\n");
  bl_test_expect_success (bl_test_run_blitloom ("render", "game.blitloom", "--target", "dos", "--script",
                                                "still.script", "-o", "host.wav"));

  g_autoptr (BlRecording) expected = bl_recording_read ("host.wav");
  g_autoptr (BlRecording) actual = record (ON_A_486, "play", &report);

  bl_recording_mix_to_mono (expected);
  bl_recording_cut (expected, find_onset (expected, 0) - 0.1, find_onset (expected, 0) + 0.85);
  bl_recording_cut (actual, find_onset (actual, 0) - 0.1, find_onset (actual, 0) + 0.95);
  bl_assert_sounds_agree ("the effect", expected, actual, &bounds);
}
END_TEST

/* Four loud voices play one wave, and two effects another. Their sum is a seventh more than fits. */
START_TEST (six_voices_clip_and_take_the_time_that_check_says)
{
  g_autoptr (BlProject) project = bl_tour_two_levels ();
  g_autoptr (BlTestModule) module = bl_test_module_new (4);
  g_autoptr (BlScript) script = bl_script_new ();
  g_autofree char *report = NULL;
  float peak = 0;

  bl_test_module_add_sample (module, (BlTestSample){ BL_WAVE_SINE, 22, 512, 490, 22 });
  for (guint channel = 0; channel < 4; channel++)
    bl_test_module_set (module, 0, channel, "C-3 01 000");
  bl_test_add_music (project, bl_test_module_to_bytes (module));
  bl_test_add_beep (project, 1, "when it starts do play beep, play twin");

  BlSound *beep = project->sounds->pdata[1];

  g_ptr_array_add (project->sounds, bl_sound_new_effect ("twin", beep->data, beep->source_rate));
  bl_script_append (script, 50, 0);
  export_game (project, script, 0x220);

  g_autoptr (BlBudgetReport) costs = check (project, script);
  g_autoptr (BlRecording) actual = record (NULL, "play", &report);
  double estimate = g_array_index (costs->levels, BlLevelBudget, 0).worst.times[0];
  double reading = g_ascii_strtod (strchr (strstr (report, "worst_ticks"), '=') + 1, NULL);

  for (gsize i = 1; i < actual->frames; i++)
    {
      peak = MAX (peak, actual->samples[i]);
      ck_assert_float_lt (fabsf (actual->samples[i] - actual->samples[i - 1]), 0.3f);
    }
  ck_assert_float_gt (peak, 0.98f);
  printf ("estimated %.0f\n", estimate);
  ck_assert_double_eq_tol (estimate, reading, 0.15 * reading);
}
END_TEST

START_TEST (without_a_card_the_game_is_the_same)
{
  g_autoptr (BlProject) project = make_game_of_two_tunes (BEEP_AND_LEAVE);
  g_autoptr (BlScript) script = make_scrolling (25);

  bl_test_dos_check_every_frame ((BlExport){ project, BL_ALL_LEVELS, .script = script },
                                 _i == 0 ? "set BLASTER=\nplay" : "set BLASTER=A220 I7 D3\nplay");
}
END_TEST

#define BEEPS 12
#define STEPS_A_BEEP 16

START_TEST (an_effect_starts_within_50_ms)
{
  g_autoptr (BlProject) project = bl_tour_two_levels ();
  g_autoptr (BlTestModule) rest = bl_test_module_new (4);
  g_autoptr (BlScript) script = bl_script_new ();
  g_autofree char *report = NULL;
  double worst = 0;
  int pictures;

  /* This tune is silent for its first seven seconds. Its ticks are nearly the longest, and drift against the
   * steps. */
  bl_test_module_add_sample (rest, (BlTestSample){ BL_WAVE_SINE, 16, 64 });
  bl_test_module_set (rest, 63, 0, "C-2 01 000");
  bl_test_module_set (rest, 0, 0, "--- 00 F7E");
  bl_test_add_music (project, bl_test_module_to_bytes (rest));
  bl_test_add_beep (project, 0.1, "when fire is pressed do play beep");
  script->counts_steps = TRUE;
  for (int i = 0; i < BEEPS; i++)
    {
      bl_script_append (script, 1, BL_KEY_FIRE);
      bl_script_append (script, STEPS_A_BEEP - 1, 0);
    }
  export_game (project, script, 0x220);
  assemble ("mark-report.asm", "game/MARK.COM", 0);

  g_autoptr (BlRecording) actual = record (NULL, "mark\nplay", &report);
  double onsets[BEEPS + 1];

  bl_assert_contains (report, " dropped=0 ");
  pictures = (int) g_ascii_strtoll (strchr (report, '=') + 1, NULL, 10);
  for (int i = 0; i <= BEEPS; i++)
    onsets[i] = find_onset (actual, i == 0 ? 0 : onsets[i - 1] + 0.15);
  /* The report comes two pictures after the last, and five steps take seven pictures. */
  for (int i = 0; i < BEEPS; i++)
    {
      int picture = i * STEPS_A_BEEP * 7 / 5;
      double delay = onsets[i] - (onsets[BEEPS] - (pictures + 2 - picture) * PICTURE_SECONDS);

      ck_assert_double_gt (delay, 0);
      worst = MAX (worst, delay);
    }
  printf ("an effect starts after %.1f ms at worst\n", worst * 1000);
  ck_assert_double_lt (worst, 0.05);
}
END_TEST

static void
damage_at (const char *path, gsize offset)
{
  g_autoptr (GByteArray) bytes = g_bytes_unref_to_array (bl_test_read (path));

  bytes->data[offset] ^= 1;
  ck_assert (g_file_set_contents (path, (char *) bytes->data, bytes->len, NULL));
}

/* A level's second half is its twin for PLAY /SAFE. */
static void
damage (const char *path)
{
  g_autoptr (GBytes) bytes = bl_test_read (path);

  damage_at (path, g_bytes_get_size (bytes) / 4);
}

/* The card is at A220 I7 D1, if there is one. */
static const char *const settings_to_try[][2] = {
  { "", "A220 I7 D1" }, { "", "A220 I5 D1" }, { "", "A220 I11 D3" },
  { "", "A240 I7 D1" }, { "", "I0 D2" },      { "[sblaster]\nsbtype=none\n", "A220 I7 D1" },
};

START_TEST (an_error_gives_all_back_whatever_blaster_says)
{
  g_autoptr (BlProject) project = make_game ("when it starts do go to next");
  g_autofree char *batch = g_strdup_printf ("set BLASTER=%s\n" DUMP ("BEFORE") "play > SAID\n" DUMP ("AFTER"),
                                            settings_to_try[_i][1]);

  export_game (project, NULL, 0x220);
  damage ("game/LEVEL2.DAT");
  bl_test_dos_run ("game", settings_to_try[_i][0], batch);
  assert_said ("game/SAID", "LEVEL2.DAT is damaged.\r\n");
  assert_same_files ("game/BEFORE", "game/AFTER");
}
END_TEST

START_TEST (a_spurious_irq_7_ends_no_other_interrupt)
{
  g_autoptr (BlProject) project = make_game ("when it starts do go to next");

  export_game (project, NULL, 0x220);
  assemble ("spurious-irq.asm", "game/NOISE.COM", 0);
  damage ("game/LEVEL2.DAT");
  bl_test_dos_run ("game", NULL, "noise\n" DUMP ("BEFORE") "play > SAID\n" DUMP ("AFTER"));
  assert_said ("game/SAID", "LEVEL2.DAT is damaged.\r\n");
  assert_same_files ("game/BEFORE", "game/AFTER");
}
END_TEST

START_TEST (a_damaged_list_of_tunes_is_blamed_on_its_level)
{
  g_autoptr (BlProject) project = make_game ("");

  export_game (project, NULL, 0x220);
  damage_at ("game/LEVEL2.DAT", 2 * sizeof (BlBlockHeader) + sizeof (BlLevelFileHeader) + 20);
  bl_test_dos_run ("game", NULL, "play > SAID");
  assert_said ("game/SAID", "LEVEL2.DAT is damaged.\r\n");
}
END_TEST

START_TEST (a_damaged_or_missing_sound_is_named)
{
  g_autoptr (BlProject) project = make_game_of_two_tunes (BEEP_AND_LEAVE);

  export_game (project, NULL, 0x220);
  damage ("game/TUNE2.DAT");
  bl_test_dos_run ("game", NULL, "play > A\necho more>> EFFECTS.DAT\nplay > B\ndel TUNE1.DAT\nplay > C");
  assert_said ("game/A", "TUNE2.DAT is damaged.\r\n");
  assert_said ("game/B", "EFFECTS.DAT is damaged.\r\n");
  assert_said ("game/C", "TUNE1.DAT is missing.\r\n");
}
END_TEST

static const struct
{
  const char *text;
  BlasterSetting setting; /* all 0 for a refusal */
} variables[] = {
  { "A220I5D1H5P330T6", { 0x220, 5, 1 } },
  { "A240D3I10", { 0x240, 10, 3 } },
  { "T4D0E620I07A0260H", { 0x260, 7, 0 } },
  { "A:280,I=2;D:1", { 0x280, 9, 1 } },
  { "A220I7", { 0x220, 7, 1 } },
  { "" },
  { "A22I5D1" },
  { "A3F0I5D1" },
  { "A220I1D1" },
  { "A220I261D1" },
  { "A220I5D2" },
  { "A220I5D5" },
};

START_TEST (blaster_is_read_as_people_write_it)
{
  BlasterSetting wanted = variables[_i].setting;
  BlasterSetting setting;

  ck_assert_int_eq (blaster_setting_read (&setting, variables[_i].text), wanted.port != 0);
  if (wanted.port != 0)
    ck_assert_mem_eq (&setting, &wanted, sizeof setting);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, each_card_plays_the_hosts_sound_and_is_given_back, 0, G_N_ELEMENTS (cards));
  tcase_add_loop_test (tests, the_tune_goes_on_through_dropped_frames_and_a_new_level, 0,
                       G_N_ELEMENTS (slow_machines) + (bl_test_is_long () ? SWEPT_MACHINES : 0));
  tcase_add_test (tests, the_oldest_card_goes_on_after_each_long_load);
  tcase_add_test (tests, the_interrupt_changes_no_frame);
  tcase_add_test (tests, a_level_brings_its_own_tune_in_just_the_memory_that_check_says);
  tcase_add_test (tests, a_tune_that_a_rule_started_goes_on_in_the_level_whose_own_it_is);
  if (bl_test_is_long () && bl_test_has_corpus ())
    tcase_add_loop_test (tests, the_corpus_sounds_as_on_the_host, 0, CORPUS_RUNS * G_N_ELEMENTS (corpus));
  tcase_add_test (tests, an_effect_sounds_as_render_says);
  tcase_add_test (tests, six_voices_clip_and_take_the_time_that_check_says);
  tcase_add_loop_test (tests, without_a_card_the_game_is_the_same, 0, 2);
  tcase_add_test (tests, an_effect_starts_within_50_ms);
  tcase_add_loop_test (tests, an_error_gives_all_back_whatever_blaster_says, 0,
                       G_N_ELEMENTS (settings_to_try));
  tcase_add_test (tests, a_spurious_irq_7_ends_no_other_interrupt);
  tcase_add_test (tests, a_damaged_list_of_tunes_is_blamed_on_its_level);
  tcase_add_test (tests, a_damaged_or_missing_sound_is_named);
  tcase_add_loop_test (tests, blaster_is_read_as_people_write_it, 0, G_N_ELEMENTS (variables));
}
