/* SPDX-License-Identifier: MIT-0 */
/* An MZ program without relocations: a segment of code, then 64K of data with the stack at its top. A level has
 * all that lies between the two. */
HEADER_BYTES = 32;
PAGE_BYTES = 512;
SEGMENT_BYTES = 0x10000;
STACK_BYTES = 0x800;

/* A kit says how much its largest level needs. */
PROVIDE (LEVEL_BYTES = 0);

ENTRY (start)

SECTIONS
{
  .header 0 : AT (0)
  {
    BYTE (0x4d) BYTE (0x5a)
    SHORT (file_bytes % PAGE_BYTES)
    SHORT ((file_bytes + PAGE_BYTES - 1) / PAGE_BYTES)
    SHORT (0)                                     /* relocations */
    SHORT (HEADER_BYTES / 16)
    SHORT ((SEGMENT_BYTES - SIZEOF (.data)) / 16) /* the least memory beyond the file */
    SHORT (0xffff)                                /* the most: all there is */
    SHORT (SIZEOF (.text) / 16)                   /* SS */
    SHORT (SEGMENT_BYTES - 4)                     /* SP */
    SHORT (0)                                     /* checksum */
    SHORT (start)                                 /* IP */
    SHORT (0)                                     /* CS */
    SHORT (HEADER_BYTES)                          /* where relocations would be */
    SHORT (0)                                     /* overlay */
    SHORT (level_memory_end - level_memory)       /* for the exporter */
    . = HEADER_BYTES;
  }

  .text 0 : AT (HEADER_BYTES)
  {
    *(.text .text.*)
    . = ALIGN (16);
  }

  .data 0 : AT (HEADER_BYTES + SIZEOF (.text))
  {
    LONG (0) /* nothing lives at NULL */
    *(.rodata .rodata.* .data .data.*)
    . = ALIGN (16);
  }

  .bss (NOLOAD) :
  {
    bss_start = .;
    *(.bss .bss.* COMMON)
    bss_end = .;
    . = ALIGN (16);
    level_memory = .;
  }

  /DISCARD/ : { *(*) }
}

level_memory_end = SEGMENT_BYTES - STACK_BYTES;
file_bytes = HEADER_BYTES + SIZEOF (.text) + SIZEOF (.data);
ASSERT (SIZEOF (.text) <= SEGMENT_BYTES, "the code does not fit in its segment")
ASSERT (level_memory + LEVEL_BYTES <= level_memory_end, "the data leaves no room for the largest level and the stack")
