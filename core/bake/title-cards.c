/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/title-cards.h"

#include "core/bake/text/card-words.h"

static BlWords
find_words (const BlGame *game, guint pack)
{
  if ((int) pack == game->title)
    return BL_WORDS_TITLE;
  return (int) pack == game->ending ? BL_WORDS_ENDING : BL_WORDS_GAME_OVER;
}

static BlTitle *
make_picture (const BlGame *game, guint pack, const BlSettings *settings, BlTask *task)
{
  BlWords words = find_words (game, pack);
  const BlTitle *own = bl_card_find_own_picture (game->project, words);

  return own != NULL
             ? bl_shared_ref (own)
             : bl_draw_card_words (game->project, words, settings, bl_game_pack_name (game, pack), task);
}

void
bl_title_card_add_box (const BlGame *game, guint pack, BlTextBake *bake)
{
  g_auto (BlCardText) text = bl_card_text_divide (game->project, find_words (game, pack));

  bl_text_bake_add_card (bake, game->project, &text);
}

BlProject *
bl_title_card_project (const BlGame *game, guint pack, const BlSettings *settings, BlTask *task)
{
  g_autoptr (BlTitle) picture = make_picture (game, pack, settings, task);
  BlImage *image = picture->image;
  BlProject *project = bl_project_new ();
  BlTileset *tileset = bl_tileset_new ("", image, image->width, image->height);
  BlLevel *level =
      bl_level_new (bl_game_pack_name (game, pack), 1, 1, settings->screen_width, settings->screen_height);
  BlLayer *layer = bl_level_insert_layer (level, -1, bl_layer_new_tiles (level->name, 1, 1));

  project->palette = picture->palette;
  project->palette.cycle_count = 0;
  project->lives = game->project->lives;
  project->text = bl_shared_ref (game->project->text);
  bl_tileset_add_tile (tileset, (BlRect){ 0, 0, image->width, image->height });
  bl_grid_set (layer->grid, 0, 0, (BlCell){ .tileset = 1 });
  layer->offset_x = (settings->screen_width - image->width) / 2;
  layer->offset_y = (image->height - settings->screen_height) / 2;
  bl_project_append_tileset (project, tileset);
  g_ptr_array_add (project->levels, level);
  return project;
}
