/* SPDX-License-Identifier: MIT-0 */
/* The files of a game on disk. They are made of compressed blocks, and their numbers have the machine's byte
 * order. A section is as many blocks as it needs, all but the last of BL_BLOCK_BYTES.
 *
 *   a level   a BlLevelFileHeader; a preface of the player's own; then the tables, the grids and the art
 *   a sound   the header and the two sections of pack-sound.h
 *   shared    a BlSharedFileHeader, then a block for each group of pictures that the same levels use
 *
 * A level's art is its placement table followed by the pack's graphics, with gaps for the shared groups. */
#pragma once

#include <stdint.h>

#define BL_LEVEL_FILE_MAGIC 0x424c5a31u  /* "BLZ1" */
#define BL_SHARED_FILE_MAGIC 0x424c4131u /* "BLA1" */

/* Unpacked, every block is a multiple of four bytes long, and fits in a real-mode segment. */
#define BL_BLOCK_BYTES 0x8000

/* The game-over card and its tune. */
#define BL_KEPT_FILES 2

/* A file is known by one of these, plus the number of its pack or sound, from 0. */
typedef enum
{
  BL_FILE_LEVEL = 0x2000,
  BL_FILE_SOUND = 0x4000,
  BL_FILE_SHARED = 0x6000,
} BlFileKind;

#define BL_FILE_NUMBER_MASK 0x1fff

/* The packed bytes follow, after up to three zeros that make them a multiple of four. They are LZ4 sequences,
 * and then the rest of the block as it is. The sequences end where they have saved the most, so bytes that
 * are read to the end of the block's memory can be unpacked there with no margin. */
typedef struct
{
  uint32_t packed_bytes;
  uint32_t checksum; /* starts as the unpacked size, and takes each 32-bit number that follows the header */
} BlBlockHeader;

static inline uint32_t
bl_block_checksum_add (uint32_t sum, uint32_t number)
{
  return (sum << 1 | sum >> 31) + number;
}

typedef struct
{
  uint32_t file; /* or 0 */
  uint32_t bytes;
} BlKeptFile;

typedef struct
{
  uint32_t magic;
  uint32_t stamp; /* that of the shared file, or 0 in a game without one */
  uint32_t file_bytes;
  uint32_t tables_bytes;
  uint32_t grids_bytes;
  uint32_t art_bytes;
  uint32_t stored_art_bytes; /* the art in this file ends here, and all that follows is shared */
  uint32_t placement_bytes;  /* a multiple of 16, and 0 if the level shares nothing */
  uint32_t user_words;       /* see BlArtGroup */

  /* Loading needs scratch memory: a buffer for one group, then room for those that come from the last level.
   * Without a buffer, each group is one run and is unpacked there. */
  uint32_t scratch_bytes;
  uint32_t buffer_bytes;

  /* For a progress bar, in packed bytes. */
  uint32_t read_bytes; /* this file, its groups and its tunes */
  uint32_t first_tune;
  uint32_t first_tune_bytes;
  uint32_t effects_bytes;

  BlKeptFile kept[BL_KEPT_FILES]; /* the same in all levels of a game */
} BlLevelFileHeader;

typedef struct
{
  uint32_t magic;
  uint32_t stamp; /* a checksum of the rest of the file */
  uint32_t file_bytes;
} BlSharedFileHeader;

/* A placement table lists groups in the order of the shared file, and ends with a word of 0. After each come
 * `user_words` words, in which bit n + 1 is set if level n has the group too, and then its runs. */
typedef struct
{
  uint16_t bytes;
  uint16_t file_bytes;
  uint16_t position[2]; /* in the shared file */
  uint16_t run_count;
} BlArtGroup;

/* Where the group's next bytes belong. */
typedef struct
{
  uint16_t offset[2]; /* in the art */
  uint16_t bytes;
} BlArtRun;
