/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/preview/preview-private.h"

/* After a stall the preview slows down, as the machine would, instead of racing to catch up. */
#define MOST_PICTURES_AT_ONCE 5

G_DEFINE_FINAL_TYPE (BlPreview, bl_preview, G_TYPE_OBJECT)

static void
state_changed (BlPreview *preview, BlChange what)
{
  const BlProject *project = bl_editor_state_get_project (preview->state);
  gboolean is_another = (what & (BL_CHANGED_LEVEL | BL_CHANGED_MACHINE)) != 0;
  gboolean is_edited = what & BL_CHANGED_PROJECT && project != preview->project;

  if (what & BL_CHANGED_OPTIONS && bl_editor_state_get_option (preview->state, BL_OPTION_MUTE))
    bl_preview_hush (preview);
  if (bl_editor_state_is_blank (preview->state) || (!is_another && !is_edited))
    return;
  bl_preview_update_sound_files (preview, project);
  bl_shared_set (&preview->project, project);
  preview->is_played = FALSE;
  if (what & BL_CHANGED_LEVEL)
    {
      bl_preview_clear_bake (preview);
      preview->has_position = preview->is_elsewhere = FALSE;
      preview->position = (BlPoint){ 0 };
    }
  if (is_another)
    bl_preview_start_over (preview);
  else
    bl_preview_update_bake (preview);
  bl_preview_stop_recording (preview);
}

void
bl_preview_centre_on (BlPreview *preview, BlPoint pixel)
{
  BlRect area = bl_preview_get_area (preview);

  preview->position = (BlPoint){ pixel.x - area.width / 2, pixel.y - area.height / 2 };
  preview->has_position = preview->simulator == NULL || preview->is_elsewhere || preview->starts_afresh;
  if (!preview->has_position)
    {
      bl_simulator_jump (preview->simulator, preview->position.x, preview->position.y);
      preview->needs_redraw = FALSE;
    }
  else if (preview->is_elsewhere && !preview->starts_afresh)
    bl_preview_bake_afresh (preview);
  bl_preview_stop_recording (preview);
}

BlPlayback
bl_preview_get_playback (BlPreview *preview)
{
  return bl_editor_state_get_number (preview->state, BL_NUMBER_PLAYBACK);
}

static void
set_playback (BlPreview *preview, BlPlayback playback)
{
  preview->next_picture = 0;
  if (playback != BL_PLAYBACK_PLAYING)
    bl_preview_hush (preview);
  bl_editor_state_set_number (preview->state, BL_NUMBER_PLAYBACK, playback);
  bl_preview_wake (preview);
}

void
bl_preview_play (BlPreview *preview)
{
  set_playback (preview, BL_PLAYBACK_PLAYING);
  g_signal_emit_by_name (preview, "started");
}

static gboolean
can_step (BlPreview *preview)
{
  return preview->simulator != NULL && !preview->starts_afresh;
}

void
bl_preview_pause (BlPreview *preview)
{
  if (can_step (preview))
    bl_simulator_finish_step (bl_preview_get_redrawn_simulator (preview));
  set_playback (preview, BL_PLAYBACK_PAUSED);
}

void
bl_preview_wait (BlPreview *preview)
{
  if (bl_preview_get_playback (preview) == BL_PLAYBACK_PLAYING)
    set_playback (preview, BL_PLAYBACK_WAITING);
}

void
bl_preview_restart (BlPreview *preview)
{
  preview->has_position = FALSE;
  preview->tapped = 0;
  bl_preview_bake_afresh (preview);
  bl_preview_stop_recording (preview);
}

void
bl_preview_record (BlPreview *preview)
{
  bl_preview_restart (preview);
  g_clear_pointer (&preview->recording, bl_script_free);
  preview->recording = bl_script_new ();
  preview->recording->counts_steps = TRUE;
  preview->recorded_steps = 0;
  preview->is_played = TRUE;
  bl_editor_state_set_option (preview->state, BL_OPTION_RECORDING, TRUE);
  bl_preview_play (preview);
}

void
bl_preview_stop_recording (BlPreview *preview)
{
  bl_editor_state_set_option (preview->state, BL_OPTION_RECORDING, FALSE);
  bl_preview_wake (preview);
}

gboolean
bl_preview_is_recording (BlPreview *preview)
{
  return bl_editor_state_get_option (preview->state, BL_OPTION_RECORDING);
}

const BlScript *
bl_preview_get_recording (BlPreview *preview)
{
  return preview->recorded_steps > 0 ? preview->recording : NULL;
}

gboolean
bl_preview_is_played (BlPreview *preview)
{
  return preview->is_played;
}

static void
note_presses (BlPreview *preview, BlKeys keys)
{
  preview->tapped |= keys & ~(preview->held | preview->pad_keys);
  preview->is_played = TRUE;
  if (bl_preview_get_playback (preview) == BL_PLAYBACK_WAITING)
    set_playback (preview, BL_PLAYBACK_PLAYING);
  else
    bl_preview_wake (preview);
}

void
bl_preview_press (BlPreview *preview, BlKeys keys)
{
  note_presses (preview, keys);
  preview->held |= keys;
}

void
bl_preview_set_pad_keys (BlPreview *preview, BlKeys keys)
{
  if (keys & ~preview->pad_keys)
    note_presses (preview, keys);
  preview->pad_keys = keys;
}

void
bl_preview_release (BlPreview *preview, BlKeys keys)
{
  preview->held &= ~keys;
}

gboolean
bl_preview_is_moving (BlPreview *preview)
{
  return can_step (preview) && preview->steps_to_rest > 0
         && bl_preview_get_playback (preview) == BL_PLAYBACK_PLAYING;
}

static void
record_step (BlPreview *preview, BlKeys keys)
{
  bl_script_append (preview->recording, 1, keys);
  if (++preview->recorded_steps == BL_MAX_SCRIPT_FRAMES)
    bl_preview_stop_recording (preview);
}

static void
step (BlPreview *preview, void (*play) (BlSimulator *simulator, BlKeys keys))
{
  BlKeys keys = preview->held | preview->pad_keys | preview->tapped;
  BlSimulator *simulator = bl_preview_get_redrawn_simulator (preview);
  const BlWorld *world = bl_simulator_get_world (simulator);
  gboolean is_recording = bl_preview_is_recording (preview);
  /* The players replay a script with direct controls. */
  gboolean has_inertia = bl_editor_state_get_option (preview->state, BL_OPTION_INERTIA) && !is_recording;

  bl_simulator_set_controls (simulator, has_inertia ? BL_CONTROLS_INERTIA : BL_CONTROLS_DIRECT);
  play (simulator, keys);
  preview->step_keys = keys;
  preview->tapped = 0;
  if (is_recording)
    record_step (preview, keys);

  const BlPackHeader *header = world->pack->header;
  gboolean is_alive = header->rules != 0 || header->actor_list != 0
                      || header->clock_count + header->cycle_count > 0 || header->tunes[0] != 0;

  if (keys != 0 || is_alive || is_recording || world->camera.x.velocity != 0 || world->camera.y.velocity != 0)
    preview->steps_to_rest = BL_STILL_STEPS_TO_REST;
  else
    preview->steps_to_rest--;
}

void
bl_preview_step (BlPreview *preview)
{
  bl_preview_hush (preview);
  if (can_step (preview))
    {
      step (preview, bl_simulator_step);
      bl_preview_pass_unheard (preview, BL_STEPS_A_SECOND);
    }
  bl_preview_pause (preview);
}

void
bl_preview_rewind (BlPreview *preview)
{
  guint undone = can_step (preview)
                     ? bl_simulator_rewind (bl_preview_get_redrawn_simulator (preview), BL_STEPS_A_SECOND)
                     : 0;

  if (bl_preview_is_recording (preview))
    {
      preview->recorded_steps -= undone;
      bl_script_cut (preview->recording, preview->recorded_steps);
    }
  preview->tapped = 0;
  bl_preview_pause (preview);
}

/* Keys change only with a step, as they do in a recording. */
static void
show_picture (BlPreview *preview)
{
  BlSimulator *simulator = bl_preview_get_redrawn_simulator (preview);

  if (bl_simulator_is_step_due (simulator))
    step (preview, bl_simulator_show_picture);
  else
    bl_simulator_show_picture (simulator, preview->step_keys);
}

void
bl_preview_advance (BlPreview *preview, gint64 time)
{
  int rate = bl_preview_get_hardware (preview)->frames_per_second;
  gint64 period = G_USEC_PER_SEC / rate;

  if (!bl_preview_is_moving (preview))
    return;
  preview->next_picture = preview->next_picture == 0
                              ? time
                              : MAX (preview->next_picture, time - (MOST_PICTURES_AT_ONCE - 1) * period);
  for (; preview->next_picture <= time && bl_preview_is_moving (preview); preview->next_picture += period)
    {
      show_picture (preview);
      bl_preview_pass_unheard (preview, rate);
    }
  if (!bl_preview_is_moving (preview))
    preview->next_picture = 0;
  bl_preview_announce (preview);
}

static void
bl_preview_finalize (GObject *object)
{
  BlPreview *preview = BL_PREVIEW (object);

  bl_preview_clear_bake (preview);
  bl_preview_clear_sound (preview);
  g_clear_pointer (&preview->recording, bl_script_free);
  bl_shared_unref (preview->project);
  g_object_unref (preview->state);
  G_OBJECT_CLASS (bl_preview_parent_class)->finalize (object);
}

static void
bl_preview_class_init (BlPreviewClass *class)
{
  static const char *const signals[] = { "screen-changed", "moved", "started", "verdict-changed", "baked" };

  G_OBJECT_CLASS (class)->finalize = bl_preview_finalize;
  for (guint i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_new (signals[i], BL_TYPE_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
bl_preview_init (BlPreview *preview)
{
  bl_preview_init_sound (preview);
}

BlPreview *
bl_preview_new (BlEditorState *state)
{
  BlPreview *preview = g_object_new (BL_TYPE_PREVIEW, NULL);

  preview->state = g_object_ref (state);
  bl_editor_state_observe (state, G_CALLBACK (state_changed), preview);
  return preview;
}
