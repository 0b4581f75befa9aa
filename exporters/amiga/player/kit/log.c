/* SPDX-License-Identifier: MIT-0 */
/* The Amiga's log is its serial port, which sends whether or not anything is plugged in. */
#include "core/engine/game/hooks.h"
#include "exporters/amiga/player/serial.h"

void
bl_hook_log (const char *line)
{
  serial_write (line);
  serial_write ("\n");
}
