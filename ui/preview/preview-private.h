/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The preview's insides. preview.c plays, preview-bake.c keeps the pack fresh, preview-screen.c shows it, and
 * preview-sound.c lets it be heard. */
#pragma once

#include "core/bake/bake.h"
#include "core/preview/simulator.h"
#include "ui/preview/preview.h"
#include "ui/shell/job.h"

/* Inertia and the displays' buffers take a few frames to come to rest. */
#define BL_STILL_STEPS_TO_REST 4

/* These are kept in the editor state, so that the actions follow them. */
#define BL_NUMBER_PLAYBACK "preview-playback"
#define BL_OPTION_RECORDING "preview-recording"

typedef struct
{
  BlSoundPlayer *player; /* NULL until the first bake */
  BlMachine machine;
  GPtrArray *files;
  BlJob *job;
  guint watchdog; /* runs while the player is connected to the speaker */
  gboolean has_had_frame;
} BlPreviewSound;

struct _BlPreview
{
  GObject parent;
  BlEditorState *state;
  BlProject *project; /* the last one seen */

  BlBake *bake;
  BlSimulator *simulator;
  /* What the next bake goes on from. They last while bakes fail, as they do while a rule is being typed. */
  BlBake *earlier_bake;
  BlSimulator *earlier_simulator;
  gboolean needs_redraw;
  gboolean is_elsewhere; /* the game has gone on to another level, or to a card */
  gboolean
      starts_afresh;     /* the simulator only stands in until the next bake, which does not resume from it */
  gboolean spares_code;  /* as the last export of the whole game did: see bl_bake_spares_code() */
  GBytes *memory_savers; /* the same, or NULL */
  gboolean has_position;
  BlPoint position; /* where a simulator that does not resume starts */
  BlVerdict verdict;
  BlPreviewSound sound;

  guint pause_timer;
  BlJob *job;
  gboolean
      awaits_colours; /* the job bakes for a colour that a patch could not show, and patches let it finish */

  BlKeys held;
  BlKeys pad_keys;
  BlKeys step_keys;   /* of the last step */
  BlKeys tapped;      /* pressed since the last step, so that a short tap is not lost */
  gboolean is_played; /* a key was pressed since the last edit */
  int steps_to_rest;
  gint64 next_picture; /* 0 while at rest */
  BlRect announced_area;
  BlScript *recording;
  guint recorded_steps;
};

/* Returns the simulator, after any redraw that is due. Redraws wait for this, so that many edits in one frame
 * cost only one. */
BlSimulator *bl_preview_get_redrawn_simulator (BlPreview *preview);

/* Emits "screen-changed", and also "moved" if the screen is at another place in the level. */
void bl_preview_announce (BlPreview *preview);

/* Calls bl_preview_announce(), and keeps stepping for a few more frames. Call it after anything that may
 * start motion. */
void bl_preview_wake (BlPreview *preview);

/* Brings the bake up to date with `preview->project` after an edit. */
void bl_preview_update_bake (BlPreview *preview);

/* Restarts the level in a fresh bake, since playing changes a pack. */
void bl_preview_bake_afresh (BlPreview *preview);

/* Forgets the verdict, and bakes at once. */
void bl_preview_start_over (BlPreview *preview);

void bl_preview_clear_bake (BlPreview *preview);

void bl_preview_init_sound (BlPreview *preview);
void bl_preview_clear_sound (BlPreview *preview);

/* Bakes the sound files again if `project` differs from `preview->project` in its sounds. */
void bl_preview_update_sound_files (BlPreview *preview, const BlProject *project);

/* Gives a new simulator its sound. The tune goes on if it can, but not in a restart. */
void bl_preview_attach_sound (BlPreview *preview, BlMachine machine, gboolean is_restart);

/* Lets a picture's or a step's time pass in the sound, unless the speaker does that. So a game that is muted
 * or stepped is at the right place in its music when it is heard again. */
void bl_preview_pass_unheard (BlPreview *preview, int parts_of_second);
