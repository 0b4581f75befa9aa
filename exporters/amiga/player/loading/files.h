/* SPDX-License-Identifier: MIT-0 */
/* Reads the game's archive: from the boot disk, or from the program's own data hunks. It gives the loader its
 * bl_loader_fetch() and bl_loader_refuse(). */
#pragma once

#include "core/engine/loader/loader.h"
#include "exporters/amiga/player/footprint.h"

/* A data hunk, as AmigaDOS loads it. */
typedef struct
{
  uint32_t next; /* its address, divided by four */
  uint8_t data[BL_ARCHIVE_HUNK_BYTES];
} ArchiveHunk;

/* Reads the directory. `first` is NULL for the disk. */
void files_start (const ArchiveHunk *first);

/* Returns the size of the file's first piece, or 0 if there is no such file. */
uint32_t files_measure (uint16_t file);

/* Returns the number of the pack that lies first in the archive, and so is the quickest to look at. */
uint16_t files_nearest_pack (void);
