/* SPDX-License-Identifier: MIT-0 */
#include "exporters/amiga/player/loading/disk.h"

#include "core/engine/base/arithmetic.h"
#include "core/engine/base/inlining.h"
#include "exporters/amiga/player/failure.h"

#define EXEC_SEND_IO (-462)
#define EXEC_WAIT_IO (-474)
#define COMMAND_READ 2
#define COMMAND_MOTOR 9
#define NO_TRACK UINT16_MAX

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
  Memory buffers; /* its start is NULL while the drive rests */
  uint8_t *track;
  uint8_t *coming_track;
  uint16_t track_number;
  uint16_t coming_number; /* that the drive has been asked for */
  uint16_t archive_start;
} disk;

void
disk_start (void *request, uint16_t archive_start)
{
  disk.request = request;
  disk.archive_start = archive_start;
}

static BL_COLD void
send (uint16_t command, uint32_t length)
{
  disk.request->command = command;
  disk.request->length = length;
  exec_call (EXEC_SEND_IO, (Arguments){ .a1 = disk.request });
}

static BL_COLD void
await_drive (void)
{
  exec_call (EXEC_WAIT_IO, (Arguments){ .a1 = disk.request });
  disk.coming_number = NO_TRACK;
}

static BL_COLD void
ask_for_track (uint16_t number)
{
  if (disk.coming_number == number)
    return;
  if (disk.coming_number != NO_TRACK)
    await_drive ();
  disk.coming_number = number;
  disk.request->data = disk.coming_track;
  disk.request->offset = bl_multiply (number, BL_TRACK_BYTES);
  send (COMMAND_READ, BL_TRACK_BYTES);
}

static inline void
wake (void)
{
  disk.buffers = allocate_or_fail (BL_TRACK_BUFFERS * BL_TRACK_BYTES, MEMORY_CHIP | MEMORY_FROM_TOP);
  disk.track = disk.buffers.start;
  disk.coming_track = disk.track + BL_TRACK_BYTES;
  disk.track_number = disk.coming_number = NO_TRACK;
  /* The device's task must be able to interrupt the unpacking. */
  exec_call (EXEC_PERMIT, (Arguments){ 0 });
}

static inline void
take_track (uint16_t number)
{
  uint8_t *track = disk.coming_track;

  ask_for_track (number);
  await_drive ();
  if (disk.request->error != 0)
    fail ("the disk cannot be read");
  disk.coming_track = disk.track;
  disk.track = track;
  disk.track_number = number;
}

/* Returns the track of a data block in the low word, and its place there in the high one. A header, or a
 * further list, comes before each tableful of them. */
static BL_COLD uint32_t
find_block (uint16_t index)
{
  return bl_divide_both (
      bl_ofs_nth_block (disk.archive_start + 1 + index + bl_divide (index, BL_OFS_TABLE_SIZE)),
      BL_OFS_TRACK_BLOCKS);
}

static inline bool
is_whole (const uint32_t *block)
{
  uint32_t sum = 0;

  for (const uint32_t *end = block + BL_OFS_BLOCK_LONGS; block != end; block += 4)
    sum += block[0] + block[1] + block[2] + block[3];
  return sum == 0;
}

BL_COLD uint32_t
disk_read (void *target, uint32_t position, uint32_t bytes, uint32_t end)
{
  uint32_t index_and_offset = bl_divide_both (position, BL_OFS_DATA_BYTES);
  uint16_t index = index_and_offset, offset = index_and_offset >> 16;
  uint32_t place = find_block (index);
  uint16_t track = place;

  if (disk.buffers.start == NULL)
    wake ();
  if (track != disk.track_number)
    take_track (track);
  if (disk.coming_number == NO_TRACK
      && (uint16_t) find_block (bl_divide (end - 1, BL_OFS_DATA_BYTES)) > track)
    ask_for_track (track + 1);

  const uint32_t *block = (const void *) (disk.track + (place >> 16) * BL_OFS_BLOCK_BYTES);
  uint16_t left = BL_OFS_DATA_BYTES - offset;

  if (block[BL_OFS_SEQUENCE] != index + 1u || !is_whole (block))
    fail ("the disk is damaged");
  if (bytes > left)
    bytes = left;
  system_copy (target, (const uint8_t *) &block[BL_OFS_DATA] + offset, bytes);
  return bytes;
}

BL_COLD void
disk_rest (void)
{
  if (disk.buffers.start == NULL)
    return;
  if (disk.coming_number != NO_TRACK)
    await_drive ();
  send (COMMAND_MOTOR, 0);
  await_drive ();
  exec_call (EXEC_FORBID, (Arguments){ 0 });
  system_free (&disk.buffers);
}
