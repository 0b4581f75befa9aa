/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/soft/amiga-chips.h"

#include "core/engine/soft/amiga-colours.h"
#include "core/engine/soft/amiga-copper.h"

#include <stddef.h>

#define NINTH_BIT 0x100
#define BPLCON3_BANK_AND_HALF 0xe200

/* As the player leaves them. OCS behaves as if it had these, and could not change them. */
#define FIRST_BPLCON3 0x0c20
#define FIRST_BPLCON4 0x0011

typedef struct
{
  BlChipBus bus;
  BlSoftCopper copper;
  BlSoftFetch fetch;
  BlSoftSprites sprites;
  BlSoftColours colours;
  bool is_in_window; /* this line is */
  int rows;          /* of the window, so far */
  bool has_set_bank;
  bool uses_old_bank; /* it has set a colour before BPLCON3 */
} Chips;

static int
window_top (const BlChipBus *bus)
{
  return BL_REGISTER (bus, BL_DIWSTRT) >> 8;
}

/* The stop line's ninth bit is the opposite of its eighth. */
static int
window_end (const BlChipBus *bus)
{
  int stop = BL_REGISTER (bus, BL_DIWSTOP) >> 8;

  return stop & 0x80 ? stop : stop | NINTH_BIT;
}

static void
fetch_sprites (Chips *chips, int until)
{
  if (!chips->sprites.is_used)
    return;

  int fetch_start = chips->fetch.end != 0 ? chips->fetch.start : bl_soft_fetch_find_start (&chips->bus);

  bl_soft_sprites_fetch (&chips->sprites, &chips->bus, until,
                         chips->is_in_window ? fetch_start : BL_LINE_CLOCKS);
}

static void
show (Chips *chips, int until)
{
  fetch_sprites (chips, until / 2);
  bl_soft_colours_show (&chips->colours, &chips->bus, &chips->fetch, &chips->sprites, until);
}

static void
carry_out (Chips *chips, const BlChipWrite *write)
{
  BlChipBus *bus = &chips->bus;
  int target = write->target;

  if (target >= BL_SPR0PT && target < BL_COLOR00)
    {
      fetch_sprites (chips, write->clock);
      bl_soft_sprites_write (&chips->sprites, bus, write,
                             chips->is_in_window ? bl_soft_fetch_first_pixel (&chips->fetch, bus)
                                                 : BL_BEAM_PIXELS);
    }
  else if (target >= BL_COLOR00 && target < BL_COLOR00 + 2 * BL_AMIGA_COLOURS)
    {
      show (chips, 2 * write->clock);
      bl_soft_colours_write (&chips->colours, bus, write);
      chips->uses_old_bank |= !chips->has_set_bank;
    }
  else if (bus->is_aga || (target != BL_BPLCON3 && target != BL_BPLCON4 && target != BL_FMODE))
    {
      /* BPLCON4 takes a pixel longer than the others. */
      show (chips, 2 * write->clock + (target == BL_BPLCON4));
      if (chips->is_in_window)
        bl_soft_fetch_notice (&chips->fetch, bus, write);
      BL_REGISTER (bus, target) = write->value;
      chips->has_set_bank |= target == BL_BPLCON3;
    }
}

static void
run_copper (Chips *chips, int until)
{
  for (BlChipWrite write; bl_soft_copper_run (&chips->copper, &chips->bus, &chips->fetch, until, &write);)
    carry_out (chips, &write);
}

/* Returns the row of the screen that this line shows, or NULL. */
static BlColour *
open_window (Chips *chips)
{
  BlChipBus *bus = &chips->bus;
  const BlChipFrame *frame = bus->frame;

  bus->left = BL_REGISTER (bus, BL_DIWSTRT) & 0xff;
  bus->right = (BL_REGISTER (bus, BL_DIWSTOP) & 0xff) | NINTH_BIT;

  /* Line 0 is where the list sets the window, and nothing is fetched on the last line. */
  chips->is_in_window = bus->line > 0 && bus->line >= window_top (bus) && bus->line < window_end (bus)
                        && bus->line < frame->hardware->frame_lines - 1;
  if (!chips->is_in_window)
    return NULL;
  if (chips->rows++ >= frame->height || bus->right - bus->left != frame->width)
    {
      bl_chip_bus_report (bus, BL_FAULT_WRONG_WINDOW);
      return NULL;
    }
  return frame->screen == NULL ? NULL : frame->screen + (size_t) (chips->rows - 1) * frame->width;
}

static void
start_fetch (Chips *chips)
{
  BlChipBus *bus = &chips->bus;

  /* A move may change where the fetch starts. */
  for (BlChipWrite write;
       bl_soft_copper_run (&chips->copper, bus, &chips->fetch, bl_soft_fetch_find_start (bus), &write);)
    carry_out (chips, &write);
  bl_soft_fetch_start (&chips->fetch, bus, chips->colours.row != NULL ? chips->colours.pixels : NULL);
}

static void
run_line (Chips *chips)
{
  BlChipBus *bus = &chips->bus;
  const BlChipFrame *frame = bus->frame;

  bus->slots = (BlLineSlots){ 0 };
  chips->copper.clock = 0;
  chips->fetch = (BlSoftFetch){ 0 };
  bl_soft_sprites_start_line (&chips->sprites);
  bl_soft_colours_start_line (&chips->colours, bus, open_window (chips));
  if (chips->is_in_window)
    start_fetch (chips);
  if (frame->border != NULL)
    {
      run_copper (chips, BL_LINE_CLOCKS / 2);

      int index = bus->line - window_top (bus) + 1;

      if (index >= 0 && index < frame->height + 2)
        frame->border[index] = bl_soft_colours_get_border (&chips->colours, bus);
    }
  run_copper (chips, BL_LINE_CLOCKS);
  fetch_sprites (chips, BL_LINE_CLOCKS);
  if (chips->is_in_window)
    {
      bl_soft_colours_show (&chips->colours, bus, &chips->fetch, &chips->sprites, BL_BEAM_PIXELS);
      bl_soft_colours_check_line (&chips->colours, bus);
      bl_soft_fetch_finish (&chips->fetch, bus);
    }
  if (frame->slots != NULL)
    frame->slots[bus->line] = bus->slots;
}

BlFault
bl_amiga_chips_run (const BlChipFrame *frame)
{
  Chips chips = { { frame, frame->hardware->chipset == BL_CHIPSET_AGA,
                    frame->hardware->video == BL_VIDEO_NTSC },
                  { .next = frame->list } };
  BlChipBus *bus = &chips.bus;

  BL_REGISTER (bus, BL_BPLCON3) = FIRST_BPLCON3;
  BL_REGISTER (bus, BL_BPLCON4) = FIRST_BPLCON4;
  for (; bus->line < frame->hardware->frame_lines; bus->line++)
    run_line (&chips);
  if (chips.rows != frame->height)
    bl_chip_bus_report (bus, BL_FAULT_WRONG_WINDOW);
  if (chips.uses_old_bank && (BL_REGISTER (bus, BL_BPLCON3) & BPLCON3_BANK_AND_HALF))
    bl_chip_bus_report (bus, BL_FAULT_STRAY_BANK);
  bl_soft_copper_finish (&chips.copper, bus, window_end (bus));
  return bus->fault;
}
