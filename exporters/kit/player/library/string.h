/* SPDX-License-Identifier: MIT-0 */
/* All that the kit has of a C library. A game may define any of these itself. */
#pragma once

#include <stddef.h>

void *memcpy (void *restrict target, const void *restrict source, size_t bytes);
void *memmove (void *target, const void *source, size_t bytes);
void *memset (void *target, int value, size_t bytes);
int memcmp (const void *first, const void *second, size_t bytes);
size_t strlen (const char *text);
