/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/engine/soft/amiga-chips.h"

#include "core/engine/amiga/registers.h"

#include <string.h>

#define INSTRUCTION_CLOCKS 4
#define WAKE_CLOCKS 2
#define LINE_PIXELS 512
#define NINTH_BIT 0x100

typedef struct
{
  guint16 registers[BL_REGISTERS_END / 2];
  const guint16 *instruction;
  int clock; /* when the copper reads that instruction, in colour clocks from the top of the frame */
  const guint8 *memory;
  gsize memory_size;
} Chips;

static int
get (const Chips *chips, int name)
{
  return chips->registers[name / 2];
}

/* The first clock, from `clock` on, at which the beam is at or past a wait's position. */
static int
end_of_wait (int clock, int position)
{
  int wanted_line = position >> 8;
  int wanted_clock = position & 0xfe;

  for (int line = clock / BL_LINE_CLOCKS; line < BL_PAL_LINES; line++)
    {
      if ((line & 0xff) > wanted_line)
        return MAX (clock, line * BL_LINE_CLOCKS);
      if ((line & 0xff) == wanted_line && wanted_clock < BL_LINE_CLOCKS)
        return MAX (clock, line * BL_LINE_CLOCKS + wanted_clock);
    }
  return BL_PAL_LINES * BL_LINE_CLOCKS;
}

static void
run_copper (Chips *chips, int until)
{
  for (; chips->clock + INSTRUCTION_CLOCKS <= until; chips->instruction += 2)
    {
      chips->clock += INSTRUCTION_CLOCKS;
      if (chips->instruction[0] & 1)
        chips->clock = end_of_wait (chips->clock, chips->instruction[0]) + WAKE_CLOCKS;
      else
        chips->registers[chips->instruction[0] % BL_REGISTERS_END / 2] = chips->instruction[1];
    }
}

/* Four bits to the lowest bits of four bytes, the leftmost pixel first in memory. */
static guint32
spread (guint32 nibble)
{
  return GUINT32_TO_BE (nibble * 0x00204081 & 0x01010101);
}

/* Fetches one line of one bitplane into the colour numbers of the beam's pixels. */
static void
fetch_plane (Chips *chips, int plane, guint8 *pixels)
{
  gboolean is_second = plane % 2 == 1;
  guint16 *pointer = &chips->registers[(BL_BPL1PT + plane * BL_POINTER_BYTES) / 2];
  guint32 address = (guint32) pointer[0] << 16 | pointer[1];
  int words = (get (chips, BL_DDFSTOP) - get (chips, BL_DDFSTRT)) / BL_FETCH_CLOCKS + 1;

  pixels +=
      2 * get (chips, BL_DDFSTRT) + BL_FETCH_DELAY + (get (chips, BL_BPLCON1) >> (is_second ? 4 : 0) & 15);
  for (int i = 0; i < 2 * words; i++, address++, pixels += 8)
    {
      guint32 bits = address < chips->memory_size ? chips->memory[address] : 0;
      guint32 eight[2];

      memcpy (eight, pixels, sizeof eight);
      eight[0] |= spread (bits >> 4) << plane;
      eight[1] |= spread (bits & 15) << plane;
      memcpy (pixels, eight, sizeof eight);
    }
  address += (gint16) get (chips, is_second ? BL_BPL2MOD : BL_BPL1MOD);
  pointer[0] = address >> 16;
  pointer[1] = address;
}

static int
every_other_bit (int bits)
{
  return (bits & 1) | (bits >> 1 & 2) | (bits >> 2 & 4);
}

/* The odd bitplanes are in front, and the even ones have the registers from 8 on. */
static int
dual_register (int bits)
{
  int front = every_other_bit (bits);
  int back = every_other_bit (bits >> 1);

  return front != 0 || back == 0 ? front : 8 + back;
}

BlColour
bl_amiga_register_colour (guint16 value)
{
  return BL_COLOUR (value >> 8 & 15, value >> 4 & 15, value & 15) * 17;
}

static void
show_line (Chips *chips, BlColour *screen, int width)
{
  guint8 pixels[LINE_PIXELS] = { 0 };
  BlColour colours[BL_AMIGA_COLOURS];
  int left = get (chips, BL_DIWSTRT) & 0xff;
  int right = (get (chips, BL_DIWSTOP) & 0xff) | NINTH_BIT;

  for (int plane = 0; plane < get (chips, BL_BPLCON0) >> BL_BPLCON0_DEPTH_SHIFT; plane++)
    fetch_plane (chips, plane, pixels);
  for (int i = 0; i < BL_AMIGA_COLOURS; i++)
    colours[i] = bl_amiga_register_colour (get (chips, BL_COLOR00 + 2 * i));
  g_return_if_fail (right - left == width);
  if (get (chips, BL_BPLCON0) & BL_BPLCON0_DUAL)
    for (int x = left; x < right; x++)
      pixels[x] = dual_register (pixels[x]);
  for (int x = 0; x < width; x++)
    screen[x] = colours[pixels[left + x] % BL_AMIGA_COLOURS];
}

static gboolean
is_in_window (const Chips *chips, int line)
{
  int stop = get (chips, BL_DIWSTOP) >> 8;

  /* The stop line's ninth bit is the opposite of its eighth. */
  return line >= get (chips, BL_DIWSTRT) >> 8 && line < (stop & 0x80 ? stop : stop | NINTH_BIT);
}

void
bl_amiga_chips_scan_out (const guint16 *list, const guint8 *memory, gsize memory_size, BlColour *screen,
                         int width, int height)
{
  Chips chips = { .instruction = list, .memory = memory, .memory_size = memory_size };
  int shown = 0;

  /* A move that is not done when a line's fetch starts is too late for that line. */
  for (int line = 1; line < BL_PAL_LINES; line++)
    {
      run_copper (&chips, line * BL_LINE_CLOCKS + get (&chips, BL_DDFSTRT));
      if (!is_in_window (&chips, line))
        continue;
      g_return_if_fail (shown < height);
      show_line (&chips, screen + (gsize) shown++ * width, width);
    }
  g_return_if_fail (shown == height);
}

void
bl_amiga_chips_scan_border (const guint16 *list, int first_line, BlColour *border, int count)
{
  Chips chips = { .instruction = list };

  for (int i = 0; i < count; i++)
    {
      run_copper (&chips, (first_line + i) * BL_LINE_CLOCKS + BL_LINE_CLOCKS / 2);
      border[i] = bl_amiga_register_colour (get (&chips, BL_COLOR00));
    }
}
