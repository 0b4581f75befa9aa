/* SPDX-License-Identifier: MIT-0 */
/* Keeps a game's best score and progress between runs, for a player that has storage.
 *
 * There are two files, and a save never goes to the one that is known to be whole. So a save that fails at
 * any point leaves the one before it, and needs nothing renamed. */
#pragma once

#include "core/engine/game/saves/save-record.h"
#include "core/engine/game/saves/storage.h"
#include "core/engine/game/session.h"

/* It starts as all zero. */
typedef struct
{
  const BlStorage *storage; /* NULL until the first pack of a game that saves */
  uint32_t game_id;
  bool has_best_score;
  bool has_unsaved_progress;
  uint16_t next_file;
  BlSaveSummary stored; /* the highest of each that is known to be in a file */
  BlSaveRecord record;
} BlSaves;

/* A player with storage calls this in place of bl_session_enter(), at a time when it can use files. With a
 * script, with NULL for storage, or for a game that keeps nothing, it does no more than that. */
void bl_saves_enter (BlSaves *saves, const BlStorage *storage, BlSession *session, const BlPack *pack,
                     void *memory);

/* Stores what has changed. A player calls it before it quits, and may at any other time. */
void bl_saves_flush (BlSaves *saves, const BlSession *session);
