/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/preview/sound-player.h"

struct BlSoundPlayer
{
  GMutex lock;
  GPtrArray *files; /* or NULL */
  guint16 tunes[BL_MAX_LEVEL_TUNES];
  BlSoftSound sound;
};

static GBytes *
get_file (const GPtrArray *files, guint number)
{
  return files == NULL || number >= files->len ? NULL : files->pdata[number];
}

static BlSoundBank
open_bank (GBytes *file)
{
  return bl_soft_sound_open_bank (file == NULL ? NULL : g_bytes_get_data (file, NULL));
}

static void
start_mixer (BlSoundPlayer *player, BlMachine machine)
{
  bl_soft_sound_start (&player->sound, machine);
  bl_sequencer_set_effects (&player->sound.mixer.sequencer,
                            open_bank (get_file (player->files, BL_EFFECTS_FILE)));
}

BlSoundPlayer *
bl_sound_player_new (BlMachine machine)
{
  BlSoundPlayer *player = g_new0 (BlSoundPlayer, 1);

  g_mutex_init (&player->lock);
  start_mixer (player, machine);
  return player;
}

void
bl_sound_player_free (BlSoundPlayer *player)
{
  if (player == NULL)
    return;
  g_clear_pointer (&player->files, g_ptr_array_unref);
  g_mutex_clear (&player->lock);
  g_free (player);
}

static void
give_cue (BlSoundPlayer *player, guint cue)
{
  bl_sequencer_take_cues (&player->sound.mixer.sequencer, &(BlCues){ 1, { cue } });
}

static void
add_tunes (BlSoundPlayer *player, guint first)
{
  BlSequencer *sequencer = &player->sound.mixer.sequencer;

  for (guint i = first; i < BL_MAX_LEVEL_TUNES && player->tunes[i] != 0; i++)
    if (get_file (player->files, player->tunes[i]) != NULL)
      bl_sequencer_add_tune (sequencer, player->tunes[i],
                             open_bank (get_file (player->files, player->tunes[i])));
}

static gboolean
has_music_cue (const BlSequencer *sequencer)
{
  for (guint8 i = sequencer->cues_taken; i != sequencer->cues_given; i++)
    if (sequencer->cues[i % BL_CUE_QUEUE] >= BL_CUE_MUSIC)
      return TRUE;
  return FALSE;
}

void
bl_sound_player_set_files (BlSoundPlayer *player, GPtrArray *files)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&player->lock);
  g_autoptr (GPtrArray) old = player->files;
  BlSequencer *sequencer = &player->sound.mixer.sequencer;
  guint playing = sequencer->fade_steps == 0 ? sequencer->playing : 0;

  /* A file that is as it was keeps its memory, which voices may be reading. */
  player->files = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  for (guint i = 0; i < files->len; i++)
    {
      GBytes *file = get_file (old, i);

      if (file == NULL || files->pdata[i] == NULL || !g_bytes_equal (file, files->pdata[i]))
        file = files->pdata[i];
      g_ptr_array_add (player->files, file == NULL ? NULL : g_bytes_ref (file));
    }
  if (get_file (old, BL_EFFECTS_FILE) != get_file (player->files, BL_EFFECTS_FILE))
    bl_sequencer_set_effects (sequencer, open_bank (get_file (player->files, BL_EFFECTS_FILE)));
  if (playing == 0 || get_file (old, playing) != get_file (player->files, playing))
    bl_sequencer_drop_tunes (sequencer, (const uint16_t[]){ 0 });
  bl_mixer_forget_loops (&player->sound.mixer);
  sequencer->tune_count = 0;
  add_tunes (player, 0);
  /* A tune whose file has changed starts again, unless the game has just asked for something else. */
  if (playing != 0 && sequencer->playing == 0 && !has_music_cue (sequencer))
    give_cue (player, BL_CUE_MUSIC + playing);
}

void
bl_sound_player_enter (BlSoundPlayer *player, const BlPackHeader *header)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&player->lock);

  memcpy (player->tunes, header->tunes, sizeof player->tunes);
  add_tunes (player, bl_sequencer_drop_tunes (&player->sound.mixer.sequencer, player->tunes));
}

void
bl_sound_player_cue (BlSoundPlayer *player, guint cue)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&player->lock);

  give_cue (player, cue);
}

void
bl_sound_player_restart (BlSoundPlayer *player, guint tune)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&player->lock);

  start_mixer (player, player->sound.machine);
  memset (player->tunes, 0, sizeof player->tunes);
  player->tunes[0] = tune;
  add_tunes (player, 0);
  if (tune != 0)
    give_cue (player, BL_CUE_MUSIC + tune);
}

gboolean
bl_sound_player_is_playing (BlSoundPlayer *player)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&player->lock);
  const BlSequencer *sequencer = &player->sound.mixer.sequencer;

  return sequencer->playing != 0 || sequencer->borrowed != 0
         || sequencer->cues_given != sequencer->cues_taken;
}

void
bl_sound_player_render (BlSoundPlayer *player, gint16 *samples, guint frames)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&player->lock);

  bl_soft_sound_render (&player->sound, samples, frames);
}
