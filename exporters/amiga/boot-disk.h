/* SPDX-License-Identifier: MIT-0 */
/* Writes the floppy that boot-block.S starts: the packed player, and then the game's archive. */
#pragma once

#include "exporters/amiga/adf-writer.h"
#include "exporters/amiga/hunk-writer.h"

#include <stdbool.h>

/* The player before it is packed: its code less what only AmigaDOS needs, and then its relocations in about a
 * byte each. */
typedef struct
{
  uint8_t *data; /* from malloc() */
  size_t bytes;
  size_t code_bytes;
  size_t memory_bytes; /* to unpack it in place and to run it. Its variables replace its relocations */
} BlBootProgram;

/* `hunk` must have no data hunks. Returns false if there is no memory. */
bool bl_boot_program_from_hunk (BlBootProgram *program, const BlHunk *hunk);

typedef struct
{
  const char *label;
  const uint8_t *boot_block;
  size_t boot_bytes;
  const BlBootProgram *program;
  const uint8_t *packed; /* the program's data as an LZ4 block */
  size_t packed_bytes;
  const uint8_t *archive;
  size_t archive_bytes;
  bool keeps_game_over;
} BlBootDisk;

/* Returns how many of BL_ADF_FREE_BLOCKS it takes. */
size_t bl_boot_disk_blocks (const BlBootDisk *disk);

/* `image` has BL_ADF_BYTES, and the disk must fit. */
void bl_boot_disk_write (const BlBootDisk *disk, uint8_t *image);
