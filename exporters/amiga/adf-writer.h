/* SPDX-License-Identifier: MIT-0 */
/* Writes the image of an OFS floppy with its files in the root. The same files give the same bytes. */
#pragma once

#include "exporters/amiga/player/loading/ofs.h"

#include <stddef.h>

#define BL_ADF_BYTES ((size_t) BL_OFS_BLOCKS * BL_OFS_BLOCK_BYTES)

/* Files can have all blocks but the boot blocks, the root and the bitmap. */
#define BL_ADF_FREE_BLOCKS (BL_OFS_BLOCKS - BL_OFS_BOOT_BLOCKS - 2)

typedef struct
{
  uint8_t *image;
  uint32_t blocks_used;
} BlAdf;

/* `image` has BL_ADF_BYTES. Names are Latin-1, and are cut to BL_OFS_MAX_NAME. */
void bl_adf_start (BlAdf *adf, uint8_t *image, const char *volume_name);

/* Returns how many of the free blocks a file takes. */
size_t bl_adf_file_blocks (size_t bytes);

/* Returns the file's first data block. Returns 0 for an empty file, and for one that does not fit, which is
 * left out. */
uint32_t bl_adf_add_file (BlAdf *adf, const char *name, const uint8_t *data, size_t bytes);

/* `boot` is the start of the boot blocks, from "DOS" on. Their checksum is filled in here. */
void bl_adf_finish (BlAdf *adf, const uint8_t *boot, size_t boot_bytes);

/* Mends that checksum after a change to the boot blocks. */
void bl_adf_write_boot_checksum (BlAdf *adf);
