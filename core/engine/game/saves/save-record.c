/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/game/saves/save-record.h"

#include "core/engine/base/inlining.h"
#include "core/engine/game/checksum.h"
#include "core/engine/pack/pack-saves.h"

#define MAGIC 0x424c5356u /* "BLSV" */
#define VERSION 1

#define FIXED_PROGRESS_WORDS (offsetof (BlSaveProgress, memory) / sizeof (BlSaveWord))

static inline uint16_t
get (BlSaveWord word)
{
  return bl_checksum_read_word (&word);
}

static inline BlSaveWord
to_file (uint16_t value)
{
  return get (value);
}

static BL_COLD uint32_t
get_pair (const BlSaveWord *pair)
{
  return (uint32_t) get (pair[0]) << 16 | get (pair[1]);
}

static BL_COLD void
put_pair (BlSaveWord *pair, uint32_t value)
{
  pair[0] = to_file (value >> 16);
  pair[1] = to_file (value);
}

/* Swapping is its own inverse, so this copies to a file and from one. */
static BL_COLD void
copy_words (void *target, const void *source, uint16_t count)
{
  for (uint16_t i = 0; i < count; i++)
    ((uint16_t *) target)[i] = get (((const uint16_t *) source)[i]);
}

static BL_COLD uint32_t
sum_words (const void *words, uint16_t count)
{
  uint32_t sum = MAGIC;

  for (const BlSaveWord *word = words; count > 0; count--)
    sum = bl_checksum_add (sum, get (*word++));
  return sum;
}

static uint32_t
sum_head (const BlSaveHead *head)
{
  return sum_words ((const uint8_t *) head + sizeof head->checksum,
                    (sizeof *head - sizeof head->checksum) / sizeof (BlSaveWord));
}

static uint32_t
count_bytes (const BlSaveRecord *record)
{
  return sizeof record->head + (uint32_t) get (record->head.progress_words) * sizeof (BlSaveWord);
}

BL_COLD bool
bl_save_head_read (const BlSaveHead *head, uint16_t bytes, uint32_t game_id, BlSaveSummary *summary)
{
  if (bytes < sizeof *head || get_pair (head->checksum) != sum_head (head) || get_pair (head->magic) != MAGIC
      || get (head->version) != VERSION || get_pair (head->game_id) != game_id)
    return false;
  *summary = (BlSaveSummary){ get (head->serial), (int16_t) get (head->best_score) };
  return true;
}

BL_COLD bool
bl_save_record_is_whole (const BlSaveRecord *record, uint16_t bytes)
{
  uint16_t words = get (record->head.progress_words);

  return words == 0
         || (words >= FIXED_PROGRESS_WORDS && count_bytes (record) <= bytes
             && get_pair (record->head.progress_checksum) == sum_words (&record->progress, words));
}

BL_COLD uint16_t
bl_save_record_seal (BlSaveRecord *record, uint32_t game_id, BlSaveSummary summary)
{
  BlSaveHead *head = &record->head;

  put_pair (head->magic, MAGIC);
  head->version = to_file (VERSION);
  put_pair (head->game_id, game_id);
  head->serial = to_file (summary.serial);
  head->best_score = to_file (summary.best_score);
  put_pair (head->checksum, sum_head (head));
  return count_bytes (record);
}

static uint16_t
count_levels (const BlPack *pack)
{
  return BL_FAR_GET (pack->grids + pack->header->save_ids, BlPackSaveIds, level_count);
}

/* Returns a BlPackSavedLevel. */
static BL_COLD BlFar
find_level_ids (const BlPack *pack, uint16_t number)
{
  return pack->grids + pack->header->save_ids + sizeof (BlPackSaveIds) + number * sizeof (BlPackSavedLevel);
}

/* Returns 0 for a counter that the game does not have. */
static BL_COLD uint32_t
find_counter_id (const BlPack *pack, uint16_t number)
{
  return number < BL_FAR_GET (pack->grids + pack->header->save_ids, BlPackSaveIds, counter_count)
             ? bl_far_read32 (find_level_ids (pack, count_levels (pack)) + number * sizeof (uint32_t))
             : 0;
}

BL_COLD uint16_t
bl_save_record_find_pack (const BlSaveRecord *record, const BlPack *pack)
{
  for (uint16_t i = 0; record->head.progress_words != 0 && i < count_levels (pack); i++)
    if (BL_FAR_GET32 (find_level_ids (pack, i), BlPackSavedLevel, name_id)
        == get_pair (record->progress.level_id))
      return i;
  return BL_NO_SAVED_PACK;
}

BL_COLD void
bl_save_record_clear_progress (BlSaveRecord *record)
{
  record->head.progress_words = 0;
  put_pair (record->head.progress_checksum, 0);
}

BL_COLD bool
bl_save_record_take_progress (BlSaveRecord *record, const BlWorld *world, const BlEntrance *entrance)
{
  const BlPack *pack = world->pack;
  BlFar level = find_level_ids (pack, pack->header->number);
  const BlLevelMemory *memory = &world->level_memory;
  BlSaveProgress *progress = &record->progress;
  bool has_entrance = entrance->is_set && entrance->pack == pack->header->number;
  uint16_t words = FIXED_PROGRESS_WORDS + memory->used;
  uint32_t earlier = get_pair (record->head.progress_checksum);

  put_pair (progress->level_id, BL_FAR_GET32 (level, BlPackSavedLevel, name_id));
  progress->entrances_id = to_file (has_entrance ? BL_FAR_GET (level, BlPackSavedLevel, entrances_id) : 0);
  put_pair (progress->entrance[0], has_entrance ? entrance->x : 0);
  put_pair (progress->entrance[1], has_entrance ? entrance->y : 0);
  progress->random = to_file (world->rules.random);
  for (uint16_t i = 0; i < BL_MAX_COUNTERS; i++)
    put_pair (progress->counter_ids[i], find_counter_id (pack, i));
  copy_words (progress->counters, world->counters, BL_MAX_COUNTERS);
  put_pair (progress->memory_checksum, memory->checksum);
  copy_words (progress->memory, memory->words, memory->used);
  for (uint16_t i = 0; i < memory->used; i += memory->words[i + 1])
    progress->memory[i] =
        to_file (BL_FAR_GET (find_level_ids (pack, memory->words[i]), BlPackSavedLevel, memory_id));
  record->head.progress_words = to_file (words);
  put_pair (record->head.progress_checksum, sum_words (progress, words));
  return get_pair (record->head.progress_checksum) != earlier;
}

/* A counter that is newer than the save starts at 0. */
static BL_COLD int16_t
find_counter (const BlSaveProgress *progress, uint32_t id)
{
  for (uint16_t i = 0; id != 0 && i < BL_MAX_COUNTERS; i++)
    if (get_pair (progress->counter_ids[i]) == id)
      return (int16_t) get (progress->counters[i]);
  return 0;
}

BL_COLD void
bl_save_record_restore_counters (const BlSaveRecord *record, BlWorld *world)
{
  int16_t best_score = world->counters[BL_COUNTER_BEST];

  world->rules.random = get (record->progress.random);
  for (uint16_t i = 0; i < BL_MAX_COUNTERS; i++)
    world->counters[i] = find_counter (&record->progress, find_counter_id (world->pack, i));
  if (bl_pack_has_best_score (world->pack->header))
    world->counters[BL_COUNTER_BEST] = best_score;
}

/* Takes in what one level remembers, if the game still has a level that those words fit. */
static BL_COLD void
restore_level (const BlSaveWord *words, BlWorld *world)
{
  BlLevelMemory *memory = &world->level_memory;

  for (uint16_t i = 0; i < count_levels (world->pack); i++)
    {
      BlFar level = find_level_ids (world->pack, i);

      if (BL_FAR_GET (level, BlPackSavedLevel, memory_id) != get (words[0])
          || BL_FAR_GET (level, BlPackSavedLevel, remembered_words) != get (words[1]))
        continue;
      copy_words (&memory->words[memory->used], words, get (words[1]));
      memory->words[memory->used] = i;
      memory->used += get (words[1]);
      return;
    }
}

BL_COLD void
bl_save_record_restore_game (const BlSaveRecord *record, BlWorld *world)
{
  const BlSaveProgress *progress = &record->progress;
  uint16_t number = world->pack->header->number;
  uint16_t entrances_id = BL_FAR_GET (find_level_ids (world->pack, number), BlPackSavedLevel, entrances_id);
  const BlSaveWord *level = progress->memory;
  uint16_t left = get (record->head.progress_words) - FIXED_PROGRESS_WORDS;

  world->is_between_games = false;
  world->rules.entrance =
      (BlEntrance){ (int32_t) get_pair (progress->entrance[0]), (int32_t) get_pair (progress->entrance[1]),
                    number, get (progress->entrances_id) == entrances_id };
  world->level_memory.checksum = get_pair (progress->memory_checksum);
  world->level_memory.used = 0;
  while (BL_HAS (LEVEL_MEMORY) && left >= BL_REMEMBERED_HEAD && get (level[1]) >= BL_REMEMBERED_HEAD
         && get (level[1]) <= left)
    {
      restore_level (level, world);
      left -= get (level[1]);
      level += get (level[1]);
    }
  bl_save_record_restore_counters (record, world);
}
