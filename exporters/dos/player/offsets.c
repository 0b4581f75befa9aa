/* SPDX-License-Identifier: MIT-0 */
/* The numbers that the assembly shares with C. The build makes dos-offsets.inc of them. */
#include "core/engine/base/offsets.h"

#include "core/engine/audio/mixer.h"
#include "core/engine/pack/features.h"
#include "exporters/dos/player/video/painters.h"
#include "exporters/dos/player/video/vga.h"

void
bl_list_offsets (void)
{
  BL_SET_SYMBOL (PLANAR_PITCH, BL_PAGE_PITCH);
  BL_SET_SYMBOL (CHUNKY_PITCH, BL_COMPOSITE_PITCH);
  BL_SET_SYMBOL (CARD_PITCH, VGA_WIDTH);
  BL_SET_SYMBOL (FILL_WIDTH, BL_FILL_WIDTH);
  BL_SET_SYMBOL (FILL_POSITION, offsetof (BlFill, position));
  BL_SET_SYMBOL (FILL_LINES, offsetof (BlFill, lines));
  BL_SET_SYMBOL (FILL_COLOUR, offsetof (BlFill, colour));
  BL_SET_SYMBOL (ROW_CELLS, offsetof (ChunkyRow, cells));
  BL_SET_SYMBOL (ROW_POSITION, offsetof (ChunkyRow, position));
  BL_SET_SYMBOL (ROW_FIRST_BLOCK, offsetof (ChunkyRow, first_block));
  BL_SET_SYMBOL (ROW_COUNT, offsetof (ChunkyRow, count));
  BL_SET_SYMBOL (COPY_FROM, offsetof (BlLatchCopy, from));
  BL_SET_SYMBOL (COPY_TO, offsetof (BlLatchCopy, to));
  BL_SET_SYMBOL (COPY_BYTES, offsetof (BlLatchCopy, bytes));
  BL_SET_SYMBOL (COPY_LINES, offsetof (BlLatchCopy, lines));
  BL_SET_SYMBOL (VOICE_SAMPLE, offsetof (BlMixerVoice, sample));
  BL_SET_SYMBOL (VOICE_STEP, offsetof (BlMixerVoice, step));
  BL_SET_SYMBOL (VOICE_FRACTION, offsetof (BlMixerVoice, fraction));
  BL_SET_SYMBOL (VOICE_VOLUME, offsetof (BlMixerVoice, volume));
  BL_SET_SYMBOL (LOOP_BUFFER_BYTES, BL_LOOP_BUFFER_BYTES);
  BL_SET_SYMBOL (BL_FEATURE_RULES, BL_FEATURE_RULES);
  BL_SET_SYMBOL (BL_FEATURE_LEVEL_MEMORY, BL_FEATURE_LEVEL_MEMORY);
  BL_SET_SYMBOL (BL_FEATURE_SOUND, BL_FEATURE_SOUND);
  BL_SET_SYMBOL (BL_PLAIN_FEATURES, BL_PLAIN_FEATURES);
}
