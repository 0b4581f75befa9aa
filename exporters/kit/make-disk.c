/* SPDX-License-Identifier: MIT-0 */
/* The kit's tool for the host: puts a linked game and its levels on a bootable floppy. */
#include "exporters/amiga/adf-writer.h"
#include "exporters/amiga/big-endian.h"
#include "exporters/amiga/hunk-writer.h"
#include "exporters/amiga/player/footprint.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum
{
  DISK = 1,
  BOOT_BLOCK,
  PROGRAM,
  ROOM,
  FILES,
};

typedef struct
{
  uint8_t *data;
  size_t bytes;
} File;

static _Noreturn void
fail (const char *path, const char *problem)
{
  fprintf (stderr, "make-disk: %s: %s\n", path, problem);
  exit (EXIT_FAILURE);
}

static File
read_file (const char *path)
{
  FILE *stream = fopen (path, "rb");
  long bytes = stream != NULL && fseek (stream, 0, SEEK_END) == 0 ? ftell (stream) : -1;
  uint8_t *data = bytes < 0 ? NULL : malloc (bytes + 1);

  if (data == NULL || fseek (stream, 0, SEEK_SET) != 0 || fread (data, 1, bytes, stream) != (size_t) bytes)
    fail (path, strerror (errno));
  fclose (stream);
  return (File){ data, bytes };
}

/* Adds a file to the disk, frees its data, and returns its first block. */
static uint32_t
add_file (BlAdf *adf, const char *path, File file)
{
  const char *slash = strrchr (path, '/');
  uint32_t block = bl_adf_add_file (adf, slash == NULL ? path : slash + 1, file.data, file.bytes);

  if (block == 0)
    fail (path, file.bytes == 0 ? "it is empty" : "the disk is full");
  free (file.data);
  return block;
}

static void
add_program (BlAdf *adf, const char *path, long room, uint8_t *boot)
{
  File elf = read_file (path);
  BlHunk hunk;
  const char *problem = bl_hunk_from_elf (&hunk, elf.data, elf.bytes);

  if (problem != NULL)
    fail (path, problem);
  free (elf.data);

  long memory = (long) hunk.bytes_in_place;

  printf ("The Amiga program takes %ld of the %ld bytes that the largest level leaves.\n", memory, room);
  if (memory > room)
    fail (path, "it does not fit in the Amiga's memory");
  bl_put_be32 (boot + BL_BOOT_PLAYER_MEMORY, memory);
  bl_put_be32 (boot + BL_BOOT_PLAYER_BLOCK, add_file (adf, "player", (File){ hunk.data, hunk.bytes }));
}

int
main (int count, char **arguments)
{
  static uint8_t image[BL_ADF_BYTES];
  BlAdf adf;

  if (count <= FILES)
    fail ("usage", "make-disk DISK BOOT-BLOCK PROGRAM MOST-BYTES FILE...");

  File boot = read_file (arguments[BOOT_BLOCK]);

  if (boot.bytes < BL_BOOT_PLAYER_MEMORY + sizeof (uint32_t)
      || boot.bytes > (size_t) BL_OFS_BOOT_BLOCKS * BL_OFS_BLOCK_BYTES)
    fail (arguments[BOOT_BLOCK], "it is no boot block");
  bl_adf_start (&adf, image, "Blitloom");
  add_program (&adf, arguments[PROGRAM], strtol (arguments[ROOM], NULL, 10), boot.data);
  for (int i = FILES; i < count; i++)
    add_file (&adf, arguments[i], read_file (arguments[i]));
  bl_adf_finish (&adf, boot.data, boot.bytes);
  free (boot.data);

  FILE *disk = fopen (arguments[DISK], "wb");

  if (disk == NULL || fwrite (image, sizeof image, 1, disk) != 1 || fclose (disk) != 0)
    fail (arguments[DISK], strerror (errno));
  return EXIT_SUCCESS;
}
