/* SPDX-License-Identifier: MIT-0 */
/* Keeps mixed sound ahead of the card. Each frame mixes its own share, so the cost is even and falls where it
 * cannot hide a retrace. The card's interrupt mixes only when frames are late, or a level loads. */
#pragma once

#include "core/engine/game/cues.h"
#include "core/engine/pack/pack.h"

bool sound_find_card (void);

/* `memory` has BL_DOS_MIXER_BYTES. Tunes can be added only after this. Without it, the game is silent. */
void sound_prepare (BlFar memory, BlSoundBank effects);

/* See bl_sequencer_drop_tunes(). */
uint16_t sound_drop_tunes (const uint16_t *wanted);
void sound_add_tune (uint16_t number, BlSoundBank bank);

/* The timer must be open. */
void sound_open (void);
void sound_close (void);

bool sound_is_playing (void);

/* The first fixes a frame's share, so that a long step adds nothing to it. The second takes the cues, and
 * mixes it. */
void sound_begin_frame (void);
void sound_mix_frame (BlCues *cues);

/* Mixes so much that no interrupt will have to in so many of the timer's ticks, and that the planned hold can
 * follow. Returns false if that needed nothing. Interrupts must be off, but they are on while it mixes. */
bool sound_mix_for_wait (uint32_t ticks);

/* Nothing is mixed between a hold, which lasts so many ticks, and its release. One that follows a wait must
 * be planned before it, or else it starts by mixing. */
void sound_plan_hold (uint32_t ticks);
void sound_hold (uint32_t ticks);
void sound_release (void);
