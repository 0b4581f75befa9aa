/* SPDX-License-Identifier: MIT-0 */
#include "exporters/amiga/player/loading/level.h"

#include "core/engine/base/inlining.h"
#include "core/engine/pack/features.h"
#include "exporters/amiga/player/chipset.h"
#include "exporters/amiga/player/failure.h"
#include "exporters/amiga/player/loading/disk.h"
#include "exporters/amiga/player/loading/files.h"
#include "exporters/amiga/player/loading/progress.h"
#include "exporters/amiga/player/sound/sound.h"

static BlLoader loader;
static uint16_t picture_rate;

static inline void
keep_game_over (void)
{
  for (uint16_t i = 0; i < BL_KEPT_FILES; i++)
    {
      BlKeptFile file = loader.header.kept[i];

      if (file.file != 0)
        bl_loader_keep (&loader, i, file, allocate_or_fail (file.bytes, MEMORY_ANY).start);
    }
}

BL_COLD uint16_t
level_prepare_machine (bool keeps_game_over)
{
  BlPackHeader header;

  bl_loader_open_level (&loader, files_nearest_pack (), &header, sizeof header);
  if (bl_pack_is_aga (&header) && !chipset_is_aga ())
    fail ("this game needs AGA: an A1200 or A4000");

  bool is_ntsc = chipset_shows_ntsc ();
  bool is_tall = header.screen_height > BL_NTSC_HEIGHT;

  if (is_ntsc && is_tall && !chipset_switch_to_pal ())
    fail ("this game needs a PAL Amiga, not NTSC");
  picture_rate = is_ntsc && !is_tall ? BL_NTSC_RATE : BL_STEPS_A_SECOND;
  if (keeps_game_over)
    keep_game_over ();
  return header.first_pack;
}

static inline Memory
take_scratch (uint32_t bytes)
{
  return allocate_or_fail (bytes, MEMORY_ANY | MEMORY_FROM_TOP);
}

/* The scratch memory and the drive's tracks take the place of the video, and of nothing else. */
BL_COLD void
level_load (Level *level, uint16_t number, BlAmigaVideo *scratch_video)
{
  const BlLevelFileHeader *file = &loader.header;
  BlPackHeader header;

  system_free (&level->world);
  system_free (&level->video);
  system_free (&level->tables_and_grids);
  if (loader.placement == NULL)
    system_free (&level->art);
  bl_loader_open_level (&loader, number, &header, sizeof header);

  /* A card's video is too small to give way to the scratch memory, so its tune must go first. */
  Memory scratch = take_scratch (loader.placement != NULL ? file->scratch_bytes : 0);

  bl_loader_gather (&loader, scratch.start);
  system_free (&level->art);
  progress_start (loader.bytes_to_read);
  if (BL_HAS (SOUND))
    sound_load (&loader, &header);
  if (scratch.start == NULL)
    scratch = take_scratch (file->buffer_bytes);

  /* Chip memory comes first, since the rest takes it too when there is no other. */
  level->art = allocate_or_fail (file->art_bytes, MEMORY_CHIP);
  level->tables_and_grids = allocate_or_fail (file->tables_bytes + file->grids_bytes, MEMORY_ANY);

  uint8_t *tables = level->tables_and_grids.start;
  BlFar grids = tables + file->tables_bytes;
  BlFar graphics = bl_loader_read_level (&loader, tables, grids, level->art.start, scratch.start);

  progress_end ();
  system_free (&scratch);
  disk_rest ();
  ((BlPackHeader *) (void *) tables)->picture_rate = picture_rate;
  if (!bl_pack_open (&level->pack, tables, grids, graphics))
    fail ("the level is for another player");
  level->video =
      allocate_or_fail (bl_amiga_video_measure (scratch_video, &level->pack), MEMORY_CHIP | MEMORY_CLEARED);
  level->world = allocate_or_fail (bl_world_measure (&level->pack), MEMORY_ANY);
}
