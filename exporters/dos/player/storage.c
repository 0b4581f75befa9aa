/* SPDX-License-Identifier: MIT-0 */
#include "exporters/dos/player/storage.h"

#include "exporters/dos/player/dos.h"
#include "exporters/dos/player/hardware.h"

static uint16_t
read_file (const char *name, void *bytes, uint16_t capacity)
{
  int file = dos_open (name);

  if (file == DOS_NO_FILE)
    return 0;

  uint32_t size = dos_file_size (file);
  uint16_t count = size < capacity ? size : capacity;
  bool is_read = dos_read (file, bl_far_from_near (bytes), count);

  dos_close (file);
  return is_read ? count : 0;
}

static bool
write_file (const char *name, const void *bytes, uint16_t count)
{
  int file = dos_create (name);

  if (file == DOS_NO_FILE)
    return false;

  bool is_written = dos_write_bytes (file, bytes, count);

  dos_close (file);
  dos_flush_disks ();
  return is_written;
}

const BlStorage storage_beside_program = { read_file, write_file };
