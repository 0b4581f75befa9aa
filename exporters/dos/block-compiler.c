/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/dos/block-compiler.h"

#include "core/bake/byte-store.h"
#include "core/engine/vga/compositor.h"
#include "core/engine/vga/page-planner.h"
#include "exporters/dos/player/level-file.h"

#define OPERAND_SIZE_32 "\x66"
#define RETURN_FAR "\xcb"
#define SELECT_WRITE_PLANE "\xef" /* out dx, ax */
#define SELECT_READ_PLANE                                                                                    \
  "\x93\xb2\xce\xef\xb2\xc4\x93"                /* out dx, ax with BX for AX, to the graphics controller */
#define NEXT_WRITE_PLANE "\xd0\xc4\x83\xd7\x00" /* rol ah, 1; adc di, 0 */
#define NEXT_READ_PLANE "\xfe\xc7\x80\xe7\x03"  /* inc bh; and bh, 3 */

#define INSTRUCTIONS_A_SELECTION 4 /* roughly, to select a plane */

#define UNPLACED_CODE 1

#define EMIT(code, bytes) g_byte_array_append (code, (const guint8 *) (bytes), sizeof (bytes) - 1)

typedef enum
{
  KEEP,
  SET,
  OR,
} Effect;

/* These instructions move or OR an immediate byte to [di + word]. Setting the opcode's lowest bit makes the
 * immediate wider. */
static const guint8 instructions[][2] = { [SET] = { 0xc6, 0x85 }, [OR] = { 0x80, 0x8d } };

static Effect
effect_of (const BlVgaBlock *block, int pixel)
{
  if (bl_vga_block_is_masked (block, pixel))
    return SET;
  return block->pixels[pixel] != 0 ? OR : KEEP;
}

static int
count_effect (const BlVgaBlock *block, Effect effect)
{
  int count = 0;

  for (int i = 0; i < BL_VGA_BLOCK_PIXELS; i++)
    count += effect_of (block, i) == effect;
  return count;
}

/* Emits the code for every `step`th pixel of a line from `first` on, which lie next to each other in memory
 * from `offset` on. Returns the number of instructions. */
static guint
emit_line (GByteArray *code, const BlVgaBlock *block, int first, int step, int offset)
{
  int left = BL_TILE_SIZE / step;
  guint count = 0;

  for (int width; left > 0; left -= width, first += width * step, offset += width)
    {
      Effect effect = effect_of (block, first);

      for (width = 1; width < MIN (left, 4) && effect_of (block, first + width * step) == effect;)
        width++;
      if (effect == KEEP)
        continue;
      if (width == 3)
        width = 2;
      if (width == 4)
        EMIT (code, OPERAND_SIZE_32);

      guint8 start[] = { instructions[effect][0] | (width > 1), instructions[effect][1], offset & 0xff,
                         offset >> 8 };

      g_byte_array_append (code, start, sizeof start);
      for (int i = 0; i < width; i++)
        g_byte_array_append (code, &block->pixels[first + i * step], 1);
      count++;
    }
  return count;
}

/* The same code serves all four alignments: it starts on whichever plane the caller gives it. */
static void
emit_planes (GByteArray *code, const BlVgaBlock *block)
{
  gboolean reads = count_effect (block, OR) > 0;

  for (int plane = 0; plane < BL_VGA_PLANES; plane++)
    {
      if (plane > 0)
        EMIT (code, NEXT_WRITE_PLANE);
      if (plane > 0 && reads)
        EMIT (code, NEXT_READ_PLANE);
      EMIT (code, SELECT_WRITE_PLANE);
      if (reads)
        EMIT (code, SELECT_READ_PLANE);
      for (int line = 0; line < BL_TILE_SIZE; line++)
        emit_line (code, block, line * BL_TILE_SIZE + plane, BL_VGA_PLANES, line * BL_PAGE_PITCH);
    }
}

static void
append_code (GByteArray *section, const BlVgaBlock *block, BlVgaBlockLayout layout)
{
  if (layout == BL_BLOCKS_PLANAR)
    emit_planes (section, block);
  else
    for (int line = 0; line < BL_TILE_SIZE; line++)
      emit_line (section, block, line * BL_TILE_SIZE, 1, line * BL_COMPOSITE_PITCH);
  EMIT (section, RETURN_FAR);
}

static void
append_pixels (GByteArray *section, const BlVgaBlock *block, BlVgaBlockLayout layout)
{
  int planes = layout == BL_BLOCKS_PLANAR ? BL_VGA_PLANES : 1;
  guint8 pixels[BL_VGA_BLOCK_PIXELS];

  for (int i = 0; i < BL_VGA_BLOCK_PIXELS; i++)
    pixels[i % planes * (BL_VGA_BLOCK_PIXELS / planes) + i / planes] = block->pixels[i];
  g_byte_array_append (section, pixels, sizeof pixels);
}

/* Returns the block's entry in the directory, as it is before the blocks have their places. */
static BlDosBlockEntry
append_block (GByteArray *section, GArray *units, const BlVgaBlock *block, BlVgaBlockLayout layout,
              gboolean allows_pixels)
{
  gboolean is_pixels = allows_pixels && count_effect (block, SET) == BL_VGA_BLOCK_PIXELS;
  guint start = section->len;

  if (count_effect (block, KEEP) == BL_VGA_BLOCK_PIXELS)
    return (BlDosBlockEntry){ BL_DOS_BLOCK_BLANK };
  (is_pixels ? append_pixels : append_code) (section, block, layout);
  g_array_append_vals (units, &(BlArtUnit){ start, section->len - start }, 1);
  return (BlDosBlockEntry){ is_pixels ? BL_DOS_BLOCK_PIXELS : UNPLACED_CODE, units->len - 1 };
}

/* In Mode X, the loop that draws plain pixels can only start on the first plane. */
static gboolean
is_on_the_grid (const BlPack *pack, guint number)
{
  return number - bl_vga_block_number (pack->playfields->tiles) < pack->playfields->tile_count;
}

static gboolean
may_be_pixels (const BlPack *pack, guint number, BlVgaBlockLayout layout)
{
  return layout == BL_BLOCKS_CHUNKY || is_on_the_grid (pack, number);
}

BlVgaBlockEffort
bl_dos_block_effort (const BlPack *pack, guint number, BlVgaBlockLayout layout)
{
  const BlVgaBlock *block = bl_vga_block_get (pack, number);
  int planes = layout == BL_BLOCKS_PLANAR ? BL_VGA_PLANES : 1;
  guint selections = layout == BL_BLOCKS_PLANAR ? BL_VGA_PLANES : 0;
  BlVgaBlockEffort effort = { .port_writes = selections };

  if (count_effect (block, KEEP) == BL_VGA_BLOCK_PIXELS)
    return (BlVgaBlockEffort){ 0 };
  if (may_be_pixels (pack, number, layout) && count_effect (block, SET) == BL_VGA_BLOCK_PIXELS)
    return (BlVgaBlockEffort){ TRUE, planes * BL_TILE_SIZE, selections };

  g_autoptr (GByteArray) code = g_byte_array_new ();

  if (count_effect (block, OR) > 0)
    effort.port_writes += selections;
  effort.instructions = effort.port_writes * INSTRUCTIONS_A_SELECTION;
  for (int i = 0; i < planes * BL_TILE_SIZE; i++)
    effort.instructions += emit_line (code, block, i / planes * BL_TILE_SIZE + i % planes, planes, 0);
  return effort;
}

GBytes *
bl_dos_compile_blocks (const BlPack *pack, BlVgaBlockLayout layout, GArray *units)
{
  guint count = bl_vga_block_count (pack);
  GByteArray *section = g_byte_array_new ();
  g_autoptr (BlByteStore) seen = bl_byte_store_new ();
  g_autofree BlDosBlockEntry *entries = g_new (BlDosBlockEntry, count);

  g_byte_array_set_size (section, count * sizeof *entries);
  for (guint i = 0; i < count; i++)
    {
      struct
      {
        BlVgaBlock block;
        guint8 may_be_pixels;
      } key;
      guint known = bl_byte_store_count (seen);

      key.block = *bl_vga_block_get (pack, i);
      key.may_be_pixels = may_be_pixels (pack, i, layout);

      guint number = bl_byte_store_add (seen, &key, sizeof key);

      if (number == known)
        entries[number] = append_block (section, units, &key.block, layout, key.may_be_pixels);
      ((BlDosBlockEntry *) (gpointer) section->data)[i] = entries[number];
    }
  return g_byte_array_free_to_bytes (section);
}

void
bl_dos_place_blocks (const BlLevelParts *parts, const guint32 *offsets, guint8 *graphics)
{
  BlDosBlockEntry *entry = (gpointer) graphics;
  gsize bytes = parts->units->len == 0 ? 0 : g_array_index (parts->units, BlArtUnit, 0).offset;

  for (gsize i = 0; i < bytes / sizeof *entry; i++, entry++)
    if (entry->offset != BL_DOS_BLOCK_BLANK)
      {
        /* Code that starts a paragraph is at offset 16 of the one before. */
        guint32 place = offsets[entry->segment] - (entry->offset == UNPLACED_CODE);

        entry->offset = GUINT16_TO_LE (entry->offset + place % BL_DOS_PARAGRAPH);
        entry->segment = GUINT16_TO_LE (place / BL_DOS_PARAGRAPH);
      }
}
