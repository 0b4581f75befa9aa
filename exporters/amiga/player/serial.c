/* SPDX-License-Identifier: MIT-0 */
#include "exporters/amiga/player/serial.h"

#include "exporters/amiga/player/hardware.h"

#define PAL_CLOCKS_A_SECOND 3546895
#define BAUD 9600
#define STOP_BIT 0x0100
#define BUFFER_IS_EMPTY 0x2000

void
serial_set_speed (void)
{
  custom_write (BL_SERPER, PAL_CLOCKS_A_SECOND / BAUD - 1);
}

void
serial_write (const char *text)
{
  serial_set_speed ();
  for (; *text != '\0'; text++)
    {
      while (!(custom_read (BL_SERDATR) & BUFFER_IS_EMPTY))
        continue;
      custom_write (BL_SERDAT, STOP_BIT | (uint8_t) *text);
    }
}
