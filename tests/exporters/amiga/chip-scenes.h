/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Builds copper lists and their data, without the engine, in an image of chip memory. */
#pragma once

#include "core/base/rect.h"
#include "core/engine/amiga/copper.h"
#include "core/engine/soft/amiga-chips.h"
#include "tests/exporters/amiga/chip-image.h"
#include "tests/support/picture.h"

/* Bitplanes that start around here find noise on every line. */
#define BL_SCENE_BITMAPS 0x6000

typedef struct
{
  BlChipFrame frame;
  guint8 *image;
  int index;
  int top;
  BlCopper list;
} BlChipScene;

/* Returns BL_IMAGE_BYTES, with noise before the lists. */
guint8 *bl_chip_image_new (GRand *random);

/* Starts a list that centres the screen, sets every register, and shows no bitplanes or sprites yet. Without
 * `random` the colours are black. */
void bl_chip_scene_start (BlChipScene *scene, guint8 *image, int index, const BlHardware *hardware, int width,
                          GRand *random);

void bl_chip_scene_move (BlChipScene *scene, int target, int value);
void bl_chip_scene_wait (BlChipScene *scene, int line, int clock);
void bl_chip_scene_idle (BlChipScene *scene, int moves);
void bl_chip_scene_point (BlChipScene *scene, int target, guint32 address);

/* These two set the mode. */
void bl_chip_scene_set_depth (BlChipScene *scene, int depth, int bplcon0_bits);
void bl_chip_scene_set_fetch (BlChipScene *scene, int ddfstrt, int ddfstop, int fmode);

/* Returns the address of a channel's chain. */
guint32 bl_chip_scene_chain (const BlChipScene *scene, int channel);

/* Writes a sprite's control words at `address`, and returns the address after its lines, which are noise. */
guint32 bl_chip_scene_put_sprite (BlChipScene *scene, guint32 address, int words, BlRect place,
                                  gboolean is_attached);

/* Ends the list, so that more can still be added, and runs the model. `picture` may be NULL. */
BlFault bl_chip_scene_run (BlChipScene *scene, BlTestPicture **picture);

/* Makes a list of random moves at random times, of those in which the model finds no fault. Its
 * colours then change wherever the beam is, since that shows the copper's timing to the pixel. */
void bl_chip_scene_make_random (BlChipScene *scene, guint8 *image, int index, const BlHardware *hardware,
                                GRand *random);
