/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A baked tune must sound as its module does in openmpt123, which shares no code with libxmp. */
#include "tests/core/bake/tracker-files.h"
#include "tests/core/bake/tune-file.h"
#include "tests/support/process.h"
#include "tests/support/sound/sound-comparison.h"

#define MIDDLE BL_MIDDLE_NOTE

/* openmpt123 lets the last value of a sample die away, where Paula falls silent. */
#define FADE_MS 30

#define LAST_VOLUME_OFFSET 945
#define RESTART_OFFSET 951

/* libxmp tunes its notes evenly, and ProTracker's table is up to 6 cents from that. */
static const BlSoundBounds usual_bounds = { { 8, 4, 0.6, 1, 0.2 }, 0, 0.12, .gain = 1 };

/* Left to itself, openmpt123 goes on to play the patterns that the song never reaches, as further songs. */
static BlRecording *
play_in_openmpt (GBytes *module, double seconds)
{
  g_autofree char *end = g_strdup_printf ("%.2f", seconds);

  g_file_set_contents ("tune.mod", g_bytes_get_data (module, NULL), (gssize) g_bytes_get_size (module), NULL);
  bl_test_expect_success (bl_test_run ("openmpt123", "--batch", "--quiet", "--force", "--samplerate", "44100",
                                       "--no-float", "--dither", "0", "--filter", "1", "--ramping", "0",
                                       "--stereo", "200", "--subsong", "0", "--repeat", "-1", "--end-time",
                                       end, "-o", "tune.wav", "tune.mod"));

  BlRecording *recording = bl_recording_read ("tune.wav");

  bl_recording_cut (recording, 0, seconds);
  return recording;
}

/* Without a gain, the module sets its own level and panning. */
static void
compare_with_openmpt (const char *what, GBytes *module, double seconds, BlSoundBounds bounds)
{
  g_autoptr (BlSound) tune = bl_sound_new_tune ("tune", module);
  g_autoptr (BlRecording) expected = play_in_openmpt (module, seconds);
  g_autoptr (BlRecording) actual = bl_recording_of_tune (tune, BL_MACHINE_AMIGA, seconds * 1.01 + 0.1);

  bl_test_walk_tune (tune);
  if (bounds.gain == 0)
    {
      bl_recording_mix_to_mono (expected);
      bl_recording_mix_to_mono (actual);
    }
  bl_assert_sounds_agree (what, expected, actual, &bounds);
}

static BlSoundBounds
widen (BlSoundBounds bounds, const double *limits)
{
  for (guint i = 0; i < BL_SOUND_MEASURES; i++)
    bounds.limits[i] = MAX (bounds.limits[i], limits[i]);
  return bounds;
}

START_TEST (four_voices_agree_into_the_second_pass)
{
  g_autoptr (GBytes) module = bl_test_tune_new (125);

  compare_with_openmpt ("four voices", module, 10, usual_bounds);
}
END_TEST

static const BlTestSample samples[] = {
  { BL_WAVE_SINE, 16, 32, 0, 32, 48 },     /* 01: a chip loop */
  { BL_WAVE_CHIRP, 16, 6000 },             /* 02: no loop */
  { BL_WAVE_CHIRP, 16, 6000, 2000, 4000 }, /* 03: an attack and a loop */
  { BL_WAVE_SINE, 8, 200 },                /* 04: shorter than two ticks */
  { BL_WAVE_SINE, 16, 32, 0, 32, 32, -7 }, /* 05: finetuned */
  { BL_WAVE_SQUARE, 16, 48, 16, 32 },      /* 06: all shorter than a tick */
  { BL_WAVE_CHIRP, 16, 4000, 0, 1600 },    /* 07: ProTracker plays it all before the loop */
};

/* A cell is its row, in decimal, and what a tracker shows. The cases take the channels in turn. */
static const struct
{
  const char *name;
  const char *cells;
  double limits[BL_SOUND_MEASURES];
  double seconds;
} effects[] = {
  { "notes", "0 C-1 01 000,3 B-3 01 000,6 D-2 02 000,10 C-3 06 000,13 G-2 04 000,14 A-2 05 000" },
  { "loops of samples", "0 C-3 03 000,8 C-3 07 000,15 C-3 07 000" },
  { "0 arpeggio", "0 C-2 01 047,1 --- 00 047,2 --- 00 047,4 G-2 01 0C3,5 --- 00 0C3,6 --- 00 0C3" },
  { "1 slide up", "0 C-2 01 104,1 --- 00 108,6 A-3 01 110,7 --- 00 110" },
  { "2 slide down", "0 C-2 01 204,1 --- 00 210,6 D-1 01 220,7 --- 00 220" },
  { "3 slide to note", "0 C-2 03 000,2 G-2 00 308,3 --- 00 300,8 C-2 03 320,9 --- 00 300" },
  { "4 vibrato", "0 C-2 01 41F,1 --- 00 400,2 --- 00 400,3 --- 00 400,6 C-1 01 41F,7 --- 00 400,8 --- 00 "
                 "400,9 --- 00 400,10 --- 00 400,12 C-3 01 484,13 --- 00 400" },
  { "5 slide to note and volume", "0 C-2 01 000,2 C-3 00 304,3 --- 00 502,4 --- 00 502,8 --- 00 540" },
  { "6 vibrato and volume", "0 C-2 01 428,1 --- 00 602,2 --- 00 602,3 --- 00 602,4 --- 00 640" },
  { "7 tremolo",
    "0 C-2 05 726,1 --- 00 700,2 --- 00 700,3 --- 00 700,4 --- 00 700,5 --- 00 700,6 --- 00 700" },
  { "9 offset", "0 C-2 02 908,3 C-2 02 910,6 C-2 02 900,9 C-2 03 90C,14 C-2 03 902" },
  { "A volume slide", "0 C-2 01 A04,1 --- 00 A02,4 --- 00 A50,5 --- 00 AF0,8 --- 00 A0F,11 --- 00 A20" },
  { "B jump",
    "0 C-2 01 000,2 E-2 01 B02,64 G-2 01 000,66 A-2 01 000,68 --- 00 B02,128 C-3 02 000,131 --- 00 B01",
    .seconds = 4 },
  { "C volume", "0 C-2 01 C10,3 --- 00 C40,6 --- 00 C00,8 --- 00 C08,12 --- 00 C30" },
  /* Without the F7D, openmpt123 takes it for a module of NoiseTracker, whose breaks all go to row 0. */
  { "D break", "0 C-2 01 F7D,3 --- 00 D12,64 B-3 01 000,76 G-2 01 000,79 E-2 01 D00" },
  { "E1 E2 fine slides", "0 C-2 01 E1F,3 --- 00 E1F,6 --- 00 E28,9 --- 00 E2F" },
  { "E4 vibrato square", "0 C-2 01 E42,1 C-2 01 42F,2 --- 00 400,3 --- 00 400,4 --- 00 400,5 --- 00 400,6 "
                         "--- 00 400,7 --- 00 400" },
  { "E5 finetune", "0 C-2 01 E57,4 C-2 01 E59,8 C-2 05 E50" },
  { "E6 pattern loop", "0 C-2 01 000,2 E-2 01 E60,4 G-2 01 E62,7 C-3 01 000" },
  { "E9 retrigger", "0 C-2 02 E92,1 --- 00 E93,4 C-3 04 E93,5 C-3 04 E92,6 C-3 04 E91,8 C-2 03 E92" },
  { "EA EB fine volume", "0 C-2 01 EBF,3 --- 00 EBF,6 --- 00 EA8,9 --- 00 EAF" },
  { "E6 loops that restart each other", "0 C-2 01 000,2 E-2 01 E61,4 G-2 01 E61", .seconds = 3 },
  { "EC cut", "0 C-2 01 EC3,2 E-2 01 EC1,4 G-2 01 EC5,6 C-3 01 EC0,8 C-2 01 000" },
  { "EE row delay", "0 C-2 01 EE2,1 E-2 02 EE3,2 G-2 01 000,5 C-3 01 000" },
  { "F speed", "0 C-2 01 F03,4 E-2 01 F01,14 G-2 01 F1F,15 C-3 01 F06,17 C-2 01 000" },
  { "F tempo", "0 C-2 01 000,2 E-2 01 F96,6 G-2 01 F7D,8 C-3 01 F69,11 C-2 01 000" },
  { "F 32 BPM", "0 --- 00 F20,1 C-2 01 A02,2 C-3 06 000,3 C-3 04 E92,4 C-3 02 000", .seconds = 3 },
  { "F 255 BPM", "0 --- 00 FFF,1 C-2 01 A02,8 C-3 06 000,16 C-3 04 E92,24 C-3 02 000" },
  { "a note held over the loop", "0 --- 00 C20,2 C-2 01 000,5 D-2 03 000,7 --- 00 B00", .seconds = 4 },
  { "a speed left for the second pass", "0 C-2 01 000,2 E-2 01 000,4 G-2 01 F03,7 --- 00 B00", .seconds = 4 },
  { "an introduction", "0 C-3 03 000,3 --- 00 D00,66 C-2 01 C20,68 G-2 01 104,69 --- 00 B01", .seconds = 4 },
  { "a drone", "0 C-2 03 D00,64 --- 00 C20,65 --- 00 C40,66 --- 00 B01", .seconds = 4 },
  { "9 offset past the end", "0 C-2 02 9F0,4 C-2 03 9F0,10 C-2 02 904,12 C-2 00 000" },
  { "E7 tremolo square",
    "0 C-2 05 E72,1 C-2 05 726,2 --- 00 700,3 --- 00 700,4 --- 00 700,5 --- 00 700,6 "
    "--- 00 700,7 --- 00 700",
    { [BL_SOUND_LOUDNESS] = 1 } },
  { "ED delay", "0 C-2 03 000,2 D-2 02 ED3,6 C-3 03 ED5,10 C-3 02 ED1" },

  /* libxmp rounds a glissando to the nearest note, and openmpt123 to the next one up. */
  { "E3 glissando",
    "0 C-2 01 E31,1 G-2 00 302,2 --- 00 300,3 --- 00 300,4 --- 00 300,5 --- 00 300,6 --- 00 300",
    { 105, 40 } },

  /* The two libraries' ramps are half a wave apart. */
  { "E4 vibrato ramp",
    "0 C-2 01 E41,1 C-2 01 42F,2 --- 00 400,3 --- 00 400,4 --- 00 400,5 --- 00 400,6 --- "
    "00 400,7 --- 00 400",
    { 100 } },

  /* openmpt123 gives a delayed note's volume to the last note at once, and libxmp waits. */
  { "ED delay with another volume",
    "0 C-2 01 000,2 E-2 02 ED3,6 G-2 01 ED5,10 C-3 02 ED1",
    { [BL_SOUND_LOUDNESS] = 2.5 } },
};

START_TEST (each_protracker_effect_agrees)
{
  g_autoptr (BlTestModule) module = bl_test_module_new (4);
  g_auto (GStrv) cells = g_strsplit (effects[_i].cells, ",", 0);

  for (guint i = 0; i < G_N_ELEMENTS (samples); i++)
    bl_test_module_add_sample (module, samples[i]);
  for (guint i = 0; cells[i] != NULL; i++)
    bl_test_module_set (module, g_ascii_strtoull (cells[i], NULL, 10), _i % 4, strchr (cells[i], ' ') + 1);

  g_autoptr (GByteArray) bytes = g_bytes_unref_to_array (bl_test_module_to_bytes (module));

  /* Each library guesses the tracker. With these bytes, both play all of sample 07 before its loop. */
  if (strstr (effects[_i].cells, " 07 ") != NULL)
    {
      bytes->data[LAST_VOLUME_OFFSET] = 64;
      bytes->data[RESTART_OFFSET] = 0;
    }

  g_autoptr (GBytes) file = g_bytes_new (bytes->data, bytes->len);

  compare_with_openmpt (effects[_i].name, file, MAX (effects[_i].seconds, 2.1),
                        widen (usual_bounds, effects[_i].limits));
}
END_TEST

static const struct
{
  const char *name;
  BlTrackerSong song;
  double limits[BL_SOUND_MEASURES];
  double seconds;
} songs[] = {
  { "XM, 16 bits and ping-pong",
    { BL_TRACKER_XM,
      { BL_WAVE_CHIRP, 16, 3001, 1000, 2001 },
      { { 0, MIDDLE }, { 12, MIDDLE + 7 } },
      .is_16_bit = TRUE,
      .is_ping_pong = TRUE } },
  { "XM, high and low notes of an odd loop",
    { BL_TRACKER_XM,
      { BL_WAVE_SINE, 31, 31, 0, 31 },
      { { 0, MIDDLE + 24 }, { 4, MIDDLE + 31 }, { 8, MIDDLE + 40 }, { 12, MIDDLE }, { 16, MIDDLE - 22 } } } },
  { "XM, a long odd loop",
    { BL_TRACKER_XM, { BL_WAVE_CHIRP, 16, 5000, 999, 4001 }, { { 0, MIDDLE }, { 12, MIDDLE + 26 } } },
    { 12 } },
  { "XM, a slide over five octaves",
    { BL_TRACKER_XM,
      { BL_WAVE_SINE, 16, 32, 0, 32 },
      { { 0, MIDDLE - 26 },
        { 1, MIDDLE + 30, '3', 0x20 },
        { 2, 0, '3' },
        { 4, 0, '3' },
        { 6, 0, '3' },
        { 8, 0, '3' },
        { 10, 0, '3' } } } },
  { "XM, an envelope",
    { BL_TRACKER_XM,
      { BL_WAVE_SINE, 16, 32, 0, 32 },
      { { 0, MIDDLE }, { 9, BL_KEY_OFF }, { 18, MIDDLE + 4 } },
      .has_envelope = TRUE } },
  { "XM, global volume",
    { BL_TRACKER_XM,
      { BL_WAVE_SINE, 16, 32, 0, 32 },
      { { 0, MIDDLE }, { 4, 0, 'G', 0x10 }, { 8, 0, 'H', 0x40 }, { 12, 0, 'G', 0x40 } } } },
  { "XM, a sample past 128K",
    { BL_TRACKER_XM, { BL_WAVE_CHIRP, 32, 150000 }, { { 0, MIDDLE + 22 } }, .speed = 12 },
    .seconds = 6 },
  { "XM, a loop past 128K",
    { BL_TRACKER_XM, { BL_WAVE_CHIRP, 32, 141000, 1000, 140000 }, { { 0, MIDDLE + 22 } }, .speed = 12 },
    .seconds = 6 },
  { "IT, 44.1 kHz",
    { BL_TRACKER_IT,
      { BL_WAVE_CHIRP, 64, 20000 },
      { { 0, MIDDLE }, { 6, MIDDLE - 12, 'O', 0x10 }, { 12, MIDDLE + 5, 'D', 0x04 } },
      .is_16_bit = TRUE,
      .base_rate = 44100 } },
  { "IT, a slide to a note after the sample's end",
    { BL_TRACKER_IT, { BL_WAVE_CHIRP, 16, 3000 }, { { 0, MIDDLE }, { 8, MIDDLE + 4, 'G', 0xff } } } },
  { "IT, a sustain loop",
    { BL_TRACKER_IT,
      { BL_WAVE_CHIRP, 16, 8000, 1000, 2000 },
      { { 0, MIDDLE }, { 9, BL_KEY_OFF }, { 18, MIDDLE + 3 } },
      .sustains = TRUE },
    { [BL_SOUND_GAP] = FADE_MS } },
  { "S3M, 22 kHz",
    { BL_TRACKER_S3M,
      { BL_WAVE_SINE, 32, 8000, 4000, 4000 },
      { { 0, MIDDLE }, { 6, MIDDLE + 12, 'D', 0x04 }, { 12, MIDDLE - 12, 'F', 0x08 } },
      .base_rate = 22050 } },

  /* libxmp plays MED at the pitch of an NTSC Amiga, and openmpt123 at that of a PAL one. */
  { "MED",
    { BL_TRACKER_MED,
      { BL_WAVE_SINE, 16, 4000, 2000, 2000 },
      { { 0, MIDDLE }, { 6, MIDDLE + 7 }, { 12, MIDDLE - 5 } } },
    { 18 } },
};

START_TEST (other_trackers_agree)
{
  g_autoptr (GBytes) file = bl_tracker_song_to_bytes (&songs[_i].song);
  BlSoundBounds bounds = widen (usual_bounds, songs[_i].limits);

  bounds.gain = 0;
  compare_with_openmpt (songs[_i].name, file, MAX (songs[_i].seconds, 2.6), bounds);
}
END_TEST

static const char *const corpus[] = { "music/CV_BOSS.MOD", "music/CV_TECH.MOD" };

/* Drums have no one pitch, and their peaks move with the least change of time. */
START_TEST (the_corpus_agrees_in_each_channel_and_in_all)
{
  g_autoptr (GBytes) whole = bl_test_read (bl_test_corpus_path (corpus[_i / 5]));
  g_autoptr (GBytes) solo =
      _i % 5 == 4 ? g_bytes_ref (whole) : bl_test_module_keep_channels (whole, 1 << _i % 5);
  BlSoundBounds bounds = widen (usual_bounds, (const double[BL_SOUND_MEASURES]){ 25, 8, 0.6, FADE_MS });

  /* Where two voices share a side, their phases decide which tones are strong, so pitch is not judged. */
  if (solo == whole)
    bounds = widen (bounds, (const double[BL_SOUND_MEASURES]){ 1200, 0, 1.5 });
  bounds.clock_error = 0.0001;
  compare_with_openmpt (corpus[_i / 5], solo, bl_test_is_long () ? 140 : 24, bounds);
}
END_TEST

START_TEST (the_corpus_is_as_long_as_its_first_song)
{
  const char *path = bl_test_corpus_path (corpus[_i]);
  g_autoptr (GBytes) module = bl_test_read (path);
  g_autoptr (BlSound) tune = bl_sound_new_tune ("tune", module);
  g_autoptr (BlRunResult) result = bl_test_run ("openmpt123", "--info", "--subsong", "0", path);
  g_autofree char *text = g_strconcat (result->text, result->errors, NULL);
  char *seconds;

  bl_assert_contains (text, "Duration...: ");

  double minutes = g_ascii_strtod (strstr (text, "Duration...: ") + strlen ("Duration...: "), &seconds);

  tune->loops = FALSE;
  ck_assert_double_eq_tol (bl_test_walk_tune (tune).seconds,
                           minutes * 60 + g_ascii_strtod (seconds + 1, NULL), 0.006);
}
END_TEST

START_TEST (a_quieter_tune_that_does_not_loop_ends)
{
  g_autoptr (GBytes) module = bl_test_tune_new (250);
  g_autoptr (BlSound) tune = bl_sound_new_tune ("tune", module);
  g_autoptr (BlRecording) expected = play_in_openmpt (module, 3.8);
  BlSoundBounds bounds = usual_bounds;

  tune->loops = FALSE;
  tune->volume = 25;
  bounds.gain = 0.25;

  g_autoptr (BlRecording) actual = bl_recording_of_tune (tune, BL_MACHINE_AMIGA, 5);

  bl_assert_sounds_agree ("quieter", expected, actual, &bounds);
  bl_recording_cut (actual, 3.9, 5);
  for (gsize i = 0; i < actual->frames * 2; i++)
    if (actual->samples[i] != 0)
      ck_abort_msg ("it sounds after its end");
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, four_voices_agree_into_the_second_pass);
  tcase_add_test (tests, a_quieter_tune_that_does_not_loop_ends);
  tcase_add_loop_test (tests, each_protracker_effect_agrees, 0, G_N_ELEMENTS (effects));
  tcase_add_loop_test (tests, other_trackers_agree, 0, G_N_ELEMENTS (songs));
  if (!bl_test_has_corpus ())
    return;
  tcase_add_loop_test (tests, the_corpus_agrees_in_each_channel_and_in_all, 0, G_N_ELEMENTS (corpus) * 5);
  tcase_add_loop_test (tests, the_corpus_is_as_long_as_its_first_song, 0, G_N_ELEMENTS (corpus));
}
