/* SPDX-License-Identifier: MIT-0 */
#include "exporters/amiga/player/sound/sound.h"

#include "core/engine/base/arithmetic.h"
#include "core/engine/base/inlining.h"
#include "exporters/amiga/player/failure.h"
#include "exporters/amiga/player/sound/paula.h"

/* An NTSC machine's clocks are faster by so many 65536ths. */
#define NTSC_EXCESS 603

typedef struct
{
  Memory samples;
  Memory words;
} SoundFile;

static bool has_asked;
static bool is_open;
static uint16_t clock_excess;
static SoundFile tunes[BL_MAX_LEVEL_TUNES];

static BL_COLD SoundFile
read_file (BlLoader *loader, uint16_t number)
{
  BlSoundHeader header;
  SoundFile file;

  bl_loader_open_sound (loader, number, &header);
  file.samples = allocate_or_fail (header.samples_size, MEMORY_CHIP);
  file.words = allocate_or_fail (header.words_size, MEMORY_ANY);
  bl_loader_read (loader, file.words.start, file.words.bytes);
  bl_loader_read (loader, file.samples.start, file.samples.bytes);
  return file;
}

static uint16_t
scale_to_clock (uint16_t cycles)
{
  uint32_t scaled = cycles + ((bl_multiply (cycles, clock_excess) + 0x8000) >> 16);

  return scaled < UINT16_MAX ? scaled : UINT16_MAX;
}

static uint32_t *
pair (uint16_t *words)
{
  return (uint32_t *) (void *) words;
}

static void
place_note (BlPackNote *note, const SoundFile *file)
{
  *pair (note->start) += (uintptr_t) file->samples.start;
  *pair (note->loop) += (uintptr_t) file->samples.start;
}

static void
prepare_effects (const SoundFile *file)
{
  const uint16_t *offsets = (const void *) file->words.start;

  for (uint16_t number = 1; number <= offsets[0]; number++)
    if (offsets[number] != 0)
      {
        BlPackEffect *effect = (void *) (file->words.start + offsets[number]);

        place_note (&effect->note, file);
        effect->period = scale_to_clock (effect->period);
        *pair (effect->duration) += bl_multiply (*pair (effect->duration) >> 8, clock_excess) >> 8;
        paula_allow_period (effect->period);
      }
}

static void
prepare_tune (const SoundFile *file)
{
  BlPackTune *tune = (void *) file->words.start;
  uint16_t *next = (void *) (file->words.start + *pair (tune->changes));
  const uint16_t *end = (const void *) (file->words.start + *pair (tune->ticks));
  uint16_t longest_period = 0;

  for (BlPackNote *note = (void *) (tune + 1); (void *) (note + 1) <= (void *) next; note++)
    place_note (note, file);
  while (next < end)
    {
      uint16_t changes = *next++;

      /* A timer counts down through 0, and so takes one cycle more than it is given. */
      if (changes & BL_TICK_DURATION)
        {
          *next = scale_to_clock (*next) - 1;
          next++;
        }
      for (uint16_t i = 0; i < BL_MUSIC_VOICES; i++, changes >>= 1)
        {
          if (changes & BL_TICK_TONE)
            {
              *next = scale_to_clock (*next);
              longest_period = *next > longest_period ? *next : longest_period;
              next += 2;
            }
          next += (changes & BL_TICK_NOTE) != 0;
        }
    }
  paula_allow_period (longest_period);
}

static BlSoundBank
bank_of (const SoundFile *file)
{
  return (BlSoundBank){ file->words.start, file->samples.start };
}

static void
open_sound (BlLoader *loader)
{
  has_asked = true;
  is_open = paula_open ();
  clock_excess = system_is_ntsc () ? NTSC_EXCESS : 0;

  if (!is_open || loader->header.effects_bytes == 0)
    return;

  SoundFile effects = read_file (loader, BL_EFFECTS_FILE);

  prepare_effects (&effects);
  paula_hold ();
  bl_sequencer_set_effects (&paula_sequencer, bank_of (&effects));
  paula_release ();
}

/* Returns how many stay. */
static uint16_t
drop_tunes (const uint16_t *wanted)
{
  uint16_t count = paula_sequencer.tune_count;

  paula_hold ();

  uint16_t kept = bl_sequencer_drop_tunes (&paula_sequencer, wanted);

  paula_release ();
  while (count-- > kept)
    {
      system_free (&tunes[count].words);
      system_free (&tunes[count].samples);
    }
  return kept;
}

static void
load_tune (BlLoader *loader, SoundFile *file, uint16_t number)
{
  *file = read_file (loader, number);
  prepare_tune (file);
  paula_hold ();
  bl_sequencer_add_tune (&paula_sequencer, number, bank_of (file));
  paula_release ();
}

BL_COLD void
sound_load (BlLoader *loader, const BlPackHeader *header)
{
  if (!has_asked && (loader->header.effects_bytes != 0 || header->tunes[0] != 0))
    open_sound (loader);
  if (!is_open)
    return;
  for (uint16_t i = drop_tunes (header->tunes); i < BL_MAX_LEVEL_TUNES && header->tunes[i] != 0; i++)
    load_tune (loader, &tunes[i], header->tunes[i]);
}

BL_NOINLINE void
sound_play (BlCues *cues)
{
  if (is_open)
    paula_take_cues (cues);
  cues->count = 0;
}
