/* SPDX-License-Identifier: MIT-0 */
#include "exporters/amiga/player/input.h"

#include "core/engine/base/inlining.h"
#include "exporters/amiga/player/hardware.h"

enum
{
  CODE_R = 0x13,
  CODE_P = 0x19,
  CODE_KEYPAD_2 = 0x1e,
  CODE_K = 0x27,
  CODE_KEYPAD_4 = 0x2d,
  CODE_KEYPAD_6 = 0x2f,
  CODE_X = 0x32,
  CODE_M = 0x37,
  CODE_KEYPAD_8 = 0x3e,
  CODE_SPACE = 0x40,
  CODE_KEYPAD_ENTER = 0x43,
  CODE_RETURN = 0x44,
  CODE_ESCAPE = 0x45,
  CODE_UP = 0x4c,
  CODE_DOWN = 0x4d,
  CODE_RIGHT = 0x4e,
  CODE_LEFT = 0x4f,
  CODE_CONTROL = 0x63,
  CODE_LEFT_ALT = 0x64,
  CODE_RIGHT_ALT = 0x65,
  CODE_RELEASED = 0x80,
};

#define CIA_TIMERS_AND_ALARM 0x07
#define CIA_BYTE_HAS_ARRIVED 0x08
#define CIA_SERIAL_OUTPUT 0x40
#define CIA_PORT_2_FIRE 0x80

/* The keyboard wants its line held low for 85 µs. Three changes of raster line take at least 128. */
#define HANDSHAKE_LINES 3

/* A joystick is read through the mouse's counters, so up and down come as a Gray code. */
#define JOYSTICK_RIGHT 0x0002
#define JOYSTICK_LEFT 0x0200
#define JOYSTICK_GRAY_DOWN 0x0001
#define JOYSTICK_GRAY_UP 0x0100

/* The second button grounds a paddle's pin, which reads as 1 only while it is an output that is set high. */
#define POT_PINS_HIGH 0xff00
#define POT_PORT_2_PIN_9 0x4000

static const struct
{
  uint16_t code;
  BlKeys meaning;
} bindings[] = {
  { CODE_UP, BL_KEY_UP },         { CODE_KEYPAD_8, BL_KEY_UP },    { CODE_DOWN, BL_KEY_DOWN },
  { CODE_KEYPAD_2, BL_KEY_DOWN }, { CODE_LEFT, BL_KEY_LEFT },      { CODE_KEYPAD_4, BL_KEY_LEFT },
  { CODE_RIGHT, BL_KEY_RIGHT },   { CODE_KEYPAD_6, BL_KEY_RIGHT }, { CODE_SPACE, BL_KEY_FIRE },
  { CODE_CONTROL, BL_KEY_FIRE },  { CODE_RETURN, BL_KEY_FIRE },    { CODE_KEYPAD_ENTER, BL_KEY_FIRE },
  { CODE_X, BL_KEY_FIRE2 },       { CODE_LEFT_ALT, BL_KEY_FIRE2 }, { CODE_RIGHT_ALT, BL_KEY_FIRE2 },
  { CODE_P, BL_KEY_PAUSE },
};

#define BINDINGS (sizeof bindings / sizeof *bindings)

static bool is_down[BINDINGS];
static BlKeys held;
static BlKeys tapped; /* pressed since the last frame, so that a short tap is not lost */
static uint16_t commands;
static uint8_t missed_interrupts;

static void
acknowledge_key (void)
{
  CIA_A[CIA_CONTROL_A] |= CIA_SERIAL_OUTPUT;
  for (int i = 0; i < HANDSHAKE_LINES; i++)
    for (uint16_t line = beam_line (); beam_line () == line;)
      continue;
  CIA_A[CIA_CONTROL_A] &= ~CIA_SERIAL_OUTPUT;
}

/* A direction or a button is held for as long as any of its keys is down. */
static void
move_key (uint8_t code, bool is_pressed)
{
  BlKeys before = held;

  held = 0;
  for (uint32_t i = 0; i < BINDINGS; i++)
    {
      if (bindings[i].code == code)
        is_down[i] = is_pressed;
      if (is_down[i])
        held |= bindings[i].meaning;
    }
  tapped |= held & ~before;
}

BL_COLD void
bl_input_take_key (void)
{
  /* The key's code arrives inverted, with its top bit last. */
  uint8_t sent = ~CIA_A[CIA_SERIAL];
  uint8_t code = sent >> 1 | sent << 7;

  acknowledge_key ();
  if (code & CODE_RELEASED)
    move_key (code & ~CODE_RELEASED, false);
  else if (code == CODE_K)
    commands ^= BL_COMMAND_SWITCH_INERTIA;
  else if (code == CODE_R)
    commands ^= BL_COMMAND_SWITCH_RASTER_BAR;
  else if (code == CODE_ESCAPE)
    commands |= BL_COMMAND_QUIT;
  else if (code == CODE_M)
    commands |= BL_COMMAND_NEXT_LEVEL;
  else
    move_key (code, true);
}

void
input_open_joystick (void)
{
  custom_write (BL_POTGO, POT_PINS_HIGH);
}

void
input_poll (void)
{
  uint8_t interrupts = CIA_A[CIA_INTERRUPTS];

  missed_interrupts |= interrupts;
  if (interrupts & CIA_BYTE_HAS_ARRIVED)
    bl_input_take_key ();
}

BlKeys
input_keys (void)
{
  uint16_t counters = custom_read (BL_JOY1DAT);
  uint16_t gray = counters ^ counters >> 1;
  BlKeys keys = held | tapped;

  tapped = 0;
  if (counters & JOYSTICK_RIGHT)
    keys |= BL_KEY_RIGHT;
  if (counters & JOYSTICK_LEFT)
    keys |= BL_KEY_LEFT;
  if (gray & JOYSTICK_GRAY_DOWN)
    keys |= BL_KEY_DOWN;
  if (gray & JOYSTICK_GRAY_UP)
    keys |= BL_KEY_UP;
  if (!(CIA_A[CIA_PORT_A] & CIA_PORT_2_FIRE))
    keys |= BL_KEY_FIRE;
  if (!(custom_read (BL_POTGOR) & POT_PORT_2_PIN_9))
    keys |= BL_KEY_FIRE2;
  return keys;
}

uint16_t
input_take_commands (void)
{
  uint16_t given = commands;

  commands = 0;
  return given;
}

uint8_t
input_take_missed_interrupts (void)
{
  uint8_t missed = missed_interrupts & CIA_TIMERS_AND_ALARM;

  missed_interrupts = 0;
  return missed;
}
