/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/soft/soft-player.h"

static uint32_t
aligned (uint32_t bytes)
{
  return (bytes + _Alignof(max_align_t) - 1) & ~(uint32_t) (_Alignof(max_align_t) - 1);
}

/* Returns NULL if there is no such part. */
static uint8_t *
find_part (const BlGameFile *file, BlGamePart part)
{
  return part.offset == 0 ? NULL : (uint8_t *) file + part.offset;
}

static bool
open_pack (BlPack *pack, uint8_t *bytes)
{
  const BlPackHeader *header = (const void *) bytes;
  uint8_t *grids = bytes + header->tables_size;

  return bl_pack_open (pack, bytes, grids, grids + header->grids_size);
}

static bool
is_whole (const BlGameFile *file, uint32_t size)
{
  return size >= sizeof *file && file->magic == BL_GAME_FILE_MAGIC && file->size == size
         && file->hardware < BL_HARDWARE_COUNT && file->first_pack < file->pack_count;
}

uint32_t
bl_soft_player_measure (const void *file, uint32_t size)
{
  const BlGameFile *game = file;
  uint32_t most = 0;

  if (!is_whole (game, size))
    return 0;
  for (uint32_t i = 0; i < game->pack_count; i++)
    {
      BlPack pack;

      if (!open_pack (&pack, find_part (game, game->parts[i])))
        return 0;

      uint32_t level = aligned (game->parts[i].size) + aligned (bl_world_measure (&pack))
                       + bl_display_class_for (&bl_hardware[game->hardware])->measure (&pack);

      most = level > most ? level : most;
    }
  return sizeof (BlSoftPlayer) + most;
}

static BlSoundBank
open_sound (const BlGameFile *file, uint16_t number)
{
  return bl_soft_sound_open_bank (
      number >= file->sound_count ? NULL
                                  : (const void *) find_part (file, file->parts[file->pack_count + number]));
}

BlSoftPlayer *
bl_soft_player_start (void *memory, const void *file, const BlSoftSystem *system)
{
  BlSoftPlayer *player = __builtin_memset (memory, 0, sizeof *player);
  const BlGameFile *game = file;

  player->file = game;
  player->system = system;
  player->hardware = &bl_hardware[game->hardware];
  bl_soft_sound_start (&player->sound, player->hardware->machine);
  bl_sequencer_set_effects (&player->sound.mixer.sequencer, open_sound (game, BL_EFFECTS_FILE));
  bl_session_start (&player->session, game->first_pack, find_part (game, game->script));
  return player;
}

static void
load_tunes (BlSoftPlayer *player)
{
  BlSequencer *sequencer = &player->sound.mixer.sequencer;
  const uint16_t *tunes = player->pack.header->tunes;

  for (int i = bl_sequencer_drop_tunes (sequencer, tunes); i < BL_MAX_LEVEL_TUNES && tunes[i] != 0; i++)
    bl_sequencer_add_tune (sequencer, tunes[i], open_sound (player->file, tunes[i]));
}

/* The engine writes to a pack, so it plays a copy. */
static void
change_level (BlSoftPlayer *player)
{
  BlGamePart part = player->file->parts[player->session.pack_number];
  uint8_t *world_memory = player->level_memory + aligned (part.size);

  __builtin_memcpy (player->level_memory, find_part (player->file, part), part.size);
  open_pack (&player->pack, player->level_memory);
  player->display_memory = world_memory + aligned (bl_world_measure (&player->pack));
  load_tunes (player);
  if (BL_HAS (SAVING))
    bl_saves_enter (&player->saves, player->system->storage, &player->session, &player->pack, world_memory);
  else
    bl_session_enter (&player->session, &player->pack, world_memory);
}

void
bl_soft_player_save (BlSoftPlayer *player)
{
  if (BL_HAS (SAVING))
    bl_saves_flush (&player->saves, &player->session);
}

static void
draw_afresh (BlSoftPlayer *player)
{
  const BlDisplayClass *class = bl_display_class_for (player->hardware);

  __builtin_memset (player->display_memory, 0, class->measure (&player->pack));
  player->display =
      bl_soft_display_start (class, player->hardware, &player->session.world, player->display_memory);
  bl_soft_display_draw (player->display, &player->session.world, class->jump);
}

static void
hold_picture (BlSoftPlayer *player)
{
  player->display->class->hold (player->display, player->session.brightness);
}

static void
step (BlSoftPlayer *player, BlKeys keys)
{
  if (bl_session_step (&player->session, keys))
    bl_soft_display_draw (player->display, &player->session.world, player->display->class->step);
  else
    hold_picture (player);
}

static void
report (const BlSoftPlayer *player)
{
  BlText line = { 0 };

  /* It has no clock, and never drops a frame. */
  bl_session_report (&player->session, "ticks", 0, &line);
  player->system->report (line.letters);
}

/* Returns whether the request has taken a picture's time. */
static bool
serve (BlSoftPlayer *player, BlRequest request, BlKeys keys)
{
  BlChecksums *sums = &player->session.checksums;

  switch (request)
    {
    case BL_REQUEST_STEP:
      step (player, keys);
      return true;
    case BL_REQUEST_LOAD:
      change_level (player);
      break;
    case BL_REQUEST_REDRAW:
      draw_afresh (player);
      break;
    case BL_REQUEST_FADE:
      hold_picture (player);
      return true;
    case BL_REQUEST_CHECKSUM:
      sums->picture = player->display->class->add_to_checksum (player->display, sums->picture);
      break;
    case BL_REQUEST_REPORT:
      report (player);
      break;
    case BL_REQUEST_WAIT:
      return true;
    case BL_REQUEST_QUIT:
      bl_soft_player_save (player);
      return true;
    }
  return false;
}

bool
bl_soft_player_advance (BlSoftPlayer *player, BlKeys keys, uint16_t commands)
{
  BlRequest request = bl_session_next (&player->session, commands);

  while (!serve (player, request, keys))
    request = bl_session_next (&player->session, 0);
  bl_sequencer_take_cues (&player->sound.mixer.sequencer, &player->session.world.cues);
  return request != BL_REQUEST_QUIT;
}

void
bl_soft_player_scan_out (BlSoftPlayer *player, BlColour *screen)
{
  player->display->class->scan_out (player->display, screen);
}

void
bl_soft_player_mix (BlSoftPlayer *player, int16_t *samples, uint32_t frames)
{
  bl_soft_sound_render (&player->sound, samples, frames);
}
