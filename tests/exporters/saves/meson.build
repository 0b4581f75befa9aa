saving_game = files('saving-game.c')

test_programs += [
  {'source': 'exporters/saves/test-saves.c', 'uses': [exporters], 'helpers': saving_game},
  {
    'source': 'exporters/saves/test-machines.c',
    'uses': [test_tours, exporters],
    'helpers': [saving_game, fs_uae_driver, shell_disk, dosbox_driver],
    'suite': 'display',
  },
]
