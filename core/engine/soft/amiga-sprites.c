/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/soft/amiga-sprites.h"

#include <stddef.h>

/* Each channel has two slots, on odd clocks. */
#define FIRST_SLOT 0x15
#define CHANNEL_CLOCKS 4

/* Here every channel fetches its first control words. */
#define PAL_FIRST_LINE 25
#define NTSC_FIRST_LINE 20

#define ALL_POINTERS 0xffff
#define ALL_REGISTERS 0xf
#define CTL_ATTACHED 0x80
#define CTL_OTHER_MODES 0x78 /* AGA: fractions of a pixel, and lines past 511 */
#define FMODE_TWICE                                                                                          \
  0x8000 /* SSCAN2: a sprite shows again 256 pixels on, and that bit of x doubles its lines */
#define NINTH_BIT 0x100

enum
{
  POS,
  CTL,
  DATA,
  DATB
};

static uint16_t *
get_registers (BlChipBus *bus, int channel)
{
  return &BL_REGISTER (bus, BL_SPR0POS + channel * BL_SPRITE_REGISTER_BYTES);
}

static int
first_line (const BlChipBus *bus)
{
  return bus->is_ntsc ? NTSC_FIRST_LINE : PAL_FIRST_LINE;
}

static int
fetch_bytes (const BlChipBus *bus)
{
  return bl_chip_bus_fetch_bytes (BL_REGISTER (bus, BL_FMODE) >> 2);
}

void
bl_soft_sprites_start_line (BlSoftSprites *sprites)
{
  if (!sprites->is_used)
    return;
  if (sprites->left < sprites->right)
    __builtin_memset (sprites->pixels + sprites->left, 0,
                      (sprites->right - sprites->left) * sizeof (uint32_t));
  sprites->left = BL_BEAM_PIXELS;
  sprites->right = sprites->slots_done = 0;
  for (int i = 0; i < BL_SPRITE_CHANNELS; i++)
    sprites->channels[i].passed = sprites->channels[i].last_x = 0;
}

/* A sprite's first pixel comes one after its place. */
static void
draw_at (BlSoftSprites *sprites, BlChipBus *bus, int channel, int x)
{
  BlSoftSprite *sprite = &sprites->channels[channel];
  int width = 8 * fetch_bytes (bus);
  uint64_t low = sprite->planes[0] & ~0ull << (64 - width);
  uint64_t high = sprite->planes[1] & ~0ull << (64 - width);
  bool is_attached = get_registers (bus, channel | 1)[CTL] & CTL_ATTACHED;
  uint32_t attached = (uint32_t) is_attached << (BL_SPRITE_ATTACHED_SHIFT + channel / 2);
  uint32_t *pixel = sprites->pixels + x + 1;

  /* The chips would drop the rest of the last picture, and FS-UAE would mix the two. */
  for (int i = x; x != sprite->last_x && i < sprite->last_x + width; i++)
    if (sprites->pixels[i + 1] >> 2 * channel & 3)
      bl_chip_bus_report (bus, BL_FAULT_SPRITE_RESTARTED);

  if (sprite->known != ALL_REGISTERS)
    bl_chip_bus_report (bus, BL_FAULT_STRAY_SPRITE);
  sprite->last_x = x;
  if (sprites->left > x + 1)
    sprites->left = x + 1;
  if (sprites->right < x + 1 + width)
    sprites->right = x + 1 + width;
  for (; (low | high) != 0; low <<= 1, high <<= 1, pixel++)
    *pixel |= (uint32_t) (low >> 63 | high >> 63 << 1) << 2 * channel | attached;
}

static void
draw_channel (BlSoftSprites *sprites, BlChipBus *bus, int channel, int until)
{
  BlSoftSprite *sprite = &sprites->channels[channel];

  if (sprite->is_armed && bus->frame->screen != NULL)
    {
      bool is_twice = BL_REGISTER (bus, BL_FMODE) & FMODE_TWICE;

      for (int x = is_twice ? sprite->x & ~NINTH_BIT : sprite->x; x <= until; x += NINTH_BIT)
        {
          if (x > sprite->passed)
            draw_at (sprites, bus, channel, x);
          if (!is_twice)
            break;
        }
    }
  if (sprite->passed < until)
    sprite->passed = until;
}

void
bl_soft_sprites_draw (BlSoftSprites *sprites, BlChipBus *bus, int until)
{
  for (int i = 0; sprites->is_used && i < BL_SPRITE_CHANNELS; i++)
    draw_channel (sprites, bus, i, until - 1);
}

static void
compare_line (BlSoftSprite *sprite, int line)
{
  if (line == sprite->top)
    sprite->is_fetching = true;
  if (line == sprite->end)
    sprite->is_fetching = false;
}

/* `bits` has the word at its top, and after it the rest of a wide sprite's. */
static void
set_register (BlSoftSprite *sprite, BlChipBus *bus, int channel, int which, uint64_t bits)
{
  uint16_t *registers = get_registers (bus, channel);

  registers[which] = bits >> 48;
  sprite->known |= 1 << which;
  if (bus->is_aga && (registers[CTL] & CTL_OTHER_MODES))
    bl_chip_bus_report (bus, BL_FAULT_UNKNOWN_MODE);
  if (which >= DATA)
    sprite->planes[which - DATA] = bits;
  if (which == CTL || which == DATA)
    sprite->is_armed = which == DATA;
  sprite->x = (registers[POS] & 0xff) << 1 | (registers[CTL] & 1);
  sprite->top = registers[POS] >> 8 | (registers[CTL] & 4) << 6;
  sprite->end = registers[CTL] >> 8 | (registers[CTL] & 2) << 7;
}

static uint64_t
read_bits (BlChipBus *bus, int channel)
{
  int name = BL_SPR0PT + channel * BL_POINTER_BYTES;
  uint32_t address = bl_chip_bus_get_pointer (bus, name);
  int count = fetch_bytes (bus);
  uint8_t spare[sizeof (uint64_t)];
  const uint8_t *bytes = bl_chip_bus_read (bus, address, count, spare);
  uint64_t bits = 0;

  if (address & (count - 1))
    bl_chip_bus_report (bus, BL_FAULT_UNALIGNED_FETCH);
  for (int i = 0; i < count; i++)
    bits |= (uint64_t) bytes[i] << (56 - 8 * i);
  bl_chip_bus_set_pointer (bus, name, address + count);
  bus->slots.sprites++;
  return bits;
}

static bool
is_doubling (const BlSoftSprite *sprite, const BlChipBus *bus)
{
  return (BL_REGISTER (bus, BL_FMODE) & FMODE_TWICE) && (sprite->x & NINTH_BIT) && sprite->is_fetching;
}

static void
use_slot (BlSoftSprites *sprites, BlChipBus *bus, int slot, bool is_taken)
{
  BlSoftSprite *sprite = &sprites->channels[slot / 2];
  bool is_first = bus->line == first_line (bus);
  bool wants_control = is_first || bus->line == sprite->end;

  /* A sprite that doubles its lines until the frame's end may miss the next frame's control words. */
  if (is_doubling (sprite, bus) && bus->line == bus->frame->hardware->frame_lines - 2)
    bl_chip_bus_report (bus, BL_FAULT_STRAY_SPRITE);
  if (is_doubling (sprite, bus) && (bus->line - sprite->top) % 2 != 0)
    {
      sprite->is_armed = true;
      return;
    }
  compare_line (sprite, bus->line);
  if (!wants_control && !sprite->is_fetching)
    return;
  if (is_taken)
    {
      bl_chip_bus_report (bus, BL_FAULT_SPRITE_WITHOUT_SLOTS);
      return;
    }
  set_register (sprite, bus, slot / 2, (wants_control ? POS : DATA) + slot % 2, read_bits (bus, slot / 2));
  if (wants_control)
    sprite->is_fetching = !is_first && bus->line == sprite->top && bus->line != sprite->end;
}

void
bl_soft_sprites_fetch (BlSoftSprites *sprites, BlChipBus *bus, int until, int fetch_start)
{
  if (sprites->pointers == 0 || bus->line < first_line (bus)
      || bus->line == bus->frame->hardware->frame_lines - 1)
    return;
  if (sprites->pointers != ALL_POINTERS)
    bl_chip_bus_report (bus, BL_FAULT_STRAY_SPRITE);

  /* OCS needs a free clock between a sprite's slot and the fetch. */
  for (int clock;
       sprites->slots_done < 2 * BL_SPRITE_CHANNELS && (clock = FIRST_SLOT + 2 * sprites->slots_done) < until;
       sprites->slots_done++)
    use_slot (sprites, bus, sprites->slots_done, clock + !bus->is_aga >= fetch_start);
}

/* A channel makes up its mind a few clocks before its slots, so a write just then may or may not count. */
static bool
is_near_slots (int channel, int clock)
{
  int first = FIRST_SLOT + channel * CHANNEL_CLOCKS;

  return clock > first - CHANNEL_CLOCKS && clock < first + CHANNEL_CLOCKS;
}

/* The same holds at the end of a line, where the beam may or may not count as on the next one. */
static bool
is_in_doubt (const BlChipBus *bus, const BlChipWrite *write, int channel, int old_line, int new_line)
{
  if (old_line == new_line)
    return false;
  if (write->clock >= BL_LAST_COPPER_SLOT)
    return new_line == bus->line || old_line == bus->line + 1;
  if (bl_chip_bus_may_be_early (bus, write->clock))
    return new_line == bus->line - 1 || old_line == bus->line;
  return is_near_slots (channel, write->clock) && (old_line == bus->line || new_line == bus->line);
}

static void
write_pointer (BlSoftSprites *sprites, BlChipBus *bus, const BlChipWrite *write)
{
  int word = (write->target - BL_SPR0PT) / 2;
  const BlSoftSprite *sprite = &sprites->channels[word / 2];
  bool is_busy = sprite->is_fetching || bus->line == sprite->top || bus->line == sprite->end;

  if (bus->line < first_line (bus))
    sprites->pointers |= 1 << word;
  else if (!(sprites->pointers >> word & 1))
    bl_chip_bus_report (bus, BL_FAULT_STRAY_SPRITE);
  else if ((is_busy || bus->line == first_line (bus)) && is_near_slots (word / 2, write->clock))
    bl_chip_bus_report (bus, BL_FAULT_LATE_SPRITE);
  BL_REGISTER (bus, write->target) = write->value;
}

/* Returns whether the beam has passed the start of a sprite that reaches into the window. */
static bool
has_begun (const BlSoftSprite *sprite, const BlChipBus *bus, int clock)
{
  int x = BL_REGISTER (bus, BL_FMODE) & FMODE_TWICE ? sprite->x & ~NINTH_BIT : sprite->x;
  int hidden = bus->left - 1 - 8 * fetch_bytes (bus);

  if (x <= hidden && (BL_REGISTER (bus, BL_FMODE) & FMODE_TWICE))
    x += NINTH_BIT;
  return sprite->is_armed && x > hidden && x <= 2 * clock + 1;
}

static bool
is_any_armed (const BlSoftSprites *sprites)
{
  for (int i = 0; i < BL_SPRITE_CHANNELS; i++)
    if (sprites->channels[i].is_armed)
      return true;
  return false;
}

static void
write_channel (BlSoftSprites *sprites, BlChipBus *bus, const BlChipWrite *write, int first_pixel)
{
  int channel = (write->target - BL_SPR0POS) / BL_SPRITE_REGISTER_BYTES;
  int which = write->target % BL_SPRITE_REGISTER_BYTES / 2;
  BlSoftSprite *sprite = &sprites->channels[channel];
  BlSoftSprite old = *sprite;

  /* FS-UAE follows the beam only once there are bitplanes and an armed sprite, so a write before then counts
   * for all of the line. */
  bool reaches_back =
      first_pixel != BL_BEAM_PIXELS && (2 * write->clock <= first_pixel || !is_any_armed (sprites));

  /* Both of a pair depend on the bit that attaches them. A new place comes a pixel later than new data. */
  draw_channel (sprites, bus, channel ^ 1, 2 * write->clock);
  draw_channel (sprites, bus, channel, 2 * write->clock + (which < DATA));
  sprite->passed = 2 * write->clock;

  /* The copper's word fills all of a wide sprite. */
  set_register (sprite, bus, channel, which, write->value * 0x0001000100010001u);
  if (reaches_back && (has_begun (&old, bus, write->clock) || has_begun (sprite, bus, write->clock)))
    bl_chip_bus_report (bus, BL_FAULT_LATE_SPRITE);
  if (which >= DATA || sprites->pointers == 0 || bus->line < first_line (bus))
    return;
  if (is_in_doubt (bus, write, channel, old.top, sprite->top)
      || is_in_doubt (bus, write, channel, old.end, sprite->end))
    bl_chip_bus_report (bus, BL_FAULT_LATE_SPRITE);
  compare_line (&old, bus->line);
  sprite->is_fetching = old.is_fetching;
  compare_line (sprite, bus->line);
}

void
bl_soft_sprites_write (BlSoftSprites *sprites, BlChipBus *bus, const BlChipWrite *write, int first_pixel)
{
  sprites->is_used = true;
  if (write->target < BL_SPR0POS)
    write_pointer (sprites, bus, write);
  else
    write_channel (sprites, bus, write, first_pixel);
}
