/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Listens to the player in FS-UAE. A game starts in a silent lobby, at full speed. M then starts the next
 * level, once the recording runs. */
#include "core/edit/sound/sound-edits.h"
#include "core/engine/game/keys.h"
#include "core/model/game/rules/rule.h"
#include "exporters/targets.h"
#include "tests/exporters/amiga/fs-uae-driver.h"
#include "tests/exporters/amiga/shell-disk.h"
#include "tests/support/process.h"
#include "tests/support/random-project.h"
#include "tests/support/random-scene.h"
#include "tests/support/sound/module-generator.h"
#include "tests/support/sound/recording.h"
#include "tests/support/sound/sound-comparison.h"

#include <complex.h>
#include <math.h>

#define RATE 44100

static const BlSound *
add_tune (BlProject *project, const char *name, GBytes *module)
{
  g_autoptr (GBytes) owned = module;
  g_autoptr (BlSound) tune = bl_sound_new_tune (name, owned);

  return bl_project_add_sound (project, tune, NULL);
}

static void
add_lobby (BlProject *project)
{
  BlLevel *lobby = bl_level_new ("Lobby", 20, 16, 16, 16);

  bl_level_set_music (lobby, "");
  g_ptr_array_insert (project->levels, 0, lobby);
}

static void
set_rules (BlLevel *level, const char *rules)
{
  bl_properties_set (&level->properties, BL_RULES_PROPERTY, BL_PROPERTY_STRING, rules);
}

static gboolean
export_game (const BlProject *project, const char *target, const char *path, guint frames, GError **error)
{
  g_autoptr (BlScript) script = bl_script_new ();

  bl_script_append (script, frames, BL_KEY_RIGHT | BL_KEY_DOWN);
  return bl_target_export (bl_target_find (target),
                           &(BlExport){ project, BL_ALL_LEVELS, { .speed = 4 }, .script = script }, path,
                           NULL, error);
}

static void
must_export (const BlProject *project, const char *target, const char *path, guint frames)
{
  g_autoptr (GError) error = NULL;

  export_game (project, target, path, frames, &error);
  bl_assert_no_error (error);
}

static void
expect_report (BlTestAmiga *amiga, const char *part)
{
  g_autofree char *report = bl_test_amiga_read_report (amiga);

  bl_assert_contains (report, part);
}

/* Returns the sound from the lobby until the next level's script has ended, and how many frames that dropped.
 */
static BlRecording *
record_next_level (const char *disk, const char *const *options, int *dropped)
{
  g_autoptr (BlTestAmiga) amiga = bl_test_amiga_boot_with_sound (disk, options);

  expect_report (amiga, "blitloom frames=");
  bl_test_amiga_listen (amiga);
  bl_test_amiga_key (amiga, "key", "m");

  g_autofree char *report = bl_test_amiga_read_report (amiga);
  g_autoptr (GArray) sound = bl_test_amiga_hear (amiga, 0.1);

  bl_assert_contains (report, "dropped=");
  *dropped = (int) g_ascii_strtoll (strstr (report, "dropped=") + strlen ("dropped="), NULL, 10);
  return bl_recording_new ((const gint16 *) (gconstpointer) sound->data, sound->len / 2, 2, RATE);
}

/* Keeps a tenth of a second before the first sound, and nothing after the last. */
static void
cut_silence (BlRecording *recording)
{
  gsize first = 0;
  gsize end = recording->frames * 2;

  while (first < end && fabsf (recording->samples[first]) < 0.01F)
    first++;
  ck_assert_msg (first < end, "it is silent");
  while (fabsf (recording->samples[end - 1]) < 0.01F)
    end--;
  bl_recording_cut (recording, (double) first / 2 / RATE - 0.1, (double) end / 2 / RATE);
}

/* Its notes end, or loop only their ends, or slide. It changes its tempo twice, and lasts about a second. */
static GBytes *
make_varied_tune (guint bpm)
{
  static const BlTestSample samples[] = { { BL_WAVE_SINE, 32, 1216 },
                                          { BL_WAVE_SINE, 16, 768, 744, 24 },
                                          { BL_WAVE_SINE, 6, 900 },
                                          { BL_WAVE_SINE, 8, 64, 0, 64 } };
  g_autoptr (BlTestModule) module = bl_test_module_new (4);
  g_autofree char *first = g_strdup_printf ("C-2 01 F%02X", bpm);

  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
    bl_test_module_add_sample (module, samples[i]);
  bl_test_module_set (module, 0, 0, first);
  bl_test_module_set (module, 0, 1, "C-2 02 000");
  bl_test_module_set (module, 0, 2, "C-2 03 000");
  bl_test_module_set (module, 0, 3, "C-2 04 000");
  bl_test_module_set (module, 2, 3, "--- 00 A06");
  bl_test_module_set (module, 3, 2, "E-2 03 F96");
  bl_test_module_set (module, 4, 0, "G-2 01 000");
  bl_test_module_set (module, 5, 1, "D-2 02 000");
  bl_test_module_set (module, 7, 0, "--- 00 B00");
  return bl_test_module_to_bytes (module);
}

static const struct
{
  const char *name;
  const char *options[6];
  GBytes *(*make_tune) (guint bpm);
  guint bpm;
  int least_dropped;
  gboolean is_ntsc;
} machines[] = {
  { "PAL", { NULL }, bl_test_tune_new, 141, 10 },
  { "NTSC", { "--ntsc_mode=1" }, make_varied_tune, 97, 10, TRUE },
  { "A1200",
    { "--amiga_model=A1200", "--chip_memory=2048", "--fast_memory=4096" },
    bl_test_tune_new,
    255,
    10 },
  /* These are for BL_TEST_LONG. */
  { "a drive of the real speed", { "--floppy_drive_speed=100" }, bl_test_tune_new, 32, 10 },
  { "a 68040 at full speed",
    { "--amiga_model=A1200", "--cpu=68040-NOMMU", "--fast_memory=4096", "--chip_memory=2048",
      "--accuracy=0" },
    make_varied_tune,
    125 },
};

#define USUAL_MACHINES 3

START_TEST (a_tune_holds_through_dropped_frames_a_fade_and_a_level_change)
{
  g_autoptr (BlProject) project = bl_scene_of_crowd (5, 60);
  const BlSound *tune = add_tune (project, "tune", machines[_i].make_tune (machines[_i].bpm));
  int dropped;

  set_rules (project->levels->pdata[0], "when it starts do wait 0.3, fade, wait 0.3, go to next");
  g_ptr_array_add (project->levels, bl_level_new ("Last", 20, 16, 16, 16));
  /* FS-UAE can starve Paula while the serial port sends, so the music ends before the report. */
  set_rules (project->levels->pdata[1], "when it starts do wait 0.3, stop music");
  add_lobby (project);
  if (machines[_i].is_ntsc)
    project->settings[BL_MACHINE_AMIGA] = (BlSettings){ BL_PAL_WIDTH, BL_NTSC_HEIGHT };
  must_export (project, "adf", "disk.adf", machines[_i].is_ntsc ? 62 : 52);

  g_autoptr (BlRecording) actual = record_next_level ("disk.adf", machines[_i].options, &dropped);

  cut_silence (actual);

  g_autoptr (BlRecording) expected =
      bl_recording_of_tune (tune, BL_MACHINE_AMIGA, (double) actual->frames / RATE - 0.15);
  /* FS-UAE plays up to 0.3% fast, to show 50 or 60 frames a second. An NTSC clock would add 0.9%. */
  BlSoundBounds bounds = { { 5, 4, 0.6, 2.5, 0.2 }, 0, 0.2, .clock_error = 0.005, .gain = 1 };

  ck_assert_double_gt ((double) actual->frames / RATE, 2.5);
  ck_assert_int_ge (dropped, machines[_i].least_dropped);
  bl_assert_sounds_agree (machines[_i].name, expected, actual, &bounds);
}
END_TEST

static const char *const corpus[] = { "music/CV_BOSS.MOD", "music/CV_TECH.MOD" };

/* Two voices on one side add up by their phases, so each recording has one on the left and one on the right.
 */
START_TEST (the_corpus_sounds_as_on_the_host_while_frames_are_dropped)
{
  g_autoptr (BlProject) project = bl_scene_of_crowd (5, 60);
  g_autoptr (GBytes) module = bl_test_read (bl_test_corpus_path (corpus[_i / 2]));
  const BlSound *tune = add_tune (project, "tune", bl_test_module_keep_channels (module, 3 << _i % 2 * 2));
  int dropped;

  set_rules (project->levels->pdata[0], "when it starts do wait 8, stop music");
  add_lobby (project);
  must_export (project, "adf", "disk.adf", 410);

  g_autoptr (BlRecording) actual = record_next_level ("disk.adf", NULL, &dropped);

  cut_silence (actual);

  g_autoptr (BlRecording) expected =
      bl_recording_of_tune (tune, BL_MACHINE_AMIGA, (double) actual->frames / RATE - 0.15);
  /* Drums have no one pitch, and their peaks move with the least change of time. */
  BlSoundBounds bounds = { { 25, 4, 1, 2.5, 0.2 }, 0, 0.2, .clock_error = 0.005, .gain = 1 };

  ck_assert_int_ge (dropped, 100);
  bl_assert_sounds_agree (corpus[_i / 2], expected, actual, &bounds);
}
END_TEST

/* Each channel holds one sine, and channel 2, on the right, is the quietest. */
static const guint held_cycles[] = { 32, 16, 8, 6 };

#define C2_RATE 8287.0
#define EFFECT_HERTZ 2000
#define EFFECT_SECONDS 0.1
#define EFFECTS 8
#define FRAMES_APART 14

static GBytes *
make_held_chord (void)
{
  g_autoptr (BlTestModule) module = bl_test_module_new (4);

  for (guint channel = 0; channel < 4; channel++)
    {
      guint sample = bl_test_module_add_sample (
          module, (BlTestSample){ BL_WAVE_SINE, held_cycles[channel], 96, 0, 96, channel == 2 ? 32 : 48 });
      /* At 127 BPM, the effects meet the ticks in every phase. */
      g_autofree char *cell = g_strdup_printf ("C-2 %02X F7F", sample);

      bl_test_module_set (module, 0, channel, cell);
    }
  return bl_test_module_to_bytes (module);
}

/* Returns its number. */
static guint
add_beep (BlProject *project, double seconds)
{
  gsize count = (gsize) (seconds * 16000);
  gint16 *frames = g_new (gint16, count);

  for (gsize i = 0; i < count; i++)
    frames[i] = GINT16_TO_LE ((gint16) (20000 * sin (2 * G_PI * EFFECT_HERTZ * (double) i / 16000)));

  g_autoptr (GBytes) bytes = g_bytes_new_take (frames, count * sizeof *frames);
  g_autoptr (BlSound) beep = bl_sound_new_effect ("beep", bytes, 16000);

  bl_project_add_sound (project, beep, NULL);
  return bl_project_sound_number (project, BL_SOUND_EFFECT, "beep");
}

/* Returns the amplitude of a tone in the 12 ms round a time. */
static double
find_amplitude (const BlRecording *recording, guint side, double hertz, double time)
{
  int half = RATE * 6 / 1000;
  gsize middle = (gsize) (time * RATE);
  double complex sum = 0;

  ck_assert_msg (middle + half < recording->frames, "the recording is over");
  for (int i = -half; i < half; i++)
    sum += recording->samples[(middle + i) * 2 + side] * (1 + cos (G_PI * i / half))
           * cexp (2 * G_PI * I * hertz * i / RATE);
  return cabs (sum) / half;
}

static double
find_held_amplitude (const BlRecording *recording, guint channel, double time)
{
  return find_amplitude (recording, channel == 1 || channel == 2, C2_RATE / held_cycles[channel], time);
}

#define find_time(time, condition)                                                                           \
  while (!(condition))                                                                                       \
  (time) += 0.001

static void
build_effect_game (BlProject *project)
{
  g_autofree char *flags = g_strdup_printf ("GAME_CFLAGS=-DEFFECT=%u -DFRAMES_APART=%d",
                                            add_beep (project, EFFECT_SECONDS), FRAMES_APART);

  must_export (project, "sdk", "kit", (EFFECTS + 1) * FRAMES_APART - 1);
  bl_test_expect_success (
      bl_test_run ("cp", bl_test_source_path ("tests/exporters/amiga/player/effect-game.c"), "kit/game.c"));
  bl_test_expect_success (bl_test_run ("make", "-C", "kit", flags, "amiga"));
}

START_TEST (an_effect_starts_within_two_frames_on_the_quietest_channel_and_gives_it_back)
{
  g_autoptr (BlProject) project = bl_random_project (1, (BlRandomProject){ 20, 16, 4 });
  double usual[4];
  double time = 0.2;
  double longest = 0;
  int dropped;

  add_tune (project, "chord", make_held_chord ());
  add_lobby (project);
  build_effect_game (project);

  g_autoptr (BlRecording) sound = record_next_level ("kit/build/game.adf", NULL, &dropped);

  cut_silence (sound);
  for (guint channel = 0; channel < 4; channel++)
    usual[channel] = find_held_amplitude (sound, channel, time);
  for (int i = 0; i < EFFECTS; i++)
    {
      find_time (time, find_held_amplitude (sound, 3, time) < usual[3] / 2);

      double event = time;

      find_time (time, find_amplitude (sound, 1, EFFECT_HERTZ, time) > usual[1] / 2);
      longest = MAX (longest, time - event);
      ck_assert_double_lt (find_held_amplitude (sound, 2, time + EFFECT_SECONDS / 2), usual[2] / 10);

      /* The effect is whole, and a tick later the note is back. */
      ck_assert_double_gt (find_amplitude (sound, 1, EFFECT_HERTZ, time + EFFECT_SECONDS - 0.008),
                           usual[1] * 0.75);
      ck_assert_double_eq_tol (find_held_amplitude (sound, 2, time + EFFECT_SECONDS + 0.032), usual[2],
                               usual[2] / 10);
      ck_assert_double_lt (find_amplitude (sound, 1, EFFECT_HERTZ, time + EFFECT_SECONDS + 0.01),
                           usual[1] / 10);

      /* The effect's start spills a little into the other tones. */
      for (int ms = 0; ms < 150; ms += 5)
        for (guint channel = 0; channel < 2; channel++)
          ck_assert_double_eq_tol (find_held_amplitude (sound, channel, event + ms / 1000.0), usual[channel],
                                   usual[channel] / 2);
      time += 0.01;
      find_time (time, find_held_amplitude (sound, 3, time) > usual[3] * 0.9);
    }
  g_print ("the latest effect started after %.0f ms\n", longest * 1000);
  ck_assert_double_lt (longest, 2 / 50.0);
}
END_TEST

/* Tune "a" opens with tone a, and then holds tone A. So it is with the others. */
static const char tone_letters[] = "aAbBcC";
static const guint tone_cycles[] = { 24, 12, 8, 6, 5, 4 };

static void
add_spelling_tune (BlProject *project, const char *name, gboolean loops)
{
  g_autoptr (BlTestModule) module = bl_test_module_new (4);
  const guint *cycles = tone_cycles + (strchr (tone_letters, *name) - tone_letters);

  for (int i = 0; i < 2; i++)
    bl_test_module_add_sample (module, (BlTestSample){ BL_WAVE_SINE, cycles[i], 120, 0, 120 });
  bl_test_module_set (module, 0, 0, "C-2 01 000");
  bl_test_module_set (module, 1, 0, "C-2 02 000");
  bl_test_module_set (module, 2, 0, "--- 00 B00");
  bl_test_module_set (module, 2, 1, "--- 00 D01");

  g_autoptr (GBytes) bytes = bl_test_module_to_bytes (module);
  g_autoptr (BlSound) tune = bl_sound_new_tune (name, bytes);

  tune->loops = loops;
  bl_project_add_sound (project, tune, NULL);
}

static char
find_loudest_tone (const BlRecording *recording, double time)
{
  double loudest = 0.01;
  char letter = '-';

  for (gsize i = 0; i < G_N_ELEMENTS (tone_cycles); i++)
    {
      double amplitude = find_amplitude (recording, 0, C2_RATE / tone_cycles[i], time);

      if (amplitude > loudest)
        {
          loudest = amplitude;
          letter = tone_letters[i];
        }
    }
  return letter;
}

/* Returns a letter for each tone, and a dash for each silence, that lasts 80 ms. Two ticks part one tune from
 * the next. */
static char *
spell_tones (const BlRecording *recording)
{
  GString *text = g_string_new ("-");
  char last = '-';

  for (gsize hop = 1, length = 0; hop + 1 < recording->frames * 100 / RATE; hop++)
    {
      char letter = find_loudest_tone (recording, (double) hop / 100);

      length = letter == last ? length + 1 : 0;
      last = letter;
      if (length == 7 && letter != text->str[text->len - 1])
        g_string_append_c (text, letter);
    }
  return g_string_free (text, FALSE);
}

START_TEST (the_tune_of_a_rule_goes_on_as_the_next_levels_own_and_the_endings_stops)
{
  g_autoptr (BlProject) project = bl_random_project (1, (BlRandomProject){ 20, 16, 4 });
  BlLevel *last = bl_level_new ("Last", 20, 16, 16, 16);
  int dropped;

  add_spelling_tune (project, "a", TRUE);
  add_spelling_tune (project, "b", TRUE);
  add_spelling_tune (project, "c", FALSE);
  set_rules (project->levels->pdata[0], "when it starts do play music b, wait 0.1, go to next");
  bl_level_set_music (last, "b");
  /* Only a game with a hero has an ending. */
  bl_level_insert_layer (last, -1, bl_layer_new_objects ("Actors"));
  bl_test_add_object (last, "hero", 0, (BlRect){ 64, 64, 16, 16 })->tile.tileset = 1;
  set_rules (last, "when it starts do go to next");
  g_ptr_array_add (project->levels, last);
  bl_set_string (&project->music[BL_MUSIC_OF_ENDING], "c");
  add_lobby (project);
  must_export (project, "adf", "disk.adf", 20);

  g_autoptr (BlRecording) sound = record_next_level ("disk.adf", NULL, &dropped);
  g_autofree char *heard = spell_tones (sound);

  /* The second tune pauses while it moves in memory. */
  ck_assert_str_eq (heard, "-aAbB-B-cC-");
}
END_TEST

/* Waits for the game's report, and then listens for a moment. */
static gboolean
game_sounds (BlTestAmiga *amiga)
{
  int loudest = 0;

  expect_report (amiga, "blitloom frames=2 ");
  bl_test_amiga_listen (amiga);

  g_autoptr (GArray) sound = bl_test_amiga_hear (amiga, 0.2);

  bl_test_amiga_key (amiga, "key", "F8");
  for (guint i = sound->len - RATE / 10; i < sound->len; i++)
    loudest = MAX (loudest, ABS (g_array_index (sound, gint16, i)));
  return loudest > 1000;
}

/* The digits of `taken` stand for the channels and the two timers. */
static void
expect_state (BlTestAmiga *amiga, const char *taken, const char *at_first)
{
  g_autofree char *expected =
      g_strconcat ("blitloom sound=", taken, at_first + strlen ("blitloom sound=000"), NULL);

  expect_report (amiga, expected);
}

START_TEST (the_program_returns_what_it_took_and_is_silent_if_it_cannot_have_all)
{
  g_autoptr (BlProject) project = bl_random_project (1, (BlRandomProject){ 20, 16, 4 });
  gsize size;

  add_tune (project, "tune", bl_test_tune_new (125));
  g_ptr_array_add (project->levels, bl_level_new ("Lost", 20, 16, 16, 16));
  must_export (project, "hunk", "game", 2);

  g_autofree char *program = g_bytes_unref_to_data (bl_test_read ("game"), &size);

  /* The second level's file ends the program, but for the mark that ends its hunk. */
  program[size - 5] ^= 1;
  ck_assert (g_file_set_contents ("game", program, (gssize) size, NULL));
  bl_test_write_shell_disk (
      "FailAt 21\nResident game "
      "PURE\nsound-state\nfree-memory\nfree-memory\ngame\nfree-memory\nsound-state\ngame\n"
      "sound-state timer\ngame\nsound-state channels\ngame\nsound-state\n");

  g_autoptr (BlTestAmiga) amiga = bl_test_amiga_boot_with_sound (
      "disk.adf", (const char *const[]){ "--chip_memory=1024", "--slow_memory=1536", "--accuracy=0", NULL });
  g_autofree char *at_first = bl_test_amiga_read_report (amiga);

  /* The shell's own memory settles with this command. */
  expect_report (amiga, "blitloom free=");

  g_autofree char *free_memory = bl_test_amiga_read_report (amiga);

  bl_assert_contains (at_first, "sound=000");
  ck_assert (game_sounds (amiga));
  bl_test_amiga_key (amiga, "key", "Escape");
  expect_report (amiga, free_memory);
  expect_state (amiga, "000", at_first);

  expect_report (amiga, "blitloom frames=2 ");
  bl_test_amiga_key (amiga, "key", "m");
  expect_report (amiga, "blitloom error: the game is damaged");
  bl_test_amiga_key (amiga, "key", "Escape");
  expect_state (amiga, "000", at_first);

  for (int i = 0; i < 2; i++)
    {
      ck_assert (!game_sounds (amiga));
      bl_test_amiga_key (amiga, "key", "Escape");
      expect_state (amiga, i == 0 ? "001" : "100", at_first);
    }
}
END_TEST

static GBytes *
make_large_module (guint bytes)
{
  g_autoptr (BlTestModule) module = bl_test_module_new (4);

  for (guint i = 0; i < 4; i++)
    {
      guint sample =
          bl_test_module_add_sample (module, (BlTestSample){ BL_WAVE_SINE, 20 + i, bytes / 8 * 2 });
      g_autofree char *cell = g_strdup_printf ("B-3 %02X 000", sample);

      bl_test_module_set (module, 0, i, cell);
    }
  return bl_test_module_to_bytes (module);
}

/* Its levels change between the large tune, and two small ones, of which a rule plays the second. */
static gboolean
export_with_samples (guint bytes, GError **error)
{
  g_autoptr (BlProject) project = bl_random_project (1, (BlRandomProject){ 40, 30, 16 });
  BlLevel *other = bl_level_new ("Other", 20, 16, 16, 16);

  add_tune (project, "large", make_large_module (bytes));
  add_tune (project, "first", bl_test_tune_new (125));
  add_tune (project, "second", bl_test_tune_new (150));
  add_beep (project, 2);
  bl_level_set_music (other, "first");
  set_rules (other, "when it starts do play beep, play music second");
  g_ptr_array_add (project->levels, other);
  return export_game (project, "adf", "disk.adf", 2, error);
}

START_TEST (the_most_samples_that_fit_can_be_loaded_again_and_again)
{
  g_autoptr (GError) error = NULL;
  guint bytes = 0;

  for (guint step = 256 * 1024; step >= 512; step /= 2)
    bytes += export_with_samples (bytes + step, NULL) ? step : 0;
  /* A refused export leaves the last disk that did fit. */
  ck_assert (!export_with_samples (bytes + 512, &error));
  bl_assert_contains (error->message, "memory");
  ck_assert_uint_gt (bytes, 100000);

  g_autoptr (BlTestAmiga) amiga =
      bl_test_amiga_boot ("disk.adf", (const char *const[]){ "--accuracy=0", NULL });

  for (int i = 0; i < 3; i++)
    {
      expect_report (amiga, "blitloom frames=2 ");
      bl_test_amiga_key (amiga, "key", "m");
    }
}
END_TEST

/* Its three bitmaps of 70K leave about 20K, and two leave 90K. */
START_TEST (a_level_gives_up_its_clean_bitmap_for_a_large_tune)
{
  g_autoptr (BlProject) project = bl_scene_of_crowd (5, 4);

  add_tune (project, "large", make_large_module (70000));
  must_export (project, "adf", "disk.adf", 2);

  g_autoptr (BlTestAmiga) amiga =
      bl_test_amiga_boot ("disk.adf", (const char *const[]){ "--accuracy=0", NULL });

  expect_report (amiga, "blitloom frames=2 ");
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, a_tune_holds_through_dropped_frames_a_fade_and_a_level_change, 0,
                       bl_test_is_long () ? G_N_ELEMENTS (machines) : USUAL_MACHINES);
  tcase_add_test (tests, an_effect_starts_within_two_frames_on_the_quietest_channel_and_gives_it_back);
  tcase_add_test (tests, the_tune_of_a_rule_goes_on_as_the_next_levels_own_and_the_endings_stops);
  tcase_add_test (tests, the_program_returns_what_it_took_and_is_silent_if_it_cannot_have_all);
  tcase_add_test (tests, the_most_samples_that_fit_can_be_loaded_again_and_again);
  tcase_add_test (tests, a_level_gives_up_its_clean_bitmap_for_a_large_tune);
  if (bl_test_is_long () && bl_test_has_corpus ())
    tcase_add_loop_test (tests, the_corpus_sounds_as_on_the_host_while_frames_are_dropped, 0,
                         G_N_ELEMENTS (corpus) * 2);
}
