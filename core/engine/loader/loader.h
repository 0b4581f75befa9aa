/* SPDX-License-Identifier: MIT-0 */
/* Loads packed levels and sounds into memory that the player provides. A player changes level like this:
 *
 *   1. bl_loader_open_level(), whose header and preface say what memory and tunes the level needs
 *   2. free the old level but for its art, and take `scratch_bytes` from the far end of memory
 *   3. bl_loader_gather(), then free the old art
 *   4. change the tunes, with bl_loader_open_sound() and bl_loader_read()
 *   5. take memory for the art, the tables and the grids, and call bl_loader_read_level()
 *   6. free the scratch memory, and only then take that for the display and the world
 *
 * If the old level has no `placement`, nothing is gathered, and `buffer_bytes` of scratch memory in step 5
 * do. */
#pragma once

#include "core/engine/loader/packed-files.h"
#include "core/engine/pack/pack-sound.h"

#include <stdbool.h>

/* The player defines these two. The first returns false if the file ends too soon. Addresses, positions and
 * sizes are even, and a position is usually where the last read ended. */
bool bl_loader_fetch (uint16_t file, uint32_t position, BlFar target, uint32_t bytes);
_Noreturn void bl_loader_refuse (uint16_t file);

/* It starts as zeros. */
typedef struct
{
  uint16_t file;
  uint32_t position;

  /* About how much bl_loader_fetch() will be asked for, from opening a level to having it and its sounds. */
  uint32_t bytes_to_read;

  uint16_t opened; /* the level's number, plus 1 */
  uint32_t tables_position;

  /* These describe the level that is in memory. */
  uint16_t loaded;
  uint16_t user_words;
  uint16_t first_tune;
  BlFar placement; /* or 0 */

  BlKeptFile kept[BL_KEPT_FILES];
  BlFar kept_memory[BL_KEPT_FILES];
  BlLevelFileHeader header; /* of the level that was opened last */
} BlLoader;

/* Reads the header into the loader. It leaves the loaded level alone, so it also serves to look at one. */
void bl_loader_open_level (BlLoader *loader, uint16_t number, void *preface, uint16_t preface_bytes);

/* Copies the art that the opened level has in common with the loaded one, as far as there is room. Returns
 * how many bytes it put after the scratch memory's buffer. */
uint32_t bl_loader_gather (BlLoader *loader, BlFar scratch);

/* Reads the opened level, and returns where its graphics are in `art`. */
BlFar bl_loader_read_level (BlLoader *loader, BlFar tables, BlFar grids, BlFar art, BlFar scratch);

/* Read the words and then the samples after this. */
void bl_loader_open_sound (BlLoader *loader, uint16_t number, BlSoundHeader *header);

/* Unpacks the next section of the open file. */
void bl_loader_read (BlLoader *loader, BlFar target, uint32_t bytes);

/* Reads a whole file, still packed, into memory from which it is loaded from now on. A level's header says
 * which files to keep. Call it before the level is opened for loading. */
void bl_loader_keep (BlLoader *loader, uint16_t index, BlKeptFile file, BlFar memory);
