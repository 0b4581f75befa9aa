/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/raw/layout.h"

#include <glib/gi18n.h>

static const char *const for_ace[] = { "arrange", "strip", "cell-bits", "8", "map-order",
                                       "columns", "mask",  "repeated",  NULL };
static const char *const for_blitz[] = { "arrange", "sheet", "picture", "ilbm", "first-id", "1", NULL };
static const char *const for_scrolling_trick[] = { "arrange", "sheet", "cell-bits", "8", NULL };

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
  N_ ("Flatten the layers into 16×16 tiles, or keep each with its own map"),
  (const BlChoice[]){
      { "baked", N_ ("Baked") },
      { "authored", N_ ("As authored") },
      { 0 },
  },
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
  &preset,  &mode,          &format,           &amiga_pixels, &arrange,  &sheet_width, &amiga_mask,
  &padding, &cell_bits,     &amiga_byte_order, &map_order,    &first_id, &colours,     &bitmap_width,
  &picture, &amiga_effects, &sprites,          &font,         &compress, &prefix,      NULL,
};

const BlOption *const bl_raw_dos_options[] = {
  &mode,        &format,         &dos_pixels, &arrange,  &sheet_width, &dos_mask,
  &cell_bits,   &dos_byte_order, &map_order,  &first_id, &colours,     &picture,
  &dos_effects, &font,           &compress,   &prefix,   NULL,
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
