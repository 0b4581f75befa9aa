/* SPDX-License-Identifier: MIT-0 */
/* Files for the kit's programs on the host, which end at their first error. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct
{
  uint8_t *data; /* from malloc(), with a 0 after its bytes */
  size_t bytes;
} BlToolFile;

_Noreturn void bl_tool_fail (const char *path, const char *problem);

BlToolFile bl_tool_read (const char *path);
void bl_tool_write (const char *path, const void *data, size_t bytes);

/* Returns the part of the path after its last slash. */
const char *bl_tool_base_name (const char *path);
