/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/exporters/amiga/chip-scenes.h"

#include "core/engine/amiga/display-window.h"

guint8 *
bl_chip_image_new (GRand *random)
{
  guint8 *image = g_malloc0 (BL_IMAGE_BYTES);

  /* Bitplanes have few bits set, so that what is behind them shows. */
  for (int i = 0; i < BL_IMAGE_LISTS; i++)
    {
      guint32 bits = g_rand_int (random);

      image[i] = i < BL_IMAGE_CHAINS ? bits & bits >> 8 : bits;
    }
  return image;
}

void
bl_chip_scene_move (BlChipScene *scene, int target, int value)
{
  ck_assert ((scene->list.next + 4 - scene->frame.list) * 2 <= BL_IMAGE_LIST_BYTES);
  bl_copper_move (&scene->list, target, value);
}

void
bl_chip_scene_wait (BlChipScene *scene, int line, int clock)
{
  if (line > 255 && scene->list.line <= 255)
    bl_chip_scene_move (scene, 0xffdf, 0xfffe);
  bl_chip_scene_move (scene, (line & 0xff) << 8 | clock | 1, 0xfffe);
  scene->list.line = line;
}

void
bl_chip_scene_idle (BlChipScene *scene, int moves)
{
  for (int i = 0; i < moves; i++)
    bl_chip_scene_move (scene, BL_COPPER_NOP, 0);
}

void
bl_chip_scene_point (BlChipScene *scene, int target, guint32 address)
{
  bl_chip_scene_move (scene, target, address >> 16);
  bl_chip_scene_move (scene, target + 2, address & 0xffff);
}

void
bl_chip_scene_set_depth (BlChipScene *scene, int depth, int bplcon0_bits)
{
  bl_chip_scene_move (scene, BL_BPLCON0,
                      (depth == 8 ? BL_BPLCON0_EIGHT_PLANES : depth << 12) | BL_BPLCON0_COLOUR
                          | bplcon0_bits);
}

void
bl_chip_scene_set_fetch (BlChipScene *scene, int ddfstrt, int ddfstop, int fmode)
{
  bl_chip_scene_move (scene, BL_DDFSTRT, ddfstrt);
  bl_chip_scene_move (scene, BL_DDFSTOP, ddfstop);
  bl_chip_scene_move (scene, BL_FMODE, fmode);
}

/* A channel that runs past its chain finds those of earlier scenes, which no longer change. */
guint32
bl_chip_scene_chain (const BlChipScene *scene, int channel)
{
  return BL_IMAGE_CHAINS
         + ((BL_IMAGE_SCENES - 1 - scene->index) * BL_SPRITE_CHANNELS + channel) * BL_IMAGE_CHAIN_BYTES;
}

guint32
bl_chip_scene_put_sprite (BlChipScene *scene, guint32 address, int words, BlRect place, gboolean is_attached)
{
  guint8 *position = scene->image + address;
  guint8 *control = position + (gsize) 2 * words;
  int end = place.y + place.height;

  position[0] = place.y;
  position[1] = place.x >> 1;
  control[0] = end;
  control[1] = is_attached << 7 | place.y >> 8 << 2 | end >> 8 << 1 | (place.x & 1);
  return address + 4 * words * (1 + place.height);
}

static void
set_colours (BlChipScene *scene, GRand *random)
{
  int passes = scene->frame.hardware->chipset == BL_CHIPSET_AGA ? 2 * BL_AGA_COLOURS / BL_AMIGA_COLOURS : 1;

  for (int pass = 0; pass < passes; pass++)
    {
      bl_chip_scene_move (scene, BL_BPLCON3, pass / 2 << 13 | pass % 2 << 9);
      for (int i = 0; i < BL_AMIGA_COLOURS; i++)
        bl_chip_scene_move (scene, BL_COLOR00 + 2 * i,
                            random != NULL ? g_rand_int_range (random, 0, 0x1000) : 0);
    }
  bl_chip_scene_move (scene, BL_BPLCON3, 0x0c00);
}

void
bl_chip_scene_start (BlChipScene *scene, guint8 *image, int index, const BlHardware *hardware, int width,
                     GRand *random)
{
  guint16 *list = (guint16 *) (void *) (image + BL_IMAGE_LISTS + (gsize) index * BL_IMAGE_LIST_BYTES);
  int height = hardware->video == BL_VIDEO_NTSC ? 200 : BL_PAL_HEIGHT;
  int left = bl_display_window_left (width);

  *scene = (BlChipScene){
    { hardware, list, image, BL_IMAGE_BYTES, .width = width, .height = height }, image, index, 0x2c, { list }
  };
  bl_chip_scene_move (scene, BL_DIWSTRT, scene->top << 8 | left);
  bl_chip_scene_move (scene, BL_DIWSTOP, (scene->top + height) % 256 << 8 | (left + width) % 256);
  bl_chip_scene_set_depth (scene, 0, 0);
  bl_chip_scene_set_fetch (scene, 0x38, 0xd0, 0);
  bl_chip_scene_move (scene, BL_BPLCON1, 0);
  bl_chip_scene_move (scene, BL_BPLCON2, 0x24);
  bl_chip_scene_move (scene, BL_BPLCON4, 0x11);
  bl_chip_scene_move (scene, BL_BPL1MOD, 0);
  bl_chip_scene_move (scene, BL_BPL2MOD, 0);
  for (int i = 0; i < BL_SPRITE_CHANNELS; i++)
    {
      bl_chip_scene_point (scene, BL_BPL1PT + i * BL_POINTER_BYTES, BL_SCENE_BITMAPS + i * 0x408);
      bl_chip_scene_point (scene, BL_SPR0PT + i * BL_POINTER_BYTES, bl_chip_scene_chain (scene, i));
      memset (image + bl_chip_scene_chain (scene, i), 0, 16);
    }
  set_colours (scene, random);
}

BlFault
bl_chip_scene_run (BlChipScene *scene, BlTestPicture **picture)
{
  BlChipFrame frame = scene->frame;
  g_autofree BlColour *screen = g_new (BlColour, (gsize) frame.width * frame.height);

  bl_copper_end (&(BlCopper){ scene->list.next });
  frame.screen = screen;

  BlFault fault = bl_amiga_chips_run (&frame);

  if (picture != NULL)
    *picture = bl_test_picture_from_colours (screen, frame.width, frame.height);
  return fault;
}
