/* SPDX-License-Identifier: MIT-0 */
/* Turns a 68000 ELF program into an AmigaDOS one of a single hunk. The ELF program must be linked at address
 * 0, with its entry there and its relocations kept (ld -q), and must clear its own BSS. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct
{
  uint8_t *data; /* from malloc() */
  size_t bytes;
  size_t bss_bytes; /* what it needs in memory beyond what is in the file */
  size_t code_bytes;
  size_t relocation_count;
} BlHunk;

/* Returns NULL, or in English what is wrong with the ELF program. */
const char *bl_hunk_from_elf (BlHunk *hunk, const uint8_t *elf, size_t elf_bytes);

/* These point into a program that has no data hunks yet. Relocations are big-endian offsets in the code. */
const uint8_t *bl_hunk_code (const BlHunk *hunk);
const uint8_t *bl_hunk_relocations (const BlHunk *hunk);

/* Adds data to a program of one hunk, in further hunks of `hunk_bytes` and a last one of what is left. Both
 * sizes are multiples of four. Returns NULL, or in English what went wrong. */
const char *bl_hunk_add_data (BlHunk *hunk, const uint8_t *data, size_t bytes, size_t hunk_bytes);
