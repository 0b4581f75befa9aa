/* SPDX-License-Identifier: MIT-0 */
#include "exporters/dos/player/keyboard.h"

#include "exporters/dos/player/dos.h"
#include "exporters/dos/player/hardware.h"

#define KEYBOARD_INTERRUPT 0x09
#define BIOS_HELD_MODIFIERS 0x030f /* Shift, Ctrl and Alt */

/* Scan codes of set 1, which name a key's place on a US keyboard. */
typedef enum
{
  SCAN_ESCAPE = 0x01,
  SCAN_R = 0x13,
  SCAN_P = 0x19,
  SCAN_ENTER = 0x1c,
  SCAN_CONTROL = 0x1d,
  SCAN_K = 0x25,
  SCAN_X = 0x2d,
  SCAN_M = 0x32,
  SCAN_ALT = 0x38,
  SCAN_SPACE = 0x39,
  SCAN_UP = 0x48,
  SCAN_LEFT = 0x4b,
  SCAN_RIGHT = 0x4d,
  SCAN_DOWN = 0x50,

  /* Added to the code of a key that comes after the prefix $E0. */
  SCAN_EXTENDED = 0x80,
  SCAN_CODES = 0x100,
} ScanCode;

/* These are in keyboard-handler.S. */
void keyboard_handler (void);
extern volatile bool keyboard_is_down[SCAN_CODES];
extern volatile bool keyboard_was_pressed[SCAN_CODES];

static DosVector bios_handler;

void
keyboard_open (void)
{
  bios_handler = dos_hook (KEYBOARD_INTERRUPT, keyboard_handler);
}

void
keyboard_close (void)
{
  /* The BIOS has missed the release of any that was down at the start. */
  bl_far_write16 (BIOS_SHIFT_KEYS, bl_far_read16 (BIOS_SHIFT_KEYS) & ~BIOS_HELD_MODIFIERS);
  dos_unhook (KEYBOARD_INTERRUPT, bios_handler);
}

/* Returns whether a key has gone down since the last call for it. */
static bool
take_press (ScanCode key)
{
  if (!keyboard_was_pressed[key])
    return false;
  keyboard_was_pressed[key] = false;
  return true;
}

/* Each code stands for two keys, one with the prefix and one without: the cursor key and the keypad's, both
 * Enter keys, or both Ctrl or Alt keys. */
static BlKeys
key_if_down (ScanCode code, BlKeys key)
{
  ScanCode twin = code | SCAN_EXTENDED;
  bool was_tapped = take_press (code);

  was_tapped |= take_press (twin);
  return was_tapped || keyboard_is_down[code] || keyboard_is_down[twin] ? key : 0;
}

BlKeys
keyboard_keys (void)
{
  return key_if_down (SCAN_LEFT, BL_KEY_LEFT) | key_if_down (SCAN_RIGHT, BL_KEY_RIGHT)
         | key_if_down (SCAN_UP, BL_KEY_UP) | key_if_down (SCAN_DOWN, BL_KEY_DOWN)
         | key_if_down (SCAN_CONTROL, BL_KEY_FIRE) | key_if_down (SCAN_SPACE, BL_KEY_FIRE)
         | key_if_down (SCAN_ENTER, BL_KEY_FIRE) | key_if_down (SCAN_ALT, BL_KEY_FIRE2)
         | key_if_down (SCAN_X, BL_KEY_FIRE2) | key_if_down (SCAN_P, BL_KEY_PAUSE);
}

uint16_t
keyboard_take_commands (void)
{
  return (take_press (SCAN_ESCAPE) ? BL_COMMAND_QUIT : 0)
         | (take_press (SCAN_K) ? BL_COMMAND_SWITCH_INERTIA : 0)
         | (take_press (SCAN_M) ? BL_COMMAND_NEXT_LEVEL : 0)
         | (take_press (SCAN_R) ? BL_COMMAND_SWITCH_RASTER_BAR : 0);
}
