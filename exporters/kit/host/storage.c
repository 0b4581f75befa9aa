/* SPDX-License-Identifier: MIT-0 */
#include "exporters/kit/host/storage.h"

#include <SDL.h>
#include <stdio.h>

static FILE *
open_beside_program (const char *name, const char *mode)
{
  char *folder = SDL_GetBasePath ();
  char path[FILENAME_MAX];
  int length = snprintf (path, sizeof path, "%s%s", folder != NULL ? folder : "", name);

  SDL_free (folder);
  return length < (int) sizeof path ? fopen (path, mode) : NULL;
}

static uint16_t
read_file (const char *name, void *bytes, uint16_t capacity)
{
  FILE *file = open_beside_program (name, "rb");

  if (file == NULL)
    return 0;

  size_t count = fread (bytes, 1, capacity, file);

  fclose (file);
  return count;
}

static bool
write_file (const char *name, const void *bytes, uint16_t count)
{
  FILE *file = open_beside_program (name, "wb");

  if (file == NULL)
    return false;

  size_t written = fwrite (bytes, 1, count, file);

  return fclose (file) == 0 && written == count;
}

const BlStorage bl_host_storage = { read_file, write_file };
