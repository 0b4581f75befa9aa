/* SPDX-License-Identifier: MIT-0 */
/* Moves many bytes of far memory at a time. Sizes are at most 32K, so no real-mode offset reaches 64K.
 *
 * A cursor points into a window, of which there is one at a time. Any other far access closes it. */
#pragma once

#include "core/engine/base/far.h"

#ifdef BL_REAL_MODE

/* An offset from FS. */
typedef uint32_t BlCursor;

static inline BlFar
bl_far_from_near (const void *pointer)
{
  uint16_t segment;

  __asm__("movw %%ds, %0" : "=r"(segment));
  return ((BlFar) segment << 4) + (uintptr_t) pointer;
}

static inline BlCursor
bl_open_window (BlFar start)
{
  __asm__ volatile("movw %w0, %%fs" : : "r"(start >> 4) : "memory");
  return start & 15;
}

static inline uint8_t
bl_cursor_next (BlCursor *cursor)
{
  uint8_t value;

  __asm__ volatile("movb %%fs:(%1), %0" : "=q"(value) : "r"((*cursor)++));
  return value;
}

static inline uint32_t
bl_cursor_read32 (BlCursor cursor)
{
  uint32_t value;

  __asm__ volatile("movl %%fs:(%1), %0" : "=r"(value) : "r"(cursor));
  return value;
}

static inline void
bl_cursor_copy (BlCursor *to, BlCursor *from, uint16_t count)
{
  __asm__ volatile("pushw %%fs\n\tpopw %%es\n\trep movsb %%fs:(%%si), %%es:(%%di)\n\tpushw %%ds\n\tpopw %%es"
                   : "+D"(*to), "+S"(*from), "+c"(count)
                   :
                   : "memory");
}

static inline void
bl_far_copy (BlFar to, BlFar from, uint16_t bytes)
{
  BlCursor source = bl_open_window (from);
  BlCursor target = to & 15;
  uint16_t words = bytes / 2;

  __asm__ volatile("movw %w3, %%es\n\trep movsw %%fs:(%%si), %%es:(%%di)\n\tpushw %%ds\n\tpopw %%es"
                   : "+D"(target), "+S"(source), "+c"(words)
                   : "r"(to >> 4)
                   : "memory");
}

#else

typedef uint8_t *BlCursor;

/* Without this, gcc keeps a 68000's cursors in data registers, and a copy takes twice as long. */
#ifdef __m68k__
#define BL_PIN_CURSORS(a, b) __asm__("" : "+a"(a), "+a"(b))
#else
#define BL_PIN_CURSORS(a, b)
#endif

static inline BlFar
bl_far_from_near (void *pointer)
{
  return pointer;
}

static inline BlCursor
bl_open_window (BlFar start)
{
  return start;
}

static inline uint8_t
bl_cursor_next (BlCursor *cursor)
{
  return *(*cursor)++;
}

static inline uint32_t
bl_cursor_read32 (const uint8_t *cursor)
{
  return *(const uint32_t *) (const void *) cursor;
}

/* Copies upwards a byte at a time, and moves both cursors on. `count` is not 0. In this form gcc gives a
 * 68000 a loop of two instructions. */
static inline void
bl_cursor_copy (BlCursor *to, BlCursor *from, uint16_t count)
{
  BlCursor target = *to;
  BlCursor source = *from;

  count--;
  do
    {
      *target++ = *source++;
      BL_PIN_CURSORS (target, source);
    }
  while (--count != UINT16_MAX);
  BL_PIN_CURSORS (target, source);
  *to = target;
  *from = source;
}

/* Copies upwards. The addresses and the size are even. */
static inline void
bl_far_copy (BlFar to, const uint8_t *from, uint16_t bytes)
{
  uint16_t *target = (void *) to;
  const uint16_t *source = (const void *) from;

  for (uint16_t words = bytes / 2; --words != UINT16_MAX;)
    *target++ = *source++;
}

#endif
