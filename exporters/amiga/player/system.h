/* SPDX-License-Identifier: MIT-0 */
/* All dealings with the ROM. The player takes the machine to play a level, and lends it back, with a black
 * screen, to load the next. */
#pragma once

#include "exporters/amiga/player/footprint.h"

#include <stdbool.h>
#include <stddef.h>

/* The program returns one of these to AmigaDOS. */
#define RETURN_OK 0
#define RETURN_FAIL 20

/* Marks a function that runs only under AmigaDOS. A disk leaves it out. */
#define DOS_ONLY_CODE __attribute__ ((noinline, cold, section (".dos_only")))

#define EXEC_FORBID (-132)
#define EXEC_PERMIT (-138)
#define EXEC_CLOSE_LIBRARY (-414)
#define EXEC_OPEN_RESOURCE (-498)
#define EXEC_OPEN_LIBRARY (-552)
#define NODE_INTERRUPT 2

/* These two are as exec.library has them. */
typedef struct
{
  void *links[2];
  uint8_t type;
  int8_t priority;
  const void *name;
} Node;

typedef struct
{
  Node node;
  void *data;
  void (*code) (void);
} Interrupt;

/* The registers that a ROM function reads. */
typedef struct
{
  uint32_t d0;
  uint32_t d1;
  uint32_t d2;
  const void *a0;
  const void *a1;
} Arguments;

typedef union
{
  uint32_t number;
  void *pointer;
} Result;

typedef enum
{
  MEMORY_ANY = 0,
  MEMORY_CHIP = 2,
  MEMORY_CLEARED = 0x10000,
  MEMORY_FROM_TOP = 0x40000, /* Kickstart 1 ignores this */
} MemoryKind;

typedef struct
{
  uint8_t *start;
  uint32_t bytes;
} Memory;

/* runtime.S has this. A library of NULL stands for exec. */
uint32_t library_call (void *library, int32_t offset, const void *a1, const void *a0, uint32_t d0,
                       uint32_t d1, uint32_t d2);

extern void *graphics_library;

/* Pushing the registers takes half the code of building the structure and copying it. */
static inline __attribute__ ((always_inline)) Result
rom_call (void *library, int offset, Arguments in)
{
  return (Result){ library_call (library, offset, in.a1, in.a0, in.d0, in.d1, in.d2) };
}

#define exec_call(...) rom_call (NULL, __VA_ARGS__)
#define graphics_call(...) rom_call (graphics_library, __VA_ARGS__)

/* These call a CIA's resource. The first returns the handler that has the interrupt, if that keeps this one
 * from getting it. */
const Interrupt *cia_add_handler (void *cia, int bit, const Interrupt *handler);
void cia_remove_handler (void *cia, int bit, const Interrupt *handler);
void cia_set_interrupts (void *cia, uint8_t bits);

/* One of these takes the display and the keyboard from the ROM, before all else. The second returns false if
 * there is no chip memory for the workspace. */
void system_start_from_boot_block (BlChipWorkspace *workspace);
bool system_start_from_dos (void);

/* Shows so many of the loading bar's steps, or BL_BAR_HIDDEN. The ROM must have the machine. */
void system_show_bar (int steps);

/* Makes that the task's handler of exceptions, until the program quits. A kit, and only a kit, calls it
 * first. */
void system_catch_traps (void (*handler) (void));

bool system_can_quit (void);

/* Returns the message port of the process. There is one only under AmigaDOS. */
void *system_port (void);

/* Returns NULL unless Workbench has started the program. */
const void *system_workbench_message (void);

/* Waits until all that was written is on the disks. It needs AmigaDOS too. */
void system_flush_disks (void);

/* Returns whether the chips have an NTSC machine's clock. */
bool system_is_ntsc (void);

/* Frees all memory, gives back the display and the keyboard, and returns to AmigaDOS. The ROM must have the
 * machine. */
_Noreturn void system_quit (int32_t code);

BlChipWorkspace *system_workspace (void);

/* The start is NULL if there is no such memory, or if `bytes` is 0. */
Memory system_allocate (uint32_t bytes, MemoryKind kind);

/* Sets the start to NULL, and does nothing if it is. */
void system_free (Memory *memory);

void system_copy (void *target, const void *source, uint32_t bytes);

/* No ROM function may be called between these two. */
void system_take (void);
void system_lend (void);
