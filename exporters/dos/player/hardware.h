/* SPDX-License-Identifier: MIT-0 */
/* Ports and the interrupt flag. */
#pragma once

#include "core/engine/loader/far-bytes.h"

#define BIOS_SHIFT_KEYS 0x417
#define BIOS_TIMER_TICKS 0x46c

static inline uint8_t
port_read (uint16_t port)
{
  uint8_t value;

  __asm__ volatile("inb %1, %0" : "=a"(value) : "Nd"(port));
  return value;
}

static inline void
port_write (uint16_t port, uint8_t value)
{
  __asm__ volatile("outb %0, %1" : : "a"(value), "Nd"(port));
}

/* Writes a register behind an index port, whose data port is the next. */
static inline void
port_write_indexed (uint16_t port, uint8_t index, uint8_t value)
{
  __asm__ volatile("outw %0, %1" : : "a"((uint16_t) (value << 8 | index)), "Nd"(port));
}

static inline void
interrupts_off (void)
{
  __asm__ volatile("cli" : : : "memory");
}

static inline void
interrupts_on (void)
{
  __asm__ volatile("sti" : : : "memory");
}

/* None comes in until the instruction after STI has run, so this one may be followed by interrupts_off(). */
static inline void
interrupts_let_in (void)
{
  __asm__ volatile("sti\n\tnop" : : : "memory");
}

static inline void
far_write8 (uint16_t segment, uint16_t offset, uint8_t value)
{
  __asm__ volatile("movw %0, %%fs\n\tmovb %2, %%fs:(%1)"
                   :
                   : "r"(segment), "r"((uint32_t) offset), "q"(value)
                   : "memory");
}

/* Reads `count` bytes, `step` bytes apart. Their offsets wrap at 64K. */
static inline void
far_gather (uint16_t segment, uint16_t offset, uint16_t step, uint16_t count, uint8_t *bytes)
{
  __asm__ volatile("movw %w3, %%fs\n"
                   "1: movb %%fs:(%%si), %%al\n\t"
                   "movb %%al, (%%di)\n\t"
                   "addw %w4, %%si\n\t"
                   "incw %%di\n\t"
                   "loop 1b"
                   : "+S"(offset), "+D"(bytes), "+c"(count)
                   : "b"(segment), "d"(step)
                   : "eax", "cc", "memory");
}
