/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The current level, playing on the current machine. It has no widget and no clock of its own.
 *
 * An edit is patched into the running bake at once. When edits pause, a fresh bake in the background takes
 * its place, and then the target's budget is worked out.
 *
 * Signals: "screen-changed" when there is a new picture or it has started to move; "moved" when the screen
 * is at another place in the level; "started" when it is told to play; "verdict-changed"; "baked" when a
 * fresh bake has ended or failed. */
#pragma once

#include "core/bake/bake.h"
#include "core/engine/game/world.h"
#include "core/preview/memory-view.h"
#include "exporters/target.h"
#include "ui/shell/editor-state.h"

/* The editor state's switches for the preview. */
#define BL_OPTION_INERTIA "preview-inertia"
#define BL_OPTION_MUTE "preview-mute"
#define BL_OPTION_TRUE_ASPECT "preview-true-aspect"
#define BL_OPTION_PREVIEW_WINDOW "preview-window"
#define BL_OPTION_MEMORY_WINDOW "memory-window"
#define BL_NUMBER_PREVIEW_ZOOM "preview-zoom" /* the zoom that the preview window should resize to, or 0 */

typedef enum
{
  BL_PLAYBACK_WAITING, /* the first key sets it playing */
  BL_PLAYBACK_PLAYING,
  BL_PLAYBACK_PAUSED, /* keys count in the next single step */
} BlPlayback;

typedef struct
{
  const BlColour *pixels; /* NULL while there is nothing to show */
  int width;
  int height;
  const BlColour *border; /* as bl_simulator_scan_border() gives it */
} BlPreviewScreen;

/* What the last finished bake found. */
typedef struct
{
  GError *error; /* why the level cannot be baked, or BL_ERROR_DOES_NOT_FIT; or NULL */
  GStrv warnings;
  BlBudget *budget; /* NULL until it is known */
} BlVerdict;

#define BL_TYPE_PREVIEW (bl_preview_get_type ())
G_DECLARE_FINAL_TYPE (BlPreview, bl_preview, BL, PREVIEW, GObject)

BlPreview *bl_preview_new (BlEditorState *state);

/* The screen's pixels are valid until the next call. */
BlPreviewScreen bl_preview_scan_out (BlPreview *preview);

BlMemoryView *bl_preview_view_memory (BlPreview *preview);

/* Returns the current level's bake, or NULL. Any edit or step of the game can free it. */
const BlBake *bl_preview_get_bake (BlPreview *preview);

/* Returns NULL while there is no bake. */
const BlWorld *bl_preview_get_world (BlPreview *preview);

/* Returns the hardware as it shows the level, which gives the rate of the pictures and their pixels' shape.
 */
const BlHardware *bl_preview_get_hardware (BlPreview *preview);

/* Returns the name of the level or card that the game has gone on to, or NULL while it is in the current
 * level. An edit brings the game back. */
const char *bl_preview_get_elsewhere (BlPreview *preview);

/* Returns the part of the level that is on the machine's screen. Its size is known even before the first
 * bake. */
BlRect bl_preview_get_area (BlPreview *preview);
void bl_preview_centre_on (BlPreview *preview, BlPoint pixel);

BlPlayback bl_preview_get_playback (BlPreview *preview);
void bl_preview_play (BlPreview *preview);
void bl_preview_pause (BlPreview *preview);
void bl_preview_wait (BlPreview *preview); /* until a key, if it is playing */
void bl_preview_step (BlPreview *preview); /* one step of the game, and a pause */
void bl_preview_restart (BlPreview *preview);

/* Goes back about a second, and pauses. A recording that is being made is cut back to match. */
void bl_preview_rewind (BlPreview *preview);

/* Restarts the level and plays it. Whatever a script cannot hold, such as an edit or a jump, stops the
 * recording, which is kept until the next. */
void bl_preview_record (BlPreview *preview);
void bl_preview_stop_recording (BlPreview *preview);
gboolean bl_preview_is_recording (BlPreview *preview);
const BlScript *bl_preview_get_recording (BlPreview *preview); /* NULL unless it has a step */

/* Returns whether a key has been pressed since the last edit. */
gboolean bl_preview_is_played (BlPreview *preview);

void bl_preview_press (BlPreview *preview, BlKeys keys);
void bl_preview_release (BlPreview *preview, BlKeys keys);

/* Sets the keys that gamepads hold, apart from those of the keyboard. */
void bl_preview_set_pad_keys (BlPreview *preview, BlKeys keys);

/* While the preview is moving, call bl_preview_advance() for each of the monitor's frames, with the time in
 * microseconds. */
gboolean bl_preview_is_moving (BlPreview *preview);
void bl_preview_advance (BlPreview *preview, gint64 time);

/* A view that is showing calls the first before each frame that moves, and the second when it is hidden. The
 * sound also ends soon after the frames do. */
void bl_preview_keep_sounding (BlPreview *preview);
void bl_preview_hush (BlPreview *preview);

const BlVerdict *bl_preview_get_verdict (BlPreview *preview);

/* Returns whether the picture and the verdict come from a fresh bake of the project as it is now. */
gboolean bl_preview_is_settled (BlPreview *preview);
