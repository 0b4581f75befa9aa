/* SPDX-License-Identifier: MIT-0 */
/* What the exporter must know of the player: its files, which lie beside it, and the memory that it takes.
 *
 * A game needs bl_dos_program_bytes(), the script and the kept files in whole paragraphs, and
 * bl_dos_level_bytes() of its largest level, in one block of conventional memory. A level's `sound_bytes` and
 * the kept tune count only with a sound card. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define BL_DOS_PROGRAM_FILE "PLAY.EXE"
#define BL_DOS_USAGE "Type PLAY, or PLAY /SAFE if the picture breaks up as it scrolls."
#define BL_DOS_USAGE_BYTES 128 /* with the game's name before it */
#define BL_DOS_SCRIPT_FILE "SCRIPT.DAT"
#define BL_DOS_STATS_FILE "STATS.TXT"
#define BL_DOS_LEVEL_FILE_STEM "LEVEL" /* then a number from 1, and the suffix */
#define BL_DOS_LEVEL_FILE_SUFFIX ".DAT"
#define BL_DOS_SHARED_FILE "SHARED.DAT"
#define BL_DOS_EFFECTS_FILE "EFFECTS.DAT"
#define BL_DOS_TUNE_FILE_STEM "TUNE" /* then its number, and the levels' suffix */
#define BL_DOS_MAX_LEVELS 999        /* a name has eight characters */

#define BL_DOS_PARAGRAPH 16
#define BL_DOS_PREFIX_BYTES 256    /* the PSP, which DOS puts before a program */
#define BL_DOS_TICKS_A_FRAME 17024 /* of the PIT */
#define BL_DOS_MIXER_BYTES 45584   /* its tables and loops, and room to place the DMA buffer */

static inline uint32_t
bl_dos_whole_paragraphs (uint32_t bytes)
{
  return (bytes + BL_DOS_PARAGRAPH - 1) / BL_DOS_PARAGRAPH * BL_DOS_PARAGRAPH;
}

/* Returns the memory that PLAY.EXE takes, given its bytes. Its 64K of data and stack come last, and its
 * header says where. */
static inline uint32_t
bl_dos_program_bytes (const uint8_t *program)
{
  const uint8_t *stack_segment = program + 14;

  return BL_DOS_PREFIX_BYTES + (stack_segment[0] | stack_segment[1] << 8) * BL_DOS_PARAGRAPH + 0x10000;
}

/* Returns how much of its data segment PLAY.EXE leaves to a level. layout.ld puts that in its header too. */
static inline uint32_t
bl_dos_program_level_room (const uint8_t *program)
{
  return program[28] | program[29] << 8;
}
