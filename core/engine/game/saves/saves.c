/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/game/saves/saves.h"

#include "core/engine/base/inlining.h"

#define FILES 2

/* The game's id in hexadecimal, and ".SV1" or ".SV2". */
static BL_COLD const char *
name_file (const BlSaves *saves, uint16_t file, char *name)
{
  char *letter = name;

  for (int shift = 28; shift >= 0; shift -= 4)
    *letter++ = "0123456789ABCDEF"[saves->game_id >> shift & 15];
  for (const char *suffix = file == 0 ? ".SV1" : ".SV2"; (*letter++ = *suffix) != '\0';)
    suffix++;
  return name;
}

/* Takes in both files' best scores and serial numbers. Returns the later file, or FILES if neither is this
 * game's. */
static BL_COLD uint16_t
read_heads (BlSaves *saves)
{
  uint16_t later = FILES;

  for (uint16_t file = 0; file < FILES; file++)
    {
      char name[BL_SAVE_NAME_BYTES];
      BlSaveHead head;
      BlSaveSummary found;

      if (!bl_save_head_read (&head, saves->storage->read (name_file (saves, file, name), &head, sizeof head),
                              saves->game_id, &found))
        continue;
      if (found.best_score > saves->stored.best_score)
        saves->stored.best_score = found.best_score;
      if (later == FILES || (int16_t) (found.serial - saves->stored.serial) > 0)
        {
          later = file;
          saves->stored.serial = found.serial;
        }
    }
  return later;
}

static BL_COLD bool
read_record (BlSaves *saves, uint16_t file)
{
  char name[BL_SAVE_NAME_BYTES];
  BlSaveRecord *record = &saves->record;
  uint16_t bytes = saves->storage->read (name_file (saves, file, name), record, sizeof *record);
  BlSaveSummary found;

  if (!bl_save_head_read (&record->head, bytes, saves->game_id, &found)
      || !bl_save_record_is_whole (record, bytes))
    return false;
  saves->next_file = !file;
  return true;
}

static BL_COLD void
read_progress (BlSaves *saves, uint16_t later)
{
  /* Even without its progress, that file has a best score to protect. */
  saves->next_file = later == 0;
  if (later == FILES || (!read_record (saves, later) && !read_record (saves, !later)))
    bl_save_record_clear_progress (&saves->record);
}

static void
load (BlSaves *saves, const BlStorage *storage, const BlPackHeader *header)
{
  saves->storage = storage;
  saves->game_id = header->game_id;
  saves->has_best_score = bl_pack_has_best_score (header);
  read_progress (saves, read_heads (saves));
}

BL_COLD void
bl_saves_flush (BlSaves *saves, const BlSession *session)
{
  int16_t best_score = saves->has_best_score ? session->world.counters[BL_COUNTER_BEST] : 0;

  if (saves->storage == NULL || (!saves->has_unsaved_progress && best_score <= saves->stored.best_score))
    return;

  /* Another copy of the game, as in a second tab of a browser, may have saved meanwhile. */
  uint16_t last_serial = saves->stored.serial;
  uint16_t later = read_heads (saves);

  /* A system that delays its writes may have lost the last save after all. */
  if (later != FILES && (int16_t) (saves->stored.serial - last_serial) < 0)
    saves->next_file = !later;
  /* A new best score alone must not take back the other copy's progress. */
  else if (saves->stored.serial != last_serial && !saves->has_unsaved_progress)
    read_progress (saves, later);

  char name[BL_SAVE_NAME_BYTES];
  BlSaveSummary summary = { saves->stored.serial + 1,
                            best_score > saves->stored.best_score ? best_score : saves->stored.best_score };
  uint16_t bytes = bl_save_record_seal (&saves->record, saves->game_id, summary);

  if (!saves->storage->write (name_file (saves, saves->next_file, name), &saves->record, bytes))
    return;
  saves->stored = summary;
  saves->next_file = !saves->next_file;
  saves->has_unsaved_progress = false;
}

static void
enter_card (BlSaves *saves, BlWorld *world)
{
  const BlPackHeader *header = world->pack->header;
  uint16_t saved_pack = bl_save_record_find_pack (&saves->record, world->pack);

  if (saved_pack == BL_NO_SAVED_PACK || header->number == header->game_over_pack)
    return;
  if (header->number == header->first_pack)
    {
      bl_world_offer_to_continue (world, saved_pack);
      return;
    }
  /* A game that has reached its ending has nowhere to go on. */
  bl_save_record_clear_progress (&saves->record);
  saves->has_unsaved_progress = true;
}

/* The first level of a new game is no progress, so starting anew loses nothing until that level is left. */
static void
enter_with_progress (BlSaves *saves, BlSession *session, const BlPack *pack, void *memory)
{
  BlWorld *world = &session->world;
  bool is_in_game =
      !session->is_new_game && !world->is_between_games && world->counters[BL_COUNTER_LIVES] != 0;
  bool continues =
      !session->is_new_game && world->is_between_games && world->saved_pack == pack->header->number;
  BlEntrance entrance = world->rules.entrance;

  /* The last pack may be gone. */
  world->pack = pack;
  if (continues)
    bl_save_record_restore_game (&saves->record, world);
  bl_session_enter (session, pack, memory);
  world->saved_pack = BL_NO_SAVED_PACK;
  if (pack->header->is_card)
    enter_card (saves, world);
  else if (is_in_game)
    saves->has_unsaved_progress |= bl_save_record_take_progress (&saves->record, world, &entrance);
  else if (continues)
    {
      bl_save_record_restore_counters (&saves->record, world);
      bl_status_bar_update (&world->status_bar, world->counters);
    }
}

BL_COLD void
bl_saves_enter (BlSaves *saves, const BlStorage *storage, BlSession *session, const BlPack *pack,
                void *memory)
{
  const BlPackHeader *header = pack->header;

  if (saves->storage == NULL && storage != NULL && session->script == 0 && header->game_id != 0)
    {
      load (saves, storage, header);
      session->world.counters[BL_COUNTER_BEST] = saves->stored.best_score;
    }
  if (saves->storage != NULL && header->keeps_progress)
    enter_with_progress (saves, session, pack, memory);
  else
    bl_session_enter (session, pack, memory);
  bl_saves_flush (saves, session);
}
