/* SPDX-License-Identifier: MIT-0 */
#include "exporters/kit/linked-game.h"

#include "exporters/kit/tool-files.h"

#include <stdio.h>
#include <stdlib.h>

BlHunk
bl_linked_game_read (const char *path)
{
  BlToolFile elf = bl_tool_read (path);
  BlHunk hunk;
  const char *problem = bl_hunk_from_elf (&hunk, elf.data, elf.bytes);

  if (problem != NULL)
    bl_tool_fail (path, problem);
  free (elf.data);
  return hunk;
}

void
bl_linked_game_check_room (const char *path, size_t bytes, const char *room)
{
  printf ("The Amiga program takes %zu of the %s bytes that the largest level leaves.\n", bytes, room);
  if ((long) bytes > strtol (room, NULL, 10))
    bl_tool_fail (path, "it does not fit in the Amiga's memory");
}
