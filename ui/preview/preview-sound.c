/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Keeps the preview's sound files fresh, and lets the game be heard while it is seen to move. */
#include "ui/preview/preview-private.h"
#include "ui/sounds/speaker.h"

/* A window that is minimized or covered gets no more frames, and is told nothing else. */
#define MILLISECONDS_WITHOUT_FRAMES 500

typedef struct
{
  BlProject *project;
  GPtrArray *files;
} Request;

static void
free_request (gpointer data)
{
  Request *request = data;

  bl_shared_unref (request->project);
  g_clear_pointer (&request->files, g_ptr_array_unref);
  g_free (request);
}

/* A tune that cannot be baked must not silence the rest. If the game plays it, the verdict says why. */
static gboolean
bake_files (gpointer data, BlTask *task, GError **error)
{
  Request *request = data;
  BlSoundUse effects = { 0 };

  memset (effects.effects, TRUE, sizeof effects.effects);
  request->files = bl_bake_sound_files (request->project, &effects, task, error);
  for (guint number = 1; request->files != NULL && number < request->files->len; number++)
    {
      BlSoundUse tune = { 0 };

      tune.tunes[number] = TRUE;

      g_autoptr (GPtrArray) files = bl_bake_sound_files (request->project, &tune, task, NULL);

      if (files != NULL)
        request->files->pdata[number] = g_steal_pointer (&files->pdata[number]);
    }
  return request->files != NULL;
}

static GBytes *
find_tune_file (BlPreview *preview)
{
  const GPtrArray *files = preview->sound.files;
  guint number = preview->simulator == NULL ? 0 : bl_simulator_get_tune (preview->simulator);

  return number == 0 || number >= files->len ? NULL : files->pdata[number];
}

static void
take_files (gpointer owner, gpointer data, BlJob *job)
{
  BlPreview *preview = owner;
  BlPreviewSound *sound = &preview->sound;
  Request *request = data;

  if (job != sound->job)
    return;
  g_clear_object (&sound->job);
  if (request->files == NULL)
    return;

  GBytes *earlier = find_tune_file (preview);
  g_autoptr (GPtrArray) earlier_files = sound->files;

  sound->files = g_steal_pointer (&request->files);
  if (sound->player != NULL)
    bl_sound_player_set_files (sound->player, sound->files);

  /* The level may have asked for its tune before there was a file. */
  if (find_tune_file (preview) != earlier)
    bl_sound_player_cue (sound->player, BL_CUE_MUSIC + bl_simulator_get_tune (preview->simulator));
}

static void
cancel_bake (BlPreviewSound *sound)
{
  if (sound->job != NULL)
    bl_job_cancel (sound->job);
  g_clear_object (&sound->job);
}

static gboolean
have_same_sounds (const BlProject *a, const BlProject *b)
{
  return a->has_stock_effects == b->has_stock_effects && bl_shared_list_equal (a->sounds, b->sounds);
}

void
bl_preview_update_sound_files (BlPreview *preview, const BlProject *project)
{
  static const BlJobKind kind = { bake_files, take_files, free_request };
  BlPreviewSound *sound = &preview->sound;

  if (preview->project != NULL && have_same_sounds (preview->project, project))
    return;

  Request request = { bl_shared_ref (project) };

  cancel_bake (sound);
  sound->job = bl_job_new (&kind, preview, g_memdup2 (&request, sizeof request));
  bl_job_start (sound->job);
}

void
bl_preview_hush (BlPreview *preview)
{
  g_clear_handle_id (&preview->sound.watchdog, g_source_remove);
  bl_speaker_disconnect (preview->sound.player);
}

static gboolean
check_for_frames (gpointer data)
{
  BlPreview *preview = data;

  if (!preview->sound.has_had_frame)
    bl_preview_hush (preview);
  preview->sound.has_had_frame = FALSE;
  return G_SOURCE_CONTINUE;
}

void
bl_preview_keep_sounding (BlPreview *preview)
{
  BlPreviewSound *sound = &preview->sound;

  if (bl_editor_state_get_option (preview->state, BL_OPTION_MUTE))
    return;

  const BlPackHeader *header = bl_preview_get_world (preview)->pack->header;

  /* A silent game leaves the device alone. */
  if (sound->watchdog == 0 && (header->has_effects || header->tunes[0] != 0))
    {
      bl_speaker_connect (sound->player);
      sound->watchdog = g_timeout_add (MILLISECONDS_WITHOUT_FRAMES, check_for_frames, preview);
    }
  sound->has_had_frame = TRUE;
}

void
bl_preview_pass_unheard (BlPreview *preview, int parts_of_second)
{
  gint16 samples[BL_HOST_SOUND_RATE / BL_STEPS_A_SECOND * 2];

  if (!bl_speaker_is_playing (preview->sound.player) && bl_sound_player_is_playing (preview->sound.player))
    bl_sound_player_render (preview->sound.player, samples,
                            BL_HOST_SOUND_RATE / MAX (parts_of_second, BL_STEPS_A_SECOND));
}

static void
change_machine (BlPreview *preview, BlMachine machine)
{
  BlPreviewSound *sound = &preview->sound;

  bl_preview_hush (preview);
  bl_sound_player_free (sound->player);
  sound->player = bl_sound_player_new (machine);
  sound->machine = machine;
  bl_sound_player_set_files (sound->player, sound->files);
}

void
bl_preview_attach_sound (BlPreview *preview, BlMachine machine, gboolean is_restart)
{
  BlPreviewSound *sound = &preview->sound;

  if (sound->player == NULL || machine != sound->machine)
    change_machine (preview, machine);
  else if (preview->earlier_simulator != NULL
           && bl_simulator_keep_sound (preview->simulator, preview->earlier_simulator))
    return;
  else if (is_restart
           || bl_editor_state_get_number (preview->state, BL_NUMBER_PLAYBACK) != BL_PLAYBACK_PLAYING)
    bl_sound_player_restart (sound->player, 0);
  bl_simulator_set_sound (preview->simulator, sound->player, NULL);
}

void
bl_preview_init_sound (BlPreview *preview)
{
  preview->sound.files = g_ptr_array_new ();
}

void
bl_preview_clear_sound (BlPreview *preview)
{
  cancel_bake (&preview->sound);
  bl_preview_hush (preview);
  bl_sound_player_free (preview->sound.player);
  g_ptr_array_unref (preview->sound.files);
}
