/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The options of the raw targets. Each enumeration is in the order of its option's choices. */
#pragma once

#include "core/bake/bitplanes.h"
#include "core/model/project/machine.h"
#include "exporters/option.h"

typedef enum
{
  BL_PRESET_NONE,
  BL_PRESET_ACE,
  BL_PRESET_BLITZ,
  BL_PRESET_SCROLLING_TRICK,
} BlPreset;

typedef enum
{
  BL_ARRANGE_TILES,
  BL_ARRANGE_STRIP,
  BL_ARRANGE_SHEET,
} BlArrangement;

typedef enum
{
  BL_MASK_APART,
  BL_MASK_INTERLEAVED,
  BL_MASK_REPEATED,
} BlMaskPlace;

typedef enum
{
  BL_FORM_BINARY,
  BL_FORM_C,
  BL_FORM_68000,
  BL_FORM_NASM,
} BlFileForm;

typedef enum
{
  BL_PICTURE_NONE,
  BL_PICTURE_ILBM,
  BL_PICTURE_PCX,
} BlPictureForm;

typedef enum
{
  BL_RAW_FONT_NONE,
  BL_RAW_FONT_ASCII,
  BL_RAW_FONT_WHOLE,
} BlRawFont;

typedef enum
{
  BL_PALETTE_SHARED,
  BL_PALETTE_FOR_LEVEL,
  BL_PALETTE_FOR_PLAYFIELD,
} BlPaletteScope;

typedef struct
{
  BlPreset preset;
  gboolean is_as_authored;
  gboolean has_used_tiles_only;
  int tile_side;          /* of a baked tile */
  gboolean has_byte_rows; /* in the tiles' bitplanes */
  BlPaletteScope palettes;
  int flag_bytes;
  const char *flag_names; /* "all", or a list with commas */
  BlPixelOrder pixels;
  BlArrangement arrangement;
  int sheet_width;
  BlMaskPlace mask;
  gboolean has_blank_word;
  int cell_bytes;
  gboolean is_big_endian;
  gboolean is_by_columns;
  int first_id;
  gboolean truncates_colours;
  int bitmap_width; /* that the copper list shows; 0 for the screen's */
  gboolean has_effects;
  gboolean has_unsigned_samples;
  BlFileForm form;
  BlPictureForm picture;
  const char *prefix;
  int sprite_width; /* 0 for no hardware sprites */
  BlRawFont font;
  gboolean is_compressed;
} BlRawLayout;

extern const BlOption *const bl_raw_amiga_options[];
extern const BlOption *const bl_raw_dos_options[];

/* The values must have passed bl_options_check(), and must outlive the layout. */
BlRawLayout bl_raw_layout (BlMachine machine, const BlProperties *values);

/* Fails, with the cause, for options that cannot go together. */
gboolean bl_raw_layout_check (const BlRawLayout *layout, GError **error);
