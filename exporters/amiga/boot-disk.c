/* SPDX-License-Identifier: MIT-0 */
#include "exporters/amiga/boot-disk.h"

#include "exporters/amiga/big-endian.h"
#include "exporters/amiga/player/footprint.h"

#include <stdlib.h>
#include <string.h>

#define FARTHEST_RELOCATION (2 * UINT8_MAX)

/* While LZ4 is unpacked in place, writing stays behind reading if the memory is longer than the data by this,
 * and by a byte in 255. */
#define UNPACKING_MARGIN 40

static int
compare_big_endian (const void *a, const void *b)
{
  return memcmp (a, b, sizeof (uint32_t));
}

/* Lists the places after the code, and takes the bytes that were left out off each address. A byte is the
 * words from one place to the next, and a 0 only moves on as far as a byte can. */
static size_t
write_relocations (const BlBootProgram *program, const uint8_t *places, size_t count, uint32_t left_out)
{
  uint8_t *out = program->data + program->code_bytes;
  uint32_t last = left_out;

  for (size_t i = 0; i < count; i++)
    {
      uint32_t place = bl_get_be32 (places + i * sizeof place);

      if (place < left_out)
        continue;

      uint8_t *address = program->data + (place - left_out);

      bl_put_be32 (address, bl_get_be32 (address) - left_out);
      for (; place - last > FARTHEST_RELOCATION; last += FARTHEST_RELOCATION)
        *out++ = 0;
      *out++ = (place - last) / 2;
      last = place;
    }
  return out - program->data;
}

bool
bl_boot_program_from_hunk (BlBootProgram *program, const BlHunk *hunk)
{
  uint32_t left_out = bl_get_be32 (bl_hunk_code (hunk) + BL_PLAYER_DOS_ONLY_BYTES);
  size_t code_bytes = hunk->code_bytes - left_out;
  size_t list_bytes = hunk->relocation_count * sizeof (uint32_t);
  size_t most_bytes = code_bytes + code_bytes / FARTHEST_RELOCATION + hunk->relocation_count;

  *program = (BlBootProgram){ malloc (most_bytes + list_bytes), .code_bytes = code_bytes };
  if (program->data == NULL)
    return false;

  uint8_t *places = memcpy (program->data + most_bytes, bl_hunk_relocations (hunk), list_bytes);

  qsort (places, hunk->relocation_count, sizeof (uint32_t), compare_big_endian);
  memcpy (program->data, bl_hunk_code (hunk) + left_out, code_bytes);
  program->bytes = write_relocations (program, places, hunk->relocation_count, left_out);

  size_t to_unpack = program->bytes + program->bytes / UINT8_MAX + UNPACKING_MARGIN;
  size_t to_run = code_bytes + hunk->bss_bytes;

  program->memory_bytes = to_run > to_unpack ? to_run : to_unpack;
  return true;
}

size_t
bl_boot_disk_blocks (const BlBootDisk *disk)
{
  return bl_adf_file_blocks (disk->packed_bytes) + bl_adf_file_blocks (disk->archive_bytes);
}

void
bl_boot_disk_write (const BlBootDisk *disk, uint8_t *image)
{
  uint8_t boot[BL_OFS_BOOT_BLOCKS * BL_OFS_BLOCK_BYTES];
  uint8_t *fields = boot + BL_BOOT_FIELDS;
  BlAdf adf;

  memcpy (boot, disk->boot_block, disk->boot_bytes);
  bl_adf_start (&adf, image, disk->label);
  bl_put_be32 (fields + offsetof (BlBootFields, player_block),
               bl_adf_add_file (&adf, "player", disk->packed, disk->packed_bytes));
  bl_put_be32 (fields + offsetof (BlBootFields, packed_bytes), disk->packed_bytes);
  bl_put_be32 (fields + offsetof (BlBootFields, code_bytes), disk->program->code_bytes);
  bl_put_be32 (fields + offsetof (BlBootFields, player_memory), disk->program->memory_bytes);
  bl_put_be32 (fields + offsetof (BlBootFields, workspace_bytes), sizeof (BlChipWorkspace));
  bl_put_be32 (fields + offsetof (BlBootFields, archive_start), adf.blocks_used);
  bl_put_be32 (fields + offsetof (BlBootFields, keeps_game_over), disk->keeps_game_over);
  bl_adf_add_file (&adf, BL_ARCHIVE_NAME, disk->archive, disk->archive_bytes);
  bl_adf_finish (&adf, boot, disk->boot_bytes);
}
