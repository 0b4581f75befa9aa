/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/soft/amiga-colours.h"

#include "core/engine/base/half-brite.h"

#include <stddef.h>

#define PAIRS (BL_SPRITE_CHANNELS / 2)

#define BPLCON2_SECOND_IN_FRONT 0x0040
#define BPLCON3_OTHER_MODES 0x0082 /* sprites in high resolution, or in the border */
#define BPLCON3_LOW_BITS 0x0200
#define BPLCON3_SECOND_OFFSET 0x1c00
#define BPLCON3_BANK_SHIFT 13

void
bl_soft_colours_start_line (BlSoftColours *colours, const BlChipBus *bus, BlColour *row)
{
  colours->row = row;
  colours->shown = bus->left;
  colours->change_count = 0;
  if (row != NULL)
    __builtin_memset (colours->pixels + bus->left, 0, bus->right - bus->left);
}

static bool
is_border_blank (const BlChipBus *bus)
{
  return bus->is_aga && (BL_REGISTER (bus, BL_BPLCON0) & BL_BPLCON0_USE_BPLCON3)
         && (BL_REGISTER (bus, BL_BPLCON3) & BL_SOFT_BLANK_BORDER);
}

BlColour
bl_soft_colours_get_border (const BlSoftColours *colours, const BlChipBus *bus)
{
  return is_border_blank (bus) ? 0 : colours->registers[0];
}

void
bl_soft_colours_write (BlSoftColours *colours, const BlChipBus *bus, const BlChipWrite *write)
{
  int bplcon3 = BL_REGISTER (bus, BL_BPLCON3);
  int number = (bplcon3 >> BPLCON3_BANK_SHIFT) * BL_AMIGA_COLOURS + (write->target - BL_COLOR00) / 2;
  BlColour colour = bl_colour_from_rgb4 (write->value);

  if (bplcon3 & BPLCON3_LOW_BITS)
    colour = (colours->registers[number] & 0xf0f0f0) | (colour & 0x0f0f0f);
  if (colours->row != NULL && colour != colours->registers[number] && colours->shown > bus->left
      && colours->shown < bus->right)
    {
      colours->changes[colours->change_count].x = colours->shown;
      colours->changes[colours->change_count++].number = number;
    }
  colours->registers[number] = colour;
}

static bool
is_shown_in (const BlSoftColours *colours, int number, int from, int to)
{
  for (const uint8_t *pixel = colours->pixels + from; pixel != colours->pixels + to; pixel++)
    if (*pixel == number)
      return true;
  return false;
}

void
bl_soft_colours_check_line (const BlSoftColours *colours, BlChipBus *bus)
{
  for (int i = 0; i < colours->change_count; i++)
    if (is_shown_in (colours, colours->changes[i].number, bus->left, colours->changes[i].x)
        && is_shown_in (colours, colours->changes[i].number, colours->changes[i].x, bus->right))
      bl_chip_bus_report (bus, BL_FAULT_LATE_COLOUR);
}

static int
every_other_bit (int bits)
{
  return (bits & 1) | (bits >> 1 & 2) | (bits >> 2 & 4) | (bits >> 3 & 8);
}

/* Of two playfields the first has the odd bitplanes. A single one has the priority of the second. */
static void
set_mode (BlSoftColours *colours, BlChipBus *bus, int depth)
{
  bool is_dual = BL_REGISTER (bus, BL_BPLCON0) & BL_BPLCON0_DUAL;
  int bplcon2 = BL_REGISTER (bus, BL_BPLCON2);
  int offset = (BL_REGISTER (bus, BL_BPLCON3) & BPLCON3_SECOND_OFFSET) >> 10;
  int flipped = BL_REGISTER (bus, BL_BPLCON4) >> 8;
  uint64_t mode = (uint64_t) bplcon2 << 16 | flipped << 8 | offset << 5 | is_dual << 4 | depth;

  if ((BL_REGISTER (bus, BL_BPLCON3) & BPLCON3_OTHER_MODES) || flipped != 0
      || (!bus->is_aga && ((bplcon2 >> 3 & 7) > PAIRS || (is_dual && (bplcon2 & 7) > PAIRS))))
    bl_chip_bus_report (bus, BL_FAULT_UNKNOWN_MODE);
  if (mode == colours->mode)
    return;
  colours->mode = mode;
  colours->has_half_brite =
      depth == BL_HALF_BRITE_DEPTH && !is_dual && !(bus->is_aga && (bplcon2 & BL_BPLCON2_NO_HALF_BRITE));
  colours->is_plain = !is_dual && !colours->has_half_brite;
  for (int value = 0; value < 1 << depth; value++)
    {
      int first = every_other_bit (value);
      int second = every_other_bit (value >> 1);
      bool shows_first = is_dual && first != 0 && (second == 0 || !(bplcon2 & BPLCON2_SECOND_IN_FRONT));

      colours->in_front[value] = value == 0 ? PAIRS : bplcon2 >> (shows_first ? 0 : 3) & 7;
      if (!is_dual || value == 0)
        colours->numbers[value] = colours->has_half_brite ? value % BL_AMIGA_COLOURS : value;
      else
        colours->numbers[value] = shows_first ? first : second + (offset == 0 ? 0 : 1 << offset);
    }
}

static void
show_playfields (BlSoftColours *colours, const BlChipBus *bus, int from, int to)
{
  const BlColour *registers = colours->registers;
  const uint8_t *numbers = colours->numbers;
  BlColour *out = colours->row + (from - bus->left);
  uint8_t *pixel = colours->pixels + from;
  const uint8_t *end = colours->pixels + to;
  int dark = colours->has_half_brite ? BL_AMIGA_COLOURS : 0;
  BlColour half_mask = bus->is_aga ? 0x7f7f7f : 0x777777;

  for (const uint8_t *last = colours->is_plain ? end - 3 : pixel; pixel < last; pixel += 4, out += 4)
    {
      out[0] = registers[pixel[0]];
      out[1] = registers[pixel[1]];
      out[2] = registers[pixel[2]];
      out[3] = registers[pixel[3]];
    }
  while (pixel < end)
    {
      int value = *pixel;
      BlColour colour = registers[ *pixel++ = numbers[value]];

      *out++ = value & dark ? colour >> 1 & half_mask : colour;
    }
}

/* Returns the register of the foremost sprite among the first `pairs`, or -1. */
static int
find_sprite (uint32_t bits, int pairs, int bplcon4)
{
  int even_bank = bplcon4 & 0xf0;
  int odd_bank = (bplcon4 & 15) << 4;

  for (int pair = 0; pair < pairs && pair < PAIRS; pair++)
    {
      int both = bits >> 4 * pair & 15;

      if (both == 0)
        continue;
      if (bits >> (BL_SPRITE_ATTACHED_SHIFT + pair) & 1)
        return odd_bank + both;
      return 4 * pair + (both & 3 ? even_bank + (both & 3) : odd_bank + (both >> 2));
    }
  return -1;
}

static void
show_with_sprites (BlSoftColours *colours, const BlChipBus *bus, const BlSoftSprites *sprites, int from,
                   int to)
{
  int bplcon4 = BL_REGISTER (bus, BL_BPLCON4);
  int end = to < sprites->right ? to : sprites->right;

  for (int x = from > sprites->left ? from : sprites->left; x < end; x++)
    {
      uint32_t bits = sprites->pixels[x];
      int number = bits == 0 ? -1 : find_sprite (bits, colours->in_front[colours->pixels[x]], bplcon4);

      if (number < 0)
        continue;
      if (from < x)
        show_playfields (colours, bus, from, x);
      colours->pixels[x] = number;
      colours->row[x - bus->left] = colours->registers[number];
      from = x + 1;
    }
  show_playfields (colours, bus, from, to);
}

void
bl_soft_colours_show (BlSoftColours *colours, BlChipBus *bus, const BlSoftFetch *fetch,
                      BlSoftSprites *sprites, int until)
{
  int x = colours->shown;

  if (until > bus->right)
    until = bus->right;
  if (colours->row == NULL || until <= x)
    return;
  colours->shown = until;

  int first = bl_soft_fetch_first_pixel (fetch, bus);

  for (BlColour border = bl_soft_colours_get_border (colours, bus); x < until && x < first; x++)
    colours->row[x - bus->left] = border;
  if (x == until)
    return;
  set_mode (colours, bus, fetch->depth);
  bl_soft_sprites_draw (sprites, bus, until);
  show_with_sprites (colours, bus, sprites, x, until);

  /* Where the window reaches past the bitplanes, FS-UAE blanks parts of it that the chips would not. */
  if (is_border_blank (bus) && (x == first || until > fetch->last_pixel + 1))
    bl_chip_bus_report (bus, BL_FAULT_UNKNOWN_MODE);
}
