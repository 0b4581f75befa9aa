/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/game/replay.h"

uint16_t
bl_replay_flags (BlFar script)
{
  while (bl_far_read16 (script) != 0)
    script += BL_REPLAY_STEP_BYTES;
  return bl_far_read16 (script + 2);
}

void
bl_replay_start (BlReplay *replay, BlFar script)
{
  replay->next_step = script;
  replay->frames_left = 0;
  replay->keys = 0;
}

bool
bl_replay_next (BlReplay *replay, BlKeys *keys)
{
  if (replay->frames_left == 0)
    {
      replay->frames_left = bl_far_read16 (replay->next_step);
      if (replay->frames_left == 0)
        return false;
      replay->keys = bl_far_read16 (replay->next_step + 2);
      replay->next_step += BL_REPLAY_STEP_BYTES;
    }
  replay->frames_left--;
  *keys = replay->keys;
  return true;
}
