/* SPDX-License-Identifier: MIT-0 */
/* The Amiga's custom registers, as offsets from $DFF000, and the beam's numbers on a PAL machine. */
#pragma once

#include "core/engine/base/hardware-profile.h"

enum
{
  BL_DMACONR = 0x002,
  BL_VPOSR = 0x004,
  BL_VHPOSR = 0x006,
  BL_JOY1DAT = 0x00c,
  BL_POTGOR = 0x016,
  BL_SERDATR = 0x018,
  BL_INTENAR = 0x01c,
  BL_INTREQR = 0x01e,
  BL_VPOSW = 0x02a,
  BL_SERDAT = 0x030,
  BL_SERPER = 0x032,
  BL_POTGO = 0x034,
  BL_BLTCON0 = 0x040,
  BL_COP1LC = 0x080,
  BL_COP2LC = 0x084,
  BL_COPJMP1 = 0x088,
  BL_COPJMP2 = 0x08a,
  BL_DIWSTRT = 0x08e,
  BL_DIWSTOP = 0x090,
  BL_DDFSTRT = 0x092,
  BL_DDFSTOP = 0x094,
  BL_DMACON = 0x096,
  BL_INTENA = 0x09a,
  BL_INTREQ = 0x09c,
  BL_ADKCON = 0x09e,
  BL_AUD0LC = 0x0a0,
  BL_BPL1PT = 0x0e0,
  BL_BPLCON0 = 0x100,
  BL_BPLCON1 = 0x102,
  BL_BPLCON2 = 0x104,
  BL_BPLCON3 = 0x106,
  BL_BPL1MOD = 0x108,
  BL_BPL2MOD = 0x10a,
  BL_BPLCON4 = 0x10c,
  BL_SPR0PT = 0x120,
  BL_SPR0POS = 0x140,
  BL_SPR0CTL = 0x142,
  BL_SPR0DATA = 0x144,
  BL_SPR0DATB = 0x146,
  BL_COLOR00 = 0x180,
  BL_BEAMCON0 = 0x1dc,
  BL_FMODE = 0x1fc,
  BL_COPPER_NOP = 0x1fe,
  BL_REGISTERS_END = 0x200,
};

#define BL_BPLCON0_DEPTH_SHIFT 12
#define BL_BPLCON0_COLOUR 0x0200
#define BL_BPLCON0_DUAL 0x0400
#define BL_BPLCON0_EIGHT_PLANES 0x0010  /* AGA: the fourth bit of the depth */
#define BL_BPLCON0_USE_BPLCON3 0x0001   /* ECS and AGA; OCS ignores it */
#define BL_BPLCON2_NO_HALF_BRITE 0x0200 /* KILLEHB */
#define BL_BPLCON4_DEFAULT 0x0011       /* AGA: sprites have the colours from 16, as on OCS */

#define BL_POINTER_BYTES 4 /* from one bitplane's pointer register to the next */
#define BL_AMIGA_MAX_DEPTH 6
#define BL_AMIGA_COLOURS 32
#define BL_AGA_COLOURS 256

#define BL_SPRITE_CHANNELS 8
#define BL_SPRITE_REGISTER_BYTES 8 /* from one channel's SPRxPOS to the next one's */

#define BL_LINE_CLOCKS 227 /* colour clocks, of two low-resolution pixels each */

/* A fetch takes 8 colour clocks for 16 pixels, which appear 17 pixels after it starts. */
#define BL_FETCH_CLOCKS 8
#define BL_FETCH_DELAY 17
