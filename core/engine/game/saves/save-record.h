/* SPDX-License-Identifier: MIT-0 */
/* The contents of a save file: a head with the best score, and perhaps the progress. Each has a checksum of
 * its own, so the best score outlasts damage to the progress. docs/file-formats.md has the layout. */
#pragma once

#include "core/engine/game/world.h"

/* A number of a file. Its high byte comes first on every machine. */
typedef uint16_t BlSaveWord;

typedef struct
{
  BlSaveWord checksum[2]; /* of the rest of the head */
  BlSaveWord magic[2];
  BlSaveWord version;
  BlSaveWord game_id[2];
  BlSaveWord serial; /* counts the saves, and wraps */
  BlSaveWord best_score;
  BlSaveWord progress_words; /* 0 if there is no progress */
  BlSaveWord progress_checksum[2];
} BlSaveHead;

typedef struct
{
  BlSaveWord level_id[2];  /* the ids are those of core/engine/pack/pack-saves.h */
  BlSaveWord entrances_id; /* or 0, if the level was entered at its start */
  BlSaveWord entrance[2][2];
  BlSaveWord random;
  BlSaveWord counter_ids[BL_MAX_COUNTERS][2];
  BlSaveWord counters[BL_MAX_COUNTERS];
  BlSaveWord memory_checksum[2];
  BlSaveWord memory[BL_LEVEL_MEMORY_WORDS]; /* those that are used, with memory ids for packs' numbers */
} BlSaveProgress;

typedef struct
{
  BlSaveHead head;
  BlSaveProgress progress;
} BlSaveRecord;

typedef struct
{
  uint16_t serial;
  int16_t best_score;
} BlSaveSummary;

/* Returns false unless the `bytes` that were read start with a sound head of that game. */
bool bl_save_head_read (const BlSaveHead *head, uint16_t bytes, uint32_t game_id, BlSaveSummary *summary);

/* Returns whether the progress that follows a sound head is whole too. */
bool bl_save_record_is_whole (const BlSaveRecord *record, uint16_t bytes);

/* Completes the head, and returns the bytes of the file. */
uint16_t bl_save_record_seal (BlSaveRecord *record, uint32_t game_id, BlSaveSummary summary);

/* Returns the level that a whole record goes on in, or BL_NO_SAVED_PACK if it has no progress or this pack's
 * game has no such level. */
uint16_t bl_save_record_find_pack (const BlSaveRecord *record, const BlPack *pack);

void bl_save_record_clear_progress (BlSaveRecord *record);

/* Takes the progress from a world that has just entered its level there. Returns whether it has changed. */
bool bl_save_record_take_progress (BlSaveRecord *record, const BlWorld *world, const BlEntrance *entrance);

/* Makes a world that is on a card ready to enter the saved level, which is its pack already. It leaves out
 * what no longer holds in this export. */
void bl_save_record_restore_game (const BlSaveRecord *record, BlWorld *world);

/* This is the part of that which a kit's game can have changed while the level was entered. */
void bl_save_record_restore_counters (const BlSaveRecord *record, BlWorld *world);
