/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a display's buffers hold, as pictures, with marks on the parts that were at work in the last frame. */
#pragma once

#include "core/base/rect.h"
#include "core/model/art/palette.h"

typedef enum
{
  BL_MARK_SCREEN, /* what the monitor shows */
  BL_MARK_DRAWN,  /* a tile drawn in this frame */
  BL_MARK_COPIED, /* copied from another buffer in this frame */
  BL_MARK_WRAP,   /* the line after which the hardware goes back to the start of the memory */
  BL_MARK_COUNT,
} BlMarkKind;

typedef struct
{
  BlMarkKind kind;
  BlRect area;
} BlMark;

typedef struct
{
  char *name;
  int width;
  int height;
  BlColour *pixels; /* row by row; black at first */
  GArray *marks;    /* BlMark */
} BlBufferView;

/* An array of BlBufferView. */
typedef GPtrArray BlMemoryView;

BlMemoryView *bl_memory_view_new (void);

/* `name` is for people. Returns the buffer, for its pixels and marks to be filled in. */
BlBufferView *bl_memory_view_add (BlMemoryView *view, const char *name, int width, int height);

/* An area that runs over the right or the lower edge goes on at the left or the top. */
void bl_buffer_view_mark (BlBufferView *buffer, BlMarkKind kind, BlRect area);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlMemoryView, g_ptr_array_unref)
