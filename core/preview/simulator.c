/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/preview/simulator.h"

#include "core/engine/game/score.h"
#include "core/engine/game/session.h"
#include "core/preview/amiga-memory-view.h"
#include "core/preview/play-history.h"
#include "core/preview/vga-memory-view.h"

typedef struct
{
  guint step;
  guint tune;
} TuneChange;

struct BlSimulator
{
  const BlHardware *hardware;
  const BlPack *pack;
  BlSession session;
  gpointer world_memory;
  guint steps;
  BlPlayHistory *history;      /* or NULL */
  const BlDisplayClass *class; /* or NULL */
  BlSoftDisplay *display;
  BlColour *screen;
  BlColour *border;
  BlPackLoader loader;
  gpointer loader_data;
  BlSoundPlayer *sound; /* or NULL */
  GArray *recording;    /* or NULL */
  GArray *tune_changes; /* for rewinding, since the sound is no part of the game's state */
};

/* A fault is a bug in the engine or the bake, so it fails any test. */
static void
check_display (const BlSimulator *simulator)
{
  if (simulator->display != NULL && simulator->display->fault != BL_FAULT_NONE)
    g_critical ("The display model found a fault (raster line %d): %s", simulator->display->fault_line,
                bl_fault_describe (simulator->display->fault));
}

static void
close_display (BlSimulator *simulator)
{
  check_display (simulator);
  g_clear_pointer (&simulator->display, g_free);
}

static void
draw (BlSimulator *simulator, void (*work) (BlSoftDisplay *display))
{
  bl_soft_display_draw (simulator->display, &simulator->session.world, work);
}

static void
draw_afresh (BlSimulator *simulator)
{
  close_display (simulator);
  if (simulator->class == NULL)
    return;
  simulator->display =
      bl_soft_display_start (simulator->class, simulator->hardware, &simulator->session.world,
                             g_malloc0 (simulator->class->measure (simulator->pack)));
  draw (simulator, simulator->class->jump);
}

static void
forget_history (BlSimulator *simulator)
{
  if (simulator->history != NULL)
    bl_play_history_forget (simulator->history);
}

static void
change_level (BlSimulator *simulator)
{
  close_display (simulator);
  forget_history (simulator);

  const BlPack *next = simulator->loader == NULL
                           ? NULL
                           : simulator->loader (simulator->session.pack_number, simulator->loader_data);
  const BlPack *pack = next != NULL ? next : simulator->pack;

  simulator->pack = pack;
  simulator->screen =
      g_renew (BlColour, simulator->screen, (gsize) pack->header->screen_width * pack->header->screen_height);
  g_free (simulator->border);
  simulator->border = g_new0 (BlColour, pack->header->screen_height + 2);
  simulator->world_memory = g_realloc (simulator->world_memory, bl_world_measure (pack));
  if (simulator->sound != NULL)
    bl_sound_player_enter (simulator->sound, pack->header);
  bl_session_enter (&simulator->session, pack, simulator->world_memory);
}

guint
bl_simulator_get_tune (const BlSimulator *simulator)
{
  const GArray *changes = simulator->tune_changes;

  return changes->len == 0 ? 0 : g_array_index (changes, TuneChange, changes->len - 1).tune;
}

static void
note_tune (BlSimulator *simulator, guint tune)
{
  if (tune != bl_simulator_get_tune (simulator))
    g_array_append_vals (simulator->tune_changes, &(TuneChange){ simulator->steps, tune }, 1);
}

static void
rewind_tune (BlSimulator *simulator)
{
  GArray *changes = simulator->tune_changes;
  guint tune = bl_simulator_get_tune (simulator);

  while (changes->len > 0 && g_array_index (changes, TuneChange, changes->len - 1).step > simulator->steps)
    g_array_set_size (changes, changes->len - 1);
  if (simulator->sound != NULL && tune != bl_simulator_get_tune (simulator))
    bl_sound_player_cue (simulator->sound, BL_CUE_MUSIC + bl_simulator_get_tune (simulator));
}

static void
pass_frame_of_sound (BlSimulator *simulator)
{
  BlCues *cues = &simulator->session.world.cues;
  GArray *recording = simulator->recording;

  for (guint i = 0; simulator->sound != NULL && i < cues->count; i++)
    bl_sound_player_cue (simulator->sound, cues->cues[i]);
  for (guint i = 0; i < cues->count; i++)
    if (cues->cues[i] >= BL_CUE_MUSIC)
      note_tune (simulator, cues->cues[i] >= BL_CUE_FADE ? 0 : cues->cues[i] - BL_CUE_MUSIC);
  cues->count = 0;
  if (recording == NULL || recording->len >= BL_MAX_RECORDED_SAMPLES)
    return;

  guint start = recording->len;
  guint frames = BL_HOST_SOUND_RATE / simulator->pack->header->picture_rate;

  g_array_set_size (recording, start + frames * 2);
  bl_sound_player_render (simulator->sound, &g_array_index (recording, gint16, start), frames);
}

/* Does what the session asks until it is ready for keys. Fades take no time here, but in a recording. */
static void
serve_session (BlSimulator *simulator)
{
  for (BlRequest request; (request = bl_session_next (&simulator->session, 0)) != BL_REQUEST_STEP;)
    if (request == BL_REQUEST_LOAD)
      change_level (simulator);
    else if (request == BL_REQUEST_REDRAW)
      draw_afresh (simulator);
    else if (request == BL_REQUEST_FADE)
      pass_frame_of_sound (simulator);
}

static BlSimulator *
start_simulator (const BlPack *pack, const BlHardware *hardware, const BlDisplayClass *class)
{
  BlSimulator *simulator = g_new0 (BlSimulator, 1);

  simulator->hardware = hardware;
  simulator->pack = pack;
  simulator->class = class;
  simulator->tune_changes = g_array_new (FALSE, FALSE, sizeof (TuneChange));
  bl_session_start (&simulator->session, 0, NULL);
  serve_session (simulator);
  return simulator;
}

BlSimulator *
bl_simulator_new (const BlPack *pack, BlMachine machine)
{
  BlVideo video = pack->header->picture_rate == BL_NTSC_RATE ? BL_VIDEO_NTSC : BL_VIDEO_PAL;

  if (machine == BL_MACHINE_AMIGA)
    return start_simulator (pack, bl_amiga_hardware (pack->header->chipset, video), &bl_amiga_display);
  return start_simulator (pack, bl_machine_hardware (machine), &bl_vga_display);
}

const BlHardware *
bl_simulator_get_hardware (const BlSimulator *simulator)
{
  return simulator->hardware;
}

BlSimulator *
bl_simulator_new_without_display (const BlPack *pack)
{
  return start_simulator (pack, NULL, NULL);
}

void
bl_simulator_free (BlSimulator *simulator)
{
  if (simulator == NULL)
    return;
  close_display (simulator);
  bl_play_history_free (simulator->history);
  g_array_unref (simulator->tune_changes);
  g_free (simulator->world_memory);
  g_free (simulator->screen);
  g_free (simulator->border);
  g_free (simulator);
}

const BlWorld *
bl_simulator_get_world (const BlSimulator *simulator)
{
  return &simulator->session.world;
}

void
bl_simulator_set_controls (BlSimulator *simulator, BlControls controls)
{
  simulator->session.world.camera.controls = controls;
}

void
bl_simulator_set_loader (BlSimulator *simulator, BlPackLoader loader, gpointer data)
{
  simulator->loader = loader;
  simulator->loader_data = data;
}

void
bl_simulator_set_sound (BlSimulator *simulator, BlSoundPlayer *player, GArray *recording)
{
  simulator->sound = player;
  simulator->recording = recording;
  if (player == NULL)
    return;
  bl_sound_player_enter (player, simulator->pack->header);
  bl_sound_player_cue (player, BL_CUE_MUSIC + simulator->pack->header->music);

  /* The level's music starts as it fades in. */
  for (int i = 0; i < BL_FULL_BRIGHTNESS; i++)
    pass_frame_of_sound (simulator);
}

gboolean
bl_simulator_keep_sound (BlSimulator *simulator, const BlSimulator *earlier)
{
  const BlPackHeader *new = simulator->pack->header;
  const BlPackHeader *old = earlier->pack->header;

  if (new->music != old->music || memcmp (new->tunes, old->tunes, sizeof old->tunes) != 0)
    return FALSE;
  simulator->sound = earlier->sound;
  note_tune (simulator, bl_simulator_get_tune (earlier));
  return TRUE;
}

void
bl_simulator_resume (BlSimulator *simulator, const BlSimulator *earlier)
{
  BlWorldSnapshot snapshot = bl_world_snapshot (&earlier->session.world);
  BlWorld *world = &simulator->session.world;

  bl_world_resume (world, &snapshot);
  if (bl_pack_has_best_score (simulator->pack->header) && bl_pack_has_best_score (earlier->pack->header))
    bl_world_set_counter (world, BL_COUNTER_BEST, earlier->session.world.counters[BL_COUNTER_BEST]);
  bl_pacer_start (&simulator->session.pacer);
  bl_simulator_redraw (simulator);
}

guint32
bl_simulator_get_state (const BlSimulator *simulator)
{
  return bl_session_state (&simulator->session);
}

guint
bl_simulator_count_steps (const BlSimulator *simulator)
{
  return simulator->steps;
}

gboolean
bl_simulator_is_step_due (const BlSimulator *simulator)
{
  return bl_pacer_is_step_due (&simulator->session.pacer);
}

/* With `ends_on_step`, a picture that is the last of its step shows exactly that step. */
static void
show_picture (BlSimulator *simulator, BlKeys keys, gboolean ends_on_step)
{
  BlSession *session = &simulator->session;

  if (bl_simulator_is_step_due (simulator))
    {
      if (simulator->history != NULL)
        bl_play_history_note (simulator->history, session, simulator->world_memory, simulator->steps);
      simulator->steps++;
    }
  if (bl_session_step (session, keys))
    {
      if (ends_on_step && bl_simulator_is_step_due (simulator))
        bl_pacer_end_on_step (&session->pacer, &session->world);
      if (simulator->class != NULL)
        draw (simulator, simulator->class->step);
    }
  pass_frame_of_sound (simulator);
  serve_session (simulator);
  check_display (simulator);
}

void
bl_simulator_show_picture (BlSimulator *simulator, BlKeys keys)
{
  show_picture (simulator, keys, FALSE);
}

void
bl_simulator_finish_step (BlSimulator *simulator)
{
  BlSession *session = &simulator->session;

  while (!bl_simulator_is_step_due (simulator))
    show_picture (simulator, session->pacer.keys, TRUE);
  if (session->world.lag.time == 0 && !session->pacer.owes_box)
    return;
  bl_pacer_show_last_step (&session->pacer, &session->world);
  draw_afresh (simulator);
}

void
bl_simulator_step (BlSimulator *simulator, BlKeys keys)
{
  bl_simulator_finish_step (simulator);
  show_picture (simulator, keys, TRUE);
  bl_simulator_finish_step (simulator);
}

void
bl_simulator_play_watched (BlSimulator *simulator, const BlScript *script, BlPictureWatcher watcher,
                           gpointer data)
{
  for (guint i = 0; i < script->lines->len; i++)
    {
      BlScriptLine line = g_array_index (script->lines, BlScriptLine, i);

      for (guint left = line.frames; left > 0;)
        {
          show_picture (simulator, line.keys,
                        script->counts_steps && i + 1 == script->lines->len && left == 1);
          left -= !script->counts_steps || bl_simulator_is_step_due (simulator);
          if (watcher != NULL)
            watcher (simulator, data);
        }
    }
}

void
bl_simulator_play (BlSimulator *simulator, const BlScript *script)
{
  bl_simulator_play_watched (simulator, script, NULL, NULL);
}

void
bl_simulator_keep_history (BlSimulator *simulator)
{
  if (simulator->history == NULL)
    simulator->history = bl_play_history_new ();
}

guint
bl_simulator_rewind (BlSimulator *simulator, guint steps)
{
  guint now = simulator->steps;

  if (simulator->history == NULL
      || !bl_play_history_restore (simulator->history, steps, &simulator->session, simulator->world_memory,
                                   &simulator->steps))
    return 0;
  rewind_tune (simulator);
  bl_pacer_show_last_step (&simulator->session.pacer, &simulator->session.world);
  draw_afresh (simulator);
  return now - simulator->steps;
}

void
bl_simulator_jump (BlSimulator *simulator, int x, int y)
{
  bl_world_jump (&simulator->session.world, x, y);
  bl_pacer_start (&simulator->session.pacer);
  forget_history (simulator);
  draw (simulator, simulator->class->jump);
}

void
bl_simulator_redraw (BlSimulator *simulator)
{
  forget_history (simulator);
  draw_afresh (simulator);
}

const BlColour *
bl_simulator_scan_out (BlSimulator *simulator)
{
  simulator->class->scan_out (simulator->display, simulator->screen);
  check_display (simulator);
  return simulator->screen;
}

const BlColour *
bl_simulator_scan_border (BlSimulator *simulator)
{
  simulator->class->scan_border (simulator->display, simulator->border);
  return simulator->border;
}

void
bl_simulator_add_to_checksums (BlSimulator *simulator, BlChecksums *sums)
{
  sums->world = bl_checksum_add_world (sums->world, &simulator->session.world);
  sums->picture = simulator->class->add_to_checksum (simulator->display, sums->picture);
  check_display (simulator);
}

BlMemoryView *
bl_simulator_view_memory (BlSimulator *simulator)
{
  BlMemoryView *view = bl_memory_view_new ();

  if (simulator->class == &bl_amiga_display)
    bl_memory_view_add_amiga (view, (BlAmigaDisplay *) simulator->display);
  else
    bl_memory_view_add_vga (view, (BlVgaDisplay *) simulator->display);
  return view;
}
