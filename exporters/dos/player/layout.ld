/* SPDX-License-Identifier: MIT-0 */
/* An MZ program: the segments of code that link-segments.sh makes, then 64K of data with the stack at its top.
 * A level has all that lies between the two. */
RELOCATIONS = 32; /* where they start in the header */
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
    SHORT ((relocations_end - RELOCATIONS) / 4)
    SHORT (SIZEOF (.header) / 16)
    SHORT ((SEGMENT_BYTES - SIZEOF (.data)) / 16) /* the least memory beyond the file */
    SHORT (0xffff)                                /* the most: all there is */
    SHORT (code_bytes / 16)                       /* SS */
    SHORT (SEGMENT_BYTES - 4)                     /* SP */
    SHORT (0)                                     /* checksum */
    SHORT (start)                                 /* IP */
    SHORT (0)                                     /* CS */
    SHORT (RELOCATIONS)
    SHORT (0)                                     /* overlay */
    SHORT (level_memory_end - level_memory)       /* for the exporter */
    . = RELOCATIONS;
    *(.mz_table)
    relocations_end = ABSOLUTE (.);
    . = ALIGN (16);
  }

  .system 0 : AT (SIZEOF (.header))
  {
    */system.o(.text .text.*) *(.thunks.system)
    . = ALIGN (16);
  }

  .engine 0 : AT (SIZEOF (.header) + SIZEOF (.system))
  {
    */engine.o(.text .text.*) *(.thunks.engine)
    . = ALIGN (16);
  }

  .game 0 : AT (SIZEOF (.header) + SIZEOF (.system) + SIZEOF (.engine))
  {
    */game.o(.text .text.*) *(.thunks.game)
    . = ALIGN (16);
  }

  /* A kit's tables, which can be longer than a segment. They end where the data starts. */
  .far 0 : AT (SIZEOF (.header) + SIZEOF (.system) + SIZEOF (.engine) + SIZEOF (.game))
  {
    *(.far.*)
    . = ALIGN (16);
  }

  .data 0 : AT (SIZEOF (.header) + SIZEOF (.system) + SIZEOF (.engine) + SIZEOF (.game) + SIZEOF (.far))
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
system_segment = 0;
engine_segment = SIZEOF (.system) / 16;
game_segment = engine_segment + SIZEOF (.engine) / 16;
far_bytes = SIZEOF (.far);
code_bytes = SIZEOF (.system) + SIZEOF (.engine) + SIZEOF (.game) + far_bytes;
file_bytes = SIZEOF (.header) + code_bytes + SIZEOF (.data);
ASSERT (SIZEOF (.system) <= SEGMENT_BYTES, "the system's code does not fit in its segment")
ASSERT (SIZEOF (.engine) <= SEGMENT_BYTES, "the engine's code does not fit in its segment")
ASSERT (SIZEOF (.game) <= SEGMENT_BYTES, "the game's code does not fit in its segment")
ASSERT (level_memory + LEVEL_BYTES <= level_memory_end, "the data leaves no room for the largest level and the stack")
