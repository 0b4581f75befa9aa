/* SPDX-License-Identifier: MIT-0 */
/* The input of one step, whether from a joystick, a keyboard or a script. */
#pragma once

#include <stdint.h>

enum
{
  BL_KEY_LEFT = 1 << 0,
  BL_KEY_RIGHT = 1 << 1,
  BL_KEY_UP = 1 << 2,
  BL_KEY_DOWN = 1 << 3,
  BL_KEY_FIRE = 1 << 4,
  BL_KEY_FIRE2 = 1 << 5,
  BL_KEY_PAUSE = 1 << 6,

  BL_KEYS_DIRECTIONS = BL_KEY_LEFT | BL_KEY_RIGHT | BL_KEY_UP | BL_KEY_DOWN,
};

typedef uint16_t BlKeys;

/* These keys steer the player and not the game: K, M, R and Esc. The session obeys them. */
enum
{
  BL_COMMAND_SWITCH_INERTIA = 1 << 0,
  BL_COMMAND_NEXT_LEVEL = 1 << 1,
  BL_COMMAND_SWITCH_RASTER_BAR = 1 << 2,
  BL_COMMAND_QUIT = 1 << 3,
};

/* These two return -1, 0 or 1. Opposite keys cancel. */
static inline int16_t
bl_keys_across (BlKeys keys)
{
  return ((keys & BL_KEY_RIGHT) != 0) - ((keys & BL_KEY_LEFT) != 0);
}

static inline int16_t
bl_keys_down (BlKeys keys)
{
  return ((keys & BL_KEY_DOWN) != 0) - ((keys & BL_KEY_UP) != 0);
}
