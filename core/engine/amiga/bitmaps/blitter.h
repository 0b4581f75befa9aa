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
#define BL_BLIT_ZEROS 0x01000000u  /* D = 0 */
#define BL_BLIT_ONES 0x01ff0000u   /* D = 1 */

/* BLTAFWM and BLTALWM as one number. */
#define BL_BLIT_ALL_WORDS 0xffffffffu
#define BL_BLIT_NO_LAST_WORD 0xffff0000u

#define BL_BLIT_ROWS_SHIFT 6
#define BL_BLIT_WORDS_MASK 63
#define BL_BLIT_MAX_ROWS 1023 /* one more would be written as 0 */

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

/* DMACON and DMACONR, in bytes from that record, and what they say of the blitter. */
#define BL_BLITTER_TO_DMACON 0x56
#define BL_BLITTER_TO_DMACONR (-0x3e)
#define BL_BLITTER_BUSY_BIT 6 /* of the high byte */
#define BL_BLITTER_PRIORITY_ON 0x8400
#define BL_BLITTER_PRIORITY_OFF 0x0400

static inline uint16_t
bl_blit_size (uint16_t words, uint16_t rows)
{
  return rows << BL_BLIT_ROWS_SHIFT | words;
}

/* No register may be written while a blit goes on, so a wait comes before each.
 *
 * By itself the processor can use only every other bus cycle, and wastes those of its slow instructions. So a
 * blit starts without the blitter's priority, and the next is prepared in stolen cycles. A wait first gives
 * the priority back, so as to steal none. */
#ifdef __m68k__

static inline void
bl_blitter_set_dma (BlBlitter *blitter, uint16_t bits)
{
  *(volatile uint16_t *) ((volatile uint8_t *) blitter + BL_BLITTER_TO_DMACON) = bits;
}

static inline void
bl_blitter_wait (BlBlitter *blitter)
{
  bl_blitter_set_dma (blitter, BL_BLITTER_PRIORITY_ON);
  __asm__ volatile("1: btst %1, %c2(%0)\n\tbne.s 1b"
                   :
                   : "a"(blitter), "i"(BL_BLITTER_BUSY_BIT), "i"(BL_BLITTER_TO_DMACONR)
                   : "cc");
}

static inline void
bl_blitter_start (BlBlitter *blitter, uint16_t size)
{
  bl_blitter_set_dma (blitter, BL_BLITTER_PRIORITY_OFF);
  blitter->size = size;
}

#else

static inline void
bl_blitter_wait (BlBlitter *blitter)
{
}

static inline void
bl_blitter_start (BlBlitter *blitter, uint16_t size)
{
  blitter->size = size;
  blitter->run (blitter);
}

#endif
