/* SPDX-License-Identifier: MIT-0 */
#include "exporters/dos/player/files.h"

#include "core/engine/base/inlining.h"
#include "core/engine/game/replay.h"
#include "exporters/dos/player/disk.h"
#include "exporters/dos/player/dos.h"
#include "exporters/dos/player/hardware.h"
#include "exporters/dos/player/level-file.h"
#include "exporters/dos/player/sound/sound.h"
#include "exporters/dos/player/system.h"
#include "exporters/dos/player/video/progress-bar.h"

#define KILOBYTE 1024

/* layout.ld leaves this part of the data segment to a level's tables, and after them its world's memory. */
extern uint8_t level_memory[];
extern uint8_t level_memory_end[];

static BlLoader loader;
static BlDosPreface preface; /* of the level that was opened last */
static bool has_card;        /* it is looked for only in a game with sound */

/* A bit for each level that PLAY /SAFE replaces with its twin. */
static uint8_t uses_twin[BL_DOS_MAX_LEVELS / 8 + 1];

/* The levels come and go above this, and above the tunes that they share. */
static BlFar resident_end;
static BlFar tune_ends[BL_MAX_LEVEL_TUNES];

static inline bool
loads_sound (void)
{
  return BL_HAS (SOUND) && has_card;
}

static void
require_intact (bool is_intact)
{
  if (!is_intact)
    bl_loader_refuse (loader.file);
}

static void
require_memory (uint32_t bytes)
{
  BlText line = { 0 };

  if (bytes <= dos_free_bytes ())
    return;
  bl_text_add (&line, "This game needs ");
  bl_text_add_number (&line, (bytes - dos_free_bytes () + KILOBYTE - 1) / KILOBYTE);
  bl_text_add (&line, "K more conventional memory.");
  system_quit (line.letters);
}

BlFar
files_load_script (void)
{
  int file = dos_open (BL_DOS_SCRIPT_FILE);

  if (file == DOS_NO_FILE)
    return 0;

  uint32_t bytes = dos_file_size (file);

  require_memory (bytes);

  BlFar script = dos_allocate (bytes);

  if (bytes == 0 || bytes % BL_REPLAY_STEP_BYTES != 0 || !dos_read (file, script, bytes)
      || bl_far_read16 (script + bytes - BL_REPLAY_STEP_BYTES) != 0)
    system_quit (BL_DOS_SCRIPT_FILE DISK_IS_DAMAGED);
  dos_close (file);
  return script;
}

static BL_COLD BlSoundBank
load_sound (uint16_t number)
{
  BlSoundHeader header;

  bl_loader_open_sound (&loader, number, &header);
  require_memory (header.words_size + header.samples_size);

  BlSoundBank bank;

  bank.words = dos_allocate (header.words_size);
  bank.samples = dos_allocate (header.samples_size);
  bl_loader_read (&loader, bank.words, header.words_size);
  bl_loader_read (&loader, bank.samples, header.samples_size);
  return bank;
}

/* A tune that goes on stays where it is, and plays while the rest is loaded. */
static void
replace_tunes (const uint16_t *tunes)
{
  uint16_t kept = sound_drop_tunes (tunes);

  dos_free (kept != 0 ? tune_ends[kept - 1] : resident_end);
  for (uint16_t i = kept; i < BL_MAX_LEVEL_TUNES && tunes[i] != 0; i++)
    {
      sound_add_tune (tunes[i], load_sound (tunes[i]));
      tune_ends[i] = dos_allocate (0);
    }
}

static BL_COLD void
open_level (uint16_t number)
{
  bl_loader_open_level (&loader, number, &preface, sizeof preface);
  require_intact (preface.pack_count <= BL_DOS_MAX_LEVELS
                  && bl_dos_level_data_bytes (&loader.header, &preface)
                         <= (uintptr_t) level_memory_end - (uintptr_t) level_memory);
}

static uint16_t
choose_level_or_twin (uint16_t number)
{
  return uses_twin[number / 8] >> number % 8 & 1 ? number + preface.pack_count : number;
}

/* Art from another export would be taken for this one's code. */
static void
check_shared_file (uint32_t stamp)
{
  BlSharedFileHeader header = { 0 };

  loader.file = BL_FILE_SHARED;
  loader.position = 0;
  bl_loader_read (&loader, bl_far_from_near (&header), sizeof header);
  require_intact (header.stamp == stamp && header.file_bytes == disk_file_bytes (BL_FILE_SHARED));
}

/* Leaves open the level, or the twin that takes its place. */
static BL_COLD void
check_level (uint16_t number, bool is_safe)
{
  open_level (number);

  uint32_t bytes = loader.header.file_bytes;

  disk_set_pack_count (preface.pack_count);
  if (preface.buffer_bytes == 0)
    {
      open_level (number + preface.pack_count);
      bytes += loader.header.file_bytes;
      uses_twin[number / 8] |= is_safe << number % 8;
    }
  require_intact (bytes == disk_file_bytes (loader.file));
  open_level (choose_level_or_twin (number));
}

static BL_COLD void
keep_files (const BlKeptFile *kept)
{
  for (uint16_t i = 0; i < BL_KEPT_FILES; i++)
    if (kept[i].bytes != 0)
      bl_loader_keep (&loader, i, kept[i], dos_allocate (kept[i].bytes));
}

BL_COLD uint16_t
files_check_levels (bool wants_composite)
{
  BlKeptFile kept[BL_KEPT_FILES] = { 0 };
  uint32_t stamp = 0;
  uint32_t most = 0;

  for (uint32_t number = 0; number == 0 || number < preface.pack_count; number++)
    {
      check_level (number, wants_composite);
      if (number == 0)
        {
          has_card = BL_HAS (SOUND) && preface.sound_bytes != 0 && sound_find_card ();
          stamp = loader.header.stamp;
        }
      require_intact (loader.header.stamp == stamp);
      if (loader.header.kept[0].file == BL_FILE_LEVEL + number)
        kept[0] = (BlKeptFile){ loader.file, loader.header.file_bytes };
      /* Measuring a tune shows that it is there. */
      for (uint16_t i = 0; loads_sound () && i < BL_MAX_LEVEL_TUNES && preface.tunes[i] != 0; i++)
        disk_file_bytes (BL_FILE_SOUND + preface.tunes[i]);

      uint32_t bytes =
          bl_dos_level_bytes (&loader.header, &preface) + (loads_sound () ? preface.sound_bytes : 0);

      if (bytes > most)
        most = bytes;
    }
  if (stamp != 0)
    check_shared_file (stamp);
  if (loads_sound ())
    kept[1] = loader.header.kept[1];
  require_memory (most + bl_dos_whole_paragraphs (kept[0].bytes) + bl_dos_whole_paragraphs (kept[1].bytes));
  keep_files (kept);
  if (loads_sound ())
    {
      BlFar memory = dos_allocate (BL_DOS_MIXER_BYTES);
      BlSoundBank effects = { 0 };

      if (loader.header.effects_bytes != 0)
        {
          effects = load_sound (BL_EFFECTS_FILE);
          require_intact (loader.position == disk_file_bytes (loader.file));
        }
      sound_prepare (memory, effects);
    }
  resident_end = dos_allocate (0);
  return preface.first_pack;
}

static void
relocate_blocks (BlFar directory, uint32_t count)
{
  for (uint32_t i = 0; i < count; i++)
    {
      BlFar segment = BL_FAR_MEMBER (directory + i * sizeof (BlDosBlockEntry), BlDosBlockEntry, segment);

      bl_far_write16 (segment, bl_far_read16 (segment) + directory / BL_DOS_PARAGRAPH);
    }
}

/* Moves the art that the next level needs too to the end of memory, and returns where it starts. A level has
 * its groups last and in order, so none is overwritten before it has been copied, here or when it comes back.
 */
static BlFar
set_shared_art_aside (BlFar graphics)
{
  uint32_t bytes = bl_loader_gather (&loader, graphics);
  BlFar aside = dos_allocate (0) + dos_free_bytes () - bytes;
  uint32_t step = aside - graphics < BL_BLOCK_BYTES ? aside - graphics : BL_BLOCK_BYTES;

  /* A copy goes upwards, so its two parts must not overlap. */
  while (bytes > 0 && step > 0)
    {
      step = step < bytes ? step : bytes;
      bytes -= step;
      bl_far_copy (aside + bytes, graphics + bytes, step);
    }
  return aside;
}

/* The loader expects the effects to come with the first level, but they are in memory by then. */
static uint32_t
count_bytes_to_read (void)
{
  return loader.bytes_to_read - (loader.loaded == 0 ? loader.header.effects_bytes : 0);
}

BL_COLD void
files_load_level (Level *level, uint16_t number)
{
  const BlLevelFileHeader *header = &loader.header;

  open_level (choose_level_or_twin (number));

  BlFar aside = set_shared_art_aside (level->pack.graphics);

  progress_bar_start (count_bytes_to_read ());
  if (loads_sound ())
    replace_tunes (preface.tunes);
  else
    dos_free (resident_end);
  require_memory (bl_dos_level_bytes (header, &preface));

  BlFar grids = dos_allocate (header->grids_bytes);
  BlFar art = dos_allocate (header->art_bytes);
  BlFar blocks = bl_loader_read_level (&loader, bl_far_from_near (level_memory), grids, art, aside);

  if (!bl_pack_open (&level->pack, level_memory, grids, blocks))
    bl_loader_refuse (BL_FILE_LEVEL + number);
  disk_close ();
  relocate_blocks (blocks, preface.block_count);
  progress_bar_end ();
  level->world_memory = level_memory + bl_dos_whole_paragraphs (header->tables_bytes);
  level->border = preface.border;
  level->buffer = preface.buffer_bytes != 0 ? dos_allocate (preface.buffer_bytes) : 0;
}

void
files_write_stats (const char *line)
{
  int file = dos_create (BL_DOS_STATS_FILE);

  /* The game may be on a disk that cannot be written. */
  if (file == DOS_NO_FILE)
    return;
  dos_write (file, line);
  dos_close (file);
}
