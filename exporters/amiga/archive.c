/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/amiga/archive.h"

#include "core/engine/pack/pack-sound.h"
#include "exporters/amiga/big-endian.h"
#include "exporters/amiga/player/footprint.h"

typedef struct
{
  const BlPackedGame *packed;
  const GPtrArray *bakes;
  GArray *pieces; /* BlArchivePiece, with positions in `data` */
  GByteArray *data;
} Archive;

static gboolean
has_file (const Archive *archive, guint file)
{
  for (guint i = 0; i < archive->pieces->len; i++)
    if (g_array_index (archive->pieces, BlArchivePiece, i).file == file)
      return TRUE;
  return FALSE;
}

/* Longwords are the quickest to copy. A piece that goes on with the last one's file joins it. */
static void
add_piece (Archive *archive, guint file, const guint8 *data, gsize bytes)
{
  static const guint8 zeros[sizeof (guint32)];
  GArray *pieces = archive->pieces;

  if (pieces->len == 0 || g_array_index (pieces, BlArchivePiece, pieces->len - 1).file != file)
    g_array_append_vals (pieces, &(BlArchivePiece){ archive->data->len, file }, 1);
  g_byte_array_append (archive->data, data, bytes);
  g_byte_array_append (archive->data, zeros, -bytes % sizeof zeros);
}

/* `contents` may be NULL. */
static void
add_once (Archive *archive, guint file, GBytes *contents)
{
  if (contents != NULL && !has_file (archive, file))
    add_piece (archive, file, g_bytes_get_data (contents, NULL), g_bytes_get_size (contents));
}

static void
add_sound (Archive *archive, guint number)
{
  const GPtrArray *sounds = archive->packed->sounds;

  add_once (archive, BL_FILE_SOUND + number, number < sounds->len ? sounds->pdata[number] : NULL);
}

static gsize
skip_block (const guint8 *file, gsize position)
{
  return position + sizeof (BlBlockHeader) + (gsize) (bl_get_be32 (file + position) + 3) / 4 * 4;
}

/* The player reads a level's header and preface, then its sounds, and then the rest. */
static void
add_level (Archive *archive, guint number)
{
  const BlPackHeader *header = bl_bake_get_pack (archive->bakes->pdata[number])->header;
  gsize bytes;
  const guint8 *file = g_bytes_get_data (archive->packed->levels->pdata[number], &bytes);
  gsize head = skip_block (file, skip_block (file, 0));

  if (!has_file (archive, BL_FILE_LEVEL + number))
    add_piece (archive, BL_FILE_LEVEL + number, file, head);
  else
    head = bytes;
  add_sound (archive, BL_EFFECTS_FILE);
  for (guint i = 0; i < BL_MAX_LEVEL_TUNES && header->tunes[i] != 0; i++)
    add_sound (archive, header->tunes[i]);
  if (head < bytes)
    add_piece (archive, BL_FILE_LEVEL + number, file + head, bytes - head);
  if (bl_packed_game_header (archive->packed, number)->placement_bytes != 0)
    add_once (archive, BL_FILE_SHARED, archive->packed->shared);
}

static void
add_kept_files (Archive *archive)
{
  const BlKeptFile *kept = bl_packed_game_header (archive->packed, 0)->kept;

  for (guint i = 0; i < BL_KEPT_FILES && kept[i].file != 0; i++)
    {
      const GPtrArray *files =
          kept[i].file < BL_FILE_SOUND ? archive->packed->levels : archive->packed->sounds;

      add_once (archive, kept[i].file, files->pdata[kept[i].file & BL_FILE_NUMBER_MASK]);
    }
}

GBytes *
bl_amiga_archive_new (const BlPackedGame *packed, const GPtrArray *bakes, GBytes *version, GBytes *script)
{
  g_autoptr (GArray) pieces = g_array_new (FALSE, FALSE, sizeof (BlArchivePiece));
  Archive archive = { packed, bakes, pieces, g_byte_array_new () };

  /* The Version command looks for this text in a program. So early, no hunk ends inside it. */
  add_once (&archive, BL_FILE_VERSION, version);
  add_once (&archive, BL_FILE_SCRIPT, script);
  add_kept_files (&archive);
  if (script == NULL)
    add_level (&archive, bl_bake_get_pack (bakes->pdata[0])->header->first_pack);
  for (guint i = 0; i < bakes->len; i++)
    add_level (&archive, i);
  g_array_append_vals (pieces, &(BlArchivePiece){ archive.data->len }, 1);

  guint directory_bytes = pieces->len * sizeof (BlArchivePiece);

  for (BlArchivePiece *piece = (gpointer) pieces->data, *end = piece + pieces->len; piece != end; piece++)
    *piece =
        (BlArchivePiece){ GUINT32_TO_BE (directory_bytes + piece->position), GUINT16_TO_BE (piece->file) };
  return g_byte_array_free_to_bytes (
      g_byte_array_prepend (archive.data, (gpointer) pieces->data, directory_bytes));
}

guint32
bl_amiga_archive_directory_bytes (GBytes *archive)
{
  return bl_get_be32 (g_bytes_get_data (archive, NULL));
}
