/* SPDX-License-Identifier: MIT-0 */
/* What each pack of a game that keeps progress holds for it. Levels and counters change their numbers from
 * one export to the next, so a save names them by hashes. No two of a game's have the same, and none is 0. */
#pragma once

#include <stdint.h>

/* A BlPackSavedLevel for each level follows, and then a pair for each counter with the hash of its name. */
typedef struct
{
  uint16_t level_count;
  uint16_t counter_count;
} BlPackSaveIds;

typedef struct
{
  uint16_t name_id[2];
  uint16_t entrances_id; /* changes when an entrance may have moved */
  uint16_t memory_id;    /* changes when what the level remembers may mean something else */
  uint16_t remembered_words;
} BlPackSavedLevel;
