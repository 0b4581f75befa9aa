/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A picture that still has its own colours, on its way into a project. */
#pragma once

#include "core/model/art/image.h"
#include "core/model/art/palette.h"
#include "core/model/art/sprite.h"
#include "core/model/art/transparency.h"

typedef struct
{
  char *name;        /* for messages */
  BlImage *image;    /* indices into `palette`; for true colour, only which pixels are transparent */
  BlPalette palette; /* has an entry for every index used */
  BlColour *colours; /* one for each pixel, or NULL for indexed art */
  guint8 *alphas;    /* of each partly transparent pixel, and 0 for the others; NULL if there are none, or the
                        format's reader drops them */
  GArray *shown; /* BlRect: the parts that a level shows, whose colours come first if the palette is short */
  char *source;  /* the absolute path of its file, or NULL */
  char *source_digest;
  BlColour backdrop; /* what the paint program showed behind the transparent pixels */
  /* An animation's frames lie in `image` row by row, all of one size. A still picture has NULL. */
  BlSprite *sprite;
  int frame_width;
  int frame_height;
} BlArt;

/* Returns art that is transparent all over. */
BlArt *bl_art_new (int width, int height, gboolean is_true_colour);
BlArt *bl_art_copy (const BlArt *art);
void bl_art_free (BlArt *art);

/* Crops the art to the box, which also makes it a still picture. */
void bl_art_crop (BlArt *art, BlRect box);

/* Crops an animation to its first frame. A still picture stays as it is. */
void bl_art_keep_first_frame (BlArt *art);

static inline BlColour
bl_art_colour_at (const BlArt *art, gsize i)
{
  return art->colours != NULL ? art->colours[i]
                              : art->palette.colours[art->image->pixels[i] & BL_PIXEL_INDEX];
}

/* Notes the alpha of a pixel that is neither opaque nor clear. */
void bl_art_keep_alpha (BlArt *art, gsize i, guint8 alpha);

/* Makes every pixel of that colour transparent. */
void bl_art_make_colour_transparent (BlArt *art, BlColour colour);

void bl_art_apply_transparency (BlArt *art, BlTransparency transparency);

/* Returns the rule that makes that pixel transparent, and all like it. */
BlTransparency bl_art_transparency_at (const BlArt *art, int x, int y);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlArt, bl_art_free)
