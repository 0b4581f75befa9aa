/* SPDX-License-Identifier: MIT-0 */
/* The two functions of a kit's <string.h> that each player has. Each is one instruction here. */
#include <stddef.h>

void *memcpy (void *target, const void *source, size_t bytes);
void *memset (void *target, int value, size_t bytes);

void *
memcpy (void *target, const void *source, size_t bytes)
{
  return __builtin_memcpy (target, source, bytes);
}

void *
memset (void *target, int value, size_t bytes)
{
  return __builtin_memset (target, value, bytes);
}
