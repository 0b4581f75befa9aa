/* SPDX-License-Identifier: MIT-0 */
/* What the exporter must know of the player: the files that it reads, and the chip memory that it keeps for
 * itself. The directory, the script and the kept files come first. A level adds four allocations: its
 * graphics and its video in chip memory, and its maps and its world anywhere. A sound file adds two, below
 * those: its samples in chip memory, and its words anywhere. */
#pragma once

#include "core/engine/amiga/copper.h"
#include "exporters/amiga/player/loading/loading-screen.h"
#include "exporters/amiga/player/loading/ofs.h"

/* The exporter tells boot-block.S these, from this offset on. */
#define BL_BOOT_FIELDS 16

typedef struct
{
  uint32_t player_block;
  uint32_t packed_bytes;
  uint32_t code_bytes;
  uint32_t player_memory;
  uint32_t workspace_bytes;
  uint32_t archive_start;   /* the number of its header for bl_ofs_nth_block() */
  uint32_t keeps_game_over; /* there is room for the files that the levels name as `kept` */
} BlBootFields;

/* At this offset the player says how many of its first bytes a disk leaves out. */
#define BL_PLAYER_DOS_ONLY_BYTES 4

/* While it reads the disk, it has room for two tracks in chip memory. */
#define BL_TRACK_BYTES (BL_OFS_TRACK_BLOCKS * BL_OFS_BLOCK_BYTES)
#define BL_TRACK_BUFFERS 2

#define BL_MESSAGE_COLUMNS 40
#define BL_MESSAGE_LINES 9 /* the greatest height of the ROM's font */

typedef struct
{
  uint16_t loading_list[BL_LOADING_LIST_INSTRUCTIONS
                        * BL_COPPER_INSTRUCTION_WORDS]; /* first, for the boot block */
  uint16_t message_list[12 * BL_COPPER_INSTRUCTION_WORDS];
  uint8_t message[BL_MESSAGE_LINES][BL_MESSAGE_COLUMNS];
} BlChipWorkspace;

/* The game's files are one archive: a disk's second file, or a program's data hunks, joined. AmigaDOS needs
 * one block of memory for each hunk, so all but the last have this small size. */
#define BL_ARCHIVE_NAME "game"
#define BL_ARCHIVE_HUNK_BYTES 0x4000

/* An archive's files have the numbers of packed-files.h, or these. */
#define BL_FILE_SCRIPT 1
#define BL_FILE_VERSION 2

/* It starts with a directory of these, in the order of the pieces, and ends it with one for the file 0. A
 * piece reaches to the next. A level is in two if its sounds are read between them. */
typedef struct
{
  uint32_t position;
  uint16_t file;
  uint16_t unused;
} BlArchivePiece;
