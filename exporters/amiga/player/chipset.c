/* SPDX-License-Identifier: MIT-0 */
#include "exporters/amiga/player/chipset.h"

#include "core/engine/base/inlining.h"
#include "exporters/amiga/player/hardware.h"
#include "exporters/amiga/player/system.h"

#define DENISEID 0x07c
#define LISA 0xf8
#define VPOSR_ALICE 0x2200

#define BEAMCON0_NTSC 0
#define BEAMCON0_PAL 0x0020

static bool has_switched;

/* The original Denise has no number, and leaves on the bus whatever was there. The last ECS Agnus has
 * Alice's. */
BL_COLD bool
chipset_is_aga (void)
{
  return (custom_read (BL_VPOSR) & VPOSR_ALICE) == VPOSR_ALICE && (uint8_t) custom_read (DENISEID) == LISA;
}

/* The ROM's word will not do, since a boot menu or a tool may have switched the chips. So this watches the
 * beam for one whole frame, with no interrupt to make it miss the last lines. */
BL_COLD bool
chipset_shows_ntsc (void)
{
  bool is_ntsc = true;

  disable_interrupts (INTERRUPT_MASTER);
  for (int frame = 0; frame < 2; frame++)
    for (custom_write (BL_INTREQ, INTERRUPT_VERTICAL_BLANK); !frame_has_begun ();)
      if (beam_line () > (BL_NTSC_LINES + BL_PAL_LINES) / 2)
        is_ntsc = false;
  enable_interrupts (INTERRUPT_MASTER);
  return is_ntsc;
}

/* The original Agnus has no such register, and ignores the write. */
BL_COLD bool
chipset_switch_to_pal (void)
{
  custom_write (BL_BEAMCON0, BEAMCON0_PAL);
  has_switched = true;
  return !chipset_shows_ntsc ();
}

DOS_ONLY_CODE void
chipset_restore_standard (void)
{
  if (has_switched)
    custom_write (BL_BEAMCON0, BEAMCON0_NTSC);
  has_switched = false;
}
