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

/* With this one, its frames are the game's steps. Otherwise they are pictures. */
#define BL_REPLAY_COUNTS_STEPS 2

typedef struct
{
  BlFar next_step;
  uint16_t frames_left;
  BlKeys keys;
} BlReplay;

uint16_t bl_replay_flags (BlFar script);

void bl_replay_start (BlReplay *replay, BlFar script);

/* Gives the next frame's keys, or returns false after the last frame. */
bool bl_replay_next (BlReplay *replay, BlKeys *keys);

static inline bool
bl_replay_is_over (const BlReplay *replay)
{
  return replay->frames_left == 0 && bl_far_read16 (replay->next_step) == 0;
}
