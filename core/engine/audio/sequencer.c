/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/audio/sequencer.h"

#include "core/engine/base/arithmetic.h"
#include "core/engine/base/inlining.h"

#define MUSIC_BITS ((1 << BL_MUSIC_VOICES) - 1)

/* Paula goes on fetching for a silent voice, so its period is not a short one. */
#define SILENT_TONE ((uint32_t) 428 << 16)

#define FADE_SHIFT 8
#define FADE_PER_CYCLE 1182 /* 65536ths, so that a step takes 1 << FADE_SHIFT */

/* A VGA's screen has faded out in eleven steps. */
#define LEAVING_STEPS 10

static inline void
write_tone (volatile BlVoiceRegisters *registers, uint32_t tone)
{
#ifdef __m68k__
  *(volatile uint32_t *) (volatile void *) &registers->period = tone;
#else
  registers->period = tone >> 16;
  registers->volume = tone;
#endif
}

/* The Amiga's player turns the offsets into addresses as it loads a file. */
static inline BlFar
find_sample (BlFar samples, uint32_t offset)
{
#ifdef __m68k__
  return (BlFar) offset;
#else
  return samples + offset;
#endif
}

static inline void
write_start (volatile BlVoiceRegisters *registers, BlFar samples, BlFar note)
{
  registers->address = find_sample (samples, BL_FAR_GET32 (note, BlPackNote, start));
  registers->length = BL_FAR_GET (note, BlPackNote, length);
}

static inline void
write_loop (volatile BlVoiceRegisters *registers, BlFar samples, BlFar note)
{
  registers->address = find_sample (samples, BL_FAR_GET32 (note, BlPackNote, loop));
  registers->length = BL_FAR_GET (note, BlPackNote, loop_length);
}

static void
forget_tune (BlSequencer *sequencer)
{
  sequencer->tick = 0;
  sequencer->playing = sequencer->fade_steps = sequencer->unlooped = 0;
  sequencer->paused_tick = 0;
  for (uint16_t i = 0; i < BL_MUSIC_VOICES; i++)
    sequencer->voices[i] = (BlMusicVoice){ SILENT_TONE };
}

static BL_COLD void
silence_music (const BlSequencer *sequencer)
{
  for (uint16_t i = 0; i < BL_MUSIC_VOICES; i++)
    if (!(sequencer->borrowed & 1 << i))
      write_tone (&sequencer->registers[i], SILENT_TONE);
}

static BL_COLD void
stop_music (BlSequencer *sequencer)
{
  forget_tune (sequencer);
  silence_music (sequencer);
}

BL_COLD void
bl_sequencer_start (BlSequencer *sequencer, volatile BlVoiceRegisters *registers, bool has_effect_voices)
{
  *sequencer =
      (BlSequencer){ registers, .duration = BL_LONGEST_TICK, .has_effect_voices = has_effect_voices };
  stop_music (sequencer);
}

BL_COLD void
bl_sequencer_set_effects (BlSequencer *sequencer, BlSoundBank effects)
{
  sequencer->effects = effects;
  for (BlPlayingEffect *effect = sequencer->effects_playing;
       effect != sequencer->effects_playing + BL_EFFECTS_AT_ONCE; effect++)
    if (effect->record != 0)
      {
        sequencer->registers[effect->voice].volume = 0;
        effect->has_started = true;
        effect->time_left = 0;
      }
}

BL_COLD uint16_t
bl_sequencer_drop_tunes (BlSequencer *sequencer, const uint16_t *wanted)
{
  uint16_t kept = 0;

  while (kept < sequencer->tune_count && sequencer->tunes[kept].number == wanted[kept])
    kept++;
  sequencer->tune_count = kept;
  if (sequencer->playing != wanted[0])
    stop_music (sequencer);
  else if (sequencer->tune_count == 0 && sequencer->tick != 0)
    {
      sequencer->paused_tick = sequencer->tick - sequencer->tune.words;
      sequencer->tick = 0;
      sequencer->unlooped = 0;
      silence_music (sequencer);
    }
  return sequencer->tune_count;
}

BL_COLD void
bl_sequencer_add_tune (BlSequencer *sequencer, uint16_t number, BlSoundBank bank)
{
  sequencer->tunes[sequencer->tune_count++] = (BlLoadedTune){ bank, number };
}

BL_NOINLINE void
bl_sequencer_take_cues (BlSequencer *sequencer, BlCues *cues)
{
  uint8_t given = sequencer->cues_given;

  for (uint16_t i = 0; i < cues->count && (uint8_t) (given - sequencer->cues_taken) < BL_CUE_QUEUE; i++)
    sequencer->cues[given++ % BL_CUE_QUEUE] = cues->cues[i];
  sequencer->cues_given = given;
  cues->count = 0;
}

static inline void
set_loops (BlSequencer *sequencer)
{
#pragma GCC unroll 4
  for (uint16_t i = 0; i < BL_MUSIC_VOICES; i++)
    if (sequencer->unlooped & 1 << i)
      write_loop (&sequencer->registers[i], sequencer->tune.samples,
                  sequencer->tune.words + (int16_t) sequencer->voices[i].note);
}

/* Returns the voices that start a note. The registers follow at once, but for those of borrowed voices, and
 * for the tones in a fade. */
static inline uint16_t
read_changes (BlSequencer *sequencer)
{
  BlFar next = sequencer->changes + (uint32_t) bl_far_read16 (sequencer->tick) * 2;
  uint16_t changes = bl_far_read16 (next);
  uint16_t held = sequencer->borrowed & MUSIC_BITS;

  sequencer->tick += 2;
  next += 2;
  held |= (sequencer->fade_steps != 0 ? MUSIC_BITS : held) * BL_TICK_TONE;
  if (changes & BL_TICK_DURATION)
    {
      sequencer->duration = bl_far_read16 (next);
      next += 2;
    }
#pragma GCC unroll 4
  for (uint16_t i = 0; i < BL_MUSIC_VOICES; i++)
    {
      BlMusicVoice *voice = &sequencer->voices[i];

      if (changes & BL_TICK_TONE << i)
        {
          uint32_t tone = voice->tone = bl_far_read32 (next);

          next += 4;
          if (!(held & BL_TICK_TONE << i))
            write_tone (&sequencer->registers[i], tone);
        }
      if (changes & BL_TICK_NOTE << i)
        {
          uint16_t note = voice->note = bl_far_read16 (next);

          next += 2;
          if (!(held & BL_TICK_NOTE << i))
            write_start (&sequencer->registers[i], sequencer->tune.samples,
                         sequencer->tune.words + (int16_t) note);
        }
    }
  return changes & MUSIC_BITS;
}

static BL_COLD void
pass_end (BlSequencer *sequencer)
{
  uint32_t loop = BL_FAR_GET32 (sequencer->tune.words, BlPackTune, loop);

  if (loop == 0)
    stop_music (sequencer);
  else
    sequencer->tick = sequencer->tune.words + loop;
}

/* Returns whether the voices must take the tune up. */
static BL_COLD bool
start_tune (BlSequencer *sequencer, uint16_t number)
{
  const BlLoadedTune *tune = sequencer->tunes;
  bool goes_on = sequencer->playing == number && sequencer->fade_steps == 0;

  if (goes_on && sequencer->tick != 0)
    return false;
  while (tune != sequencer->tunes + sequencer->tune_count && tune->number != number)
    tune++;
  if (!goes_on || tune == sequencer->tunes + sequencer->tune_count)
    stop_music (sequencer);
  if (tune == sequencer->tunes + sequencer->tune_count)
    return false;

  BlFar words = tune->bank.words;

  sequencer->tune = tune->bank;
  sequencer->playing = number;
  sequencer->changes = words + BL_FAR_GET32 (words, BlPackTune, changes);
  sequencer->end = words + BL_FAR_GET32 (words, BlPackTune, end);
  sequencer->tick = words + (goes_on ? sequencer->paused_tick : BL_FAR_GET32 (words, BlPackTune, ticks));
  return true;
}

static inline uint16_t
fade_level (const BlSequencer *sequencer)
{
  return sequencer->fade_steps == 0 ? 1 << FADE_SHIFT
                                    : bl_divide (sequencer->fade_left, sequencer->fade_steps);
}

/* A rule may ask in every step, which must not put the end off. */
static BL_NOINLINE void
start_fade (BlSequencer *sequencer, uint16_t steps)
{
  if (sequencer->playing == 0 || (sequencer->fade_steps != 0 && steps >= sequencer->fade_steps))
    return;
  sequencer->fade_left = (int32_t) bl_multiply (fade_level (sequencer), steps);
  sequencer->fade_steps = steps;
}

static inline uint16_t
find_quietest_voice (const BlSequencer *sequencer)
{
  const BlMusicVoice *voice = sequencer->voices;
  uint16_t borrowed = sequencer->borrowed;
  uint16_t least = UINT16_MAX;
  uint16_t quietest = 0;

  for (uint16_t i = 0; i < BL_MUSIC_VOICES; i++, voice++, borrowed >>= 1)
    {
      uint16_t loudness = 0;

      if (borrowed & 1)
        continue;
      if (voice->note != 0 && sequencer->tick != 0)
        loudness = bl_multiply (
            BL_FAR_GET (sequencer->tune.words + (int16_t) voice->note, BlPackNote, loudness), voice->tone);
      if (loudness < least)
        {
          least = loudness;
          quietest = i;
        }
    }
  return quietest;
}

/* An effect takes its own place again, or else a free one, or else that of the lowest priority. */
static inline BlPlayingEffect *
find_place (BlSequencer *sequencer, BlFar record)
{
  int16_t least = (int16_t) BL_FAR_GET (record, BlPackEffect, priority);
  BlPlayingEffect *place = NULL;

  for (BlPlayingEffect *effect = sequencer->effects_playing;
       effect != sequencer->effects_playing + BL_EFFECTS_AT_ONCE; effect++)
    {
      int16_t priority = effect->record == 0 ? -1 : BL_FAR_GET (effect->record, BlPackEffect, priority);

      if (effect->record == record)
        return effect;
      if (priority <= least)
        {
          least = priority;
          place = effect;
        }
    }
  return place;
}

/* Returns the bit of the voice that it takes, if any. */
static BL_NOINLINE uint16_t
start_effect (BlSequencer *sequencer, uint16_t number, uint16_t duration)
{
  BlFar words = sequencer->effects.words;
  uint16_t offset = words == 0 || number > bl_far_read16 (words) ? 0 : bl_far_read16 (words + number * 2);
  BlFar record = offset == 0 ? 0 : words + offset;
  BlPlayingEffect *effect = offset == 0 ? NULL : find_place (sequencer, record);

  if (effect == NULL)
    return 0;
  if (effect->record == 0)
    effect->voice = sequencer->has_effect_voices ? BL_MUSIC_VOICES + (effect != sequencer->effects_playing)
                                                 : find_quietest_voice (sequencer);
  effect->record = record;
  effect->has_started = false;
  effect->time_left = (int32_t) BL_FAR_GET32 (record, BlPackEffect, duration) - duration;
  sequencer->borrowed |= 1 << effect->voice;
  write_start (&sequencer->registers[effect->voice], sequencer->effects.samples, record);
  write_tone (&sequencer->registers[effect->voice], BL_FAR_GET32 (record, BlPackEffect, period));
  return 1 << effect->voice;
}

/* Returns the voices that are given back. */
static inline uint16_t
age_effects (BlSequencer *sequencer, uint16_t duration)
{
  uint16_t ended = 0;

  for (BlPlayingEffect *effect = sequencer->effects_playing;
       effect != sequencer->effects_playing + BL_EFFECTS_AT_ONCE; effect++)
    {
      if (effect->record == 0)
        continue;
      if (!effect->has_started)
        write_loop (&sequencer->registers[effect->voice], sequencer->effects.samples, effect->record);
      effect->has_started = true;
      if (effect->time_left <= 0)
        {
          ended |= 1 << effect->voice;
          effect->record = 0;
        }
      effect->time_left -= duration;
    }
  sequencer->borrowed &= ~ended;
  return ended;
}

/* Returns the voices that effects have taken. A new tune adds all to `rejoining`, and ends the old one's
 * `notes`. */
static inline uint16_t
obey_cues (BlSequencer *sequencer, uint16_t duration, uint16_t *notes, uint16_t *rejoining)
{
  uint16_t effects = 0;

  for (uint8_t taken = sequencer->cues_taken; taken != sequencer->cues_given; sequencer->cues_taken = ++taken)
    {
      uint16_t cue = sequencer->cues[taken % BL_CUE_QUEUE];

      if (cue < BL_CUE_LEAVE)
        effects |= start_effect (sequencer, cue, duration);
      else if (cue >= BL_CUE_FADE)
        start_fade (sequencer, cue == BL_CUE_FADE ? 1 : cue - BL_CUE_FADE);
      else if (cue < BL_CUE_MUSIC)
        {
          if (cue - BL_CUE_LEAVE != sequencer->playing)
            start_fade (sequencer, LEAVING_STEPS);
        }
      else if (start_tune (sequencer, cue - BL_CUE_MUSIC))
        {
          *rejoining = MUSIC_BITS;
          *notes = 0;
        }
    }
  return effects;
}

static inline void
write_tones (const BlSequencer *sequencer, uint16_t voices)
{
  uint16_t level = fade_level (sequencer);
  volatile BlVoiceRegisters *registers = sequencer->registers;

  for (const BlMusicVoice *voice = sequencer->voices; voices != 0; voice++, registers++, voices >>= 1)
    if (voices & 1)
      {
        registers->period = voice->tone >> 16;
        registers->volume = bl_multiply (level, voice->tone) >> FADE_SHIFT;
      }
}

/* A voice that comes back in the middle of a note takes up its loop, which for a drum is silence. */
static inline void
rejoin (const BlSequencer *sequencer, uint16_t voices)
{
  volatile BlVoiceRegisters *registers = sequencer->registers;

  for (const BlMusicVoice *voice = sequencer->voices; voices != 0; voice++, registers++, voices >>= 1)
    if ((voices & 1) && voice->note != 0)
      write_loop (registers, sequencer->tune.samples, sequencer->tune.words + (int16_t) voice->note);
    else if (voices & 1)
      {
        registers->address = sequencer->tune.samples;
        registers->length = 1;
      }
}

uint16_t
bl_sequencer_tick (BlSequencer *sequencer)
{
  uint16_t duration = sequencer->duration;

  if (sequencer->unlooped != 0)
    set_loops (sequencer);
  if (sequencer->tick == sequencer->end && sequencer->tick != 0)
    pass_end (sequencer);

  uint16_t rejoining = sequencer->borrowed == 0 ? 0 : age_effects (sequencer, duration);
  uint16_t notes = sequencer->tick == 0 ? 0 : read_changes (sequencer);
  uint16_t effects = obey_cues (sequencer, duration, &notes, &rejoining);

  if (sequencer->fade_steps != 0
      && (sequencer->fade_left -= (int32_t) (bl_multiply (duration, FADE_PER_CYCLE) >> 16)) <= 0)
    stop_music (sequencer);

  uint16_t own = sequencer->tick == 0 ? 0 : MUSIC_BITS & ~sequencer->borrowed;

  notes &= own;
  rejoining &= own;
  if ((rejoining | sequencer->fade_steps) != 0)
    {
      write_tones (sequencer, own);
      rejoin (sequencer, rejoining & ~notes);
    }
  sequencer->unlooped = notes;
  return effects | notes | rejoining;
}
