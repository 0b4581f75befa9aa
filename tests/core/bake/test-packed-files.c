/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Packs games, and loads them with the players' own loader. What it loads must be the bake's bytes. */
#include "core/bake/packed/packed-blocks.h"
#include "core/bake/packed/packed-game.h"
#include "core/bake/sound/sound-file.h"
#include "core/engine/loader/loader.h"
#include "core/engine/loader/slow-load.h"
#include "core/engine/loader/unpack.h"
#include "core/formats/project/project-file.h"
#include "tests/support/suite.h"

#include <setjmp.h>

#define TILE_BYTES 160
#define TILES 300
#define LEVELS 18 /* more than one word of bits */
#define MUCH_SCRATCH 0x100000

/* A packed game, and a player's memory for it. Each part is a block of its own, so that ASan sees its ends.
 */
typedef struct
{
  GPtrArray *bakes;
  GPtrArray *levels;
  GPtrArray *sounds;
  BlPackedGame *packed;
  BlLoader loader;
  guint8 *preface;
  guint8 *tables;
  guint8 *grids;
  guint8 *art;
  guint8 *scratch;
  gsize bytes_read;
  gsize shared_bytes_read;
  jmp_buf refusal;
} Game;

static Game game;

static GBytes **
find_file (uint16_t file)
{
  const GPtrArray *files = file < BL_FILE_SOUND ? game.packed->levels : game.packed->sounds;

  return file == BL_FILE_SHARED ? &game.packed->shared
                                : (GBytes **) &files->pdata[file & BL_FILE_NUMBER_MASK];
}

bool
bl_loader_fetch (uint16_t file, uint32_t position, BlFar target, uint32_t bytes)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (*find_file (file), &size);

  g_assert_cmpuint ((position | bytes | (uintptr_t) target) % 2, ==, 0);
  if (position + bytes > size)
    return false;
  memcpy (target, data + position, bytes);
  game.bytes_read += bytes;
  game.shared_bytes_read += file == BL_FILE_SHARED ? bytes : 0;
  return true;
}

void
bl_loader_refuse (uint16_t file)
{
  longjmp (game.refusal, file);
}

static void
start_game (void)
{
  game = (Game){ g_ptr_array_new_with_free_func ((GDestroyNotify) bl_bake_free),
                 g_ptr_array_new_with_free_func ((GDestroyNotify) bl_level_parts_free) };
}

static void
end_game (void)
{
  g_clear_pointer (&game.packed, bl_packed_game_free);
  g_clear_pointer (&game.sounds, g_ptr_array_unref);
  g_ptr_array_unref (game.levels);
  g_ptr_array_unref (game.bakes);
  for (int i = 0; i < BL_KEPT_FILES; i++)
    g_free (game.loader.kept_memory[i]);
  g_free (game.preface);
  g_free (game.tables);
  g_free (game.grids);
  g_free (game.art);
  g_free (game.scratch);
}

/* The files get the host's byte order, so that the host can load them. */
static void
pack (guint32 scratch_bytes, gboolean keeps_game_over)
{
  static BlHardware host = { .is_big_endian = G_BYTE_ORDER == G_BIG_ENDIAN };

  if (game.sounds == NULL)
    game.sounds = g_ptr_array_new ();
  game.packed = bl_packed_game_new (game.levels, game.sounds,
                                    &(BlPackingOptions){ &host, scratch_bytes, keeps_game_over });
}

static guint8 *
replace_memory (guint8 **memory, gsize bytes)
{
  g_free (*memory);
  *memory = g_malloc (MAX (bytes, 1));
  return memset (*memory, 0xa5, bytes);
}

static gboolean
holds (const guint8 *memory, GBytes *bytes)
{
  return memcmp (memory, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)) == 0;
}

static void
check_load (guint number)
{
  const BlLevelParts *parts = game.levels->pdata[number];
  const BlLevelFileHeader *header = &game.loader.header;
  gsize preface_bytes = g_bytes_get_size (parts->preface);

  game.bytes_read = game.shared_bytes_read = 0;
  bl_loader_open_level (&game.loader, number, replace_memory (&game.preface, preface_bytes), preface_bytes);
  bl_loader_gather (&game.loader, replace_memory (&game.scratch, header->scratch_bytes));

  const guint8 *graphics =
      bl_loader_read_level (&game.loader, replace_memory (&game.tables, header->tables_bytes),
                            replace_memory (&game.grids, header->grids_bytes),
                            replace_memory (&game.art, header->art_bytes), game.scratch);

  ck_assert (holds (game.preface, parts->preface) && holds (game.tables, parts->tables)
             && holds (game.grids, parts->grids) && holds (graphics, parts->graphics));
}

/* Has stretches of noise, of one byte, and of what came before. */
static void
fill (GRand *random, guint8 *data, gsize bytes)
{
  for (gsize i = 0; i < bytes;)
    {
      gsize count = g_rand_int_range (random, 1, g_rand_boolean (random) ? 20 : 600);
      gsize distance = g_rand_int_range (random, -600, 600);

      for (gsize end = MIN (i + count, bytes); i < end; i++)
        data[i] = distance != 0 && distance <= i ? data[i - distance] : g_rand_int (random);
    }
}

static void
add_level (const guint8 *tiles, const guint16 *numbers, guint count)
{
  static const BlPackHeader header;
  GByteArray *graphics = g_byte_array_new ();
  GArray *units = g_array_new (FALSE, FALSE, sizeof (BlArtUnit));

  for (guint i = 0; i < count; i++)
    {
      g_array_append_vals (units, &(BlArtUnit){ graphics->len, TILE_BYTES }, 1);
      g_byte_array_append (graphics, tiles + (gsize) numbers[i] * TILE_BYTES, TILE_BYTES);
    }

  GBytes *words = g_bytes_new (numbers, count * sizeof *numbers);
  BlLevelParts parts = {
    &header, words, g_bytes_ref (words), g_bytes_ref (words), g_byte_array_free_to_bytes (graphics), units
  };

  g_ptr_array_add (game.levels, g_memdup2 (&parts, sizeof parts));
}

/* The tiles are noise, so that each takes its whole size of a file. A level may have a tile twice. */
static void
add_random_levels (GRand *random, guint levels, guint tile_count)
{
  g_autofree guint8 *tiles = g_malloc ((gsize) TILES * TILE_BYTES);
  guint16 numbers[TILES];

  for (gsize i = 0; i < (gsize) TILES * TILE_BYTES; i++)
    tiles[i] = g_rand_int (random);
  for (guint level = 0; level < levels; level++)
    {
      for (guint i = 0; i < tile_count; i++)
        numbers[i] = i > 0 && g_rand_boolean (random)
                         ? (numbers[i - 1] + 1) % tile_count
                         : (guint) g_rand_int_range (random, 0, (int) tile_count);
      add_level (tiles, numbers, tile_count);
    }
}

static void
add_sample (const char *name)
{
  g_autofree char *path = g_strdup_printf ("data/samples/%s.blitloom", name);
  g_autoptr (BlProject) project = bl_project_load (bl_test_source_path (path), NULL, NULL);
  BlSoundUse use = { 0 };
  BlGame packs;

  bl_game_init (&packs, project, BL_ALL_LEVELS, BL_MACHINE_AMIGA, NULL);
  for (guint i = 0; i < packs.pack_count; i++)
    {
      BlBake *bake = bl_bake_new_after (&packs, i, game.bakes, NULL, NULL);

      bl_bake_add_sound_use (bake, &use);
      g_ptr_array_add (game.bakes, bake);
      g_ptr_array_add (game.levels, bl_level_parts_new (bake));
    }
  game.sounds = bl_bake_sound_files (project, &use, NULL, NULL);
}

START_TEST (a_block_unpacks_in_place_and_never_grows)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int round = 0; round < 300; round++)
    {
      gsize bytes = round < 4 ? BL_BLOCK_BYTES : 4 * (gsize) g_rand_int_range (random, 1, 500);
      g_autofree guint8 *data = g_malloc0 (bytes);
      g_autofree guint8 *block = g_malloc0 (bytes);
      g_autoptr (GByteArray) file = g_byte_array_new ();

      fill (random, data, round == 0 ? 0 : bytes);
      bl_append_section (file, data, bytes, G_BYTE_ORDER == G_BIG_ENDIAN);

      guint32 packed = ((BlBlockHeader *) (gpointer) file->data)->packed_bytes;

      ck_assert_uint_le (packed, round == 0 ? 160 : round < 4 ? bytes * 3 / 4 : bytes);
      memcpy (block + bytes - packed, file->data + file->len - packed, packed);
      ck_assert (bl_unpack_block (block, bytes, packed));
      ck_assert (memcmp (block, data, bytes) == 0);
    }
}
END_TEST

START_TEST (noise_is_never_unpacked_outside_its_block)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  guint8 memory[3][256] = { 0 };
  guint8 marks[3] = { 0xff, 0, 1 };
  int refusals = 0;

  for (int round = 0; round < 5000; round++)
    {
      memset (memory, 0xa5, sizeof memory);
      for (gsize i = 0; i < sizeof memory[1]; i++)
        memory[1][i] = g_rand_boolean (random) ? marks[g_rand_int_range (random, 0, 3)] : g_rand_int (random);
      refusals +=
          !bl_unpack_block (memory[1], sizeof memory[1], g_rand_int_range (random, 0, sizeof memory[1]));
      g_assert (memory[0][255] == 0xa5 && memory[2][0] == 0xa5);
    }
  ck_assert_int_gt (refusals, 4900);
}
END_TEST

static const guint32 scratch_sizes[] = { 0, 200, 4000, MUCH_SCRATCH };

START_TEST (levels_load_alike_in_any_order)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);

  add_random_levels (random, _i % 2 == 0 ? 3 : LEVELS, TILES);
  pack (scratch_sizes[_i / 2], FALSE);
  ck_assert_int_eq (game.packed->shared != NULL, scratch_sizes[_i / 2] != 0);
  for (int round = 0; round < 30; round++)
    {
      check_load (g_rand_int_range (random, 0, (int) game.levels->len));
      ck_assert_uint_le (game.loader.header.scratch_bytes, scratch_sizes[_i / 2]);
      ck_assert_uint_eq (game.bytes_read,
                         sizeof (BlBlockHeader) + sizeof (BlLevelFileHeader) + game.loader.bytes_to_read);
    }
}
END_TEST

/* Returns the tiles in so many bytes of blocks, whose headers come to less than a tile. */
static guint
count_tiles (gsize bytes)
{
  return bytes / TILE_BYTES;
}

START_TEST (shared_art_is_stored_once_and_not_read_again)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  guint8 tiles[8 * TILE_BYTES];

  for (gsize i = 0; i < sizeof tiles; i++)
    tiles[i] = g_rand_int (random);
  add_level (tiles, (const guint16[]){ 0, 1, 2, 3 }, 4);
  add_level (tiles, (const guint16[]){ 4, 2, 1, 5 }, 4);
  add_level (tiles, (const guint16[]){ 3, 6, 4, 2 }, 4);
  pack (MUCH_SCRATCH, FALSE);
  ck_assert_uint_eq (count_tiles (g_bytes_get_size (game.packed->shared)), 4);

  static const guint route[][2] = { { 0, 3 }, { 1, 1 }, { 2, 1 }, { 2, 0 }, { 0, 1 } };

  for (gsize i = 0; i < G_N_ELEMENTS (route); i++)
    {
      check_load (route[i][0]);
      ck_assert_uint_eq (count_tiles (game.shared_bytes_read), route[i][1]);
    }
}
END_TEST

/* Returns the file that the loader refuses, or 0. */
static int
try_load (guint number)
{
  int refused = setjmp (game.refusal);

  if (refused == 0)
    check_load (number);
  return refused;
}

START_TEST (a_damaged_or_cut_file_is_refused_by_name)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);
  uint16_t number = _i == 0 ? BL_FILE_LEVEL : BL_FILE_SHARED;

  add_random_levels (random, 2, 8);
  pack (MUCH_SCRATCH, FALSE);

  GBytes **file = find_file (number);
  GBytes *intact = *file;
  gsize size = g_bytes_get_size (intact);

  /* The loader has no need of the shared file's header. */
  for (gsize i = _i * (sizeof (BlBlockHeader) + sizeof (BlSharedFileHeader)); i < size; i++)
    for (int is_cut = FALSE; is_cut <= TRUE; is_cut++)
      {
        guint8 *data = g_memdup2 (g_bytes_get_data (intact, NULL), size);

        data[i] ^= 1 << g_rand_int_range (random, 2, 8);
        *file = g_bytes_new_take (data, is_cut ? i : size);
        game.loader = (BlLoader){ 0 };
        g_assert_cmpint (try_load (0), ==, number);
        g_bytes_unref (*file);
      }
  *file = intact;
  game.loader = (BlLoader){ 0 };
  ck_assert_int_eq (try_load (0), 0);
}
END_TEST

static void
check_sound (guint number)
{
  const BlSoundHeader *baked = bl_sound_file_header (game.sounds->pdata[number]);
  BlSoundHeader header;

  bl_loader_open_sound (&game.loader, number, &header);

  g_autofree guint8 *sections = g_malloc ((gsize) header.words_size + header.samples_size);

  bl_loader_read (&game.loader, sections, header.words_size);
  bl_loader_read (&game.loader, sections + header.words_size, header.samples_size);
  ck_assert (memcmp (sections, baked + 1, (gsize) baked->words_size + baked->samples_size) == 0);
}

START_TEST (a_sample_loads_as_it_was_baked_and_game_over_reads_nothing)
{
  add_sample ("platformer");
  pack (MUCH_SCRATCH, TRUE);
  for (guint i = 0; i < game.levels->len; i++)
    check_load (i);
  for (guint i = 0; i < game.sounds->len; i++)
    check_sound (i);
  for (int i = 0; i < BL_KEPT_FILES; i++)
    bl_loader_keep (&game.loader, i, game.loader.header.kept[i], g_malloc (game.loader.header.kept[i].bytes));
  check_load (0);

  gsize all_shared = game.shared_bytes_read;

  check_load (1);
  ck_assert_uint_gt (all_shared, 1000);
  ck_assert_uint_eq (game.shared_bytes_read, 0);

  guint card = bl_bake_get_pack (game.bakes->pdata[1])->header->game_over_pack;

  check_load (card);
  check_sound (bl_bake_get_pack (game.bakes->pdata[card])->header->music);
  ck_assert_uint_eq (game.bytes_read, 0);
}
END_TEST

/* Returns when a steady load of that many frames gets its bar, or 0. */
static int
find_frame_of_bar (int frames)
{
  for (int frame = 1; frame <= frames; frame++)
    if (bl_load_is_slow (frame, 12, 48 * frame / frames, 48 - 48 * frame / frames))
      return frame;
  return 0;
}

START_TEST (only_a_slow_load_gets_a_bar)
{
  for (int frames = 1; frames < 500; frames++)
    ck_assert_int_eq (find_frame_of_bar (frames), frames < 24 ? 0 : 12);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, start_game, end_game);
  tcase_add_test (tests, a_block_unpacks_in_place_and_never_grows);
  tcase_add_test (tests, noise_is_never_unpacked_outside_its_block);
  tcase_add_loop_test (tests, levels_load_alike_in_any_order, 0, 2 * G_N_ELEMENTS (scratch_sizes));
  tcase_add_test (tests, shared_art_is_stored_once_and_not_read_again);
  tcase_add_loop_test (tests, a_damaged_or_cut_file_is_refused_by_name, 0, 2);
  tcase_add_test (tests, only_a_slow_load_gets_a_bar);
  tcase_add_test (tests, a_sample_loads_as_it_was_baked_and_game_over_reads_nothing);
}
