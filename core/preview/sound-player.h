/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A machine's sound on the host. Any thread may call these, so a sound device can pull from one of its own.
 */
#pragma once

#include "core/engine/soft/soft-sound.h"
#include "core/model/project/machine.h"

typedef struct BlSoundPlayer BlSoundPlayer;

BlSoundPlayer *bl_sound_player_new (BlMachine machine);
void bl_sound_player_free (BlSoundPlayer *player);

/* `files` is from bl_bake_sound_files(), and the player keeps a reference. A tune that plays goes on if its
 * file is as it was, and otherwise starts again. */
void bl_sound_player_set_files (BlSoundPlayer *player, GPtrArray *files);

/* Loads the pack's tunes, as a machine does. */
void bl_sound_player_enter (BlSoundPlayer *player, const BlPackHeader *header);

/* A tune must be one of the pack's. */
void bl_sound_player_cue (BlSoundPlayer *player, guint cue);

/* Ends all sound, and starts any of the files' tunes, or for 0 none. */
void bl_sound_player_restart (BlSoundPlayer *player, guint tune);

/* Returns FALSE once the tune and the effects have ended. */
gboolean bl_sound_player_is_playing (BlSoundPlayer *player);

/* Writes so many pairs of a left and a right sample. */
void bl_sound_player_render (BlSoundPlayer *player, gint16 *samples, guint frames);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlSoundPlayer, bl_sound_player_free)
