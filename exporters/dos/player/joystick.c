/* SPDX-License-Identifier: MIT-0 */
#include "exporters/dos/player/joystick.h"

#include "core/engine/base/inlining.h"
#include "exporters/dos/player/hardware.h"
#include "exporters/dos/player/timer.h"

#include <stdbool.h>

/* A write sets the port's bit for each axis, which then falls the later, the further right or down the stick
 * is. Without a stick it never falls. A button's bit is clear while it is pressed. */
#define GAME_PORT 0x201
#define AXIS_X 0x01
#define AXIS_Y 0x02
#define BUTTON_1 0x10
#define BUTTON_2 0x20

/* These are in the timer's ticks. An axis takes from 24 µs to about 1.1 ms. */
#define SHORTEST_CENTRE 100
#define LONGEST_PULSE 4000

typedef struct
{
  uint16_t x;
  uint16_t y;
  uint8_t port; /* as it was last read */
} Reading;

static bool is_present;
static Reading centre;
static uint32_t last_time;
static BlKeys last_keys;

/* An interrupt would make a pulse seem longer. */
static BL_COLD Reading
read_stick (uint16_t most_ticks)
{
  Reading reading = { 0 };
  uint16_t ticks;

  last_time = timer_now ();
  interrupts_off ();

  uint16_t start = timer_read_counter ();

  port_write (GAME_PORT, 0);
  do
    {
      ticks = timer_read_counter () - start;
      reading.port = port_read (GAME_PORT);
      if (reading.port & AXIS_X)
        reading.x = ticks;
      if (reading.port & AXIS_Y)
        reading.y = ticks;
    }
  while ((reading.port & (AXIS_X | AXIS_Y)) && ticks <= most_ticks);
  interrupts_on ();
  return reading;
}

BL_COLD void
joystick_open (void)
{
  centre = read_stick (LONGEST_PULSE);
  is_present =
      !(centre.port & (AXIS_X | AXIS_Y)) && centre.x >= SHORTEST_CENTRE && centre.y >= SHORTEST_CENTRE;
}

/* A stick counts as pushed when it is half-way out. */
static inline uint16_t
far_edge (uint16_t middle)
{
  return middle + middle / 2;
}

static BlKeys
key_for_axis (uint16_t ticks, uint16_t middle, BlKeys back, BlKeys forth)
{
  return ticks < middle / 2 ? back : ticks > far_edge (middle) ? forth : 0;
}

static BL_COLD BlKeys
read_keys (void)
{
  /* The last pulses are long over, unless the stick has been pulled out. */
  if (port_read (GAME_PORT) & (AXIS_X | AXIS_Y))
    return 0;

  Reading now = read_stick (far_edge (centre.x > centre.y ? centre.x : centre.y));

  return key_for_axis (now.x, centre.x, BL_KEY_LEFT, BL_KEY_RIGHT)
         | key_for_axis (now.y, centre.y, BL_KEY_UP, BL_KEY_DOWN) | (now.port & BUTTON_1 ? 0 : BL_KEY_FIRE)
         | (now.port & BUTTON_2 ? 0 : BL_KEY_FIRE2);
}

BlKeys
joystick_keys (void)
{
  /* After a skipped picture, the last pulses may still be running. */
  if (is_present && timer_now () - last_time > LONGEST_PULSE)
    last_keys = read_keys ();
  return last_keys;
}
