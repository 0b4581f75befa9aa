/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/loader/loader.h"

#include "core/engine/base/inlining.h"
#include "core/engine/loader/far-bytes.h"
#include "core/engine/loader/unpack.h"

static BL_COLD void
read_bytes (BlLoader *loader, BlFar target, uint32_t bytes)
{
  uint32_t position = loader->position;

  loader->position += bytes;
  for (uint16_t i = 0; i < BL_KEPT_FILES; i++)
    if (loader->kept[i].file == loader->file && loader->position <= loader->kept[i].bytes)
      {
        bl_far_copy (target, loader->kept_memory[i] + position, bytes);
        return;
      }
  if (!bl_loader_fetch (loader->file, position, target, bytes))
    bl_loader_refuse (loader->file);
}

static BL_NOINLINE uint32_t
add_to_checksum (uint32_t sum, BlFar start, uint16_t bytes)
{
  BlCursor next = bl_open_window (start);

  for (uint16_t count = bytes / 4; --count != UINT16_MAX; next += 4)
    sum = bl_block_checksum_add (sum, bl_cursor_read32 (next));
  return sum;
}

BL_COLD void
bl_loader_read (BlLoader *loader, BlFar target, uint32_t bytes)
{
  for (uint32_t size; bytes != 0; target += size, bytes -= size)
    {
      BlBlockHeader header;

      size = bytes < BL_BLOCK_BYTES ? bytes : BL_BLOCK_BYTES;
      read_bytes (loader, bl_far_from_near (&header), sizeof header);

      uint32_t stored = (header.packed_bytes + 3) & ~3u;

      if (header.packed_bytes > size || stored > size)
        bl_loader_refuse (loader->file);
      read_bytes (loader, target + size - stored, stored);
      if (add_to_checksum (size, target + size - stored, stored) != header.checksum
          || !bl_unpack_block (target, size, header.packed_bytes))
        bl_loader_refuse (loader->file);
    }
}

/* Every header starts with its magic number. */
static BL_COLD void
open_file (BlLoader *loader, uint16_t file, uint32_t *header, uint16_t bytes, uint32_t magic)
{
  loader->file = file;
  loader->position = 0;
  bl_loader_read (loader, bl_far_from_near (header), bytes);
  if (*header != magic)
    bl_loader_refuse (file);
}

BL_COLD void
bl_loader_open_level (BlLoader *loader, uint16_t number, void *preface, uint16_t preface_bytes)
{
  BlLevelFileHeader *header = &loader->header;

  open_file (loader, BL_FILE_LEVEL + number, (void *) header, sizeof *header, BL_LEVEL_FILE_MAGIC);
  bl_loader_read (loader, bl_far_from_near (preface), preface_bytes);
  loader->opened = number + 1;
  loader->tables_position = loader->position;
  loader->bytes_to_read = header->read_bytes;
  if (loader->loaded == 0)
    loader->bytes_to_read += header->effects_bytes;
  if (loader->first_tune == header->first_tune)
    loader->bytes_to_read -= header->first_tune_bytes;
}

void
bl_loader_open_sound (BlLoader *loader, uint16_t number, BlSoundHeader *header)
{
  open_file (loader, BL_FILE_SOUND + number, (void *) header, sizeof *header, BL_SOUND_MAGIC);
}

/* Goes through the placement table, and copies groups out of the art or into it. Both levels list their
 * common groups in the same order, so both walks agree on which of them fit in the scratch memory, and where.
 */
static BL_COLD uint32_t
move_groups (BlLoader *loader, BlFar scratch, uint16_t other_level, bool is_gathering)
{
  BlFar art = loader->placement;
  uint32_t used = loader->header.buffer_bytes;
  uint32_t gathered = 0;

  for (BlFar next = art; art != 0 && bl_far_read16 (next) != 0;)
    {
      BlFar group = next;
      BlFar users = group + sizeof (BlArtGroup);
      BlFar run = users + loader->user_words * 2;
      uint16_t bytes = BL_FAR_GET (group, BlArtGroup, bytes);
      BlFar data = scratch + used;

      next = run + (uint16_t) (BL_FAR_GET (group, BlArtGroup, run_count) * sizeof (BlArtRun));
      if ((bl_far_read16 (users + other_level / 16 * 2) >> other_level % 16 & 1) != 0
          && (used += bytes) <= loader->header.scratch_bytes)
        gathered += bytes;
      else if (is_gathering)
        continue;
      else
        {
          data = loader->header.buffer_bytes != 0 ? scratch : art + BL_FAR_GET32 (run, BlArtRun, offset);
          loader->file = BL_FILE_SHARED;
          loader->position = BL_FAR_GET32 (group, BlArtGroup, position);
          bl_loader_read (loader, data, bytes);
        }
      if (is_gathering)
        loader->bytes_to_read -= BL_FAR_GET (group, BlArtGroup, file_bytes);
      for (; run != next; run += sizeof (BlArtRun), data += bytes)
        {
          BlFar place = art + BL_FAR_GET32 (run, BlArtRun, offset);

          bytes = BL_FAR_GET (run, BlArtRun, bytes);
          bl_far_copy (is_gathering ? data : place, is_gathering ? place : data, bytes);
        }
    }
  return gathered;
}

uint32_t
bl_loader_gather (BlLoader *loader, BlFar scratch)
{
  return move_groups (loader, scratch, loader->opened, true);
}

BL_COLD BlFar
bl_loader_read_level (BlLoader *loader, BlFar tables, BlFar grids, BlFar art, BlFar scratch)
{
  const BlLevelFileHeader *header = &loader->header;

  loader->file = BL_FILE_LEVEL + loader->opened - 1;
  loader->position = loader->tables_position;
  bl_loader_read (loader, tables, header->tables_bytes);
  bl_loader_read (loader, grids, header->grids_bytes);
  bl_loader_read (loader, art, header->stored_art_bytes);
  loader->placement = header->placement_bytes != 0 ? art : 0;
  loader->user_words = header->user_words;
  loader->first_tune = header->first_tune;
  move_groups (loader, scratch, loader->loaded, false);
  loader->loaded = loader->opened;
  return art + header->placement_bytes;
}

void
bl_loader_keep (BlLoader *loader, uint16_t index, BlKeptFile file, BlFar memory)
{
  loader->file = file.file;
  loader->position = 0;
  read_bytes (loader, memory, file.bytes);
  loader->kept[index] = file;
  loader->kept_memory[index] = memory;
}
