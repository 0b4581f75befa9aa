/* SPDX-License-Identifier: MIT-0 */
/* The custom chips and the two CIAs. */
#pragma once

#include "core/engine/amiga/registers.h"

#include <stdbool.h>
#include <stdint.h>

#define CUSTOM_BASE 0xdff000

/* In DMACON and INTENA, this bit says whether the others that are given are set or cleared. */
#define SET_BITS 0x8000
#define ALL_BITS 0x7fff

#define DMA_AUDIO 0x000f
#define DMA_SPRITES 0x0020
#define DMA_BLITTER 0x0040
#define DMA_COPPER 0x0080
#define DMA_BITPLANES 0x0100
#define DMA_MASTER 0x0200
#define DMA_BLITTER_PRIORITY 0x0400

#define INTERRUPT_VERTICAL_BLANK 0x0020
#define INTERRUPT_AUDIO 0x0780
#define INTERRUPT_CIA_B 0x2000
#define INTERRUPT_MASTER 0x4000

#define CIA_A ((volatile uint8_t *) 0xbfe001)
#define CIA_B ((volatile uint8_t *) 0xbfd000)

enum
{
  CIA_PORT_A = 0x000,
  CIA_TIMER_A_LOW = 0x400,
  CIA_TIMER_A_HIGH = 0x500,
  CIA_TIMER_B_LOW = 0x600,
  CIA_TIMER_B_HIGH = 0x700,
  CIA_COUNTER_LOW = 0x800,
  CIA_COUNTER_MIDDLE = 0x900,
  CIA_COUNTER_HIGH = 0xa00,
  CIA_SERIAL = 0xc00,
  CIA_INTERRUPTS = 0xd00,
  CIA_CONTROL_A = 0xe00,
  CIA_CONTROL_B = 0xf00,
};

static inline volatile void *
custom (int name)
{
  return (volatile uint8_t *) CUSTOM_BASE + name;
}

static inline uint16_t
custom_read (int name)
{
  return *(volatile uint16_t *) custom (name);
}

/* For a 68000, gcc never writes a volatile zero with clr, which would read the register first. */
static inline void
custom_write (int name, uint16_t value)
{
  *(volatile uint16_t *) custom (name) = value;
}

/* An interrupt can still come just after the write, but not after the read. */
static inline void
disable_interrupts (uint16_t bits)
{
  custom_write (BL_INTENA, bits);
  (void) custom_read (BL_INTENAR);
  __asm__ volatile("" ::: "memory");
}

static inline void
enable_interrupts (uint16_t bits)
{
  __asm__ volatile("" ::: "memory");
  custom_write (BL_INTENA, SET_BITS | bits);
}

static inline void
start_copper_list_next_frame (const uint16_t *list)
{
  /* All of the list must be in memory by now. */
  __asm__ volatile("" ::: "memory");
  *(volatile uint32_t *) custom (BL_COP1LC) = (uintptr_t) list;
}

/* `beam` is VPOSR and VHPOSR. */
static inline uint16_t
line_of_beam (uint32_t beam)
{
  return beam >> 8 & 0x1ff;
}

static inline uint16_t
beam_line (void)
{
  return line_of_beam (*(volatile uint32_t *) custom (BL_VPOSR));
}

/* Returns whether one has since the request for its interrupt was last cleared. */
static inline bool
frame_has_begun (void)
{
  return custom_read (BL_INTREQR) & INTERRUPT_VERTICAL_BLANK;
}
