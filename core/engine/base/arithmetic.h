/* SPDX-License-Identifier: MIT-0 */
/* The 68000 multiplies and divides by 16 bits in one instruction, and by 32 only through a slow routine. */
#pragma once

#include <stdint.h>

static inline uint32_t
bl_multiply (uint16_t a, uint16_t b)
{
#ifdef __m68k__
  /* Left to itself, gcc often widens both first and calls the slow routine. The time goes with the bits that
   * are set in `b`. */
  uint32_t product;

  __asm__("mulu.w %2, %0" : "=d"(product) : "0"(a), "dmi"(b) : "cc");
  return product;
#else
  return (uint32_t) a * b;
#endif
}

static inline int32_t
bl_multiply_signed (int16_t a, int16_t b)
{
#ifdef __m68k__
  int32_t product;

  __asm__("muls.w %2, %0" : "=d"(product) : "0"(a), "dmi"(b) : "cc");
  return product;
#else
  return (int32_t) a * b;
#endif
}

/* Returns the quotient in the low word and the remainder in the high one. The quotient must fit its word. */
static inline uint32_t
bl_divide_both (uint32_t dividend, uint16_t divisor)
{
#ifdef __m68k__
  __asm__("divu.w %1, %0" : "+d"(dividend) : "d"(divisor) : "cc");
  return dividend;
#else
  return dividend % divisor << 16 | dividend / divisor;
#endif
}

static inline uint16_t
bl_divide (uint32_t dividend, uint16_t divisor)
{
  return (uint16_t) bl_divide_both (dividend, divisor);
}

static inline uint16_t
bl_remainder (uint32_t dividend, uint16_t divisor)
{
  uint32_t high = bl_divide_both (dividend >> 16, divisor) & 0xffff0000u;

  return bl_divide_both (high | (dividend & 0xffff), divisor) >> 16;
}

static inline int32_t
bl_clamp (int32_t value, int32_t least, int32_t most)
{
  return value < least ? least : value > most ? most : value;
}
