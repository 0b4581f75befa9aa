/* SPDX-License-Identifier: MIT-0 */
#include "exporters/dos/player/video/palette.h"

#include "core/engine/vga/surface.h"
#include "exporters/dos/player/hardware.h"
#include "exporters/dos/player/video/vga-registers.h"
#include "exporters/dos/player/video/vga.h"

#define GUNS 3

static uint8_t guns[VGA_COLOURS][GUNS];
static uint8_t darkest;
static uint8_t brightest;

static int
lightness (int colour)
{
  return guns[colour][0] + guns[colour][1] + guns[colour][2];
}

void
palette_load (const BlWorld *world)
{
  __builtin_memcpy (guns, bl_pack_table (world->pack, world->pack->header->palette), sizeof guns);
  bl_vga_cycle_colours (world, (uint8_t *) guns);
  for (int colour = 0; colour < VGA_COLOURS; colour++)
    {
      if (lightness (colour) <= lightness (darkest))
        darkest = colour;
      if (lightness (colour) >= lightness (brightest))
        brightest = colour;
    }
}

static inline void
show_colour (uint8_t colour, int brightness)
{
  port_write (VGA_DAC_INDEX, colour);
  for (int gun = 0; gun < GUNS; gun++)
    port_write (VGA_DAC_DATA, guns[colour][gun] * brightness / BL_FULL_BRIGHTNESS);
}

void
palette_cycle (const BlWorld *world)
{
  const BlPackCycle *cycles = bl_pack_table (world->pack, world->pack->header->cycles);

  bl_vga_cycle_colours (world, (uint8_t *) guns);
  for (int i = 0; i < world->pack->header->cycle_count; i++)
    {
      const uint16_t *registers = bl_pack_table (world->pack, cycles[i].registers);

      for (int place = 0; place < cycles[i].count; place++)
        show_colour (registers[place], BL_FULL_BRIGHTNESS);
    }
}

void
palette_show (int brightness)
{
  for (int colour = 0; colour < VGA_COLOURS; colour++)
    show_colour (colour, brightness);
}

uint8_t
palette_darkest (void)
{
  return darkest;
}

uint8_t
palette_brightest (void)
{
  return brightest;
}
