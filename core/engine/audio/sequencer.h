/* SPDX-License-Identifier: MIT-0 */
/* Plays tunes and effects by writing the registers of voices: Paula's own, or those of the mixer.
 *
 * An interrupt calls the tick. Of the other functions, only bl_sequencer_take_cues() may be interrupted by
 * it.
 */
#pragma once

#include "core/engine/game/cues.h"
#include "core/engine/pack/pack.h"

#define BL_EFFECTS_AT_ONCE 2
#define BL_MAX_VOICES (BL_MUSIC_VOICES + BL_EFFECTS_AT_ONCE)
#define BL_CUE_QUEUE 16

/* As Paula has them. A voice takes the address and the length when it restarts, and again each time that it
 * has played so many words. */
typedef struct
{
  BlFar address;
  uint16_t length;
  uint16_t period;
  uint16_t volume;
  uint16_t unused[3];
} BlVoiceRegisters;

/* What the tune wants of a voice, whether or not an effect has it. */
typedef struct
{
  uint32_t tone; /* the period, and the volume in the low word */
  uint16_t note; /* in the tune's words, or 0 */
  uint16_t unused;
} BlMusicVoice;

typedef struct
{
  int32_t time_left;
  BlFar record; /* its BlPackEffect, or 0 if the place is free */
  uint16_t voice;
  uint16_t has_started;
} BlPlayingEffect;

typedef struct
{
  BlSoundBank bank;
  uint16_t number;
} BlLoadedTune;

typedef struct
{
  volatile BlVoiceRegisters *registers;
  BlFar tick; /* the tune's next, or 0 if none plays */
  BlFar end;
  BlFar changes;
  BlSoundBank tune;
  BlMusicVoice voices[BL_MUSIC_VOICES];
  uint16_t duration;    /* of the tick that follows the one that has just begun */
  uint16_t unlooped;    /* a bit for each voice that the music restarted in the last tick */
  uint16_t borrowed;    /* a bit for each voice that an effect has */
  uint16_t playing;     /* the tune's number */
  uint16_t fade_steps;  /* that the whole fade takes, or 0 if the music does not fade */
  int32_t fade_left;    /* in 256ths of a step */
  uint32_t paused_tick; /* where a tune was, in its words, when it had to leave memory; or 0 */
  bool has_effect_voices;
  volatile uint8_t cues_given;
  volatile uint8_t cues_taken;
  volatile uint16_t cues[BL_CUE_QUEUE];
  BlSoundBank effects;
  BlPlayingEffect effects_playing[BL_EFFECTS_AT_ONCE];
  uint16_t tune_count;
  BlLoadedTune tunes[BL_MAX_LEVEL_TUNES];
} BlSequencer;

/* With `has_effect_voices` there are BL_MAX_VOICES registers. Without, effects borrow from the music's four.
 */
void bl_sequencer_start (BlSequencer *sequencer, volatile BlVoiceRegisters *registers,
                         bool has_effect_voices);

/* Ends the effects that play. The words are 0 in a game without effects. */
void bl_sequencer_set_effects (BlSequencer *sequencer, BlSoundBank effects);

/* Call this before a pack is loaded, with its header's `tunes`. It returns how many of the loaded tunes stay,
 * which are those that the list starts with too. Free the others, and add the rest of the header's in order.
 * So memory is used as a stack, and gets no holes. */
uint16_t bl_sequencer_drop_tunes (BlSequencer *sequencer, const uint16_t *wanted);
void bl_sequencer_add_tune (BlSequencer *sequencer, uint16_t number, BlSoundBank bank);

/* Queues the cues for the next tick, and empties the list. */
void bl_sequencer_take_cues (BlSequencer *sequencer, BlCues *cues);

/* Returns whether the next ticks, up to the tune's end or the next cue, only pass the tune's changes on. */
static inline bool
bl_sequencer_plays_only_music (const BlSequencer *sequencer)
{
  return sequencer->tick != 0 && (sequencer->borrowed | sequencer->fade_steps) == 0;
}

/* Plays a tick. Returns a bit for each voice that must restart. */
uint16_t bl_sequencer_tick (BlSequencer *sequencer);
