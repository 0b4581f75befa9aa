/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/soft/soft-sound.h"

#define BLOCK_FRAMES 256

void
bl_soft_sound_start (BlSoftSound *sound, BlMachine machine)
{
  bool is_dos = machine == BL_MACHINE_DOS;

  sound->machine = machine;
  sound->card_frames[0] = sound->card_frames[1] = 0;
  sound->phase = 0;
  bl_mixer_start (&sound->mixer, is_dos ? BL_BLASTER_FASTEST_RATE : BL_HOST_SOUND_RATE, is_dos,
                  sound->loop_memory);
}

static void
render_amiga (BlSoftSound *sound, int16_t *samples, uint32_t frames)
{
  BlSum left[BLOCK_FRAMES] = { 0 };
  BlSum right[BLOCK_FRAMES] = { 0 };

  bl_mixer_mix (&sound->mixer, left, right, frames);
  for (uint32_t i = 0; i < frames; i++)
    {
      *samples++ = (int16_t) (left[i] * 2);
      *samples++ = (int16_t) (right[i] * 2);
    }
}

/* Straight lines between the card's bytes stand for its filter. */
static void
render_dos (BlSoftSound *sound, int16_t *samples, uint32_t frames)
{
  BlSum sums[BLOCK_FRAMES] = { 0 };
  const BlSum *next = sums;
  int32_t *ends = sound->card_frames;

  bl_mixer_mix (&sound->mixer, sums, sums,
                (sound->phase + frames * BL_BLASTER_FASTEST_RATE) / BL_HOST_SOUND_RATE);
  for (uint32_t i = 0; i < frames; i++, samples += 2)
    {
      sound->phase += BL_BLASTER_FASTEST_RATE;
      if (sound->phase >= BL_HOST_SOUND_RATE)
        {
          sound->phase -= BL_HOST_SOUND_RATE;
          ends[0] = ends[1];
          ends[1] = bl_mix_to_byte (*next++) * 256;
        }
      samples[0] = samples[1] =
          (int16_t) (ends[0] + (int64_t) (ends[1] - ends[0]) * sound->phase / BL_HOST_SOUND_RATE);
    }
}

void
bl_soft_sound_render (BlSoftSound *sound, int16_t *samples, uint32_t frames)
{
  for (size_t done = 0; done < frames; done += BLOCK_FRAMES)
    (sound->machine == BL_MACHINE_DOS ? render_dos : render_amiga) (
        sound, samples + done * 2, frames - done < BLOCK_FRAMES ? frames - done : BLOCK_FRAMES);
}
