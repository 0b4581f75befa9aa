/* SPDX-License-Identifier: MIT-0 */
#include "exporters/amiga/hunk-writer.h"

#include "exporters/amiga/big-endian.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum
{
  HUNK_CODE = 0x3e9,
  HUNK_DATA = 0x3ea,
  HUNK_RELOC32 = 0x3ec,
  HUNK_END = 0x3f2,
  HUNK_HEADER = 0x3f3,
  HUNK_HEADER_LONGS = 8,
  HUNK_FRAMING_LONGS = 13,
  HUNK_FIRST_SIZE = 20, /* the byte offset in the file of the first hunk's size */
  HUNK_RELOCATIONS_HEAD_BYTES = 12,
  HUNK_DATA_FRAMING_BYTES = 16,
  HUNK_MAX_RELOCATIONS = 0xffff, /* in one list: the loader counts in 16 bits */
  HUNK_MAX_BYTES = 1 << 24,      /* all that a 68000 can address */
};

enum
{
  ELF_HEADER_BYTES = 52,
  ELF_MACHINE = 18,
  ELF_SECTION_TABLE = 32,
  ELF_SECTION_COUNT = 48,
  ELF_SECTION_BYTES = 40,
  ELF_RELOCATION_BYTES = 12,
  MACHINE_68K = 4,
  SECTION_RELA = 4,
  SECTION_NOBITS = 8,
  FLAG_ALLOC = 2,
  R_68K_NONE = 0,
  R_68K_32 = 1,
  R_68K_PC32 = 4,
  R_68K_PC8 = 6,
};

typedef struct
{
  uint32_t type;
  bool is_loaded;
  uint32_t address;
  uint32_t offset;
  uint32_t bytes;
  uint32_t subject; /* the section that relocations apply to */
} Section;

typedef struct
{
  const uint8_t *data;
  uint32_t section_count;
  uint32_t code_bytes;
  uint32_t memory_bytes;
  uint32_t relocation_count;
} Elf;

static Section
get_section (const Elf *elf, size_t index)
{
  const uint8_t *at = elf->data + bl_get_be32 (elf->data + ELF_SECTION_TABLE) + index * ELF_SECTION_BYTES;

  return (Section){
    .type = bl_get_be32 (at + 4),
    .is_loaded = (bl_get_be32 (at + 8) & FLAG_ALLOC) != 0,
    .address = bl_get_be32 (at + 12),
    .offset = bl_get_be32 (at + 16),
    .bytes = bl_get_be32 (at + 20),
    .subject = bl_get_be32 (at + 28),
  };
}

static const char *
measure (Elf *elf, size_t elf_bytes)
{
  /* The two bytes after the magic number say 32-bit and big-endian. */
  if (elf_bytes < ELF_HEADER_BYTES || memcmp (elf->data, "\177ELF\1\2", 6) != 0
      || bl_get_be16 (elf->data + ELF_MACHINE) != MACHINE_68K)
    return "it is not an ELF program for the 68000";
  elf->section_count = bl_get_be16 (elf->data + ELF_SECTION_COUNT);
  if (bl_get_be32 (elf->data + ELF_SECTION_TABLE) + (uint64_t) elf->section_count * ELF_SECTION_BYTES
      > elf_bytes)
    return "it is cut short";
  for (uint32_t i = 0; i < elf->section_count; i++)
    {
      Section section = get_section (elf, i);
      uint64_t end = ((uint64_t) section.address + section.bytes + 3) / 4 * 4;

      if (section.type != SECTION_NOBITS && (uint64_t) section.offset + section.bytes > elf_bytes)
        return "it is cut short";
      if (!section.is_loaded)
        continue;
      if (end > HUNK_MAX_BYTES)
        return "it is not linked at address 0";
      if (end > elf->memory_bytes)
        elf->memory_bytes = end;
      if (end > elf->code_bytes && section.type != SECTION_NOBITS)
        elf->code_bytes = end;
    }
  return NULL;
}

/* Counts the longwords that hold an address and, unless `out` is NULL, lists them there. */
static const char *
list_relocations (Elf *elf, uint8_t *out)
{
  elf->relocation_count = 0;
  for (uint32_t i = 0; i < elf->section_count; i++)
    {
      Section section = get_section (elf, i);

      if (section.type != SECTION_RELA || section.subject >= elf->section_count
          || !get_section (elf, section.subject).is_loaded)
        continue;
      for (uint32_t at = 0; at + ELF_RELOCATION_BYTES <= section.bytes; at += ELF_RELOCATION_BYTES)
        {
          uint32_t place = bl_get_be32 (elf->data + section.offset + at);
          uint32_t type = bl_get_be32 (elf->data + section.offset + at + 4) & 0xff;

          if (type == R_68K_NONE || (type >= R_68K_PC32 && type <= R_68K_PC8))
            continue;
          if (type != R_68K_32 || place % 2 != 0 || (uint64_t) place + 4 > elf->code_bytes)
            return "it has a relocation that a hunk cannot hold";
          if (++elf->relocation_count > HUNK_MAX_RELOCATIONS)
            return "it has too many relocations";
          if (out != NULL)
            out = bl_put_be32 (out, place);
        }
    }
  return NULL;
}

static uint8_t *
write_hunk (Elf *elf, uint8_t *out)
{
  /* The header lists no resident libraries, and one hunk, numbered from 0 to 0. */
  const uint32_t header[HUNK_HEADER_LONGS] = {
    HUNK_HEADER, 0, 1, 0, 0, elf->memory_bytes / 4, HUNK_CODE, elf->code_bytes / 4
  };

  for (size_t i = 0; i < sizeof header / sizeof *header; i++)
    out = bl_put_be32 (out, header[i]);
  for (uint32_t i = 0; i < elf->section_count; i++)
    {
      Section section = get_section (elf, i);

      if (section.is_loaded && section.type != SECTION_NOBITS)
        memcpy (out + section.address, elf->data + section.offset, section.bytes);
    }
  out += elf->code_bytes;
  if (elf->relocation_count > 0)
    {
      out = bl_put_be32 (out, HUNK_RELOC32);
      out = bl_put_be32 (out, elf->relocation_count);
      out = bl_put_be32 (out, 0);
      list_relocations (elf, out);
      out = bl_put_be32 (out + (size_t) elf->relocation_count * 4, 0);
    }
  return bl_put_be32 (out, HUNK_END);
}

const char *
bl_hunk_from_elf (BlHunk *hunk, const uint8_t *elf, size_t elf_bytes)
{
  Elf program = { .data = elf };
  const char *problem = measure (&program, elf_bytes);

  if (problem == NULL)
    problem = list_relocations (&program, NULL);
  if (problem != NULL)
    return problem;
  hunk->data = calloc (program.code_bytes / 4 + program.relocation_count + HUNK_FRAMING_LONGS, 4);
  if (hunk->data == NULL)
    return "there is no memory for it";
  hunk->bytes = write_hunk (&program, hunk->data) - hunk->data;
  hunk->bss_bytes = program.memory_bytes - program.code_bytes;
  hunk->code_bytes = program.code_bytes;
  hunk->relocation_count = program.relocation_count;
  return NULL;
}

const uint8_t *
bl_hunk_code (const BlHunk *hunk)
{
  return hunk->data + (size_t) HUNK_HEADER_LONGS * 4;
}

const uint8_t *
bl_hunk_relocations (const BlHunk *hunk)
{
  return bl_hunk_code (hunk) + hunk->code_bytes + HUNK_RELOCATIONS_HEAD_BYTES;
}

static size_t
smaller (size_t a, size_t b)
{
  return a < b ? a : b;
}

const char *
bl_hunk_add_data (BlHunk *hunk, const uint8_t *data, size_t bytes, size_t hunk_bytes)
{
  uint32_t count = (bytes + hunk_bytes - 1) / hunk_bytes;
  const uint32_t header[] = {
    HUNK_HEADER, 0, 1 + count, 0, count, bl_get_be32 (hunk->data + HUNK_FIRST_SIZE)
  };
  size_t code_bytes = hunk->bytes - sizeof header;
  uint8_t *program = malloc (hunk->bytes + bytes + (size_t) count * HUNK_DATA_FRAMING_BYTES);
  uint8_t *out = program;

  if (program == NULL)
    return "there is no memory for it";
  for (size_t i = 0; i < sizeof header / sizeof *header; i++)
    out = bl_put_be32 (out, header[i]);
  for (size_t at = 0; at < bytes; at += hunk_bytes)
    out = bl_put_be32 (out, smaller (bytes - at, hunk_bytes) / 4);
  memcpy (out, hunk->data + sizeof header, code_bytes);
  out += code_bytes;
  for (size_t at = 0; at < bytes; at += hunk_bytes)
    {
      size_t size = smaller (bytes - at, hunk_bytes);

      out = bl_put_be32 (bl_put_be32 (out, HUNK_DATA), size / 4);
      memcpy (out, data + at, size);
      out = bl_put_be32 (out + size, HUNK_END);
    }
  free (hunk->data);
  hunk->data = program;
  hunk->bytes = out - program;
  return NULL;
}
