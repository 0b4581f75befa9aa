/* SPDX-License-Identifier: MIT-0 */
#include "exporters/amiga/player/disk.h"

#include "exporters/amiga/player/failure.h"
#include "exporters/amiga/player/system.h"

#define EXEC_DO_IO (-456)
#define BL_COMMAND_READ 2
#define BL_COMMAND_MOTOR 9

/* exec's IOStdReq. */
typedef struct
{
  uint8_t message_and_unit[28];
  uint16_t command;
  uint8_t flags;
  int8_t error;
  uint32_t actual;
  uint32_t length;
  void *data;
  uint32_t offset;
} Request;

static struct
{
  Request *request;
  uint32_t *block;
  uint32_t unread; /* bytes at the end of the block's data */
} disk;

static const char damaged[] = "the disk is damaged";

void
disk_start (void *request)
{
  disk.request = request;
  disk.block = system_workspace ()->disk_block;
}

static void
send (uint16_t command, uint32_t length, uint32_t offset)
{
  disk.request->command = command;
  disk.request->length = length;
  disk.request->data = disk.block;
  disk.request->offset = offset;
  exec_call (EXEC_DO_IO, (Arguments){ .a1 = disk.request });
}

static void
read_block (uint32_t number)
{
  uint32_t sum = 0;

  if (number < BL_OFS_BOOT_BLOCKS || number >= BL_OFS_BLOCKS)
    fail (damaged);
  send (BL_COMMAND_READ, BL_OFS_BLOCK_BYTES, number * BL_OFS_BLOCK_BYTES);
  if (disk.request->error != 0)
    fail ("the disk cannot be read");
  for (int i = 0; i < BL_OFS_BLOCK_LONGS; i++)
    sum += disk.block[i];
  if (sum != 0 || disk.block[BL_OFS_TYPE] == 0)
    fail (damaged);
}

static bool
block_has_name (const char *name, uint32_t length)
{
  const char *stored = (const char *) &disk.block[BL_OFS_NAME];

  for (uint32_t i = 0; i < length; i++)
    if (stored[1 + i] != name[i])
      return false;
  return (uint8_t) stored[0] == length;
}

uint32_t
disk_open (const char *name)
{
  uint32_t length = 0;

  while (name[length] != '\0')
    length++;
  disk.unread = 0;
  read_block (BL_OFS_ROOT_BLOCK);
  for (uint32_t header = disk.block[BL_OFS_TABLE + bl_ofs_hash (name, length)]; header != 0;
       header = disk.block[BL_OFS_HASH_CHAIN])
    {
      read_block (header);
      if (block_has_name (name, length))
        return disk.block[BL_OFS_FILE_BYTES];
    }
  return 0;
}

/* A file's header and each of its data blocks name the next in the same field. */
void
disk_read (void *target, uint32_t bytes)
{
  uint8_t *next = target;

  while (bytes > 0)
    {
      if (disk.unread == 0)
        {
          read_block (disk.block[BL_OFS_NEXT_DATA]);
          disk.unread = disk.block[BL_OFS_SIZE];
          if (disk.unread == 0 || disk.unread > BL_OFS_DATA_BYTES)
            fail (damaged);
        }

      const uint8_t *data =
          (const uint8_t *) &disk.block[BL_OFS_DATA] + disk.block[BL_OFS_SIZE] - disk.unread;
      uint32_t count = bytes < disk.unread ? bytes : disk.unread;

      system_copy (next, data, count);
      next += count;
      bytes -= count;
      disk.unread -= count;
    }
}

void
disk_stop_motor (void)
{
  send (BL_COMMAND_MOTOR, 0, 0);
}
