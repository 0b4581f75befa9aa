/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Moments from the last seconds of a level's play, to wind back to. A moment is a copy of all the memory that
 * the engine writes, so it holds whatever state the game has. */
#pragma once

#include "core/engine/game/session.h"

#include <glib.h>

#define BL_STEPS_BETWEEN_MOMENTS (BL_STEPS_A_SECOND / 2)
#define BL_HISTORY_SECONDS 10

typedef struct BlPlayHistory BlPlayHistory;

BlPlayHistory *bl_play_history_new (void);
void bl_play_history_free (BlPlayHistory *history);

/* Call this when the session's pack or memory changes other than by play. */
void bl_play_history_forget (BlPlayHistory *history);

/* Call this before each step, with the number of steps so far. It keeps a moment now and then. */
void bl_play_history_note (BlPlayHistory *history, const BlSession *session, gconstpointer world_memory,
                           guint step);

/* Puts the session, its memory and its pack's grids back to the last moment that is `age` steps of the
 * world's clock old, or else to the first, and sets `step` to that moment's. Returns FALSE if there is none.
 */
gboolean bl_play_history_restore (BlPlayHistory *history, guint age, BlSession *session,
                                  gpointer world_memory, guint *step);
