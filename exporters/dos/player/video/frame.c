/* SPDX-License-Identifier: MIT-0 */
#include "exporters/dos/player/video/frame.h"

#include "exporters/dos/player/footprint.h"
#include "exporters/dos/player/hardware.h"
#include "exporters/dos/player/timer.h"
#include "exporters/dos/player/video/vga-registers.h"

/* The retrace lasts two lines, and an interrupt can take longer. So they are held off for this long before.
 */
#define QUIET_TICKS 1200

static uint32_t frame_start;

uint32_t
frame_ticks (void)
{
  return timer_now () - frame_start;
}

/* While a line is being shown, the retrace is at least twelve lines away. */
static void
await_picture (void)
{
  while (port_read (VGA_STATUS) & (STATUS_BLANKING | STATUS_RETRACE))
    ;
}

static void
await_retrace (void)
{
  while (!(port_read (VGA_STATUS) & STATUS_RETRACE))
    ;
}

static void
await_quiet_time (void)
{
  while (frame_ticks () < BL_DOS_TICKS_A_FRAME - QUIET_TICKS)
    ;
  interrupts_off ();
}

void
frame_wait (void)
{
  await_picture ();
  await_quiet_time ();
  await_retrace ();
  interrupts_on ();
  frame_start = timer_now ();
}

void
frame_flip (uint16_t start_address, uint16_t panning)
{
  bool is_early = frame_ticks () < BL_DOS_TICKS_A_FRAME - QUIET_TICKS;

  /* The card takes the start address as the retrace begins, and the panning at once. */
  interrupts_off ();
  await_picture ();
  port_write_indexed (VGA_CRTC, CRTC_START_HIGH, start_address >> 8);
  port_write_indexed (VGA_CRTC, CRTC_START_LOW, start_address);
  if (is_early)
    await_quiet_time ();
  await_retrace ();
  port_write (VGA_ATTRIBUTES, ATTRIBUTE_PANNING | ATTRIBUTE_KEEP_DISPLAY);
  port_write (VGA_ATTRIBUTES, panning * 2);
  interrupts_on ();
  frame_start = timer_now ();
}

void
frame_show (uint16_t start_address, uint16_t panning, BlSession *session)
{
  uint32_t start = frame_start;
  uint32_t work = frame_ticks ();

  frame_flip (start_address, panning);
  bl_session_note_dropped (session, (frame_start - start - BL_DOS_TICKS_A_FRAME / 2) / BL_DOS_TICKS_A_FRAME);
  if (work > session->counts.worst_time)
    session->counts.worst_time = work;
}
