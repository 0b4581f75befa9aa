/* SPDX-License-Identifier: MIT-0 */
#include "exporters/dos/player/disk.h"

#include "core/engine/base/inlining.h"
#include "exporters/dos/player/dos.h"
#include "exporters/dos/player/hardware.h"
#include "exporters/dos/player/level-file.h"
#include "exporters/dos/player/system.h"
#include "exporters/dos/player/video/progress-bar.h"

/* The progress bar moves after each such part, which is about a track of a floppy. */
#define PART_BYTES 0x2400

static uint16_t pack_count = BL_DOS_MAX_LEVELS;
static uint16_t open_file; /* or 0 */
static int handle;
static uint32_t start; /* of a twin in its file */

static bool
is_twin (uint16_t file)
{
  return file >= BL_FILE_LEVEL + pack_count && file < BL_FILE_SOUND;
}

static BlText
name_file (uint16_t file)
{
  uint16_t number = file & BL_FILE_NUMBER_MASK;
  bool is_level = file < BL_FILE_SOUND;
  BlText name = { 0 };

  if (file == BL_FILE_SHARED || file == BL_FILE_SOUND + BL_EFFECTS_FILE)
    bl_text_add (&name, file == BL_FILE_SHARED ? BL_DOS_SHARED_FILE : BL_DOS_EFFECTS_FILE);
  else
    {
      bl_text_add (&name, is_level ? BL_DOS_LEVEL_FILE_STEM : BL_DOS_TUNE_FILE_STEM);
      bl_text_add_number (&name, is_level ? number % pack_count + 1 : number);
      bl_text_add (&name, BL_DOS_LEVEL_FILE_SUFFIX);
    }
  return name;
}

static _Noreturn void
refuse (uint16_t file, const char *fault)
{
  BlText line = name_file (file);

  bl_text_add (&line, fault);
  system_quit (line.letters);
}

void
bl_loader_refuse (uint16_t file)
{
  refuse (file, DISK_IS_DAMAGED);
}

void
disk_close (void)
{
  if (open_file != 0)
    dos_close (handle);
  open_file = 0;
}

static BL_COLD void
select_file (uint16_t file)
{
  if (file == open_file)
    return;
  disk_close ();
  handle = dos_open (name_file (file).letters);
  if (handle == DOS_NO_FILE)
    refuse (file, " is missing.");
  open_file = file;
  start = 0;
  if (is_twin (file))
    {
      dos_seek (handle, sizeof (BlBlockHeader) + offsetof (BlLevelFileHeader, file_bytes));
      if (!dos_read (handle, bl_far_from_near (&start), sizeof start))
        bl_loader_refuse (file);
    }
}

BL_COLD bool
bl_loader_fetch (uint16_t file, uint32_t position, BlFar target, uint32_t bytes)
{
  select_file (file);
  dos_seek (handle, start + position);
  for (uint32_t part; bytes > 0; target += part, bytes -= part)
    {
      part = bytes < PART_BYTES ? bytes : PART_BYTES;
      if (!dos_read (handle, target, part))
        return false;
      progress_bar_advance (part);
    }
  return true;
}

uint32_t
disk_file_bytes (uint16_t file)
{
  select_file (file);
  return dos_file_size (handle);
}

void
disk_set_pack_count (uint16_t count)
{
  pack_count = count;
}
