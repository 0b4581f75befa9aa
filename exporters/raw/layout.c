/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/raw/layout.h"

#include "core/base/error.h"
#include "core/engine/pack/pack.h"

#include <glib/gi18n.h>

static const char *const for_ace[] = { "arrange", "strip", "cell-bits", "8", "map-order",
                                       "columns", "mask",  "repeated",  NULL };
static const char *const for_blitz[] = { "arrange", "sheet", "picture", "ilbm", "first-id", "1", NULL };
static const char *const for_scrolling_trick[] = { "arrange", "sheet", "cell-bits", "8", NULL };
static const char *const for_own_palettes[] = { "tiles", "used", NULL };

static const BlOption preset = {
  "preset",
  N_ ("Preset"),
  N_ ("The layout and the extra files that ACE, AmiBlitz 3 or ScrollingTrick reads"),
  (const BlChoice[]){
      { "none", N_ ("None") },
      { "ace", N_ ("ACE"), for_ace },
      { "blitz", N_ ("AmiBlitz 3"), for_blitz },
      { "scrolling-trick", N_ ("ScrollingTrick"), for_scrolling_trick },
      { 0 },
  },
};

static const BlOption mode = {
  "mode",
  N_ ("Layers"),
  N_ ("Flatten the layers into square tiles, or keep each with its own map"),
  (const BlChoice[]){
      { "baked", N_ ("Baked") },
      { "authored", N_ ("As authored") },
      { 0 },
  },
};

static const BlOption tiles = {
  "tiles",
  N_ ("Tiles to keep"),
  N_ ("Every tile of every tileset, or only those that are shown, renumbered"),
  (const BlChoice[]){
      { "all", N_ ("All") },
      { "used", N_ ("Only those in use") },
      { 0 },
  },
};

static const BlOption tile_size = {
  "tile-size",
  N_ ("Baked tiles"),
  N_ ("The side of a baked tile, in pixels"),
  (const BlChoice[]){
      { "16", N_ ("16×16") },
      { "8", N_ ("8×8") },
      { "32", N_ ("32×32") },
      { 0 },
  },
};

static const BlOption tile_padding = {
  "tile-padding",
  N_ ("Tile rows"),
  N_ ("Pad each row of the tiles to whole words, or let 8 pixels take one byte"),
  (const BlChoice[]){
      { "word", N_ ("Whole words") },
      { "none", N_ ("Whole bytes") },
      { 0 },
  },
};

static const BlOption palettes = {
  "palettes",
  N_ ("Palettes"),
  N_ ("One palette for all levels, or one for each level or playfield"),
  (const BlChoice[]){
      { "shared", N_ ("One for all") },
      { "level", N_ ("For each level"), for_own_palettes },
      { "playfield", N_ ("For each playfield"), for_own_palettes },
      { 0 },
  },
};

static const BlOption flag_bits = {
  "flag-bits",
  N_ ("Cell flags"),
  N_ ("The size of a cell’s flags"),
  (const BlChoice[]){
      { "16", N_ ("16 bits") },
      { "8", N_ ("8 bits") },
      { 0 },
  },
};

static const BlOption flags = {
  "flags",
  N_ ("Flags to keep"),
  N_ ("The flags to write, from bit 0, such as solid,ladder,user-1; or all"),
  .fallback = "all",
  .is_list = TRUE,
};

static const BlOption amiga_pixels = {
  "pixels",
  N_ ("Pixels"),
  N_ ("The order of a picture’s bytes"),
  (const BlChoice[]){
      { "interleaved", N_ ("Bitplanes interleaved") },
      { "planar", N_ ("Plane by plane") },
      { 0 },
  },
};

static const BlOption dos_pixels = {
  "pixels",
  N_ ("Pixels"),
  N_ ("The order of a picture’s bytes"),
  (const BlChoice[]){
      { "chunky", N_ ("Chunky") },
      { "mode-x", N_ ("Mode X planes") },
      { 0 },
  },
};

static const BlOption arrange = {
  "arrange",
  N_ ("Tiles"),
  N_ ("Each tile as a picture of its own, or all in one picture"),
  (const BlChoice[]){
      { "tiles", N_ ("One after another") },
      { "strip", N_ ("In a strip") },
      { "sheet", N_ ("On a sheet") },
      { 0 },
  },
};

static const BlOption sheet_width = {
  "sheet-width",     N_ ("Sheet width"), N_ ("In pixels"),
  .fallback = "320", .least = 1,         .most = BL_MAX_PICTURE_SIDE,
};

static const BlOption amiga_mask = {
  "mask",
  N_ ("Masks"),
  N_ ("One plane apart, after each row of a Bob, or apart and once for each bitplane"),
  (const BlChoice[]){
      { "apart", N_ ("Apart") },
      { "interleaved", N_ ("Interleaved") },
      { "repeated", N_ ("Apart, for each plane") },
      { 0 },
  },
};

static const BlOption dos_mask = {
  "mask",
  N_ ("Masks"),
  N_ ("In a file of their own, or after each row of a Bob"),
  (const BlChoice[]){
      { "apart", N_ ("Apart") },
      { "interleaved", N_ ("Interleaved") },
      { 0 },
  },
};

static const BlOption padding = {
  "bob-padding",
  N_ ("Bob rows"),
  N_ ("A blank word at the end of each row, for the blitter to shift into"),
  (const BlChoice[]){
      { "none", N_ ("No blank word") },
      { "word", N_ ("With a blank word") },
      { 0 },
  },
};

static const BlOption cell_bits = {
  "cell-bits",
  N_ ("Cells"),
  N_ ("The size of a map’s numbers"),
  (const BlChoice[]){
      { "16", N_ ("16 bits") },
      { "8", N_ ("8 bits") },
      { 0 },
  },
};

static const BlOption amiga_byte_order = {
  "byte-order",
  N_ ("Byte order"),
  N_ ("Of the numbers in maps and tables"),
  (const BlChoice[]){
      { "big", N_ ("Big-endian") },
      { "little", N_ ("Little-endian") },
      { 0 },
  },
};

static const BlOption dos_byte_order = {
  "byte-order",
  N_ ("Byte order"),
  N_ ("Of the numbers in maps and tables"),
  (const BlChoice[]){
      { "little", N_ ("Little-endian") },
      { "big", N_ ("Big-endian") },
      { 0 },
  },
};

static const BlOption map_order = {
  "map-order",
  N_ ("Map order"),
  N_ ("The order of a map’s cells"),
  (const BlChoice[]){
      { "rows", N_ ("Row by row") },
      { "columns", N_ ("Column by column") },
      { 0 },
  },
};

static const BlOption first_id = {
  "first-id", N_ ("First tile"), N_ ("The first tile’s number in maps"), .fallback = "0", .most = G_MAXUINT16,
};

static const BlOption colours = {
  "colours",
  N_ ("Colours"),
  N_ ("How 8 bits a gun become the machine’s"),
  (const BlChoice[]){
      { "round", N_ ("Rounded") },
      { "truncate", N_ ("Truncated") },
      { 0 },
  },
};

static const BlOption bitmap_width = {
  "bitmap-width",
  N_ ("Bitmap width"),
  N_ ("Of the bitmap that the copper list shows, in pixels; 0 is the screen’s"),
  .fallback = "0",
  .most = BL_MAX_PICTURE_SIDE,
};

static const BlOption amiga_effects = {
  "effects",
  N_ ("Sound effects"),
  N_ ("The bytes of their samples"),
  (const BlChoice[]){
      { "signed", N_ ("Signed") },
      { "unsigned", N_ ("Unsigned") },
      { "none", N_ ("None") },
      { 0 },
  },
};

static const BlOption dos_effects = {
  "effects",
  N_ ("Sound effects"),
  N_ ("The bytes of their samples"),
  (const BlChoice[]){
      { "unsigned", N_ ("Unsigned") },
      { "signed", N_ ("Signed") },
      { "none", N_ ("None") },
      { 0 },
  },
};

static const BlOption format = {
  "format",
  N_ ("Files"),
  N_ ("Binary files, or source that compiles to the same bytes"),
  (const BlChoice[]){
      { "binary", N_ ("Binary") },
      { "c", N_ ("C") },
      { "68000", N_ ("68000 assembler") },
      { "nasm", N_ ("NASM") },
      { 0 },
  },
};

static const BlOption picture = {
  "picture",
  N_ ("Picture"),
  N_ ("Also write the tiles as a picture"),
  (const BlChoice[]){
      { "none", N_ ("None") },
      { "ilbm", N_ ("ILBM") },
      { "pcx", N_ ("PCX") },
      { 0 },
  },
};

static const BlOption sprites = {
  "sprites",
  N_ ("Hardware sprites"),
  N_ ("Also write the Bobs as sprites of this width; more than 16 needs AGA"),
  (const BlChoice[]){
      { "none", N_ ("None") },
      { "16", N_ ("16 pixels wide") },
      { "32", N_ ("32 pixels wide") },
      { "64", N_ ("64 pixels wide") },
      { 0 },
  },
};

static const BlOption font = {
  "font",
  N_ ("Font"),
  N_ ("Also write the game’s font"),
  (const BlChoice[]){
      { "none", N_ ("None") },
      { "ascii", N_ ("ASCII") },
      { "all", N_ ("All characters") },
      { 0 },
  },
};

static const BlOption compress = {
  "compress",
  N_ ("Compression"),
  N_ ("Compress each file, and add the source that unpacks it"),
  (const BlChoice[]){
      { "none", N_ ("None") },
      { "lz4", N_ ("LZ4") },
      { 0 },
  },
};

static const BlOption prefix = {
  "prefix",
  N_ ("Prefix"),
  N_ ("Of every name in source and include files"),
  .fallback = "BL",
};

const BlOption *const bl_raw_amiga_options[] = {
  &preset,   &mode,         &format,       &tiles,         &tile_size,        &amiga_pixels,
  &arrange,  &sheet_width,  &tile_padding, &amiga_mask,    &padding,          &palettes,
  &colours,  &cell_bits,    &flag_bits,    &flags,         &amiga_byte_order, &map_order,
  &first_id, &bitmap_width, &picture,      &amiga_effects, &sprites,          &font,
  &compress, &prefix,       NULL,
};

const BlOption *const bl_raw_dos_options[] = {
  &mode,     &format,    &tiles,       &tile_size, &dos_pixels,     &arrange,   &sheet_width,
  &dos_mask, &cell_bits, &flag_bits,   &flags,     &dos_byte_order, &map_order, &first_id,
  &colours,  &picture,   &dos_effects, &font,      &compress,       &prefix,    NULL,
};

BlRawLayout
bl_raw_layout (BlMachine machine, const BlProperties *values)
{
  gboolean is_amiga = machine == BL_MACHINE_AMIGA;
  const BlOption *const *table = is_amiga ? bl_raw_amiga_options : bl_raw_dos_options;
  const char *effects = bl_option_get (table, values, is_amiga ? &amiga_effects : &dos_effects);

  return (BlRawLayout){
    .preset = bl_option_get_number (table, values, &preset),
    .is_as_authored = bl_option_get_number (table, values, &mode),
    .has_used_tiles_only = bl_option_get_number (table, values, &tiles),
    .tile_side = (int) g_ascii_strtoll (bl_option_get (table, values, &tile_size), NULL, 10),
    .has_byte_rows = bl_option_get_number (table, values, &tile_padding),
    .palettes = bl_option_get_number (table, values, &palettes),
    .flag_bytes = 2 - bl_option_get_number (table, values, &flag_bits),
    .flag_names = bl_option_get (table, values, &flags),
    .pixels = is_amiga ? bl_option_get_number (table, values, &amiga_pixels)
                       : BL_PIXELS_CHUNKY + bl_option_get_number (table, values, &dos_pixels),
    .arrangement = bl_option_get_number (table, values, &arrange),
    .sheet_width = bl_option_get_number (table, values, &sheet_width),
    .mask = bl_option_get_number (table, values, &amiga_mask),
    .has_blank_word = bl_option_get_number (table, values, &padding),
    .cell_bytes = 2 - bl_option_get_number (table, values, &cell_bits),
    .is_big_endian =
        g_str_equal (bl_option_get (table, values, is_amiga ? &amiga_byte_order : &dos_byte_order), "big"),
    .is_by_columns = bl_option_get_number (table, values, &map_order),
    .first_id = bl_option_get_number (table, values, &first_id),
    .truncates_colours = bl_option_get_number (table, values, &colours),
    .bitmap_width = bl_option_get_number (table, values, &bitmap_width),
    .has_effects = !g_str_equal (effects, "none"),
    .has_unsigned_samples = g_str_equal (effects, "unsigned"),
    .form = bl_option_get_number (table, values, &format),
    .picture = bl_option_get_number (table, values, &picture),
    .prefix = bl_option_get (table, values, &prefix),
    .sprite_width = (int) g_ascii_strtoll (bl_option_get (table, values, &sprites), NULL, 10),
    .font = bl_option_get_number (table, values, &font),
    .is_compressed = bl_option_get_number (table, values, &compress),
  };
}

static const char *
find_preset_conflict (const BlRawLayout *layout)
{
  gboolean has_palettes = layout->palettes != BL_PALETTE_SHARED;

  if (layout->preset == BL_PRESET_ACE && layout->tile_side < BL_TILE_SIZE)
    return _ ("ACE copies whole words, so it cannot draw tiles of 8×8. Use --tile-size 16 or 32");
  if (layout->preset == BL_PRESET_ACE && layout->is_as_authored && has_palettes)
    return _ (
        "ACE’s one blank tile cannot be in several palettes. Use --mode baked, or export each level with "
        "--level");
  if (layout->preset != BL_PRESET_SCROLLING_TRICK)
    return NULL;
  if (layout->is_as_authored || layout->is_by_columns)
    return _ ("ScrollingTrick reads only a baked map, row by row");
  if (layout->tile_side != BL_TILE_SIZE)
    return _ ("ScrollingTrick reads only tiles of 16×16, so it takes no other --tile-size");
  return has_palettes ? _ ("ScrollingTrick’s blocks.raw has one palette. Export each level with --level and "
                           "--tiles used instead")
                      : NULL;
}

gboolean
bl_raw_layout_check (const BlRawLayout *layout, GError **error)
{
  const char *conflict = find_preset_conflict (layout);

  if (layout->is_as_authored && layout->tile_side != BL_TILE_SIZE)
    conflict = _ ("--tile-size is for --mode baked. As authored, tiles keep their own size");
  else if (layout->palettes != BL_PALETTE_SHARED && !layout->has_used_tiles_only)
    conflict = _ ("A tile that nothing shows belongs to no level, so --palettes needs --tiles used");
  return conflict == NULL || bl_fail (error, BL_ERROR_SETTING, "%s", conflict);
}
