/* SPDX-License-Identifier: MIT-0 */
#include "exporters/amiga/player/loading/files.h"

#include "core/engine/base/inlining.h"
#include "exporters/amiga/player/failure.h"
#include "exporters/amiga/player/loading/disk.h"
#include "exporters/amiga/player/loading/progress.h"

static const ArchiveHunk *first_hunk; /* NULL on a boot disk */
static const BlArchivePiece *directory;

/* Reads no further than the end of a hunk, and returns how many bytes that were. */
static DOS_ONLY_CODE uint32_t
read_hunk (void *target, uint32_t position, uint32_t bytes)
{
  const ArchiveHunk *hunk = first_hunk;

  for (; position >= BL_ARCHIVE_HUNK_BYTES; position -= BL_ARCHIVE_HUNK_BYTES)
    hunk = (const ArchiveHunk *) (uintptr_t) (hunk->next * 4);
  if (bytes > BL_ARCHIVE_HUNK_BYTES - position)
    bytes = BL_ARCHIVE_HUNK_BYTES - position;
  system_copy (target, hunk->data + position, bytes);
  return bytes;
}

/* What lies before `end` is likely to be read next. */
static BL_COLD void
read_archive (uint8_t *target, uint32_t position, uint32_t bytes, uint32_t end)
{
  for (uint32_t count; bytes != 0; target += count, position += count, bytes -= count)
    {
      count =
          first_hunk != NULL ? read_hunk (target, position, bytes) : disk_read (target, position, bytes, end);
      progress_add (count);
    }
}

BL_COLD void
files_start (const ArchiveHunk *first)
{
  BlArchivePiece piece;

  first_hunk = first;
  read_archive ((uint8_t *) &piece, 0, sizeof piece, sizeof piece);

  uint8_t *pieces = allocate_or_fail (piece.position, MEMORY_ANY).start;

  read_archive (pieces, 0, piece.position, piece.position);
  directory = (const void *) pieces;
}

BL_COLD uint32_t
files_measure (uint16_t file)
{
  for (const BlArchivePiece *piece = directory; piece->file != 0; piece++)
    if (piece->file == file)
      return piece[1].position - piece->position;
  return 0;
}

uint16_t
files_nearest_pack (void)
{
  const BlArchivePiece *piece = directory;

  while (piece->file != 0 && (piece->file & ~BL_FILE_NUMBER_MASK) != BL_FILE_LEVEL)
    piece++;
  return piece->file & BL_FILE_NUMBER_MASK;
}

/* No read goes from one piece into the next. */
BL_COLD bool
bl_loader_fetch (uint16_t file, uint32_t position, BlFar target, uint32_t bytes)
{
  for (const BlArchivePiece *piece = directory; piece->file != 0; piece++)
    if (piece->file == file)
      {
        uint32_t size = piece[1].position - piece->position;

        if (position + bytes <= size)
          {
            read_archive (target, piece->position + position, bytes, piece[1].position);
            return true;
          }
        if (position < size)
          break;
        position -= size;
      }
  return false;
}

BL_COLD void
bl_loader_refuse (uint16_t file)
{
  fail ("the game is damaged");
}
