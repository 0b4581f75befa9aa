/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/loader/unpack.h"

#include "core/engine/base/inlining.h"
#include "core/engine/loader/far-bytes.h"

#define LONG_LENGTH 15
#define SHORTEST_MATCH 4
#define DISTANCE_BYTES 2

/* Adds the bytes that continue a length. The caller finds out if the block's end has cut them off. */
static inline uint16_t
extend_length (uint16_t length, BlCursor *in, BlCursor end)
{
  uint16_t more = UINT8_MAX;

  while (more == UINT8_MAX && *in != end)
    {
      more = bl_cursor_next (in);
      length += more;
    }
  return length;
}

/* Writing follows reading through the block. When it catches up, the rest is already in its place. A length
 * that wraps round is wrong, but it is checked like any other. */
BL_NOINLINE bool
bl_unpack_block (BlFar block, uint16_t bytes, uint16_t packed_bytes)
{
  BlCursor start = bl_open_window (block);
  BlCursor end = start + bytes;
  BlCursor in = end - packed_bytes;
  BlCursor out = start;

  while (out != in && in != end)
    {
      uint16_t token = bl_cursor_next (&in);
      uint16_t length = token >> 4;

      if (length != 0)
        {
          if (length == LONG_LENGTH)
            length = extend_length (length, &in, end);
          if ((uint16_t) (length - 1) >= (uint16_t) (end - in))
            return false;
          bl_cursor_copy (&out, &in, length);
        }
      if ((uint16_t) (end - in) < DISTANCE_BYTES)
        return false;

      uint16_t distance = bl_cursor_next (&in);

      distance |= bl_cursor_next (&in) << 8;
      length = token & LONG_LENGTH;
      if (length == LONG_LENGTH)
        length = extend_length (length, &in, end);
      length += SHORTEST_MATCH;
      if (distance > (uint16_t) (out - start) || (uint16_t) (length - 1) >= (uint16_t) (in - out))
        return false;

      BlCursor match = out - distance;

      bl_cursor_copy (&out, &match, length);
    }
  return out == in;
}
