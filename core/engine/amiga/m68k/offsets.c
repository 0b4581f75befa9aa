/* SPDX-License-Identifier: MIT-0 */
/* The numbers that the assembly shares with C. The build makes amiga-offsets.inc of them. */
#include "core/engine/base/offsets.h"

#include "core/engine/amiga/bitmaps/bitmap-patch.h"
#include "core/engine/amiga/bitmaps/blitter.h"
#include "core/engine/audio/sequencer.h"

void
bl_list_offsets (void)
{
  BL_SET_SYMBOL (PATCHES_FIRST, offsetof (BlPatches, first));
  BL_SET_SYMBOL (PATCHES_END, offsetof (BlPatches, end));
  BL_SET_SYMBOL (PATCH_BYTES, sizeof (BlPatch));
  BL_SET_SYMBOL (PATCH_SIZE, offsetof (BlPatch, size));
  BL_SET_SYMBOL (PATCH_OFFSET, offsetof (BlPatch, offset));
  BL_SET_SYMBOL (BLTCON0, offsetof (struct BlBlitter, control));
  BL_SET_SYMBOL (BLTAFWM, offsetof (struct BlBlitter, masks));
  BL_SET_SYMBOL (BLTAPT, offsetof (struct BlBlitter, a));
  BL_SET_SYMBOL (BLTSIZE, offsetof (struct BlBlitter, size));
  BL_SET_SYMBOL (BLTAMOD, offsetof (struct BlBlitter, a_modulo));
  BL_SET_SYMBOL (DMACON, BL_BLITTER_TO_DMACON);
  BL_SET_SYMBOL (DMACONR, BL_BLITTER_TO_DMACONR);
  BL_SET_SYMBOL (BUSY_BIT, BL_BLITTER_BUSY_BIT);
  BL_SET_SYMBOL (PRIORITY_ON, BL_BLITTER_PRIORITY_ON);
  BL_SET_SYMBOL (PRIORITY_OFF, BL_BLITTER_PRIORITY_OFF);
  BL_SET_SYMBOL (BLIT_COPY, BL_BLIT_COPY);
  BL_SET_SYMBOL (WORDS_MASK, BL_BLIT_WORDS_MASK);

  BL_SET_SYMBOL (SEQUENCER_BYTES, sizeof (BlSequencer));
  BL_SET_SYMBOL (SEQUENCER_TICK, offsetof (BlSequencer, tick));
  BL_SET_SYMBOL (SEQUENCER_CHANGES, offsetof (BlSequencer, changes));
  BL_SET_SYMBOL (SEQUENCER_WORDS, offsetof (BlSequencer, tune.words));
  BL_SET_SYMBOL (SEQUENCER_VOICES, offsetof (BlSequencer, voices));
  BL_SET_SYMBOL (SEQUENCER_DURATION, offsetof (BlSequencer, duration));
  BL_SET_SYMBOL (SEQUENCER_UNLOOPED, offsetof (BlSequencer, unlooped));
  BL_SET_SYMBOL (MUSIC_VOICE_BYTES, sizeof (BlMusicVoice));
  BL_SET_SYMBOL (MUSIC_VOICE_TONE, offsetof (BlMusicVoice, tone));
  BL_SET_SYMBOL (MUSIC_VOICE_NOTE, offsetof (BlMusicVoice, note));
  BL_SET_SYMBOL (VOICE_REGISTERS_BYTES, sizeof (BlVoiceRegisters));
  BL_SET_SYMBOL (VOICE_ADDRESS, offsetof (BlVoiceRegisters, address));
  BL_SET_SYMBOL (VOICE_LENGTH, offsetof (BlVoiceRegisters, length));
  BL_SET_SYMBOL (VOICE_PERIOD, offsetof (BlVoiceRegisters, period));
  BL_SET_SYMBOL (TUNE_LOOP, offsetof (BlPackTune, loop));
  BL_SET_SYMBOL (NOTE_START, offsetof (BlPackNote, start));
  BL_SET_SYMBOL (NOTE_LENGTH, offsetof (BlPackNote, length));
  BL_SET_SYMBOL (NOTE_LOOP, offsetof (BlPackNote, loop));
  BL_SET_SYMBOL (NOTE_LOOP_LENGTH, offsetof (BlPackNote, loop_length));
  BL_SET_SYMBOL (TICK_DURATION_BIT, __builtin_ctz (BL_TICK_DURATION));
  BL_SET_SYMBOL (TICK_TONE_BIT, __builtin_ctz (BL_TICK_TONE));
}
