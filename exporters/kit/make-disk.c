/* SPDX-License-Identifier: MIT-0 */
/* The kit's tool for the host: puts a linked game and its levels on a bootable floppy. */
#include "exporters/amiga/boot-disk.h"
#include "exporters/amiga/player/footprint.h"
#include "exporters/kit/linked-game.h"
#include "exporters/kit/tool-files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LZ4_LONG_LENGTH 15

enum
{
  DISK = 1,
  LABEL_FILE,
  BOOT_BLOCK,
  PROGRAM,
  ROOM,
  KEPT_BYTES,
  ARCHIVE,
};

/* A kit has no compressor, so this is an LZ4 block of one long run of literals. */
static BlToolFile
store_as_lz4 (const char *path, const BlBootProgram *program)
{
  size_t more = program->bytes - LZ4_LONG_LENGTH;
  size_t head_bytes = 2 + more / UINT8_MAX;
  uint8_t *block = malloc (head_bytes + program->bytes);

  if (block == NULL)
    bl_tool_fail (path, "there is no memory for it");
  memset (block, UINT8_MAX, head_bytes);
  block[0] = LZ4_LONG_LENGTH << 4;
  block[head_bytes - 1] = more % UINT8_MAX;
  memcpy (block + head_bytes, program->data, program->bytes);
  return (BlToolFile){ block, head_bytes + program->bytes };
}

static BlBootProgram
read_program (const char *path)
{
  BlHunk hunk = bl_linked_game_read (path);
  BlBootProgram program;

  if (!bl_boot_program_from_hunk (&program, &hunk))
    bl_tool_fail (path, "there is no memory for it");
  free (hunk.data);
  return program;
}

/* The game's own code comes first. Exec gives out memory in eights. */
static bool
has_room_to_keep (const BlBootProgram *program, char **arguments)
{
  long kept = strtol (arguments[KEPT_BYTES], NULL, 10);
  bool has_room = (long) (program->memory_bytes + 7) / 8 * 8 + kept <= strtol (arguments[ROOM], NULL, 10);

  if (kept != 0 && !has_room)
    printf ("That leaves no room for the %ld bytes of the game-over card, so it is read from the disk.\n",
            kept);
  return has_room;
}

int
main (int count, char **arguments)
{
  static uint8_t image[BL_ADF_BYTES];

  if (count != ARCHIVE + 1)
    bl_tool_fail ("usage", "make-disk DISK LABEL-FILE BOOT-BLOCK PROGRAM MOST-BYTES KEPT-BYTES ARCHIVE");

  BlToolFile label = bl_tool_read (arguments[LABEL_FILE]);
  BlToolFile boot = bl_tool_read (arguments[BOOT_BLOCK]);
  BlToolFile archive = bl_tool_read (arguments[ARCHIVE]);
  BlBootProgram program = read_program (arguments[PROGRAM]);
  BlToolFile packed = store_as_lz4 (arguments[PROGRAM], &program);

  if (boot.bytes < BL_BOOT_FIELDS + sizeof (BlBootFields)
      || boot.bytes > (size_t) BL_OFS_BOOT_BLOCKS * BL_OFS_BLOCK_BYTES)
    bl_tool_fail (arguments[BOOT_BLOCK], "it is no boot block");
  bl_linked_game_check_room (arguments[PROGRAM], program.memory_bytes, arguments[ROOM]);

  BlBootDisk disk = {
    .label = (const char *) label.data,
    .boot_block = boot.data,
    .boot_bytes = boot.bytes,
    .program = &program,
    .packed = packed.data,
    .packed_bytes = packed.bytes,
    .archive = archive.data,
    .archive_bytes = archive.bytes,
    .keeps_game_over = has_room_to_keep (&program, arguments),
  };

  if (bl_boot_disk_blocks (&disk) > BL_ADF_FREE_BLOCKS)
    bl_tool_fail (arguments[DISK], "the disk is full");
  bl_boot_disk_write (&disk, image);
  bl_tool_write (arguments[DISK], image, sizeof image);
  free (packed.data);
  free (program.data);
  free (archive.data);
  free (boot.data);
  free (label.data);
  return EXIT_SUCCESS;
}
