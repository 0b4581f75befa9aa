/* SPDX-License-Identifier: MIT-0 */
#include "exporters/dos/player/sound/sound.h"

#include "core/engine/base/inlining.h"
#include "core/engine/pack/features.h"
#include "exporters/dos/player/footprint.h"
#include "exporters/dos/player/hardware.h"
#include "exporters/dos/player/sound/blaster.h"
#include "exporters/dos/player/sound/mix-tables.h"
#include "exporters/dos/player/sound/rates.h"
#include "exporters/dos/player/timer.h"

/* These are in microseconds. An effect waits for what is mixed already, and then up to 20 ms for a tick. */
#define LEAD_TIME 29000
#define SHARE_TIME 15000 /* the most for one picture: a little more than it lasts */
#define BLOCK_TIME 7000
#define LOW_TIME (BLOCK_TIME + 3000) /* the next interrupt may be held up for the rest */

/* These are in the timer's ticks. A wait is planned with a little over, since a card may fetch in bursts. */
#define LEFT_AFTER_HOLD (2 * TIMER_TICKS_A_MILLISECOND)
#define WAIT_MARGIN (3 * TIMER_TICKS_A_MILLISECOND / 2)

#define TRIAL_RUNS 8
#define OTHER_WORK 3 /* all but the inner loop takes about as long as so many voices */

_Static_assert(BL_DOS_MIXER_BYTES == BL_LOOP_MEMORY_BYTES + MIX_TABLE_BYTES + 2 * BLASTER_RING_BYTES,
               "the exporter counts this");

static void sound_interrupt (void);

static BlMixer mixer;
static _Alignas(uint32_t) BlSum sums[MIX_MOST_FRAMES];
static BlFar ring;
static bool is_playing;
static volatile bool is_busy; /* the interrupt must leave the mixer alone */
static uint32_t ticks_a_frame;
static uint32_t headway; /* the mixer is at least so many times as fast as the card */

/* These count frames of sound. */
static uint32_t lead;
static uint32_t low;
static uint32_t share;
static uint32_t planned_hold;
static uint32_t written; /* the place in the ring that is mixed next */
static uint32_t owed;

bool
sound_is_playing (void)
{
  return BL_HAS (SOUND) && is_playing;
}

bool
sound_find_card (void)
{
  return blaster_find ();
}

BL_COLD void
sound_prepare (BlFar memory, BlSoundBank effects)
{
  bl_mixer_start (&mixer, BL_BLASTER_FASTEST_RATE, true, memory);
  memory += BL_LOOP_MEMORY_BYTES;
  mix_make_tables (memory);
  ring = (memory + MIX_TABLE_BYTES + BLASTER_RING_BYTES - 1) / BLASTER_RING_BYTES * BLASTER_RING_BYTES;
  for (uint32_t i = 0; i < BLASTER_RING_BYTES; i += 2)
    bl_far_write16 (ring + i, 0x8080);
  bl_sequencer_set_effects (&mixer.sequencer, effects);
}

BL_COLD uint16_t
sound_drop_tunes (const uint16_t *wanted)
{
  interrupts_off ();

  uint16_t kept = bl_sequencer_drop_tunes (&mixer.sequencer, wanted);

  bl_mixer_forget_loops (&mixer);
  interrupts_on ();
  return kept;
}

BL_COLD void
sound_add_tune (uint16_t number, BlSoundBank bank)
{
  interrupts_off ();
  bl_sequencer_add_tune (&mixer.sequencer, number, bank);
  interrupts_on ();
}

/* Returns how many nanoseconds the inner loop takes for a frame of one voice. */
static uint32_t
time_inner_loop (void)
{
  const BlMixerVoice voice = { ring, .step = 1 << 16, .volume = BL_FULL_VOLUME };
  uint16_t least = UINT16_MAX;

  for (int i = 0; i < TRIAL_RUNS; i++)
    {
      interrupts_off ();

      uint16_t start = timer_read_counter ();

      bl_mix_run (&voice, sums, MIX_MOST_FRAMES);

      uint16_t ticks = timer_read_counter () - start;

      interrupts_on ();
      if (ticks < least)
        least = ticks;
    }
  return least * (1000000 / TIMER_TICKS_A_MILLISECOND) / MIX_MOST_FRAMES;
}

BL_COLD void
sound_open (void)
{
  if (!BL_HAS (SOUND) || ring == 0)
    return;

  uint32_t nanoseconds = time_inner_loop ();
  uint32_t frame_time = bl_dos_choose_frame_time (nanoseconds);

  if (frame_time == 0)
    return;
  headway = frame_time * 1000 / ((nanoseconds + 1) * (BL_MAX_VOICES + OTHER_WORK));
  for (uint32_t i = 0; i < MIX_MOST_FRAMES; i++)
    sums[i] = MIX_SILENCE;
  mixer.rate = BL_BLASTER_CLOCK / frame_time;
  ticks_a_frame = frame_time * TIMER_TICKS_A_MILLISECOND / 1000;
  written = lead = LEAD_TIME / frame_time / BL_TICK_GRAIN * BL_TICK_GRAIN;
  low = LOW_TIME / frame_time;
  share = SHARE_TIME / frame_time;
  is_busy = true;
  is_playing = blaster_open (ring, frame_time, BLOCK_TIME / frame_time, sound_interrupt);
  is_busy = false;
}

void
sound_close (void)
{
  if (!sound_is_playing ())
    return;
  is_busy = true;
  blaster_close ();
}

/* Returns the frames that are mixed and not yet played. Interrupts must be off. */
static inline uint32_t
count_ahead (void)
{
  uint32_t position = blaster_position ();
  uint32_t ahead = (written - position) % BLASTER_RING_BYTES;

  if (BL_LIKELY (ahead <= lead))
    return ahead;
  /* The card has overtaken the mixer, which goes on from where the card is. */
  written = (position / BL_TICK_GRAIN + 1) * BL_TICK_GRAIN % BLASTER_RING_BYTES;
  return BL_TICK_GRAIN;
}

/* Returns how much to mix: `most`, or less if that fills the lead. */
static inline uint32_t
count_lacking (uint32_t ahead, uint32_t most)
{
  return (lead - ahead < most ? lead - ahead : most) / BL_TICK_GRAIN * BL_TICK_GRAIN;
}

/* Interrupts are off before and after, and on in between. The first piece has at most so many frames. */
static BL_NOINLINE void
mix_owed (uint32_t piece)
{
  is_busy = true;
  interrupts_on ();
  for (; owed != 0; piece = MIX_MOST_FRAMES)
    {
      uint32_t frames = owed < piece ? owed : piece;
      uint32_t room = BLASTER_RING_BYTES - written;
      uint32_t first = frames < room ? frames : room;

      bl_mixer_mix (&mixer, sums, sums, frames);
      mix_send (sums, ring + written, first);
      if (first != frames)
        mix_send (sums + first, ring, frames - first);
      written = (written + frames) % BLASTER_RING_BYTES;
      owed -= frames;
    }
  interrupts_off ();
  is_busy = false;
}

/* If fewer than `needed` frames are ahead, it mixes those and up to `spare` more. Returns whether it did. */
static inline bool
keep_ahead (uint32_t needed, uint32_t spare)
{
  uint32_t ahead = count_ahead ();

  if (BL_LIKELY (ahead >= needed))
    return false;

  /* The first piece must be there before the card is. */
  uint32_t piece = (ahead * headway / BL_TICK_GRAIN + 1) * BL_TICK_GRAIN;

  owed = count_lacking (ahead, needed - ahead + BL_TICK_GRAIN + spare);
  mix_owed (piece < MIX_MOST_FRAMES ? piece : MIX_MOST_FRAMES);
  return true;
}

void
sound_begin_frame (void)
{
  if (!sound_is_playing ())
    return;
  interrupts_off ();
  owed = count_lacking (count_ahead (), share);
  interrupts_on ();
}

void
sound_mix_frame (BlCues *cues)
{
  if (!sound_is_playing ())
    return;
  if (cues->count != 0)
    bl_sequencer_take_cues (&mixer.sequencer, cues);
  interrupts_off ();
  mix_owed (MIX_MOST_FRAMES);
  interrupts_on ();
}

/* A long wait has time to spare for some of the next frame's share. */
bool
sound_mix_for_wait (uint32_t ticks)
{
  return sound_is_playing ()
         && keep_ahead ((planned_hold > low ? planned_hold : low) + (ticks + WAIT_MARGIN) / ticks_a_frame,
                        ticks / ticks_a_frame);
}

void
sound_plan_hold (uint32_t ticks)
{
  if (sound_is_playing ())
    planned_hold = (ticks + LEFT_AFTER_HOLD) / ticks_a_frame;
}

void
sound_hold (uint32_t ticks)
{
  if (!sound_is_playing ())
    return;
  interrupts_off ();
  keep_ahead ((ticks + LEFT_AFTER_HOLD / 2) / ticks_a_frame, lead);
  is_busy = true;
  interrupts_on ();
}

void
sound_release (void)
{
  if (!sound_is_playing ())
    return;
  interrupts_off ();
  is_busy = false;
  keep_ahead (low, lead);
  interrupts_on ();
}

static void
sound_interrupt (void)
{
  if (blaster_acknowledge () && !is_busy)
    keep_ahead (low, lead);
}
