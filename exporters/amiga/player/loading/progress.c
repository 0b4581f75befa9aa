/* SPDX-License-Identifier: MIT-0 */
#include "exporters/amiga/player/loading/progress.h"

#include "core/engine/base/arithmetic.h"
#include "core/engine/base/inlining.h"
#include "core/engine/loader/slow-load.h"
#include "exporters/amiga/player/hardware.h"
#include "exporters/amiga/player/system.h"

#define PATIENCE_FRAMES 12

static struct
{
  uint32_t bytes_left;
  uint16_t step_bytes; /* 0 between loads */
  uint8_t start_frame;
  bool is_shown;
} bar;

void
progress_continue_boot (void)
{
  system_show_bar (BL_BAR_BOOT_STEPS);
  bar.is_shown = true;
}

void
progress_start (uint32_t bytes)
{
  bar.bytes_left = bytes;
  bar.step_bytes = bl_divide (bytes, bar.is_shown ? BL_BAR_STEPS - BL_BAR_BOOT_STEPS : BL_BAR_STEPS) + 1;
  /* CIA A counts frames. */
  bar.start_frame = CIA_A[CIA_COUNTER_LOW];
}

BL_COLD void
progress_add (uint32_t bytes)
{
  if (bar.step_bytes == 0)
    return;
  bar.bytes_left -= bytes < bar.bytes_left ? bytes : bar.bytes_left;

  uint16_t left = bl_divide (bar.bytes_left, bar.step_bytes);
  uint16_t done = BL_BAR_STEPS - left;
  uint8_t frames = CIA_A[CIA_COUNTER_LOW] - bar.start_frame;

  if (bl_load_is_slow (frames, PATIENCE_FRAMES, done, left))
    bar.is_shown = true;
  if (bar.is_shown)
    system_show_bar (done);
}

void
progress_end (void)
{
  bar.step_bytes = 0;
  bar.is_shown = false;
}
