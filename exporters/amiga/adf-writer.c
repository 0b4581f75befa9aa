/* SPDX-License-Identifier: MIT-0 */
#include "exporters/amiga/adf-writer.h"

#include "exporters/amiga/big-endian.h"

#include <string.h>

#define BITMAP_BLOCK (BL_OFS_ROOT_BLOCK + 1)
#define BITMAP_CHECKSUM 0
#define BITMAP_BITS 1
#define BOOT_CHECKSUM 1
#define BOOT_ROOT 2

#define TYPE_HEADER 2
#define TYPE_DATA 8
#define TYPE_LIST 16
#define SUBTYPE_ROOT 1
#define SUBTYPE_FILE ((uint32_t) -3)

/* 1 January 1992, in days from 1978: any fixed date would do. */
#define DAY 5113

static uint8_t *
field (const BlAdf *adf, size_t block, size_t index)
{
  return adf->image + block * BL_OFS_BLOCK_BYTES + index * 4;
}

static void
set (BlAdf *adf, uint32_t block, uint32_t index, uint32_t value)
{
  bl_put_be32 (field (adf, block, index), value);
}

static uint32_t
set_name (BlAdf *adf, uint32_t block, const char *name)
{
  uint8_t *text = field (adf, block, BL_OFS_NAME);
  uint8_t length = 0;

  for (; name[length] != '\0' && length < BL_OFS_MAX_NAME; length++)
    text[1 + length] = name[length];
  text[0] = length;
  return length;
}

/* Returns where in a directory's table the chain with that name starts. */
static uint32_t
hash_name (const char *name, uint32_t length)
{
  uint32_t hash = length;

  for (uint32_t i = 0; i < length; i++)
    hash = (hash * 13 + (uint8_t) (name[i] >= 'a' && name[i] <= 'z' ? name[i] - 'a' + 'A' : name[i])) & 0x7ff;
  return hash % BL_OFS_TABLE_SIZE;
}

void
bl_adf_start (BlAdf *adf, uint8_t *image, const char *volume_name)
{
  *adf = (BlAdf){ image, 0 };
  memset (image, 0, BL_ADF_BYTES);
  set (adf, BL_OFS_ROOT_BLOCK, BL_OFS_TYPE, TYPE_HEADER);
  set (adf, BL_OFS_ROOT_BLOCK, BL_OFS_SIZE, BL_OFS_TABLE_SIZE);
  set (adf, BL_OFS_ROOT_BLOCK, BL_OFS_BITMAP_IS_VALID, UINT32_MAX);
  set (adf, BL_OFS_ROOT_BLOCK, BL_OFS_BITMAP_BLOCK, BITMAP_BLOCK);
  set (adf, BL_OFS_ROOT_BLOCK, BL_OFS_CHANGED_DAY, DAY);
  set (adf, BL_OFS_ROOT_BLOCK, BL_OFS_CREATED_DAY, DAY);
  set (adf, BL_OFS_ROOT_BLOCK, BL_OFS_SUBTYPE, SUBTYPE_ROOT);
  set_name (adf, BL_OFS_ROOT_BLOCK, volume_name);
}

size_t
bl_adf_file_blocks (size_t bytes)
{
  size_t data_blocks = (bytes + BL_OFS_DATA_BYTES - 1) / BL_OFS_DATA_BYTES;

  return data_blocks == 0 ? 1 : data_blocks + (data_blocks + BL_OFS_TABLE_SIZE - 1) / BL_OFS_TABLE_SIZE;
}

/* Adds a file's header block, or a further list of its data blocks. Returns the block's number. */
static uint32_t
add_list (BlAdf *adf, uint32_t type, uint32_t parent)
{
  uint32_t block = bl_ofs_nth_block (adf->blocks_used++);

  set (adf, block, BL_OFS_TYPE, type);
  set (adf, block, BL_OFS_HEADER_KEY, block);
  set (adf, block, BL_OFS_PARENT, parent);
  set (adf, block, BL_OFS_SUBTYPE, SUBTYPE_FILE);
  return block;
}

static void
add_data (BlAdf *adf, uint32_t header, const uint8_t *data, size_t bytes)
{
  uint32_t list = header;
  uint32_t previous = header;

  for (uint32_t index = 0; bytes > 0; index++)
    {
      uint32_t entry = index % BL_OFS_TABLE_SIZE;
      uint32_t size = bytes < BL_OFS_DATA_BYTES ? bytes : BL_OFS_DATA_BYTES;

      if (entry == 0 && index > 0)
        {
          uint32_t extension = add_list (adf, TYPE_LIST, header);

          set (adf, list, BL_OFS_EXTENSION, extension);
          list = extension;
        }

      uint32_t block = bl_ofs_nth_block (adf->blocks_used++);

      set (adf, list, BL_OFS_TABLE + BL_OFS_TABLE_SIZE - 1 - entry, block);
      set (adf, list, BL_OFS_SEQUENCE, entry + 1);
      set (adf, previous, BL_OFS_NEXT_DATA, block);
      set (adf, block, BL_OFS_TYPE, TYPE_DATA);
      set (adf, block, BL_OFS_HEADER_KEY, header);
      set (adf, block, BL_OFS_SEQUENCE, index + 1);
      set (adf, block, BL_OFS_SIZE, size);
      memcpy (field (adf, block, BL_OFS_DATA), data, size);
      data += size;
      bytes -= size;
      previous = block;
    }
}

uint32_t
bl_adf_add_file (BlAdf *adf, const char *name, const uint8_t *data, size_t bytes)
{
  if (bl_adf_file_blocks (bytes) > BL_ADF_FREE_BLOCKS - adf->blocks_used)
    return 0;

  uint32_t header = add_list (adf, TYPE_HEADER, BL_OFS_ROOT_BLOCK);
  uint32_t length = set_name (adf, header, name);
  uint8_t *link = field (adf, BL_OFS_ROOT_BLOCK, BL_OFS_TABLE + hash_name (name, length));

  while (bl_get_be32 (link) != 0)
    link = field (adf, bl_get_be32 (link), BL_OFS_HASH_CHAIN);
  bl_put_be32 (link, header);
  set (adf, header, BL_OFS_FILE_BYTES, bytes);
  set (adf, header, BL_OFS_CHANGED_DAY, DAY);
  add_data (adf, header, data, bytes);
  return bl_get_be32 (field (adf, header, BL_OFS_NEXT_DATA));
}

static void
write_checksum (BlAdf *adf, uint32_t block, uint32_t checksum_index)
{
  uint32_t sum = 0;

  for (int i = 0; i < BL_OFS_BLOCK_LONGS; i++)
    sum += bl_get_be32 (field (adf, block, i));
  set (adf, block, checksum_index, -sum);
}

/* Unlike the other blocks' checksums, this one adds its carries back in, and must come to all ones. */
void
bl_adf_write_boot_checksum (BlAdf *adf)
{
  uint32_t sum = 0;

  set (adf, 0, BOOT_CHECKSUM, 0);
  for (int i = 0; i < BL_OFS_BOOT_BLOCKS * BL_OFS_BLOCK_LONGS; i++)
    {
      uint32_t value = bl_get_be32 (field (adf, 0, i));

      sum += value;
      sum += sum < value;
    }
  set (adf, 0, BOOT_CHECKSUM, ~sum);
}

void
bl_adf_finish (BlAdf *adf, const uint8_t *boot, size_t boot_bytes)
{
  for (uint32_t n = 0; n < adf->blocks_used; n++)
    write_checksum (adf, bl_ofs_nth_block (n), BL_OFS_CHECKSUM);
  for (uint32_t n = adf->blocks_used; n < BL_ADF_FREE_BLOCKS; n++)
    {
      uint32_t bit = bl_ofs_nth_block (n) - BL_OFS_BOOT_BLOCKS;
      uint8_t *bits = field (adf, BITMAP_BLOCK, BITMAP_BITS + bit / 32);

      bl_put_be32 (bits, bl_get_be32 (bits) | UINT32_C (1) << bit % 32);
    }
  write_checksum (adf, BITMAP_BLOCK, BITMAP_CHECKSUM);
  write_checksum (adf, BL_OFS_ROOT_BLOCK, BL_OFS_CHECKSUM);
  memcpy (adf->image, boot, boot_bytes);
  set (adf, 0, BOOT_ROOT, BL_OFS_ROOT_BLOCK);
  bl_adf_write_boot_checksum (adf);
}
