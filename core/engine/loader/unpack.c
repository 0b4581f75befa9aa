/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/loader/unpack.h"

#include "core/engine/base/inlining.h"
#include "core/engine/loader/far-bytes.h"

#define LONG_LENGTH 15
#define SHORTEST_MATCH 4
#define DISTANCE_BYTES 2

/* Adds the bytes that continue a length. A length that the block's end cuts off is too long for any block. */
static inline uint32_t
extend_length (BlCursor *in, BlCursor end)
{
  uint32_t length = LONG_LENGTH;

  for (uint8_t more = UINT8_MAX; more == UINT8_MAX; length += more)
    {
      if (*in == end)
        return UINT16_MAX;
      more = bl_cursor_read8 ((*in)++);
    }
  return length;
}

/* Writing follows reading through the block. When it catches up, the rest is already in its place. */
BL_NOINLINE bool
bl_unpack_block (BlFar block, uint16_t bytes, uint16_t packed_bytes)
{
  BlCursor start = bl_open_window (block);
  BlCursor end = start + bytes;
  BlCursor in = end - packed_bytes;

  for (BlCursor out = start; out != in;)
    {
      if (in == end)
        return false;

      uint32_t token = bl_cursor_read8 (in++);
      uint32_t length = token >> 4;

      if (length == LONG_LENGTH)
        length = extend_length (&in, end);
      if (length + DISTANCE_BYTES > (uint32_t) (end - in))
        return false;
      if (length != 0)
        bl_cursor_copy (&out, &in, length);

      uint32_t distance = bl_cursor_read8 (in++);

      distance |= (uint16_t) (bl_cursor_read8 (in++) << 8);
      length = token & LONG_LENGTH;
      if (length == LONG_LENGTH)
        length = extend_length (&in, end);
      length += SHORTEST_MATCH;
      if (distance > (uint32_t) (out - start) || length > (uint32_t) (in - out))
        return false;

      BlCursor match = out - distance;

      bl_cursor_copy (&out, &match, length);
    }
  return true;
}
