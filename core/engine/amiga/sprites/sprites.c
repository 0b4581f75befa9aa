/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/amiga/sprites/sprites.h"

#include "core/engine/base/inlining.h"
#include "core/engine/base/tally.h"
#include "core/engine/game/checksum.h"
#include "core/engine/game/text/dialogue-box.h"

_Static_assert(BL_SPRITE_CHANNELS_IN_PACK == BL_SPRITE_CHANNELS && sizeof (BlPackSprites) % 4 == 0,
               "the record has a chain for each channel");

/* The bits of SPRxCTL that hold what the bytes of a position have no room for. */
#define ODD_PIXEL 0x01
#define STOPS_PAST_255 0x02
#define STARTS_PAST_255 0x04

/* What a column's width adds to the two words, in which a step is two pixels. */
#define NEXT_COLUMN (BL_SPRITE_COLUMN_PIXELS / 2u << 16)

/* A line of one column on one channel. */
typedef uint32_t ColumnLine __attribute__ ((may_alias));

/* Where a strip is, in raster lines, and the rest of its control words. */
typedef struct
{
  uint16_t start;
  uint16_t stop;
  uint16_t position;
  uint16_t control;
} Place;

BL_COLD void
bl_amiga_sprites_start (BlAmigaSprites *sprites, const BlPack *pack, const BlAmigaScreen *screen,
                        BlArena *arena)
{
  const BlPackSprites *layout = sprites->layout = bl_pack_sprites (pack);
  const BlPackPlayfield *ground = &pack->playfields[pack->header->actor_playfield];

  if (layout == NULL)
    return;
  sprites->screen = screen;
  sprites->placed.width_shift = layout->width_shift;
  sprites->terrain.layout = ground->close_count != 0 ? ground : NULL;
  sprites->drawn = sprites->shown = sprites->buffers;
  for (BlSpriteBuffer *buffer = sprites->buffers; buffer != sprites->buffers + 2; buffer++)
    {
      buffer->chains = bl_arena_take_bitmap (arena, layout->chains[BL_SPRITE_CHANNELS]);
      buffer->strips = buffer->strips_end =
          bl_arena_take (arena, layout->most_strips * sizeof (BlSpriteStrip));
    }
}

static inline uint16_t
get_width_shift (const BlAmigaSprites *sprites)
{
  return BL_HAS (AGA) ? sprites->placed.width_shift : 0;
}

static inline BlChipWord *
find_words (const BlSpriteBuffer *buffer, uint16_t offset)
{
  return (BlChipWord *) (void *) (buffer->chains + offset);
}

static inline BlSpriteBuffer *
find_other_buffer (BlAmigaSprites *sprites, const BlSpriteBuffer *buffer)
{
  return buffer == sprites->buffers ? sprites->buffers + 1 : sprites->buffers;
}

/* Returns SPRxPOS and SPRxCTL as one number. */
static inline uint32_t
encode_place (Place place)
{
  uint32_t words = ((uint32_t) (uint8_t) place.start << 16 | (uint8_t) place.stop) << 8;

  if (place.stop > 255)
    words |= place.start > 255 ? STARTS_PAST_255 | STOPS_PAST_255 : STOPS_PAST_255;
  return words | (uint32_t) place.position << 16 | place.control;
}

/* Each of the two comes in a fetch of its own, which is `width` words. */
static inline void
write_control_words (BlChipWord *line, int16_t width, uint32_t words)
{
  if (width == 1)
    *(ColumnLine *) (void *) line =
        __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? words : __builtin_bswap32 (words);
  else
    {
      line[0] = bl_chip_word (words >> 16);
      line[width] = bl_chip_word (words);
    }
}

/* The end of a chain has no lines. */
static inline Place
read_place (const BlChipWord *line, uint16_t width)
{
  uint16_t position = bl_chip_word (line[0]);
  uint16_t control = bl_chip_word (line[width]);

  return (Place){ position >> 8 | (control & STARTS_PAST_255 ? 256 : 0),
                  control >> 8 | (control & STOPS_PAST_255 ? 256 : 0), position & 0xff,
                  control & (BL_SPRITE_ATTACHED | ODD_PIXEL) };
}

/* Between two steps the actors keep the order of the later one. Returns at least the pixels by which a foot
 * can then be above one that comes before it. */
static BL_NOINLINE int32_t
find_disorder (BlActor *const *slot, BlActor *const *end)
{
  int32_t bits = 0;

  for (; slot != end; slot++)
    {
      int32_t down = (*slot)->body.y - (*slot)->body.previous_y;

      bits |= down < 0 ? -down : down;
    }
  return 2 * bits;
}

void
bl_amiga_sprites_begin (BlAmigaSprites *sprites, const BlWorld *world)
{
  const BlPackSprites *layout = sprites->layout;
  BlSpriteBuffer *buffer = sprites->drawn = find_other_buffer (sprites, sprites->shown);
  const uint16_t *chain = layout->chains;

  sprites->view = bl_world_view (world);
  sprites->graphics = world->pack->graphics;
  sprites->channels = world->pack->grids + layout->channels;
  sprites->actors_end = world->actors.awake + world->actors.count;
  sprites->reach_up = layout->reach_up;
  if (world->lag.time != 0)
    sprites->reach_up += find_disorder (world->actors.awake, sprites->actors_end);
  sprites->next_strip = buffer->strips;
  for (BlChipWord **end = sprites->ends, **last = end + layout->channel_count; end != last;)
    *end++ = find_words (buffer, *chain++);
  if (sprites->terrain.layout != NULL)
    bl_close_terrain_find (&sprites->terrain, world);
}

static inline void
forget_strips (BlSpriteStrip *strip, const BlSpriteStrip *end)
{
  for (; strip < end; strip++)
    strip->picture = 0;
}

void
bl_amiga_sprites_end (BlAmigaSprites *sprites)
{
  BlSpriteBuffer *buffer = sprites->shown = sprites->drawn;

  for (BlChipWord **end = sprites->ends, **last = end + sprites->layout->channel_count; end != last;)
    write_control_words (*end++, 1 << get_width_shift (sprites), 0);
  forget_strips (sprites->next_strip, buffer->strips_end);
  buffer->strips_end = sprites->next_strip;
}

static inline void
copy_line (ColumnLine **target, const ColumnLine **source)
{
  *(*target)++ = *(*source)++;
#ifdef __m68k__
  /* Left to itself, gcc turns a row of these into offsets, which take half as long again. */
  __asm__("" : "+a"(*target), "+a"(*source));
#endif
}

static inline void
copy_lines (BlChipWord *words, const void *from, int16_t count)
{
  ColumnLine *target = (void *) words;
  const ColumnLine *source = from;

  BL_TALLY (SPRITE_LINE, count);
  if (count & 1)
    copy_line (&target, &source);
  if (count & 2)
    {
      copy_line (&target, &source);
      copy_line (&target, &source);
    }
  for (count >>= 2; --count != -1;)
    {
      copy_line (&target, &source);
      copy_line (&target, &source);
      copy_line (&target, &source);
      copy_line (&target, &source);
    }
}

/* Lays so many columns side by side, and leaves the rest of the strip's width blank. */
static BL_NOINLINE void
weave_columns (BlChipWord *target, uint16_t width, const uint8_t *source, uint16_t column_bytes,
               uint16_t columns, uint16_t lines)
{
  BL_TALLY (WOVEN_LINE, width * lines);
  for (uint16_t column = 0; column < width; column++)
    {
      BlChipWord *to = target + column;

      if (column >= columns)
        for (uint16_t left = 2 * lines; left > 0; left--, to += width)
          *to = 0;
      else
        {
          const BlChipWord *from = (const void *) (source + bl_multiply (column, column_bytes));

          for (uint16_t left = 2 * lines; left > 0; left--, to += width)
            *to = *from++;
        }
    }
}

static inline BlChipWord **
find_first_chain (BlAmigaSprites *sprites, const BlActor *actor)
{
  /* A placed actor's id is one more than twice its number. */
  return sprites->ends
         + (actor->record == 0 ? 0 : (int16_t) bl_far_read16 (sprites->channels + actor->id - 1));
}

/* What is left to add of an actor. */
typedef struct
{
  const uint8_t *source;
  int16_t source_step; /* to the next channel's part of the picture */
  int16_t lines;
  uint32_t control_words;
  uint16_t picture; /* as in a BlSpriteStrip */
} Filling;

/* Adds a strip to a chain. Returns where its lines must be copied, or NULL if they are there already. */
static inline BlChipWord *
add_strip (BlChipWord **end, BlSpriteStrip *strip, const Filling *filling, int16_t width_shift)
{
  BlChipWord *words = *end;

  BL_TALLY (SPRITE_STRIP, 1);
  write_control_words (words, 1 << width_shift, filling->control_words);
  words += 2 << width_shift;
  *end = words + (int16_t) (filling->lines << 1 << width_shift);
  if (strip->picture == filling->picture && strip->address == (uint16_t) (uintptr_t) words
      && filling->picture != 0)
    return NULL;
  strip->picture = filling->picture;
  strip->address = (uintptr_t) words;
  return words;
}

static BL_NOINLINE void
add_wide_strips (BlAmigaSprites *sprites, Filling filling)
{
  const BlPlacedSprite *sprite = &sprites->placed;
  BlChipWord **end = sprite->ends;
  int16_t shift = sprite->width_shift;
  int16_t column_bytes = filling.source_step << sprite->is_attached;

  for (int16_t columns = sprite->columns; columns > 0; columns -= 1 << shift)
    {
      for (int16_t half = 0; half <= sprite->is_attached; half++, filling.picture += filling.picture != 0)
        {
          BlChipWord *words = add_strip (end++, sprites->next_strip++, &filling, shift);

          if (words != NULL)
            weave_columns (words, 1 << shift, filling.source + (half ? filling.source_step : 0), column_bytes,
                           columns, filling.lines);
        }
      filling.source += column_bytes << shift;
      filling.control_words += NEXT_COLUMN << shift;
    }
}

static inline void
add_strips (BlAmigaSprites *sprites, Filling filling)
{
  BlChipWord **end = sprites->placed.ends;
  BlSpriteStrip *strip = sprites->next_strip;
  int16_t left = sprites->placed.columns;

  if (sprites->placed.is_attached)
    left += left;
  for (;;)
    {
      BlChipWord *words = add_strip (end++, strip++, &filling, 0);

      if (words != NULL)
        copy_lines (words, filling.source, filling.lines);
      if (--left == 0)
        break;
      filling.source += filling.source_step;
      if (filling.picture != 0)
        filling.picture++;
      if (!sprites->placed.is_attached || !(left & 1))
        filling.control_words += NEXT_COLUMN;
    }
  sprites->next_strip = strip;
}

/* Returns the bytes of the picture that are skipped. Columns beyond the left edge are left out, so that no
 * strip starts before its channel has fetched it. */
static BL_NOINLINE int16_t
clip (BlPlacedSprite *sprite, const BlView *view)
{
  int16_t column_bytes = (sprite->bottom - sprite->top) * BL_SPRITE_COLUMN_BYTES << sprite->is_attached;
  int16_t skipped = 0;

  for (; sprite->x <= -BL_SPRITE_COLUMN_PIXELS; sprite->x += BL_SPRITE_COLUMN_PIXELS, sprite->columns--)
    skipped += column_bytes;
  while (sprite->x + (sprite->columns - 1) * BL_SPRITE_COLUMN_PIXELS >= view->width)
    sprite->columns--;
  if (sprite->top < 0)
    {
      skipped -= sprite->top * BL_SPRITE_COLUMN_BYTES;
      sprite->top = 0;
    }
  if (sprite->bottom > view->height)
    sprite->bottom = view->height;
  return skipped;
}

static BL_FLATTEN void
cut_actor (BlAmigaSprites *sprites, const BlActor *other)
{
  BlPlacedSprite *sprite = &sprites->placed;
  bool is_sprite = other->picture >= sprites->layout->pictures;
  BlBob bob;

  BL_TALLY (SPRITE_OVERLAP, 1);
  /* Of two sprites, the hardware puts the one on the lower channel in front. */
  if ((is_sprite && find_first_chain (sprites, other) < sprite->ends)
      || !bl_view_find_bob (&sprites->view, other, &bob)
      || bob.x >= (int16_t) (sprite->x + sprite->columns * BL_SPRITE_COLUMN_PIXELS)
      || (int16_t) (bob.x + bob.picture->width) <= sprite->x)
    return;

  /* No Bob has a mask of its own in a level with sprites. */
  int16_t row_bytes = 2 * bl_sprite_columns (bob.picture);

  bl_sprite_cut_actor (sprite, &bob, sprites->graphics + bob.picture->mask,
                       is_sprite ? row_bytes : (int16_t) bl_multiply (row_bytes, bob.picture->depth));
}

/* The actors in front come later in the list, which is sorted by their feet. */
static inline void
cut_actors (BlAmigaSprites *sprites, BlActor *const *slot)
{
  const BlPlacedSprite *sprite = &sprites->placed;
  uint16_t reach = sprites->layout->reach_across;
  int32_t bottom = sprites->view.y + sprite->bottom;
  int32_t lowest_foot = bottom + sprites->reach_up;
  int32_t left = sprites->view.x + (int16_t) (sprite->x - reach);
  uint32_t span = (uint16_t) (2 * reach + sprite->columns * BL_SPRITE_COLUMN_PIXELS);

  while (++slot != sprites->actors_end)
    {
      const BlActor *other = *slot;

      BL_TALLY (SPRITE_NEIGHBOUR, 1);
      if (other->body.y >= lowest_foot)
        break;
      if ((uint32_t) (other->body.x - left) < span && other->picture != 0
          && other->body.y + ((const BlPackBob *) (const void *) (sprites->view.tables + other->picture))->y
                 < bottom)
        cut_actor (sprites, other);
    }
}

BL_FLATTEN void
bl_amiga_sprites_place (BlAmigaSprites *sprites, BlActor *const *slot)
{
  BlPlacedSprite *sprite = &sprites->placed;
  const BlActor *actor = *slot;
  BlSpriteStrip *first_strip = sprites->next_strip;
  BlBob bob;

  if (!bl_view_find_bob (&sprites->view, actor, &bob))
    return;

  const BlPackBob *picture = bob.picture;
  const BlAmigaScreen *screen = sprites->screen;
  Filling filling = { sprites->graphics + picture->image, picture->height * BL_SPRITE_COLUMN_BYTES,
                      .picture = actor->picture };

  BL_TALLY (SPRITE, 1);
  sprite->x = bob.x;
  sprite->top = bob.y;
  sprite->bottom = bob.y + picture->height;
  sprite->columns = bl_sprite_columns (picture);
  sprite->ends = find_first_chain (sprites, actor);
  sprite->is_attached = picture->depth & 4;
  sprite->is_cut = false;
  if (bob.y < 0 || sprite->bottom > sprites->view.height || bob.x <= -BL_SPRITE_COLUMN_PIXELS
      || (int16_t) (bob.x + picture->width - BL_SPRITE_COLUMN_PIXELS) > sprites->view.width)
    {
      filling.source += clip (sprite, &sprites->view);
      filling.picture = 0;
    }

  /* A sprite's pixels appear one later than its position says. */
  uint16_t x = screen->left - 1 + sprite->x;

  filling.lines = sprite->bottom - sprite->top;
  filling.control_words =
      encode_place ((Place){ screen->top + sprite->top, screen->top + sprite->bottom, x >> 1,
                             (x & ODD_PIXEL) | (sprite->is_attached ? BL_SPRITE_ATTACHED : 0) });
  if (get_width_shift (sprites) != 0)
    add_wide_strips (sprites, filling);
  else
    add_strips (sprites, filling);
  cut_actors (sprites, slot);
  if (sprites->terrain.layout != NULL)
    bl_sprite_cut_close_terrain (sprite, &sprites->terrain);
  if (sprite->is_cut)
    forget_strips (first_strip, sprites->next_strip);
}

/* Copies what a chain has from raster line `top` to before `bottom`. */
static void
copy_chain (BlChipWord *target, const BlChipWord *source, uint16_t shift, uint16_t top, uint16_t bottom)
{
  uint16_t width = 1 << shift;
  uint16_t line_shift = shift + 1;

  for (Place place; place = read_place (source, width), place.start != place.stop;
       source += (place.stop - place.start + 1) << line_shift)
    {
      Place part = place;

      BL_TALLY (SPRITE_STRIP, 1);
      part.start = place.start > top ? place.start : top;
      part.stop = place.stop < bottom ? place.stop : bottom;
      if (part.start >= part.stop)
        continue;
      write_control_words (target, width, encode_place (part));
      copy_lines (target + 2 * width, source + ((part.start - place.start + 1) << line_shift),
                  (part.stop - part.start) << shift);
      target += (part.stop - part.start + 1) << line_shift;
    }
  write_control_words (target, width, 0);
}

/* The world may have moved on since the picture under the box was drawn, so this works from the chains. */
BL_COLD const uint8_t *
bl_amiga_sprites_show_with_box (BlAmigaSprites *sprites, const BlDialogue *dialogue)
{
  const BlPackSprites *layout = sprites->layout;
  const BlAmigaScreen *screen = sprites->screen;
  BlSpriteBuffer *buffer = find_other_buffer (sprites, sprites->drawn);
  int16_t height = bl_box_height (dialogue->rows);

  if (sprites->shown == buffer && sprites->box_opening == dialogue->opening)
    return buffer->chains;
  for (uint16_t i = 0; i < layout->channel_count; i++)
    copy_chain (find_words (buffer, layout->chains[i]), find_words (sprites->drawn, layout->chains[i]),
                get_width_shift (sprites), screen->top + (dialogue->is_at_top ? height : 0),
                screen->view_end - (dialogue->is_at_top ? 0 : height));
  forget_strips (buffer->strips, buffer->strips_end);
  sprites->shown = buffer;
  sprites->box_opening = dialogue->opening;
  return buffer->chains;
}

BL_COLD uint32_t
bl_checksum_add_amiga_sprites (uint32_t sum, const BlAmigaSprites *sprites)
{
  uint16_t width = 1 << get_width_shift (sprites);

  for (uint16_t i = 0; i < sprites->layout->channel_count; i++)
    {
      const BlChipWord *line = find_words (sprites->shown, sprites->layout->chains[i]);

      for (Place place; place = read_place (line, width), place.start != place.stop; line += 2 * width)
        {
          sum = bl_checksum_add (sum, (uint32_t) (place.start + (i << 9)) << 16 | place.position << 8
                                          | place.control);
          for (; place.start != place.stop; place.start++)
            sum = bl_checksum_add_row (sum, line += 2 * width, 2 * width);
        }
    }
  return sum;
}
