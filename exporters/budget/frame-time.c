/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/budget/frame-time.h"

#include "core/engine/amiga/frame-schedule.h"
#include "exporters/budget/mixer-time.h"
#include "exporters/dos/player/footprint.h"

#include <glib/gi18n.h>
#include <math.h>

#define CYCLES_A_LINE 454.0
#define FREE_SLOTS_A_LINE 223.0 /* all but the memory's refresh */

/* The 68000 uses every other slot, and up to four bitplanes take only those between. */
#define PROCESSOR_SLOTS_A_LINE 113.5
#define HARMLESS_PLANES 4

/* `./dev bench amiga` measures these, in lines. */
#define USUAL_TICK_LINES 1.6
#define EFFECT_TICK_LINES 9.7
#define MUSIC_TICK_LINES 2.9

#define TICKS_A_MILLISECOND 1193.182

/* However busy the bus is, work goes on at this part of its speed. */
#define LEAST_SPEED 0.05

#define AMIGA(id, name, hardware, prices)                                                                    \
  [hardware] = { { id, name, N_ ("raster lines"), &bl_hardware[hardware], prices } }

static const BlComputer computers[BL_HARDWARE_COUNT][BL_MAX_COMPUTERS + 1] = {
  AMIGA ("a500", "A500", BL_HARDWARE_A500_PAL, bl_a500_prices),
  AMIGA ("a500", "NTSC A500", BL_HARDWARE_A500_NTSC, bl_a500_prices),
  AMIGA ("a1200", "A1200", BL_HARDWARE_A1200_PAL, bl_a1200_prices),
  AMIGA ("a1200", "NTSC A1200", BL_HARDWARE_A1200_NTSC, bl_a1200_prices),
  [BL_HARDWARE_VGA] = {
    { "386", "386DX/20", N_ ("ticks"), &bl_hardware[BL_HARDWARE_VGA], bl_dos_prices, 3676 },
    { "486", "486DX2/66", N_ ("ticks"), &bl_hardware[BL_HARDWARE_VGA], bl_dos_prices, 23880 },
  },
};

int
bl_computer_frame (const BlComputer *computer)
{
  return computer->hardware->machine == BL_MACHINE_AMIGA ? computer->hardware->frame_lines
                                                         : BL_DOS_TICKS_A_FRAME;
}

const BlComputer *
bl_hardware_computers (const BlHardware *hardware)
{
  return computers[hardware - bl_hardware];
}

const BlComputer *
bl_pack_computers (const BlPackHeader *header)
{
  if (header->chipset == BL_CHIPSET_VGA)
    return computers[BL_HARDWARE_VGA];
  return bl_hardware_computers (bl_amiga_hardware (
      header->chipset, header->picture_rate == BL_NTSC_RATE ? BL_VIDEO_NTSC : BL_VIDEO_PAL));
}

/* A 386 cannot compose a full screen at 70 Hz, whatever is on it. */
const BlComputer *
bl_pack_computer (const BlPackHeader *header)
{
  return bl_pack_computers (header) + (header->display == BL_DISPLAY_COMPOSITE);
}

/* Returns the part of an Amiga's time that its sound leaves in a bad frame: one with the longest kind of
 * tick, and usual ones besides if the tune is fast. A short stretch of work is less likely to meet them. */
static double
find_time_left_by_sound (const BlFrameTimeModel *model)
{
  const BlSoundLoad *sound = &model->sound;

  if (sound->shortest_tick == 0)
    return 1;

  double more_ticks = (double) BL_LONGEST_TICK / sound->shortest_tick - 1;
  double lines = (sound->has_effects ? EFFECT_TICK_LINES : MUSIC_TICK_LINES) + more_ticks * USUAL_TICK_LINES;

  return 1 - lines / bl_computer_frame (model->computer);
}

/* Lines on which the display takes equally much of the bus. */
typedef struct
{
  double end;
  double processor_lines; /* that a cycle of its work takes there */
  double blitter_lines;
} Stretch;

/* A whole frame's, from the top. */
typedef struct
{
  Stretch stretches[2 * BL_ZONES + 3];
  int count;
  double cycles_a_line;
} Beam;

/* The slots are those of one line. */
static void
add_stretch (Beam *beam, const BlPrice *prices, double end, double fetches, int depth, double copper_slots,
             double sprite_slots)
{
  double stalls = prices[BL_WORK_PLANE_STALL].price * fetches * depth
                  + prices[BL_WORK_DEEP_PLANE_STALL].price * fetches * MAX (depth - HARMLESS_PLANES, 0)
                  + prices[BL_WORK_COPPER_STALL].price * copper_slots;
  double taken = fetches * depth + prices[BL_WORK_BLITTER_STALL].price * (copper_slots + sprite_slots);

  beam->stretches[beam->count++] = (Stretch){
    end,
    1 / (beam->cycles_a_line * MAX (1 - stalls / PROCESSOR_SLOTS_A_LINE, LEAST_SPEED)),
    1 / (beam->cycles_a_line * MAX (1 - taken / FREE_SLOTS_A_LINE, LEAST_SPEED)),
  };
}

static void
chart_beam (Beam *beam, const BlFrameTimeModel *model, const BlAmigaScreen *screen, const BlBusLoad *bus)
{
  const BlPackHeader *header = model->header;
  double fetches = (double) screen->words / header->fetch_words;
  double tail = (double) bus->tail / header->view_height;

  beam->count = 0;
  beam->cycles_a_line = CYCLES_A_LINE * find_time_left_by_sound (model);
  add_stretch (beam, model->prices, bus->head / PROCESSOR_SLOTS_A_LINE, 0, 0, PROCESSOR_SLOTS_A_LINE, 0);
  add_stretch (beam, model->prices, screen->top, 0, 0, 0, 0);
  for (int zone = 0, line = screen->top; line < screen->view_end;)
    {
      int busy = bus->backdrop_lines[zone];
      int end = line;

      do
        end += BL_ZONE_LINES;
      while (++zone < BL_ZONES && busy == 0 && bus->backdrop_lines[zone] == 0);
      if (busy != 0)
        add_stretch (beam, model->prices, line + busy, fetches, header->depth, tail + bus->routine,
                     bus->sprites);
      end = MIN (end, screen->view_end);
      if (line + busy < end)
        add_stretch (beam, model->prices, end, fetches, header->depth, tail, 0);
      line = end;
    }
  add_stretch (beam, model->prices, bl_computer_frame (model->computer), 0, 0, 0, 0);
}

/* Returns the line on which work that starts on `line` ends. Without fast memory the processor waits while
 * the blitter runs, and both yield to the display. */
static double
follow_beam (const Beam *beam, double line, double processor_cycles, double blitter_cycles)
{
  double frame_lines = beam->stretches[beam->count - 1].end;
  double top = floor (line / frame_lines) * frame_lines;

  for (double left = 1;; top += frame_lines)
    for (const Stretch *stretch = beam->stretches; stretch != beam->stretches + beam->count; stretch++)
      {
        double end = top + stretch->end;
        double lines = processor_cycles * stretch->processor_lines + blitter_cycles * stretch->blitter_lines;

        if (line + left * lines <= end)
          return line + left * lines;
        if (line >= end)
          continue;
        left -= (end - line) / lines;
        line = end;
      }
}

static BlFrameTime
time_amiga (BlFrameTimeModel *model, const BlWork *work)
{
  int frame_lines = bl_computer_frame (model->computer);
  BlAmigaScreen screen;
  Beam beam;

  bl_amiga_screen_start (&screen, model->header);
  chart_beam (&beam, model, &screen, &work->bus);

  double step = bl_work_cost (work, model->prices, (BlWorkKind) BL_WORK_FIRST_STEP, BL_WORK_FIRST_DRAWING);
  double drawing = bl_work_cost (work, model->prices, 0, (BlWorkKind) BL_WORK_FIRST_STEP)
                   + bl_work_cost (work, model->prices, BL_WORK_FIRST_DRAWING, BL_WORK_BLITTER_SLOT);
  double blits = bl_work_cost (work, model->prices, BL_WORK_BLITTER_SLOT, BL_WORK_CLEAN_SLOT);
  double step_blits = bl_work_cost (work, model->prices, BL_WORK_CLEAN_SLOT, BL_WORK_CLEAN_SLOT + 1);
  double step_start = work->is_heavy ? MAX (BL_AMIGA_EARLY_LINE, model->last_end) - frame_lines : 0;
  double step_end = follow_beam (&beam, step_start, step, step_blits);
  double start = MAX (step_end, work->is_heavy ? bl_amiga_early_drawing_line (&screen) - frame_lines : 0);
  double end = follow_beam (&beam, start, drawing, blits);

  model->last_end = fmod (MAX (end, 0), frame_lines);
  return (BlFrameTime){ step_end - step_start + end - start, end > frame_lines };
}

static BlFrameTime
time_pc (const BlFrameTimeModel *model, const BlWork *work)
{
  double cycles = bl_work_cost (work, model->prices, 0, BL_WORK_PORT_WRITE)
                  + bl_estimate_mixer_cycles (&model->sound, model->computer->dosbox_cycles);
  double nanoseconds = bl_work_cost (work, model->prices, BL_WORK_PORT_WRITE, BL_WORK_KINDS);
  double ticks = (cycles / model->computer->dosbox_cycles + nanoseconds / 1e6) * TICKS_A_MILLISECOND;

  return (BlFrameTime){ ticks, ticks > BL_DOS_TICKS_A_FRAME };
}

BlFrameTime
bl_estimate_frame_time (BlFrameTimeModel *model, const BlWork *work)
{
  return model->computer->hardware->machine == BL_MACHINE_AMIGA ? time_amiga (model, work)
                                                                : time_pc (model, work);
}
