/* SPDX-License-Identifier: MIT-0 */
/* Memory that may lie outside the 64K data segment of a real-mode program. Elsewhere it is a plain pointer.
 */
#pragma once

#include "core/engine/base/tally.h"

#include <stddef.h>
#include <stdint.h>

#ifdef BL_REAL_MODE

/* A linear address below 1 MB. */
typedef uint32_t BlFar;

/* Each access makes its own segment, because a 386 faults on an offset of 64K or more. They use FS. */
static inline uint16_t
bl_far_read16 (BlFar address)
{
  uint16_t value;

  __asm__ volatile("movw %w1, %%fs\n\tmovw %%fs:(%2), %0"
                   : "=r"(value)
                   : "r"(address >> 4), "r"(address & 15)
                   : "memory");
  return value;
}

static inline void
bl_far_write16 (BlFar address, uint16_t value)
{
  __asm__ volatile("movw %w1, %%fs\n\tmovw %0, %%fs:(%2)"
                   :
                   : "r"(value), "r"(address >> 4), "r"(address & 15)
                   : "memory");
}

#else

typedef uint8_t *BlFar;

static inline uint16_t
bl_far_read16 (BlFar address)
{
  return *(const uint16_t *) (const void *) address;
}

static inline void
bl_far_write16 (BlFar address, uint16_t value)
{
#ifdef BL_KEEPS_TALLY
  if (bl_tally ()->before_write != NULL)
    bl_tally ()->before_write (bl_tally ()->data, address);
#endif
  *(uint16_t *) (void *) address = value;
}

#endif

/* Far memory holds only words. A 32-bit number there is two of them, the high one first on every machine. */
static inline uint32_t
bl_far_read32 (BlFar address)
{
#ifdef __m68k__
  return *(const uint32_t *) (const void *) address;
#else
  return (uint32_t) bl_far_read16 (address) << 16 | bl_far_read16 (address + 2);
#endif
}

/* A member of a record in far memory. */
#define BL_FAR_MEMBER(record, Type, member) ((record) + offsetof (Type, member))
#define BL_FAR_GET(record, Type, member) bl_far_read16 (BL_FAR_MEMBER (record, Type, member))
#define BL_FAR_GET32(record, Type, member) bl_far_read32 (BL_FAR_MEMBER (record, Type, member))
