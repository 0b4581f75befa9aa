/* SPDX-License-Identifier: MIT-0 */
#include "exporters/dos/player/video/progress-bar.h"

#include "core/engine/base/inlining.h"
#include "core/engine/loader/slow-load.h"
#include "exporters/dos/player/hardware.h"
#include "exporters/dos/player/system.h"
#include "exporters/dos/player/video/frame.h"
#include "exporters/dos/player/video/vga-registers.h"
#include "exporters/dos/player/video/vga.h"

#define WIDTH 160
#define HEIGHT 4
#define CORNER ((VGA_HEIGHT - HEIGHT) / 2 * VGA_WIDTH + (VGA_WIDTH - WIDTH) / 2)

/* The BIOS counts 18.2 ticks a second. */
#define PATIENCE_TICKS 9

enum
{
  BLACK,
  TRACK,
  FILLED,
};

#define TRACK_GREY 16
#define FILLED_GREY 56

static uint32_t total; /* 0 outside a load */
static uint32_t done;
static uint16_t start_time;
static bool is_shown;

static void
set_grey (uint8_t colour, uint8_t grey)
{
  port_write (VGA_DAC_INDEX, colour);
  for (int gun = 0; gun < 3; gun++)
    port_write (VGA_DAC_DATA, grey);
}

static void
draw (uint16_t width, uint8_t colour)
{
  for (uint16_t y = 0; y < HEIGHT; y++)
    for (uint16_t x = 0; x < width; x++)
      far_write8 (VGA_SEGMENT, CORNER + y * VGA_WIDTH + x, colour);
}

static void
show (void)
{
  is_shown = true;
  system_take ();
  vga_set_border (BLACK);
  vga_clear (BLACK);
  draw (WIDTH, TRACK);
  frame_flip (0, 0);
  set_grey (TRACK, TRACK_GREY);
  set_grey (FILLED, FILLED_GREY);
}

void
progress_bar_start (uint32_t total_bytes)
{
  total = total_bytes;
  done = 0;
  start_time = bl_far_read16 (BIOS_TIMER_TICKS);
}

BL_COLD void
progress_bar_advance (uint32_t bytes)
{
  uint16_t ticks = bl_far_read16 (BIOS_TIMER_TICKS) - start_time;

  if (total == 0)
    return;
  done = done + bytes < total ? done + bytes : total;

  uint16_t filled = WIDTH * done / total;

  if (!is_shown && bl_load_is_slow (ticks, PATIENCE_TICKS, filled, WIDTH - filled))
    show ();
  if (is_shown)
    draw (filled, FILLED);
}

void
progress_bar_end (void)
{
  if (is_shown)
    {
      set_grey (TRACK, 0);
      set_grey (FILLED, 0);
    }
  is_shown = false;
  total = 0;
}
