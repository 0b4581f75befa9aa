/* SPDX-License-Identifier: MIT-0 */
/* A game's log. Each player says where the lines go. */
#include "exporters/kit/player/format.h"
#include "exporters/kit/player/kit-world.h"

#define DELETE 0x7f

void
kit_log (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  char *line = bl_kit_format (format, arguments);

  va_end (arguments);
  /* One call makes one line, also for a programmer who ends it as for printf. */
  for (char *byte = line; *byte != '\0'; byte++)
    if ((uint8_t) *byte < ' ' || *byte == DELETE)
      *byte = *byte == '\n' && byte[1] == '\0' ? '\0' : ' ';
  bl_hook_log (line);
}
