/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/soft/amiga-chips.h"

#include "core/engine/amiga/registers.h"

#include <stdbool.h>
#include <stddef.h>

#define INSTRUCTION_CLOCKS 4
#define WAKE_CLOCKS 2
#define LINE_PIXELS 512
#define NINTH_BIT 0x100

typedef struct
{
  int frame_lines;
  uint16_t registers[BL_REGISTERS_END / 2];
  const uint16_t *instruction;
  int clock; /* when the copper reads that instruction, in colour clocks from the top of the frame */
  const uint8_t *memory;
  uint32_t memory_size;
} Chips;

static int
get (const Chips *chips, int name)
{
  return chips->registers[name / 2];
}

static int
later (int a, int b)
{
  return a > b ? a : b;
}

/* Returns the first clock from now on at which the beam is at or past a wait's position. */
static int
end_of_wait (const Chips *chips, int position)
{
  int clock = chips->clock;
  int wanted_line = position >> 8;
  int wanted_clock = position & 0xfe;

  for (int line = clock / BL_LINE_CLOCKS; line < chips->frame_lines; line++)
    {
      if ((line & 0xff) > wanted_line)
        return later (clock, line * BL_LINE_CLOCKS);
      if ((line & 0xff) == wanted_line && wanted_clock < BL_LINE_CLOCKS)
        return later (clock, line * BL_LINE_CLOCKS + wanted_clock);
    }
  return chips->frame_lines * BL_LINE_CLOCKS;
}

static void
run_copper (Chips *chips, int until)
{
  for (; chips->clock + INSTRUCTION_CLOCKS <= until; chips->instruction += 2)
    {
      chips->clock += INSTRUCTION_CLOCKS;
      if (chips->instruction[0] & 1)
        chips->clock = end_of_wait (chips, chips->instruction[0]) + WAKE_CLOCKS;
      else
        chips->registers[chips->instruction[0] % BL_REGISTERS_END / 2] = chips->instruction[1];
    }
}

/* Moves eight bits to the lowest bits of eight bytes, with the leftmost pixel first in memory. */
static uint64_t
spread (uint8_t bits)
{
  uint64_t bytes = bits * 0x8040201008040201u >> 7 & 0x0101010101010101u;

  return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? __builtin_bswap64 (bytes) : bytes;
}

/* Fetches one line of one bitplane into the colour numbers of the beam's pixels. */
static void
fetch_plane (Chips *chips, int plane, uint8_t *pixels)
{
  bool is_second = plane % 2 == 1;
  uint16_t *pointer = &chips->registers[(BL_BPL1PT + plane * BL_POINTER_BYTES) / 2];
  uint32_t address = (uint32_t) pointer[0] << 16 | pointer[1];
  int words = (get (chips, BL_DDFSTOP) - get (chips, BL_DDFSTRT)) / BL_FETCH_CLOCKS + 1;

  pixels +=
      2 * get (chips, BL_DDFSTRT) + BL_FETCH_DELAY + (get (chips, BL_BPLCON1) >> (is_second ? 4 : 0) & 15);
  for (int i = 0; i < 2 * words; i++, address++, pixels += 8)
    {
      uint64_t eight;

      __builtin_memcpy (&eight, pixels, sizeof eight);
      eight |= spread (address < chips->memory_size ? chips->memory[address] : 0) << plane;
      __builtin_memcpy (pixels, &eight, sizeof eight);
    }
  address += (int16_t) get (chips, is_second ? BL_BPL2MOD : BL_BPL1MOD);
  pointer[0] = address >> 16;
  pointer[1] = address;
}

static int
every_other_bit (int bits)
{
  return (bits & 1) | (bits >> 1 & 2) | (bits >> 2 & 4);
}

/* Returns the register for a pixel of dual playfield. The odd bitplanes are in front, and the even ones have
 * the registers from 8 on. */
static int
dual_register (int bits)
{
  int front = every_other_bit (bits);
  int back = every_other_bit (bits >> 1);

  return front != 0 || back == 0 ? front : 8 + back;
}

/* Returns false if the window is not `width` pixels wide. */
static bool
show_line (Chips *chips, BlColour *screen, int width)
{
  uint8_t pixels[LINE_PIXELS] = { 0 };
  BlColour colours[BL_AMIGA_COLOURS];
  int left = get (chips, BL_DIWSTRT) & 0xff;
  int right = (get (chips, BL_DIWSTOP) & 0xff) | NINTH_BIT;

  if (right - left != width)
    return false;
  for (int plane = 0; plane < get (chips, BL_BPLCON0) >> BL_BPLCON0_DEPTH_SHIFT; plane++)
    fetch_plane (chips, plane, pixels);
  for (int i = 0; i < BL_AMIGA_COLOURS; i++)
    colours[i] = bl_colour_from_rgb4 (get (chips, BL_COLOR00 + 2 * i));
  if (get (chips, BL_BPLCON0) & BL_BPLCON0_DUAL)
    for (int x = left; x < right; x++)
      pixels[x] = dual_register (pixels[x]);
  for (int x = 0; x < width; x++)
    screen[x] = colours[pixels[left + x] % BL_AMIGA_COLOURS];
  return true;
}

static bool
is_in_window (const Chips *chips, int line)
{
  int stop = get (chips, BL_DIWSTOP) >> 8;

  /* The stop line's ninth bit is the opposite of its eighth. */
  return line >= get (chips, BL_DIWSTRT) >> 8 && line < (stop & 0x80 ? stop : stop | NINTH_BIT);
}

BlFault
bl_amiga_chips_scan_out (const BlHardware *hardware, const uint16_t *list, const uint8_t *memory,
                         uint32_t memory_size, BlColour *screen, int width, int height)
{
  Chips chips = { hardware->frame_lines, .instruction = list, .memory = memory, .memory_size = memory_size };
  int shown = 0;

  /* A move that is not done when a line's fetch starts is too late for that line. */
  for (int line = 1; line < chips.frame_lines; line++)
    {
      run_copper (&chips, line * BL_LINE_CLOCKS + get (&chips, BL_DDFSTRT));
      if (!is_in_window (&chips, line))
        continue;
      if (shown == height || !show_line (&chips, screen + (size_t) shown * width, width))
        return BL_FAULT_WRONG_WINDOW;
      shown++;
    }
  return shown == height ? BL_FAULT_NONE : BL_FAULT_WRONG_WINDOW;
}

void
bl_amiga_chips_scan_border (const BlHardware *hardware, const uint16_t *list, int first_line,
                            BlColour *border, int count)
{
  Chips chips = { hardware->frame_lines, .instruction = list };

  for (int i = 0; i < count; i++)
    {
      run_copper (&chips, (first_line + i) * BL_LINE_CLOCKS + BL_LINE_CLOCKS / 2);
      border[i] = bl_colour_from_rgb4 (get (&chips, BL_COLOR00));
    }
}
