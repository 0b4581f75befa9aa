/* SPDX-License-Identifier: MIT-0 */
/* What the player asks of DOS: files beside the program, memory, interrupt vectors and the way out. */
#pragma once

#include "core/engine/base/far.h"
#include "core/engine/base/text.h"

#include <stdbool.h>

#define DOS_NO_FILE (-1)

/* An interrupt vector, with a segment in the upper half and an offset in the lower. */
typedef uint32_t DosVector;

/* start.S calls this. */
void dos_start (uint16_t prefix_segment);

/* Returns what followed the program's name on the command line, in capitals and without blanks. */
const char *dos_arguments (void);

/* Returns what follows the name and the sign of an environment variable, as dos_arguments() does, or else
 * nothing. `prefix` is those two. */
BlText dos_variable (const char *prefix);

/* These return DOS_NO_FILE on failure. */
int dos_open (const char *name);
int dos_create (const char *name);
int dos_append (const char *name);

uint32_t dos_file_size (int file);
void dos_seek (int file, uint32_t offset);
bool dos_read (int file, BlFar to, uint32_t bytes);
bool dos_write_bytes (int file, const void *bytes, uint16_t count);
void dos_write (int file, const char *text);
void dos_close (int file);

/* Has DOS and a disk cache write what they hold. */
void dos_flush_disks (void);

/* Memory is a stack of paragraphs: freeing a block frees all that came after it too. The caller checks that
 * there is enough. */
uint32_t dos_free_bytes (void);
BlFar dos_allocate (uint32_t bytes);
void dos_free (BlFar block);

/* Returns the vector as it was. */
DosVector dos_hook (uint8_t interrupt, void (*handler) (void));
void dos_unhook (uint8_t interrupt, DosVector vector);

/* Prints a line, unless it is NULL, and exits with 1 if it did. */
_Noreturn void dos_exit (const char *complaint);
