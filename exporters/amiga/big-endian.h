/* SPDX-License-Identifier: MIT-0 */
/* Reads and writes big-endian numbers at any address. It needs no GLib, because the kit's disk tool uses it.
 */
#pragma once

#include <stdint.h>

static inline uint32_t
bl_get_be16 (const uint8_t *at)
{
  return (uint32_t) at[0] << 8 | at[1];
}

static inline uint32_t
bl_get_be32 (const uint8_t *at)
{
  return bl_get_be16 (at) << 16 | bl_get_be16 (at + 2);
}

/* Returns the address after the number. */
static inline uint8_t *
bl_put_be32 (uint8_t *at, uint32_t value)
{
  for (int shift = 24; shift >= 0; shift -= 8)
    *at++ = (uint8_t) (value >> shift);
  return at;
}
