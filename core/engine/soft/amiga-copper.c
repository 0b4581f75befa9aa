/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/soft/amiga-copper.h"

#include <stddef.h>

#define FIRST_OPEN_REGISTER 0x80
#define IS_SKIP 0x0001
#define IGNORES_BLITTER 0x8000
#define ALL_LINE_BITS 0xff
#define LINES_IN_A_BYTE 256

static int
line_mask (const BlSoftCopper *copper)
{
  return copper->second >> 8 | 0x80;
}

/* Returns how far a line is past the one that the instruction names. */
static int
lines_past (const BlSoftCopper *copper, int line)
{
  return (line & line_mask (copper)) - (copper->first >> 8 & line_mask (copper));
}

static bool
is_reached (const BlSoftCopper *copper, int line, int clock)
{
  int past = lines_past (copper, line);
  int mask = copper->second & 0xfe;

  return past > 0 || (past == 0 && (clock & mask) >= (copper->first & mask));
}

/* Returns whether a long line would change what a look at the beam in this slot leads to. */
static bool
is_in_doubt (const BlSoftCopper *copper, const BlChipBus *bus, int clock)
{
  bool is_early = copper->phase == BL_COPPER_COMPARES && bl_chip_bus_may_be_early (bus, clock);

  if (!is_early && !(bus->is_ntsc && clock == BL_LAST_COPPER_SLOT))
    return false;

  int line = bus->line - is_early;
  bool if_long =
      is_reached (copper, line, BL_LINE_CLOCKS - 1) || is_reached (copper, line, BL_LINE_CLOCKS + 1);
  bool if_short = is_reached (copper, line + 1, 2);

  return if_long != if_short && (if_long || (copper->second & IS_SKIP));
}

/* The copper sees the clock of its next slot, which for the last one is 0. */
static bool
has_beam_come (const BlSoftCopper *copper, BlChipBus *bus, int clock)
{
  if (is_in_doubt (copper, bus, clock))
    bl_chip_bus_report (bus, BL_FAULT_WAIT_IN_DOUBT);
  return is_reached (copper, bus->line, clock == BL_LAST_COPPER_SLOT ? 0 : clock + 2);
}

/* A wait for line 0 is the usual way to wait for nothing. */
static bool
is_wait_late (const BlSoftCopper *copper, int line)
{
  return line_mask (copper) == ALL_LINE_BITS && (copper->first >> 8 != 0 || line >= LINES_IN_A_BYTE)
         && lines_past (copper, line) > 0;
}

static void
stop (BlSoftCopper *copper, BlChipBus *bus, BlFault fault)
{
  bl_chip_bus_report (bus, fault);
  copper->phase = BL_COPPER_HAS_ENDED;
}

static void
land (BlSoftCopper *copper, BlChipBus *bus)
{
  const BlChipFrame *frame = bus->frame;
  bool is_first = (copper->first & (BL_REGISTERS_END - 2)) == BL_COPJMP1;
  uint32_t address = bl_chip_bus_get_pointer (bus, is_first ? BL_COP1LC : BL_COP2LC);

  copper->phase = BL_COPPER_READS_FIRST;
  if (is_first && !copper->has_new_start)
    {
      copper->next = frame->list;
      copper->limit = NULL;
    }
  else if (address >= frame->memory_size)
    stop (copper, bus, BL_FAULT_ENDLESS_LIST);
  else
    {
      copper->next = (const uint16_t *) (const void *) frame->memory + address / 2;
      copper->limit = (const uint16_t *) (const void *) frame->memory + frame->memory_size / 2;
    }
}

/* Returns true for a move that the other chips must see. */
static bool
decode (BlSoftCopper *copper, BlChipBus *bus)
{
  int target = copper->first & (BL_REGISTERS_END - 2);
  bool is_skipped = copper->skips;

  if (copper->is_held_up && !(copper->first & 1))
    bl_chip_bus_report (bus, BL_FAULT_LATE_MOVE);
  copper->skips = false;
  copper->phase = BL_COPPER_READS_FIRST;
  if (copper->first == 0xffff && copper->second == 0xfffe)
    copper->phase = BL_COPPER_HAS_ENDED;
  else if (copper->first & 1 ? !(copper->second & IGNORES_BLITTER) : target < FIRST_OPEN_REGISTER)
    stop (copper, bus, BL_FAULT_UNKNOWN_MODE);
  else if (copper->first & 1)
    copper->phase = BL_COPPER_PAUSES;
  else if (!is_skipped && (target == BL_COPJMP1 || target == BL_COPJMP2))
    copper->phase = BL_COPPER_JUMPS;
  else if (!is_skipped)
    {
      copper->has_new_start |= target == BL_COP1LC + 2;
      return true;
    }
  return false;
}

static void
sleep_or_wake (BlSoftCopper *copper, BlChipBus *bus, int clock)
{
  copper->phase = has_beam_come (copper, bus, clock) ? BL_COPPER_READS_FIRST : BL_COPPER_SLEEPS;
  copper->woken_line = bus->line;
  copper->is_held_up = false;

  /* Nothing can happen until the slot before the wait's place. */
  int place = (copper->first & copper->second & 0xfe) - 2;

  if (copper->phase == BL_COPPER_SLEEPS && copper->clock < place)
    copper->clock = place;
}

static void
compare (BlSoftCopper *copper, BlChipBus *bus, int clock)
{
  if (!(copper->second & IS_SKIP))
    {
      if (is_wait_late (copper, bus->line))
        bl_chip_bus_report (bus, BL_FAULT_LATE_WAIT);
      sleep_or_wake (copper, bus, clock);
    }
  else if (clock != BL_LAST_COPPER_SLOT)
    {
      copper->skips = has_beam_come (copper, bus, clock);
      copper->phase = BL_COPPER_READS_FIRST;
    }
}

/* Returns true for a move. */
static bool
use_slot (BlSoftCopper *copper, BlChipBus *bus, int clock)
{
  switch (copper->phase)
    {
    case BL_COPPER_READS_FIRST:
      if (copper->limit != NULL && copper->limit - copper->next < 2)
        {
          stop (copper, bus, BL_FAULT_ENDLESS_LIST);
          return false;
        }
      copper->first = *copper->next++;
      copper->second = *copper->next++;
      /* fall through */
    case BL_COPPER_STARTS:
      bus->slots.copper++;
      /* fall through */
    case BL_COPPER_PAUSES:
      copper->phase++;
      return false;
    case BL_COPPER_READS_SECOND:
      bus->slots.copper++;
      return decode (copper, bus);
    case BL_COPPER_COMPARES:
      compare (copper, bus, clock);
      return false;
    case BL_COPPER_SLEEPS:
      sleep_or_wake (copper, bus, clock);
      return false;
    default:
      /* A jump takes two slots, or only the line's last. */
      bus->slots.copper++;
      if (copper->phase == BL_COPPER_JUMPS && clock != BL_LAST_COPPER_SLOT)
        copper->phase = BL_COPPER_LANDS;
      else
        land (copper, bus);
      return false;
    }
}

bool
bl_soft_copper_run (BlSoftCopper *copper, BlChipBus *bus, const BlSoftFetch *fetch, int until,
                    BlChipWrite *write)
{
  while (copper->clock < until && copper->clock <= BL_LAST_COPPER_SLOT && copper->phase != BL_COPPER_HAS_ENDED
         && (copper->phase != BL_COPPER_SLEEPS || lines_past (copper, bus->line) >= 0))
    {
      int clock = copper->clock;

      copper->clock += 2;
      if (bl_soft_fetch_takes (fetch, clock))
        {
          copper->is_held_up = fetch->taken == UINT8_MAX && fetch->unit_clocks == BL_FETCH_CLOCKS;

          /* A jump's second slot passes even if a bitplane has it. */
          if (copper->phase == BL_COPPER_LANDS)
            land (copper, bus);
        }
      else if (use_slot (copper, bus, clock))
        {
          bool is_late = clock == BL_LAST_COPPER_SLOT && !bus->is_ntsc;

          *write = (BlChipWrite){ clock + is_late, copper->first & (BL_REGISTERS_END - 2), copper->second };
          return true;
        }
    }
  return false;
}

void
bl_soft_copper_finish (const BlSoftCopper *copper, BlChipBus *bus, int window_end)
{
  /* A wait for one of the lines from 128 to 255 was meant for before line 256, and not for after the frame.
   */
  bool is_cut_short = copper->phase == BL_COPPER_SLEEPS ? copper->first >> 8 >= LINES_IN_A_BYTE / 2
                                                        : copper->woken_line < window_end;

  if (copper->phase != BL_COPPER_HAS_ENDED && is_cut_short)
    bl_chip_bus_report (bus, BL_FAULT_ENDLESS_LIST);
}
