/* SPDX-License-Identifier: MIT-0 */
#include "exporters/kit/tool-files.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FIRST_CAPACITY 0x10000

void
bl_tool_fail (const char *path, const char *problem)
{
  fprintf (stderr, "%s: %s\n", path, problem);
  exit (EXIT_FAILURE);
}

/* A pipe cannot tell its size. */
BlToolFile
bl_tool_read (const char *path)
{
  FILE *stream = fopen (path, "rb");
  BlToolFile file = { 0 };

  if (stream == NULL)
    bl_tool_fail (path, strerror (errno));
  for (size_t capacity = FIRST_CAPACITY; file.data == NULL || !feof (stream); capacity *= 2)
    {
      uint8_t *larger = realloc (file.data, capacity + 1);

      if (larger == NULL)
        bl_tool_fail (path, "there is no memory for it");
      file.data = larger;
      file.bytes += fread (file.data + file.bytes, 1, capacity - file.bytes, stream);
      if (ferror (stream))
        bl_tool_fail (path, strerror (errno));
    }
  fclose (stream);
  file.data[file.bytes] = '\0';
  return file;
}

void
bl_tool_write (const char *path, const void *data, size_t bytes)
{
  FILE *stream = fopen (path, "wb");

  if (stream == NULL || fwrite (data, 1, bytes, stream) != bytes || fclose (stream) != 0)
    bl_tool_fail (path, strerror (errno));
}

const char *
bl_tool_base_name (const char *path)
{
  const char *slash = strrchr (path, '/');

  return slash == NULL ? path : slash + 1;
}
