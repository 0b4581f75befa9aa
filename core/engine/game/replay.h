/* SPDX-License-Identifier: MIT-0 */
/* Plays back a baked script: pairs of words (frames, keys), ended by a pair of no frames and the
 * script's flags. */
#pragma once

#include "core/engine/base/far.h"
#include "core/engine/game/keys.h"

#include <stdbool.h>

#define BL_REPLAY_STEP_BYTES 4

/* This flag asks a player to report the checksums of checksum.h, which makes it many times slower. */
#define BL_REPLAY_WANTS_CHECKSUMS 1

typedef struct
{
  BlFar next_step;
  uint16_t frames_left;
  BlKeys keys;
} BlReplay;

bool bl_replay_wants_checksums (BlFar script);

void bl_replay_start (BlReplay *replay, BlFar script);

/* Gives the next frame's keys, or returns false after the last frame. */
bool bl_replay_next (BlReplay *replay, BlKeys *keys);
