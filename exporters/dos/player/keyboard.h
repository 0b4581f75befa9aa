/* SPDX-License-Identifier: MIT-0 */
/* The keyboard, with any number of keys down at once. */
#pragma once

#include "core/engine/game/keys.h"

#include <stdbool.h>

/* Scan codes of set 1, which name a key's place on a US keyboard. */
typedef enum
{
  SCAN_ESCAPE = 0x01,
  SCAN_R = 0x13,
  SCAN_ENTER = 0x1c,
  SCAN_CONTROL = 0x1d,
  SCAN_K = 0x25,
  SCAN_M = 0x32,
  SCAN_SPACE = 0x39,
  SCAN_UP = 0x48,
  SCAN_LEFT = 0x4b,
  SCAN_RIGHT = 0x4d,
  SCAN_DOWN = 0x50,

  /* Added to the code of a key that comes after the prefix $E0. */
  SCAN_EXTENDED = 0x80,
  SCAN_CODES = 0x100,
} ScanCode;

void keyboard_open (void);
void keyboard_close (void);

/* The keys that are down, or were tapped since the last call. */
BlKeys keyboard_keys (void);

/* Whether a key has gone down since the last call for it. */
bool keyboard_take_press (ScanCode key);
