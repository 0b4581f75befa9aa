/* SPDX-License-Identifier: MIT-0 */
/* The kit's tool for the host: joins a linked game and its levels into an AmigaDOS program, beside its icon.
 */
#include "exporters/amiga/player/footprint.h"
#include "exporters/kit/linked-game.h"
#include "exporters/kit/tool-files.h"

#include <stdio.h>
#include <stdlib.h>

enum
{
  FOLDER = 1,
  NAME_FILE,
  ICON,
  PROGRAM,
  ROOM,
  ARCHIVE,
};

static void
write_named (const char *folder, BlToolFile name, const char *suffix, const uint8_t *data, size_t bytes)
{
  char path[FILENAME_MAX];

  if (snprintf (path, sizeof path, "%s/%s%s", folder, (const char *) name.data, suffix) >= (int) sizeof path)
    bl_tool_fail (folder, "the path is too long");
  printf ("write  %s\n", path);
  bl_tool_write (path, data, bytes);
}

int
main (int count, char **arguments)
{
  if (count != ARCHIVE + 1)
    bl_tool_fail ("usage", "make-program FOLDER NAME-FILE ICON PROGRAM MOST-BYTES ARCHIVE");

  BlToolFile name = bl_tool_read (arguments[NAME_FILE]);
  BlToolFile icon = bl_tool_read (arguments[ICON]);
  BlHunk hunk = bl_linked_game_read (arguments[PROGRAM]);
  BlToolFile archive = bl_tool_read (arguments[ARCHIVE]);
  const char *problem = bl_hunk_add_data (&hunk, archive.data, archive.bytes, BL_ARCHIVE_HUNK_BYTES);

  if (problem != NULL)
    bl_tool_fail (arguments[PROGRAM], problem);
  free (archive.data);
  bl_linked_game_check_room (arguments[PROGRAM], hunk.bytes + hunk.bss_bytes, arguments[ROOM]);
  write_named (arguments[FOLDER], name, "", hunk.data, hunk.bytes);
  write_named (arguments[FOLDER], name, ".info", icon.data, icon.bytes);
  free (hunk.data);
  free (icon.data);
  free (name.data);
  return EXIT_SUCCESS;
}
