/* SPDX-License-Identifier: MIT-0 */
#include "exporters/amiga/archive-writer.h"

#include "exporters/amiga/big-endian.h"
#include "exporters/amiga/player/footprint.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *
bl_hunk_add_archive (BlHunk *hunk, const BlAmigaFile *files, size_t count)
{
  size_t bytes = sizeof (BlArchivedFile);

  for (size_t i = 0; i < count; i++)
    bytes += sizeof (BlArchivedFile) + files[i].bytes;
  /* A hunk holds whole longwords. */
  bytes += -bytes % sizeof (uint32_t);

  uint8_t *archive = calloc (bytes, 1);
  uint8_t *out = archive;

  if (archive == NULL)
    return "there is no memory for it";
  for (const BlAmigaFile *file = files; file != files + count; file++)
    {
      BlArchivedFile record = { 0 };

      bl_put_be32 ((uint8_t *) &record.bytes, file->bytes);
      snprintf (record.name, sizeof record.name, "%s", file->name);
      memcpy (out, &record, sizeof record);
      memcpy (out + sizeof record, file->data, file->bytes);
      out += sizeof record + file->bytes;
    }

  const char *problem = bl_hunk_add_data (hunk, archive, bytes, BL_ARCHIVE_HUNK_BYTES);

  free (archive);
  return problem;
}
