/* SPDX-License-Identifier: MIT-0 */
#include "exporters/amiga/player/frame.h"

#include "core/engine/amiga/frame-schedule.h"
#include "core/engine/amiga/sprites/sprite-backdrop.h"
#include "exporters/amiga/player/hardware.h"
#include "exporters/amiga/player/input.h"

#include <stddef.h>

#define LONG_FRAMES 0x8000
#define LINES_AFTER_KEYS 6

#define FIRST_VISIBLE_LINE 26
#define LINES_OF_COPPER_HEAD (BL_HAS (AGA) ? 12 : 2)
#define BAR_COLOUR 0xf00

/* By this cycle of a frame the copper has read the trampoline. */
#define CYCLES_OF_TRAMPOLINE 0x20

#define CIA_WRITE_ALARM 0x80

/* An interrupt can come between reading the beam and reading the counter. */
#define MOST_COUNTER_ERROR 100

/* The stopwatch has no timer, since the sound takes both of CIA B's. It reads the beam, and the line counter.
 */
typedef struct
{
  uint32_t beam;
  uint16_t line_count;
} Moment;

static const uint16_t *colour_after_bar; /* NULL without a bar */
static uint16_t last_line;               /* of a frame */
static uint16_t late_gap;    /* between the tops of two frames that are not neighbours, at least */
static uint16_t *trampoline; /* or NULL */
static bool has_stopwatch;
static Moment stopwatch_start;
static uint32_t stopwatch_cycles;
static uint16_t last_top; /* the line counter at the top of the frame in which a list was last given */

/* CIA B counts raster lines. Reading the high byte holds the others until the low one is read. */
static inline uint16_t
read_line_counter (void)
{
  (void) CIA_B[CIA_COUNTER_HIGH];

  uint16_t middle = CIA_B[CIA_COUNTER_MIDDLE];

  return middle << 8 | CIA_B[CIA_COUNTER_LOW];
}

static inline void
hold_sound (void)
{
  if (BL_HAS (SOUND))
    disable_interrupts (INTERRUPT_CIA_B);
}

static inline void
release_sound (void)
{
  if (BL_HAS (SOUND))
    enable_interrupts (INTERRUPT_CIA_B);
}

void
frame_start_clock (uint16_t frame_lines, bool times_heavy_frames)
{
  last_line = frame_lines - 1;
  late_gap = frame_lines + frame_lines / 2;
  has_stopwatch = times_heavy_frames;
  frame_wait ();

  /* An interlaced view may have left the frames a line short. */
  custom_write (BL_VPOSW, LONG_FRAMES);

  /* The sound starts a timer through the same register. */
  hold_sound ();
  CIA_B[CIA_CONTROL_B] &= ~CIA_WRITE_ALARM;
  release_sound ();

  /* Writing the low byte starts the counter. */
  CIA_B[CIA_COUNTER_HIGH] = 0;
  CIA_B[CIA_COUNTER_MIDDLE] = 0;
  CIA_B[CIA_COUNTER_LOW] = 0;
  last_top = 0;
}

void
frame_await_keys (void)
{
  do
    input_poll ();
  while (!frame_has_begun () && (uint16_t) (beam_line () + LINES_AFTER_KEYS) < last_line);
}

/* This is the shortest loop there is, since a frame's work starts when it ends. */
static inline void
spin_until_top (void)
{
  __asm__ volatile("1: btst %1, (%0)\n\tbeq.s 1b"
                   :
                   : "a"((volatile uint8_t *) custom (BL_INTREQR) + 1),
                     "d"(__builtin_ctz (INTERRUPT_VERTICAL_BLANK))
                   : "cc", "memory");
}

static inline void
wait_for_top (void)
{
  frame_await_keys ();
  spin_until_top ();
}

void
frame_wait (void)
{
  custom_write (BL_INTREQ, INTERRUPT_VERTICAL_BLANK);
  wait_for_top ();
}

void
frame_set_trampoline (uint16_t *list)
{
  trampoline = list;
  if (list != NULL)
    start_copper_list_next_frame (list);
}

static void
aim_trampoline (const uint16_t *list, uint16_t line)
{
  while (line == 0 && custom_read (BL_VHPOSR) < CYCLES_OF_TRAMPOLINE)
    continue;
  __asm__ volatile("" ::: "memory");
  bl_amiga_aim_trampoline (trampoline, (uintptr_t) list);
  __asm__ volatile("" ::: "memory");
}

/* Gives the copper its next list, and returns the line on which it did so. */
static inline uint16_t
give_list (const uint16_t *list)
{
  uint16_t line;

  /* The copper must not restart between the two halves of its address, nor a frame begin unseen. */
  hold_sound ();
  while ((line = beam_line ()) == last_line)
    continue;
  if (BL_HAS (SPRITE_BACKDROP) && trampoline != NULL)
    aim_trampoline (list, line);
  else
    start_copper_list_next_frame (list);
  custom_write (BL_INTREQ, INTERRUPT_VERTICAL_BLANK);
  release_sound ();
  return line;
}

/* The beam's position says nothing of whole frames that went by since a list was last given, but the line
 * counter does. */
static inline uint16_t
count_missed_frames (uint16_t line)
{
  uint16_t top = read_line_counter () - line;
  uint16_t missed = 0;

  for (uint16_t gap = top - last_top; gap > late_gap; gap -= last_line + 1)
    missed++;
  last_top = top;
  return missed;
}

void
frame_show (const uint16_t *list)
{
  count_missed_frames (give_list (list));
}

static inline void
start_bar (uint16_t first_line)
{
  if (colour_after_bar == NULL)
    return;
  while (beam_line () < first_line)
    continue;
  custom_write (BL_COLOR00, BAR_COLOUR);
}

static inline void
end_bar (void)
{
  if (colour_after_bar != NULL)
    custom_write (BL_COLOR00, *colour_after_bar);
}

/* The time is in cycles of the bus. */
static inline void
count_frame (BlFrameCounts *counts, uint32_t cycles, uint16_t missed)
{
  if (cycles > counts->worst_time)
    counts->worst_time = cycles;
  if (missed != 0)
    counts->dropped += missed;
}

uint16_t
frame_worst_lines (const BlFrameCounts *counts)
{
  return bl_divide (counts->worst_time + BL_LINE_CLOCKS - 1, BL_LINE_CLOCKS);
}

/* It asks about the bar first, so that nothing comes between the top and the work. */
void
frame_begin_at_top (void)
{
  if (__builtin_expect (colour_after_bar != NULL, false))
    {
      spin_until_top ();
      /* A monitor would not show the bar's start. */
      start_bar (FIRST_VISIBLE_LINE);
    }
  else
    spin_until_top ();
}

void
frame_end_from_top (const uint16_t *list, BlFrameCounts *counts)
{
  uint16_t line = give_list (list);
  uint16_t missed = count_missed_frames (line);

  end_bar ();
  count_frame (counts, bl_multiply (bl_multiply (missed, last_line + 1) + line + 1, BL_LINE_CLOCKS), missed);
}

/* The line's ninth bit is in the first word, and may change before the second is read. */
static inline uint32_t
read_beam (void)
{
  uint32_t beam;

  do
    beam = *(volatile uint32_t *) custom (BL_VPOSR);
  while ((custom_read (BL_VPOSR) ^ beam >> 16) & 1);
  return beam;
}

static inline void
start_stopwatch (void)
{
  if (!has_stopwatch)
    return;
  stopwatch_start.line_count = read_line_counter ();
  stopwatch_start.beam = read_beam ();
}

/* The beam's line changes only after its first cycle. */
static inline uint16_t
cycle_in_line (uint16_t beam)
{
  return (uint8_t) beam == 0 ? BL_LINE_CLOCKS : (uint8_t) beam;
}

/* The beam says exactly how many lines have passed but for whole frames, and the counter says how many of
 * those. */
static inline void
stop_stopwatch (void)
{
  if (!has_stopwatch)
    return;

  uint32_t beam = read_beam ();
  int16_t least = read_line_counter () - stopwatch_start.line_count - MOST_COUNTER_ERROR;
  int16_t lines = line_of_beam (beam) - line_of_beam (stopwatch_start.beam);

  while (lines < least || lines < 0)
    lines += last_line + 1;
  stopwatch_cycles +=
      bl_multiply (lines, BL_LINE_CLOCKS) + cycle_in_line (beam) - cycle_in_line (stopwatch_start.beam);
}

/* Returns on that line, or when the last list is on the monitor if that is sooner. */
static inline void
await_line (uint16_t line)
{
  while (!frame_has_begun () && beam_line () < line)
    input_poll ();
  start_bar (LINES_OF_COPPER_HEAD);
}

void
frame_begin_early (void)
{
  stopwatch_cycles = 0;
  await_line (BL_AMIGA_EARLY_LINE);
  start_stopwatch ();
}

void
frame_await_bitmaps (uint16_t drawing_line)
{
  stop_stopwatch ();
  end_bar ();
  /* The top of a copper list would cut the bar short. */
  await_line (colour_after_bar == NULL ? drawing_line : BL_PAL_LINES);
  start_stopwatch ();
}

void
frame_end_early (const uint16_t *list, BlFrameCounts *counts)
{
  stop_stopwatch ();
  end_bar ();
  /* The copper must have taken the last list before it is given the next. */
  wait_for_top ();
  count_frame (counts, stopwatch_cycles, count_missed_frames (give_list (list)));
}

void
frame_set_bar (const uint16_t *colour)
{
  colour_after_bar = colour;
}
