/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A reader is a file with two functions, and a row here. Errors get the file's name in picture-reader.c;
 * `name` is for warnings. */
#pragma once

#include "core/base/error.h"
#include "core/base/task.h"
#include "core/edit/art/art.h"

/* They are tried in this order. PCX has the weakest signature, so it is last. */
#define BL_PICTURE_FORMATS(ROW)                                                                              \
  ROW ("PNG", bl_png_recognise, bl_png_read)                                                                 \
  ROW ("IFF", bl_iff_recognise, bl_iff_read)                                                                 \
  ROW ("GIF", bl_gif_recognise, bl_gif_read)                                                                 \
  ROW ("BMP", bl_bmp_recognise, bl_bmp_read)                                                                 \
  ROW ("Aseprite", bl_aseprite_recognise, bl_aseprite_read)                                                  \
  ROW ("PCX", bl_pcx_recognise, bl_pcx_read)

#define BL_DECLARE_READER(label, recognise, read)                                                            \
  gboolean recognise (GBytes *head);                                                                         \
  BlArt *read (GBytes *file, const char *name, BlTask *task, GError **error);

BL_PICTURE_FORMATS (BL_DECLARE_READER)
