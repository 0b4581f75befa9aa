/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Makes a disk on which AmigaDOS starts the exported program from a shell. */
#pragma once

#include <stddef.h>

/* Writes disk.adf, which boots AmigaDOS and runs `commands`, one on a line. It holds the file "game" of the
 * test's folder, and each command that is a .S file beside this one, by its name.
 */
void bl_test_write_shell_disk (const char *commands);

/* Does the same, and fills all but so many blocks. */
void bl_test_write_full_shell_disk (const char *commands, size_t free_blocks);
