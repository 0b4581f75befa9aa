/* SPDX-License-Identifier: MIT-0 */
/* A level's or a card's file, which is packed as core/engine/loader/packed-files.h describes. A level for
 * Mode X is followed in the same file by its twin for PLAY /SAFE. The loader knows the twin as the level
 * whose number is `pack_count` higher.
 *
 * In place of a pack's graphics it has its blocks (core/engine/vga/vga-block.h), ready for a display. They
 * start with a directory, which has a BlDosBlockEntry for each. A block is one of these:
 *
 * - Pixels: 256 bytes, for one that hides all under it. For Mode X, 4 planes of 16 lines of 4 bytes.
 * - Code: a far routine that writes it at DS:DI. For Mode X it also takes the sequencer's port in DX, the
 *   first plane's map mask in AX, with the mask in both halves of AH, and its read map in BX.
 * - Blank: nothing. */
#pragma once

#include "core/engine/loader/packed-files.h"
#include "core/engine/pack/pack.h"
#include "exporters/dos/player/footprint.h"

typedef struct
{
  uint32_t pack_count;
  uint32_t first_pack; /* from 0, while the files' names count from 1 */
  uint32_t block_count;
  uint32_t buffer_bytes; /* for the composite display, and 0 in Mode X */
  uint32_t border;       /* the register whose colour surrounds the picture */
  uint32_t world_bytes;  /* as bl_world_measure() gives them */
  uint32_t sound_bytes;  /* for the mixer, the effects and this level's tunes; 0 in a game without sound */
  uint16_t tunes[BL_MAX_LEVEL_TUNES];
} BlDosPreface;

enum
{
  BL_DOS_BLOCK_PIXELS = 0,
  BL_DOS_BLOCK_BLANK = 0xffff,
};

typedef struct
{
  uint16_t offset;  /* of the block's code, from 1 to 16; or BL_DOS_BLOCK_PIXELS or BL_DOS_BLOCK_BLANK */
  uint16_t segment; /* from the directory's start */
} BlDosBlockEntry;

/* The directory must fit in a segment. */
#define BL_DOS_MAX_BLOCKS (0x10000 / sizeof (BlDosBlockEntry))

/* Returns what the level takes of the data segment. */
static inline uint32_t
bl_dos_level_data_bytes (const BlLevelFileHeader *header, const BlDosPreface *preface)
{
  return bl_dos_whole_paragraphs (header->tables_bytes) + preface->world_bytes;
}

/* Returns the conventional memory that it takes besides, without its sounds. */
static inline uint32_t
bl_dos_level_bytes (const BlLevelFileHeader *header, const BlDosPreface *preface)
{
  return bl_dos_whole_paragraphs (header->grids_bytes) + header->art_bytes + preface->buffer_bytes;
}
