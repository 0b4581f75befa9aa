/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/soft/amiga-bitplanes.h"

#include "core/engine/base/half-brite.h"

#include <stddef.h>

/* The hardware fetches no unit that starts outside these clocks. */
#define FIRST_UNIT 0x18
#define LAST_UNIT 0xd8

/* A new BPLCON0, FMODE or DDFSTRT takes up to this long to reach the fetch. */
#define MODE_CLOCKS 6

#define MOST_PLANES 8
#define MOST_ROW_BYTES 64

#define BPLCON0_OTHER_MODES 0x8846 /* high resolutions, HAM, interlace and external sync */
#define BPLCON1_FRACTIONS 0x3300
#define FMODE_DOUBLE_LINES 0x4000

typedef uint64_t __attribute__ ((may_alias, aligned (1))) EightPixels;

/* The clock of a unit at which each bitplane is fetched. The copper can use only the even ones. */
static const uint8_t plane_clocks[MOST_PLANES] = { 7, 3, 5, 1, 6, 2, 4, 0 };

static int
get_fetch_clock (const BlChipBus *bus, int name)
{
  return BL_REGISTER (bus, name) & (bus->is_aga ? 0xfe : 0xfc);
}

int
bl_soft_fetch_find_start (const BlChipBus *bus)
{
  return get_fetch_clock (bus, BL_DDFSTRT);
}

static int
find_depth (const BlChipBus *bus, int bplcon0)
{
  return (bplcon0 >> BL_BPLCON0_DEPTH_SHIFT & 7)
         + (bus->is_aga && (bplcon0 & BL_BPLCON0_EIGHT_PLANES) ? 8 : 0);
}

int
bl_soft_fetch_first_pixel (const BlSoftFetch *fetch, const BlChipBus *bus)
{
  bool has_started = fetch->end != 0;

  if ((has_started ? fetch->depth : find_depth (bus, BL_REGISTER (bus, BL_BPLCON0))) == 0)
    return BL_BEAM_PIXELS;
  return 2 * (has_started ? fetch->start : bl_soft_fetch_find_start (bus)) + BL_FETCH_DELAY - 1;
}

/* Returns the pixels for which a bitplane's words wait. BPLCON1 is compared with the beam, so a fetch that
 * starts between two whole units shifts its meaning. */
static int
find_delay (const BlSoftFetch *fetch, int bplcon1, int plane)
{
  int bits = bplcon1 >> (plane % 2 * 4);

  return ((bits & 15) + (bits >> 6 & 0x30) - 2 * (fetch->start - FIRST_UNIT)) & (2 * fetch->unit_clocks - 1);
}

static void
add_plane (EightPixels *pixels, const uint8_t *row, int bytes, int plane)
{
  for (const uint8_t *end = row + bytes; row != end; row++, pixels++)
    {
      /* This moves eight bits to the lowest bits of eight bytes, with the leftmost in the lowest byte. */
      uint64_t eight = *row * 0x8040201008040201u >> 7 & 0x0101010101010101u;

      *pixels |= (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? __builtin_bswap64 (eight) : eight) << plane;
    }
}

static void
fetch_plane (BlSoftFetch *fetch, BlChipBus *bus, int plane, uint8_t *pixels)
{
  uint32_t address = bl_chip_bus_get_pointer (bus, BL_BPL1PT + plane * BL_POINTER_BYTES);
  int x = 2 * fetch->start + BL_FETCH_DELAY + find_delay (fetch, BL_REGISTER (bus, BL_BPLCON1), plane);
  uint8_t spare[MOST_ROW_BYTES];

  if (address & (bl_chip_bus_fetch_bytes (BL_REGISTER (bus, BL_FMODE)) - 1))
    bl_chip_bus_report (bus, BL_FAULT_UNALIGNED_FETCH);
  if (fetch->last_pixel < x + 8 * fetch->row_bytes - 1)
    fetch->last_pixel = x + 8 * fetch->row_bytes - 1;
  if (pixels != NULL)
    add_plane ((EightPixels *) (pixels + x), bl_chip_bus_read (bus, address, fetch->row_bytes, spare),
               fetch->row_bytes, plane);
}

static bool
is_modelled (const BlChipBus *bus, int depth)
{
  return depth <= (bus->is_aga ? MOST_PLANES : BL_AMIGA_MAX_DEPTH)
         && !(BL_REGISTER (bus, BL_BPLCON0) & BPLCON0_OTHER_MODES)
         && !(BL_REGISTER (bus, BL_FMODE) & FMODE_DOUBLE_LINES)
         && !(bus->is_aga && (BL_REGISTER (bus, BL_BPLCON1) & BPLCON1_FRACTIONS));
}

void
bl_soft_fetch_start (BlSoftFetch *fetch, BlChipBus *bus, uint8_t *pixels)
{
  int unit_bytes = bl_chip_bus_fetch_bytes (BL_REGISTER (bus, BL_FMODE));
  int unit_clocks = unit_bytes * BL_FETCH_CLOCKS / 2;
  int start = bl_soft_fetch_find_start (bus);
  int stop = get_fetch_clock (bus, BL_DDFSTOP);
  int units = (stop - start + unit_clocks - 1) / unit_clocks + 1;
  int last = start + (units - 1) * unit_clocks;
  int depth = find_depth (bus, BL_REGISTER (bus, BL_BPLCON0));

  if (start < FIRST_UNIT || stop <= start || last > LAST_UNIT)
    bl_chip_bus_report (bus, BL_FAULT_WRONG_FETCH);
  else if (!is_modelled (bus, depth))
    bl_chip_bus_report (bus, BL_FAULT_UNKNOWN_MODE);
  else
    {
      *fetch =
          (BlSoftFetch){ start, last + BL_FETCH_CLOCKS, unit_clocks, units * unit_bytes, depth, 0, true };
      bus->slots.bitplanes = units * depth;
      for (int plane = 0; plane < depth; plane++)
        {
          fetch->taken |= 1 << plane_clocks[plane];
          fetch_plane (fetch, bus, plane, pixels);
        }
    }
}

void
bl_soft_fetch_finish (BlSoftFetch *fetch, BlChipBus *bus)
{
  for (int plane = 0; fetch->owes_modulos && plane < fetch->depth; plane++)
    {
      int name = BL_BPL1PT + plane * BL_POINTER_BYTES;
      int16_t modulo = BL_REGISTER (bus, plane % 2 == 0 ? BL_BPL1MOD : BL_BPL2MOD) & ~1;

      bl_chip_bus_set_pointer (bus, name, bl_chip_bus_get_pointer (bus, name) + fetch->row_bytes + modulo);
    }
  fetch->owes_modulos = false;
}

/* The last words are still waiting for their delay when the fetch has ended. A new delay then moves them. */
static bool
moves_last_words (const BlSoftFetch *fetch, const BlChipBus *bus, const BlChipWrite *write, int plane)
{
  int before = 2 * fetch->end + find_delay (fetch, BL_REGISTER (bus, BL_BPLCON1), plane);
  int after = 2 * fetch->end + find_delay (fetch, write->value, plane);
  int now = 2 * write->clock;

  if (plane >= fetch->depth || before == after || before < now)
    return false;
  return before + 1 < bus->right || (after >= now && after + 1 < bus->right);
}

/* Returns a number for the way in which BPLCON0 has the pixels and the border find their colours. */
static int
find_colouring (const BlChipBus *bus, int bplcon0)
{
  int pixels = bplcon0 & BL_BPLCON0_DUAL ? 2 : find_depth (bus, bplcon0) == BL_HALF_BRITE_DEPTH;

  return 2 * pixels + (bus->is_aga && (bplcon0 & BL_BPLCON0_USE_BPLCON3));
}

/* However late in a line these changes come, FS-UAE applies them to pixels that the beam has passed, or loses
 * them. */
static bool
reaches_back (const BlChipBus *bus, const BlChipWrite *write)
{
  return write->target == BL_FMODE
         || (write->target == BL_BPLCON0
             && find_colouring (bus, write->value) != find_colouring (bus, BL_REGISTER (bus, BL_BPLCON0)));
}

static bool
is_mode_late (const BlSoftFetch *fetch, const BlChipBus *bus, const BlChipWrite *write)
{
  if (fetch->end == 0)
    return write->clock + MODE_CLOCKS > bl_soft_fetch_find_start (bus)
           || (write->target == BL_DDFSTRT && write->clock + MODE_CLOCKS > write->value);
  return write->clock < fetch->end || (fetch->depth > 0 && 2 * write->clock + 1 < bus->right);
}

static BlFault
find_fault (const BlSoftFetch *fetch, const BlChipBus *bus, const BlChipWrite *write)
{
  bool is_fetching = fetch->depth > 0 && write->clock < fetch->end;

  if (write->target >= BL_BPL1PT && write->target < BL_BPL1PT + fetch->depth * BL_POINTER_BYTES)
    return is_fetching ? BL_FAULT_LATE_POINTER : BL_FAULT_NONE;
  if (write->value == BL_REGISTER (bus, write->target))
    return BL_FAULT_NONE;
  if ((fetch->end != 0 || bl_chip_bus_may_be_early (bus, write->clock))
      && find_depth (bus, BL_REGISTER (bus, BL_BPLCON0)) > 0 && reaches_back (bus, write))
    return BL_FAULT_LATE_MODE;
  switch (write->target)
    {
    case BL_BPLCON2:
      return bus->is_aga && ((write->value ^ BL_REGISTER (bus, BL_BPLCON2)) & BL_BPLCON2_NO_HALF_BRITE)
                 ? BL_FAULT_UNKNOWN_MODE
                 : BL_FAULT_NONE;
    case BL_BPLCON3:
      return ((write->value ^ BL_REGISTER (bus, BL_BPLCON3)) & BL_SOFT_BLANK_BORDER)
                     && 2 * write->clock > bus->left && 2 * write->clock < bus->right
                 ? BL_FAULT_LATE_MODE
                 : BL_FAULT_NONE;
    case BL_BPLCON1:
      return is_fetching || moves_last_words (fetch, bus, write, 0) || moves_last_words (fetch, bus, write, 1)
                 ? BL_FAULT_LATE_SCROLL
                 : BL_FAULT_NONE;
    case BL_BPL1MOD:
    case BL_BPL2MOD:
      return is_fetching && write->clock >= fetch->end - BL_FETCH_CLOCKS ? BL_FAULT_LATE_MODULO
                                                                         : BL_FAULT_NONE;
    case BL_BPLCON0:
    case BL_FMODE:
    case BL_DDFSTRT:
    case BL_DDFSTOP:
      return is_mode_late (fetch, bus, write) ? BL_FAULT_LATE_MODE : BL_FAULT_NONE;
    default:
      return BL_FAULT_NONE;
    }
}

void
bl_soft_fetch_notice (BlSoftFetch *fetch, BlChipBus *bus, const BlChipWrite *write)
{
  BlFault fault = find_fault (fetch, bus, write);

  if (fault != BL_FAULT_NONE)
    bl_chip_bus_report (bus, fault);
  if (write->clock >= fetch->end)
    bl_soft_fetch_finish (fetch, bus);
}
