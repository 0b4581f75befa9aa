/* SPDX-License-Identifier: MIT-0 */
/* The players have memcpy and memset. These are weak, so that a game's own take their place. */
#include "exporters/kit/player/library/string.h"

#include <stdint.h>

__attribute__ ((weak)) void *
memmove (void *target, const void *source, size_t bytes)
{
  unsigned char *to = target;
  const unsigned char *from = source;

  if ((uintptr_t) to < (uintptr_t) from)
    while (bytes-- > 0)
      *to++ = *from++;
  else
    while (bytes-- > 0)
      to[bytes] = from[bytes];
  return target;
}

__attribute__ ((weak)) int
memcmp (const void *first, const void *second, size_t bytes)
{
  for (const unsigned char *a = first, *b = second; bytes-- > 0; a++, b++)
    if (*a != *b)
      return *a - *b;
  return 0;
}

__attribute__ ((weak)) size_t
strlen (const char *text)
{
  size_t length = 0;

  while (text[length] != '\0')
    length++;
  return length;
}
