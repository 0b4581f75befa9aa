/* SPDX-License-Identifier: MIT-0 */
/* A machine's sound as 16-bit stereo samples: Paula's two channels, or a Sound Blaster's one. */
#pragma once

#include "core/engine/audio/mixer.h"
#include "core/engine/base/hardware-profile.h"

#define BL_HOST_SOUND_RATE 44100

typedef struct
{
  BlMixer mixer;
  BlMachine machine;

  /* The output's frame lies between two of the DOS card's, `phase` parts in BL_HOST_SOUND_RATE on. */
  int32_t card_frames[2];
  uint32_t phase;
  uint8_t loop_memory[BL_LOOP_MEMORY_BYTES];
} BlSoftSound;

/* Starts in silence, with no effects and no tunes. */
void bl_soft_sound_start (BlSoftSound *sound, BlMachine machine);

/* Writes so many pairs of a left and a right sample. */
void bl_soft_sound_render (BlSoftSound *sound, int16_t *samples, uint32_t frames);

/* Returns the sections of a sound file that is in memory as a whole, or none for NULL. */
static inline BlSoundBank
bl_soft_sound_open_bank (const BlSoundHeader *header)
{
  if (header == NULL)
    return (BlSoundBank){ 0 };
  return (BlSoundBank){ (BlFar) (header + 1), (BlFar) (header + 1) + header->words_size };
}
