/* SPDX-License-Identifier: MIT-0 */
/* Gives assembly sources the numbers that C knows, such as a member's offset. build-aux/list-offsets compiles
 * a file of these macros to assembly, and keeps the lines that they make. */
#pragma once

#include <stddef.h>

#define BL_SET_SYMBOL(name, value) __asm__ volatile("\n.set " #name ", %c0" : : "i"(value))

/* Such a file defines this function, and puts the macros in it. */
void bl_list_offsets (void);
