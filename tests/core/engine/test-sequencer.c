/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tests what the sequencer writes to four voices' registers. Its files are written here, and not baked. */
#include "core/engine/audio/sequencer.h"
#include "tests/support/suite.h"

enum
{
  TUNE = 1,
  OTHER_TUNE,
};

/* Each effect's priority is its number, but for the last, which has that of the second. */
enum
{
  FAINT = 1,
  USUAL,
  URGENT,
  ALSO_USUAL,
  EFFECT_COUNT = ALSO_USUAL,
};

#define EFFECT_TICKS 10
#define EFFECT_PERIOD(number) (200 + (number))
#define EFFECT_START(number) (1000L * (number))

#define TUNE_TICKS 100
#define NOTE_TICKS 25
#define NOTE_START(voice) (100L * ((voice) + 1))
#define NOTE_LOOP(voice) (NOTE_START (voice) + 50)

/* Voice 1 has the least volume, but voice 2 the least sound, and voice 3 the next. */
static const guint16 volumes[] = { 64, 20, 40, 30 };
static const guint16 amplitudes[] = { 50, 100, 10, 30 };

typedef struct
{
  BlPackTune header;
  BlPackNote notes[BL_MUSIC_VOICES];
  guint16 records[TUNE_TICKS][1 + 3 * BL_MUSIC_VOICES];
  guint16 ticks[TUNE_TICKS];
} Tune;

static struct
{
  guint16 offsets[1 + EFFECT_COUNT];
  BlPackEffect records[EFFECT_COUNT];
} effects;

static Tune tunes[2];
static guint8 samples[2][8000];
static BlVoiceRegisters registers[BL_MAX_VOICES];
static BlSequencer sequencer;

/* In tick `n`, each voice's period is 300 + n. Every NOTE_TICKS, each starts its note. */
static BlSoundBank
write_tune (int place, gboolean loops)
{
  Tune *tune = &tunes[place];

  tune->header = (BlPackTune){ { 0, offsetof (Tune, records) },
                               { 0, offsetof (Tune, ticks) },
                               { 0, sizeof (Tune) },
                               { 0, loops ? offsetof (Tune, ticks) + NOTE_TICKS * sizeof (guint16) : 0 } };
  for (int voice = 0; voice < BL_MUSIC_VOICES; voice++)
    tune->notes[voice] =
        (BlPackNote){ { 0, NOTE_START (voice) }, 40, { 0, NOTE_LOOP (voice) }, 15, amplitudes[voice] };
  for (int tick = 0; tick < TUNE_TICKS; tick++)
    {
      guint16 *next = tune->records[tick];
      gboolean has_notes = tick % NOTE_TICKS == 0;

      tune->ticks[tick] = tick * G_N_ELEMENTS (tune->records[0]);
      *next++ = 15 * BL_TICK_TONE | (has_notes ? 15 * BL_TICK_NOTE : 0);
      for (int voice = 0; voice < BL_MUSIC_VOICES; voice++)
        {
          *next++ = 300 + tick;
          *next++ = volumes[voice];
          if (has_notes)
            *next++ = offsetof (Tune, notes) + voice * sizeof (BlPackNote);
        }
    }
  return (BlSoundBank){ (BlFar) tune, samples[place] };
}

static BlSoundBank
write_effects (void)
{
  guint32 duration = EFFECT_TICKS * BL_LONGEST_TICK - 1;

  effects.offsets[0] = EFFECT_COUNT;
  for (int number = 1; number <= EFFECT_COUNT; number++)
    {
      effects.offsets[number] = sizeof effects.offsets + (number - 1) * sizeof (BlPackEffect);
      effects.records[number - 1] = (BlPackEffect){ { { 0, EFFECT_START (number) }, 400, .loop_length = 1 },
                                                    EFFECT_PERIOD (number),
                                                    BL_FULL_VOLUME,
                                                    number == ALSO_USUAL ? USUAL : number,
                                                    { duration >> 16, duration & 0xffff } };
    }
  return (BlSoundBank){ (BlFar) &effects, samples[0] };
}

/* Returns the voices that the last of them restarts. */
static guint
pass_ticks (int count)
{
  guint restarts = 0;

  for (int i = 0; i < count; i++)
    restarts = bl_sequencer_tick (&sequencer);
  return restarts;
}

static guint
tick_with (guint cue)
{
  bl_sequencer_take_cues (&sequencer, &(BlCues){ 1, { cue } });
  return pass_ticks (1);
}

/* It leaves the tune with its tick 1 played. */
static void
start (gboolean has_effect_voices, gboolean loops)
{
  bl_sequencer_start (&sequencer, registers, has_effect_voices);
  bl_sequencer_set_effects (&sequencer, write_effects ());
  bl_sequencer_add_tune (&sequencer, TUNE, write_tune (0, loops));
  tick_with (BL_CUE_MUSIC + TUNE);
  ck_assert_uint_eq (pass_ticks (1), 15);
  ck_assert_ptr_eq (registers[2].address, samples[0] + NOTE_START (2));
  ck_assert_uint_eq (pass_ticks (1), 0);
  ck_assert_ptr_eq (registers[2].address, samples[0] + NOTE_LOOP (2));
}

#define assert_plays_tick(voice, tick)                                                                       \
  ck_assert_msg (registers[voice].period == 300 + (tick) && registers[voice].volume == volumes[voice],       \
                 "period %d, volume %d", registers[voice].period, registers[voice].volume)

#define assert_plays_effect(voice, number)                                                                   \
  ck_assert_msg (registers[voice].period == EFFECT_PERIOD (number)                                           \
                     && registers[voice].volume == BL_FULL_VOLUME,                                           \
                 "period %d, volume %d", registers[voice].period, registers[voice].volume)

#define assert_silent(voice) ck_assert_uint_eq (registers[voice].volume, 0)

START_TEST (a_tune_goes_back_to_its_loop_or_stops)
{
  start (FALSE, _i);
  pass_ticks (TUNE_TICKS - 2);
  assert_plays_tick (0, TUNE_TICKS - 1);
  ck_assert_uint_eq (pass_ticks (1), _i ? 15 : 0);
  if (_i)
    assert_plays_tick (0, NOTE_TICKS);
  else
    assert_silent (0);
}
END_TEST

START_TEST (an_effect_borrows_the_quietest_voice_and_gives_it_back_at_its_loop)
{
  start (FALSE, TRUE);
  ck_assert_uint_eq (tick_with (USUAL), 1 << 2);
  ck_assert_ptr_eq (registers[2].address, samples[0] + EFFECT_START (USUAL));
  for (int tick = 3; tick < 2 + EFFECT_TICKS; tick++)
    {
      ck_assert_uint_eq (pass_ticks (1), 0);
      assert_plays_effect (2, USUAL);
      ck_assert (registers[2].address == samples[0] && registers[2].length == 1);
      assert_plays_tick (1, tick);
    }
  ck_assert_uint_eq (pass_ticks (1), 1 << 2);
  assert_plays_tick (2, 2 + EFFECT_TICKS);
  ck_assert (registers[2].address == samples[0] + NOTE_LOOP (2) && registers[2].length == 15);
}
END_TEST

START_TEST (a_note_does_not_disturb_an_effect_but_starts_as_that_ends)
{
  start (FALSE, TRUE);
  pass_ticks (NOTE_TICKS - 2 - (_i ? EFFECT_TICKS : 1));
  tick_with (USUAL);
  ck_assert_uint_eq (pass_ticks (_i ? EFFECT_TICKS : 1), _i ? 15 : 15 - (1 << 2));
  ck_assert_ptr_eq (registers[2].address, samples[0] + (_i ? NOTE_START (2) : 0));
  pass_ticks (1);
  ck_assert_ptr_eq (registers[2].address, samples[0] + (_i ? NOTE_LOOP (2) : 0));
}
END_TEST

START_TEST (a_third_effect_cuts_off_one_of_no_higher_priority)
{
  start (FALSE, TRUE);
  ck_assert_uint_eq (tick_with (USUAL), 1 << 2);
  ck_assert_uint_eq (tick_with (URGENT), 1 << 3);
  ck_assert_uint_eq (tick_with (FAINT), 0);
  assert_plays_effect (2, USUAL);
  ck_assert_uint_eq (tick_with (ALSO_USUAL), 1 << 2);
  assert_plays_effect (2, ALSO_USUAL);
  assert_plays_effect (3, URGENT);
  assert_plays_tick (0, 5);
  assert_plays_tick (1, 5);
}
END_TEST

START_TEST (an_effect_that_plays_starts_again_in_its_place)
{
  start (FALSE, TRUE);
  tick_with (USUAL);
  pass_ticks (4);
  ck_assert_uint_eq (tick_with (USUAL), 1 << 2);
  pass_ticks (EFFECT_TICKS - 1);
  assert_plays_effect (2, USUAL);
  ck_assert_uint_eq (tick_with (EFFECT_COUNT + 1), 1 << 2);
  assert_plays_tick (2, 7 + EFFECT_TICKS);
}
END_TEST

START_TEST (effects_with_voices_of_their_own_leave_the_music_alone)
{
  start (TRUE, TRUE);

  guint restarts = tick_with (USUAL);

  ck_assert_uint_eq (restarts + tick_with (FAINT), (1 << 4) + (1 << 5));
  for (int voice = 0; voice < BL_MUSIC_VOICES; voice++)
    assert_plays_tick (voice, 3);
  ck_assert_uint_eq (pass_ticks (EFFECT_TICKS), 0);
}
END_TEST

START_TEST (a_fade_is_even_and_spares_effects_and_is_not_put_off)
{
  start (FALSE, TRUE);
  for (int tick = 1; tick < 32; tick++)
    {
      bl_sequencer_take_cues (&sequencer, &(BlCues){ 1, { USUAL } });
      tick_with (BL_CUE_FADE + 32);
      ck_assert_int_le (ABS (registers[0].volume - (64 - 2 * tick)), 1);
      assert_plays_effect (2, USUAL);
    }
  pass_ticks (2);
  assert_silent (0);
  assert_plays_effect (2, USUAL);
  ck_assert_uint_eq (sequencer.playing, 0);
}
END_TEST

START_TEST (a_tune_that_fades_starts_again_when_it_is_asked_for)
{
  start (FALSE, TRUE);
  tick_with (BL_CUE_MUSIC + TUNE);
  assert_plays_tick (0, 2);
  tick_with (BL_CUE_FADE + 50);
  tick_with (BL_CUE_MUSIC + TUNE);
  ck_assert_uint_eq (pass_ticks (1), 15);
  assert_plays_tick (0, 0);
}
END_TEST

#define TUNES(...) ((const uint16_t[BL_MAX_LEVEL_TUNES]){ __VA_ARGS__ })

START_TEST (the_tunes_that_the_next_level_starts_with_stay)
{
  start (FALSE, TRUE);
  bl_sequencer_drop_tunes (&sequencer, TUNES (0));
  bl_sequencer_add_tune (&sequencer, TUNE, write_tune (0, TRUE));
  bl_sequencer_add_tune (&sequencer, OTHER_TUNE, write_tune (1, TRUE));
  ck_assert_uint_eq (bl_sequencer_drop_tunes (&sequencer, TUNES (TUNE, OTHER_TUNE, 99)), 2);
  ck_assert_uint_eq (bl_sequencer_drop_tunes (&sequencer, TUNES (TUNE, 99)), 1);
}
END_TEST

START_TEST (leaving_a_level_fades_only_another_tune)
{
  start (FALSE, TRUE);
  tick_with (BL_CUE_LEAVE + TUNE);
  ck_assert_uint_eq (bl_sequencer_drop_tunes (&sequencer, TUNES (TUNE)), 1);
  pass_ticks (20);
  assert_plays_tick (0, 22);
  tick_with (BL_CUE_LEAVE + OTHER_TUNE);
  ck_assert (registers[0].volume > 0 && registers[0].volume < volumes[0]);
  pass_ticks (10);
  assert_silent (0);
}
END_TEST

START_TEST (a_tune_that_must_move_in_memory_goes_on_from_where_it_was)
{
  start (FALSE, TRUE);
  ck_assert_uint_eq (bl_sequencer_drop_tunes (&sequencer, TUNES (OTHER_TUNE)), 0);
  assert_silent (0);
  bl_sequencer_add_tune (&sequencer, OTHER_TUNE, write_tune (1, TRUE));
  bl_sequencer_add_tune (&sequencer, TUNE, write_tune (0, TRUE));
  tick_with (BL_CUE_MUSIC + TUNE);
  pass_ticks (NOTE_TICKS + 1);
  ck_assert_uint_eq (bl_sequencer_drop_tunes (&sequencer, TUNES (TUNE)), 0);
  memset (tunes, 0xff, sizeof tunes);
  ck_assert_uint_eq (pass_ticks (5), 0);
  assert_silent (0);
  bl_sequencer_add_tune (&sequencer, TUNE, write_tune (1, TRUE));
  ck_assert_uint_eq (tick_with (BL_CUE_MUSIC + TUNE), 15);
  ck_assert_ptr_eq (registers[3].address, samples[1] + NOTE_LOOP (3));
  pass_ticks (1);
  assert_plays_tick (3, NOTE_TICKS + 1);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, a_tune_goes_back_to_its_loop_or_stops, 0, 2);
  tcase_add_test (tests, an_effect_borrows_the_quietest_voice_and_gives_it_back_at_its_loop);
  tcase_add_loop_test (tests, a_note_does_not_disturb_an_effect_but_starts_as_that_ends, 0, 2);
  tcase_add_test (tests, a_third_effect_cuts_off_one_of_no_higher_priority);
  tcase_add_test (tests, an_effect_that_plays_starts_again_in_its_place);
  tcase_add_test (tests, effects_with_voices_of_their_own_leave_the_music_alone);
  tcase_add_test (tests, a_fade_is_even_and_spares_effects_and_is_not_put_off);
  tcase_add_test (tests, a_tune_that_fades_starts_again_when_it_is_asked_for);
  tcase_add_test (tests, the_tunes_that_the_next_level_starts_with_stay);
  tcase_add_test (tests, leaving_a_level_fades_only_another_tune);
  tcase_add_test (tests, a_tune_that_must_move_in_memory_goes_on_from_where_it_was);
}
