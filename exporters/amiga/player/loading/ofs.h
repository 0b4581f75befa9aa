/* SPDX-License-Identifier: MIT-0 */
/* The layout of an 880K floppy in the Old File System, for its writer and for the player that reads it. */
#pragma once

#include <stdint.h>

#define BL_OFS_BLOCK_BYTES 512
#define BL_OFS_BLOCKS 1760
#define BL_OFS_TRACK_BLOCKS 11
#define BL_OFS_BOOT_BLOCKS 2
#define BL_OFS_ROOT_BLOCK 880
#define BL_OFS_TABLE_SIZE 72 /* a directory's hash table, or a file's list of data blocks */
#define BL_OFS_DATA_BYTES 488
#define BL_OFS_MAX_NAME 30

/* The fields of a block, in big-endian longwords from its start. All of them add up to 0. */
enum
{
  BL_OFS_TYPE = 0,
  BL_OFS_HEADER_KEY = 1,
  BL_OFS_SEQUENCE = 2, /* a data block's number in its file, or the length of a list */
  BL_OFS_SIZE = 3,     /* of a data block's data, or of the root's hash table */
  BL_OFS_NEXT_DATA = 4,
  BL_OFS_CHECKSUM = 5,
  BL_OFS_TABLE = 6,
  BL_OFS_DATA = 6,
  BL_OFS_BITMAP_IS_VALID = 78,
  BL_OFS_BITMAP_BLOCK = 79,
  BL_OFS_FILE_BYTES = 81,
  BL_OFS_CHANGED_DAY = 105,
  BL_OFS_NAME = 108, /* a byte of length, then the characters */
  BL_OFS_CREATED_DAY = 121,
  BL_OFS_HASH_CHAIN = 124,
  BL_OFS_PARENT = 125,
  BL_OFS_EXTENSION = 126,
  BL_OFS_SUBTYPE = 127,
  BL_OFS_BLOCK_LONGS = 128,
};

/* Files get their blocks from the start of the disk on, past the root and its bitmap, so that the head only
 * ever steps to the next track. */
static inline uint16_t
bl_ofs_nth_block (uint16_t n)
{
  return n + BL_OFS_BOOT_BLOCKS + (n + BL_OFS_BOOT_BLOCKS < BL_OFS_ROOT_BLOCK ? 0 : 2);
}
