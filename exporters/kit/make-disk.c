/* SPDX-License-Identifier: MIT-0 */
/* The kit's tool for the host: puts a linked game and its levels on a bootable floppy. */
#include "exporters/amiga/adf-writer.h"
#include "exporters/amiga/big-endian.h"
#include "exporters/amiga/player/footprint.h"
#include "exporters/kit/linked-game.h"
#include "exporters/kit/tool-files.h"

#include <stdlib.h>

enum
{
  DISK = 1,
  LABEL_FILE,
  BOOT_BLOCK,
  PROGRAM,
  ROOM,
  FILES,
};

/* Adds a file to the disk, frees its data, and returns its first block. */
static uint32_t
add_file (BlAdf *adf, const char *path, BlToolFile file)
{
  uint32_t block = bl_adf_add_file (adf, bl_tool_base_name (path), file.data, file.bytes);

  if (block == 0)
    bl_tool_fail (path, file.bytes == 0 ? "it is empty" : "the disk is full");
  free (file.data);
  return block;
}

static void
add_program (BlAdf *adf, const char *path, const char *room, uint8_t *boot)
{
  BlHunk hunk = bl_linked_game_read (path);

  bl_linked_game_check_room (path, hunk.bytes_in_place, room);
  bl_put_be32 (boot + BL_BOOT_PLAYER_MEMORY, hunk.bytes_in_place);
  bl_put_be32 (boot + BL_BOOT_PLAYER_BLOCK, add_file (adf, "player", (BlToolFile){ hunk.data, hunk.bytes }));
}

int
main (int count, char **arguments)
{
  static uint8_t image[BL_ADF_BYTES];
  BlAdf adf;

  if (count <= FILES)
    bl_tool_fail ("usage", "make-disk DISK LABEL-FILE BOOT-BLOCK PROGRAM MOST-BYTES FILE...");

  BlToolFile label = bl_tool_read (arguments[LABEL_FILE]);
  BlToolFile boot = bl_tool_read (arguments[BOOT_BLOCK]);

  if (boot.bytes < BL_BOOT_PLAYER_MEMORY + sizeof (uint32_t)
      || boot.bytes > (size_t) BL_OFS_BOOT_BLOCKS * BL_OFS_BLOCK_BYTES)
    bl_tool_fail (arguments[BOOT_BLOCK], "it is no boot block");
  bl_adf_start (&adf, image, (const char *) label.data);
  free (label.data);
  add_program (&adf, arguments[PROGRAM], arguments[ROOM], boot.data);
  for (int i = FILES; i < count; i++)
    add_file (&adf, arguments[i], bl_tool_read (arguments[i]));
  bl_adf_finish (&adf, boot.data, boot.bytes);
  free (boot.data);
  bl_tool_write (arguments[DISK], image, sizeof image);
  return EXIT_SUCCESS;
}
