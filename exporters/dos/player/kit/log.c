/* SPDX-License-Identifier: MIT-0 */
/* The log on DOS is a file beside the program, which each run that logs starts afresh. */
#include "core/engine/game/hooks.h"
#include "exporters/dos/player/dos.h"

#define LOG_FILE "LOG.TXT"

/* The file is closed after each line, so that it is whole after a crash. A disk that cannot be written is
 * tried only once. */
void
bl_hook_log (const char *line)
{
  static bool has_begun;
  static bool has_failed;

  if (has_failed)
    return;

  int file = has_begun ? dos_append (LOG_FILE) : dos_create (LOG_FILE);

  has_begun = true;
  has_failed = file == DOS_NO_FILE;
  if (has_failed)
    return;
  dos_write (file, line);
  dos_write (file, "\r\n");
  dos_close (file);
}
