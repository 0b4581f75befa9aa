/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The actions that open the dialogs for the hero, the game's settings and text, and the gradients. */
#include "ui/game/game-dialogs.h"
#include "ui/shell/actions/action.h"

const BlAction bl_game_actions[] = {
  { "add-hero", .activate = bl_hero_dialog_open },
  { "edit-game", .activate = bl_game_dialog_open },
  { "edit-saving", .activate = bl_saving_dialog_open },
  { "edit-status-bar", .activate = bl_status_bar_dialog_open },
  { "edit-font", .activate = bl_font_dialog_open },
  { "edit-cards", .activate = bl_cards_dialog_open },
  { "edit-gradients", .activate = bl_gradient_dialog_open },
  { NULL },
};
