/* SPDX-License-Identifier: MIT-0 */
/* What the exporter must know of the player: the files that it reads, and the chip memory that it keeps for
 * itself. A level adds four allocations: its graphics and its video in chip memory, and its maps and its
 * world anywhere. A sound file adds two, below those: its samples in chip memory, and its words anywhere. */
#pragma once

#include "core/engine/amiga/copper.h"
#include "exporters/amiga/player/ofs.h"

#define BL_SCRIPT_FILE "script"
#define BL_LEVEL_FILE_STEM "level" /* and a number from 1 */
#define BL_SOUND_FILE_STEM "sound" /* and the number of pack-sound.h */

/* The exporter tells boot-block.S where the player is, and its size, at these offsets. */
#define BL_BOOT_PLAYER_BLOCK 16
#define BL_BOOT_PLAYER_MEMORY 20

#define BL_MESSAGE_COLUMNS 40
#define BL_MESSAGE_LINES 9 /* the greatest height of the ROM's font */

typedef struct
{
  uint32_t disk_block[BL_OFS_BLOCK_LONGS];
  uint16_t message_list[12 * BL_COPPER_INSTRUCTION_WORDS];
  uint16_t blank_list[5 * BL_COPPER_INSTRUCTION_WORDS];
  uint8_t message[BL_MESSAGE_LINES][BL_MESSAGE_COLUMNS];
} BlChipWorkspace;

/* A program's data hunks, joined, are an archive. AmigaDOS needs one block of memory for each hunk, so all
 * but the last have this small size. */
#define BL_ARCHIVE_HUNK_BYTES 0x4000

/* In the archive, each file follows such a record. A record with no bytes ends them. */
typedef struct
{
  uint32_t bytes;
  char name[12];
} BlArchivedFile;
