/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/dos/level-writer.h"

#include "core/engine/vga/compositor.h"
#include "exporters/budget/sound-load.h"
#include "exporters/dos/block-compiler.h"
#include "exporters/dos/border.h"

static GBytes *
write_preface (const BlDosPreface *preface)
{
  guint32 *numbers = g_memdup2 (preface, sizeof *preface);

  for (gsize i = 0; i < offsetof (BlDosPreface, tunes) / sizeof *numbers; i++)
    numbers[i] = GUINT32_TO_LE (numbers[i]);
  for (guint i = 0; i < BL_MAX_LEVEL_TUNES; i++)
    ((BlDosPreface *) numbers)->tunes[i] = GUINT16_TO_LE (preface->tunes[i]);
  return g_bytes_new_take (numbers, sizeof *preface);
}

/* `preface` comes with what it says of the game, and the rest is filled in. */
static BlLevelParts *
make_level (const BlBake *bake, const GPtrArray *sounds, BlVgaBlockLayout layout, BlDosPreface *preface)
{
  const BlPack *pack = bl_bake_get_pack (bake);
  const BlPackHeader *header = pack->header;
  BlSoundLoad load = bl_measure_sound_load (header, sounds);
  g_autoptr (GBytes) sections = bl_bake_to_bytes (bake);
  guint8 *tables = g_memdup2 (g_bytes_get_data (sections, NULL), header->tables_size);
  BlLevelParts *parts = g_new (BlLevelParts, 1);
  GArray *units = g_array_new (FALSE, FALSE, sizeof (BlArtUnit));

  preface->block_count = bl_vga_block_count (pack);
  preface->buffer_bytes = layout == BL_BLOCKS_CHUNKY ? bl_composite_buffer_bytes (header) : 0;
  preface->world_bytes = bl_world_measure (pack);
  preface->border = bl_dos_choose_border (pack, (gpointer) (tables + header->palette));
  if (load.shortest_tick != 0)
    preface->sound_bytes = BL_DOS_MIXER_BYTES + load.effects + load.tune_samples + load.streams;
  memcpy (preface->tunes, header->tunes, sizeof preface->tunes);
  *parts = (BlLevelParts){
    .header = header,
    .preface = write_preface (preface),
    .tables = g_bytes_new_take (tables, header->tables_size),
    .grids = g_bytes_new (g_bytes_get_region (sections, 1, header->tables_size, header->grids_size),
                          header->grids_size),
    .graphics = bl_dos_compile_blocks (pack, layout, units),
    .units = units,
    .form = layout,
  };
  return parts;
}

/* Holds the place of a twin that is not needed. */
static BlLevelParts *
make_blank (const BlPackHeader *header)
{
  BlLevelParts parts = { header,
                         g_bytes_new (NULL, 0),
                         g_bytes_new (NULL, 0),
                         g_bytes_new (NULL, 0),
                         g_bytes_new (NULL, 0),
                         g_array_new (FALSE, FALSE, sizeof (BlArtUnit)) };

  return g_memdup2 (&parts, sizeof parts);
}

BlDosGame *
bl_dos_game_new (const GPtrArray *bakes, const GPtrArray *sounds, guint first_pack, gboolean keeps_game_over)
{
  BlDosGame *game = g_new (BlDosGame, 1);
  g_autoptr (GPtrArray) levels = g_ptr_array_new_with_free_func ((GDestroyNotify) bl_level_parts_free);

  *game = (BlDosGame){ bakes->len, g_new0 (BlDosPreface, 2 * (gsize) bakes->len) };
  for (guint i = 0; i < 2 * bakes->len; i++)
    {
      const BlBake *bake = bakes->pdata[i < bakes->len ? i : i - bakes->len];
      const BlPackHeader *header = bl_bake_get_pack (bake)->header;
      gboolean is_twin = i >= bakes->len;
      gboolean is_mode_x = header->display == BL_DISPLAY_MODE_X;

      if (is_twin && !is_mode_x)
        g_ptr_array_add (levels, make_blank (header));
      else
        {
          game->prefaces[i] = (BlDosPreface){ bakes->len, first_pack };
          g_ptr_array_add (levels, make_level (bake, sounds,
                                               is_mode_x && !is_twin ? BL_BLOCKS_PLANAR : BL_BLOCKS_CHUNKY,
                                               &game->prefaces[i]));
        }
    }
  /* The player moves shared art within the memory that the levels have, so all of it always fits. */
  game->packed = bl_packed_game_new (levels, sounds,
                                     &(BlPackingOptions){ bl_machine_hardware (BL_MACHINE_DOS), G_MAXUINT32,
                                                          keeps_game_over, bl_dos_place_blocks });
  return game;
}

void
bl_dos_game_free (BlDosGame *game)
{
  bl_packed_game_free (game->packed);
  g_free (game->prefaces);
  g_free (game);
}

static guint
choose_level_or_twin (const BlDosGame *game, guint pack, gboolean is_safe)
{
  return is_safe && game->prefaces[pack].buffer_bytes == 0 ? game->pack_count + pack : pack;
}

gint64
bl_dos_game_measure_level (const BlDosGame *game, guint pack, gboolean is_safe)
{
  guint number = choose_level_or_twin (game, pack, is_safe);
  const BlLevelFileHeader *header = bl_packed_game_header (game->packed, number);
  gint64 bytes = (gint64) bl_dos_level_bytes (header, &game->prefaces[number])
                 + game->prefaces[number].sound_bytes + bl_dos_whole_paragraphs (header->kept[1].bytes);

  if (header->kept[0].file == 0)
    return bytes;

  guint card = choose_level_or_twin (game, header->kept[0].file - BL_FILE_LEVEL, is_safe);

  return bytes + bl_dos_whole_paragraphs (bl_packed_game_header (game->packed, card)->file_bytes);
}

static GBytes *
join_level_and_twin (const BlDosGame *game, guint pack)
{
  GByteArray *file = g_bytes_unref_to_array (g_bytes_ref (game->packed->levels->pdata[pack]));
  guint twin = choose_level_or_twin (game, pack, TRUE);
  GBytes *bytes = game->packed->levels->pdata[twin];

  if (twin != pack)
    g_byte_array_append (file, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  return g_byte_array_free_to_bytes (file);
}

void
bl_dos_game_add_files (const BlDosGame *game, BlOutput *output)
{
  const GPtrArray *sounds = game->packed->sounds;

  for (guint i = 0; i < sounds->len; i++)
    if (sounds->pdata[i] != NULL)
      {
        g_autofree char *name = g_strdup_printf (BL_DOS_TUNE_FILE_STEM "%u" BL_DOS_LEVEL_FILE_SUFFIX, i);

        bl_output_add (output, i == BL_EFFECTS_FILE ? BL_DOS_EFFECTS_FILE : name, sounds->pdata[i]);
      }
  for (guint i = 0; i < game->pack_count; i++)
    {
      g_autoptr (GBytes) file = join_level_and_twin (game, i);
      g_autofree char *name = g_strdup_printf (BL_DOS_LEVEL_FILE_STEM "%u" BL_DOS_LEVEL_FILE_SUFFIX, i + 1);

      bl_output_add (output, name, file);
    }
  if (game->packed->shared != NULL)
    bl_output_add (output, BL_DOS_SHARED_FILE, game->packed->shared);
}
