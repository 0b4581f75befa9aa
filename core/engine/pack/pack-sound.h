/* SPDX-License-Identifier: MIT-0 */
/* A sound file: one tune, or all the effects of a game. Levels share these, so they are not in the packs.
 *
 * After its header it has two sections, each a multiple of 16 bytes long:
 *   words     the records below, in the byte order of whatever runs the engine
 *   samples   signed bytes, which start with a word of silence; on the Amiga, chip memory
 *
 * Both machines play the same file. Its units are those of a PAL Amiga. */
#pragma once

#include "core/engine/base/far.h"

#define BL_SOUND_MAGIC 0x424c5331u /* "BLS1" */

#define BL_MUSIC_VOICES 4
#define BL_FULL_VOLUME 64

/* A voice takes a sample each `period` cycles of this clock. Paula's DMA cannot feed a shorter period. */
#define BL_PERIOD_CLOCK 3546895
#define BL_SHORTEST_PERIOD 113

/* Time counts in cycles of the CIAs. Effects start on a tick, so the bake divides ticks that would last more
 * than a fiftieth of a second. */
#define BL_TICK_CLOCK 709379
#define BL_LONGEST_TICK 14188

/* The effects are file 0, and tunes count from 1. */
#define BL_EFFECTS_FILE 0

typedef struct
{
  uint32_t magic;
  uint32_t words_size; /* in bytes */
  uint32_t samples_size;
} BlSoundHeader;

/* A file whose sections are in memory. */
typedef struct
{
  BlFar words;
  BlFar samples;
} BlSoundBank;

/* A voice plays the first part once, and then the loop for ever. It is told of the loop one tick after it
 * starts, so the first part must last longer than that, unless the two are the same. */
typedef struct
{
  uint16_t start[2]; /* in bytes of the samples, and even */
  uint16_t length;   /* in words */
  uint16_t loop[2];
  uint16_t loop_length; /* 1 for a note that ends in the silence at 0 */
  uint16_t loudness;    /* its mean amplitude, from 0 to 128 */
} BlPackNote;

/* A tune's words start with this, and go on with its notes. The offsets are in bytes of the words. */
typedef struct
{
  uint16_t changes[2]; /* the different BlTickChanges records, one after another up to `ticks` */
  uint16_t ticks[2];   /* for each tick, a word: its record's place in words from `changes` */
  uint16_t end[2];     /* of the ticks */
  uint16_t loop[2];    /* the tick that follows the last, or 0 if the tune then stops */
} BlPackTune;

/* A record starts with a word of these bits. Its operands follow in this order. */
typedef enum
{
  BL_TICK_DURATION = 1 << 8, /* a word: the length of the next tick, and of those after it */

  /* Then, for each voice in turn, with these bits shifted left by its number: */
  BL_TICK_TONE = 1 << 4, /* its period and its volume */
  BL_TICK_NOTE = 1 << 0, /* the offset of the BlPackNote that it starts, which is below 32K */
} BlTickChanges;

/* The effects' words start with their count. Then comes, for each from number 1, the offset of its record, or
 * 0 if the game never plays it. */
typedef struct
{
  BlPackNote note;
  uint16_t period;
  uint16_t volume;
  uint16_t priority;
  uint16_t duration[2]; /* in cycles of BL_TICK_CLOCK */
} BlPackEffect;

/* What a game asks of the sound is a word: one of these, plus a number. */
typedef enum
{
  BL_CUE_EFFECT = 0,
  BL_CUE_LEAVE = 0x2000, /* fade out with the screen, unless this tune is the one that plays */
  BL_CUE_MUSIC = 0x4000, /* start this tune, unless it plays already. 0 stops the music */
  BL_CUE_FADE = 0x8000,  /* fade the music out in so many steps */
} BlCueKind;
