/* SPDX-License-Identifier: MIT-0 */
/* The Amiga's blitter. On the 68000 this record lies over its registers; on the host, a model reads it. */
#pragma once

#include <stdint.h>

/* BLTCON0 and BLTCON1 as one number: the channels in use and the minterm. A is the mask where there is one.
 */
#define BL_BLIT_COPY 0x09f00000u   /* D = A */
#define BL_BLIT_CUT 0x0fca0000u    /* D = B under A, else C */
#define BL_BLIT_CUT_OR 0x0fce0000u /* D = B under A, else B or C */
#define BL_BLIT_CLEAR 0x0b0a0000u  /* D = 0 under A, else C */
#define BL_BLIT_OR 0x0bfa0000u     /* D = A or C */

/* BLTAFWM and BLTALWM as one number. */
#define BL_BLIT_ALL_WORDS 0xffffffffu
#define BL_BLIT_NO_LAST_WORD 0xffff0000u

#define BL_BLIT_ROWS_SHIFT 6
#define BL_BLIT_WORDS_MASK 63

typedef volatile struct BlBlitter BlBlitter;

struct BlBlitter
{
  uint32_t control;
  uint32_t masks;
  const uint8_t *c;
  const uint8_t *b;
  const uint8_t *a;
  uint8_t *d;
  uint16_t size;
  uint16_t later_chip_sets[3];
  int16_t c_modulo;
  int16_t b_modulo;
  int16_t a_modulo;
  int16_t d_modulo;
#ifndef __m68k__
  void (*run) (BlBlitter *blitter);
#endif
};

/* No register may be written while a blit goes on. A routine in assembly may have taken away the blitter's
 * priority, which this gives back. */
static inline void
bl_blitter_wait (BlBlitter *blitter)
{
#ifdef __m68k__
  /* DMACON, and DMACONR's busy bit. */
  __asm__ volatile("move.w #0x8400, 0x56(%0)\n1: btst #6, -0x3e(%0)\n\tbne.s 1b" : : "a"(blitter) : "cc");
#else
  (void) blitter;
#endif
}

static inline uint16_t
bl_blit_size (uint16_t words, uint16_t rows)
{
  return rows << BL_BLIT_ROWS_SHIFT | words;
}

static inline void
bl_blitter_start (BlBlitter *blitter, uint16_t size)
{
  blitter->size = size;
#ifndef __m68k__
  blitter->run (blitter);
#endif
}
