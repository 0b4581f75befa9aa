/* SPDX-License-Identifier: MIT-0 */
#include "exporters/amiga/player/level.h"

#include "core/engine/pack/features.h"
#include "exporters/amiga/player/chipset.h"
#include "exporters/amiga/player/failure.h"
#include "exporters/amiga/player/files.h"
#include "exporters/amiga/player/sound/sound.h"

static uint16_t picture_rate;

static void
open_pack (uint16_t number, BlPackHeader *header)
{
  if (files_open_numbered (BL_LEVEL_FILE_STEM, number + 1) == 0)
    fail ("a level is missing");
  files_read (header, sizeof *header);
  if (header->magic != BL_PACK_MAGIC)
    fail ("the level is for another player");
  header->picture_rate = picture_rate;
}

uint16_t
level_prepare_machine (void)
{
  BlPackHeader header;

  open_pack (0, &header);
  if (bl_pack_is_aga (&header) && !chipset_is_aga ())
    fail ("this game needs AGA: an A1200 or A4000");

  bool is_ntsc = chipset_shows_ntsc ();
  bool is_tall = header.screen_height > BL_NTSC_HEIGHT;

  if (is_ntsc && is_tall && !chipset_switch_to_pal ())
    fail ("this game needs a PAL Amiga, not NTSC");
  picture_rate = is_ntsc && !is_tall ? BL_NTSC_RATE : BL_STEPS_A_SECOND;
  return header.first_pack;
}

void
level_load (Level *level, uint16_t number, BlAmigaVideo *scratch)
{
  BlPackHeader header;

  open_pack (number, &header);
  if (BL_HAS (SOUND) && sound_load (&header))
    open_pack (number, &header);

  /* Chip memory comes first, since the rest takes it too when there is no other. */
  level->graphics = allocate_or_fail (header.graphics_size, MEMORY_CHIP);
  level->tables_and_grids = allocate_or_fail (header.tables_size + header.grids_size, MEMORY_ANY);

  uint8_t *tables = level->tables_and_grids.start;

  *(BlPackHeader *) (void *) tables = header;
  files_read (tables + sizeof header, level->tables_and_grids.bytes - sizeof header);
  files_read (level->graphics.start, level->graphics.bytes);
  if (!bl_pack_open (&level->pack, tables, tables + header.tables_size, level->graphics.start))
    fail ("the level is for another player");
  level->video =
      allocate_or_fail (bl_amiga_video_measure (scratch, &level->pack), MEMORY_CHIP | MEMORY_CLEARED);
  level->world = allocate_or_fail (bl_world_measure (&level->pack), MEMORY_ANY);
}

void
level_free (Level *level)
{
  system_free (level->world);
  system_free (level->video);
  system_free (level->tables_and_grids);
  system_free (level->graphics);
}
