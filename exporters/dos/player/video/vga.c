/* SPDX-License-Identifier: MIT-0 */
#include "exporters/dos/player/video/vga.h"

#include "exporters/dos/player/hardware.h"
#include "exporters/dos/player/video/vga-registers.h"

#define BIOS_SET_MODE 0x0000
#define BIOS_GET_MODE 0x0f00
#define BIOS_GET_DISPLAY 0x1a00
#define DISPLAY_MONOCHROME_VGA 7
#define DISPLAY_COLOUR_VGA 8
#define MODE_256_COLOURS 0x13
#define MODE_NUMBER 0x7f

typedef struct
{
  uint8_t al;
  uint8_t bl;
} Result;

static uint8_t old_mode;

/* Some BIOSes change registers that they should keep. */
static Result
call_bios (uint16_t ax)
{
  uint16_t bx = 0;

  __asm__ volatile("pushl %%ebp\n\tint $0x10\n\tpopl %%ebp"
                   : "+a"(ax), "+b"(bx)
                   :
                   : "ecx", "edx", "esi", "edi", "memory", "cc");
  return (Result){ ax, bx };
}

bool
vga_is_present (void)
{
  Result display = call_bios (BIOS_GET_DISPLAY);

  return display.al == BIOS_GET_DISPLAY >> 8
         && (display.bl == DISPLAY_MONOCHROME_VGA || display.bl == DISPLAY_COLOUR_VGA);
}

void
vga_open (void)
{
  old_mode = call_bios (BIOS_GET_MODE).al & MODE_NUMBER;
  call_bios (BIOS_SET_MODE | MODE_256_COLOURS);
  port_write (VGA_DAC_INDEX, 0);
  for (int i = 0; i < 3 * VGA_COLOURS; i++)
    port_write (VGA_DAC_DATA, 0);
}

void
vga_set_layout (bool is_planar, uint16_t pitch)
{
  port_write_indexed (VGA_SEQUENCER, SEQUENCER_MEMORY_MODE,
                      is_planar ? MEMORY_MODE_UNCHAINED : MEMORY_MODE_CHAINED);
  port_write_indexed (VGA_SEQUENCER, SEQUENCER_MAP_MASK, MAP_MASK_ALL);
  port_write_indexed (VGA_GRAPHICS, GRAPHICS_BIT_MASK, BIT_MASK_PROCESSOR);
  port_write_indexed (VGA_CRTC, CRTC_UNDERLINE,
                      is_planar ? UNDERLINE_NO_DOUBLE_WORDS : UNDERLINE_DOUBLE_WORDS);
  port_write_indexed (VGA_CRTC, CRTC_MODE, is_planar ? CRTC_MODE_BYTES : CRTC_MODE_WORDS);
  port_write_indexed (VGA_CRTC, CRTC_OFFSET, pitch / 8);
}

void
vga_close (void)
{
  call_bios (BIOS_SET_MODE | old_mode);
}

static void
set_attribute (uint8_t index, uint8_t value)
{
  /* Reading the status makes the next write an index. */
  port_read (VGA_STATUS);
  port_write (VGA_ATTRIBUTES, index | ATTRIBUTE_KEEP_DISPLAY);
  port_write (VGA_ATTRIBUTES, value);
}

/* The line compare names the last scan line above the split. Mode 13h leaves its bit 8 set. */
void
vga_set_split (uint16_t line)
{
  port_write_indexed (VGA_CRTC, CRTC_LINE_COMPARE, 2 * line - 1);
  port_write_indexed (VGA_CRTC, CRTC_MAX_SCAN_LINE,
                      MAX_SCAN_LINE_DOUBLED | (line == VGA_HEIGHT ? MAX_SCAN_LINE_NO_SPLIT : 0));
  set_attribute (ATTRIBUTE_MODE, ATTRIBUTE_MODE_256_COLOURS | ATTRIBUTE_MODE_SPLIT_IS_NOT_PANNED);
}

void
vga_clear (uint8_t colour)
{
  vga_set_layout (false, VGA_WIDTH);
  vga_set_split (VGA_HEIGHT);
  for (uint32_t i = 0; i < VGA_WIDTH * VGA_HEIGHT; i += sizeof (uint16_t))
    bl_far_write16 ((VGA_SEGMENT << 4) + i, colour << 8 | colour);
}

void
vga_set_border (uint8_t colour)
{
  set_attribute (ATTRIBUTE_BORDER, colour);
}
