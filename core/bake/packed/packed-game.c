/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/packed/packed-game.h"

#include "core/bake/pack/pack-builder.h"
#include "core/bake/packed/packed-blocks.h"
#include "core/bake/packed/shared-art.h"
#include "core/bake/sound/sound-file.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

/* A group's buffer takes at most this, and at most half of the scratch memory. */
#define MOST_BUFFER_BYTES 0x4000

/* A level's share of one group. */
typedef struct
{
  const BlSharedGroup *group;
  guint32 position;
  GArray *units; /* BlArtUnit */
} Share;

typedef struct
{
  const BlPackingOptions *options;
  gboolean is_big_endian;
  BlPackedGame *game;
  GPtrArray *shares;        /* for each level, an array of Share */
  BlLevelFileHeader common; /* what all levels' headers have */
} Packer;

static void
append_bytes (GByteArray *file, GBytes *bytes, gboolean is_big_endian)
{
  bl_append_section (file, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), is_big_endian);
}

static GBytes *
pack_sound (GBytes *sound, const BlHardware *hardware)
{
  const BlSoundHeader *header = bl_sound_file_header (sound);
  g_autoptr (GBytes) exported = bl_sound_file_export (sound, hardware);
  const guint8 *words = (const guint8 *) g_bytes_get_data (exported, NULL) + sizeof *header;
  GByteArray *file = g_byte_array_new ();

  bl_append_header (file, header, sizeof *header, hardware->is_big_endian);
  bl_append_section (file, words, header->words_size, hardware->is_big_endian);
  bl_append_section (file, words + header->words_size, header->samples_size, hardware->is_big_endian);
  return g_byte_array_free_to_bytes (file);
}

static guint32
measure_sound (const BlPackedGame *game, guint number)
{
  return number < game->sounds->len && game->sounds->pdata[number] != NULL
             ? g_bytes_get_size (game->sounds->pdata[number])
             : 0;
}

static void
write_shared_file (Packer *packer, const GArray *groups)
{
  g_autoptr (GByteArray) blocks = g_byte_array_new ();
  BlSharedFileHeader header = { BL_SHARED_FILE_MAGIC, .file_bytes = sizeof (BlBlockHeader) + sizeof header };
  GByteArray *file = g_byte_array_new ();

  for (guint i = 0; i < groups->len; i++)
    {
      const BlSharedGroup *group = &g_array_index (groups, BlSharedGroup, i);

      for (guint j = 0; j < group->users->len; j++)
        {
          const BlGroupUser *user = &g_array_index (group->users, BlGroupUser, j);

          g_array_append_vals (packer->shares->pdata[user->level],
                               &(Share){ group, header.file_bytes, user->units }, 1);
        }
      g_byte_array_append (blocks, group->block->data, group->block->len);
      header.file_bytes += group->block->len;
    }
  for (guint i = 0; i < blocks->len; i++)
    header.stamp = bl_block_checksum_add (header.stamp, blocks->data[i]);
  header.stamp = packer->common.stamp = header.stamp | 1;
  bl_append_header (file, &header, sizeof header, packer->is_big_endian);
  packer->game->shared = g_byte_array_free_to_bytes (g_byte_array_append (file, blocks->data, blocks->len));
}

/* Returns where a group's units lie, with neighbours joined. */
static GArray *
join_units (const GArray *units)
{
  GArray *runs = g_array_new (FALSE, FALSE, sizeof (BlArtUnit));

  for (guint i = 0; i < units->len; i++)
    {
      BlArtUnit unit = g_array_index (units, BlArtUnit, i);
      BlArtUnit *last = runs->len == 0 ? NULL : &g_array_index (runs, BlArtUnit, runs->len - 1);

      if (last != NULL && last->offset + last->bytes == unit.offset)
        last->bytes += unit.bytes;
      else
        g_array_append_val (runs, unit);
    }
  return runs;
}

/* Returns the graphics with zeros for what is shared, and adds each share's runs to `runs`. */
static GByteArray *
leave_gaps (const BlLevelParts *parts, const GArray *shares, GPtrArray *runs)
{
  GByteArray *graphics = g_bytes_unref_to_array (g_bytes_ref (parts->graphics));

  for (guint i = 0; i < shares->len; i++)
    {
      GArray *places = join_units (g_array_index (shares, Share, i).units);

      for (const BlArtUnit *run = (gpointer) places->data, *end = run + places->len; run != end; run++)
        memset (graphics->data + run->offset, 0, run->bytes);
      g_ptr_array_add (runs, places);
    }
  return graphics;
}

static int
compare_units (gconstpointer a, gconstpointer b)
{
  return (int) ((const BlArtUnit *) a)->offset - (int) ((const BlArtUnit *) b)->offset;
}

static guint
find_unit (const BlLevelParts *parts, const BlArtUnit *unit)
{
  const BlArtUnit *units = (gpointer) parts->units->data;

  return (const BlArtUnit *) bsearch (unit, units, parts->units->len, sizeof *units, compare_units) - units;
}

static void
align (GByteArray *array)
{
  static const guint8 zeros[BL_ART_ALIGNMENT];

  g_byte_array_append (array, zeros, -array->len % BL_ART_ALIGNMENT);
}

/* Returns only the level's own graphics. The groups follow them, each as one run. */
static GByteArray *
move_units (const BlLevelParts *parts, const GArray *shares, GPtrArray *runs, BlRelocateUnits relocate)
{
  const guint8 *old = g_bytes_get_data (parts->graphics, NULL);
  const BlArtUnit *units = (gpointer) parts->units->data;
  guint count = parts->units->len;
  g_autofree guint32 *offsets = g_new0 (guint32, count);
  g_autofree gboolean *is_shared = g_new0 (gboolean, count);
  GByteArray *graphics = g_byte_array_new ();

  for (const Share *share = (gpointer) shares->data; share != (Share *) (gpointer) shares->data + shares->len;
       share++)
    for (guint i = 0; i < share->units->len; i++)
      is_shared[find_unit (parts, &g_array_index (share->units, BlArtUnit, i))] = TRUE;
  g_byte_array_append (graphics, old, count == 0 ? g_bytes_get_size (parts->graphics) : units->offset);
  align (graphics);
  for (int is_odd = FALSE; is_odd <= TRUE; is_odd++)
    for (guint i = 0; i < count; i++)
      if (!is_shared[i] && (units[i].bytes % BL_ART_ALIGNMENT != 0) == is_odd)
        {
          offsets[i] = graphics->len;
          g_byte_array_append (graphics, old + units[i].offset, units[i].bytes);
        }
  align (graphics);
  for (guint i = 0, end = graphics->len; i < shares->len; i++)
    {
      const Share *share = &g_array_index (shares, Share, i);
      BlArtUnit run = { end, share->group->bytes };

      for (guint j = 0; j < share->units->len; j++)
        {
          const BlArtUnit *unit = &g_array_index (share->units, BlArtUnit, j);

          offsets[find_unit (parts, unit)] = end;
          end += unit->bytes;
        }
      end = run.offset + run.bytes;
      g_ptr_array_add (runs, g_array_append_val (g_array_new (FALSE, FALSE, sizeof run), run));
    }
  relocate (parts, offsets, graphics->data);
  return graphics;
}

static guint32
measure_placement (const Packer *packer, const GPtrArray *runs)
{
  guint32 bytes = runs->len == 0 ? 0 : sizeof (guint16);

  for (guint i = 0; i < runs->len; i++)
    bytes += sizeof (BlArtGroup) + packer->common.user_words * sizeof (guint16)
             + ((const GArray *) runs->pdata[i])->len * sizeof (BlArtRun);
  return bytes + -bytes % BL_ART_ALIGNMENT;
}

static GByteArray *
write_placement (const Packer *packer, const GArray *shares, const GPtrArray *runs, guint32 bytes)
{
  guint16 *table = g_malloc0 (bytes);
  guint16 *next = table;

  for (guint i = 0; i < shares->len; i++)
    {
      const Share *share = &g_array_index (shares, Share, i);
      const GArray *places = runs->pdata[i];
      BlArtGroup *group = (BlArtGroup *) next;
      guint16 *users = (guint16 *) (group + 1);
      BlArtRun *run = (BlArtRun *) (users + packer->common.user_words);

      *group = (BlArtGroup){ share->group->bytes, share->group->block->len, .run_count = places->len };
      bl_pack_set_pair (group->position, share->position);
      for (guint j = 0; j < share->group->users->len; j++)
        {
          guint bit = g_array_index (share->group->users, BlGroupUser, j).level + 1;

          users[bit / 16] |= 1 << bit % 16;
        }
      for (guint j = 0; j < places->len; j++, run++)
        {
          bl_pack_set_pair (run->offset, bytes + g_array_index (places, BlArtUnit, j).offset);
          run->bytes = g_array_index (places, BlArtUnit, j).bytes;
        }
      next = (guint16 *) run;
    }
  for (guint i = 0; i < bytes / sizeof *table; i++)
    table[i] = packer->is_big_endian ? GUINT16_TO_BE (table[i]) : GUINT16_TO_LE (table[i]);
  return g_byte_array_new_take ((guint8 *) table, bytes);
}

/* Returns the art that the level's file stores, and describes all of it in the header. */
static GByteArray *
write_art (const Packer *packer, const BlLevelParts *parts, const GArray *shares, BlLevelFileHeader *header)
{
  BlRelocateUnits relocate = packer->options->relocate;
  g_autoptr (GPtrArray) runs = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autoptr (GByteArray) graphics =
      relocate != NULL ? move_units (parts, shares, runs, relocate) : leave_gaps (parts, shares, runs);
  guint32 shared_bytes = 0;

  for (guint i = 0; i < shares->len; i++)
    {
      const BlSharedGroup *group = g_array_index (shares, Share, i).group;

      shared_bytes += group->bytes;
      header->read_bytes += group->block->len;
      header->buffer_bytes = relocate != NULL ? 0 : MAX (header->buffer_bytes, group->bytes);
    }
  header->scratch_bytes = MIN (packer->options->scratch_bytes, header->buffer_bytes + shared_bytes);
  header->placement_bytes = measure_placement (packer, runs);
  header->stored_art_bytes = header->placement_bytes + graphics->len;
  header->art_bytes = header->stored_art_bytes + (relocate != NULL ? shared_bytes : 0);
  return g_byte_array_append (write_placement (packer, shares, runs, header->placement_bytes), graphics->data,
                              graphics->len);
}

/* Returns the level's file without its header, which it adds to the game's. */
static GByteArray *
write_level (const Packer *packer, const BlLevelParts *parts, const GArray *shares)
{
  BlLevelFileHeader header = packer->common;
  g_autoptr (GByteArray) art = write_art (packer, parts, shares, &header);
  GByteArray *body = g_byte_array_new ();
  const guint16 *tunes = parts->header->tunes;

  append_bytes (body, parts->preface, packer->is_big_endian);
  append_bytes (body, parts->tables, packer->is_big_endian);
  append_bytes (body, parts->grids, packer->is_big_endian);
  bl_append_section (body, art->data, art->len, packer->is_big_endian);
  header.tables_bytes = g_bytes_get_size (parts->tables);
  header.grids_bytes = g_bytes_get_size (parts->grids);
  header.file_bytes = sizeof (BlBlockHeader) + sizeof header + body->len;
  header.read_bytes += body->len;
  header.first_tune = tunes[0];
  header.first_tune_bytes = tunes[0] == 0 ? 0 : measure_sound (packer->game, tunes[0]);
  for (guint i = 0; i < BL_MAX_LEVEL_TUNES && tunes[i] != 0; i++)
    header.read_bytes += measure_sound (packer->game, tunes[i]);
  g_array_append_val (packer->game->headers, header);
  return body;
}

/* A tune that every level with a hero plays first is in memory anyway. */
static void
choose_kept_files (const BlPackedGame *game, const GPtrArray *levels, BlKeptFile *kept)
{
  for (guint i = 0; i < levels->len; i++)
    {
      const BlPackHeader *level = ((const BlLevelParts *) levels->pdata[i])->header;

      if (level->hero == 0)
        continue;

      guint card = level->game_over_pack;
      guint tune = ((const BlLevelParts *) levels->pdata[card])->header->tunes[0];

      kept[0] = (BlKeptFile){ BL_FILE_LEVEL + card, bl_packed_game_header (game, card)->file_bytes };
      if (tune != 0 && tune != level->tunes[0])
        kept[1] = (BlKeptFile){ BL_FILE_SOUND + tune, measure_sound (game, tune) };
    }
}

static void
write_levels (const Packer *packer, const GPtrArray *levels)
{
  g_autoptr (GPtrArray) bodies = g_ptr_array_new_with_free_func ((GDestroyNotify) g_byte_array_unref);
  BlKeptFile kept[BL_KEPT_FILES] = { 0 };

  for (guint i = 0; i < levels->len; i++)
    g_ptr_array_add (bodies, write_level (packer, levels->pdata[i], packer->shares->pdata[i]));
  if (packer->options->keeps_game_over)
    choose_kept_files (packer->game, levels, kept);
  for (guint i = 0; i < levels->len; i++)
    {
      BlLevelFileHeader *header = &g_array_index (packer->game->headers, BlLevelFileHeader, i);
      const GByteArray *body = bodies->pdata[i];
      GByteArray *file = g_byte_array_new ();

      memcpy (header->kept, kept, sizeof kept);
      bl_append_header (file, header, sizeof *header, packer->is_big_endian);
      g_ptr_array_add (packer->game->levels,
                       g_byte_array_free_to_bytes (g_byte_array_append (file, body->data, body->len)));
    }
}

BlPackedGame *
bl_packed_game_new (const GPtrArray *levels, const GPtrArray *sounds, const BlPackingOptions *options)
{
  BlPackedGame *game = g_new0 (BlPackedGame, 1);
  guint most_bytes = options->relocate == NULL    ? MIN (options->scratch_bytes / 2, MOST_BUFFER_BYTES)
                     : options->scratch_bytes > 0 ? BL_BLOCK_BYTES
                                                  : 0;
  g_autoptr (GArray) groups = bl_find_shared_art (levels, most_bytes, options->hardware->is_big_endian);
  g_autoptr (GPtrArray) shares = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  Packer packer = { options, options->hardware->is_big_endian, game, shares, { BL_LEVEL_FILE_MAGIC } };

  game->levels = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  game->sounds = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  game->headers = g_array_new (FALSE, FALSE, sizeof (BlLevelFileHeader));
  for (guint i = 0; i < sounds->len; i++)
    g_ptr_array_add (game->sounds,
                     sounds->pdata[i] == NULL ? NULL : pack_sound (sounds->pdata[i], options->hardware));
  for (guint i = 0; i < levels->len; i++)
    g_ptr_array_add (shares, g_array_new (FALSE, FALSE, sizeof (Share)));
  packer.common.effects_bytes = measure_sound (game, BL_EFFECTS_FILE);
  packer.common.user_words = levels->len / 16 + 1;
  if (groups->len > 0)
    write_shared_file (&packer, groups);
  write_levels (&packer, levels);
  return game;
}

void
bl_packed_game_free (BlPackedGame *game)
{
  g_ptr_array_unref (game->levels);
  g_ptr_array_unref (game->sounds);
  g_array_unref (game->headers);
  g_bytes_unref (game->shared);
  g_free (game);
}

void
bl_warn_of_game_over_on_disk (BlTask *task)
{
  bl_task_warn (task, "%s",
                _ ("The largest level leaves no memory to keep the game-over card and its tune, so they are "
                   "read from the disk when the last life is lost"));
}
