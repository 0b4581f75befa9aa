/* SPDX-License-Identifier: MIT-0 */
/* Puts the files that a disk would have into an AmigaDOS program, as the archive of player/footprint.h. */
#pragma once

#include "exporters/amiga/hunk-writer.h"

/* The Version command looks for this file's text in the program. It must come first, so that no hunk ends
 * inside it. */
#define BL_VERSION_FILE "version"

typedef struct
{
  const char *name;
  const uint8_t *data;
  size_t bytes;
} BlAmigaFile;

/* Returns NULL, or in English what went wrong. */
const char *bl_hunk_add_archive (BlHunk *hunk, const BlAmigaFile *files, size_t count);
