/* SPDX-License-Identifier: MIT-0 */
/* A game file: all that the soft player reads, in one block of little-endian numbers.
 *
 * The header is followed by a BlGamePart for each pack, and then for each sound file by its number. The
 * packs, the sound files and the script are as a machine loads them, but for the byte order. */
#pragma once

#include <stdint.h>

#define BL_GAME_FILE_MAGIC 0x31474c42u /* "BLG1" */

/* Each part starts on a multiple of this. */
#define BL_GAME_FILE_ALIGNMENT 16

typedef struct
{
  uint32_t offset; /* from the start of the file, or 0 if there is no such part */
  uint32_t size;
} BlGamePart;

typedef struct
{
  uint32_t magic;
  uint32_t size;     /* of the whole file */
  uint32_t hardware; /* BlHardwareId */
  uint32_t first_pack;
  uint32_t pack_count;
  uint32_t sound_count;
  BlGamePart script;
  BlGamePart parts[];
} BlGameFile;
